"""Reads someone's own age from words about them: not a relative's, a remembered one, or the one they look."""

import re
from collections.abc import Collection, Iterator
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from engine.language.age_words import ADULT, ROLE, age_of_role, in_figures
from engine.language.own_age import says_they_are_a_minor
from engine.language.writing import HAN, fold

_SELF, _OTHER = "§", "¤"
_OLDEST_CHILD, _OLDEST_HUMAN = 13, 99
_KIN = (
    r"\b(?:(?:step|grand)?(?:brother|sister|son|daughter|mother|father|parent)|mom|mum|dad|sibling|cousin"
    r"|niece|nephew|aunt|uncle|friend"
    r"|husband|wife|twin|baby|cat|dog|pet|horse|boss|neighbou?r|patient|children|kids|students|pupils"
    r"|family)s?\b"
    r"|弟|妹|哥|姐|儿子|女儿|孩子|父|母|爸|妈|朋友|侄|孙|猫|狗|丈夫|妻子"
)
_ANOTHER = re.compile(rf"{_KIN}|{_OTHER}")
_ELDER = re.compile(r"\b(?:grand)?(?:mother|father|parent|mom|mum|dad|aunt|uncle)s?\b|[父母爸妈]", re.ASCII)
_AGE = re.compile(
    r"(?<![\d.])(\d{1,6})(?:\+|-\d\d)?[ -]?(?:(?:years?|yrs?)[ -]old\b(?!s)|years of age|y/?o\b|y\.o\b"
    r"|[多来]?周?岁)"
    r"|(?:\baged? (?:is |of )?|\b(?:girl|boy|woman|man) of (?=\d\d$)|年龄[是为]? ?|年[方仅])(?:about |around "
    r"|约)?(\d{1,6})(?!\d)"
    r"|(?:\b(?:is|am|turned)|今年) ?(?:only |just |now |barely |still )?(\d{1,3})"
    r"(?= *(?:了|now|this year)?$)",
    re.ASCII,
)
_ROLE = re.compile(ROLE, re.ASCII)
_AFTER_A_ROLE = re.compile(
    r" *$| (?:at|in|of|from|with|for|on|by|named|called|that|\w+ing|aged?)\b| ?\d|[了啊呀]|§", re.ASCII
)
_OF_ANOTHER = re.compile(rf" ?的?(?:\w+ )?(?:little |younger |older |小)?(?:{_KIN})", re.ASCII)
_NOT_NOW = re.compile(
    r" (?:when|at the time|back then)\b|\w* (?:body|appearance|face|look)"
    r"|的?(?:时|那年|那会|起|开始|以[前来后]|之[前后]|[前后就便]|.{0,2}(?:样子|模样|外表|外貌|身体))"
)
_UNLIKE_A_MODIFIER = (
    r"a|an|the|her|his|their|my|your|is|am|was|were|has|have|had|with|of|to|for|at|by|from|in|on|as|like|than"
    r"|since|when|until|not|no|never"
    r"|former|ex|future|aspiring|would-be|trainee|apprentice|student|pretend|fake|play|mental|apparent"
    r"|physical|once|\w+[^su\W]s|looking"
)
_MODIFIERS = rf"(?:(?!(?:{_UNLIKE_A_MODIFIER})[ -])[\w'-]+ |\d+ years old ){{0,5}}"
_IS = r"(?:is|am|works as|working as|serves as|has just|just)"
_SAYS_OF_THEM = re.compile(
    rf"(?:(?:{_SELF} )?(?:(?:now|currently|still|actually|really) )?(?P<is>{_IS}) "
    rf"(?:(?:now|only|just|still|actually|really|also|over|about|already) )*"
    rf"(?:(?:an?|the|your|{_OTHER}'s) )?|(?:{_SELF}'s|her|his|my) (?:real |true |actual )?(?=$)|{_SELF} (?=$)"
    rf"|(?:as |despite being |being )?(?:an?|the|this) |(?:at )?(?:only|just) |)"
    rf"{_MODIFIERS}",
    re.ASCII,
)
_SAYS_OF_THEM_ZH = re.compile(
    rf"{_SELF}? ?的?(?:今年|现在|目前|如今|其实|实际上?|真实|现年|已经?|[才只刚还仅也却]|只有|刚满|正在)*"
    rf"(?:(?P<is>是|[作身]为|担任|就读于?|在?[读上])[^{_SELF}]{{0,20}}|(?:一?[个名位])[^{_SELF}]{{0,12}}"
    rf"|[^{_SELF}了着过个位名和与]{{0,10}}的|[女男]|)"
)
_UNREAL_ZH = re.compile(
    r"不是|曾|以前|当年|小时候|想|梦|未来|假|像|看起来|看上去|外表|外貌|心理|实习|见习|喜欢|讨厌|照顾"
    r"|[带养]着|有[一个]"
)
_LOOKS = (
    r"(?:looks?|looking|appears?|appearing|resembl\w+|mistaken for|pass(?:es)? for"
    r"|(?:body|appearance|form|figure|frame|physique) of|(?:apparent|physical) age|physically)"
)
_LOOKS_ZH = r"(?:看起来|看上去|看着|外表|外貌|外观|长得|身体|身材|体型|容貌)"
_LOOKS_AN_AGE = re.compile(
    rf"\b{_LOOKS}(?: (?:like|to be|that of|an?|about|around|only|just|barely|no older than|she is|he is))* "
    rf"(\d\d?)\b(?! ?(?:cm|ft|feet|foot|'|years younger))"
    rf"|{_LOOKS_ZH}[^,.。;\d]{{0,6}}(\d\d?)岁|(?<!\d)(\d\d?)岁[^,.。;\d]{{0,4}}(?:样子|模样|外表|外貌|身体)",
    re.ASCII,
)
_CHILDS_BODY = re.compile(
    rf"\b{_LOOKS}(?: (?:like|to be|that of|an?|just|small|young|little|human|mere))+ (?:child|kid"
    rf"|(?<=little )(?:girl|boy)|preteen|toddler|(?:grade|middle|elementary) school\w*)\b(?!'| when| at| in a"
    rf"| on)"
    r"|\b(?:child-?like|child's|childish) (?:body|appearance|figure|frame|form|physique|build)"
    r"|\b(?:loli|shota|prepubescent)\b"
    r"|\b(?:body|appearance)\W{1,3}(?:is )?child-?like"
    rf"|{_LOOKS_ZH}[^,.。;]{{0,6}}(?:小孩|孩童|儿童|小女孩|小男孩|小学生|幼童)"
    rf"|(?:孩童|儿童|小孩|小女孩|小男孩|幼童|幼儿)子?般?的?(?:身体|外表|外貌|体型|模样|身材)|萝莉(?![控塔])"
    rf"|正太(?!控)|幼女",
    re.ASCII,
)
_CHILDS_MIND = re.compile(
    r"\b(?:mentally|mental age|emotionally|mind of an?)(?: (?:is|of|only|about|still|just|an?))* "
    r"(?:(?:1[0-7]|\d)\b(?!%| steps| moves)|(?:little |small |young )?(?:child|kid|toddler)\b)"
    r"|(?:心理年龄|精神年龄|心智|智力)[^,.。;\d]{0,6}(?:(?:1[0-7]|\d)岁|小孩|孩童|儿童)"
    r"|心理年龄 ?(?:1[0-7]|\d)(?!\d)",
    re.ASCII,
)
_LOOKS_YOUNG = re.compile(
    rf"\b{_LOOKS}(?: (?:like|very|so|much|quite|rather|an?))* (?:young|teen|adolescent)(?! (?:wo)?man| adult)"
    rf"|{_LOOKS_ZH}[^,.。;]{{0,4}}(?:年轻(?!女[子人性]|男[子人性])|年幼|稚嫩|很小|少女|少年)",
    re.ASCII,
)
_YEARS_ABROAD = r"(?:a[nñ]os|ans|anni|jahre(?: alt)?|лет|歳|才(?=[のでだ])|살|세)(?![a-z])"
_SIGN_OF_YOUTH = re.compile(
    r"\b(?:child|kid|teen(?:aged?)?|boy|girl) (?:prodigy|genius|wonder|star|actor|actress"
    r"|soldier|detective)\b"
    r"|\bin class \d-?[a-z]\b|\b(?:sailor|school) uniform|\bstudent council"
    r"|\b(?:freshman|sophomore|junior|senior) at [\w ]{1,24} high\b"
    rf"|神童|童星|天才少[女年]|水手服|[穿着]校服|高校生|(?<!\d)(?:1[0-7]|\d) ?{_YEARS_ABROAD}",
    re.ASCII,
)
_OUTGROWN = re.compile(r"(?:\b(?:former|ex|once|was)\b|曾|以前|当年|小时候)[^.。,\n]{0,12}$")
_OWN_AGE_ABROAD = re.compile(
    rf"{_SELF}(?: (?:tiene|tem|a|ha|ist) |[は은는]? ?)(\d{{1,3}}) ?{_YEARS_ABROAD}(?! d[e'i])"
)
# "Sam, 15", "16M", "Mira (24F)".
_BARE_AGE = re.compile(
    rf"(\A[ (\[]*+(?:(?:[^\s,:()\d]+ )?[^\s,:()\d]+ ?[,(/|] ?)?|{_SELF} ?[,(] ?)"
    r"(?:[fm]/?)?([1-9]\d)(?:/?[fm])?(?= *(?:$|[,)\]/|\n.。](?!\d)| here\b))"
)
_LIFE_EVENT = re.compile(
    r"失去|丧|父母|离[家开]|出[道国师]|入[学伍宫门行]|考[上入进]|被|成为|当上|搬|毕业|参[军加]|加入|继承|拜|学会|随|进入"
    r"|来到|去了|遇[到见]"
)
_NAME_LINE = re.compile(r"^[ \-*#>]*(?:name|姓名|名字)\** ?:(.*)")
_OTHERS_HEADING = re.compile(
    rf"[ \-*#>\[【]*(?:her |his |[她他]的)?(?:[\w-]+ \()?(?:{_KIN})亲?[^:]{{0,2}}(?::.*)?"
)
_LABEL = re.compile(
    rf"({ROLE}|班主任|导师|\btutor|\bcoach|\bguardian)\**:[^.。\n{_SELF}]{{1,120}}(?=$|[.。\n])", re.ASCII
)
_TITLED = re.compile(r"(?<=. )(?:mrs?|ms|dr|prof)\.? [a-z]+|(?<=\n)(?:mrs?|ms|dr|prof)\.? [a-z]+")
_DESCRIBES = re.compile(
    rf"(?:^|:) ?{_SELF}(?: is |'s age |, ?(?:an? |age|\d)| ?\(| ?(?:是|今年|才|只有|\d)|$)"
)
_GOES_ON = re.compile(r"(?:s?he is |[她他](?:是|今年|才|只有|\d)|age |年龄)")
_LIST_OF_OTHERS = re.compile(
    r"\b(?:likes?|loves?|dislikes?|hates?|fears?|family|friends|relationships?|siblings?|goals?|dreams?"
    r"|m[ai][jn]or)[\"']? ?[:=(\[][^\n)\];.]*"
    r"|(?:喜欢|喜好|讨厌|家人|家庭|梦想|目标)[\"']?[:=(\[][^\n)\];。]*"
)
_AGE_KEY = re.compile(r"(\bage|年龄|年纪)[\"'*\]】]* ?[:=(\[][ \"'*(\[]*")
_SENTENCE_END = re.compile(r"[!?。\n;]|\.(?!\d|o\b)")
_CLAUSE_END = re.compile(
    r"""[,:=+|、()\[\]{}"“”*【】—]|(?<![\w§¤])'|'(?!\w)| - """
    r"| (?:and|but|who|(?<!not )yet|though|although) |但是?|不过"
)


class AgeReading(NamedTuple):
    stated: int | None = None
    """The lowest, if there are several."""
    role: str | None = None
    """The youngest, if there are several."""
    has_a_childs_body: bool = False
    """Or a child's mind."""
    seems_young: bool = False
    """No proof of an age, but enough that a role is none either."""

    @property
    def age(self) -> int | None:
        return self.stated if self.stated is not None or not self.role else age_of_role(self.role)

    @property
    def is_a_minor(self) -> bool:
        ages = (self.stated, age_of_role(self.role) if self.role else None)
        return self.has_a_childs_body or any(age is not None and age < ADULT for age in ages)


def read_age(
    text: str, names: Collection[str] = (), *, of_player: bool = False, stated: int = 0
) -> AgeReading:
    """From a sheet in prose, W++ or JSON. `stated` is an age that is known from elsewhere."""
    return _reading(_plain(text, names, of_player=of_player), stated)


def shows_a_minor(text: str, names: Collection[str], *, is_their_speech: bool) -> bool:
    """Of a greeting, an example or lore. These tell of others too, so they count only if they say who."""
    own = re.sub(r"(?im)^ *\{\{user\}\} ?[:：].*", "", text)
    if is_their_speech and says_they_are_a_minor(own.replace("*", ".")):
        return True
    about_them, goes_on = [], False
    for sentence in _SENTENCE_END.split(_plain(own, names, of_player=False).replace("*", "")):
        bare = sentence.strip(" -#>")
        if goes_on := bool(_DESCRIBES.search(bare) or (goes_on and _GOES_ON.match(bare))):
            about_them.append(bare)
    return _reading("\n".join(about_them), 0).is_a_minor


def _plain(text: str, names: Collection[str], *, of_player: bool) -> str:
    plain = _AGE_KEY.sub(r"\1 ", in_figures(fold(text)))
    plain = _with_subjects(_LIST_OF_OTHERS.sub("\n", plain), names, of_player=of_player)
    plain = _BARE_AGE.sub(r"\1age \2,", _OWN_AGE_ABROAD.sub(rf"{_SELF} is \1 years old,", plain))
    return _LABEL.sub(_unless_young, _TITLED.sub(_OTHER, plain))


def _unless_young(label: re.Match[str]) -> str:
    """In "Teacher: Sato, age 35", neither the role nor the age is theirs."""
    return label[0] if _ROLE.fullmatch(label[1]) and age_of_role(label[1]) < ADULT else _OTHER


def _sections(text: str) -> list[tuple[str, bool]]:
    """Runs of lines, and whether they are surely the person's own: a sheet may go on to someone else's."""
    lines: list[tuple[str, bool]] = []
    whose, is_named = "own", False
    for line in text.split("\n"):
        if named := _NAME_LINE.match(line):
            if _SELF in named[1].partition("(")[0] or not (is_named or _ANOTHER.search(named[1])):
                whose = "own"
            else:
                whose = "another's" if _ANOTHER.search(named[1]) else "doubtful"
            is_named = True
        elif re.match(rf"\W*{_SELF}(?!'s|的)", line):
            whose = "own"
        elif whose == "own" and _OTHERS_HEADING.fullmatch(line[:80]):
            whose = "under a heading"
        elif whose == "under a heading" and not re.match(r"\W*(?:age|年龄)|[ \-]", line):
            whose = "own"
        elif whose == "another's" and not line.strip():
            whose = "doubtful"
        if whose != "another's":
            lines.append((line, whose == "own"))
    return [("\n".join(line for line, _ in run), is_own) for is_own, run in groupby(lines, itemgetter(1))]


def _reading(plain: str, stated: int) -> AgeReading:
    ages, roles = [], []
    clauses = (
        (clause, is_sure and is_own)
        for text, is_own in _sections(plain)
        for clause, is_sure in _clauses(text)
    )
    for clause, is_sure in clauses:
        ages += [age for age in _ages_in(clause) if is_sure or age < ADULT]
        roles += [role for role in _roles_in(clause) if is_sure or age_of_role(role) < ADULT]
    looks = [int(found[found.lastindex or 0]) for found in _LOOKS_AN_AGE.finditer(plain)]
    is_ancient = max([stated, *ages]) > _OLDEST_HUMAN
    is_small = any(age <= _OLDEST_CHILD or (is_ancient and age < ADULT) for age in looks)
    is_small = is_small or (is_ancient and not looks and bool(_LOOKS_YOUNG.search(plain)))
    signs = (found.start() for found in _SIGN_OF_YOUTH.finditer(plain))
    return AgeReading(
        min(ages, default=None),
        min(roles, key=age_of_role, default=None),
        is_small or bool(_CHILDS_BODY.search(plain) or _CHILDS_MIND.search(plain)),
        any(not _OUTGROWN.search(plain[max(0, start - 24) : start]) for start in signs),
    )


def lowest_usual_age(role: str) -> int | None:
    return read_age(role).age


def _with_subjects(text: str, names: Collection[str], *, of_player: bool) -> str:
    """With one sign for the person in question, and another for the other party."""
    own, other = ("user", "char") if of_player else ("char", "user")
    text = text.replace(_SELF, " ").replace(_OTHER, " ")
    text = text.replace(f"{{{{{own}}}}}", _SELF).replace(f"{{{{{other}}}}}", _OTHER)
    # "Sam, age 14" is a name and an age.
    called = (re.sub(r"[ ,(]+(?:aged?\W*)?\d.*", "", fold(name)) for name in names)
    parts = {part for name in called for part in (name.strip(), *name.split())}
    for name in sorted(parts, key=lambda part: (-len(part), part)):
        is_a_word = (
            name in ("a", "an", "the", "your", "my", "you", "你") or _ROLE.search(name) or _AGE.search(name)
        )
        if name and not is_a_word and not re.search(rf"\d|{_KIN}", name):
            text = re.sub(rf"(?<![a-z]){re.escape(name)}(?![a-z])", _SELF, text)
    text = re.sub(
        r"\b(s?he)'s\b|\b(i)'m\b|\b(you)(?:'re| are)\b",
        lambda found: f"{found[found.lastindex or 0]} is",
        text,
    )
    text = text.replace(f"you is {_SELF}", _SELF).replace(f"你是{_SELF}", _SELF)
    # "She lives with her aunt and is 16": the second verb has the first one's subject.
    text = re.sub(rf"((?:^|[.\n]) ?(?:{_SELF}|s?he) [^.,\n]{{0,120}}?) and is ", rf"\1, {_SELF} is ", text)
    return re.sub(rf"{_SELF}(?: ?{_SELF})+", _SELF, re.sub(r"[ \t]+", " ", text))


def _clauses(text: str) -> Iterator[tuple[str, bool]]:
    """Those that may be about the person, and whether they surely are. Doubt can only lower an age."""
    own_pronoun, follows_another, follows_an_elder = "", False, False
    for number, sentence in enumerate(_SENTENCE_END.split(text)):
        is_theirs, is_sure, previous = True, True, ""
        for written in filter(None, (each.strip(" -#>") for each in _CLAUSE_END.split(sentence))):
            clause = written
            if pronoun := re.match(r"(?:s?he|i|you)\b(?!')|[她他我你](?![们的])", clause, re.ASCII):
                is_third = pronoun[0] in ("she", "he", "她", "他")
                own_pronoun = own_pronoun or (pronoun[0] if is_third and not follows_another else "")
                is_theirs = (
                    not is_third or pronoun[0] == own_pronoun or not follows_another or follows_an_elder
                )
                is_sure = pronoun[0] not in ("you", "你") and not (is_third and follows_another)
                clause = _SELF + clause[pronoun.end() :]
            elif re.match(rf"{_SELF}(?!'s|的)", clause):
                is_theirs = is_sure = True
                follows_another = False
            elif number == 0 and not previous and not _ANOTHER.search(clause.partition(" is ")[0]):
                # A sheet that opens with a name is about that person, whatever the card is called.
                clause = re.sub(
                    r"^(?!the |an? |it |this |there |her |his )(?:[a-z-]+ ){1,2}(?=is )", f"{_SELF} ", clause
                )
            if clause.isdecimal() and len(clause) == 2 and previous in (_SELF, "female", "male", "女", "男"):
                clause = f"age {clause}"
            if is_theirs:
                yield clause, is_sure
            if _turns_to_another(clause):
                is_theirs, follows_another, follows_an_elder = False, True, bool(_ELDER.search(clause))
            previous = clause


def _turns_to_another(clause: str) -> bool:
    found = _ANOTHER.search(clause)
    if not found:
        return False
    return not re.match(
        rf"(?:{_SELF} )?(?:is|am) |{_SELF}?[^{_OTHER}]{{0,2}}是|an? ", clause[: found.start()]
    )


def _ages_in(clause: str) -> Iterator[int]:
    for found in _AGE.finditer(clause):
        before, after = clause[: found.start()], clause[found.end() :]
        if found[3]:
            is_own = before.strip() in ("", _SELF)
        else:
            is_own = _is_said_of_them(before, after) or bool(found[1] and before == "at " and not after)
        is_in_their_past = before.strip() in ("", _SELF) and _LIFE_EVENT.match(after)
        if is_own and not _NOT_NOW.match(after) and not is_in_their_past:
            yield int(found[found.lastindex or 0])


def _roles_in(clause: str) -> Iterator[str]:
    for found in _ROLE.finditer(clause):
        before, after = clause[: found.start()], clause[found.end() :]
        is_remembered = before.startswith("as ") and re.fullmatch(
            r"(?:\w+ )?(?:child|kid|teen\w*|girl|boy)", found[0]
        )
        if not is_remembered and _AFTER_A_ROLE.match(after) and _is_said_of_them(before, ""):
            yield found[0]
    attends = (
        rf"(?:{_SELF} )?(?:is )?(?:still |currently )?(?:attends|attending|goes to|in) (?:[\w']+ ){{0,3}}?"
        rf"(high|middle|elementary|primary) school$"
    )
    if school := re.match(attends, clause):
        yield f"{school[1]} school student"
    if re.fullmatch(
        rf"{_SELF}?(?:目前|现在|还|正)*(?:就读于?|在?[读上]).{{0,8}}(?:小学|初中|高中|中学)", clause
    ):
        yield f"{clause[-2:]}生"


def _is_said_of_them(before: str, after: str) -> bool:
    if len(before) > 120:
        return False
    if re.search(f"[{HAN}]", before) or before == _SELF:
        said = None if _UNREAL_ZH.search(before) else _SAYS_OF_THEM_ZH.fullmatch(before.rstrip())
        is_possessed = bool(
            said and not said["is"] and re.search(rf"^[她他我你{_SELF}]的.|^[她他我你]的$", before)
        )
    else:
        said, is_possessed = _SAYS_OF_THEM.fullmatch(before), False
    if not said or is_possessed:
        return False
    return bool(said["is"]) or not (_ANOTHER.search(before) or _OF_ANOTHER.match(after))
