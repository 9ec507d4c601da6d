"""How a character feels and shows it, with the lines in which she does so offline."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from engine.language.gestures import Way
from engine.language.subjects import Subject
from engine.packs.fields import Authored, Id, OneOrMore, Text, Wording
from engine.packs.kept import stock_document
from engine.packs.occasions import STATES, Closeness, Emotion, Quality, Shown, Voiced
from engine.packs.phrasing import Wordings
from engine.time_of_day import TimeOfDay

_QUIET = {"trust", "tenderness"}
_BY_KEY = ("lines", "tells", "marks", "faces", "address", "unlocks", "takes")


class Utterance(Wording):
    """Said by the character, unless it is an `act`."""

    act: bool = False
    face: Id | None = None
    """One of the six states, or an expression of her sprite. By default her feeling decides."""
    way: Way | None = None


Line = Annotated[OneOrMore[Utterance], Field(min_length=1, max_length=3)]
Lines = Annotated[tuple[Line, ...], Field(min_length=1)]
Bank = Annotated[
    dict[Closeness, Lines],
    BeforeValidator(
        lambda value: value if isinstance(value, dict) else {"stranger": value},
        json_schema_input_type=dict[Closeness, Lines] | Lines,
    ),
    Field(min_length=1),
]
"""A stage without lines has those of the nearest one below it."""
Pace = Annotated[float, Field(ge=0, le=2)]


class Idiolect(Authored):
    own_name: Text | None = None
    """How she refers to herself."""
    endings: tuple[Text, ...] = ()
    phrases: tuple[Text, ...] = ()
    never: Wordings = ()


class Unlocked(Authored):
    expressions: OneOrMore[Id] = ()
    outfits: OneOrMore[Id] = ()


class Temperament(Authored):
    threshold: float = Field(0.1, ge=0, le=0.5)
    """Taken off every signal."""
    expressiveness: float = Field(0.6, ge=0, le=1)
    trust_rate: float = Field(1, ge=0.5, le=1.5)
    romance: tuple[Pace, Pace, Pace] = (1, 1, 1)
    """What a moment adds to her flutter, as a friend, once interested, and from then on."""
    valence: float = Field(0, ge=-0.15, le=0.5)
    arousal: float = Field(0, ge=-0.5, le=0.5)
    """With `valence`, the mood that sleep brings her back toward."""
    wakes: TimeOfDay = "08:00"
    prickly: bool = False
    """Her shown hostility first rises with fondness, and then falls."""
    talkativeness: float = Field(0.5, ge=0, le=1)
    loose_lipped: bool = False
    """In company she may repeat what she was told in private."""
    admires: OneOrMore[Quality] = ("honesty", "constancy")
    traits: Text | None = None
    ladder: tuple[Text, Text, Text] | None = None
    """What a model is told of how she takes being embarrassed once, twice and three times."""
    idiolect: Idiolect = Idiolect()
    address: dict[Closeness, Text] = {}
    tells: dict[Emotion | Shown, Annotated[tuple[Text, ...], Field(max_length=2)]] = {}
    marks: dict[Shown, tuple[Annotated[str, Field(max_length=12)], ...]] = {}
    faces: dict[Shown, Annotated[OneOrMore[Id], Field(min_length=1, max_length=2)]] = {}
    """The expression for a state, and for a strong one."""
    unlocks: dict[Closeness, Unlocked] = {}
    lines: dict[Voiced, Bank] = {}
    takes: dict[Subject, Lines] = {}
    """What she has to say on a subject, in order."""

    def over(self, base: "Temperament") -> "Temperament":
        own = {name: getattr(self, name) for name in self.model_fields_set}
        return base.model_copy(update=laid_over(dict(base), own))


def laid_over(base: Mapping[str, Any], own: Mapping[str, Any]) -> dict[str, Any]:
    """Tables are replaced entry by entry, and all else whole."""
    # A tell for a state replaces those for its emotions, but the quiet ones are not shown as joy is.
    replaced = {emotion for emotion, state in STATES.items() if state in own.get("tells", ())} - _QUIET
    base = {
        **base,
        "tells": {key: tell for key, tell in base.get("tells", {}).items() if key not in replaced},
    }
    tables = {name: {**base.get(name, {}), **own[name]} for name in _BY_KEY if name in own}
    return {**base, **own, **tables}


@cache
def plain() -> Temperament:
    """For whatever a character's own leaves out."""
    return Temperament.model_validate(stock_document("plain_temperament.yaml"))
