"""A passage is a list of steps: beats, effects and choices, played in order."""

from functools import cached_property
from hashlib import sha256
from typing import Annotated, Any, Literal, Self

from pydantic import Discriminator, Field, Tag, model_validator

from engine.packs.conditions import ALWAYS, Condition
from engine.packs.fields import (
    PLAYER,
    Authored,
    CastRef,
    CharacterRef,
    ClockRef,
    Dimension,
    FactRef,
    FlagRef,
    Id,
    ItemRef,
    MediaPath,
    Minutes,
    OneOrMore,
    PassageRef,
    PersonRef,
    PromiseRef,
    SceneRef,
    StrainKind,
    Text,
    Wording,
)
from engine.packs.occasions import Emotion, Moment, Voiced
from engine.time_of_day import TimeOfDay

BeatKind = Literal["narration", "dialogue", "action", "warning"]
Handover = Literal["lent", "given", "returned", "found", "taken", "left", "lost"]


class BeatStep(Wording):
    """Narration, unless someone says or acts it. The look changes for `who`, the speaker, or the lead."""

    say: CastRef | None = None
    act: CastRef | None = None
    warn: bool = False
    wonders: bool = False
    """A question of the lead's that she comes back to if the player passes over it."""
    who: CastRef | None = None
    face: Id | None = None
    pose: Id | None = None
    outfit: Id | None = None
    sound: MediaPath | None = None
    music: MediaPath | None = None
    """Plays instead of the scene's own, until the scene changes or another beat cues other music."""

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        if self.say and self.act:
            raise ValueError("a beat is said or acted, not both")
        return self

    @property
    def kind(self) -> BeatKind:
        return "warning" if self.warn else "dialogue" if self.say else "action" if self.act else "narration"

    @property
    def speaker(self) -> str | None:
        return self.say or self.act


class Prose(Authored):
    """A chat message of the lead's, cut into beats at its `*actions*` and quotation marks."""

    prose: Text


class Go(Authored):
    go: SceneRef
    with_: OneOrMore[CastRef] = Field((), alias="with")


class Enter(Authored):
    enter: CastRef


class Leave(Authored):
    leave: CastRef
    to: SceneRef | None = None


class Call(Authored):
    """Someone elsewhere can be heard, and hears, until the scene changes or the call ends."""

    call: CastRef


class HangUp(Authored):
    hang_up: CastRef


class Wait(Authored):
    wait: Minutes


class WaitUntil(Authored):
    until: TimeOfDay


class Overnight(Authored):
    """Passes a night: time goes on until the clock next shows this, at least four hours from now."""

    overnight: TimeOfDay


class SetFlags(Authored):
    set: OneOrMore[Id]


class UnsetFlags(Authored):
    unset: OneOrMore[FlagRef]


class Feel(Authored):
    feel: dict[Dimension, Annotated[int, Field(ge=-15, le=15)]]
    who: CharacterRef | None = None
    toward: PersonRef = PLAYER


class Stir(Authored):
    """Signals from 0 to 1 for the lead's emotions. A negative one takes that share off."""

    stir: dict[Emotion, Annotated[float, Field(ge=-1, le=1)]]


class ShareMoment(Authored):
    moment: Moment


class React(Authored):
    """The lead says one of her temperament's lines. `state` is for whatever she feels now."""

    react: Voiced | Literal["state"]


class AddStrain(Authored):
    strain: StrainKind
    who: CharacterRef | None = None
    toward: PersonRef = PLAYER


class Mend(Authored):
    mend: StrainKind
    who: CharacterRef | None = None
    toward: PersonRef = PLAYER


class MakePromise(Authored):
    promise: PromiseRef
    answer: Literal["accepted", "declined", "pending"] = "accepted"


class SettlePromise(Authored):
    settle: PromiseRef
    outcome: Literal["fulfilled", "broken", "released"] = Field(alias="as")


class MoveItem(Authored):
    """Without `to`, the item is put down here, or is gone if `how` is `lost`. Only `given` changes owner."""

    item: ItemRef
    how: Handover
    to: PersonRef | None = None
    unseen_by: OneOrMore[PersonRef] = ()
    hidden: bool = False


class Notice(Authored):
    notice: ItemRef
    who: PersonRef = PLAYER


class Learn(Authored):
    learn: FactRef
    who: PersonRef = PLAYER
    teller: PersonRef | None = Field(None, alias="from")


class Tick(Authored):
    tick: ClockRef
    by: int = Field(1, ge=-24, le=24)


class Play(Authored):
    play: PassageRef


class If(Authored):
    when: Condition = Field(ALWAYS, alias="if")
    then: "Passage" = ()
    otherwise: "Passage" = Field((), alias="else")


class Cases(Authored):
    """Plays the first case that holds."""

    cases: tuple[If, ...]


class ByName(Authored):
    """Plays only if the lead can name such a one of the player's, with `{{name}}` and `{{subject}}`."""

    by_name: Literal["pet", "person"]
    then: "Passage"


class OneOf(Authored):
    """Plays one of several passages, and repeats none while another is unused."""

    one_of: tuple["Passage", ...] = Field(min_length=1)
    in_order: bool = False

    @cached_property
    def key(self) -> str:
        """Derived from the wording, so it survives the rest of the pack being rearranged."""
        return sha256(self.model_dump_json(exclude_defaults=True).encode()).hexdigest()[:10]


OF_A_PLOT = (
    *(Go, Enter, Leave, Call, HangUp, Wait, WaitUntil, Overnight),
    *(MakePromise, SettlePromise, MoveItem, Notice, Learn, Tick, Play),
)
"""The steps that mean nothing away from the plot that they were written for."""
_STEP_KEYS = (
    *("go", "enter", "leave", "call", "hang_up", "wait", "until", "set", "unset", "feel", "strain", "mend"),
    *("promise", "settle", "item", "notice", "learn", "tick", "play", "if", "cases", "one_of", "prose"),
    *("overnight", "by_name", "stir", "moment", "react"),
)
_STEP_RANKS = {key: rank for rank, key in enumerate(_STEP_KEYS)}


def _step_key(step: Any) -> str:
    if isinstance(step, If):
        return "if"
    keys = type(step).model_fields if isinstance(step, Authored) else step if isinstance(step, dict) else ()
    return min((key for key in keys if key in _STEP_RANKS), key=_STEP_RANKS.__getitem__, default="beat")


Step = Annotated[
    Annotated[BeatStep, Tag("beat")]
    | Annotated[Prose, Tag("prose")]
    | Annotated[Go, Tag("go")]
    | Annotated[Enter, Tag("enter")]
    | Annotated[Leave, Tag("leave")]
    | Annotated[Call, Tag("call")]
    | Annotated[HangUp, Tag("hang_up")]
    | Annotated[Wait, Tag("wait")]
    | Annotated[WaitUntil, Tag("until")]
    | Annotated[Overnight, Tag("overnight")]
    | Annotated[SetFlags, Tag("set")]
    | Annotated[UnsetFlags, Tag("unset")]
    | Annotated[Feel, Tag("feel")]
    | Annotated[Stir, Tag("stir")]
    | Annotated[ShareMoment, Tag("moment")]
    | Annotated[React, Tag("react")]
    | Annotated[AddStrain, Tag("strain")]
    | Annotated[Mend, Tag("mend")]
    | Annotated[MakePromise, Tag("promise")]
    | Annotated[SettlePromise, Tag("settle")]
    | Annotated[MoveItem, Tag("item")]
    | Annotated[Notice, Tag("notice")]
    | Annotated[Learn, Tag("learn")]
    | Annotated[Tick, Tag("tick")]
    | Annotated[Play, Tag("play")]
    | Annotated[If, Tag("if")]
    | Annotated[Cases, Tag("cases")]
    | Annotated[ByName, Tag("by_name")]
    | Annotated[OneOf, Tag("one_of")],
    Discriminator(_step_key),
]
Passage = OneOrMore[Step]
