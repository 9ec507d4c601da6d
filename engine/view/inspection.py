"""What the author's inspector shows. All of it is spoilers."""

from typing import Any, Literal

from engine.view.base import View


class CheckRecord(View):
    id: str
    skill: str
    roll: int
    level: str
    passed: bool
    pushed: bool


class RecallRecord(View):
    """A memory that was recalled, and the factors of its rank as they stood then."""

    memory: str
    speaker: str | None
    text: str
    source: str
    known_to_player: bool
    clarity: Literal["vivid", "gist", "faint"]
    relevance: float
    recency: float
    feeling: float
    company: float
    mood: float
    words: tuple[str, ...]
    by_meaning: bool


class Inspection(View):
    """Spoilers. Only `Game.inspect` returns this, and no other view contains it."""

    state: dict[str, Any]
    state_hash: str
    checks: tuple[CheckRecord, ...]
    relationship: dict[str, float]
    hidden: tuple[str, ...]
    lore: tuple[str, ...]
    """The world book entries that a model would be told if the player now said nothing."""
    recalled: tuple[RecallRecord, ...]
    """In the last turn."""
