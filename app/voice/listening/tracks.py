"""A recording's level and pitch, every five milliseconds."""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from app.voice.listening.samples import RATE, Samples

FRAMES_A_SECOND = 200
Track = NDArray[np.float64]
_HOP, _WINDOW = RATE // FRAMES_A_SECOND, RATE // 25
_LOWEST_HZ, _HIGHEST_HZ, _HARMONICS_UP_TO_HZ = 65, 500, 1000
_TRANSFORM, _BATCH = 1024, 1000
_VOICED = 0.55
_OCTAVE_COST = 0.03


@dataclass(frozen=True)
class Tracks:
    level: Track
    """In dB below full scale."""
    pitch: Track
    """In semitones, and NaN where there is no voice."""


def track(samples: Samples) -> Tracks:
    frames = sliding_window_view(np.pad(samples, _WINDOW // 2), _WINDOW)[::_HOP]
    batches = [_analyse(frames[start : start + _BATCH]) for start in range(0, len(frames), _BATCH)]
    level, pitch = map(np.concatenate, zip(*batches, strict=True))
    return Tracks(level, pitch)


def runs(mask: NDArray[np.bool_]) -> list[slice]:
    """Each stretch in which it is true."""
    edges = np.flatnonzero(np.diff(mask, prepend=False, append=False))
    return [slice(int(start), int(stop)) for start, stop in zip(edges[::2], edges[1::2], strict=True)]


def _analyse(frames: Samples) -> tuple[Track, Track]:
    """Boersma's method: the peak of a frame's autocorrelation, divided by that of its window."""
    window, hertz = np.hanning(_WINDOW), np.fft.rfftfreq(_TRANSFORM, 1 / RATE)
    power = np.abs(np.fft.rfft(frames * window, _TRANSFORM)) ** 2 * (hertz >= _LOWEST_HZ - 10)
    level = 10 * np.log10(2 * power.sum(1) / (_TRANSFORM * np.sum(window**2)) + 1e-12)

    lags = np.arange(RATE // _HIGHEST_HZ - 1, RATE // _LOWEST_HZ + 2)
    of_window = np.fft.irfft(np.abs(np.fft.rfft(window, _TRANSFORM)) ** 2)
    of_frames = np.fft.irfft(power / (1 + (hertz / _HARMONICS_UP_TO_HZ) ** 8))
    likeness = of_frames[:, lags] / (of_frames[:, :1] + 1e-12) / (of_window[lags] / of_window[0])
    before, at, after = likeness[:, :-2], likeness[:, 1:-1], likeness[:, 2:]
    # Twice the period fits as well as the period, so the shorter of two equal peaks wins.
    merit = np.where(
        (at > before) & (at >= after), np.minimum(at, 1) - _OCTAVE_COST * np.log2(lags[1:-1]), -9
    )
    best = np.arange(len(frames)), merit.argmax(1)
    is_voiced = (merit[best] > -9) & (at[best] > _VOICED)
    curve = np.minimum(before[best] - 2 * at[best] + after[best], -1e-9)
    period = lags[1:-1][best[1]] + np.clip((before[best] - after[best]) / (2 * curve), -0.5, 0.5)
    return level, np.where(is_voiced, 12 * np.log2(RATE / period), np.nan)
