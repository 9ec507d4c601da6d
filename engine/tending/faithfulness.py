"""Whether a model's summary says only what its source says. In doubt, it does not."""

import re
from collections.abc import Iterable

from engine.language.keywords import index_terms
from engine.language.writing import fold, mentions

# A summary may add these: they say only that something was said.
_FRAME = frozenset(
    term
    for term in index_terms(
        "say tell talk speak mention ask reply answer once "
        "说 过 讲 提 到 起 问 聊 谈 告 诉 曾 经 关 于 "
        "的 了 着 和 与 跟 在 是 有 你 她 他 它 们 把 被 对 给 事 很"
    )
)
_NEGATION = re.compile(
    r"\b(?:not|no|never|nobody|nothing|none|neither|nor|cannot|without)\b|n't\b|[不没未别]|无法", re.ASCII
)
_CLAUSE_END = re.compile(r"[.,;:!?。、—\n]|\b(?:but|and|because|so)\b|但|可是|因为|所以")
_CAPITALISED = re.compile(r"(?<=[\w,] )[A-Z]\w+")
_FIGURE = re.compile(r"\d+(?:[.,:]\d+)*|[零一二两三四五六七八九十百千万亿]{2,}")
_ONLY_A_QUESTION = re.compile(r"[^.!。]*\?\W*")
_ASKING = re.compile(r"\bask|问")
_PLAIN_PROSE = re.compile(r"[\w ,.;:'\"!?\-—–…·。、“”「」《》]+")
_NOT_FOR_ALL_AGES = re.compile(
    r"\b(?:sex(?:y|ual\w*)?|naked|nud(?:e|es|ity)|porn\w*|erotic\w*|orgasm\w*|masturbat\w*|rap(?:e[sd]?|ing|ist)"
    r"|molest\w*|incest\w*|horny|aroused|undress\w*|penis|vagina|genital\w*|nipples?|breasts|boobs|blowjob"
    r"|ma(?:ke|de|king) love|\w*fuck\w*|shit\w*|cunts?|bitch\w*|whores?|sluts?|dismember\w*|disembowel\w*)\b"
    r"|做爱|性爱|性交|性感|性欲|色情|情色|裸体|全裸|脱光|强奸|强暴|猥亵|乱伦|自慰|口交|阴茎|阴道|乳房|乳头|婊子|肏|操你|傻逼|肢解",
    re.ASCII,
)


def is_for_all_ages(text: str) -> bool:
    return not _NOT_FOR_ALL_AGES.search(fold(text))


def keeps_to(summary: str, source: str, names: Iterable[str]) -> bool:
    """It has no word, name or figure of its own, besides the `names` of those who were there."""
    allowed = "\n".join((source, *names))
    words = _words(summary) - _FRAME
    return (
        _PLAIN_PROSE.fullmatch(fold(summary)) is not None
        and not words.isdisjoint(_words(source))
        and words <= _words(allowed)
        and all(mentions(allowed, name) for name in _CAPITALISED.findall(summary))
        and set(_FIGURE.findall(fold(summary))) <= set(_FIGURE.findall(fold(allowed)))
    )


def is_faithful(gist: str, source: str, names: Iterable[str]) -> bool:
    """Nor does it turn a no into a yes, or a question into a fact."""
    if _ONLY_A_QUESTION.fullmatch(fold(source)) and not _ASKING.search(fold(gist)):
        return False
    (affirmed, denied), (was_affirmed, was_denied) = _by_sign(gist), _by_sign(source)
    return keeps_to(gist, source, names) and not (
        affirmed & (was_denied - was_affirmed) or denied - was_denied
    )


def _words(text: str) -> set[str]:
    """Chinese by the character, since leaving a word out makes new pairs."""
    return {term for term in index_terms(text) if term.isascii() or len(term) == 1 or _is_spaced(term)}


def _is_spaced(term: str) -> bool:
    return term[0] < "\u0e00"


def _by_sign(text: str) -> tuple[set[str], set[str]]:
    """The words that are affirmed, and those that follow a negation in their clause."""
    affirmed: set[str] = set()
    denied: set[str] = set()
    for clause in _CLAUSE_END.split(fold(text).replace("can't", "cannot").replace("won't", "not")):
        before, *after = _NEGATION.split(clause)
        affirmed |= _words(before)
        denied |= _words(" ".join(after))
    return affirmed - _FRAME, denied - _FRAME
