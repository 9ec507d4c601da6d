"""What the pages about packs share: a way back, and a say in whether they are left."""

from collections.abc import Callable, Sequence
from pathlib import Path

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
    def __init__(self, shell: Shell, heading: str, back: Step) -> None:
        super().__init__(shell, heading)
        self.back = back

    @property
    def unsaved(self) -> bool:
        return False

    @property
    def is_working(self) -> bool:
        """Whether leaving it would stop long work."""
        return False

    @property
    def invitation(self) -> str:
        """What a drop would do here, if not to start an import."""
        return ""

    def let_go(self, leave: Callable[[], object]) -> None:
        """Call `leave`, unless the player would rather stay with what is unsaved."""
        leave()

    def take(self, paths: Sequence[Path]) -> bool:
        """Whether it has its own use for files that are dropped on it."""
        return False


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
