"""A Chinese chapter made easy to search: Simplified, unwrapped, and cut into dictionary words."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.canon.text import Paragraph, Span
from engine.language.writing import HAN, fold

_LINE = re.compile(r"\S(?:[^\r\n]*\S)?")
_IS_HAN = re.compile(f"[{HAN}]")


class _Spellings(dict[int, str]):
    """One character for one, so that offsets hold."""

    def __missing__(self, code: int) -> str:
        character = chr(code)
        folded = fold(character) if _IS_HAN.match(character) else character
        self[code] = folded if len(folded) == 1 else character
        return self[code]


_SPELLINGS = _Spellings(zip(map(ord, "著姊・•‧．,;:?!﹐﹕@"), "着姐····，；：？！，： ", strict=True))


def simplified(text: str) -> str:
    return text.translate(_SPELLINGS)


def words_of(text: str) -> list[tuple[str, str]]:
    """With their parts of speech, as jieba writes them. Its guesses at unlisted words are left off."""
    import rjieba

    return rjieba.tag(text, False)


@lru_cache(maxsize=50_000)
def part_of_speech(word: str) -> str:
    """Empty for what is not in the dictionary."""
    words = words_of(word)
    return words[0][1] if len(words) == 1 else ""


class Passage(NamedTuple):
    """A paragraph, in the offsets of its page."""

    start: int
    end: int
    quotations: tuple[Span, ...]
    after_break: bool

    @property
    def narration(self) -> list[Span]:
        """What lies before, between and after the quotations, without their marks."""
        starts = [self.start, *(min(end + 1, self.end) for _, end in self.quotations)]
        ends = [*(start - 1 for start, _ in self.quotations), self.end]
        return [Span(start, max(start, end)) for start, end in zip(starts, ends, strict=True)]


class Page:
    def __init__(self, text: str, paragraphs: Sequence[Paragraph]) -> None:
        self._offsets: list[int] = []
        self.passages: list[Passage] = []
        pieces = []
        for paragraph in paragraphs:
            start = len(self._offsets)
            for line in _LINE.finditer(text, paragraph.start, paragraph.end):
                pieces.append(line[0])
                self._offsets.extend(range(*line.span()))
            quotations = tuple(
                Span(*(bisect_left(self._offsets, at, start) for at in quotation[:2]))
                for quotation in paragraph.quotations
            )
            self.passages.append(Passage(start, len(self._offsets), quotations, paragraph.after_break))
            pieces.append("\n")
            self._offsets.append(paragraph.end)
        self.written = "".join(pieces)
        self.text = simplified(self.written)
        self.quoted = bytearray(len(self.text))
        for passage in self.passages:
            for start, end in passage.quotations:
                self.quoted[start:end] = b"\1" * (end - start)
        self._word_starts: list[int] = []
        self._words: list[tuple[str, str]] = []
        for word in words_of(self.text):
            self._word_starts += [len(self._words)] * len(word[0])
            self._words += [word] * len(word[0])

    def in_book(self, start: int, end: int) -> Span:
        return Span(self._offsets[start], self._offsets[end - 1] + 1)

    def starts_word(self, at: int) -> bool:
        return at >= len(self._words) or self._word_starts[at] == at

    def word_at(self, at: int) -> tuple[str, str]:
        return self._words[at]

    def is_within_word(self, start: int, end: int) -> bool:
        return (
            self._word_starts[start] == self._word_starts[end - 1]
            and len(self._words[start][0]) > end - start
        )
