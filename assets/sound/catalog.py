"""Every sound, and the mix: how loud each is beside the others."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from assets.sound import ambience, foley, machines, music
from assets.sound.measure import mean_loudness, top_loudness
from assets.sound.waves import Dice, Wave, rounded


@dataclass(frozen=True)
class Sound:
    make: Callable[[Dice], Wave]
    level: float
    """Loudness in about LUFS: a loop's mean, or a one-shot's loudest moment."""


SOUNDS = {
    "ambience/wind": Sound(ambience.wind, -32),
    "ambience/gale": Sound(ambience.gale, -28),
    "ambience/wind_indoors": Sound(ambience.wind_indoors, -38),
    "ambience/stove": Sound(ambience.stove, -37),
    "ambience/clock": Sound(ambience.clock, -43),
    "ambience/tunnel": Sound(ambience.tunnel, -34),
    "ambience/engine": Sound(ambience.engine, -31),
    "sounds/telephone": Sound(machines.telephone, -22),
    "sounds/crank": Sound(machines.crank, -27),
    "sounds/train": Sound(machines.train, -21),
    "sounds/whistle": Sound(machines.whistle, -25),
    "sounds/watch": Sound(machines.watch, -31),
    "sounds/chime": Sound(machines.chime, -24),
    "sounds/door": Sound(foley.door, -27),
    "sounds/match": Sound(foley.match, -27),
    "sounds/pour": Sound(foley.pour, -27),
    "sounds/page": Sound(foley.page, -30),
    "sounds/coal": Sound(foley.coal, -27),
    "sounds/crack": Sound(foley.crack, -26),
    "music/stove": Sound(music.STOVE.perform, -27),
    "music/tale": Sound(music.TALE.perform, -28),
    "music/dawn": Sound(music.DAWN.perform, -25),
}


def loops(name: str) -> bool:
    return not name.startswith("sounds/")


def seed(name: str) -> int:
    return zlib.crc32(name.encode())


def render(name: str) -> Wave:
    sound = SOUNDS[name]
    track = sound.make(np.random.default_rng(seed(name)))
    if not loops(name):
        track = rounded(track, 0.01, 0.25)
    level = mean_loudness(track) if loops(name) else top_loudness(track)
    return track * 10 ** ((sound.level - level) / 20)
