"""Where the figures stand, and how tall, in a window of any shape."""

from dataclasses import dataclass

from PySide6.QtCore import QPoint

from app.window.stage.pictures import Size

FACE = 0.21
"""How far down a sprite its face is."""
_NARROW = 1.1


@dataclass(frozen=True)
class Blocking:
    height: int
    marks: tuple[QPoint, ...]
    """The middle of each sprite's top edge."""


def is_column(size: Size) -> bool:
    return size[0] < _NARROW * size[1]


def blocking(count: int, size: Size) -> Blocking:
    width, height = size
    narrow = is_column(size)
    share = width / (count + 0.2)
    # A head is about a quarter as wide as its sprite is tall. Shoulders may overlap, and heads may not.
    tall = min(height * (1.1 if narrow else 1.22), share / (0.27 if narrow else 0.32))
    if narrow and count == 1:
        tall = min(height * 1.1, width * 2.3)
    # Figures run off the bottom, unless that would sink their faces toward the dialogue.
    top = max(height * (0.06 if narrow else 0.01), min(height - 0.96 * tall, 0.42 * height - FACE * tall))
    spacing = min(0.456 * tall, share)
    middle = width / 2 + (0.04 * tall if count == 1 and not narrow else 0)
    marks = (
        QPoint(round(middle + spacing * (index - (count - 1) / 2)), round(top)) for index in range(count)
    )
    return Blocking(max(2, round(tall)), tuple(marks))
