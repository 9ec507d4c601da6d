"""The company within one turn: who is there, who wants to speak, and how any one of them is given a word."""

import logging
from collections.abc import (
    AsyncIterator,
    Awaitable,
    Callable,
    Collection,
    Iterable,
    Iterator,
    Mapping,
    Sequence,
)
from contextlib import asynccontextmanager, contextmanager
from dataclasses import replace
from typing import NamedTuple

from engine.errors import GameError
from engine.language.subjects import Subject
from engine.life.wishes import Wishes
from engine.mind import showing, urge
from engine.mind.recollection import Recollection
from engine.packs.fields import Wording
from engine.packs.occasions import Voiced
from engine.rules.company import FloorTaken, WatchEnded
from engine.rules.progress import MoveChosen
from engine.state.node import Beat
from engine.state.queries import gathered
from engine.state.reducer import State
from engine.turn import aftermath, stirring, voicing
from engine.turn.answering import Answering, Duties, Knowing
from engine.turn.asking import MINUTES_TO_SPEAK, Telling
from engine.turn.company import rapport
from engine.turn.consequences import play_consequences
from engine.turn.draft import Draft, Source, Staging

SOURCE = Source("engine", "company")
_log = logging.getLogger(__name__)
Unread = Mapping[str, Callable[[], Awaitable[Recollection]]]
"""How to read all that a guest remembers, which is done only for those who come to speak."""


class Urge(NamedTuple):
    who: str
    strength: float


class Circle:
    def __init__(
        self,
        draft: Draft,
        telling: Telling,
        knowing: Mapping[str, Knowing],
        unread: Unread,
        before: State,
        wishes: Wishes,
    ) -> None:
        """`before` is the state in which the turn was asked for."""
        self.draft, self.book, self.telling, self.knowing = draft, draft.book, telling, dict(knowing)
        self.before, self.wishes, self._unread = before, wishes, dict(unread)
        self.recent = knowing[draft.book.lead.id].recent

    @property
    def here(self) -> list[str]:
        return gathered(self.book, self.draft.state)

    def urges(
        self,
        text: str = "",
        subjects: Iterable[Subject] = (),
        *,
        after: str | None = None,
        named: Collection[str] = (),
        experts: Collection[str] = (),
    ) -> list[Urge]:
        """Of those who are here, the strongest first. `after` spoke last, or else the player did."""
        urges = []
        for who in self.here:
            own = self.book.through(who)
            topic = 1 if who in experts else urge.interest(own, text, subjects)
            strength = urge.urge(own, self.before, topic=topic, last_speaker=after, is_named=who in named)
            urges.append(Urge(who, round(strength, 3)))
        return sorted(urges, key=lambda each: -each.strength)

    def give_the_floor(self, to: Urge) -> None:
        self.draft.record(
            [FloorTaken(who=to.who, turn=self.draft.state.story.turn, urge=to.strength)], SOURCE
        )

    async def think_back(self, who: str) -> None:
        if read := self._unread.pop(who, None):
            self.knowing[who] = replace(self.knowing[who], recollection=await read())

    @asynccontextmanager
    async def answering(
        self, who: str, line: str | None, duties: Duties | None = None
    ) -> AsyncIterator[Answering]:
        """`line` is the player's as it is meant for them. With `duties`, the turn's events are theirs."""
        await self.think_back(who)
        knowing, parent = self.knowing[who], self.recent[-1]
        typed = self.draft.line.text if self.draft.line else None
        if line and self.telling.by_model and typed not in parent.node.suggestions:
            line = typed  # A model does better with all of it.
        elif line and typed in parent.node.suggestions:
            offered = replace(parent, node=parent.node.model_copy(update={"suggestions": (line,)}))
            knowing = replace(knowing, recent=(*self.recent[:-1], offered))
        with self.draft.turned_to(who, line, apart=duties is None):
            yield Answering(self.draft, self.telling, knowing, duties)

    async def cue(
        self, who: str, occasion: Voiced, told: str, slots: Mapping[str, str] | None = None, to: str = ""
    ) -> bool:
        """Offline they say their line for the occasion; a model is `told` it. False if nothing was shown."""
        if self.telling.by_model:
            return await self.put_in(who, [told], to=to)
        return self.speak(who, occasion, slots, to)

    def speak(self, who: str, occasion: Voiced, slots: Mapping[str, str] | None = None, to: str = "") -> bool:
        with self.turned_to(who):
            return voicing.speak(
                self.draft, occasion, {"other": self.book.called(to or who), **(slots or {})}
            )

    @contextmanager
    def turned_to(self, who: str) -> Iterator[None]:
        """For a few stock words, with the face that goes with how they feel."""
        draft, name = self.draft, self.knowing[who].recollection.player_name
        with draft.turned_to(who):
            if name and not self.book.has_a_chosen_name:
                draft.slots = {"user": name}
            if not stirring.is_paused(draft):
                aftermath.begin_the_day(draft)
            draft.restage(Staging(who, showing.face(draft.book, draft.state)), SOURCE)
            yield

    async def put_in(self, who: str, notes: Sequence[str], line: str | None = None, to: str = "") -> bool:
        """If the model fails them, the turn stands with what has been shown so far."""
        draft, shown, so_far = self.draft, len(self.draft.beats), self.so_far(who)
        restore = draft.savepoint()
        try:
            async with self.answering(who, line) as answering:
                if not stirring.is_paused(draft):
                    aftermath.begin_the_day(draft)
                await answering.put_in([*so_far, *notes])
        except GameError as error:
            if not (error.code.startswith("model_") and any(beat.speaker for beat in draft.beats[:shown])):
                raise
            _log.warning("A second speaker was left out: %s", error.code)
            if len(draft.beats) == shown:
                restore()
        rapport.read_between(draft, who, draft.beats[shown:], to)
        return len(draft.beats) > shown

    def so_far(self, who: str) -> list[str]:
        """For a model: what they have just seen of this turn."""
        seen = [self._written(beat) for beat in self.draft.beats if who in beat.witnesses]
        return ["Already told in this turn:", *seen] if seen else []

    def narrate(self, wording: Wording, who: str = "", other: str = "", **slots: str) -> None:
        """With `who` as `{{char}}`."""
        book, draft = self.book.through(who) if who else self.book, self.draft
        text = book.say(wording, slots={"other": self.book.called(other or book.lead.id), **slots})
        draft.show("narration", None, text, Staging(book.lead.id), SOURCE)

    def spend_the_turn(self) -> None:
        self.draft.wait(MINUTES_TO_SPEAK, SOURCE)
        self.draft.record([MoveChosen(move=None)], SOURCE)

    def let_the_plot_go_on(self) -> None:
        """Nobody chats on through what it does."""
        draft, shown = self.draft, len(self.draft.beats)
        play_consequences(draft)
        if draft.state.company.watch and len(draft.beats) > shown:
            draft.record([WatchEnded(why="interrupted")], SOURCE)

    def _written(self, beat: Beat) -> str:
        if beat.speaker and beat.kind == "dialogue":
            return f"{self.book.name(beat.speaker)}: {beat.text}"
        return beat.text
