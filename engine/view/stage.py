"""What is seen and heard on the stage, and the beats that play on it."""

from typing import Literal

from engine.view.base import MediaRef, View
from engine.view.voice import SpokenView


class CameoView(View):
    """What stands for someone from a book who has no picture."""

    name: str
    profile: Literal["female", "male", "neutral", "girl", "boy", "child", "initial"]


class SpriteView(View):
    """Same-sized pictures to stack, bottom first. `blinking` and `talking` each replace some by index."""

    character: str
    layers: tuple[MediaRef, ...]
    blinking: dict[int, MediaRef]
    talking: dict[int, MediaRef]
    framing: Literal["figure", "loose"] = "figure"
    """A `loose` picture has any size and shape, and may be opaque."""
    mark: str = ""
    """A sign of strong feeling, for beside the name plate."""
    cameo: CameoView | None = None


class LightView(View):
    """How a scene colours a sprite, as #RRGGBB: a multiply from left to right, and a rim on each side."""

    left: str
    right: str
    left_rim: str
    right_rim: str


class StageView(View):
    place: str
    chapter: str
    time: str
    """Story time as HH:MM."""
    background: MediaRef | None
    dial: tuple[tuple[float, float], ...]
    """A painted clock without hands: the corners of the square around its face, clockwise from the
    top left, as fractions of the background. Empty when there is none."""
    light: LightView
    weather: Literal["none", "snow", "blizzard", "rain"]
    """What falls in front of the picture; an indoor scene has none."""
    sprites: tuple[SpriteView, ...]
    goal: str = ""
    ambience: tuple[MediaRef, ...] = ()
    """Loops that play together."""
    music: MediaRef | None = None


class BeatView(View):
    id: str
    kind: Literal["narration", "dialogue", "action", "warning"]
    speaker: str | None
    """The name to show."""
    character: str | None
    """The speaker's id, as in `SpriteView.character`."""
    text: str
    """Plain text. Dialogue comes without its quotation marks."""
    sound: MediaRef | None
    stage: StageView
    spoken: SpokenView | None = None
    """Of dialogue that has anything to say aloud."""
