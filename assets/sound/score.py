"""A small notation, and its performance.

`C5:.5 r F3+A3:2 | ...` is a half-beat C, a one-beat rest and a two-beat chord, then a bar line.
`~A4` is a note that is slid into.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from assets.sound.instruments import Instrument
from assets.sound.waves import Dice, Wave, put, room, silence

STEPS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "Bb": 10, "B": 11}


def hertz(name: str) -> float:
    return 440 * 2 ** ((STEPS[name[:-1]] - 9) / 12 + int(name[-1]) - 4)


@dataclass(frozen=True)
class Part:
    instrument: Instrument
    notes: str
    force: float
    pan: float = 0
    first_bar: int = 0
    octave: int = 0
    pedal: bool = False
    """Hold each note to the end of its bar."""
    slid: Instrument | None = None


@dataclass(frozen=True)
class Piece:
    tempo: float
    metre: int
    bars: int
    parts: tuple[Part, ...]
    reverberation: float

    def perform(self, dice: Dice) -> Wave:
        track = silence(self._second(self.bars * self.metre))
        for part in self.parts:
            for beat, beats, chord in self._read(part):
                start = self._second(beat)
                held = self._second(beat + beats) - start
                stress = 1 if beat % self.metre == 0 else 0.88
                swell = 1 - 0.1 * np.cos(2 * np.pi * beat / (4 * self.metre))
                for finger, name in enumerate(chord.split("+")):
                    play = part.slid if part.slid and name.startswith("~") else part.instrument
                    pitch = hertz(name.lstrip("~")) * 2**part.octave
                    note = play(dice, pitch, held, part.force * stress * swell * dice.uniform(0.92, 1.06))
                    # Late enough that the first attack is clear of the seam; chords roll upwards.
                    put(track, note, start + 0.12 + 0.022 * finger + dice.normal(0, 0.006), pan=part.pan)
        return room(dice, track, self.reverberation, 0.3)

    def _second(self, beat: float) -> float:
        """The player presses on in the middle of every four bars and lingers at their end."""
        rubato = 0.035 * self.metre * float(np.sin(2 * np.pi * beat / (4 * self.metre)))
        return (beat + rubato) * 60 / self.tempo

    def _read(self, part: Part) -> Iterator[tuple[float, float, str]]:
        for number, bar in enumerate(part.notes.split("|"), part.first_bar):
            beat = 0.0
            for word in bar.split():
                chord, _, length = word.partition(":")
                beats = float(length or 1)
                if chord != "r":
                    yield number * self.metre + beat, self.metre - beat if part.pedal else beats, chord
                beat += beats
            if beat != self.metre or number >= self.bars:
                raise ValueError(f"bar {number + 1} does not fit: {bar.strip()}")
