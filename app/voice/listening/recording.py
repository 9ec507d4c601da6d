"""What the microphone gave, and what was made of it. Neither is ever written to a file."""

from dataclasses import dataclass, field
from typing import Literal

from engine.view.voice import Tone

MOST_SECONDS = 60
Encoding = Literal["uint8", "int16", "int32", "float32"]


@dataclass(frozen=True)
class Recording:
    frames: bytes = field(repr=False)
    rate: int
    channels: int
    encoding: Encoding


@dataclass(frozen=True)
class Heard:
    words: str = field(repr=False)
    tone: Tone | None
