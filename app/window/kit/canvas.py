"""Resolution independence: screens are laid out and drawn in design units.

A wide window has at least 1680 by 1080 of them, and a narrow one at least 720 by 1280.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import pairwise

from PySide6.QtCore import QEvent, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

DESIGN_HEIGHT = 1080
NARROWEST_DESIGN_WIDTH = 1680
COLUMN_WIDTH, COLUMN_HEIGHT = 720, 1280
"""The least room that a narrow window has."""
SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform


def is_narrow(widget: QWidget) -> bool:
    """Whether its window is laid out as a single column."""
    window = widget.window()
    return window.width() < 1.1 * window.height()


def unit(widget: QWidget) -> float:
    """Pixels to a design unit."""
    window = widget.window()
    if is_narrow(window):
        return min(window.width() / COLUMN_WIDTH, window.height() / COLUMN_HEIGHT)
    return min(window.width() / NARROWEST_DESIGN_WIDTH, window.height() / DESIGN_HEIGHT)


def bounds(widget: QWidget) -> QRectF:
    scale = unit(widget)
    return QRectF(0, 0, widget.width() / scale, widget.height() / scale)


def place(widget: QWidget, x: float, y: float, width: float, height: float) -> None:
    scale = unit(widget)
    widget.setGeometry(round(x * scale), round(y * scale), round(width * scale), round(height * scale))


def repaint(widget: QWidget, area: QRectF) -> None:
    scale = unit(widget)
    widget.update(QRectF(area.topLeft() * scale, area.size() * scale).toAlignedRect())


def tab_through(widgets: Iterable[QWidget]) -> None:
    for earlier, later in pairwise(widgets):
        QWidget.setTabOrder(earlier, later)


@contextmanager
def design_painter(widget: QWidget) -> Iterator[QPainter]:
    with QPainter(widget) as painter:
        painter.setRenderHints(SMOOTH)
        painter.scale(unit(widget), unit(widget))
        yield painter


class Canvas(QWidget):
    """A widget that draws itself and places its children in design units."""

    @property
    def narrow(self) -> bool:
        return is_narrow(self)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        """Paint within `area`. A canvas that only holds children paints nothing."""

    def arrange(self, area: QRectF) -> None:
        """Place and name the children. Runs whenever the size, the language or the look changes."""

    def refresh(self) -> None:
        self.arrange(bounds(self))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with design_painter(self) as painter:
            self.draw(painter, bounds(self))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self.refresh()
        super().changeEvent(event)
