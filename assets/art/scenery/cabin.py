"""The signal hut from outside: logs, a deep roof of snow and a cold chimney."""

import numpy as np

from assets.art.kit.camera import X, Y, Z
from assets.art.kit.curves import Array
from assets.art.kit.paint import mix
from assets.art.scenery.landscape import Landscape
from assets.art.scenery.railway import TARRED, TIMBER, icicles
from assets.art.scenery.terrain import SNOW

_HALF, _DEPTH, _EAVES, _RIDGE = 1.7, 3.2, 2.2, 3.4


def cabin(land: Landscape, door: Array) -> None:
    """Its gable faces the camera, and its left side shows."""
    for y in np.arange(-0.2, _RIDGE - 0.1, 0.24):
        half = _HALF * min(1.08, (_RIDGE - y) / (_RIDGE - _EAVES))
        land.beam(
            door + Y * y - X * half,
            door + Y * y + X * half,
            0.2,
            mix(TIMBER, "#E0C8B0", land.rng.random() * 0.7),
            snow=0.04,
        )
        if y < _EAVES:
            land.beam(
                door + Y * y - X * _HALF,
                door + Y * y - X * _HALF + Z * _DEPTH,
                0.26,
                mix(TARRED, TIMBER, land.rng.random()),
            )
        gable = [(-_HALF, -0.2), (-_HALF, _EAVES), (0, _RIDGE), (_HALF, _EAVES), (_HALF, -0.2)]
    chinks = land.camera.trace([door + X * x + Y * y for x, y in gable])
    land.add(door[2] + 0.2, lambda: land.layer.fill(chinks, "#181834"))

    land.beam(
        door + np.array([-0.7, 0, -0.2]), door + np.array([-0.7, 1.8, -0.2]), 0.8, "#241C30", height=0.05
    )
    land.beam(
        door + np.array([0.75, 1, -0.2]), door + np.array([0.75, 1.75, -0.2]), 0.8, "#78849C", height=0.05
    )
    for start, end in (((0.75, 1, -0.3), (0.75, 1.75, -0.3)), ((0.35, 1.38, -0.3), (1.15, 1.38, -0.3))):
        land.beam(door + start - Z * 0.1, door + end - Z * 0.1, 0.07, "#30283C")
    land.beam(
        door + np.array([0.25, 0.96, -0.3]), door + np.array([1.25, 0.96, -0.3]), 0.09, TIMBER, snow=0.12
    )
    land.beam(door + np.array([0.8, 2.6, 1]), door + np.array([0.8, 4.3, 1]), 0.2, TARRED)
    ridge = door + Y * _RIDGE - Z * 0.4
    left, right = (door + X * hand * (_HALF + 0.5) + Y * (_EAVES - 0.3) - Z * 0.4 for hand in (-1, 1))
    back = Z * (_DEPTH + 0.6)

    def roof() -> None:
        slope = land.camera.trace(
            [left, ridge + Y * 0.3, ridge + back + Y * 0.3, left + back + Y * 0.25, left + back]
        )
        land.layer.fill(slope, land.air.tone(SNOW, ridge, (0, 1, 0)))

    land.add(door[2] - 0.35, roof)
    for eaves in (left, right):
        land.beam(eaves, ridge + (ridge - eaves) * 0.06, 0.14, TARRED, snow=0.42)
    icicles(land, left, left + back, 0.7)
