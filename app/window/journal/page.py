"""What the pages that look back over a story share: a list whose cards lead back to their turns."""

from functools import partial

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from app.translations import tr
from app.window.kit.buttons import Button
from app.window.kit.canvas import tab_through
from app.window.kit.cards import CardList
from app.window.kit.lettering import Lettering
from app.window.kit.palette import MUTED
from app.window.sheets.sheet import Sheet
from app.window.shell import Shell

_HINT = Lettering(18)


class JournalPage(Sheet):
    def __init__(self, shell: Shell, heading: str) -> None:
        super().__init__(shell.stage, heading)
        self._shell = shell
        self.gone = False
        """It was closed, and work that it began must leave its widgets alone."""

    def leave(self) -> None:
        self.gone = True

    def lead_back(self, cards: CardList, label: str) -> Button:
        """Let Enter, a double click and the button that is returned go back to the selected card's turn."""
        button = Button(self, label, "rewind", primary=True, size=21)

        def go_back() -> None:
            if cards.card and cards.card.node:
                self._shell.go(partial(self._shell.rewind, cards.card.node, cards.card.beat))

        button.clicked.connect(go_back)
        button.setEnabled(False)
        cards.chosen.connect(lambda row: go_back() if row == cards.currentRow() else None)
        cards.currentRowChanged.connect(lambda: button.setEnabled(bool(cards.card and cards.card.node)))
        return button

    def set_tab_round(self, *controls: QWidget) -> None:
        """The page opens on the first, and Close follows the last."""
        self.setFocusProxy(controls[0])
        tab_through((*controls, self.close_button))

    def draw_reassurance(self, painter: QPainter, area: QRectF, align: float = 0) -> None:
        text = tr("Going back loses nothing: what you do next becomes a new branch.")
        top = area.center().y() - _HINT.height(text, area.width()) / 2
        _HINT.draw_wrapped(painter, area.left(), top, area.width(), text, MUTED, align=align)

    @property
    def deeper(self) -> bool:
        """Whether Esc has something to undo before it closes the page."""
        return False

    def come_up(self) -> None:
        """Undo it."""

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape and self.deeper:
            # Accepting the override keeps the key from the Close button's shortcut.
            if event.type() == QEvent.Type.KeyPress:
                self.come_up()
            event.accept()
            return True
        return super().event(event)
