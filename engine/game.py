"""The facade that the window and the command line share.

Call it from one event loop. Disk work runs on one worker thread, and every failure is a `GameError`.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Self, TypeVar, cast, get_args

from engine.clock import WallClock, system_clock
from engine.errors import GameError
from engine.language.writing import Lang
from engine.library import SAVE_FILE, Bookmark, Library, check_health, check_pack, explore_pack
from engine.models.endpoint import ModelEndpoint
from engine.models.exchange import Exchange, Usage
from engine.state.node import Node, Position
from engine.state.reducer import State
from engine.storytellers.contract import Storyteller
from engine.storytellers.model import ModelStoryteller
from engine.storytellers.offline import OfflineStoryteller
from engine.turn.draft import OnBeat
from engine.turn.pipeline import Audience, Request, Turn, retake
from engine.view.types import (
    ImportedPack,
    Inspection,
    LogLine,
    MediaRef,
    PackCard,
    PlayerView,
    SentPrompt,
    Spending,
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
_log = logging.getLogger(__name__)
T = TypeVar("T")
OnWithdraw = Callable[[], None]
_Told = tuple[Position, Node, State, list[Usage]]


class Game:
    def __init__(self, library: Library, worker: ThreadPoolExecutor, clock: WallClock) -> None:
        """Use `start`."""
        self._library = library
        self._worker = worker
        self._clock = clock
        self._at: Bookmark | None = None
        self._moving = asyncio.Lock()
        self._telling: asyncio.Future[_Told] | None = None
        self._last_asked: tuple[str, Exchange] | None = None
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

    async def say(
        self, text: str, on_beat: OnBeat | None = None, on_withdraw: OnWithdraw | None = None
    ) -> PlayerView:
        """`on_beat` gets each beat as soon as it is ready. If the turn then fails, withdraw them.

        `on_withdraw` lets a reply that goes wrong after its first beat be asked for again.
        """
        return await self._play(Request("say", _cleaned(text)), Audience(on_beat, on_withdraw))

    async def wait(self, on_beat: OnBeat | None = None, on_withdraw: OnWithdraw | None = None) -> PlayerView:
        return await self._play(Request("wait"), Audience(on_beat, on_withdraw))

    async def push(self, on_beat: OnBeat | None = None, on_withdraw: OnWithdraw | None = None) -> PlayerView:
        return await self._play(Request("push"), Audience(on_beat, on_withdraw))

    async def regenerate(
        self, on_beat: OnBeat | None = None, on_withdraw: OnWithdraw | None = None
    ) -> PlayerView:
        """Tells this turn again as a sibling, with the same roll."""
        return await self._play(retake(self._bookmark.position.here.node), Audience(on_beat, on_withdraw))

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

    async def spending(self) -> Spending:
        at = self._bookmark
        return await self._on_disk(lambda: self._library.spending(at.position))

    def last_prompt(self) -> SentPrompt | None:
        """Spoilers: the last request made for the open story since the game started, even if it failed."""
        story, exchange = self._last_asked or (None, None)
        if exchange is None or story != self.view().story:
            return None
        prompt = exchange.ask.prompt
        return SentPrompt(rules=prompt.rules, situation=prompt.situation, body=exchange.body)

    @property
    def _bookmark(self) -> Bookmark:
        if self._at is None:
            raise GameError("no_story", "No story is open. Start one or open one first.")
        return self._at

    async def _play(self, request: Request, audience: Audience) -> PlayerView:
        if self._moving.locked():
            raise GameError("busy", "A turn is already being told.")
        async with self._moving:
            at = self._bookmark
            self._telling = asyncio.ensure_future(self._tell(at, request, audience))
            try:
                told = await self._telling
            except asyncio.CancelledError:
                if (caller := asyncio.current_task()) and caller.cancelling():
                    raise
                raise GameError("cancelled", "The turn was stopped, and nothing was saved.") from None
            finally:
                self._telling = None
            return await self._move(lambda: self._library.save(at.book, *told))

    async def _tell(self, at: Bookmark, request: Request, audience: Audience) -> _Told:
        parent, storyteller, library = at.position, self._storyteller, self._library
        story = parent.story
        if request.take and (above := parent.here.parent) is not None:
            parent = await self._on_disk(lambda: library.position(story, above))
        earlier = (
            await self._on_disk(lambda: library.earlier(at.book, parent)) if storyteller.improvises else ()
        )
        turn = Turn(at.book, parent, request, storyteller, audience, earlier)
        try:
            return parent, *await turn.play(self._clock), _used(turn)
        except BaseException as failure:
            if isinstance(failure, GameError) and failure.code.startswith("model_"):
                _log.warning("A turn failed as %s", failure.code)
            if used := _used(turn):
                # Not awaited, so that Stop is not kept waiting by the disk.
                self._worker.submit(library.charge, story, used)
            raise
        finally:
            if turn.exchanges:
                self._last_asked = story, turn.exchanges[-1]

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


def _used(turn: Turn) -> list[Usage]:
    return [exchange.usage for exchange in turn.exchanges if exchange.usage]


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
