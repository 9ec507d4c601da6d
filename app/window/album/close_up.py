"""One memory in full: as it happened, and as it is remembered."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.window.album import paper, wording
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import Lettering
from app.window.kit.palette import ACCENT, EMPHASIS, INK, MUTED, PLAYER, TEXT, TINT, WHITE, faded, gradient
from app.window.kit.rows import Row
from app.window.kit.shapes import rounded
from app.window.thumbnails import Thumbnails
from engine.view.album import AlbumMemory

_SPOKEN, _TOLD = Lettering(23, serif=True, bold=True), Lettering(22, serif=True)
_CAPTION, _NOTE, _DATE = Lettering(18, bold=True), Lettering(19), Lettering(17, serif=True)
_MARGIN, _BESIDE = 12, 44
_LONGEST = 6000


@dataclass
class _Photograph(Row):
    thumbnails: Thumbnails
    memory: AlbumMemory

    def spoken(self) -> str:
        return wording.when(self.memory)

    def height(self, width: float) -> float:
        return width * 0.5 + 66 if self.memory.picture else 40

    def draw(self, painter: QPainter, area: QRectF) -> None:
        when = _DATE.elided(self.spoken(), area.width() - 70)
        if not self.memory.picture:
            _DATE.draw(painter, _MARGIN, 22, when, MUTED)
            return
        sheet = area.adjusted(_MARGIN, 12, -_MARGIN, -14)
        paper.draw_shadow(painter, sheet)
        painter.fillPath(rounded(sheet, 3), WHITE if self.memory.clarity == "vivid" else paper.YELLOWED)
        paper.draw_print(painter, self.thumbnails, sheet.adjusted(10, 10, -10, -40), self.memory)
        _DATE.draw(painter, sheet.center().x(), sheet.bottom() - 20, when, INK, 0.5)
        paper.draw_corners(painter, sheet, 24)
        if self.memory.pinned:
            paper.draw_pin(painter, sheet.center().x(), sheet.top() + 2)


@dataclass
class _Words(Row):
    memory: AlbumMemory

    @property
    def _style(self) -> Lettering:
        return (_TOLD if self.memory.form in ("narration", "action") else _SPOKEN).for_story()

    @property
    def _text(self) -> str:
        text = self.memory.text
        return text if len(text) <= _LONGEST else text[:_LONGEST] + "…"

    def spoken(self) -> str:
        return ": ".join(filter(None, (wording.whose(self.memory), self._text)))

    def height(self, width: float) -> float:
        return (
            32 * bool(wording.whose(self.memory)) + self._style.height(self._text, width - 2 * _MARGIN) + 14
        )

    def draw(self, painter: QPainter, area: QRectF) -> None:
        name, width = wording.whose(self.memory), area.width() - 2 * _MARGIN
        colour = PLAYER if self.memory.by_player else EMPHASIS
        _CAPTION.draw(painter, _MARGIN, 16, _CAPTION.elided(name, width), colour)
        self._style.draw_wrapped(painter, _MARGIN, 32 * bool(name), width, self._text, TEXT)


@dataclass
class _Strength(Row):
    memory: AlbumMemory

    def spoken(self) -> str:
        return wording.standing(self.memory)

    def height(self, width: float) -> float:
        return 44

    def draw(self, painter: QPainter, area: QRectF) -> None:
        left = paper.draw_pips(painter, _MARGIN, 18, self.memory.clarity, EMPHASIS) + 10
        left = _CAPTION.draw(painter, left, 18, self.spoken(), EMPHASIS) + 16
        bar = QRectF(left, 15, area.right() - _MARGIN - left, 6)
        painter.fillPath(rounded(bar, 3), faded(TINT, 0.35))
        bar.setWidth(max(6, bar.width() * self.memory.strength))
        painter.fillPath(rounded(bar, 3), gradient(left, 0, area.right(), 0, MUTED, ACCENT))


@dataclass
class _Note(Row):
    icon: str
    caption: str
    text: str

    def spoken(self) -> str:
        return ": ".join(filter(None, (self.caption, self.text)))

    def height(self, width: float) -> float:
        return 28 * bool(self.caption) + _NOTE.height(self.text, width - _BESIDE - _MARGIN) + 12

    def draw(self, painter: QPainter, area: QRectF) -> None:
        draw_icon(painter, self.icon, _MARGIN + 10, 14, MUTED, 20)
        _CAPTION.draw(painter, _BESIDE, 14, self.caption, MUTED)
        width = area.width() - _BESIDE - _MARGIN
        _NOTE.draw_wrapped(painter, _BESIDE, 28 * bool(self.caption), width, self.text, TEXT)


def close_up(memory: AlbumMemory, lead: str, thumbnails: Thumbnails) -> list[Row]:
    notes = (_Note(*note) for note in wording.notes_on(memory, lead))
    return [_Photograph(thumbnails, memory), _Words(memory), _Strength(memory), *notes]
