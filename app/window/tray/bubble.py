"""Her lines in companion mode, a beat at a time."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import QWidget

from app.window.kit.announcing import announce
from app.window.kit.canvas import Canvas
from app.window.kit.lettering import Lettering
from app.window.kit.look import look
from app.window.kit.palette import ACCENT, CAUTION, EMPHASIS, GROUND, MUTED, PANEL, TEXT, faded, gradient
from app.window.kit.shapes import polygon, rounded, stroke
from app.window.play.pages import Measure
from app.window.play.reader import Reader
from app.window.play.travel import Wheel

_SPEECH, _TELLING = Lettering(37, serif=True, bold=True), Lettering(35, serif=True)
_GESTURE, _ASIDE = Lettering(32), Lettering(32)
_TAIL, _SIDE, _END, _LINES = 24, 36, 24, 4


class Bubble(Canvas):
    """A click reads on, and the wheel goes both ways. An `aside` is shown in place of the page."""

    def __init__(self, parent: QWidget, reader: Reader) -> None:
        super().__init__(parent)
        self._reader, self._wheel = reader, Wheel()
        self.lead = ""
        self.aside, self.is_trouble = "", False
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        reader.typed.connect(self.update)

    @property
    def text(self) -> str:
        page = self._reader.page
        return self.aside or (page.text if page else "")

    def fit(self, width: float) -> None:
        styles = (each.for_story() for each in (_SPEECH, _TELLING, _GESTURE))
        self._reader.fit(Measure(round(width - 2 * _SIDE), _LINES, *styles))

    def natural_height(self) -> float:
        style, lines = self._lines()
        return _TAIL + 2 * _END + len(lines) * style.leading + bool(self._heading) * self._small.leading

    def arrange(self, area: QRectF) -> None:
        if self.text != self.accessibleName():
            self.setAccessibleName(self.text)
            announce(self, self.text)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        page, face = None if self.aside else self._reader.page, area.adjusted(2, _TAIL, -2, -2)
        kind = page.beat.kind if page else "warning" if self.is_trouble else "narration"
        shape, x = rounded(face, 36), face.center().x()
        if kind == "dialogue":
            shape = shape.united(polygon((x - 58, _TAIL + 2), (x - 14, 2), (x - 12, _TAIL + 2)))
        firm = 1 if look.high_contrast else 0.95
        painter.fillPath(shape, gradient(0, 0, 0, face.bottom(), faded(PANEL, firm), faded(GROUND, firm)))
        edge = {"dialogue": EMPHASIS, "warning": CAUTION}.get(kind, faded(MUTED, 0.5))
        stroke(painter, shape, edge, 2.4)
        top = face.top() + _END - 2
        if self._heading:
            heading = self._small.elided(self._heading, self._reader.measure.width)
            self._small.draw(painter, _SIDE, top + self._small.leading / 2, heading, MUTED)
            top += self._small.leading
        style, lines = self._lines()
        colour = {"warning": CAUTION, "action": MUTED}.get(kind, TEXT)
        left = self._reader.written if page else len(self.aside)
        for line in lines:
            style.draw(painter, _SIDE, top + style.leading / 2, line[: max(0, left)], colour)
            top, left = top + style.leading, left - len(line)
        if page and self._reader.unread and not self._reader.typing:
            x, y = face.right() - 36, face.bottom() - 26
            painter.fillPath(polygon((x - 11, y - 6), (x + 11, y - 6), (x, y + 9)), ACCENT)

    @property
    def _small(self) -> Lettering:
        return self._reader.measure.gesture

    @property
    def _heading(self) -> str:
        """Who speaks if it is not she, or else what she did before speaking."""
        page = self._reader.page
        if self.aside or page is None:
            return ""
        speaker = page.beat.speaker if page.beat.kind == "dialogue" else None
        return speaker if speaker and speaker != self.lead else page.lead_in

    def _lines(self) -> tuple[Lettering, tuple[str, ...]]:
        if (page := self._reader.page) and not self.aside:
            return page.lettering, page.lines
        return _ASIDE.suited_to(self.aside), _ASIDE.wrap(self.aside, self._reader.measure.width, _LINES)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._reader.advance()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if steps := self._wheel.steps(event):
            (self._reader.advance if steps > 0 else self._reader.back)()
