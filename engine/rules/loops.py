"""Unfinished business: unanswered questions, things the player meant to do, and topics that were cut off."""

from collections.abc import Callable
from datetime import datetime, timedelta
from hashlib import sha256
from typing import Literal

from pydantic import AwareDatetime

from engine.language.writing import letters
from engine.rules.base import Record

MOST_OPEN = 5
LAPSES_AFTER = timedelta(days=7)
PROMPT_TURNS = 10
# Part of the save format, since `evolve` uses them.
_KEPT_CLOSED, _KEPT_ASKED, _KEPT_BOUNDARIES = 40, 200, 40

Kind = Literal["question", "plan", "topic"]
Outcome = Literal["answered", "done", "claimed", "given_up", "lapsed", "crowded_out", "forgotten"]
"""A plan is `done` only on the engine's own evidence. On the player's word it is `claimed`."""
SETTLED: tuple[Outcome, ...] = ("answered", "done", "claimed", "given_up")


class Loop(Record):
    id: str
    """The key of the memory that it began with."""
    kind: Kind
    text: str
    digest: str
    opened_at: AwareDatetime
    opened_turn: int
    raised_turn: int | None = None


class Closed(Record):
    loop: Loop
    outcome: Outcome
    at: AwareDatetime


class Business(Record):
    open: tuple[Loop, ...] = ()
    closed: tuple[Closed, ...] = ()
    asked: tuple[str, ...] = ()
    """Digests of what she has followed up, which she will not ask again."""
    boundaries: tuple[tuple[str, str], ...] = ()
    """What she is not to bring up, each with the key of the line that said so."""
    raised_turn: int = 0
    opened: int = 0
    followed_promptly: int = 0


class Loops(Record):
    by_who: dict[str, Business] = {}

    def of(self, who: str) -> Business:
        return self.by_who.get(who) or Business()


class LoopOpened(Record):
    type: Literal["loop_opened"] = "loop_opened"
    who: str
    loop: Loop


class LoopRaised(Record):
    type: Literal["loop_raised"] = "loop_raised"
    who: str
    loop: str
    turn: int
    promptly: bool
    """She was heard to ask, within ten turns."""


class LoopClosed(Record):
    type: Literal["loop_closed"] = "loop_closed"
    who: str
    closed: Closed


class BoundaryDrawn(Record):
    type: Literal["boundary_drawn"] = "boundary_drawn"
    who: str
    memory: str
    text: str


Event = LoopOpened | LoopRaised | LoopClosed | BoundaryDrawn


def decide_open(
    loops: Loops, who: str, key: str, kind: Kind, text: str, now: datetime, turn: int
) -> list[Event]:
    business, digest = loops.of(who), sha256(letters(text).encode()).hexdigest()[:8]
    if digest in business.asked or any(key == loop.id or digest == loop.digest for loop in business.open):
        return []
    # One that she has already asked about makes room first, and else the oldest.
    is_full = len(business.open) >= MOST_OPEN
    spare = [min(business.open, key=lambda loop: loop.raised_turn is None)] if is_full else []
    loop = Loop(id=key, kind=kind, text=text, digest=digest, opened_at=now, opened_turn=turn)
    return [*(closing(who, each, "crowded_out", now) for each in spare), LoopOpened(who=who, loop=loop)]


def decide_raise(who: str, loop: Loop, turn: int, *, heard: bool) -> list[Event]:
    promptly = heard and turn - loop.opened_turn <= PROMPT_TURNS
    return [LoopRaised(who=who, loop=loop.id, turn=turn, promptly=promptly)]


def decide_lapse(loops: Loops, now: datetime, ahead: Callable[[Loop], timedelta]) -> list[Event]:
    """The days are counted from when a plan was to happen, which is `ahead` of its telling."""
    return [
        closing(who, loop, "lapsed", now)
        for who, business in loops.by_who.items()
        for loop in business.open
        if now - loop.opened_at >= ahead(loop) + LAPSES_AFTER
    ]


def closing(who: str, loop: Loop, outcome: Outcome, now: datetime) -> LoopClosed:
    return LoopClosed(who=who, closed=Closed(loop=loop, outcome=outcome, at=now))


def evolve(loops: Loops, event: Event) -> Loops:
    business = loops.of(event.who)
    change: dict[str, object]
    match event:
        case LoopOpened():
            change = {"open": (*business.open, event.loop), "opened": business.opened + 1}
        case LoopRaised():
            raised = {"raised_turn": event.turn}
            digests = (loop.digest for loop in business.open if loop.id == event.loop)
            change = {
                **raised,
                "open": tuple(
                    loop.model_copy(update=raised) if loop.id == event.loop else loop
                    for loop in business.open
                ),
                "asked": (*business.asked, *digests)[-_KEPT_ASKED:],
                "followed_promptly": business.followed_promptly + event.promptly,
            }
        case LoopClosed():
            change = {
                "open": tuple(loop for loop in business.open if loop.id != event.closed.loop.id),
                "closed": (*business.closed, event.closed)[-_KEPT_CLOSED:],
            }
        case BoundaryDrawn():
            change = {"boundaries": (*business.boundaries, (event.memory, event.text))[-_KEPT_BOUNDARIES:]}
    return Loops(by_who={**loops.by_who, event.who: business.model_copy(update=change)})
