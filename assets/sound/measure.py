"""Figures that stand in for a pair of ears."""

import numpy as np

from assets.sound.waves import RATE, Wave, band, frames


def decibels(power: float) -> float:
    return float(10 * np.log10(max(power, 1e-12)))


def peak(track: Wave) -> float:
    return decibels(float(np.max(track**2)))


def loudness(track: Wave) -> Wave:
    """Power in each 400 ms, weighted nearly as ITU-R BS.1770 does: less bass, and 4 dB more treble."""
    weighted = band(track, 60, RATE) + 0.58 * band(track, 1500, 4 * RATE)
    energy = np.cumsum(np.sum(weighted**2, axis=0))
    window = frames(0.4)
    return np.asarray((energy[window:] - energy[:-window])[:: window // 4] / window)


def mean_loudness(track: Wave) -> float:
    return decibels(float(loudness(track).mean())) - 0.7


def top_loudness(track: Wave) -> float:
    return decibels(float(loudness(track).max())) - 0.7


def seam(track: Wave) -> float:
    """The kink where a loop joins, over the sharpest thousandth of those inside it. Above 1 may click."""
    kinks = np.abs(np.diff(np.concatenate([track, track[:, :2]], axis=1), 2))
    return float(kinks[:, -2:].max() / np.quantile(kinks, 0.999))
