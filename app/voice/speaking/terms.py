"""What the speaker and its callers both name."""

from dataclasses import dataclass
from typing import Literal

from engine.errors import ErrorCode
from engine.view.voice import Delivery, SpokenView, VoiceView

EngineName = Literal["built_in", "server"]
Register = Literal["low", "middle", "high"]
Reason = (
    Literal[
        "no_engine",  # The system's engine does not start: no espeak-ng, or Wine.
        "no_english_voice",
        "no_chinese_voice",
        "engine_failed",  # It started, but hung or gave nothing for this line.
        "no_player",  # QtMultimedia does not load. On Linux, libpulse is missing.
        "no_device",
        "not_audio",  # What the server sent cannot be played, or is far too long.
    ]
    | ErrorCode  # A server's fault, as `model_denied`, or `internal`.
)

NARRATOR, INTERFACE = "(narrator)", "(interface)"
"""The keys of the two voices that are no character's."""


class Silenced(Exception):
    def __init__(self, reason: Reason, detail: str = "") -> None:
        super().__init__(detail or reason)
        self.reason = reason


@dataclass(frozen=True)
class Voice:
    """One that an engine has."""

    id: str
    name: str
    timbre: Literal["female", "male"] | None = None
    hertz: int | None = None
    """Its usual pitch, where that has been measured."""
    register: Register | None = None
    """Among the engine's voices of its timbre."""


def plain(text: str, key: str = NARRATOR) -> SpokenView:
    """A line with no feeling, in the narrator's voice or the interface's."""
    return SpokenView(words=text, voice=VoiceView(key=key, name=""), delivery=Delivery())


def choice_key(engine: EngineName, lang: str, key: str) -> str:
    """Where `Settings.voices` holds the player's choice for a `VoiceView.key`."""
    return f"{engine}:{lang}:{key}"
