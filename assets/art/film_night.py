"""Film Night: the waiting room with its bulb off, and a cover put together from the three packs' pictures."""

from dataclasses import replace
from pathlib import Path

from PIL import Image, ImageChops, ImageFilter

from assets.art.figure.canvas import HEIGHT, WIDTH
from assets.art.scenes import waiting_room
from assets.art.scenes.waiting_room.hours import NIGHT

_CONTENT = Path(__file__).resolve().parents[2] / "content"
_LIGHTS_OUT = replace(NIGHT, lamps=0.04, ambient="#343C70", dial=("#9088A8", "#706C94"))
_LOOKS = {
    "shenyan": "body_gesture_work face eyes_open mouth_smile spectacles_clear hair brows_calm",
    "xiaoman": "hair_back body_prop_work face eyes_open mouth_laugh fx_flush hair_front brows_raised",
    "nana": "hair_back body_stand_coat face eyes_soft mouth_smile hair_front brows_soft front_stand_coat",
}
# From back to front. Nana is in the middle, because the library also crops the cover upright.
_MIDDLES = {"shenyan": 1340, "xiaoman": 590, "nana": 960}
_TOP = 40


def dark_room(scale: float) -> Image.Image:
    return waiting_room.render(_LIGHTS_OUT, scale)


def cover(_scale: float) -> Image.Image:
    with Image.open(_CONTENT / "nana/media/scenes/waiting_room.webp") as room:
        picture = room.convert("RGB").filter(ImageFilter.GaussianBlur(2.5))
    for who, middle in _MIDDLES.items():
        figure = _figure(who)
        picture.paste(_lamplit(figure), (middle - WIDTH // 2, _TOP), figure)
    return picture


def _figure(who: str) -> Image.Image:
    figure = Image.new("RGBA", (WIDTH, HEIGHT))
    for name in _LOOKS[who].split():
        with Image.open(_CONTENT / who / "media/sprites" / who / f"{name}.webp") as layer:
            figure.alpha_composite(layer.convert("RGBA"))
    return figure


def _lamplit(figure: Image.Image) -> Image.Image:
    """The stove along one edge and the window along the other."""
    outline = figure.getchannel("A")
    colour = ImageChops.multiply(figure.convert("RGB"), Image.new("RGB", figure.size, "#FAEEEE"))
    for shift, light in ((6, "#B07038"), (-6, "#5068B0")):
        rim = ImageChops.invert(ImageChops.offset(outline, shift, 2)).filter(ImageFilter.GaussianBlur(2.5))
        colour = Image.composite(ImageChops.screen(colour, Image.new("RGB", figure.size, light)), colour, rim)
    return colour
