"""The company panel: who is in the story, how they stand, and what can be asked of each."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Protocol

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.translations import phrase, tr
from app.window.album.sheet import show_album
from app.window.company.faces import Faces
from app.window.company.guests import lenders, pick_a_guest
from app.window.company.member_tile import MemberTile
from app.window.company.members import members_of
from app.window.company.talk_picker import TalkPicker
from app.window.feelings.ledger import show_ledger
from app.window.journal.page import JournalPage
from app.window.kit.buttons import Button, put_evenly
from app.window.kit.canvas import bounds, unit
from app.window.kit.lettering import SMALL
from app.window.kit.look import look
from app.window.kit.palette import MUTED
from app.window.kit.tiles import GAP, TileGrid
from app.window.play.screen import PlayScreen
from app.window.play.turns import Move
from app.window.sheets.overlay import Overlay
from app.window.sheets.relationship import show_relationship
from app.window.shell import Shell
from engine.errors import GameError
from engine.limits import MOST_IN_COMPANY
from engine.view.company import WatchKind
from engine.view.packs import PackCard
from engine.view.play import CompanionView, PlayerView

# These are said in the story, so they are in its language and not the interface's.
_ALONE = {
    "en": "Can I talk to {name} alone?",
    "zh-CN": "我想和{name}单独聊聊。",
    "zh-TW": "我想和{name}單獨聊聊。",
}
_ROW, _BUTTON, _REMARK = 66, 50, 62
_FLAT_CARD = 222
_SMALLEST_UNIT, _LARGEST_WORDS = 0.55, 1.8
"""Where a design unit has fewer pixels than the first, a card's words grow, up to the second."""


class Window(Shell, Protocol):
    play: PlayScreen


class CompanySheet(JournalPage):
    SIZE = (1580.0, 980.0)

    def __init__(self, shell: Window) -> None:
        super().__init__(shell, phrase("Company"))
        self._play, self._faces = shell.play, Faces(shell.game.media, shell.tasks)
        self._tiles: list[MemberTile] = []
        self.picker: Overlay | None = None
        self._view = shell.game.view()
        self._members = members_of(self._view)
        self.grid = TileGrid(self, slots=True)
        self.talk_button = Button(self, phrase("Talk to"), "send", size=20)
        self.alone_button = Button(self, phrase("Talk alone"), "lock", size=20)
        self.call_button = Button(self, phrase("Call in"), "plus", size=20)
        self.leave_button = Button(self, phrase("Ask to leave"), "minus", size=20)
        self.relationship_button = Button(self, phrase("Relationship"), "heart", size=20)
        self.album_button = Button(self, phrase("Album"), "book", size=20)
        self.ledger_button = Button(self, phrase("Ledger"), "gauge", size=20)
        self.invite_button = Button(self, phrase("Invite someone"), "person")
        self.watch_button = Button(self, phrase("Let them talk"), "people", primary=True)
        self.ledger_button.setVisible(shell.preferences.settings.spoilers)
        game = shell.game
        steps: dict[Button, Callable[[], Awaitable[None]]] = {
            self.talk_button: self._talk_to,
            self.alone_button: self._talk_alone,
            self.call_button: lambda: self._make(partial(game.call_in, self.member.id)),
            self.leave_button: lambda: self._make(partial(game.send_out, self.member.id)),
            self.relationship_button: lambda: show_relationship(shell, self.member.id),
            self.album_button: lambda: show_album(shell, self.member.id),
            self.ledger_button: lambda: show_ledger(shell, self.member.id),
            self.invite_button: self._offer_guests,
            self.watch_button: self._offer_talk,
        }
        for button, step in steps.items():
            button.clicked.connect(lambda _checked=False, step=step: shell.go(step))
        self.grid.chosen.connect(
            lambda: (self.talk_button if self.member.present else self.call_button).click()
        )
        self._present(self._view)
        self.grid.currentRowChanged.connect(self.refresh)
        self._play.turns.committed.connect(self._present)
        for loaded in (self._faces.loaded, shell.thumbnails.loaded):
            loaded.connect(self.update)
        self.set_tab_round(self.grid, *steps)

    @property
    def member(self) -> CompanionView:
        """The selected one."""
        return self._members[max(0, self.grid.currentRow())]

    @property
    def remark(self) -> str:
        """Why something cannot be done, or else what can."""
        view, member = self._view, self.member
        if view.ending:
            return tr("This branch has ended")
        if not view.company:
            return tr(
                "Any installed character can join this story, up to {most} in all.", most=MOST_IN_COMPANY
            )
        if not (member.present or member.can_come):
            return tr("{name} is where the story needs them, and cannot be called.", name=member.called)
        if len(self._here) < 2:
            return tr("It takes two to talk among themselves. Call someone in.")
        if staying := next((each for each in self._here if not each.can_leave), None):
            return tr("The story needs {name} here.", name=staying.called)
        if len(view.company) >= MOST_IN_COMPANY:
            return tr("A story has room for {most} characters.", most=MOST_IN_COMPANY)
        return tr("Each remembers only what was said while they were here.")

    @property
    def _here(self) -> list[CompanionView]:
        return [each for each in self._members if each.present]

    def _present(self, view: PlayerView) -> None:
        """A turn that was being told as the panel opened may end under it."""
        self._view, self._members = view, members_of(view)
        self._tiles = [MemberTile(each, view.company, self._faces) for each in self._members]
        self.grid.show_tiles(self._tiles, max(0, self.grid.currentRow()))
        self.refresh()

    def _refuse_during_a_turn(self) -> None:
        if self._play.turns.running:
            raise GameError("busy", "A turn is being told.")

    async def _make(self, move: Move) -> None:
        self._refuse_during_a_turn()
        self._shell.show_sheet(None)
        self._play.make(move)

    async def _talk_to(self) -> None:
        name, names = self.member.called, [each.called for each in self._members]
        self._shell.show_sheet(None)
        self._play.reply.address(name, names, han=self._view.lang != "en")

    async def _talk_alone(self) -> None:
        await self._make(
            partial(self._shell.game.say, _ALONE[self._view.lang].format(name=self.member.called))
        )

    async def _offer_guests(self) -> None:
        shell, members = self._shell, self._members
        with shell.opening.shown(tr("Listing characters and packs…")):
            installed = await shell.game.packs(self._view.lang)
        lent = {each.pack for each in members}
        packs = [pack for pack in lenders(installed, [each.name for each in members]) if pack.id not in lent]

        def invite(chosen: str) -> None:
            shell.go(partial(self._invite, next(pack for pack in packs if pack.id == chosen)))

        if not self.gone:
            self.picker = pick_a_guest(self, packs, shell.thumbnails, self._faces, invite)

    async def _invite(self, pack: PackCard) -> None:
        game = self._shell.game
        with self._shell.opening.shown(tr("Inviting {name}…", name=pack.character)):
            await self._shell.amend(partial(game.invite, pack.id))
        await self._make(partial(game.call_in, game.view().company[-1].id))

    async def _offer_talk(self) -> None:
        def watch(kind: WatchKind, which: str) -> None:
            self._shell.go(partial(self._make, partial(self._shell.game.watch, kind, which)))

        points = await self._shell.game.talking_points()
        if points and not self.gone:
            self.picker = TalkPicker(self, points, watch)

    def _offer(self) -> None:
        member, is_on = self.member, not self._view.ending
        others = [each for each in self._here if each is not member]
        self.call_button.setVisible(not member.present)
        self.leave_button.setVisible(member.present)
        for button, is_possible in (
            (self.talk_button, member.present),
            (self.alone_button, member.present and others and all(each.can_leave for each in others)),
            (self.call_button, member.can_come),
            (self.leave_button, member.can_leave),
            (self.invite_button, len(self._members) < MOST_IN_COMPANY),
            (self.watch_button, len(self._here) > 1),
        ):
            # Under a picker, everything is disabled.
            button.setEnabled(is_on and bool(is_possible) and self.close_button.isEnabledTo(self))
        self.grid.setAccessibleName(tr("Company"))
        self.setAccessibleDescription(self.remark)
        for button in (*self._requests, *self._pages, self.leave_button, self.call_button):
            button.setAccessibleDescription(member.name)

    @property
    def _requests(self) -> list[Button]:
        return [
            self.talk_button,
            self.alone_button,
            self.leave_button if self.member.present else self.call_button,
        ]

    @property
    def _pages(self) -> list[Button]:
        return [
            each
            for each in (self.relationship_button, self.album_button, self.ledger_button)
            if not each.isHidden()
        ]

    def card(self) -> QRectF:
        """A squarish window has height to spare, which larger words can use."""
        card = super().card()
        more = min(bounds(self).height() - 100 - card.height(), 560 * (self._scale - 1))
        return card.adjusted(0, -more / 2, 0, more / 2) if more > 0 else card

    @property
    def _scale(self) -> float:
        return min(_LARGEST_WORDS, look.text_scale * max(1, _SMALLEST_UNIT / unit(self)))

    def _footer(self) -> QRectF:
        body = self.body().adjusted(8, 0, -8, 0)
        return body.adjusted(0, body.height() - (3 * _ROW + _REMARK if self.narrow else 2 * _ROW + 16), 0, 0)

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        self._offer()
        for tile in self._tiles:
            tile.scale = self._scale
        foot, top = self._footer(), self.body().top() + 8
        cards = QRectF(foot.left(), top, foot.width(), foot.top() - top - 3 * GAP)
        whole = [self.invite_button, self.watch_button]
        if self.narrow:
            self.grid.put(cards, 1, _FLAT_CARD + 150 * max(0, self._scale - 1))
            put_evenly(self._requests, foot.left(), foot.top(), foot.width(), _BUTTON)
            put_evenly(self._pages, foot.left(), foot.top() + _ROW, foot.width(), _BUTTON)
            put_evenly(whole, foot.left(), foot.bottom() - 56, foot.width(), 56)
        else:
            self.grid.put(cards, MOST_IN_COMPANY, cards.height())
            put_evenly([*self._requests, *self._pages], foot.left(), foot.top(), foot.width(), _BUTTON)
            put_evenly(whole, foot.right() - 580, foot.bottom() - 56, 580, 56)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        foot = self._footer()
        width, middle = (
            (foot.width(), foot.bottom() - 96) if self.narrow else (foot.width() - 610, foot.bottom() - 28)
        )
        top = middle - len(SMALL.wrap(self.remark, width, 2)) * SMALL.leading / 2
        SMALL.draw_wrapped(painter, foot.left(), top, width, self.remark, MUTED, 2, 0.5 * self.narrow)


async def show_company(shell: Window) -> None:
    shell.show_sheet(CompanySheet(shell))
