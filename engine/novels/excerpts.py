"""Stretches of a record's text, made fit to read. A record ends at the anchor, and so do they."""

from bisect import bisect_left, bisect_right

from engine.canon.people import Attributed
from engine.canon.reading import plain
from engine.canon.record import Record
from engine.view.novels import Excerpt

_LONGEST_WORD = 20


def chapter_at(record: Record, offset: int) -> Attributed:
    after = bisect_right(record.chapters, offset, key=lambda each: each.chapter.start)
    return record.chapters[max(after - 1, 0)]


def passage(record: Record, start: int, end: int) -> str:
    """Within one chapter, a paragraph to a line. Stretches that meet can be put end to end."""
    paragraphs, text = chapter_at(record, start).paragraphs, record.text
    parts = []
    for index in range(bisect_left(paragraphs, start, key=lambda each: each.end), len(paragraphs)):
        paragraph = paragraphs[index]
        if paragraph.start > end or start == end:
            break
        first, last = max(start, paragraph.start), min(end, paragraph.end)
        words = plain(text, first, last) if first < last else ""
        before = _gap(text, first) if first > paragraph.start and words else ""
        after = _gap(text, last - 1) if last < paragraph.end and first < last else ""
        parts.append(before + words + after)
    return "\n".join(parts)


def excerpt(record: Record, start: int, end: int, context: int) -> Excerpt:
    """`context` is in English letters, of which a Chinese character is worth about two."""
    found = chapter_at(record, start)
    reach = context if found.lang == "en" else context // 2
    before = passage(record, max(found.chapter.body, start - 2 * reach), start)
    after = passage(record, end, min(found.chapter.end, end + 2 * reach)) if end < found.chapter.end else ""
    return Excerpt(
        chapter=found.number,
        before=ending_of(before.lstrip(), reach),
        text=passage(record, start, end).strip(),
        after=opening_of(after.rstrip(), reach),
    )


def opening_of(words: str, length: int) -> str:
    if len(words) <= length:
        return words
    space = words.rfind(" ", length - _LONGEST_WORD, length)
    return words[: length if space < 0 else space].rstrip() + "…"


def ending_of(words: str, length: int) -> str:
    return opening_of(words[::-1], length)[::-1]


def _gap(text: str, at: int) -> str:
    """A line of Chinese that was wrapped has no space in it."""
    return " " if text[at] == " " or (text[at].isspace() and text[max(at - 2, 0) : at + 3].isascii()) else ""
