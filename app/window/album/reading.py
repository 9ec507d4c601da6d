"""Asks the game for the album's parts, and makes cards of them."""

from collections.abc import Iterator
from functools import partial

from app.translations import tr
from app.window.album.contents import ChapterEntry, SectionEntry
from app.window.album.headings import Figures, Frontispiece
from app.window.album.leaves import Part, Source
from app.window.album.mounts import Mount
from app.window.album.wording import SECTIONS, chapter_span, how_many, runs_over_days
from app.window.kit.cards import Blank, Card, Heading
from app.window.shell import Shell
from engine.view.album import Album, Section

_AT_ONCE = 120


class Reading:
    def __init__(self, shell: Shell, album: Album, who: str | None) -> None:
        self._who = who
        self._game, self._thumbnails, self.album = shell.game, shell.thumbnails, album

    def opening(self) -> Part:
        """The first part of the contents."""
        waiting = self.album.loops.open
        sections = (SectionEntry(each, waiting * (each == "loops")) for each in SECTIONS)
        chapters = self._chapters(self.album)
        none = [] if chapters.cards or chapters.more else [Blank(tr("No memories yet."))]
        return Part([*sections, Heading("book", tr("Chapters")), *chapters.cards, *none], chapters.more)

    async def contents(self, after: str | None) -> Part:
        album = await self._game.album(after, who=self._who)
        if after is not None:
            return self._chapters(album)
        self.album = album
        return self.opening()

    def page_of(self, entry: SectionEntry | ChapterEntry) -> Source:
        if isinstance(entry, ChapterEntry):
            return partial(self._page, "chapter", entry.chapter.id, entry)
        return partial(self._page, entry.section, "", entry)

    def search(self, query: str) -> Source:
        return partial(self._page, "search", query, None)

    def _chapters(self, album: Album) -> Part:
        is_daily = self._game.view().presence is not None
        entries = [
            ChapterEntry(self._thumbnails, each, is_daily and runs_over_days(each)) for each in album.chapters
        ]
        return Part(entries, album.more)

    async def _page(
        self, section: Section, which: str, entry: SectionEntry | ChapterEntry | None, after: str | None
    ) -> Part:
        page = await self._game.album_page(section, which, after, _AT_ONCE, who=self._who)
        by_days = isinstance(entry, ChapterEntry) and entry.by_days
        mounts = [Mount(self._thumbnails, memory, section, by_days) for memory in page.memories]
        if after is not None:
            return Part(mounts, page.more)
        if entry:
            return Part([*self._head(entry), *mounts], page.more)
        found = tr("The newest come first.") if page.more else how_many(len(mounts)) if mounts else ""
        return Part([Frontispiece(tr("“{words}”", words=which), found), *mounts], page.more)

    def _head(self, entry: SectionEntry | ChapterEntry) -> Iterator[Card]:
        if isinstance(entry, ChapterEntry):
            chapter = entry.chapter
            line = f"{chapter_span(chapter, by_days=entry.by_days)} · {how_many(chapter.count)}"
            yield Frontispiece(chapter.title, line, tr("“{words}”", words=chapter.highlight))
            return
        words = SECTIONS[entry.section]
        yield Frontispiece(tr(words.title), tr(words.about, name=self.album.lead))
        if entry.section == "loops":
            yield Figures(self.album.loops)
