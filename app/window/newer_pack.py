"""The offer of a newer version of what a story was made from."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.translations import phrase, tr
from app.window.kit.buttons import Button
from app.window.kit.canvas import tab_through
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import BODY, NAME, SMALL
from app.window.kit.look import quiet
from app.window.kit.palette import ACCENT, EMPHASIS, MUTED, TEXT
from app.window.kit.shapes import draw_well
from app.window.play.travel import is_open
from app.window.sheets.sheet import Sheet
from app.window.shell import Shell
from engine.errors import GameError
from engine.game import Game
from engine.view.stories import NewerPack, PackUpdate

_WIDTH, _ROW, _MOST_ROWS, _GAP, _BUTTON = 980, 64, 4, 16, 54


class Offer(NamedTuple):
    newer: NewerPack
    anchors: Mapping[str, int]
    """For each pack that was made from a novel, the chapter at which that stands."""


class NewerPackSheet(Sheet):
    def __init__(self, shell: Shell, offer: Offer, misfit: str | None = None) -> None:
        super().__init__(shell.stage, phrase("A newer version"))
        newer, anchors = offer
        updates = newer.updates
        self.rows = [(each.title, _versions(each, anchors.get(each.pack))) for each in updates[:_MOST_ROWS]]
        if len(updates) > _MOST_ROWS:
            self.rows[-1] = tr("And {count} more", count=len(updates) - _MOST_ROWS + 1), ""
        self.remark, self.aside = _words(misfit, spoilers=shell.preferences.settings.spoilers)
        if newer.someone_withdrawn:
            self.remark = tr(
                "Someone in this story is not in the novel as it now stands, so the story keeps its version."
            )
            self.aside = tr("Move the anchor forward again or undo the correction, or begin a new story.")
        elif misfit is None and all(each.pack in anchors for each in updates):
            self.remark = tr(
                "You have moved the anchor or corrected the novel. Take it up, and they remember the"
                " book as it now stands. All that you have lived through together stays."
            )
        self.adopt_button = Button(self, phrase("Take it up"), "tick", primary=True)
        self.later_button = Button(self, phrase("Not now"))
        self.keep_button = Button(self, phrase("Keep this version"))
        self.adopt_button.setEnabled(misfit is None)
        self.keep_button.setVisible(misfit is None and not newer.declined)
        self.adopt_button.clicked.connect(
            lambda: shell.go(partial(shell.enter_story, shell.game.adopt, read=False))
        )
        self.later_button.clicked.connect(self.closed)
        self.keep_button.clicked.connect(lambda: shell.go(partial(_keep, shell)))
        self._buttons = [
            self.adopt_button,
            self.later_button,
            *[self.keep_button] * (not self.keep_button.isHidden()),
        ]
        tab_through((*self._buttons, self.close_button))
        self.setAccessibleDescription("\n".join((*map(" ".join, self.rows), self.remark, self.aside)))
        self.setFocusProxy(self.later_button if misfit else self.adopt_button)

    def card(self) -> QRectF:
        """As tall as its words."""
        card = super().card()
        middle, width = card.center(), card.width() if self.narrow else _WIDTH
        across = width - (56 if self.narrow else 112)
        words = BODY.height(self.remark, across) + SMALL.height(self.aside, across)
        buttons = (len(self._buttons) if self.narrow else 1) * (_BUTTON + _GAP)
        card = QRectF(0, 0, width, 124 + len(self.rows) * _ROW + 16 + words + 66 + buttons + 26)
        card.moveCenter(middle)
        return card

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        page = self._page()
        x, y = page.right(), page.bottom() - _BUTTON - 6
        if self.narrow:
            for index, button in enumerate(reversed(self._buttons)):
                button.put(page.left(), y - index * (_BUTTON + _GAP), page.width(), _BUTTON)
            return
        for button in self._buttons:
            width = max(190, button.natural_width())
            button.put(page.left() if button is self.keep_button else x - width, y, width, _BUTTON)
            x -= width + _GAP

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        page = self._page()
        well = QRectF(page.left(), page.top(), page.width(), len(self.rows) * _ROW + 16)
        draw_well(painter, well)
        for index, (title, versions) in enumerate(self.rows):
            y = well.top() + 8 + (index + 0.5) * _ROW
            draw_icon(painter, "book", well.left() + 38, y, ACCENT, 28)
            room = well.width() - BODY.width(versions) - 120
            NAME.draw(painter, well.left() + 70, y, NAME.elided(title, room), TEXT)
            BODY.draw(painter, well.right() - 26, y, versions, EMPHASIS, 1)
        bottom = BODY.draw_wrapped(
            painter, page.left(), well.bottom() + 22, page.width(), self.remark, quiet()
        )
        SMALL.draw_wrapped(painter, page.left(), bottom + 12, page.width(), self.aside, MUTED)

    def _page(self) -> QRectF:
        return self.body().adjusted(8, 0, -8, 0)


async def offer_on_opening(game: Game) -> Offer | None:
    """Nothing that is wrong with the newer pack keeps the story from opening in its own."""
    with suppress(GameError):
        newer = await game.newer_pack()
        if newer and not newer.declined and await game.misfit() is None:
            return await _offer(game, newer)
    return None


async def show_newer_pack(shell: Shell) -> None:
    with shell.opening.shown(tr("Comparing versions…")):
        newer = await shell.game.newer_pack()
        misfit = await shell.game.misfit() if newer else None
        offer = await _offer(shell.game, newer) if newer else None
    if offer:
        shell.show_sheet(NewerPackSheet(shell, offer, misfit))


async def is_on_offer(game: Game, story: str) -> bool:
    with suppress(GameError):
        return is_open(game, story) and await game.newer_pack() is not None
    return False


async def _offer(game: Game, newer: NewerPack) -> Offer:
    return Offer(newer, {pack: novel.anchor for novel in await game.novels.cards() for pack in novel.packs})


async def _keep(shell: Shell) -> None:
    await shell.game.decline_pack()
    await shell.close_sheet()


def _versions(update: PackUpdate, anchor: int | None) -> str:
    if anchor:
        return tr("Now at chapter {number}", number=anchor)
    if update.former is None:
        return tr("Version {version}", version=update.version)
    return tr("Version {former} → {version}", former=update.former, version=update.version)


def _words(misfit: str | None, *, spoilers: bool) -> tuple[str, str]:
    """What is lacking is named by ids, which may give away something that the player has not seen."""
    if misfit is None:
        return (
            tr(
                "This story began with an older version. Take up the newer one, and the story follows it"
                " from here on. All that has happened stays, and so do the memories of it."
            ),
            tr("Rewinding to before this moment undoes it. The offer stays in the menu, under More."),
        )
    return (
        tr(
            "The newer version lacks something that this story has used, so it cannot be taken up"
            " here. The story goes on in its own version."
        ),
        misfit[:400]
        if spoilers
        else tr("It may fit at an earlier moment. To see what it lacks, turn on Spoilers in Settings."),
    )
