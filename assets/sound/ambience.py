"""Loops for places. Their lengths differ, so that layers seldom repeat together."""

import numpy as np

from assets.sound.waves import (
    Dice,
    Wave,
    band,
    bubble,
    burst,
    drift,
    frames,
    knock,
    noise,
    put,
    resonate,
    room,
    silence,
    unit,
    wide_noise,
)


def _air(dice: Dice, seconds: float, pace: float, hiss: float, howl: float) -> Wave:
    """One wind speed drives it all: a gust is louder, brighter, and sings higher in the wires."""
    speed = np.tanh(0.6 * drift(dice, seconds, pace) + 0.1 * drift(dice, seconds, 2.5))
    # Each gust reaches one ear a little before the other.
    gust = np.stack([speed, np.roll(speed, frames(0.2))])
    track: Wave = 0.6 * wide_noise(dice, seconds, 45, 170) * np.exp(0.4 * gust)
    track += 0.8 * wide_noise(dice, seconds, 170, 520) * np.exp(0.75 * gust)
    track += 0.3 * wide_noise(dice, seconds, 500, 1300) * np.exp(1.2 * gust)
    track += hiss * wide_noise(dice, seconds, 1600, 4500) * np.exp(1.5 * gust)
    for centre in np.linspace(-0.5, 1, 16):
        hertz = 400 * 2 ** (0.7 * centre)
        nearness = np.exp(-(((speed - centre) / 0.12) ** 2) + centre)
        for ratio, gain, pan in ((1, 1, -0.4), (1.58, 0.4, 0.5)):
            tone = unit(resonate(noise(dice, seconds, 250, 1400), hertz * ratio, 35))
            put(track, tone * nearness, 0, howl * gain, pan)
    return track


def wind(dice: Dice) -> Wave:
    return _air(dice, 27, pace=0.2, hiss=0.04, howl=0.38)


def gale(dice: Dice) -> Wave:
    buffeting = wide_noise(dice, 24, 35, 130) * np.exp(0.4 * drift(dice, 24, 6))
    return _air(dice, 24, pace=0.4, hiss=0.2, howl=0.5) + 0.6 * buffeting


def wind_indoors(dice: Dice) -> Wave:
    outside = _air(dice, 29, pace=0.18, hiss=0.04, howl=0.35)
    track = band(outside, 50, 380) + 0.5 * resonate(outside, 190, 7)
    # A thread of draught comes in unmuffled.
    track += 0.25 * band(outside, 1800, 6000)
    # The sash stirs in its frame at the height of the strongest gust.
    strongest = np.argmax(band(outside[0] ** 2, 0.001, 1)) / outside.shape[-1] * 29
    for delay in (0, 0.11, 0.19, 0.52, 0.61):
        put(track, knock(dice, 220, 1500, 0.025), strongest + delay, dice.uniform(0.5, 1.1), -0.6)
    return room(dice, track, 0.5, 0.3)


def stove(dice: Dice) -> Wave:
    seconds = 23
    draught = wide_noise(dice, seconds, 55, 240) * np.exp(0.22 * drift(dice, seconds, 5))
    flame = wide_noise(dice, seconds, 500, 2600) * np.exp(0.4 * drift(dice, seconds, 1.2))
    track = 0.04 * draught + 0.004 * flame
    # Embers go off in small families: many faint, a few bright.
    for start in dice.uniform(0, seconds, 85):
        pitch, pan = dice.uniform(700, 2800), dice.uniform(-0.1, 0.5)
        for at in start + np.cumsum(dice.exponential(0.035, dice.integers(1, 7))):
            snap = burst(dice, pitch, 2.4 * pitch, dice.uniform(0.0008, 0.003), attack=0.0002)
            put(track, snap, at, 0.03 + 0.3 * dice.random() ** 4, pan)
    for at in dice.uniform(0, seconds, 9):
        put(track, knock(dice, dice.uniform(350, 800), 3500, 0.018), at, dice.uniform(0.15, 0.4), 0.2)
    return room(dice, track, 0.45, 0.35)


def clock(dice: Dice) -> Wave:
    track = silence(8)
    pallets = [knock(dice, 820, 4800, 0.013), knock(dice, 640, 3900, 0.016)]
    case = knock(dice, 230, 900, 0.035)
    for second in range(8):
        # An old pendulum is never quite in beat.
        at = second + 0.5 + 0.014 * (second % 2)
        put(track, knock(dice, 2200, 6000, 0.004), at - 0.028, 0.14, -0.3)
        put(track, pallets[second % 2], at, dice.uniform(0.85, 1), -0.3)
        put(track, case, at, dice.uniform(0.35, 0.45), -0.3)
    return room(dice, track, 0.55, 0.4)


def tunnel(dice: Dice) -> Wave:
    seconds = 25
    air = wide_noise(dice, seconds, 40, 600) * np.exp(0.25 * drift(dice, seconds, 0.2))
    track = 0.004 * air
    for hertz, gain in ((71, 0.2), (139, 0.17), (212, 0.11), (287, 0.06), (430, 0.03)):
        track += 0.55 * gain * resonate(air, hertz, 16)
    for count, hertz, gain, pan in ((11, 1250, 0.4, -0.6), (7, 820, 0.3, 0.5), (16, 1900, 0.1, 0.15)):
        for at in (np.arange(count) + dice.random() + dice.normal(0, 0.12, count)) * seconds / count:
            drop = bubble(hertz * dice.uniform(0.85, 1.2), dice.uniform(0.008, 0.016))
            put(track, burst(dice, 1800, 6000, 0.0015), at - 0.012, 0.2 * gain, pan)
            put(track, drop, at, gain * dice.uniform(0.5, 1), pan)
            put(track, drop, at + 0.23, 0.16 * gain, -pan)
    return room(dice, track, 3.2, 1.1)


def engine(dice: Dice) -> Wave:
    seconds = 18
    track = 0.3 * wide_noise(dice, seconds, 40, 150) * np.exp(0.15 * drift(dice, seconds, 7))
    track += 0.12 * wide_noise(dice, seconds, 1500, 5000) * np.exp(0.2 * drift(dice, seconds, 0.5))
    track += 0.12 * wide_noise(dice, seconds, 250, 800) * np.exp(0.3 * drift(dice, seconds, 16))
    # The air pump pants: a stroke up, a stroke down, and a rest.
    for at in np.arange(8) * seconds / 8 + dice.normal(0.4, 0.025, 8):
        for delay, pitch, gain in ((0, 1, 1.0), (0.72, 0.8, 0.75)):
            put(track, knock(dice, 85 * pitch, 700, 0.07), at + delay, 1.6 * gain, -0.3)
            put(track, burst(dice, 300 * pitch, 1500 * pitch, 0.14, 0.04), at + delay, gain, -0.2)
    for at in dice.uniform(0, seconds, 6):
        put(track, knock(dice, 1100, 4200, 0.06), at, 0.4, dice.uniform(-0.6, 0.6))
    return room(dice, track, 1.1, 0.3)
