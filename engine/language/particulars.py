"""What a player says of their own name, home, work, age and tastes."""

import re
from functools import cache
from typing import NamedTuple, cast

from engine.language.detail import Detail, DetailKind
from engine.language.detail_words import CHINESE_JOBS, FAVOURITES, FUNCTION_WORDS, JOBS, NOT_NAMES
from engine.language.keywords import index_terms
from engine.language.naming import CHINESE_FULL_NAME, could_be_a_name, is_only_a_name, names_in
from engine.language.statements import Statement
from engine.language.writing import HAN, fold, letters

LONGEST_VALUE = 48
_MOST_WORDS, _MOST_HAN = 6, 12

TOPICS = {word: key for key, noun in FAVOURITES.items() for word in noun.english + noun.chinese}
TOPIC = "|".join(sorted(TOPICS, key=len, reverse=True))
_ADVERBS = (
    r"(?:(?:really|rly|just|also|still|actually|absolutely|totally|currently|now|do|kinda|honestly|always|so"
    r"|very"
    r"|quite|super|terribly|deathly|severely|a bit|a little|kind of|originally|recently|finally|only) ){0,3}"
)
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
_DAY = r"(?:3[01]|[12]\d|0?[1-9])(?:st|nd|rd|th)?"
_HAN_NUMBER = r"[\d一二两三四五六七八九十]{1,3}"
_PARTS = {
    "<i>": rf"i {_ADVERBS}",
    "<i am>": rf"i(?:'?m| am) {_ADVERBS}",
    "<i have>": rf"i(?:'?ve| have)? {_ADVERBS}",
    "<value>": r"(?P<value>.+)",
    "<no more>": r"(?P<value>.+?) (?:any ?more|any longer)\b",
    "<date>": (
        rf"(?P<value>(?:the )?{_DAY} (?:of )?{_MONTH}|{_MONTH} (?:the )?{_DAY}|\d\d?/\d\d?|in {_MONTH})\b"
    ),
    "<topic>": rf"(?P<topic>{TOPIC})",
    "<我>": r"(?:我|俺|本人)(?:这个?人|自己|个人|现在|目前|其实|一直|从小就?|平时|也|还|都|就|可"
    r"|已经|真的|今年|才|最近|刚刚?|上个?[月周]|去年|昨天|今天){0,4}",
    "<很>": r"(?:很|最|超级?|特别|非常|挺|蛮|好|比较|有点儿?|有些|太|巨|相当|真的?|严重){0,2}",
    "<日期>": rf"(?P<value>(?:[农阴]历)?(?:{_HAN_NUMBER}|[正腊]) ?月 ?(?:初?{_HAN_NUMBER} ?[日号]?)?)",
    "<姓名>": CHINESE_FULL_NAME.pattern,
    "<岁数>": rf"(?P<value>{_HAN_NUMBER})",
}


class _Rule(NamedTuple):
    slot: str
    gone: bool
    check: str
    pattern: re.Pattern[str]


@cache
def _rules(table: str) -> list[_Rule]:
    """A row is a slot, with a minus if it has ended, then the kind of value, then how the clause begins."""
    rows = (row.split(None, 2) for row in re.sub(r"\n +", "", table).strip().splitlines())
    return [
        _Rule(slot.lstrip("-"), slot[0] == "-", check, re.compile(re.sub(r"(?<!P)<[\w ]+>", _part, pattern)))
        for slot, check, pattern in rows
    ]


def _part(name: re.Match[str]) -> str:
    return _PARTS[name[0]]


_ENGLISH = r"""
name name (?:my (?:first |real |full )?name(?: is|'?s)|(?:the )?name'?s|i go by|i(?:'?m| am) called)
    (?: actually)? <value>
name only-name (?:(?:(?:you|u) (?:can|may)|just|(?:my )?friends|people|they|every(?:one|body)|most
    |back home) )*
    calls? me <value>
name bare-name i(?:'?m| am) <value>
age plain <i am>an? (?P<value>[1-9]\d?)[ -]years?[ -]old\b
age plain (?:<i am>|<i>turned )(?P<value>[1-9]\d?|(?:twen|thir|for|fif|six|seven|eigh)ty(?:[ -]\w{3,5})??
    |\w+teen)
    (?: (?:years?|yrs?) old\b| ?y/?o\b|(?<!\b\d)(?: now| today| this year| last \w+| yesterday)?$)
birthday plain (?:my (?:birthday|bday|b-day)(?: is|'?s| falls)|i was born)(?: on)? <date>
birthday plain <date> is my birthday
-home place (?:i (?:don'?t|do not) live in) <no more>
-home place (?:i no longer live in|<i have>moved (?:out of|away from)) (?P<value>(?:(?! to ).)+)$
home place (?:<i>live|we live|<i am>(?:living|based)|<i have>(?:been living|lived(?=.* (?:for|since) )
    (?<=ve lived)))
    (?: alone| with [\w ]{1,20}?)? in (?:an? (?:\w+ ){1,3}in )?<value>
home moved (?:<i have>|we (?:just )?)moved (?:from [\w ]{1,24} |back )?to <value>
origin place (?:<i am>from|<i>come from|i (?:grew up|was born(?: and raised)?|was raised) in
    |my home ?town(?: is|'s)) <value>
-job job <i am>no longer an? <value>
-job job <i am>not an? <no more>
-job none <i have>(?:(?:quit|lost|left) my job|(?:got|was|been) (?:fired|laid off)|retired(?! to| for))\b
-job none <i am>(?:unemployed|retired)\b
-job:place place i (?:don'?t|do not) work (?:at|for) <no more>
job thing (?:<i>work|<i am>working|<i have>(?:got|started) a (?:new )?job) as an? <value>
job job (?:<i am>|my job is )an? (?:\d+[ -]years?[ -]old )?<value>
job:place place (?:<i>work|<i have>(?:got|started) a (?:new )?job) (?:at|for|in(?= an? )) <value>
job:field place <i>work in (?!the )<value>
job:study place (?:<i>(?:study|major in)|<i am>(?:studying|majoring in)|my major is)
    (?! (?:hard|late|abroad|a|an|the)\b) <value>
favourite title my (?:all[- ]time |absolute )?fav(?:ou?rite|e)? (?:kind of |type of )?<topic>
    (?: of all time| ever)?(?: is|'s| has to be| are) <value>
favourite title (?P<value>.{1,48}?) (?:is|are) my (?:all[- ]time |absolute )?fav(?:ou?rite|e)? <topic>$
-allergy thing <i am>not allergic to <no more>
-allergy thing <i am>no longer allergic to <value>
allergy thing (?:<i am>allergic|<i have>(?:got )?an allergy) to <value>
allergy thing i(?: have|'?ve got) an? (?:severe |bad |mild )?(?!severe|bad|mild)(?P<value>\w+) allergy
-fear thing <i am>not (?:afraid|scared|frightened) of <no more>
-fear thing <i am>no longer (?:afraid|scared|frightened) of <value>
fear thing (?:(?:<i am>|<i have>been )(?:afraid|scared|terrified|frightened)
    |<i have>(?:got )?a (?:\w+ )?(?:fear|phobia)) of <value>
fear thing (?P<value>\w+s) (?:really )?(?:(?:terrify|scare|frighten) me|(?:freak|creep) me out)$
-like thing <i>(?:don'?t|do not) (?:really )?(?:like|love|enjoy) <no more>
-like thing i no longer (?:like|love|enjoy) <value>
-dislike thing <i>(?:don'?t|do not) (?:hate|mind) <no more>
dislike thing (?:<i have>never liked|<i>(?:hate|dislike|detest|loathe|can'?t stand|cannot stand|(?:don'?t
    |do not) (?:really )?like)
    |<i am>not (?:a (?:big |huge )?fan of|fond of|keen on)) <value>
like thing (?:<i>(?:like|lo+ve|adore|enjoy)|i(?:'?ve| have)? always (?:loved|liked)|my hobb(?:y is|ies are)
    |<i am>(?:a (?:big |huge )?fan of|fond of|into|obsessed with)) <value>
"""
_CHINESE = r"""
name name (?:<我>名?叫做?|我的?(?:名字|全名|小名)(?:是|叫做?)|(?:你|以后|就|可以|请|大家都|朋友们?都)*叫我
    (?=.{1,4}(?:就[好行可]|吧|好了))|(?:你可以|以后|请|大家都|朋友们?都)叫我) ?<value>
name name 我是(?P<value>[小阿][^孩偷学人姨说狗猫白丑的弟妹姐]|<姓名>)$
age plain (?:<我>|今年)(?:才|刚?满)? ?<岁数> ?(?:周?岁[了啦]?$)
age plain 我今年(?:才|刚?满|都)? ?<岁数>[了啦]?$
birthday plain 我的?生日(?:是在?|在)? ?<日期>
birthday plain (?:我是)?<日期>(?:是我的?生日|出?生的)
-home place <我>(?:不住在?|搬离了?)(?P<value>.+)了$
home place (?:<我>|我家|我们|现在)(?:一个人)?(?:住在|定居在|住(?![院手口嘴得不了过一几的校宿])
    |搬[到去]了?)<value>
home place <我>在(?P<value>.+?)(?:住|定居|生活)(?:了.{1,4}年多?了)?$
home place 我家在<value>
origin place (?:<我>来自(?=..)|(?:我的?)?(?:老家|家乡|故乡)(?:是在?|在)|我出生[在于])(?P<value>.+?)的?$
origin place 我老家(?P<value>.{2,3})的$
origin place <我>是?[在从](?P<value>.+?)(?:长大的?|出生的?)$
origin people <我>是个?(?:土生土长的|地道的)?(?P<value>[^的]{2,5})人[啦哦呀啊]?$
-job none <我>(?:辞职|离职|失业|退休|被裁员?|被开除|被炒|把工作辞)了
-job job <我>不(?:再?[当做是])(?P<value>.+)了$
job job (?:<我>(?:是|在?当|在?做)了?|我的(?:工作|职业)是)(?:一?[名个位])?(?:普通的)?<value>
job job <我>在.{2,10}[当做](?:一?[名个位])?<value>
job:place place <我>在(?![等找看帮给为想听])(?:一[家所个间])?(?P<value>.{2,}?)(?:上班|工作)[啦哦呀啊的]?$
job:field thing <我>是[做搞干](?P<value>.{2,6})的$
job:study thing (?:我的?专业是|<我>(?:大学)?(?:[学读]的是|主修|是学(?!生)|在大学[学读]))(?P<value>.+?)
    (?:专业)?的?$
favourite title 我(?:最喜欢|最爱)[吃喝看听玩]?的<topic>就?是<value>
favourite title (?P<value>.+)是我(?:最喜欢|最爱)[吃喝看听玩]?的<topic>$
-allergy thing <我>对(?P<value>.+?)(?:已经)?不再?过敏了
allergy thing <我>(?:对|吃|有(?!点))?+(?!有|会|皮肤)(?P<value>[^不没]+?)(?:会|有点|严重|重度
    |也){0,4}过敏[啦哦呀啊的]?$
-fear thing <我>不再?害?怕(?P<value>.+)了$
fear plain <我><很>害?怕(?P<value>黑|高|鬼|蛇|狗|猫|水|老鼠|虫子?|蟑螂|蜘蛛|打雷|打针|坐飞机)[了啦哦呀啊的]?$
fear fright <我>(?:最|(?<=从小)|(?<=从小就)|(?<=一直)|(?<=一直都))<很>害?怕(?:的就?是)?<value>
fear plain <我>有?<很>恐(?P<value>高)
-like thing <我>不再?(?:喜欢|爱(?=[吃喝看听玩]))(?P<value>.+)了$
-dislike thing <我>不再?讨厌(?P<value>.+)了$
dislike thing <我><很>(?:讨厌|不太?喜欢|不太?爱(?=[吃喝看听玩])|受不了|不(?=吃[^了]))(?:的就?是)?<value>
like thing (?:<我><很>(?:喜欢|热爱|爱(?=[吃喝看听玩]))(?:的就?是)?|我的爱好是|我最爱)<value>
"""

_VALUE_ENDS = re.compile(
    r" (?:but|because|cause|so|since|though|tho|when|while|which|who|where|now|too|as well|very much|a lot"
    r"|lol"
    r"|haha|tbh|obviously|of course|btw|actually|these days|nowadays|right now|at the moment|more than"
    r"|the most|most|best|at all"
    r"|for (?:\w+ )?(?:years|ages|fun)"
    r"|(?:last|this) (?:week|month|year|spring|summer|autumn|fall|winter)|yesterday|today|recently|originally"
    r"|\w+ (?:days?|weeks?|months?|years?) ago|and (?:have|am|work|live|love|like|hate|was|now|do))\b"
    r"|[^\w\"'”」』》+#)]*$"
)
_PLACE_ENDS = re.compile(r" (?:with|as|at|in|on|by|to|for|after|until|and(?= \w+ ))\b")
_CHINESE_END = re.compile(
    r"(?:[啦哦呀啊哟喔噢嘛呢了哈]|这边|那边|(?<=[^\W你我他她好]{3})(?<![红白黑蓝绿色甜辣])的"
    r"|[\d一两三四五六七八九十几好多]++年多?+)+$"
)
_POINTS_AT_THE_SCENE = re.compile(
    r"\b(?:i|me|my|myself|you|u|ur|your|yours|yourself|he|him|his|she|her|it|its|we|us|our|they|them|their"
    r"|this"
    r"|that|these|those|here|there|what|how|where|why|when|who|whoever|whatever|if|not|no|nothing|nobody|none"
    r"|something|anything|everything|someone|anyone|everyone|one|ones|both|either|neither|is|are|was|tonight"
    r"|nowhere|somewhere|everywhere|secret|such|same|to (?:think|say|admit|ask|be|break|interrupt|tell"
    r"|see))\b"
    r"|[我你您他她它咱这那哪谁啥吗吧]|什么|怎么|自己|现在|今[天晚]|刚才|一[个下点些]|[不没]"
    r"|(?<![甜辣酸咸苦])的$"
    r"|^[的得了过上着是到就]|秘密"
)
_THE_WORLD = re.compile(
    r"the (?:sea|ocean|beach|rain|snow|dark|cold|heat|mountains|outdoors|countryside|stars|dentist|piano"
    r"|guitar"
    r"|violin|smell of \w+|sound of \w+|colou?r \w+|summer|winter|spring|autumn)$"
)
_NOT_A_PLACE = re.compile(
    r"\b(?:fear|hope|hopes|denial|pain|peace|past|present|moment|future|dream|dreams|world|hell|shadows?"
    r"|silence"
    r"|shame|vain|head|bubble|darkness|dark|side|door|window|stove|fire|bench|chair|seat|left|right|front"
    r"|back"
    r"|corner|room|bed|table|wall|living|money|free|fun|hours|night|nights|home|shifts|pairs|time|order|hurry"
    r"|platform|station|train|next|outside|inside|far|away|sin|luxury|poverty|misery|mess|rush|line)\b"
    r"|梦|回忆|过去|未来|心里|恐惧|旁边|附近|隔壁|门口|窗|炉|外面|里面|远方|很远|努力|认真|拼命|[家忙找]$|^家"
    r"|一起|加班"
)
_NOT_A_PEOPLE = re.compile(
    r"[好坏男女大小老新路客穷富闲懒笨粗俗烂活死罪病外生熟常的个种类]$|[怕爱想很挺]|普通|正常|一般|陌生|过来"
    r"|成年|年轻|外地"
    r"|本地"
    r"|打工|机器|工具|地球|外星|老实|聪明|负责|有钱|守|中年|局外|单身|主持|经纪|证|旅|军|工$|商$|猎|诗|主$"
    r"|现代|社会"
)
_NOT_A_FEAR = re.compile(r"[会要来得再就是有被把给]|太|万一|出事|迟到|麻烦|打扰|耽误|^死$|^冷$|^极|了")
_CHINESE_JOB = re.compile(rf"[^我你他她的不没这那好坏当做像]{{0,4}}(?:{'|'.join(sorted(CHINESE_JOBS))})")
_GREETS = re.compile(r"\b(?:hi|hello|hey|btw|by the way|to meet you)\b")
_HAS_HAN = re.compile(f"[{HAN}]")
_CHINESE_OPENINGS = ("俺", "本人", "今年", "现在", "老家", "家乡", "故乡")
_MAY_TELL = re.compile(
    r"i\b|im |ive |my |we |(?:the )?name|(?:[\w']+ ){0,8}?(?:calls? me|(?:is|are) my|me$|me out)|\S+ is my"
    r"|.{1,48} my (?:all.time |absolute )?fav"
)


def particulars_in(said: Statement) -> list[Detail]:
    rules = _rules(_ENGLISH) if _MAY_TELL.match(said.text) else []
    if "我" in said.text or said.text.startswith(_CHINESE_OPENINGS):
        rules = [*rules, *_rules(_CHINESE)]
    told: list[Detail] = []
    for rule in rules:
        if not (found := rule.pattern.match(said.text)):
            continue
        value = "" if rule.check == "none" else value_of(rule.check, said.spelling(found, "value"), said)
        if value or rule.check == "none":
            kind, _, about = rule.slot.partition(":")
            about = TOPICS[found["topic"]] if kind == "favourite" else about
            told.append(particular(cast("DetailKind", kind), about, value, gone=rule.gone))
            if kind != "age":  # "I'm a 27 year old nurse" has more to tell.
                break
    return told


def particular(kind: DetailKind, about: str, value: str, *, gone: bool = False) -> Detail:
    key = about
    if kind in ("like", "dislike", "allergy", "fear"):
        plain = fold(value)
        # 吃辣 and 辣 are one taste, and so are "cats" and "cat".
        key = "-".join(index_terms(plain)) if plain.isascii() else letters(re.sub("^[吃喝看听玩]", "", plain))
        key = key or letters(value)
    return Detail(f"{kind}:{key}" if key else kind, kind, about, value, gone)


def value_of(check: str, typed: str, said: Statement) -> str:
    """Empty unless the text begins with a value of that kind."""
    if check == "plain":
        return typed.strip()
    if check.endswith("name"):
        return _name(check, typed, said)
    if len(plain := fold(typed)) != len(typed):
        plain = "".join(fold(each)[:1] or " " for each in typed)
    ends = [_VALUE_ENDS, _CHINESE_END]
    if check in ("place", "moved", "job"):
        ends.append(_PLACE_ENDS)
    for end in ends:
        plain = plain[: found.start()] if (found := end.search(plain)) else plain
    value, plain = typed[: len(plain)].strip('"“”「」 '), plain.strip('"“”「」 ')
    too_long = len(_HAS_HAN.findall(value)) > _MOST_HAN or value.count(" ") >= _MOST_WORDS
    if too_long or len(value) > LONGEST_VALUE or not letters(value):
        return ""
    is_title = check == "title" and (value.startswith("《") or (value[0].isupper() and " " in value))
    return (
        value if is_title or (not _POINTS_AT_THE_SCENE.search(plain) and _fits(check, plain, value)) else ""
    )


def _fits(check: str, plain: str, value: str) -> bool:
    words = plain.split()
    if words[-1] in FUNCTION_WORDS or (words[0] in FUNCTION_WORDS - {"a", "an", "the", "to", "being"}):
        return False
    match check:
        case "job" if plain.isascii():
            return words[-1] in JOBS and NOT_NAMES.isdisjoint(set(words) - {"english", "french", "chinese"})
        case "job":
            return _CHINESE_JOB.fullmatch(plain) is not None
        case "place" | "moved":
            is_in_the_room = check == "moved" and words[0] == "the" and value.islower()
            return not (is_in_the_room or _NOT_A_PLACE.search(plain))
        case "people":
            return not _NOT_A_PEOPLE.search(plain) and "的" not in plain
        case "fright":
            return len(plain) <= 4 and not _NOT_A_FEAR.search(plain)
        case "thing" if words[0] == "the":
            return value[4].isupper() or _THE_WORLD.match(plain) is not None
    return True


def _name(check: str, typed: str, said: Statement) -> str:
    if check == "name":
        return next(iter(names_in(typed, announced=True)), "")
    word = re.sub(r" (?:please|lol|haha|then|instead)$", "", typed.lower())
    greets = _GREETS.search(said.before + said.after) and " " not in word and word.isalpha()
    announced = bool(check == "only-name" or greets) and could_be_a_name(word)
    typed = typed[: len(word)]
    return names_in(typed, announced=announced)[0] if is_only_a_name(typed, announced=announced) else ""
