"""The shape of a lock of hair. Each character paints it in their own way."""

from collections.abc import Callable
from typing import Self

import numpy as np
from numpy.random import Generator

from assets.art.kit.curves import Array, Curve, Pressure, curve, normals, profile, resample

BANG = (0.1, 0.6, 0.95, 1, 0.84, 0.52, 0.22, 0)
SAMPLES = 160


class LockShape:
    """One lock of hair. A strand runs from -1 (left edge) to 1, a position from 0 (root) to 1."""

    def __init__(self, spec: Curve, width: float, pressure: Pressure = BANG) -> None:
        self.spine = resample(curve(spec), SAMPLES)
        self.width = width
        self.length = np.hypot(*(self.spine[1] - self.spine[0])) * SAMPLES
        self.half_width = normals(self.spine) * (profile(pressure, SAMPLES) * width / 2)[:, None]
        self.shape = np.vstack([self.along(-1), self.along(1)[::-1]])

    def along(self, strand: float, start: float = 0, end: float = 1) -> Array:
        first = int(np.clip(start, 0, 0.96) * SAMPLES)
        return np.asarray(self.spine + self.half_width * strand)[first : max(int(end * SAMPLES), first + 4)]

    def point(self, strand: float, position: float) -> tuple[float, float]:
        points = self.along(strand)
        positions = np.arange(SAMPLES) / (SAMPLES - 1)
        return np.interp(position, positions, points[:, 0]), np.interp(position, positions, points[:, 1])

    def split(self, strand: float, drift: float, end: float = 0.95, share: float = 0.34) -> Self:
        """A thin lock that leaves this one near the tip."""
        points = self.along(strand, 0.08, end)
        t = np.linspace(0, 1, len(points))[:, None]
        return type(self)(
            points + normals(points) * drift * t**3, self.width * share, (0, 0.5, 0.9, 1, 0.55, 0)
        )

    def band(
        self, rng: Generator, level: Callable[[Array], Array], up: float, down: float, core: float = 0.3
    ) -> Curve:
        """A band where the lock crosses y = level(x); its edges break into needles along the strands."""

        def cross(strand: float) -> float:
            points = self.along(strand)
            below = points[:, 1] - level(points[:, 0])
            return float(np.interp(0, np.maximum.accumulate(below), np.linspace(0, 1, SAMPLES)))

        def side(reach: float) -> list[tuple[float, float]]:
            strands = np.linspace(-1.1, 1.1, 44)
            lengths = np.full(44, core)
            for needle in rng.uniform(-1, 1, max(1, int(self.width / 8))):
                lengths = np.maximum(
                    lengths,
                    core
                    + rng.uniform(0.5, 1.5)
                    * np.clip(1 - abs(strands - needle) * self.width / 11, 0, 1) ** 1.6,
                )
            return [
                self.point(strand, cross(strand) + reach * length / self.length)
                for strand, length in zip(strands, lengths, strict=True)
            ]

        return side(-up) + side(down)[::-1]
