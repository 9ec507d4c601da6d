"""Over the companion's picture: her name, and why she cannot answer while she cannot."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.translations import tr
from app.window.kit.canvas import Canvas
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import Lettering
from app.window.kit.look import look
from app.window.kit.palette import GROUND, MUTED, NIGHT, PETAL, TEXT, WHITE, faded
from app.window.kit.shapes import circle, rounded, stroke
from app.window.words import STATES, is_quiet, presence_in_words, state_of
from engine.view.play import PresenceView

_NAME, _STATE = Lettering(34, serif=True, bold=True, tracking=1), Lettering(42, serif=True, bold=True)
_WHY = Lettering(32)


class Whereabouts(Canvas):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._name, self._is_speaking = "", False
        self._presence: PresenceView | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def present(self, name: str, presence: PresenceView | None, *, is_speaking: bool) -> None:
        """She is not veiled while she says her word of apology."""
        if (name, presence, is_speaking) != (self._name, self._presence, self._is_speaking):
            self._name, self._presence, self._is_speaking = name, presence, is_speaking
            self.refresh()

    @property
    def absence(self) -> tuple[str, ...]:
        """How she is, and then why. Empty while she can answer."""
        presence = self._presence
        if presence is None or self._is_speaking or not is_quiet(presence):
            return ()
        state = presence_in_words(presence)
        owed = tr("{name} will answer your note", name=self._name) if presence.owes_reply else ""
        return tuple(filter(None, (state, presence.doing[:1].upper() + presence.doing[1:], owed)))

    def arrange(self, area: QRectF) -> None:
        self.setAccessibleName("\n".join((self._name, *self.absence)))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        if self._presence and (absence := self.absence):
            x, is_asleep = area.center().x(), self._presence.availability == "asleep"
            painter.fillRect(area, faded(NIGHT, 0.9 if look.high_contrast else 0.56))
            for radius, opacity in ((124, 0.05), (100, 0.07), (78, 0.1)):
                painter.fillPath(circle(x, 330, radius), faded(PETAL, opacity))
            draw_icon(painter, "moon" if is_asleep else "hourglass", x, 330, PETAL, 84)
            top = _STATE.draw_wrapped(painter, 50, 480, area.width() - 100, absence[0], WHITE, 1, 0.5) + 6
            for line in absence[1:]:
                top = _WHY.draw_wrapped(painter, 60, top, area.width() - 120, line, PETAL, 2, 0.5) + 4
        name, indent = _NAME.elided(self._name, 400), 34 if self._presence else 0
        plate = rounded(QRectF(28, 31, _NAME.width(name) + 60 + indent, 70), 35)
        painter.fillPath(plate, faded(GROUND, 1 if look.high_contrast else 0.86))
        stroke(painter, plate, faded(MUTED, 0.6), 2)
        if self._presence:
            painter.fillPath(circle(64, 66, 9), STATES[state_of(self._presence)][2])
        _NAME.draw(painter, 58 + indent, 65, name, TEXT)
