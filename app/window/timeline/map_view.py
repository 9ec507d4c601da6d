"""The map: panning, zooming and selecting, by mouse and by keyboard."""

from collections.abc import Callable, Collection
from itertools import pairwise
from math import ceil, floor

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QNativeGestureEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QWidget

from app.translations import tr
from app.window.kit.announcing import announce
from app.window.kit.buttons import ENTER_KEYS
from app.window.kit.canvas import Canvas, unit
from app.window.thumbnails import Thumbnails
from app.window.timeline.camera import Camera
from app.window.timeline.cards import well_colour
from app.window.timeline.chart import Chart
from app.window.timeline.drawing import Highlights, MapFrame
from app.window.timeline.glide import Glide
from app.window.timeline.stamps import Stamps
from app.window.timeline.wording import spoken

_NOTCH = 120
_DOT_REACH = 16


class MapView(Canvas):
    selection_changed = Signal()
    chosen = Signal()
    moved = Signal()
    focus_changed = Signal()

    def __init__(self, parent: QWidget, chart: Chart, thumbnails: Thumbnails) -> None:
        super().__init__(parent)
        self.chart, self._thumbnails = chart, thumbnails
        self.camera = Camera(chart.width, len(chart.rows))
        self.highlights = Highlights(chart.here)
        self.stamps = Stamps()
        self._way_down = chart.way_here.copy()
        """At a fork, Down retraces the way that was last come up by."""
        self._held: QPointF | None = None
        self._dragging = False
        self._aimed_zoom = 0.0
        self._glide = Glide(self)
        self._glide.stepped.connect(self._show_move)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        # Otherwise every frame would repaint the sheet's glass and the stage beneath it.
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        thumbnails.loaded.connect(self._redraw_cards)

    @property
    def selected(self) -> int:
        return self.highlights.selected

    def select(self, turn: int, *, reveal: bool = True) -> None:
        if reveal:
            self._glide.land()
            self._glide_to(self.camera.revealing(*self._spot(turn)))
        if turn != self.selected:
            self.highlights.selected = turn
            self.describe()
            announce(self, self.accessibleDescription())
            self.selection_changed.emit()
            self.update()

    def describe(self) -> None:
        self.setAccessibleDescription(spoken(self.chart, self.selected))

    def show_matches(self, turns: Collection[int]) -> None:
        self.highlights.matches = frozenset(turns)
        self.update()

    def pin(self, turn: int | None) -> None:
        self.highlights.pinned = turn
        self.highlights.pinned_lines = (
            [] if turn is None else self.chart.lines_along(self.chart.path_to(turn))
        )
        self.update()

    def centre_on(self, centre: QPointF) -> None:
        self._glide.land()
        self.camera.move_to(centre)
        self._show_move()

    def return_here(self) -> None:
        self.select(self.chart.here, reveal=False)
        self._glide.land()
        self._glide_to(self.camera.framing(*self._spot(self.selected)))

    def zoom_by(self, steps: float, around: QPointF | None = None) -> None:
        """By default around the selection, or the middle if that is out of view."""
        camera, start = self.camera, self.camera.zoom
        if around is None:
            self._zoom_framed(round(self._aimed_zoom + steps))
            return
        goal = self._aimed_zoom = min(max(self._aimed_zoom + steps, camera.farthest), camera.nearest)
        self._glide.begin(lambda share: camera.zoom_to(start + (goal - start) * share, around))

    def show_whole(self) -> None:
        """And from there, back to the cards."""
        self._zoom_framed(0 if self._aimed_zoom <= self.camera.farthest else self.camera.farthest)

    def arrange(self, area: QRectF) -> None:
        self._glide.land()
        follow = not self.isVisible() or self.camera.seen().contains(*self._spot(self.selected))
        whole = self.camera.zoom <= self.camera.farthest
        self.camera.resize(area.size())
        if whole:
            self.camera.zoom = self.camera.farthest
        self._aimed_zoom = self.camera.zoom
        if follow:
            self.camera.move_to(self.camera.framing(*self._spot(self.selected)))
        self.stamps.outdate()
        self.setAccessibleName(tr("Map of the story"))
        self.describe()
        self.moved.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        scale = unit(self) * ratio
        self.stamps.begin_frame(scale)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), well_colour())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(1 / ratio, 1 / ratio)
            frame = MapFrame(painter, scale, self.chart, self.camera, self.highlights, self.stamps)
            frame.draw(self._thumbnails, focused=self.hasFocus())
        if self.stamps.behind:
            QTimer.singleShot(0, self, self.update)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, chart, turn = event.key(), self.chart, self.selected
        page = max(1, int(self.camera.seen().height()) - 1)
        moves: dict[int, Callable[[], int]] = {
            Qt.Key.Key_Up: lambda: self._up(1),
            Qt.Key.Key_Down: lambda: self._down(1),
            Qt.Key.Key_PageUp: lambda: self._up(page),
            Qt.Key.Key_PageDown: lambda: self._down(page),
            Qt.Key.Key_Left: lambda: chart.beside(turn, -1),
            Qt.Key.Key_Right: lambda: chart.beside(turn, 1),
            Qt.Key.Key_Home: lambda: self._up(len(chart.rows)),
            Qt.Key.Key_End: lambda: chart.end_of(turn),
        }
        if key in moves:
            self.select(moves[key]())
        elif key in (Qt.Key.Key_Plus, Qt.Key.Key_Equal, Qt.Key.Key_Minus):
            self.zoom_by(-1 if key == Qt.Key.Key_Minus else 1)
        elif key == Qt.Key.Key_0:
            self.show_whole()
        elif key == Qt.Key.Key_Backspace:
            self.return_here()
        elif key in ENTER_KEYS:
            if not event.isAutoRepeat():
                self.chosen.emit()
        else:
            event.ignore()

    def wheelEvent(self, event: QWheelEvent) -> None:
        turned, pixels = QPointF(event.angleDelta()), QPointF(event.pixelDelta())
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom_by(turned.y() / _NOTCH, event.position() / unit(self))
            return
        by = turned if pixels.isNull() else pixels / unit(self)
        if event.modifiers() & Qt.KeyboardModifier.ShiftModifier and not by.x():
            by = QPointF(by.y(), 0)
        self._pan(by)

    def event(self, event: QEvent) -> bool:
        if (
            isinstance(event, QNativeGestureEvent)
            and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture
        ):
            self.zoom_by(event.value() * 3, event.position() / unit(self))
            return True
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self.focus_changed.emit()
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.RightButton:
            event.ignore()
        else:
            self._held, self._dragging = event.position(), False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held is None:
            self._hover(self._turn_at(event.position()))
            return
        by = event.position() - self._held
        if self._dragging or by.manhattanLength() >= QApplication.startDragDistance():
            self._held, self._dragging = event.position(), True
            self.setCursor(Qt.CursorShape.ClosedHandCursor)
            self._pan(by / unit(self))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        turn = self._turn_at(event.position())
        if self._held is not None and not self._dragging and turn is not None:
            # The card stays under the pointer, for the second half of a double click.
            self.select(turn, reveal=False)
        self._held = None
        self._hover(turn)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self._turn_at(event.position()) == self.selected:
            self._held = None
            self.chosen.emit()
        else:
            self.mousePressEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def _spot(self, turn: int) -> tuple[int, int]:
        return self.chart.lanes[turn], self.chart.depths[turn]

    def _up(self, steps: int) -> int:
        path = self.chart.path_to(self.selected)[-steps - 1 :]
        self._way_down.update(pairwise(path))
        return path[0]

    def _down(self, steps: int) -> int:
        turn = self.selected
        for _ in range(steps):
            if (following := self._way_down.get(turn, self.chart.onward[turn])) is None:
                break
            turn = following
        return turn

    def _turn_at(self, position: QPointF) -> int | None:
        point, form, (across, down) = position / unit(self), self.camera.form, self.camera.pitch
        at, chart = self.camera.to_chart(point), self.chart
        lanes = (form.width / 2 if form else _DOT_REACH) / across
        rows = (form.height / 2 if form else max(_DOT_REACH, down / 2)) / down
        # A dot's caption belongs to it.
        captions = 0 if form else min(0.9, 260 / across)
        near = [
            turn
            for depth in range(max(0, ceil(at.y() - rows)), min(len(chart.rows), floor(at.y() + rows) + 1))
            for turn in chart.between(depth, at.x() - max(lanes, captions), at.x() + lanes)
        ]

        def distance(turn: int) -> float:
            return abs(chart.lanes[turn] - at.x()) * across + abs(chart.depths[turn] - at.y()) * down

        return min(near, key=distance, default=None)

    def _hover(self, turn: int | None) -> None:
        self.setCursor(Qt.CursorShape.OpenHandCursor if turn is None else Qt.CursorShape.PointingHandCursor)
        if turn != self.highlights.hovered:
            self.highlights.hovered = turn
            self.update()

    def _pan(self, by: QPointF) -> None:
        self._glide.land()
        self.camera.pan(by)
        self._show_move()

    def _zoom_framed(self, zoom: int) -> None:
        self._glide.land()
        camera, start, spot = self.camera, self.camera.zoom, self._spot(self.selected)
        if not camera.seen().contains(*spot):
            spot = round(camera.centre.x()), round(camera.centre.y())
        goal = self._aimed_zoom = min(max(zoom, camera.farthest), camera.nearest)
        was = camera.to_view(*spot)
        camera.zoom = goal
        camera.centre = camera.framing(*spot)
        will_be = camera.to_view(*spot)

        def step(share: float) -> None:
            camera.zoom, camera.centre = start + (goal - start) * share, QPointF(*spot)
            camera.pan(was + (will_be - was) * share - camera.middle)

        step(0)
        self._glide.begin(step)

    def _glide_to(self, centre: QPointF) -> None:
        start = self.camera.centre
        if centre != start:
            self._glide.begin(lambda share: self.camera.move_to(start + (centre - start) * share))

    def _show_move(self) -> None:
        self.highlights.hovered = None
        self.update()
        self.moved.emit()

    def _redraw_cards(self) -> None:
        self.stamps.outdate()
        self.update()
