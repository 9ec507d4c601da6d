"""The glass panel in which beats are read, with its name plate and heartbeat."""

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from app.translations import tr
from app.window.kit.canvas import Canvas, repaint
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import Lettering
from app.window.kit.palette import (
    ACCENT,
    CAUTION,
    GROUND,
    MUTED,
    ORCHID,
    PANEL,
    PLAYER,
    TEXT,
    TINT,
    faded,
    gradient,
)
from app.window.kit.shapes import circle, glow, polygon, pulse, rounded, stroke
from app.window.play.pages import LEAD_IN, LINES_TO_A_PAGE, TELLING, TEXT_WIDTH, Page
from app.window.play.reader import Reader
from app.window.stage.stage import Stage

WIDTH, HEIGHT = 1320, 280
PLATE_ROOM = 44
"""The widget starts this far above the panel, since the name plate straddles its edge."""

_TEXT = QRectF(70, PLATE_ROOM + 42, WIDTH - 100, 156)
_HEARTBEAT = QRectF(0, 0, 1000, PLATE_ROOM + 28)
_PLATE = Lettering(30, serif=True, bold=True, tracking=1.5)
_EMBER = QColor("#3A1E24")
_FRAMES_TO_A_BEAT = 30


class DialoguePanel(Canvas):
    def __init__(self, parent: QWidget, stage: Stage, reader: Reader) -> None:
        super().__init__(parent)
        self._stage, self._reader = stage, reader
        self._line = ""
        self._more = False
        self._frame = 0
        self._thinking = QTimer(self, interval=40)
        self._thinking.timeout.connect(self._beat)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        reader.typed.connect(lambda: repaint(self, _TEXT))

    @property
    def text(self) -> str:
        """The whole of what is in view or being written."""
        page = self._reader.page
        return "\n".join(filter(None, (page.lead_in, *page.lines))) if page else self._line

    def present(self, *, line: str, thinking: bool, more: bool) -> None:
        """`line` is the player's own, shown until the first beat of the answer comes."""
        self._line, self._more = line, more
        if not thinking:
            self._thinking.stop()
        elif not self._thinking.isActive():
            self._thinking.start()
        self.setAccessibleName(self.text)
        self.update()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        page = self._reader.page
        warning = page is not None and page.beat.kind == "warning"
        body = QRectF(1, PLATE_ROOM, area.width() - 2, HEIGHT - 1)
        tint = gradient(
            0, body.top(), 0, body.bottom(), faded(_EMBER if warning else PANEL, 0.74), faded(GROUND, 0.86)
        )
        edge = gradient(0, body.top(), 400, 460, faded(QColor("#FFC8D8"), 0.63), faded(TINT, 0.35))
        self._stage.draw_glass(self, painter, rounded(body, 26), tint, CAUTION if warning else edge)

        if warning:
            right = self._draw_plate(painter, tr("Warning"), (CAUTION, QColor("#F5A65B")), GROUND, "warning")
        elif page and page.beat.speaker:
            right = self._draw_plate(painter, page.beat.speaker, (ACCENT, ORCHID, TINT), TEXT)
        elif not page and self._line:
            right = self._draw_plate(painter, tr("You"), (TINT, PLAYER.darker(125)), TEXT)
        else:
            right = 40
        self._draw_heartbeat(painter, right, CAUTION if warning else ACCENT)

        if page:
            self._draw_page(painter, page)
        else:
            TELLING.draw_wrapped(
                painter, _TEXT.left(), _TEXT.top() + 6, TEXT_WIDTH, self._line, MUTED, LINES_TO_A_PAGE
            )

    def _draw_plate(
        self, painter: QPainter, name: str, colours: tuple[QColor, ...], ink: QColor, icon: str = ""
    ) -> float:
        name = _PLATE.elided(name, 400)
        left, top, bottom = 34, PLATE_ROOM - 28, PLATE_ROOM + 28
        indent = 36 if icon else 0
        right = left + max(190, _PLATE.width(name) + indent + 104)
        plate = polygon((left + 18, top), (right, top), (right - 18, bottom), (left, bottom))
        glow(painter, plate, colours[0], 0.3, 12)
        painter.fillPath(plate, gradient(left, 0, right, 0, *colours))
        inner = polygon(
            (left + 22, top + 5), (right - 7, top + 5), (right - 22, bottom - 5), (left + 7, bottom - 5)
        )
        stroke(painter, inner, faded(ink, 0.5), 0.9)
        start = (left + right - _PLATE.width(name) + indent) / 2
        _PLATE.draw(painter, start, PLATE_ROOM, name, ink)
        if icon:
            draw_icon(painter, icon, start - 24, PLATE_ROOM, ink, 28)
        return right - 8

    def _draw_heartbeat(self, painter: QPainter, left: float, colour: QColor) -> None:
        thinking = self._thinking.isActive()
        phase = self._frame / _FRAMES_TO_A_BEAT if thinking else 0
        line = pulse(left, left + 480, PLATE_ROOM, left + 32 + 300 * phase, height=1 - 0.7 * phase)
        for opacity, width in ((0.12, 10), (0.25, 5), (1, 2)):
            tone = faded(colour, opacity)
            stroke(painter, line, gradient(left, 0, left + 480, 0, tone, tone, faded(colour, 0)), width)
        if thinking:
            painter.fillPath(circle(left + 97 + 300 * phase, PLATE_ROOM, 4), faded(TEXT, 1 - phase))

    def _draw_page(self, painter: QPainter, page: Page) -> None:
        style, kind = page.lettering, page.beat.kind
        colour = {"action": MUTED, "warning": CAUTION}.get(kind, TEXT)
        top = _TEXT.top() + 6
        if page.lead_in:
            LEAD_IN.draw(painter, _TEXT.left(), top + LEAD_IN.leading / 2, page.lead_in, MUTED)
            top += LEAD_IN.leading + 10
        elif style.serif:
            # A short page sits a little lower, or the panel looks half empty.
            top += 12 * (LINES_TO_A_PAGE - len(page.lines))
        unwritten, right, middle = self._reader.written, _TEXT.left(), top
        for index, line in enumerate(page.lines):
            middle = top + (index + 0.5) * style.leading
            # A full-width opening bracket is mostly air, so it hangs in the margin.
            left = _TEXT.left() - (style.size / 2 if line.startswith("「") else 0)
            written = line[: max(0, unwritten)]
            style.draw(painter, left + 1, middle + 2, written, faded(QColor("black"), 0.35))
            right = style.draw(painter, left, middle, written, colour)
            unwritten -= len(line)
        if self._more and not self._reader.typing:
            marker = polygon((right + 12, middle), (right + 28, middle), (right + 20, middle + 11))
            glow(painter, marker, ACCENT, 0.5, 6)
            painter.fillPath(marker, ACCENT)

    def _beat(self) -> None:
        self._frame = (self._frame + 1) % _FRAMES_TO_A_BEAT
        repaint(self, _HEARTBEAT)
