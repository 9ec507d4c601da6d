"""The author's view of the open story, spoilers and all."""

import json
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QGuiApplication, QPainter
from PySide6.QtWidgets import QPlainTextEdit

from app.translations import phrase, tr
from app.window.feelings.ledger import show_ledger
from app.window.kit.buttons import Button, Choice
from app.window.kit.canvas import place
from app.window.kit.cards import CardList
from app.window.kit.fields import dress_editor
from app.window.kit.lettering import CAPTION, Lettering
from app.window.kit.palette import EMPHASIS, GROUND, MUTED, TEXT, faded
from app.window.kit.shapes import rounded, stroke
from app.window.sheets.inspector_cards import memory_cards, story_cards, world_cards
from app.window.sheets.sheet import Sheet
from app.window.shell import Shell
from app.window.stage.stage import Stage
from engine.view.inspection import Inspection

_PAGES = {
    "story": phrase("Story"),
    "world": phrase("World"),
    "memory": phrase("Memory"),
    "state": phrase("Raw state"),
}
_CARDS = {"story": story_cards, "world": world_cards, "memory": memory_cards}
_HASH = Lettering(17)
_TABS, _HASH_ROW = 72, 84


class InspectorSheet(Sheet):
    SIZE = (1320.0, 980.0)

    def __init__(self, stage: Stage, inspection: Inspection, page: str) -> None:
        super().__init__(stage, phrase("Inspector"))
        self._inspection, self._page = inspection, page
        self.pages = Choice(self, _PAGES, self._turn_to, size=20)
        self.list = CardList(self, side_by_side=True)
        self.hash_button = Button(self, phrase("Copy hash"), size=19)
        self.copy_button = Button(self, phrase("Copy"), size=19)
        self.text = QPlainTextEdit(self, readOnly=True, tabChangesFocus=True)
        self.text.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.text.verticalScrollBar().setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        raw = json.dumps(inspection.state, ensure_ascii=False, indent=4)
        self.text.setPlainText(raw)
        self.text.setAccessibleName(tr("Raw state"))
        self.ledger_button = Button(self, phrase("Ledger"), "gauge", size=20)
        self.hash_button.setAccessibleDescription(inspection.state_hash)
        self.hash_button.clicked.connect(lambda: QGuiApplication.clipboard().setText(inspection.state_hash))
        self.copy_button.clicked.connect(lambda: QGuiApplication.clipboard().setText(raw))
        self.pages.select(self._page)
        self._turn_to(self._page)
        self.setFocusProxy(self.list)

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        body, well = self.body(), self._well()
        beside_close = body.right() - self.close_button.natural_width() - 16
        self.ledger_button.put(beside_close - 180, self.card().top() + 36, 180, 44)
        self.pages.put(well.left(), body.top() + 4, min(well.width(), 800), 46)
        place(self.list, body.left(), body.top() + _TABS, body.width(), body.height() - _TABS)
        self.hash_button.put(well.right() - 306, body.top() + _TABS, 160, 40)
        self.copy_button.put(well.right() - 130, body.top() + _TABS, 130, 40)
        place(self.text, well.x() + 18, well.y() + 14, well.width() - 28, well.height() - 28)
        dress_editor(self.text)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        if self._page == "state":
            well, top = self._well(), self.body().top() + _TABS
            CAPTION.draw(painter, well.left(), top + 22, tr("State hash"), EMPHASIS)
            _HASH.draw(
                painter, well.left(), top + 60, _HASH.elided(self._inspection.state_hash, well.width()), TEXT
            )
            painter.fillPath(rounded(well, 16), faded(GROUND, 0.6))
            stroke(painter, rounded(well, 16), faded(MUTED, 0.18))

    def _well(self) -> QRectF:
        return self.body().adjusted(8, _TABS + _HASH_ROW, -8, -8)

    def _turn_to(self, page: str) -> None:
        self._page, raw = page, page == "state"
        if self.isVisible():
            self.pages.options[page].setFocus()
        for widget in (self.hash_button, self.copy_button, self.text):
            widget.setVisible(raw)
        self.list.setVisible(not raw)
        if not raw:
            self.list.setAccessibleName(tr(_PAGES[page]))
            self.list.show_cards(_CARDS[page](self._inspection))
        self.update()


def in_play(shell: Shell) -> bool:
    """A story stays open behind the title screen, so it is the stage that tells whether one is in play."""
    return shell.stage.source == shell.game.media


async def show_inspector(shell: Shell, page: str = "story") -> None:
    if shell.preferences.settings.spoilers and in_play(shell):
        sheet = InspectorSheet(shell.stage, await shell.game.inspect(), page)
        sheet.ledger_button.clicked.connect(lambda: shell.go(partial(show_ledger, shell)))
        shell.show_sheet(sheet)
