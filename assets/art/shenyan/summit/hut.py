"""The observer's stone hut. Its gable faces the camera, and its right side takes the sun."""

from functools import partial
from itertools import pairwise

import numpy as np

from assets.art.kit.camera import X, Y, Z, unit
from assets.art.kit.curves import Array, oval
from assets.art.kit.paint import Shape, linear, mix, rect
from assets.art.scenery.landscape import Landscape

WIDTH, DEPTH, EAVES, RIDGE = 440, 340, 250, 385
"""In centimetres, as is everything drawn on a wall."""
CHIMNEY_TOP = np.array([-1.3, 4.45, 1.2])
STONES, JOINERY, TIN = ("#B8A898", "#9C94A0", "#C8B49C", "#8C8890", "#B09888"), "#4C8C88", "#A85448"


def hut(land: Landscape, corner: Array) -> None:
    """`corner` is the foot of the near right corner."""
    land.add(corner[2] - 0.2, partial(_draw, land, corner))
    land.beam(
        corner + np.array([-3.9, 0.02, -0.35]),
        corner + np.array([-2.6, 0.02, -0.35]),
        0.6,
        STONES[1],
        height=0.16,
    )


def _draw(land: Landscape, corner: Array) -> None:
    layer, camera = land.layer, land.camera
    ridge = corner + np.array([-WIDTH / 200, RIDGE / 100 + 0.08, -0.3])
    left, right = (corner + np.array([x, EAVES / 100 - 0.1, -0.3]) for x in (-WIDTH / 100 - 0.3, 0.3))
    layer.fill(camera.trace([left, ridge, ridge + Z, left + Z]), "#383050")  # under the far eaves
    with camera.plane(layer, corner, Z / 100, -Y / 100):
        _masonry(land, rect(0, -EAVES, DEPTH, EAVES + 10), corner, X)
        _window(land, 120, corner, X)
        layer.fill(rect(0, -EAVES, DEPTH, 50), linear(0, -EAVES, 0, 50 - EAVES, "#282048C0", "#28204800"))
    with camera.plane(layer, corner - X * WIDTH / 100, X / 100, -Y / 100):
        gable = [(0, 10), (0, -EAVES), (WIDTH / 2, -RIDGE), (WIDTH, -EAVES), (WIDTH, 10)]
        _masonry(land, gable, corner, -Z)
        with layer.clip(gable):
            layer.stroke(gable[1:4], 60, "#282048", alpha=0.55, blur=8)
        _window(land, 270, corner, -Z)
        _door(land, corner)
    _roof(land, corner, left, ridge, right)


def _masonry(land: Landscape, wall: Shape, place: Array, normal: Array) -> None:
    layer, rng = land.layer, land.rng
    layer.fill(wall, land.air.tone("#6C6470", place, normal))
    with layer.clip(wall):
        y = 30.0
        while y > -RIDGE:
            course, x = rng.uniform(17, 29), rng.uniform(-40, 0)
            while x < WIDTH:
                length = rng.uniform(24, 60)
                corners = np.array([(2, -2), (length - 2, -2), (length - 2, 2 - course), (2, 2 - course)])
                stone = corners + rng.normal(0, 1.5, (4, 2)) + (x, y)
                # Knocking off the corners turns a brick into a field stone.
                stone = np.hstack(
                    [stone + (np.roll(stone, way, 0) - stone) * 0.14 for way in (1, -1)]
                ).reshape(-1, 2)
                colour = mix(str(rng.choice(STONES)), "#687850", rng.random() * (y > -45) * 0.6)
                layer.fill(stone, land.air.tone(colour, place, normal + rng.normal(0, 0.07, 3)))
                layer.edge(stone, -2, 2.5, "#FFE0C0", alpha=0.22)
                layer.edge(stone, 2, -3.5, "#282048", alpha=0.25, blur=1)
                x += length
            y -= course


def _window(land: Landscape, left: float, place: Array, normal: Array) -> None:
    layer, frame = land.layer, land.air.tone(JOINERY, place, normal)
    layer.fill(rect(left, -190, 104, 96), linear(0, -190, 0, -94, "#D88848", "#FFD088"))
    for x, height in ((14, 16), (26, 22), (72, 12)):  # what stands on the sill
        layer.fill(rect(left + x, -94 - height, 260 / height, height, 2), "#A86038")
    for casement in (left, left + 52):
        layer.stroke(rect(casement, -190, 52, 96), 6, frame)
    layer.stroke([(left, -158), (left + 104, -158)], 4, frame)
    for y, height in ((-208, 16), (-93, 10)):
        layer.fill(rect(left - 12, y + 4, 128, height), "#282048", 0.4, 2)
        layer.fill(rect(left - 12, y, 128, height, 2), land.air.tone("#D8CCC0", place, normal))


def _door(land: Landscape, place: Array) -> None:
    layer, tone = land.layer, partial(land.air.tone, place=place, normal=-Z)
    layer.fill(rect(62, -204, 104, 200), "#302848")
    for i in range(5):
        layer.fill(rect(70 + i * 18, -196, 17, 190), tone(mix(JOINERY, "#305860", land.rng.random() * 0.6)))
    for y in (-165, -50):
        layer.fill(rect(70, y, 50, 5), "#302848")
    layer.fill(oval(148, -100, 4), "#E8B870")
    layer.fill(rect(50, -220, 128, 18, 2), tone("#D8CCC0"))
    layer.fill(rect(194, -202, 40, 150), "#282048", 0.4, 3)
    layer.fill(rect(192, -206, 40, 150, 1), tone("#FFFFFF"))
    for i, character in enumerate("山顶气象站"):
        layer.text(character, 212, -177 + i * 27.5, 26, "#302840", serif=True, centred=True)
    layer.fill(oval(WIDTH / 2, -300, 19), tone("#D8CCC0"))
    layer.fill(oval(WIDTH / 2, -300, 13), "#302848")


def _roof(land: Landscape, corner: Array, left: Array, ridge: Array, right: Array) -> None:
    layer, camera, back = land.layer, land.camera, Z * (DEPTH / 100 + 0.5)
    slope = unit(np.cross(back, right - ridge))
    for start, end in pairwise(np.linspace(0, 1, 15)):
        strip = [edge + back * t for edge, t in ((ridge, start), (right, start), (right, end), (ridge, end))]
        layer.fill(
            camera.trace(strip), land.air.tone(mix(TIN, "#D09070", land.rng.random() * 0.5), ridge, slope)
        )
        layer.stroke(camera.trace(strip[2:]), 1.4, "#583040", alpha=0.7)
    top = corner + CHIMNEY_TOP
    for origin, across, normal in (
        (top + np.array([-0.25, 0, -0.25]), X, -Z),
        (top + np.array([0.25, 0, -0.25]), Z, X),
    ):
        with camera.plane(layer, origin + Y * -1.1, across / 100, -Y / 100):
            sunk = 0 if across is Z else -31
            _masonry(land, [(0, sunk), (0, -110), (50, -110), (50, 0)], top, normal)
            layer.fill(rect(-4, -116, 58, 9), land.air.tone("#787080", top, normal))
    size = camera.magnification(ridge)
    layer.stroke(camera.trace([right, right + back]), size * 0.07, land.air.tone(JOINERY, ridge, X))
    layer.stroke(camera.trace([left, ridge, right]), size * 0.15, land.air.tone(JOINERY, ridge, -Z))
    layer.stroke(
        camera.trace([edge + Y * 0.08 for edge in (left, ridge, right)]),
        size * 0.04,
        land.air.tone(TIN, ridge, X),
    )
