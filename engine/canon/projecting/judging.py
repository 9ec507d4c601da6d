"""What a remark says of someone, for or against."""

import re
from collections.abc import Iterator, Sequence

from engine.language.writing import fold


def _any_of(english: str, chinese: str) -> str:
    """An underscore stands for a space."""
    return rf"(?:\b(?:{'|'.join(english.split()).replace('_', ' ')})\b|{'|'.join(chinese.split())})"


_PRAISE = _any_of(
    """good(?!_(?:deal|many|morning|evening|night|day|opinion|as)|-?bye) kind(?!_of) kindest perfect nice
    nicest sweet sweetest lovely amiable agreeable charming delightful generous honest brave
    clever cleverest wise gentle loyal faithful sensible splendid wonderful admirable excellent handsome
    beautiful sympathetic angel genius treasure best_friend true_friend goodness_itself""",
    "好人 真好 很好 最好的 善良 厚道 可靠 靠得住 老实 聪明 能干 勇敢 温柔 可爱 体贴 了不起 仗义 正直 好心",
)
_INSULTS = "fool idiot imbecile liar coward wretch brute villain scoundrel bully"
_BLAME = _any_of(
    """bad wicked cruel mean(?=[,.!]|_and) hateful horrid horrible odious abominable detestable disagreeable
    unpleasant rude uncivil unkind unjust unfair ungenerous unfeeling ungrateful selfish conceited pompous
    arrogant insolent vain silly stupid foolish tiresome insufferable dishonest
    deceitful spiteful savage nasty impolite """
    + _INSULTS,
    """坏人 真坏 可恶 可恨 自私 刻薄 傲慢 无耻 卑鄙 狠心 小气 虚伪 无礼 糊涂 愚蠢 混蛋 混账 骗子 小人 蠢货
    不是东西""",
)
_LIKES = _any_of(
    "loved? liked? adored? trust(?:ed)? admired? respect(?:ed)? fond_of proud_of grateful_to think_well_of",
    "喜欢 爱 佩服 敬重 信任 信得过 感激",
)
_DISLIKES = _any_of(
    """hated? disliked? despised? detest(?:ed)? loathed? distrust(?:ed)? think_ill_of angry_with
    (?:cannot|can't|could_not|couldn't)_(?:bear|stand|abide|endure) (?:never|not|n't)_forgive""",
    "讨厌 恨 瞧不起 看不起 受不了 信不过 不会原谅",
)
_QUALITY = rf"(?:(?P<good>{_PRAISE})|{_BLAME})"
_ANY = re.compile(f"{_PRAISE}|{_BLAME}|{_LIKES}|{_DISLIKES}")
_I = (
    r"(?:\bi(?:'m|'ve)?(?: (?:do|did|am|was|have|had|shall|will|can|could|not|never|always|just|still|quite"
    r"|so|very|\w+ly|\w+n't|every reason[a-z ]{0,16}? to))* |[我俺][很最真也就还都不没一直点儿从来]{0,5})"
)
_GOES_ON = r"'s|的| (?!(?:so|very|and|for|now|as|at|too|more|better|with|all|\w+ly)\b)\w"
_IS = (
    r"(?: (?:is|are|was|were|seems?|ha(?:s|ve) (?:always )?been)\b|'s(?= (?:an?|so|the|very)\b)|'re)"
    r"(?! \w+ing\b)"
)
_FILLER = r"(?:,? (?!(?:to|that|when|who|with|of|for|in|and|i)\b)[\w'-]+){0,4}?,? "
# In a clause, @ stands for the person. Each way of putting it has its weight.
_WAYS = (
    (1.0, re.compile(rf"{_I}(?:(?P<good>{_LIKES})|{_DISLIKES}) ?@(?!{_GOES_ON})")),
    (0.9, re.compile(rf"(?:@{_IS}|{_I}(?:think|thought|find|found) @){_FILLER}{_QUALITY}")),
    (
        0.9,
        re.compile(rf"@(?:这个?人?|为人|心地)?[是很真太最挺可也就个一位样那这么不并点有]{{0,5}}{_QUALITY}"),
    ),
    (0.7, re.compile(rf"{_QUALITY}(?: (?:old|little|of|in) | |的)@(?!'s|的)")),
    (0.7, re.compile(rf"@ (?:[\w-]+ )?(?:{'|'.join(_INSULTS.split())})\b")),
)
_CLAUSE_END = re.compile(r"(?<=[.!?;:。—…])| but |但是|可是")
_SUPPOSED = re.compile(
    r"\b(?:if|unless|whether|suppose|hope|wish|says?|said|thinks)\b|如果|要是|假如|听说|据说"
)
_DENIED = re.compile(r"n't\b|\b(?:not(?! always)|never|no|hardly)\b|[不没]")
_WHEN_DENIED = {True: -0.7, False: 0.0}
"""Not to be a fool is no praise."""


def judgement(words: str, names: Sequence[str], pronouns: Sequence[str] = ()) -> float:
    """From -1 to 1, and 0 for words that only mention them, ask or suppose."""
    if not _ANY.search(plain := fold(words)):
        return 0
    for name in sorted(map(fold, (*names, *pronouns)), key=len, reverse=True):
        if name in plain:
            plain = re.sub(rf"(?<![a-z]){re.escape(name)}(?![a-z们])", "@", plain)
    clauses = (each for each in _CLAUSE_END.split(plain) if "@" in each and not each.endswith("?"))
    return max((weight for each in clauses for weight in _weights(each)), key=abs, default=0)


def _weights(clause: str) -> Iterator[float]:
    for weight, way in _WAYS:
        if (found := way.search(clause)) and not _SUPPOSED.search(clause, 0, found.end()):
            is_good = found.lastgroup == "good"
            denied = _DENIED.search(_ANY.sub("", found[0]))
            yield weight * (_WHEN_DENIED[is_good] if denied else 1 if is_good else -1)
