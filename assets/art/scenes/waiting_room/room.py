"""The waiting room's walls and furniture, in flat colour."""

from itertools import pairwise

import numpy as np

from assets.art.kit.camera import Camera, X, Y, Z
from assets.art.kit.curves import EVEN, Array, oval, shifted
from assets.art.kit.interior import Interior
from assets.art.kit.paint import mix, rect
from assets.art.kit.wood import boards
from assets.art.props import telephone
from assets.art.props.paper import note

CAMERA = Camera(height=135, horizon=450, yaw=-14)
LEFT, RIGHT, FRONT, BACK, CEILING = -360, 360, 150, 640, 322
WINDOWS = ((-205, -5), (30, 250))
CASEMENT = (140, 250)
"""The part of a window that opens, below the transom."""
SILL, TRANSOM, LINTEL = 92, 222, 272
BARS = (SILL + 3, 135, 178, TRANSOM, LINTEL)
TELEPHONE = (LEFT + 12, 208, 470)
"""The top left corner of its front."""
WOOD, DARK_WOOD, OAK, PLASTER = "#86593E", "#54382E", "#B07C4C", "#DCCBB4"
_TIMETABLE = (("06:10", "白桦岭", "始发"), ("17:25", "青石渡", "正点"), ("22:40", "望雪台", "末班"))


def build(room: Interior, ajar: bool) -> None:
    _shell(room)
    for left, right in WINDOWS:
        _window(room, left, right, ajar and right == CASEMENT[1])
    for x in (LEFT, -232, 4):
        room.box((x, x + 16), (0, CEILING), (BACK - 12, BACK), DARK_WOOD)
    for z in (620, 520, 420):
        room.box((LEFT, RIGHT), (CEILING - 20, CEILING), (z, z + 16), DARK_WOOD)
    _curtain(room, -214, X)
    _curtain(room, 258, -X)
    _shelves(room)
    _left_wall(room)
    _bench(room, -200, -10, BACK - 66)
    _bench(room, 34, 250, BACK - 66)
    _suitcase(room, (52, 112), (46, 64), (577, 610), "#8A4A3C")
    _suitcase(room, (58, 104), (64, 77), (577, 610), "#4C6478")
    _suitcase(room, (112, 190), (0, 40), (400, 444), "#B07850")
    _suitcase(room, (126, 182), (40, 56), (404, 438), "#6C7C6C")
    room.block((-280, -236), (14, 90), (440, 478))


def glass(ajar: bool, points: Array) -> Array:
    """1 for points on the back wall that let the light in."""
    x, y = points[..., 0], points[..., 1]
    clear = np.zeros(x.shape, bool)
    for left, right in WINDOWS:
        pane = (x - left) / (right - left) * 4
        clear |= (pane > 0) & (pane < 4) & (abs(pane % 1 - 0.5) < 0.44)
    rows = [(y > low + 2.5) & (y < high - 2.5) for low, high in pairwise(BARS)]
    opening = ajar & (x > CASEMENT[0] + 3) & (x < CASEMENT[1]) & (y > SILL + 3) & (y < TRANSOM - 3)
    return np.asarray(clear & np.any(rows, 0) | opening, np.float32)


def _shell(room: Interior) -> None:
    rng, width, depth = room.rng, RIGHT - LEFT, BACK - FRONT
    with room.face((LEFT, 0, FRONT), X, Z, rect(0, 0, width, depth), "#7A5440") as layer:
        boards(layer, rng, width, depth, 16, rough=True)
        layer.fill(rect(48, 250, 110, 110), "#4A4048")
        for row, column in np.ndindex(5, 5):
            layer.fill(
                rect(50 + column * 21.4, 252 + row * 21.4, 20.4, 20.4),
                mix("#7C5C54", "#A07A62", rng.random()),
            )
    with room.face((LEFT, CEILING, FRONT), X, Z, rect(0, 0, width, depth), "#6A4A3C") as layer:
        boards(layer, rng, width, depth, 20)
    for origin, across, length in (((LEFT, CEILING, BACK), X, width), ((LEFT, CEILING, FRONT), Z, depth)):
        with (
            room.face(origin, across, -Y, rect(0, 0, length, CEILING), PLASTER) as layer,
            layer.at(0, CEILING - 96),
        ):
            layer.fill(rect(0, 0, length, 96), "#50706C")
            boards(layer, rng, length, 96, 12)
    for low, high, proud in ((0, 12, 3), (92, 98, 4), (284, 296, 5)):
        room.box((LEFT, RIGHT), (low, high), (BACK - proud, BACK), DARK_WOOD)
        room.box((LEFT, LEFT + proud), (low, high), (FRONT, BACK), DARK_WOOD)


def _window(room: Interior, left: float, right: float, ajar: bool) -> None:
    with CAMERA.plane(room.layer, (left, LINTEL, BACK)):
        room.layer.fill(rect(0, 0, right - left, LINTEL - SILL), "#000000", mode="erase")
    if ajar:
        _casement(room)
    for y in BARS[1:3]:
        room.box((left, CASEMENT[0] if ajar else right), (y - 0.9, y + 0.9), (BACK - 2, BACK), WOOD)
    for x, half in zip(np.linspace(left, right, 5), (5, 1.1, 3, 1.1, 5), strict=True):
        foot = TRANSOM if ajar and CASEMENT[0] < x < CASEMENT[1] else SILL
        room.box((x - half, x + half), (foot, LINTEL), (BACK - 2 - half, BACK), WOOD)
    room.box((left, right), (TRANSOM - 3, TRANSOM + 3), (BACK - 6, BACK), WOOD)
    room.box((left - 8, right + 8), (LINTEL, LINTEL + 9), (BACK - 9, BACK), WOOD)
    room.box((left - 9, right + 9), (SILL - 3, SILL + 3), (BACK - 16, BACK), OAK, shadow=True)


def _casement(room: Interior) -> None:
    """Swung outwards, and held by its stay."""
    hinge, swing = np.array([CASEMENT[0] + 3, 0, BACK]), np.array([74, 0, 72])
    for y, thickness in ((SILL + 7, 6), (BARS[1], 2), (BARS[2], 2), (TRANSOM - 7, 6)):
        room.beam(hinge + Y * y, hinge + swing + Y * y, 3, thickness, OAK)
    for along, thickness in ((1, 5), (0.5, 2), (0.04, 4)):
        foot = hinge + swing * along
        room.beam(foot + Y * (SILL + 4), foot + Y * (TRANSOM - 4), thickness, thickness, OAK)
    room.beam(hinge + swing * 0.8 + Y * (SILL + 9), (CASEMENT[1] - 22, SILL + 4, BACK), 1, 1, "#403038")


def _curtain(room: Interior, x: float, across: Array) -> None:
    drape = "-4,0! 44,0! 34,60 8,122! 16,160 18,196! 6,199 -6,196! -4,122"
    with room.face((x, LINTEL + 8, BACK - 18), across, -Y, drape, "#A85C5C") as layer:
        with layer.clip(drape):
            for i in range(5):
                fold = f"{i * 10},0 {i * 7.5},60 {i * 2 - 2},122! {i * 5 - 4},198"
                layer.line(fold, 5, "#4A2038", EVEN, alpha=0.6, blur=0.7)
                layer.line(shifted(fold, 3.5, 0), 2, "#F0A0A0", alpha=0.5, blur=0.5)
        layer.stroke("-4,120 3,124 9,122", 3, "#F0C878")


def _shelves(room: Interior) -> None:
    """The exercise books that hold travellers' stories."""
    for y in (112, 150):
        room.box((-338, -240), (y, y + 3), (BACK - 22, BACK), OAK, shadow=True)
        x = -335.0
        while x < -250:
            width, height = room.rng.uniform(3, 6), room.rng.uniform(19, 28)
            cover = str(room.rng.choice(["#A84850", "#46608C", "#E0C898", "#5A7C68", "#8C6C9C", "#C88C50"]))
            room.box((x, x + width), (y + 3, y + 3 + height), (BACK - 19, BACK - 3), cover)
            with CAMERA.plane(room.layer, (x, y + height, BACK - 19)):
                room.layer.fill(rect(0.6, 1, width - 1.2, 4), "#FFF0D0", 0.7)
            x += width + 0.3


def _left_wall(room: Interior) -> None:
    layer, rng = room.layer, room.rng
    room.box((LEFT, LEFT + 4), (150, 262), (536, 618), WOOD, shadow=True)
    with CAMERA.plane(layer, (LEFT + 4, 257, 541), Z):
        layer.fill(rect(0, 0, 72, 102), "#B08860")
        for i in range(12):
            width, height = (21, 15) if i % 4 == 0 else (16, 21)
            note(
                layer,
                rng,
                3 + i % 3 * 22 + rng.uniform(-2, 3),
                4 + i // 3 * 24 + rng.uniform(-2, 3),
                width,
                height,
            )
    x, y, z = TELEPHONE
    with CAMERA.plane(layer, (LEFT, y, z), Z):
        layer.stroke("14,0 15,-50 13,-90", 0.9, "#3A2428")
    room.box((LEFT, LEFT + 2), (y - 76, y + 6), (z - 3, z + 44), DARK_WOOD)
    room.box(
        (LEFT, x + 8), (y - telephone.HEIGHT - 3, y - telephone.HEIGHT), (z - 2, z + 42), WOOD, shadow=True
    )
    room.box((LEFT, x), (y - telephone.HEIGHT, y), (z, z + telephone.WIDTH), "#7C4024", shadow=True)
    room.box((LEFT, x + 2), (y, y + 2.5), (z - 2, z + 42), WOOD)
    room.box((LEFT, LEFT + 10), (0, CEILING - 20), (436, 448), DARK_WOOD, shadow=True)
    room.box((LEFT, LEFT + 4), (212, 272), (312, 428), WOOD, shadow=True)
    with CAMERA.plane(layer, (LEFT + 4, 269, 315), Z):
        layer.fill(rect(0, 0, 110, 54), "#243834")
        for smear_x, smear_y in rng.uniform((20, 20), (90, 46), (8, 2)):
            layer.fill(oval(smear_x, smear_y, 15, 3, -12), "#FFFFFF", 0.04, 1.5)
        layer.text("列车时刻表", 55, 12, 9, "#FFF4E0", serif=True, tracking=3, centred=True)
        layer.stroke("6,16 104,16", 0.5, "#FFF4E0")
        for i, row in enumerate(_TIMETABLE):
            for column, words in zip((8, 44, 86), row, strict=True):
                layer.text(words, column, 26 + i * 11, 7.5, "#FF9CB0" if i == 2 else "#E8E4D4")
    room.box((LEFT, LEFT + 5), (100, 202), (312, 428), WOOD, shadow=True)
    room.box((LEFT, LEFT + 28), (98, 103), (304, 434), OAK, shadow=True)


def _bench(room: Interior, left: float, right: float, z: float) -> None:
    for x in np.linspace(left + 8, right - 14, 3):
        room.box((x, x + 6), (0, 88), (z + 42, z + 47), DARK_WOOD)
        room.box((x, x + 6), (0, 42), (z + 3, z + 9), DARK_WOOD, shadow=True)
    for y in (54, 66, 78):
        room.box((left, right), (y, y + 9), (z + 39, z + 42), OAK, shadow=True)
    for slat in (28, 14, 0):
        room.box((left, right), (42, 46), (z + slat, z + slat + 12.5), OAK, shadow=True)
    for x in sorted((left, right - 5), key=abs, reverse=True):
        room.box((x, x + 5), (46, 64), (z + 3, z + 8), WOOD)
        room.box((x - 1, x + 6), (64, 68), (z, z + 40), OAK)


def _suitcase(
    room: Interior, xs: tuple[int, int], ys: tuple[int, int], zs: tuple[int, int], colour: str
) -> None:
    room.box(xs, ys, zs, colour, shadow=True)
    layer, width, height = room.layer, xs[1] - xs[0], ys[1] - ys[0]
    with CAMERA.plane(layer, (xs[0], ys[1], zs[0]), X, Z):
        for x in (width * 0.18, width * 0.76):
            layer.fill(rect(x, 0, 3.5, zs[1] - zs[0]), "#3A2420")
    with CAMERA.plane(layer, (xs[0], ys[1], zs[0])):
        layer.stroke([(0, height * 0.35), (width, height * 0.35)], 0.6, "#24121A")
        layer.edge(rect(0, 0, width, height), -2, -4, "#24121A", alpha=0.4, blur=3)
        for x, y in room.rng.uniform((4, 2), (width - 4, height - 2), (width // 2, 2)):
            layer.fill(oval(x, y, room.rng.uniform(0.5, 3), 0.25, room.rng.normal(0, 25)), "#F0D8B8", 0.25)
        layer.fill(oval(width * 0.63, height * 0.7, height * 0.2, height * 0.14, -12), "#E8D0A8", 0.8)
        layer.stroke(rect(0.8, 0.8, width - 1.6, height - 1.6), 1.4, "#5A3828")
        for x in (width * 0.18, width * 0.76):
            layer.fill(rect(x, 0, 3.5, height), "#3A2420")
            layer.fill(rect(x - 0.4, height * 0.25, 4.3, 3.4), "#FFD884")
        layer.stroke(rect(width * 0.4, height * 0.45, width * 0.2, 3.5, 1.5), 1.3, "#2A1818")
