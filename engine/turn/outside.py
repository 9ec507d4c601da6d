"""What a turn is told of the real person's side of the screen."""

from dataclasses import dataclass, field
from datetime import datetime

from engine.life.errands import Errand
from engine.life.wishes import Wishes
from engine.rules.life import ErrandSettled


@dataclass(frozen=True)
class Outside:
    now: datetime
    wishes: Wishes = field(default_factory=Wishes)
    rewound_to: datetime | None = None
    """The story time to go on from, where the turn starts a branch."""
    is_retold: bool = False
    """It is told again at that very time."""
    errands: tuple[Errand, ...] = ()
    have_rung: tuple[Errand, ...] = ()
    """Of those that the line asked for before it was edited."""
    settled: tuple[ErrandSettled, ...] = ()
    """What has become of her reminders since the last turn."""
    launch: str = ""
    story: str = ""
    turn: str = ""
    """The same for every take of one line at one place in the tree."""
