"""A backdrop made from a portrait's own colours, for a scene that has none. Runs on a worker thread."""

import random

from PIL import Image, ImageChops, ImageEnhance, ImageFilter, ImageOps, ImageStat
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QImage, QPainter, QRadialGradient

from app.window.kit.canvas import SMOOTH
from app.window.kit.palette import PETAL, faded
from app.window.kit.shapes import circle
from app.window.stage.pictures import Size, to_qimage

_HEIGHT = 108
_BRIGHTNESS = 112
_DUSK = ("#120D28", "#7A5AA8", "#FFE0EA")
_ALIKE = 10


def swatch(picture: Image.Image) -> Image.Image:
    """All of a picture that its haze shows."""
    small = picture.copy()
    small.thumbnail((96, 96), Image.Resampling.BOX)
    return Image.alpha_composite(Image.new("RGBA", small.size, _DUSK[0]), small).convert("RGB")


def look_alike(one: Image.Image, other: Image.Image) -> bool:
    return one.size == other.size and max(ImageStat.Stat(ImageChops.difference(one, other)).mean) < _ALIKE


def haze(colours: Image.Image, size: Size) -> QImage:
    """Enlarged, blurred, drawn toward dusk and darkened at the edges, with lights out of focus."""
    small = (max(1, round(_HEIGHT * size[0] / size[1])), _HEIGHT)
    blurred = ImageOps.fit(colours, small, Image.Resampling.BICUBIC, centering=(0.5, 0.3))
    blurred = ImageEnhance.Color(blurred.filter(ImageFilter.GaussianBlur(4.5))).enhance(1.5)
    level = max(1, ImageStat.Stat(blurred.convert("L")).mean[0])
    blurred = ImageEnhance.Brightness(blurred).enhance(min(1.6, _BRIGHTNESS / level))
    dusk = ImageOps.colorize(blurred.convert("L"), _DUSK[0], _DUSK[2], _DUSK[1])
    graded = Image.blend(blurred, dusk, 0.38)
    edges = (
        Image.radial_gradient("L").resize(small).point(lambda far: min(235, 20 + 290 * (far / 255) ** 1.7))
    )
    graded.paste(_DUSK[0], mask=edges)
    image = to_qimage(graded.resize(size, Image.Resampling.BICUBIC))
    image.reinterpretAsFormat(QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.setRenderHints(SMOOTH)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Screen)
        painter.scale(size[1] / _HEIGHT, size[1] / _HEIGHT)
        _draw_lights(painter, to_qimage(blurred), random.Random(colours.tobytes()))
    return image


def _draw_lights(painter: QPainter, colours: QImage, scatter: random.Random) -> None:
    for index in range(colours.width() // 2):
        x, y = scatter.randrange(colours.width()), round(scatter.triangular(0, _HEIGHT - 1, 30))
        mote = index % 3 > 0
        radius = scatter.uniform(0.12, 0.42) if mote else scatter.uniform(1.6, 6)
        hue = colours.pixelColor(x, y)
        tone = PETAL if mote else QColor.fromHsv(hue.hue(), min(150, hue.saturation()), 255)
        strength = scatter.uniform(0.2, 0.75) if mote else scatter.uniform(0.04, 0.15)
        light = QRadialGradient(QPointF(x, y), radius)
        for distance, opacity in ((0, 1), (0.35 if mote else 0.82, 0.85), (1, 0)):
            light.setColorAt(distance, faded(tone, strength * opacity))
        painter.fillPath(circle(x, y, radius), light)
