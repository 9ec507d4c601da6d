"""The timeline in brief: the last few turns as stops on a line, and any that lie ahead."""

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeyEvent, QMouseEvent, QPainter, QPainterPath
from PySide6.QtWidgets import QWidget

from app.translations import phrase, tr
from app.window.dates import day_and_time
from app.window.kit.announcing import announce
from app.window.kit.buttons import ENTER_KEYS, Button
from app.window.kit.canvas import Canvas, bounds, place, unit
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import Lettering
from app.window.kit.look import look
from app.window.kit.palette import ACCENT, CAUTION, EMPHASIS, GROUND, MUTED, PANEL, TEXT, faded, gradient
from app.window.kit.shapes import circle, polygon, polyline, rounded, stroke
from app.window.play.surface import Imprint, backing
from app.window.stage.stage import Stage
from engine.view.timeline import Trail, TrailStop

HEIGHT = 46
_BEHIND, _CARD_WIDTH, _END = 6, 440, 60
_NAME, _WHEN, _SUMMARY = Lettering(17, tracking=0.5), Lettering(17, bold=True, tracking=0.5), Lettering(20)


def _ribbon(x: float, top: float, width: float) -> QPainterPath:
    left, right, bottom = x - width / 2, x + width / 2, top + width * 1.45
    return polygon((left, top), (right, top), (right, bottom), (x, bottom - width * 0.4), (left, bottom))


def _remarks(stop: TrailStop) -> list[str]:
    remarks = []
    if stop.node.ending:
        remarks.append(tr("Ending: {title}", title=stop.node.ending))
    if stop.bookmark is not None:
        remarks.append(stop.bookmark or tr("Bookmarked"))
    if stop.ways > 1:
        remarks.append(tr("{count} ways on from here", count=stop.ways))
    return remarks


class BookmarkToggle(Button):
    HALO = 0

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, phrase("Bookmark this moment"))
        self.setCheckable(True)

    def nextCheckState(self) -> None:
        """It shows what the save says, once it says it."""

    def draw(self, painter: QPainter, face: QRectF) -> None:
        x, y = face.center().x(), face.center().y()
        if self.hasFocus():
            stroke(painter, circle(x, y, 18), TEXT, 1.6)
        if self.isChecked():
            painter.fillPath(_ribbon(x, y - 9, 13), CAUTION)
        else:
            stroke(painter, _ribbon(x, y - 9, 13), ACCENT if self.hot else MUTED, 1.5)


class StopCard(Canvas):
    """Tells of the stop that is pointed at."""

    def __init__(self, parent: QWidget, stage: Stage) -> None:
        super().__init__(parent)
        self._stage = stage
        self.stop: TrailStop | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def present(self, stop: TrailStop, middle: float, strip: QRectF) -> None:
        self.stop = stop
        lines = len(_SUMMARY.wrap(stop.node.summary, _CARD_WIDTH - 44, 3))
        height = 56 + lines * _SUMMARY.leading + 28 * bool(_remarks(stop))
        left = max(12, min(middle - _CARD_WIDTH / 2, bounds(self.window()).right() - _CARD_WIDTH - 12))
        place(
            self, left, strip.top() - height - 4 if self.narrow else strip.bottom() + 8, _CARD_WIDTH, height
        )
        self.show()
        self.raise_()
        self.update()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        if self.stop:
            node, width = self.stop.node, _CARD_WIDTH - 44
            shape = rounded(area.adjusted(1, 1, -1, -1), 16)
            self._stage.draw_glass(self, painter, shape, backing(PANEL, 0.92), faded(EMPHASIS, 0.6))
            when = f"{day_and_time(node.on, node.time)} · {node.place}"
            _WHEN.draw(painter, 22, 26, _WHEN.elided(when, width), EMPHASIS)
            bottom = _SUMMARY.draw_wrapped(painter, 22, 42, width, node.summary, TEXT, 3)
            _NAME.draw(
                painter, 22, bottom + 15, _NAME.elided(" · ".join(_remarks(self.stop)), width), CAUTION
            )


class Strip(Canvas):
    chosen = Signal(str)

    def __init__(self, parent: QWidget, stage: Stage) -> None:
        super().__init__(parent)
        self._stage = stage
        self.stops: tuple[TrailStop, ...] = ()
        self.here = 0
        self.branch_name = ""
        self._trail: Trail | None = None
        self._pointed: int | None = None
        self._imprint = Imprint(self)
        self.bookmark = BookmarkToggle(self)
        self.card = StopCard(parent, stage)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMouseTracking(True)

    def present(self, trail: Trail | None) -> None:
        if trail == self._trail:
            return
        first = max(0, trail.here - _BEHIND) if trail else 0
        self._trail, self.stops = trail, trail.stops[first:] if trail else ()
        self.here, self.branch_name = (trail.here - first, trail.branch_name or "") if trail else (0, "")
        self.bookmark.setChecked(bool(self.stops) and self.stops[self.here].bookmark is not None)
        self._point(self.here if self.hasFocus() and self.stops else None)
        self.update()

    def natural_width(self) -> float:
        return self.stop_x(len(self.stops) - 1) + self._step / 2 + _END + 4

    def stop_x(self, index: int) -> float:
        name = _NAME.width(self._name) + 10 if self.branch_name else 0
        return 20 + name + (index + 0.5) * self._step

    @property
    def _step(self) -> float:
        return 44 if self.narrow else 30

    @property
    def _name(self) -> str:
        return _NAME.elided(self.branch_name, 120 if self.narrow else 150)

    def arrange(self, area: QRectF) -> None:
        self.bookmark.put(area.right() - _END + 2, 0, 44, HEIGHT)
        self.setAccessibleName(", ".join(filter(None, (tr("Recent turns"), self.branch_name))))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        if not self.narrow:
            shape = rounded(area.adjusted(1, 1, 40, -1), HEIGHT / 2)
            self._stage.draw_glass(self, painter, shape, backing(GROUND, 0.66), faded(MUTED, 0.3))
        self._imprint.stamp(painter, (self._trail, self._pointed, self.hasFocus()), self._draw_line)

    def _draw_line(self, painter: QPainter) -> None:
        if not self.stops:
            return
        y, first, here = HEIGHT / 2 + 1, self.stop_x(0), self.stop_x(self.here)
        _NAME.draw(painter, 22, y - 1, self._name, MUTED)
        if self.stops[0].node.parent:
            lead = gradient(first - 18, 0, first, 0, faded(ACCENT, 0), ACCENT)
            stroke(painter, polyline((first - 18, y), (first, y)), lead, 1.8)
        stroke(painter, polyline((first, y), (here, y)), ACCENT, 1.8)
        for index, stop in enumerate(self.stops):
            x, ahead = self.stop_x(index), index > self.here
            if ahead:
                stroke(painter, polyline((x - self._step + 9, y), (x - 9, y)), faded(MUTED, 0.7), 1.3)
            self._draw_stop(painter, stop, x, y, ahead=ahead)
        painter.fillPath(circle(here, y, 10), faded(ACCENT, 0.3))
        painter.fillPath(circle(here, y, 6.5), ACCENT)
        painter.fillPath(circle(here, y, 3), GROUND if look.light else TEXT)
        if self._pointed is not None:
            stroke(painter, circle(self.stop_x(self._pointed), y, 12), TEXT, 2.2 if self.hasFocus() else 1.3)

    def _draw_stop(self, painter: QPainter, stop: TrailStop, x: float, y: float, *, ahead: bool) -> None:
        if stop.ways > 1:
            fork = QPainterPath()
            fork.moveTo(x + 2, y + 3)
            fork.quadTo(x + 4, y + 13, x + 14, y + 13)
            stroke(painter, fork, MUTED, 1.4)
            painter.fillPath(circle(x + 15, y + 13, 2.4), MUTED)
        if stop.bookmark is not None:
            painter.fillPath(_ribbon(x, y - 20, 7), CAUTION)
        if stop.node.ending:
            draw_icon(painter, "flag", x + 4.5, y - 8, EMPHASIS, 18)
        if ahead:
            stroke(painter, circle(x, y, 4), MUTED, 1.5)
        else:
            painter.fillPath(circle(x, y, 4), ACCENT)

    def _point(self, index: int | None) -> None:
        self._pointed = index
        if index is None:
            self.card.hide()
            self.unsetCursor()
        else:
            scale, stop = unit(self), self.stops[index]
            area = bounds(self).translated(self.x() / scale, self.y() / scale)
            self.card.present(stop, area.left() + self.stop_x(index), area)
            self.setCursor(Qt.CursorShape.PointingHandCursor)
            if self.hasFocus():
                here = [tr("You are here")] * (index == self.here)
                when = day_and_time(stop.node.on, stop.node.time)
                announce(self, ". ".join((*here, when, stop.node.summary, *_remarks(stop))))
        self.update()

    def _stop_at(self, event: QMouseEvent) -> int | None:
        index = round((event.position().x() / unit(self) - self.stop_x(0)) / self._step)
        return index if 0 <= index < len(self.stops) else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (index := self._stop_at(event)) != self._pointed:
            self._point(index)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (index := self._stop_at(event)) is not None:
            self.chosen.emit(self.stops[index].node.id)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click may have moved another stop under the pointer."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        at, last = self.here if self._pointed is None else self._pointed, len(self.stops) - 1
        moves: dict[int, int] = {
            Qt.Key.Key_Left: max(0, at - 1),
            Qt.Key.Key_Right: min(last, at + 1),
            Qt.Key.Key_Home: 0,
            Qt.Key.Key_End: last,
        }
        if self.stops and event.key() in moves:
            self._point(moves[event.key()])
        elif self.stops and event.key() in (*ENTER_KEYS, Qt.Key.Key_Space):
            self.chosen.emit(self.stops[at].node.id)
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._point(self.here if self.stops else None)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._point(None)

    def leaveEvent(self, event: QEvent) -> None:
        if not self.hasFocus():
            self._point(None)

    def hideEvent(self, event: QHideEvent) -> None:
        self._point(None)
