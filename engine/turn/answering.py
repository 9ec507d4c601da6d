"""One character's part of a turn: they hear the line, feel it, and answer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from engine.mind.discretion import fit_for_company
from engine.mind.recollection import Recollection
from engine.packs.moves import Move
from engine.rules.checks import CheckRolled
from engine.state.node import SavedNode
from engine.storytellers.matching import matcher_for
from engine.turn.asking import Asking, Telling
from engine.turn.consequences import play_consequences
from engine.turn.directions import Directions
from engine.turn.draft import Draft
from engine.turn.erranding import Erranding
from engine.turn.feeling import Feeling
from engine.turn.history import Past
from engine.turn.living import Living
from engine.turn.minding import Minding
from engine.turn.moves import play_move, play_push, roll
from engine.turn.summary import Summary


@dataclass(frozen=True)
class Duties:
    """What falls to the plot's own lead alone."""

    living: Living
    errands: Erranding


@dataclass(frozen=True)
class Knowing:
    """What a character brings to their part."""

    recent: Sequence[SavedNode]
    earlier: Summary
    recollection: Recollection


class Answering:
    """It is made and used while the draft is turned to the character."""

    def __init__(
        self, draft: Draft, telling: Telling, knowing: Knowing, duties: Duties | None = None
    ) -> None:
        self._draft, self._telling, self._duties, self._recent = draft, telling, duties, knowing.recent
        self.known = known = fit_for_company(draft.book, draft.state, knowing.recollection)
        past = Past(knowing.recent, knowing.earlier, known.forgotten, known.faded)
        self._minding = Minding(draft, knowing.recent, known)
        self.feeling = Feeling(draft, knowing.recent, by_model=telling.by_model)
        self._asking = Asking(draft, telling, past, self._minding, self.feeling)
        self.answer_first: Callable[[], bool] = lambda: False
        self.answer_otherwise: Callable[[], bool] = lambda: False
        """Offline answers for a story with company: before her own, and for a line that they leave."""

    async def tell(
        self, rolled: CheckRolled | None = None, pushed: CheckRolled | None = None, notes: Sequence[str] = ()
    ) -> None:
        """`rolled` is the roll of the take that is being regenerated, and `pushed` the one to try again."""
        draft, minding, duties = self._draft, self._minding, self._duties
        self._asking.look_up_lore()
        if duties:
            duties.living.lead_in()
        minding.hear()
        if not self.feeling.hear(self._telling.audience.on_face):
            await self._answer(rolled or (pushed and roll(draft, pushed.attempt, pushed=True)), notes)
        before, answered = draft.state.stage.scene, len(draft.beats)
        if duties:
            duties.errands.conclude()
            play_consequences(draft)
        has_errands = bool(duties and duties.errands.has_any)
        minding.conclude(
            answered, by_model=self._telling.by_model, from_feeling=self.feeling.has_spoken or has_errands
        )
        self.feeling.conclude(answered)
        has_moved_on = (
            duties
            and draft.book.is_daily
            and duties.living.conclude(
                at_ease=minding.is_at_ease and len(draft.beats) == answered,
                has_the_floor=minding.has_the_floor,
                awaits_an_answer=minding.awaits_an_answer,
            )
        )
        if has_moved_on or draft.state.stage.scene != before:
            self._telling.suggested = ()

    async def put_in(self, notes: Sequence[str]) -> None:
        """A model's few beats beside the main answer, which settle nothing but feelings."""
        self._asking.look_up_lore()
        await self._asking.hear(Directions(notes=tuple(notes), is_aside=True))

    async def muse(self) -> None:
        await self._asking.ask(Directions(is_musing=True))

    async def _answer(self, rolled: CheckRolled | None, notes: Sequence[str]) -> None:
        draft, asking = self._draft, self._asking
        move = None if rolled else self._certain_move()
        if rolled and rolled.attempt.move:
            move = draft.book.moves[rolled.attempt.move]
        if move and move.check and rolled and rolled.pushed:
            play_push(draft, move.check, rolled)
        elif move and move.check:
            # Nobody is asked: whatever came before the roll could contradict it.
            play_move(draft, move, rolled)
        elif rolled:
            await asking.hear(asking.after_rolling(rolled))
        elif self._telling.by_model:
            await asking.hear(Directions(move=move, notes=(*notes, *self._notes_of_duties(move))))
        elif not (self._answer_from_her_mind() or self._is_only_an_errand_offline()):
            await asking.hear(Directions())

    def _notes_of_duties(self, move: Move | None) -> tuple[str, ...]:
        if not (duties := self._duties):
            return ()
        at_ease = not move and self._draft.book.is_daily and self._minding.is_at_ease
        return (*duties.living.notes_for_a_model(at_ease=at_ease), *duties.errands.notes_for_a_model())

    def _is_only_an_errand_offline(self) -> bool:
        """Beside an errand, words that fit no move need no puzzled answer."""
        draft = self._draft
        return bool(self._duties and self._duties.errands.has_any) and not (
            draft.line and matcher_for(draft.book).certain(draft.state, draft.line.text)
        )

    def _answer_from_her_mind(self) -> bool:
        return (
            self.feeling.answer_first()
            or self.answer_first()
            or bool(self._duties and self._duties.living.answer_offline())
            or self._minding.answer_offline()
            or self.feeling.answer_otherwise()
            or self.answer_otherwise()
        )

    def _certain_move(self) -> Move | None:
        """A line that is plainly one of the plot's does what the author meant, whoever is telling."""
        draft = self._draft
        if not (draft.line and self._telling.by_model):
            return None
        move = matcher_for(draft.book).certain(draft.state, draft.line.text)
        suggested = draft.line.text in self._recent[-1].node.suggestions
        return (
            move if move and (move.hint or move.kind == "deed" or (suggested and move.suggestions)) else None
        )
