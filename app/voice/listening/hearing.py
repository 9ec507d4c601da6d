"""From a recording to its words and tone. Importing this is slow, so it is first done on a worker thread."""

import asyncio
from collections.abc import Awaitable, Callable

import numpy as np

from app.voice.listening.faults import Unheard
from app.voice.listening.recording import Heard, Recording
from app.voice.listening.samples import RATE, Samples, as_wav, samples_of
from app.voice.listening.tone import has_voice, measure
from app.voice.listening.tracks import track
from app.voice.listening.transcript import tidy
from engine.connecting import ModelEndpoint, transcribe

Transcriber = Callable[[Samples, str], Awaitable[str]]
_SHORTEST_SECONDS = 0.3
_NO_SIGNAL = 1e-5
"""Less than one step of 16 bits. A live microphone in a quiet room gives more."""


async def hear(recording: Recording, lang: str, transcriber: Transcriber, *, with_tone: bool) -> Heard:
    """Raises `Unheard`, or a server's `GameError`. A recording with no voice in it goes to no transcriber."""
    samples = await asyncio.to_thread(samples_of, recording)
    if len(samples) < _SHORTEST_SECONDS * RATE:
        raise Unheard("too_short")
    if np.abs(samples).max() < _NO_SIGNAL:
        raise Unheard("no_signal")
    tracks = await asyncio.to_thread(track, samples)
    if not has_voice(tracks):
        raise Unheard("no_words")
    words = await asyncio.to_thread(tidy, await transcriber(samples, lang), lang)
    if not words:
        raise Unheard("no_words")
    return Heard(words, await asyncio.to_thread(measure, tracks, words) if with_tone else None)


async def ask_server(endpoint: ModelEndpoint, samples: Samples, lang: str) -> str:
    return await transcribe(endpoint, await asyncio.to_thread(as_wav, samples), lang)


async def try_server(endpoint: ModelEndpoint) -> None:
    """Send it a second of silence. Raises `GameError`."""
    await ask_server(endpoint, np.zeros(RATE, np.float32), "en")
