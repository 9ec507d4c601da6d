"""Rooms: paint planes in flat colour through one camera, then light them pixel by pixel."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import pairwise

import numpy as np
from numpy.random import Generator

from assets.art.kit.camera import Camera, Point, X, Y, Z, unit
from assets.art.kit.curves import Array
from assets.art.kit.layer import Layer
from assets.art.kit.paint import Colour, Shape, rect
from assets.art.kit.pixels import Noise, blur, linear_rgb, pixel_grid, resize, sheet
from assets.art.kit.wood import grain

Span = tuple[float, float]
_OCTAHEDRON = np.vstack([np.eye(3), -np.eye(3)])


class Interior:
    """A room in centimetres. There is no depth test: paint from back to front."""

    def __init__(self, camera: Camera, scale: float, rng: Generator) -> None:
        self.camera, self.rng = camera, rng
        self.layer, self.plane_numbers = sheet(scale), sheet(scale)
        self.planes: list[tuple[Array, Array]] = [(Z, -Z)]
        self.blockers: list[Array] = []

    @contextmanager
    def face(
        self, origin: Point, across: Array, down: Array, shape: Shape, colour: Colour
    ) -> Iterator[Layer]:
        """Add a flat surface, and decorate it in its own coordinates."""
        normal = np.cross(across, down)
        self.planes.append((np.asarray(origin), normal * np.sign(normal @ (self.camera.eye - origin))))
        with self.camera.plane(self.plane_numbers, origin, across, down):
            self.plane_numbers.stencil(shape, f"#{len(self.planes) - 1:04X}00")
        with self.camera.plane(self.layer, origin, across, down):
            self.layer.fill(shape, colour)
            yield self.layer

    def box(self, xs: Span, ys: Span, zs: Span, colour: Colour, shadow: bool = False) -> None:
        (left, right), (bottom, top), (near, far) = xs, ys, zs
        eye_level = self.camera.eye[1]
        faces = []
        if not bottom < eye_level < top:
            faces.append(((left, top if top <= eye_level else bottom, near), X, Z, right - left, far - near))
        if not left < 0 < right:
            faces.append(((right if right <= 0 else left, top, near), Z, -Y, far - near, top - bottom))
        faces.append(((left, top, near), X, -Y, right - left, top - bottom))
        for origin, across, down, width, height in faces:
            with self.face(origin, across, down, rect(0, 0, width, height), colour) as layer:
                grain(layer, self.rng, width, height)
                layer.stroke(rect(0, 0, width, height), 0.5, "#2A1620", alpha=0.6)
                layer.stroke([(0, 0.6), (width, 0.6)], 0.6, "#FFE0B8", alpha=0.3)
        if shadow:
            self.block(xs, ys, zs)

    def beam(
        self,
        start: Point,
        end: Point,
        width: float,
        height: float,
        colour: Colour,
        *,
        shadow: bool = False,
        outlined: bool = True,
    ) -> None:
        """Like a box, at any angle."""
        for face in self.camera.beam_faces(start, end, width, height):
            outline = rect(0, 0, face.width, face.height)
            with self.face(face.origin, face.across, face.down, outline, colour) as layer:
                layer.stroke(outline, 0.3, "#2A1620" if outlined else colour, alpha=0.6)
        # Blockers are upright boxes, so a leaning beam casts its shadow in steps.
        for low, high in pairwise(np.linspace(start, end, 7) if shadow else ()):
            corners = np.array([np.minimum(low, high) - width / 2, np.maximum(low, high) + width / 2])
            self.blockers.append(corners.astype(np.float32))

    def block(self, xs: Span, ys: Span, zs: Span) -> None:
        """Cast the shadow of a box without painting it."""
        self.blockers.append(np.array([xs, ys, zs], np.float32).T)


class Lighting:
    """Where each pixel of a painted room lies and which way it faces, and so what light reaches it."""

    def __init__(self, room: Interior, farthest: float = 1200) -> None:
        self._room, self._rng = room, room.rng
        channels = room.plane_numbers.array().astype(int)
        number = channels[..., 0] * 256 + channels[..., 1]
        origins, normals = np.array(room.planes, np.float32).transpose(1, 0, 2)
        eye, rays = room.camera.eye.astype(np.float32), room.camera.rays(*pixel_grid(room.layer.scale))
        self.normal: Array = normals[number]
        depth = ((origins - eye) * normals).sum(1)[number] / ((rays * self.normal).sum(2) - 1e-7)
        self._depth: Array = depth.clip(50, farthest)
        self.position: Array = eye + rays * self._depth[..., None]
        # Shadows are soft, so a coarse grid just off each surface is enough to trace them.
        step = max(1, round(room.layer.scale * 2.6))
        self.probes: Array = (self.position + self.normal * 0.8)[::step, ::step]

    def spread(self, probed: Array, softness: float) -> Array:
        """From one value for each probe to one for each pixel."""
        return resize(blur(probed, softness), *self._depth.shape[::-1])[..., None]

    def unblocked(self, reach: Array) -> Array:
        """1 for each probe that can travel by `reach` and meet no blocker."""
        start = np.moveaxis(self.probes, 2, 0).copy()
        inverse = np.moveaxis(1 / (np.broadcast_to(reach, self.probes.shape) + 1e-4), 2, 0).astype(
            np.float32, "C"
        )
        free = np.ones(self.probes.shape[:2], bool)
        for corners in self._room.blockers:
            low, high = ((corner[:, None, None] - start) * inverse for corner in corners)
            enters, leaves = np.minimum(low, high).max(0), np.maximum(low, high).min(0)
            free &= ~((enters < leaves) & (enters > 0.004) & (enters < 1))
        return free.astype(np.float32)

    def lamp(self, point: Point, colour: str, power: float, reach: float, size: float = 0) -> Array:
        """Light from a point. Only a lamp with a size casts shadows."""
        towards = np.asarray(point, np.float32) - self.position
        distance = np.linalg.norm(towards, axis=2, keepdims=True)
        facing = ((towards * self.normal).sum(2, keepdims=True) / distance).clip(0, 1)
        strength = power * (facing * 0.85 + 0.15) / (1 + (distance / reach) ** 2) ** 1.35
        if size:
            samples = [self.unblocked(point + corner * size - self.probes) for corner in _OCTAHEDRON]
            strength *= 0.15 + 0.85 * self.spread(np.mean(samples, 0), 1.3)
        return np.asarray(strength * linear_rgb(colour))

    def daylight(self, towards: Point, glass: Callable[[Array], Array], far: float) -> tuple[Array, Array]:
        """Sun or moon through a window: how much falls on each surface, and how much hangs in the air.

        `glass` gives 1 for points on the plane z = `far` that let light in.
        """
        direction, eye = unit(towards).astype(np.float32), self._room.camera.eye.astype(np.float32)

        def reached(points: Array) -> Array:
            return glass(points + direction * ((far - points[..., 2:]) / direction[2]))

        patches = self.spread(reached(self.probes) * self.unblocked(direction * 400), 1)
        jitter = self._rng.random((*self.probes.shape[:2], 1), np.float32) / 50
        air = np.mean(
            [reached(eye + (self.probes - eye) * (t + jitter)) for t in np.linspace(0.4, 0.98, 30)], 0
        )
        # Even haze turns a room milky, so it is broken into rays that fan from the source.
        source_x, source_y = self._room.camera.project(eye + direction * 1e5)
        x, y = (resize(axis, *air.shape[::-1]) for axis in pixel_grid(0.25))
        rays = np.interp(
            np.arctan2(y - source_y, x - source_x), np.linspace(0, np.pi, 90), self._rng.random(90) ** 2.5
        )
        return patches * (self.normal @ direction).clip(0, 1)[..., None], self.spread(
            air * (0.12 + rays), 1.5
        )

    def occlusion(self) -> Array:
        """Darkens whatever lies just behind something nearer, or close under a blocker."""
        open_air = np.ones_like(self._depth)
        for radius, strength in ((4.7, 0.035), (20, 0.012)):
            behind = self._depth - blur(self._depth, radius * self._room.layer.scale)
            open_air *= 1 - (behind * strength).clip(0, 0.35)
        around = [(np.cos(turn) * 16, 26, np.sin(turn) * 16) for turn in np.arange(8) * np.pi / 4]
        overhead = np.mean([self.unblocked(np.array(reach)) for reach in around], 0)
        return np.asarray(open_air[..., None] * (0.4 + 0.6 * self.spread(overhead, 2.5)))

    def wear(self, amount: float) -> Array:
        """Mottling that follows each surface, so that no plane stays one clean colour."""
        x, y, z = np.moveaxis(self.position, 2, 0)
        return 1 + amount * Noise(self._rng).fractal((x + z) / 60, (y + z - x) / 45, 6, 0.72)[..., None]
