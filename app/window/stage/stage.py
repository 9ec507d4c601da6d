"""The widget behind everything. It shows a `StageView` and repaints only what moves."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable

from PySide6.QtCore import QEvent, QPoint, QRect, QRectF, QTimer, QVariantAnimation, Signal
from PySide6.QtGui import (
    QBrush,
    QHideEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QRegion,
    QShowEvent,
    QTransform,
)
from PySide6.QtWidgets import QWidget

from app.window.kit.canvas import unit
from app.window.kit.palette import GROUND
from app.window.kit.shapes import Paint, stroke
from app.window.stage.figures import Patch
from app.window.stage.frames import Frame, media_of, render_frame
from app.window.stage.pictures import Size
from app.window.stage.weather import Weather
from app.window.tasks import Tasks
from engine.errors import GameError
from engine.view.types import MediaRef, StageView

MediaSource = Callable[[MediaRef], Awaitable[bytes]]

_SCENE_FADE_MS, _EXPRESSION_FADE_MS = 520, 160
_WEATHER_FRAME_MS, _MOUTH_MS, _BLINK_MS = 40, 120, 130


class Stage(QWidget):
    picture_missing = Signal()

    def __init__(self, parent: QWidget, tasks: Tasks) -> None:
        super().__init__(parent)
        self.frame: Frame | None = None
        self._tasks = tasks
        self._wanted: tuple[StageView, MediaSource] | None = None
        self._media: dict[MediaRef, bytes] = {}
        self._rendering = False
        self._leaving: Frame | None = None
        self._fade_area = QRect()
        self._weather: Weather | None = None
        self._weather_paused = False
        self._speaker: str | None = None
        self._blinker: str | None = None
        self._mouth_open = False
        self._fade = QVariantAnimation(self, startValue=1.0, endValue=0.0)
        self._fade.valueChanged.connect(lambda: self.update(self._fade_area))
        self._fade.finished.connect(self._end_fade)
        self._weather_timer = QTimer(self, interval=_WEATHER_FRAME_MS)
        self._weather_timer.timeout.connect(self._move_weather)
        self._mouth_timer = QTimer(self, interval=_MOUTH_MS)
        self._mouth_timer.timeout.connect(lambda: self._move_mouth(not self._mouth_open))
        self._blink_timer = QTimer(self, singleShot=True)
        self._blink_timer.timeout.connect(self._blink)

    def present(self, scene: StageView, source: MediaSource) -> None:
        self._wanted = (scene, source)
        self._render_soon()

    def set_speaker(self, character: str | None, *, talking: bool) -> None:
        """Whose page is up, and whether their mouth should move."""
        character = character if talking else None
        self._move_mouth(False)
        self._speaker = character
        if character:
            self._mouth_timer.start()
        else:
            self._mouth_timer.stop()

    def pause_weather(self, paused: bool) -> None:
        """Every flake that passes under a sheet would make the sheet repaint."""
        self._weather_paused = paused
        self._run_timers()

    def draw_glass(
        self, widget: QWidget, painter: QPainter, shape: QPainterPath, tint: Paint, edge: Paint
    ) -> None:
        """Fill a shape, given in `widget`'s design units, with the frosted picture behind it."""
        if self.frame:
            corner, scale = widget.mapTo(self.window(), QPoint()), unit(widget)
            placing = QTransform.fromScale(1 / scale, 1 / scale).translate(-corner.x(), -corner.y())
            placing.scale(self.width() / self.frame.frost.width(), self.height() / self.frame.frost.height())
            frost = QBrush(self.frame.frost)
            frost.setTransform(placing)
            painter.fillPath(shape, frost)
        painter.fillPath(shape, QBrush(tint))
        stroke(painter, shape, edge)

    def _pixels(self) -> Size:
        size = self.size() * self.devicePixelRatioF()
        return size.width(), size.height()

    def _render_soon(self) -> None:
        if not self._rendering:
            self._rendering = True
            self._tasks.start(self._render())

    async def _render(self) -> None:
        """Render until the frame is the one wanted, passing over scenes and sizes that came and went."""
        try:
            while self._wanted:
                (scene, source), size = self._wanted, self._pixels()
                if self.frame and (self.frame.scene, self.frame.image.size().toTuple()) == (scene, size):
                    return
                self._media = {
                    ref: self._media.get(ref) or await read_picture(source, ref) for ref in media_of(scene)
                }
                self._show(await asyncio.to_thread(render_frame, scene, self._media, size))
        finally:
            self._rendering = False

    def _show(self, frame: Frame) -> None:
        former, self.frame = self.frame, frame
        self._fade.stop()
        self._leaving = None
        if former and former.scene != frame.scene:
            same_place = former.scene.background == frame.scene.background
            self._leaving = former
            self._fade_area = self._logical(former.figures | frame.figures) if same_place else self.rect()
            self._fade.setDuration(_EXPRESSION_FADE_MS if same_place else _SCENE_FADE_MS)
            self._fade.start()
        kind = frame.scene.weather
        self._weather = None if kind == "none" else Weather(kind, self.size(), self.devicePixelRatioF())
        self._move_weather()
        self._run_timers()
        self.update()
        if not frame.complete and (former is None or former.complete):
            self.picture_missing.emit()

    def _end_fade(self) -> None:
        self._leaving = None
        self.update(self._fade_area)

    def _run_timers(self) -> None:
        watched = self.isVisible() and not self.window().isMinimized()
        if watched and self._weather and not self._weather_paused:
            self._weather_timer.start()
        else:
            self._weather_timer.stop()
        if not watched:
            self._blink_timer.stop()
        elif not self._blink_timer.isActive():
            self._blink_timer.start(random.randint(1200, 3000))

    def _move_weather(self) -> None:
        if self._weather:
            moved = QRegion()
            for area in self._weather.move_to(time.monotonic()):
                moved += area
            self.update(moved)

    def _blink(self) -> None:
        eyes = self.frame.blinking if self.frame else {}
        self._blinker = random.choice(list(eyes)) if eyes and not self._blinker else None
        for patch in eyes.values():
            self.update(self._logical(patch.area))
        self._blink_timer.start(_BLINK_MS if self._blinker else random.randint(2200, 5200))

    def _move_mouth(self, is_open: bool) -> None:
        self._mouth_open = is_open
        if self.frame and self._speaker in self.frame.talking:
            self.update(self._logical(self.frame.talking[self._speaker].area))

    def _patches(self, frame: Frame) -> list[Patch]:
        eyes = frame.blinking.get(self._blinker or "")
        mouth = frame.talking.get(self._speaker or "") if self._mouth_open else None
        return [patch for patch in (eyes, mouth) if patch]

    def _logical(self, area: QRect) -> QRect:
        shrink = 1 / self.devicePixelRatioF()
        return QTransform.fromScale(shrink, shrink).mapRect(QRectF(area)).toAlignedRect()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.frame is None:
                painter.fillRect(self.rect(), GROUND)
                return
            # Pixel for pixel, except while a resize stretches the old frame until the new one is ready.
            image, (width, height), ratio = self.frame.image, self._pixels(), self.devicePixelRatioF()
            painter.scale(width / image.width() / ratio, height / image.height() / ratio)
            painter.drawImage(0, 0, image)
            for patch in self._patches(self.frame):
                painter.drawImage(patch.area.topLeft(), patch.image)
            if self._leaving:
                painter.setOpacity(self._fade.currentValue())
                painter.drawImage(image.rect(), self._leaving.image)
                painter.setOpacity(1)
            if self._weather:
                painter.resetTransform()
                self._weather.draw(painter)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.DevicePixelRatioChange):
            self._render_soon()
        return super().event(event)

    def showEvent(self, event: QShowEvent) -> None:
        self._run_timers()

    def hideEvent(self, event: QHideEvent) -> None:
        self._run_timers()


async def read_picture(source: MediaSource, ref: MediaRef) -> bytes:
    """A picture that cannot be read is treated as a damaged one: the story goes on without it."""
    try:
        return await source(ref)
    except (GameError, OSError):
        return b""
