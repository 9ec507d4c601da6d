"""The whole story in a strip, with a frame around what the map shows. A click or a drag goes there."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from app.window.kit.canvas import Canvas, unit
from app.window.kit.palette import ACCENT, CAUTION, GOOD, MUTED, PLAYER, TEXT, faded
from app.window.kit.shapes import circle
from app.window.timeline.cards import rail_colour, well_colour
from app.window.timeline.map_view import MapView
from app.window.timeline.rails import Grid, draw_rails

_MARGIN, _WIDEST_LANE, _TALLEST_ROW, _LEAST_FRAME = 14, 14, 26, 10


class Minimap(Canvas):
    def __init__(self, parent: QWidget, view: MapView) -> None:
        super().__init__(parent)
        self._view = view
        self._picture: QPixmap | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        view.moved.connect(self.update)
        view.selection_changed.connect(self.update)

    def arrange(self, area: QRectF) -> None:
        self._picture = None

    def paintEvent(self, event: QPaintEvent) -> None:
        grid, ratio, chart = self._grid(), self.devicePixelRatioF(), self._view.chart
        if self._picture is None or self._picture.width() != grid.width:
            self._picture = self._draw_story(grid)
        scale, seen, turn = unit(self) * ratio, self._view.camera.seen(), self._view.selected
        frame = QRectF(
            0,
            0,
            max(seen.width() * grid.across, _LEAST_FRAME * scale),
            max(seen.height() * grid.down, _LEAST_FRAME * scale),
        )
        frame.moveCenter(QPointF(grid.x(seen.center().x()), grid.y(seen.center().y())))
        frame &= QRectF(4 * scale, 1, grid.width - 4 * scale - 1, grid.height - 2)
        with QPainter(self) as painter:
            painter.scale(1 / ratio, 1 / ratio)
            painter.drawPixmap(0, 0, self._picture)
            painter.fillRect(frame.toRect(), faded(MUTED, 0.16))
            painter.setPen(MUTED)
            painter.drawRect(frame.toRect())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(circle(grid.x(chart.lanes[turn]), grid.y(chart.depths[turn]), 3 * scale), TEXT)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        grid, at = self._grid(), event.position() * self.devicePixelRatioF()
        view, chart = self._view, self._view.chart
        depth = min(max(round((at.y() - grid.top) / grid.down), 0), len(chart.rows) - 1)
        lane = (at.x() - grid.left) / grid.across
        # To the nearest rail, because most of a long story's chart is empty.
        nearest = min((chart.lanes[turn] for turn in chart.rows[depth]), key=lambda each: abs(each - lane))
        view.centre_on(view.camera.framing(nearest, depth))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def _grid(self) -> Grid:
        chart, size = self._view.chart, self.size() * self.devicePixelRatioF()
        scale = unit(self) * self.devicePixelRatioF()
        lanes, rows, margins = chart.width - 1, len(chart.rows) - 1, 2 * _MARGIN * scale
        across = min(_WIDEST_LANE * scale, max(1, size.width() - margins) / max(1, lanes))
        down = min(_TALLEST_ROW * scale, max(1, size.height() - margins) / max(1, rows))
        left, top = (size.width() - lanes * across) / 2, (size.height() - rows * down) / 2
        return Grid(left, top, across, down, size.width(), size.height())

    def _draw_story(self, grid: Grid) -> QPixmap:
        chart, scale = self._view.chart, unit(self) * self.devicePixelRatioF()
        picture = QPixmap(grid.width, grid.height)
        picture.fill(well_colour())
        with QPainter(picture) as painter:
            painter.fillRect(0, 0, 1, grid.height, faded(MUTED, 0.2))
            draw_rails(painter, grid, chart.lines, rail_colour(), max(1, round(scale)))
            draw_rails(painter, grid, chart.lit_lines, ACCENT, max(1, round(2 * scale)))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for turns, colour, radius in (
                (chart.endings, CAUTION, 3.5),
                (chart.bookmarks, PLAYER, 3.5),
                (self._view.highlights.matches, GOOD, 3),
                ((chart.here,), ACCENT, 5.5),
            ):
                # One mark to a cell, however many thousands there are.
                cells = {
                    (chart.lanes[turn] * grid.across // 6, chart.depths[turn] * grid.down // 6): turn
                    for turn in turns
                }
                for turn in cells.values():
                    x, y = grid.x(chart.lanes[turn]), grid.y(chart.depths[turn])
                    painter.fillPath(circle(x, y, radius * scale), colour)
        return picture
