"""Her feelings as the window and scripts are given them."""

from datetime import datetime
from typing import Literal

from engine.language.gestures import ROMANTIC, Gesture
from engine.view.base import View
from engine.view.play import FeelingView

__all__ = ["ROMANTIC", "Cause", "Entry", "EntryKind", "Gesture", "Ledger", "Reading", "Temper"]

EntryKind = Literal[
    "stirred", "eased", "got_over", "woke", "voided", "paused", "resumed",
    "moment", "standing", "first", "refused", "sheet", "flagged", "exception", "errand", "habit", "drifted",
]  # fmt: skip
Hurt = Literal["resentment", "fear"]
"""The strains, short of a rupture, that the player has caused. Her guilt and jealousy are her own secrets."""


class Cause(View):
    node: str
    time: str
    what: str
    """A gesture, or a kind of event; see docs/reference/command-line.md."""
    quote: str
    """The player's line, or else something that was said then. It may be empty."""


class Temper(View):
    """The relationship page. It holds no figure, and no cause that the player did not witness."""

    feeling: FeelingView
    cause: Cause | None
    address: str
    """What she calls the player."""
    romance_bar: Literal["lead_minor", "lead_unknown", "player_minor", "player_unknown"] | None
    firsts: tuple[Literal["confession", "touch", "kiss", "proposal"], ...]
    ways: dict[str, Literal["liked", "habit", "dropped"]]
    changes: tuple[tuple[str, ...], ...]
    """The fields of her sheet in each change that was announced to her, oldest first."""
    pause_reason: str
    hurts: tuple[Hurt, ...] = ()


class Entry(View):
    id: str
    node: str
    turn: int
    time: datetime
    kind: EntryKind
    by: Literal["player", "self", "storyteller", "author", "engine"]
    reason: str
    """`line`, `event`, `unexplained`, `body`, `weather`, `sleep` or `unknown`; empty if no feeling moved."""
    what: str
    quote: str
    witnessed: bool
    changes: dict[str, float]
    """By emotion, and `flutter`, `valence` and `arousal`."""
    voidable: bool
    voided: bool


class Reading(View):
    """After one turn."""

    node: str
    turn: int
    time: datetime
    emotions: dict[str, float]
    valence: float
    arousal: float
    fatigue: float
    flutter: float


class Ledger(View):
    """Spoilers. The last turns of this branch, oldest first."""

    entries: tuple[Entry, ...]
    curve: tuple[Reading, ...]
    causes: dict[str, int]
    """How often each gesture or kind of event stirred her. What is voided or cites nothing is left out."""
    hostility: float
    earlier: str | None
    """The node to pass as `before` for the turns before these."""
