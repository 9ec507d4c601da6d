"""What a character has lately noticed and done, what she has learnt, and how her sheet has changed."""

from typing import Literal

from engine.language.gestures import Way
from engine.language.tone import Sounded
from engine.rules.base import Record

# Part of the save format, since `evolve` uses them.
NOTICES_KEPT, GREETINGS_KEPT, CHANGES_KEPT = 24, 4, 12
SLEPT = "slept"


class SheetChange(Record):
    turn: int
    fields: tuple[str, ...]


class Flag(Record):
    turn: int
    fault: Literal["assistant", "repeat", "never"]
    words: str


class Manner(Record):
    noticed: tuple[tuple[int, str], ...] = ()
    """With the turn, oldest first."""
    did: dict[str, int] = {}
    """The last turn of each tell and small behaviour, and of her last sleep."""
    ways: dict[Way, int] = {}
    """How often each was praised, or -1 for one that was corrected."""
    last_way: tuple[int, Way] | None = None
    greetings: dict[str, int] = {}
    changes: tuple[SheetChange, ...] = ()
    flag: Flag | None = None

    def times(self, *kinds: str, since: int) -> int:
        return sum(turn >= since and what in kinds for turn, what in self.noticed)


class Manners(Record):
    by_who: dict[str, Manner] = {}

    def of(self, who: str) -> Manner:
        return self.by_who.get(who) or _UNTAUGHT


_UNTAUGHT = Manner()


class Noticed(Record):
    type: Literal["noticed"] = "noticed"
    who: str
    turn: int
    what: str


class Behaved(Record):
    type: Literal["behaved"] = "behaved"
    who: str
    turn: int
    what: str


class WayUsed(Record):
    type: Literal["way_used"] = "way_used"
    who: str
    turn: int
    way: Way


class WaysLearnt(Record):
    type: Literal["ways_learnt"] = "ways_learnt"
    who: str
    ways: dict[Way, int]


class Greeted(Record):
    type: Literal["greeted"] = "greeted"
    who: str
    words: str
    times: int


class SheetChangeAnnounced(Record):
    type: Literal["sheet_change_announced"] = "sheet_change_announced"
    who: str
    change: SheetChange


class VoiceFlagged(Record):
    type: Literal["voice_flagged"] = "voice_flagged"
    who: str
    flag: Flag


class ToneHeard(Record):
    """How the player's line sounded. It changes nothing, and no figure of the recording is kept."""

    type: Literal["tone_heard"] = "tone_heard"
    sounded: Sounded


Event = Noticed | Behaved | WayUsed | WaysLearnt | Greeted | SheetChangeAnnounced | VoiceFlagged | ToneHeard


def evolve(manners: Manners, event: Event) -> Manners:
    if isinstance(event, ToneHeard):
        return manners
    manner = manners.of(event.who)
    update: dict[str, object]
    match event:
        case Noticed():
            update = {"noticed": (*manner.noticed, (event.turn, event.what))[-NOTICES_KEPT:]}
        case Behaved():
            update = {"did": manner.did | {event.what: event.turn}}
        case WayUsed():
            update = {"last_way": (event.turn, event.way)}
        case WaysLearnt():
            update = {"ways": manner.ways | event.ways}
        case Greeted():
            others = [each for each in manner.greetings.items() if each[0] != event.words]
            update = {"greetings": dict([*others, (event.words, event.times)][-GREETINGS_KEPT:])}
        case SheetChangeAnnounced():
            update = {"changes": (*manner.changes, event.change)[-CHANGES_KEPT:]}
        case VoiceFlagged():
            update = {"flag": event.flag}
    return manners.model_copy(
        update={"by_who": manners.by_who | {event.who: manner.model_copy(update=update)}}
    )
