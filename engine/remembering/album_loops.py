"""Unfinished business as the album shows it, and its three figures."""

from statistics import median

from engine.remembering.album_gate import Gate
from engine.rules.loops import PROMPT_TURNS, SETTLED, Loop
from engine.view.album import LoopFigures

FEWEST_FOR_A_MEDIAN = 5


def loop_memories(gate: Gate) -> list[int]:
    """Those that the loops began with: the open ones, then the closed, each the newest first."""
    business = gate.state.loops.of(gate.who)
    loops = (*reversed(business.open), *(each.loop for each in reversed(business.closed)))
    return list(dict.fromkeys(filter(None, (gate.lineage.find(loop.id) for loop in loops))))


def loop_figures(gate: Gate) -> LoopFigures:
    business, turn = gate.state.loops.of(gate.who), gate.state.story.turn
    shown = {memory.trace.key for memory in gate.passed(loop_memories(gate)).values()}
    still_open = [loop for loop in business.open if loop.id in shown]
    minutes = [
        (each.at - each.loop.opened_at).total_seconds() / 60
        for each in business.closed
        if each.outcome in SETTLED and each.loop.id in shown
    ]
    hidden = [loop for loop in (*business.open, *(c.loop for c in business.closed)) if loop.id not in shown]
    waiting = sum(loop.raised_turn is None and turn - loop.opened_turn < PROMPT_TURNS for loop in still_open)
    had_their_chance = business.opened - len(hidden) - waiting
    followed = max(0, business.followed_promptly - sum(map(_was_raised_promptly, hidden)))
    return LoopFigures(
        open=len(still_open),
        closed=len(minutes),
        median_minutes=median(minutes) if len(minutes) >= FEWEST_FOR_A_MEDIAN else None,
        followed_up=round(followed / had_their_chance, 2) if had_their_chance else None,
    )


def _was_raised_promptly(loop: Loop) -> bool:
    return loop.raised_turn is not None and loop.raised_turn - loop.opened_turn <= PROMPT_TURNS
