"""A corner of a room seen close, with one window: what the indoor cards share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.random import Generator

from assets.art.kit.camera import Camera, Point, X, Y, Z
from assets.art.kit.curves import Array, oval
from assets.art.kit.interior import Interior, Lighting, Span
from assets.art.kit.layer import Layer
from assets.art.kit.paint import rect
from assets.art.kit.pixels import Noise, blend, blur, glowing_pixels, linear_pixels, linear_rgb, sheet
from assets.art.kit.wood import boards
from assets.art.props.window import frost
from assets.art.scenery import trees
from assets.art.scenery.air import Air
from assets.art.scenery.landscape import Landscape
from assets.art.scenery.relief import Summit, drifts, mountains
from assets.art.scenery.sky import Sky
from assets.art.scenery.terrain import Terrain
from assets.art.scenes.waiting_room.room import DARK_WOOD, OAK, PLASTER, WOOD


@dataclass(frozen=True)
class Window:
    """An opening in the wall at `z`, divided by bars at `xs` and `ys`."""

    xs: Sequence[float]
    ys: Sequence[float]
    z: float

    def cut(self, room: Interior, radius: float = 0) -> None:
        with room.camera.plane(room.layer, (self.xs[0], self.ys[-1], self.z)):
            opening = rect(0, 0, self.xs[-1] - self.xs[0], self.ys[-1] - self.ys[0], radius)
            room.layer.fill(opening, "#000000", mode="erase")

    def build(self, room: Interior, sill: float = 12) -> None:
        (left, *mullions, right), (low, *bars, high), z = self.xs, self.ys, self.z
        self.cut(room)
        for y in bars:
            room.box((left, right), (y - 0.9, y + 0.9), (z - 2, z), WOOD)
        for x in mullions:
            room.box((x - 1.2, x + 1.2), (low, high), (z - 3, z), WOOD)
        room.box((left - 12, right + 12), (low - 4, low), (z - sill, z), OAK, shadow=True)
        room.box((left, right), (low, low + 3), (z - 3, z), WOOD)
        for x in (left - 3.5, right + 3.5):
            room.box((x - 3.5, x + 3.5), (low, high), (z - 5, z), WOOD)
        room.box((left - 9, right + 9), (high, high + 8), (z - 6, z), WOOD)

    def glass(self, points: Array) -> Array:
        clear = np.ones(points.shape[:-1], bool)
        for axis, bars in enumerate((self.xs, self.ys)):
            along = points[..., axis]
            clear &= np.any([(along > low + 1.5) & (along < high - 1.5) for low, high in pairwise(bars)], 0)
        return clear.astype(np.float32)

    def frosted(self, view: Array, room: Interior, colour: str) -> Array:
        layer = sheet(room.layer.scale)
        for left, right in pairwise(self.xs):
            for low, high in pairwise(self.ys):
                with room.camera.plane(layer, (left, high, self.z)):
                    frost(layer, room.rng, right - left, high - low, colour)
        return blend(blur(view, 1.3 * layer.scale), *linear_pixels(layer))


def shell(room: Interior, z: float, dado: float = 96) -> None:
    """The waiting room's floor and one wall."""
    with room.face((-400, 0, 60), X, Z, rect(0, 0, 800, z - 60), "#7A5440") as layer:
        boards(layer, room.rng, 800, z - 60, 16, rough=True)
    with room.face((-400, 330, z), X, -Y, rect(0, 0, 800, 330), PLASTER) as layer, layer.at(0, 330 - dado):
        layer.fill(rect(0, 0, 800, dado), "#50706C")
        boards(layer, room.rng, 800, dado, 12)
        layer.fill(rect(0, -4, 800, 6), DARK_WOOD)
        layer.fill(rect(0, dado - 11, 800, 11), DARK_WOOD)
        layer.stroke("0,-3.6 800,-3.6", 0.7, OAK)


def bench(room: Interior, xs: Span, z: float, *, back: bool) -> None:
    """Its seat is 46 high and 42 deep, from `z`."""
    for x in (xs[0] + 8, xs[1] - 14):
        room.box((x, x + 6), (0, 88 if back else 42), (z + 38, z + 44), DARK_WOOD)
        room.box((x, x + 6), (0, 42), (z + 3, z + 9), DARK_WOOD, shadow=True)
    for y in (54, 66, 78) if back else ():
        room.box(xs, (y, y + 9), (z + 36, z + 38), OAK, shadow=True)
    room.box((xs[0] + 5, xs[1] - 5), (35, 42), (z + 2, z + 4), WOOD)
    for slat in (28, 14, 0):
        room.box(xs, (42, 46), (z + slat, z + slat + 13.3), OAK, shadow=True)


def contact(layer: Layer, radius: float, pitch: float, lean: float = 0) -> None:
    """The shadow under something round that stands at the origin."""
    layer.fill(
        oval(lean * radius, radius * pitch * 0.5, radius * 1.3, radius * pitch * 1.3),
        "#1C1028",
        0.45,
        radius * 0.2,
    )
    layer.fill(oval(0, radius * 0.05, radius, radius * pitch), "#1C1028", 0.7, radius * 0.06)


def outdoors(
    horizon: float, air: Air, sky: Sky, summits: Sequence[Summit], scale: float, *, level: float = 1
) -> Landscape:
    """Snowfield, woods and peaks. The lower `level`, the flatter the drifts."""
    rng, camera = np.random.default_rng(5), Camera(1.7, horizon)
    noise = Noise(rng)

    def relief(x: Array, z: Array) -> Array:
        return np.asarray(drifts(noise, x, z) * 0.5 * level - 0.04 + mountains(noise, camera, x, z, summits))

    land = Landscape(Terrain(camera, relief, scale), air, sky, scale, rng)
    trees.forest(land, (-130, 130), (130, 220), 380, 7)
    return land


@dataclass(frozen=True)
class Daylight:
    ambient: str
    towards: Point
    colour: str
    power: float
    haze: float = 0.12


def expose(
    room: Interior,
    window: Window,
    view: Array,
    day: Daylight,
    lamps: Callable[[Lighting], Array],
    props: Layer,
) -> Array:
    """Light the room, and put the view behind it and the props in front."""
    lighting = Lighting(room)
    albedo, solid = linear_pixels(room.layer)
    patches, shafts = lighting.daylight(day.towards, window.glass, window.z)
    patches *= lighting.position[..., 2:] < window.z - 0.5
    light = linear_rgb(day.ambient) + lamps(lighting) + patches * linear_rgb(day.colour) * day.power
    lit = albedo * lighting.wear(0.08) * light * lighting.occlusion()
    return np.asarray(
        blend(blend(view, lit, solid), *glowing_pixels(props)) + shafts * linear_rgb(day.colour) * day.haze
    )


def motes(layer: Layer, rng: Generator, x: float, y: float) -> None:
    for column, row in rng.normal((x, y), (230, 150), (70, 2)):
        layer.fill(oval(column, row, rng.uniform(0.8, 2.4)), "#FFE4B0", rng.uniform(0.15, 0.55), 0.9)
