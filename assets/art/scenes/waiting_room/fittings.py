"""The round and glowing things in the waiting room, which carry their own shading."""

from dataclasses import replace

import numpy as np
from numpy.random import Generator

from assets.art.kit.camera import Z
from assets.art.kit.curves import HEAD, oval
from assets.art.kit.lathe import Lathe
from assets.art.kit.layer import Layer
from assets.art.kit.paint import mix, radial, rect
from assets.art.props import clock, stove, telephone
from assets.art.props.lantern import lantern
from assets.art.scenes.waiting_room import summer
from assets.art.scenes.waiting_room.hours import Hour
from assets.art.scenes.waiting_room.room import BACK, CAMERA, LEFT, SILL, TELEPHONE

LAMP, STOVE, LANTERN, CLOCK = (-232, 232, 335), (-258, 0, 455), (62, SILL + 3, 630), (-289, 232, BACK - 8)
_JAR = (104, SILL + 3, 630)


def paint(layer: Layer, rng: Generator, hour: Hour) -> None:
    lathe = Lathe(
        hour.ambient,
        [((-0.7, 0.6, 0.5), "#FFCE94", 0.5 + hour.lamps), ((1, 0.3, -0.25), hour.window, 1.7)],
        0.17,
    )
    _ticket_hatch(layer, rng, hour.lamps)
    with CAMERA.plane(layer, TELEPHONE, Z):
        telephone.fittings(layer)
    with CAMERA.plane(layer, CLOCK):
        clock.clock(layer, *hour.dial)
    with CAMERA.card(layer, STOVE):
        stove.stove(layer, rng, lathe, hour.fire)
        with layer.at(-11, stove.TOP + 1):
            stove.kettle(layer, lathe)
    with CAMERA.card(layer, (-200, 0, 462)):
        stove.coal_bucket(layer, rng, replace(lathe, pitch=0.22))
    with CAMERA.card(layer, LAMP):
        _pendant(layer, replace(lathe, pitch=-0.22), hour)
    with CAMERA.card(layer, LANTERN):
        lantern(layer, 0.06, burning=hour.dark)
    with CAMERA.card(layer, (LEFT + 17, 103, 330)):
        level = replace(lathe, pitch=0.08)
        if hour.verdure:
            summer.posy(layer, rng, level, 11)
        else:
            _berries(layer, rng)
        level.turn(layer, "3.2,0! 5.2,-6 2.2,-12 2.4,-16", "#B8CCD0", 0.8)
    if hour.verdure:
        with CAMERA.card(layer, _JAR, 1.25):
            summer.jar(layer, rng, lathe)
    if hour.verdure and hour.dark:
        with CAMERA.card(layer, LAMP):
            summer.moths(layer, rng, ((-17, 13), (15, 18), (29, -9), (-3, 29)), 1.25)
        with CAMERA.card(layer, LANTERN):
            summer.moths(layer, rng, ((-13, -30), (12, -43)), 1.3)
    for x, y in rng.normal((470, 330), (190, 150), (70, 2)):
        layer.fill(oval(x, y, rng.uniform(0.7, 2)), "#FFE4B0", rng.uniform(0.15, 0.5), 0.8)


def _ticket_hatch(layer: Layer, rng: Generator, lamps: float) -> None:
    glow = [
        mix(dim, lit, lamps)
        for dim, lit in (("#D09868", "#FFE2A4"), ("#8C5C48", "#E89850"), ("#4C3038", "#8A4834"))
    ]
    with CAMERA.plane(layer, (LEFT + 5, 196, 318), Z):
        layer.fill(rect(0, 0, 104, 91), radial(60, 60, 90, *glow))
        for y in (44, 70):
            for x in range(3, 98, 7):
                height = rng.uniform(8, 18)
                layer.fill(
                    rect(x, y - height, rng.uniform(3, 6.5), height), "#7A3C24", rng.uniform(0.1, 0.45), 0.5
                )
            layer.fill(rect(0, y, 104, 2.5), "#6A3420", 0.55, 0.5)
        with layer.clip("32,92! 32,76! 52,58 72,76! 72,92!", outside=True):
            for bar in np.arange(6.5, 104, 7):
                layer.stroke([(bar, 18), (bar, 91)], 1, "#5A3020")
        layer.stroke("32,91 32,76! 52,58 72,76! 72,91", 1.8, "#5A3020")
        layer.fill(rect(0, 0, 104, 19), "#4A2A24")
        layer.text(
            "售票处", 52, 14, 12, mix("#C8A078", "#FFD890", lamps), serif=True, tracking=7, centred=True
        )


def _pendant(layer: Layer, lathe: Lathe, hour: Hour) -> None:
    lamps = hour.lamps
    layer.stroke("0,-120 0,-14", 0.9, "#20141C")
    lathe.turn(layer, "3.4,-13! 3,-20 1,-23", "#8C6034", 1)
    lathe.turn(layer, "23,0! 22,-1.5! 13,-10 3,-14", "#2C5448", 1.4)
    layer.fill(
        oval(0, 0, 22.5, 4.9),
        radial(0, 0, 24, mix("#D8C0B0", "#FFFBE8", lamps), mix("#9C8890", "#FFD490", lamps)),
    )
    layer.fill(
        oval(0, 2.5, 5),
        radial(1.5, 1, 6, "#DCDCDC", "#989098") if hour.broad_day else mix("#FFD8A0", "#FFFFFF", lamps),
    )


def _berries(layer: Layer, rng: Generator) -> None:
    for angle in (-26, -8, 12, 30):
        with layer.at(0, -12, angle):
            layer.line("0,0 1.5,-14 -1,-30", 0.9, "#3A2020", HEAD)
            for x, y in rng.uniform((-2.5, -30), (2.5, -13), (7, 2)):
                layer.fill(oval(x, y, 1), radial(x - 0.3, y - 0.4, 1.3, "#F06058", "#A01C30"))
