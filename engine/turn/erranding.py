"""The errands in a turn's line. They are read by rule, so they are taken whoever is telling."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime

from engine.language import errands as reader
from engine.language.appraisal import appraise
from engine.language.care import is_in_crisis
from engine.language.conversing import verdict
from engine.language.day_questions import hints_at_a_time
from engine.language.errands.meanings import Change, LookUp, Meaning, NoteDown, Reading, Remind, When
from engine.language.errands.thanking import is_only_thanks, names_the_reminder
from engine.language.keywords import query_terms
from engine.life import picking
from engine.life.errands import FURTHEST_AHEAD, Errand
from engine.packs.fields import Wording
from engine.rules.base import Refusal
from engine.rules.life import ErrandAnswered
from engine.turn import errand_answers, errand_changing
from engine.turn.draft import Draft
from engine.turn.errand_list import Edit, ErrandList
from engine.turn.outside import Outside

_UNNAMED, _WAKING = Wording(en="it's time", zh="到点了"), Wording(en="wake up", zh="起床")
_ONLY_THANKS = 4


class Erranding:
    def __init__(
        self, draft: Draft, outside: Outside, retold: Sequence[ErrandAnswered], *, by_model: bool
    ) -> None:
        """A turn that is told again has its errands already, and only says back what is `retold`."""
        self._draft, self._outside, self._by_model = draft, outside, by_model
        self._list = ErrandList(draft, outside, retold)
        self._is_open_to_a_model = False
        self._waiting: Remind | None = None
        """Taken at the turn's end, since a model may yet find its time."""
        draft.rule_on_an_errand = self._rule_on

    @property
    def edits(self) -> list[Edit]:
        return self._list.edits

    @property
    def has_any(self) -> bool:
        return bool(self._list.answers)

    @property
    def is_alone(self) -> bool:
        """The line holds nothing but errands."""
        return self.has_any and all(each.alone for each in self._list.answers)

    def hear(self) -> None:
        draft = self._draft
        line = draft.line.text if draft.line and draft.action == "say" and not draft.take else ""
        if not line or is_in_crisis(line) or self._hear_an_answer(line):
            return
        names = [name for who in draft.book.company for name in draft.book.names_of(who)]
        reading = reader.read_errands(line, self._list.now, names)
        reworded = self._reword_what_has_rung(line, names)
        meanings = [
            each
            for each in reading.meanings
            if self._is_meant(each, reading) and not (isinstance(each, Remind) and each.what in reworded)
        ]
        match meanings:
            case [] if not reworded and self._is_for_a_model(line):
                self._is_open_to_a_model = True
            case [Remind(when=None) as timeless] if self._is_for_a_model(line):
                self._is_open_to_a_model, self._waiting = True, timeless
                return
        for meaning in meanings:
            self._carry_out(meaning)
        if not self.has_any:
            self._hear_thanks(line, names)
        elif query_terms(reading.rest):
            self._leave_the_rest_to_the_storyteller()

    def notes_for_a_model(self) -> Iterator[str]:
        if self._is_open_to_a_model:
            yield (
                "If the line asks for a real reminder at a time that you can work out, propose "
                '{"op":"remind","text","at":"YYYY-MM-DDTHH:MM"}. '
                f"The real time is {self._list.now:%Y-%m-%dT%H:%M}."
            )
        if self._is_open_to_a_model or self.has_any:
            yield "What the line asks of reminders or lists is answered after your beats. Say nothing of it."

    def conclude(self) -> None:
        draft, errands = self._draft, self._list
        if self._waiting:
            self._take(self._waiting)
            self._leave_the_rest_to_the_storyteller()
        # While she cannot be told, these wait for a later turn.
        waiting = () if draft.state.life.presence.is_quiet else self._outside.settled
        earlier = [each.model_copy(update={"text": errands.sayable(each.text)}) for each in waiting]
        errand_answers.take_to_heart(draft, earlier, errand_answers.SOURCE)
        errand_answers.take_to_heart(draft, errands.settled, errand_answers.BY_THE_LINE)
        for answer in errands.answers:
            errand_answers.say_back(draft, answer)
        taken = (each.slots["what"] for each in errands.answers if each.occasion == "errand_taken")
        for text in dict.fromkeys((*(each.text for each in (*earlier, *errands.settled)), *taken)):
            if text != draft.book.say(_UNNAMED) and errands.is_a_new_habit(text):
                errand_answers.form_a_habit(draft, text)

    def _reword_what_has_rung(self, line: str, names: Sequence[str]) -> set[str]:
        """An edited line is read as of when it was first sent. Returns what those reminders are now about."""
        reworded = set()
        for rung in self._outside.have_rung:
            then = rung.made_at.astimezone(self._list.now.tzinfo)
            for asked in reader.read_errands(line, then, names).meanings:
                if isinstance(asked, Remind) and asked.when and _is_the_one_time(asked.when, rung):
                    self._list.reword(rung, asked.what, rung.fired[0])
                    reworded.add(asked.what)
                    break
        return reworded

    def _is_meant(self, meaning: Meaning, reading: Reading) -> bool:
        """In a plot, "wake me at five" is for the story. Anywhere, "no thanks, no tea" cancels nothing."""
        is_open = self._draft.book.plot.open_ended
        match meaning:
            case Remind():
                return is_open or bool(meaning.what and meaning.when)
            case LookUp():
                return is_open or meaning.of_the_list
            case Change():
                stands_alone = meaning.how == "done" or meaning.about or not query_terms(reading.rest)
                return meaning.is_explicit or bool(is_open and stands_alone)
        return is_open

    def _is_for_a_model(self, line: str) -> bool:
        draft = self._draft
        is_asked = self._by_model and draft.book.plot.open_ended and not draft.state.life.presence.is_quiet
        return is_asked and hints_at_a_time(line) and reader.might_be_an_errand(line)

    def _rule_on(self, text: str, at: str) -> Refusal | None:
        line, now = self._draft.line, self._list.now
        if not (self._is_open_to_a_model and line and set(query_terms(text)) & set(query_terms(line.text))):
            return Refusal("not_meant", "The player has asked for no such reminder.")
        try:
            moment = datetime.fromisoformat(at)
            moment = moment.astimezone(now.tzinfo) if moment.tzinfo else moment.replace(tzinfo=now.tzinfo)
        except (ValueError, OverflowError):
            return Refusal("unknown", "That is not a date and time.")
        if not now < moment < now + FURTHEST_AHEAD:
            return Refusal("too_late", "That time is not ahead.")
        self._waiting = Remind(text, When(moment))
        return None

    def _hear_an_answer(self, line: str) -> bool:
        """To her "when?" or "which?" of the turn before."""
        errands, asked = self._list, self._list.in_hand
        if asked and asked.needs_a_time:
            request, errand = Remind("", None, asked.wakes, asked.day, asked.repeats), errands.spoken_of
            when = errands.by_her_day(reader.read_when(line, errands.now, asked.day, asked=request))
            if when and errand:
                errands.answer("errand_taken", errands.retime(errand, when))
            elif when:
                self._take(Remind("", when))
            elif day := reader.read_day(line, errands.now):
                text = errand.text if errand else self._draft.book.say(_UNNAMED)
                errands.ask_when(errand, replace(request, what=text, day=day))
        elif asked and asked.wanted:
            among = [each for each in errands.open if each.id in asked.among]
            if asked.is_for_all and verdict(line) == "yes":
                errand_changing.change_all(errands, among, Change(asked.wanted))
            elif not asked.is_for_all and len(meant := picking.named(among, line)) == 1:
                errand_changing.change(errands, meant[0], Change(asked.wanted))
        return self.has_any

    def _hear_thanks(self, line: str, names: Sequence[str]) -> None:
        """Thanks for something else, or to someone in another story, leave the reminder ringing."""
        if not ((ringing := self._list.ringing) and (felt := appraise(line)) and felt.gesture == "thanks"):
            return
        is_for_it = ringing.story in (None, self._outside.story) and is_only_thanks(line, names)
        if is_for_it or names_the_reminder(line):
            self._list.settle(ringing, "thanked")
            if is_for_it or len(query_terms(line)) <= _ONLY_THANKS:
                self._list.answer("errand_thanked")

    def _carry_out(self, meaning: Meaning) -> None:
        errands = self._list
        match meaning:
            case Remind(what="", wakes=False) if (ringing := errands.ringing) and not (
                meaning.when and meaning.when.rule
            ):
                errand_changing.change(errands, ringing, Change("snooze", when=meaning.when))
            case Remind():
                self._take(meaning)
            case NoteDown():
                errands.answer("errand_noted", errands.add(meaning.what, None))
            case LookUp():
                self._look_up(meaning)
            case Change():
                errand_changing.find_and_change(errands, meaning)

    def _take(self, wanted: Remind) -> None:
        errands = self._list
        text = wanted.what or self._draft.book.say(_WAKING if wanted.wakes else _UNNAMED)
        if when := errands.by_her_day(wanted.when):
            errands.answer("errand_taken", errands.add(text, when))
        else:
            meanwhile = errands.add(text, None) if wanted.what or wanted.wakes else None
            errands.ask_when(meanwhile, replace(wanted, what=text))

    def _look_up(self, asked: LookUp) -> None:
        errands = self._list
        found = picking.on_day(errands.open, asked.day, errands.now) if asked.day else errands.open
        found = picking.about(found, asked.about) if asked.about else found
        if found and (asked.of_the_list or asked.day or asked.about):
            errands.read_out(found, alone=asked.of_the_list)
        elif asked.of_the_list:
            errands.answer_that_there_is_none()

    def _leave_the_rest_to_the_storyteller(self) -> None:
        self._list.answers = [each.model_copy(update={"alone": False}) for each in self._list.answers]


def _is_the_one_time(when: When, rung: Errand) -> bool:
    return bool(not when.rule and when.at and rung.first and when.at.timestamp() == rung.first.timestamp())
