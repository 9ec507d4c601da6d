"""How a line of the backlog looks."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from app.translations import tr
from app.window.company.colours import ink_of
from app.window.kit.cards import Card
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import Lettering
from app.window.kit.palette import CAUTION, EMPHASIS, MUTED, PLAYER, TEXT, faded, gradient
from app.window.kit.shapes import circle, polyline, rounded, stroke
from engine.view.play import CompanionView
from engine.view.timeline import LogLine

_NAME, _TIME = Lettering(22, serif=True, bold=True), Lettering(18, tracking=0.5)
_SPEECH, _TELLING = Lettering(25, serif=True, bold=True), Lettering(23)
_DIVIDER, _RULE, _PADDING, _REPLAY = 52, 40, 10, 48
_ROOM_FOR_A_MARGIN = 900


def found_spans(text: str, words: Sequence[str]) -> list[tuple[int, int]]:
    """Where the words stand as they were typed, in any case."""
    pattern = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
    return [found.span() for found in re.finditer(pattern, text, re.IGNORECASE)] if words else []


@dataclass
class Line(Card):
    line: LogLine
    opens_turn: bool
    place: str
    words: Sequence[str] = ()
    """Those to highlight."""
    day: str = ""
    """The date in words, if this line is the first of a day."""
    has_a_voice: bool = False
    company: Sequence[CompanionView] = ()

    @property
    def node(self) -> str:
        return self.line.node

    @property
    def beat(self) -> str | None:
        return self.line.beat

    @property
    def _name(self) -> str:
        speaker = self.line.speaker or ""
        return {"player": speaker, "warning": tr("Warning"), "dialogue": speaker}.get(self.line.kind, "")

    @property
    def _style(self) -> Lettering:
        return (_SPEECH if self.line.kind == "dialogue" else _TELLING).for_story().suited_to(self.line.text)

    @property
    def _head(self) -> int:
        return _DIVIDER * bool(self.day) + _RULE * self.opens_turn

    def spoken(self) -> str:
        said = f"{self._name}: {self.line.text}" if self._name else self.line.text
        return " · ".join(filter(None, (self.day, self.line.time, said))) if self.opens_turn else said

    def face(self, area: QRectF) -> QRectF:
        return area.adjusted(2, 2 + self._head, -2, -2)

    def height(self, width: float) -> float:
        return self._text_box(width).bottom() + _PADDING

    def replay_mark(self, width: float) -> QRectF:
        """What to click to hear it again."""
        middle = self._text_box(width).top() + self._style.leading / 2
        return QRectF(width - _REPLAY - 12, middle - _REPLAY / 2, _REPLAY, _REPLAY)

    def _text_box(self, width: float) -> QRectF:
        """The name is in the margin, or above the words where there is no room for one."""
        name, top = _NAME.for_story(), float(_PADDING + self._head)
        left = name.size * 8.5 if width >= _ROOM_FOR_A_MARGIN else 20
        if self._name and width < _ROOM_FOR_A_MARGIN:
            top += name.leading
        room = width - left - 20 - _REPLAY * self.has_a_voice
        return QRectF(left, top, room, max(self._style.leading, self._style.height(self.line.text, room)))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        kind, box, name = self.line.kind, self._text_box(area.width()), _NAME.for_story()
        colour = {"player": PLAYER, "warning": CAUTION, "dialogue": TEXT}.get(kind, MUTED)
        if self.day:
            self._draw_divider(painter, area.width())
        if self.opens_turn:
            self._draw_rule(painter, area.width())
        if kind in ("player", "warning"):
            painter.fillPath(rounded(self.face(area), 16), faded(colour, 0.09))
        ink = ink_of(self.company, self._name) if kind == "dialogue" else colour
        if area.width() >= _ROOM_FOR_A_MARGIN:
            middle = box.top() + self._style.leading / 2
            name.draw(painter, box.left() - 26, middle, name.elided(self._name, box.left() - 40), ink, 1)
        else:
            name.draw(painter, 20, box.top() - name.leading / 2, name.elided(self._name, box.width()), ink)
        self._draw_words(painter, box, colour)
        if self.has_a_voice:
            mark = self.replay_mark(area.width()).center()
            draw_icon(painter, "sound", mark.x(), mark.y(), EMPHASIS)

    def _draw_divider(self, painter: QPainter, width: float) -> None:
        middle, y = width / 2, _DIVIDER / 2 + 8
        reach = _NAME.draw(painter, middle, y, self.day, EMPHASIS, 0.5) - middle + 18
        for near, far in ((middle - reach, 20), (middle + reach, width - 20)):
            fading = gradient(near, 0, far, 0, EMPHASIS, faded(EMPHASIS, 0.1))
            stroke(painter, polyline((near, y), (far, y)), fading, 1.4)

    def _draw_rule(self, painter: QPainter, width: float) -> None:
        y, when = self._head - _RULE / 2 + 3, " · ".join(filter(None, (self.line.time, self.place)))
        painter.fillPath(circle(23, y, 3.5), EMPHASIS)
        left = _TIME.draw(painter, 36, y, _TIME.elided(when, width - 100), MUTED) + 14
        fading = gradient(left, 0, width, 0, faded(MUTED, 0.4), faded(MUTED, 0.04))
        stroke(painter, polyline((left, y), (width - 12, y)), fading, 1)

    def _draw_words(self, painter: QPainter, box: QRectF, colour: QColor) -> None:
        for mark in self._marks(box):
            colour = TEXT
            painter.fillPath(rounded(mark, 5), faded(CAUTION, 0.22))
            stroke(painter, polyline((mark.left(), mark.bottom()), (mark.right(), mark.bottom())), CAUTION, 2)
        self._style.draw_wrapped(painter, box.left(), box.top(), box.width(), self.line.text, colour)

    def _marks(self, box: QRectF) -> Iterator[QRectF]:
        """A word that is broken across two rows has a mark on each."""
        text, style, start = self.line.text, self._style, 0
        spans = found_spans(text, self.words)
        for number, row in enumerate(style.wrap(text, box.width()) if spans else ()):
            start = text.find(row, start)
            for first, last in spans:
                if first < start + len(row) and last > start:
                    left, right = style.width(row[: max(0, first - start)]), style.width(row[: last - start])
                    top = box.top() + number * style.leading + 2
                    yield QRectF(box.left() + left - 1, top, right - left + 2, style.leading - 3)
            start += len(row)
