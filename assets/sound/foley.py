"""One-shots of things being handled."""

import numpy as np

from assets.sound.waves import (
    RATE,
    Dice,
    Wave,
    band,
    bubble,
    burst,
    curve,
    drift,
    knock,
    noise,
    phase,
    put,
    resonate,
    room,
    rounded,
    silence,
    times,
    unit,
)


def _grit(dice: Dice, seconds: float, per_second: float, low: float, high: float) -> Wave:
    """Friction: a spray of tiny impacts."""
    count = len(times(seconds))
    return unit(band((dice.random(count) < per_second / RATE) * dice.normal(0, 1, count), low, high))


def _creak(dice: Dice, slips_per_second: Wave, resonances: tuple[float, ...]) -> Wave:
    """Stick and slip, heard through the body that it shakes."""
    rate = slips_per_second * (1 + 0.06 * drift(dice, len(slips_per_second) / RATE, 25))
    slips = np.diff(phase(rate) // (2 * np.pi), prepend=0) * dice.uniform(0.6, 1, len(rate))
    return unit(np.sum([resonate(slips, hertz, 16) for hertz in resonances], axis=0))


def door(dice: Dice) -> Wave:
    track = silence(2.8)
    put(track, knock(dice, 700, 4500, 0.018), 0.04, 0.3, -0.3)
    put(track, knock(dice, 450, 3500, 0.03), 0.17, 0.45, -0.3)
    hinge = _creak(dice, curve(0.9, (0, 35), (0.35, 130), (0.6, 165), (0.9, 60)), (380, 690, 1130, 1720))
    put(track, rounded(hinge, 0.2, 0.3), 0.35, 0.06, -0.3)
    put(track, rounded(noise(dice, 1.5, 120, 750), 0.8, 0.25), 0.35, 0.05, -0.4)
    put(track, knock(dice, 75, 750, 0.085), 1.78, 1, -0.3)
    put(track, knock(dice, 750, 4000, 0.02), 1.85, 0.3, -0.3)
    return room(dice, track, 0.55, 0.4)


def match(dice: Dice) -> Wave:
    track = silence(2.4)
    for at, seconds, gain in ((0.04, 0.12, 0.25), (0.45, 0.17, 0.35)):
        put(track, rounded(_grit(dice, seconds, 1400, 1400, 6000), 0.04, 0.04), at, gain)
    put(track, burst(dice, 1200, 5500, 0.22, attack=0.07), 0.58, 0.8)
    put(track, burst(dice, 130, 600, 0.14, attack=0.09), 0.6, 0.7)
    flame = noise(dice, 1.4, 150, 800) * np.exp(0.4 * drift(dice, 1.4, 14))
    put(track, rounded(flame + 0.3 * _grit(dice, 1.4, 25, 2000, 6000), 0.2, 1), 0.75, 0.08)
    return room(dice, track, 0.4, 0.2)


def pour(dice: Dice) -> Wave:
    """Tea into a mug, whose note climbs as the air in it shortens."""
    track = silence(3.8)
    for at in dice.uniform(0, 2.6, 800):
        filled = at / 2.6
        hertz = 450 * 2 ** dice.uniform(0, 3)
        mug = 1 + 3 * np.exp(-((np.log2(hertz / (650 * 2 ** (1.3 * filled))) / 0.17) ** 2))
        gain = mug * dice.random() ** 2 * np.sin(np.pi * filled) ** 0.4 * (450 / hertz) ** 0.5
        put(track, bubble(hertz, 0.002 + 4.5 / hertz), 0.05 + at, 0.2 * gain, dice.uniform(-0.15, 0.15))
    put(track, rounded(_grit(dice, 2.6, 1500, 1200, 6000), 0.15, 0.5), 0.05, 0.025)
    for at, hertz in ((2.76, 1350), (2.93, 1550), (3.24, 1420)):
        put(track, bubble(hertz, 0.01), at, 0.18)
    return room(dice, track, 0.45, 0.25)


def page(dice: Dice) -> Wave:
    track = silence(1.3)
    put(track, rounded(_grit(dice, 0.22, 300, 1200, 6000), 0.06, 0.1), 0.02, 0.25, 0.3)
    sweep = noise(dice, 0.5, 700, 4500) * np.exp(0.4 * drift(dice, 0.5, 30))
    put(track, rounded(sweep + 0.4 * _grit(dice, 0.5, 300, 900, 6000), 0.3, 0.17), 0.18, 0.35)
    put(track, burst(dice, 180, 1900, 0.035, attack=0.012), 0.64, 0.8, -0.3)
    return room(dice, track, 0.35, 0.2)


def coal(dice: Dice) -> Wave:
    """The shovel digs, the lumps tumble in, the fire takes them and the iron door shuts."""
    track = silence(3.6)
    scrape = _grit(dice, 0.65, 700, 300, 4000)
    blade = unit(np.sum([resonate(scrape, hertz, 30) for hertz in (610, 1090, 1830, 2710)], axis=0))
    put(track, rounded(scrape + blade, 0.2, 0.2), 0.03, 0.04, 0.3)
    for at in (*dice.uniform(0.15, 0.7, 10), *(1.1 + dice.gamma(2, 0.11, 36))):
        lump = knock(dice, dice.uniform(200, 900), 4200, dice.uniform(0.006, 0.02))
        put(track, lump, at, dice.uniform(0.08, 0.5), dice.uniform(0, 0.4))
    put(track, rounded(noise(dice, 1.6, 70, 380), 0.5, 0.7), 1.25, 0.08, 0.2)
    put(track, knock(dice, 230, 2800, 0.11), 2.5, 0.6, 0.2)
    return room(dice, track, 0.5, 0.3)


def crack(dice: Dice) -> Wave:
    """Ice. It complains first, so that the break does not come as a shock."""
    track = silence(2.6)
    strain = _creak(dice, curve(0.6, (0, 12), (0.6, 70)), (520, 1270, 2300, 3400))
    put(track, rounded(strain, 0.45, 0.03), 0.02, 0.06)
    for at, gain, pan in ((0.6, 1, 0), (0.66, 0.6, 0.3), (0.79, 0.45, -0.3), (1.08, 0.2, 0.6)):
        put(track, knock(dice, 600, 7000, 0.016), at, gain, pan)
        # A sheet carries high notes faster than low, so a snap arrives as a falling chirp.
        t = times(0.35)
        chirp = np.sin(phase(180 + 3200 / (1 + t / 0.035) ** 2)) * np.exp(-t / 0.06)
        put(track, rounded(chirp, 0.002, 0.1), at, 0.22 * gain, pan)
    put(track, knock(dice, 80, 500, 0.09), 0.61, 0.5)
    for delay in dice.uniform(0, 0.8, 14):
        shard = knock(dice, dice.uniform(2200, 4200), 9000, 0.02)
        put(track, shard, 0.75 + delay, 0.2 * np.exp(-2.5 * delay), dice.uniform(-0.6, 0.6))
    return room(dice, track, 0.9, 0.35, brightness=6000)
