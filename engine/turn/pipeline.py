"""One turn, from the player's line to a node that is ready to save."""

from collections.abc import Callable
from contextlib import aclosing
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from engine.clock import WallClock
from engine.errors import GameError
from engine.mind.mood import most_beats
from engine.mind.recollection import Recollection
from engine.models.exchange import Exchange
from engine.packs.book import Book
from engine.packs.moves import Move
from engine.rules.base import Refusal
from engine.rules.checks import Attempt, CheckRolled, RiskWarned
from engine.rules.life import ErrandAnswered
from engine.rules.progress import MoveChosen
from engine.rules.story import TurnBegan
from engine.state.node import Node, Position
from engine.state.queries import check_to_push, is_open
from engine.state.reducer import State
from engine.storytellers import proposals
from engine.storytellers.contract import Brief, Outcome, Storyteller, Suggestions
from engine.storytellers.matching import matcher_for
from engine.storytellers.proposals import CheckRequest, Plan, ToldBeat
from engine.turn.caring import bar_to, care_in_words, note_the_players_age
from engine.turn.consequences import play_consequences
from engine.turn.context import compile_prompt
from engine.turn.directions import Directions
from engine.turn.draft import Draft, OnBeat, Source, Staging
from engine.turn.errand_list import Edit
from engine.turn.erranding import Erranding
from engine.turn.feeling import Feeling, OnFace
from engine.turn.history import Past
from engine.turn.living import BRIEF_BEATS, Living
from engine.turn.lore import Told, activate
from engine.turn.minding import Minding
from engine.turn.moves import play_move, play_push, record_roll, roll
from engine.turn.opening import AUTHOR
from engine.turn.outside import Outside
from engine.turn.promising import review_promises
from engine.turn.rulings import MAX_LABEL_LENGTH, rule_on
from engine.turn.suggestions import suggest
from engine.turn.summary import Summary
from engine.turn.told_beats import show_told_beat, unlocked

MAX_TOLD_BEATS = 8
MAX_LEAD_IN_BEATS = 2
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


@dataclass(frozen=True)
class Request:
    action: Literal["say", "wait", "push", "reply", "muse"]
    line: str | None = None
    take: int = 0
    check: CheckRolled | None = None
    """The roll of the take that is being regenerated."""
    errands: tuple[ErrandAnswered, ...] = ()
    """Likewise, what it said of errands."""

    @property
    def is_the_players(self) -> bool:
        return self.action not in ("reply", "muse")


def retake(node: Node) -> Request:
    if node.action is None or node.action == "begin":
        raise GameError("cannot_regenerate", "This moment is written, not told, so it cannot be told again.")
    errands = tuple(entry.event for entry in node.events if isinstance(entry.event, ErrandAnswered))
    return Request(node.action, node.line.text if node.line else None, node.take + 1, node.check, errands)


@dataclass(frozen=True)
class Audience:
    """Whoever watches a turn being told."""

    on_beat: OnBeat | None = None
    on_withdraw: Callable[[], None] | None = None
    """Takes back all beats so far. Without it, a reply that goes wrong after one is shown is not repaired."""
    on_face: OnFace | None = None
    """Given the stage as soon as she has felt the line, before there are any words."""


class Turn:
    def __init__(
        self,
        book: Book,
        parent: Position,
        request: Request,
        storyteller: Storyteller,
        audience: Audience | None = None,
        earlier: Summary = (),
        recollection: Recollection | None = None,
        outside: Outside | None = None,
        arrival: Draft | None = None,
    ) -> None:
        """With nothing of the `outside`, it takes no errand. It goes on from any `arrival`."""
        self.exchanges: list[Exchange] = []
        self._audience = audience or Audience()
        recollection = recollection or Recollection()
        self._past = Past(parent.recent, earlier, recollection.forgotten, recollection.faded)
        self._parent = parent
        self._request = request
        self._storyteller = storyteller
        self._draft = Draft(
            book,
            arrival.state if arrival else parent.state,
            depth=parent.here.depth + 1,
            action=None if request.action == "muse" else request.action,
            line=request.line,
            take=request.take,
            on_beat=self._audience.on_beat,
        )
        self._draft.events += arrival.events if arrival else ()
        self._source = Source("storyteller", f"{self._draft.depth}.0" if request.line else request.action)
        self._told_by = AUTHOR if storyteller.improvises else storyteller.name
        self._minding = Minding(self._draft, parent.recent, recollection)
        self._feeling = Feeling(self._draft, parent.recent, by_model=storyteller.improvises)
        self._living = Living(self._draft, parent, by_model=storyteller.improvises)
        self._errands = Erranding(
            self._draft,
            outside or Outside(parent.here.node.wall_time),
            request.errands,
            by_model=storyteller.improvises,
        )
        self._takes_errands = outside is not None
        self._lore: list[Told] = []
        self._suggested: tuple[str, ...] = ()

    async def play(self, clock: WallClock) -> tuple[Node, State]:
        """Raises `GameError` if there is nothing to save."""
        draft, request = self._draft, self._request
        if draft.state.progress.ending:
            ended = "This branch has reached its ending. Rewind to play on."
            raise GameError("story_ended", care_in_words(draft) or ended)
        failed = check_to_push(draft.book, draft.state)
        if request.action == "push" and failed is None:
            raise GameError(
                "cannot_push", "Only an attempt that has just failed can be pushed, and only once."
            )
        draft.record([TurnBegan(turn=draft.state.story.turn + 1)], Source("player", self._source.cause))
        if self._takes_errands:
            self._errands.hear()
        if self._living.is_quiet or self._errands.is_alone:
            self._do_without_a_storyteller()
        else:
            await self._tell(failed if request.action == "push" else None)
        return draft.finish(self._told_by, suggest(draft, self._suggested), clock()), draft.state

    async def muse(self) -> str:
        """What a model has her write in her free time. Nothing else of the turn is kept."""
        await self._ask(Directions(is_musing=True))
        return " ".join(beat.text for beat in self._draft.beats if beat.kind == "dialogue")

    @property
    def edits(self) -> list[Edit]:
        """To the errands, for the transaction that saves the node."""
        return self._errands.edits

    def _do_without_a_storyteller(self) -> None:
        note_the_players_age(self._draft)
        if self._living.is_quiet:
            self._living.take_a_note(needs_a_reply=not self._errands.is_alone)
        self._errands.conclude()
        play_consequences(self._draft)

    async def _tell(self, pushed: CheckRolled | None) -> None:
        draft, by_model, minding = self._draft, self._storyteller.improvises, self._minding
        if by_model:
            context = self._storyteller.context
            self._lore, timed = activate(
                draft.book, draft.state, self._past.recent, self._request.line, context
            )
            draft.record(timed, Source("engine", "lore"))
        self._living.lead_in()
        minding.hear()
        if not self._feeling.hear(self._audience.on_face):
            await self._answer(pushed)
        before, answered = draft.state.stage.scene, len(draft.beats)
        self._errands.conclude()
        play_consequences(draft)
        minding.conclude(
            answered, by_model=by_model, from_feeling=self._feeling.has_spoken or self._errands.has_any
        )
        self._feeling.conclude(answered)
        has_moved_on = draft.book.is_daily and self._living.conclude(
            at_ease=minding.is_at_ease and len(draft.beats) == answered,
            has_the_floor=minding.has_the_floor,
            awaits_an_answer=minding.awaits_an_answer,
        )
        if has_moved_on or draft.state.stage.scene != before:
            self._suggested = ()

    async def _answer(self, pushed: CheckRolled | None) -> None:
        draft, rolled = self._draft, self._request.check
        if pushed and not rolled:
            rolled = roll(draft, pushed.attempt, pushed=True)
        move = (
            draft.book.moves[rolled.attempt.move] if rolled and rolled.attempt.move else self._certain_move()
        )
        if move and move.check and rolled and rolled.pushed:
            play_push(draft, move.check, rolled)
        elif move and move.check:
            # Nobody is asked: whatever came before the roll could contradict it.
            play_move(draft, move, rolled)
        elif rolled:
            await self._hear(self._after_rolling(rolled))
        elif self._storyteller.improvises:
            at_ease = not move and draft.book.is_daily and self._minding.is_at_ease
            notes = (*self._living.notes_for_a_model(at_ease=at_ease), *self._errands.notes_for_a_model())
            await self._hear(Directions(move=move, notes=notes))
        elif not (self._answer_from_her_mind() or self._is_only_an_errand_offline()):
            await self._hear(Directions())

    def _is_only_an_errand_offline(self) -> bool:
        """Beside an errand, words that fit no move need no puzzled answer."""
        draft = self._draft
        return self._errands.has_any and not (
            draft.line and matcher_for(draft.book).certain(draft.state, draft.line.text)
        )

    def _answer_from_her_mind(self) -> bool:
        feeling, living, minding = self._feeling, self._living, self._minding
        return (
            feeling.answer_first()
            or living.answer_offline()
            or minding.answer_offline()
            or feeling.answer_otherwise()
        )

    def _certain_move(self) -> Move | None:
        """A line that is plainly one of the plot's does what the author meant, whoever is telling."""
        draft = self._draft
        if not (draft.line and self._storyteller.improvises) or self._request.check:
            return None
        move = matcher_for(draft.book).certain(draft.state, draft.line.text)
        suggested = draft.line.text in self._parent.here.node.suggestions
        return (
            move if move and (move.hint or move.kind == "deed" or (suggested and move.suggestions)) else None
        )

    def _is_offered(self, directions: Directions, move: Move) -> bool:
        draft = self._draft
        if not directions.is_free:
            return False
        kinds = ("silence",) if not draft.line else ("talk", "deed") if draft.licence.acted else ("talk",)
        fits = not self._storyteller.improvises or bool(move.hint and move.kind in kinds)
        return fits and not bar_to(draft, move.gesture) and is_open(draft.book, draft.state, move)

    async def _hear(self, directions: Directions | None) -> None:
        """Asks until the turn is told, with one attempt at repair in all."""
        draft, audience, repaired = self._draft, self._audience, False
        while directions:
            restore = draft.savepoint()
            try:
                directions = await self._ask(directions)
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
                restore()
                assert directions
                directions, repaired = replace(directions, fault=error.message), True

    async def _ask(self, directions: Directions) -> Directions | None:
        """One round. Returns new directions if the plan calls for another; each kind is given only once."""
        draft, line = self._draft, self._request.line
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
        brief = Brief(draft.book, draft.state, line, directions.outcome, prompt, self.exchanges)
        left_out: dict[str, None] = {}
        self._told_by = self._storyteller.name
        async with aclosing(self._storyteller.tell(brief)) as parts:
            plan = await anext(parts)
            assert isinstance(plan, Plan)
            move = directions.move or self._chosen(plan, offered)
            if move is None and not directions.is_musing and (again := self._judge(plan, directions)):
                return again
            if draft.book.lead.id in draft.state.stage.present:
                draft.restage(unlocked(draft, Staging(draft.book.lead.id, plan.expression)), self._source)
            heart = draft.state.feelings.of(draft.book.lead.id)
            most = most_beats(heart, draft.state.stage.time) if self._storyteller.improvises else None
            most = (
                BRIEF_BEATS if draft.state.life.presence.is_brief and self._storyteller.improvises else most
            )
            room = (most or MAX_TOLD_BEATS) if move is None else 0 if move.check else MAX_LEAD_IN_BEATS
            async for part in parts:
                if isinstance(part, Suggestions) and move is None:
                    self._suggested = part.lines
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
        settled = directions.outcome or directions.warn_about is not None
        if plan.check and draft.licence.acted and not settled and (attempt := self._attempt(plan.check)):
            if plan.check.high_risk and not self._was_just_warned():
                draft.record([RiskWarned(check=attempt.id, scene=attempt.scene)], self._source)
                return replace(directions, warn_about=attempt.description)
            return replace(self._after_rolling(roll(draft, attempt)), refusals=directions.refusals)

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
            description=(wanted.attempt.strip() or self._request.line or skill)[:MAX_LABEL_LENGTH],
        )

    def _was_just_warned(self) -> bool:
        return any(
            isinstance(entry.event, RiskWarned) and entry.actor == "storyteller"
            for entry in self._parent.here.node.events
        )

    def _after_rolling(self, rolled: CheckRolled) -> Directions:
        record_roll(self._draft, rolled)
        return Directions(
            outcome=Outcome(rolled.attempt.description, rolled.passed, rolled.level, rolled.pushed)
        )


def _changes_the_telling(proposal: proposals.Proposal, refusal: Refusal) -> bool:
    """Whether it is worth another request. Small models make up ids for moves and promises all the time."""
    made_up = refusal.code == "unknown" and isinstance(proposal, proposals.TakeMove | proposals.ChangePromise)
    return not (made_up or refusal.code == "no_change" or isinstance(proposal, _UNSEEN))
