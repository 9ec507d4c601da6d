"""An outdoor set: ground, air, and the things that stand there, painted from far to near."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from numpy.random import Generator

from assets.art.kit.camera import Point, Y, unit
from assets.art.kit.curves import Array, resample
from assets.art.kit.paint import linear
from assets.art.kit.pixels import WIDTH, blend, brushed, glowing_pixels, linear_pixels, sheet
from assets.art.scenery.air import Air
from assets.art.scenery.sky import Sky
from assets.art.scenery.terrain import SNOW, Terrain
from assets.art.scenery.verdure import Verdure


class Landscape:
    def __init__(
        self,
        ground: Terrain,
        air: Air,
        sky: Sky,
        scale: float,
        rng: Generator,
        verdure: Verdure | None = None,
    ) -> None:
        """With no `verdure`, it lies under snow."""
        self.ground, self.camera, self.air, self.rng = ground, ground.camera, air, rng
        self.layer, self.shadows = sheet(scale), sheet(scale)
        self.verdure, self.snowy = verdure, verdure is None
        self.markings = sheet(scale)
        """Unlit colour that lies flat on the ground, and takes its light and its shadows."""
        self._sky = sky
        self._things: list[tuple[float, tuple[float, float], Callable[[], None]]] = []

    def add(self, depth: float, draw: Callable[[], None], columns: tuple[float, float] = (0, WIDTH)) -> None:
        """Draw later, in order of depth and behind nearer ground. Narrow `columns` make that quicker."""
        if columns[1] > 0 and columns[0] < WIDTH - 4:
            self._things.append((depth, columns, draw))

    def beam(
        self, start: Point, end: Point, width: float, colour: str, *, height: float = 0, snow: float = 0
    ) -> None:
        """A squared timber or bar, under snow of the given thickness."""
        ends = np.array([start, end], float)
        xs = self.camera.trace(ends)[:, 0]
        margin = (width + height) * self.camera.magnification(ends[0]) + 8
        draw = partial(self._beam, ends, width, height or width, colour, snow)
        self.add(ends[:, 2].mean(), draw, (xs.min() - margin, xs.max() + margin))

    def shadow(
        self,
        outline: Sequence[Point] | Array,
        softness: float = 2,
        alpha: float = 0.9,
        level: float | None = None,
    ) -> None:
        """Lay the shadow of a flat shape on level ground: at its foot, unless another `level` is given."""
        points, towards = np.asarray(outline, float), unit(self.air.towards_key)
        level = points[:, 1].min() if level is None else level
        fallen = points - towards * ((points[:, 1:2] - level) / towards[1])
        fallen[:, 2] = fallen[:, 2].clip(2)
        self.shadows.fill(self.camera.trace(fallen), "#000000", alpha, softness)

    def post_shadow(self, foot: Array, height: float, width: float) -> None:
        half = unit(np.cross(self.air.towards_key, Y)) * width * 0.7
        self.shadow([foot - half, foot - half + Y * height, foot + half + Y * height, foot + half], 0.8)

    def snow_ridge(self, line: Array, thickness: float, place: Point) -> None:
        """Lumpy snow lying along a line in the picture. The thickness is in pixels."""
        if not self.snowy:
            return
        base = resample(line, 40)
        lumps = np.convolve(self.rng.uniform(0.2, 1.5, 44), np.hanning(7)[1:-1] / 3, "valid")
        rise = np.outer(lumps * np.sin(np.linspace(0, np.pi, 40)).clip(0) ** 0.3 * thickness, (0, 1))
        self.layer.fill(
            np.vstack([base - rise, (base + rise[::-1] * 0.2)[::-1]]),
            self.air.tone(SNOW, place, (0, 0.5, -1), 0),
        )
        self.layer.fill(np.vstack([base - rise, (base - rise * 0.4)[::-1]]), self.air.tone(SNOW, place))

    def paint(self) -> Array:
        """The whole view in linear light."""
        for depth, columns, draw in sorted(self._things, key=lambda thing: -thing[0]):
            with self.layer.clip(self.ground.open_beyond(depth * 0.95, *columns)):
                draw()
        scale = self.layer.scale
        sky = self._sky.paint(np.random.default_rng(11), self.camera.horizon, scale)
        land = self.ground.paint(
            np.random.default_rng(12),
            self.air,
            sky,
            linear_pixels(self.shadows)[1][..., 0],
            self.verdure,
            linear_pixels(self.markings),
        )
        return blend(
            blend(land, brushed(land, max(1, round(1.4 * scale))), np.array(0.6)),
            *glowing_pixels(self.layer),
        )

    def _beam(self, ends: Array, width: float, height: float, colour: str, snow: float) -> None:
        size = self.camera.magnification(ends[0])
        for origin, across, down, length, breadth, normal in self.camera.beam_faces(
            ends[0], ends[1], width, height
        ):
            run, side = across * length, down * breadth
            corners = self.camera.trace([origin, origin + run, origin + run + side, origin + side])
            tones = [self.air.tone(colour, origin + run * t, normal) for t in (0, 0.5, 1)]
            self.layer.fill(corners, linear(*corners[:2].ravel(), *tones))
            for _ in range(int(min(breadth * size / 1.5, 14))):
                start = origin + side * self.rng.uniform(0.08, 0.92)
                streak = self.camera.trace([start + run * t for t in self.rng.random(2)])
                frost = self.rng.random() < 0.4 and self.snowy
                paint = self.air.tone(SNOW, start, normal) if frost else "#0E0A1C"
                self.layer.line(streak, self.rng.uniform(0.8, 2), paint, alpha=0.3)
        if snow:
            self.snow_ridge(self.camera.trace(ends + Y * height / 2), snow * size, ends.mean(0))
