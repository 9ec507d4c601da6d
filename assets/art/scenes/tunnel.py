"""Inside the old tunnel, at the refuge where Lao Zhou keeps a fire."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
from numpy.random import Generator
from PIL import Image
from scipy.ndimage import gaussian_filter

from assets.art.kit.camera import Camera, X, Y, Z, unit
from assets.art.kit.curves import Array, oval
from assets.art.kit.interior import Interior, Lighting
from assets.art.kit.lathe import Lathe
from assets.art.kit.layer import Layer
from assets.art.kit.paint import mix, rect
from assets.art.kit.pixels import (
    Noise,
    blend,
    blur,
    develop,
    glowing_pixels,
    halo,
    linear_pixels,
    linear_rgb,
    ramp,
    sheet,
)
from assets.art.props import camp
from assets.art.props.lantern import lantern
from assets.art.scenery import railway, trees
from assets.art.scenery.landscape import Landscape
from assets.art.scenery.relief import drifts, mountains
from assets.art.scenery.terrain import Terrain
from assets.art.scenes import fork

CAMERA = Camera(height=125, horizon=500, yaw=-19)
LEFT, RIGHT, SPRING, NEAR, MOUTH = -380, 150, 210, 60, 2600
MIDDLE, RADIUS = (LEFT + RIGHT) / 2, (RIGHT - LEFT) / 2
NICHE, NICHE_BACK, LEDGE = (330, 570), LEFT - 90, 26
BRAZIER, BUCKET, LANTERN = (LEFT - 6, LEDGE, 430), (LEFT + 4, LEDGE, 530), (LEFT - 10, 150, 500)
_MORTAR = "#38303C"


def render(scale: float) -> Image.Image:
    rng = np.random.default_rng(58)
    room = Interior(CAMERA, scale, rng)
    _bore(room)
    _niche(room)
    _track(room)
    lighting = Lighting(room, farthest=MOUTH)
    albedo, solid = linear_pixels(room.layer)
    x, y, z = np.moveaxis(lighting.position, 2, 0)
    noise = Noise(rng)
    seep = ramp(noise.fractal(z / 46, (y + x * 0.5) / 420, 4, 0.6), 0.1, 0.5)[..., None]
    puddles = (
        ramp(noise.fractal(x / 130, z / 150, 4), 0.08, 0.2)[..., None]
        * ((y < 1) & (solid[..., 0] > 0.9))[..., None]
    )
    blown_in = ramp(z - y * 9 + noise.fractal(x / 60, z / 200 + y / 40, 4) * 330, 1750, 2350)
    albedo = blend(albedo, linear_rgb("#E8F0FF"), blown_in)
    puddles *= 1 - blown_in[..., None]
    fire = lighting.lamp(np.add(BRAZIER, (26, 62, 0)), "#FF9848", 5.5, 95)
    fire += lighting.lamp(np.add(LANTERN, (20, 14, 0)), "#FFC878", 2.6, 70)
    fire += lighting.lamp((-230, 120, 430), "#FFA868", 0.7, 230)
    moon = lighting.lamp((MIDDLE, 220, MOUTH - 300), "#6C9CFF", 2.6, 700)
    moon += lighting.lamp((20, 260, 500), "#5880E0", 0.7, 330)
    light = albedo * lighting.wear(0.3) * (1 - 0.45 * seep) * (linear_rgb("#28346C") + fire + moon)
    glints = (ramp(noise.fractal(z / 3, (y + x) / 30, 2), 0.4, 1) * (x > LEFT - 1) * (y > 20))[..., None]
    light = (light + (fire + moon) * glints * seep * 0.2) * lighting.occlusion()
    light = blend(light, linear_rgb("#3C58A8"), ramp(z, 500, MOUTH * 1.3) * 0.5)
    props = sheet(scale)
    _icicles(props, rng)
    _camp(props, rng)
    light = blend(blend(_beyond(scale), light, solid), *glowing_pixels(props))
    light = blend(light, _reflection(light, scale), puddles * 0.75)
    light += halo(*CAMERA.project(np.add(BRAZIER, (0, 52, 0))), 80, scale) * linear_rgb("#FF9848") * 0.3
    light += halo(*CAMERA.project((MIDDLE, 200, MOUTH)), 150, scale) * linear_rgb("#6C9CFF") * 0.14
    return develop(light, rng)


def _reflection(light: Array, scale: float) -> Array:
    """The view mirrored about the foot of the walls, as meltwater shows it."""
    feet = CAMERA.trace([(LEFT, 0, 200), (LEFT, 0, MOUTH), (RIGHT, 0, MOUTH), (RIGHT, 0, 330)]) * scale
    y, x = np.indices(light.shape[:2])
    rows = (2 * np.interp(x, feet[:, 0], feet[:, 1]) - y).clip(0, len(light) - 1).astype(int)
    return np.asarray(
        gaussian_filter(light[rows, x], (9 * scale, 2 * scale, 0)) * 0.75 + linear_rgb("#1C2450")
    )


def _course(layer: Layer, rng: Generator, length: float, height: float) -> None:
    for left, right in pairwise(np.cumsum(rng.uniform(36, 78, int(length / 36) + 3)) - 110):
        stone = rect(max(left, 0) + 1, 1, min(right, length) - max(left, 0) - 2, height - 2, 3.5)
        if right > 4 and left < length - 4:
            layer.fill(
                stone, mix(str(rng.choice(["#787484", "#8C7C74", "#6C787C"])), "#B8ACA4", rng.random() * 0.6)
            )
            if left < 1200:
                layer.edge(stone, 2, 2.4, "#E8DCD0", alpha=0.3, blur=0.8)
                layer.edge(stone, -2, -3.4, "#201828", alpha=0.5, blur=1.6)


def _bore(room: Interior) -> None:
    rng, length = room.rng, MOUTH - NEAR
    with room.face((LEFT, 0, NEAR), X, Z, rect(0, 0, RIGHT - LEFT, length), "#4C4654") as layer:
        for x, z in rng.uniform((0, 150), (RIGHT - LEFT, 1200), (7000, 2)):
            pebble = oval(x, z, rng.uniform(2, 5), rng.uniform(3, 7), rng.uniform(0, 180))[::11]
            layer.fill(pebble, mix("#302C3C", "#948C94", rng.random()))
    angles = np.linspace(np.pi, 0, 29)
    section = [
        *((LEFT, y) for y in range(0, SPRING, 30)),
        *zip(MIDDLE + RADIUS * np.cos(angles), SPRING + RADIUS * 0.85 * np.sin(angles), strict=True),
        *((RIGHT, y) for y in range(SPRING - 30, -1, -30)),
    ]
    for one, other in pairwise(np.array([(x, y, NEAR) for x, y in section], float)):
        top, bottom = (one, other) if one[1] > other[1] else (other, one)
        height = float(np.linalg.norm(top - bottom))
        with room.face(top, Z, unit(bottom - top), rect(0, -0.5, length, height + 1), _MORTAR) as layer:
            _course(layer, rng, length, height)


def _niche(room: Interior) -> None:
    near, far = NICHE
    middle, half = (near + far) / 2, (far - near) / 2

    def arch(angles: Array, extra: float = 0) -> Array:
        return np.column_stack(
            [middle - (half + extra) * np.cos(angles), 160 + (72 + extra) * np.sin(angles)]
        )

    with CAMERA.plane(room.layer, (LEFT, 0, 0), Z, Y):
        stones = [
            np.vstack([arch(pair), arch(pair[::-1], 30)])
            for pair in map(np.array, pairwise(np.linspace(0, np.pi, 12)))
        ]
        for course, y in enumerate(range(0, 160, 32)):
            for z, out in ((near, -1), (far, 1)):
                reach = z + out * (30, 46)[course % 2]
                stones.append(np.array([(z, y), (reach, y), (reach, y + 32), (z, y + 32)]))
        for stone in stones:
            room.layer.fill(stone, mix("#A09490", "#D0C0B0", room.rng.random()))
            room.layer.edge(stone, -2, 3, "#201828", alpha=0.4, blur=2)
            room.layer.stroke(np.vstack([stone, stone[:1]]), 2, _MORTAR)
    with CAMERA.plane(room.layer, (LEFT, 190, far + 62), Z):
        room.layer.fill(rect(0, 0, 96, 36, 2), "#D8D0C4")
        room.layer.text("避车洞", 48, 27, 25, "#943038", serif=True, tracking=3, centred=True)
    edge = np.vstack([[(near, 0)], arch(np.linspace(0, np.pi, 12)), [(far, 0)]])
    opening = CAMERA.trace([(LEFT, y, z) for z, y in edge])
    with room.layer.clip(opening), room.plane_numbers.clip(opening):
        for y in range(270, 0, -27):
            for origin, across, length in (
                ((NICHE_BACK, y, near), Z, far - near),
                ((NICHE_BACK, y, far), X, 92),
            ):
                with room.face(origin, across, -Y, rect(0, 0, length, 28), _MORTAR) as layer:
                    _course(layer, room.rng, length, 27)
        room.layer.edge(opening, -10, 46, "#140C18", alpha=0.6, blur=26)
    room.box((NICHE_BACK + 60, LEFT + 34), (0, LEDGE), (near + 14, far), "#8C8488")


def _track(room: Interior) -> None:
    for z in range(MOUTH - 60, 150, -68):
        colour = mix("#4C3838", "#786058", room.rng.random())
        room.box((MIDDLE - 125, MIDDLE + 125), (0, 5), (z, z + 22), colour)
    for x in (MIDDLE - 72, MIDDLE + 72):
        room.box((x - 3, x + 3), (5, 17), (150, MOUTH), "#684438")
        room.box((x - 4, x + 4), (17, 19), (150, MOUTH), "#D0D4E8")


def _beyond(scale: float) -> Array:
    """Moonlit snow at the far mouth."""
    rng, camera = np.random.default_rng(8), Camera(1.3, CAMERA.horizon)
    noise = Noise(rng)

    def relief(x: Array, z: Array) -> Array:
        return np.asarray(drifts(noise, x, z) * 0.4 + mountains(noise, camera, x, z, ((1370, 390, 3400),)))

    land = Landscape(Terrain(camera, relief, scale), replace(fork.AIR, lamps=()), fork.SKY, scale, rng)
    railway.track(land, railway.route("6,20 9.4,30 16,48 28,76"))
    for x, z, height in ((10, 50, 6), (14.6, 64, 4.6), (23, 60, 6.5), (27, 80, 5)):
        trees.fir(land, x, z, height)
    return np.asarray(blur(land.paint(), 1.2 * scale) * 1.7)


def _icicles(layer: Layer, rng: Generator) -> None:
    """They hang in curtains, wherever a joint in the lining leaks."""
    for z in (2300, 1750, 1350, 1050, 840, 680, 560, 450, 360):
        for cluster in rng.uniform(0.15, np.pi - 0.15, 8):
            glaze = cluster + np.linspace(-0.17, 0.17, 9)
            crust = [(MIDDLE + RADIUS * np.cos(at), SPRING + RADIUS * 0.85 * np.sin(at), z) for at in glaze]
            layer.line(CAMERA.trace(crust), 11000 / z, "#6C88CC", alpha=0.55, blur=2200 / z)
            for angle in rng.normal(cluster, 0.06, 9).clip(0.1, np.pi - 0.1):
                root = (MIDDLE + RADIUS * np.cos(angle), SPRING + RADIUS * 0.85 * np.sin(angle), z)
                length = 12 + 105 * rng.random() ** 2.6 * np.sin(angle) ** 0.5
                warmth = 1.25 - np.linalg.norm(np.subtract(root, BRAZIER)) / 420
                with CAMERA.card(layer, root):
                    camp.icicle(layer, length, mix("#7C9CE0", "#F8B880", float(warmth) * 1.6))


def _camp(layer: Layer, rng: Generator) -> None:
    lathe = Lathe("#706068", [((-1, 0.5, 0.4), "#FFA858", 1.6), ((1, 0.3, -0.3), "#6C9CFF", 0.3)], 0.18)
    with CAMERA.card(layer, BUCKET, 1.3):
        camp.upturned_bucket(layer, lathe)
    with CAMERA.card(layer, LANTERN, 1.15):
        layer.stroke("0,-36 0,-68", 0.9, "#241820")
        layer.glow(0, -14, 44, "#FFC070", 0.5)
        lantern(layer, -0.05)
    with CAMERA.card(layer, BRAZIER, 1.15):
        camp.brazier(layer, rng, lathe)
