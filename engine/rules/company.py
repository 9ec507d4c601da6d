"""Who has had the floor among several characters, and the talk that the player is watching."""

from typing import Literal

from engine.language.subjects import Subject
from engine.rules.base import Record

WatchKind = Literal["topic", "memory", "situation", "skit"]
WatchEnd = Literal["finished", "ran_dry", "limit", "stopped", "cut_in", "parted", "interrupted"]


class Prompted(Record):
    """What set a talk going."""

    kind: WatchKind
    title: str
    source: str = ""
    """The key of the memory, or the id of the situation or the skit."""
    speaker: str = ""
    """Of the memory."""


class Watch(Record):
    prompted: Prompted
    subjects: tuple[Subject, ...] = ()
    turns: int = 0
    stale: int = 0
    """The turns in a row that went nowhere."""
    twists: int = 0
    takes: tuple[str, ...] = ()
    """Who has had a say since it began or last turned, once for each."""


class Company(Record):
    spoke: dict[str, int] = {}
    """The last turn in which each had the floor, or came in."""
    last_speaker: str | None = None
    addressed: str | None = None
    addressed_turn: int = 0
    watch: Watch | None = None


class FloorTaken(Record):
    type: Literal["floor_taken"] = "floor_taken"
    who: str
    turn: int
    urge: float


class Addressed(Record):
    """The player turned to one of them, or back to all."""

    type: Literal["addressed"] = "addressed"
    who: str | None
    turn: int


class Summoned(Record):
    """The player asked them in or out. A `CastMoved` does the moving."""

    type: Literal["summoned"] = "summoned"
    who: str
    enters: bool
    turn: int


class WatchBegan(Record):
    type: Literal["watch_began"] = "watch_began"
    prompted: Prompted
    subjects: tuple[Subject, ...]


class WatchWent(Record):
    type: Literal["watch_went"] = "watch_went"
    nowhere: bool
    takes: tuple[str, ...] = ()


class WatchTurned(Record):
    type: Literal["watch_turned"] = "watch_turned"
    twist: str
    subject: Subject


class WatchEnded(Record):
    type: Literal["watch_ended"] = "watch_ended"
    why: WatchEnd


Event = FloorTaken | Addressed | Summoned | WatchBegan | WatchWent | WatchTurned | WatchEnded


def evolve(company: Company, event: Event) -> Company:
    watch = company.watch
    match event:
        case FloorTaken():
            spoke = {**company.spoke, event.who: event.turn}
            return company.model_copy(update={"spoke": spoke, "last_speaker": event.who})
        case Summoned():
            return company.model_copy(update={"spoke": {**company.spoke, event.who: event.turn}})
        case Addressed():
            return company.model_copy(update={"addressed": event.who, "addressed_turn": event.turn})
        case WatchBegan():
            watch = Watch(prompted=event.prompted, subjects=event.subjects)
        case WatchWent() if watch:
            stale, takes = watch.stale + 1 if event.nowhere else 0, (*watch.takes, *event.takes)
            watch = watch.model_copy(update={"turns": watch.turns + 1, "stale": stale, "takes": takes})
        case WatchTurned() if watch:
            watch = Watch(
                prompted=watch.prompted, subjects=(event.subject,), turns=watch.turns, twists=watch.twists + 1
            )
        case WatchEnded():
            watch = None
    return company.model_copy(update={"watch": watch})
