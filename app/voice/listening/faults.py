"""Why speaking gave no words."""

from typing import Literal

Reason = Literal[
    "no_sound_system",
    "no_microphone",
    "not_allowed",
    "microphone_failed",
    "too_short",
    "no_signal",
    "no_words",
    "no_server",
    "no_extra",
    "not_downloaded",
    "bad_name",
    "download_failed",
    "no_folder",
    "unconverted",
    "not_a_model",
    "model_failed",
    "english_only",
]


class Unheard(Exception):
    def __init__(self, reason: Reason, detail: str = "") -> None:
        super().__init__(reason)
        self.reason, self.detail = reason, detail
