"""The table of contents: the standing sections, and then the chapters."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.translations import tr
from app.window.album import paper
from app.window.album.wording import SECTIONS, chapter_span, how_many
from app.window.journal.cards import Card
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import Lettering
from app.window.kit.palette import EMPHASIS, MUTED, NIGHT, ROSE, TEXT, WHITE
from app.window.kit.shapes import polygon, rounded
from app.window.thumbnails import Thumbnails
from engine.view.album import Chapter, Section

_SECTION, _TITLE, _SMALL = Lettering(21), Lettering(21, serif=True, bold=True), Lettering(16)


@dataclass
class SectionEntry(Card):
    section: Section
    count: int = 0

    def spoken(self) -> str:
        return tr(SECTIONS[self.section].title) + f": {self.count}" * bool(self.count)

    def height(self, width: float) -> float:
        return 52

    def draw(self, painter: QPainter, area: QRectF) -> None:
        words, middle = SECTIONS[self.section], area.center().y()
        draw_icon(painter, words.icon, 28, middle, MUTED, 23)
        _SECTION.draw(painter, 52, middle, _SECTION.elided(tr(words.title), area.width() - 90), TEXT)
        if self.count:
            _TITLE.draw(painter, area.right() - 18, middle, str(self.count), EMPHASIS, 1)


@dataclass
class ChapterEntry(Card):
    thumbnails: Thumbnails
    chapter: Chapter

    def spoken(self) -> str:
        chapter = self.chapter
        now = tr("The present chapter") if chapter.current else ""
        return "\n".join(filter(None, (chapter.title, now, chapter_span(chapter), how_many(chapter.count))))

    def height(self, width: float) -> float:
        return 104

    def draw(self, painter: QPainter, area: QRectF) -> None:
        chapter, frame = self.chapter, QRectF(14, 15, 92, 74)
        paper.draw_shadow(painter, frame)
        painter.fillPath(rounded(frame, 3), WHITE)
        painter.fillPath(rounded(photo := frame.adjusted(4, 4, -4, -4), 1), NIGHT)
        self.thumbnails.draw(painter, photo, chapter.picture, 1, icon="book")
        if chapter.current:
            painter.fillPath(polygon((80, 11), (96, 11), (96, 45), (88, 38), (80, 45)), ROSE)
        left, width = frame.right() + 14, area.width() - frame.right() - 22
        _TITLE.draw(painter, left, 28, _TITLE.elided(chapter.title, width), TEXT)
        _SMALL.draw(painter, left, 56, _SMALL.elided(chapter_span(chapter), width), MUTED)
        _SMALL.draw(painter, left, 79, how_many(chapter.count), EMPHASIS if chapter.current else MUTED)
