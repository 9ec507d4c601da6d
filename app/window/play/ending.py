"""The card that closes a branch."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.translations import phrase, tr
from app.window.kit.buttons import Button
from app.window.kit.canvas import Canvas
from app.window.kit.lettering import BODY, SMALL, Lettering
from app.window.kit.palette import ACCENT, EMPHASIS, MUTED, PANEL, TEXT, faded, gradient
from app.window.kit.shapes import pulse, rounded, stroke
from app.window.play.surface import backing
from app.window.stage.stage import Stage
from engine.view.play import PlayerView

WIDTH, HEIGHT = 960, 400
_TITLE = Lettering(56, serif=True, bold=True, tracking=2)
_NARROW_TITLE = Lettering(44, serif=True, bold=True, tracking=1)
_KICKER = Lettering(20, bold=True, tracking=6)


class _GoOn(Button):
    lead = ""

    @property
    def caption(self) -> str:
        return tr("Go on with {name}", name=self._lettering().elided(self.lead, 300))


class EndingCard(Canvas):
    def __init__(self, parent: QWidget, stage: Stage) -> None:
        super().__init__(parent)
        self._stage = stage
        self.title = ""
        self.go_on_button = _GoOn(self, icon="sun", primary=True, size=25)
        self.timeline_button = Button(self, phrase("Take another path"), "branch", size=20)
        self.title_button = Button(self, phrase("Back to the title"), "home", size=20)

    def present(self, view: PlayerView) -> None:
        title = view.ending.title if view.ending else ""
        self.go_on_button.setEnabled(view.can_go_on)
        if (title, view.lead) != (self.title, self.go_on_button.lead):
            self.title, self.go_on_button.lead = title, view.lead
            self.setAccessibleName(title)
            self.refresh()

    def arrange(self, area: QRectF) -> None:
        width = max(self.timeline_button.natural_width(), self.title_button.natural_width())
        self.timeline_button.put(area.center().x() - width - 12, 326, width, 46)
        self.title_button.put(area.center().x() + 12, 326, width, 46)
        width = max(400, self.go_on_button.natural_width())
        self.go_on_button.put(area.center().x() - width / 2, 208, width, 60)
        self.go_on_button.setAccessibleName(self.go_on_button.spoken)
        self.go_on_button.setAccessibleDescription(_what_follows())
        self.setAccessibleDescription(f"{tr('THE END')}\n{_branch_is_kept()}")

    def draw(self, painter: QPainter, area: QRectF) -> None:
        shape, centre = rounded(area.adjusted(1, 1, -1, -1), 26), area.center().x()
        self._stage.draw_glass(self, painter, shape, backing(PANEL, 0.78), faded(EMPHASIS, 0.6))
        _KICKER.draw(painter, centre, 46, tr("THE END"), EMPHASIS, 0.5)
        for side in (-1, 1):
            near, far = centre + side * 90, centre + side * min(400, centre - 30)
            line = pulse(min(near, far), max(near, far), 46, centre + side * 150 - 22, 0.7)
            stroke(painter, line, gradient(near, 0, far, 0, ACCENT, faded(ACCENT, 0)), 1.8)
        title, note = (_NARROW_TITLE, SMALL) if self.narrow else (_TITLE, BODY)
        title.draw(painter, centre, 108, title.elided(self.title, area.width() - 60), TEXT, 0.5)
        note.draw(painter, centre, 168, note.elided(_branch_is_kept(), area.width() - 40), MUTED, 0.5)
        SMALL.draw(painter, centre, 294, SMALL.elided(_what_follows(), area.width() - 40), EMPHASIS, 0.5)


def _branch_is_kept() -> str:
    return tr("This branch is kept. Any earlier moment can go another way.")


def _what_follows() -> str:
    return tr("Daily life, on your own clock, with all that you have shared.")
