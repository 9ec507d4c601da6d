"""The widget behind everything. It shows a `StageView`, on one clock, and repaints only what moves."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from threading import Event

from PySide6.QtCore import QEvent, QRect, Qt, QTimer, Signal
from PySide6.QtGui import (
    QPainter,
    QPainterPath,
    QPaintEvent,
    QRegion,
    QTransform,
)
from PySide6.QtWidgets import QWidget

from app.window.kit.look import look
from app.window.kit.palette import NIGHT
from app.window.kit.shapes import Paint
from app.window.stage.frames import Frame, Overtaken, dark_frame, left_for_later, media_of, render_frame
from app.window.stage.glass import Glass
from app.window.stage.pictures import Size
from app.window.stage.scenery import Scenery
from app.window.stage.skies import TWILIGHT, Sky, sky_at
from app.window.stage.weather import Weather
from app.window.tasks import Tasks
from engine.errors import GameError
from engine.view.base import MediaRef
from engine.view.stage import StageView

MediaSource = Callable[[MediaRef], Awaitable[bytes]]

_SCENE_FADE, _ENTRANCE_FADE, _SPEAKER_FADE, _EXPRESSION_FADE = 0.52, 0.32, 0.22, 0.16
_DIP_FADE, _WALK = 0.1, 0.45
_FADE_TICK_MS, _VOICE_TICK_MS, _IDLE_TICK_MS = 25, 40, 80
_LONGEST_STEP = 0.1
"""After a hitch, things go on from where they were."""
_MOUTH_SECONDS = 0.12
_SURVEY_SECONDS = 0.4


class Stage(QWidget):
    picture_missing = Signal()

    def __init__(self, parent: QWidget, tasks: Tasks) -> None:
        super().__init__(parent)
        self.scenery: Scenery | None = None
        self._tasks = tasks
        self._wanted: tuple[StageView, MediaSource, Sky] | None = None
        self._media: dict[MediaRef, bytes] = {}
        self._rendering = self._paused = self._watched = self._talking = False
        self._dips = 0
        self._in_hand: tuple[StageView, Sky, Size] | None = None
        self._overtaken = Event()
        self._render_task: asyncio.Task[None] | None = None
        self._speaker: str | None = None
        self._is_loud: Callable[[], bool] | None = None
        self._glass = Glass(self)
        self._weather: Weather | None = None
        self._weather_opacity = 1.0
        self._covered = self._covered_pixels = QRegion()
        self._seconds = self._ticked = self._next_survey = 0.0
        self._clock = QTimer(self, timerType=Qt.TimerType.PreciseTimer)
        self._clock.timeout.connect(self._tick)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        # The companion's stage can go while its picture is being made.
        self.destroyed.connect(lambda: self._render_task and self._render_task.cancel())

    @property
    def frame(self) -> Frame | None:
        return self.scenery.frame if self.scenery else None

    @property
    def source(self) -> MediaSource | None:
        """Where the pictures of the scene last presented come from."""
        return self._wanted[1] if self._wanted else None

    @property
    def animating(self) -> bool:
        return self._clock.isActive()

    def present(self, scene: StageView, source: MediaSource, *, daily: bool = False) -> None:
        """In `daily` life, a place with no picture has the sky of its hour."""
        self._wanted = (scene, source, sky_at(scene.time) if daily else TWILIGHT)
        self._render_soon()

    async def caught_up(self) -> None:
        """Returns once what has been presented is shown."""
        if self._render_task:
            await asyncio.wait([self._render_task])

    def dip(self) -> None:
        """Go dark until the next scene that is presented is ready."""
        self._wanted = None
        self._dips += 1
        self._overtaken.set()
        if self.scenery:
            self._show(dark_frame(self.scenery.frame))
            if fade := self.scenery.fade:
                fade.seconds = _DIP_FADE

    def set_speaker(self, character: str | None, *, talking: bool) -> None:
        """Whose page is up, and whether their mouth should move."""
        self._speaker, self._talking = character, talking
        # A speaker who comes with a new frame steps forward in the same fade.
        if self.scenery and not self._rendering:
            self._bring_forward(self.scenery)

    def follow_voice(self, is_loud: Callable[[], bool] | None) -> None:
        """Have the speaker's mouth follow a sound. With None it follows the text again."""
        self._is_loud = is_loud
        self._run_clock()

    def pause_weather(self, paused: bool) -> None:
        """Hold everything still: whatever moves under a sheet makes the sheet repaint."""
        self._paused = paused
        self._run_clock()

    def draw_glass(
        self, widget: QWidget, painter: QPainter, shape: QPainterPath, tint: Paint, edge: Paint
    ) -> None:
        """Fill a shape, given in `widget`'s design units, with the frosted picture behind it."""
        self._glass.draw(widget, painter, shape, tint, edge)

    def advance(self, seconds: float) -> None:
        """Move everything on by so much time."""
        scenery = self.scenery
        if scenery is None:
            return
        self._seconds += seconds
        if self._seconds >= self._next_survey:
            self._survey()
        moved = QRegion()
        if fade := scenery.fade:
            fade.elapsed += seconds
            moved += fade.area
            self._weather_opacity = max(self._weather_opacity, 1 - fade.opacity)
            if self._glass.thawing:
                self._glass.thawing = (self._glass.thawing[0], fade.opacity)
            if not fade.opacity:
                self._end_fade(scenery)
                self._run_clock()
        by_the_text = self._talking and int(self._seconds / _MOUTH_SECONDS) % 2 == 0
        mouth_open = self._is_loud() if self._is_loud else by_the_text
        for character, actor in scenery.actors.items():
            moved += actor.set_mouth(mouth_open and character == self._speaker)
        # A fade's still does not breathe, so the figure under it waits.
        if not fade:
            moved += scenery.live(seconds, self._covered_pixels)
        self._repaint(moved)
        if self._weather:
            self.update(self._weather.move_to(self._seconds, self._covered))

    @property
    def _lively(self) -> bool:
        return self._watched and not self._paused and not look.reduced_motion

    def _pixels(self) -> Size:
        size = self.size() * self.devicePixelRatioF()
        return size.width(), size.height()

    def _goal(self) -> tuple[StageView, Sky, Size] | None:
        return self._wanted and (self._wanted[0], self._wanted[2], self._pixels())

    def _is_behind(self) -> bool:
        frame = self.frame
        shown = frame and not frame.awaited and (frame.scene, frame.sky, frame.size)
        return self._wanted is not None and shown != self._goal()

    def _render_soon(self) -> None:
        if self._in_hand != self._goal():
            self._overtaken.set()
        if not self._rendering and self._is_behind():
            self._rendering = True
            self._render_task = self._tasks.start(self._render())

    async def _render(self) -> None:
        """Render until the frame is the one wanted, passing over scenes and sizes that came and went."""
        try:
            while self._wanted and self._is_behind():
                (scene, source, sky), size, dips = self._wanted, self._pixels(), self._dips
                self._in_hand, self._overtaken = self._goal(), Event()
                awaited = left_for_later(scene, self.frame)
                await self._read(media_of(scene, awaited), source)
                with suppress(Overtaken):
                    frame = await asyncio.to_thread(
                        render_frame, scene, self._media, size, self.frame, sky, awaited, self._overtaken
                    )
                    if dips == self._dips:
                        self._show(frame)
        finally:
            self._rendering = False
        if self.scenery:
            self._bring_forward(self.scenery)

    async def _read(self, refs: set[MediaRef], source: MediaSource) -> None:
        """All at once, so that other work on the disk gets between them once and not thirty times."""
        kept = {ref: self._media[ref] for ref in refs if self._media.get(ref)}
        unread = list(refs - kept.keys())
        pictures = await asyncio.gather(*(read_picture(source, ref) for ref in unread))
        self._media = kept | dict(zip(unread, pictures, strict=True))

    def _show(self, frame: Frame) -> None:
        former = self.frame
        if self.scenery and former and former.size == frame.size:
            walking = self._lively and not self.scenery.fade and _is_a_coming_or_going(former, frame)
            (self._recast if walking else self._change)(self.scenery, former, frame)
        else:
            self.scenery = self.scenery or Scenery(frame)
            self._end_fade(self.scenery)
            self._glass.forget()
            self.scenery.take(frame)
            self.scenery.bring_forward(self._speaker)
            self._start_weather(frame)
            self.update()
        self._glass.frost = frame.frost
        self._run_clock()
        if frame.missing and not (former and frame.missing & former.missing):
            self.picture_missing.emit()

    def _recast(self, scenery: Scenery, former: Frame, frame: Frame) -> None:
        scenery.recast(frame, self._speaker, _WALK)
        self._glass.thawing = (former.frost, 1)
        self.update()

    def _change(self, scenery: Scenery, former: Frame, frame: Frame) -> None:
        new_weather = former.scene.weather != frame.scene.weather
        if new_weather or former.backdrop is not frame.backdrop:
            area, seconds = frame.backdrop.image.rect(), _SCENE_FADE
        else:
            # Someone who enters is not among the actors yet, and needs no room to breathe.
            area = scenery.reach(frame.changed)
            seconds = _EXPRESSION_FADE if former.cast.keys() == frame.cast.keys() else _ENTRANCE_FADE
        if former.cast.keys() != frame.cast.keys():
            for actor in scenery.actors.values():
                area |= actor.on_stage(actor.standing.area)
        self._fade(scenery, area | scenery.upstaged(self._speaker), seconds)
        if scenery.fade and former.frost is not frame.frost:
            older = self._glass.thawing
            self._glass.thawing = (older[0] if older and older[1] > 0.5 else former.frost, 1)
        if new_weather:
            if scenery.fade and self._weather:
                with QPainter(scenery.fade.still) as painter:
                    painter.scale(self.devicePixelRatioF(), self.devicePixelRatioF())
                    self._draw_weather(painter, self._weather)
            self._start_weather(frame)
            self._weather_opacity = 0 if scenery.fade else 1
        scenery.take(frame)
        scenery.bring_forward(self._speaker)
        for clock in filter(None, (former.clock, frame.clock)):
            self._repaint(QRegion(clock.area))
        if former.frost is not frame.frost:
            self.update()

    def _bring_forward(self, scenery: Scenery) -> None:
        self._fade(scenery, scenery.upstaged(self._speaker), _SPEAKER_FADE)
        scenery.bring_forward(self._speaker)
        self._run_clock()

    def _fade(self, scenery: Scenery, area: QRect, seconds: float) -> None:
        """Call before `area` changes. It is a cut when nothing may move."""
        if self._lively and area.intersects(scenery.frame.backdrop.image.rect()):
            scenery.begin_fade(area, seconds)
        self._repaint(QRegion(area))

    def _end_fade(self, scenery: Scenery) -> None:
        if self._glass.thawing:
            self.update()
        elif scenery.fade:
            self._repaint(QRegion(scenery.fade.area))
        scenery.fade, self._glass.thawing, self._weather_opacity = None, None, 1

    def _start_weather(self, frame: Frame) -> None:
        kind = frame.scene.weather
        self._weather = None if kind == "none" else Weather(kind, self.size(), self.devicePixelRatioF())
        self._survey()
        if self._weather:
            self._weather.move_to(self._seconds, self._covered)

    def _survey(self) -> None:
        self._next_survey = self._seconds + _SURVEY_SECONDS
        self._covered, ratio = self._glass.covered(), self.devicePixelRatioF()
        # PySide maps an empty region to a polygon.
        self._covered_pixels = QRegion(QTransform.fromScale(ratio, ratio).map(self._covered))

    def _run_clock(self) -> None:
        scenery = self.scenery
        if scenery and not self._lively:
            self._end_fade(scenery)
            for actor in scenery.actors.values():
                self._repaint(actor.rest())
        if not (scenery and self._lively and (scenery.fade or scenery.breathing or self._weather)):
            self._clock.stop()
            return
        interval = _FADE_TICK_MS if scenery.fade else _VOICE_TICK_MS if self._is_loud else _IDLE_TICK_MS
        if not self._clock.isActive() or self._clock.interval() != interval:
            self._ticked = time.monotonic()
            self._clock.start(interval)

    def _tick(self) -> None:
        before, self._ticked = self._ticked, time.monotonic()
        self.advance(min(_LONGEST_STEP, self._ticked - before))

    def _repaint(self, pixels: QRegion) -> None:
        shrink = 1 / self.devicePixelRatioF()
        for area in pixels:  # type: ignore[attr-defined]  # The stubs omit its iterator.
            self.update(QTransform.fromScale(shrink, shrink).mapRect(area.toRectF()).toAlignedRect())

    def _draw_weather(self, painter: QPainter, weather: Weather) -> None:
        painter.setOpacity(self._weather_opacity)
        weather.draw(painter)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.scenery is None:
                painter.fillRect(self.rect(), NIGHT)
                return
            # Pixel for pixel, except while a resize stretches the old frame until the new one is ready.
            shown, wanted, ratio = self.scenery.frame.size, self._pixels(), self.devicePixelRatioF()
            painter.scale(wanted[0] / shown[0] / ratio, wanted[1] / shown[1] / ratio)
            self.scenery.draw(painter)
            if self._weather:
                painter.resetTransform()
                self._draw_weather(painter, self._weather)

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        if kind in (QEvent.Type.Resize, QEvent.Type.DevicePixelRatioChange):
            self._render_soon()
        elif kind in (QEvent.Type.Show, QEvent.Type.Hide):
            # Minimizing sends these too, though `isVisible` stays true.
            self._watched = kind == QEvent.Type.Show
            self._run_clock()
        elif kind == QEvent.Type.LanguageChange:
            self._run_clock()
        return super().event(event)


def _is_a_coming_or_going(former: Frame, frame: Frame) -> bool:
    """A dip's dark frame has no time."""
    was, now = former.scene, frame.scene
    in_one_place = (was.place, was.background, was.weather) == (now.place, now.background, now.weather)
    return in_one_place and bool(was.time and now.time) and former.cast.keys() != frame.cast.keys()


async def read_picture(source: MediaSource, ref: MediaRef) -> bytes:
    """A picture that cannot be read is treated as a damaged one: the story goes on without it."""
    try:
        return await source(ref)
    except (GameError, OSError):
        return b""
