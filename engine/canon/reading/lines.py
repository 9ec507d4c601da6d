"""A text's lines, whatever ends them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

LINE_ENDS = "\r\n\u2028\u2029"
_INVISIBLE = "\ufeff\u200b\x00\x1a"
_LINE = re.compile(rf"[^\s{_INVISIBLE}](?:[^{LINE_ENDS}]*[^\s{_INVISIBLE}])?")
_STOPS = (*".!?…:。！？：～~—\"'”’」』＂)）】", "--")
_ORNAMENT = re.compile(
    r"[-*_=~#+·•∙—–―─━＊＝～－※§⁂⁕\u2190-\u2bff\s\\/|<>]+|(?:\. ){2,}\.|[-~]*o[0O]o[-~]*|<hr ?/?>"
    r"|[-—=*～~\s]*(?:我是)?.{0,4}分[割隔][线線][-—=*～~\s]*"
)


class Line(NamedTuple):
    """One that is not blank, without the space around it."""

    start: int
    end: int
    words: str
    indent: int
    blanks: int
    """How many blank lines come before it."""


def lines_of(text: str, start: int, end: int) -> Iterator[Line]:
    for match in _LINE.finditer(text, start, end):
        space = text[start : match.start()]
        ends = space.count("\n") or sum(map(space.count, LINE_ENDS))
        indent = len(space) - 1 - max(map(space.rfind, LINE_ENDS))
        start = match.end()
        yield Line(match.start(), start, match[0], indent, max(0, ends - 1))


def stops(words: str) -> bool:
    """Whether a paragraph could end as this line does."""
    return words.rstrip("*_\\").endswith(_STOPS)


def is_ornament(words: str) -> bool:
    """A printed scene break. A Chinese dash alone is a silence."""
    return len(words) <= 120 and words != "——" and _ORNAMENT.fullmatch(words) is not None
