"""The facade that the window and the command line share.

Call it from one event loop. Disk work runs on one worker thread, and every failure is a `GameError`.
"""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Self, TypeVar

from sqlalchemy import Connection

from engine import browsing, chronicle, growing, typed
from engine.catalogue import Recipe
from engine.clock import WallClock, system_clock
from engine.data_folder import DataFolder
from engine.errors import GameError
from engine.her_days import HerDays
from engine.keeping import BackupWatch, Keeper
from engine.library import Library, OpenStory
from engine.novels import Novels
from engine.rules.story import TimeMode
from engine.store import stories, tree
from engine.view.inspection import Inspection
from engine.view.journal import Journal
from engine.view.model_use import Spending
from engine.view.play import PlayerView, ReadingPlace
from engine.view.speaking import voice_of
from engine.view.stories import ExportFormat, NewerPack
from engine.view.timeline import LogLine, StoryMap, TimelineNode, Trail
from engine.view.voice import SpokenView, VoiceView

__all__ = ["Game", "Keeper", "Novels"]

_SEARCHED_AT_ONCE = 200
_USUAL_CONTEXT = 8192
T = TypeVar("T")


class Game(HerDays):
    def __init__(self, library: Library, worker: ThreadPoolExecutor, clock: WallClock) -> None:
        """Use `start`."""
        super().__init__(library, worker, clock)
        self.on_catching_up: Callable[[float], None] = lambda _share: None
        """Told how much is done, while a long story that is being opened gains its memories."""
        self.keeper = Keeper(library.folder.path, clock, self._without_save)
        self.novels = Novels(library, worker)
        self.backup_troubles: asyncio.Queue[GameError] = asyncio.Queue()
        """Why a backup in the background was not made. It may be that it found the save damaged."""
        loop = asyncio.get_running_loop()
        self._watch = BackupWatch(
            library.folder, lambda error: _tell_loop(loop, partial(self.backup_troubles.put_nowait, error))
        )

    @classmethod
    async def start(cls, data_dir: Path, clock: WallClock = system_clock) -> Self:
        worker = ThreadPoolExecutor(1, thread_name_prefix="saves")
        try:
            library = await asyncio.wrap_future(worker.submit(lambda: Library(DataFolder(data_dir, clock))))
            return cls(library, worker, clock)
        except BaseException:
            worker.shutdown(wait=False)
            raise

    async def close(self) -> None:
        self.cancel()
        async with self._moving:
            await self.novels.close()
            await self._tender.close()
            await self._on_disk(self._watch.stop)
            await self._on_disk(self._library.close)
        self._warmer.close()
        self._worker.shutdown()

    async def bin(self, story: str) -> None:
        """It leaves the list, closes if it is open, and stays whole until `restore`."""
        if self._at and self._at.view.story == story:
            self.cancel()
        async with self._moving:
            await self._on_disk(lambda: self._library.change(story, binned_at=self._clock().isoformat()))
            if self._at and self._at.view.story == story:
                self._at = None

    async def export(self, form: ExportFormat, story: str | None = None, node: str | None = None) -> str:
        """The path to a node as a document. By default: the open story, and where it was left."""
        wanted = self.view().story if story is None else story
        return await self._on_disk(lambda: self._library.export(wanted, node, form))

    async def new(
        self,
        pack: str,
        lang: str = "en",
        seed: int | None = None,
        *,
        plot: str = "",
        greeting: int = 0,
        extras: Sequence[str] = (),
        company: Sequence[str] = (),
        persona: str = "",
        name: str = "",
        description: str = "",
        time: TimeMode = "story",
    ) -> PlayerView:
        """`pack` is a story, or a character to cast in a `plot`. `extras` are world book and item packs.

        `persona` is one of the plot's or of a persona pack; `name` and `description` replace its own.
        `company` are more packs, each of which lends its character. With `real` time it begins in daily life.
        """
        recipe = Recipe(pack, plot, greeting, extras, company)
        language, casting = typed.language(lang), typed.casting(persona, name, description)
        return await self._jump(
            lambda: self._library.new(recipe, language, seed, casting, time, self._present)
        )

    def expect(self, story: str) -> None:
        """Reads its pack, so that opening it is quick. A failure is left for `open` to meet."""
        self._worker.submit(self._library.where_left, story)

    async def open(self, story: str, node: str | None = None) -> PlayerView:
        """By default, where it was left. One from before memories were kept first gains them."""
        self.cancel()
        async with self._moving:
            self._was_stopped = False
            while (share := await self._on_disk(lambda: self._library.catch_up_a_little(story))) < 1:
                if self._was_stopped:
                    raise GameError("cancelled", "Opening was stopped. It will go on from where it got to.")
                self.on_catching_up(share)
            return await self._move(lambda: self._library.open(story, node, self._clock()))

    async def rewind(self, node: str, beat: str | None = None) -> PlayerView:
        """To any node of the open story. Nothing is lost: the next turn starts a branch."""
        place = ReadingPlace(node=node, beat=beat)
        return await self._jump(
            lambda: replace(self._library.open(self.view().story, node, self._clock()), place=place)
        )

    async def peek(self, node: str) -> PlayerView:
        """What `rewind` would show, without going there."""
        story = self.view().story
        return await self._on_disk(lambda: self._library.peek(story, node))

    async def spoken(self, node: str, beat: str) -> SpokenView | None:
        """A beat of any node of the open story, as it was said."""
        return next((each.spoken for each in (await self.peek(node)).beats if each.id == beat), None)

    async def voices(self, lang: str = "en", *, installed: bool = True) -> list[VoiceView]:
        """The open story's cast, then every `installed` character, which means reading every pack."""
        language, cast = typed.language(lang), list(self._at.book.cast.values()) if self._at else []
        figures = [*cast, *(await self._on_disk(self._catalogue.characters) if installed else ())]
        voices: dict[str, VoiceView] = {}
        for voice in (voice_of(figure, language) for figure in figures):
            voices.setdefault(voice.key, voice)
        return list(voices.values())

    async def timeline(self, limit: int = 1000, before: str | None = None) -> list[TimelineNode]:
        """The newest nodes of all branches, oldest first."""
        story = self.view().story
        return await self._read(lambda connection: browsing.timeline(connection, story, limit, before))

    async def map(self) -> StoryMap:
        at = self._open.position
        return await self._read(lambda connection: browsing.story_map(connection, at.story, at.here.id))

    async def trail(self) -> Trail:
        at, way_back = self._open.position, self._way_back
        return await self._read(lambda connection: browsing.trail(connection, at.story, at.here.id, way_back))

    async def name_branch(self, node: str, name: str) -> None:
        """Names the branch that the node is on. An empty name removes it."""
        story, label = self.view().story, typed.label(name)
        await self._on_disk(lambda: self._library.name_branch(story, node, label or None))

    async def bookmark(self, node: str, label: str | None = "") -> None:
        """None removes the bookmark."""
        story, kept = self.view().story, None if label is None else typed.label(label)
        await self._on_disk(lambda: self._library.bookmark(story, node, kept))

    async def backlog(self, limit: int = 100, before: str | None = None) -> list[LogLine]:
        """The lines of the last `limit` turns on this branch, or of those that led to a node."""
        at = self._open

        def read(connection: Connection) -> list[LogLine]:
            last: int | None = at.position.here.id
            if before is not None:
                last = tree.read_listing(connection, tree.find_node(connection, at.view.story, before)).parent
            return browsing.backlog(connection, at.book, last, limit)

        return await self._read(read)

    async def search(self, query: str, limit: int = 200, *, everywhere: bool = False) -> list[LogLine]:
        """Lines of this branch, or of all, that hold every word of the query. The newest first."""
        at, words = self._open, typed.storable(query)
        nodes = await self._read(partial(browsing.searched_nodes, at=at.position, everywhere=everywhere))
        book = await self._read(partial(growing.with_every_cast, book=at.book, story=at.view.story))
        found: list[LogLine] = []
        # A little at a time, so that a turn is not kept waiting and cancelling takes effect.
        for start in range(0, len(nodes), _SEARCHED_AT_ONCE):
            some = nodes[start : start + _SEARCHED_AT_ONCE]
            found += await self._read(partial(browsing.search, book=book, nodes=some, query=words))
            if len(found) >= limit:
                break
        return found[:limit]

    async def journal(self, *, who: str | None = None) -> Journal:
        book, at = self._book_of(who), self._open.position
        return await self._read(lambda connection: chronicle.journal(connection, book, at))

    async def newer_pack(self) -> NewerPack | None:
        """Quick. `misfit` tells whether the story can take it up."""
        at = self._open
        return await self._on_disk(lambda: self._library.adoption(at).offer())

    async def misfit(self) -> str | None:
        """Spoilers: why `adopt` would be refused, if it would."""
        at = self._open
        return await self._on_disk(lambda: self._library.adoption(at).misfit())

    async def adopt(self) -> PlayerView:
        """Takes up the newer pack in a node of its own, so earlier ones keep theirs."""
        async with self._the_floor():
            return await self._move_to_another_book(lambda: self._library.adopt(self._open, self._clock()))

    async def decline_pack(self) -> None:
        """It is not offered again on opening until there is a still newer one. `adopt` still works."""
        at = self._open
        await self._on_disk(lambda: self._library.adoption(at).decline())

    async def draft(self) -> str:
        story = self.view().story
        return await self._read(lambda connection: str(stories.read(connection, story).draft))

    async def keep_draft(self, story: str, text: str) -> None:
        """What is typed and not yet sent. A turn that says exactly this clears it."""
        await self._on_disk(lambda: self._library.change(story, draft=typed.storable(text)))

    def place(self) -> ReadingPlace:
        """Where to take up the current turn, as it was kept or as `rewind` was asked."""
        return self._open.place or ReadingPlace(node=self.view().node)

    async def keep_place(self, story: str, place: ReadingPlace) -> None:
        kept = place.model_copy(update={"reworded": place.reworded and typed.storable(place.reworded)})
        await self._on_disk(lambda: self._library.change(story, reading_place=kept.model_dump_json()))

    async def inspect(self) -> Inspection:
        """Spoilers, for authors."""
        at = self._open
        return await self._on_disk(
            lambda: self._library.inspect(at, self._storyteller.context or _USUAL_CONTEXT)
        )

    async def spending(self) -> Spending:
        at = self._open
        self._tender.settle()
        return await self._on_disk(lambda: self._library.spending(at.position))

    async def _jump(self, find: Callable[[], OpenStory]) -> PlayerView:
        self.cancel()
        async with self._moving:
            return await self._move(find)

    async def _without_save(self, work: Callable[[], T]) -> T:
        def replace_files() -> T:
            try:
                with self._watch.resting:
                    return self._library.without_save(work)
            finally:
                self._way_back, self._last_asked = [], None
                if self._at and not self._library.holds(self._at.position):
                    self._at = None

        self.cancel()
        async with self._moving:
            return await self._on_disk(replace_files)


def _tell_loop(loop: asyncio.AbstractEventLoop, news: Callable[[], None]) -> None:
    if not loop.is_closed():
        loop.call_soon_threadsafe(news)
