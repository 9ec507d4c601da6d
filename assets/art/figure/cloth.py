"""How any garment is shaded. The key light is at the upper left."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from assets.art.kit.curves import Array, curve, resample
from assets.art.kit.layer import Layer
from assets.art.kit.paint import Colour

Shadow = tuple[float, float, str, float, float]
"""A cast shadow: dx, dy, colour, alpha, blur."""


class Fabric(NamedTuple):
    base: Colour
    shade: str
    light: str
    ink: str
    ink_width: float = 1.9


def cloth(
    layer: Layer,
    shape: str,
    fabric: Fabric,
    shadows: Sequence[str] = (),
    lights: Sequence[str] = (),
    folds: Sequence[str] = (),
    *,
    cast: Shadow | None = None,
    form: float = 12,
    pattern: Callable[[], None] | None = None,
    inked: bool = True,
) -> None:
    """One garment piece: flat, soft form, hard cel shapes, ink."""
    if cast:
        layer.cast(shape, *cast)
    layer.fill(shape, fabric.base)
    with layer.clip(shape):
        layer.edge(shape, -form * 2, -form * 0.5, fabric.shade, alpha=0.6, blur=form)
        layer.edge(shape, form * 0.9, form * 0.7, fabric.light, alpha=0.45, blur=form * 0.7)
        if pattern:
            pattern()
        for spec in lights:
            layer.fill(spec, fabric.light, 0.62, 1)
        for spec in shadows:
            layer.fill(spec, fabric.shade, 0.3, 6)
            layer.fill(spec, fabric.shade, 0.7, 0.5)
        for spec in folds:
            layer.line(spec, 1.9, fabric.ink, alpha=0.85)
    if inked:
        layer.contour(shape, fabric.ink_width, fabric.ink)


@dataclass(frozen=True)
class Tube:
    """A sleeve, cuff or torso between two edges that run the same way. Patterns follow its form."""

    first: str
    second: str
    shadows: Sequence[str] = ()
    lights: Sequence[str] = ()
    folds: Sequence[str] = ()

    @cached_property
    def _edges(self) -> tuple[Array, Array]:
        return resample(curve(self.first)), resample(curve(self.second))

    @cached_property
    def length(self) -> float:
        return float(np.hypot(*np.diff(sum(self._edges), axis=0).T).sum() / 2)

    @property
    def outline(self) -> str:
        """Both ends bow a little, as the rim of a cylinder does."""
        first, second = self.first.split(), self.second.split()[::-1]
        for knots in (first, second):
            knots[0], knots[-1] = knots[0] + "!", knots[-1] + "!"
        start, end = self.at(np.zeros(2), np.array([0, 1]))
        return " ".join([*first, "{},{}".format(*end), *second, "{},{}".format(*start)])

    def at(self, around: Array | float, along: Array | float) -> Array:
        """Points on the cloth. `around` runs from -1 to 1 between the edges, `along` from 0 to 1."""
        turn, run = np.broadcast_arrays(np.atleast_1d(around), along)
        stops = np.linspace(0, 1, len(self._edges[0]))
        first, second = (np.column_stack([np.interp(run, stops, axis) for axis in e.T]) for e in self._edges)
        # Even steps round a cylinder crowd together towards its edges.
        across = np.sin(turn * 1.2)[:, None] / np.sin(1.2)
        heading = (self._edges[0][-1] - self._edges[0][0]) / self.length
        bow = (1 - across**2) * heading * np.hypot(*(second - first).T)[:, None] * 0.07
        return np.asarray((first + second) / 2 + (second - first) / 2 * across + bow)

    def seam(self, around: float, start: float = 0, end: float = 1) -> Array:
        return self.at(around, np.linspace(start, end, 40))

    def ring(self, along: float) -> Array:
        return self.at(np.linspace(-1, 1, 20), along)

    def draw(
        self,
        layer: Layer,
        fabric: Fabric,
        pattern: Callable[[], None] | None = None,
        *,
        form: float = 10,
        open_start: bool = False,
    ) -> None:
        """With `open_start` the first end melts into the layer beneath, so that an elbow is not a seam."""
        marks = self.shadows, self.lights, self.folds
        cloth(layer, self.outline, fabric, *marks, form=form, pattern=pattern, inked=not open_start)
        if open_start:
            layer.line(self.ring(0), 30, fabric.ink, (0.5, 1, 1, 0.5), blur=5, mode="erase")
            layer.line(self.first, fabric.ink_width, fabric.ink, (0.8, 1, 0.7, 1, 0.9))
            layer.line(self.second, fabric.ink_width, fabric.ink, (0, 1, 0.8, 1, 0.9))
            layer.stroke(self.ring(1), fabric.ink_width * 0.8, fabric.ink)
