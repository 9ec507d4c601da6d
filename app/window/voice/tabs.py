"""The Voice page's tabs: words on a rule, so that they are not taken for the pills of a setting."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.window.kit.buttons import Option, put_evenly
from app.window.kit.lettering import Lettering
from app.window.kit.palette import ACCENT, EMPHASIS, MUTED, TEXT, faded
from app.window.kit.shapes import focus_ring, polyline, rounded, stroke

_SIZE = 24


class _Tab(Option):
    HALO = 0

    def draw(self, painter: QPainter, face: QRectF) -> None:
        is_open, foot = self.isChecked(), face.bottom() - 3
        colour = EMPHASIS if is_open else TEXT if self.hot else MUTED
        lettering = Lettering(_SIZE, bold=is_open, tracking=0.5)
        lettering.draw(painter, face.center().x(), face.center().y() - 4, self.caption, colour, 0.5)
        rule = polyline((face.left(), foot), (face.right(), foot))
        stroke(painter, rule, ACCENT if is_open else faded(MUTED, 0.5), 5 if is_open else 1.3)
        if self.hasFocus():
            focus_ring(painter, rounded(face.adjusted(4, 3, -4, -11), 8))


class Tabs:
    def __init__(self, parent: QWidget, labels: dict[str, str], on_choose: Callable[[str], None]) -> None:
        self.options = {name: _Tab(parent, label, _SIZE) for name, label in labels.items()}
        for name, tab in self.options.items():
            tab.clicked.connect(lambda _checked=False, name=name: on_choose(name))

    def select(self, name: str) -> None:
        for each, tab in self.options.items():
            tab.setChecked(each == name)

    def put(self, x: float, y: float, width: float, height: float) -> None:
        put_evenly(self.options.values(), x, y, width, height, gap=0)
