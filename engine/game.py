"""The facade that the window and the command line share.

Call it from one event loop. Disk work runs on one worker thread, and every failure is a `GameError`.
"""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Self, TypeVar, cast, get_args

from engine.clock import WallClock, system_clock
from engine.errors import GameError
from engine.language.writing import Lang
from engine.library import SAVE_FILE, Bookmark, Library, check_health, check_pack, explore_pack
from engine.state.node import Node, Position
from engine.state.reducer import State
from engine.storytellers.contract import Storyteller
from engine.storytellers.endpoint import ModelEndpoint
from engine.storytellers.model import ModelStoryteller
from engine.storytellers.offline import OfflineStoryteller
from engine.turn.draft import OnBeat
from engine.turn.pipeline import Request, Turn, retake
from engine.view.types import (
    ImportedPack,
    Inspection,
    LogLine,
    MediaRef,
    PackCard,
    PlayerView,
    StoryCard,
    TimelineNode,
)

__all__ = [
    "MAX_LINE_LENGTH",
    "SAVE_FILE",
    "Game",
    "ModelEndpoint",
    "check_health",
    "check_pack",
    "explore_pack",
    "system_clock",
]

MAX_LINE_LENGTH = 2000
T = TypeVar("T")
_Told = tuple[Position, Node, State]


class Game:
    def __init__(self, library: Library, worker: ThreadPoolExecutor, clock: WallClock) -> None:
        """Use `start`."""
        self._library = library
        self._worker = worker
        self._clock = clock
        self._at: Bookmark | None = None
        self._moving = asyncio.Lock()
        self._telling: asyncio.Future[_Told] | None = None
        self.use_model(None)

    @classmethod
    async def start(cls, data_dir: Path, clock: WallClock = system_clock) -> Self:
        worker = ThreadPoolExecutor(1, thread_name_prefix="saves")
        try:
            return cls(await asyncio.wrap_future(worker.submit(Library, data_dir)), worker, clock)
        except BaseException:
            worker.shutdown(wait=False)
            raise

    async def close(self) -> None:
        self.cancel()
        async with self._moving:
            await self._on_disk(self._library.close)
        self._worker.shutdown()

    def use_model(self, model: ModelEndpoint | None) -> None:
        """From the next turn on. With none, the offline storyteller plays."""
        self.model = model
        self._storyteller: Storyteller = ModelStoryteller(model) if model else OfflineStoryteller()

    async def packs(self, lang: str = "en") -> list[PackCard]:
        return await self._on_disk(lambda: self._library.packs(_language(lang)))

    async def install(self, folder: Path) -> tuple[ImportedPack, list[str]]:
        """Returns the pack and any warnings for its author."""
        return await self._on_disk(lambda: self._library.install(folder))

    async def stories(self) -> list[StoryCard]:
        """The last played first."""
        return await self._on_disk(self._library.stories)

    async def new(self, pack: str, lang: str = "en", seed: int | None = None) -> PlayerView:
        return await self._jump(lambda: self._library.new(pack, _language(lang), seed, self._clock()))

    async def open(self, story: str) -> PlayerView:
        return await self._jump(lambda: self._library.open(story, None, self._clock()))

    async def rewind(self, node: str) -> PlayerView:
        """To any node of the open story. Nothing is lost: the next turn starts a branch."""
        return await self._jump(lambda: self._library.open(self.view().story, node, self._clock()))

    async def say(self, text: str, on_beat: OnBeat | None = None) -> PlayerView:
        """`on_beat` gets each beat as soon as it is ready. If the turn then fails, withdraw them."""
        return await self._play(Request("say", _cleaned(text)), on_beat)

    async def wait(self, on_beat: OnBeat | None = None) -> PlayerView:
        return await self._play(Request("wait"), on_beat)

    async def push(self, on_beat: OnBeat | None = None) -> PlayerView:
        return await self._play(Request("push"), on_beat)

    async def regenerate(self, on_beat: OnBeat | None = None) -> PlayerView:
        """Tells this turn again as a sibling, with the same roll."""
        return await self._play(retake(self._bookmark.position.here.node), on_beat)

    def cancel(self) -> None:
        """The running turn fails as `cancelled`, unless it is already being saved."""
        if self._telling:
            self._telling.cancel()

    def view(self) -> PlayerView:
        return self._bookmark.view

    async def timeline(self, limit: int = 1000, before: str | None = None) -> list[TimelineNode]:
        """The newest nodes of all branches, oldest first."""
        story = self.view().story
        return await self._on_disk(lambda: self._library.timeline(story, limit, before))

    async def backlog(self, limit: int = 100) -> list[LogLine]:
        """The lines of the last `limit` turns on this branch."""
        at = self._bookmark
        return await self._on_disk(lambda: self._library.backlog(at, limit))

    async def media(self, ref: MediaRef) -> bytes:
        return await self._on_disk(lambda: self._library.media(ref))

    async def inspect(self) -> Inspection:
        """Spoilers, for authors."""
        at = self._bookmark
        return await self._on_disk(lambda: self._library.inspect(at))

    @property
    def _bookmark(self) -> Bookmark:
        if self._at is None:
            raise GameError("no_story", "No story is open. Start one or open one first.")
        return self._at

    async def _play(self, request: Request, on_beat: OnBeat | None) -> PlayerView:
        if self._moving.locked():
            raise GameError("busy", "A turn is already being told.")
        async with self._moving:
            at = self._bookmark
            self._telling = asyncio.ensure_future(self._tell(at, request, on_beat))
            try:
                told = await self._telling
            except asyncio.CancelledError:
                if (caller := asyncio.current_task()) and caller.cancelling():
                    raise
                raise GameError("cancelled", "The turn was stopped, and nothing was saved.") from None
            finally:
                self._telling = None
            return await self._move(lambda: self._library.save(at.book, *told))

    async def _tell(self, at: Bookmark, request: Request, on_beat: OnBeat | None) -> _Told:
        parent = at.position
        if request.take and (above := parent.here.parent) is not None:
            parent = await self._on_disk(lambda: self._library.position(at.position.story, above))
        return parent, *await Turn(at.book, parent, request, self._storyteller, on_beat).play(self._clock)

    async def _jump(self, find: Callable[[], Bookmark]) -> PlayerView:
        self.cancel()
        async with self._moving:
            return await self._move(find)

    def _move(self, find: Callable[[], Bookmark]) -> Awaitable[PlayerView]:
        def move() -> PlayerView:
            # On the worker, so that we agree with the disk even if the caller has stopped waiting.
            self._at = find()
            return self._at.view

        return self._on_disk(move)

    def _on_disk(self, work: Callable[[], T]) -> Awaitable[T]:
        return asyncio.wrap_future(self._worker.submit(work))


def _language(lang: str) -> Lang:
    if lang not in get_args(Lang):
        raise GameError("bad_request", f"The language must be one of {', '.join(get_args(Lang))}.")
    return cast(Lang, lang)


def _cleaned(text: str) -> str:
    line = text.replace("\r\n", "\n").strip()
    if len(line) > MAX_LINE_LENGTH:
        raise GameError(
            "line_too_long", f"A line may have {MAX_LINE_LENGTH:,} characters; this has {len(line):,}."
        )
    if not line.strip("\ufeff\u200b\u200c\u200d\u2060\0 \n\t"):
        raise GameError("empty_line", "The line is empty. To stay silent, continue instead.")
    # Half of an emoji cannot be saved, and is no reason to lose the rest.
    return line.encode(errors="replace").decode()
