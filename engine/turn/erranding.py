"""The errands in a turn's line. They are read by rule, so they are taken whoever is telling."""

from collections.abc import Callable, Iterator, Sequence
from datetime import UTC, datetime
from hashlib import sha256
from typing import Literal

from engine.language import errands as reader
from engine.language.appraisal import appraise
from engine.language.care import is_in_crisis
from engine.language.day_questions import hints_at_a_time
from engine.language.errands.meanings import Change, LookUp, Meaning, NoteDown, Remind, When
from engine.language.keywords import query_terms
from engine.life import picking, schedule, timekeeping, wording
from engine.life.errands import HABIT_FROM, USUAL_SNOOZE, Errand, refuse_one_too_many, shortened
from engine.life.schedule import DAY
from engine.packs.fields import Wording
from engine.packs.occasions import OfErrands
from engine.packs.schedule import Availability
from engine.rules.base import Refusal
from engine.rules.life import ErrandAnswered, ErrandSettled, InHand
from engine.state.queries import calendar
from engine.turn import errand_answers
from engine.turn.draft import Draft
from engine.turn.errand_answers import sayable
from engine.turn.outside import Outside

Edit = tuple[str, Callable[[Errand | None], Errand | None]]
"""An errand's id, and what to make of it as it stands when the turn is saved."""

_UNNAMED, _WAKING = Wording(en="it's time", zh="到点了"), Wording(en="wake up", zh="起床")
_MOST_READ_OUT, _NEARLY_ALL, _ONLY_THANKS, _FURTHEST = 8, 0.6, 4, 3660 * DAY


class Erranding:
    def __init__(
        self, draft: Draft, outside: Outside, retold: Sequence[ErrandAnswered], *, by_model: bool
    ) -> None:
        """A turn that is told again has its errands already, and only says back what is `retold`."""
        self._draft, self._outside, self._now = draft, outside, outside.now
        self._list = {each.id: each for each in outside.errands}
        self._answers, self._settled = list(retold), list[ErrandSettled]()
        self._unless_a_model_knows: Remind | None = None
        self._proposed: Remind | None = None
        self.edits: list[Edit] = []
        self.is_open_to_a_model = False
        self._by_model = by_model
        draft.rule_on_an_errand = self._rule_on

    def hear(self) -> None:
        draft = self._draft
        if draft.action == "say" and draft.line and not draft.take and not is_in_crisis(draft.line.text):
            self._hear(draft.line.text)

    @property
    def has_any(self) -> bool:
        return bool(self._answers)

    @property
    def is_alone(self) -> bool:
        """The line holds nothing but errands."""
        return self.has_any and all(each.alone for each in self._answers)

    def notes_for_a_model(self) -> Iterator[str]:
        if self.is_open_to_a_model:
            yield (
                "If the line asks for a real reminder at a time that you can work out, propose "
                '{"op":"remind","text","at":"YYYY-MM-DDTHH:MM"}. '
                f"The real time is {self._now:%Y-%m-%dT%H:%M}."
            )
        if self.is_open_to_a_model or self.has_any:
            yield "What the line asks of reminders or lists is answered after your beats. Say nothing of it."

    def _rule_on(self, text: str, at: str) -> Refusal | None:
        """It is taken at the turn's end, since a model may yet be asked again."""
        line = self._draft.line
        if not (self.is_open_to_a_model and line and set(query_terms(text)) & set(query_terms(line.text))):
            return Refusal("not_meant", "The player has asked for no such reminder.")
        try:
            moment = datetime.fromisoformat(at)
            moment = (
                moment.astimezone(self._now.tzinfo)
                if moment.tzinfo
                else moment.replace(tzinfo=self._now.tzinfo)
            )
        except (ValueError, OverflowError):
            return Refusal("unknown", "That is not a date and time.")
        if not self._now < moment < self._now + _FURTHEST:
            return Refusal("too_late", "That time is not ahead.")
        self._proposed = Remind(text, When(moment))
        return None

    def conclude(self) -> None:
        draft = self._draft
        if wanted := self._proposed or self._unless_a_model_knows:
            self._take(wanted)
            self._answers = [each.model_copy(update={"alone": False}) for each in self._answers]
        # While she cannot be told, these wait for a later turn.
        waiting = () if draft.state.life.presence.is_quiet else self._outside.settled
        earlier = [each.model_copy(update={"text": sayable(draft, each.text)}) for each in waiting]
        errand_answers.take_to_heart(draft, earlier, errand_answers.SOURCE)
        errand_answers.take_to_heart(draft, self._settled, errand_answers.BY_THE_LINE)
        for answer in self._answers:
            errand_answers.say_back(draft, answer)
        spoken_of = [
            *(each.text for each in (*earlier, *self._settled)),
            *(each.slots.get("what", "") for each in self._answers),
        ]
        for text in filter(self._has_become_a_habit, dict.fromkeys(filter(None, spoken_of))):
            errand_answers.form_a_habit(draft, text)

    def _hear(self, line: str) -> None:
        book, lead = self._draft.book, self._draft.book.lead
        if self._hear_an_answer(line):
            return
        names = [*lead.name.versions, *lead.aliases, *(lead.nickname.versions if lead.nickname else ())]
        reading = reader.read_errands(line, self._now, names)
        meanings = [each for each in reading.meanings if book.plot.open_ended or _is_plainly_real(each)]
        is_odd = self._by_model and book.plot.open_ended and not self._draft.state.life.presence.is_quiet
        is_odd = is_odd and hints_at_a_time(line) and reader.might_be_an_errand(line)
        match meanings:
            case [] if is_odd:
                self.is_open_to_a_model = True
            case [Remind(when=None) as timeless] if is_odd:
                self.is_open_to_a_model, self._unless_a_model_knows = True, timeless
                return
        for meaning in meanings:
            self._carry_out(meaning)
        if query_terms(reading.rest):
            self._answers = [each.model_copy(update={"alone": False}) for each in self._answers]
        if (
            not self._answers
            and (ringing := self._ringing())
            and (felt := appraise(line))
            and felt.gesture == "thanks"
        ):
            self._settle(ringing, "thanked")
            if len(query_terms(line)) <= _ONLY_THANKS:
                self._answer("errand_thanked")

    def _hear_an_answer(self, line: str) -> bool:
        """To her "when?" or "which?" of the turn before."""
        asked = self._in_hand()
        request = asked and asked.needs_a_time and Remind("", None, asked.wakes, asked.day, asked.repeats)
        if asked and request and (when := reader.read_when(line, self._now, asked.day, asked=request)):
            errand, timed = self._list.get(asked.errand), self._by_her_day(when)
            if errand and timed and not errand.closed:
                self._answer(
                    "errand_taken", self._edit(errand, lambda each: each.timed(timed, self._outside.launch))
                )
            else:
                self._take(Remind(errand.text if errand else "", when))
        elif asked and asked.wanted and len(meant := picking.about(self._open(), line)) == 1:
            self._change(meant[0], Change(asked.wanted))
        return self.has_any

    def _carry_out(self, meaning: Meaning) -> None:
        match meaning:
            case Remind(what="", wakes=False) if ringing := self._ringing():
                self._change(ringing, Change("snooze", when=meaning.when))
            case Remind():
                self._take(meaning)
            case NoteDown():
                self._answer("errand_noted", self._added(meaning.what, None))
            case LookUp():
                self._look_up(meaning)
            case Change():
                self._find_and_change(meaning)

    def _take(self, wanted: Remind) -> None:
        when = self._by_her_day(wanted.when)
        text = wanted.what or self._draft.book.say(_WAKING if wanted.wakes else _UNNAMED)
        if when:
            self._answer("errand_taken", self._added(text, when))
            return
        key = self._added(text, None).id if wanted.what or wanted.wakes else ""
        asked = InHand(
            errand=key,
            turn=self._draft.state.story.turn,
            needs_a_time=True,
            day=wanted.day,
            wakes=wanted.wakes,
            repeats=wanted.repeats,
        )
        slots = {"what": sayable(self._draft, shortened(text))}
        self._answers.append(ErrandAnswered(occasion="errand_when", slots=slots, in_hand=asked))

    def _added(self, text: str, when: When | None) -> Errand:
        """Unless it is there already, as after a rewind. A to-do that is given a time is the same errand."""
        outside, text = self._outside, shortened(text)
        key = sha256(f"{outside.turn}|{self._now}|{len(self._list)}|{text}".encode()).hexdigest()[:12]
        new = Errand(id=key, story=outside.story, lang=self._draft.book.lang, text=text, made_at=self._now)
        new = new.timed(when, outside.launch).with_(turn=outside.turn)
        for old in (each for each in self._open() if each.is_about(text) and each.story == outside.story):
            is_said_again = old.turn == outside.turn and old in outside.errands and not old.ring
            if is_said_again or (old.due(self._now), old.rule, old.launch, old.ring) == (
                new.due(self._now),
                new.rule,
                new.launch,
                None,
            ):
                return old
            if old.is_a_todo:
                return self._edit(old, lambda each: each.timed(when, outside.launch))
        refuse_one_too_many(self._list.values())
        self._list[key] = new
        self.edits.append((key, lambda _: new))
        return new

    def _by_her_day(self, when: When | None) -> When | None:
        """Turns "when you wake" into a time."""
        if not when or when.trigger in (None, "launch"):
            return when
        book, state = self._draft.book, self._draft.state
        kinds: tuple[Availability, ...] = ("asleep",) if when.trigger == "her_waking" else ("asleep", "busy")
        end = schedule.next_out_of(book.lead, calendar(state), *kinds) if book.is_daily else None
        at = end and timekeeping.wall_time_of(
            state.life, state.stage.time, end - state.life.shift_days * DAY, self._now
        )
        return When(at) if at else None

    def _look_up(self, asked: LookUp) -> None:
        found = picking.on_day(self._open(), asked.day, self._now) if asked.day else self._open()
        found = picking.about(found, asked.about) if asked.about else found
        if found and (asked.of_the_list or asked.day or asked.about):
            self._read_out("errand_list", found, alone=asked.of_the_list)
        elif asked.of_the_list:
            self._answer("errand_unknown" if self._open() else "errand_none")

    def _find_and_change(self, change: Change) -> None:
        meant = self._meant_by(change)
        if change.everything and change.how in ("cancel", "done") and meant:
            for errand in meant:
                self._change(errand, change)
            slots = {
                "what": wording.listed(
                    [sayable(self._draft, each.text) for each in meant[:_MOST_READ_OUT]],
                    self._draft.book.lang,
                )
            }
            self._answers[-len(meant) :] = [
                self._answers[-1].model_copy(update={"slots": slots, "in_hand": None})
            ]
        elif len(meant) == 1:
            self._change(meant[0], change)
        elif meant:
            wanted = change.how if change.how in ("cancel", "done") else None
            self._read_out(
                "errand_which", meant, InHand(errand="", turn=self._draft.state.story.turn, wanted=wanted)
            )
        elif change.is_explicit:
            self._answer("errand_unknown" if self._open() else "errand_none")

    def _meant_by(self, change: Change) -> list[Errand]:
        meant = picking.at_hour(self._open(), change.at, self._now) if change.at else self._open()
        meant = picking.on_day(meant, change.on, self._now) if change.on else meant
        if change.about:
            return picking.about(meant, change.about, 0 if change.is_explicit else _NEARLY_ALL)
        if change.at or change.on or (change.everything and change.is_explicit):
            return meant
        spoken_of = [each for each in meant if (in_hand := self._in_hand()) and each.id == in_hand.errand]
        ringing = list(filter(None, [self._ringing()]))
        first, second = (ringing, spoken_of) if change.how in ("done", "snooze") else (spoken_of, ringing)
        return first or second or (meant if change.is_explicit else [])

    def _change(self, errand: Errand, change: Change) -> None:
        now, when = self._now, self._by_her_day(change.when)
        once = picking.time_on(errand, change.on, now) if change.on and errand.rule else None
        is_for_one_day = errand.rule and when and when.names_a_day and not when.rule
        if change.how == "cancel" and once:
            self._edit(errand, lambda each: each.without(once, now))
            that_time = wording.moment_in_words(once, now, self._draft.book.lang)
            self._answer("errand_cancelled", errand.with_(text=f"{errand.text} ({that_time})"))
        elif change.how == "cancel":
            self._answer("errand_cancelled", self._edit(errand, lambda each: each.settled("cancelled", now)))
        elif change.how == "done":
            self._answer("errand_done", self._settle(errand, "done"))
        elif when and when.at and (change.how == "snooze" or is_for_one_day):
            self._answer("errand_moved", self._edit(errand, lambda each: each.snoozed(when.at or now)))
        elif when:
            moved = errand.moved(when, now)
            self._answer(
                "errand_moved", self._edit(errand, lambda each: each.timed(moved, self._outside.launch))
            )
        elif change.by or change.how == "snooze":
            self._answer(
                "errand_moved", self._edit(errand, lambda each: each.put_off(change.by or USUAL_SNOOZE, now))
            )
        else:
            asked = InHand(
                errand=errand.id, turn=self._draft.state.story.turn, needs_a_time=True, day=change.day
            )
            self._answers.append(
                ErrandAnswered(
                    occasion="errand_when", slots={"what": sayable(self._draft, errand.text)}, in_hand=asked
                )
            )

    def _settle(self, errand: Errand, outcome: Literal["done", "thanked"]) -> Errand:
        self._settled.append(ErrandSettled(text=sayable(self._draft, errand.text), outcome=outcome))
        return self._edit(errand, lambda each: each.settled(outcome, self._now))

    def _edit(self, errand: Errand, change: Callable[[Errand], Errand]) -> Errand:
        def undoably(each: Errand | None) -> Errand | None:
            return each and each.changed_by(self._outside.turn, change(each))

        self._list[errand.id] = undoably(errand) or errand
        self.edits.append((errand.id, undoably))
        return self._list[errand.id]

    def _answer(self, occasion: OfErrands, errand: Errand | None = None) -> None:
        slots = {"what": sayable(self._draft, errand.text)} if errand else {}
        if errand and occasion in ("errand_taken", "errand_moved"):
            slots["when"] = wording.when_in_words(errand, self._now, self._draft.book.lang)
        in_hand = InHand(errand=errand.id, turn=self._draft.state.story.turn) if errand else None
        self._answers.append(ErrandAnswered(occasion=occasion, slots=slots, in_hand=in_hand))

    def _read_out(
        self, occasion: OfErrands, errands: list[Errand], asked: InHand | None = None, *, alone: bool = True
    ) -> None:
        lang = self._draft.book.lang
        shown = (each.with_(text=sayable(self._draft, each.text)) for each in errands[:_MOST_READ_OUT])
        entries = [wording.entry_in_words(each, self._now, lang) for each in shown]
        entries += [wording.more_in_words(len(errands) - _MOST_READ_OUT, lang)] * (
            len(errands) > _MOST_READ_OUT
        )
        self._answers.append(
            ErrandAnswered(
                occasion=occasion, slots={"list": wording.listed(entries, lang)}, in_hand=asked, alone=alone
            )
        )

    def _has_become_a_habit(self, text: str) -> bool:
        same = [each for each in self._list.values() if each.is_about(text) and each.closed != "cancelled"]
        if any(each.is_about(habit) for each in same for habit in self._draft.state.life.habits):
            return False
        is_named = text != self._draft.book.say(_UNNAMED)
        return is_named and sum(max(1, each.times_done) for each in same) >= HABIT_FROM

    def _open(self) -> list[Errand]:
        return picking.in_order(self._list.values(), self._now)

    def _ringing(self) -> Errand | None:
        rung = [(each.ring.at.astimezone(UTC), each) for each in self._open() if each.ring]
        return max(rung, key=lambda pair: pair[0])[1] if rung else None

    def _in_hand(self) -> InHand | None:
        in_hand, turn = self._draft.state.life.in_hand, self._draft.state.story.turn
        return in_hand if in_hand and in_hand.turn == turn - 1 else None


def _is_plainly_real(meaning: Meaning) -> bool:
    """Within a plot, "wake me at five" and "make a note of that" are meant for the story."""
    match meaning:
        case Remind():
            return bool(meaning.what and meaning.when)
        case LookUp():
            return meaning.of_the_list
        case Change():
            return meaning.is_explicit
    return False
