"""What stands at the head of a page."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.window.album.wording import figures_in_words
from app.window.kit.cards import Card
from app.window.kit.lettering import Lettering
from app.window.kit.palette import EMPHASIS, MUTED, TEXT, TINT, faded, gradient
from app.window.kit.shapes import polygon, polyline, rounded, stroke
from engine.view.album import LoopFigures

_TITLE, _LINE = Lettering(34, serif=True, bold=True, tracking=1), Lettering(18)
_EPIGRAPH, _FIGURE = Lettering(20, serif=True), Lettering(34, serif=True, bold=True)
_MARGIN = 30


@dataclass
class Frontispiece(Card):
    title: str
    line: str
    epigraph: str = ""
    selectable = False

    def spoken(self) -> str:
        return "\n".join(filter(None, (self.title, self.line, self.epigraph)))

    def height(self, width: float) -> float:
        room = width - 2 * _MARGIN
        quoted = len(_EPIGRAPH.wrap(self.epigraph, room, 2)) * _EPIGRAPH.leading
        return 78 + _LINE.height(self.line, room) + quoted + 6 * bool(quoted)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        middle, room = area.center().x(), area.width() - 2 * _MARGIN
        title = _TITLE.elided(self.title, room - 60)
        end = _TITLE.draw(painter, middle, 36, title, TEXT, 0.5) - middle + 22
        for side in (-1, 1):
            near, far = middle + side * end, middle + side * min(end + 150, room / 2)
            painter.fillPath(polygon((near - 5, 37), (near, 32), (near + 5, 37), (near, 42)), EMPHASIS)
            rule = gradient(near, 0, far, 0, EMPHASIS, faded(EMPHASIS, 0))
            stroke(painter, polyline((near, 37), (far, 37)), rule)
        top = _LINE.draw_wrapped(painter, _MARGIN, 66, room, self.line, MUTED, align=0.5)
        _EPIGRAPH.draw_wrapped(painter, _MARGIN, top + 6, room, self.epigraph, EMPHASIS, 2, 0.5)


@dataclass
class Figures(Card):
    figures: LoopFigures
    selectable = False

    def spoken(self) -> str:
        return "\n".join(f"{what}: {figure}" for figure, what in figures_in_words(self.figures))

    def height(self, width: float) -> float:
        return 138

    def draw(self, painter: QPainter, area: QRectF) -> None:
        step = (area.width() - 16) / 3
        for index, (figure, what) in enumerate(figures_in_words(self.figures)):
            box = QRectF(16 + index * step, 6, step - 16, 124)
            painter.fillPath(rounded(box, 16), faded(TINT, 0.16))
            _FIGURE.draw(painter, box.center().x(), 40, figure, EMPHASIS, 0.5)
            _LINE.draw_wrapped(painter, box.left() + 10, 68, box.width() - 20, what, TEXT, 2, 0.5)
