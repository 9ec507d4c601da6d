"""The table of contents: the standing sections, and then the chapters."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from app.translations import tr
from app.window.album import paper
from app.window.album.wording import SECTIONS, chapter_span, how_many
from app.window.kit.cards import Card
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import Lettering
from app.window.kit.palette import EMPHASIS, MUTED, ROSE, TEXT, WHITE, gradient
from app.window.kit.shapes import polygon, rounded
from app.window.thumbnails import Thumbnails
from engine.view.album import Chapter, Section

_SECTION, _TITLE, _SMALL = Lettering(21), Lettering(21, serif=True, bold=True), Lettering(16)
# By the hour at which each ends: the icon, and the sky's top and bottom.
_SKIES = {
    5: ("moon", "#1C1850", "#4B3C96"),
    9: ("sun", "#8F8FE0", "#FFC2A8"),
    17: ("sun", "#5D9BE8", "#BFE2FF"),
    20: ("moon", "#4B3C96", "#F08FA8"),
    24: ("moon", "#1C1850", "#4B3C96"),
}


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
    by_days: bool
    """It runs over several days of daily life, so that an hour alone says nothing."""

    @property
    def _subtitle(self) -> str:
        """One day is told from another by what stood out in it."""
        span = chapter_span(self.chapter, by_days=self.by_days)
        return self.chapter.highlight if self.chapter.titled_by == "day" else span

    def spoken(self) -> str:
        chapter = self.chapter
        now = tr("The present chapter") if chapter.current else ""
        return "\n".join(filter(None, (chapter.title, now, self._subtitle, how_many(chapter.count))))

    def height(self, width: float) -> float:
        return 104

    def draw(self, painter: QPainter, area: QRectF) -> None:
        chapter, frame = self.chapter, QRectF(14, 15, 92, 74)
        paper.draw_shadow(painter, frame)
        painter.fillPath(rounded(frame, 3), WHITE)
        if chapter.picture:
            paper.draw_print(painter, self.thumbnails, frame.adjusted(4, 4, -4, -4), chapter, zoom=2.4)
        else:
            _draw_sky(painter, frame.adjusted(4, 4, -4, -4), chapter.began.hour)
        if chapter.current:
            painter.fillPath(polygon((80, 11), (96, 11), (96, 45), (88, 38), (80, 45)), ROSE)
        left, width = frame.right() + 14, area.width() - frame.right() - 22
        _TITLE.draw(painter, left, 28, _TITLE.elided(chapter.title, width), TEXT)
        _SMALL.draw(painter, left, 56, _SMALL.elided(self._subtitle, width), MUTED)
        _SMALL.draw(painter, left, 79, how_many(chapter.count), EMPHASIS if chapter.current else MUTED)


def _draw_sky(painter: QPainter, area: QRectF, hour: int) -> None:
    """For a story that has no pictures."""
    icon, *colours = next(sky for until, sky in _SKIES.items() if hour < until)
    painter.fillRect(area, gradient(0, area.top(), 0, area.bottom(), *map(QColor, colours)))
    draw_icon(painter, icon, area.center().x() - 10, area.center().y(), WHITE, 28)
