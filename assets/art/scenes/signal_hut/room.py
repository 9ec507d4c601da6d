"""The signal hut's walls, desk and lever frame, in flat colour."""

from itertools import pairwise

import numpy as np

from assets.art.kit.camera import Camera, X, Y, Z, unit
from assets.art.kit.curves import EVEN, HEAD, Array, oval, shifted
from assets.art.kit.interior import Interior
from assets.art.kit.paint import linear, rect
from assets.art.kit.wood import boards
from assets.art.props.desk_things import logbook
from assets.art.props.paper import note

CAMERA = Camera(height=150, horizon=385, yaw=-4, focal=1150)
LEFT, RIGHT, FRONT, BACK, CEILING = -195, 205, 110, 350, 252
MULLIONS, BARS = (-92, -46, 0, 46), (112, 160, 208)
DESK = 92
PLANK, FRAME, TOP, IRON = "#8C7460", "#5C463C", "#A07850", "#585460"
_LEVERS = (("#B83C40", 0.1), ("#B83C40", 0.1), ("#D0A848", 0.1), ("#4C6CA8", 0.1), ("#C8C4C0", 0.36))


def build(room: Interior) -> None:
    _shell(room)
    _window(room)
    _diagram(room)
    _coat(room)
    _shelf(room)
    _shovel(room)
    _lever_frame(room)
    _desk(room)


def glass(points: Array) -> Array:
    """1 for points on the back wall that are clear glass."""
    x, y = points[..., 0], points[..., 1]
    columns = [(x > left + 2) & (x < right - 2) for left, right in pairwise(MULLIONS)]
    rows = [(y > low + 2) & (y < high - 2) for low, high in pairwise(BARS)]
    return np.asarray(np.any(columns, 0) & np.any(rows, 0), np.float32)


def _shell(room: Interior) -> None:
    width, depth = RIGHT - LEFT, BACK - FRONT
    for y in (0, CEILING):
        with room.face((LEFT, y, FRONT), X, Z, rect(0, 0, width, depth), "#6C5648") as layer:
            boards(layer, room.rng, width, depth, 20, rough=True)
    for origin, along, length in (
        ((LEFT, 0, BACK), X, width),
        ((LEFT, 0, FRONT), Z, depth),
        ((RIGHT, 0, FRONT), Z, depth),
    ):
        with room.face(origin, Y, along, rect(0, 0, CEILING, length), PLANK) as layer:
            boards(layer, room.rng, CEILING, length, 18, rough=True)
    for x in (LEFT, -112, 56, RIGHT - 10):
        room.box((x, x + 10), (0, CEILING), (BACK - 8, BACK), FRAME, shadow=True)
    room.box((LEFT, RIGHT), (CEILING - 16, CEILING), (BACK - 10, BACK), FRAME)
    for left, right in ((LEFT, LEFT + 8), (RIGHT - 8, RIGHT)):
        room.box((left, right), (CEILING - 16, CEILING), (FRONT, BACK - 10), FRAME)
    for x, inwards in ((LEFT + 4, 1), (RIGHT - 4, -1)):
        room.beam((x, 200, 292), (x + inwards * 42, 244, 292), 8, 8, FRAME, shadow=True)
    room.box((LEFT, RIGHT), (CEILING - 15, CEILING), (284, 298), FRAME, shadow=True)


def _window(room: Interior) -> None:
    left, right, sill, lintel = MULLIONS[0], MULLIONS[-1], BARS[0], BARS[-1]
    with CAMERA.plane(room.layer, (left, lintel, BACK)):
        room.layer.fill(rect(0, 0, right - left, lintel - sill), "#000000", mode="erase")
    room.box((left, right), (BARS[1] - 1.2, BARS[1] + 1.2), (BACK - 3, BACK), "#5C6460")
    for x, half in zip(MULLIONS, (4, 1.3, 1.3, 4), strict=True):
        room.box((x - half, x + half), (sill, lintel), (BACK - 3 - half, BACK), "#5C6460")
    room.box((left - 6, right + 6), (lintel, lintel + 7), (BACK - 8, BACK), "#5C6460")
    room.box((left - 8, right + 8), (sill - 4, sill), (BACK - 14, BACK), "#5C6460", shadow=True)


def _diagram(room: Interior) -> None:
    """The line in plan: from the halt, by trestle or tunnel, to the pass."""
    layer = room.layer
    room.box((76, 186), (176, 222), (BACK - 4, BACK), FRAME, shadow=True)
    with CAMERA.plane(layer, (79, 219, BACK - 4)):
        layer.fill(rect(0, 0, 104, 40), "#D0C4A4")
        layer.edge(rect(0, 0, 104, 40), 0, -5, "#7C5C38", alpha=0.4, blur=4)
        layer.text("垭口信号所", 52, 9, 6, "#382C38", serif=True, tracking=2, centred=True)
        layer.stroke("6,22 98,22", 1.2, "#382C38")
        layer.stroke("24,22 34,32! 66,32! 76,22", 0.9, "#385888")
        layer.stroke(rect(42, 29.5, 16, 5, 2), 0.5, "#382C38")
        for x in range(40, 62, 3):
            layer.stroke([(x, 19.5), (x + 1.5, 24.5)], 0.45, "#382C38")
        for x in (10, 88):
            layer.stroke([(x, 22), (x, 15)], 0.6, "#382C38")
            layer.fill(oval(x, 14.5, 1.9), "#C03040")


def _coat(room: Interior) -> None:
    """An oilskin, slumped on its peg."""
    body = "0,0! 6,6 13,17! 18,40 20,80 22,108! 12,110 1,108! -8,110 -20,107! -18,70 -16,36 -10,15! -5,5"
    sleeves = (
        "-10,15! -20,30 -23,58 -22,84! -11,87! -9,58 -7,32",
        "13,17! 22,34 26,60 22,90! 12,88! 13,60 9,34",
    )
    folds = (
        "-3,22 -6,60 -9,108",
        "3,20 2,60 1,106",
        "6,50 9,80 12,109",
        "-17,36 -17,60 -15,84",
        "19,42 20,64 16,86",
    )
    for shape in (body, *sleeves):
        with room.face((-150, 205, BACK - 12), X, -Y, shape, "#66705C") as layer, layer.clip(shape):
            layer.edge(shape, -4, -2, "#141C20", alpha=0.7, blur=2)
            layer.edge(shape, 1.6, 0, "#D0D0A8", alpha=0.5, blur=0.7)
            for fold in folds:
                layer.line(fold, 2.6, "#1C2428", alpha=0.7, blur=0.3)
                layer.line(shifted(fold, -2, 0), 1.6, "#C8CCA8", alpha=0.4, blur=0.4)
            for y in (52, 58, 79) if shape != body else ():
                layer.line(
                    f"-25,{y} -16,{y + 3} -8,{y - 1}! 10,{y + 3}! 18,{y + 6} 27,{y + 1}",
                    1.2,
                    "#1C2428",
                    EVEN,
                    alpha=0.5,
                )
            layer.contour(shape, 0.9, "#141820")
    with CAMERA.plane(layer, (-150, 205, BACK - 12)):
        for lapel in ("0,1! 7,8 11,19! 6,29! 2,19!", "0,1! 2,19! -4,27! -9,17! -5,6"):
            layer.fill(lapel, "#64483C")
            layer.contour(lapel, 0.7, "#20141C")
        for y in (36, 51, 66):
            layer.fill(oval(4.5, y, 1.1), "#C8A060")
        layer.fill(oval(0, 0, 1.8), TOP)
    room.block((-170, -128), (98, 176), (BACK - 11, BACK))


def _shelf(room: Interior) -> None:
    """Earlier years' logbooks."""
    rng = room.rng
    with CAMERA.plane(room.layer, (LEFT, 160, 196), Z):
        for x, y, width, height in ((0, 2, 19, 27), (24, 6, 22, 15), (52, 0, 17, 24), (78, 5, 16, 21)):
            note(room.layer, rng, x, y, width, height)
    for z in (280, 205):
        room.beam((LEFT + 1, 162, z), (LEFT + 17, 176, z), 2.5, 2.5, FRAME)
    for z in np.arange(278, 222, -5.6):
        cover = str(rng.choice(["#38545C", "#7C3C3C", "#48506C", "#8C7450"]))
        room.box((LEFT + 1, LEFT + rng.uniform(17, 20)), (179, rng.uniform(203, 209)), (z, z + 5), cover)
        with CAMERA.plane(room.layer, (LEFT + 19, 199, z), Z):
            room.layer.fill(rect(0.8, 0, 3.4, 6), "#E0D0B0", 0.8)
    room.box((LEFT, LEFT + 22), (176, 179), (185, 290), TOP, shadow=True)


def _shovel(room: Interior) -> None:
    blade = "-14,1! 0,0 14,1! 13,33! 4,36! -4,36! -13,33!"
    with room.face((30, 0, BACK - 30), X, unit((0.06, 1, 0.2)), blade, "#6C6060") as layer, layer.clip(blade):
        layer.fill(blade, linear(-14, 0, 14, 0, "#38303C", (0.15, "#6C6060"), (0.8, "#847878"), "#B0A8B0"))
        for x, y in room.rng.uniform((-13, 2), (13, 33), (36, 2)):
            layer.fill(oval(x, y, 0.5, room.rng.uniform(0.5, 3)), "#503024", 0.5)
        layer.line("1,38 0,24 0,12", 6, "#302830", HEAD)
        layer.line("-15,0 15,0", 9, "#D8E0F0", (1, 0.5, 0.9, 0.4), blur=1.2)
    room.beam((32, 30, BACK - 26), (36, 92, BACK - 12), 3.4, 3.4, "#70503C", shadow=True)
    room.beam((29, 93, BACK - 12), (43, 92, BACK - 12), 3.4, 3.4, "#70503C")
    room.block((18, 44), (0, 34), (BACK - 24, BACK - 22))


def _lever_frame(room: Interior) -> None:
    room.box((60, RIGHT), (0, 30), (236, 330), FRAME, shadow=True)
    with CAMERA.plane(room.layer, (60, 30, 236), X, Z):
        boards(room.layer, room.rng, RIGHT - 60, 94, 23)
    for (colour, lean), number in zip(_LEVERS[::-1], range(5, 0, -1), strict=True):
        x = 53 + number * 23
        arc = [(x, 30 + 24 * np.sin(angle), 283 + 42 * np.cos(angle)) for angle in np.linspace(0, np.pi, 22)]
        for start, end in pairwise(arc):
            room.beam(start, end, 14, 3, IRON, outlined=False)
            room.beam(
                np.add(start, (0, 1.6, -0.6)), np.add(end, (0, 1.6, -0.6)), 5, 0.4, "#141018", outlined=False
            )
        for bolt in arc[9:-1:3]:
            for dx in (-4.8, 4.8):
                room.layer.fill(oval(*CAMERA.project(np.add(bolt, (dx, 2, -1))), 2.6), "#C0BCD0")
        room.layer.line(CAMERA.trace(np.add(arc[7:], (-7, 1.5, 0))), 2.6, "#E8D8D0", alpha=0.7)
        along = unit((0, 1, 0.24 - lean * 1.3))
        pivot = np.array([x, 12, 280])
        foot, neck, tip = (pivot + along * length for length in (40, 122, 148))
        room.beam(foot + X * 3.6, neck + X * 3.6, 1, 1, "#9894A4")
        room.beam(foot, neck, 4.6, 3, colour, shadow=True)
        room.beam(neck + X * 3.6, tip + X * 6 - along * 6, 1.3, 1.3, "#C8C8D8")
        room.beam(foot + along * 4 + X * 2, foot + along * 13 + X * 2, 7, 4.5, IRON)
        # Bevels catch the lantern on one edge and the window on the other.
        for shift, tint in ((-1.9, "#FFF0D0"), (1.8, "#282038")):
            bevel = X * shift - Z * 1.6
            room.layer.line(CAMERA.trace([foot + bevel, neck + bevel]), 3.4, tint, (0.2, 0.8, 1), alpha=0.6)
        handle = "-2.3,0! -1.2,-3 -1.5,-14 -2,-24 0,-27 2,-24 1.5,-14 1.2,-3 2.3,0!"
        with room.face(
            neck - Z * 1.5, X, -along, handle, linear(-2, 0, 2, 0, "#A8A8B8", (0.3, "#FFFFFF"), "#383850")
        ):
            pass
        with room.face(neck - along * 18 - Z * 2, X, -along, oval(0, 0, 4.8, 6.2), "#E0B868") as layer:
            layer.stroke(oval(0, 0, 4.2, 5.6), 0.4, "#5C3C20")
            layer.edge(oval(0, 0, 4.8, 6.2), -1.5, -1.5, "#503018", alpha=0.6, blur=1)
            layer.text(str(number), 0, 2.7, 7.5, "#3C2418", serif=True, centred=True)
            for dx, dy in room.rng.uniform((-2, 9), (2, 50), (9, 2)):
                layer.fill(oval(dx, dy, 0.5, room.rng.uniform(0.4, 1.6)), "#403038", 0.7)


def _desk(room: Interior) -> None:
    right, near, far = -52, 168, 290
    for z in (far - 10, near + 4):
        room.box((right - 11, right - 4), (0, DESK - 4), (z, z + 7), FRAME, shadow=True)
    room.box((LEFT, right - 4), (DESK - 22, DESK - 4), (near + 3, far - 3), FRAME, shadow=True)
    with CAMERA.plane(room.layer, (-150, DESK - 7, near + 3)):
        room.layer.stroke(rect(0, 0, 64, 12), 0.6, "#20141C")
        room.layer.fill(rect(26, 4, 12, 4, 1), "#B88848")
        room.layer.fill(rect(28, 5.6, 8, 1.6, 0.8), "#302020")
    room.box((LEFT, right), (DESK - 4, DESK), (near, far), TOP, shadow=True)
    with CAMERA.plane(room.layer, (LEFT, DESK, near), X, Z):
        boards(room.layer, room.rng, right - LEFT, far - near, 19, rough=True)
        room.layer.fill(oval(104, 80, 14, 11), "#281818", 0.35, 1.5)
    across, down = unit((1, 0, 0.22)), unit((0.2, -0.52, -0.85))
    corner = np.array([-122, DESK + 21, 208])
    room.beam(
        corner + across * 46 + down * 3 - Y * 1.5, corner + across * 46 + down * 3 - Y * 20, 3, 3, FRAME
    )
    with room.face(corner, across, down, rect(-3, -2, 56, 40), FRAME) as layer:
        logbook(layer, room.rng)
    room.block((-116, -70), (DESK, DESK + 8), (200, 212))
