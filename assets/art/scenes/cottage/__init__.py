"""Nana's kitchen in the keeper's cottage: by day in each season, by lamplight, and while she sleeps."""

import numpy as np
from PIL import Image

from assets.art.kit.curves import Array
from assets.art.kit.interior import Interior, Lighting
from assets.art.kit.pixels import (
    blend,
    develop,
    glowing_pixels,
    halo,
    linear_pixels,
    linear_rgb,
    ramp,
    sheet,
)
from assets.art.scenes.cottage import fittings, room, view, window
from assets.art.scenes.cottage.hours import Hour
from assets.art.scenes.cottage.plan import BACK, BULB, CAMERA, FIRE


def render(hour: Hour, scale: float) -> Image.Image:
    rng = np.random.default_rng(31)
    interior = Interior(CAMERA, scale, rng)
    room.build(interior, hour)
    lighting = Lighting(interior)
    albedo, solid = linear_pixels(interior.layer)
    opening = window.gap if hour.asleep else window.glass
    patches, shafts = lighting.daylight(hour.towards_beam, opening, BACK)
    beam = linear_rgb(hour.beam) * hour.beam_power
    indoors = ramp(lighting.position[..., 2:], BACK - 14, BACK - 24)
    falling = _soft_light(lighting, hour) * lighting.occlusion() + patches * beam * indoors
    light = albedo * lighting.wear(0.11) * falling
    if hour.outlook:
        light = blend(view.paint(hour.outlook, scale), light, solid)
    else:
        light = blend(light, *window.drawn_curtains(scale))
    props = sheet(scale)
    fittings.paint(props, hour)
    light = blend(light, *glowing_pixels(props))
    light += window.blade(hour.towards_beam, scale) * beam * 0.04 if hour.asleep else shafts * beam * 0.045
    if hour.bulb:
        light += halo(*CAMERA.project(BULB), 110, scale) * linear_rgb("#FFC078") * 0.16
    return develop(light, rng)


def _soft_light(lighting: Lighting, hour: Hour) -> Array:
    x, y, z = FIRE
    light = linear_rgb(hour.ambient) + lighting.lamp((x, y - 12, z - 24), "#FF9048", 3 * hour.fire, 42)
    light += lighting.lamp((-100, 165, BACK - 16), hour.window, hour.window_power, 190, size=9)
    if hour.bulb:
        under_shade = 0.3 + 0.7 * ramp(lighting.position[..., 1:2], 262, 195)
        light += lighting.lamp(BULB, "#FFC880", 2.9, 150, size=3) * under_shade
        light += lighting.lamp((150, 140, 230), "#FFB070", 0.6, 150, size=6)
    else:
        # Daylight as the table and the floor throw it back.
        light += lighting.lamp((-30, 120, 310), hour.beam, hour.window_power * 0.5, 95)
        light += lighting.lamp((60, 170, 290), hour.beam, hour.window_power * 0.5, 150, size=7)
    return np.asarray(light)
