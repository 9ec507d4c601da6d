"""What the pages about packs share: a way back."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.window.kit.buttons import Button
from app.window.kit.lettering import Lettering
from app.window.kit.palette import MUTED, TINT, faded
from app.window.kit.shapes import rounded, stroke
from app.window.library.library_sheet import LibrarySheet
from app.window.shell import Shell, Step

NOTE = Lettering(17)


class PackPage(LibrarySheet):
    back: Step

    def __init__(self, shell: Shell, heading: str, back: Step) -> None:
        super().__init__(shell, heading)
        self.back = back


def put_in_line(buttons: Sequence[Button], line: QRectF, gap: float = 16) -> None:
    """They fill the line, and share what their words leave of it."""
    spare = line.width() - sum(button.natural_width() + gap for button in buttons) + gap
    left = line.left()
    for button in buttons:
        width = button.natural_width() + spare / len(buttons)
        button.put(left, line.top(), width, line.height())
        left += width + gap


def draw_well(painter: QPainter, area: QRectF) -> None:
    painter.fillPath(rounded(area, 18), faded(TINT, 0.1))
    stroke(painter, rounded(area, 18), faded(MUTED, 0.25))
