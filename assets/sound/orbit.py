"""The greenhouse station: its fans, and a tune on tiptoe."""

import numpy as np

from assets.sound.instruments import felt_piano, music_box, strings
from assets.sound.score import Part, Piece
from assets.sound.waves import Dice, Wave, bubble, drift, put, ring, room, silence, times, wide_noise


def hum(dice: Dice) -> Wave:
    """Two fans beat slowly against each other. Every pitch fits the loop a whole number of times."""
    seconds = 20
    t = times(seconds)
    track: Wave = 0.6 * wide_noise(dice, seconds, 60, 260)
    track += 0.4 * wide_noise(dice, seconds, 260, 900) * (1 + 0.12 * np.sin(2 * np.pi * 5.5 * t))
    track += 0.07 * wide_noise(dice, seconds, 1100, 3600) * np.exp(0.25 * drift(dice, seconds, 0.3))
    for hertz, pan in ((87.2, -0.5), (87.45, 0.5)):
        for n, gain in ((1, 0.24), (2, 0.13), (3, 0.06), (6, 0.015)):
            put(track, np.sin(2 * np.pi * hertz * n * t + dice.uniform(0, 6)), 0, gain, pan)
    drips = silence(seconds)
    for at in (1.7, 5.9, 9.1, 9.45, 13.8, 17.6):
        put(drips, bubble(dice.uniform(950, 1500), 0.022), at, dice.uniform(2, 3.4), pan=0.45)
    return track + room(dice, drips, 1.4, 0.6)


def marimba(dice: Dice, hertz: float, held: float, force: float) -> Wave:
    decay = 0.24 * (440 / hertz) ** 0.4 * dice.uniform(0.95, 1.05)
    modes = [(hertz, 1, decay), (hertz * 4, 0.24, decay / 4), (hertz * 9.9, 0.05, decay / 12)]
    return force * ring(modes, 7 * decay, attack=0.002)


# In F with a raised fourth, which makes every phrase sound like a question.
_SEARCH = (
    "F4:.5 r:.5 A4:.5 C5:.5 E5:.5 r:.5 C5 | D5:.5 B4:.5 r:.5 G4:.5 B4 r"
    " | F4:.5 r:.5 A4:.5 C5:.5 E5:.5 G5:.5 E5 | D5:.5 r:.5 B5:.5 r:2.5"
    " | A5:.5 G5:.5 E5:.5 r:.5 C5:.5 D5:.5 E5 | F5:.5 D5:.5 r:.5 A4:.5 C5 r"
    " | B4:.5 C5:.5 D5:.5 r:.5 G4:.5 A4:.5 B4 | C5 r:.5 G4:.5 E4:.5 r:1.5"
)
_WONDER = "A5:1.5 E5:.5 C6:2 | B5 G5 E5:2 | A5:1.5 F5:.5 C6 E6 | D6:2 B5 r"
_STEPS = (
    "F2:.5 r:.5 A3+E4:.5 r:.5 C3:.5 r:.5 A3+C4:.5 r:.5",
    "F2:.5 r:.5 B3+D4:.5 r:.5 D3:.5 r G3+B3:.5",
    "A2:.5 r:.5 G3+C4:.5 r:.5 E3:.5 r:.5 G3+C4:.5 r:.5",
    "D3:.5 r:.5 F3+C4:.5 r:.5 A2:.5 r F3+A3:.5",
    "G2:.5 r:.5 B3+D4:.5 r:.5 D3:.5 r:.5 G3+B3:.5 r:.5",
    "C3:.5 r:.5 G3+E4:.5 r:.5 G2:.5 r:.5 E2:.5 r:.5",
)
_TIPTOE = " | ".join(_STEPS[bar] for bar in (0, 1, 0, 1, 2, 3, 4, 5))
_FLOATING = "A2 E3 C4 E3 | E2 B2 G3 D4 | F2 C3 A3 E4 | G2 D3 B3 D4"
ORBIT = Piece(
    tempo=96,
    metre=4,
    bars=20,
    reverberation=2.0,
    parts=(
        Part(marimba, _SEARCH, 0.5, pan=0.2),
        Part(felt_piano, _TIPTOE, 0.34, pan=-0.2),
        Part(marimba, _SEARCH, 0.46, pan=0.2, first_bar=8),
        Part(music_box, _SEARCH, 0.06, pan=0.5, first_bar=8, octave=1),
        Part(felt_piano, _TIPTOE, 0.34, pan=-0.2, first_bar=8),
        Part(music_box, _WONDER, 0.18, pan=0.3, first_bar=16),
        Part(felt_piano, _FLOATING, 0.3, pan=-0.2, first_bar=16, pedal=True),
        Part(strings, "C4+E4:4 | B3+G4:4 | C4+A4:4 | D4+B4:4", 0.06, first_bar=16),
    ),
)
