"""What the station is made of: enamel, brass, rubber, canvas and fluff."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from assets.art.kit.curves import Curve, curve, oval, ribbon
from assets.art.kit.layer import Layer
from assets.art.kit.paint import Shape, linear, mix, path


class Finish(NamedTuple):
    light: str
    body: str
    shade: str
    ink: str


CREAM = Finish("#FFFDF2", "#F0E6D0", "#9CA6B4", "#3C4256")
MINT = Finish("#C8F6DC", "#6CC6B0", "#2E7480", "#1C3E4C")
BRASS = Finish("#FFF0B4", "#DCA850", "#8A5634", "#4A2C2A")
STEEL = Finish("#F0FAFF", "#A4B8C8", "#56647E", "#2A3048")
RUBBER = Finish("#6C7E94", "#38445A", "#1E2238", "#161828")
CANVAS = Finish("#7CB866", "#4A8C50", "#20504A", "#16342E")
CLAY = Finish("#F6B088", "#D47850", "#8A3E40", "#4C2230")
PAPER = Finish("#FFFFF4", "#F6EAC8", "#CDB294", "#70503E")


def solid(layer: Layer, shape: Shape, finish: Finish, depth: float, ink: float = 2.6) -> None:
    """A rounded form, lit from the upper left. `depth` is how far its edges curve away."""
    shape = path(shape)
    box = shape.getBounds()
    tones = mix(finish.light, finish.body, 0.35), finish.body, mix(finish.body, finish.shade, 0.35)
    layer.fill(shape, linear(box.left(), box.top(), box.right(), box.bottom(), *tones))
    layer.edge(shape, -depth, -depth * 0.7, finish.shade, alpha=0.75, blur=depth * 0.5)
    layer.edge(shape, -depth * 0.75, -depth * 0.5, finish.shade, alpha=0.25, blur=depth * 0.04)
    layer.edge(shape, -depth * 0.2, 0, "#FFB4E4", alpha=0.5, blur=depth * 0.08)
    layer.edge(shape, depth * 0.25, depth * 0.3, finish.light, alpha=0.85, blur=depth * 0.12)
    if ink:
        layer.stroke(shape, ink, finish.ink)


def rod(layer: Layer, spine: Curve, width: float, finish: Finish) -> None:
    """A bent tube with round ends."""
    layer.stroke(spine, width * 1.08 + 2.5, finish.ink)
    layer.stroke(spine, width, finish.shade)
    with layer.at(-width * 0.08, -width * 0.08):
        layer.stroke(spine, width * 0.62, finish.body, blur=width * 0.07)
    with layer.at(-width * 0.18, -width * 0.18):
        layer.stroke(spine, width * 0.17, finish.light, blur=width * 0.05)


def screw(layer: Layer, x: float, y: float, radius: float, finish: Finish = BRASS) -> None:
    solid(layer, oval(x, y, radius), finish, radius * 0.5, radius * 0.2)
    slot = [(x - radius * 0.5, y + radius * 0.3), (x + radius * 0.5, y - radius * 0.3)]
    layer.stroke(slot, radius * 0.22, finish.ink, alpha=0.8)


def tuft(layer: Layer, rng: Generator, x: float, y: float, radius: float, finish: Finish) -> None:
    """A puff of loose fibre."""
    layer.fill(oval(x + radius * 0.1, y + radius * 0.2, radius), finish.shade, 0.9, radius * 0.14)
    layer.fill(oval(x - radius * 0.1, y - radius * 0.1, radius * 0.75), finish.body, 1, radius * 0.2)
    for _ in range(46):
        way = np.exp(1j * rng.uniform(0, 2 * np.pi))
        reach = np.linspace(rng.uniform(0.1, 0.6), rng.uniform(0.8, 1.3), 7) * radius
        hair = way * reach * np.exp(1j * np.linspace(0, rng.normal(0, 0.35), 7))
        colour = mix(finish.light, finish.body, 0.4 + (way.real + way.imag) / 2)
        layer.stroke(np.column_stack([x + hair.real, y + hair.imag]), radius * 0.05, colour, alpha=0.6)


def stitches(layer: Layer, seam: str, colour: str) -> None:
    points = curve(seam)
    travelled = np.r_[0, np.cumsum(np.hypot(*np.diff(points, axis=0).T))]
    for start in np.arange(0, travelled[-1] - 7, 13):
        ends = np.column_stack([np.interp([start, start + 7], travelled, axis) for axis in points.T])
        layer.stroke(ends, 1.8, colour, alpha=0.8)


def gleam(layer: Layer, spine: str, width: float, alpha: float = 0.85) -> None:
    layer.fill(ribbon(spine, width), "#FFFFFF", alpha, width * 0.08)
