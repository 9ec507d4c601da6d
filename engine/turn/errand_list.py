"""The list of errands as one turn sees and changes it, with what she is to say of each change."""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from hashlib import sha256
from typing import Literal

from engine.language.errands.meanings import Remind, When
from engine.life import picking, schedule, timekeeping, wording
from engine.life.errands import HABIT_FROM, Errand, refuse_one_too_many, shortened
from engine.life.schedule import DAY
from engine.packs.occasions import OfErrands
from engine.packs.schedule import Availability
from engine.rules.life import ErrandAnswered, ErrandSettled, InHand
from engine.state.queries import calendar
from engine.turn.draft import Draft
from engine.turn.errand_answers import sayable
from engine.turn.outside import Outside

Edit = tuple[str, Callable[[Errand | None], Errand | None]]
"""An errand's id, and what to make of it as it stands when the turn is saved."""

_MOST_READ_OUT = 8
_IN_HAND_FOR, _AT_ONCE = timedelta(minutes=30), timedelta(minutes=1)


class ErrandList:
    def __init__(self, draft: Draft, outside: Outside, answers: Sequence[ErrandAnswered]) -> None:
        self._draft, self._outside = draft, outside
        self._by_id = {each.id: each for each in outside.errands}
        self.now, self.lang = outside.now, draft.book.lang
        self.answers = list(answers)
        self.settled: list[ErrandSettled] = []
        self.edits: list[Edit] = []

    @property
    def open(self) -> list[Errand]:
        return picking.in_order(self._by_id.values(), self.now)

    @property
    def just_rung(self) -> list[Errand]:
        """The last to ring, with any that rang about then. After half a day, "done" is not about it."""
        rung = {
            each.id: each.ring.at for each in self.open if each.ring and self.now - each.ring.at < DAY / 2
        }
        return [
            each for each in self.open if each.id in rung and max(rung.values()) - rung[each.id] < _AT_ONCE
        ]

    @property
    def ringing(self) -> Errand | None:
        """If there is no doubt which."""
        return rung[0] if len(rung := self.just_rung) == 1 else None

    @property
    def in_hand(self) -> InHand | None:
        """From the turn before, unless that was a good while ago."""
        in_hand, turn = self._draft.state.life.in_hand, self._draft.state.story.turn
        is_fresh = in_hand and in_hand.turn == turn - 1 and abs(self.now - in_hand.at) < _IN_HAND_FOR
        return in_hand if is_fresh else None

    @property
    def spoken_of(self) -> Errand | None:
        return next((each for each in self.open if self.in_hand and each.id == self.in_hand.errand), None)

    def add(self, text: str, when: When | None) -> Errand:
        """Unless it is there already, as after a rewind. A to-do that is given a time is the same errand."""
        outside, text = self._outside, shortened(text)
        key = sha256(f"{outside.turn}|{self.now}|{len(self._by_id)}|{text}".encode()).hexdigest()[:12]
        new = Errand(
            id=key,
            story=outside.story,
            lang=self.lang,
            text=text,
            made_at=self.now,
            asked_in=outside.turn,
            turn=outside.turn,
        )
        new = new.timed(when, outside.launch)
        for old in self.open:
            if old.ring or old.story != outside.story or not old.is_about(text):
                continue
            is_said_again = old.turn == outside.turn and old in outside.errands
            timing = old.due(self.now), old.rule, old.launch
            if is_said_again or timing == (new.due(self.now), new.rule, new.launch):
                return old
            if old.is_a_todo:
                return self.retime(old, when)
        refuse_one_too_many(self._by_id.values())
        self._by_id[key] = new
        self.edits.append((key, lambda _: new))
        return new

    def reword(self, rung: Errand, text: str, due: datetime) -> None:
        """Its line was edited and still names the same time, so it does not ring again."""
        turn = self._outside.turn
        kept = rung.with_(text=shortened(text or rung.text), asked_in=turn, turn=rung.turn and turn)
        self._by_id[kept.id] = kept
        self.edits.append((kept.id, lambda _: kept))
        slots = {"what": self.sayable(kept.text), "when": wording.moment_in_words(due, self.now, self.lang)}
        self.answers.append(ErrandAnswered(occasion="errand_rang", slots=slots))

    def edit(self, errand: Errand, change: Callable[[Errand], Errand]) -> Errand:
        def undoably(each: Errand | None) -> Errand | None:
            return each and each.changed_by(self._outside.turn, change(each))

        self._by_id[errand.id] = undoably(errand) or errand
        self.edits.append((errand.id, undoably))
        return self._by_id[errand.id]

    def retime(self, errand: Errand, when: When | None) -> Errand:
        return self.edit(errand, lambda each: each.timed(when, self._outside.launch))

    def settle(self, errand: Errand, outcome: Literal["done", "thanked"]) -> Errand:
        self.settled.append(ErrandSettled(text=self.sayable(errand.text), outcome=outcome))
        return self.edit(errand, lambda each: each.settled(outcome, self.now))

    def by_her_day(self, when: When | None) -> When | None:
        """Turns "when you wake" into a time."""
        if not when or when.trigger in (None, "launch"):
            return when
        book, state = self._draft.book, self._draft.state
        kinds: tuple[Availability, ...] = ("asleep",) if when.trigger == "her_waking" else ("asleep", "busy")
        if not (book.is_daily and (end := schedule.next_out_of(book.lead, calendar(state), *kinds))):
            return None
        at = timekeeping.wall_time_of(state.life, state.stage.time, end - state.life.shift, self.now)
        return When(at) if at else None

    def is_a_new_habit(self, text: str) -> bool:
        same = [each for each in self._by_id.values() if each.is_about(text) and each.closed != "cancelled"]
        is_known = any(each.is_about(habit) for each in same for habit in self._draft.state.life.habits)
        return not is_known and sum(max(1, each.times_done) for each in same) >= HABIT_FROM

    def sayable(self, text: str) -> str:
        return sayable(self._draft, text)

    def answer(self, occasion: OfErrands, errand: Errand | None = None, what: str = "") -> None:
        what = what or (errand.text if errand else "")
        slots = {"what": self.sayable(what)} if what else {}
        if errand and occasion in ("errand_taken", "errand_moved"):
            slots["when"] = wording.when_in_words(errand, self.now, self.lang)
        in_hand = self._holding(errand.id) if errand else None
        self.answers.append(ErrandAnswered(occasion=occasion, slots=slots, in_hand=in_hand))

    def answer_that_there_is_none(self) -> None:
        self.answer("errand_unknown" if self.open else "errand_none")

    def ask_when(self, errand: Errand | None, wanted: Remind) -> None:
        said = {"day": wanted.day, "wakes": wanted.wakes, "repeats": wanted.repeats, "needs_a_time": True}
        in_hand = self._holding(errand.id if errand else "").model_copy(update=said)
        slots = {"what": self.sayable(shortened(wanted.what))}
        self.answers.append(ErrandAnswered(occasion="errand_when", slots=slots, in_hand=in_hand))

    def ask_if_sure(self, errands: list[Errand], wanted: Literal["cancel", "done"]) -> None:
        among = tuple(each.id for each in errands)
        in_hand = self._holding("").model_copy(update={"wanted": wanted, "among": among, "is_for_all": True})
        slots = {"count": str(len(errands))}
        self.answers.append(ErrandAnswered(occasion="errand_sure", slots=slots, in_hand=in_hand))

    def ask_which(self, errands: list[Errand], wanted: Literal["cancel", "done", "snooze"] | None) -> None:
        among = tuple(each.id for each in errands)
        in_hand = self._holding("").model_copy(update={"wanted": wanted, "among": among})
        self.answers.append(
            ErrandAnswered(occasion="errand_which", slots=self._listed(errands), in_hand=in_hand)
        )

    def read_out(self, errands: list[Errand], *, alone: bool) -> None:
        self.answers.append(ErrandAnswered(occasion="errand_list", slots=self._listed(errands), alone=alone))

    def _holding(self, key: str) -> InHand:
        return InHand(errand=key, turn=self._draft.state.story.turn, at=self.now)

    def _listed(self, errands: list[Errand]) -> dict[str, str]:
        shown = (each.with_(text=self.sayable(each.text)) for each in errands[:_MOST_READ_OUT])
        entries = [wording.entry_in_words(each, self.now, self.lang) for each in shown]
        if len(errands) > _MOST_READ_OUT:
            entries.append(wording.more_in_words(len(errands) - _MOST_READ_OUT, self.lang))
        return {"list": wording.listed(entries, self.lang)}
