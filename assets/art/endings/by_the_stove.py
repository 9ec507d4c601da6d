"""The two endings that close beside the stove: noodles at first light, and tea in the night."""

import numpy as np
from PIL import Image

from assets.art.endings import corner
from assets.art.endings.corner import Daylight, Window
from assets.art.kit.camera import Camera, Point
from assets.art.kit.curves import Array
from assets.art.kit.interior import Interior, Lighting
from assets.art.kit.lathe import Lathe
from assets.art.kit.layer import Layer
from assets.art.kit.pixels import blend, develop, halo, linear_rgb, sheet
from assets.art.props import stove, tableware
from assets.art.props.woollens import draped_coat
from assets.art.scenery import daybreak, trees
from assets.art.scenery.snowfall import flakes
from assets.art.scenes.waiting_room.hours import NIGHT


def before_dawn(scale: float) -> Image.Image:
    rng, camera, hearth = np.random.default_rng(71), Camera(80, 330), (-100, 0, 196)
    room, window = Interior(camera, scale, rng), Window((62, 100, 138, 176), (64, 104, 144, 184), 250)
    corner.shell(room, window.z, dado=66)
    window.build(room)
    corner.bench(room, (-38, 96), 104, back=False)
    land = corner.outdoors(
        400, daybreak.SUNRISE, daybreak.sky((1650, 290)), ((1330, 170, 3400), (1900, 230, 3800)), scale
    )
    trees.fir(land, 24, 36, 7)
    view = window.frosted(land.paint() + daybreak.sunburst((1650, 290), scale) * 0.6, room, "#F0DCE8")
    props = sheet(scale)
    lathe = Lathe("#9488B0", [((-1, 0.3, 0.5), "#FFB878", 0.7), ((0.9, 0.7, 0.1), "#FFDCB8", 0.7)], 0.36)
    _stove(props, room, hearth, Lathe("#7870A0", [((0.9, 0.4, 0.3), "#FFC8A0", 1.8)], 0.1))
    for x, z in ((-13, 128), (19, 119)):
        with camera.card(props, (x, 46, z), 0.128):
            corner.contact(props, 56, 0.36, -0.7)
            tableware.noodles(props, rng, lathe)
            with props.at(-86, -76, -17 if x < 0 else -12):
                tableware.chopsticks(props, lathe)
            tableware.steam(props, rng, -100, 130, 330, 0.26)
        room.block((x - 8, x + 8), (46, 57), (z - 7, z + 7))
    corner.motes(props, rng, 1300, 330)

    def lamps(lighting: Lighting) -> Array:
        fire = lighting.lamp((-84, 48, 160), "#FF9850", 2.6, 70, size=4)
        return np.asarray(fire + lighting.lamp((100, 120, 200), "#E8C0C8", 1.1, 120))

    day = Daylight("#545488", (0.62, 0.36, 0.7), "#FFC898", 6)
    return develop(corner.expose(room, window, view, day, lamps, props), rng)


def stove_side(scale: float) -> Image.Image:
    rng, camera, hearth = np.random.default_rng(72), Camera(92, 420), (98, 0, 225)
    room, window = Interior(camera, scale, rng), Window((-112, -60, -8, 44), (92, 136, 180), 290)
    corner.shell(room, window.z, dado=90)
    window.build(room)
    corner.bench(room, (-140, 42), 208, back=True)
    land = corner.outdoors(
        420, NIGHT.air, NIGHT.sky, ((700, 110, 3000), (1010, 130, 3300), (380, 240, 2400)), scale
    )
    view = blend(land.paint(), linear_rgb("#D0DCFF"), flakes(rng, scale, 2200) * 0.6)
    spark = halo(828, 186, 2.6, scale) * 22 + halo(828, 186, 26, scale) * 0.4
    view = window.frosted(view + spark * linear_rgb("#FFB454"), room, "#98B0E8", 22)
    props = sheet(scale)
    lathe = Lathe("#7870A0", [((1, 0.2, 0.6), "#FFB070", 1.3), ((-0.6, 0.7, -0.2), "#6C9CFF", 0.7)], 0.2)
    _stove(
        props,
        room,
        hearth,
        Lathe("#605888", [((-0.4, 0, 1), "#FF9858", 1.2), ((-1, 0.5, -0.2), "#6C9CFF", 1.6)], 0.08),
    )
    with camera.card(props, (-90, 88, 232), 0.1):
        draped_coat(props, rng)
    for x, z, wool in ((-16, 222, "#D63C4C"), (8, 216, "#4878A8")):
        with camera.card(props, (x, 46, z), 0.17):
            corner.contact(props, 44, 0.2, -0.8)
            tableware.tea_jar(props, rng, lathe, wool)
            tableware.steam(props, rng, -136, 60, 170, 0.3)

    def lamps(lighting: Lighting) -> Array:
        fire = lighting.lamp((70, 56, 170), "#FF9850", 4.6, 95, size=5)
        return np.asarray(fire + lighting.lamp((-30, 110, 130), "#FFB078", 0.7, 150))

    light = corner.expose(
        room, window, view, Daylight("#303C74", (0.2, 0.6, 0.75), "#5890FF", 2, 0.05), lamps, props
    )
    return develop(
        light + halo(*camera.project(np.add(hearth, (-3, 44, 0))), 130, scale) * linear_rgb("#FF9048") * 0.3,
        rng,
    )


def _stove(layer: Layer, room: Interior, place: Point, lathe: Lathe) -> None:
    with room.camera.card(layer, place):
        stove.stove(layer, room.rng, lathe, 1)
        with layer.at(-11, stove.TOP + 1):
            stove.kettle(layer, lathe)
