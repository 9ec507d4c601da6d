"""The condition language: a mapping whose every entry must hold."""

from pydantic import Field

from engine.packs.fields import (
    Authored,
    BlockRef,
    CastRef,
    CheckRef,
    ClockRef,
    Dimension,
    EndingRef,
    EventRef,
    FactRef,
    FlagRef,
    ItemRef,
    MoveRef,
    OneOrMore,
    Percent,
    PersonRef,
    PromiseRef,
    PromiseStatus,
    SceneRef,
    StrainKind,
)
from engine.packs.schedule import Days, Season
from engine.time_of_day import TimeOfDay


class Condition(Authored):
    """A list means "all of these", except where there can only be one, as under `scene` or `season`."""

    all: tuple["Condition", ...] = ()
    any: tuple["Condition", ...] = ()
    none: OneOrMore["Condition"] = Field((), alias="not")

    scene: OneOrMore[SceneRef] = ()
    visited: OneOrMore[SceneRef] = ()
    present: OneOrMore[CastRef] = ()
    """In the scene, or on the line."""
    after: TimeOfDay | None = None
    before: TimeOfDay | None = None

    daily: bool | None = None
    """Whether this is daily life. The five below hold only there."""
    ending: OneOrMore[EndingRef] = ()
    """The one that it goes on from."""
    season: OneOrMore[Season] = ()
    day: Days = ()
    hours: tuple[TimeOfDay, TimeOfDay] | None = None
    during: OneOrMore[BlockRef] = ()

    sees: OneOrMore[ItemRef] = ()
    """It lies in plain sight."""

    flag: OneOrMore[FlagRef] = ()
    did: OneOrMore[MoveRef] = ()
    last: OneOrMore[MoveRef] = ()
    """The most recent move that was understood."""
    fired: OneOrMore[EventRef] = ()
    passed: OneOrMore[CheckRef] = ()
    failed: OneOrMore[CheckRef] = ()
    promise: dict[PromiseRef, OneOrMore[PromiseStatus]] = {}
    clock: dict[ClockRef, int] = {}
    """At least this many segments are filled."""

    who: PersonRef | None = None
    """Whom the entries below are about: by default the player for things, the lead for feelings."""
    knows: OneOrMore[FactRef] = ()
    holds: OneOrMore[ItemRef] = ()
    owns: OneOrMore[ItemRef] = ()
    believes: dict[ItemRef, PersonRef] = {}
    """Who they think holds each item."""
    at_least: dict[Dimension, Percent] = {}
    below: dict[Dimension, Percent] = {}
    strain: OneOrMore[StrainKind] = ()

    @property
    def reads_the_last_move(self) -> bool:
        return bool(self.last) or any(part.reads_the_last_move for part in (*self.all, *self.any, *self.none))

    def __hash__(self) -> int:
        """pydantic copies a default that has no hash, and most parts of a pack have `ALWAYS` for one."""
        return hash((self.scene, self.flag, self.did))


ALWAYS = Condition()
