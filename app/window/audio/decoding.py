"""A sound file as samples. SDL could decode it too, but stops all playback while it does."""

import builtins
import logging
import runpy
from array import array
from functools import cache
from typing import Any

RATE = 44_100
log = logging.getLogger(__name__)


def samples_of(file: bytes) -> "array[int] | None":
    """In stereo. None for a file that is damaged or empty."""
    miniaudio = _miniaudio()
    try:
        return miniaudio["decode"](file, nchannels=2, sample_rate=RATE).samples or None
    except miniaudio["DecodeError"] as error:
        log.info("A sound cannot be played: %s", error)
        return None


@cache
def _miniaudio() -> dict[str, Any]:
    """Its names. A plain import would also load numpy, 20 MB that decoding does not use."""

    def all_but_numpy(name: str, *rest: Any) -> object:
        if name == "numpy":
            raise ImportError(name)
        return builtins.__import__(name, *rest)

    return runpy.run_module("miniaudio", {"__builtins__": vars(builtins) | {"__import__": all_but_numpy}})
