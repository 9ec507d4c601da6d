"""The interface's colours."""

from PySide6.QtGui import QColor, QLinearGradient

PINK = QColor("#FF7E9D")
BLUSH = QColor("#FFA8BE")
ROSE = QColor("#D63F6C")
ORCHID = QColor("#D878C0")
VIOLET = QColor("#8C7AE6")
LILAC = QColor("#BCAEFF")
MIST = QColor("#FFF8FA")
PETAL = QColor("#FFE0EA")
INK = QColor("#3A3242")
DUSK = QColor("#221844")
NIGHT = QColor("#1A1430")
AMBER = QColor("#FFCE84")
MINT = QColor("#8FE3C4")
SKY = QColor("#8FB8FF")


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
