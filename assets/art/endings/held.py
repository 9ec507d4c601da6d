"""The exercise book lies open under a receiver that nobody has hung up."""

import numpy as np
from numpy.random import Generator
from PIL import Image

from assets.art.endings import corner
from assets.art.endings.corner import Daylight, Window
from assets.art.kit.camera import Camera, X, Z
from assets.art.kit.curves import Array, curve, resample
from assets.art.kit.interior import Interior, Lighting
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear, mix, rect
from assets.art.kit.pixels import develop, sheet
from assets.art.kit.wood import boards
from assets.art.props import stationery, telephone
from assets.art.scenery.air import Air
from assets.art.scenery.sky import Sky
from assets.art.scenes.waiting_room.room import DARK_WOOD, OAK, WOOD

CAMERA = Camera(height=132, horizon=10, focal=1700)
DESK, WALL = 76, 190
WINDOW = Window((36, 72, 108), (86, 118, 150), WALL)
SPINE = np.array([-2, DESK + 0.8, 172])
"""Its far end."""
_TOWARDS, _ACROSS = np.array([-0.2, 0, -0.98]), np.array([0.98, 0, -0.2])
_PAGE, _LENGTH = 25, 34
_AIR = Air((0.85, 0.24, 0.1), "#E8C088", "#8488A4", "#B0A8A8", 5000, "#D8C4A4", -4)
_SKY = Sky("#787C98", "#F0D4A0", "#988C90", "#FFD088", (1700, 130), cover=0.55, stars=0)


def render(scale: float) -> Image.Image:
    rng = np.random.default_rng(74)
    room, props = Interior(CAMERA, scale, rng), sheet(scale)
    corner.shell(room, WALL, dado=84)
    WINDOW.build(room, sill=7)
    room.box((-78, -32), (99, 170), (WALL - 2, WALL), DARK_WOOD)
    room.box((-77, -33), (101, 104), (WALL - 16, WALL), WOOD, shadow=True)
    room.box((-75, -35), (104, 168), (WALL - 12, WALL), "#7C4024", shadow=True)
    with CAMERA.plane(room.layer, (-75, 168, WALL - 12)):
        telephone.fittings(room.layer, hung_up=False)
    with room.face((-140, DESK, 70), X, Z, rect(0, 0, 280, WALL - 70), OAK) as layer:
        with layer.at(0, WALL - 70, -90):
            boards(layer, rng, WALL - 70, 280, 20, rough=True)
    with CAMERA.plane(room.layer, SPINE, _ACROSS, _TOWARDS):
        room.layer.fill(rect(-_PAGE - 4, -1, _PAGE * 2 + 5, _LENGTH + 5), "#1C1028", 0.7, 1.2)
        room.layer.fill(rect(-_PAGE - 1, -0.6, _PAGE * 2 + 2, _LENGTH + 1.6, 0.6), "#C89860")
        room.layer.stroke("34,14 41,32", 1.5, "#1C1028", alpha=0.5, blur=0.4)
        room.layer.stroke("35,13 42,30", 1.2, "#B83838")
        room.layer.line("42,30 43,32.6", 1.3, "#F0D8B0", (1, 0.1))
    for lift, hand in (
        (3, -1),
        (5, 1),
        (7, -1),
        (9, 1),
        (13, -1),
        (16, 1),
        (34, -1),
        (42, 1),
        (58, -1),
        (76, 1),
    ):
        _leaf(props, rng, lift, hand)
    _receiver(props)
    corner.motes(props, rng, 1200, 300)
    view = corner.outdoors(300, _AIR, _SKY, ((1420, 90, 3400), (1900, 130, 3800)), scale).paint()

    def lamps(lighting: Lighting) -> Array:
        return np.asarray(
            lighting.lamp((60, 125, 150), "#F0DCB8", 1.1, 90)
            + lighting.lamp((-30, 130, 110), "#B8B4C0", 0.5, 90)
        )

    day = Daylight("#545870", (0.8, 0.5, 0.45), "#FFDCA0", 3.6, 0.2)
    return develop(corner.expose(room, WINDOW, WINDOW.frosted(view, room, "#E8DCCC"), day, lamps, props), rng)


def _leaf(layer: Layer, rng: Generator, lift: float, hand: int) -> None:
    """A page that leaves the spine at `lift` degrees and droops, drawn as narrow flat strips."""
    strips, seed = 14, int(rng.integers(1000))
    step, edge = _PAGE / strips, SPINE.copy()
    rim = [edge]
    for i, angle in enumerate(np.radians(lift + 30 - 54 * np.linspace(0, 1, strips) ** 0.6)):
        along = _ACROSS * hand * np.cos(angle) + np.array([0, np.sin(angle), 0])
        shade = 0.62 - hand * np.sin(angle) * -0.3 - 0.5 * np.exp(-i / 2.5) + hand * 0.12
        with CAMERA.plane(layer, edge - along * i * step, along / 10, _TOWARDS / 10):
            strip = rect(i * step * 10 - 1, 0, step * 10 + 2, _LENGTH * 10)
            tones = mix("#847888", "#E4D4B4", shade + 0.25), mix("#847888", "#E4D4B4", shade)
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
    cord = curve("632,70 700,20 770,-30! 850,-40 872,40 878,150")
    layer.stroke(cord, 8, "#401C28")
    for x, y in resample(cord, 70):
        layer.stroke([(x - 3, y - 2), (x + 3, y + 2)], 2, "#A86058", alpha=0.8)
    with layer.at(878, 146, -4, 10):
        telephone.earpiece(layer)
