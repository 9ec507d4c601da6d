"""The part of the facade that plays turns."""

from __future__ import annotations

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property, partial
from types import ModuleType
from typing import TYPE_CHECKING, Literal, TypeVar

from sqlalchemy import Connection

from engine import typed
from engine.clock import WallClock
from engine.errors import GameError
from engine.her_mind import HerMind
from engine.language.tone import Sounded, how_it_sounded
from engine.lazy import LazyModule
from engine.library import Library, OpenStory
from engine.life.wishes import Wishes
from engine.limits import MAX_LINE_LENGTH
from engine.models.endpoint import ModelEndpoint
from engine.models.exchange import Exchange, Usage
from engine.packs.book import Book
from engine.state.node import Position, SavedNode
from engine.state.queries import gathered
from engine.state.reducer import State
from engine.turn.request import Audience, OnFace, Request, retake
from engine.view.model_use import SentPrompt
from engine.view.play import PlayerView
from engine.view.voice import Tone
from engine.warming import Warmer

if TYPE_CHECKING:
    from engine.daily import meanwhile, preparing
    from engine.language import addressing
    from engine.mind.recollection import Recollection
    from engine.remembering import recalling
    from engine.storytellers import model as model_storyteller
    from engine.storytellers import offline
    from engine.storytellers.contract import Storyteller
    from engine.turn import arriving, learning, outside, pipeline
    from engine.turn.company import gathering
    from engine.turn.draft import Draft, OnBeat
else:
    meanwhile = LazyModule("engine.daily.meanwhile")
    preparing = LazyModule("engine.daily.preparing")
    addressing = LazyModule("engine.language.addressing")
    recalling = LazyModule("engine.remembering.recalling")
    model_storyteller = LazyModule("engine.storytellers.model")
    offline = LazyModule("engine.storytellers.offline")
    arriving = LazyModule("engine.turn.arriving")
    gathering = LazyModule("engine.turn.company.gathering")
    learning = LazyModule("engine.turn.learning")
    outside = LazyModule("engine.turn.outside")
    pipeline = LazyModule("engine.turn.pipeline")

_log = logging.getLogger(__name__)
T = TypeVar("T")
OnWithdraw = Callable[[], None]
Saving = Callable[[], OpenStory]


class Turns(HerMind):
    def __init__(self, library: Library, worker: ThreadPoolExecutor, clock: WallClock) -> None:
        super().__init__(library, worker, clock)
        self.on_face: OnFace = lambda _stage: None
        """Given the stage of a running turn as soon as she has felt the line, before there are any words."""
        self.wishes = Wishes()
        self._launch = secrets.token_hex(6)
        self._last_asked: tuple[str, Exchange] | None = None
        self._warmer = Warmer()

    def use_model(self, model: ModelEndpoint | None) -> None:
        """From the next turn on. With none, the offline storyteller plays."""
        self._tender.give_way()
        self.model = model
        vars(self).pop("_storyteller", None)

    def warm_up(self) -> None:
        """Begins on what the first turn would have to wait for. Call it once a view is on screen."""
        if at := self._at:
            self._warmer.begin(at.book, at.position.state, self._for_a_turn, self._clock())

    async def say(
        self,
        text: str,
        on_beat: OnBeat | None = None,
        on_withdraw: OnWithdraw | None = None,
        *,
        tone: Tone | None = None,
    ) -> PlayerView:
        """`on_beat` gets each beat as soon as it is ready. If the turn then fails, withdraw them.

        `on_withdraw` lets a reply that goes wrong after its first beat be asked for again.
        `tone` is that of a line that was spoken.
        """
        return await self._play(
            Request("say", typed.line(text), sounded=_sounded(tone)), Audience(on_beat, on_withdraw)
        )

    async def edit(
        self,
        text: str,
        on_beat: OnBeat | None = None,
        on_withdraw: OnWithdraw | None = None,
        *,
        tone: Tone | None = None,
    ) -> PlayerView:
        """Says this in place of the current turn, which stays on the timeline as its sibling."""
        request, last = Request("say", typed.line(text), sounded=_sounded(tone)), self._last_turn()
        if last.parent is None:
            raise GameError("cannot_regenerate", "The opening is written, so there is no line to edit.")
        if last.node.kind not in ("turn", "import") or last.node.action in ("begin", "reply"):
            raise GameError("cannot_regenerate", "This moment is not a turn, so there is no line to edit.")
        return await self._play(request, Audience(on_beat, on_withdraw), last)

    async def wait(self, on_beat: OnBeat | None = None, on_withdraw: OnWithdraw | None = None) -> PlayerView:
        """If she owes a reply and can give it, this is that reply. While others talk, it goes on."""
        action: Literal["wait", "watch"] = "watch" if self.view().watching else "wait"
        return await self._play(Request(action), Audience(on_beat, on_withdraw))

    async def push(self, on_beat: OnBeat | None = None, on_withdraw: OnWithdraw | None = None) -> PlayerView:
        return await self._play(Request("push"), Audience(on_beat, on_withdraw))

    async def regenerate(
        self, on_beat: OnBeat | None = None, on_withdraw: OnWithdraw | None = None
    ) -> PlayerView:
        """Tells this turn again as a sibling, with the same roll."""
        last = self._last_turn()
        return await self._play(retake(last.node), Audience(on_beat, on_withdraw), last)

    def last_prompt(self) -> SentPrompt | None:
        """Spoilers: the last request made for the open story since the game started, even if it failed."""
        story, exchange = self._last_asked or (None, None)
        if exchange is None or story != self.view().story:
            return None
        prompt = exchange.ask.prompt
        return SentPrompt(rules=prompt.rules, situation=prompt.situation, body=exchange.body)

    @cached_property
    def _storyteller(self) -> Storyteller:
        return model_storyteller.ModelStoryteller(self.model) if self.model else offline.OfflineStoryteller()

    @property
    def _for_a_turn(self) -> tuple[ModuleType, ...]:
        return pipeline, preparing, meanwhile, recalling, model_storyteller if self.model else offline

    @property
    def _present(self) -> outside.Outside:
        return outside.Outside(self._clock(), self.wishes, launch=self._launch)

    async def _move_to_another_book(self, find: Saving) -> PlayerView:
        view = await self._move(find)
        self.warm_up()
        return view

    def _last_turn(self) -> SavedNode:
        """Time that has passed since does not count."""
        recent = self._open.position.recent
        return next((saved for saved in reversed(recent) if saved.node.kind != "time"), recent[-1])

    async def _play(
        self, request: Request, audience: Audience, replaced: SavedNode | None = None
    ) -> PlayerView:
        async with self._the_floor():
            audience, at = replace(audience, on_face=self.on_face), self._open
            if not replaced and await self._has_a_reply_ready(at):
                if request.action == "wait":
                    return await self._move(await self._reply(at, audience))
                await self._move(await self._reply(at, Audience()))
            return await self._move(
                await self._stoppable(self._tell(self._open, request, audience, replaced))
            )

    async def _has_a_reply_ready(self, at: OpenStory) -> bool:
        if not at.position.state.life.notes:
            return False
        looked = await self._on_disk(partial(meanwhile.look_in, self._library, at, self._present))
        return looked.can_reply

    async def _reply(self, at: OpenStory, audience: Audience) -> Saving:
        notes = "\n".join(at.position.state.life.notes)[-MAX_LINE_LENGTH:]
        return await self._stoppable(self._tell(at, Request("reply", notes), audience))

    async def _stoppable(self, telling: Awaitable[T]) -> T:
        self._tender.give_way()
        self._telling = running = asyncio.ensure_future(telling)
        try:
            return await running
        except asyncio.CancelledError:
            if (caller := asyncio.current_task()) and caller.cancelling():
                raise
            raise GameError("cancelled", "The turn was stopped, and nothing was saved.") from None
        finally:
            self._telling = None

    async def _tell(
        self, at: OpenStory, request: Request, audience: Audience, replaced: SavedNode | None = None
    ) -> Saving:
        turn, parent, prepared = await self._turn_for(at, request, audience, replaced)
        with self._charging(parent.story, turn):
            node, state = await turn.play(self._clock)
        also = partial(prepared.commit, edits=turn.edits, has_felt_them=not state.life.presence.is_quiet)
        return partial(self._library.save, at.book, parent, node, state, used_by(turn), also)

    async def _turn_for(
        self, at: OpenStory, request: Request, audience: Audience, replaced: SavedNode | None = None
    ) -> tuple[pipeline.Turn, Position, preparing.Prepared]:
        await self._warmer.finish(at.book, self._for_a_turn)
        book, parent, storyteller, library = at.book, at.position, self._storyteller, self._library
        present = replace(self._present, is_retold=request.take > 0)
        if replaced and (above := replaced.parent) is not None:
            parent = await self._on_disk(lambda: library.position(at.position.story, above))
        earlier = await self._on_disk(lambda: library.earlier(book, parent)) if storyteller.improvises else ()
        likeliest, cues = _cues_in(book, parent.state, request.line)
        near = await self._tender.near(book.through(likeliest), parent, cues[likeliest], in_a_turn=True)

        listeners = [who for who in book.company[1:] if not recalling.tests_memory(cues[who] or "")]

        def recollect(connection: Connection, arrival: Draft, who: str) -> Recollection:
            arrived = replace(parent, state=arrival.state)
            return recalling.recollect(connection, book.through(who), arrived, cues[who], near)

        def read(connection: Connection) -> tuple[preparing.Prepared, Draft, dict[str, Recollection]]:
            prepared = preparing.prepare(
                connection, present, parent, request.line, replaced.node if replaced else None
            )
            arrival = arriving.arrive(
                book, parent, prepared.outside, request.line, is_there=request.is_the_players
            )
            known = {
                who: recalling.as_a_listener(connection, book.through(who), parent, arrival.state)
                if who in listeners
                else recollect(connection, arrival, who)
                for who in book.company
            }
            return prepared, arrival, known

        prepared, arrival, known = await self._read(read)
        unread = {who: partial(self._read, partial(recollect, arrival=arrival, who=who)) for who in listeners}
        turn = pipeline.Turn(
            book, parent, request, storyteller, audience, earlier, known, prepared.outside, arrival, unread
        )
        return turn, parent, prepared

    @contextmanager
    def _charging(self, story: str, turn: pipeline.Turn) -> Iterator[None]:
        """A turn that fails has cost its requests all the same."""
        try:
            yield
        except BaseException as failure:
            if isinstance(failure, GameError) and failure.code.startswith("model_"):
                _log.warning("A turn failed as %s", failure.code)
            if used := used_by(turn):
                # Not awaited, so that Stop is not kept waiting by the disk.
                self._worker.submit(self._library.charge, story, used)
            raise
        finally:
            if turn.exchanges:
                self._last_asked = story, turn.exchanges[-1]


def used_by(turn: pipeline.Turn) -> list[Usage]:
    return [exchange.usage for exchange in turn.exchanges if exchange.usage]


def _cues_in(book: Book, state: State, line: str | None) -> tuple[str, dict[str, str | None]]:
    """Who is likeliest to answer, and the words by which each of the company recalls."""
    address = (
        gathering.address_in(book, line) if len(book.company) > 1 else addressing.Address(rest=line or "")
    )
    cues = {
        who: None if learning.is_habitual_greeting(book.through(who), state, line) else address.rest or None
        for who in book.company
    }
    return next(iter((*address.called, *gathered(book, state))), book.lead.id), cues


def _sounded(tone: Tone | None) -> Sounded | None:
    return how_it_sounded(tone.rate, tone.loudness, tone.tremor, tone.pauses) if tone else None
