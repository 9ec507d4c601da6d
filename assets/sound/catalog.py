"""Every sound, and the mix: how loud each is beside the others."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from assets.sound import ambience, foley, machines, music, orbit, wildlife
from assets.sound.measure import mean_loudness, top_loudness
from assets.sound.waves import Dice, Wave, rounded


@dataclass(frozen=True)
class Sound:
    make: Callable[[Dice], Wave]
    level: float
    """Loudness in about LUFS: a loop's mean, or a one-shot's loudest moment."""
    pack: str = "nana"


SOUNDS = {
    "ambience/wind": Sound(ambience.wind, -29),
    "ambience/gale": Sound(ambience.gale, -25),
    "ambience/wind_indoors": Sound(ambience.wind_indoors, -35),
    "ambience/stove": Sound(ambience.stove, -34),
    "ambience/clock": Sound(ambience.clock, -40),
    "ambience/tunnel": Sound(ambience.tunnel, -31),
    "ambience/engine": Sound(ambience.engine, -28),
    "ambience/birds": Sound(wildlife.birds, -32),
    "ambience/crickets": Sound(wildlife.crickets, -36),
    "sounds/telephone": Sound(machines.telephone, -19),
    "sounds/crank": Sound(machines.crank, -24),
    "sounds/train": Sound(machines.train, -18),
    "sounds/whistle": Sound(machines.whistle, -22),
    "sounds/watch": Sound(machines.watch, -28),
    "sounds/chime": Sound(machines.chime, -21),
    "sounds/door": Sound(foley.door, -24),
    "sounds/match": Sound(foley.match, -24),
    "sounds/pour": Sound(foley.pour, -24),
    "sounds/page": Sound(foley.page, -27),
    "sounds/coal": Sound(foley.coal, -24),
    "sounds/crack": Sound(foley.crack, -23),
    "music/stove": Sound(music.STOVE.perform, -24),
    "music/tale": Sound(music.TALE.perform, -25),
    "music/dawn": Sound(music.DAWN.perform, -22),
    "ambience/hum": Sound(orbit.hum, -33, pack="orbit"),
    "music/orbit": Sound(orbit.ORBIT.perform, -24, pack="orbit"),
}


def loops(name: str) -> bool:
    return not name.startswith("sounds/")


def render(name: str) -> Wave:
    sound = SOUNDS[name]
    track = sound.make(np.random.default_rng(zlib.crc32(name.encode())))
    if not loops(name):
        track = rounded(track, 0.01, 0.25)
    level = mean_loudness(track) if loops(name) else top_loudness(track)
    return track * 10 ** ((sound.level - level) / 20)
