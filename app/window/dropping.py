"""Files dragged over the window, and the veil that invites them."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, Signal
from PySide6.QtGui import QDropEvent, QPainter, QPen
from PySide6.QtWidgets import QWidget

from app.translations import tr
from app.window.kit.announcing import announce
from app.window.kit.canvas import Canvas
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import BODY, HEADING
from app.window.kit.look import look
from app.window.kit.palette import ACCENT, EMPHASIS, GROUND, MUTED, PANEL, TEXT, faded, gradient
from app.window.kit.shapes import glow, pulse, rounded, stroke


class DropVeil(Canvas):
    """It filters the native window's events, so that no text box takes a file for its address."""

    dropped = Signal(list)

    def __init__(self, window: QWidget, invitation: Callable[[], str | None]) -> None:
        """`invitation` says what a drop would do: nothing for an import, and None if it is refused."""
        super().__init__(window)
        self._invitation, self._special = invitation, ""
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        window.setAcceptDrops(True)

    @property
    def heading(self) -> str:
        return self._special or tr("Drop to import")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DragLeave:
            self.hide()
        if not isinstance(event, QDropEvent):
            return False
        # The list may be hundreds long, so it is not read again at every move.
        if event.type() != QEvent.Type.DragMove or not self.isVisible():
            paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
            if not paths:
                return False
            if (invitation := self._invitation()) is None:
                self.hide()
                event.ignore()
                return True
            self._answer(event, paths, invitation)
        # A move would have the file manager delete the originals.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        return True

    def _answer(self, event: QDropEvent, paths: list[Path], invitation: str) -> None:
        if event.type() == QEvent.Type.Drop:
            self.hide()
            self.dropped.emit(paths)
        else:
            self._special = invitation
            self.setGeometry(self.window().rect())
            self.setAccessibleName(self.heading)
            self.show()
            self.raise_()
            announce(self, self.heading)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        x, y, opacity = area.center().x(), area.center().y(), 1 if look.high_contrast else 0.975
        painter.fillRect(
            area, gradient(0, 0, 0, area.bottom(), faded(PANEL, opacity), faded(GROUND, opacity))
        )
        edge = QPen(faded(ACCENT, 0.85), 3, Qt.PenStyle.DashLine, Qt.PenCapStyle.RoundCap)
        painter.strokePath(rounded(area.adjusted(34, 34, -34, -34), 36), edge)
        for angle, icon in ((-17, "globe"), (17, "backlog"), (0, "person")):
            painter.save()
            painter.translate(x, y + 260)
            painter.rotate(angle)
            card = rounded(QRectF(-78, -500, 156, 216), 18)
            glow(painter, card, ACCENT, 0.2 if angle else 0.6, 22)
            painter.fillPath(card, PANEL)
            stroke(painter, card, MUTED if angle else ACCENT, 2.2)
            draw_icon(painter, icon, 0, -392, MUTED if angle else EMPHASIS, 76)
            painter.restore()
        HEADING.draw(painter, x, y + 70, self.heading, TEXT, 0.5)
        clear = faded(ACCENT, 0)
        line = pulse(x - 260, x + 260, y + 128, x - 32)
        stroke(painter, line, gradient(x - 260, 0, x + 260, 0, clear, ACCENT, ACCENT, clear), 2.2)
        if not self._special:
            remark = tr("Novels, character cards, lorebooks, sprites, chat logs, packs and saved stories")
            BODY.draw_wrapped(painter, x - 310, y + 164, 620, remark, MUTED, align=0.5)
