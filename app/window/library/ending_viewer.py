"""One ending, as large as the window, with its last words."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from app.translations import phrase, tr
from app.window.dates import local_day
from app.window.kit.announcing import announce
from app.window.kit.buttons import Button
from app.window.kit.canvas import Canvas
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import SMALL, Lettering
from app.window.kit.palette import ACCENT, GROUND, MUTED, PANEL, TEXT, TINT, faded, gradient
from app.window.kit.shapes import circle, focus_ring, pulse, stroke
from app.window.thumbnails import Thumbnails
from engine.view.stories import ReachedEnding

_TITLE = Lettering(48, serif=True, bold=True, tracking=1)
_LAST_WORDS = Lettering(26, serif=True)
_BUTTONS_HEIGHT = 124


class EndingViewer(Canvas):
    def __init__(self, parent: QWidget, thumbnails: Thumbnails) -> None:
        super().__init__(parent)
        self.reached: ReachedEnding | None = None
        self._thumbnails = thumbnails
        self.back_button = Button(self, phrase("All endings")).on_key("Esc")
        self.previous_button = _Arrow(self, phrase("Previous ending"), "left").on_key("Left")
        self.next_button = _Arrow(self, phrase("Next ending"), "right").on_key("Right")
        self.return_button = Button(self, phrase("Return to this moment"), primary=True)

    def present(self, reached: ReachedEnding, *, alone: bool) -> None:
        self.reached = reached
        self.previous_button.setVisible(not alone)
        self.next_button.setVisible(not alone)
        self.return_button.setEnabled(reached.story is not None)
        self.setAccessibleName(reached.ending.title)
        announce(self, f"{reached.ending.title}. {reached.last_words} {self.note}")
        self.update()

    @property
    def note(self) -> str:
        if self.reached is None:
            return ""
        if self.reached.story is None:
            return tr("Its story is in the bin. Restore it to return here.")
        return tr("Reached: {day}", day=local_day(self.reached.reached_at))

    def arrange(self, area: QRectF) -> None:
        words, y = self._column(area), area.bottom() - 92
        self.back_button.put(words.left(), y, 180, 56)
        self.previous_button.put(words.left() + 200, y, 56, 56)
        self.next_button.put(words.left() + 276, y, 56, 56)
        self.return_button.put(words.right() - 296, y, 296, 56)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        if self.reached is None:
            return
        ending, column, style = self.reached.ending, self._column(area), _LAST_WORDS.for_story()
        left, width = column.left(), column.width()
        most = int(area.height() * 0.36 // style.leading)
        height = len(style.wrap(self.reached.last_words, width, most)) * style.leading
        top = area.bottom() - _BUTTONS_HEIGHT - height
        painter.fillRect(area, gradient(0, 0, 0, area.bottom(), PANEL, GROUND))
        if self.narrow:
            # A wide picture would lose most of itself to a tall window, so it is shown nearly whole.
            picture = QRectF(0, 0, area.width(), min(area.width() * 0.8, top - 170))
            spare = (top - 170 - picture.height()) / 2
            picture.moveTop(spare)
            top -= spare * 0.85
            self._thumbnails.draw(painter, picture, ending.picture, 0, icon="flag")
        else:
            self._thumbnails.draw(painter, area, ending.picture, 0, icon="flag")
            veil = (faded(GROUND, opacity) for opacity in (0, 0.3, 0.72, 0.86, 0.92))
            painter.fillRect(area, gradient(0, top - 250, 0, top + 40, *veil))
        stacked = self.narrow or _TITLE.width(ending.title) + SMALL.width(self.note) + 40 > width
        _TITLE.draw(painter, left, top - 72, _TITLE.elided(ending.title, width), TEXT)
        if stacked:
            SMALL.draw(painter, left, top - 124, self.note, MUTED)
        else:
            SMALL.draw(painter, column.right(), top - 60, self.note, MUTED, 1)
        fading = gradient(left, 0, column.right(), 0, ACCENT, ACCENT, faded(ACCENT, 0))
        beat = min(left + _TITLE.width(ending.title) + 20, column.right() - 60)
        stroke(painter, pulse(left, column.right(), top - 24, beat, 0.8), fading, 1.8)
        style.draw_wrapped(painter, left, top, width, self.reached.last_words, TEXT, most)

    def _column(self, area: QRectF) -> QRectF:
        margin = 36 if self.narrow else (area.width() - 1320) / 2
        return area.adjusted(margin, 0, -margin, 0)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.RightButton:
            self.back_button.click()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second half of a double click on a card lands here."""


class _Arrow(Button):
    """A round button whose label is only spoken."""

    def __init__(self, parent: QWidget, label: str, icon: str) -> None:
        super().__init__(parent, label)
        self._arrow = icon

    def draw(self, painter: QPainter, face: QRectF) -> None:
        x, y, radius = face.center().x(), face.center().y(), face.height() / 2
        painter.fillPath(circle(x, y, radius), faded(GROUND, 0.7))
        painter.fillPath(circle(x, y, radius), faded(TINT, 0.55 if self.hot else 0.26))
        stroke(painter, circle(x, y, radius), faded(MUTED, 0.8), 1.3)
        if self.hasFocus():
            focus_ring(painter, circle(x, y, radius + 5))
        draw_icon(painter, self._arrow, x, y, TEXT)
