"""Promises, belongings and clues: a keepsake box, with the story of whichever is picked up."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.translations import phrase, tr
from app.window.journal.history import history_cards
from app.window.journal.keepsakes import Keepsake, box_contents
from app.window.journal.page import JournalPage
from app.window.kit.buttons import MenuButton
from app.window.kit.canvas import place
from app.window.kit.cards import CardList, draw_vacancy
from app.window.kit.palette import MUTED, TINT, faded
from app.window.kit.shapes import rounded, stroke
from app.window.shell import Shell
from engine.view.journal import Journal

_STORY_WIDTH, _FOOTER = 620, 128


class DrawerSheet(JournalPage):
    """A narrow window shows the box or the story, and a wide one both."""

    SIZE = (1560, 1000)

    def __init__(self, shell: Shell, journal: Journal) -> None:
        super().__init__(shell, phrase("Belongings"))
        self._picked_up = False
        self.list = CardList(self, side_by_side=True)
        self.box_button = MenuButton(self, phrase("All keepsakes"), "left")
        self.history = CardList(self)
        self.back_button = self.lead_back(self.history, phrase("Go back to this moment"))
        self.list.currentRowChanged.connect(self._tell_story)
        self.list.chosen.connect(self._pick_up)
        self.list.clicked.connect(lambda index: self._pick_up(index.row()) if self.narrow else None)
        self.box_button.clicked.connect(self.come_up)
        self.list.show_cards(list(box_contents(journal, shell.game.view().player, shell.thumbnails)))
        shell.thumbnails.loaded.connect(self.update)
        self.set_tab_round(self.list, self.box_button, self.history, self.back_button)

    @property
    def deeper(self) -> bool:
        return self.narrow and self._picked_up

    def come_up(self) -> None:
        self._picked_up = False
        self.refresh()
        self.list.setFocus()

    def _tell_story(self) -> None:
        card = self.list.card
        self.history.show_cards(history_cards(card) if isinstance(card, Keepsake) else [])

    def _pick_up(self, row: int) -> None:
        if self.list.cards[row].selectable:
            self._picked_up = self.narrow
            self.refresh()
            self.history.setFocus()

    def _story_area(self) -> QRectF:
        body = self.body()
        if self.narrow:
            return body.adjusted(0, 50, 0, 12)
        return QRectF(body.right() - _STORY_WIDTH, body.top(), _STORY_WIDTH, body.height())

    @property
    def _story_shown(self) -> bool:
        return self.deeper or (not self.narrow and self.list.card is not None)

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        body, story = self.body(), self._story_area()
        width = body.width() if self.narrow else body.width() - _STORY_WIDTH - 20
        place(self.list, body.x(), body.y(), width, body.height())
        place(self.history, story.x() + 16, story.y() + 14, story.width() - 20, story.height() - _FOOTER - 14)
        self.box_button.put(body.left(), body.top() - 6, self.box_button.natural_width(), 44)
        width = self.back_button.natural_width()
        self.back_button.put(story.center().x() - width / 2, story.bottom() - 72, width)
        self.list.setVisible(not self.deeper)
        self.box_button.setVisible(self.deeper)
        self.history.setVisible(self._story_shown)
        self.back_button.setVisible(self._story_shown)
        self.list.setAccessibleName(tr("All keepsakes"))
        self.history.setAccessibleName(tr("Its story"))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        if self.narrow and not self.deeper:
            return
        story = self._story_area()
        painter.fillPath(rounded(story, 22), faded(TINT, 0.1))
        stroke(painter, rounded(story, 22), faded(MUTED, 0.3), 1)
        if self._story_shown:
            room = QRectF(story.left() + 12, story.bottom() - _FOOTER, story.width() - 24, 52)
            self.draw_reassurance(painter, room, 0.5)
        else:
            draw_vacancy(painter, story, "bag", tr("What you find, learn and promise will be kept here."))


async def show_drawer(shell: Shell) -> None:
    shell.show_sheet(DrawerSheet(shell, await shell.game.journal()))
