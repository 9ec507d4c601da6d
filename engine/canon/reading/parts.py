"""Cutting by length what has no headings, or too few."""

from collections.abc import Iterator, Sequence

from engine.canon.reading.wording import sentences
from engine.canon.text import Chapter, Paragraph
from engine.language.writing import Lang

_GIANT = 7
"""In parts. The longest chapters of ordinary novels are less."""


def part_length(lang: Lang) -> int:
    return 15_000 if lang == "en" else 5_000


def is_too_long(chapter: Chapter, lang: Lang) -> bool:
    return chapter.end - chapter.body > part_length(lang) * (_GIANT if chapter.heading else 2)


def parts_of(text: str, chapter: Chapter, paragraphs: Sequence[Paragraph], length: int) -> list[Chapter]:
    """The first keeps the heading. A scene break is taken even if it comes a little early."""
    cuts = [chapter.body]
    for at, is_break in _places(text, paragraphs, length):
        if at - cuts[-1] >= length * (0.6 if is_break else 1) and chapter.end - at >= length / 2:
            cuts.append(at)
    first, *later = (
        Chapter(start=start, body=start, end=end)
        for start, end in zip(cuts, [*cuts[1:], chapter.end], strict=True)
    )
    return [chapter.model_copy(update={"end": first.end}), *later]


def _places(text: str, paragraphs: Sequence[Paragraph], length: int) -> Iterator[tuple[int, bool]]:
    """Never within a speech, and within a paragraph only if it is longer than any part."""
    for paragraph in paragraphs:
        if not (paragraph.quotations and paragraph.quotations[0].continues):
            yield paragraph.start, paragraph.after_break
        if paragraph.end - paragraph.start > 2 * length:
            starts = [paragraph.start, *(quotation.end for quotation in paragraph.quotations)]
            ends = [*(quotation.start for quotation in paragraph.quotations), paragraph.end]
            for start, end in zip(starts, ends, strict=True):
                yield from (
                    (span.start, False) for span in sentences(text, start, end) if span.start > start + 2
                )
