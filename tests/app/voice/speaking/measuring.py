"""Measures a clip with none of the code that shaped it."""

from itertools import groupby
from typing import NamedTuple

import numpy as np

from app.voice.speaking.clip import RATE


class Measures(NamedTuple):
    seconds: float
    speech: float
    """Seconds, without the pauses."""
    pauses: float
    hertz: float
    decibels: float


def measure(clip, breaks=0):
    """Its pauses are its longest silences, one for each of the `breaks` in its words."""
    samples = np.frombuffer(clip.pcm, np.int16) / 32768
    frame = RATE // 200
    powers = np.mean(samples[: len(samples) // frame * frame].reshape(-1, frame) ** 2, axis=1)
    loud = powers > np.percentile(powers, 90) / 500
    quiet_runs = [len(list(run)) / 200 for is_loud, run in groupby(np.trim_zeros(loud)) if not is_loud]
    pauses = sum(sorted(quiet_runs, reverse=True)[:breaks])
    decibels = 10 * np.log10(powers[loud].mean())
    return Measures(clip.seconds, clip.seconds - pauses, pauses, _pitch(samples), decibels)


def _pitch(samples):
    """The geometric mean of the voiced frames, by the first deep dip in each one's difference from itself."""
    size, lags, found = RATE // 40, np.arange(RATE // 500, RATE // 55), []
    floor = np.mean(samples**2) / 4
    for start in range(0, len(samples) - size - lags[-1] - 1, RATE // 100):
        piece = samples[start : start + size + lags[-1]]
        if (own := np.sum(piece[:size] ** 2)) < floor * size:
            continue
        shifted = np.convolve(piece**2, np.ones(size), "valid")
        unlikeness = (1 - 2 * np.correlate(piece, piece[:size]) / (own + shifted))[lags]
        if (best := unlikeness.min()) < 0.15:
            at = int(np.argmax(unlikeness < best + 0.05))
            while at + 1 < len(lags) and unlikeness[at + 1] < unlikeness[at]:
                at += 1
            found.append(RATE / lags[at])
    usual = np.median(found)
    return float(np.exp(np.mean(np.log([hertz for hertz in found if 0.6 < hertz / usual < 1.6]))))
