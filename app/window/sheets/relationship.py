"""How the lead feels about the player, and the moments that made it so. There are no figures to show."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter

from app.translations import phrase, tr
from app.window.journal.cards import Blank, Card, CardList, Heading, draw_vacancy
from app.window.journal.moments import MomentCard
from app.window.journal.page import JournalPage
from app.window.journal.radar import Feelings
from app.window.kit.canvas import bounds, place, unit
from app.window.kit.lettering import NAME
from app.window.kit.look import look
from app.window.kit.palette import EMPHASIS, GROUND, PANEL, TEXT, TINT, faded, gradient
from app.window.kit.shapes import rounded, stroke
from app.window.shell import Shell
from engine.view.types import Moment

_ROOM_FOR_THE_LEAD, _WIDEST, _HEIGHT, _FOOTER = 500, 660, 1000, 130


class RelationshipSheet(JournalPage):
    """In a wide window it is two cards, and the lead stands between them."""

    def __init__(self, shell: Shell, moments: Sequence[Moment]) -> None:
        super().__init__(shell, phrase("Relationship"))
        view = shell.game.view()
        self.feelings = Feelings(view.lead, view.relationship)
        self._moments: list[Card] = [
            MomentCard(shell.thumbnails, view.lead, each) for each in reversed(moments)
        ]
        self._listed_narrow: bool | None = None
        self.list = CardList(self)
        self.back_button = self.lead_back(self.list, phrase("Go back to this moment"))
        self.back_button.setVisible(bool(moments))
        shell.thumbnails.loaded.connect(self.update)
        self.set_tab_round(self.list, self.back_button)

    def card(self) -> QRectF:
        if self.narrow:
            return super().card()
        middle = bounds(self).center()
        width = min(_WIDEST, middle.x() - _ROOM_FOR_THE_LEAD / 2 - 24)
        left = max(24, middle.x() - width - 380)
        return QRectF(left, middle.y() - _HEIGHT / 2, width, _HEIGHT)

    def _second_card(self) -> QRectF:
        card = self.card()
        card.moveRight(bounds(self).width() - card.left())
        return card

    def body(self) -> QRectF:
        return self.card().adjusted(24, 124, -24, -28)

    def _moments_area(self) -> QRectF:
        return self.body() if self.narrow else self._second_card().adjusted(22, 98, -10, -28)

    def _cards(self) -> Sequence[Card]:
        if not self.narrow:
            return self._moments
        heading = Heading("heart", tr("Moments that mattered"))
        return [self.feelings, heading, *(self._moments or [Blank(self._nothing_yet())])]

    def _nothing_yet(self) -> str:
        return tr("When something you say or do moves {name}, it will be kept here.", name=self.feelings.lead)

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        room, card = self._moments_area(), self._second_card()
        place(self.list, room.x(), room.y(), room.width(), room.height() - _FOOTER * bool(self._moments))
        width = self.back_button.natural_width()
        self.back_button.put(card.center().x() - width / 2, room.bottom() - 54, width)
        width = self.close_button.natural_width()
        self.close_button.put(card.right() - width - 16, card.top() + 36, width, 44)
        if self._listed_narrow != self.narrow:
            self._listed_narrow, selected, cards = self.narrow, self.list.card, self._cards()
            self.list.show_cards(cards, cards.index(selected) if selected else None)
        self.list.setAccessibleName(tr("Moments that mattered"))
        self.setAccessibleDescription(self.feelings.spoken())
        self.list.setAccessibleDescription(self.feelings.spoken())

    def draw(self, painter: QPainter, area: QRectF) -> None:
        # The wide page leaves the stage undimmed.
        super().draw(painter, area if self.narrow else QRectF())
        room, card = self._moments_area(), self._second_card()
        if not self.narrow:
            self._draw_second_card(painter, card)
            body = self.body()
            spare = max(0, body.height() - self.feelings.height(body.width()))
            self.feelings.draw(painter, body.adjusted(0, spare * 0.35, 0, 0))
        if self._moments:
            words = QRectF(card.left() + 30, room.bottom() - _FOOTER + 8, card.width() - 60, 58)
            self.draw_reassurance(painter, words, 0.5)
        elif not self.narrow:
            draw_vacancy(painter, card, "heart", self._nothing_yet())

    def _draw_second_card(self, painter: QPainter, card: QRectF) -> None:
        opacity = 1 if look.high_contrast else 0.97 if look.light else 0.92
        tint = gradient(0, card.top(), 0, card.bottom(), faded(PANEL, opacity), faded(GROUND, opacity))
        edge = gradient(
            card.left(), card.top(), card.right(), card.bottom(), faded(EMPHASIS, 0.7), faded(TINT, 0.4)
        )
        self._shell.stage.draw_glass(self, painter, rounded(card, 28), tint, edge)
        if look.high_contrast:
            stroke(painter, rounded(card, 28), TEXT, 2.5)
        NAME.draw(painter, card.left() + 32, card.top() + 58, tr("Moments that mattered"), TEXT)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        inside = self._second_card().contains(event.position() / unit(self))
        if not inside or event.button() == Qt.MouseButton.RightButton:
            super().mousePressEvent(event)


async def show_relationship(shell: Shell) -> None:
    shell.show_sheet(RelationshipSheet(shell, (await shell.game.journal()).moments))
