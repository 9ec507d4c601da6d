"""A turn in the making. Nothing in it is true until its node is saved."""

import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from random import Random
from typing import Literal, Self

from engine.clock import zone_name
from engine.language.prose import as_seen, beats_of
from engine.language.tone import Sounded
from engine.mind.age import decide_to_keep_ages
from engine.mind.closeness import bond_of, intimacy_ceiling
from engine.packs.book import Book
from engine.packs.fields import PLAYER, Dimension, Wording
from engine.packs.steps import BeatKind, ByName, Step
from engine.rules.base import Refusal
from engine.rules.life import NoteLeft
from engine.rules.relationship import BondMoved, decide_change
from engine.rules.romance import RomanceRefused
from engine.rules.stage import decide_look, decide_wait
from engine.state.node import Action, Beat, Line, Node, NodeKind, Position, Recorded
from engine.state.reducer import Event, State, evolve
from engine.turn.guards import Licence, check_beat
from engine.turn.propriety import Barred, check_propriety
from engine.view.stage import BeatView
from engine.view.staging import beat_view

OnBeat = Callable[[BeatView], None]
_log = logging.getLogger(__name__)
_OF_ONE_PART = (
    *("_book", "line", "slots", "speak_by_name", "rule_on_an_errand", "has_said_no"),
    *("earlier_events", "earlier_beats"),
)
LEFT_OUT = Wording(en="(A passage is left out here.)", zh="（此处略去一段。）")


@dataclass(frozen=True)
class Source:
    actor: Literal["player", "storyteller", "author", "engine"]
    cause: str


@dataclass(frozen=True)
class Staging:
    """What a beat changes besides the words."""

    who: str
    expression: str | None = None
    pose: str | None = None
    outfit: str | None = None
    sound: str | None = None


class Draft:
    def __init__(
        self,
        book: Book,
        state: State,
        *,
        depth: int,
        action: Action | None,
        line: str | None = None,
        take: int = 0,
        on_beat: OnBeat | None = None,
    ) -> None:
        self._book = book
        self.state = state
        self.depth = depth
        self.action = action
        self.take = take
        self.line = Line(id=f"{depth}.0", text=line, witnesses=state.stage.in_earshot) if line else None
        self.events: list[Recorded] = []
        self.beats: list[Beat] = []
        self.slots: dict[str, str] = {}
        """More macros, for the passage that is being played."""
        self.speak_by_name: Callable[[ByName], None] | None = None
        """Set where the turn has her memories at hand."""
        self.rule_on_an_errand: Callable[[str, str], Refusal | None] | None = None
        """Set where the turn has the list at hand."""
        self.muted = False
        """While it is set, steps have their effects and show no beat."""
        self.has_said_no = False
        """She has turned the player down in this turn, which no storyteller may undo."""
        self.sounded: Sounded | None = None
        """The player's voice, if the line was spoken and it was not steady."""
        self.earlier_events = 0
        self.earlier_beats: list[Beat] = []
        """Of the other characters' parts, while the draft is turned to one."""
        self._shown: dict[str, BeatView] = {}
        self._message: str | None = None
        self._on_beat = on_beat
        self._dice: Random | None = None

    @classmethod
    def after(cls, parent: Position, book: Book, action: Action | None = None) -> Self:
        return cls(book, parent.state, depth=parent.here.depth + 1, action=action)

    @property
    def book(self) -> Book:
        return self._book

    @book.setter
    def book(self, newer: Book) -> None:
        self.record(decide_to_keep_ages(self._book, newer, self.state), Source("engine", "age"))
        self._book = newer

    @cached_property
    def licence(self) -> Licence:
        """Read on first need, which the thousands of lines of an imported chat never have."""
        return Licence.of(self.line.text if self.line else None, pushing=self.action == "push")

    @property
    def dice(self) -> Random:
        """Picks wording, never outcomes, so each take of a turn may differ."""
        story = self.state.story
        self._dice = self._dice or Random(f"{story.seed}|{story.turn}|{self.take}")
        return self._dice

    def record(self, decided: Iterable[Event] | Refusal, source: Source) -> Refusal | None:
        if isinstance(decided, Refusal):
            return decided
        for event in decided:
            self.state = evolve(self.state, event)
            self.events.append(Recorded(actor=source.actor, cause=source.cause, event=event))
        return None

    def savepoint(self) -> Callable[[], None]:
        """Returns the way back. Beats since then must be withdrawn from whoever has seen them."""
        state, events, beats = self.state, len(self.events), len(self.beats)

        def restore() -> None:
            refusals = [entry for entry in self.events[events:] if isinstance(entry.event, RomanceRefused)]
            self.state = state
            del self.events[events:], self.beats[beats:]
            # They change nothing, and stay on record when a model tries again.
            self.events += refusals

        return restore

    @contextmanager
    def turned_to(self, who: str, line: str | None = None, *, apart: bool = True) -> Iterator[None]:
        """Makes one of the company the lead, who hears `line`. `apart`, it holds only their part."""
        kept = {name: getattr(self, name) for name in _OF_ONE_PART}
        events, beats, self._book = self.events, self.beats, self.book.through(who)
        self.line = self.line.model_copy(update={"text": line}) if self.line and line else None
        vars(self).pop("licence", None)
        if apart:
            self.earlier_events += len(events)
            self.earlier_beats, self.events, self.beats = [*self.earlier_beats, *beats], [], []
            self.slots, self.speak_by_name, self.rule_on_an_errand, self.has_said_no = {}, None, None, False
        try:
            yield
        finally:
            if apart:
                self.events, self.beats = [*events, *self.events], [*beats, *self.beats]
            vars(self).update(kept)
            vars(self).pop("licence", None)

    def show_earlier_parts_again(self) -> None:
        """After a withdrawal, which takes back the whole turn."""
        if self._on_beat:
            for beat in self.earlier_beats:
                self._on_beat(self._shown[beat.id])

    def reach(self, step: Step) -> None:
        """Called before each authored step, for the pack checker to override."""

    def wait(self, minutes: float, source: Source) -> None:
        """In daily life only the wall clock moves time."""
        self.record([] if self.book.is_daily else decide_wait(self.state.stage, minutes), source)

    def feel(
        self, who: str, toward: str, dimension: Dimension, amount: float, *, move: str, source: Source
    ) -> None:
        """A storyteller has one budget a turn, and the author and the engine share another."""
        tuning, told = self.book.plot.tuning, source.actor == "storyteller"
        if amount > 0 and (who, toward) == (self.book.lead.id, PLAYER):
            amount = self._as_she_takes_it(dimension, amount, source)
        spent = sum(
            entry.event.change
            for entry in self.events
            if isinstance(entry.event, BondMoved)
            and (entry.event.who, entry.event.toward, entry.event.dimension) == (who, toward, dimension)
            and (entry.actor == "storyteller") == told
        )
        change = decide_change(
            self.state.relationships,
            tuning,
            who=who,
            toward=toward,
            dimension=dimension,
            amount=amount,
            move=move,
            limit=tuning.storyteller_step if told else tuning.authored_step,
            spent=spent,
        )
        self.record(change, source)

    def _as_she_takes_it(self, dimension: Dimension, gain: float, source: Source) -> float:
        """An author who has written an ending may bring her as close as the plot needs."""
        if dimension == "trust":
            return gain * self.book.temperament.trust_rate
        if dimension != "intimacy" or (source.actor == "author" and not self.book.plot.open_ended):
            return gain
        room = (
            intimacy_ceiling(self.state, self.book.lead.id)
            - bond_of(self.book, self.state).figures[dimension]
        )
        return max(0, min(gain, room))

    def restage(self, staging: Staging, source: Source) -> None:
        figure = self.book.cast[staging.who]
        look = decide_look(self.state.stage, figure, staging.expression, staging.pose, staging.outfit)
        self.record(look, source)

    def show(
        self, kind: BeatKind, speaker: str | None, text: str, staging: Staging, source: Source
    ) -> Refusal | None:
        """How an author's or a storyteller's words reach the player."""
        said_by = None if kind == "action" else speaker
        if refusal := check_beat(self.book, self.state, self.licence, text, said_by=said_by, done_by=speaker):
            _log.info("Refused a beat by the %s (%s)", source.actor, refusal.code)
            self.note_refusal(refusal, source)
            return refusal
        self.show_unguarded(kind, speaker, text, staging, source)
        return None

    def note_refusal(self, refusal: Refusal, source: Source, what: str = "beat") -> None:
        if isinstance(refusal, Barred) and not self.muted:
            self.record([RomanceRefused(who=refusal.who, what=what, bar=refusal.bar)], source)

    def show_unguarded(
        self, kind: BeatKind, speaker: str | None, text: str, staging: Staging, source: Source
    ) -> None:
        """For the engine's own words, and for those that have been checked."""
        if self.muted:
            return
        self.restage(staging, source)
        beat = Beat(
            id=f"{self.depth}.{len(self.earlier_beats) + len(self.beats) + 1}",
            kind=kind,
            speaker=speaker,
            text=text,
            witnesses=self.state.stage.in_earshot,
            after=self.earlier_events + len(self.events),
            sound=staging.sound,
        )
        self.beats.append(beat)
        if self._on_beat:
            self._shown[beat.id] = beat_view(self.book, self.state, beat)
            self._on_beat(self._shown[beat.id])

    def show_prose(self, speaker: str | None, message: str, source: Source) -> bool:
        """What the player brought in, which only propriety may cut. True if it was shown whole.

        With no speaker, all of it is narration.
        """
        staging, is_whole, in_a_gap = Staging(speaker or self.book.lead.id), True, False
        for kind, text in beats_of(message, self.book.name(speaker) if speaker else ""):
            who = None if kind == "narration" else speaker
            barred = check_propriety(self.book, self.state, text, speaker)
            if not barred:
                self.show_unguarded(kind if who else "narration", who, text, staging, source)
            elif not in_a_gap:
                self.note_refusal(barred, source)
                self.show_unguarded("narration", None, self.book.say(LEFT_OUT), staging, source)
            is_whole, in_a_gap = is_whole and not barred, bool(barred)
        return is_whole

    def transcribe(self, speaker: str | None, message: str, source: Source) -> None:
        """A message of an imported chat, which is remembered as one line."""
        is_whole, written = self.show_prose(speaker, message, source), as_seen(message).strip()
        if [beat.text for beat in self.beats] == [written]:
            return
        # Markup that no beat shows is remembered too, so it is checked as well.
        if is_whole and not check_propriety(self.book, self.state, written, speaker):
            self._message = written or None

    def finish(
        self, storyteller: str, suggestions: Iterable[str], now: datetime, kind: NodeKind = "turn"
    ) -> Node:
        return Node(
            kind=kind,
            action=self.action,
            story_time=self.state.stage.time,
            wall_time=now,
            zone=zone_name(now),
            storyteller=storyteller,
            take=self.take,
            line=self.line,
            owes_reply=any(isinstance(entry.event, NoteLeft) for entry in self.events),
            beats=tuple(self.beats),
            message=self._message,
            events=tuple(self.events),
            suggestions=tuple(suggestions),
        )
