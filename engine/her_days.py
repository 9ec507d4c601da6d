"""The part of the facade for daily life and errands."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from datetime import date, datetime, timedelta
from functools import partial
from typing import TYPE_CHECKING, Literal

from sqlalchemy import Connection

from engine import typed
from engine.errors import GameError
from engine.in_company import InCompany
from engine.language.writing import run_together
from engine.lazy import LazyModule
from engine.turn.request import Audience, Request
from engine.turns import Saving, used_by
from engine.view.daily import ErrandView, Notification, Pace, Tick, Today
from engine.view.play import PlayerView

if TYPE_CHECKING:
    from engine.daily import beginning, listing, meanwhile, overview, ringing
    from engine.life import errands as life_errands
    from engine.life import picking
    from engine.life.errands import Errand
    from engine.store import errands
    from engine.turn import unprompted
else:
    life_errands = LazyModule("engine.life.errands")
    beginning = LazyModule("engine.daily.beginning")
    listing = LazyModule("engine.daily.listing")
    meanwhile = LazyModule("engine.daily.meanwhile")
    overview = LazyModule("engine.daily.overview")
    ringing = LazyModule("engine.daily.ringing")
    picking = LazyModule("engine.life.picking")
    errands = LazyModule("engine.store.errands")
    unprompted = LazyModule("engine.turn.unprompted")


class HerDays(InCompany):
    _mused_on: date | None = None

    async def go_on(self) -> PlayerView:
        """Into daily life, in a node of its own. The ending stays on the timeline."""
        async with self._the_floor():
            return await self._move_to_another_book(
                partial(beginning.go_on, self._library, self._open, self._present)
            )

    async def set_pace(self, pace: Pace) -> PlayerView:
        async with self._the_floor():
            return await self._move(
                partial(beginning.set_pace, self._library, self._open, pace, self._present)
            )

    async def today(self) -> Today:
        """It changes nothing."""
        beginning.require_daily_life(at := self._open)
        look_in = partial(meanwhile.look_in, self._library, at, self._present)
        return await self._on_disk(lambda: overview.today(at.book, look_in().draft.state))

    async def ring(self) -> Tick:
        """Fires the reminders and follow-ups that are due. It needs no story, and waits for no turn."""
        return await self._on_disk(lambda: ringing.ring(self._library, self._present))

    async def live(self, *, watching: bool = False) -> Tick:
        """Lets her do what is due, in the open story or else the last that was played in daily life.

        A player who is `watching` the open one is shown her comings and goings. It gives way to a turn.
        """
        if self._moving.locked():
            return Tick(next_at=self._clock() + timedelta(minutes=1))
        async with self._moving:
            self._is_unasked, self._was_stopped = True, False
            try:
                return await self._live(watching)
            finally:
                self._is_unasked = False

    async def errands(self, lang: str | None = None, *, closed: bool = False) -> list[ErrandView]:
        """Of all stories. By default each `when` is in the language that it was asked in."""
        language = typed.language(lang) if lang else None
        return await self._read(lambda c: listing.listed(c, self._clock(), language, closed=closed))

    async def add_errand(self, text: str, when: str | datetime = "", lang: str = "en") -> ErrandView:
        """`when` may be in words, as in "every Monday at 9". It has the voice of the open story, if any."""
        story, language = (
            (self._at.view.story, self._at.book.lang) if self._at else (None, typed.language(lang))
        )
        errand = listing.blank(typed.storable(text), story, language, self._clock())
        return await self._on_the_list(lambda c: listing.add(c, errand, when, self._present))

    async def edit_errand(
        self, errand: str, text: str | None = None, when: str | datetime | None = None
    ) -> ErrandView:
        """What is None stays as it is. An empty `when` makes it a to-do."""
        words = text and typed.storable(text)
        return await self._on_the_list(lambda c: listing.edit(c, errand, words, when, self._present))

    async def snooze_errand(self, errand: str, by: timedelta | None = None) -> ErrandView:
        return await self._on_the_list(
            lambda c: listing.snooze(
                c, errand, life_errands.USUAL_SNOOZE if by is None else by, self._clock()
            )
        )

    async def finish_errand(self, errand: str) -> ErrandView:
        """One that repeats goes on. She hears of it in her story's next turn."""
        return await self._on_the_list(lambda c: listing.finish(c, errand, self._clock()))

    async def cancel_errand(self, errand: str) -> ErrandView:
        return await self._on_the_list(lambda c: listing.cancel(c, errand, self._clock()))

    async def export_errands(self) -> bytes:
        """The open ones, as iCalendar."""

        def written(connection: Connection) -> bytes:
            from engine.daily.exporting import as_icalendar  # Slow to import, and seldom needed.

            now = self._clock()
            return as_icalendar(picking.in_order(errands.read_all(connection), now), now)

        return await self._read(written)

    def _on_the_list(self, change: Callable[[Connection], Errand]) -> Awaitable[ErrandView]:
        def write() -> ErrandView:
            with self._library.database.writing() as connection:
                return listing.view_of(change(connection), self._clock())

        return self._on_disk(write)

    async def _live(self, watching: bool) -> Tick:
        library, shown = self._library, self._at
        is_open = shown is not None and shown.book.is_daily
        at = shown if is_open else await self._on_disk(library.last_in_daily_life)
        # The open story may have been rewound to before its daily life.
        if at is None or (shown and not is_open and at.position.story == shown.position.story):
            return Tick()
        looked = await self._on_disk(lambda: meanwhile.look_in(library, at, self._present))
        try:
            saving, notification = await self._what_she_does(looked, watching and is_open)
        except GameError as error:
            if error.code != "cancelled" and not error.code.startswith("model_"):
                raise
            saving = notification = None  # It is still due at the next call.
        if saving is None:
            return Tick(next_at=looked.next_at)
        view = await self._move(saving) if is_open else (await self._on_disk(saving)).view
        told = notification(view) if notification and not self.wishes.is_quiet(looked.outside.now) else None
        return Tick(
            notifications=(told,) if told else (), view=view if is_open else None, next_at=looked.next_at
        )

    async def _what_she_does(
        self, looked: meanwhile.Looked, watching: bool
    ) -> tuple[Saving | None, Callable[[PlayerView], Notification] | None]:
        library, draft = self._library, looked.draft
        if looked.is_rewound or self._was_stopped:
            return None, None
        if looked.can_reply:
            return await self._reply(looked.at, Audience()), partial(_notification, "reply")
        if saving := await self._on_disk(partial(meanwhile.speak_first, library, looked)):
            return saving, partial(_notification, "message")
        is_writing = unprompted.feels_like_writing(draft, looked.outside) and await self._write(looked)
        if is_writing or (watching and unprompted.show_any_change(draft, looked.at.position)):
            return partial(meanwhile.save, library, looked), None
        return None, None

    async def _write(self, looked: meanwhile.Looked) -> bool:
        """A model is asked once a day. If it has nothing fit to show, she writes as she would offline."""
        at, told = looked.at, ""
        if self._storyteller.improvises and self._mused_on != looked.outside.now.date():
            self._mused_on = looked.outside.now.date()
            turn, _, _ = await self._turn_for(at, Request("muse"), Audience())
            try:
                with self._charging(at.position.story, turn):
                    told = await self._stoppable(turn.muse())
                await self._on_disk(partial(self._library.charge, at.position.story, used_by(turn)))
            except GameError as error:
                if not error.code.startswith("model_"):
                    raise
        return unprompted.write(looked.draft, told)


def _notification(kind: Literal["message", "reply"], view: PlayerView) -> Notification:
    told = [beat.text for beat in view.beats if beat.kind != "action"] or [view.beats[0].text]
    return Notification(kind=kind, text=run_together(told, view.lang), speaker=view.lead, story=view.story)
