"""The first screen."""

import asyncio
from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QShowEvent
from PySide6.QtWidgets import QWidget

import assets
from app.translations import phrase, tr
from app.window import hotkeys
from app.window.kit.buttons import Button
from app.window.kit.canvas import Canvas
from app.window.kit.lettering import SMALL, Lettering
from app.window.kit.palette import ACCENT, EMPHASIS, GROUND, MUTED, ORCHID, TEXT, TINT, faded, gradient
from app.window.kit.shapes import polygon, pulse, stroke
from engine.view.types import MediaRef, StageView, StoryCard

_ROOT = Path(assets.__file__).parent.parent
_LOGO = Lettering(88, serif=True, bold=True, tracking=1)
_TAGLINE = Lettering(25, serif=True, tracking=1)
_ENTRY = Lettering(32, serif=True, bold=True, tracking=1)


async def title_media(ref: MediaRef) -> bytes:
    """No story is open on this screen, so its pictures are named by their path in the installation."""
    return await asyncio.to_thread((_ROOT / ref).read_bytes)


async def title_scene() -> StageView:
    return StageView.model_validate_json(await title_media("assets/ui/title.json"))


class _Entry(Button):
    HALO = 0

    def draw(self, painter: QPainter, face: QRectF) -> None:
        if self.hot:
            width, height = face.width(), face.height()
            plate = polygon((20, 0), (width, 0), (width - 20, height), (0, height))
            strength = 0.95 if self.hasFocus() else 0.4
            colours = (faded(ACCENT, strength), faded(ORCHID, strength * 0.75), faded(TINT, 0))
            painter.fillPath(plate, gradient(0, 0, width, 0, *colours))
        _ENTRY.draw(painter, 44, face.center().y(), self.caption, TEXT)


class TitleScreen(Canvas):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.latest: StoryCard | None = None
        self.continue_button = _Entry(self, phrase("Continue"))
        self.new_button = _Entry(self, phrase("New story"))
        self.stories_button = _Entry(self, phrase("Stories"))
        self.endings_button = _Entry(self, phrase("Endings"))
        self.connection_button = _Entry(self, phrase("Connection")).on_key(hotkeys.CONNECTION)
        self.settings_button = _Entry(self, phrase("Settings")).on_key(hotkeys.PAGE_KEYS["settings"])
        self.quit_button = _Entry(self, phrase("Quit"))

    def present(self, latest: StoryCard | None) -> None:
        self.latest = latest
        self.continue_button.setEnabled(latest is not None)
        self.stories_button.setEnabled(latest is not None)
        self.update()

    def arrange(self, area: QRectF) -> None:
        for index, entry in enumerate(self.findChildren(_Entry)):
            entry.put(_margin(area) - 40, area.center().y() - 36 + index * 72, 480, 60)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        left, middle, reach = _margin(area), area.center().y(), area.center().x() + 40
        veil = gradient(
            0, 0, reach, 0, faded(GROUND, 0.93), faded(GROUND, 0.86), faded(GROUND, 0.6), faded(GROUND, 0)
        )
        painter.fillRect(QRectF(0, 0, reach, area.height()), veil)
        _LOGO.draw(painter, left, middle - 250, tr("Nana Story"), TEXT)
        line = pulse(left, left + 520, middle - 164, left + 300, 1.2)
        for opacity, width in ((0.12, 12), (0.25, 6), (1, 2.4)):
            tone = faded(ACCENT, opacity)
            stroke(
                painter,
                line,
                gradient(left, 0, left + 520, 0, tone, tone, tone, tone, faded(ACCENT, 0)),
                width,
            )
        _TAGLINE.draw(painter, left + 2, middle - 116, tr("Say anything. She will remember."), EMPHASIS)
        if self.latest:
            where = tr("Last played: {place}, {time}", place=self.latest.place, time=self.latest.time)
            SMALL.draw(painter, left + 4, middle + 430, SMALL.elided(where, 520), MUTED)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.focusNextPrevChild(event.key() == Qt.Key.Key_Down)
        else:
            super().keyPressEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        (self.continue_button if self.latest else self.new_button).setFocus()


def _margin(area: QRectF) -> float:
    return max(100, area.center().x() - 820)
