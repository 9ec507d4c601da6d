"""Under the panel: who tells the story, what that costs, and the way back to a model."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.translations import tr
from app.window.kit.buttons import Button
from app.window.kit.canvas import is_narrow
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import SMALL
from app.window.kit.palette import ACCENT, GOOD, MUTED, TEXT, faded
from app.window.kit.shapes import polyline, stroke
from app.window.words import compact_count
from engine.view.model_use import Spending, TokenUse

_WIDEST = 330


class _Tag(Button):
    HALO = 0
    ICON = ""
    lit = False

    def natural_width(self) -> float:
        return min(_WIDEST, SMALL.width(self.caption) + 46)

    def draw(self, painter: QPainter, face: QRectF) -> None:
        middle = face.center().y()
        if is_narrow(self):
            painter.translate(7, 0)  # In line with the menu's entries, which it is listed under.
        draw_icon(painter, self.ICON, 14, middle, ACCENT if self.hot else GOOD if self.lit else MUTED, 21)
        text = SMALL.elided(self.caption, face.width() - 38)
        right = SMALL.draw(painter, 34, middle, text, TEXT if self.hot else faded(MUTED, 0.9))
        if self.hot:
            stroke(painter, polyline((4, middle + 17), (right, middle + 17)), ACCENT, 1.6)


class Teller(_Tag):
    """Names the storyteller of the next turn."""

    ICON = "quill"
    model: str | None = None
    open_ended = False

    @property
    def caption(self) -> str:
        if self.model:
            return tr("Told by {model}", model=_short(self.model))
        return tr("Offline: stock lines") if self.open_ended else tr("Offline storyteller")


class WayBack(_Tag):
    ICON = "rewind"
    model: str | None = None

    @property
    def caption(self) -> str:
        return tr("Back to {model}", model=_short(self.model or ""))


class Meter(_Tag):
    ICON = "gauge"
    spending = Spending(turn=TokenUse(), story=TokenUse())

    @property
    def caption(self) -> str:
        turn, story = _total(self.spending.turn), _total(self.spending.story)
        return tr("Tokens: turn {turn} · story {story}", turn=turn, story=story)

    def natural_width(self) -> float:
        return SMALL.width(self.caption) + 46


def _short(model: str) -> str:
    """Without the maker or folder in front, which would push the name itself out of sight."""
    return model.rpartition("/")[2] or model


def _total(use: TokenUse) -> str:
    return "≈" * use.estimated + compact_count(use.sent + use.received)
