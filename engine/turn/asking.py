"""The rounds in which a storyteller is asked for one character's part of a turn."""

from collections.abc import Callable
from contextlib import aclosing
from dataclasses import dataclass, field, replace
from functools import partial

from engine.errors import GameError
from engine.mind.mood import most_beats
from engine.models.exchange import Exchange
from engine.packs.moves import Move
from engine.rules.base import Refusal
from engine.rules.checks import Attempt, CheckRolled, RiskWarned
from engine.rules.progress import MoveChosen
from engine.state.queries import is_in_company, is_open
from engine.storytellers import proposals
from engine.storytellers.contract import Brief, Outcome, Storyteller, Suggestions
from engine.storytellers.matching import matcher_for
from engine.storytellers.proposals import CheckRequest, Plan, ToldBeat
from engine.turn.caring import bar_to
from engine.turn.context import compile_prompt
from engine.turn.directions import Directions
from engine.turn.draft import Draft, Source, Staging
from engine.turn.feeling import Feeling
from engine.turn.history import Past
from engine.turn.living import BRIEF_BEATS
from engine.turn.lore import Told, activate
from engine.turn.minding import Minding
from engine.turn.moves import play_move, record_roll, roll
from engine.turn.opening import AUTHOR
from engine.turn.promising import review_promises
from engine.turn.request import Audience
from engine.turn.rulings import MAX_LABEL_LENGTH, rule_on
from engine.turn.told_beats import show_told_beat, unlocked

MAX_TOLD_BEATS = 8
MAX_LEAD_IN_BEATS = 2
BEATS_IN_COMPANY, BEATS_ASIDE = 4, 3
MAX_PROPOSALS = 6
MINUTES_TO_SPEAK, MINUTES_TO_WAIT = 2, 5
_EDGE = {"none": 0, "bonus": 1, "penalty": -1}
# Narration reads the same whether or not these are granted. A fact that is refused was never in the prompt.
_UNSEEN = (
    proposals.Appraise,
    proposals.ChangeFeeling,
    proposals.ChangeStrain,
    proposals.Elapse,
    proposals.Remind,
    proposals.TellFact,
)


@dataclass
class Telling:
    """Whoever tells a turn, and what has come of asking them."""

    storyteller: Storyteller
    audience: Audience
    exchanges: list[Exchange] = field(default_factory=list)
    was_asked: bool = False
    suggested: tuple[str, ...] = ()

    @property
    def by_model(self) -> bool:
        return self.storyteller.improvises

    @property
    def told_by(self) -> str:
        return self.storyteller.name if self.was_asked or not self.by_model else AUTHOR


class Asking:
    def __init__(
        self, draft: Draft, telling: Telling, past: Past, minding: Minding, feeling: Feeling
    ) -> None:
        self._draft, self._telling, self._past = draft, telling, past
        self._storyteller, self._minding, self._feeling = telling.storyteller, minding, feeling
        self._line = draft.line.text if draft.line else None
        self._source = Source("storyteller", f"{draft.depth}.0" if draft.line else draft.action or "muse")
        self._lore: list[Told] = []

    def look_up_lore(self) -> None:
        draft = self._draft
        if self._storyteller.improvises:
            recent = self._past.witnessed(draft.book, draft.state)
            self._lore, timed = activate(
                draft.book, draft.state, recent, self._line, self._storyteller.context
            )
            draft.record(timed, Source("engine", "lore"))

    def _is_offered(self, directions: Directions, move: Move) -> bool:
        draft = self._draft
        if not directions.is_free:
            return False
        kinds = ("silence",) if not draft.line else ("talk", "deed") if draft.licence.acted else ("talk",)
        fits = not self._storyteller.improvises or bool(move.hint and move.kind in kinds)
        return fits and not bar_to(draft, move.gesture) and is_open(draft.book, draft.state, move)

    async def hear(self, directions: Directions | None) -> None:
        """Asks until the turn is told, with one attempt at repair in all."""
        draft, audience, repaired = self._draft, self._telling.audience, False
        while directions:
            restore = draft.savepoint()
            try:
                directions = await self.ask(directions)
            except GameError as error:
                seen = bool(draft.beats and audience.on_beat)
                if error.code == "model_malformed" and repaired and not draft.beats:
                    restore()
                    if self._feeling.answer_for_a_model():
                        return
                if error.code != "model_malformed" or repaired or (seen and not audience.on_withdraw):
                    raise
                if seen and audience.on_withdraw:
                    audience.on_withdraw()
                    draft.show_earlier_parts_again()
                restore()
                assert directions
                directions, repaired = replace(directions, fault=error.message), True

    async def ask(self, directions: Directions) -> Directions | None:
        """One round. Returns new directions if the plan calls for another; each kind is given only once."""
        draft, line = self._draft, self._line
        offered = partial(self._is_offered, directions)
        free = directions.is_free and not directions.notes
        remembered = partial(self._minding.lines_for_a_model, free=free)
        prompt = partial(
            compile_prompt,
            draft.book,
            draft.state,
            self._past,
            line,
            offered,
            directions,
            self._lore,
            remembered,
            partial(self._feeling.lines_for_a_model, free=free),
        )
        brief = Brief(draft.book, draft.state, line, directions.outcome, prompt, self._telling.exchanges)
        left_out: dict[str, None] = {}
        self._telling.was_asked = True
        async with aclosing(self._storyteller.tell(brief)) as parts:
            plan = await anext(parts)
            assert isinstance(plan, Plan)
            move = directions.move or self._chosen(plan, offered)
            if move is None and not directions.is_musing and (again := self._judge(plan, directions)):
                return again
            if draft.book.lead.id in draft.state.stage.present:
                draft.restage(unlocked(draft, Staging(draft.book.lead.id, plan.expression)), self._source)
            room = self._room(directions) if move is None else 0 if move.check else MAX_LEAD_IN_BEATS
            async for part in parts:
                if isinstance(part, Suggestions) and move is None:
                    self._telling.suggested = part.lines
                elif isinstance(part, ToldBeat) and len(draft.beats) < room:
                    opens_warning = directions.warn_about is not None and not draft.beats
                    beat = part.model_copy(update={"kind": "warning"}) if opens_warning else part
                    if refusal := show_told_beat(draft, beat, self._source):
                        left_out[refusal.reason] = None
        if move:
            play_move(draft, move)
        elif not draft.beats:
            raise GameError(
                "model_malformed", " ".join(["The reply had no beat that could be shown.", *left_out])
            )
        return None

    def _room(self, directions: Directions) -> int:
        """For beats."""
        book, state = self._draft.book, self._draft.state
        if not self._storyteller.improvises:
            return MAX_TOLD_BEATS
        if state.life.presence.is_brief and book is book.host:
            return BRIEF_BEATS
        shared = BEATS_IN_COMPANY if is_in_company(book, state) else MAX_TOLD_BEATS
        most = most_beats(state.feelings.of(book.lead.id), state.stage.time) or MAX_TOLD_BEATS
        return min(most, BEATS_ASIDE if directions.is_aside else shared)

    def _chosen(self, plan: Plan, offered: Callable[[Move], bool]) -> Move | None:
        draft = self._draft
        wanted = (draft.book.moves.get(p.id) for p in plan.proposals if isinstance(p, proposals.TakeMove))
        for move in filter(offered, filter(None, wanted)):
            on_trust = move.kind != "deed" or not self._storyteller.improvises
            if on_trust or (
                draft.line and matcher_for(draft.book).could_mean(draft.state, draft.line.text, move)
            ):
                return move
        return None

    def _judge(self, plan: Plan, directions: Directions) -> Directions | None:
        """Applies an improvised plan, unless it needs another round."""
        draft = self._draft
        if directions.is_aside:
            for proposal in plan.proposals[:MAX_PROPOSALS] if draft.line else ():
                if isinstance(proposal, proposals.ChangeFeeling | proposals.Appraise):
                    rule_on(draft, proposal, self._source)
            return None
        settled = directions.outcome or directions.warn_about is not None
        if plan.check and draft.licence.acted and not settled and (attempt := self._attempt(plan.check)):
            if plan.check.high_risk and not self._was_just_warned():
                draft.record([RiskWarned(check=attempt.id, scene=attempt.scene)], self._source)
                return replace(directions, warn_about=attempt.description)
            return replace(self.after_rolling(roll(draft, attempt)), refusals=directions.refusals)

        restore, began = draft.savepoint(), draft.state.stage.time
        wanted = plan.proposals[:MAX_PROPOSALS] if directions.warn_about is None else ()
        timed = [proposal for proposal in wanted if isinstance(proposal, proposals.Elapse)][:1]
        refusals = []
        others = [other for other in wanted if not isinstance(other, proposals.Elapse)]
        # Time first, so that a deed done late is late, and a strain after the hurt that it needs.
        for proposal in (
            *timed,
            *sorted(
                others, key=lambda other: isinstance(other, proposals.ChangeStrain | proposals.HeartEvent)
            ),
        ):
            refusal = rule_on(draft, proposal, self._source)
            review_promises(draft)
            if refusal and _changes_the_telling(proposal, refusal):
                refusals.append(f"{proposal.model_dump_json()}: {refusal.reason}")
        if refusals and not directions.refusals:
            restore()
            return replace(directions, refusals=tuple(refusals))
        if not timed and draft.state.stage.time == began:
            draft.wait(MINUTES_TO_WAIT if draft.action == "wait" else MINUTES_TO_SPEAK, self._source)
        draft.record([MoveChosen(move=None)], self._source)
        return None

    def _attempt(self, wanted: CheckRequest) -> Attempt | None:
        """A skill that the persona lacks is tried at the level of its weakest."""
        skills, scene = self._draft.book.persona.skills, self._draft.state.stage.scene
        if not skills:
            return None
        skill = wanted.skill.strip().lower()
        skill = skill if skill in skills else min(skills, key=skills.__getitem__)
        return Attempt(
            id=f"{scene}:{skill}",
            scene=scene,
            skill=skill,
            skill_value=skills[skill],
            difficulty=wanted.difficulty,
            bonus=_EDGE[wanted.edge],
            description=(wanted.attempt.strip() or self._line or skill)[:MAX_LABEL_LENGTH],
        )

    def _was_just_warned(self) -> bool:
        return any(
            isinstance(entry.event, RiskWarned) and entry.actor == "storyteller"
            for entry in self._past.recent[-1].node.events
        )

    def after_rolling(self, rolled: CheckRolled) -> Directions:
        record_roll(self._draft, rolled)
        return Directions(
            outcome=Outcome(rolled.attempt.description, rolled.passed, rolled.level, rolled.pushed)
        )


def _changes_the_telling(proposal: proposals.Proposal, refusal: Refusal) -> bool:
    """Whether it is worth another request. Small models make up ids for moves and promises all the time."""
    made_up = refusal.code == "unknown" and isinstance(proposal, proposals.TakeMove | proposals.ChangePromise)
    return not (made_up or refusal.code == "no_change" or isinstance(proposal, _UNSEEN))
