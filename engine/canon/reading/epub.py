"""An EPUB as a text and the headings in it."""

import re
from collections.abc import Sequence
from itertools import islice

from engine.canon.reading.flow import Flow
from engine.canon.reading.headings import MARKDOWN_HEADING, Heading, candidates, chosen
from engine.canon.reading.labels import MATTER, Label, label_of
from engine.canon.reading.limits import MAX_CHARACTERS, unreadable
from engine.canon.reading.lines import is_ornament, lines_of
from engine.canon.reading.matter import is_imprint, story_start
from engine.canon.reading.package import Package
from engine.canon.reading.pictures import Plates
from engine.canon.reading.wording import plain
from engine.canon.text import SourceKind, Span
from engine.errors import GameError
from engine.language.writing import letters

_IMPRINTS = (
    "cover titlepage title-page halftitlepage toc copyright-page imprint colophon dedication loi index"
)
_COMMENTARY = (
    "preface foreword introduction afterword acknowledgments acknowledgements appendix glossary notes"
)
_PROSE = re.compile("^[\"'“‘「『…]|[.。]$")


class Epub:
    def __init__(self, content: bytes, name: str, kind: SourceKind) -> None:
        self.package = Package(content, name)
        self.plates = Plates(self.package)
        unread = set(f"{_IMPRINTS} {'' if kind == 'setting' else _COMMENTARY}".split())
        self.flow = Flow(unread, self.plates.is_ornament)
        guide = self.package.guide()
        self._pages: dict[str, Span] = {}
        for file in self.package.spine():
            start, page = self.flow.length, self.package.tree(file)
            # A book in one file may name that file as its title page.
            is_matter = guide.get(file) in unread and sum(map(len, page.itertext())) < 20_000
            self.flow.add(file, page, is_read=not is_matter)
            self._pages[file] = Span(start, self.flow.length)
            if self.flow.length > MAX_CHARACTERS:
                raise GameError("import_too_large", f"{name} has over {MAX_CHARACTERS:,} characters.")
        self.text = self.flow.text
        if not re.search(r"\w", self.text):
            raise unreadable(name, "has no text. Its pages may all be pictures")

    def headings(self, within: Span) -> list[Heading]:
        """By the table of contents, unless the text shows far more chapters. Failing both, by file."""
        found = candidates(self.text, within)
        printed, listed = chosen(self.text, found), self._listed(within)
        numbered = len({one.key for one in printed if one.label.role == "chapter"})
        if _count(listed) > 1 and numbered <= 1.5 * _count(listed):
            headings = listed + self._unlisted(found, listed)
        elif _count(printed) > 1:
            headings = [one for one in listed if one.label.role in MATTER] + printed
        else:
            headings = listed + printed + self._by_file(within)
        by_start = {one.start: one for one in reversed(self._imprints(within) + headings)}
        ordered: list[Heading] = []
        for start in sorted(by_start):
            if not ordered or start >= ordered[-1].end:
                ordered.append(by_start[start])
        return ordered

    def _listed(self, within: Span) -> list[Heading]:
        """Of several entries for one place, such as a part and its first chapter, the last."""
        titles: dict[int, str] = {}
        for entry in self.package.contents():
            page = self._pages.get(entry.file)
            label = label_of(entry.title)
            if page is None or (page.start == page.end and label and label.role in MATTER):
                continue
            at = self.flow.anchors.get((entry.file, entry.fragment))
            if at is None and page.start not in titles:
                at = page.start
            if at is not None and within.start <= at < within.end:
                titles[at] = entry.title
        starts = sorted(titles)
        ends = [*starts[1:], within.end]
        return [self._heading(at, end, titles[at]) for at, end in zip(starts, ends, strict=False)]

    def _heading(self, start: int, limit: int, title: str) -> Heading:
        """It takes in the lines at its place that print the title."""
        end, wanted = start, letters(title)
        for line in islice(lines_of(self.text, start, limit), 4):
            label = label_of(line.words)
            is_numbered = end == start and label is not None and not label.is_doubtful
            is_marked = MARKDOWN_HEADING.match(line.words) is not None
            is_title = not _PROSE.search(line.words[:200]) and letters(line.words[:200]) in wanted
            if not (is_marked or is_numbered or is_title or is_ornament(line.words)):
                break
            end = line.end
        printed = plain(self.text, start, end).strip("* ")
        label = label_of(title) or label_of(printed) or Label("titled")
        if wanted == letters(self.package.title) and label.role == "titled" and start < len(self.text) / 10:
            label = Label("title")
        return Heading(start, end, (title or printed)[:200], label._replace(is_doubtful=False), 1)

    def _unlisted(self, found: Sequence[Heading], listed: Sequence[Heading]) -> list[Heading]:
        """A page that no entry leads to carries on the chapter before, unless its heading says otherwise."""
        starts = {page.start for page in self._pages.values()}
        roles = (*MATTER, "chapter", "named")
        return [
            one._replace(level=1)
            for one in found
            if one.label.role in roles
            and not one.label.is_doubtful
            and (one.start in starts or (one.label.role == "back" and one.start > listed[-1].start))
        ]

    def _by_file(self, within: Span) -> list[Heading]:
        pages = [page for page in self._pages.values() if within.start <= page.start < page.end <= within.end]
        starts = [start for page in pages if (start := story_start(self.text, *page)) is not None]
        return [Heading(start, start, "", Label("titled", str(start))) for start in starts]

    def _imprints(self, within: Span) -> list[Heading]:
        """Copyright pages that nothing names as such."""
        return [
            Heading(start, start, "", Label("aside", str(start)), 1)
            for start, end in self._pages.values()
            if within.start <= start < end <= within.end and is_imprint(self.text, start, end)
        ]


def _count(headings: Sequence[Heading]) -> int:
    return sum(heading.label.role not in (*MATTER, "title") for heading in headings)
