"""Small cards that announce news and then leave."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.window.kit.announcing import announce
from app.window.kit.canvas import Canvas
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import Lettering
from app.window.kit.palette import ACCENT, EMPHASIS, PANEL, TEXT, faded
from app.window.kit.shapes import circle, rounded
from app.window.play.news import News
from app.window.play.surface import backing
from app.window.stage.stage import Stage

_AT_ONCE, _SHOWN_MS, _SHOWN_ALONE_MS = 3, 6000, 3500
_HEADING, _TEXT = Lettering(17, bold=True, tracking=1), Lettering(21)
_STEP, _LINES, _LEADING = 86, 2, 27
WIDTH, HEIGHT = 500, _AT_ONCE * (_STEP + (_LINES - 1) * _LEADING)


def _spoken(queue: list[News]) -> str:
    return "; ".join(f"{news.heading}: {news.text}" for news in queue)


class Toasts(Canvas):
    def __init__(self, parent: QWidget, stage: Stage) -> None:
        super().__init__(parent)
        self._stage = stage
        self.queue: list[News] = []
        self.one_at_a_time = False
        """Where a second card would cover a face."""
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(lambda: self._keep(self.queue[self._at_once :]))
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    @property
    def _at_once(self) -> int:
        return 1 if self.one_at_a_time else _AT_ONCE

    def announce(self, news: Iterable[News]) -> None:
        if fresh := list(news):
            self._keep(fresh + self.queue[self._at_once :])
            announce(self, _spoken(fresh))

    def clear(self) -> None:
        self._keep([])

    def _keep(self, queue: list[News]) -> None:
        self.queue = queue
        self.setAccessibleName(_spoken(queue))
        if queue:
            self._timer.start(_SHOWN_ALONE_MS if self.one_at_a_time else _SHOWN_MS)
        else:
            self._timer.stop()
        self.setVisible(bool(queue))
        self.update()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        shown = self.queue[: self._at_once]
        widest = max((max(_TEXT.width(news.text), _HEADING.width(news.heading)) for news in shown), default=0)
        width = area.width() - 2 if self.narrow else min(area.width() - 2, max(170, widest) + 106)
        top = 1.0
        for news in shown:
            lines = _TEXT.wrap(news.text, width - 102, _LINES) or ("",)
            card = QRectF(1, top, width, _STEP - 12 + (len(lines) - 1) * _LEADING)
            left, middle, top = card.left(), card.center().y(), card.bottom() + 12
            self._stage.draw_glass(
                self, painter, rounded(card, 16), backing(PANEL, 0.86), faded(EMPHASIS, 0.6)
            )
            painter.fillPath(circle(left + 40, middle, 23), faded(ACCENT, 0.2))
            draw_icon(painter, news.icon, left + 40, middle, EMPHASIS, 26)
            _HEADING.draw(painter, left + 78, card.top() + 23, news.heading, EMPHASIS)
            for index, line in enumerate(lines):
                _TEXT.draw(painter, left + 78, card.top() + 50 + index * _LEADING, line, TEXT)
