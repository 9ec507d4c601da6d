"""The sound of a reminder: two soft rising notes. It belongs to no story, so no pack holds it."""

import asyncio
import io
import wave
from array import array
from functools import cache
from math import exp, sin, tau

from engine.view.base import MediaRef

_RATE, _SECONDS, _LOUDEST = 16_000, 1.6, 5200
_NOTES = ((0.0, 698.46), (0.2, 1046.5))


async def chime_media(_ref: MediaRef) -> bytes:
    return await asyncio.to_thread(_chime)


@cache
def _chime() -> bytes:
    def struck(since: float, hertz: float) -> float:
        tone = sin(tau * hertz * since) + 0.2 * exp(-9 * since) * sin(3 * tau * hertz * since)
        return min(1, since / 0.008) * exp(-4.5 * since) * tone

    times = (index / _RATE for index in range(round(_RATE * _SECONDS)))
    levels = (sum(struck(time - at, hertz) for at, hertz in _NOTES if time >= at) for time in times)
    with wave.open(file := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 2, _RATE, 0, "NONE", ""))
        sound.writeframes(array("h", (round(_LOUDEST * level) for level in levels)).tobytes())
    return file.getvalue()
