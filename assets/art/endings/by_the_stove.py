"""The two endings that close beside the stove: noodles at first light, and tea in the night."""

from dataclasses import replace

import numpy as np
from PIL import Image

from assets.art.endings import corner
from assets.art.endings.corner import Daylight, Window
from assets.art.kit.camera import Camera, Point
from assets.art.kit.curves import Array
from assets.art.kit.interior import Interior, Lighting
from assets.art.kit.lathe import Lathe
from assets.art.kit.layer import Layer
from assets.art.kit.paint import rect
from assets.art.kit.pixels import blend, develop, halo, linear_rgb, sheet
from assets.art.props import stove, tableware
from assets.art.props.woollens import draped_coat
from assets.art.scenery import daybreak, trees
from assets.art.scenery.snowfall import flakes
from assets.art.scenes.waiting_room.hours import NIGHT
from assets.art.scenes.waiting_room.room import OAK


def before_dawn(scale: float) -> Image.Image:
    rng, camera, hearth = np.random.default_rng(71), Camera(80, 300), (-100, 0, 196)
    room, window = Interior(camera, scale, rng), Window((62, 100, 138, 176), (64, 104, 144, 184), 250)
    corner.shell(room, window.z, dado=66)
    window.build(room)
    _wall_things(room, window.z)
    corner.bench(room, (-44, 96), 100, back=False)
    land = corner.outdoors(
        400, daybreak.SUNRISE, daybreak.sky((1650, 290)), ((1330, 170, 3400), (1900, 230, 3800)), scale
    )
    trees.fir(land, 24, 36, 7)
    view = window.frosted(land.paint() + daybreak.sunburst((1650, 290), scale) * 0.6, room, "#F0DCE8")
    props = sheet(scale)
    lathe = Lathe("#948898", [((-1, 0.3, 0.5), "#FFB878", 0.6), ((0.9, 0.7, 0.1), "#FFDCB8", 0.7)], 0.36)
    _stove(props, room, hearth, Lathe("#7870A0", [((0.9, 0.4, 0.3), "#FFC8A0", 1.8)], 0.1))
    for x, z in ((-19, 128), (16, 120)):
        with camera.card(props, (x, 46, z), 0.15):
            corner.contact(props, 56, 0.36, -0.7)
            tableware.noodles(props, rng, lathe)
            with props.at(*((-70, 34, -3) if x < 0 else (40, 40, -14)), 0.8):
                tableware.chopsticks(props, lathe)
            tableware.steam(props, rng, -96, 130, 290, 0.15)
        room.block((x - 10, x + 10), (46, 58), (z - 7, z + 7))
    corner.motes(props, rng, 1300, 330)

    def lamps(lighting: Lighting) -> Array:
        fire = lighting.lamp((-84, 48, 160), "#FF9850", 2.6, 60, size=4)
        return np.asarray(fire + lighting.lamp((100, 120, 200), "#E8C0C8", 0.9, 100))

    day = Daylight("#48508C", (0.62, 0.36, 0.7), "#FFD0A0", 7, 0.025)
    return develop(corner.expose(room, window, view, day, lamps, props), rng)


def stove_side(scale: float) -> Image.Image:
    rng, camera, hearth = np.random.default_rng(72), Camera(92, 420, focal=1420), (88, 0, 235)
    room, window = Interior(camera, scale, rng), Window((-118, -66, -14, 38), (92, 128, 186), 290)
    corner.shell(room, window.z, dado=90)
    window.build(room)
    corner.bench(room, (-140, 36), 214, back=True)
    land = corner.outdoors(
        420, NIGHT.air, NIGHT.sky, ((690, 70, 3000), (930, 90, 3100), (380, 240, 2400)), scale
    )
    view = blend(land.paint(), linear_rgb("#D0DCFF"), flakes(rng, scale, 2200) * 0.6)
    spark = halo(850, 158, 1.7, scale) * 26 + halo(850, 158, 18, scale) * 0.35
    view = window.frosted(view + spark * linear_rgb("#FFB454"), room, "#98B0E8")
    props = sheet(scale)
    lathe = Lathe("#585080", [((1, 0.2, 0.5), "#FFB070", 1), ((-0.6, 0.7, -0.2), "#6C9CFF", 0.4)], 0.2)
    _stove(
        props,
        room,
        hearth,
        Lathe("#605888", [((-0.4, 0, 1), "#FF9858", 1.2), ((-1, 0.5, -0.2), "#6C9CFF", 0.8)], 0.08),
    )
    with camera.card(props, (128, 0, 215)):
        stove.coal_bucket(props, rng, replace(lathe, pitch=0.3, lights=[((-1, 0.4, 0.3), "#FF9858", 2)]))
    with camera.card(props, (-98, 88, 240), 0.092):
        draped_coat(props, rng)
    for x, z, wool in ((-22, 228, "#D63C4C"), (2, 222, "#4878A8")):
        with camera.card(props, (x, 46, z), 0.17):
            corner.contact(props, 44, 0.2, -0.8)
            tableware.tea_jar(props, rng, lathe, wool)
            tableware.steam(props, rng, -136, 60, 170, 0.16)

    def lamps(lighting: Lighting) -> Array:
        fire = lighting.lamp((62, 54, 186), "#FF9850", 5.4, 62, size=5)
        return np.asarray(fire + lighting.lamp((-30, 110, 130), "#FFB078", 0.35, 130))

    light = corner.expose(
        room, window, view, Daylight("#2C3878", (0.2, 0.6, 0.75), "#5890FF", 2, 0.05), lamps, props
    )
    return develop(
        light + halo(*camera.project(np.add(hearth, (-3, 44, 0))), 130, scale) * linear_rgb("#FF9048") * 0.2,
        rng,
    )


def _wall_things(room: Interior, z: float) -> None:
    """A tear-off calendar, and the shelf of finished exercise books."""
    with room.camera.plane(room.layer, (25, 129, z)):
        layer = room.layer
        layer.fill(rect(-1.6, 1, 24, 36), "#1C1028", 0.4, 1)
        layer.fill(rect(0, 0, 24, 35, 0.6), "#B83840")
        layer.text("一九八七", 12, 6.4, 4.4, "#FFE0A0", serif=True, centred=True)
        layer.fill(rect(2, 9, 20, 24.4), "#C8B8A8")
        layer.fill(rect(2, 9, 20, 23), "#FFF8EC")
        layer.text("一月", 12, 17, 6, "#B83840", serif=True, centred=True)
        layer.text("丙寅年 腊月", 12, 22.6, 3, "#3C3458", serif=True, centred=True)
        layer.text("宜 出行", 12, 29, 4, "#3C3458", serif=True, centred=True)
    room.box((-72, 2), (108, 111), (z - 16, z), OAK, shadow=True)
    for x in np.arange(-68, -18, 3.4).tolist():
        cover = str(room.rng.choice(["#A84850", "#46608C", "#E0C898", "#5A7C68", "#C88C50"]))
        room.box((x, x + 3.1), (111, 111 + room.rng.uniform(17, 23)), (z - 14, z - 1), cover)


def _stove(layer: Layer, room: Interior, place: Point, lathe: Lathe) -> None:
    with room.camera.card(layer, place):
        stove.stove(layer, room.rng, lathe, 1)
        with layer.at(-11, stove.TOP + 1):
            stove.kettle(layer, lathe)
