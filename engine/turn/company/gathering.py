"""A turn of a story with company: who it is for, who answers, and what the others make of it."""

from datetime import timedelta

from engine.language.addressing import Address, read_address
from engine.language.care import is_in_crisis
from engine.language.gestures import ROMANTIC, Gesture
from engine.mind import closeness
from engine.packs.book import Book
from engine.rules.checks import CheckRolled, RiskWarned
from engine.rules.company import Addressed, WatchEnded
from engine.rules.progress import MoveChosen
from engine.state.queries import may_come, may_leave
from engine.turn import loose_ends
from engine.turn.answering import Duties
from engine.turn.caring import note_the_players_age
from engine.turn.company import doorway, rapport
from engine.turn.company.chiming_in import Answered, chime_in
from engine.turn.company.circle import SOURCE, Circle, Urge
from engine.turn.company.floor import floor_for
from engine.turn.company.mingling import Mingling
from engine.turn.company.watching import Watching
from engine.turn.request import Request

_A_BRIEF_ANSWER, _CROWDED_TURN, _A_LONG_WHILE = 3, 5, timedelta(minutes=30)
_RETURNED_BY_ALL: tuple[Gesture, ...] = ("greet", "farewell", *rapport.NEWS)


def address_in(book: Book, line: str | None) -> Address:
    return read_address(line, {who: book.names_of(who) for who in book.company}) if line else Address()


class Gathering:
    def __init__(self, circle: Circle, request: Request, duties: Duties) -> None:
        self._circle, self._request, self._duties = circle, request, duties
        self._draft, self._lead = circle.draft, circle.book.lead.id
        self._address = address_in(circle.book, request.line)
        self._cuts_in = circle.before.company.watch is not None

    async def play(self, pushed: CheckRolled | None) -> bool:
        """False, with nothing shown, if the turn is the lead's alone."""
        circle, request, errands = self._circle, self._request, self._duties.errands
        if request.action == "watch":
            await Watching(circle).go_on(request.begins, stops=request.stops)
            return True
        self._draft.record([WatchEnded(why="cut_in")] * self._cuts_in, SOURCE)
        if request.action == "summon":
            await doorway.summon(circle, request.who, enters=request.enters)
            return True
        note_the_players_age(self._draft)
        is_urgent = bool(request.line and is_in_crisis(request.line))
        is_a_note = self._duties.living.is_quiet and self._address.called[:1] == (self._lead,)
        if errands.is_alone or request.action == "reply" or (is_a_note and not is_urgent):
            return False
        if not (is_urgent or errands.has_any) and await self._see_to_the_door():
            return True
        has_small_talk = self._lead in circle.here and self._lead in circle.book.written.parts
        if not (set(circle.here) - {self._lead} or has_small_talk):
            return False
        await self._answer(pushed)
        return True

    async def _see_to_the_door(self) -> bool:
        """Whether the line only asks someone in or out, or calls on someone who is away."""
        circle, address, state = self._circle, self._address, self._draft.state
        book, away = circle.book, [who for who in address.named if who not in circle.here]
        wanted = (away or book.company * address.to_all) if address.wish == "come" else ()
        if coming := [who for who in wanted if may_come(book, state, who)]:
            await doorway.call_in(circle, coming)
            return True
        if asked := self._asked_to_go():
            if leaving := [who for who in asked if may_leave(book, state, who)]:
                await doorway.send_out(circle, leaving)
            for who in (each for each in asked if each not in leaving):
                doorway.stay(circle, who)
            return True
        # A plot may have its own way to reach its lead, such as a telephone.
        missed = [who for who in away if who != self._lead or book.plot.open_ended]
        if address.called and set(address.called) <= set(missed):
            doorway.miss(circle, address.called[0])
            return True
        return False

    def _asked_to_go(self) -> list[str]:
        address, here = self._address, self._circle.here
        if address.wish == "go":
            return [who for who in address.called if who in here and (len(here) > 1 or who != self._lead)]
        staying = [who for who in address.named if who in here][:1] if address.wish == "alone" else []
        return [who for who in here if staying and who not in staying]

    async def _answer(self, pushed: CheckRolled | None) -> None:
        circle, draft, address, rolled = self._circle, self._draft, self._address, self._request.check
        is_written = any(each and each.attempt.move for each in (pushed, rolled))
        has_errands = self._duties.errands.has_any and self._lead in circle.here
        floor = floor_for(circle, address, for_the_lead=is_written or has_errands)
        if address.called or address.to_all:
            called = address.called[0] if len(address.called) == 1 else None
            draft.record([Addressed(who=called, turn=draft.state.story.turn)], SOURCE)
        listeners, scene = circle.here, draft.state.stage.scene
        first = await self._answer_in_full(floor.first, rolled, pushed, is_the_plots=floor.is_the_plots)
        if first.who != self._lead:
            self._duties.errands.conclude()
        is_a_scene = floor.is_the_plots and len(draft.beats) > _A_BRIEF_ANSWER
        second = self._defender(first) or (None if is_a_scene else floor.second)
        second = second if second and self._leaves_room(second.who, first, scene) else None
        also_answers = second and not floor.is_the_plots and self._is_also_for(second.who, first)
        for who in listeners:
            if who != first.who and not (second and also_answers and who == second.who):
                self._overhear(who, first)
        if second and also_answers and not circle.telling.by_model:
            await self._answer_in_full(second, None, None, is_the_plots=False, is_second=True)
        elif second and await self._add_something(second.who, first, felt=bool(also_answers)):
            circle.give_the_floor(second)
        self._walk_out_of_a_quarrel(first.who)

    async def _answer_in_full(
        self,
        speaker: Urge,
        rolled: CheckRolled | None,
        pushed: CheckRolled | None,
        *,
        is_the_plots: bool,
        is_second: bool = False,
    ) -> Answered:
        circle, draft, address, who = self._circle, self._draft, self._address, speaker.who
        if who in circle.here:
            circle.give_the_floor(speaker)
        duties, shown = self._duties if who == self._lead and not is_second else None, len(draft.beats)
        in_company = len(circle.here) > 1
        async with circle.answering(who, address.rest, duties) as answering:
            mingling = None if is_the_plots else Mingling(circle, answering, address, cuts_in=self._cuts_in)
            await answering.tell(rolled, pushed, ["The player cuts in on their talk."] * self._cuts_in)
            gesture = answering.feeling.gesture
            if in_company and gesture and gesture not in _RETURNED_BY_ALL:
                rapport.take_to_heart(draft)
        if circle.telling.by_model:
            rapport.read_between(draft, who, draft.beats[shown:], "")
        return Answered(who, gesture, mingling.occasion if mingling else None, answering.feeling.is_grave)

    def _defender(self, first: Answered) -> Urge | None:
        """Seeing a friend hurt is reason enough to speak."""
        others = (each for each in self._circle.urges(after=first.who) if each.who != first.who)
        sides = (
            each
            for each in others
            if rapport.takes_the_side_of(self._draft, each.who, first.who, first.gesture)
        )
        return next(sides, None)

    def _leaves_room(self, who: str, first: Answered, scene: str) -> bool:
        """Nobody talks over the plot, or over what should be left to two."""
        draft = self._draft
        is_eventful = any(isinstance(entry.event, CheckRolled | RiskWarned) for entry in draft.events)
        is_delicate = first.gesture in (*ROMANTIC, "lewd") or any(
            entry.cause == "care" for entry in draft.events
        )
        return (
            who in self._circle.here
            and {beat.speaker for beat in draft.beats} <= {first.who, None}
            and draft.state.stage.scene == scene
            and draft.state.stage.time - self._circle.before.stage.time < _A_LONG_WHILE
            and 0 < len(draft.beats) <= _CROWDED_TURN
            and not (draft.state.progress.ending or is_eventful or is_delicate)
            and not (draft.line and is_in_crisis(draft.line.text))
        )

    def _is_also_for(self, who: str, first: Answered) -> bool:
        address = self._address
        if not address.rest or (address.called and who not in address.called):
            return False
        is_understood = first.gesture or (first.occasion is None and self._was_understood())
        return first.gesture in _RETURNED_BY_ALL or bool(address.to_all and is_understood)

    def _was_understood(self) -> bool:
        return any(isinstance(entry.event, MoveChosen) for entry in self._draft.events)

    def _overhear(self, who: str, first: Answered) -> None:
        draft, known = self._draft, self._circle.knowing[who].recollection
        with draft.turned_to(who, self._address.rest):
            rapport.overhear(draft, first.gesture, first.who)
            if not self._address.called:
                asked = bool(known.asked or known.slot_asked)
                loose_ends.review(
                    draft, self._circle.recent[-1].node, cut_off=False, asked_her=asked, answered_her=False
                )

    async def _add_something(self, who: str, first: Answered, *, felt: bool) -> bool:
        circle = self._circle
        if not circle.telling.by_model:
            if circle.book.through(who).temperament.loose_lipped:
                await circle.think_back(who)
            return chime_in(circle, who, self._address, first)
        if felt:
            self._overhear(who, first)
        name, other = circle.book.name(who), circle.book.name(first.who)
        told = f"{other} has answered. {name} adds something of their own, to {other} or to the player."
        suggested = circle.telling.suggested
        added = await circle.put_in(who, [told], self._address.rest)
        circle.telling.suggested = circle.telling.suggested or suggested
        return added

    def _walk_out_of_a_quarrel(self, who: str) -> None:
        circle, own = self._circle, self._circle.book.through(who)
        is_new = closeness.has_strain(own, self._draft.state, "rupture") and not closeness.has_strain(
            own, circle.before, "rupture"
        )
        if is_new and who != self._lead and who in circle.here:
            doorway.walk_out(circle, who)
