"""The canvas on which every sprite layer is registered."""

from collections.abc import Callable

from PIL import Image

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
