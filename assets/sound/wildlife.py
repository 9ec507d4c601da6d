"""Loops for the months without snow: birds by day and crickets by night."""

import numpy as np

from assets.sound.waves import Dice, Wave, drift, phase, put, room, rounded, silence, times, wide_noise

Note = tuple[float, float, tuple[float, ...]]
"""The rest before it and its length, in seconds, and the pitches that it slides through."""

_TIT: list[Note] = [(0.11, 0.09, (5200, 5600, 5400)), (0.05, 0.15, (3900, 3700, 3650))] * 3
_WHISTLER: list[Note] = [
    (0, 0.24, (2000, 2350, 2400)),
    (0.07, 0.12, (2900, 2600)),
    (0.05, 0.3, (2150, 2100, 2750, 3000)),
    (0.12, 0.08, (3400, 2700)),
    (0.04, 0.2, (2500, 2450, 1950)),
]
_FINCH: list[Note] = [
    *[(0.045, 0.05, (5400 - 90 * i, 4300 - 70 * i, 3900 - 70 * i)) for i in range(6)],
    *[(0.03, 0.04, (3000, 4100, 3300))] * 6,
    (0.05, 0.19, (3200, 5200, 4400, 2600)),
]
_CHIP: list[Note] = [(0.2, 0.03, (6200, 4400))] * 2


def _whistle(dice: Dice, seconds: float, pitches: Wave) -> Wave:
    t = times(seconds)
    hertz = np.interp(t, np.linspace(0, seconds, len(pitches)), pitches)
    turn = phase(hertz * (1 + 0.012 * np.sin(2 * np.pi * dice.uniform(35, 70) * t)))
    return rounded(np.sin(turn) + 0.06 * np.sin(2 * turn), 0.25 * seconds, 0.45 * seconds)


def birds(dice: Dice) -> Wave:
    seconds = 37
    songs = silence(seconds)
    # Each bird keeps to its own tree, and never sings its song quite the same way twice.
    for song, count, gain, pan in (
        (_WHISTLER, 4, 0.8, -0.5),
        (_TIT, 3, 0.35, 0.6),
        (_FINCH, 3, 0.45, 0.2),
        (_WHISTLER[::-1], 3, 0.2, 0.8),
        (_CHIP, 7, 0.2, -0.8),
    ):
        for at in (np.arange(count) + dice.random() + dice.normal(0, 0.14, count)) * seconds / count:
            key, pace = dice.normal(1, 0.025), dice.uniform(0.9, 1.15)
            for rest, length, pitches in song[: len(song) - dice.integers(2)]:
                note = _whistle(dice, length * pace, np.array(pitches) * key * dice.normal(1, 0.012))
                put(songs, note, at + rest * pace, gain * dice.uniform(0.65, 1), pan)
                at += (rest + length) * pace
    gust = np.tanh(0.6 * drift(dice, seconds, 0.2))
    breeze = 0.05 * wide_noise(dice, seconds, 120, 600) * np.exp(0.6 * gust)
    leaves = 0.012 * wide_noise(dice, seconds, 1500, 5500) * np.exp(gust + 0.15 * drift(dice, seconds, 9))
    return room(dice, songs, 1.4, 0.6, brightness=6000) + breeze + leaves


def _chirp(hertz: float, pulses: int, rate: float) -> Wave:
    """Each closing of the wings is one pulse, which sags in pitch."""
    strokes = times(pulses / rate) * rate
    swell = np.sin(np.pi * (strokes % 1 / 0.7).clip(0, 1)) ** 2 * (0.6 + 0.4 * strokes / pulses)
    return np.asarray(np.sin(phase(hertz * (1.015 - 0.04 * (strokes % 1)))) * swell)


def crickets(dice: Dice) -> Wave:
    seconds = 21
    track = silence(seconds)
    for count, hertz, pulses, gain, pan in (
        (34, 4150, 4, 1, -0.55),
        (43, 4600, 3, 0.5, 0.65),
        (19, 2750, 11, 0.4, 0.15),
        (52, 3800, 3, 0.2, -0.1),
        (29, 4900, 5, 0.15, -0.9),
    ):
        chirp, offset = _chirp(hertz, pulses, dice.uniform(27, 36)), dice.random()
        # It sings in bouts, with a rest between them.
        for beat in np.arange(count):
            vigour = min(1, 1.3 + 1.6 * np.sin(2 * np.pi * (beat / count + offset)))
            if vigour > 0:
                at = (beat + offset + dice.normal(0, 0.03)) * seconds / count
                put(track, chirp, at, gain * vigour * dice.uniform(0.8, 1), pan)
    chorus = 0.025 * wide_noise(dice, seconds, 3700, 4500, order=8) * np.exp(0.3 * drift(dice, seconds, 30))
    air = 0.06 * wide_noise(dice, seconds, 70, 420) * np.exp(0.25 * drift(dice, seconds, 0.25))
    return room(dice, track, 0.9, 0.5, brightness=6000) + chorus + air
