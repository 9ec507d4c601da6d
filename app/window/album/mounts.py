"""A memory on the page: a photograph if it was seen or stood out, and a note if it was only said."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from app.window.album import paper, wording
from app.window.kit.cards import Card
from app.window.kit.lettering import Lettering
from app.window.kit.palette import INK, MUTED, ORCHID, ROSE, TEXT, WHITE, faded
from app.window.kit.shapes import polyline, rounded, stroke
from app.window.thumbnails import Thumbnails
from engine.view.album import AlbumMemory, Section

_SPOKEN, _TOLD = Lettering(19, serif=True, bold=True), Lettering(18, serif=True)
_NAME, _FOOT = Lettering(17, bold=True), Lettering(15)
_HERS, _YOURS = QColor("#FFF1F4"), QColor("#EEF4FF")
_HER_INK, _YOUR_INK, _OLD_INK = QColor("#B3255A"), QColor("#2558B8"), QColor("#5E4B36")
_YOUR_TAPE, _SEEN, _ON_TRUST = QColor("#7FA6EE"), QColor("#0F7050"), QColor("#8F5200")
_MORE_THAN_FITS = 400


@dataclass
class Mount(Card):
    thumbnails: Thumbnails
    memory: AlbumMemory
    section: Section
    by_days: bool = False
    """Its chapter runs over several days."""

    @property
    def node(self) -> str:
        return self.memory.node

    @property
    def beat(self) -> str | None:
        return self.memory.beat

    @property
    def _words(self) -> str:
        memory = self.memory
        if self.section == "facts":
            return "\n".join(wording.as_a_sentence(fact.text) for fact in memory.facts)
        if memory.clarity != "vivid" and memory.gist and self.section in ("chapter", "fading"):
            return wording.as_a_sentence(memory.gist)
        return " ".join(memory.text[:_MORE_THAN_FITS].split())

    def spoken(self) -> str:
        memory = self.memory
        said = ": ".join(filter(None, (wording.whose(memory), self._words)))
        parts = (said, wording.label(memory), wording.standing(memory), wording.when(memory))
        return "\n".join(filter(None, parts))

    def across(self, width: float) -> int:
        return max(1, int(width // 238))

    def height(self, width: float) -> float:
        return 276

    def draw(self, painter: QPainter, area: QRectF) -> None:
        memory = self.memory
        painter.translate(area.center())
        painter.rotate((paper.lot(memory.id, "tilt") - 0.5) * 3.4)
        sheet = area.adjusted(16, 19, -16, -16).translated(-area.center())
        said = memory.form not in ("narration", "action")
        pictured = bool(memory.picture) and (not said or memory.kept or self.section == "facts")
        ink, accent = self._draw_paper(painter, sheet, pictured=pictured)
        text = sheet.adjusted(14, 18, -14, -34)
        if pictured:
            photo = QRectF(sheet.left() + 9, sheet.top() + 9, sheet.width() - 18, 108)
            paper.draw_print(painter, self.thumbnails, photo, memory, zoom=2)
            text.setTop(photo.bottom() + 5)
        elif name := wording.whose(memory):
            _NAME.draw(painter, text.left(), text.top() + 11, _NAME.elided(name, text.width()), accent)
            text.setTop(text.top() + 26)
        self._draw_words(painter, text, _SPOKEN if said else _TOLD, ink, None if pictured else accent)
        self._draw_foot(painter, sheet, ink, accent, named=pictured and said)
        if pictured:
            paper.draw_corners(painter, sheet, 18)
        elif not memory.pinned:
            tape = _YOUR_TAPE if memory.by_player else ORCHID if said else paper.YELLOWED.darker(115)
            paper.draw_tape(painter, 0, sheet.top(), tape, (paper.lot(memory.id, "tape") - 0.5) * 12)
        if memory.pinned:
            paper.draw_pin(painter, 0, sheet.top() + 2)

    def _draw_paper(self, painter: QPainter, sheet: QRectF, *, pictured: bool) -> tuple[QColor, QColor]:
        """Returns the inks that can be read on it."""
        memory, shape = self.memory, rounded(sheet, 3)
        if memory.clarity == "faint":
            painter.fillPath(shape, faded(paper.YELLOWED, 0.13))
            stroke(painter, shape, faded(MUTED, 0.5), 1)
            return faded(TEXT, 0.72), MUTED
        paper.draw_shadow(painter, sheet)
        if memory.clarity == "gist":
            painter.fillPath(shape, paper.YELLOWED)
            return _OLD_INK, _OLD_INK
        painter.fillPath(shape, WHITE if pictured else _YOURS if memory.by_player else _HERS)
        return INK, _YOUR_INK if memory.by_player else _HER_INK

    def _draw_words(
        self, painter: QPainter, area: QRectF, style: Lettering, ink: QColor, ruled: QColor | None
    ) -> None:
        memory, room = self.memory, int(area.height() // style.leading)
        for line in range(1, room + 1) if ruled else ():
            y = area.top() + line * style.leading
            stroke(painter, polyline((area.left(), y), (area.right(), y)), faded(ruled or ink, 0.13), 1)
        style.draw_wrapped(painter, area.left(), area.top(), area.width(), self._words, ink, room)
        if self.section == "facts" and all(fact.superseded for fact in memory.facts):
            for line, words in enumerate(style.wrap(self._words, area.width(), room)):
                y = area.top() + (line + 0.52) * style.leading
                stroke(painter, polyline((area.left(), y), (area.left() + style.width(words), y)), ROSE, 1.8)

    def _draw_foot(
        self, painter: QPainter, sheet: QRectF, ink: QColor, accent: QColor, *, named: bool
    ) -> None:
        memory, y = self.memory, sheet.bottom() - 19
        left = paper.draw_pips(painter, sheet.left() + 15, y, memory.clarity, accent) + 7
        in_one_day = self.section == "chapter" and not self.by_days
        clock = f"{memory.time:%H:%M}" if in_one_day else wording.day(memory.day)
        label, right = wording.label(memory), sheet.right() - 15
        if not label:
            _FOOT.draw(painter, right, y, clock, faded(ink, 0.8), 1)
            right -= _FOOT.width(clock) + 6
            label = wording.whose(memory) * named if memory.clarity == "vivid" else wording.standing(memory)
        elif memory.loop and memory.clarity != "faint":
            accent = {"done": _SEEN, "claimed": _ON_TRUST}.get(memory.loop.standing, accent)
        _FOOT.draw(painter, left, y, _FOOT.elided(label, right - left), accent)
