"""The garden fence, a persimmon tree and the mountains, as seen through the cottage's window."""

from functools import partial
from itertools import pairwise

import numpy as np
from numpy.random import Generator

from assets.art.kit.camera import Camera
from assets.art.kit.curves import Array, curve, oval, resample, shifted
from assets.art.kit.layer import Layer
from assets.art.kit.paint import mix
from assets.art.kit.pixels import Noise, blend, blur, linear_pixels, resize, sheet
from assets.art.props.window import frost
from assets.art.scenery.landscape import Landscape
from assets.art.scenery.relief import drifts, mountains
from assets.art.scenery.terrain import Terrain
from assets.art.scenes.cottage import window
from assets.art.scenes.cottage.hours import Outlook, Season
from assets.art.scenes.cottage.plan import BACK, CAMERA

_SUMMITS = (
    (470, 268, 3600),
    (330, 300, 4200),
    (150, 290, 3400),
    (680, 300, 3000),
    (250, 350, 1200),
    (580, 362, 900),
)
_BOUGHS = (
    ("120,640 150,480 140,360 176,230 170,100", 30),
    ("146,400 210,330 290,292 372,286", 12),
    ("168,260 240,206 330,176 420,130", 11),
    ("226,320 250,270 300,236", 6),
    ("148,470 200,430 262,418", 7),
)
_FOLIAGE: dict[Season, tuple[str, str]] = {"green": ("#2C6444", "#C4E470"), "autumn": ("#A8482C", "#FFD060")}
_HEDGE: dict[Season, tuple[str, str]] = {
    "winter": ("#4C6898", "#FFFFFF"),
    "green": ("#24583C", "#98C45C"),
    "autumn": ("#946044", "#F0C060"),
}


def paint(outlook: Outlook, scale: float) -> Array:
    rng = np.random.default_rng(5)
    # The distance is soft and fills a small part of the picture, so it need not be drawn large.
    far = min(scale, 1)
    ground = Terrain(Camera(1.6, CAMERA.horizon), partial(_relief, Noise(rng)), far)
    garden, panes = sheet(scale), sheet(scale)
    if outlook.season:
        _hedge(garden, rng, outlook.season)
        _fence(garden, rng, outlook.season)
        _persimmon(garden, rng, outlook.season)
    _panes(panes, rng, outlook.season)
    paint, cover = linear_pixels(garden)
    land = resize(Landscape(ground, outlook.air, outlook.sky, far, rng).paint(), *paint.shape[1::-1])
    light = blur(blend(land, paint, cover), 0.5 * scale) * (1.15 if outlook.season else 1)
    return blend(light, *linear_pixels(panes))


def _relief(noise: Noise, x: Array, z: Array) -> Array:
    return np.asarray(
        drifts(noise, x, z) * 0.5 + mountains(noise, Camera(1.6, CAMERA.horizon), x, z, _SUMMITS)
    )


def _hedge(layer: Layer, rng: Generator, season: Season) -> None:
    """Scrub along the foot of the garden, paler with distance."""
    shaded, lit = _HEDGE[season]
    for level, size, haze in ((420, 11, 0.36), (440, 18, 0.18), (474, 27, 0.04)):
        for centre in np.arange(60, 680, size * 1.5):
            radius = size * rng.uniform(0.6, 1.5)
            for dx, dy in rng.normal(0, 0.42, (170, 2)):
                tone = mix(mix(shaded, lit, 0.3 - dx * 0.3 - dy * 0.7), "#B8D0E4", haze)
                layer.fill(
                    oval(centre + dx * radius, level + min(dy, 0.5) * radius, size / 6, size / 9), tone
                )


def _fence(layer: Layer, rng: Generator, season: Season) -> None:
    layer.stroke("60,540 360,528 680,524", 4, "#6C5448")
    for x in range(70, 680, 21):
        top = np.array([x + rng.normal(0, 2.4), rng.uniform(486, 504)])
        pale = np.array([(x, 620), top])
        layer.stroke(pale, 7, mix("#7C6050", "#A88868", rng.random()))
        layer.stroke(shifted(pale, -2, 0), 2, "#E8D0A8", alpha=0.8)
        if season == "winter":
            layer.fill(oval(top[0], top[1] - 3, 6, 4.6), "#FFFFFF")
            continue
        for leaf_x, leaf_y in rng.normal((x, 566), (10, 20), (26, 2)):
            layer.fill(oval(leaf_x, leaf_y, 7, 4.4, rng.uniform(0, 180)), mix(*_HEDGE[season], rng.random()))
        for flower_x, flower_y in rng.normal((x, 546), (9, 18), (2, 2)):
            layer.fill(oval(flower_x, flower_y, 4.6), "#E890D0" if season == "green" else "#FFE078")
            layer.fill(oval(flower_x, flower_y, 1.6), "#FFFFFF")


def _persimmon(layer: Layer, rng: Generator, season: Season) -> None:
    tips = []
    for bough, width in _BOUGHS:
        for root in resample(curve(bough), 12)[4:]:
            reach = rng.normal((12, -16), 17)
            twig = np.array([root, root + reach * 0.5 + rng.normal(0, 3, 2), root + reach])
            layer.line(twig, 3, "#584440", (1, 0.3))
            tips.append(twig[-1])
        layer.line(bough, width, "#584440", (1, 0.7, 0.5, 0.2))
        lit = "#FFFFFF" if season == "winter" else "#A88868"
        layer.line(shifted(bough, -width * 0.16, -width * 0.3), width * 0.55, lit, (0.6, 1, 0.5, 0.6, 0))
    if season != "winter":
        for sunlit in (0.1, 0.45, 0.85):
            for tip in tips:
                for x, y in rng.normal(tip - sunlit * 9, 12, (9 if season == "green" else 4, 2)):
                    tone = mix(*_FOLIAGE[season], sunlit + rng.normal(0, 0.14))
                    layer.fill(oval(x, y, 7, 3.6, rng.normal(40, 40)), tone)
    # A few are always left on the tree for the birds.
    for x, y in {"winter": tips[9::7], "green": [], "autumn": tips[::2]}[season]:
        layer.fill(oval(x, y + 7, 7, 6.2), "#E8601C")
        layer.fill(oval(x - 2, y + 5, 3.4, 2.8), "#FFB058", blur=1)
        layer.fill(oval(x, y + 1, 4.6, 2), "#FFFFFF" if season == "winter" else "#485028")


def _panes(layer: Layer, rng: Generator, season: Season | None) -> None:
    with CAMERA.plane(layer, (window.MULLIONS.mean(), 124, BACK)):
        window.paper_cut(layer, "#D02C34" if season else "#98282C")
    for start, end in pairwise(window.MULLIONS) if season == "winter" else ():
        for low, high in pairwise(window.BARS):
            with CAMERA.plane(layer, (start, high, BACK)):
                frost(layer, rng, end - start, high - low, "#F0F6FF", ferns=12)
