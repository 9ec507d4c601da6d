"""The first screen."""

import asyncio
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QCursor, QKeyEvent, QMouseEvent, QPainter, QShowEvent
from PySide6.QtWidgets import QWidget

import assets
from app.translations import phrase, tr
from app.window import hotkeys
from app.window.kit.buttons import Button
from app.window.kit.canvas import Canvas, is_narrow
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import SMALL, Lettering
from app.window.kit.look import look
from app.window.kit.palette import (
    ACCENT,
    EMPHASIS,
    GROUND,
    MUTED,
    ORCHID,
    ROSE,
    TEXT,
    TINT,
    WHITE,
    faded,
    gradient,
)
from app.window.kit.shapes import polygon, pulse, stroke
from engine.view.base import MediaRef

if TYPE_CHECKING:
    from engine.view.stage import StageView
    from engine.view.stories import StoryCard

_ROOT = Path(assets.__file__).parent.parent
_LOGO = Lettering(88, serif=True, bold=True, tracking=1)
_TAGLINE = Lettering(25, serif=True, tracking=1)
_ENTRY = Lettering(32, serif=True, bold=True, tracking=1)
_ENTRY_WIDTH, _RULE_WIDTH = 480, 520


async def title_media(ref: MediaRef) -> bytes:
    """No story is open on this screen, so its pictures are named by their path in the installation."""
    return await asyncio.to_thread((_ROOT / ref).read_bytes)


async def title_scene() -> "StageView":
    from engine.view.stage import StageView

    return StageView.model_validate_json(await title_media("assets/ui/title.json"))


class _Entry(Button):
    """The pointer moves the focus, so that only one entry is ever lit."""

    HALO = 0
    is_daily = False

    def __init__(self, parent: QWidget, label: str) -> None:
        super().__init__(parent, label)
        self._pointer = QCursor.pos()
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def showEvent(self, event: QShowEvent) -> None:
        self._pointer = QCursor.pos()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        # Qt also reports a move when an entry appears under a pointer that lies still.
        if event.globalPosition().toPoint() != self._pointer:
            self.setFocus()
        super().mouseMoveEvent(event)

    def draw(self, painter: QPainter, face: QRectF) -> None:
        width, height, centred = face.width(), face.height(), is_narrow(self)
        focused = self.hasFocus()
        if focused:
            plate = polygon((20, 0), (width, 0), (width - 20, height), (0, height))
            if look.high_contrast:
                painter.fillPath(plate, ACCENT)
            else:
                rose, orchid = (faded(each, 0.95) for each in (ROSE, ORCHID))
                colours = (
                    (rose, rose, orchid) if centred else (rose, rose, faded(orchid, 0.7), faded(TINT, 0))
                )
                painter.fillPath(plate, gradient(0, 0, width, 0, *colours))
        colour = TEXT if not focused else GROUND if look.high_contrast else WHITE
        x, middle = width / 2 if centred else 44, height / 2
        right = _ENTRY.draw(painter, x, middle, self.caption, colour, centred / 2)
        if self.is_daily:
            ink = colour if focused else EMPHASIS
            draw_icon(painter, "sun", right + 28, middle + 1, ink, 22)
            SMALL.draw(painter, right + 46, middle + 1, tr("Daily life"), ink)


class TitleScreen(Canvas):
    chosen = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.latest: StoryCard | None = None
        self.painted = asyncio.Event()
        self.continue_button = _Entry(self, phrase("Continue"))
        self.new_button = _Entry(self, phrase("New story"))
        self.stories_button = _Entry(self, phrase("Stories"))
        self.daily_button = _Entry(self, phrase("Errands")).on_key(hotkeys.PAGE_KEYS["daily"])
        self.novels_button = _Entry(self, phrase("Step into a novel"))
        self.packs_button = _Entry(self, phrase("Characters and packs"))
        self.endings_button = _Entry(self, phrase("Endings"))
        self.connection_button = _Entry(self, phrase("Connection")).on_key(hotkeys.CONNECTION)
        self.settings_button = _Entry(self, phrase("Settings")).on_key(hotkeys.PAGE_KEYS["settings"])
        self.quit_button = _Entry(self, phrase("Quit"))
        self.opener: Button | None = None
        """The entry that was last chosen, to which the focus returns."""
        for entry in self.findChildren(_Entry):
            entry.clicked.connect(lambda _checked=False, entry=entry: setattr(self, "opener", entry))
            entry.clicked.connect(self.chosen)

    def present(self, latest: "StoryCard | None") -> None:
        self.latest = latest
        self.continue_button.setEnabled(latest is not None)
        self.continue_button.is_daily = bool(latest and latest.daily)
        self.refresh()

    @property
    def last_played(self) -> str:
        latest = self.latest
        if latest and latest.daily:
            return tr("Last played: {title} (daily life)", title=latest.title)
        return (
            tr("Last played: {title} ({time} in the story)", title=latest.title, time=latest.time)
            if latest
            else ""
        )

    def arrange(self, area: QRectF) -> None:
        left = area.center().x() - _ENTRY_WIDTH / 2 if self.narrow else _margin(area) - 40
        top, step = self._menu_top(area), 57 if self.narrow else 62
        for index, entry in enumerate(self.findChildren(_Entry)):
            entry.put(left, top + index * step, _ENTRY_WIDTH, 56)
        self.continue_button.setAccessibleDescription(self.last_played)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        self.painted.set()
        top = self._menu_top(area)
        self._draw_veil(painter, area, top)
        if self.narrow:
            x, align, logo, rule, tagline, foot = area.center().x(), 0.5, top - 150, top - 84, top - 44, 593
        else:
            x, align, logo, rule, tagline, foot = _margin(area), 0, top - 214, top - 128, top - 80, 648
        lettering = replace(_LOGO, size=76) if self.narrow else _LOGO
        lettering.draw(painter, x, logo, tr("Nana Story"), TEXT, align)
        left = x - _RULE_WIDTH * align
        line = pulse(left, left + _RULE_WIDTH, rule, left + 300, 1.2, 0.75 if self.narrow else 1)
        for opacity, width in ((0.12, 12), (0.25, 6), (1, 2.4)):
            tone, clear = faded(ACCENT, opacity), faded(ACCENT, 0)
            tones = (clear if self.narrow else tone, tone, tone, tone, clear)
            stroke(painter, line, gradient(left, 0, left + _RULE_WIDTH, 0, *tones), width)
        _TAGLINE.draw(painter, x + 2, tagline, tr("Say anything. She will remember."), EMPHASIS, align)
        SMALL.draw(painter, x + 4, top + foot, SMALL.elided(self.last_played, _RULE_WIDTH), MUTED, align)

    def _draw_veil(self, painter: QPainter, area: QRectF, menu_top: float) -> None:
        """Thick behind the words, and clear before it reaches her face."""
        opacities = (1, 1, 1, 0.96, 0) if look.high_contrast else (0.94, 0.91, 0.84, 0.5, 0)
        colours = [faded(GROUND, opacity) for opacity in opacities]
        if self.narrow:
            start, end = menu_top, menu_top - 310
            veiled = QRectF(0, end, area.width(), area.bottom() - end)
            painter.fillRect(veiled, gradient(0, start, 0, end, *colours))
        else:
            start, end = _margin(area) + 100, max(_margin(area) + 700, area.center().x() - 90)
            painter.fillRect(QRectF(0, 0, end, area.height()), gradient(start, 0, end, 0, *colours))

    def _menu_top(self, area: QRectF) -> float:
        return area.bottom() - 631 if self.narrow else area.center().y() - 170

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.focusNextPrevChild(event.key() == Qt.Key.Key_Down)
        else:
            super().keyPressEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        first = self.continue_button if self.continue_button.isEnabled() else self.new_button
        (self.opener if self.opener and self.opener.isEnabled() else first).setFocus()


def _margin(area: QRectF) -> float:
    return max(100, area.center().x() - 820)
