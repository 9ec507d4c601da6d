"""What stays at the edges of the picture: the story clock and the goal."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.window.kit.canvas import Canvas, bounds
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import Lettering
from app.window.kit.palette import EMPHASIS, GROUND, MUTED, TEXT, faded
from app.window.kit.shapes import polyline, rounded, stroke
from app.window.play.surface import Imprint, backing
from app.window.stage.stage import Stage
from engine.view.stage import StageView

_TIME = Lettering(36, serif=True, bold=True, tracking=1)
_CHAPTER = Lettering(19, serif=True, bold=True)
_PLACE = Lettering(17, tracking=1)
_NARROW_TIME = Lettering(28, serif=True, bold=True, tracking=1)
_GOAL, _NARROW_GOAL = Lettering(20), Lettering(18)
_WEATHER_ICONS = {"snow": "snow", "blizzard": "snow", "rain": "rain"}


class _Badge(Canvas):
    def __init__(self, parent: QWidget, stage: Stage) -> None:
        super().__init__(parent)
        self._stage = stage
        self._imprint = Imprint(self)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def draw_tab(self, painter: QPainter, area: QRectF) -> None:
        shape = rounded(area, min(42, area.height() / 2))
        self._stage.draw_glass(self, painter, shape, backing(GROUND, 0.72), faded(MUTED, 0.33))


class StoryClock(_Badge):
    _time = _place = _chapter = _sky = ""

    def present(self, scene: StageView) -> None:
        sky = _WEATHER_ICONS.get(scene.weather, "sun" if "06:00" <= scene.time < "18:00" else "moon")
        if (scene.time, scene.place, scene.chapter, sky) != self._subject:
            self._time, self._place, self._chapter, self._sky = scene.time, scene.place, scene.chapter, sky
            self.setAccessibleName(f"{scene.time}, {scene.place}")
            self.update()

    @property
    def _subject(self) -> tuple[str, str, str, str]:
        return self._time, self._place, self._chapter, self._sky

    def draw(self, painter: QPainter, area: QRectF) -> None:
        if not self._time:
            return
        if self.narrow:
            words = max(_NARROW_TIME.width("00:00"), _PLACE.width(_PLACE.elided(self._place, 164)))
            left, draw = area.right() - words - 82, self._draw_stacked
        else:
            words = max(_CHAPTER.width(_CHAPTER.elided(self._chapter, 280)), _PLACE.width(self._short_place))
            left, draw = area.right() - words - 136 - _TIME.width("00:00"), self._draw_in_a_row
        self.draw_tab(painter, QRectF(left, 1, area.width() + 60, area.height() - 2))
        self._imprint.stamp(painter, self._subject, lambda own: draw(own, left, area.center().y()))

    @property
    def _short_place(self) -> str:
        return _PLACE.elided(self._place, 280)

    def _draw_in_a_row(self, painter: QPainter, left: float, middle: float) -> None:
        words = left + 106 + _TIME.width("00:00")
        draw_icon(painter, self._sky, left + 44, middle, MUTED, 34)
        _TIME.draw(painter, left + 76, middle, self._time, TEXT)
        stroke(painter, polyline((words - 15, middle - 20), (words - 15, middle + 20)), faded(TEXT, 0.3), 1)
        _CHAPTER.draw(painter, words, middle - 12, _CHAPTER.elided(self._chapter, 280), TEXT)
        _PLACE.draw(painter, words, middle + 14, self._short_place, EMPHASIS)

    def _draw_stacked(self, painter: QPainter, left: float, middle: float) -> None:
        draw_icon(painter, self._sky, left + 38, middle, MUTED, 30)
        _NARROW_TIME.draw(painter, left + 66, middle - 13, self._time, TEXT)
        _PLACE.draw(painter, left + 66, middle + 17, _PLACE.elided(self._place, 164), EMPHASIS)


class Goal(_Badge):
    text = ""

    def present(self, goal: str) -> None:
        if goal != self.text:
            self.text = goal
            self.setAccessibleName(goal)
            self.update()

    @property
    def _setting(self) -> tuple[Lettering, float, float]:
        """The lettering, and the left and width of the words."""
        style, left = (_NARROW_GOAL, 48) if self.narrow else (_GOAL, 64)
        return style, left, bounds(self).width() - left - 36

    def tab_height(self) -> float:
        style, _, width = self._setting
        lines = style.wrap(self.text, width, 3)
        return len(lines) * style.leading + 24 if lines else 0

    def draw(self, painter: QPainter, area: QRectF) -> None:
        style, left, width = self._setting
        lines, height = style.wrap(self.text, width, 3), self.tab_height()

        def draw_words(painter: QPainter) -> None:
            draw_icon(painter, "flag", left - 24, 1 + height / 2, EMPHASIS, 24)
            style.draw_wrapped(painter, left, 13, width, self.text, TEXT, 3)

        if lines:
            self.draw_tab(painter, QRectF(-60, 1, max(map(style.width, lines)) + left + 92, height))
            self._imprint.stamp(painter, self.text, draw_words)
