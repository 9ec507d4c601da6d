"""Nana's layers, all registered on one 900x1400 canvas."""

from collections.abc import Callable
from functools import partial

from PIL import Image

from assets.art.kit.curves import profile
from assets.art.kit.layer import Layer
from assets.art.nana import body, eyes, face, hair

WIDTH, HEIGHT = 900, 1400
THIGH_UP = (-62, -46, 0, 1.13)
"""Places drawing space on the canvas: x, y, tilt, scale."""

Drawing = Callable[[Layer], None]

BODIES: dict[str, Drawing] = {"body": body.draw}
HEAD_PARTS: dict[str, Drawing] = {
    "hair_back": hair.back,
    "face": face.base,
    "hair_front": hair.front,
    **{f"eyes_{kind}": partial(eyes.eyes, kind=kind) for kind in (*eyes.OPEN, *eyes.SHUT)},
    **{f"brows_{kind}": partial(eyes.brows, kind=kind) for kind in eyes.BROWS},
    **{f"mouth_{kind}": partial(face.mouth, kind=kind) for kind in (*face.LIPS, *face.OPEN_MOUTHS)},
    **{f"fx_{kind}": partial(face.effect, kind=kind) for kind in face.EFFECTS},
}
LAYERS = (*BODIES, *HEAD_PARTS)


def render(name: str, scale: float) -> Image.Image:
    layer = Layer(WIDTH, HEIGHT, scale)
    with layer.at(*THIGH_UP):
        if name in BODIES:
            BODIES[name](layer)
        else:
            with layer.at(*hair.HEAD_AT):
                HEAD_PARTS[name](layer)
    image = _sway(layer.image(), scale) if name in BODIES else layer.image()
    return image.resize((WIDTH, HEIGHT), Image.Resampling.LANCZOS)


def _sway(upright: Image.Image, scale: float) -> Image.Image:
    """Contrapposto: tip the shoulders and the hips against each other."""
    shift = profile((0, 0, 0, 4, -8, -24, -22, -8), HEIGHT + 1)
    tip = profile((0, 0, 0, -0.035, 0, 0.06, 0.04, 0), HEIGHT + 1)

    def source(x: int, y: int) -> tuple[float, float]:
        return (x - shift[y]) * scale, (y - tip[y] * (x - WIDTH / 2)) * scale

    strips = [
        (
            (0, round(y * scale), upright.width, round((y + 10) * scale)),
            (*source(0, y), *source(0, y + 10), *source(WIDTH, y + 10), *source(WIDTH, y)),
        )
        for y in range(0, HEIGHT, 10)
    ]
    return upright.transform(upright.size, Image.Transform.MESH, strips, Image.Resampling.BICUBIC)
