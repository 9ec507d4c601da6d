"""The instrument field: the louvred screen, the wind mast, the rain gauge and their low white fence."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

import numpy as np

from assets.art.kit.camera import Face, X, Y, Z
from assets.art.kit.curves import Array, oval
from assets.art.kit.paint import linear, mix, rect
from assets.art.scenery.landscape import Landscape

WHITE, ZINC, IRON, RED = "#FFFFFF", "#B8C0CC", "#484860", "#E04838"


def screen(land: Landscape, foot: Array) -> None:
    """Its doors face the camera and its left side shows."""
    half, floor, top = 0.5, 1.35, 2.3
    for dx, dz in ((-1, 1), (1, 1), (-1, -1), (1, -1)):
        corner = X * dx + Z * dz
        land.beam(foot + corner * 0.52 - Y * 0.1, foot + corner * 0.42 + Y * floor, 0.06, WHITE)
        land.post_shadow(foot + corner * 0.5, floor, 0.06)
    for hand in (-1, 1):
        land.beam(
            foot + np.array([hand * 0.5, 0.25, -0.5]),
            foot + np.array([-hand * 0.43, floor - 0.1, -0.43]),
            0.035,
            WHITE,
        )
        land.beam(
            foot + np.array([-0.5, 0.25, hand * 0.5]),
            foot + np.array([-0.43, floor - 0.1, -hand * 0.43]),
            0.035,
            WHITE,
        )

    def box() -> None:
        for origin, across, normal, panels in (
            (foot + np.array([-half, top, half]), -Z, -X, 1),
            (foot + np.array([-half, top, -half]), X, -Z, 2),
        ):
            paint, gap = (
                land.air.tone(WHITE, foot, normal + X * 0.16),
                land.air.tone("#8884A8", foot, normal, 0.2),
            )
            with land.camera.plane(land.layer, origin, across / 100, -Y / 100):
                _louvres(land, panels, paint, gap)

    land.add(foot[2] - 0.6, box)
    for start, end, level, size in ((-0.54, 0.54, floor - 0.02, 1.08), (-0.6, 0.6, top + 0.03, 1.2)):
        lid = land.camera.beam_faces(
            foot + np.array([start, level, 0]), foot + np.array([end, level, 0]), size, 0.06
        )
        land.add(foot[2] - (0.7 if level > floor else 0.55), partial(_slab, land, lid))
    land.beam(
        foot + np.array([-0.64, top + 0.17, -0.3]),
        foot + np.array([0.64, top + 0.17, -0.3]),
        0.8,
        WHITE,
        height=0.045,
    )
    for prop in (-0.45, 0, 0.45):
        land.beam(
            foot + np.array([prop, top, -0.45]), foot + np.array([prop, top + 0.16, -0.45]), 0.05, "#B8B4C8"
        )
    land.shadow(
        [foot + Z * dz + Y * y for dz, y in ((-0.5, floor), (-0.5, top), (0.5, top), (0.5, floor))],
        5,
        0.55,
        foot[1],
    )


def _slab(land: Landscape, faces: Sequence[Face]) -> None:
    for origin, across, down, length, breadth, normal in faces:
        run, side = across * length, down * breadth
        corners = land.camera.trace([origin, origin + run, origin + run + side, origin + side])
        land.layer.fill(corners, land.air.tone(WHITE, origin, normal))


def _louvres(land: Landscape, panels: int, paint: str, gap: str) -> None:
    """One side of the box, in centimetres."""
    layer, width = land.layer, 92 / panels
    layer.fill(rect(0, 0, 100, 95), paint)
    for left in 6 + np.arange(panels) * width:
        for y in np.arange(8, 86, 6.6):
            slat = linear(0, y, 0, y + 6.6, gap, (0.3, gap), (0.36, mix(gap, paint, 0.7)), paint)
            layer.fill(rect(left, y, width - 5, 6.6), slat)
        layer.stroke(rect(left, 8, width - 5, 79.2), 0.7, gap)
    if panels > 1:
        layer.fill(rect(46, 46, 7, 2.4), "#7C5838")
    layer.fill(rect(0, 0, 100, 12), linear(0, 0, 0, 12, gap + "B0", gap + "00"))


def wind_mast(land: Landscape, foot: Array, height: float) -> None:
    bands = np.linspace(-0.2, height, 8)
    for i, (low, high) in enumerate(pairwise(bands)):
        land.beam(foot + Y * low, foot + Y * high, 0.085, WHITE if i % 2 else RED)
    land.post_shadow(foot, height, 0.09)

    def rigging() -> None:
        layer, iron = land.layer, land.air.tone(IRON, foot, -Z)
        for anchor in ((-2.2, -0.2, 0.4), (2.4, -0.2, 0.6), (0.7, 0, -2)):
            layer.stroke(land.camera.trace([foot + Y * height * 0.8, foot + anchor]), 1.1, iron, alpha=0.75)
        with land.camera.card(layer, foot + Y * height, 0.01):
            for i, y in enumerate(range(60, int(height * 100) - 90, 34)):
                layer.stroke([(0, y), (15 if i % 2 else -15, y)], 2.2, iron)
            layer.stroke("-52,-34 -52,0! 52,0! 52,-34", 4, iron)
            layer.stroke("0,0 0,-92", 2, iron)
            layer.stroke("-30,0 0,30! 30,0", 2, iron)
            layer.stroke("-76,-35 -28,-38", 2, iron)
            for x, y, colour in ((-77, -35, iron), (-47, -33, "#B8A098"), (-27, -38, iron)):
                layer.fill(oval(x, y, 7.5, 7), colour)
                layer.stroke(oval(x, y, 7.5, 7), 1.4, iron)
            layer.stroke("20,-38 84,-38", 2.6, iron)
            layer.fill("10,-38! 25,-44! 25,-32!", iron)
            layer.fill("64,-38! 78,-54! 102,-54! 92,-38! 102,-24! 78,-24!", land.air.tone(RED, foot, -Z))

    land.add(foot[2] + 0.05, rigging)


def rain_gauge(land: Landscape, foot: Array) -> None:
    def draw() -> None:
        layer = land.layer
        dark, dull, lit = (land.air.tone(ZINC, foot, normal) for normal in (-X - Y, -Z, X))
        metal = linear(-13, 0, 13, 0, dull, (0.25, dark), (0.6, dull), (0.85, "#F0DCC4"), lit)
        with land.camera.card(layer, foot, 0.0125):
            layer.fill(rect(-22, -5, 44, 10, 2), land.air.tone("#A09898", foot))
            layer.fill("-12,-52! 12,-52! 12,-4! 0,-1 -12,-4!", metal)
            layer.fill("-14,-76! 14,-76! 14,-58! 12,-51! 0,-49 -12,-51! -14,-58!", metal)
            layer.fill(oval(0, -76, 14, 3), "#403C58")
            layer.stroke(oval(0, -76, 14, 3), 1.3, "#E8B870")
            for band in (
                "-14,-58 0,-55.5 14,-58",
                "-13,-32 0,-29.5 13,-32",
                "-13,-32 -19,-3",
                "13,-32 19,-3",
            ):
                layer.stroke(band, 1.5, land.air.tone(IRON, foot))

    land.add(foot[2] - 0.4, draw)
    land.post_shadow(foot, 0.95, 0.26)


def fence(land: Landscape, corners: Sequence[tuple[float, float]]) -> None:
    for start, end in pairwise(np.array(corners)):
        feet = [
            land.ground.spot(*spot) for spot in np.linspace(start, end, int(np.hypot(*(end - start)) / 0.24))
        ]
        for i, foot in enumerate(feet):
            tall, wide = (0.72, 0.07) if i % 6 == 0 else (0.6, 0.042)
            land.beam(
                foot - Y * 0.1, foot + Y * tall + X * land.rng.normal(0, 0.01), wide, WHITE, height=0.03
            )
            land.post_shadow(foot, tall, 0.03)
        for near, far in pairwise([*feet[:-1:3], feet[-1]]):
            for level in (0.18, 0.47):
                land.beam(near + Y * level + Z * 0.04, far + Y * level + Z * 0.04, 0.035, "#E0DCE8")
