"""Choosing a story to continue, or a pack to start one from."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter

from app.translations import phrase, tr
from app.window.kit.buttons import Button
from app.window.kit.lettering import BODY, NAME, SMALL
from app.window.kit.palette import EMPHASIS, MUTED, TEXT, faded
from app.window.kit.rows import Row, RowList
from app.window.sheets.sheet import Sheet
from app.window.shell import Shell
from app.window.stage.stage import Stage
from engine.view.types import PackCard, StoryCard


@dataclass
class _Card(Row):
    id: str
    title: str
    text: str
    where: str = ""
    when: str = ""

    def spoken(self) -> str:
        return ", ".join(filter(None, (self.title, self.where, self.text, self.when)))

    def height(self, width: float) -> float:
        return 112

    def draw(self, painter: QPainter, area: QRectF) -> None:
        right = area.right() - 28
        end = NAME.draw(painter, 28, 38, NAME.elided(self.title, 440), TEXT) + 22
        SMALL.draw(painter, end, 40, SMALL.elided(self.where, right - end - 190), EMPHASIS)
        SMALL.draw(painter, right, 40, self.when, MUTED, 1)
        BODY.draw(painter, 28, 78, BODY.elided(self.text, right - 28), faded(TEXT, 0.75))


class LibrarySheet(Sheet):
    """`chosen` gives the id of a story or a pack."""

    chosen = Signal(str)
    SIZE = (1200, 820)

    def __init__(self, stage: Stage, heading: str, action: str, cards: Sequence[_Card]) -> None:
        super().__init__(stage, heading)
        self.list = RowList(self, selectable=True)
        self.list.show_rows(cards)
        self.list.setCurrentRow(0)
        self.list.chosen.connect(lambda row: self.chosen.emit(cards[row].id))
        self.open_button = Button(self, action, "onward", primary=True)
        self.open_button.setEnabled(bool(cards))
        self.open_button.clicked.connect(lambda: self.list.chosen.emit(self.list.currentRow()))
        self.setFocusProxy(self.list)

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        self.fill_body(self.list, 84)
        body, width = self.body(), self.open_button.natural_width()
        self.open_button.put(body.right() - width - 12, body.bottom() - 54, width)


def stories_sheet(stage: Stage, stories: Sequence[StoryCard]) -> LibrarySheet:
    cards = [
        _Card(
            story.id,
            story.title,
            story.summary,
            tr("Ending: {title}", title=story.ending) if story.ending else f"{story.time} · {story.place}",
            f"{story.played_at.astimezone():%Y-%m-%d %H:%M}",
        )
        for story in stories
    ]
    return LibrarySheet(stage, phrase("Stories"), phrase("Continue"), cards)


def packs_sheet(stage: Stage, packs: Sequence[PackCard]) -> LibrarySheet:
    cards = [_Card(pack.id, pack.title, pack.blurb) for pack in packs]
    return LibrarySheet(stage, phrase("New story"), phrase("Begin"), cards)


async def continue_latest(shell: Shell) -> None:
    for latest in (await shell.game.stories())[:1]:
        await shell.enter_story(partial(shell.game.open, latest.id))


async def show_stories(shell: Shell) -> None:
    sheet = stories_sheet(shell.stage, await shell.game.stories())
    sheet.chosen.connect(lambda story: shell.go(partial(shell.enter_story, partial(shell.game.open, story))))
    shell.show_sheet(sheet)


async def show_new_story(shell: Shell) -> None:
    async def start(pack: str) -> None:
        await shell.enter_story(partial(shell.game.new, pack, shell.preferences.language), read=False)

    with shell.opening.shown():
        packs = await shell.game.packs(shell.preferences.language)
    if len(packs) == 1:
        await start(packs[0].id)
    else:
        sheet = packs_sheet(shell.stage, packs)
        sheet.chosen.connect(lambda pack: shell.go(partial(start, pack)))
        shell.show_sheet(sheet)


async def show_endings(shell: Shell) -> None:
    await show_stories(shell)
