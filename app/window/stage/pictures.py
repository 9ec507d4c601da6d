"""Decoding and scaling. All of it is slow, so it runs on worker threads."""

from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageOps
from PySide6.QtGui import QImage

Size = tuple[int, int]
UNREADABLE = (OSError, ValueError, Image.DecompressionBombError)
"""What decoding a damaged picture raises."""


def decode(data: bytes) -> Image.Image:
    return Image.open(BytesIO(data), formats=("PNG", "WEBP")).convert("RGBA")


def to_qimage(image: Image.Image) -> QImage:
    borrowed = QImage(image.convert("RGBA").tobytes(), *image.size, QImage.Format.Format_RGBA8888)
    return borrowed.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


@lru_cache(maxsize=3)
def covering(data: bytes, size: Size) -> tuple[QImage, Size]:
    """A picture scaled and cropped to fill `size`, and the size it had."""
    image = decode(data).convert("RGB")
    return to_qimage(ImageOps.fit(image, size, Image.Resampling.LANCZOS)), image.size


def contained(data: bytes, size: Size) -> QImage | None:
    """A picture shrunk to fit within `size`, or None when it is damaged."""
    try:
        image = decode(data)
    except UNREADABLE:
        return None
    image.thumbnail(size, Image.Resampling.LANCZOS)
    return to_qimage(image)
