"""Line icons, as SVG path data on a 24-unit square centred on the origin."""

from functools import lru_cache

from PySide6.QtCore import QByteArray, QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtSvg import QSvgRenderer


def _ring(x: float, y: float, radius: float) -> str:
    return f"M{x - radius},{y}a{radius},{radius} 0 1 0 {2 * radius},0a{radius},{radius} 0 1 0 {-2 * radius},0"


# An icon is its strokes, and a part repeated so many times around the centre.
_ICONS: dict[str, tuple[str, str, int]] = {
    "backlog": ("M-8-6H8M-8 0H8M-8 6H2", "", 0),
    "bag": ("M-7-4H7q2 0 2 2V6q0 2-2 2H-7q-2 0-2-2V-2q0-2 2-2M-4-4V-8H4V-4M-9 1H9", "", 0),
    "heart": ("M0-4C2-10 9-9 9-3C9 2 4 5 0 8.5C-4 5-9 2-9-3C-9-9-2-10 0-4Z", "", 0),
    "branch": (_ring(-6, 6, 2.6) + _ring(6, -6, 2.6) + "M-6 3V-9M-6 1C-6-3 6 2 6-3", "", 0),
    "gear": (_ring(0, 0, 2.6), "M-2.6-6.2L-1.5-9H1.5L2.6-6.2", 8),
    "home": ("M-9 0L0-8L9 0M-6.5-2V8H6.5V-2M-2 8V3H2V8", "", 0),
    "send": ("M-8-7L9 0L-8 7L-4 0ZM-4 0H6", "", 0),
    "stop": ("M-6-6H6V6H-6Z", "", 0),
    "onward": ("M-7-6L-1 0L-7 6M2-6L8 0L2 6", "", 0),
    "again": ("M7.5 3A8 8 0 1 1 6.5-4.5M7.5-9V-3.5H2", "", 0),
    "push": ("M2-10L-7 2H-1L-2 10L7-2H1Z", "", 0),
    "rewind": ("M-8-3H3a5.5 5.5 0 0 1 0 11H-3M-3-8L-8-3L-3 2", "", 0),
    "close": ("M-7-7L7 7M7-7L-7 7", "", 0),
    "warning": ("M0-9L10 8H-10ZM0-2.5V2M0 5v.2", "", 0),
    "clue": (_ring(-2, -2, 6.5) + "M3 3L9 9", "", 0),
    "eye": (_ring(0, 0, 2.8) + "M-10 0Q0-13 10 0Q0 13-10 0", "", 0),
    "knot": ("M0 0C-12-12-12 8 0 0C12-12 12 8 0 0L-5 9M0 0L5 9", "", 0),
    "flag": ("M-6 10V-9M-6-8H8L4-3.5L8 1H-6", "", 0),
    "quill": ("M-9 9L3-3M-5 5C-6-4 1-9 9-9C9-1 4 6-5 5", "", 0),
    "tick": ("M-8 1L-3 6L8-6", "", 0),
    "plug": ("M-3.5-10V-5M3.5-10V-5M-7-5H7V-1a7 6 0 0 1-14 0ZM0 5V10", "", 0),
    "cloud": ("M-5 7a5 5 0 0 1-1-9.9a6.2 6.2 0 0 1 12 .9a4.5 4.5 0 0 1-.5 9Z", "", 0),
    "screen": ("M-8-7H8V4H-8ZM-10.5 7.5H10.5", "", 0),
    "server": ("M-9-8H9V-1.5H-9ZM-9 1.5H9V8H-9ZM-5.5-4.7h.2M-5.5 4.7h.2", "", 0),
    "folder": ("M-9-7H-3L-1-4H9V7H-9Z", "", 0),
    "gauge": ("M-8 7A9.5 9.5 0 1 1 8 7M0 3L4-3", "", 0),
    "play": ("M-5-8L8 0L-5 8Z", "", 0),
    "skip": ("M-9-7L0 0L-9 7ZM1-7L10 0L1 7Z", "", 0),
    "hide": ("M-10 0Q0-13 10 0Q0 13-10 0M-8 8L8-8", "", 0),
    "camera": (_ring(0, 1.5, 3.5) + "M-10-5H-5L-3-8H3L5-5H10V8H-10Z", "", 0),
    "expand": ("", "M-9-3V-9H-3", 4),
    "help": (_ring(0, 0, 10) + "M-3.2-3a3.2 3.2 0 1 1 4.6 2.9Q0 .7 0 2.4M0 5.8v.2", "", 0),
    "menu": ("M-8-6H8M-8 0H8M-8 6H8", "", 0),
    "bookmark": ("M-6-9H6V9L0 4L-6 9Z", "", 0),
    "pin": ("M-4.5-9H4.5M-3-9V-3L-6.5 2H6.5L3-3V-9M0 2V10", "", 0),
    "hourglass": ("M-7-9H7M-7 9H7M-5-9C-5-2 5 2 5 9M5-9C5-2-5 2-5 9", "", 0),
    "pencil": ("M-8 8L-7 3L4-8L8-4L-3 7ZM1.5-5.5L5.5-1.5", "", 0),
    "bin": ("M-8-5H8M-3-5V-8.5H3V-5M-6-5L-5 9H5L6-5M-2-1V5M2-1V5", "", 0),
    "export": ("M0 3V-9M-4.5-4.5L0-9L4.5-4.5M-8 1V8H8V1", "", 0),
    "compare": ("M-9-7H-2V7H-9ZM2-7H9V7H2Z", "", 0),
    "plus": ("M-7 0H7M0-7V7", "", 0),
    "minus": ("M-7 0H7", "", 0),
    "target": (_ring(0, 0, 6), "M0-6V-10.5", 4),
    "book": ("M0-5Q-4-9-10-7V7Q-4 5 0 9Q4 5 10 7V-7Q4-9 0-5V9", "", 0),
    "lock": ("M-7-1H7V9H-7ZM-4-1V-5a4 4 0 0 1 8 0V-1", "", 0),
    "person": (_ring(0, -4.5, 4) + "M-8 9a8 7 0 0 1 16 0", "", 0),
    "people": (
        _ring(-3.5, -4, 3.4) + "M-10.5 8a7 6 0 0 1 14 0M3-7.3a3.4 3.4 0 1 1 0 6.6M6 2.4Q10.5 3.5 10.5 8",
        "",
        0,
    ),
    "picture": ("M-10-8H10V8H-10ZM-10 5L-4-1L1 4L4 1L10 7" + _ring(4.5, -3.5, 1.5), "", 0),
    "left": ("M3-7L-4 0L3 7", "", 0),
    "right": ("M-3-7L4 0L-3 7", "", 0),
    "up": ("M-7 3L0-4L7 3", "", 0),
    "down": ("M-7-3L0 4L7-3", "", 0),
    "globe": (_ring(0, 0, 9.5) + "M-9.5 0H9.5M0-9.5Q-9 0 0 9.5Q9 0 0-9.5", "", 0),
    "sound": ("M-10-3H-6L0-8V8L-6 3H-10ZM4-3.5Q6.5 0 4 3.5M7-7Q12.5 0 7 7", "", 0),
    "microphone": ("M-3.5-6.5a3.5 3.5 0 0 1 7 0V-1a3.5 3.5 0 0 1-7 0ZM-7-1a7 7 0 0 0 14 0M0 6V10", "", 0),
    "pause": ("M-3.5-6V6M3.5-6V6", "", 0),
    "face_calm": ("M-5-3V-1M5-3V-1M-2.5 4.5Q0 5.5 2.5 4.5", "", 0),
    "face_joy": ("M-8-1.5Q-5.5-6-3-1.5M3-1.5Q5.5-6 8-1.5M-4 3Q0 9 4 3", "", 0),
    "face_sad": ("M-8-3.5L-3.5-5.5M8-3.5L3.5-5.5M-5-1V.5M5-1V.5M-3 6Q0 3 3 6", "", 0),
    "face_alert": (_ring(0, 5, 2) + "M-5-3V0M5-3V0M-7.5-6.5L-4-7.5M7.5-6.5L4-7.5", "", 0),
    "face_shy": (
        "M-7-5.5L-3-3.5L-7-1.5M7-5.5L3-3.5L7-1.5M-7 2L-8 4M8 2L7 4M-3 5.5Q-1.5 3.5 0 5T3 4.5",
        "",
        0,
    ),
    "face_sulky": ("M-8-5.5L-3-3.5M8-5.5L3-3.5M-5-1V.5M5-1V.5M-2.5 6L0 4L2.5 6", "", 0),
    "snow": ("", "M0 0V-11M-2.8-9L0-6.2L2.8-9", 6),
    "rain": ("M0-10C4-4 7 0 7 3.5a7 7 0 0 1-14 0C-7 0-4-4 0-10", "", 0),
    "moon": ("M-1-9A9 9 0 1 0 9 2A7.5 7.5 0 0 1-1-9Z", "", 0),
    "sun": (_ring(0, 0, 4.5), "M0-7.5V-10.5", 8),
}


def draw_icon(painter: QPainter, name: str, x: float, y: float, colour: QColor, size: float = 24) -> None:
    """Draw an icon centred on a point."""
    _renderer(name, colour.name(), colour.alpha()).render(
        painter, QRectF(x - size / 2, y - size / 2, size, size)
    )


@lru_cache(maxsize=128)
def _renderer(name: str, colour: str, alpha: int) -> QSvgRenderer:
    strokes, spoke, spokes = _ICONS[name]
    paths = [f'<path d="{spoke}" transform="rotate({360 * turn / spokes})"/>' for turn in range(spokes)]
    if strokes:
        paths.append(f'<path d="{strokes}"/>')
    svg = (
        f'<svg viewBox="-12 -12 24 24"><g fill="none" stroke="{colour}" stroke-opacity="{alpha / 255}"'
        f' stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round">{"".join(paths)}</g></svg>'
    )
    return QSvgRenderer(QByteArray(svg.encode()))
