"""The canvas on which every sprite layer is registered."""

from collections.abc import Callable, Sequence

from PIL import Image

from assets.art.kit.curves import profile
from assets.art.kit.layer import Layer

WIDTH, HEIGHT = 900, 1400

Drawing = Callable[[Layer], None]
Placement = tuple[float, float, float, float]
"""One space inside another: x, y, tilt, scale."""

THIGH_UP: Placement = (-62, -46, 0, 1.13)
"""Places drawing space on the canvas. The dialogue panel hides it below y = 730."""


def painted(drawing: Drawing, scale: float) -> Image.Image:
    layer = Layer(WIDTH, HEIGHT, scale)
    with layer.at(*THIGH_UP):
        drawing(layer)
    return layer.image()


def placed(drawing: Drawing, placement: Placement) -> Drawing:
    def draw(layer: Layer) -> None:
        with layer.at(*placement):
            drawing(layer)

    return draw


def reduced(image: Image.Image) -> Image.Image:
    return image.resize((WIDTH, HEIGHT), Image.Resampling.LANCZOS)


def swayed(upright: Image.Image, scale: float, shifts: Sequence[float], tips: Sequence[float]) -> Image.Image:
    """Contrapposto: tip the shoulders and the hips against each other. The keys run down the canvas."""
    shift = profile(shifts, HEIGHT + 1)
    tip = profile(tips, HEIGHT + 1)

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
