"""Plays an authored move, with its warning, its check and its push."""

from engine.packs.moves import Check, Move
from engine.packs.steps import BeatStep, Step
from engine.rules.checks import Attempt, CheckRolled, RiskWarned, decide_roll, pushable
from engine.rules.progress import MoveChosen, MoveDone, VariantUsed
from engine.state.queries import holds, stands_warned, unsaid_answer
from engine.turn.draft import Draft, Source
from engine.turn.passages import play
from engine.turn.promising import review_promises

_A_MOMENT = 1
_TALKED_OUT = (BeatStep(en="There is no more to say about that.", zh="这件事没有别的可说了。"),)


def play_move(draft: Draft, move: Move, stored: CheckRolled | None = None) -> None:
    """`stored` is the roll of the take that is being regenerated."""
    cause, check = f"move:{move.id}", move.check
    source = Source("player", draft.line.id if draft.line else cause)
    answer = unsaid_answer(draft.book, draft.state, move)
    talked_out = move.answers and answer is None and not move.do
    if move.kind == "unmatched" or talked_out:
        # Neither costs time, and both leave a question or a warning standing.
        play(draft, (draft.book.plot.asked_again or _TALKED_OUT) if talked_out else move.do, cause)
        return
    failed = pushable(draft.state.checks, draft.state.story.turn - 1)
    if check and failed and failed.attempt.id == check.id:
        # Trying again at once is a push, whether by the button or in words.
        play_push(draft, check, stored or roll(draft, failed.attempt, pushed=True))
        return
    if check and check.risk and not stands_warned(draft.state, move):
        draft.wait(_A_MOMENT, source)
        play(draft, check.risk.warning, cause)
        draft.record(
            [RiskWarned(check=check.id, scene=draft.state.stage.scene), MoveChosen(move=move.id)], source
        )
        return
    rolled = check and (stored or roll(draft, _attempt(draft, move, check)))
    draft.wait(move.minutes, source)
    review_promises(draft)
    play(draft, move.do, cause)
    if answer is not None:
        given = draft.state.progress.used_variants.get(move.id, ())
        draft.record([VariantUsed(key=move.id, used=(*given, answer))], source)
        play(draft, move.answers[answer].then, f"{cause}:{answer}")
    if check and rolled:
        draft.record([rolled], Source("engine", cause))
        play(draft, check.success if rolled.passed else _failure(check, rolled), cause)
    # Last, so that the move's own conditions can tell the first time from the next.
    draft.record([MoveChosen(move=move.id), MoveDone(move=move.id)], source)


def roll(draft: Draft, attempt: Attempt, *, pushed: bool = False) -> CheckRolled:
    story = draft.state.story
    return decide_roll(draft.state.checks, attempt, seed=story.seed, turn=story.turn, pushed=pushed)


def record_roll(draft: Draft, rolled: CheckRolled) -> None:
    source = Source("engine", f"check:{rolled.attempt.id}")
    draft.record([rolled], source)
    if rolled.pushed and not rolled.passed:
        draft.wait(draft.book.plot.tuning.failed_push_minutes, source)


def play_push(draft: Draft, check: Check, rolled: CheckRolled) -> None:
    cause = f"push:{check.id}"
    draft.wait(_A_MOMENT, Source("player", cause))
    record_roll(draft, rolled)
    review_promises(draft)
    if rolled.passed:
        play(draft, (check.push or check).success, cause)
    else:
        play(draft, check.push.failure if check.push else _failure(check, rolled), cause)


def _failure(check: Check, rolled: CheckRolled) -> tuple[Step, ...]:
    return check.fumble if check.fumble and rolled.level == "fumble" else check.failure


def _attempt(draft: Draft, move: Move, check: Check) -> Attempt:
    return Attempt(
        id=check.id,
        scene=draft.state.stage.scene,
        skill=check.skill,
        skill_value=draft.book.persona.skills[check.skill],
        difficulty=check.difficulty,
        bonus=sum(dice.bonus for dice in check.dice if holds(draft.book, draft.state, dice.when)),
        move=move.id,
    )
