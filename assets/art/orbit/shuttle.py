"""The ending in which the shuttle goes home."""

import numpy as np
from PIL import Image

from assets.art.kit.curves import oval
from assets.art.kit.layer import Layer
from assets.art.kit.paint import linear, rect
from assets.art.kit.pixels import halo, linear_rgb, sheet
from assets.art.orbit import plants
from assets.art.orbit.cupola import dome, potted
from assets.art.orbit.finishes import BRASS, CREAM, MINT, RUBBER, STEEL, gleam, solid
from assets.art.orbit.space import earth, expose, sunrise


def _craft(layer: Layer) -> None:
    """Flying to the right."""
    solid(layer, "-20,-30! -130,-92! -176,-92! -150,-20!", STEEL, 8, 1.6)
    solid(layer, "-70,-44! -168,-142! -206,-142! -172,-36!", MINT, 10, 1.6)
    for y in (-20, 22):
        flame = f"-214,{y - 15}! -300,{y - 18} -620,{y}! -300,{y + 18} -214,{y + 15}!"
        layer.fill(flame, linear(-214, 0, -620, 0, "#B8F8FF", "#58B8FFA0", "#E058FF00"), 1, 5)
        layer.line([(-212, y), (-370, y)], 19, "#FFFFFF", (1, 0.8, 0.4, 0), blur=2)
        solid(layer, [(-176, y - 11), (-216, y - 19), (-216, y + 19), (-176, y + 11)], RUBBER, 7, 1.6)
    hull = "-184,-44! -40,-54 90,-52 176,-16 204,20 160,46 0,54 -184,46!"
    solid(layer, hull, CREAM, 20, 2)
    with layer.clip(hull):
        layer.fill("-190,30! 60,34 170,16 186,-20! 220,60! -190,60!", RUBBER.body)
        layer.stroke("-190,20 60,24 168,6", 6, MINT.body)
        for x in (-140, -70, 0, 70):
            layer.stroke(f"{x},-56 {x + 8},-10 {x + 4},50", 1.2, CREAM.ink, alpha=0.4)
    solid(layer, "100,-40! 134,-32 158,-16! 104,-14!", RUBBER, 4, 1.6)
    gleam(layer, "-150,-38 -30,-45 84,-43", 6)
    for x in (-36, 8, 52):
        solid(layer, oval(x, -16, 13), BRASS, 4, 1.6)
        layer.fill(oval(x, -16, 9), linear(0, -25, 0, -7, "#183050", "#58B8D8"))
    with layer.at(-102, -12, 0, 0.36):
        plants.berry(layer, close=False)
    solid(layer, "56,34! -60,76 -150,128! -200,128! -160,36!", CREAM, 12, 1.6)
    solid(layer, "-126,113! -150,128! -200,128! -194,113!", MINT, 4, 1.6)
    layer.glow(-176, 128, 30, "#58FFB0")
    layer.glow(-190, -142, 30, "#FF5890")


def render(scale: float) -> Image.Image:
    rng, layer, outside = np.random.default_rng(21), sheet(scale), sheet(scale)
    with layer.at(960, 400, 22.5, 1.8):
        dome(layer)
    with outside.at(1010, 290, 9, 1.1):
        _craft(outside)
    with layer.clip(oval(960, 400, 680)):
        pixels = outside.array() / 255
        layer.wash(pixels[..., :3], pixels[..., 3])
    layer.fill(rect(0, 960, 1920, 120), linear(0, 960, 0, 1080, "#7894A8", (0.06, "#385470"), "#141830"))
    with layer.at(250, 810, 0, 1.3):
        potted(layer, rng)
    glare = sunrise(1450, 478, 20)
    light = linear_rgb("#8890B4") + halo(1150, 380, 420, 1) * linear_rgb("#FFE4C4") * 0.8
    return expose(
        earth(800, 2290, 1920, (0.5, -0.55, -0.56), detail=8) + glare * 0.8, layer, rng, light, glare * 0.2
    )
