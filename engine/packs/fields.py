"""The small types that resources are made of."""

from collections.abc import Iterator, Mapping, Set
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationInfo,
    model_validator,
)

PLAYER = "player"
OPEN_ROLE = "lead"
"""The lead of a plot that any character can be cast in."""

Dimension = Literal["affinity", "trust", "hope", "respect", "intimacy", "attachment"]
DIMENSIONS: tuple[Dimension, ...] = ("affinity", "trust", "hope", "respect", "intimacy", "attachment")
StrainKind = Literal["resentment", "fear", "guilt", "jealousy", "rupture"]
PromiseStatus = Literal["proposed", "accepted", "declined", "fulfilled", "broken", "released"]
Difficulty = Literal["regular", "hard", "extreme"]

Id = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_-]{0,63}$")]
Version = Annotated[str, StringConstraints(pattern=r"^\d+(\.\d+){0,2}$")]
Colour = Annotated[str, StringConstraints(pattern=r"^#[0-9A-Fa-f]{6}$")]
Percent = Annotated[int, Field(ge=0, le=100)]
Minutes = Annotated[int, Field(ge=0, le=7 * 24 * 60)]

T = TypeVar("T")
OneOrMore = Annotated[
    tuple[T, ...], BeforeValidator(lambda value: value if isinstance(value, list | tuple) else [value])
]


class Authored(BaseModel):
    """A misspelt key is an error, so that a typo cannot silently drop a rule."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)


class Wording(Authored):
    """One text in English, Simplified Chinese, or (`text`) whatever language it was written in."""

    text: str | None = None
    en: str | None = None
    zh: str | None = None

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not self.versions:
            raise ValueError("needs en, zh or text")
        return self

    @property
    def versions(self) -> list[str]:
        return [version.strip() for version in (self.text, self.en, self.zh) if version and version.strip()]


Text = Annotated[
    Wording,
    BeforeValidator(
        lambda value: {"text": value} if isinstance(value, str) else value,
        json_schema_input_type=str | Wording,
    ),
]

KnownIds = Mapping[str, Set[str]]


def _refers_to(kind: str) -> AfterValidator:
    """Checked when the validation context is a `KnownIds`, so that errors carry their location."""

    def check(value: str, info: ValidationInfo) -> str:
        if info.context is not None and value not in info.context[kind]:
            raise ValueError(f"there is no {kind} '{value}'")
        return value

    return AfterValidator(check)


ResourceRef = Annotated[str, _refers_to("resource")]
MediaPath = Annotated[str, _refers_to("media file")]
CharacterRef = Annotated[str, _refers_to("character")]
PersonRef = Annotated[str, _refers_to("person")]
"""The player, a character or one of the supporting cast."""
CastRef = Annotated[str, _refers_to("cast member")]
"""Anyone but the player."""
PersonaRef = Annotated[str, _refers_to("persona")]
WorldBookRef = Annotated[str, _refers_to("world book")]
ItemSpecRef = Annotated[str, _refers_to("item spec")]
SceneRef = Annotated[str, _refers_to("scene")]
MoveRef = Annotated[str, _refers_to("move")]
ThingRef = Annotated[str, _refers_to("thing")]
CheckRef = Annotated[str, _refers_to("check")]
SkillRef = Annotated[str, _refers_to("skill")]
EventRef = Annotated[str, _refers_to("event")]
FlagRef = Annotated[str, _refers_to("flag")]
FactRef = Annotated[str, _refers_to("fact")]
ItemRef = Annotated[str, _refers_to("item")]
PromiseRef = Annotated[str, _refers_to("promise")]
ClockRef = Annotated[str, _refers_to("clock")]
EndingRef = Annotated[str, _refers_to("ending")]
BlockRef = Annotated[str, _refers_to("schedule block")]
DayRef = Annotated[str, _refers_to("kind of day")]
PassageRef = Annotated[str, _refers_to("passage")]


def find_all(kind: type[T], within: Any) -> Iterator[T]:
    """Every part of a resource that is of this type, however deep."""
    if isinstance(within, kind):
        yield within
    if isinstance(within, BaseModel):
        within = tuple(getattr(within, name) for name in type(within).model_fields)
    elif isinstance(within, dict):
        within = tuple(within.values())
    if isinstance(within, tuple):
        for part in within:
            if part and not isinstance(part, str):
                yield from find_all(kind, part)
