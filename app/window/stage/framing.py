"""An opaque portrait, hung in a fine frame. Runs on a worker thread."""

from PIL import Image, ImageDraw, ImageFilter, ImageOps
from PySide6.QtCore import QPoint, QRect, QRectF
from PySide6.QtGui import QBrush, QImage, QPainter, QTransform

from app.window.kit.canvas import SMOOTH
from app.window.kit.palette import NIGHT, ORCHID, PETAL, WHITE, faded, gradient
from app.window.kit.shapes import polygon, rounded, stroke
from app.window.stage.blocking import Spot, is_column
from app.window.stage.figures import Figure
from app.window.stage.pictures import Size, to_pillow, to_qimage

_SLIMMEST, _WIDEST = 0.6, 2.2
_MOST_ENLARGED = 4
_MARGIN, _RADIUS, _MOUNT = 72, 26, 11
"""In units of which the window's height has 1080."""
_SHADOW_STEP = 6


def framed(picture: Image.Image, spot: Spot) -> tuple[Figure, QPoint, int]:
    """A tall one sinks behind the dialogue panel. A squarer one, whose face is lower, hangs above it."""
    window, room = spot.window, spot.width
    floor, column = window[1], is_column(window)
    shape = min(_WIDEST, max(_SLIMMEST, picture.width / picture.height))
    headroom, panel = (0.11 * floor, 0.64 * floor) if column else (0.05 * floor, 0.65 * floor)
    if spot.among:
        (crown, tall), shape = spot.among, min(1, shape)
        height = min(0.82 * room / shape, 0.5 * tall, 0.36 * tall / shape)
        top = round(crown + 0.06 * tall)
    else:
        tallness = min(1, max(0, (0.95 - shape) / 0.28))
        height = min(
            panel - headroom + tallness * 0.34 * floor,
            (0.9 * room if column else min(0.86 * room, 0.56 * window[0])) / shape,
            max(0.36 * floor, _MOST_ENLARGED * picture.height),
        )
        top = round(max(headroom, (headroom + panel - height) / 2))
    size = (max(2, round(height * shape)), max(2, round(height)))
    picture = ImageOps.fit(picture, size, Image.Resampling.LANCZOS, centering=(0.5, 0.1))
    scale = min(floor / 1080, window[0] / 720)
    margin = round(_MARGIN * scale) + 1
    image = _shadow(size, margin)
    with QPainter(image) as painter:
        painter.setRenderHints(SMOOTH)
        painter.translate(margin, margin)
        _hang(painter, to_qimage(picture), scale)
        if top + height > panel + 0.06 * floor and not spot.among:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
            end = min(height, 0.94 * floor - top)
            sinking = gradient(0, end - 0.24 * height, 0, end, WHITE, faded(WHITE, 0.55), faded(WHITE, 0))
            painter.fillRect(image.rect().translated(-margin, -margin), sinking)
    area = QRect(QPoint(-(image.width() // 2), -margin), image.size())
    small = to_pillow(image).reduce(max(1, size[1] // 300))
    figure = Figure(image, area, small, None, None, complete=True, breathes=False, cut_below=False)
    return figure, QPoint(spot.middle, top), size[1]


def _shadow(size: Size, margin: int) -> QImage:
    whole = (size[0] + 2 * margin, size[1] + 2 * margin)
    mask, inset = Image.new("L", (whole[0] // _SHADOW_STEP + 1, whole[1] // _SHADOW_STEP + 1)), margin
    inset //= _SHADOW_STEP
    ImageDraw.Draw(mask).rectangle((inset, inset, mask.width - inset, mask.height - inset), fill=215)
    shadow = Image.new("RGBA", whole, "#0A0718")
    shadow.putalpha(
        mask.filter(ImageFilter.GaussianBlur(inset / 2.6)).resize(whole, Image.Resampling.BILINEAR)
    )
    return to_qimage(shadow)


def _hang(painter: QPainter, picture: QImage, scale: float) -> None:
    painter.save()
    painter.scale(scale, scale)
    face = QRectF(0, 0, picture.width() / scale, picture.height() / scale)
    pane, brush = rounded(face, _RADIUS), QBrush(picture)
    brush.setTransform(QTransform.fromScale(1 / scale, 1 / scale))
    mount = rounded(face.adjusted(-_MOUNT, -_MOUNT, _MOUNT, _MOUNT), _RADIUS + _MOUNT)
    painter.fillPath(mount, faded(PETAL, 0.1))
    painter.fillPath(pane, brush)
    # A little of the night in its lower half seats even a white page in the scene.
    painter.fillPath(
        pane, gradient(0, face.height() * 0.45, 0, face.bottom(), faded(NIGHT, 0), faded(NIGHT, 0.3))
    )
    stroke(painter, pane, gradient(0, 0, 0, face.bottom(), faded(WHITE, 0.85), faded(PETAL, 0.4)), 1.6)
    gilt = gradient(0, 0, face.right(), face.bottom(), PETAL, faded(ORCHID, 0.75), faded(PETAL, 0.7))
    stroke(painter, mount, gilt, 1.5)
    x = face.center().x()
    for y in (-_MOUNT, face.bottom() + _MOUNT):
        painter.fillPath(polygon((x - 46, y), (x, y - 2.5), (x + 46, y), (x, y + 2.5)), PETAL)
        painter.fillPath(polygon((x - 8, y), (x, y - 10), (x + 8, y), (x, y + 10)), WHITE)
    painter.restore()
