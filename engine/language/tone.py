"""What a voice says beside its words."""

import re
from typing import Literal

from engine.language.writing import fold

Sounded = Literal["shaking", "subdued", "agitated"]

_SHAKING = 0.5
_QUIET, _SLOW, _HALTING = -38, 2.8, 0.35
_LOUD, _FAST = -12, 6
_ALL_IS_WELL = re.compile(
    r"\b(?:i'?m|i am|it'?s|it is|everything'?s|everything is) (?:really |totally |just )?"
    r"(?:fine|ok(?:ay)?|all ?right|good|nothing)\b|\bdon'?t worry\b|没事|还好|还行|挺好|很好|没什么|别担心",
    re.ASCII,
)


def how_it_sounded(rate: float, loudness: float, tremor: float, pauses: float) -> Sounded | None:
    """Loudness depends on the microphone, so it never decides alone."""
    if tremor >= _SHAKING:
        return "shaking"
    if (loudness < _QUIET) + (rate < _SLOW) + (pauses >= _HALTING) >= 2:
        return "subdued"
    return "agitated" if loudness > _LOUD and rate > _FAST else None


def says_all_is_well(line: str) -> bool:
    """Words that a voice can belie."""
    return bool(_ALL_IS_WELL.search(fold(line)))
