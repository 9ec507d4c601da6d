"""A memory as it comes back, and all that a character brings to one turn."""

from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import datetime

from engine.language.details import Detail
from engine.mind.fading import Standing, clarity_of, retrievability
from engine.mind.traces import Trace
from engine.rules.memory import Clarity, Reason

# How much each can add to a memory's relevance, as a share of it.
_RECENCY, _FEELING, _COMPANY, _MOOD = 0.1, 0.15, 0.05, 0.05
_OUTDATED = 0.5


@dataclass(frozen=True)
class Remembered:
    trace: Trace
    node: int
    standing: Standing
    strength: float
    details: tuple[Detail, ...] = ()
    """Those that it told and that still hold."""
    outdated: bool = False
    """A newer detail has superseded one that it told."""

    @property
    def clarity(self) -> Clarity:
        return clarity_of(self.strength)


@dataclass(frozen=True)
class Recalled:
    memory: Remembered
    reason: Reason

    @property
    def rank(self) -> float:
        reason = self.reason
        extra = _RECENCY * reason.recency + _FEELING * reason.feeling + _COMPANY * reason.company
        return (
            reason.relevance * (1 + extra + _MOOD * reason.mood) * (_OUTDATED if self.memory.outdated else 1)
        )


@dataclass(frozen=True)
class Setting:
    """Where the one who remembers stands now."""

    who: str
    now: datetime
    company: Collection[str]
    mood: float = 0


@dataclass(frozen=True)
class Recollection:
    """Read from the save before a turn, so that the turn itself needs no disk."""

    recalled: tuple[Recalled, ...] = ()
    """What the line brings to mind, the best first, with no weak match."""
    spoken_of: tuple[Recalled, ...] = ()
    """The player's details that the line names, whatever else it says."""
    asked: bool = False
    """The line asks what she remembers."""
    slot_asked: str | None = None
    """It asks for one of the player's details."""
    sought: tuple[Recalled, ...] = ()
    """The details that it asks for, in the order in which she would give them."""
    bad_news: bool = False
    """It tells of harm to one of the player's pets or people."""
    told: tuple[Detail, ...] = ()
    superseded: dict[str, Detail] = field(default_factory=dict)
    """By slot: what she knew before this line."""
    to_raise: Recalled | None = None
    """Something that the player told her a while ago, and that she might ask after."""
    named: tuple[Recalled, ...] = ()
    """The player's pet and one of their people, if she can name them and has had no bad news of them."""
    player_name: str = ""
    forgotten: frozenset[str] = frozenset()
    echoes: tuple[str, ...] = ()
    """Of the guess that this line answers."""
    withheld: bool = False
    """What the line best brings to mind was said in private, and has been left out."""

    @property
    def faded(self) -> frozenset[str]:
        """Only the player's details: to hide any dim line would spoil a server's cache on most turns."""
        found = (each.memory for each in (*self.spoken_of, *self.recalled))
        return frozenset(each.trace.key for each in found if each.details and each.clarity != "vivid")


def remembered(trace: Trace, node: int, standing: Standing, now: datetime) -> Remembered:
    return Remembered(trace, node, standing, retrievability(trace, standing, now))


def recalled(
    memory: Remembered,
    setting: Setting,
    relevance: float,
    words: tuple[str, ...] = (),
    *,
    by_meaning: bool = False,
) -> Recalled:
    trace = memory.trace
    others = [who for who in setting.company if who != setting.who]
    reason = Reason(
        clarity=memory.clarity,
        relevance=round(relevance, 3),
        recency=round(memory.strength, 2),
        feeling=max(trace.felt, memory.standing.to_heart),
        company=round(sum(who in trace.witnesses for who in others) / max(1, len(others)), 2),
        mood=round(trace.mood * setting.mood, 2),
        words=words,
        by_meaning=by_meaning,
    )
    return Recalled(memory, reason)
