"""The halt from outside: a brick house, its name board and its lamp."""

from functools import partial

import numpy as np

from assets.art.kit.camera import X, Y, Z
from assets.art.kit.curves import Array, oval
from assets.art.kit.layer import Layer
from assets.art.kit.paint import Shape, linear, mix, radial, rect
from assets.art.scenery.landscape import Landscape
from assets.art.scenery.railway import TARRED, TIMBER, icicles
from assets.art.scenery.terrain import SNOW

# The walls are drawn in centimetres, from the ground at their left end.
_WIDTH, _DEPTH, _EAVES, _RIDGE = 660, 950, 340, 560
WINDOW = np.array([-3.9, 1.8, 0])
CHIMNEY = np.array([-2.2, 6.7, 3])
"""Both from the house's near right corner."""
BULB = np.array([0.55, 4.1, 0])
"""From the foot of the lamp post."""


def house(land: Landscape, corner: Array, *, lit: bool = True) -> None:
    """Its gable faces the camera, and its right side faces the track."""
    land.add(corner[2] + 0.3, partial(_walls, land, corner, lit))
    ridge = corner + np.array([-_WIDTH / 200, _RIDGE / 100 + 0.1, -0.5])
    left, right = (ridge + np.array([hand * 3.95, -2.6, 0]) for hand in (-1, 1))
    back = Z * (_DEPTH / 100 + 1)

    def overhang() -> None:
        soffit = land.camera.trace([right, right + back, right + back - X * 0.7, right - X * 0.7 + Y * 0.4])
        land.layer.fill(soffit, land.air.tone(TARRED, right, -Y, 0))
        land.snow_ridge(land.camera.trace([right, right + back]), 16, right + Y * 3)

    land.add(corner[2] - 0.2, overhang)
    stack = corner + CHIMNEY

    def chimney() -> None:
        with land.camera.plane(land.layer, stack - X * 0.68 - Y * 3, X / 100, -Y / 100):
            _bricks(land, rect(34, -300, 68, 300), 200, stack - Y * 3, X, -Z)

    land.add(stack[2], chimney)
    land.beam(stack - X * 0.4 - Z * 0.1, stack + X * 0.4 - Z * 0.1, 0.7, "#786070", height=0.14, snow=0.16)
    for eaves in (left, right):
        land.beam(eaves, ridge + (ridge - eaves) * 0.025, 0.26, "#50706C", snow=0.5)
        icicles(land, eaves - Y * 0.1, (eaves + ridge) / 2 - Y * 0.1, 0.7)
    land.beam(ridge - Y * 1.1 - X * 1.6, ridge - Y * 1.1 + X * 1.6, 0.13, "#50706C", snow=0.08)
    land.beam(ridge - Y * 1.5, ridge, 0.12, "#50706C")
    icicles(land, right, right + back, 0.8)


def roof(land: Landscape, corner: Array) -> None:
    """The slope that faces the track, under tiles or snow, and the underside of the other."""
    ridge, fall = corner + np.array([-_WIDTH / 200, _RIDGE / 100 + 0.2, -0.5]), np.array([3.95, -2.6, 0])

    def strip(back: float) -> None:
        for down in np.arange(12) / 12:
            top = ridge + Z * back + fall * down
            tile = land.camera.trace([top, top + fall / 12, top + fall / 12 + Z * 0.52, top + Z * 0.52])
            colour = SNOW if land.snowy else mix("#6C7484", "#A0A0A8", land.rng.random())
            tone = land.air.tone(colour, top, (0.3, 1, 0))
            land.layer.fill(tile, tone)
            land.layer.stroke(tile, 1, tone if land.snowy else mix(tone, "#181828", 0.4))

    top, eaves = ridge - Y * 0.1, ridge - Y * 0.1 + fall * (-1, 1, 1)
    underside = land.camera.trace([top, eaves, eaves + Z * 3, top + Z * 3])
    land.add(corner[2] + 4, partial(land.layer.fill, underside, land.air.tone(TARRED, eaves, -Y, 0)))
    # In strips, so that the chimney comes up between them.
    for back in np.arange(0, _DEPTH / 100 + 1, 0.5):
        land.add(
            min(ridge[2] + back + 0.1, corner[2] + CHIMNEY[2] + back / 100 - 0.032), partial(strip, back)
        )


def house_shadow(land: Landscape, corner: Array) -> None:
    outline = [(0, 0), (0, _EAVES), (-_WIDTH / 2, _RIDGE), (-_WIDTH, _EAVES), (-_WIDTH, 0)]
    gable = corner + np.array([(x, y, 0) for x, y in outline]) / 100
    for back in np.linspace(0, _DEPTH / 100, 40):
        land.shadow(gable + Z * back)


def name_board(land: Landscape, foot: Array) -> None:
    layer = land.layer
    for hand in (-1, 1):
        land.beam(foot + X * hand * 0.95 - Y * 0.3, foot + X * hand * 0.95 + Y * 2.2, 0.13, "#B8B4C0")

    land.shadow(
        [
            foot + np.array([x, y, 0])
            for x, y in ((-1, 0), (-1, 2.2), (1, 2.2), (1, 0), (0.9, 0), (0.9, 1.1), (-0.9, 1.1), (-0.9, 0))
        ]
    )

    def draw() -> None:
        middle = foot + Y * 1.65
        white = [mix(land.air.tone(SNOW, middle + X * x, (0, 0.5, -0.8)), "#B8B4D0", 0.4) for x in (-1, 1)]
        with land.camera.card(layer, middle, 0.01):
            layer.fill(rect(-108, -54, 216, 108, 3), linear(-108, 0, 108, 0, *white))
            layer.stroke(rect(-103, -49, 206, 98, 2), 2, "#24203C")
            layer.text("望雪台", 0, 2, 48, "#1C1830", serif=True, tracking=10, centred=True)
            layer.text("WANGXUETAI", 0, 21, 13, "#1C1830", serif=True, tracking=3, centred=True)
            layer.stroke("-103,28 103,28", 1.4, "#24203C")
            layer.text("← 青石渡", -96, 43, 12, "#1C1830", serif=True)
            layer.text("白桦岭 →", 44, 43, 12, "#1C1830", serif=True)
            land.snow_ridge(np.array([(-112, -53), (112, -53)]), 15, middle + Y)

    land.add(foot[2] - 0.2, draw)


def bench(land: Landscape, left: Array) -> None:
    for x in (0.1, 1.7):
        land.beam(left + X * x + Z * 0.4, left + np.array([x, 0.95, 0.45]), 0.07, TARRED)
        land.beam(left + X * x, left + X * x + Y * 0.42, 0.07, TARRED)
    for y, z, snow in ((0.9, 0.35, 0.08), (0.7, 0.35, 0), (0.44, -0.1, 0.2)):
        start = left + Y * y + Z * z
        land.beam(start, start + X * 1.8, 0.06, TIMBER, height=0.11, snow=snow)


def lamp_post(land: Landscape, foot: Array, *, lit: bool = True) -> None:
    layer, iron = land.layer, land.air.tone("#404058", foot)
    land.shadow([foot - Z * 0.1, foot + Y * 4.4, foot + Z * 0.1])

    def draw() -> None:
        with land.camera.card(layer, foot, 0.01):
            layer.line("0,10 0,-400", 13, iron, (1, 0.6, 0.5, 0.45))
            layer.stroke("0,-380 0,-415! 26,-452 55,-428", 4.5, iron)
            layer.line("3,-120 3,-400", 2, "#E0A870", (0, 0.6, 1), alpha=0.7)
            layer.fill(oval(55, -407, 9), "#FFF4D0" if lit else "#B8C0C8")
            layer.fill("27,-410! 55,-430 83,-410!", iron)
            if land.snowy:
                layer.line("30,-417 55,-433 80,-417", 8, land.air.tone(SNOW, foot + Y * 9))

    land.add(foot[2], draw)


def _walls(land: Landscape, corner: Array, lit: bool) -> None:
    layer, left = land.layer, corner - X * _WIDTH / 100
    with land.camera.plane(layer, corner, Z / 100, -Y / 100):
        _bricks(land, rect(0, -_EAVES, _DEPTH, _EAVES + 40), _DEPTH, corner, Z, X)
        for x in (90, 620):
            _window(land, x, 180, corner, lit=False)
        layer.fill(rect(370, -250, 140, 260), land.air.tone("#486860", corner, X))
    gable = [(0, 40), (0, -_EAVES), (_WIDTH / 2, -_RIDGE), (_WIDTH, -_EAVES), (_WIDTH, 40)]
    with land.camera.plane(layer, left, X / 100, -Y / 100):
        _bricks(land, gable, _WIDTH, left, X, -Z)
        layer.fill(oval(_WIDTH / 2, -395, 36), land.air.tone("#E8D8C0", left, -Z))
        layer.fill(oval(_WIDTH / 2, -395, 27), "#181830")
        for y in range(-413, -374, 9):
            layer.stroke([(_WIDTH / 2 - 22, y), (_WIDTH / 2 + 22, y)], 3, land.air.tone(TIMBER, left))
        if lit:
            layer.glow(_WIDTH + WINDOW[0] * 100, -180, 260, "#FFA850", 0.5)
        _window(land, _WIDTH + WINDOW[0] * 100 - 100, 200, corner, lit=lit, curtained=True)


def _bricks(land: Landscape, wall: Shape, width: float, origin: Array, across: Array, normal: Array) -> None:
    layer = land.layer
    layer.fill(wall, land.air.tone("#988488", origin, normal))
    with layer.clip(wall):
        for course, y in enumerate(range(-_RIDGE, 40, 14)):
            for x in range(-17 * (course % 2), int(width), 34):
                dressed = y > -44 or -_EAVES < y < 28 - _EAVES or not 30 < x < width - 60
                colour = mix(
                    *(("#C0B4B0", "#F0E0C8") if dressed else ("#B06850", "#E0A070")), land.rng.random()
                )
                place = origin + (across * x - Y * y) / 100
                layer.fill(rect(x, y, 32.5, 12.6), land.air.tone(colour, place, normal + Y * 0.25))
        layer.edge(wall, 0, 60, "#141030", alpha=0.6, blur=16)


def _window(
    land: Landscape, x: float, width: float, corner: Array, lit: bool, curtained: bool = False
) -> None:
    layer = land.layer
    layer.fill(rect(x - 12, -274, width + 24, 182), land.air.tone("#E8D8C0", corner, Y, 0.3))
    glow = radial(x + width * 0.4, -160, 170, "#FFE8A8", "#F8B058", "#C86838")
    layer.fill(rect(x, -260, width, 160), glow if lit else land.air.tone("#404870", corner))
    if curtained:
        _curtains(layer, x, width)
    if curtained and not lit:
        mirrored_sky = linear(
            x, -260, x + width * 0.6, -90, "#98C0E8A0", (0.45, "#98C0E840"), (0.47, "#B8D4F080"), "#98C0E800"
        )
        layer.fill(rect(x, -260, width, 160), mirrored_sky)
    for bar in np.linspace(x, x + width, 5):
        layer.stroke([(bar, -260), (bar, -100)], 5, "#40242C")
    for y in (-260, -212, -156, -100):
        layer.stroke([(x, y), (x + width, y)], 4, "#40242C")
    land.snow_ridge(np.array([(x - 18, -94), (x + width + 18, -94)]), 15, corner + WINDOW - Z * 1.6)


def _curtains(layer: Layer, x: float, width: float) -> None:
    for edge, hand in ((x, 1), (x + width, -1)):
        with layer.at(edge, -260, 0, hand):
            layer.fill("0,0! 48,0! 36,56 12,104! 20,160! 0,160!", "#B84840", 0.85)
