"""Decoding and scaling. All of it is slow, so it runs on worker threads.

Pillow does the heavy parts: it lets go of the GIL, while `QImage.scaled` and `fromData` stall the window.
"""

from dataclasses import dataclass
from io import BytesIO

from PIL import Image, ImageOps
from PySide6.QtCore import QRect
from PySide6.QtGui import QImage

Size = tuple[int, int]
UNREADABLE = (OSError, ValueError, SyntaxError, EOFError, Image.DecompressionBombError)
"""What decoding a damaged picture raises."""


@dataclass(frozen=True)
class Patch:
    """A picture that replaces one part of a larger one."""

    area: QRect
    image: QImage


def decode(data: bytes, longest: int | None = None) -> Image.Image:
    """Upright, and shrunk to a `longest` side. Of an animation, the first frame."""
    opened = Image.open(BytesIO(data), formats=("PNG", "WEBP", "JPEG", "GIF"))
    if longest:
        opened.draft(None, (longest, longest))
    ImageOps.exif_transpose(opened, in_place=True)
    image = opened.convert("RGBA")
    if longest:
        image.thumbnail((longest, longest), Image.Resampling.LANCZOS)
    return image


def to_qimage(image: Image.Image) -> QImage:
    borrowed = QImage(image.convert("RGBA").tobytes(), *image.size, QImage.Format.Format_RGBA8888)
    return borrowed.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def to_pillow(image: QImage) -> Image.Image:
    straight = image.convertToFormat(QImage.Format.Format_RGBA8888)
    return Image.frombytes("RGBA", (image.width(), image.height()), bytes(straight.constBits()))


def contained(data: bytes, size: Size) -> QImage | None:
    """A picture shrunk to fit within `size`, or None when it is damaged."""
    try:
        image = decode(data, max(size))
    except UNREADABLE:
        return None
    image.thumbnail(size, Image.Resampling.LANCZOS)
    return to_qimage(image)
