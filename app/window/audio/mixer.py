"""The audio device and what is sounding on it. Every call may block; make them all from one thread."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Literal

from app.window.audio.decoding import RATE, samples_of

if TYPE_CHECKING:
    from pygame.mixer import Channel, Sound

Bus = Literal["music", "effects"]
Loop = tuple[Bus, bytes]
"""A loop is known by its file's bytes, so it carries on even from the title screen into a story."""

FADE_MS, HUSH_MS = 2500, 400
_BUFFER_FRAMES, _CHANNELS = 4096, 32


class Mixer:
    def __init__(self) -> None:
        self._gains: dict[Bus, float] = {"music": 1, "effects": 1}
        self._loops: dict[Loop, Channel] = {}
        self._one_shots: set[Sound] = set()
        self._buses: dict[Sound, Bus] = {}

    def open(self) -> str | None:
        """Return what is wrong, if there is nothing to play on."""
        import pygame  # Not before there is something to play, and then on the sound's thread.

        try:
            pygame.mixer.init(RATE, buffer=_BUFFER_FRAMES, allowedchanges=0)
        except pygame.error as error:
            return str(error)
        pygame.mixer.set_num_channels(_CHANNELS)
        return None

    def close(self) -> None:
        import pygame

        self._loops.clear()
        self._one_shots.clear()
        self._buses.clear()
        pygame.mixer.quit()

    def set_volumes(self, percents: Mapping[Bus, int], music_share: float = 1) -> None:
        # Bent, so that equal steps sound about equal.
        self._gains = {bus: (percent / 100) ** 1.5 for bus, percent in percents.items()}
        self._gains["music"] *= music_share
        for sound, bus in self._buses.items():
            sound.set_volume(self._gains[bus])

    def loop(self, wanted: set[Loop]) -> None:
        """Fade these in and all others out. One that is already playing is left alone."""
        # Decoded first, so that both halves of the cross-fade start together.
        arriving = {loop: _decode(loop[1]) for loop in wanted - self._loops.keys()}
        for loop in self._loops.keys() - wanted:
            channel = self._loops.pop(loop)
            # SDL will not fade out what has yet to rise from silence, and would leave it playing.
            if channel.get_volume():
                channel.fadeout(FADE_MS)
            else:
                channel.stop()
        for loop, sound in arriving.items():
            if sound and (started := self._start(sound, loop[0], repeats=-1, fade_ms=FADE_MS)):
                # It would read as full until the next buffer, and a fade out would then start from there.
                started.set_volume(0)
                self._loops[loop] = started

    def play_once(self, file: bytes) -> None:
        if (sound := _decode(file)) and self._start(sound, "effects"):
            self._one_shots.add(sound)

    def hush(self) -> None:
        """Cut the one-shots short."""
        while self._one_shots:
            self._one_shots.pop().fadeout(HUSH_MS)

    def drop_finished(self) -> None:
        self._buses = {old: its_bus for old, its_bus in self._buses.items() if old.get_num_channels()}
        self._one_shots &= self._buses.keys()

    def _start(self, sound: "Sound", bus: Bus, repeats: int = 0, fade_ms: int = 0) -> "Channel | None":
        """None when every channel is taken."""
        self.drop_finished()
        self._buses[sound] = bus
        sound.set_volume(self._gains[bus])
        return sound.play(repeats, fade_ms=fade_ms)


def _decode(file: bytes) -> "Sound | None":
    from pygame.mixer import Sound

    # SDL would spin for ever on an empty loop.
    return Sound(buffer=samples) if (samples := samples_of(file)) else None
