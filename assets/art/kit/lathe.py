"""Round things, such as stoves, cans and lamps, turned from an outline and shaded by their form."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from assets.art.kit.camera import Point, Z, unit
from assets.art.kit.curves import Array, curve, normals, oval, resample
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear
from assets.art.kit.pixels import linear_rgb, written


@dataclass(frozen=True)
class Lathe:
    """How one object is lit and seen."""

    ambient: str
    lights: Sequence[tuple[Point, str, float]]
    """Direction (right, up, towards the viewer), colour and power."""
    pitch: float = 0.15
    """How open a level circle looks; negative from below."""

    def turn(self, layer: Layer, outline: str, colour: str, gloss: float = 0.3) -> None:
        """Spin a curve of radius,y knots, listed from the bottom up, about x = 0."""
        rings = resample(curve(outline), 400)
        across = np.linspace(-1, 1, 21)
        order = 1 if self.pitch >= 0 else -1
        for (radius, y), (outward, rise) in zip(
            rings[::order], (normals(rings) * (-1, 1))[::order], strict=True
        ):
            facing = np.column_stack([across * outward, np.full(21, rise), np.sqrt(1 - across**2) * outward])
            shades = [written(shade) for shade in self._shade(facing, colour, gloss)]
            radius = max(radius, 0.05)
            layer.fill(oval(0, y, radius, radius * abs(self.pitch)), linear(-radius, 0, radius, 0, *shades))

    def tone(self, colour: str, facing: Point = (0, 0.3, 1)) -> str:
        """The colour of a flat part of the same object."""
        return written(self._shade(unit(facing)[None], colour, 0)[0])

    def _shade(self, facing: Array, colour: str, gloss: float) -> Array:
        albedo = linear_rgb(colour)
        total = albedo * linear_rgb(self.ambient) * (1 + 0.45 * facing[:, 1:2])
        for direction, tint, power in self.lights:
            diffuse = (facing @ unit(direction)).clip(0)[:, None]
            shine = (facing @ unit(unit(direction) + Z)).clip(0)[:, None] ** 26
            total += (albedo * diffuse + (albedo + 0.18) * shine * gloss) * linear_rgb(tint) * power
        return np.asarray(total)
