"""Building blocks.

Filters and rooms work on the spectrum, so they treat a wave as a circle: what runs off its end comes
round to its start. That is what makes a loop seamless. A one-shot leaves silence at its end instead.
"""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray
from scipy import fft

RATE = 44_100

Wave = NDArray[np.float64]
"""Samples along the last axis. A stereo wave has two rows."""
Dice = np.random.Generator
Mode = tuple[float, float, float]
"""One way in which a body rings: hertz, strength, and seconds to fall by a factor of e."""


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def times(seconds: float) -> Wave:
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def silence(seconds: float) -> Wave:
    return np.zeros((2, frames(seconds)))


def curve(seconds: float, *points: tuple[float, float]) -> Wave:
    """Straight lines through (second, value) points."""
    at, values = zip(*points, strict=True)
    return np.asarray(np.interp(times(seconds), at, values))


def phase(hertz: Wave) -> Wave:
    return 2 * np.pi * np.cumsum(hertz) / RATE


def unit(wave: Wave) -> Wave:
    return wave / float(np.sqrt(np.mean(wave**2)))


def _pitches(wave: Wave) -> Wave:
    return np.maximum(np.asarray(fft.rfftfreq(wave.shape[-1], 1 / RATE), dtype=np.float64), 1e-3)


def _filtered(wave: Wave, response: NDArray[np.inexact]) -> Wave:
    return np.asarray(fft.irfft(fft.rfft(wave) * response, wave.shape[-1]), dtype=np.float64)


def band(wave: Wave, low: float, high: float, order: int = 2) -> Wave:
    hertz = _pitches(wave)
    return _filtered(wave, ((1 + (low / hertz) ** (2 * order)) * (1 + (hertz / high) ** (2 * order))) ** -0.5)


def resonate(wave: Wave, centre: float, sharpness: float) -> Wave:
    ratio = _pitches(wave) / centre
    return _filtered(wave, 1 / (1 + 1j * sharpness * (ratio - 1 / ratio)))


def noise(dice: Dice, seconds: float, low: float, high: float, order: int = 2) -> Wave:
    return unit(band(dice.standard_normal(frames(seconds)), low, high, order))


def wide_noise(dice: Dice, seconds: float, low: float, high: float, order: int = 2) -> Wave:
    """Noise from all around. The ears share a part, so that it survives a single speaker."""
    shared, left, right = (noise(dice, seconds, low, high, order) for _ in range(3))
    return 0.7 * (shared + np.stack([left, right]))


def drift(dice: Dice, seconds: float, hertz: float) -> Wave:
    """A slow wander about zero that ends where it began."""
    return noise(dice, seconds, hertz / 6, hertz, order=4)


def rounded(wave: Wave, attack: float, release: float) -> Wave:
    """Ease both ends to zero, since a step is heard as a click."""
    length = wave.shape[-1] / RATE
    edges = curve(length, (0, 0), (attack, 1), (length - release, 1), (length, 0))
    return np.asarray(wave * np.sin(edges * np.pi / 2) ** 2)


def burst(dice: Dice, low: float, high: float, decay: float, attack: float = 0.0005) -> Wave:
    length = attack + 7 * decay
    return rounded(noise(dice, length, low, high) * np.exp(-times(length) / decay), attack, decay)


def ring(modes: Iterable[Mode], seconds: float, attack: float = 0.0005) -> Wave:
    t = times(seconds)
    wave = np.zeros_like(t)
    for hertz, strength, decay in modes:
        if hertz < 0.45 * RATE:
            wave += strength * np.sin(2 * np.pi * hertz * t) * np.exp(-t / decay)
    return rounded(wave, attack, seconds / 4)


def knock(dice: Dice, low: float, high: float, decay: float) -> Wave:
    """An irregular body being struck: many unrelated modes, of which the higher die first."""
    pitches = np.geomspace(low, high, 16) * dice.uniform(0.93, 1.07, 16)
    modes = [(f, dice.uniform(-1, 1) * (low / f) ** 0.4, decay * (low / f) ** 0.6) for f in pitches]
    wave = ring(modes, 7 * decay)
    contact = burst(dice, low, 1.5 * high, decay / 8)
    wave[: len(contact)] += 0.25 * contact
    return wave / float(np.abs(wave).max())


def bubble(hertz: float, decay: float) -> Wave:
    """Air trapped in water, which rises in pitch as it nears the surface."""
    t = times(7 * decay)
    return rounded(np.sin(phase(hertz * (1 + 0.1 * t / decay))) * np.exp(-t / decay), 0.0006, decay)


def put(track: Wave, wave: Wave, at: float, gain: float = 1, pan: float = 0) -> None:
    """Add a mono wave to a stereo track; `pan` runs from -1, left, to 1."""
    angle = (pan + 1) * np.pi / 4
    where = (frames(at) + np.arange(len(wave))) % track.shape[-1]
    track[:, where] += gain * np.sqrt(2) * np.outer([np.cos(angle), np.sin(angle)], wave)


def room(dice: Dice, track: Wave, seconds: float, wet: float, brightness: float = 4000) -> Wave:
    """Reverberation that falls by 60 dB in `seconds`, and sooner in the treble."""
    t = times(seconds)
    echo = np.zeros_like(track)
    for ear in echo:
        body = noise(dice, seconds, 120, brightness / 3) * np.exp(-6.9 * t / seconds)
        air = noise(dice, seconds, brightness / 3, brightness) * np.exp(-14 * t / seconds)
        tail = rounded(body + 1.2 * air, 0.02, 0.02)
        ear[frames(0.008) :][: len(tail)] = tail / np.linalg.norm(tail)
    # Per hertz, a tail that fills only part of the spectrum is louder than its energy says.
    spread = np.sqrt(2 * brightness / RATE)
    return np.asarray(track + wet * spread * _filtered(track, fft.rfft(echo)))
