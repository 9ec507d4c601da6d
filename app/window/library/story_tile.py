"""One story on the shelf."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from app.translations import tr
from app.window.dates import local_day, local_moment
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import NAME, NOTE, SMALL, Lettering
from app.window.kit.look import quiet
from app.window.kit.palette import EMPHASIS, MUTED, NIGHT, ORCHID, PETAL, ROSE, TEXT, WHITE, faded, gradient
from app.window.kit.shapes import rounded
from app.window.kit.tiles import Tile
from app.window.thumbnails import Thumbnails
from app.window.words import language_name
from engine.view.stories import StoryCard

_CLOCK = Lettering(25, serif=True, bold=True)
_WORDS_HEIGHT = 146


@dataclass
class StoryTile(Tile):
    """The cover stands above the words, or beside them on a card that is much wider than tall."""

    story: StoryCard
    thumbnails: Thumbnails

    def spoken(self) -> str:
        story = self.story
        ending = tr("Ending: {title}", title=story.ending) if story.ending else ""
        parts = (
            story.title,
            story.novel,
            tr("Daily life") if story.daily else ending,
            story.place,
            story.time,
            story.summary,
        )
        return ", ".join(filter(None, (*parts, self._turn(), self._language(), self._when())))

    def draw(self, painter: QPainter, face: QRectF, *, selected: bool) -> None:
        inner = face.adjusted(8, 8, -8, -8)
        if face.width() > 2 * face.height():
            cover = QRectF(inner.x(), inner.y(), inner.height() * 1.55, inner.height())
            words = inner.adjusted(cover.width() + 18, 2, -10, -2)
        else:
            cover = inner.adjusted(0, 0, 0, -_WORDS_HEIGHT)
            words = inner.adjusted(10, cover.height() + 6, -10, 0)
        self._draw_cover(painter, cover)
        left, width, foot = words.left(), words.width(), words.bottom() - 16
        NAME.draw(painter, left, words.top() + 22, NAME.elided(self.story.title, width), TEXT)
        top = words.top() + 46
        if novel := self.story.novel:
            draw_icon(painter, "book", left + 10, top + SMALL.leading / 2, EMPHASIS, 20)
            top = SMALL.draw_wrapped(painter, left + 28, top, width - 28, novel, EMPHASIS, 1)
        if (most := int((words.bottom() - 32 - top) // SMALL.leading)) > 0:
            SMALL.draw_wrapped(painter, left, top, width, self.story.summary, quiet(), most)
        when = self._when()
        NOTE.draw(painter, words.right(), foot, when, MUTED, 1)
        NOTE.draw(painter, left, foot, NOTE.elided(self._turn(), width - NOTE.width(when) - 10), MUTED)

    def _draw_cover(self, painter: QPainter, cover: QRectF) -> None:
        story, foot = self.story, cover.bottom() - 24
        self.thumbnails.draw(painter, cover, story.cover, 12, icon="book")
        shade = gradient(0, cover.bottom() - 90, 0, cover.bottom(), faded(NIGHT, 0), faded(NIGHT, 0.7), NIGHT)
        painter.fillPath(rounded(cover, 12), shade)
        left = _CLOCK.draw(painter, cover.left() + 12, foot, story.time, WHITE) + 10
        SMALL.draw(painter, left, foot + 1, SMALL.elided(story.place, cover.right() - left - 10), PETAL)
        width = NOTE.width(self._language()) + 22
        _chip(painter, cover.right() - width - 8, cover.top() + 8, width, faded(NIGHT, 0.8))
        NOTE.draw(painter, cover.right() - 19, cover.top() + 23, self._language(), WHITE, 1)
        if mark := tr("Daily life") if story.daily else story.ending:
            name = NOTE.elided(mark, cover.width() - width - 70)
            icon, colour = ("sun", ORCHID.darker(160)) if story.daily else ("flag", ROSE.darker(115))
            _chip(painter, cover.left() + 8, cover.top() + 8, NOTE.width(name) + 46, colour)
            draw_icon(painter, icon, cover.left() + 26, cover.top() + 23, WHITE, 18)
            NOTE.draw(painter, cover.left() + 42, cover.top() + 23, name, WHITE)

    def _turn(self) -> str:
        return tr("Turn {number}", number=self.story.turn) if self.story.turn else tr("Just begun")

    def _language(self) -> str:
        return language_name(self.story.lang)

    def _when(self) -> str:
        if self.story.binned_at:
            return tr("Deleted: {day}", day=local_day(self.story.binned_at))
        return local_moment(self.story.played_at)


def _chip(painter: QPainter, x: float, y: float, width: float, colour: QColor) -> None:
    painter.fillPath(rounded(QRectF(x, y, width, 30), 15), colour)
