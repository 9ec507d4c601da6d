"""The interface's colours, by role. A change of theme recolours them in place, so read them as you paint."""

from PySide6.QtGui import QColor, QLinearGradient

_roles: list[tuple[QColor, tuple[str, str, str, str]]] = []


def _role(dark: str, light: str, dark_contrast: str, light_contrast: str) -> QColor:
    colour = QColor(dark)
    _roles.append((colour, (dark, light, dark_contrast, light_contrast)))
    return colour


TEXT = _role("#FFF8FA", "#2A2040", "#FFFFFF", "#000000")
MUTED = _role("#BCAEFF", "#5B45A8", "#E0D8FF", "#2A1A70")
EMPHASIS = _role("#FFA8BE", "#B3255A", "#FFC8D8", "#8A0030")
ACCENT = _role("#FF7E9D", "#C92F66", "#FF9DB6", "#A00038")
TINT = _role("#8C7AE6", "#B9A2F5", "#8C7AE6", "#8C7AE6")
PANEL = _role("#221844", "#FFF1F5", "#000000", "#FFFFFF")
GROUND = _role("#1A1430", "#F8F4FF", "#000000", "#FFFFFF")
CAUTION = _role("#FFCE84", "#8F5200", "#FFE066", "#6A3A00")
GOOD = _role("#8FE3C4", "#0F7050", "#8FFFD0", "#004D30")
PLAYER = _role("#8FB8FF", "#2558B8", "#B0D0FF", "#002E8A")

# The same in every theme: for the name plate and the tickets, and for what lies on a picture.
WHITE = QColor("#FFF8FA")
INK = QColor("#3A3242")
NIGHT = QColor("#1A1430")
ROSE = QColor("#D63F6C")
ORCHID = QColor("#D878C0")
PETAL = QColor("#FFE0EA")


def recolour(*, light: bool, high_contrast: bool) -> None:
    for colour, themed in _roles:
        colour.setRgba(QColor(themed[light + 2 * high_contrast]).rgba())


def faded(colour: QColor, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(colour.alphaF() * min(1.0, max(0.0, opacity)))
    return result


def gradient(x1: float, y1: float, x2: float, y2: float, *colours: QColor) -> QLinearGradient:
    """Evenly spaced colours from one point to another."""
    result = QLinearGradient(x1, y1, x2, y2)
    for index, colour in enumerate(colours):
        result.setColorAt(index / (len(colours) - 1), colour)
    return result


def mixed(base: QColor, colour: QColor, share: float) -> QColor:
    """Opaque, unlike a faded colour, so that shapes can overlap without a seam."""
    channels = zip(
        (base.redF(), base.greenF(), base.blueF()),
        (colour.redF(), colour.greenF(), colour.blueF()),
        strict=True,
    )
    return QColor.fromRgbF(*(below + (above - below) * share for below, above in channels))
