"""How much a voice shakes.

Intonation, Mandarin's tones and the rhythm of syllables also move pitch and level several times a second, so
the size of the movement tells little. A tremor keeps one rate across syllables, never lets the pitch run
straight, and moves the level at the same rate.
"""

from typing import NamedTuple

import numpy as np

from app.voice.listening.tracks import FRAMES_A_SECOND, Track, Tracks, runs

_HERTZ = np.arange(4, 12.1, 0.5)
_FAINTEST_DB, _LEAP_SEMITONES = 20, 1.2
# In frames.
_EDGE, _SHORTEST_STRETCH, _LEAST_VOICE, _BEND, _SPAN, _SPAN_STEP = 2, 16, 50, 4, 280, 20


class Signs(NamedTuple):
    depth: float
    """The logarithm of the pitch's swing, in semitones, at the rate that explains most of it."""
    pitch_regularity: float
    """The share of the pitch's movement that is at that rate."""
    level_regularity: float
    restlessness: float
    """The logarithm of how sharply the pitch usually bends."""


# From `python -m tests.benchmarks.tone --fit`.
_WEIGHTS, _BIAS = Signs(0.8, 7.4, 3.4, 4.3), -1.3


def tremor(tracks: Tracks) -> float:
    """From 0 to 1. It is 0 when there is too little voice to tell."""
    found = signs(tracks)
    return 0.0 if found is None else float(1 / (1 + np.exp(-np.dot(_WEIGHTS, found) - _BIAS)))


def signs(tracks: Tracks) -> Signs | None:
    stretches = _voiced_stretches(tracks)
    if sum(each.stop - each.start for each in stretches) < _LEAST_VOICE:
        return None
    of_pitch, swings = _wavering(tracks.pitch, stretches)
    of_level, _ = _wavering(tracks.level, stretches)
    rate = of_pitch.argmax()
    bend = np.median(np.concatenate([_bends(tracks.pitch[each]) for each in stretches]))
    return Signs(np.log(swings[rate] + 0.02), of_pitch[rate], of_level[rate], np.log(bend + 0.01))


def _voiced_stretches(tracks: Tracks) -> list[slice]:
    is_clear = np.isfinite(tracks.pitch)
    if is_clear.any():
        is_clear &= tracks.level > np.percentile(tracks.level[is_clear], 95) - _FAINTEST_DB
        is_clear[1:] &= np.abs(np.diff(tracks.pitch)) < _LEAP_SEMITONES
    trimmed = (slice(run.start + _EDGE, run.stop - _EDGE) for run in runs(is_clear))
    return [each for each in trimmed if each.stop - each.start >= _SHORTEST_STRETCH]


def _wavering(values: Track, stretches: list[slice]) -> tuple[Track, Track]:
    """For each rate: the share of the movement that one sine explains, and that sine's amplitude."""
    slopes, is_voiced = np.zeros(len(values) + 2 * _SPAN), np.zeros(len(values) + 2 * _SPAN)
    sines = np.zeros((len(slopes), len(_HERTZ)), complex)
    for stretch in stretches:
        seconds = np.arange(stretch.start, stretch.stop) / FRAMES_A_SECOND
        slope = np.gradient(values[stretch]) * FRAMES_A_SECOND
        slope -= np.median(slope)
        # The jolt at a consonant would outweigh everything else.
        limit = 2 * np.median(np.abs(slope)) + 1e-6
        at = slice(stretch.start + _SPAN, stretch.stop + _SPAN)
        slopes[at], is_voiced[at] = _without_tune(limit * np.tanh(slope / limit), seconds), 1
        sines[at] = _without_tune(np.exp(2j * np.pi * np.outer(seconds, _HERTZ)), seconds)

    # A tremor's rate drifts, so the sine is fitted afresh to each span.
    window, explained, movement, amount = np.hanning(_SPAN), np.zeros(len(_HERTZ)), 1e-9, 1e-9
    for start in range(0, len(slopes) - _SPAN, _SPAN_STEP):
        span = slice(start, start + _SPAN)
        if (voice := float(window @ is_voiced[span])) > 1:
            fit = np.abs((window * slopes[span]) @ sines[span]) ** 2 / (window @ np.abs(sines[span]) ** 2)
            explained += voice * 2 * fit
            movement += voice * float(window @ slopes[span] ** 2)
            amount += voice**2
    return np.minimum(1, explained / movement), np.sqrt(2 * explained / amount) / (2 * np.pi * _HERTZ)


def _without_tune(slopes: Track, seconds: Track) -> Track:
    """A rise, a fall, an arch or a dip over a whole stretch is a tone or intonation."""
    shapes, _ = np.linalg.qr(np.vander(seconds - seconds.mean(), 2))
    return np.asarray(slopes - shapes @ (shapes.T @ slopes))


def _bends(pitch: Track) -> Track:
    smooth = np.convolve(pitch, np.hanning(7) / 3, "valid")
    return np.abs(smooth[2 * _BEND :] + smooth[: -2 * _BEND] - 2 * smooth[_BEND:-_BEND])
