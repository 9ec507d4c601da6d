"""A character's emotions, mood and waking hours. Fading is worked out when read, and writes nothing."""

from datetime import datetime
from typing import Literal

from pydantic import AwareDatetime

from engine.packs.occasions import Emotion
from engine.rules.base import Record

Reason = Literal["line", "event", "unexplained", "body", "weather", "sleep", "unknown"]
CITING: tuple[Reason, ...] = ("line", "event")
Pauser = Literal["player", "self"]


class Why(Record):
    reason: Reason
    depth: int
    event: int | None = None
    """Its place among that node's events. Of a `line`, it is the node's line that is cited."""
    what: str = ""
    """The gesture, or the kind of event."""
    witnessed: bool = False
    """By the player."""


class Felt(Record):
    level: float
    at: AwareDatetime
    """When it stood at that level."""
    turn: int
    """When it last rose."""
    since: int
    """When it rose from next to nothing."""
    why: Why


class Mood(Record):
    valence: float = 0
    arousal: float = 0


class Pause(Record):
    by: Pauser
    why: str
    turn: int


class Heart(Record):
    felt: dict[Emotion, Felt] = {}
    mood: Mood = Mood()
    run: int = 0
    """How many stirs in a row went the same way, with their sign."""
    woke: AwareDatetime | None = None
    weathered: bool = False
    """The weather has had its say in this day's mood."""
    days_apart: int = 0
    """Until the player is next heard."""
    paused: Pause | None = None
    drift: float = 0
    """From -1 to 1: how far her days have closed her, or opened her."""


class Feelings(Record):
    by_who: dict[str, Heart] = {}

    def of(self, who: str) -> Heart:
        return self.by_who.get(who) or _AT_REST


_AT_REST = Heart()


class Change(Record):
    who: str
    why: Why
    changes: dict[Emotion, float] = {}
    felt: dict[Emotion, Felt] = {}
    mood: Mood
    mood_change: Mood = Mood()


class Stirred(Change):
    type: Literal["stirred"] = "stirred"
    run: int


class GotOver(Change):
    """She let go of it, as opposed to its fading."""

    type: Literal["got_over"] = "got_over"


class Woke(Change):
    type: Literal["woke"] = "woke"
    at: AwareDatetime


class Voided(Change):
    """Takes back what is left of an earlier change, which `why` cites."""

    type: Literal["feeling_voided"] = "feeling_voided"


class Parted(Record):
    type: Literal["parted"] = "parted"
    who: str
    days: int
    """0 once they have met again."""


class PauseChanged(Record):
    type: Literal["feelings_paused"] = "feelings_paused"
    who: str
    paused: bool
    pause: Pause


class Drifted(Record):
    type: Literal["drifted"] = "drifted"
    who: str
    drift: float
    change: float


Event = Stirred | GotOver | Woke | Voided | Parted | PauseChanged | Drifted


def evolve(feelings: Feelings, event: Event) -> Feelings:
    heart = feelings.of(event.who)
    update: dict[str, dict[Emotion, Felt] | Mood | Pause | datetime | float | None]
    match event:
        case Parted():
            update = {"days_apart": event.days}
        case Drifted():
            update = {"drift": event.drift}
        case PauseChanged():
            update = {"paused": event.pause if event.paused else None}
        case Change():
            felt = {name: each for name, each in (heart.felt | event.felt).items() if each.level}
            update = {"felt": felt, "mood": event.mood}
            if isinstance(event, Stirred):
                update |= {"run": event.run, "weathered": heart.weathered or event.why.reason == "weather"}
            elif isinstance(event, Woke):
                update |= {"woke": event.at, "run": 0, "weathered": False}
    return feelings.model_copy(
        update={"by_who": feelings.by_who | {event.who: heart.model_copy(update=update)}}
    )
