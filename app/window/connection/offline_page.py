"""What stands in the form's place for the offline storyteller."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.translations import phrase, tr
from app.window.kit.canvas import Canvas
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import BODY, HEADING
from app.window.kit.palette import EMPHASIS, MUTED, TEXT, TINT, faded
from app.window.kit.shapes import circle, glow, stroke

_WIDTH = 1040
_ABOUT = phrase(
    "It plays the story's written scenes, and needs no key.\n"
    "For a storyteller that improvises, choose a service from the list. You can switch at any turn."
)


class OfflinePage(Canvas):
    def arrange(self, area: QRectF) -> None:
        self.setAccessibleName(tr("Offline storyteller"))
        self.setAccessibleDescription(tr(_ABOUT))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        x, y = area.center().x(), area.center().y() - 130
        ring = circle(x, y, 68)
        glow(painter, ring, TINT, 0.5, 18)
        painter.fillPath(ring, faded(TINT, 0.18))
        stroke(painter, ring, faded(MUTED, 0.7))
        draw_icon(painter, "quill", x, y, EMPHASIS, 68)
        HEADING.draw(painter, x, y + 130, tr("Offline storyteller"), TEXT, 0.5)
        width = min(_WIDTH, area.width() - 40)
        BODY.draw_wrapped(painter, x - width / 2, y + 180, width, tr(_ABOUT), MUTED, align=0.5)
