"""The column of sources. Picking one only shows it; its Use button switches to what it remembers.

In a narrow window it is folded to the source that is shown, and opens over the page.
"""

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from app.translations import phrase, tr
from app.window.connection.sources import OFFLINE, OTHER, PROFILE, all_sources, preset, source_name
from app.window.kit.buttons import Button
from app.window.kit.canvas import Canvas
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import Lettering
from app.window.kit.look import look
from app.window.kit.palette import ACCENT, GOOD, MUTED, ORCHID, TEXT, TINT, faded, gradient
from app.window.kit.shapes import focus_ring, polygon, polyline, stroke
from app.window.preferences import Preferences

_NAME, _MODEL = Lettering(24, serif=True, bold=True), Lettering(17)
_ICONS = {OFFLINE: "quill", OTHER: "server", PROFILE: "folder"}
_USE_ROOM, _CHEVRON_ROOM = 96, 44
FOLDED_HEIGHT = 76


class _Entry(Button):
    HALO = 0
    source = OFFLINE
    model = ""
    in_use = False
    chevron = ""

    @property
    def caption(self) -> str:
        return source_name(self.source)

    def draw(self, painter: QPainter, face: QRectF) -> None:
        width, height, middle = face.width(), face.height(), face.center().y()
        plate = polygon((16, 2), (width - 2, 2), (width - 16, height - 2), (2, height - 2))
        if self.isChecked() or self.hot:
            strength = (0.3 if look.light or look.high_contrast else 0.7) * (1 if self.isChecked() else 0.3)
            colours = (faded(ACCENT, strength), faded(ORCHID, strength * 0.6), faded(TINT, strength * 0.15))
            painter.fillPath(plate, gradient(0, 0, width, 0, *colours))
        if self.hasFocus():
            focus_ring(painter, plate)
        elif self.isChecked() and look.high_contrast:
            stroke(painter, plate, ACCENT)
        if self.chevron:
            draw_icon(painter, self.chevron, width - 44, middle, TEXT, 26)
            width -= _CHEVRON_ROOM
        service, quiet = preset(self.source), TEXT if self.isChecked() else MUTED
        icon = ("screen" if service.local else "cloud") if service else _ICONS[self.source]
        draw_icon(painter, icon, 38, middle, quiet, 26)
        _NAME.draw(painter, 66, middle - (12 if self.model else 0), self.caption, TEXT)
        _MODEL.draw(painter, 66, middle + 16, _MODEL.elided(self.model, width - 72 - _USE_ROOM), quiet)
        if self.in_use:
            _MODEL.draw(painter, width - 30, middle, tr("In use"), GOOD, 1)


class Rail(Canvas):
    picked = Signal(str)
    used = Signal(str)
    unfolded_changed = Signal()

    def __init__(self, parent: QWidget, preferences: Preferences) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self.unfolded = False
        self._chosen = OFFLINE
        self.entries = {source: _Entry(self) for source in all_sources()}
        self.use_buttons = {source: Button(self, phrase("Use"), size=17) for source in self.entries}
        for source, entry in self.entries.items():
            entry.source = source
            entry.setCheckable(True)
            entry.installEventFilter(self)
            entry.clicked.connect(lambda _checked=False, source=source: self._click(source))
            self.use_buttons[source].clicked.connect(lambda _checked=False, to=source: self.used.emit(to))
        preferences.changed.connect(self.refresh)
        self.used.connect(lambda: self._unfold(False))

    def select(self, chosen: str) -> None:
        """Tab stops once in the column, and the arrows move within it."""
        self._chosen = chosen
        self.entries[chosen].show()
        for source, entry in self.entries.items():
            entry.setChecked(source == chosen)
            entry.setFocusPolicy(Qt.FocusPolicy.StrongFocus if source == chosen else Qt.FocusPolicy.NoFocus)
            if entry.hasFocus():
                self.entries[chosen].setFocus()
        self.refresh()

    def arrange(self, area: QRectF) -> None:
        listed = [self._chosen] if self.narrow and not self.unfolded else list(self.entries)
        step, connections = min(96, area.height() / len(listed)), self._preferences.settings.connections
        width = area.width() - (10 if self.narrow else 20)
        for source, entry in self.entries.items():
            top = step * listed.index(source) if source in listed else 0
            entry.model = connections[source].model if source in connections else ""
            entry.in_use = source == self._preferences.source
            entry.chevron = ("up" if self.unfolded else "down") * (self.narrow and source == self._chosen)
            entry.put(0, top, width, step - 8)
            entry.setVisible(source in listed)
            entry.setAccessibleName(entry.caption)
            entry.setAccessibleDescription(tr("Opens the list of services") * (entry.chevron == "down"))
            button = self.use_buttons[source]
            button.put(width - _USE_ROOM - _CHEVRON_ROOM * bool(entry.chevron), top + step / 2 - 21, 72, 34)
            button.setVisible(
                source in listed and not entry.in_use and (source == OFFLINE or bool(entry.model))
            )
            button.setAccessibleDescription(entry.caption)

    def _click(self, source: str) -> None:
        self._unfold(self.narrow and not self.unfolded)
        self.picked.emit(source)

    def _unfold(self, unfolded: bool) -> None:
        self.unfolded = unfolded
        self.unfolded_changed.emit()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        if self.narrow:
            return
        fade = gradient(0, 0, 0, area.height(), faded(MUTED, 0.05), faded(MUTED, 0.35), faded(MUTED, 0.05))
        stroke(painter, polyline((area.right() - 1, 0), (area.right() - 1, area.height())), fade, 1)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if (
            isinstance(watched, _Entry)
            and isinstance(event, QKeyEvent)
            and event.type() == event.Type.KeyPress
        ):
            step = {Qt.Key.Key_Up.value: -1, Qt.Key.Key_Down.value: 1}.get(event.key())
            if step:
                sources = list(self.entries)
                self.picked.emit(sources[(sources.index(watched.source) + step) % len(sources)])
                return True
        return False
