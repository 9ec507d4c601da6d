"""Her pack's cover. She stands in the middle, because the library also crops it upright."""

from PIL import Image, ImageChops, ImageFilter

from assets.art.figure.canvas import HEIGHT, WIDTH
from assets.art.xiaoman import sprite, threshing_floor

_LAYERS = (
    "hair_back",
    "body_prop_work",
    "face",
    "eyes_open",
    "mouth_laugh",
    "fx_flush",
    "hair_front",
    "brows_calm",
)
_ENLARGED = 1.2


def render(scale: float) -> Image.Image:
    figure = Image.new("RGBA", (WIDTH, HEIGHT))
    for name in _LAYERS:
        figure.alpha_composite(sprite.render(name, scale))
    figure = _lit(figure).resize(
        (round(WIDTH * _ENLARGED), round(HEIGHT * _ENLARGED)), Image.Resampling.LANCZOS
    )
    picture = threshing_floor.render(scale).filter(ImageFilter.GaussianBlur(2))
    picture.paste(figure, ((picture.width - figure.width) // 2, -90), figure)
    return picture


def _lit(figure: Image.Image) -> Image.Image:
    """Dusk over all of her, the bulb along one edge and the screen along the other."""
    cover = figure.getchannel("A")
    colour = ImageChops.multiply(figure.convert("RGB"), Image.new("RGB", figure.size, "#F4E4E8"))
    for shift, light in ((6, "#B07430"), (-6, "#7080B0")):
        rim = ImageChops.invert(ImageChops.offset(cover, shift, 2)).filter(ImageFilter.GaussianBlur(2.5))
        colour = Image.composite(ImageChops.screen(colour, Image.new("RGB", figure.size, light)), colour, rim)
    colour.putalpha(cover)
    return colour
