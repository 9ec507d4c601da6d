"""Snowy or green ground from a height function, out to the farthest peaks."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator
from scipy.ndimage import map_coordinates

from assets.art.kit.camera import Camera, Y, unit
from assets.art.kit.curves import Array
from assets.art.kit.pixels import HEIGHT, WIDTH, Noise, blend, blur, linear_rgb, pixel_grid, ramp, resize
from assets.art.scenery.air import Air
from assets.art.scenery.rock import chisel
from assets.art.scenery.verdure import Verdure

Relief = Callable[[Array, Array], Array]
"""The ground's height at each x, z."""

SNOW, STONE, WOODS = "#F4F6FF", "#625C74", "#30485C"
NEAR, FAR = 3, 5600


def _glitter(rng: Generator, position: Array, scale: float) -> Array:
    """The crust's mottling, and the crystals that catch the light close by."""
    x, _, z = np.moveaxis(position, 2, 0)
    crust = Noise(rng).fractal(x / 1.5, z / 0.9, 5, 0.75) * 0.09
    sparks = (
        blur((rng.random(x.shape) < 0.002 / scale**2) * rng.random(x.shape) ** 3, 0.7 * scale) * 9 * scale**2
    )
    return np.asarray((crust + sparks) * ramp(z, 50, 8))[..., None]


class Terrain:
    """Heights are sampled along each column of the picture, so the camera must not be yawed."""

    def __init__(self, camera: Camera, relief: Relief, scale: float) -> None:
        self.camera, self._scale = camera, scale
        self._depths = np.geomspace(NEAR, FAR, round(1150 * scale), dtype=np.float32)
        self._columns = np.arange(round(WIDTH * scale), dtype=np.float32) / scale
        x = (self._columns - WIDTH / 2) / camera.focal * self._depths[:, None]
        z = np.broadcast_to(self._depths[:, None], x.shape)
        self._grid = np.dstack([x, relief(x, z), z]).astype(np.float32)
        on_screen = camera.horizon - (self._grid[..., 1] - camera.eye[1]) * camera.focal / z
        self._skylines = np.minimum.accumulate(on_screen, 0)

    def height(self, x: Array, z: Array) -> Array:
        row = np.log(z.clip(NEAR) / NEAR) / np.log(FAR / NEAR) * (len(self._depths) - 1)
        column = (x / z.clip(NEAR) * self.camera.focal + WIDTH / 2) * self._scale
        return np.asarray(
            map_coordinates(self._grid[..., 1], np.array([row, column]), order=1, mode="nearest")
        )

    def spot(self, x: float, z: float) -> Array:
        return np.array([x, self.height(np.array([x]), np.array([z]))[0], z])

    def open_beyond(self, depth: float, left: float, right: float) -> Array:
        """The outline of what nearer ground leaves visible at this depth, between two columns."""
        row = min(int(np.searchsorted(self._depths, depth)), len(self._depths) - 1)
        span = slice(max(0, int(left * self._scale)), max(2, int(right * self._scale) + 2), 2)
        skyline = np.column_stack([self._columns[span], self._skylines[row, span]])
        return np.vstack([skyline, [(right, -10), (left, -10)]])

    def paint(
        self,
        rng: Generator,
        air: Air,
        sky: Array,
        shadows: Array,
        verdure: Verdure | None,
        markings: tuple[Array, Array],
    ) -> Array:
        """The lit ground in front of the sky.

        `shadows` are those of what stands on it; `markings` are the colour and cover of what lies on it.
        """
        x, y = pixel_grid(self._scale)
        rows = self._visible_rows(y[:, 0])
        lookup = np.array([rows, np.broadcast_to(np.arange(x.shape[1]), x.shape)], np.float32)

        def seen(field: Array) -> Array:
            return np.asarray(map_coordinates(field, lookup, order=1, mode="nearest"))

        position = np.dstack([seen(field) for field in np.moveaxis(self._grid, 2, 0)])
        normals = unit(np.cross(np.gradient(self._grid, axis=0), np.gradient(self._grid, axis=1)))
        normal = unit(np.dstack([seen(field) for field in np.moveaxis(normals, 2, 0)]))
        facet, bare, tone = chisel(rng, position, normal)
        lodged = unit(normal + Y.astype(np.float32) * ramp(normal[..., 1:2], 0.7, 0.3) * 0.7)
        albedo = blend(linear_rgb(SNOW), linear_rgb(STONE) * tone[..., None], bare)
        exposed = seen(self._exposure(air)) * (1 - shadows)
        if not verdure:
            albedo *= 1 + _glitter(rng, position, self._scale) * (exposed * (1 - bare))[..., None]
        # A moon in the picture would leave far ranges as flat silhouettes, so they are lit from the side.
        far = ramp(position[..., 2], 250, 450)
        facing = blend(blend(lodged, facet, bare), unit(facet * np.array([1.7, 0.55, 0.15], np.float32)), far)
        treeline = position[..., 1] + Noise(rng).fractal(x / 60, y / 30, 5, 0.8) * 90
        albedo = blend(
            albedo,
            linear_rgb(WOODS),
            far * ramp(treeline, 130, 60) * ramp(position[..., 2], 1900, 1500) * 0.85,
        )
        if verdure:
            albedo = verdure.albedo(Noise(rng), position, bare, tone, albedo)
        light = air.shade(blend(albedo, *markings), position, facing, np.maximum(exposed, far))
        return blend(sky, light, ((y - self._skylines[-1]) * self._scale).clip(0, 1))

    def _visible_rows(self, ys: Array) -> Array:
        rows = np.arange(len(self._depths), dtype=np.float32)
        found = np.empty((len(ys), len(self._columns)), np.float32)
        for column, skyline in enumerate(self._skylines.T):
            found[:, column] = np.interp(-ys.clip(0, HEIGHT), -skyline, rows)
        return found

    def _exposure(self, air: Air) -> Array:
        """1 where no higher ground stands between the snow and the key light."""
        points, towards = self._grid[::3, ::3], unit(air.towards_key)
        exposed = np.ones(points.shape[:2], np.float32)
        for step in np.geomspace(0.012, 0.9, 22):
            x, y, z = np.moveaxis(points + towards * step * points[..., 2:], 2, 0)
            exposed = np.minimum(
                exposed, ramp((y - self.height(x, z)) / (step * points[..., 2]), -0.12, 0.08)
            )
        return resize(blur(exposed, 0.7), *self._grid.shape[1::-1])
