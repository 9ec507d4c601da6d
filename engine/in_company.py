"""The part of the facade for a story with several characters."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine import typed
from engine.lazy import LazyModule
from engine.rules.company import WatchKind
from engine.turn.request import Audience, Request
from engine.turns import OnWithdraw, Turns
from engine.view.company import TalkingPoint
from engine.view.play import PlayerView

if TYPE_CHECKING:
    from engine import talking_points
    from engine.language import care
    from engine.turn.draft import OnBeat
else:
    care = LazyModule("engine.language.care")
    talking_points = LazyModule("engine.talking_points")


class InCompany(Turns):
    async def invite(self, pack: str) -> PlayerView:
        """A pack's character joins the open story, in a node of its own. `call_in` then brings them on."""
        async with self._the_floor():
            return await self._move_to_another_book(
                lambda: self._library.invite(self._open, pack, self._clock())
            )

    async def call_in(
        self, who: str, on_beat: OnBeat | None = None, on_withdraw: OnWithdraw | None = None
    ) -> PlayerView:
        self._book_of(who)
        return await self._play(Request("summon", who=who), Audience(on_beat, on_withdraw))

    async def send_out(
        self, who: str, on_beat: OnBeat | None = None, on_withdraw: OnWithdraw | None = None
    ) -> PlayerView:
        self._book_of(who)
        return await self._play(Request("summon", who=who, enters=False), Audience(on_beat, on_withdraw))

    async def talking_points(self) -> list[TalkingPoint]:
        at = self._open
        return await self._read(lambda c: talking_points.talking_points(c, at.book, at.position))

    async def watch(
        self,
        kind: WatchKind,
        which: str,
        on_beat: OnBeat | None = None,
        on_withdraw: OnWithdraw | None = None,
    ) -> PlayerView:
        """Sets them talking. `which` is a talking point's id, or any words for a topic.

        While the view has `watching`, `wait` plays its next turn and `say` cuts in.
        """
        at, words = self._open, typed.label(which, what="A topic")
        if kind == "topic" and care.is_in_crisis(words):
            return await self.say(words, on_beat, on_withdraw)
        begins = await self._read(lambda c: talking_points.beginning(c, at.book, at.position, kind, words))
        return await self._play(Request("watch", begins=begins), Audience(on_beat, on_withdraw))

    async def stop_watching(
        self, on_beat: OnBeat | None = None, on_withdraw: OnWithdraw | None = None
    ) -> PlayerView:
        return await self._play(Request("watch", stops=True), Audience(on_beat, on_withdraw))
