"""One-shots of the railway and its instruments."""

import numpy as np

from assets.sound.waves import (
    Dice,
    Wave,
    band,
    burst,
    curve,
    drift,
    knock,
    noise,
    phase,
    put,
    resonate,
    ring,
    room,
    rounded,
    silence,
    times,
    unit,
    wide_noise,
)

GONG = ((1, 0.7, 0.4), (1.004, 0.4, 0.5), (2.43, 0.8, 0.25), (2.442, 0.4, 0.3), (4.21, 0.45, 0.1))
# A clamped steel rod, relative to the mode that is heard as its pitch.
ROD = (
    (0.357, 0.3, 1.6),
    (1, 1, 1.5),
    (1.003, 0.5, 1.7),
    (1.96, 0.6, 0.9),
    (3.24, 0.35, 0.5),
    (4.84, 0.16, 0.2),
)


def telephone(dice: Dice) -> Wave:
    """A clapper between two gongs, as uneven as the hand that cranks at the other end."""
    track = silence(5.4)
    for start, length, force in ((0.05, 1.25, 0.75), (2.15, 1.4, 1.0)):
        at, stroke = 0.0, 0
        while at < length:
            speed = np.sin(np.pi * at / length) ** 0.5
            pitch = (1047, 1235)[stroke % 2]
            gong = ring([(pitch * r, a * dice.uniform(0.7, 1), d) for r, a, d in GONG], 1.7)
            put(track, gong, start + at, force * (0.15 + 0.85 * speed), 0.3)
            put(track, knock(dice, 500, 5000, 0.007), start + at, 1.6 * force * speed, 0.3)
            at += dice.uniform(0.96, 1.04) / (18 + 16 * speed)
            stroke += 1
    return room(dice, track, 0.6, 0.45)


def crank(dice: Dice) -> Wave:
    track = silence(2.4)
    turn = phase(curve(1.7, (0, 1), (0.35, 2.8), (1.3, 3), (1.7, 0.7)))
    effort = 1 + 0.45 * np.sin(turn)
    teeth = np.diff(np.floor(turn * 34 / (2 * np.pi)), prepend=0) * dice.uniform(0.5, 1, len(turn))
    gears = unit(resonate(teeth, 420, 6) + resonate(teeth, 1150, 9) + 0.5 * resonate(teeth, 2500, 8))
    put(
        track,
        rounded((band(gears, 150, 2800) + 0.3 * noise(dice, 1.7, 500, 3000)) * effort, 0.15, 0.25),
        0.05,
        0.15,
    )
    for at in times(1.7)[1:][np.diff(turn // (2 * np.pi)) > 0]:
        put(track, knock(dice, 210, 1700, 0.02), at, 0.4)
    put(track, knock(dice, 500, 4000, 0.018), 1.76, 0.6)
    return room(dice, track, 0.5, 0.3)


def _blast(dice: Dice, seconds: float) -> Wave:
    """Three pipes, which come up to pitch with the steam and sag as it is shut off."""
    pressure = curve(seconds, (0, 0.93), (0.22, 0.995), (seconds - 0.35, 1), (seconds, 0.95))
    wave = 0.1 * noise(dice, seconds, 500, 2500)
    for hertz in (349.2, 440, 587.3):
        turn = phase(hertz * pressure * (1 + 0.002 * drift(dice, seconds, 25)))
        for harmonic, strength in enumerate((1, 0.3, 0.32, 0.08, 0.06), 1):
            wave += strength * np.sin(harmonic * turn) * (1 + 0.15 * drift(dice, seconds, 12))
        wave += 0.3 * unit(resonate(noise(dice, seconds, 200, 2000), hertz, 25))
    return rounded(wave, 0.25, 0.35)


def whistle(dice: Dice) -> Wave:
    track = silence(7.5)
    for at, seconds in ((0.1, 1.9), (2.3, 0.9)):
        blast = band(_blast(dice, seconds), 250, 1000)
        # The valley answers twice.
        for delay, gain, pan in ((0, 1, -0.4), (0.62, 0.25, 0.5), (1.35, 0.1, 0.1)):
            put(track, blast, at + delay, gain, pan)
    return room(dice, track, 3.2, 1.2, brightness=2500)


def train(dice: Dice) -> Wave:
    """It nears from the left, slows, brakes, and lets off steam."""
    seconds = 13
    rolling = curve(seconds, (0, 0), (3, 0.3), (6, 1), (8, 0.7), (9.6, 0))
    track = (0.5 * wide_noise(dice, seconds, 35, 190) + 0.13 * wide_noise(dice, seconds, 250, 1000)) * rolling
    at, beat = 0.1, 0
    while at < 8.6:
        near = min(1, 0.05 + (at / 6) ** 2)
        gap, pan = 0.17 + 0.5 * (at / 8.6) ** 2.5, -0.7 + 0.08 * at
        chuff = burst(dice, 130, 600 + 1300 * near, 0.3 * gap, attack=0.018)
        put(track, chuff, at, near * (1.3, 0.8, 1, 0.75)[beat % 4], pan)
        if beat % 4 == 2:
            for axle in (0, 0.6 * gap):
                put(track, knock(dice, 120, 1900, 0.05), at + 0.05 + axle, 1.1 * near, pan)
        at, beat = at + gap, beat + 1
    shoe = phase(curve(2.8, (0, 1760), (2.8, 1640)) + 7 * drift(dice, 2.8, 14))
    squeal = (np.sin(shoe) + 0.4 * np.sin(1.51 * shoe)) * np.exp(0.4 * drift(dice, 2.8, 4))
    put(track, rounded(squeal, 1.3, 0.4), 6.7, 0.06)
    for wagon in range(4):
        put(track, knock(dice, 140, 2200, 0.09), 9.4 + 0.17 * wagon, 1.2 * 0.6**wagon, -0.2 * wagon)
    put(track, rounded(noise(dice, 2.6, 900, 4500), 0.25, 2.2), 9.8, 0.35, 0.15)
    return room(dice, track, 1.3, 0.4)


def watch(dice: Dice) -> Wave:
    track = silence(4.2)
    put(track, knock(dice, 1500, 7000, 0.008), 0.04, 0.6)
    put(track, knock(dice, 2100, 8000, 0.045), 0.13)
    pallets = [knock(dice, 3100, 9000, 0.005), knock(dice, 2700, 8200, 0.006)]
    # Five beats a second, each of them the pallet unlocking and then dropping.
    for beat in range(18):
        gain = 0.45 * min(1, (beat + 1) / 3, (18 - beat) / 7) * dice.uniform(0.85, 1)
        put(track, pallets[1 - beat % 2], 0.4 + beat / 5, 0.35 * gain)
        put(track, pallets[beat % 2], 0.411 + beat / 5, gain)
    return room(dice, track, 0.35, 0.2, brightness=7000)


def chime(dice: Dice) -> Wave:
    """Two falling notes, in the key of the music, which tell no particular hour."""
    track = silence(7)
    for tooth in range(9):
        put(track, knock(dice, 900, 4000, 0.005), 0.03 + 0.045 * tooth, 0.12, -0.3)
    for at, hertz in ((0.55, 440), (1.6, 349.23)):
        put(track, ring([(hertz * r, a, d) for r, a, d in ROD], 5, attack=0.003), at, 1, -0.3)
        put(track, knock(dice, 180, 1400, 0.025), at, 0.5, -0.3)
    return room(dice, track, 0.8, 0.35)
