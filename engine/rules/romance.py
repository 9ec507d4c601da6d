"""The moments that a character has shared with the player, and what has come of them."""

from typing import Literal

from pydantic import AwareDatetime

from engine.packs.occasions import Moment
from engine.rules.base import Record, including
from engine.rules.feelings import Why

Standing = Literal["friend", "interested", "ambiguous", "lovers", "partners"]
First = Literal["confession", "touch", "kiss", "proposal"]


class Tie(Record):
    flutter: float = 0
    at: AwareDatetime | None = None
    """When the flutter stood at that."""
    standing: Standing = "friend"
    since: AwareDatetime | None = None
    awkward_from: int | None = None
    """The turn in which a confession failed, until that is repaired."""
    moments: dict[Moment, AwareDatetime] = {}
    """When each kind last happened."""
    firsts: tuple[First, ...] = ()


class Romance(Record):
    by_who: dict[str, Tie] = {}
    player_is_minor: bool = False

    def of(self, who: str) -> Tie:
        return self.by_who.get(who) or _NONE


_NONE = Tie()


class MomentShared(Record):
    type: Literal["moment_shared"] = "moment_shared"
    who: str
    moment: Moment
    why: Why
    at: AwareDatetime
    change: float
    flutter: float


class StandingChanged(Record):
    type: Literal["standing_changed"] = "standing_changed"
    who: str
    standing: Standing
    at: AwareDatetime


class AwkwardChanged(Record):
    type: Literal["awkward_changed"] = "awkward_changed"
    who: str
    from_turn: int | None


class FirstShared(Record):
    type: Literal["first_shared"] = "first_shared"
    who: str
    first: First


class RomanceRefused(Record):
    """It changes nothing, and stays in the node as the record of a refusal."""

    type: Literal["romance_refused"] = "romance_refused"
    who: str
    what: str
    bar: str


class MinorDeclared(Record):
    """The player has said so. Nothing later on this branch undoes it."""

    type: Literal["minor_declared"] = "minor_declared"


Event = MomentShared | StandingChanged | AwkwardChanged | FirstShared | RomanceRefused | MinorDeclared


def evolve(romance: Romance, event: Event) -> Romance:
    if isinstance(event, MinorDeclared):
        return romance.model_copy(update={"player_is_minor": True})
    tie = romance.of(event.who)
    match event:
        case MomentShared():
            moments = tie.moments | {event.moment: event.at}
            tie = tie.model_copy(update={"flutter": event.flutter, "at": event.at, "moments": moments})
        case StandingChanged():
            tie = tie.model_copy(update={"standing": event.standing, "since": event.at})
        case AwkwardChanged():
            tie = tie.model_copy(update={"awkward_from": event.from_turn})
        case FirstShared():
            tie = tie.model_copy(update={"firsts": including(tie.firsts, event.first)})
        case RomanceRefused():
            return romance
    return romance.model_copy(update={"by_who": romance.by_who | {event.who: tie}})
