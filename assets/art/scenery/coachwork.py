"""Shapes that railway vehicles are built from, shaded by the air they stand in."""

from contextlib import AbstractContextManager

import numpy as np

from assets.art.kit.camera import Point, Y, unit
from assets.art.kit.curves import Array, Curve, curve, oval
from assets.art.kit.paint import Shape, mix
from assets.art.scenery.landscape import Landscape

Span = tuple[float, float]


class Body:
    """One vehicle, in decimetres: back from its front, out towards the side we see, and up.

    There is no depth test: build from the rear to the front, and from the far side to the near.
    """

    def __init__(self, land: Landscape, front: Array, rear: Array) -> None:
        self.land, self.layer, self._front = land, land.layer, front
        self._back = unit(rear - front)
        out = unit(np.cross(Y, self._back))
        self._out = out * np.sign(out @ (land.camera.eye - front))

    def point(self, back: float, out: float, up: float) -> Array:
        return np.asarray(self._front + (self._back * back + self._out * out + Y * up) / 10)

    def tone(self, colour: str, normal: Point | None = None) -> str:
        """By default for the near side. Snow throws light back up, so nothing goes quite black."""
        facing = self._out if normal is None else normal
        return mix(self.land.air.tone(colour, self.point(20, 0, 20), facing), colour, 0.22)

    def side(self, out: float) -> AbstractContextManager[None]:
        """Draw in back, up."""
        return self.land.camera.plane(self.layer, self.point(0, out, 0), self._back / 10, Y / 10)

    def end(self, back: float) -> AbstractContextManager[None]:
        """Draw in out, up."""
        return self.land.camera.plane(self.layer, self.point(back, 0, 0), self._out / 10, Y / 10)

    def extrude(self, section: Curve, backs: Span, colour: str, gloss: float = 0) -> None:
        """Run a convex outline in out, up along the vehicle."""
        corners, camera = curve(section, closed=True), self.land.camera
        for start, end in zip(corners, np.roll(corners, -1, 0), strict=True):
            across = np.array([end[1] - start[1], start[0] - end[0]])
            across *= np.sign(across @ (start - corners.mean(0)))
            normal = unit(self._out * across[0] + Y * across[1])
            if normal @ (camera.eye - self.point(backs[0], *start)) > 0:
                near, far = backs
                quad = [(near, *start), (far, *start), (far, *end), (near, *end)]
                shine = gloss * np.exp(-(((normal[1] - 0.62) / 0.24) ** 2))
                paint = mix(self.tone(colour, normal), self.tone("#FFFFFF", Y), shine)
                outline = camera.trace([self.point(*corner) for corner in quad])
                self.layer.fill(outline, paint)
                self.layer.stroke(outline, 0.7, paint)
        with self.end(backs[0]):
            self.layer.fill(corners, self.tone(colour, -self._back))

    def box(self, backs: Span, outs: Span, ups: Span, colour: str) -> None:
        (far, near), (low, high) = outs, ups
        self.extrude([(far, low), (near, low), (near, high), (far, high)], backs, colour)

    def drum(self, backs: Span, out: float, up: float, radius: float, colour: str) -> None:
        self.extrude(oval(out, up, radius)[:-1], backs, colour, 0.42)

    def paint(self, shape: Shape, colour: str) -> None:
        self.layer.fill(shape, self.tone(colour))

    def wheel(self, back: float, radius: float, colour: str) -> None:
        """On a side plane."""
        self.paint(oval(back, radius + 1, radius), "#14101C")
        for angle in np.arange(14) * np.pi / 7:
            tip = (back + radius * np.cos(angle), radius + 1 + radius * np.sin(angle))
            self.layer.stroke([(back, radius + 1), tip], 0.8, self.tone(colour))
        self.layer.stroke(oval(back, radius + 1, radius - 1), 1.3, self.tone(colour))
        self.layer.stroke(oval(back, radius + 1, radius), 0.6, self.tone("#F0E8E8"))
        self.paint(oval(back, radius + 1, radius * 0.28), colour)
