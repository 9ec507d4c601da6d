"""The cottage's walls and furniture, in flat colour."""

import numpy as np
from numpy.random import Generator

from assets.art.kit.camera import X, Y, Z
from assets.art.kit.curves import oval
from assets.art.kit.interior import Interior
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear, mix, rect
from assets.art.kit.wood import boards, grain
from assets.art.props import larder, textiles
from assets.art.props.paper import handwriting, note
from assets.art.scenes.cottage import window
from assets.art.scenes.cottage.hours import Hour
from assets.art.scenes.cottage.plan import (
    BACK,
    CAMERA,
    CEILING,
    DARK_WOOD,
    DOOR,
    DOOR_TOP,
    FIRE,
    FRONT,
    HOB,
    LEFT,
    OAK,
    PAINT,
    PEG,
    RIGHT,
    TABLE,
    WOOD,
)

_LIMEWASH, _DADO = "#ECDAC0", "#849C8C"
_COVERS = ("#D8B478", "#D8B478", "#E8D4A8", "#5C9488", "#B85C58", "#6480AC")


def build(room: Interior, hour: Hour) -> None:
    _shell(room)
    _door(room)
    _bookshelves(room)
    _cupboard(room)
    _range(room)
    _stores(room)
    for z in (BACK - 14, 318):
        room.box((LEFT, RIGHT), (CEILING - 15, CEILING), (z, z + 14), DARK_WOOD)
    _pegs(room, hour)
    window.build(room, drawn=hour.asleep)
    _table(room, hour)
    _stool(room, -16, 300)


def _bricks(
    layer: Layer,
    rng: Generator,
    width: float,
    height: float,
    size: tuple[float, float],
    tones: tuple[str, str],
) -> None:
    with layer.clip(rect(0, 0, width, height)):
        for row, y in enumerate(np.arange(0, height, size[1]).tolist()):
            for x in np.arange(row % 2 * -size[0] / 2, width, size[0]).tolist():
                brick = rect(x + 0.4, y + 0.4, size[0] - 0.8, size[1] - 0.8, 0.8)
                layer.fill(brick, mix(*tones, rng.random()))
                layer.edge(brick, -0.6, -0.7, "#38202C", alpha=0.3)
                for spot in rng.uniform((x, y), (x + size[0], y + size[1]), (4, 2)):
                    layer.fill(oval(spot[0], spot[1], rng.uniform(0.3, 1.8), 0.4), "#38202C", 0.14)


def _shell(room: Interior) -> None:
    rng, width, depth = room.rng, RIGHT - LEFT, BACK - FRONT
    with room.face((LEFT, 0, FRONT), X, Z, rect(0, 0, width, depth), "#5C4C48") as layer:
        _bricks(layer, rng, width, depth, (28, 14), ("#745C58", "#A07C64"))
    with room.face((LEFT, CEILING, FRONT), X, Z, rect(0, 0, width, depth), "#7C5840") as layer:
        boards(layer, rng, width, depth, 18)
    for origin, across, length in (((LEFT, CEILING, BACK), X, width), ((RIGHT, CEILING, FRONT), Z, depth)):
        with room.face(origin, across, -Y, rect(0, 0, length, CEILING), _LIMEWASH) as layer:
            layer.fill(rect(0, CEILING - 104, length, 104), _DADO)
            layer.fill(rect(0, CEILING - 106, length, 2), "#587C70")
            layer.fill(rect(0, CEILING - 11, length, 11), "#605458")
            layer.fill(rect(0, 0, length, 70), linear(0, 0, 0, 70, "#6C483860", "#6C483800"))
            for x, y in rng.uniform((6, CEILING - 100), (length - 6, CEILING - 14), (50, 2)):
                chip = rng.normal((x, y), (1.3, 0.7), (5, 2))
                layer.fill(chip, _LIMEWASH, 0.6)
            for x in rng.uniform(20, length - 20, 3):
                crack = np.array([x, 15]) + np.cumsum(rng.normal((0, 4), 1.8, (9, 2)), 0)
                layer.line(crack, 0.45, "#6C5048", alpha=0.45)


def _door(room: Interior) -> None:
    left, right = DOOR
    width, drop = right - left, DOOR_TOP - 22
    with CAMERA.plane(room.layer, (left, DOOR_TOP, BACK)):
        room.layer.fill(rect(0, 0, width, DOOR_TOP), "#281C28")
    room.box(DOOR, (0, 6), (BACK - 6, BACK), WOOD)
    for x in (left - 7, right):
        room.box((x, x + 7), (0, DOOR_TOP), (BACK - 5, BACK), WOOD, shadow=True)
    room.box((left - 11, right + 11), (DOOR_TOP, DOOR_TOP + 8), (BACK - 7, BACK), WOOD, shadow=True)
    xs = np.linspace(width + 1, -1, 50)
    cloth = np.vstack([[(0, 0), (width, 0)], np.column_stack([xs, drop + np.sin(xs / 2) * 1.2])])
    with (
        room.face((left, DOOR_TOP - 1, BACK - 7), X, -Y, cloth, textiles.INDIGO) as layer,
        layer.clip(cloth),
    ):
        textiles.door_curtain(layer, room.rng, width, drop)
    with CAMERA.plane(room.layer, ((left + right) / 2, DOOR_TOP + 29, BACK)), room.layer.at(degrees=-1):
        room.layer.fill("-30,0! 30,0! 30,12! 26,16! -30,16!", "#CC5048")
        room.layer.fill("30,12! 26,16! 26.4,12.4!", "#F0C0A8")
        room.layer.text("出入平安", 0, 12, 10.5, "#38202C", serif=True, tracking=2.6, centred=True)


def _bookshelves(room: Interior) -> None:
    """The exercise books, upright until she ran out of room."""
    rng = room.rng
    for y, upright in ((148, 186), (186, 170)):
        for bracket in (130, 196):
            room.box((bracket, bracket + 2.5), (y - 9, y), (BACK - 12, BACK), DARK_WOOD)
        room.box((122, 208), (y, y + 2.6), (BACK - 21, BACK), OAK, shadow=True)
        for level in np.arange(y + 2.6, y + rng.uniform(12, 20), 1.7).tolist():
            x = 187 + rng.normal(0, 0.9)
            room.box((x, x + 18), (level, level + 1.6), (BACK - 20, BACK - 2), str(rng.choice(_COVERS)))
        x = float(upright)
        while x > 128:
            width, top = rng.uniform(1.8, 3.4), y + rng.uniform(23, 27)
            x -= width + 0.1
            room.box((x, x + width), (y + 2.6, top), (BACK - 19, BACK - 2), str(rng.choice(_COVERS)))
            with CAMERA.plane(room.layer, (x, top - 3, BACK - 19)):
                room.layer.fill(rect(0.4, 0, width - 0.8, 4), "#FFF8E4", 0.85)
        room.block((128, upright), (y, y + 24), (BACK - 19, BACK))


def _cupboard(room: Interior) -> None:
    """With the wireless on top, under its cloth."""
    layer, front = room.layer, BACK - 38
    room.box((122, 180), (0, 92), (front, BACK), "#A05840", shadow=True)
    with CAMERA.plane(layer, (122, 92, front)):
        for x in (3, 30):
            for y, height in ((4, 13), (21, 62)):
                layer.stroke(rect(x, y, 25, height), 0.7, "#40201C")
                layer.stroke(rect(x + 3, y + 3, 19, height - 6, 1.5), 0.5, "#E8A870", alpha=0.5)
            layer.fill(oval(x + 12.5, 10.5, 1.4), "#F0CC78")
        layer.fill(oval(29, 44, 4), "#D8B060")
        layer.stroke("29,40 29,48", 0.5, "#40201C")
    room.box((120, 181), (92, 95), (front - 2, BACK), WOOD)
    room.box((130, 168), (95, 116), (front + 10, BACK - 8), "#70402C", shadow=True)
    with CAMERA.plane(layer, (130, 116, front + 10)):
        layer.fill(rect(2, 2, 34, 11.5, 1), "#DCC490")
        for x in np.arange(3, 36, 1.2).tolist():
            layer.stroke([(x, 2.4), (x, 13)], 0.3, "#8C6C40", alpha=0.7)
        layer.fill(rect(9, 15, 20, 3.6), "#304840")
        layer.stroke("16,15 16,18.6", 0.5, "#F86048")
        for x in (5, 33):
            layer.fill(oval(x, 16.8, 2), "#F0E4C8")
        layer.fill("7,-0.4! 31,-0.4! 19,8!", "#FFF8F0")
        textiles.blossom(layer, 19, 3, 2.2, "#E08890")


def _range(room: Interior) -> None:
    """Brick, with a tiled top and a limewashed flue."""
    left, near, flue, rng = 184, FIRE[2], 240, room.rng
    for origin, across, length in (((left, HOB, near), Z, BACK - near), ((left, HOB, near), X, RIGHT - left)):
        with room.face(origin, across, -Y, rect(0, 0, length, HOB), "#C0AC98") as layer:
            _bricks(layer, rng, length, HOB, (20, 7.4), ("#9C5440", "#C88460"))
    with CAMERA.plane(room.layer, FIRE):
        room.layer.fill(oval(0, 2, 20, 17), "#201418", 0.6, 5)
    room.box((left - 3, RIGHT), (HOB - 5, HOB), (near - 3, BACK), "#D8D4C8")
    room.block((left, RIGHT), (0, HOB), (near, BACK))
    tiles = ("#DCE0D8", "#F4F0E4")
    with CAMERA.plane(room.layer, (left - 3, HOB, near - 3), X, Z):
        _bricks(room.layer, rng, RIGHT - left + 3, BACK - near + 3, (15, 15), tiles)
    for origin, across, length in (
        ((left, HOB + 39, BACK - 1), X, flue - left),
        ((RIGHT - 1, HOB + 39, near), Z, BACK - near),
    ):
        with room.face(origin, across, -Y, rect(0, 0, length, 39), "#A8A498") as layer:
            _bricks(layer, rng, length, 39, (13, 13), tiles)
    height = CEILING - HOB
    for across in (Z, X):
        with room.face((flue, CEILING, BACK - 35), across, -Y, rect(0, 0, 35, height), "#A89484") as layer:
            _bricks(layer, rng, 35, height, (18, 7.4), ("#D4C0A8", "#ECDCC4"))
            layer.fill(rect(0, 0, 35, height), linear(0, 0, 0, height, "#40283070", "#40283000", "#40283050"))
    room.block((flue, RIGHT), (HOB, CEILING), (BACK - 35, BACK))
    with CAMERA.plane(room.layer, (flue + 17.5, 172, BACK - 35)):
        room.layer.fill("0,-15! 15,0! 0,15! -15,0!", "#CC4840")
        with room.layer.at(degrees=180):
            room.layer.text("福", 0, 5.4, 14.5, "#F8D488", serif=True, centred=True)


def _stores(room: Interior) -> None:
    layer, rng = room.layer, room.rng
    with CAMERA.card(layer, (226, 244, BACK - 3)):
        larder.garlic(layer, rng, 62)
    with CAMERA.plane(layer, (RIGHT, 204, 262), -Z):
        larder.bamboo_tray(layer, 22)
    room.box((RIGHT - 17, RIGHT), (132, 134.5), (226, 290), OAK, shadow=True)
    with CAMERA.card(layer, (RIGHT - 5, 246, 322)):
        larder.chillies(layer, rng, 92)
    with CAMERA.card(layer, (RIGHT - 5, 246, 298)):
        larder.maize(layer, rng, 66)
    with CAMERA.card(layer, (RIGHT - 5, 246, 280)):
        larder.chillies(layer, rng, 34)


def _pegs(room: Interior, hour: Hour) -> None:
    layer, (x, y, _) = room.layer, PEG
    # Its own generator, so that what hangs here changes nothing else in the room.
    rng = np.random.default_rng(2)
    with CAMERA.plane(layer, (x - 12, y + 38, BACK)):
        note(layer, rng, 0, 0, 22, 15)
        note(layer, rng, 6, 17, 15, 11)
    room.box((x - 16, x + 18), (y - 3, y + 3), (BACK - 2, BACK), WOOD)
    with CAMERA.plane(layer, PEG):
        if hour.asleep:
            textiles.hung_coat(layer, rng)
        else:
            textiles.satchel(layer)
        for peg in (-11, 0, 11):
            layer.fill(oval(peg, -1, 1.5), OAK)


def _table(room: Interior, hour: Hour) -> None:
    (left, right), near = (-172, -34), 280
    for z in (BACK - 12, near + 4):
        for x in (left + 5, right - 11):
            room.box((x, x + 6), (0, TABLE - 4), (z, z + 6), WOOD, shadow=True)
    room.box((left + 5, right - 5), (TABLE - 18, TABLE - 4), (near + 4, BACK - 6), WOOD)
    with CAMERA.plane(room.layer, (left + 5, TABLE - 6, near + 4)):
        for x in (12, 68):
            room.layer.stroke(rect(x, 0, 48, 10), 0.6, "#2A1620")
            room.layer.fill(oval(x + 24, 5, 1.5), "#F0CC78")
    room.box((left, right), (TABLE - 4, TABLE), (near, BACK - 2), OAK, shadow=True)
    layer = room.layer
    with CAMERA.plane(layer, (left, TABLE, near), X, Z):
        for y in range(0, 96, 16):
            with layer.at(0, y):
                grain(layer, room.rng, right - left, 16)
                layer.stroke([(0, 0), (right - left, 0)], 0.5, "#40241C", alpha=0.6)
    if not hour.asleep:
        with CAMERA.plane(layer, (-86, TABLE, 322), X, -Z), layer.at(degrees=-9):
            _open_book(layer)


def _open_book(layer: Layer) -> None:
    rng = np.random.default_rng(4)
    layer.fill(rect(-20, 0, 42, 30), "#301820", 0.5, 1)
    layer.fill(rect(-20.6, -0.6, 41.2, 28.6), PAINT)
    for side, rows in ((-1, 8), (1, 3)):
        page = f"0,0! {side * 6},-1.6 {side * 19.6},0! {side * 19.6},26! {side * 6},24.6 0,27!"
        layer.fill(page, linear(0, 0, side * 8, 0, "#94846C", "#C8C0B0"))
        for row in range(rows):
            handwriting(layer, rng, side * 10 - 7.5, 4 + row * 2.7, 15, 1.7)
    layer.stroke("8,22 24,12", 1, "#D8982C")


def _stool(room: Interior, x: float, z: float) -> None:
    for depth in (24, 2):
        for across in (2, 26):
            room.box((x + across, x + across + 4), (0, 44), (z + depth, z + depth + 4), WOOD, shadow=True)
        room.box((x + 6, x + 26), (16, 19), (z + depth, z + depth + 3), WOOD)
    room.box((x, x + 32), (44, 48), (z, z + 30), OAK, shadow=True)
