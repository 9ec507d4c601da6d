"""A figure alive on the stage: breathing, blinking, talking, and standing back while another speaks."""

import random
from math import ceil, cos, tau

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QRegion, QTransform

from app.window.kit.palette import NIGHT, WHITE, faded, gradient
from app.window.stage.blocking import FACE
from app.window.stage.frames import Standing
from app.window.stage.pictures import Patch

_BLINK_SECONDS = 0.12
_BREATH_SECONDS = (4.4, 5.2)
_BREATH_RISE = 0.0032
"""At the crown, as a part of the figure's height."""
_BREATH_STEPS = 12
"""Each is about a third of a pixel at 1080p, so a few frames a second look continuous."""
_WAIST = 0.5
_BACK_SCALE, _BACK_SHADE = 0.965, 0.3
_HEM = 0.16


class Actor:
    """Coordinates are device pixels. What changes the picture returns the area that needs painting."""

    def __init__(self, standing: Standing, floor: int) -> None:
        self._period = random.uniform(*_BREATH_SECONDS)
        self._breath = 0.0
        self._step = 0
        self._until_blink = random.uniform(1.2, 3)
        self.blinking = self.mouth_open = self.back = False
        self._waist = 0
        self._kept: Patch | None = None
        self.standing = standing
        self.stand(standing, floor)

    def stand(self, standing: Standing, floor: int) -> None:
        """Take a new figure without missing a breath."""
        if not self._waist or (standing.mark, standing.height) != (self.standing.mark, self.standing.height):
            self._waist = standing.mark.y() + round(_WAIST * standing.height)
        self.standing, self._floor = standing, floor
        if not standing.figure.breathes:
            self._breath, self._step = 0, 0
        self._dress()

    def set_back(self, back: bool) -> None:
        self.back = back
        self._dress()

    def on_stage(self, area: QRect) -> QRect:
        """Everywhere that a part of the figure can be, however it stands and breathes."""
        reach = ceil(_BREATH_RISE * self.standing.height) + 2
        return (area | self._placing().mapRect(area)).adjusted(-2, -reach, 2, 2)

    def live(self, seconds: float, covered: QRegion, *, breathing: bool = True) -> QRegion:
        """Go on by so many seconds. A breath ends above what `covered` has over the waist.

        One who stops `breathing` finishes the breath that is under way.
        """
        moved = QRegion()
        if not self.standing.figure.breathes:
            return moved
        self._until_blink -= seconds
        if self._until_blink <= 0:
            self._until_blink = random.uniform(2.2, 5.2) if self.blinking else _BLINK_SECONDS
            moved += self._set_blinking(not self.blinking)
        if not (breathing or self._step):
            return moved
        self._breath = (self._breath + seconds / self._period) % 1
        step = round(_BREATH_STEPS * (1 - cos(tau * self._breath)) / 2)
        if step != self._step:
            if self._step == 0:
                self._waist = self._clear_waist(covered)
            self._step = step
            moved += self._chest()
        return moved

    def rest(self) -> QRegion:
        moved = QRegion(self._chest() if self._step else QRect())
        self._breath, self._step = 0, 0
        return moved + self._set_blinking(False) + self.set_mouth(False)

    def set_mouth(self, is_open: bool) -> QRect:
        changed, self.mouth_open = is_open != self.mouth_open, is_open
        return self._retouch(self.standing.figure.talking) if changed else QRect()

    def still(self) -> Patch:
        """As it looks now."""
        area = self.on_stage(self.standing.area)
        image = QImage(area.size(), QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.translate(-area.topLeft())
            self._draw_afresh(painter)
        return Patch(area, image)

    def draw(self, painter: QPainter) -> None:
        """Shrinking a figure costs several times as much as copying it, so that is done once."""
        if self.back and not self._step:
            self._kept = self._kept or self.still()
            painter.drawImage(self._kept.area.topLeft(), self._kept.image)
        else:
            self._draw_afresh(painter)

    def _draw_afresh(self, painter: QPainter) -> None:
        """Above the waist, the figure is stretched by its breath. Nothing moves at the waist itself."""
        body, image = self._body, self._image
        above = max(0, self._waist - body.top()) if self._step else 0
        split = above * image.height() / body.height()
        if above:
            rise = _BREATH_RISE * self.standing.height * self._step / _BREATH_STEPS
            chest = QRectF(body.left(), body.top() - rise, body.width(), above + rise)
            painter.drawImage(chest, image, QRectF(0, 0, image.width(), split))
        if split < image.height():
            legs = QRectF(0, split, image.width(), image.height() - split)
            painter.drawImage(body.adjusted(0, above, 0, 0), image, legs)

    def _set_blinking(self, blinking: bool) -> QRect:
        changed, self.blinking = blinking != self.blinking, blinking
        return self._retouch(self.standing.figure.blinking) if changed else QRect()

    def _chest(self) -> QRect:
        area = self.on_stage(self.standing.area)
        area.setBottom(self._waist - 1)
        return area

    def _clear_waist(self, covered: QRegion) -> int:
        area, top, height = self.on_stage(self.standing.area), self.standing.mark.y(), self.standing.height
        area.setTop(top + round(0.38 * height))
        area.setBottom(top + round(_WAIST * height))
        over = covered & area
        return area.bottom() if over.isEmpty() else over.boundingRect().top()

    def _placing(self) -> QTransform:
        """Standing back shrinks a figure about its face, which keeps the fade between the two clean."""
        face = self.standing.mark.toPointF() + QPointF(0, FACE * self.standing.height)
        placing = QTransform.fromTranslate(face.x(), face.y()).scale(_BACK_SCALE, _BACK_SCALE)
        return placing.translate(-face.x(), -face.y())

    def _dress(self) -> None:
        area = self.standing.area
        self._body = (self._placing().mapRect(area) if self.back else area).toRectF()
        self._image = QImage(self.standing.figure.image)
        self._compose(self._image.rect())

    def _retouch(self, patch: Patch | None) -> QRect:
        if patch is None:
            return QRect()
        self._compose(patch.area)
        return self.on_stage(patch.area.translated(self.standing.area.topLeft()))

    def _compose(self, area: QRect) -> None:
        """Eyes and mouth go into the figure itself, so they move with it and leave no seam."""
        figure, height, self._kept = self.standing.figure, self.standing.height, None
        with QPainter(self._image) as painter:
            painter.setClipRect(area)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
            painter.drawImage(0, 0, figure.image)
            for patch, shown in ((figure.blinking, self.blinking), (figure.talking, self.mouth_open)):
                if patch and shown:
                    painter.drawImage(patch.area.topLeft(), patch.image)
            if self.back:
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
                painter.fillRect(area, faded(NIGHT, _BACK_SHADE))
            # In a crowd a sprite can end above the window's edge, where it would look cut off.
            if figure.cut_below and self.standing.mark.y() + height < self._floor:
                end = height - figure.area.top()
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
                painter.fillRect(area, gradient(0, end - _HEM * height, 0, end, WHITE, faded(WHITE, 0)))
