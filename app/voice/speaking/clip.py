"""A line that is ready to play."""

from dataclasses import dataclass

RATE = 24_000
BYTES_A_SECOND = 2 * RATE
LEVELS_A_SECOND = 50


@dataclass(frozen=True)
class Clip:
    pcm: bytes
    """Mono, 16 bits, at `RATE`."""
    levels: bytes
    """Its loudness through time, from 0 to 255."""

    @property
    def seconds(self) -> float:
        return len(self.pcm) / BYTES_A_SECOND

    def loudness_at(self, seconds: float) -> float:
        at = int(seconds * LEVELS_A_SECOND)
        return self.levels[at] / 255 if 0 <= at < len(self.levels) else 0.0
