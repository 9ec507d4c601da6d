"""How someone is, and feels about the player, and the moments that made it so. It shows no figure."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QShowEvent

from app.translations import phrase, tr
from app.window.company.switch import MindPage
from app.window.feelings.ledger import show_ledger
from app.window.feelings.state_cards import state_cards
from app.window.journal.moments import MomentCard
from app.window.journal.radar import Feelings
from app.window.kit.announcing import announce
from app.window.kit.buttons import Button, Choice
from app.window.kit.canvas import bounds, place, unit
from app.window.kit.cards import Blank, Card, CardList, Heading, draw_vacancy
from app.window.kit.look import look
from app.window.kit.palette import EMPHASIS, GROUND, PANEL, TEXT, TINT, faded, gradient
from app.window.kit.shapes import rounded, stroke
from app.window.shell import Shell
from engine.view.feelings import Temper
from engine.view.journal import Moment

_ROOM_FOR_THE_LEAD, _WIDEST, _HEIGHT, _FOOTER = 500, 660, 1000, 130
_TABS = {"now": phrase("Right now"), "moments": phrase("Over time")}
_ROW = 68


class RelationshipSheet(MindPage):
    """In a wide window it is two cards, and they stand alone between them."""

    def __init__(
        self, shell: Shell, moments: Sequence[Moment], temper: Temper, who: str | None = None
    ) -> None:
        super().__init__(shell, phrase("Relationship"), who, partial(show_relationship, shell))
        self._view, name = shell.game.view(), self.member.name
        self.feelings = Feelings(name, self.member.relationship)
        self._temper, self._state, self._tab = temper, state_cards(name, temper), "now"
        self._moments: list[Card] = [MomentCard(shell.thumbnails, name, each) for each in reversed(moments)]
        self._listed: Sequence[Card] = ()
        self.tabs = Choice(self, _TABS, self._turn_to, size=20)
        self.list = CardList(self)
        self.back_button = self.lead_back(self.list, phrase("Go back to this moment"))
        self.pause_button = Button(self, phrase("Pause feelings"), "pause", size=20)
        self.resume_button = Button(self, phrase("Resume feelings"), "play", size=20)
        self.ledger_button = Button(self, phrase("Ledger"), "gauge", size=20)
        self.ledger_button.setVisible(shell.preferences.settings.spoilers)
        self.pause_button.clicked.connect(lambda: shell.go(partial(self._pause, paused=True)))
        self.resume_button.clicked.connect(lambda: shell.go(partial(self._pause, paused=False)))
        self.ledger_button.clicked.connect(lambda: shell.go(partial(show_ledger, shell, self.who)))
        shell.thumbnails.loaded.connect(self.update)
        actions = self.pause_button, self.resume_button, self.ledger_button
        self.set_tab_round(self.list, self.back_button, *self.tabs.options.values(), *actions)

    async def _pause(self, *, paused: bool) -> None:
        await self._shell.amend(partial(self._shell.game.pause_feelings, paused, who=self.who))
        temper = await self._shell.game.temper(who=self.who)
        if not self.gone:
            self._view = self._shell.game.view()
            self._set_the_stage(alone=True)
            self._temper, self._state, self._tab = temper, state_cards(self.feelings.lead, temper), "now"
            self.refresh()
            (self.resume_button if paused else self.pause_button).setFocus()
            announce(self, tr("Feelings paused") if paused else tr("Feelings resumed"))

    def showEvent(self, event: QShowEvent) -> None:
        self._set_the_stage(alone=True)

    def leave(self) -> None:
        super().leave()
        self._set_the_stage(alone=False)

    def _set_the_stage(self, *, alone: bool) -> None:
        """In company, whoever happened to stand in the middle would seem to be the one it is about."""
        view = self._view
        if view.company:
            theirs = tuple(each for each in view.stage.sprites if each.character == self.who)
            scene = view.stage.model_copy(update={"sprites": theirs}) if alone else view.stage
            self._stage.present(scene, self._shell.game.media, daily=view.presence is not None)

    def _turn_to(self, tab: str) -> None:
        self._tab = tab
        self.tabs.options[tab].setFocus()
        self.refresh()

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
        return self.card().adjusted(24, 124 + self.switch_height, -24, -28)

    def _list_area(self) -> QRectF:
        if self.narrow:
            return self.body().adjusted(0, _ROW, 0, -_ROW)
        return self._second_card().adjusted(22, 98, -10, -28)

    @property
    def _leads_back(self) -> bool:
        return any(card.node for card in self._listed)

    def _cards(self) -> Sequence[Card]:
        if self._tab == "now":
            return self._state
        if not self.narrow:
            return self._moments
        heading = Heading("heart", tr("Moments that mattered"))
        return [self.feelings, heading, *(self._moments or [Blank(self._nothing_yet())])]

    def _nothing_yet(self) -> str:
        return tr("When something you say or do moves {name}, it will be kept here.", name=self.feelings.lead)

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        room, card = self._list_area(), self._second_card()
        if (cards := self._cards()) != self._listed:
            self._listed, selected = cards, self.list.card
            first_to_lead_back = next((row for row, each in enumerate(cards) if each.node), None)
            self.list.show_cards(cards, cards.index(selected) if selected in cards else first_to_lead_back)
        place(self.list, room.x(), room.y(), room.width(), room.height() - _FOOTER * self._leads_back)
        width = self.back_button.natural_width()
        self.back_button.put(card.center().x() - width / 2, room.bottom() - 54, width)
        self.back_button.setVisible(self._leads_back)
        width = self.close_button.natural_width()
        self.close_button.put(card.right() - width - 16, card.top() + 36, width, 44)
        self.tabs.select(self._tab)
        if self.narrow:
            self.tabs.put(room.left() + 8, room.top() - _ROW + 4, room.width() - 16, 46)
        else:
            self.tabs.put(card.left() + 28, card.top() + 35, min(400, card.width() - width - 64), 46)
        self._arrange_actions()
        self.list.setAccessibleName(tr("Right now") if self._tab == "now" else tr("Moments that mattered"))
        self.setAccessibleDescription(self.feelings.spoken())
        self.list.setAccessibleDescription(self.feelings.spoken())

    def _arrange_actions(self) -> None:
        body, paused, width = self.body(), self._temper.feeling.paused_by is not None, 270
        left = body.center().x() - (width / 2 if self.ledger_button.isHidden() else width + 8)
        for button in (self.pause_button, self.resume_button):
            button.put(left, body.bottom() - 52, width, 48)
            button.setVisible(paused == (button is self.resume_button))
        self.ledger_button.put(left + width + 16, body.bottom() - 52, width, 48)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        # The wide page leaves the stage undimmed.
        super().draw(painter, area if self.narrow else QRectF())
        room, card = self._list_area(), self._second_card()
        if not self.narrow:
            self._draw_second_card(painter, card)
            body = self.body().adjusted(0, 0, 0, -_ROW)
            spare = max(0, body.height() - self.feelings.height(body.width()))
            self.feelings.draw(painter, body.adjusted(0, spare * 0.35, 0, 0))
        if self._leads_back:
            words = QRectF(card.left() + 30, room.bottom() - _FOOTER + 8, card.width() - 60, 58)
            self.draw_reassurance(painter, words, 0.5)
        elif not self._listed:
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

    def mousePressEvent(self, event: QMouseEvent) -> None:
        inside = self._second_card().contains(event.position() / unit(self))
        if not inside or event.button() == Qt.MouseButton.RightButton:
            super().mousePressEvent(event)


async def show_relationship(shell: Shell, who: str | None = None) -> None:
    moments, temper = (await shell.game.journal(who=who)).moments, await shell.game.temper(who=who)
    shell.show_sheet(RelationshipSheet(shell, moments, temper, who))
