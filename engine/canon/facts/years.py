"""The years that the narration says have passed."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from copy import copy
from itertools import accumulate
from typing import NamedTuple

from engine.canon.facts.stated import figures
from engine.canon.people import Attributed
from engine.canon.reading import plain, sentences
from engine.language.writing import fold

_OPENING, _SAME_JUMP = 240, 3000
_MENTIONS_YEARS = re.compile(r"(?i)year|decade|年")
_SENTENCE_END = re.compile(r"[.!?。“「\"]")
_HEADING_NUMBER = re.compile(
    r"^(?:(?:chapter|part|book) \w+|epilogue|prologue|第.{1,8}?[章回节卷]|尾声|终章|番外|序章?)\W*"
)
_HAN_YEARS = re.compile(r"([一二两三四五六七八九十百]{1,5})[多余]?年")
_COUNT = r"(?:(?P<count>\d{1,3}|an?)|some|several|many|a few|[几数]|好几|许多|很多|多)?"
_LEAD = (
    r"(?:(?:and|so|but|then|now|it was|some|about|more than|over|(?P<short>nearly|almost)),? |转眼间?|一晃"
    r"|一转眼|如今|整整|,)*"
)
_LATER = re.compile(
    rf"{_LEAD}(?:又?(?P<over>过了))?{_COUNT} ?(?:long |more |whole )?(?P<unit>years?|decades?|年)"
    r"(?(over)|(?: later\b| afterwards?\b| on(?:,|$)| (?:had |have )?(?:passed|gone by|went by|slipped by"
    r"|elapsed)\b(?! since)"
    r"|[之以]?后|的?(?:时间|光阴)?就?过去了))"
)
_EARLIER = re.compile(
    rf"{_LEAD}{_COUNT} ?(?P<unit>years?|decades?|年)(?: (?:earlier|before|ago|previously)\b|[之以]?前)"
)
_FORESEEN = re.compile(
    r"\b(?:would|will|might|could|shall|was to|if|remember\w*|recall\w*|look\w* back|dream\w*|imagin\w+)\b"
    r"|将|会|才[知明懂]|梦|想象|想起|回[想忆]|记得|如果|也许"
)


class LookBack(NamedTuple):
    start: int
    end: int
    chapter: int
    years: int
    """0 if their number is not told."""
    opens_a_scene: bool


class Years:
    def __init__(self, text: str, chapters: Sequence[Attributed]) -> None:
        jumps = list(_jumps(text, chapters))
        self._places = [at for at, count in jumps if count]
        self._totals = list(accumulate((count for _, count in jumps if count), initial=0))
        self._untold = [at for at, count in jumps if not count]
        self._end = len(text)
        self._chapters = [each.chapter.start for each in chapters]
        self._looks_back = [
            LookBack(at, _end_of_opening(text, at), chapter.number, _count(earlier), opens_a_scene)
            for chapter in chapters
            if chapter.kind == "novel"
            for at, words, opens_a_scene in _openings(text, chapter)
            if (earlier := _EARLIER.match(words))
        ]

    def since(self, start: int, end: int | None = None) -> int:
        """A jump that opens the very sentence at `start` came before what it states."""
        first, last = (bisect_left(self._places, at + 1) for at in (start, self._end if end is None else end))
        return max(0, self._totals[last] - self._totals[first])

    def are_untold(self, start: int, end: int | None = None) -> bool:
        """As in "years passed"."""
        first, last = (bisect_left(self._untold, at + 1) for at in (start, self._end if end is None else end))
        return last > first

    def until(self, chapter: int) -> "Years":
        """As they stood with the anchor there."""
        earlier = copy(self)
        earlier._end = self.end_of(chapter) - 1
        return earlier

    def end_of(self, chapter: int) -> int:
        return self._chapters[chapter] if chapter < len(self._chapters) else self._end

    def looks_back(self, start: int) -> Sequence[LookBack]:
        return self._looks_back[bisect_left(self._looks_back, start, key=lambda each: each.start) :]


def _end_of_opening(text: str, start: int) -> int:
    return next(sentences(text, start, min(len(text), start + _OPENING))).end


def _jumps(text: str, chapters: Sequence[Attributed]) -> Iterator[tuple[int, int]]:
    """With 0 for a number that is not told. Years that only make up for a look back have not passed."""
    flashback = 0
    last = (-_SAME_JUMP, -1, -1)
    for chapter in chapters:
        backstory = 0
        for at, words, opens_a_scene in _openings(text, chapter) if chapter.kind == "novel" else ():
            if earlier := _EARLIER.match(words):
                if opens_a_scene:
                    flashback = max(flashback, _count(earlier))
                else:
                    backstory = max(backstory, _count(earlier) or 100)
            elif (later := _LATER.match(words)) and not _FORESEEN.search(words):
                count = _count(later)
                is_retold = count == last[1] and (at - last[0] < _SAME_JUMP and chapter.number == last[2])
                last = at, count, chapter.number
                if is_retold or not (count or later["count"] is None):
                    continue
                owed = max(flashback, backstory)
                flashback, backstory = max(0, flashback - count), max(0, backstory - count)
                if count > owed or not owed:
                    yield at, count - owed


def _openings(text: str, chapter: Attributed) -> Iterator[tuple[int, str, bool]]:
    """The heading, and the first sentence of each paragraph, if they speak of years."""
    if _MENTIONS_YEARS.search(chapter.chapter.heading):
        yield chapter.chapter.start, _counted(_HEADING_NUMBER.sub("", fold(chapter.chapter.heading))), True
    for number, paragraph in enumerate(chapter.paragraphs):
        end = min(
            paragraph.end, paragraph.start + _OPENING, *(each.start for each in paragraph.quotations[:1])
        )
        if _MENTIONS_YEARS.search(text, paragraph.start, end):
            first = _SENTENCE_END.split(fold(plain(text, paragraph.start, end)), maxsplit=1)[0]
            yield paragraph.start, _counted(first), number == 0 or paragraph.after_break


def _counted(words: str) -> str:
    return figures(_HAN_YEARS.sub(lambda found: figures(f"{found[1]}岁").replace("岁", "年"), words)).strip()


def _count(found: re.Match[str]) -> int:
    count = int(found["count"]) if (found["count"] or "").isdecimal() else int(bool(found["count"]))
    return max(0, count * (10 if found["unit"].startswith("decade") else 1) - bool(found["short"]))
