"""What she has been asked not to bring up."""

from collections.abc import Collection

from engine.language import detail_wording
from engine.language.details import Detail
from engine.language.keywords import query_terms
from engine.rules.loops import Business

_A_WORD = 0.7
"""A term that weighs less is one character of a longer Chinese word."""


def is_off_limits(business: Business, subject: str | Detail, forgotten: Collection[str]) -> bool:
    """A boundary that the player has had her forget no longer holds."""
    if not business.boundaries:
        return False
    if isinstance(subject, Detail):
        names = (detail_wording.subject(subject, "en"), detail_wording.subject(subject, "zh-CN"))
        subject = " , ".join((subject.value, *names))
    words = _words(subject)
    return any(words & _words(text) for key, text in business.boundaries if key not in forgotten)


def _words(text: str) -> set[str]:
    return {term for term, weight in query_terms(text).items() if weight >= _A_WORD}
