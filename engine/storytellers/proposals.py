"""What a storyteller may ask for. These types are also the schema that a model answers in."""

from contextlib import suppress
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    TypeAdapter,
    ValidationError,
    field_validator,
)

from engine.packs.fields import Difficulty, Dimension, StrainKind
from engine.packs.occasions import Emotion
from engine.packs.steps import BeatKind, Handover
from engine.storytellers.reasoning import without_reasoning

Deed = Literal["kindness", "attention", "humour", "help", "honesty", "plan", "rudeness", "lie", "threat"]
Words = Annotated[str, AfterValidator(without_reasoning)]
"""Any that a model writes freely, and that may be shown or kept."""


class Told(BaseModel):
    """Keys that were not asked for, such as a roll, are dropped."""

    model_config = ConfigDict(frozen=True, extra="ignore", allow_inf_nan=False, defer_build=True)


class TakeMove(Told):
    op: Literal["move"] = "move"
    id: str


class ChangeFeeling(Told):
    op: Literal["feel"] = "feel"
    because: Deed
    dimension: Dimension
    amount: float


class Appraise(Told):
    op: Literal["stir"] = "stir"
    emotion: Emotion
    strength: float
    because: Literal["line", "body", "weather", "sleep", "unexplained", "unknown"] = "line"


class HeartEvent(Told):
    op: Literal["heart"] = "heart"
    event: Literal["ordeal", "understood", "admired", "distance", "letdown", "romance", "over_it", "pause"]


class OfferPromise(Told):
    op: Literal["promise"] = "promise"
    by: str
    text: Words
    due: str | None = None
    answer: Literal["accepted", "declined", "pending"] = "accepted"


class ChangePromise(Told):
    op: Literal["settle"] = "settle"
    id: str
    status: Literal["accepted", "declined", "fulfilled", "broken", "released"]


class HandOver(Told):
    op: Literal["give"] = "give"
    id: str
    to: str | None = None
    how: Handover = "lent"


class MakeItem(Told):
    op: Literal["item"] = "item"
    name: Words
    holder: str


class TellFact(Told):
    op: Literal["tell"] = "tell"
    id: str
    by: str


class ChangeStrain(Told):
    op: Literal["strain"] = "strain"
    kind: StrainKind
    source: Words = ""
    mended: bool = False


class TakeExit(Told):
    op: Literal["go"] = "go"
    id: str


class Elapse(Told):
    op: Literal["elapse"] = "elapse"
    minutes: float


class Remind(Told):
    op: Literal["remind"] = "remind"
    text: Words
    at: str


Proposal = Annotated[
    TakeMove
    | ChangeFeeling
    | Appraise
    | HeartEvent
    | OfferPromise
    | ChangePromise
    | HandOver
    | MakeItem
    | TellFact
    | ChangeStrain
    | TakeExit
    | Elapse
    | Remind,
    Field(discriminator="op"),
]
_PROPOSAL: TypeAdapter[Proposal] = TypeAdapter(Proposal)


class CheckRequest(Told):
    attempt: Words = ""
    skill: str
    difficulty: Difficulty = "regular"
    edge: Literal["none", "bonus", "penalty"] = "none"
    high_risk: bool = False


class Plan(Told):
    """All that the rules must hear before a beat is shown."""

    expression: str | None = None
    check: CheckRequest | None = None
    proposals: tuple[Proposal, ...] = Field((), json_schema_extra={"maxItems": 4})


class Cue(Told):
    pose: str | None = None
    outfit: str | None = None
    sound: str | None = None


class ToldBeat(Told):
    kind: BeatKind
    speaker: str | None = None
    expression: str | None = None
    text: Words
    cue: Cue | None = None


class ToldTurn(Plan):
    beats: tuple[ToldBeat, ...] = Field(json_schema_extra={"minItems": 1, "maxItems": 6})
    suggestions: tuple[Words, ...] = Field((), json_schema_extra={"maxItems": 3})

    @field_validator("proposals", mode="before")
    @classmethod
    def _usable_proposals(cls, proposed: Any) -> list[Proposal]:
        """One that means nothing to the rules is not worth the player's turn."""
        usable = []
        for proposal in proposed if isinstance(proposed, list | tuple) else ():
            with suppress(ValidationError):
                usable.append(_PROPOSAL.validate_python(proposal))
        return usable

    @field_validator("suggestions", mode="before")
    @classmethod
    def _usable_suggestions(cls, lines: Any) -> list[str]:
        return [line for line in lines if isinstance(line, str)] if isinstance(lines, list | tuple) else []
