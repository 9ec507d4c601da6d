"""What stays at the edges of the picture: the story clock and the goal."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.window.kit.canvas import Canvas
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import Lettering
from app.window.kit.palette import EMPHASIS, GROUND, MUTED, TEXT, faded
from app.window.kit.shapes import polyline, rounded, stroke
from app.window.stage.stage import Stage
from engine.view.types import StageView

_TIME = Lettering(36, serif=True, bold=True, tracking=1)
_CHAPTER = Lettering(19, serif=True, bold=True)
_PLACE = Lettering(17, tracking=1)
_GOAL = Lettering(20)
_WEATHER_ICONS = {"snow": "snow", "blizzard": "snow", "rain": "rain"}


class _Badge(Canvas):
    def __init__(self, parent: QWidget, stage: Stage) -> None:
        super().__init__(parent)
        self._stage = stage
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def draw_tab(self, painter: QPainter, area: QRectF) -> None:
        shape = rounded(area, min(42, area.height() / 2))
        self._stage.draw_glass(self, painter, shape, faded(GROUND, 0.72), faded(MUTED, 0.33))


class StoryClock(_Badge):
    scene: StageView | None = None

    def present(self, scene: StageView) -> None:
        self.scene = scene
        self.setAccessibleName(f"{scene.time}, {scene.place}")
        self.update()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        if not self.scene:
            return
        chapter, place = _CHAPTER.elided(self.scene.chapter, 280), _PLACE.elided(self.scene.place, 280)
        words = area.right() - 30 - max(_CHAPTER.width(chapter), _PLACE.width(place))
        left, middle = words - 106 - _TIME.width("00:00"), area.center().y()
        self.draw_tab(painter, QRectF(left, 1, area.width(), area.height() - 2))
        sky = "sun" if "06:00" <= self.scene.time < "18:00" else "moon"
        draw_icon(painter, _WEATHER_ICONS.get(self.scene.weather, sky), left + 44, middle, MUTED, 34)
        _TIME.draw(painter, left + 76, middle, self.scene.time, TEXT)
        stroke(painter, polyline((words - 15, middle - 20), (words - 15, middle + 20)), faded(TEXT, 0.3), 1)
        _CHAPTER.draw(painter, words, middle - 12, chapter, TEXT)
        _PLACE.draw(painter, words, middle + 14, place, EMPHASIS)


class Goal(_Badge):
    text = ""

    def present(self, goal: str) -> None:
        self.text = goal
        self.setAccessibleName(goal)
        self.update()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        width = area.width() - 100
        lines = _GOAL.wrap(self.text, width, 3)
        if lines:
            height = len(lines) * _GOAL.leading + 24
            self.draw_tab(painter, QRectF(-60, 1, max(map(_GOAL.width, lines)) + 156, height))
            draw_icon(painter, "flag", 38, 1 + height / 2, EMPHASIS, 24)
            _GOAL.draw_wrapped(painter, 64, 13, width, self.text, TEXT, 3)
