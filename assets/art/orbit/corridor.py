"""The service corridor, in centimetres. One duct grille hangs by a single screw."""

from itertools import pairwise

import numpy as np
from PIL import Image

from assets.art.kit.camera import Camera, X, Y, Z, unit
from assets.art.kit.curves import oval
from assets.art.kit.interior import Interior, Lighting
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear, radial, rect
from assets.art.kit.pixels import blend, develop, halo, linear_pixels, linear_rgb, ramp, sheet
from assets.art.orbit import plants
from assets.art.orbit.finds import INSULATION
from assets.art.orbit.finishes import BRASS, CLAY, CREAM, MINT, RUBBER, STEEL, Finish, screw, solid, tuft
from assets.art.orbit.space import motes

_END, _HALF = 900, 125
_SECTION = ((-95, 0), (-_HALF, 35), (-_HALF, 215), (-80, 262), (80, 262), (_HALF, 215), (_HALF, 35), (95, 0))
_RIBS = (800, 660, 520, 380, 240)
_INK = "#141C30"


def _panels(layer: Layer, breadth: float) -> None:
    for z in range(60, _END, 70):
        for y in np.arange(0, breadth - 5, 60).tolist():
            tall = min(60, breadth - y)
            layer.fill(rect(z, y, 70, tall), _INK, (z * 7 + y) % 11 / 70)
            layer.stroke(rect(z + 1.5, y + 1.5, 67, tall - 3, 3), 0.7, _INK, alpha=0.7)
            layer.stroke(rect(z + 2.2, y + 2.2, 66, tall - 4, 3), 0.4, "#FFFFFF", alpha=0.25)
            for x in (z + 6, z + 64):
                layer.fill(oval(x, y + 6, 0.9), _INK, 0.7)


def _shell(room: Interior, lamps: Layer) -> None:
    with room.face((0, 262, _END), X, -Y, rect(-130, 0, 260, 262), "#6C8C98") as layer:
        for x in (-112, 74):
            for y in (70, 130, 190):
                solid(layer, rect(x, y, 38, 48, 4), STEEL, 5, 1.2)
        solid(layer, rect(-69, 36, 138, 226, 50), BRASS, 6, 1.5)
        layer.fill(rect(-62, 44, 124, 210, 44), _INK)
        solid(layer, rect(-56, 50, 112, 198, 40), CREAM, 12, 1)
        layer.fill(oval(0, 108, 35), BRASS.shade)
        layer.stroke(oval(0, 185, 17), 4, _INK)
        layer.stroke([(-17, 185), (17, 185)], 3, _INK)
    with room.camera.plane(lamps, (0, 154, _END)):
        lamps.fill(oval(0, 0, 29), radial(0, -10, 40, "#FFB8EC", "#D838A0"))
        with lamps.clip(oval(0, 0, 29)), lamps.at(0, 34, 0, 0.2):
            plants.plant(lamps, room.rng, close=False)
    for (x0, y0), (x1, y1) in zip(_SECTION, np.roll(_SECTION, -1, 0), strict=True):
        breadth = float(np.hypot(x1 - x0, y1 - y0))
        colour = "#8CACB0" if x0 == x1 else "#546C80"
        with room.face(
            (x0, y0, 0), Z, unit((x1 - x0, y1 - y0, 0)), rect(58, 0, _END - 58, breadth), colour
        ) as layer:
            _panels(layer, breadth)
            if x0 == x1:
                layer.fill(rect(58, 120 if x0 > 0 else 52, _END, 8), "#D89C48")
            if y0 == y1 == 0:
                for z in range(70, _END, 6):
                    layer.fill(rect(z, 45, 3.2, 100), _INK, 0.7)
    for x in (-48, 52):
        with room.camera.plane(lamps, (x, 1, 0), Z, X):
            for z in range(215, _END, 35):
                lamps.fill(rect(z, -1, 16, 2), "#48D8C0")


def _pipe(room: Interior, x: float, y: float, radius: float, finish: Finish) -> None:
    shading = linear(0, -radius, 0, radius, finish.shade, finish.light, finish.body, finish.shade, finish.ink)
    with room.face((x, y, 0), Z, -Y, rect(70, -radius, _END - 70, 2 * radius), shading) as layer:
        for z in range(110, _END, 64):
            layer.fill(rect(z, -radius - 0.4, 4, 2 * radius + 0.8), RUBBER.body, 0.85)
    room.block((x - radius, x + radius), (y - radius, y + radius), (90, _END))


def _duct(room: Interior) -> None:
    layer = room.layer
    wall, across, down = (_HALF - 1, 180, 130), -Z * 0.56, -Y * 0.56
    with room.camera.plane(layer, wall, across, down):
        layer.fill(rect(-6, -6, 78, 60, 4), STEEL.shade)
        layer.stroke(rect(-6, -6, 78, 60, 4), 0.7, STEEL.light)
        layer.fill(rect(0, 0, 66, 48, 2), radial(16, 44, 50, "#6C4838", "#1C1424", "#080810"))
        for x, y in ((-3.0, -3.0), (-3, 51), (69, 51)):
            layer.fill(oval(x, y, 1), _INK)
        with layer.at(7, 43, 0, 0.1):
            tuft(layer, room.rng, 0, 0, 40, INSULATION)
        for step in range(7):
            x, y = 6 + step * 4 + step % 2 * 5, 60 + step * 7
            layer.fill(oval(x, y, 1.3, 1.4), "#FFC0D0", 0.85)
            for toe in (-1.1, 0, 1.1):
                layer.fill(oval(x + toe * 1.6, y - 3 + abs(toe), 0.6), "#FFC0D0", 0.85)
        with layer.at(69, -3, -38):
            layer.stroke(rect(-70, 4, 70, 52, 2), 6, _INK, alpha=0.5, blur=2)
    with room.camera.plane(room.layer, wall, across, down), room.layer.at(69, -3, -38):
        for y in range(4, 50, 6):
            layer.fill(rect(-68, y, 68, 3.6), linear(0, y, 0, y + 3.6, STEEL.light, STEEL.body, STEEL.ink))
        layer.stroke(rect(-70, 0, 70, 52, 2), 5.4, STEEL.ink)
        layer.stroke(rect(-70, 0, 70, 52, 2), 4.2, STEEL.body)
        screw(layer, 0, 0, 2)


def _fittings(room: Interior, lamps: Layer) -> None:
    panel = (_HALF - 1, 196, 215)
    with room.face(panel, -Z, -Y, rect(0, 0, 52, 62, 3), RUBBER.body) as layer:
        layer.stroke(rect(0, 0, 52, 62, 3), 1.2, STEEL.body)
        for x in (12, 24, 38):
            layer.stroke(f"{x},62 {x + 3},92 {x + 14},118 {x + 10},150", 1.8, CLAY.shade if x == 24 else _INK)
    with room.camera.plane(lamps, panel, -Z, -Y):
        lamps.fill(rect(6, 7, 40, 22, 2), "#104048")
        lamps.stroke([(9 + i, 18 + 6 * np.sin(i / 2.2) * np.exp(-i / 22)) for i in range(35)], 0.8, "#60F0D0")
        for i in range(10):
            lamps.fill(oval(10 + i % 5 * 8, 39 + i // 5 * 11, 1.8), "#FF70B8" if i % 4 == 3 else "#38A890")
    for z, top, colour in ((560, 56, MINT.body), (470, 84, CLAY.body), (330, 62, MINT.body)):
        room.beam((-84, top / 2, z), (-84, top / 2, z + 56), 50, top, colour)
        room.block((-109, -59), (0, top), (z, z + 56))
        with room.camera.plane(room.layer, (-109, top, z)):
            room.layer.stroke(rect(4, 9, 42, top - 14, 3), 1.2, _INK, alpha=0.5)
            room.layer.fill(rect(16, 14, 18, 4, 2), _INK)
            with room.layer.at(25, 36, 0, 0.16):
                plants.berry(room.layer, close=False)


def render(scale: float) -> Image.Image:
    rng = np.random.default_rng(6)
    room, lamps = Interior(Camera(145, 480, yaw=23, focal=1150), scale, rng), sheet(scale)
    _shell(room, lamps)
    for x, y, radius, finish in (
        (-118, 196, 9, MINT),
        (-118, 174, 5, CLAY),
        (-118, 160, 4, STEEL),
        (-118, 120, 6, BRASS),
    ):
        _pipe(room, x, y, radius, finish)
    for x, y, radius, finish in ((104, 228, 7, CLAY), (116, 214, 3, STEEL), (118, 62, 8, MINT)):
        _pipe(room, x, y, radius, finish)
    for z in _RIBS:
        for (x0, y0), (x1, y1) in pairwise(_SECTION):
            room.beam((x0, y0, z), (x1, y1, z), 11, 11, "#5C8090")
    _duct(room)
    _fittings(room, lamps)
    lighting = Lighting(room)
    light = linear_rgb("#343C60") * lighting.occlusion()
    light += lighting.lamp((0, 150, _END - 70), "#FF70C8", 1.3, 160)
    light += lighting.lamp((86, 196, 112), "#FFB478", 2.5, 52)
    for z in (310, 590):
        light += lighting.lamp((0, 226, z), "#70E0E0", 0.95, 115, size=8)
        with room.camera.plane(lamps, (0, 254, z), X, Z):
            lamps.fill(rect(-28, -7, 56, 14, 5), "#B8FFF4")
    motes(lamps, rng, "#786C70", 70)
    colour = linear_pixels(room.layer)[0] * light * lighting.wear(0.07)
    colour = blend(colour, linear_rgb("#483868"), ramp(lighting.position[..., 2], 250, 1500) * 0.6)
    shining, cover = linear_pixels(lamps)
    haze = halo(*room.camera.project((0, 154, _END)), 110, scale) * linear_rgb("#FF58C0") * 0.14
    return develop(blend(colour, shining * 2.2, cover) + haze, rng)
