"""From headings to chapters: each runs to the next heading, and matter belongs to none."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from engine.canon.reading.headings import Heading
from engine.canon.reading.labels import MATTER, THE_END, repeats
from engine.canon.reading.limits import MAX_CHAPTERS
from engine.canon.reading.matter import contents_among, story_start
from engine.canon.text import Chapter, SourceKind, Span
from engine.packs.files import too_large

_WORD = re.compile(r"[^\W_]")
_SLIGHT = 400
"""In bytes of UTF-8, which weigh the two languages more evenly. Less is no chapter without a heading."""
_LONGEST_NOTE = 3_000


def chapters_of(text: str, headings: Sequence[Heading], within: Span, kind: SourceKind) -> list[Chapter]:
    """Never none, as long as there are words."""
    headings = list(_without_opening_notes(text, headings))
    entries = contents_among(text, headings, within.end)
    headings = _without_false_matter(text, headings, entries, within, kind)
    chapters: list[Chapter] = []
    opening: Span | None = None
    last: Heading | None = None
    is_numbered = any(heading.label.role in ("chapter", "numeral") for heading in headings)
    for heading, start, end in _sections(headings, within):
        if heading and heading.label.role in MATTER and not chapters:
            opening = None  # It was only the title page's.
        if heading and heading.label.role in MATTER and heading.label.role != "contents":
            last = None
        elif heading is None or heading in entries or _is_untold(heading, is_first=not chapters):
            if (begins := story_start(text, start, end)) is None:
                continue
            if not _is_slight(text, begins, end):
                chapters.append(Chapter(start=begins, body=begins, end=end))
            elif not chapters and not (heading and heading in entries):
                opening = Span(begins, end)
            last = None
        elif last and repeats(last.label, heading.label):
            if text[start:end].strip() != text[chapters[-1].body : chapters[-1].end].strip():
                chapters[-1] = chapters[-1].model_copy(update={"end": end})
        elif heading.label.role == "division" and is_numbered and _is_slight(text, start, end):
            last = None  # The title page of a part.
        elif _WORD.search(text, start, end):
            chapters.append(Chapter(start=heading.start, body=start, end=end, heading=heading.words))
            last = heading
    if len(chapters) > MAX_CHAPTERS:
        raise too_large("The book", len(chapters), MAX_CHAPTERS, "chapters")
    if opening and chapters and not text[opening.end : chapters[0].start].strip():
        chapters[0] = chapters[0].model_copy(update={"start": opening.start, "body": opening.start})
    elif opening:
        chapters.insert(0, Chapter(start=opening.start, body=opening.start, end=opening.end))
    return chapters or [Chapter(start=within.start, body=within.start, end=within.end)]


def _sections(headings: Sequence[Heading], within: Span) -> Iterator[tuple[Heading | None, int, int]]:
    ends = [*(heading.start for heading in headings), within.end]
    yield None, within.start, ends[0]
    for heading, end in zip(headings, ends[1:], strict=True):
        yield heading, heading.end, end


def _is_slight(text: str, start: int, end: int) -> bool:
    return len(text[start : min(end, start + _SLIGHT)].encode()) < _SLIGHT


def _without_opening_notes(text: str, headings: Sequence[Heading]) -> Iterator[Heading]:
    """An author's note right under a chapter's heading has the chapter itself after it."""
    counts = Counter(heading.key for heading in headings)
    for before, heading in zip([None, *headings], headings, strict=False):
        is_opening_note = (
            before is not None
            and heading.label.role in ("front", "back", "aside")
            and before.label.role in ("chapter", "named")
            and counts[before.key] == 1
            and not _WORD.search(text, before.end, heading.start)
        )
        if not is_opening_note:
            yield heading


def _is_untold(heading: Heading, *, is_first: bool) -> bool:
    """What follows it may be matter or story: a table of contents, or the book's own title."""
    return heading.label.role == "contents" or (heading.label.role == "title" and is_first)


def _without_false_matter(
    text: str, headings: Sequence[Heading], entries: set[Heading], within: Span, kind: SourceKind
) -> list[Heading]:
    """A line such as "Notes" amid the story is part of it, and a setting book is all introductions."""
    story = [one.start for one in headings if one.label.role not in (*MATTER, "title") and one not in entries]
    first, last = (story[0], story[-1]) if story else (within.end, within.start)
    kept: list[Heading] = []
    for heading, start, end in _sections(headings, within):
        if heading is None:
            continue
        role = heading.label.role
        is_outside = start > last or (start < first and role != "back")
        is_note = role == "aside" and end - start <= _LONGEST_NOTE
        is_last_chapter = (
            heading.level and re.match(THE_END, heading.label.unit) and end - start > _LONGEST_NOTE
        )
        if role not in MATTER or heading in entries:
            kept.append(heading)
        elif role != "contents" and (
            (kind == "setting" and role != "aside")
            or is_last_chapter
            or _is_the_story(start, end, within, has_chapters=bool(story))
        ):
            kept.append(heading._replace(label=heading.label._replace(role="titled")))
        elif heading.level or is_outside or is_note or role == "contents":
            kept.append(heading)
    return kept


def _is_the_story(start: int, end: int, within: Span, *, has_chapters: bool) -> bool:
    """Most of the book stands under this heading, because the story after it has none."""
    return end - start > max((within.end - within.start) / 2, 20_000 if has_chapters else 0)
