"""Daily life: how the story stands to the wall clock, her day, and what has come of it.

Every time here is story time, unless it is called a wall time or is a date of her calendar.
"""

from datetime import date, timedelta
from typing import Literal

from pydantic import AwareDatetime

from engine.packs.occasions import OfErrands
from engine.packs.schedule import Availability
from engine.rules.base import Record, including

# Part of the save format, since `evolve` uses them.
_KEPT_NOTES, _KEPT_UNTOLD, _KEPT_SHARED, _KEPT_HABITS, _KEPT_NIGHTS = 5, 6, 40, 20, 3

Pace = Literal["real", "slow", "still"]
Excuse = Literal["welcome", "stays_up", "sneaks_reply", "moves_plans"]
Outcome = Literal["done", "thanked", "ignored"]


class Presence(Record):
    availability: Availability = "free"
    block: str = ""
    doing: str = ""
    drowsy: bool = False
    until: AwareDatetime | None = None
    """While she cannot answer: when she next can."""

    @property
    def is_quiet(self) -> bool:
        return self.availability in ("asleep", "busy")

    @property
    def is_brief(self) -> bool:
        return self.drowsy or self.availability == "half_busy"


class News(Record):
    happening: str
    at: AwareDatetime
    text: str


class Shared(Record):
    kind: Literal["news", "chapter", "writing"]
    id: str
    on: date
    text: str


class Reached(Record):
    chapters: int
    at: AwareDatetime


class InHand(Record):
    """The errand that was last spoken of."""

    errand: str
    turn: int
    at: AwareDatetime
    """A wall time."""
    needs_a_time: bool = False
    day: date | None = None
    wakes: bool = False
    repeats: str = ""
    """These three are what the request said of its time."""
    wanted: Literal["cancel", "done", "snooze"] | None = None
    among: tuple[str, ...] = ()
    is_for_all: bool = False
    """What is to be done with whichever of these the player names next, or with all on a yes."""


class Life(Record):
    began: AwareDatetime | None = None
    began_on: date | None = None
    after: str | None = None
    """The ending that it goes on from."""
    pace: Pace = "real"
    shift_days: int = 0
    """By how much her calendar is ahead of story time: the branch's offset from the wall clock."""
    read_at: AwareDatetime | None = None
    """The wall time that story time was last set by."""

    presence: Presence = Presence()
    known_blocks: tuple[str, ...] = ()
    excused_until: AwareDatetime | None = None
    excuses: dict[Excuse, AwareDatetime] = {}

    heard_at: AwareDatetime | None = None
    late_nights: tuple[date, ...] = ()
    notes: tuple[str, ...] = ()
    """What the player said while she could not answer."""
    unanswered: int = 0
    """How often she has spoken first since the player last did."""

    lived: dict[str, AwareDatetime] = {}
    untold: tuple[News, ...] = ()
    shared: tuple[Shared, ...] = ()
    shared_turn: int = 0
    written: tuple[str, ...] = ()
    milestones: dict[str, Reached] = {}
    marked_on: date | None = None

    in_hand: InHand | None = None
    habits: tuple[str, ...] = ()

    @property
    def shift(self) -> timedelta:
        return timedelta(self.shift_days)


class LifeBegan(Record):
    type: Literal["life_began"] = "life_began"
    at: AwareDatetime
    on: date
    after: str | None


class ClockRead(Record):
    type: Literal["clock_read"] = "clock_read"
    wall: AwareDatetime
    shift_days: int


class PaceSet(Record):
    type: Literal["pace_set"] = "pace_set"
    pace: Pace


class PresenceChanged(Record):
    type: Literal["presence_changed"] = "presence_changed"
    presence: Presence


class BlocksLearnt(Record):
    type: Literal["blocks_learnt"] = "blocks_learnt"
    blocks: tuple[str, ...]


class ExceptionMade(Record):
    type: Literal["exception_made"] = "exception_made"
    excuse: Excuse
    at: AwareDatetime
    until: AwareDatetime


class PlayerCame(Record):
    type: Literal["player_came"] = "player_came"
    at: AwareDatetime
    late_on: date | None = None
    """The player's own date, if it is the small hours there."""


class NoteLeft(Record):
    type: Literal["note_left"] = "note_left"
    text: str


class NotesRead(Record):
    type: Literal["notes_read"] = "notes_read"


class SpokeFirst(Record):
    type: Literal["spoke_first"] = "spoke_first"


class Lived(Record):
    type: Literal["lived"] = "lived"
    news: News
    block: str
    witnesses: tuple[str, ...]
    mood: int


class Told(Record):
    type: Literal["told"] = "told"
    shared: Shared
    turn: int


class MilestoneReached(Record):
    type: Literal["milestone_reached"] = "milestone_reached"
    milestone: str
    reached: Reached


class DayMarked(Record):
    type: Literal["day_marked"] = "day_marked"
    on: date


class ErrandAnswered(Record):
    """What she said of it. The errand itself is the real person's, and is kept outside the tree."""

    type: Literal["errand_answered"] = "errand_answered"
    occasion: Literal[OfErrands, "errand_sure", "errand_rang"]
    slots: dict[str, str] = {}
    in_hand: InHand | None = None
    alone: bool = True
    """There was nothing else in the line to answer."""


class ErrandSettled(Record):
    type: Literal["errand_settled"] = "errand_settled"
    text: str
    outcome: Outcome


class HabitFormed(Record):
    type: Literal["habit_formed"] = "habit_formed"
    who: str
    text: str


Event = (
    LifeBegan
    | ClockRead
    | PaceSet
    | PresenceChanged
    | BlocksLearnt
    | ExceptionMade
    | PlayerCame
    | NoteLeft
    | NotesRead
    | SpokeFirst
    | Lived
    | Told
    | MilestoneReached
    | DayMarked
    | ErrandAnswered
    | ErrandSettled
    | HabitFormed
)


def evolve(life: Life, event: Event) -> Life:
    update: dict[str, object]
    match event:
        case LifeBegan():
            update = {"began": event.at, "began_on": event.on, "after": event.after, "heard_at": event.at}
        case ClockRead():
            update = {"read_at": event.wall, "shift_days": event.shift_days}
        case PaceSet():
            update = {"pace": event.pace}
        case PresenceChanged():
            update = {"presence": event.presence}
        case BlocksLearnt():
            update = {"known_blocks": tuple(dict.fromkeys((*life.known_blocks, *event.blocks)))}
        case ExceptionMade():
            update = {"excused_until": event.until, "excuses": life.excuses | {event.excuse: event.at}}
        case PlayerCame():
            nights = including(life.late_nights, event.late_on) if event.late_on else life.late_nights
            update = {"heard_at": event.at, "late_nights": nights[-_KEPT_NIGHTS:], "unanswered": 0}
        case NoteLeft():
            update = {"notes": (*life.notes, event.text)[-_KEPT_NOTES:]}
        case NotesRead():
            update = {"notes": ()}
        case SpokeFirst():
            update = {"unanswered": life.unanswered + 1}
        case Lived():
            update = {
                "lived": life.lived | {event.news.happening: event.news.at},
                "untold": (*life.untold, event.news)[-_KEPT_UNTOLD:],
            }
        case Told():
            update = {"shared": (*life.shared, event.shared)[-_KEPT_SHARED:], "shared_turn": event.turn}
            if event.shared.kind == "news":
                update["untold"] = tuple(each for each in life.untold if each.happening != event.shared.id)
            elif event.shared.kind == "writing" and event.shared.id:
                update["written"] = including(life.written, event.shared.id)
        case MilestoneReached():
            update = {"milestones": life.milestones | {event.milestone: event.reached}}
        case DayMarked():
            update = {"marked_on": event.on}
        case ErrandAnswered():
            update = {"in_hand": event.in_hand}
        case HabitFormed():
            update = {"habits": (*life.habits, event.text)[-_KEPT_HABITS:]}
        case ErrandSettled():
            return life
    return life.model_copy(update=update)
