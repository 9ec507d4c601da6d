"""The telephone and its stool, and through the open door a red scarf coming down the line."""

import numpy as np
from PIL import Image

from assets.art.endings import corner
from assets.art.endings.corner import Daylight, Window
from assets.art.kit.camera import Camera, X, Y, Z, unit
from assets.art.kit.curves import Array, oval
from assets.art.kit.interior import Interior, Lighting
from assets.art.kit.lathe import Lathe
from assets.art.kit.paint import rect
from assets.art.kit.pixels import develop, halo, linear_rgb, sheet
from assets.art.kit.wood import boards
from assets.art.props import tableware, telephone
from assets.art.props.lantern import lantern
from assets.art.props.paper import note
from assets.art.scenery import daybreak, railway, trees
from assets.art.scenery.figures import figure
from assets.art.scenes.waiting_room.room import DARK_WOOD, OAK, WOOD

CAMERA = Camera(height=84, horizon=490)
WALL = 340
DOOR = Window((-6, 118), (-2, 204), WALL)
_TELEPHONE, _STOOL = (-178, 186, WALL - 12), (-146, 48, 306)


def render(scale: float) -> Image.Image:
    rng = np.random.default_rng(75)
    room, props = Interior(CAMERA, scale, rng), sheet(scale)
    corner.shell(room, WALL)
    _doorway(room)
    _post(room)
    with CAMERA.card(props, np.add(_STOOL, (5, 0, 0)), 0.13):
        tableware.enamel_cup(props, Lathe("#787098", [((1, 0.3, 0.2), "#FFD0A8", 0.6)], 0.12))
    with CAMERA.card(props, (-52, 138, WALL - 10)):
        props.stroke("0,-36 0,-41", 1.2, "#241820")
        lantern(props, -0.1)
    corner.motes(props, rng, 1050, 460)

    def lamps(lighting: Lighting) -> Array:
        flame = lighting.lamp((-60, 152, WALL - 34), "#FFC078", 1.7, 60)
        bounce = lighting.lamp((-90, 120, 220), "#F0C0B0", 1.0, 140, size=8)
        return np.asarray(flame + bounce + lighting.lamp((56, 90, WALL - 20), "#F0C8D0", 1.3, 100))

    day = Daylight("#48508C", (0.42, 0.4, 0.8), "#FFD0A0", 6, 0.07)
    light = corner.expose(room, DOOR, _view(scale), day, lamps, props)
    return develop(
        light + halo(*CAMERA.project((-52, 151, WALL - 10)), 50, scale) * linear_rgb("#FFB860") * 0.2, rng
    )


def _doorway(room: Interior) -> None:
    (left, right), top = DOOR.xs, DOOR.ys[1]
    DOOR.cut(room)
    for x in (left - 10, right):
        room.box((x, x + 10), (0, top), (WALL - 4, WALL + 12), WOOD)
    room.box((left - 14, right + 14), (top, top + 12), (WALL - 6, WALL + 12), WOOD)
    room.box((left, right), (0, 3), (WALL - 4, WALL + 12), DARK_WOOD)
    with CAMERA.plane(room.layer, (left, 0, WALL - 4), X, -Z):
        for x, z in room.rng.normal((60, 0), (32, 20), (900, 2)):
            room.layer.fill(
                oval(x, abs(z), room.rng.uniform(0.3, 1) * (1 + 16 / (3 + abs(z)))), "#F4F6FF", 0.4, 0.4
            )
    with room.face(
        (right + 10, top, WALL - 5), unit(X * 0.5 - Z * 0.86), -Y, rect(0, 0, 104, top), "#5C8078"
    ) as layer:
        boards(layer, room.rng, 104, top, 17.4, rough=True)
        brace = [(3, 166), (3, 152), (92, 34), (101, 34), (101, 48), (12, 166)]
        for batten in (brace, rect(2, 22, 100, 13), rect(2, 165, 100, 13)):
            layer.fill(batten, "#688C80")
            layer.edge(batten, 0, -1.6, "#182828", alpha=0.8)
            layer.edge(batten, 0, 0.8, "#D0E0C8", alpha=0.5)
        for y in (28, 171):
            layer.line([(0, y), (44, y)], 5, "#282430", (1, 0.9, 0.3))
            for x in range(10, 100, 17):
                layer.fill(oval(x, y, 0.8), "#181420")
        layer.stroke(oval(92, 104, 3, 7), 1.6, "#F0C878")


def _post(room: Interior) -> None:
    """Where the night was spent: telephone, stool and train notices."""
    x, y, z = _TELEPHONE
    with CAMERA.plane(room.layer, (x, y, WALL)):
        room.layer.stroke("20,0 21,-40 19,-90", 0.9, "#3A2428")
        for left, top in ((64, 4), (68, 32), (-52, 10)):
            note(room.layer, room.rng, left, top, 17, 23)
    room.box((x - 3, x + 43), (y - 76, y + 6), (WALL - 2, WALL), DARK_WOOD)
    room.box((x - 2, x + 42), (y - 67, y - 64), (z - 8, WALL), WOOD, shadow=True)
    room.box((x, x + 40), (y - 64, y), (z, WALL), "#8C4C2C", shadow=True)
    room.box((x - 2, x + 42), (y, y + 2.5), (z - 2, WALL), WOOD)
    with CAMERA.plane(room.layer, _TELEPHONE):
        telephone.fittings(room.layer)
    x, y, z = _STOOL
    for dz in (12, -12):
        for dx in (-13, 13):
            room.beam((x + dx * 1.4, 0, z + dz * 1.3), (x + dx, y - 3, z + dz), 4, 4, WOOD, shadow=True)
        room.box((x - 16, x + 16), (15, 18), (z + dz * 1.2 - 1, z + dz * 1.2 + 1), WOOD)
    room.box((x - 20, x + 20), (y - 4, y), (z - 16, z + 16), OAK, shadow=True)


def _view(scale: float) -> Array:
    sun = (1400, 330)
    land = corner.outdoors(
        500, daybreak.SUNRISE, daybreak.sky(sun), ((1080, 240, 3200), (1500, 340, 4200)), scale, level=0.25
    )
    railway.track(land, railway.route("-9,9 -2,13.5 2.4,20 5,32 5.6,50 2,80 -6,110"))
    railway.telegraph(land, [(7.8, 22), (8.8, 36), (8, 56), (5, 80)], 5.4)
    for x, z, height in ((-0.4, 34, 6), (0.6, 52, 5), (14, 48, 6.5)):
        trees.fir(land, x, z, height)
    for spot in ((0.2, 8.5), (2.6, 10), (2.9, 10.6)):
        trees.stalks(land, *spot)
    figure(land, land.ground.spot(2.3, 19.8), "nana", "#FFD0A0")
    return np.asarray(land.paint() * 1.1 + daybreak.sunburst(sun, scale) * 0.6)
