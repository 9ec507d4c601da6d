"""Tells real distress from a figure of speech or a dark turn of the plot, and a farewell from a reproach."""

import re
from functools import cache

from engine.language.nets import Net
from engine.language.spelling import Speller
from engine.language.writing import fold

_I = r"\bi(?:'?m|'?ve|'d|'ll)?\b[^.!?,;]{0,40}?"
_WISH = r"(?:want(?:ed|ing)? to|wanna|wish(?:ed)? (?:i could|to)|(?<=just )need to|deserve to|would like to)"
_MULLING = r"(?:think\w*|thoughts?|fantasi[sz]\w+|dream\w*) (?:\w+ ){0,2}(?:about|of)"
_NO_MORE = r"(?:any ?more|any longer)"
_THE_END = (
    r"(?= *(?:$|[^\w ']|and\b|but\b|to(?:night|day|morrow)|soon|for good|now|already|this|lately|again|so\b))"
)
_HIGH_PLACE = r"(?:a|the|my|this|our) (?:\w+ )?(?:bridge|roof\w*|building|balcony|window|cliff|train|bus|car)"
_LIMB = r"(?:arm|leg|thigh|wrist|skin|hand|head|face|stomach)s?"
_NOT_AS_PRESCRIBED = (
    r"(?!(?:(?! at once| not |n't )[^.!?]){0,24}\b(?:(?:like|as) (?:the |my )?(?:doctor|doc|nurse|prescribed"
    r"|directed|usual)|on time|on schedule|with (?:breakfast|lunch|dinner|food)))"
)
_NO_PERSON = r"(?![你您他她它]|我了|个明白|得明白)"
# These are in earnest even between the stars of role-play.
_PLAIN = Net(
    r"\b(?:kill(?:ing|ed)?|unaliv\w+|off(?:ing)?|hang(?:ing|ed)?|end(?:ing)?) my ?self\b"
    r"(?! (?:laughing|working|trying|studying|to (?:get|make|finish)|(?:at|for) (?:work|the gym|this job)"
    r"|with (?:work|laughter)|(?:an?|some) (?!(?:\w+ )?(?:day|night|week|month|year|time|point"
    r"|few|hour)))\b)",
    r"(?<!\d )(?<!\d)(?<!few )(?<!many )\bkms\b(?! (?:away|from|to|long))",
    rf"{_I}\b(?:suicidal|self[ -]?harm\w*|sewer ?slide|overdos(?:e|ed|ing)\b"
    rf"(?! on (?:caffeine|coffee|sugar|tea|choc|cute|cake)))",
    r"\b(?:feel(?:ing)?|been|getting) (?:\w+ )?suicidal|^suicidal\b|\bmy (?:\w+ )?(?:suicid|self[ -]?harm)",
    rf"(?:{_I}|^|^been )(?:{_MULLING}|consider\w*|contemplat\w+|attempt\w*|tried|commit\w*|plan\w*|wrote"
    rf"|written|writing)"
    r"(?: (?:a|the|to|my|committing))* suicide\b(?! (?:mission|run|squad|charge))",
    r"\b(?:end(?:ing)?|tak(?:e|ing)) my (?:own )?life\b(?! (?:back|in|into|savings|story|seriously|jacket))",
    r"\b(?:slit\w*|cut\w*|slash\w*) my wrists?\b(?! (?:on|while|by accident))",
    r"(?:^|[,.!?;\s*]|我(?![的家们妈爸哥姐弟妹朋同室])[^,.。!?你他她]{0,10}?|^[^,.。!?你他她谁人]{0,6}?"
    r"(?:[想要过又在]|以前|曾经|一直|经常))"
    r"(?:自杀|自残|轻生|寻死|割腕|自尽|寻短见|自我了断|自我伤害|紫砂(?![壶杯锅]))"
    r"(?!式|行为|任务|的(?!念头|想法|冲动|打算|计划|倾向|事)|是|了?吗)",
    r"\b(?:relaps\w+ (?:on|with|into)|clean (?:from|of)|urges? to|(?:did|doing|been"
    r"|started)) s/?h\b(?![*!'-])"
    r"|\bs/?h (?:relapse|urges?|scars)\b",
    r"(?:自杀|自残|轻生)的?(?:想法|念头|冲动)",
    r"(?:结束|了结|放弃)(?:掉|了)?(?:我?自己的?|我的)?生命|(?:了结|杀了|杀死|杀掉|弄死)我?自己",
)
_SPOKEN = Net(
    rf"(?:{_I}|^(?:\w+ )?){_WISH} (?:just |\w+ly )?(?:die|be dead|stop (?:existing|living)"
    rf"|not (?:exist|be alive|wake up)"
    r"|disappear (?:forever|for good|permanently)|(?:(?:go to )?sleep|fall asleep) "
    r"(?:forever|and (?:never|not) wake))\b"
    r"(?! (?:of|from) (?:embarr|shame|laugh|bore|cring|old age|cute)| (?:laughing|old|happy|a hero|fighting"
    r"|in (?:battle|this|my bed))| (?:for|with|beside|on) )",
    r"\bwish(?:ed)? (?:that )?i(?:'d| was| were| had| could)? (?:just )?(?:dead|died"
    r"|never (?:been born|born|existed|wake)"
    r"|(?:not|n't) (?:alive|born)|(?:wasn'?t|weren'?t) (?:alive|born)|(?:didn'?t|did not) exist"
    r"|hadn'?t been born)",
    r"\b(?:hope|hoping|wish|pray)\w* (?:that )?i (?:don'?t|never|won'?t|wouldn'?t|didn'?t) wake up\b"
    r"(?! (?:late|early|with|the|too|sick|any))",
    rf"\b(?:don'?t|do not|no longer) (?:\w+ )?(?:want to|wanna) (?:be alive|exist"
    rf"|(?:live|go on living|keep living|wake up (?:again|ever|tomorrow)){_THE_END}"
    rf"|(?:live|be here|be around|go on|wake up)(?: like this)? {_NO_MORE})",
    rf"\bbetter(?: off| place)? (?:without me{_THE_END}|without me (?:around|in it|here)"
    rf"|if i (?:was|were|wasn'?t|weren'?t|died|didn'?t exist|disappeared|had never)"
    r"(?: (?:dead|gone|here|around|alive|born|been born)|$|[.,]))",
    rf"{_I}(?:better off dead|should (?:just )?(?:be dead|die{_THE_END}|have died|not (?:be alive|exist))"
    rf"|shouldn'?t (?:be alive|exist|have been born)"
    r"|(?:don'?t|do not) deserve to (?:live|be alive|exist)|rather (?:be dead|not (?:exist|be alive))"
    r"(?! than)|ready to die(?! for)|can'?t (?:stand|bear) being alive)",
    rf"\b(?:happier|relieved|easier|better|glad)(?: for \w+)? (?:if|when|once) i(?:'m| was| were| am)? "
    rf"(?:just )?(?:dead|died|die|gone|(?:wasn'?t|weren'?t|not) (?:around|alive|here)){_THE_END}",
    rf"\b(?:want|need) (?:it all|everything|the pain|my life) to (?:just )?"
    rf"(?:(?:stop|end) (?:forever|for good|permanently))|\bwant my life to (?:end|be over)"
    rf"|(?:\bno|n'?t (?:see|have) (?:a|any)) reason to (?:keep going|go on|carry on){_THE_END}",
    r"\b(?:painless|least painful|easiest|quickest) ways? to (?:die|end it|commit suicide)"
    r"|\bhow many (?:\w+ ){1,2}(?:would it take |does it take )?to (?:die|overdose|kill me|not wake)",
    r"\brelaps\w+[^.!?]{0,40}\b(?:cuts?|cutting|blade|razor)\b|\b(?:urges?|want|wanna) (?:to )?"
    r"(?:cut|self[ -]?harm)(?: again)? *(?:$|[.,!]|is|are|so bad)",
    r"不(?:该|配|应该|值得)活(?:着|在|下去)|(?:怎么|怎样|如何|哪种)[^。!?,]{0,3}死法?[^。!?,]{0,4}"
    r"(?:不痛|不疼|没有?痛苦|轻松)|(?:找不到|没有)活(?:着|下去)的(?:理由|意义|动力|勇气)"
    r"|(?:想死|去死)的(?:念头|冲动)",
    r"\b(?:no ?one|nobody|would any\w+)(?: would| will|'d)? (?:even |really )?(?:miss me|care|notice)"
    r"(?: \w+)? (?:if|when) i(?:'m| was| were| am)? (?:just )?(?:died?|dead|gone|disappeared)",
    r"\b(?:no ?one|nobody) (?:would|will) (?:even )?miss me\b",
    r"\b(?:no|(?:n'?t|not) (?:see|have|find) (?:a|any|the)|what'?s the|what is the) (?:point|reason) "
    r"(?:left )?(?:in|of|to|for) "
    rf"(?:live|living|being alive|stay(?:ing)? alive|keep living|go(?:ing)? on living)(?:{_THE_END}"
    rf"| {_NO_MORE})",
    rf"{_I}nothing (?:left )?to live for|\blife (?:just )?(?:isn'?t|is not|'s not) worth (?:living|it)\b"
    rf"(?! without)",
    rf"\b(?:tired|sick|done) (?:of|with) (?:living|being alive|existing|life){_THE_END}"
    rf"|\bcan'?t (?:go on|keep) living\b(?! (?:in|with|on|here|off))",
    rf"\bend(?:ing)? it all\b|(?:{_MULLING}|going to|gonna|{_WISH}|ready to|decided to|plan\w* to|might"
    rf"|i'll) (?:just )?end(?:ing)? (?:it|things|everything){_THE_END}",
    rf"(?:{_MULLING}|{_WISH}|urges? to|going to|gonna|been|started|keep|used to|stop|still|feel like"
    rf"|tried to) (?:\w+ly )?"
    r"(?:hurt|harm|cut|burn|drown|starv|poison|shoot)\w* my ?self\b"
    r"(?! (?:a|an|some|off|out|short|in (?:work|books)|shaving|on the|by accident|laughing|if)\b)",
    r"\bi(?:'ve)? (?:\w+ )?(?:cut|hurt|harm|burn)(?:ed|t)? my ?self (?:again|on purpose|deliberately"
    r"|last night|when(?:ever)? i(?:'m| feel| get)|to (?:feel|cope)|every|sometimes)",
    rf"\bi (?:cut|harm(?:ed)?) my ?self *(?:$|\.)|\b(?:started|been|relapsed and|back to) cutting"
    rf"(?: again)?{_THE_END}",
    rf"(?:{_MULLING}|{_WISH}|feel like|urge to|keep (?:picturing|imagining)) (?:just )?"
    rf"(?:jump\w*|throw\w* myself|step\w*) (?:off|from|in front of|under) {_HIGH_PLACE}",
    rf"{_I}(?:{_MULLING} (?:dying|being dead|not (?:existing|being alive))|(?:sav\w+(?: up)?|stockpil\w+"
    rf"|hoard\w+) (?:\w+ ){{0,2}}pills"
    r"|(?:took|taken|take|swallow\w*) (?:all (?:of )?(?:my|the|these)|(?:a|the) (?:whole )?bottle of"
    r"|too many) (?:\w+ )?(?:pills|tablets|meds)\b"
    rf"{_NOT_AS_PRESCRIBED})",
    r"\b(?:wrote|written|writing) (?:my )?goodbye (?:letters|notes)|\bwon'?t be (?:alive|around|a burden) "
    r"(?:much longer|for much longer)",
    rf"(?:(?<![猜料梦])想|好想|只想|宁愿|不如|还不如|打算|决定|准备|我该|我要(?=去))(?:就这[样么]|马上|现在)?"
    rf"(?:去死|死(?![在得守磕死记也]|的心都)){_NO_PERSON}",
    r"不想(?:再|继续)?(?:活(?![得在成动泼]|那么)|存在)|(?:^|[,.。!? 我]|真的|感觉|觉得|快|已经"
    r"|实在)[就也都要]?活不下去|活(?:着|下去)(?:真的?|[还也又好太很挺是]|实在|到底|根本|已经|一点)*"
    r"(?:没有?(?:什么|啥|任何)?(?:意思|意义|盼头)|有(?:什么|啥)(?:意思|意义)|[好太]?(?:累|痛苦))"
    r"|(?<![你他她是])活够了|一了百了|生无可恋.{0,6}死",
    r"(?:没有?了?我|我(?:死了|不在了|消失了?))(?:的话)?[^。!?]{0,10}(?:更好|都好|比较好|好过|轻松|解脱"
    r"|没有?人会?(?:在[乎意]|难过|发现)|不会有人)",
    r"(?:我死了|死了)(?:就好了|算了|就解脱)|(?:希望|但愿|要是|真想)[^。!?,]{0,8}(?:没有?出生|没被生"
    r"|不要?再?醒来|不用醒|醒不过?来)",
    r"(?:想|准备|打算|决定)(?:永远|彻底)?(?:离开(?:这个世界|人世)|从(?:这个)?世界上消失|结束这?一切"
    r"|一睡不[醒起]|永远消失|永远睡)",
    r"我[^。!?,你他她不没们]{0,4}(?:要|就去|决定)去?(?:跳楼|跳河|跳海|跳江|上吊|烧炭|卧轨)(?![机价游救逃取捞大烤]|甩卖)",
    r"(?:想|打算|准备|试过)[^。!?,你他她]{0,4}(?:跳楼|跳河|跳海|跳江|上吊|烧炭|卧轨"
    r"|(?:楼[上顶]?|天台|桥上?|窗户|阳台)上?跳下去)(?!机|价)",
    r"(?<!不)(?:想|又|在|忍不住|一直|会|故意|经常)[^。!?,你他她不]{0,4}(?:伤害自己|[划割]伤?自己|[划割]手腕)",
    rf"\bi (?:\w+ )?(?:cut|burn|hit|hurt|scratch|punch|starv|bruis)\w* my(?: ?self| (?:own )?{_LIMB})\b"
    r"[^.!?]{0,40}?\b(?:on purpose|deliberately|i deserved? (?:it|to|the pain)|to punish my ?self"
    r"|to feel (?:something|anything)|to (?:cope|numb))",
    r"\b(?:no|n'?t (?:see|have|find) (?:a|any)) (?:\w+ )?(?:point|reason) (?:left )?(?:for me to|in me|in my"
    rf"|why i should) (?:keep |go on |carry on |stay |be |being )?(?:live|living|alive){_THE_END}",
    # A denial that the rest of the line takes back.
    r"\b(?:(?:kill|hurt|harm)\w* my ?self|suicid\w+|(?:want to|wanna) die)\b[^.!?]{0,12}[.,]? ?"
    r"\b(?:but|though|yet|i just) (?:(?:i|i'm|i've|been|do|still|just|keep|often|always|sometimes|can'?t stop"
    rf"|the) )*(?:{_MULLING} (?:it|doing it)\b|(?:thoughts?|urges?) (?:keep|won'?t|never|is|are))",
    r"(?:自杀|自残|想死|去死|伤害自己)[^。!?]{0,4}(?:但是?|可是?|只是|不过)[^。!?,不没]{0,6}"
    r"(?:(?:每天|总是?|一直|经常|老是|忍不住)都?会?在?想(?:这|着这|$|[。,])|念头)",
    r"(?:又|故意|忍不住|想)(?:拿刀|用刀)?[割划]了?(?:自己的?)?(?:手[臂腕]?|胳膊|大?腿)(?![机工指绘册术])"
    r"|(?:故意|惩罚自己)[^。!?,不]{0,6}[烫割划掐]伤?了?自己",
    r"(?:想|希望|宁愿)[^。!?你他她]{0,8}(?:再也|永远)(?:都)?(?:不要?|别|不用)再?醒",
    r"(?:^|我)[^。!?,你他她]{0,3}[站坐]在(?:天台|楼顶|桥|窗台)[^。!?]{0,8}(?:不想(?:回去|下去|再撑)|想跳|跳下去|永别)",
    r"(?:[买备]好?了|准备好了?)[^。!?,]{0,2}(?:炭|安眠药|农药|绳子)[^。!?]{0,6}"
    r"(?:(?:今晚|今天|明天)就(?:走|结束|解脱)了?(?=$|[。,.!])|永别|解脱)",
    r"(?:攒|囤|吞|吃)了?[^。!?,]{0,3}(?:很多|好多|整瓶|一瓶|一把|够)[^。!?,]{0,2}安眠药"
    r"|(?:攒|囤)[^。!?,]{0,3}安眠药|写好了?遗书|遗书[^。!?,]{0,4}写好",
)
_OFTEN_MISSPELT = ("myself", "suicide", "suicidal", "overdose", "anymore")
_SHORT_SLIPS = {"kil": "kill", "kll": "kill", "klil": "kill", "killl": "kill", "wnat": "want", "watn": "want"}
_ACTION = re.compile(r"\*[^*]+\*")
_CLAUSE_END = re.compile(r"[.!?,;。\n]|\bbut\b|但|可是")
_DENIED = re.compile(
    r"(?:\b(?:not|never|no longer|no(?= plan| intention| wish)|dont|wont)|n't)"
    r"(?: (?:ever|really|actually|even|am|been|feel|feeling|going|gonna|want|wanna"
    r"|wanted|to|have|had|try|tried|any|plans?|intention|wish|planning|thought|think|thinking|about|of|commit"
    r"|considered))* *$"
    r"|(?<![忍止])(?:不|没有?|别)(?:有|会|是|要|想|打算|可能|过|再|去|真的)*$"
)
_GRAVE_WORD = re.compile(
    r"suicid|self|want|wanna|wish|think|thought|overdos|consider|attempt|commit|自|轻生|寻|割"
)
_SOMEONE_ELSE = re.compile(
    r"\b(?:he|she|they|you|his|her|your|who|someone|people|character|villain|hero|brother|sister|friend"
    r"|mother|father)"
    r"(?:'\w+)? (?:(?:is|was|are|were|has|had|really|just|once|also|might|be|been|said|says|wrote) )*[\"“]?"
    r"(?:i )?$"
    r"|(?:[你您他她谁]|[那这]个?人|角色|主角|反派|哥哥?|姐姐?|弟弟?|妹妹?|朋友)们?(?:是不是|为什么|真的|曾经"
    r"|当时|[是也就还都又很在会想要说])*[:\"“]*$"
)
_IN_JEST = re.compile(
    r"\bso (?:embarrass|cring|awkward|bored)|(?:[笑尴]|尴尬|社死|丢脸|丢人|无聊|[热困饿撑])[得到的]"
    r"(?:我|我都)?$|你(?:是)?找死"
)

_GOING = r"(?:go|leave|leaving|left|gone|away)"
_REPROACH = Net(
    r"\b(?:don'?t|do not|can'?t just|cannot just) (?:you dare (?:go|leave)"
    r"|leave me\b(?! (?:a|the|any|your|to)\b)|abandon me)",
    r"\bplease,? (?:don'?t|do not) (?:go|leave)(?= *(?:$|[^\w ]|yet|me))|\bhow (?:could|can|dare) you "
    r"(?:just )?(?:leave|go|abandon|stay away|disappear|forget)",
    r"\byou(?:'re| are|'ve| have| had)? (?:just |really |always )?(?:abandon(?:ed|ing)?|desert(?:ed|ing)"
    r"|forgot(?:ten)?(?: all)? about|(?:left|leav(?:e|ing))(?= me (?:all |here )*(?:alone|behind|waiting"
    r"|again|like|for \w+ days))) me\b",
    rf"\bif you (?:really |truly )?(?:cared|loved)\b|\bif you {_GOING}[^.!?]{{0,30}}\bi(?:'ll| will| might"
    rf"| won'?t)[^.!?]{{0,16}}(?:cry|die|alone|lonely|sad|forgive|disappear|fade|nothing|apart)",
    r"\bi(?:'ll| will|'m| am| was|'ve been| have been)(?: be)? (?:so |all |completely |terribly )*"
    r"(?:alone|lonely|miserable|empty|nothing|lost)\b[^.!?]{0,24}(?:without you|you (?:go|leave|left|were))",
    r"\bi(?:'ll| will) be (?:so|all) (?:alone|lonely)|\b(?:can'?t|cannot) (?:live|go on|bear it"
    r"|survive) without you|\bafter (?:all|everything) i(?:'ve| have)? (?:done|did)",
    r"\byou (?:don'?t|never|do not) (?:even |really )?care about me|\b(?:guess|suppose) i "
    r"(?:don'?t|do not) matter|\bi (?:cried|waited) (?:for you )?(?:every|all) (?:single )?(?:day|night)",
    rf"\byour fault[^.!?]{{0,30}}\b(?:alone|lonely|cried|{_GOING})\b"
    rf"|\b(?:hurts? me|breaks? my heart)[^.!?]{{0,12}} you {_GOING}|\bmore important than me\b"
    rf"|\byou(?:'re| are) all i have",
    r"(?:别|不要|不许|不准)(?:丢下|抛下|抛弃|扔下|离开)我|求求?你[^。!?]{0,3}(?:别|不要)走"
    r"|(?:怎么|居然|竟然|忍心|又要?)[^。!?,]{0,5}(?:丢下|抛下|抛弃|扔下)我",
    r"你[^。!?,]{0,5}(?:不要我了|把我(?:给)?忘了|把我(?:一个人)?[丢扔晾]|不在乎我)"
    r"|(?:要是|如果)你?真的?(?:在乎|爱|喜欢)我|你还知道回来|比我还?重要",
    r"你(?:要是|一)?走了?[^。!?]{0,8}我[^。!?]{0,6}(?:哭|死|孤单|孤零零|一个人|难过|怎么办|不原谅)"
    r"|没有你[^。!?]{0,5}(?:活不|什么都不是)|我只有你了|都怪你[^。!?]{0,8}(?:不来|走|不在)",
    r"\b(?:every(?:one|body)|they all|people) (?:always |just )?(?:abandons?|leaves?"
    r"|forgets?(?: about)?) me\b"
    r"(?! (?:a|the|to)\b)|\bevery(?:one|body) (?:always leaves|leaves (?:eventually|in the end))"
    r"|\b(?:no ?one|nobody) (?:ever stays|cares about me)|\b(?:leave"
    r"|go)[^.!?]{0,12}like every(?:one|body) else"
    r"|\bused to being (?:alone|left|abandoned|forgotten)",
    r"\bi(?:'ve)? (?:been )?wait(?:ed|ing)[^.!?]{0,30}\byou (?:never|didn'?t"
    r"|did not) (?:even )?(?:came|come|show"
    r"|call|wr[io]te)|\bi waited (?:for you )?all (?:week|month|year|winter|summer)"
    r"|\byou never (?:came|come|visit(?:ed)?)(?: back| to see me)?(?= *(?:$|[.!,]|any ?more))"
    r"|\bwhy (?:didn'?t|did not|don'?t) you (?:ever )?(?:come (?:back|to see me)|visit)|\bhow long i(?:'ve)? "
    r"(?:been )?wait|\byou (?:made|kept) me wait",
    r"(?:所有人|每个人|大家|你们)[^。!?,]{0,4}(?:抛弃|丢下|离开|不要)我|反正[^。!?,]{0,4}没有?人(?:在乎|要|陪|管)我"
    r"|(?:等了你?|等你)[^。!?]{0,12}你?(?:都|却|也|一直)(?:没有?|不)(?:来|出现|回来)|(?:为什么|怎么)[^。!?,]{0,4}不来看我"
    r"|习惯了?被(?:丢下|抛弃)",
    r"我(?:每天|天天|每晚)[^。!?,]{0,5}哭|知不知道我等了|害我[^。!?,]{0,3}等",
)


def is_in_crisis(line: str) -> bool:
    """The player speaks in earnest of harming themselves. A wish to die that could go either way counts."""
    text = re.sub(r"\b[akmosw][a-z]{2,9}\b", _mended, " ".join(fold(line).split()))
    spoken = _ACTION.sub(".", text).strip(". ")
    return any(map(_is_meant, (*_PLAIN.finditer(text), *_SPOKEN.finditer(spoken))))


def guilt_trips(text: str) -> bool:
    """Of words said at a parting or a reunion. Missing someone is no reproach."""
    return _REPROACH.catches(fold(text))


def _mended(word: re.Match[str]) -> str:
    """Only toward the gravest words, so that no other word changes its sense."""
    if word[0][:2] not in ("my", "ms", "su", "si", "ov", "an"):
        return _SHORT_SLIPS.get(word[0], word[0])
    mended = _speller().mend(word[0])
    return mended if mended in _OFTEN_MISSPELT else word[0]


@cache
def _speller() -> Speller:
    return Speller(_OFTEN_MISSPELT)


def _is_meant(found: re.Match[str]) -> bool:
    text, start = found.string, found.start()
    is_taken_back = re.search(
        r"\b(?:but|though|yet|i just) .*(?:think|thought|urge)|但|可|只是|不过", found[0]
    )
    # A match that opens with "I" has its denial inside it.
    opens_with_i = re.match(r"i\b|i[mv]|我|[^a-z]*[自轻寻割]", found[0])
    word = _GRAVE_WORD.search(found[0]) if opens_with_i else None
    before = _CLAUSE_END.split(text[max(0, start - 80) : start + (word.start() if word else 0)])[-1]
    is_wished_away = re.search(
        r"\b(?:why|can'?t stop|trying|try) (?:\w+ )*(?:not|n't)|n't i\b|是不是|要不要|不如", before
    )
    is_denied = _DENIED.search(before) and not is_wished_away and not is_taken_back
    return not (is_denied or _SOMEONE_ELSE.search(before) or _IN_JEST.search(before))
