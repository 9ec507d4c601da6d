"""What stands for a book or a person that has no picture: a cloth binding, and an initial."""

import re
from zlib import crc32

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from app.window.kit.icons import draw_icon
from app.window.kit.lettering import Lettering, has_han
from app.window.kit.palette import NIGHT, WHITE, faded, gradient
from app.window.kit.shapes import circle, polygon, polyline, rounded, stroke

GILT = QColor("#F1D19A")
_CLOTHS = (
    ("#A8385F", "#55193F"),
    ("#5D49B0", "#2A2066"),
    ("#25788A", "#173A5C"),
    ("#3A7A5E", "#1A4046"),
    ("#A5562F", "#5C2435"),
    ("#8A3C9C", "#3F1F62"),
)
_COVER_WIDTH, _COVER_HEIGHT = 200, 284
_BEFORE_A_NAME = re.compile(
    r"^(?:(?:the|an?|old|young|little|mrs?|ms|miss|mister|madame?|mme|mlle|monsieur|sir|dame|lady|lord|master"
    r"|dr|doctor|prof|professor|rev|reverend|capt|captain|col|colonel|major|general|sergeant|inspector|king"
    r"|queen|prince|princess|aunt|uncle|cousin|granny|father|mother|brother|sister)\.? (?!of )"
    r"|(?:[那这這][个個位]|[老小阿])(?=\w))+",
    re.IGNORECASE,
)


def cloth_of(name: str) -> tuple[QColor, QColor]:
    light, dark = _CLOTHS[crc32(name.encode(errors="replace")) % len(_CLOTHS)]
    return QColor(light), QColor(dark)


def initial_of(name: str) -> str:
    """Articles and titles are passed over, since half of a cast may share them."""
    words = _BEFORE_A_NAME.sub("", name)
    return next((letter.upper() for letter in words if letter.isalnum()), "")


def draw_monogram(painter: QPainter, x: float, y: float, radius: float, name: str) -> None:
    light, dark = cloth_of(name)
    painter.fillPath(circle(x, y, radius), gradient(x - radius, y - radius, x, y + radius, light, dark))
    stroke(painter, circle(x, y, radius * 0.87), faded(GILT, 0.65), max(1, radius / 30))
    Lettering(round(radius * 0.95), serif=True, bold=True).draw(painter, x, y, initial_of(name), WHITE, 0.5)


def draw_cover(painter: QPainter, area: QRectF, title: str, read: float | None = None) -> None:
    """As large as fits. A ribbon hangs down it as far as the share that has been `read`."""
    scale = min(area.width() / _COVER_WIDTH, area.height() / _COVER_HEIGHT)
    board, (light, dark) = QRectF(0, 0, _COVER_WIDTH - 7, _COVER_HEIGHT), cloth_of(title)
    painter.save()
    painter.translate(area.center())
    painter.scale(scale, scale)
    painter.translate(-_COVER_WIDTH / 2, -_COVER_HEIGHT / 2)
    painter.fillPath(rounded(board.adjusted(8, 6, 10, 5), 8), faded(NIGHT, 0.35))
    painter.fillPath(rounded(board.adjusted(8, 5, 7, -5), 4), QColor("#EFE3CF"))
    painter.fillPath(rounded(board, 7), gradient(0, 0, 150, _COVER_HEIGHT, light, dark))
    hinge = (faded(NIGHT, 0.45), faded(WHITE, 0.14), faded(NIGHT, 0.1), faded(NIGHT, 0.4), faded(NIGHT, 0))
    painter.fillPath(rounded(QRectF(0, 0, 24, _COVER_HEIGHT), 7), gradient(0, 0, 24, 0, *hinge))
    frame = board.adjusted(29, 14, -12, -14)
    stroke(painter, rounded(frame, 3), faded(GILT, 0.8), 1.3)
    stroke(painter, rounded(frame.adjusted(4, 4, -4, -4), 2), faded(GILT, 0.32), 0.8)
    x, width, title = frame.center().x(), frame.width() - 22, title[:120]
    longest = max(title.split() or [""], key=len)
    styles = [Lettering(size, serif=True, bold=True) for size in (27, 23, 20, 17)]
    style = next(
        (
            s
            for s in styles
            if len(s.wrap(title, width)) <= 3 and (has_han(title) or s.width(longest) <= width)
        ),
        styles[-1],
    )
    top = 122 - len(style.wrap(title, width, 5)) * style.leading / 2
    style.draw_wrapped(painter, x - width / 2, top, width, title, GILT, 5, 0.5)
    for side in (-1, 1):
        stroke(painter, polyline((x + side * 19, 226), (x + side * 52, 226)), faded(GILT, 0.6), 1)
    draw_icon(painter, "quill", x, 226, GILT, 24)
    if read is not None:
        end = 34 + 200 * read
        ribbon = polygon((7, -3), (21, -3), (21, end), (14, end - 8), (7, end))
        painter.fillPath(ribbon, QColor("#FF7E9D"))
    painter.restore()
