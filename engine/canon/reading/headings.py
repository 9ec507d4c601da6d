"""The lines of a text that look like headings, and those of them that begin its chapters."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from engine.canon.reading.labels import LONGEST, MATTER, Label, label_of
from engine.canon.reading.limits import MAX_HEADINGS
from engine.canon.reading.lines import Line, is_ornament, lines_of, stops
from engine.canon.reading.wording import plain
from engine.canon.text import Span
from engine.errors import GameError

MARKDOWN_HEADING = re.compile(r"(#{1,6})\s+[^\s#]")
_UNDERLINE = re.compile(r"={3,}|-{3,}")
_NO_LINE = Line(0, 0, "", 0, 2)
_PROSE = re.compile(r"[.!?…。！？][\"'”’」』＂*_]*[ \t]*(?:[\r\n]|\Z)|[。”」]")


class Heading(NamedTuple):
    start: int
    end: int
    words: str
    label: Label
    level: int = 0
    """Of its markup, from 1."""

    @property
    def key(self) -> tuple[str, int | str]:
        """What it shares with its entry in a table of contents."""
        label = self.label
        return label.unit[:2], self.words.casefold() if label.role == "titled" else label.number or 0


def has_prose(text: str, start: int, end: int) -> bool:
    return end - start > 2_000 or _PROSE.search(text, start, end) is not None


def candidates(text: str, within: Span) -> list[Heading]:
    found: list[Heading] = []
    for before, line, after, beyond in _windows(lines_of(text, *within)):
        if len(line.words) > LONGEST or (found and line.start < found[-1].end):
            continue
        level = _markdown_level(line, after)
        label = label_of(plain(text, line.start, line.end) if level else line.words)
        follows_heading = bool(found) and found[-1].end == before.end
        if label and not level and not follows_heading and _is_mid_sentence(before, line, after):
            label = label._replace(is_doubtful=True) if label.role == "chapter" else None
        if not level and label is None:
            continue
        label = label._replace(is_doubtful=False) if label and level else label or Label("titled")
        words, end = plain(text, line.start, line.end).strip("#= "), line.end
        if label.role not in (*MATTER, "titled") and not label.title and _is_title(after, beyond):
            title = plain(text, after.start, after.end)
            words, end, label = f"{words} {title}", after.end, label._replace(title=title)
        found.append(Heading(line.start, end, words, label, level))
        if len(found) > MAX_HEADINGS:
            raise GameError("import_too_large", f"The book has over {MAX_HEADINGS:,} headings.")
    return found


def _windows(lines: Iterator[Line]) -> Iterator[tuple[Line, Line, Line, Line]]:
    before = line = after = _NO_LINE
    for beyond in chain(lines, (_NO_LINE, _NO_LINE)):
        if line.words:
            yield before, line, after, beyond
        before, line, after = line, after, beyond


def _markdown_level(line: Line, after: Line) -> int:
    if match := MARKDOWN_HEADING.match(line.words):
        return len(match[1])
    is_apart = line.blanks or not line.start
    if is_apart and not after.blanks and _UNDERLINE.fullmatch(after.words) and not stops(line.words):
        return 0 if is_ornament(line.words) else 1 if after.words[0] == "=" else 2
    return 0


def _is_mid_sentence(before: Line, line: Line, after: Line) -> bool:
    """As when a hard wrap happens to fall before "Chapter 3."."""
    if not after.blanks and after.words[:1].islower() and len(line.words) > 40:
        return True
    is_full = len(before.words) >= (40 if before.words.isascii() else 20) and " " * 3 not in before.words
    runs_on = before.words[-1:].islower() or before.words[-1:] in ",，" or "，" in before.words
    return is_full and runs_on and not stops(before.words) and not line.blanks and not label_of(before.words)


def _is_title(line: Line, after: Line) -> bool:
    """Whether the line under a bare "Chapter 3" is its title."""
    words = line.words.strip("#*_ ")
    if not after.words or line.blanks > 2 or len(words) > 80 or not any(map(str.isalpha, words)):
        return False
    label = label_of(words)
    if label and label.role not in ("front", "back") and (label.role != "numeral" or not label.title):
        return False
    if not re.search("[A-Za-z]", words):
        return len(words) <= (24 if re.search(r"\s", words) else 14) and not re.search(
            '[。！？，：:…“”「」"—]', words
        )
    if words[0] in "\"'“‘—[!" or words.endswith((",", ":", '"', "”", "。")) or re.search("[:：]", words):
        return False
    long_words = [word for word in words.split() if len(word) > 4]
    is_capitalised = words[0].isupper() and all(not word[0].islower() for word in long_words)
    if stops(words):
        return words.isupper() and after.blanks > 0 and len(words.split()) > 1
    if after.blanks > line.blanks:
        return not words[0].islower() and not after.words[0].islower()
    return is_capitalised and not after.words[0].islower() and (after.blanks > 0 or len(words) < 40)


def chosen(text: str, found: Sequence[Heading]) -> list[Heading]:
    """One series of headings parts the chapters. A lesser one only parts scenes."""
    by_role: defaultdict[str, list[Heading]] = defaultdict(list)
    for heading in found:
        by_role[heading.label.role].append(heading)
    every_series = (
        _in_order(by_role["chapter"]),
        _marked(text, found),
        _in_order(by_role["section"]),
        _counted(text, by_role["numeral"]),
    )
    series = next((one for one in every_series if len(one) > 1), every_series[0] or every_series[2])
    levels = Counter(heading.level for heading in series)
    level = max(levels, key=levels.__getitem__, default=0)
    others = [
        heading for heading in found if heading.label.role in (*MATTER, "named") or 0 < heading.level <= level
    ]
    headings = sorted({*series, *others, *_in_order(by_role["division"])}, key=lambda heading: heading.start)
    if headings and headings[0].label.role == "titled" and headings[0].level < level:
        headings[0] = headings[0]._replace(label=Label("title"))
    return headings


def _in_order(headings: Sequence[Heading]) -> list[Heading]:
    """Without the doubtful ones whose number is not due, or is about to be used by a sure one."""
    next_sure: list[int | None] = [None]
    for heading in reversed(headings):
        next_sure.append(next_sure[-1] if heading.label.is_doubtful else heading.label.number)
    next_sure.reverse()
    is_the_custom = sum(heading.label.is_doubtful for heading in headings) > max(2, len(headings) / 2)
    kept: list[Heading] = []
    for heading, coming in zip(headings, next_sure[1:], strict=True):
        number, last = heading.label.number or 0, (kept[-1].label.number or 0) if kept else 0
        is_due = (number == last + 1 or number + 1 == coming) and number not in (last, coming)
        if not heading.label.is_doubtful or (is_due and len(headings) > 1) or is_the_custom:
            kept.append(heading)
    return kept


def _marked(text: str, found: Sequence[Heading]) -> list[Heading]:
    """The highest level of markup that has several headings with text under them."""
    marked = [heading for heading in found if heading.level]
    ends = [*(heading.start for heading in marked[1:]), len(text)]
    for level in range(1, 7):
        peers = [
            (heading, end)
            for heading, end in zip(marked, ends, strict=False)
            if heading.level == level and heading.label.role not in (*MATTER, "division")
        ]
        if (
            len(peers) > 1
            and sum(has_prose(text, heading.end, end) for heading, end in peers) >= len(peers) / 2
        ):
            return [heading for heading, _ in peers]
    return []


def _counted(text: str, numerals: Sequence[Heading]) -> list[Heading]:
    """The longest run of bare numerals that count up, which may begin again in a new part."""
    runs: list[list[Heading]] = []
    for script in dict.fromkeys(heading.label.unit for heading in numerals):
        alike = [heading for heading in numerals if heading.label.unit == script]
        listed = {
            item
            for one, other in pairwise(alike)
            if other.label.number == (one.label.number or 0) + 1 and not has_prose(text, one.end, other.start)
            for item in (one, other)
        }
        unlisted = [heading for heading in alike if heading not in listed]
        run: list[Heading] = []
        for index, heading in enumerate(unlisted):
            number = heading.label.number or 0
            is_followed = any(later.label.number == number + 1 for later in unlisted[index + 1 : index + 3])
            last = (run[-1].label.number or 0) if run else None
            if number - 1 == last or (is_followed and (number <= 1 or number - 2 == last)):
                run.append(heading)
        runs.append(run)
    return max(runs, key=len, default=[])
