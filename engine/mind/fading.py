"""How clearly a memory can be recalled. It is worked out when read, so time passing writes nothing."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, NamedTuple

from engine.mind.traces import LASTING, Trace
from engine.rules.memory import Clarity

MarkKind = Literal[
    # From events
    "recalled", "blurred", "raised", "confirmed", "pinned", "unpinned", "forgotten", "corrected",
    "to_heart",
    # From consolidation
    "kept", "habit",
    # From taking up a pack that no longer tells it
    "retired",
]  # fmt: skip
GONE: tuple[MarkKind, ...] = ("forgotten", "corrected", "retired")

VIVID, GIST = 0.5, 0.15
# The hours for which a memory of no salience stays vivid, and the salience that doubles them.
_SHORTEST_HOURS, _DOUBLING = 0.8, 7.5
_PER_RECALL, _MOST_RECALLS, _CONSOLIDATED, _TAKEN_TO_HEART = 1.8, 10, 2, 8


class Mark(NamedTuple):
    """Something that happened to a memory later on a branch."""

    kind: MarkKind
    depth: int
    time: datetime
    text: str = ""


@dataclass
class Standing:
    """What the marks on one branch add up to."""

    recalls: int = 0
    refreshed: datetime | None = None
    blurred: bool = False
    """It was last recalled without its detail, which recalling alone cannot bring back."""
    raised: Mark | None = None
    pinned: bool = False
    gone: bool = False
    """Forgotten, corrected or retired."""
    kept: bool = False
    gist: str = ""
    repeats: int = 0
    """How often it had been said when it became a habit."""
    to_heart: float = 0
    """From 0 to 1: how far it was about them, of all who heard it."""


def standing_of(oldest_first: Iterable[Mark]) -> Standing:
    standing = Standing()
    for mark in oldest_first:
        match mark.kind:
            case "recalled" | "blurred" | "confirmed":
                standing.recalls, standing.refreshed = standing.recalls + 1, mark.time
                standing.blurred = mark.kind == "blurred"
            case "raised":
                standing.raised = mark
            case "pinned" | "unpinned":
                standing.pinned = mark.kind == "pinned"
                standing.refreshed = mark.time
                standing.blurred = False
            case kind if kind in GONE:
                standing.gone = True
            case "kept":
                standing.kept, standing.gist = True, mark.text or standing.gist
            case "to_heart":
                standing.to_heart = float(mark.text)
            case "habit":
                standing.kept, standing.repeats = True, int(mark.text)
    return standing


def never_fades(trace: Trace, standing: Standing) -> bool:
    return standing.pinned or trace.salience >= LASTING or trace.source == "canon"


def retrievability(trace: Trace, standing: Standing, now: datetime) -> float:
    """From 1 toward 0: quickly at first and then slowly, as people forget."""
    if never_fades(trace, standing):
        return 1
    hours = (
        _SHORTEST_HOURS
        * 2 ** (trace.salience / _DOUBLING)
        * _PER_RECALL ** min(standing.recalls, _MOST_RECALLS)
        * _TAKEN_TO_HEART**standing.to_heart
    )
    elapsed = max(0, (now - (standing.refreshed or trace.time)).total_seconds() / 3600)
    left: float = 1 / (1 + elapsed / (hours * (_CONSOLIDATED if standing.kept else 1)))
    return min(left, VIVID - 0.01) if standing.blurred else left


def clarity_of(strength: float) -> Clarity:
    return "vivid" if strength >= VIVID else "gist" if strength >= GIST else "faint"
