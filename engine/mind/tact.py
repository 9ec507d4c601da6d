"""What she has been asked not to bring up."""

from collections.abc import Collection, Set
from functools import lru_cache

from engine.language import detail_wording
from engine.language.details import Detail
from engine.language.keywords import query_terms
from engine.language.writing import mentions
from engine.rules.loops import Business

_A_WORD = 0.7
"""A term that weighs less is one character of a longer Chinese word."""
_OF_ANY_BOUNDARY = frozenset(query_terms("want rather talk"))


def is_off_limits(business: Business, subject: str | Detail, forgotten: Collection[str]) -> bool:
    """A boundary that the player has had her forget no longer holds."""
    if not business.boundaries:
        return False
    drawn = [text for key, text in business.boundaries if key not in forgotten]
    if isinstance(subject, Detail):
        # A name may be made of characters that weigh nothing as words.
        if any(mentions(text, subject.value) for text in drawn):
            return True
        names = (detail_wording.subject(subject, "en"), detail_wording.subject(subject, "zh-CN"))
        subject = " , ".join((subject.value, *names))
    words = _words(subject)
    return any(words & _words(text) for text in drawn)


@lru_cache(maxsize=64)
def _words(text: str) -> Set[str]:
    terms = query_terms(text).items()
    return {term for term, weight in terms if weight >= _A_WORD or term[1:] == "子"} - _OF_ANY_BOUNDARY
