"""The glass panel in which beats are read, with its name plate and heartbeat."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QRegion
from PySide6.QtWidgets import QWidget

from app.translations import tr
from app.window.company.colours import LEAD, Colours, colours_of
from app.window.kit.canvas import Canvas, bounds, place, repaint
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import Lettering
from app.window.kit.look import look
from app.window.kit.palette import (
    ACCENT,
    CAUTION,
    EMPHASIS,
    GROUND,
    MUTED,
    NIGHT,
    PANEL,
    PLAYER,
    TEXT,
    TINT,
    WHITE,
    faded,
    gradient,
)
from app.window.kit.shapes import Paint, glow, polygon, rounded, stroke
from app.window.play import heartbeat
from app.window.play.pages import Page
from app.window.play.reader import Reader
from app.window.play.surface import Imprint, backing
from app.window.stage.stage import Stage
from engine.view.play import CompanionView

PLATE_ROOM = heartbeat.ABOVE
"""The widget starts this far above the panel, since the name plate straddles its edge."""
TEXT_TOP = 46
"""From the panel's edge."""

_PLATE = Lettering(30, serif=True, bold=True, tracking=1.5)
_SMALL_PLATE = Lettering(21, serif=True, bold=True)
_MARK = Lettering(22, bold=True, han=True)
_MARK_PADDING = 18
# A plate keeps its colours in every theme.
_PLATES = {
    "speaker": (LEAD, WHITE),
    "player": ((QColor("#8C7AE6"), QColor("#6288CC")), WHITE),
    "warning": ((QColor("#FFCE84"), QColor("#F5A65B")), NIGHT),
}
_EMBER, _PALE_EMBER = QColor("#3A1E24"), QColor("#FFEBCF")


@dataclass(frozen=True)
class _Plate:
    kind: Literal["speaker", "player", "warning"]
    name: str
    mark: str = ""
    colours: Colours = ()
    """In place of those of its kind."""

    @property
    def indent(self) -> float:
        return 36 if self.kind == "warning" else 0


class DialoguePanel(Canvas):
    def __init__(self, parent: QWidget, stage: Stage, reader: Reader) -> None:
        super().__init__(parent)
        self._stage, self._reader = stage, reader
        self.heartbeat = heartbeat.Heartbeat(self)
        self.edge_taken = 0.0
        """How much of the top edge, from the right, has buttons on it."""
        self.company: Sequence[CompanionView] = ()
        self._marks: Mapping[str, str] = {}
        self._line = self._player = ""
        self._more = self._past = False
        self._shown: object = None
        self._inked = QRegion()
        self._plate_imprint, self._words_imprint = Imprint(self), Imprint(self)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        reader.typed.connect(self._ink)

    @property
    def text(self) -> str:
        """The whole of what is in view or being written."""
        page = self._reader.page
        return "\n".join(filter(None, (page.lead_in, *page.lines))) if page else self._line

    @property
    def plate(self) -> _Plate | None:
        page = self._reader.page
        if page is None:
            return _Plate("player", self._player or tr("You")) if self._line else None
        if page.beat.kind == "warning":
            return _Plate("warning", tr("Warning"))
        beat = page.beat
        mark = self._marks.get(beat.character or "", "")
        colours = colours_of(self.company, beat.character)
        return _Plate("speaker", beat.speaker, mark, colours) if beat.speaker else None

    def present(self, *, line: str, player: str, more: bool, past: bool, marks: Mapping[str, str]) -> None:
        """`line` is the player's own, shown until the first beat comes. `marks` go by character."""
        self._marks = marks
        self._line, self._player, self._more, self._past = line, player, more, past
        shown = self._reader.page, self._reader.typing, line, player, more, past, marks
        if shown != self._shown:
            self._shown, self._inked = shown, self._written_region()
            self.setAccessibleName(self.text)
            self.update()

    def arrange(self, area: QRectF) -> None:
        plate = self.plate
        left = self._plate_span(plate)[1] - 8 if plate else 40
        if plate and (mark := self._mark_words(plate)):
            left = self._bubble(plate, mark).right()
        width = max(110, min(480, area.width() - self.edge_taken - left - 24))
        place(self.heartbeat, left, 0, width, heartbeat.ABOVE + heartbeat.BELOW)
        self._inked = self._written_region()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        reader, plate = self._reader, self.plate
        self._draw_glass(painter, area, warning=plate is not None and plate.kind == "warning")
        if plate:
            mark = self._mark_words(plate)
            self._plate_imprint.stamp(painter, (plate, mark), lambda own: self._draw_plate(own, plate, mark))
        if reader.typing:
            painter.save()
            painter.setClipRegion(self._inked)
        subject = reader.page, reader.measure, self._line
        self._words_imprint.stamp(painter, subject, self._draw_words)
        if reader.typing:
            painter.restore()
        elif self._more and reader.page:
            marker = self._marker(reader.page)
            x, y = marker.left(), marker.top()
            painter.fillPath(polygon((x, y), (x + 16, y), (x + 8, y + 11)), ACCENT)

    def _draw_glass(self, painter: QPainter, area: QRectF, *, warning: bool) -> None:
        body = area.adjusted(1, PLATE_ROOM, -1, -1)
        top = (_PALE_EMBER if look.light else _EMBER) if warning else PANEL
        tint = gradient(0, body.top(), 0, body.bottom(), backing(top, 0.74), backing(GROUND, 0.86))
        edge: Paint = gradient(0, body.top(), 400, 460, faded(EMPHASIS, 0.63), faded(TINT, 0.35))
        if warning or self._past or look.high_contrast:
            edge = CAUTION if warning else PLAYER if self._past else TEXT
        self._stage.draw_glass(self, painter, rounded(body, 26), tint, edge)

    def _plate_words(self, plate: _Plate) -> tuple[Lettering, str]:
        """A long name is set smaller before it is cut short."""
        room = 250 if self.narrow else 480
        style = _PLATE if _PLATE.width(plate.name) <= room else _SMALL_PLATE
        return style, style.elided(plate.name, room)

    def _plate_span(self, plate: _Plate) -> tuple[float, float]:
        left, least, padding = (20, 150, 76) if self.narrow else (34, 190, 104)
        style, name = self._plate_words(plate)
        return left, left + max(least, style.width(name) + plate.indent + padding)

    def _mark_words(self, plate: _Plate) -> str:
        """Half a mark says nothing, so one that the buttons leave no room for is left out."""
        mark = " ".join(plate.mark.split())
        return mark if self._bubble(plate, mark).right() <= bounds(self).width() - self.edge_taken else ""

    def _bubble(self, plate: _Plate, mark: str) -> QRectF:
        return QRectF(
            self._plate_span(plate)[1] + 8, PLATE_ROOM - 21, _MARK.width(mark) + 2 * _MARK_PADDING, 42
        )

    def _draw_plate(self, painter: QPainter, plate: _Plate, mark: str) -> None:
        (colours, ink), (style, name) = _PLATES[plate.kind], self._plate_words(plate)
        colours = plate.colours or colours
        if look.high_contrast and ink is WHITE:
            colours = tuple(colour.darker(210) for colour in colours)
        (left, right), top, bottom = self._plate_span(plate), PLATE_ROOM - 28, PLATE_ROOM + 28
        shape = polygon((left + 18, top), (right, top), (right - 18, bottom), (left, bottom))
        glow(painter, shape, colours[0], 0.3, 12)
        painter.fillPath(shape, gradient(left, 0, right, 0, *colours))
        inner = polygon(
            (left + 22, top + 5), (right - 7, top + 5), (right - 22, bottom - 5), (left + 7, bottom - 5)
        )
        stroke(painter, inner, faded(ink, 0.5), 0.9)
        start = (left + right - style.width(name) + plate.indent) / 2
        style.draw(painter, start, PLATE_ROOM, name, ink)
        if plate.indent:
            draw_icon(painter, "warning", start - 24, PLATE_ROOM, ink, 28)
        if mark:
            bubble = self._bubble(plate, mark)
            painter.fillPath(rounded(bubble, 21), PANEL)
            stroke(painter, rounded(bubble, 21), ACCENT if colours is LEAD else colours[0], 1.6)
            _MARK.draw(painter, bubble.center().x(), PLATE_ROOM, mark, EMPHASIS, 0.5)

    @property
    def _left(self) -> float:
        return 34 if self.narrow else 70

    def _rows(self, page: Page) -> list[tuple[float, float, str]]:
        """Each line with its left end and its middle."""
        style, measure, top = page.lettering, self._reader.measure, float(PLATE_ROOM + TEXT_TOP)
        if page.lead_in:
            top += measure.gesture.leading + 10
        elif style.serif and not self.narrow:
            # A short page sits a little lower, or the panel looks half empty.
            top += 12 * (measure.lines - len(page.lines))
        # A full-width opening bracket is mostly air, so it hangs in the margin.
        return [
            (self._left - line.startswith("「") * style.size / 2, top + (index + 0.5) * style.leading, line)
            for index, line in enumerate(page.lines)
        ]

    def _marker(self, page: Page) -> QRectF:
        left, middle, line = self._rows(page)[-1]
        return QRectF(left + page.lettering.width(line) + 10, middle, 16, 11)

    def _draw_words(self, painter: QPainter) -> None:
        page, measure, top = self._reader.page, self._reader.measure, PLATE_ROOM + TEXT_TOP
        if page is None:
            measure.telling.draw_wrapped(
                painter, self._left, top, measure.width, self._line, MUTED, measure.lines
            )
            return
        measure.gesture.draw(painter, self._left, top + measure.gesture.leading / 2, page.lead_in, MUTED)
        colour = {"action": MUTED, "warning": CAUTION}.get(page.beat.kind, TEXT)
        for left, middle, line in self._rows(page):
            if not look.light:
                page.lettering.draw(painter, left + 1, middle + 2, line, faded(QColor("black"), 0.33))
            page.lettering.draw(painter, left, middle, line, colour)

    def _written_region(self) -> QRegion:
        """In design units: the part of the page that the typewriter has uncovered."""
        page, unwritten = self._reader.page, self._reader.written
        if page is None or not self._reader.typing:
            return QRegion()
        style, rows = page.lettering, self._rows(page)
        region = QRegion(0, 0, round(bounds(self).width()), round(rows[0][1] - style.leading / 2))
        for left, middle, line in rows:
            if unwritten > 0:
                right = left + QFontMetricsF(style.font()).horizontalAdvance(line[:unwritten])
                region += QRectF(0, middle - style.leading / 2, right, style.leading).toAlignedRect()
            unwritten -= len(line)
        return region

    def _ink(self) -> None:
        former, self._inked = self._inked, self._written_region()
        repaint(self, QRectF((self._inked - former).boundingRect()).adjusted(-2, -2, 2, 2))
