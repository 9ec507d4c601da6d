"""A masonry tunnel mouth. It is drawn in decimetres around the middle of its threshold."""

from functools import partial
from itertools import pairwise

import numpy as np

from assets.art.kit.camera import X, Y
from assets.art.kit.curves import Array
from assets.art.kit.paint import linear, mix, radial, rect
from assets.art.props.lantern import lantern
from assets.art.scenery.landscape import Landscape
from assets.art.scenery.railway import icicles

_WALL = [(-56, 6), (-47, -52), (-42, -76), (42, -76), (47, -52), (56, 6)]
_SPRING, _RADIUS = -30, 23


def portal(land: Landscape, threshold: Array) -> None:
    land.add(threshold[2], partial(_masonry, land, threshold))
    cornice = threshold + np.array([0, 7.5, -0.6])
    land.beam(cornice - X * 4.7, cornice + X * 4.7, 0.9, "#9890A4", height=0.45, snow=0.65)
    for left in (-4.6, 1.6):
        icicles(land, cornice + X * left - Y * 0.2, cornice + X * (left + 3) - Y * 0.2, 1.1)
    icicles(land, threshold + np.array([-1.2, 5.1, 0]), threshold + np.array([1.2, 5.1, 0]), 1.2)

    def lamp() -> None:
        with land.camera.card(land.layer, threshold + np.array([-3.4, 2.7, -1]), 0.02):
            land.layer.glow(0, -14, 90, "#FFB060", 0.55)
            lantern(land.layer)

    land.add(threshold[2] - 1, lamp)


def _arc(radius: float, angles: Array) -> Array:
    return np.column_stack([radius * np.cos(angles), _SPRING - radius * np.sin(angles)])


def _masonry(land: Landscape, threshold: Array) -> None:
    layer, rng = land.layer, land.rng

    def stone(x: float, y: float, base: str) -> str:
        place = threshold + np.array([x, -y, 0]) / 10
        return land.air.tone(mix(base, "#D0C4C0", rng.uniform(0, 0.45)), place, (-0.3, 0.3, -1))

    with land.camera.card(layer, threshold, 0.1):
        layer.fill(_WALL, land.air.tone("#403850", threshold))
        with layer.clip(_WALL):
            for y in range(-76, 6, 6):
                for left, right in pairwise(np.cumsum(rng.uniform(7, 14, 16)) - 70):
                    layer.fill(rect(left, y, right - left - 0.6, 5.4, 1), stone(left, y, "#787088"))
                    if rng.random() < 0.35:
                        land.snow_ridge(np.array([(left, y + 0.4), (right, y + 0.4)]), 0.8, threshold + Y * 9)
        for start, end in pairwise(np.linspace(-0.4, np.pi + 0.4, 20)):
            angles = np.array([start + 0.012, end - 0.012])
            wedge = np.vstack([_arc(_RADIUS - 1, angles), _arc(_RADIUS + rng.uniform(8, 10), angles[::-1])])
            layer.stroke(np.vstack([wedge, wedge[:1]]), 1, "#181830")
            layer.fill(wedge, stone(wedge[0, 0], wedge[0, 1], "#C0B8C4"))
        for hand in (-1, 1):
            for course, y in enumerate(range(-72, 4, 7)):
                width = (9, 12)[course % 2]
                quoin = rect(hand * (39 + course * 0.9) - width / 2, y, width, 6.4, 0.8)
                layer.cast(quoin, 1.4, 0.8, "#100C28", 0.7)
                layer.fill(quoin, stone(hand * 42, y, "#A8A0B4"))
                layer.edge(quoin, 0.5, 0.7, land.air.tone("#F4F6FF", threshold), alpha=0.45)
        mouth = np.vstack([[(_RADIUS - 1, 3)], _arc(_RADIUS, np.linspace(0, np.pi, 30)), [(1 - _RADIUS, 3)]])
        layer.fill(mouth, "#222648")
        with layer.clip(mouth):
            for depth in range(1, 7):
                with layer.at(-3.2 * depth, -1.2 * depth, 0, 1 - depth * 0.035):
                    layer.fill(mouth, "#05040E", 0.42)
            layer.fill(rect(-30, -9, 60, 14), linear(0, -7, 0, 2, "#3C4C8C00", "#3C4C8C"))
            layer.fill(mouth, radial(-30, -28, 30, "#FF985030", "#FF985000"))
        layer.fill(rect(-13, -71.5, 26, 8, 0.6), stone(0, -68, "#C0B8C4"))
        layer.text("一九五八", 0, -65.6, 5.2, "#1C1A38", serif=True, tracking=0.6, centred=True)
