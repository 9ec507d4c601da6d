"""A village threshing floor at blue dusk. The projector is running, and only a cat has come."""

from functools import partial

import numpy as np
from PIL import Image

from assets.art.kit.camera import Camera
from assets.art.kit.curves import Array, oval
from assets.art.kit.paint import mix
from assets.art.kit.pixels import Noise, develop, ramp
from assets.art.scenery import meadow, trees
from assets.art.scenery.air import Air, Lamp
from assets.art.scenery.landscape import Landscape
from assets.art.scenery.relief import mountains
from assets.art.scenery.sky import Sky
from assets.art.scenery.terrain import Terrain
from assets.art.scenery.verdure import MOONLIT
from assets.art.xiaoman import cinema, village

CAMERA = Camera(height=2.1, horizon=520)
SUMMITS = ((760, 270, 4000), (1130, 215, 3700), (330, 330, 3600), (1650, 190, 3200), (40, 370, 1500))
AIR = Air(
    towards_key=(-0.7, 0.3, 0.6),
    key="#6874A4",
    ambient="#445CA8",
    haze="#3C56A4",
    visibility=4200,
    mist="#5470B8",
    mist_level=-4,
    lamps=(Lamp(cinema.BULB, "#FFC050", 2.8, 1.7), Lamp((5, 2.6, 11.6), "#FFE4C0", 1.5, 3.2)),
)
SKY = Sky("#102468", "#5C8CD0", "#2C4088", "#FFC498", glow_at=(420, 430), cover=0.4, stars=0.7, rise=1.7)


def render(scale: float) -> Image.Image:
    rng = np.random.default_rng(16)
    land = Landscape(Terrain(CAMERA, partial(_relief, Noise(rng)), scale), AIR, SKY, scale, rng, MOONLIT)
    _floor(land)
    trees.forest(land, (-90, 90), (70, 170), 260, 8)
    for x, z, height in ((-25, 38, 11), (-9, 46, 8), (26, 36, 12), (22, 42, 9)):
        trees.fir(land, x, z, height)
    for across, depth in ((-15, 30), (-7.6, 33), (-3, 30), (1.5, 31), (6, 29), (13, 24), (17, 23)):
        meadow.shrub(land, MOONLIT, across, depth, rng.uniform(0.9, 1.5))
    village.build(land)
    cinema.set_up(land)
    return develop(land.paint() * 1.15 + cinema.beam(CAMERA, scale, rng), rng)


def _relief(noise: Noise, x: Array, z: Array) -> Array:
    slope = (z - 27).clip(0, 150) * (0.05 + noise.ridged(x / 50, z / 50, 4) * 0.07) * ramp(z, 420, 200)
    return np.asarray(slope + mountains(noise, CAMERA, x, z, SUMMITS))


def _floor(land: Landscape) -> None:
    """Beaten earth, ringed by the roller and strewn with straw."""
    rng, ground = land.rng, land.markings

    def flat(outline: Array) -> Array:
        return CAMERA.trace(np.column_stack([outline[:, 0], np.zeros(len(outline)), outline[:, 1].clip(3)]))

    ground.fill(flat(oval(0, 12, 17, 13)), "#A09884", blur=3)
    for x, z, size in rng.uniform((-12, 4, 0.3), (12, 22, 1.6), (160, 3)):
        ground.fill(flat(oval(x, z, size)), mix("#6C6460", "#D4C8A8", rng.random()), 0.42, 30 / z)
    for radius in rng.uniform(2, 9, 26):
        ground.line(flat(oval(0, 13, radius)), 2.2, "#5C5048", alpha=0.3, blur=0.8)
    for x, z in rng.uniform((-11, 4), (11, 20), (9000, 2)):
        straw = np.array([(x, z), (x + rng.normal(0, 0.1), z + rng.normal(0, 0.1))])
        ground.line(flat(straw), 13 / z, mix("#78603C", "#FFE8A8", rng.random() ** 0.5), alpha=0.8)
