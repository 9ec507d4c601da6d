"""The halt's waiting room, at any hour and season."""

from functools import partial

import numpy as np
from PIL import Image
from scipy.ndimage import gaussian_filter

from assets.art.kit.curves import Array
from assets.art.kit.interior import Interior, Lighting
from assets.art.kit.pixels import (
    HEIGHT,
    WIDTH,
    blend,
    develop,
    glowing_pixels,
    halo,
    linear_pixels,
    linear_rgb,
    pixel_grid,
    ramp,
    resize,
    sheet,
)
from assets.art.props.clock import FACE_RADIUS
from assets.art.scenes.waiting_room import fittings, room, view
from assets.art.scenes.waiting_room.hours import Hour


def render(hour: Hour, scale: float) -> Image.Image:
    rng = np.random.default_rng(24)
    interior = Interior(room.CAMERA, scale, rng)
    ajar = hour.verdure is not None
    room.build(interior, ajar)
    lighting = Lighting(interior)
    albedo, solid = linear_pixels(interior.layer)
    patches, shafts = lighting.daylight(hour.towards_beam, partial(room.glass, ajar), room.BACK)
    beam = linear_rgb(hour.beam) * hour.beam_power
    lit = (
        albedo
        * lighting.wear(0.09)
        * (_lamplight(lighting, hour) + patches * beam * (0.3 + 0.7 * lighting.normal[..., 1:2].clip(0)))
        * lighting.occlusion()
    )
    props = sheet(scale)
    fittings.paint(props, rng, hour)
    paint, cover = glowing_pixels(props)
    light = blend(blend(view.paint(hour, scale), lit, solid), paint, cover)
    floor = (lighting.position[..., 1:2] < 0.5) * (1 - cover)
    air = (
        shafts
        * linear_rgb(hour.beam) ** 0.7
        * 0.2
        * (0.15 + ramp(pixel_grid(scale)[0], 400, 1100)[..., None])
    )
    air += halo(*room.CAMERA.project(fittings.LAMP), 130, scale) * linear_rgb("#FFC078") * 0.11 * hour.lamps
    return develop(_waxed(resize(light), resize(floor)) + resize(air), rng)


def dial() -> list[tuple[float, float]]:
    """The square around the clock face, clockwise from the top left, as fractions of the picture."""
    square = np.array([(-1, 1, 0), (1, 1, 0), (1, -1, 0), (-1, -1, 0)]) * FACE_RADIUS + fittings.CLOCK
    return [(round(x / WIDTH, 4), round(y / HEIGHT, 4)) for x, y in room.CAMERA.trace(square).tolist()]


def _lamplight(lighting: Lighting, hour: Hour) -> Array:
    under_shade = 0.3 + 0.7 * ramp(lighting.position[..., 1:2], 290, 215)
    lamps = lighting.lamp(fittings.LAMP, "#FFCE84", 3.3, 165, size=5) * under_shade
    lamps += lighting.lamp((-246, 42, 418), "#FF9048", 4.5 * (hour.fire / hour.lamps), 62, size=5)
    lamps += lighting.lamp((62, 112, 616), "#FFB868", 3.4, 40)
    lamps += lighting.lamp((-290, 225, 540), "#FFB884", 0.6, 130)
    sky = sum(lighting.lamp((x, 190, 600), hour.window, 0.9, 190) for x in (-100, 140))
    return np.asarray(linear_rgb(hour.ambient) + lamps * hour.lamps + sky)


def _waxed(light: Array, floor: Array) -> Array:
    """Mirror the room about the foot of its walls, and smear that down the boards."""
    feet = room.CAMERA.trace(
        [(room.LEFT, 0, 280), (-280, 0, 455), (-200, 0, room.BACK - 20), (300, 0, room.BACK)]
    )
    y, x = np.mgrid[:HEIGHT, :WIDTH]
    mirrored = light[(2 * np.interp(x, feet[:, 0], feet[:, 1]) - y).clip(0, HEIGHT - 1).astype(int), x]
    shine = (0.04 + light.mean(2, keepdims=True) * 1.2).clip(0, 0.14)
    return np.asarray(light + gaussian_filter(mirrored, (22, 5, 0)) * floor * shine)
