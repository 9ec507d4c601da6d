"""A fact as it is first read, with its value folded."""

import re
from typing import NamedTuple

from engine.canon.record import Attribute
from engine.language.age_words import in_figures

_NUMBERED = re.compile(
    r"\d|[岁年才龄]|teen|ty\b|ties\b|birthday|hundred|thousand"
    r"|\b(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b"
)
_THEIR_DECADE = re.compile(r"\bin §'s ((?:\w+[ -])?\w+ties)\b")
_ORDINAL = re.compile(r"\b(\w+teen|ten|eleven|six|seven)th(?= birthday| year)")
_AGED = re.compile("芳龄|(?<![今去当那这一])年[已约](?=[一二三四五六七八九十])")
_TWICE = re.compile(r"(?<=年方)二([六七八九])(?![十岁])")
_UNITS_FIRST = re.compile(r"\b([1-9])[ -]and[ -]([2-9])0\b")


class Stated(NamedTuple):
    start: int
    end: int
    who: str
    attribute: Attribute
    value: str
    other: str | None = None


def figures(words: str) -> str:
    """With every sign for a person kept, in its order."""
    if not _NUMBERED.search(words):
        return words
    # 二八 is twice eight.
    words = _TWICE.sub(lambda found: str(2 * (6 + "六七八九".index(found[1]))), _AGED.sub("年方", words))
    spelt = _ORDINAL.sub(r"\1", _THEIR_DECADE.sub(r"in their \1 §", words))
    return re.sub("  +", " ", _UNITS_FIRST.sub(r"\2\1", in_figures(spelt)))
