"""A character's voice sheet."""

from typing import Literal

from pydantic import Field

from engine.packs.fields import Authored, OneOrMore, Text
from engine.packs.occasions import Shown
from engine.packs.phrasing import Wordings


class Voice(Authored):
    name: Text | None = None
    timbre: Literal["female", "male"] | None = None
    rate: float = Field(1, ge=0.5, le=2)
    pitch: float = Field(1, ge=0.5, le=2)
    range: float = Field(1, ge=0, le=2)
    """How far a feeling moves the pitch."""
    sounds: dict[Shown, OneOrMore[Text]] = {}
    """One may open a line that is said in this state."""
    never: Wordings = ()
    """Sounds that are left out when a line is spoken."""
