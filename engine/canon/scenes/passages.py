"""Sentences in one form for patterns to read: folded, on one line, with a sign in place of each person."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.canon.people import Attributed, Line, Reference
from engine.canon.reading import plain, sentences
from engine.canon.text import Span
from engine.language.writing import fold

SOMEONE = "§"
LONGEST_SENTENCE = 1500
_LONGEST_TITLE = 40
_POSSESSIVE_ENDING = re.compile(r"['’]s?|[的之]")
_REFLEXIVE = re.compile(r"(?i).*(?:self|selves)|自己")
_CLOSED = re.compile(r"[.!?…。！？][\W_]{0,4}$")
_WORDED = re.compile(r"[^\W_]")


class Passage(NamedTuple):
    start: int
    end: int
    words: str
    people: tuple[Reference, ...]
    """One for each sign in `words`."""
    follows: Line | None = None
    precedes: Line | None = None
    """The quotations that it touches in its paragraph."""

    def person_at(self, position: int) -> Reference:
        return self.people[self.words.count(SOMEONE, 0, position)]

    def people_in(self, start: int, end: int) -> tuple[Reference, ...]:
        return self.people[self.words.count(SOMEONE, 0, start) : self.words.count(SOMEONE, 0, end)]

    @property
    def is_closed(self) -> bool:
        return bool(_CLOSED.search(self.words[-6:]))


def references_in(chapter: Attributed, start: int, end: int) -> Sequence[Reference]:
    first, last = (
        bisect_left(chapter.references, at, key=lambda each: each.mention.start) for at in (start, end)
    )
    return chapter.references[first:last]


def marked(text: str, span: Span, references: Sequence[Reference], *, is_english: bool) -> Passage:
    """An English possessive always reads `§'s`, be it "her" or "Ann's"."""
    at, end = span.start, min(span.end, span.start + LONGEST_SENTENCE)
    pieces, people = [], []
    for reference in references:
        mention = reference.mention
        if mention.start < at or mention.end > end or _REFLEXIVE.fullmatch(mention.form):
            continue
        pieces += [text[at : mention.start].replace(SOMEONE, " "), SOMEONE]
        people.append(reference)
        at = mention.end
        if is_english and mention.role == "possessive":
            pieces.append("'s")
            at = ending.end() if (ending := _POSSESSIVE_ENDING.match(text, at, end)) else at
    joined = "".join([*pieces, text[at:end].replace(SOMEONE, " ")])
    words = fold(plain(joined, 0, len(joined)))
    return Passage(*span, words if is_english else words.replace(" ", ""), tuple(people))


def narration_of(text: str, chapter: Attributed) -> Iterator[Passage]:
    """Each sentence outside the quotations, or as much of it as lies between two."""
    spoken: dict[int, list[Line]] = {}
    for line in chapter.lines:
        if line.manner != "unspoken" or line.end - line.start > _LONGEST_TITLE:
            spoken.setdefault(line.paragraph, []).append(line)
    for number, paragraph in enumerate(chapter.paragraphs):
        lines = spoken.get(number, [])
        for before, after in zip([None, *lines], [*lines, None], strict=True):
            start, end = before.end if before else paragraph.start, after.start if after else paragraph.end
            if not _WORDED.search(text, start, end):
                continue
            start += bool(before and text[start] in "\"'”’」』")
            end -= bool(after and text[end - 1] in "\"'“‘「『")
            spans = [span for span in sentences(text, start, end) if _WORDED.search(text, *span)]
            for span in spans:
                references = [each for each in references_in(chapter, *span) if not each.mention.quoted]
                yield marked(text, span, references, is_english=chapter.lang == "en")._replace(
                    follows=before if span is spans[0] else None,
                    precedes=after if span is spans[-1] else None,
                )
