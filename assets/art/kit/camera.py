"""True perspective for flat drawings. In the world X runs right, Y up and Z away."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import NamedTuple

import numpy as np

from assets.art.kit.curves import Array
from assets.art.kit.layer import Layer
from assets.art.kit.pixels import WIDTH

Point = Sequence[float] | Array
X, Y, Z = np.eye(3)


class Face(NamedTuple):
    """A rectangle in the world, from its origin along two unit axes."""

    origin: Array
    across: Array
    down: Array
    width: float
    height: float
    normal: Array


def unit(vector: Point) -> Array:
    """The same direction, or directions, with length 1."""
    return np.asarray(vector / (np.linalg.norm(vector, axis=-1, keepdims=True) + 1e-9))


class Camera:
    """Stands above the origin and stays level, so that uprights remain upright."""

    def __init__(self, height: float, horizon: float, yaw: float = 0, focal: float = 1250) -> None:
        sin, cos = np.sin(np.radians(yaw)), np.cos(np.radians(yaw))
        self.eye: Array = Y * height
        self.forward: Array = X * sin + Z * cos
        self.horizon, self.focal = horizon, focal
        across = focal * (X * cos - Z * sin) + WIDTH / 2 * self.forward
        self._matrix = np.array([across, horizon * self.forward - focal * Y, self.forward])

    def project(self, point: Point) -> tuple[float, float]:
        x, y, depth = self._matrix @ (np.asarray(point) - self.eye)
        return x / depth, y / depth

    def trace(self, points: Sequence[Point] | Array) -> Array:
        """Project many points, giving a curve."""
        seen = (np.asarray(points) - self.eye) @ self._matrix.T
        return np.asarray(seen[:, :2] / seen[:, 2:])

    def beam_faces(self, start: Point, end: Point, width: float, height: float) -> list[Face]:
        """The sides that can be seen of a squared timber. Each face's `across` runs with the grain."""
        span = np.subtract(end, start)
        length, along = float(np.linalg.norm(span)), unit(span)
        side = unit(np.cross(Y if abs(along[1]) < 0.8 else Z, along))
        up = np.cross(along, side)
        corner = start - side * width / 2 - up * height / 2
        faces = [
            Face(corner, along, side, length, width, -up),
            Face(corner + up * height, along, side, length, width, up),
            Face(corner, along, up, length, height, -side),
            Face(corner + side * width, along, up, length, height, side),
            Face(corner, side, up, width, height, -along),
            Face(corner + span, side, up, width, height, along),
        ]
        return [face for face in faces if face.normal @ (self.eye - face.origin) > 0]

    def magnification(self, point: Point) -> float:
        """Pixels to one world unit at the point."""
        return float(self.focal / (self.forward @ (np.asarray(point) - self.eye)))

    def rays(self, x: Array, y: Array) -> Array:
        """The world direction through each pixel, one unit deep."""
        return np.asarray(
            np.dstack([x, y, np.ones_like(x)]) @ np.linalg.inv(self._matrix).T.astype(np.float32)
        )

    def plane(
        self, layer: Layer, origin: Point, across: Array = X, down: Array = -Y
    ) -> AbstractContextManager[None]:
        """Draw on the plane through `origin` whose drawing axes are `across` and `down`."""
        # Any multiple is the same projection; this one keeps Skia's arithmetic near 1.
        return layer.projected(
            self._matrix @ np.column_stack([across, down, np.asarray(origin) - self.eye]) / 500
        )

    def card(self, layer: Layer, point: Point, scale: float = 1) -> AbstractContextManager[None]:
        """Draw something that stands at the point and faces the camera."""
        return layer.at(*self.project(point), 0, self.magnification(point) * scale)
