"""What passes between the engine and the voices, in both directions."""

from typing import Literal

from engine.view.base import View


class VoiceView(View):
    """Whose voice it is, before any feeling."""

    key: str
    """The same for a character in every story, so that the player's choice of voice can follow them."""
    name: str
    """The character's."""
    wanted: str = ""
    """The voice that their author asked for, which an engine may lack."""
    timbre: Literal["female", "male"] | None = None
    rate: float = 1
    pitch: float = 1
    sample: str = ""
    """Something that they would say, for a preview."""


class Delivery(View):
    """How a line is said. Each figure is a factor on the voice's own, and 1 leaves it alone."""

    rate: float = 1
    pitch: float = 1
    volume: float = 1
    pauses: float = 1
    """On the silence between clauses and sentences."""
    state: Literal["calm", "joy", "sad", "alert", "shy", "sulky"] = "calm"


class SpokenView(View):
    words: str
    """With any small sound put in, and those that are never made taken out."""
    voice: VoiceView
    delivery: Delivery


class Tone(View):
    """How the player sounded, measured from a recording."""

    rate: float
    """Syllables a second, without the pauses."""
    loudness: float
    """Of the speech, in dB below full scale."""
    tremor: float
    """How much the voice wavers, from 0 (steady) to 1. From 0.5 it is audibly shaking."""
    pauses: float
    """The share of the time between the first word and the last that is silence."""
