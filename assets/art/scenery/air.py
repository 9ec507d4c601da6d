"""The light and the weather of an outdoor scene. Outdoors, the unit is the metre."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from assets.art.kit.camera import Point, Y, unit
from assets.art.kit.curves import Array
from assets.art.kit.pixels import linear_rgb, ramp, written


class Lamp(NamedTuple):
    place: Point
    colour: str
    power: float
    reach: float


@dataclass(frozen=True)
class Air:
    towards_key: Point
    """The direction of the moon or the sun."""
    key: str
    ambient: str
    haze: str
    visibility: float
    """The distance at which haze has taken over."""
    mist: str
    mist_level: float
    """Mist gathers below this height."""
    lamps: tuple[Lamp, ...] = ()

    def shade(self, albedo: Array, position: Array, normal: Array, exposed: Array | float = 1) -> Array:
        """The light that reaches the eye from one point, or from a picture of points."""
        facing = normal @ unit(self.towards_key).astype(np.float32)
        # Half of the key light arrives as a step, which gives a painter's two clear tones.
        key = (ramp(facing, 0.2, 0.42) * 0.45 + facing.clip(0) * 0.75) * exposed
        light = key[..., None] * linear_rgb(self.key) + (0.72 + 0.28 * normal[..., 1:2]) * linear_rgb(
            self.ambient
        )
        for lamp in self.lamps:
            towards = np.asarray(lamp.place, np.float32) - position
            distance = np.linalg.norm(towards, axis=-1, keepdims=True) + 1e-3
            lit = ((towards * normal).sum(-1, keepdims=True) / distance).clip(0) * 0.9 + 0.1
            light += lit * lamp.power / (1 + (distance / lamp.reach) ** 2) ** 1.5 * linear_rgb(lamp.colour)
        depth = position[..., 2:]
        hazy = 0.9 - 0.72 * np.exp(-depth / self.visibility) - 0.18 * np.exp(-depth / 110)
        height = position[..., 1:2]
        in_hollows = 1 - np.exp(-((self.mist_level - height).clip(0) ** 1.5) * depth / 9000)
        # Banks of mist drown the feet of the mountains, whose floor would show as a ruled line.
        banks = ramp(height / depth + np.sin(position[..., :1] / depth * 11) * 0.012, 0.05, 0) * ramp(
            depth, 130, 330
        )
        thin = np.exp(-height.clip(0) / 330) * ramp(depth, 100, 2600) * 0.8
        misty = 1 - (1 - in_hollows * 0.95) * (1 - banks * 0.97) * (1 - thin)
        seen = albedo * light * (1 - hazy) + linear_rgb(self.haze) * hazy
        return np.asarray(seen * (1 - misty) + linear_rgb(self.mist) * misty, np.float32)

    def tone(self, colour: str, place: Point, normal: Point = Y, exposed: float = 1) -> str:
        """The paint for something of this colour at this place."""
        return written(self.shade(linear_rgb(colour), np.asarray(place, float), unit(normal), exposed))
