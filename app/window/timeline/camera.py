"""Which part of the chart is in view, and how closely.

Zooming changes the room between turns, not the size of their text. Each axis has its own scale,
so that the farthest step shows a story whole whether it is long or wide.
"""

from math import ceil, log

from PySide6.QtCore import QPointF, QRectF, QSizeF

from app.window.timeline.cards import CARD, POSTER, SLIP, Form

_LABELLED = (272.0, 40.0)
_FORMS = (SLIP, CARD, POSTER)
_STEP = 1.6
_MARGINS = QSizeF(320, 110)
"""Around the whole story: the labels of its last lane need room."""


class Camera:
    def __init__(self, lanes: int, rows: int) -> None:
        self._last = QPointF(lanes - 1, rows - 1)
        self.centre = QPointF()
        """A lane and a depth."""
        self.zoom = 0.0
        """In steps: 0 shows cards, and `farthest` the whole story."""
        self.resize(QSizeF(1000, 700))

    def resize(self, size: QSizeF) -> None:
        self.size, room = size, (size - _MARGINS).expandedTo(QSizeF(60, 60))
        lane = min(_LABELLED[0], room.width() / max(1, self._last.x()))
        row = min(_LABELLED[1], room.height() / max(1, self._last.y()))
        across, down = _LABELLED[0] / lane, _LABELLED[1] / row
        steps = ceil(log(max(across, down), _STEP))
        far = [(lane * across ** (step / steps), row * down ** (step / steps)) for step in range(steps)]
        self._pitches = [*far, _LABELLED, *(form.pitch for form in _FORMS)]
        self.nearest = 1
        self.farthest = self.nearest + 1 - len(self._pitches)
        self.zoom_to(self.zoom, self.middle)

    @property
    def middle(self) -> QPointF:
        return QPointF(self.size.width() / 2, self.size.height() / 2)

    @property
    def pitch(self) -> tuple[float, float]:
        """Design units from lane to lane, and from row to row."""
        step = min(int(self.zoom - self.farthest), len(self._pitches) - 2)
        share = self.zoom - self.farthest - step
        (lane, row), (next_lane, next_row) = self._pitches[step : step + 2]
        return lane * (next_lane / lane) ** share, row * (next_row / row) ** share

    @property
    def form(self) -> Form | None:
        """The largest that fits. With none, turns are dots."""
        lane, row = self.pitch
        fitting = (form for form in _FORMS[::-1] if form.width + 8 <= lane and form.height + 8 <= row)
        return next(fitting, None)

    def to_view(self, lane: float, depth: float) -> QPointF:
        across, down = self.pitch
        return self.middle + QPointF((lane - self.centre.x()) * across, (depth - self.centre.y()) * down)

    def to_chart(self, point: QPointF) -> QPointF:
        (across, down), offset = self.pitch, point - self.middle
        return self.centre + QPointF(offset.x() / across, offset.y() / down)

    def seen(self, margin_x: float = 0, margin_y: float = 0) -> QRectF:
        """In lanes and depths."""
        view = QRectF(QPointF(), self.size).adjusted(-margin_x, -margin_y, margin_x, margin_y)
        return QRectF(self.to_chart(view.topLeft()), self.to_chart(view.bottomRight()))

    def move_to(self, centre: QPointF) -> None:
        """No farther than keeps the edge of the story in view."""
        across, down = self.pitch
        slack_x, slack_y = 0.4 * self.size.width() / across, 0.3 * self.size.height() / down
        self.centre = QPointF(
            min(max(centre.x(), -slack_x), self._last.x() + slack_x),
            min(max(centre.y(), -slack_y), self._last.y() + slack_y),
        )

    def pan(self, by: QPointF) -> None:
        self.move_to(self.to_chart(self.middle - by))

    def zoom_to(self, zoom: float, around: QPointF) -> None:
        self.zoom = min(max(self.zoom, self.farthest), self.nearest)
        held = self.to_chart(around)
        self.zoom = min(max(zoom, self.farthest), self.nearest)
        self.move_to(self.centre + held - self.to_chart(around))

    def framing(self, lane: int, depth: int) -> QPointF:
        """The centre that is nearest to a turn and wastes none of the view."""
        (across, down), (left, right, edge) = self.pitch, self._clearance()
        half_x, half_y = self.size.width() / 2, self.size.height() / 2
        return QPointF(
            _within(lane, (half_x - left) / across, self._last.x() - (half_x - right) / across),
            _within(depth, (half_y - edge) / down, self._last.y() - (half_y - edge) / down),
        )

    def revealing(self, lane: int, depth: int) -> QPointF:
        """The centre after the least move that shows a turn. One that is far off is framed instead."""
        (across, down), (left, right, edge) = self.pitch, self._clearance()
        if not self.seen(across * 1.5, down * 1.5).contains(lane, depth):
            return self.framing(lane, depth)
        half_x, half_y = self.size.width() / 2, self.size.height() / 2
        return QPointF(
            _within(self.centre.x(), lane - (half_x - right) / across, lane + (half_x - left) / across),
            _within(self.centre.y(), depth - (half_y - edge) / down, depth + (half_y - edge) / down),
        )

    def _clearance(self) -> tuple[float, float, float]:
        """What a turn needs to its left, to its right, and above and below."""
        if form := self.form:
            return form.width / 2 + 24, form.width / 2 + 24, form.height / 2 + 44
        return 50, _MARGINS.width() - 50, _MARGINS.height() / 2


def _within(value: float, least: float, most: float) -> float:
    return (least + most) / 2 if least > most else min(max(value, least), most)
