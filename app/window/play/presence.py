"""The badge that says what the lead is doing in daily life, and so why an answer is brief or late."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.translations import tr
from app.window.kit.announcing import announce
from app.window.kit.buttons import Button
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import Lettering
from app.window.kit.palette import ACCENT, EMPHASIS, GROUND, MUTED, TEXT, faded
from app.window.kit.shapes import circle, focus_ring, rounded
from app.window.play.surface import Imprint, backing
from app.window.stage.stage import Stage
from app.window.words import STATES, is_quiet, presence_in_words, state_of
from engine.view.play import PresenceView

_STATE, _DETAIL = Lettering(20, bold=True, tracking=0.5), Lettering(18)
_LEFT, _RIGHT, _LINE, _WIDEST = 72, 56, 27, 420


class PresenceBadge(Button):
    """It leads to the Daily page."""

    HALO = 0
    _lines: tuple[str, str, str] = ("", "", "")
    _state = "free"

    def __init__(self, parent: QWidget, stage: Stage) -> None:
        super().__init__(parent)
        self._stage, self._imprint = stage, Imprint(self)
        self.hide()

    @property
    def spoken(self) -> str:
        return " · ".join(filter(None, self._lines))

    def present(self, presence: PresenceView | None, lead: str) -> None:
        """It is not shown for one who is simply there."""
        former = self._lines
        if presence:
            self._state = state_of(presence)
            self._lines = presence_in_words(presence), presence.doing, _owed(presence, lead)
        is_telling = presence is not None and (self._state != "free" or any(self._lines[1:]))
        self.setVisible(is_telling)
        self.setAccessibleDescription(tr("Opens the Daily page"))
        if self._lines != former:
            self.setAccessibleName(self.spoken)
            self.update()
            if self.isVisible() and (self._state != "free" or self._lines[2]):
                announce(self, self.spoken)

    def natural_width(self) -> float:
        words = max(_STATE.width(self._lines[0]), *map(_DETAIL.width, self._lines[1:]))
        return _LEFT + min(_WIDEST, words + 2) + _RIGHT

    def natural_height(self) -> float:
        return max(60, 20 + _LINE * sum(map(bool, self._lines)))

    def draw(self, painter: QPainter, face: QRectF) -> None:
        shape = rounded(face.adjusted(-60, 2, -2, -2), min(36, face.height() / 2 - 2))
        edge = ACCENT if self.hot else faded(MUTED, 0.33)
        self._stage.draw_glass(self, painter, shape, backing(GROUND, 0.72), edge)
        if self.hasFocus():
            focus_ring(painter, shape)
        self._imprint.stamp(painter, (self._lines, self.hot), lambda own: self._draw_words(own, face))

    def _draw_words(self, painter: QPainter, face: QRectF) -> None:
        _, icon, colour = STATES[self._state]
        middle, room = face.center().y(), face.width() - _LEFT - _RIGHT + 4
        painter.fillPath(circle(40, middle, 22), faded(colour, 0.2))
        draw_icon(painter, icon, 40, middle, colour, 26)
        draw_icon(painter, "right", face.right() - 30, middle, ACCENT if self.hot else MUTED, 20)
        styles = zip(self._lines, (_STATE, _DETAIL, _DETAIL), (TEXT, MUTED, EMPHASIS), strict=True)
        lines = [each for each in styles if each[0]]
        for index, (text, style, ink) in enumerate(lines):
            y = middle + (index - (len(lines) - 1) / 2) * _LINE
            style.draw(painter, _LEFT, y, style.elided(text, room), ink)


def _owed(presence: PresenceView, lead: str) -> str:
    if not presence.owes_reply:
        return ""
    if is_quiet(presence):
        return tr("{name} will answer your note", name=lead)
    return tr("{name} has an answer for you", name=lead)
