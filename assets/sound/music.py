"""Three pieces on one motif, C D A G F D: a step, a leap of a fifth, and the way back down.

All are in F or its relative minor, so that any two agree while one fades into the other.
"""

from assets.sound.instruments import felt_piano, music_box, pressed_zither, strings, zither
from assets.sound.score import Part, Piece


def _bars(*phrases: str) -> str:
    return " | ".join(phrases)


def _voiced(chords: str, voicings: dict[str, str]) -> str:
    return _bars(*(voicings[chord] for chord in chords.split()))


# A slow waltz. The tune never leaves the five notes; the raised eyebrow is the G major under bar 23.
_OPENING = "C5:.5 D5:.5 A5:1.5 G5:.5 | F5 D5:2 | r C5:.5 D5:.5 F5:.5 D5:.5"
_QUESTION = _bars(_OPENING, "C5 A4:2 | G4:.5 A4:.5 D5:1.5 C5:.5 | A4 F4 A4 | G4:1.5 F4:.5 D4:.5 F4:.5 | G4:3")
_ANSWER = _bars(_OPENING, "C5 G5:2 | A5:.5 G5:.5 F5:1.5 D5:.5 | C5 G4 A4:.5 G4:.5 | F4:3 | r:3")
_ASIDE = _bars(
    "D5:1.5 F5:.5 A5 | C6:2 A5:.5 G5:.5 | A5 F5 D5 | C5:2 r:.5 A4:.5",
    "D5:1.5 F5:.5 G5 | A5 G5:.5 F5:.5 D5 | D5:.5 r A4:.5 D5 | G5:2 r",
)
_WALTZ = {
    "F": "F2 A3+C4 G3+C4",
    "Dm": "D3 A3+C4 F3",
    "Bb": "Bb2 F3+A3+D4:2",
    "F/A": "A2 F3+C4 G3",
    "Am": "A2 G3+C4 E4",
    "Gm": "G2 F3+Bb3 D4",
    "G": "G2 F3+B3+D4:2",
    "C": "C3 G3+Bb3+D4:2",
    "home": "F2 C3 A3",
    "rest": "F2+C3+G3:3",
}
_UNDER_ANSWER = "F Dm Bb Am Bb C home rest"
STOVE = Piece(
    tempo=88,
    metre=3,
    bars=32,
    reverberation=1.7,
    parts=(
        Part(felt_piano, _bars(_QUESTION, _ANSWER, _ASIDE, _ANSWER), 0.66, pan=0.15),
        Part(
            felt_piano,
            _voiced(f"F Dm Bb F/A Gm Dm Bb C {_UNDER_ANSWER} Dm Am Bb F/A Gm Dm G C {_UNDER_ANSWER}", _WALTZ),
            0.3,
            pan=-0.2,
            pedal=True,
        ),
        Part(music_box, "r:.5 C6:.5 D6:.5 A6 G6:.5", 0.09, pan=0.45, first_bar=15),
        Part(music_box, _ANSWER, 0.07, pan=0.45, first_bar=24, octave=1),
    ),
)

# The same notes over D, where they turn minor, with room between the phrases for someone to speak.
TALE = Piece(
    tempo=58,
    metre=4,
    bars=16,
    reverberation=2.6,
    parts=(
        Part(
            zither,
            _bars(
                "r C4:.5 D4:.5 ~A4:1.5 G4:.5 | F4 D4:3 | r F4:.5 G4:.5 A4 C5:.5 A4:.5 | ~G4:3 r",
                "r C4:.5 D4:.5 ~A4:1.5 C5:.5 | ~D5:2 C5:.5 A4:.5 G4 | F4:1.5 G4:.5 D4 C4 | ~D4:3 r",
                "r:.5 F4:.125 G4:.125 A4:.125 C5:.125 D5 F5:1.5 D5:.5 | C5 ~A4:3",
                "r G4:.5 A4:.5 ~D5:1.5 C5:.5 | A4 ~G4:3",
                "r C4:.5 D4:.5 ~A4:1.5 G4:.5 | F4:1.5 D4:.5 C4 A3 | ~D4:4 | r:4",
            ),
            0.7,
            pan=0.15,
            slid=pressed_zither,
        ),
        Part(
            zither,
            _bars(
                "D2+A2+D3:4 | r:2.5 A2:.5 F3 | Bb2+F3:4 | C3:2 G3 D4",
                "D2+A2+F3:4 | Bb2+F3+D4:4 | G2+D3:2 A2:2 | D2:2 A2 F3",
                "Bb2+F3+A3:4 | F2+C3:2 G3 A3 | G2+D3+Bb3:4 | A2:2 E3 C4",
                "Bb2+F3:4 | G2+D3:2 A2:2 | D2+A2:2.5 D3:.5 A3 | r:4",
            ),
            0.36,
            pan=-0.25,
            pedal=True,
        ),
        Part(music_box, "r:.5 C6:.5 D6:.5 A6:2.5", 0.04, pan=0.5, first_bar=15),
    ),
)

# The motif at half speed. Where it used to fall it now climbs, and it gains the scale's other two notes.
_SUNRISE = _bars(
    "C5 D5 A5:1.5 G5:.5 | G5 C6:3 | A5 G5:.5 F5:.5 D5 F5 | C5:3 r",
    "C5 D5 A5:1.5 G5:.5 | A5 C6:2 E5 | F5 G5:.5 A5:.5 Bb5 A5 | G5:3 r",
    "F5 G5 D6:1.5 C6:.5 | C6 G5:2 E5 | E5 G5 C6:1.5 A5:.5 | A5:3 G5:.5 F5:.5",
    "D5 F5 Bb5:1.5 A5:.5 | A5 F5 C6:2 | D6 C6:.5 A5:.5 F5 D5 | G5:4",
    "C5 D5 A5:1.5 G5:.5 | F5 D5 F5 G5 | F5:4 | r:4",
)
_DAWN_CHORDS = "F C/E Bb F/A Dm Am Gm C Bb C Am Dm Gm F/A Bb C F/A Bb F F"
_BROKEN = {
    "F": "F2 C3 A3 C4 G4 C4",
    "C/E": "E2 C3 G3 C4 E4 D4",
    "Bb": "Bb2 F3 C4 D4 F4 D4",
    "F/A": "A2 F3 C4 F4 G4 C4",
    "Dm": "D3 A3 C4 F4 A4 F4",
    "Am": "A2 E3 C4 E4 G4 E4",
    "Gm": "G2 D3 Bb3 D4 F4 D4",
    "C": "C3 G3 C4 D4 E4 G4",
}
_RIPPLE = {chord: "{}:.5 {}:.5 {}:.5 {}:.5 {} {}".format(*notes.split()) for chord, notes in _BROKEN.items()}
_HELD = _bars(
    "F3+A3:4 | E3+C4:4 | G3+Bb3+D4:4 | G3+C4+E4:4",
    "Bb2+D4+F4:4 | C3+E4+G4:4 | A2+E4+C5:4 | D3+F4+A4:4",
    "G2+D4+Bb4:4 | A2+F4+C5:4 | Bb2+F4+D5:4 | C3+E4+G4:4",
    "A2+C4+F4:4 | Bb2+D4+F4:4 | F3+A3+C4:4",
)
DAWN = Piece(
    tempo=72,
    metre=4,
    bars=20,
    reverberation=2.3,
    parts=(
        Part(felt_piano, _SUNRISE, 0.72, pan=0.15),
        Part(felt_piano, _voiced(_DAWN_CHORDS, _RIPPLE), 0.3, pan=-0.2, pedal=True),
        Part(strings, _HELD, 0.085, first_bar=4),
        Part(zither, "r C4:.5 D4:.5 A4:1.5 G4:.5 | A4 C5:3", 0.3, pan=0.4, first_bar=18),
        Part(music_box, "F6 G6 D7:1.5 C7:.5 | C7 G6:2 E6 | E6 G6 C7:1.5 A6:.5 | A6:4", 0.04, 0.45, 8),
    ),
)
