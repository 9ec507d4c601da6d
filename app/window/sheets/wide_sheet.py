"""Sheets that nearly fill the window: room for pictures, and a way to say that there are none."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.window.kit.icons import draw_icon
from app.window.kit.lettering import BODY, NAME
from app.window.kit.look import quiet
from app.window.kit.palette import MUTED, TEXT, TINT, faded
from app.window.kit.shapes import circle
from app.window.sheets.sheet import Sheet
from app.window.shell import Shell, Step


class WideSheet(Sheet):
    SIZE = (1580.0, 980.0)

    def __init__(self, shell: Shell, heading: str) -> None:
        super().__init__(shell.stage, heading)
        self._shell = shell
        self._gone = False
        """Work that ends after this must leave the widgets alone."""
        shell.thumbnails.loaded.connect(self._repaint)

    def leave(self) -> None:
        self._gone = True

    def page(self) -> QRectF:
        """The body, in line with the heading and clear of its heartbeat."""
        return self.body().adjusted(8, 8, -8, 0)

    def draw_nothing_here(self, painter: QPainter, icon: str, heading: str, remark: str) -> None:
        x, y = self.page().center().x(), self.page().center().y() - 110
        painter.fillPath(circle(x, y, 74), faded(TINT, 0.22))
        draw_icon(painter, icon, x, y, MUTED, 72)
        NAME.draw(painter, x, y + 124, heading, TEXT, 0.5)
        BODY.draw_wrapped(painter, x - 300, y + 156, 600, remark, quiet(), align=0.5)

    def _repaint(self) -> None:
        self.update()


class InnerSheet(WideSheet):
    """One that is opened from another page, to which closing it leads back."""

    back: Step

    def __init__(self, shell: Shell, heading: str, back: Step) -> None:
        super().__init__(shell, heading)
        self.back = back
