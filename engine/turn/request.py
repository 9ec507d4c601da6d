"""What a turn is asked to do, and who is watching it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, TypeVar

from engine.errors import GameError
from engine.language.tone import Sounded
from engine.rules.checks import CheckRolled
from engine.rules.company import Summoned, WatchBegan, WatchEnded
from engine.rules.life import ErrandAnswered
from engine.rules.manners import ToneHeard
from engine.state.node import Node
from engine.view.stage import StageView

if TYPE_CHECKING:
    from engine.turn.draft import OnBeat

OnFace = Callable[[StageView], None]
E = TypeVar("E")


@dataclass(frozen=True)
class Request:
    action: Literal["say", "wait", "push", "reply", "muse", "watch", "summon"]
    line: str | None = None
    take: int = 0
    check: CheckRolled | None = None
    """The roll of the take that is being regenerated."""
    errands: tuple[ErrandAnswered, ...] = ()
    """Likewise, what it said of errands."""
    sounded: Sounded | None = None
    begins: WatchBegan | None = None
    """A `watch` begins this talk, or `stops` the one that is going on, or else lets it go on."""
    stops: bool = False
    who: str = ""
    """A `summon` is of this one, who `enters` or leaves."""
    enters: bool = True

    @property
    def is_the_players(self) -> bool:
        return self.action not in ("reply", "muse")


def retake(node: Node) -> Request:
    if node.action is None or node.action == "begin":
        raise GameError("cannot_regenerate", "This moment is written, not told, so it cannot be told again.")
    heard, summoned, ended = _first(ToneHeard, node), _first(Summoned, node), _first(WatchEnded, node)
    return Request(
        node.action,
        node.line.text if node.line else None,
        node.take + 1,
        node.check,
        tuple(entry.event for entry in node.events if isinstance(entry.event, ErrandAnswered)),
        sounded=heard.sounded if heard else None,
        begins=_first(WatchBegan, node),
        stops=bool(ended and ended.why == "stopped"),
        who=summoned.who if summoned else "",
        enters=bool(summoned and summoned.enters),
    )


def _first(kind: type[E], node: Node) -> E | None:
    return next((entry.event for entry in node.events if isinstance(entry.event, kind)), None)


@dataclass(frozen=True)
class Audience:
    """Whoever watches a turn being told."""

    on_beat: OnBeat | None = None
    on_withdraw: Callable[[], None] | None = None
    """Takes back all beats so far. Without it, a reply that goes wrong after one is shown is not repaired."""
    on_face: OnFace | None = None
    """Given the stage as soon as she has felt the line, before there are any words."""
