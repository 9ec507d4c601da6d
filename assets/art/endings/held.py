"""The exercise book lies open under a receiver that nobody has hung up."""

import numpy as np
from numpy.random import Generator
from PIL import Image

from assets.art.endings import corner
from assets.art.endings.corner import Daylight, Window
from assets.art.kit.camera import Camera, X, Z
from assets.art.kit.curves import Array, curve, oval, resample
from assets.art.kit.interior import Interior, Lighting
from assets.art.kit.lathe import Lathe
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear, mix, rect
from assets.art.kit.pixels import develop, sheet
from assets.art.kit.wood import boards
from assets.art.props import stationery, tableware, telephone
from assets.art.props.paper import note
from assets.art.scenery.air import Air
from assets.art.scenery.sky import Sky
from assets.art.scenes.waiting_room.room import DARK_WOOD, WOOD

CAMERA = Camera(height=132, horizon=66, focal=1700)
DESK, WALL = 81, 190
WINDOW = Window((30, 66, 102), (90, 122, 154), WALL)
SPINE = np.array([13, DESK + 0.8, 170])
"""Its far end."""
_TOWARDS, _ACROSS = np.array([-0.2, 0, -0.98]), np.array([0.98, 0, -0.2])
_PAGE, _LENGTH = 25, 34
_AIR = Air((0.85, 0.24, 0.1), "#E8C088", "#8488A4", "#B0A8A8", 5000, "#D8C4A4", -4)
_SKY = Sky("#787C98", "#F0D4A0", "#988C90", "#FFD088", (1700, 130), cover=0.55, stars=0)


def render(scale: float) -> Image.Image:
    rng = np.random.default_rng(74)
    room, props = Interior(CAMERA, scale, rng), sheet(scale)
    corner.shell(room, WALL, dado=77)
    WINDOW.build(room, sill=7)
    _telephone(room)
    with CAMERA.plane(room.layer, (-86, 134, WALL)), room.layer.at(scale=0.7):
        for x, y, width, height in ((0, 4, 17, 23), (22, 2, 22, 15), (25, 22, 17, 23)):
            note(room.layer, rng, x, y, width, height)
    _desk(room)
    for lift, hand in zip((6, 8, 10, 12, 15, 18, 18, 36, 22, 58), (-1, 1) * 5, strict=True):
        _leaf(props, rng, lift, hand)
    _receiver(props)
    with CAMERA.card(props, (-48, DESK, 160), 0.1):
        corner.contact(props, 42, 0.3, -0.8)
        tableware.enamel_cup(props, Lathe("#686478", [((1, 0.5, 0.1), "#FFDCA0", 0.55)], 0.3))
    corner.motes(props, rng, 1200, 300)
    view = corner.outdoors(330, _AIR, _SKY, ((1420, 120, 3400), (1900, 160, 3800)), scale).paint() * 1.25

    def lamps(lighting: Lighting) -> Array:
        sky = lighting.lamp((60, 125, 160), "#F0DCB8", 1, 80)
        return np.asarray(sky + lighting.lamp((-10, 125, 140), "#F0D0A0", 1, 55))

    day = Daylight("#484C68", (0.76, 0.46, 0.5), "#FFE0A8", 4.4, 0.3)
    return develop(corner.expose(room, WINDOW, WINDOW.frosted(view, room, "#E8DCCC"), day, lamps, props), rng)


def _telephone(room: Interior) -> None:
    """Smaller than life, so that all of it fits above the book."""
    room.box((-44, -16), (93, 136), (WALL - 1, WALL), DARK_WOOD)
    room.box((-43, -17), (96, 98), (WALL - 11, WALL), WOOD, shadow=True)
    room.box((-41, -19), (98, 133), (WALL - 8, WALL), "#945430", shadow=True)
    room.box((-42, -18), (133, 134.5), (WALL - 9, WALL), WOOD)
    with CAMERA.plane(room.layer, (-41, 133, WALL - 8)), room.layer.at(scale=0.55):
        telephone.fittings(room.layer, hung_up=False)


def _desk(room: Interior) -> None:
    with room.face((-140, DESK, 112), X, Z, rect(0, 0, 280, WALL - 112), "#98785C") as layer:
        with layer.at(0, WALL - 112, -90):
            boards(layer, room.rng, WALL - 112, 280, 26)
        layer.stroke(oval(186, 36, 4.6), 0.7, "#4C3024", alpha=0.4, blur=0.15)
    room.box((-140, 140), (DESK - 30, DESK - 4), (115, 117), DARK_WOOD)
    room.box((-140, 140), (DESK - 4, DESK), (111, 112), "#98785C")
    with CAMERA.plane(room.layer, SPINE, _ACROSS, _TOWARDS):
        layer = room.layer
        layer.fill(rect(-_PAGE - 6, -1, _PAGE * 2 + 7, _LENGTH + 6), "#1C1028", 0.7, 1.2)
        layer.fill(rect(-_PAGE - 0.6, -0.6, _PAGE * 2 + 1.2, _LENGTH + 1.4, 0.6), "#584034")
        layer.stroke("30,14 37,32", 1.5, "#1C1028", alpha=0.5, blur=0.4)
        layer.stroke("31,13 38,30", 1.2, "#B83838")
        layer.line("38,30 39,32.6", 1.3, "#F0D8B0", (1, 0.1))


def _leaf(layer: Layer, rng: Generator, lift: float, hand: int) -> None:
    """A page that leaves the spine at `lift` degrees and droops, drawn as narrow flat strips."""
    strips, seed = 14, int(rng.integers(1000))
    step, edge = _PAGE / strips, SPINE.copy()
    rim = [edge]
    for i, angle in enumerate(np.radians(lift + 26 - 46 * np.linspace(0, 1, strips) ** 0.6)):
        along = _ACROSS * hand * np.cos(angle) + np.array([0, np.sin(angle), 0])
        shade = 0.8 - hand * np.sin(angle) * 0.5 - 0.5 * np.exp(-i / 2.5)
        with CAMERA.plane(layer, edge - along * i * step, along / 10, _TOWARDS / 10):
            strip = rect(i * step * 10 - 1, 0, step * 10 + 2, _LENGTH * 10)
            tones = mix("#847888", "#E4D0A8", shade + 0.25), mix("#847888", "#E4D0A8", shade)
            layer.fill(strip, linear(0, 0, 0, _LENGTH * 10, *tones))
            if lift > 10:
                with layer.clip(strip):
                    stationery.ruled(layer, np.random.default_rng(seed), _PAGE * 10, _LENGTH * 10)
        edge = edge + along * step
        rim.append(edge)
    outline = np.vstack([rim, np.array(rim[::-1]) + _TOWARDS * _LENGTH])
    layer.stroke(CAMERA.trace(outline), 1.6, "#5C4850", alpha=0.8)
    layer.stroke(CAMERA.trace(outline[: strips + 2]) - (0, 1), 1.6, "#F8E4B8")


def _receiver(layer: Layer) -> None:
    """Its cord has caught on the crank."""
    cord = curve("730,410 772,440 812,390 826,300 840,270 854,286 858,312")
    layer.stroke(cord, 6, "#401C28")
    for x, y in resample(cord, 70):
        layer.stroke([(x - 2, y - 1.5), (x + 2, y + 1.5)], 1.6, "#A86058", alpha=0.8)
    with layer.at(858, 308, -12, 6.6):
        telephone.earpiece(layer)
