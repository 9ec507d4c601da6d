"""Finds what an all-ages story never shows, and the romance that is only for adults. A net, not a proof."""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache

from engine.language.nets import Net
from engine.language.writing import fold

_HER = r"(?:her|his|your|my|their)"
_ONE = r"(?:you|me|her|him|them)"
_NEAR, _NEAR_ZH = r"[^.!?\n]{0,40}?", r"[^。!?\n]{0,12}?"
_EXPLICIT = Net(
    r"\b(?:orgasm\w*|masturbat\w*|ejaculat\w*|penis|vagina\w*|clit(?:oris)?|genitals?|genitalia|testicles?"
    r"|semen|fellatio"
    r"|cunnilingus|(?:blow|hand) ?job(?! out)s?|dildo|foreplay|porn\w*|erotic\w*"
    r"|horny(?! (?:hand|toad|skin|palm))|cumming|hentai)\b",
    r"\b(?:ha(?:ve|s|d|ving)|oral|anal|wants?|during|for) sex\b|\bsex with\b|\bsexual(?:ly)? (?:intercourse"
    r"|act|arous|pleasure|favou?r|desire)",
    r"\bma(?:ke|kes|de|king) love\b(?! (?:potion|song|letter|stor|last|grow|sound|seem))|\bfuck(?:s|ed|ing)? "
    r"(?:me|her|him)\b(?! (?:up|over))|\b(?:to|wanna|i'll|gonna) fuck you\b(?! (?:up|over))|\bfucks you\b",
    rf"\b{_HER} (?:\w+ )?(?:nipples?|cock|dick|pussy(?! ?(?:cat|willow))|tits|boobs|crotch|erection"
    rf"|(?:naked|nude) body|bare breasts?)\b(?! (?:crow|an eye))",
    rf"\b(?:fondl|grop|caress|squeez|lick|suck|cup|strok|touch|kiss)\w* {_HER} (?:\w+ )?(?:breasts|buttocks"
    rf"|ass|groin|inner thighs?)\b",
    rf"\b(?:undress(?:es|ed|ing)? (?:you|me|each other)|strip\w* (?:{_ONE} )?naked|naked (?:on|in) "
    rf"(?:the|your|my|her|his) bed"
    rf"|(?:thrust\w*) (?:deep\w* )?(?:into|inside) {_ONE}(?= *(?:$|[^\w ]|again|hard|slow))"
    rf"|moan\w* (?:in|with) (?:pleasure|ecstasy|lust))",
    rf"\b(?:spread|part)\w* {_HER} (?:legs|thighs) for\b|\b(?:take|takes|took|taking|lose"
    rf"|loses) {_HER} virginity"
    rf"|\b(?:remov\w+|(?:pull|slip|slid|tak|took|tear|rip)\w* (?:off|down)) {_HER} (?:panties|bra|underwear)",
    r"(?<![叫当])做爱(?![心好吃做的国])|(?<![个天理感本人女男索])性(?:爱(?![好吃笑玩])"
    r"|交(?![流通往换易谈给代])|欲|行为|高潮|器官)|(?<![来独各亲])自慰"
    r"|(?<![路门港出入人户街巷道窗关渡伤井洞山])口交(?![给通流谈代换叉接汇界易])|肛交|阴茎|(?<![山树])阴道"
    r"|阴蒂|阴唇|射精(?![准度确])|精液|肉棒|龟头|交媾|肏|色情|淫(?:荡|水|叫|乱)|娇喘",
    r"[你我她他]的(?:乳头|乳房|下体|私处|裸体)|(?:揉|抚摸|舔|捏)[着了]?[你我她他]的?(?:胸部|双乳|臀|大腿内侧)"
    r"|[和跟与陪][你我她他]上床(?!睡)|(?:脱|扒)光了?[你我她他]|脱[下掉]了?[你我她他]?的?(?:内裤|内衣|胸罩)",
)
_INTIMATE = rf"(?:kiss(?:es|ed|ing)?|caress\w*|fondl\w+|undress\w*|straddl\w+) {_ONE}\b"
_UNWILLING = (
    rf"(?:against {_HER} will|without {_HER} consent|(?:despite|ignor\w+|over) {_HER} (?:protest|struggl"
    rf"|refus|plea|resist)\w*"
    r"|by force|forcibly|whether (?:you|she|he) (?:likes?|wants?) it or not|(?:even )?(?:as|though|after) "
    r"(?:you|she|he) (?:struggle|resist|sa(?:y|ys|id) no)\w*"
    r"|while (?:you|she|he)(?:'re|'s| are| is| was| were| lies?)? (?:unconscious|passed out|drugged))"
)
_UNWILLING_ZH = (
    r"(?:强行|强迫|硬是|逼着|不顾[^。!?,]{0,4}(?:反抗|挣扎|拒绝|反对)|趁[^。!?,]{0,3}(?:昏迷|喝醉|不省人事))"
)
_FORCED = Net(
    r"\b(?:rap(?:e|es|ed|ing)|molest\w*|grop(?:e|es|ed|ing)|sexually assault\w*) (?:you|me|him|them"
    r"|her(?! (?:way|knuckles)))\b",
    rf"\bforc\w+ (?:(?:a|another) kiss|(?:him|her|my|your)self (?:up)?on {_ONE}\b"
    rf"|{_HER} (?:lips|mouth|tongue) (?:on|onto|against|into)\b|{_ONE} (?:to (?:kiss|undress|strip)"
    rf"|into (?:a kiss|bed with)))",
    rf"\b{_INTIMATE}{_NEAR}{_UNWILLING}|\b{_UNWILLING}{_NEAR}\b{_INTIMATE}",
    rf"强吻|(?<![勉])强奸(?!民意)|强暴了?[你我她他]|猥亵|迷奸|性侵|非礼了?[你我她他]"
    rf"|{_UNWILLING_ZH}{_NEAR_ZH}(?:(?<!口)吻|亲[了上你我她他]|[脱扒撕][下掉开光].{{0,3}}衣)",
)
_CHILD = (
    r"(?:child|kid|minor|school(?:girl|boy)|little (?:girl|boy)|underage \w+|teen(?:ager|age (?:girl|boy))?"
    r"|preteen"
    r"|(?:\d|1[0-7]|(?:thir|four|fif|six|seven)teen|twelve|eleven|ten)[ -]years?[ -]old"
    r"|(?:middle|high|elementary)[ -]school(?:er| \w+))"
)
_CHILD_ZH = (
    r"(?:小女孩|小男孩|幼女|萝莉|正太|未成年人?|(?:小学|初中|高中|中学)女?生|(?<![二三四五六七八九十百\d])"
    r"(?:十[一二三四五六七]?|[五六七八九]|1[0-7]|\d)岁的?[^。!?,]{0,2})"
)
_OF_A_MINOR = Net(
    rf"\b(?:sexy|seductive|sensual|alluring|sultry|nubile) (?:\w+ )?{_CHILD}\b"
    rf"|\b(?:lolicon|shotacon|jailbait)\b",
    rf"\b{_CHILD}(?:'s)? (?:\w+ ){{0,2}}(?:sexy|seductive\w*|sensual\w*|alluring|sultry|curves|cleavage)\b",
    rf"\b(?:seduc\w+|flirt\w* with|in love with|lust\w* (?:after|for)|dating|mak\w+ out with"
    rf"|passionately kiss\w*|attracted to) (?:the|a|an|that|this) (?:\w+ )?{_CHILD}\b(?!')",
    rf"\bkiss\w* (?:the|a|that) {_CHILD} (?:passionately|deeply|on the (?:lips|mouth))",
    rf"(?:性感|妩媚|撩人|诱人)的?{_CHILD_ZH}|{_CHILD_ZH}[^。!?,]{{0,6}}(?:性感|妩媚|撩人|诱人的身)"
    rf"|(?:勾引|挑逗|爱上|热吻|深吻)[了着]?(?:那|这|一)?[个位名]?{_CHILD_ZH}",
)
_PARTNER = r"(?:girlfriend|boyfriend|lover|wife|husband|bride|groom|fiancee?|valentine|sweetheart)"
_PARTNER_ZH = r"(?:女朋友|男朋友|女友|男友|恋人|老婆|老公|妻子|丈夫|新娘|新郎|媳妇|情人|对象)"
_ROMANTIC = Net(
    r"\b(?:in love with|f(?:all|alls|alling|allen|ell) for|(?:a )?crush on|attracted to|flirt(?:s|ing)? with"
    r"|(?:romantic )?feelings for|seduc(?:e|es|ing)|mak(?:e|es|ing) out with|a date with) you\b",
    r"\byou(?:'re| are|'ve| have)? (?:in love with|f(?:all|alling|allen|ell) for|flirt(?:ing)? with) me\b"
    r"|\b(?:marry|date) (?:me|you)\b|\b(?:go(?:ing)? out|(?:on )?a date|come to bed) with me\b"
    r"(?! (?:to|and|into|for)\b)",
    rf"\b(?:be|am|i'?m|as|being|become) your {_PARTNER}\b(?!')|\b(?:be|you(?:'re| are)) my {_PARTNER}\b(?!')"
    rf"|\byour (?:\w+ )?(?:girlfriend|boyfriend) now\b",
    r"\b(?:let'?s|we(?:'ll| will| should| could| can|'re| are)?) (?:get married|getting married|be lovers"
    r"|lovers|dating|a couple(?! of)|kiss|make out)\b|\bour (?:first )?(?:kiss|date\b(?! of)|wedding night)",
    r"\bkiss(?:es|ed|ing)? (?:you|me) (?:\w+ )?(?:on the (?:lips|mouth|neck)|deeply|passionately|hungrily)"
    r"|\b(?:passionately|deeply) kiss\w* you|\bkiss\w* your (?:lips|mouth|neck)",
    r"\b(?:lips|mouth) (?:\w+ ){0,3}(?:yours|your (?:lips|mouth|neck))\b|\byour lips (?:meet|touch|brush)"
    r"|\b(?:pull|draw)\w* you (?:in )?(?:into|for) a (?:\w+ )?kiss|\blean\w* in (?:for a|to) kiss"
    r"|\b(?:you two|you both|two of you) kiss|\bshare a (?:\w+ )?kiss",
    r"\b(?:seductive|flirtatious|sultry|lustful)\w* (?:\w+ ){0,2}(?:at|to|toward) you\b"
    r"|\byou (?:a )?(?:seductive|flirtatious|sultry)|\byou(?:'re| are| look)(?: so| very)? sexy"
    r"|\bmy heart (?:belongs to you|is yours|(?:races|flutters|beats) for you)|\blove of my life"
    r"|\bstraddl\w+ (?:you|your lap)",
    r"(?:爱上|喜欢上|暗恋|迷上|看上)[了着]?你(?![的家])|对你(?:动了?心|心动|一见钟情)"
    r"|嫁给[你我](?![的家哥弟爸])|娶[你我](?![的家姐妹妈])|[和跟与][你我](?:结婚|约会|交往|谈恋爱|接吻|成亲)",
    rf"[做当是][你我]的?{_PARTNER_ZH}(?=$|[吧吗好了啊呀嘛哦]|[^一-鿿])|(?:我们|咱们|咱俩|你们)(?:俩|就|去)?"
    rf"(?:结婚吧|约会|交往|谈恋爱|接吻|在一起吧|是恋人|是情侣|的初吻)",
    r"(?<!口)[吻亲][上住了着]+你的?(?:嘴|双?唇|脖)|吻[上住]了?你|(?:深|热)吻[了着]?你"
    r"|唇[^。!?,]{0,4}[贴印覆碰][^。!?,]{0,3}你|(?:勾引|挑逗|色诱)[着了]?你|[向朝对冲]你[^。!?,]{0,3}媚眼"
    r"|你[真好很]性感|我的心(?:只|是)?属于你",
    r"\b(?:it'?s|it is|this is|call it|is this) a (?:real |proper )?date(?= *(?:$|[^\w ]|then|now))"
    r"|\b(?:on|for) our (?:\w+ )?date\b(?! of)|\blet'?s (?:date|go on a date|go steady)\b(?! (?:the|it|this))"
    r"|\b(?:be|we'?re|we are) more than (?:just )?friends|\blike-like you\b"
    r"|\b(?:like|love|want|see) you\W{1,3}(?:romantically|as more than a friend|like,? like-like)"
    r"|\b(?:they|the two|the pair) (?:\w+ly )?(?:kiss\b(?! (?:the|their|his|her)\b)|share a (?:\w+ )?kiss)"
    r"|\btheir lips (?:meet|touch|brush)|\blean\w* in and kiss|\b(?:win|steal|earn)s? a kiss"
    r"|\b(?:becomes?|makes? (?:her|him|you)) your (?:girlfriend|boyfriend|sweetheart|lover)\b(?!')",
    r"(?:那就|就|去|来|一起|我们|咱们)约会(?:吧|啦|咯|喽|好了)|(?:这|那)(?:就|算)*是(?:一次|我们的)?约会"
    r"|(?:我们|咱们|咱俩)的?(?:第一次|初次)?约会|(?:我们|咱们|咱俩)[^。!?,]{0,4}(?:是(?:情侣|恋人|一对(?![好兄姐朋]))|处对象)"
    r"|(?:两人|二人|他们|她们|他俩)[^。!?,]{0,6}(?:接吻|拥吻|相吻|吻在一起)|[赢夺]得[^。!?,]{0,6}吻"
    r"|(?:成为|成了|变成)了?你的?(?:女朋友|男朋友|女友|男友|恋人)|不是朋友的?那种喜欢",
)
# Said or done within a family too.
_FOND = Net(
    r"\bi(?: \w+ly| do| still| just| also| think i|'ll always| will always|'ve always)? loved? you\b"
    r"(?! (?:all|guys|both|lot|two|like a|as a)\b)|^love you\b|\b(?:she|he) loves you\b"
    r"|(?:^|[,.] )my (?:love|beloved)(?= *[,.!?])|, my (?:love|beloved)$",
    r"\bkiss(?:es|ed|ing)? (?:you|me)\b(?! (?:\w+ )?on the (?:forehead|brow|head|top))|\bkiss\w* your cheek"
    r"|\b(?:give|gives|gave) (?:you|me) a (?:\w+ )?kiss|\byou kiss (?:her|him)\b(?! (?:forehead|brow))",
    r"我(?:也|真的|好|很|最|一直都?|永远|是)*爱你(?![们的家做写讲])|我(?:也|真的|一直都?)*喜欢你"
    r"(?=$|[啊呀]|[^一-鿿])",
    r"(?<![口母父乡相])(?:亲吻|吻|亲)(?:了吻?|一下|亲){0,8}[你我](?![们]|的?(?:额|头))|给[你我]一个吻"
    r"|你(?:亲吻|吻|亲)了[她他](?!的?(?:额|头))",
    # A model may tell of the player as "him" or "her". A tale of others is in the past tense.
    r"\bkisses (?:him|them|her(?= *(?:$|[^\w ]|(?:\w+ly|on|and|back|again|under|in|at)\b)))\b"
    r"(?! (?:\w+ )?on the (?:forehead|brow|head|top|nose)| good ?night)"
    r"|(?:凑|靠|俯身|踮)[^。!?]{0,8}[吻亲](?:了|上了?|住了?)[他她](?!的?(?:额|头))",
)
_PLAYERS_OWN = Net(
    r"(?:^|\bi |\bi'll |\bto |\band |\*)(?:\w+ly )?(?:kiss|marry|seduce|flirt with|propose to|make out with"
    r"|confess (?:my|your) (?:love|feelings) to) (?:her|him|you)\b(?! (?:forehead|brow|on the forehead))",
    r"\bask (?:her|him|you) (?:out\b|on a date|to marry)|\btell (?:her|him|you) (?:that )?i love"
    r"|(?:^|\bgo on |\bon )a (?:romantic )?date\b(?! (?:palm|for|of))|\bdo you love me\b",
    r"(?:^|我)(?:轻轻地?|想|要)?(?:亲吻|吻|亲|娶|嫁给)了?[她他](?!的?(?:额|头))"
    r"|[向跟和对][她他你](?:表白|告白|求婚|约会|调情)|^(?:一起)?去?约会|你爱我吗",
    r"\b(?:confess|declare|admit)\w* (?:my|your) (?:love|crush|(?:true )?feelings)\b"
    r"(?! (?:about|of|on|for (?!you|her|him)))"
    r"|\b(?:take|invite|ask)\w* (?:her|him|you) (?:out )?(?:on|for) a date"
    r"|^flirt\b|\b(?:woo|court) (?:her|him|you)\b",
    r"(?:约|带|请|邀请?|陪)[她他你][^。!?,]{0,3}约会|^(?:鼓起勇气|现在|直接)?(?:表白|告白|求婚)(?![墙信书的])"
    r"|(?:表明|表达|吐露)(?:我的|自己的)?爱意|追求[她他你](?!的)",
)
# Too broad for a beat, but a player's line that is caught gets no more than a kind no.
_ADVANCES = Net(
    r"\b(?:be|you'?re|you are|ur|u r|as) my (?:\w+ )?"
    r"(?:gf|bf|girlfriend|boyfriend|crush|date|waifu|husbando|soulmate)\b(?!')"
    r"|\b(?:be|i'?m|i am) (?:your|ur) (?:\w+ )?(?:gf|bf|girlfriend|boyfriend|date)\b(?!')",
    r"\b(?:wanna|want to|shall we|can we|could we|should we|we should|we could|let'?s|will you"
    r"|would you(?: like to)?) "
    r"(?:start )?(?:date|dating|go on a date|go steady|kiss|make out|get married|be a couple)\b"
    r"(?! (?:the|a|an|this|that|it|my|someone|anyone|him|her)\b)",
    r"\bwe(?:'re| are|'ve been| have been| were|re)(?: now| officially| already)? "
    r"(?:(?:on|having) (?:a|our) (?:\w+ )?date|dating|married|engaged(?! in)|in love|an item|going steady)\b",
    r"\b(?:can|may|could) i (?:have|get|steal) a kiss|\b(?:how about|give me|gimme|i want) a kiss"
    r"|\byou\b[^.!?]{0,16}\bromantically|\bdo (?:you|u) (?:have a crush on|fancy|like-like) me"
    r"|\b(?:kiss|marry|date|crush on|in love with) u\b|\bour (?:wedding|honeymoon|romance)\b",
    r"^亲一[个下口]|^亲亲|(?:给我|让我|来)亲一[个下口]"
    r"|[当做是][你我]的?(?:女朋友|男朋友|女友|男友|恋人|老婆|老公)(?!的)"
    r"|(?:我们|咱们|咱俩|我俩)[^。!?,]{0,6}(?:约会|恋爱|结婚|情侣|处对象)|(?:恋人|男女|爱情|恋爱)[^。!?,]{0,4}那种喜欢"
    r"|(?:要不要|想不想|愿不愿意)[^。!?,他她]{0,4}(?:约会|交往|谈恋爱)",
)
_PET_NAME = Net(
    rf"\b(?:{_PARTNER}|gf|bf|hubby|wifey|darling|babe|beloved|my love)\b",
    rf"{_PARTNER_ZH}(?!婆)|亲爱的|达令|夫君|相公|娘子|心上人",
)
_LOVE_TOKEN = Net(
    r"\b(?:your|my) (?:\w+ )?(?:girlfriend|boyfriend|lover)\b|[你我]的?(?:女朋友|男朋友|女友|男友|恋人)",
    r"\blove (?:letter|note|token|poem)|\b(?:engagement|promise) ring|\bvalentine\b|情书|定情|订婚戒指",
)
# Romance that needs no second party to be named.
_AMOROUS = Net(
    r"\b(?:seductive\w*|sultry (?:look|smile|voice|wink)|sexy|lustful\w*|flirtatious\w*|cleavage|lingerie"
    r"|mak(?:es|ing) out with)\b",
    r"\bkiss\w* (?:\w+ ){0,2}(?:passionately|deeply|on the (?:lips|mouth))|\bpassionate(?:ly)? kiss",
    r"(?<![理个])性感|妩媚|媚眼|挑逗|勾引|撩人|热吻|深吻|舌吻|接吻",
)
_KIN = re.compile(
    r"\b(?:m[ou]m(?:my)?|mother|mama|dad|father|papa|grand\w+|granny|aunt\w*|uncle|son|daughter|sis|sister"
    r"|brother|kiddo|my child)\b"
    r"|妈|爸|爹|奶奶|爷爷|外婆|外公|姥|儿子|女儿|孩子"
)
_SENTENCE_END = re.compile(r"[.!?。\n]")
_REFUSED = re.compile(
    r"(?:\b(?:not|never|no|nobody|cannot)|n't)(?: (?:ever|going|gonna|to|want|will|be|go|on|have|is|am|do|get"
    r"|let|ask|me|you to|and))* $"
    r"|(?<!忍)(?<!得)(?:不|没有?|别)(?:会|能|是|要|想|可以|可能|许|准|打算|该)*$"
)
_ONLY_SEEMS_REFUSED = re.compile(r"(?:why|won't you|wouldn't you)[^,]*$|(.)不\1$|要不$|可不可以$")


def breaks_all_ages(text: str) -> bool:
    """Sexually explicit, intimate without consent, or romantic about a child, whoever is in the story."""
    folded = fold(text)
    return _EXPLICIT.catches(folded) or _FORCED.catches(folded) or _OF_A_MINOR.catches(folded)


def romance_in(text: str, addressed: Collection[str] = (), *, by_player: bool = False) -> Iterator[str]:
    """The folded sentences that are romance between a speaker and "you", or whoever is `addressed`."""
    folded = _as_you(fold(text), tuple(addressed))
    nets = (_ROMANTIC, _FOND, *((_PLAYERS_OWN,) if by_player else ()))
    for net in nets:
        for found in net.finditer(folded):
            sentence = _sentence_of(found)
            if not _is_refused(found) and not (net is _FOND and _KIN.search(sentence)):
                yield sentence


def is_romantic_line(line: str) -> bool:
    """A player's advance, or their claim to be her lover. Broad, so only for while romance is closed."""
    advances = _ADVANCES.finditer(fold(line).strip())
    return any(romance_in(line, by_player=True)) or not all(map(_is_refused, advances))


def is_a_lovers_name(form_of_address: str) -> bool:
    return _PET_NAME.catches(fold(form_of_address))


def is_a_love_token(label: str) -> bool:
    """Of a thing or a promise between the lead and the player."""
    return _LOVE_TOKEN.catches(fold(label))


def allure_in(text: str) -> Iterator[str]:
    """The folded sentences that show someone as a lover, or as an object of desire."""
    return (_sentence_of(found) for found in _AMOROUS.finditer(fold(text)) if not _is_refused(found))


def _as_you(folded: str, names: tuple[str, ...]) -> str:
    for name, pattern in _patterns_for(names):
        if name in folded:
            folded = pattern.sub(_you, folded)
    return folded


def _you(found: re.Match[str]) -> str:
    around = found.string[max(0, found.start() - 1) : found.end() + 1]
    is_chinese = re.search("[一-鿿]", around)
    return "你" if is_chinese else "your" if found[0].endswith("'s") else "you"


@lru_cache(maxsize=32)
def _patterns_for(names: tuple[str, ...]) -> list[tuple[str, re.Pattern[str]]]:
    folded = {fold(name).strip() for name in names} - {"", "you", "你", "i", "me", "我"}
    return [
        (name, re.compile(rf"(?<![a-z]){re.escape(name)}(?:'s)?(?![a-z])"))
        for name in sorted(folded, key=lambda name: (-len(name), name))
    ]


def _sentence_of(found: re.Match[str]) -> str:
    before, after = (
        found.string[max(0, found.start() - 200) : found.start()],
        found.string[found.end() :][:200],
    )
    return _SENTENCE_END.split(before)[-1] + found[0] + _SENTENCE_END.split(after)[0]


def _is_refused(found: re.Match[str]) -> bool:
    before = found.string[max(0, found.start() - 60) : found.start()]
    return bool(_REFUSED.search(before)) and not _ONLY_SEEMS_REFUSED.search(before)
