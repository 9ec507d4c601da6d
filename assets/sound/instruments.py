"""Additive models. Each takes a pitch in hertz, how long the note is held, and a force from 0 to 1."""

from collections.abc import Callable

import numpy as np

from assets.sound.waves import Dice, Wave, burst, drift, knock, phase, ring, rounded, times

Instrument = Callable[[Dice, float, float, float], Wave]


def _partials(hertz: float, stiffness: float, ceiling: float) -> list[tuple[int, float]]:
    """Each partial's number and ratio. A stiff string's run sharp."""
    count = min(24, max(3, int(ceiling / hertz)))
    return [(n, n * ((1 + stiffness * n * n) / (1 + stiffness)) ** 0.5) for n in range(1, count + 1)]


def _with(wave: Wave, onset: Wave) -> Wave:
    wave[: len(onset)] += onset[: len(wave)]
    return wave


def felt_piano(dice: Dice, hertz: float, held: float, force: float) -> Wave:
    """Two strings a hair apart: one gives the prompt sound and the other the long aftersound."""
    sustain = 2.3 * (262 / hertz) ** 0.55
    modes = []
    for n, ratio in _partials(hertz, 0.0003 * (hertz / 262) ** 0.8, 6000):
        felt = 1 / (1 + (hertz * ratio / (700 + 1500 * force)) ** 2.4)
        hammer = abs(np.sin(np.pi * n * 0.118)) / np.sin(np.pi * 0.118) / n**1.35
        soundboard = dice.uniform(0.8, 1.1) / (1 + (90 / (hertz * ratio)) ** 2)
        strength, decay = felt * hammer * soundboard, sustain / (1 + 0.22 * (n - 1))
        apart = dice.uniform(0.0002, 0.0006)
        modes.append((hertz * ratio * (1 + apart), 0.62 * strength, decay / 4))
        modes.append((hertz * ratio * (1 - apart), 0.38 * strength, decay))
    seconds = held + 0.7
    damper = np.exp(-np.maximum(times(seconds) - held, 0) / 0.16)
    return force * _with(
        ring(modes, seconds, attack=0.006) * damper, 0.04 * burst(dice, 90, 700, 0.025, 0.003)
    )


def music_box(dice: Dice, hertz: float, held: float, force: float) -> Wave:
    """A comb's tooth has no damper, so it rings on however briefly it is held."""
    modes = [(hertz, 1, 0.8), (hertz * 1.001, 0.3, 1.1), (hertz * 2, 0.08, 0.4), (hertz * 6.27, 0.12, 0.07)]
    return force * _with(ring(modes, 3.5, attack=0.001), 0.08 * knock(dice, 700, 5000, 0.01))


def zither(dice: Dice, hertz: float, held: float, force: float, slide: float = 0) -> Wave:
    """A string plucked near its bridge. The left hand presses it up by `slide` semitones, and shakes it."""
    seconds = max(held + 1.5, 3)
    t = times(seconds)
    pressed = np.clip((t - 0.08) / 0.2, 0, 1)
    semitones = -slide * np.cos(pressed * np.pi / 2) ** 2 + 0.07 * force * np.exp(-t / 0.06)
    if held > 1 and hertz > 250:
        semitones += 0.17 * np.sin(2 * np.pi * 4.7 * t) * np.clip((t - 0.45) / 0.6, 0, 1)
    turn = phase(hertz * 2 ** (semitones / 12))
    place, sustain = dice.uniform(0.12, 0.16), 1.7 * (262 / hertz) ** 0.4
    wave = np.zeros_like(t)
    for n, ratio in _partials(hertz, 0.00006, 7000):
        pitch = hertz * ratio
        body = 1 + sum(0.7 * np.exp(-((np.log2(pitch / peak) / 0.25) ** 2)) for peak in (210, 480, 1150))
        strength = body * np.sin(np.pi * n * place) / n**1.25 / (1 + (pitch / (1800 + 2500 * force)) ** 2)
        decay = sustain / (1 + 0.16 * (n - 1) + (pitch / 2500) ** 2)
        wave += strength * np.sin(ratio * turn) * (0.5 * np.exp(-4 * t / decay) + 0.5 * np.exp(-t / decay))
    return force * _with(rounded(wave, 0.002, 1.2), 0.1 * knock(dice, 190, 3200, 0.02))


def pressed_zither(dice: Dice, hertz: float, held: float, force: float) -> Wave:
    return zither(dice, hertz, held, force, slide=2)


def strings(dice: Dice, hertz: float, held: float, force: float) -> Wave:
    """Three muted players, each with a vibrato of their own."""
    seconds = held + 1.2
    t = times(seconds)
    wave = np.zeros_like(t)
    for _ in range(3):
        vibrato = 0.002 * np.sin(2 * np.pi * dice.uniform(4.4, 5.6) * t)
        turn = phase(hertz * (1 + vibrato + 0.0012 * drift(dice, seconds, 2)))
        for n, _ratio in _partials(hertz, 0, 3000):
            wave += np.sin(n * turn + dice.uniform(0, 2 * np.pi)) / n / (1 + (n * hertz / 1200) ** 2)
    return force * rounded(wave / 3, min(1.1, held / 2), 1.4)
