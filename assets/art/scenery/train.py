"""The dawn train: a black engine with red wheels, and green carriages."""

from functools import partial

import numpy as np

from assets.art.kit.camera import Y
from assets.art.kit.curves import Array, oval
from assets.art.kit.paint import linear, mix, radial, rect
from assets.art.scenery.coachwork import Body
from assets.art.scenery.landscape import Landscape
from assets.art.scenery.terrain import SNOW

_BLACK, _RED, _GREEN, _CREAM, _BRASS = "#383648", "#E03838", "#3C8064", "#F8D878", "#E8BC68"
_UNDER = "#1C1826"


def train(land: Landscape, line: Array, carriages: int) -> Body:
    """Its nose stands at the start of the route. Returns the engine, to place smoke and light by."""
    travelled = np.r_[0, np.cumsum(np.linalg.norm(np.diff(line, axis=0), axis=1))]
    bodies, distance = [], 0.0
    for build, length in ((_engine, 12), (_tender, 6.4), *[(_carriage, 16.6)] * carriages):
        front, rear = (
            np.array([np.interp(at, travelled, axis) for axis in line.T])
            for at in (distance, distance + length)
        )
        bodies.append(Body(land, front, rear))
        land.add(front[2] - 1.7, partial(build, bodies[-1]))
        land.shadow([front, front + Y * 3.8, rear + Y * 3.8, rear], 4)
        distance += length
    return bodies[0]


def _roof(body: Body, backs: tuple[float, float], eaves: float, colour: str) -> None:
    angles = np.linspace(0, np.pi, 14)
    arch = np.column_stack([15.6 * np.cos(angles), eaves + 6 * np.sin(angles)])
    body.extrude(arch, backs, colour, 0.3)
    if body.land.snowy:
        body.extrude(arch[2:-2] + np.array([0, 1]), (backs[0] + 1, backs[1] - 1), SNOW)


def _carriage(body: Body) -> None:
    layer = body.layer
    body.box((4, 158), (-11, 11), (2, 11), _UNDER)
    with body.side(12):
        for back in (18, 36, 124, 142):
            body.wheel(back, 4.4, "#504858")
    body.box((-6, 0), (-7, 7), (12, 34), _UNDER)
    body.box((0, 160), (-15, 15), (10, 34), _GREEN)
    _roof(body, (0, 160), 34, "#68687C")
    with body.side(15):
        for up in (18.5, 31.5):
            body.paint(rect(0, up, 160, 0.9), _CREAM)
        for back in range(17, 140, 13):
            body.paint(rect(back - 0.7, 21, 9.9, 9.2, 1), "#1C3430")
            glow = mix("#D88848", "#FFD488", body.land.rng.random())
            layer.fill(rect(back, 21.7, 8.5, 7.8, 0.8), linear(0, 21, 0, 30, "#C87840", glow))
            if body.land.rng.random() < 0.45:
                layer.fill(oval(back + 4, 25, 1.3, 1.5), "#603838")
                layer.fill(rect(back + 1.8, 21.7, 4.4, 2, 1), "#603838")
        for back in (3, 149):
            layer.stroke(rect(back, 11, 8, 20), 0.5, body.tone("#1C3430"))
        if body.land.snowy:
            layer.fill(
                rect(0, 10, 160, 6), linear(0, 10, 0, 16, body.tone(SNOW) + "80", body.tone(SNOW) + "00")
            )


def _tender(body: Body) -> None:
    body.box((2, 58), (-11, 11), (2, 11), _UNDER)
    with body.side(12):
        for back in (10, 22, 38, 50):
            body.wheel(back, 4.6, _RED)
    body.box((0, 42), (-10, 10), (30, 35), _UNDER)
    body.box((0, 58), (-15, 15), (11, 31), _BLACK)
    with body.side(15):
        body.paint(rect(0, 11, 58, 1.4), _RED)
        if body.land.snowy:
            body.paint(rect(0, 30.4, 58, 1.2), SNOW)
        body.layer.stroke(rect(3, 15, 52, 13), 0.3, body.tone(_CREAM))


def _engine(body: Body) -> None:
    layer = body.layer
    body.box((4, 116), (-8, 8), (2, 21), _UNDER)
    body.box((92, 118), (-15.5, 15.5), (16, 37), _BLACK)
    _roof(body, (90, 122), 37, _BLACK)
    with body.end(92):
        layer.fill(rect(10.5, 29, 3.6, 6, 1), "#E09850")
    with body.side(15.5):
        for back in (96, 105):
            layer.fill(rect(back, 27, 7, 7, 0.8), linear(0, 27, 0, 34, "#FFC070", "#C86030"))
        body.paint(rect(99, 20.5, 11, 3), _RED)
        body.paint(rect(92, 16, 26, 1.2), _RED)
    _deflector(body, -14.5)
    for back in range(80, 19, -12):
        body.drum((back, back + 12), 0, 29, 9.6, _BLACK)
        body.drum((back - 0.6, back), 0, 29, 9.8, "#A88850")
    body.drum((7, 20), 0, 29, 9.9, "#302C3C")
    for back, radius, top in ((70, 4, 41.4), (48, 4.8, 42.4), (16, 3.2, 47)):
        _stack(body, back, radius, top, chimney=back < 20)
    _motion(body)
    body.box((8, 92), (9, 15), (20, 21.2), _RED)
    with body.side(10.5):
        layer.stroke([(10, 32), (92, 32)], 0.4, body.tone("#D8D8E8"))
        layer.stroke("92,26 70,26! 64,24! 34,24", 0.7, body.tone("#B88050"))
        for back in (46, 51):
            layer.stroke(f"{back},36 {back},28 {back + 2},21", 0.5, body.tone("#787890"))
    with body.side(15):
        if body.land.snowy:
            body.paint(rect(8, 21, 84, 0.6), SNOW)
    _face(body)
    _deflector(body, 14.5)


def _stack(body: Body, back: float, radius: float, top: float, chimney: bool) -> None:
    with body.land.camera.card(body.layer, body.point(back, 0, 37.6), 0.1):
        rise = 37 - top
        shades = [body.tone("#585870", (side, 0.4, -0.3)) for side in (-1, 1)]
        paint = linear(-radius, 0, radius, 0, shades[0], body.tone(_UNDER), shades[1])
        body.layer.fill(rect(-radius, rise, radius * 2, -rise, 0.5 if chimney else 2.6), paint)
        body.layer.fill(f"{-radius},-2.6! {radius},-2.6! {radius + 1},0.6! 0,1.4 {-radius - 1},0.6!", paint)
        if chimney:
            body.layer.fill(rect(-radius - 0.6, rise, radius * 2 + 1.2, 1.3, 0.6), paint)


def _motion(body: Body) -> None:
    with body.side(9.5):
        body.wheel(10, 4.2, _RED)
        body.wheel(104, 5, _RED)
        for back in (38, 54, 70, 86):
            body.wheel(back, 7.4, _RED)
    with body.side(11.5):
        for rod in ("38,5.4 86,5.4", "28,10 70,5.4", "28,15 48,14! 70,9", "48,14 50,19"):
            body.layer.stroke(rod, 1.2, body.tone("#D8D8E8"))
    body.box((15, 28), (7, 14), (11, 20), _BLACK)
    body.drum((14, 29), 11, 10, 4.2, _BLACK)
    with body.end(14):
        body.layer.stroke(oval(11, 10, 3), 0.5, body.tone("#C8C8D8"))


def _deflector(body: Body, out: float) -> None:
    plate = [(3, 19), (3, 32), (7, 37), (27, 37), (27, 21), (12, 21)]
    with body.side(out):
        body.layer.fill(plate, linear(0, 19, 0, 37, body.tone("#282434"), body.tone("#585870")))
        body.layer.stroke([*plate, plate[0]], 0.35, body.tone("#E0D8E0"))
        for back in body.land.rng.uniform(7, 26, 22):
            streak = [(back, 36.6), (back, body.land.rng.uniform(22, 33))]
            body.layer.line(streak, 0.7, body.tone(SNOW), (1, 0), alpha=0.13)
        for back, up in np.ndindex(2, 9):
            body.paint(oval(10 + back * 14, 22.6 + up * 1.6, 0.22), "#A8A8C0")


def _face(body: Body) -> None:
    layer = body.layer
    body.box((3, 14), (-13, 13), (13, 19.5), "#2C2838")
    with body.end(6):
        layer.fill(
            oval(0, 29, 8.2), radial(-2, 33, 12, body.tone("#8484A0"), body.tone(_BLACK), body.tone(_UNDER))
        )
        layer.stroke(oval(0, 29, 8.2), 0.35, body.tone("#A8A8C0"))
        for angle in np.arange(20) * np.pi / 10:
            layer.fill(oval(9.1 * np.cos(angle), 29 + 9.1 * np.sin(angle), 0.28), body.tone("#A8A8C0"))
        for up in (26.5, 31.5):
            layer.stroke([(-8.6, up), (-2, up)], 0.6, body.tone("#8484A0"))
        layer.stroke(oval(0, 29, 1.7), 0.5, body.tone(_BRASS))
        layer.stroke("-1.7,29 1.7,29! 0,29! 0,31! 0,27", 0.35, body.tone(_BRASS))
        body.paint(rect(-4, 22.4, 8, 2.4, 0.3), _RED)
        for out in (-2.7, -1.2, 0.3, 1.8):
            body.paint(rect(out, 23, 0.9, 1.2), _CREAM)
    body.drum((3, 9), 0, 40.5, 2.9, _BLACK)
    body.box((0, 4), (-14.5, 14.5), (9, 13.5), _RED)
    with body.end(3):
        layer.fill(oval(0, 40.5, 2.3), radial(0, 40.5, 2.3, "#FFFFFF", "#FFF0C0", "#FFC060"))
        for hand in (-1, 1):
            layer.stroke(
                f"{hand * 13},13 {hand * 13},22! {hand * 6},22! {hand * 6},13", 0.4, body.tone("#E8E0E0")
            )
    with body.end(0):
        body.paint([(-13.5, 9), (13.5, 9), (11, 1.5), (-11, 1.5)], _UNDER)
        for out in np.linspace(-13, 13, 12):
            layer.stroke([(out, 9), (out * 0.84, 1.8)], 1, body.tone(_RED))
        layer.stroke("-11,1.8 11,1.8", 0.9, body.tone("#F0E8E8"))
        body.paint(rect(-2, 8.6, 4, 4, 1), _UNDER)
        if body.land.snowy:
            body.paint("-14.6,13.3! -10,14.6 -3,14.1 5,14.8 14.6,13.3! 4,12.8 -6,13", SNOW)
        for out in (-10.5, 10.5):
            body.paint(oval(out, 16.6, 1.9), _UNDER)
            layer.fill(oval(out, 16.6, 1.3), "#FFDC98")
