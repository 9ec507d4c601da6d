"""Frosted glass for the widgets over the stage, and where those widgets are."""

from dataclasses import dataclass
from weakref import WeakSet

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QBrush, QImage, QPainter, QPainterPath, QRegion, QTransform
from PySide6.QtWidgets import QWidget

from app.window.kit.canvas import SMOOTH, unit
from app.window.kit.look import look
from app.window.kit.palette import GROUND, TEXT
from app.window.kit.shapes import Paint, stroke

_MOST_PANES = 24
_FIRM_EDGE = 2.4


@dataclass(frozen=True)
class _Cut:
    """All that decides a pane's pixels, but for the frost."""

    area: QRect
    shape: QPainterPath
    onto_pane: QTransform
    from_stage: QTransform
    tint: QBrush
    edge: QBrush


class Glass:
    """Each pane is painted once and then copied: typing and fades repaint it many times a second."""

    def __init__(self, stage: QWidget) -> None:
        self._stage = stage
        self._panes: list[tuple[_Cut, int, QImage]] = []
        self._glazed: WeakSet[QWidget] = WeakSet()
        self.frost: QImage | None = None
        self.thawing: tuple[QImage, float] | None = None
        """During a fade, the frost before and how much of it is left."""

    def forget(self) -> None:
        self._panes.clear()

    def draw(self, widget: QWidget, painter: QPainter, shape: QPainterPath, tint: Paint, edge: Paint) -> None:
        self._glazed.add(widget)
        if look.high_contrast or self.frost is None:
            painter.fillPath(shape, GROUND)
            painter.fillPath(shape, QBrush(tint))
            stroke(painter, shape, TEXT if look.high_contrast else edge, _FIRM_EDGE)
            return
        onto_device, stage = painter.deviceTransform(), self._stage
        corner, scale = widget.mapTo(widget.window(), QPoint()), unit(widget)
        from_stage = QTransform.fromScale(1 / scale, 1 / scale).translate(-corner.x(), -corner.y())
        seen = shape.boundingRect().adjusted(-2, -2, 2, 2) & from_stage.mapRect(stage.rect().toRectF())
        area = onto_device.mapRect(seen).toAlignedRect()
        if area.isEmpty():
            return
        onto_pane = onto_device * QTransform.fromTranslate(-area.x(), -area.y())
        from_stage.scale(stage.width(), stage.height())
        size = QRect(QPoint(), area.size())
        cut = _Cut(size, QPainterPath(shape), onto_pane, from_stage, QBrush(tint), QBrush(edge))
        pane = self._pane(cut, self.frost)
        if self.thawing:
            # Mixed apart from the widget, where one pane over the other would double the translucent edge.
            pane = pane.copy()
            with QPainter(pane) as mixer:
                mixer.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
                mixer.setOpacity(self.thawing[1])
                mixer.drawImage(0, 0, self._pane(cut, self.thawing[0]))
        painter.save()
        painter.setWorldTransform(onto_device.inverted()[0] * painter.worldTransform())
        painter.setRenderHints(SMOOTH, False)
        painter.drawImage(area.topLeft(), pane)
        painter.restore()

    def covered(self) -> QRegion:
        """Where the panels and controls are. Whatever moved under one would make it repaint."""
        region, whole = QRegion(), self._stage.width() * self._stage.height()
        holders = [(self._stage.window(), QPoint())]
        while holders:
            holder, corner = holders.pop()
            for child in holder.children():
                if isinstance(child, QWidget) and child.isVisible() and not child.isWindow():
                    area = child.geometry().translated(corner)
                    if area.width() * area.height() < whole * (0.6 if child in self._glazed else 0.04):
                        region += area
                    else:
                        holders.append((child, area.topLeft()))
        return region

    def _pane(self, cut: _Cut, frost: QImage) -> QImage:
        for index, (kept, key, pane) in enumerate(self._panes):
            if key == frost.cacheKey() and kept == cut:
                self._panes.insert(0, self._panes.pop(index))
                return pane
        pane = QImage(cut.area.size(), QImage.Format.Format_ARGB32_Premultiplied)
        pane.fill(Qt.GlobalColor.transparent)
        behind = QBrush(frost)
        behind.setTransform(QTransform.fromScale(1 / frost.width(), 1 / frost.height()) * cut.from_stage)
        with QPainter(pane) as painter:
            painter.setRenderHints(SMOOTH)
            painter.setTransform(cut.onto_pane)
            painter.fillPath(cut.shape, behind)
            painter.fillPath(cut.shape, cut.tint)
            stroke(painter, cut.shape, cut.edge)
        shown = {each.cacheKey() for each in (self.frost, self.thawing and self.thawing[0]) if each}
        self._panes = [(cut, frost.cacheKey(), pane), *(kept for kept in self._panes if kept[1] in shown)]
        window = self._stage.size() * self._stage.devicePixelRatioF()
        most_bytes = 2 * 4 * window.width() * window.height()
        while (
            len(self._panes) > _MOST_PANES or sum(kept[2].sizeInBytes() for kept in self._panes) > most_bytes
        ):
            self._panes.pop()
        return pane
