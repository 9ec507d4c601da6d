"""The chapters that were found. Of those after the anchor, only the lengths show."""

from collections.abc import Iterator
from dataclasses import dataclass

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.translations import tr
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import NOTE, SMALL, Lettering
from app.window.kit.palette import ACCENT, EMPHASIS, MUTED, TEXT, faded
from app.window.kit.rows import Row
from app.window.kit.shapes import draw_well
from app.window.kit.tiles import Tile, TileGrid
from app.window.novels import wording
from app.window.novels.desk import Desk
from app.window.novels.rows import paragraphs
from app.window.novels.step import Step
from app.window.sheets.details import Details, Passage
from engine.view.novels import ChapterView, NovelView

_HEADING = Lettering(20, serif=True, bold=True)


@dataclass
class ChapterTile(Tile):
    chapter: ChapterView
    is_the_anchor: bool

    @property
    def heading(self) -> str:
        heading = self.chapter.heading
        return tr("Hidden") if heading is None else heading[:200] or tr("No heading")

    def spoken(self) -> str:
        anchor = [tr("The anchor")] * self.is_the_anchor
        return ", ".join((str(self.chapter.number), self.heading, *anchor))

    def draw(self, painter: QPainter, face: QRectF, *, selected: bool) -> None:
        middle, right = face.center().y(), face.right() - 16
        SMALL.draw(painter, 34, middle, str(self.chapter.number), EMPHASIS, 0.5)
        if self.chapter.heading is None:
            draw_icon(painter, "lock", 78, middle - 1, faded(MUTED, 0.7), 19)
            SMALL.draw(painter, 98, middle, self.heading, faded(MUTED, 0.8))
            NOTE.draw(painter, right, middle, wording.length(self.chapter.characters), faded(MUTED, 0.8), 1)
            return
        if self.is_the_anchor:
            draw_icon(painter, "bookmark", right - 10, middle, ACCENT, 24)
        room = right - 68 - 30 * self.is_the_anchor
        _HEADING.draw(painter, 68, middle, _HEADING.elided(self.heading, room), TEXT)


class ChaptersStep(Step):
    LIST_SHARE = 0.48
    proposed = Signal(int)

    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent, desk)
        self.list, self.details, novel = TileGrid(self), Details(self), desk.novel
        self.list.setUniformItemSizes(True)
        tiles = [ChapterTile(chapter, chapter.number == novel.anchor) for chapter in novel.contents]
        self.list.show_tiles(tiles, novel.anchor - 1)
        self.list.chosen.connect(lambda row: self.proposed.emit(row + 1))
        self.details.show_rows(list(_about(novel)))

    @property
    def lead(self) -> str:
        return tr(
            "Set the anchor at the last chapter that you have read. You meet everyone as they are at its end."
        )

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        shelf, well = self._panes()
        self.list.put(shelf, 1, 46)
        self.list.setAccessibleName(tr("Chapters"))
        self.list.doItemsLayout()
        self.list.scrollToItem(self.list.currentItem(), TileGrid.ScrollHint.PositionAtCenter)
        self.details.put(well)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        draw_well(painter, self._panes()[1])

    def _panes(self) -> tuple[QRectF, QRectF]:
        shelf, well = self.panes()
        wider = 0 if self.narrow else 130
        return shelf.adjusted(0, 0, wider, 0), well.adjusted(wider, 0, 0, 0)


def volumes_of(novel: NovelView) -> Passage:
    lines = (
        tr(
            "{title} · {kind} · chapters {first} to {last}",
            title=volume.title or tr("A later volume"),
            kind=tr(wording.SOURCES[volume.kind]),
            first=volume.first,
            last=volume.last,
        )
        for volume in novel.volumes
    )
    return Passage("\n".join(lines), tr("Volumes"))


def _about(novel: NovelView) -> Iterator[Row]:
    yield from paragraphs(novel.last_words, tr("Where chapter {number} ends", number=novel.anchor))
    yield volumes_of(novel)
    if any(volume.kind != "novel" and volume.first > novel.anchor for volume in novel.volumes):
        yield Passage(tr("A setting book or an adaptation counts only once the anchor has reached it."))
