"""His cover. He stands in the middle, because tiles and posters crop it to different widths."""

from PIL import Image, ImageChops, ImageFilter

from assets.art.figure.canvas import HEIGHT, WIDTH
from assets.art.shenyan import sprite, summit

LOOK = ("body_gesture_work", "face", "eyes_open", "mouth_smile", "spectacles_clear", "hair", "brows_calm")
SIZE = (1600, 900)


def render(scale: float) -> Image.Image:
    figure = Image.new("RGBA", (WIDTH, HEIGHT))
    for name in LOOK:
        figure.alpha_composite(sprite.render(name, 2))
    view = summit.render(scale).resize(SIZE, Image.Resampling.LANCZOS).filter(ImageFilter.GaussianBlur(1.2))
    view.paste(_sunlit(figure), ((SIZE[0] - WIDTH) // 2, 70), figure)
    return view


def _sunlit(figure: Image.Image) -> Image.Image:
    outline = figure.getchannel("A")
    rim = ImageChops.subtract(outline, ImageChops.offset(outline, -7, 3).filter(ImageFilter.GaussianBlur(3)))
    warmed = ImageChops.multiply(figure.convert("RGB"), Image.new("RGB", figure.size, "#FFF2EC"))
    return Image.composite(ImageChops.screen(warmed, Image.new("RGB", figure.size, "#D8A070")), warmed, rim)
