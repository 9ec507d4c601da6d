"""The album, open at a page: the contents, the page, and the memory that is being looked at."""

import asyncio
from functools import partial
from typing import Literal

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter, QShortcut
from PySide6.QtWidgets import QWidget

from app.translations import phrase, tr
from app.window import hotkeys
from app.window.album import paper
from app.window.album.close_up import close_up
from app.window.album.contents import ChapterEntry, SectionEntry
from app.window.album.leaves import Leaves
from app.window.album.mending import Mending
from app.window.album.mounts import Mount
from app.window.album.reading import Reading
from app.window.album.wording import SECTIONS
from app.window.company.switch import MindPage
from app.window.kit.announcing import announce
from app.window.kit.buttons import ENTER_KEYS, Button, MenuButton
from app.window.kit.canvas import place, unit
from app.window.kit.cards import draw_vacancy
from app.window.kit.fields import Field
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import SMALL, Lettering
from app.window.kit.palette import EMPHASIS, MUTED, TINT, faded
from app.window.kit.rows import RowList
from app.window.kit.shapes import rounded, stroke
from app.window.sheets.inspector import show_inspector
from app.window.shell import Shell
from engine.view.album import MAX_QUERY_LENGTH, Album, AlbumMemory

Level = Literal["contents", "page", "memory"]
_CONTENTS_WIDTH, _CLOSE_UP_WIDTH, _BUTTONS = 322, 420, 140
_PAUSE_SECONDS = 0.18
_FOOTNOTE = Lettering(17)


class _SearchBox(Field):
    def __init__(self, parent: QWidget, results: QWidget) -> None:
        super().__init__(parent)
        self._results = results
        self.setMaxLength(MAX_QUERY_LENGTH // 2)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.composing and event.key() in (*ENTER_KEYS, Qt.Key.Key_Down) and self._results.isVisible():
            self._results.setFocus()
        else:
            super().keyPressEvent(event)


class AlbumSheet(MindPage):
    """A wide window shows all three, and a narrow one a `Level` at a time."""

    SIZE = (1650, 1030)

    def __init__(self, shell: Shell, album: Album, who: str | None = None) -> None:
        super().__init__(shell, phrase("Memory album"), who, partial(show_album, shell))
        self._reading = Reading(shell, album, self.who)
        self._level: Level = "contents"
        self._rereading: asyncio.Task[None] | None = None
        self._is_open = True
        self.status = self.vacancy = ""
        self.contents = Leaves(self, shell.tasks)
        self.list = Leaves(self, shell.tasks, side_by_side=True)
        self.search = _SearchBox(self, self.list)
        self.up_button = MenuButton(self, phrase("Back"), "left")
        self.close_up = RowList(self, selectable=False)
        self.mending = Mending(self, shell, self.member.name, self.who, self._show_change)
        self.back_button = Button(self, phrase("Go back to this moment"), "rewind", primary=True, size=20)
        self.why_button = MenuButton(self, phrase("Why recalled"), "eye")
        self.why_button.setVisible(shell.preferences.settings.spoilers)

        self.contents.moved.connect(self._turn_to_entry)
        self.contents.chosen.connect(self._open_entry)
        self.contents.clicked.connect(lambda: self._open_entry() if self.narrow or self._query else None)
        self.list.moved.connect(self._look_closer)
        self.list.filled.connect(self._show_page)
        self.list.chosen.connect(self._pick_up)
        self.list.clicked.connect(lambda: self._pick_up() if self.narrow else None)
        self.search.textChanged.connect(self._search_soon)
        self.up_button.clicked.connect(self.come_up)
        self.back_button.on_key(*hotkeys.WAIT).clicked.connect(self._go_back)
        self.why_button.clicked.connect(lambda: shell.go(partial(show_inspector, shell, "memory")))
        QShortcut(QKeySequence(hotkeys.SEARCH), self).activated.connect(self._offer_search)
        shell.thumbnails.loaded.connect(self.update)

        opening = self._reading.opening()
        latest = (row for row, card in enumerate(opening.cards) if isinstance(card, ChapterEntry))
        self.contents.show_part(self._reading.contents, opening, next(latest, None))
        self._turn_to_entry()
        held = (self.close_up, *self.mending.buttons, self.back_button)
        self.set_tab_round(self.search, self.contents, self.up_button, self.list, *held, self.why_button)
        self.setFocusProxy(self.contents)

    @property
    def memory(self) -> AlbumMemory | None:
        return self.list.card.memory if isinstance(self.list.card, Mount) else None

    @property
    def deeper(self) -> bool:
        # Under a card that asks something, all is disabled, and Esc is the card's.
        return self.close_button.isEnabled() and (
            bool(self.search.text()) or (self.narrow and self._level != "contents")
        )

    def come_up(self) -> None:
        if self.narrow and self._level == "memory":
            self._show_level("page", self.list)
        else:
            self.search.clear()
            self._show_level("contents", self.contents)

    def leave(self) -> None:
        self._is_open = False
        self.contents.stop()
        self.list.stop()
        if self._rereading:
            self._rereading.cancel()

    @property
    def _query(self) -> str:
        return self.search.text().strip()

    def _show_level(self, level: Level, focus: QWidget | None = None) -> None:
        self._level = level
        self.refresh()
        if focus:
            focus.setFocus()

    def _turn_to_entry(self) -> None:
        self.status = ""
        if self.search.text():
            self.search.clear()
        elif isinstance(entry := self.contents.card, SectionEntry | ChapterEntry):
            self.list.open(self._reading.page_of(entry))

    def _open_entry(self) -> None:
        if isinstance(self.contents.card, SectionEntry | ChapterEntry):
            self.search.clear()
            self._show_level("page", self.list)

    def _offer_search(self) -> None:
        self._show_level("page" if self._level == "memory" else self._level, self.search)
        self.search.selectAll()

    def _search_soon(self) -> None:
        self.status = ""
        if self._query:
            self.list.open(self._reading.search(self._query), _PAUSE_SECONDS)
        elif isinstance(entry := self.contents.card, SectionEntry | ChapterEntry):
            self.list.open(self._reading.page_of(entry))
        self._show_level("page" if self._query else "contents")

    def _show_page(self) -> None:
        entry, self.vacancy = self.contents.card, ""
        if self.list.card is None and self._query:
            self.vacancy = tr("No memory holds all of those words. Try fewer, or press Esc.")
        elif self.list.card is None and isinstance(entry, SectionEntry):
            self.vacancy = tr(SECTIONS[entry.section].empty, name=self._reading.album.lead)
        if self.vacancy or self._query:
            announce(self, self.vacancy or self.list.cards[0].spoken())
        self.list.setAccessibleDescription(self.vacancy or self.list.cards[0].spoken())
        self._look_closer()

    def _look_closer(self) -> None:
        memory, lead = self.memory, self._reading.album.lead
        focused = self.focusWidget()
        self.close_up.show_rows(close_up(memory, lead, self._shell.thumbnails) if memory else [])
        self.close_up.setAccessibleDescription("\n".join(row.spoken() for row in self.close_up.rows))
        self.mending.hold(memory)
        self._show_level("page" if self._level == "memory" and not memory else self._level)
        if focused and self.isVisible() and not focused.isVisible():
            (self.list if self.list.isVisible() else self.contents).setFocus()

    def _pick_up(self) -> None:
        if self.memory:
            self._show_level("memory", self.close_up)

    def _go_back(self) -> None:
        if memory := self.memory:
            self._shell.go(partial(self._shell.rewind, memory.node, memory.beat))

    async def _show_change(self, done: str) -> None:
        if self._is_open:
            self._rereading = self._shell.tasks.start(self._read_again(done))
            # The step lasts until the page is true again, so that nothing is done twice to one memory.
            await asyncio.wait([self._rereading])

    async def _read_again(self, done: str) -> None:
        before, held = self.contents.card, self.memory
        await self.contents.read_again()
        if isinstance(before, ChapterEntry):
            self.contents.select(lambda card: _is_chapter(card, before.chapter.id))
        entry = self.contents.card
        if self._query or not isinstance(entry, SectionEntry | ChapterEntry):
            await self.list.read_again()
        else:
            await self.list.read_again(self._reading.page_of(entry))
        if self._level == "memory" and not (held and self.memory and self.memory.id == held.id):
            self._show_level("page", self.list)
        self.status = done
        announce(self, done)
        self.update()

    def _areas(self) -> tuple[QRectF, QRectF, QRectF]:
        """Of the contents, the page and the close-up."""
        body = self.body().adjusted(0, 0, 0, -self._footnote_height() + 18)
        if self.narrow:
            below = body.adjusted(0, 62, 0, 0)
            return below, below, below
        contents = QRectF(body.left(), body.top() + 62, _CONTENTS_WIDTH, body.height() - 62)
        held = QRectF(body.right() - _CLOSE_UP_WIDTH, body.top(), _CLOSE_UP_WIDTH, body.height())
        return contents, body.adjusted(_CONTENTS_WIDTH + 18, 0, -_CLOSE_UP_WIDTH - 16, 0), held

    def _footnote(self) -> str:
        return tr(
            "Forgetting happens only inside the story, on this branch. "
            "Erasing the story is what removes its text from the disk."
        )

    def _footnote_height(self) -> float:
        return _FOOTNOTE.height(self._footnote(), self.body().width() - 48) + 14

    def _shows(self, level: Level) -> bool:
        return not self.narrow or level == self._level

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        body, (contents, page, held) = self.body(), self._areas()
        climbs = self.narrow and self._level != "contents"
        self.up_button.put(body.left(), body.top() + 3, self.up_button.natural_width(), 44)
        left = body.left() + 44 + (self.up_button.natural_width() + 8) * climbs
        place(self.search, left, body.top(), contents.right() - left - 8, 50)
        for view, room in (
            (self.contents, contents),
            (self.list, page.adjusted(6 if self.narrow else 22, 8, -5, -8)),
            (self.close_up, held.adjusted(12, 10, -4, -_BUTTONS)),
        ):
            place(view, room.x(), room.y(), room.width(), room.height())
        self.mending.put(QRectF(held.left() + 20, held.bottom() - _BUTTONS + 12, held.width() - 40, 46))
        self.back_button.put(held.left() + 20, held.bottom() - 68, held.width() - 40, 50)
        width = self.why_button.natural_width()
        left = body.right() - self.close_button.natural_width() - width
        self.why_button.put(left, self.card().top() + 36, width, 44)

        self.up_button.setVisible(climbs)
        self.search.setVisible(self._shows("contents") or self._shows("page"))
        self.contents.setVisible(self._shows("contents"))
        self.list.setVisible(self._shows("page"))
        for widget in (self.close_up, *self.mending.buttons, self.back_button):
            widget.setVisible(self._shows("memory") and self.memory is not None)
        self.search.setPlaceholderText(tr("Search the album"))
        self.search.setAccessibleName(tr("Search the album"))
        self.contents.setAccessibleName(tr("Album contents"))
        self.list.setAccessibleName(tr("Memories"))
        self.close_up.setAccessibleName(tr("This memory"))
        self.setAccessibleDescription(self._footnote())

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        body, (_contents, page, held) = self.body(), self._areas()
        if self.search.isVisible():
            draw_icon(painter, "clue", self.search.x() / unit(self) - 22, body.top() + 25, MUTED, 25)
        if self._shows("page"):
            paper.draw_leaf(painter, page, bound=not self.narrow)
            if self.vacancy:
                entry = self.contents.card
                icon = SECTIONS[entry.section].icon if isinstance(entry, SectionEntry) else "clue"
                draw_vacancy(painter, page, "clue" if self._query else icon, self.vacancy)
        if self._shows("memory"):
            painter.fillPath(rounded(held, 20), faded(TINT, 0.1))
            stroke(painter, rounded(held, 20), faded(MUTED, 0.3), 1)
            if self.memory is None:
                draw_vacancy(painter, held, "picture", tr("Pick a memory to look at it closely."))
        top = page.bottom() + 12
        if self.narrow and self.status:
            SMALL.draw(
                painter, body.center().x(), top + 22, SMALL.elided(self.status, body.width()), EMPHASIS, 0.5
            )
            return
        draw_icon(painter, "lock", body.left() + 20, top + 11, MUTED, 18)
        _FOOTNOTE.draw_wrapped(painter, body.left() + 40, top, body.width() - 48, self._footnote(), MUTED)
        SMALL.draw(
            painter, held.center().x(), top + 12, SMALL.elided(self.status, held.width()), EMPHASIS, 0.5
        )


def _is_chapter(card: object, chapter: str) -> bool:
    return isinstance(card, ChapterEntry) and card.chapter.id == chapter


async def show_album(shell: Shell, who: str | None = None) -> None:
    shell.show_sheet(AlbumSheet(shell, await shell.game.album(who=who), who))
