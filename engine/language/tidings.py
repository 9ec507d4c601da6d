"""Whether news of somebody, or of a plan, is bad."""

import re
from functools import lru_cache

from engine.language.replying import is_grave
from engine.language.statements import LONGEST_READ, statements_in
from engine.language.writing import fold

_TROUBLE = re.compile(
    r"\b(?:(?:sick|(?<!^)ill)(?! of| \w+ you)|unwell|poorly|dying(?! to| for)|injured|tumou?r|surgery"
    r"|(?:taken|rushed|admitted) to (?:the )?hospital|hospice|seizures?|poisoned|drowned|(?:got|been) killed"
    r"|(?:hit|attacked) by|run over|r[au]n (?:away|off)"
    r"|(?:is|went|gone|been|still|'s) missing(?! (?:me|you|his|her|my|an?|the)\b)"
    r"|(?:is|was|got|'s) (?:lost|stolen|gone)(?! to| \w+ing)|rehomed?|g[ai]ven? (?:\w+ )?away|euthani[sz]\w+"
    r"|buried|put (?:\w+ )?(?:down|to sleep)(?! on| for)|rainbow bridge"
    r"|vomit(?:ed|ing)|thr(?:ew|owing) up|limping|a fever"
    r"|a stroke|heart attack|(?:kidney|heart|liver) failure"
    r"|(?:split|broken) up|left me(?! an?| the| some)|cheating|passed(?: on)?$"
    r"|did(?:n'?t| not) (?:make it|survive)|never came (?:back|home)|no longer (?:with|together)"
    r"|(?:not|n'?t) (?:eating|doing well|well$|speaking|together|with us)|stopped eating|won'?t eat$)\b"
    r"|生病|病[了重危倒]|受伤|手术|抢救|肿瘤|中毒|中风|猫瘟|细小|传腹|[被给].{0,3}[撞偷咬毒]|[走跑]丢|丢了|走失|失踪"
    r"|不见了|跑了$|送人|送走|安乐|火化|[喵汪]星(?!人)|不在了|没了$|[天周月年前]走了|不行了|不舒服|不吃不喝"
    r"|呕吐|吐了(?![个口吐舌泡])|[直在]吐(?![槽舌泡])|拉肚子|拉稀|腹泻|发烧|骨折|不肯?吃(?:东西|饭)"
    r"|没[挺撑救熬](?:过|回)|再也?没回来|分开了|闹掰|绝交"
)
_DENIES = re.compile(r"(?:n'?t|\b(?:not|never|no longer|nearly|almost))(?: \w+)? $|(?:[不没]有?|差点)$")
_RELIEF = re.compile(
    r"\b(?:(?:is|'s|feeling|doing|much|all|got) (?:better|fine|well)|recovered|c[ao]me (?:back|home)"
    r"|(?:is|'s) (?:back|home)|turned up|back together)\b"
    r"|[病经全]好了|好多了|康复|痊愈|出院|没事了|回来了|找到了|找回|和好|复合"
)
_OF_A_THIRD = re.compile(r"\b(?:s?he|s?hes|him|her|his|they|them)\b|^it\b|[它他她]")
_WENT_BADLY = re.compile(
    r"\b(?:(?:went|was) (?:\w+ )?(?:bad(?:ly)?|terribl[ey]|awful(?:ly)?|horribl[ey]|wrong|disaster)"
    r"|(?:i|we) (?:failed|flunked|bombed|blew it|messed (?:it )?up|got rejected)|bad news|^(?:badly|terribly)"
    r"|did(?:n'?t| not) (?:go (?:\w+ )?well|pass|get (?:it|in|the job))|turned me down|^not (?:well|good))\b"
    r"|[考搞演]砸|没考[过上好]|没通?过$|挂科|挂了|不及格|不太?顺利|失败了|被拒|[很太][糟差]|结果不太?好"
)
_HOW_IT_WENT = re.compile(r"\b(?:it went|i (?:passed|aced|nailed|got the job))\b|考[得完过上]|通过了|顺利")


@lru_cache(maxsize=256)
def is_bad(line: str) -> bool:
    """Of whoever it speaks of. It is broad, so it is asked only of a line about someone dear."""
    return is_grave(line) or (_tells(_TROUBLE, line) and not is_a_relief(line))


@lru_cache(maxsize=256)
def is_a_relief(line: str) -> bool:
    return _tells(_RELIEF, line)


def has_a_pronoun(line: str) -> bool:
    return _OF_A_THIRD.search(fold(line[:LONGEST_READ])) is not None


def went_badly(line: str) -> bool:
    return _tells(_WENT_BADLY, line)


def tells_how_it_went(line: str) -> bool:
    return went_badly(line) or _tells(_HOW_IT_WENT, line)


def _tells(cue: re.Pattern[str], line: str) -> bool:
    return any(
        (found := cue.search(said.text))
        and not _DENIES.search(said.text, 0, found.start())
        and said.is_asserted
        for said in statements_in(line)
    )
