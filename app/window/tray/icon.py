"""The icon in the system's tray, with its menu, tooltip and notifications."""

import sys
from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMenu, QSystemTrayIcon, QWidget

from app.translations import phrase, tr
from engine.view.daily import ErrandView, Notification

_ENTRIES = {
    "show": phrase("Show the window"),
    "daily": phrase("Daily"),
    "companion": phrase("Companion mode"),
    "pause": phrase("Pause speaking first"),
    "quit": phrase("Quit"),
}
# Qt cannot ask whether a Linux desktop reads markup, and one that does not would show an escape as it is.
_LOOK_ALIKES = str.maketrans("<>&", "＜＞＆")
_SHOWN_MS, _MOST_AT_ONCE = 15_000, 3
_TIP_LENGTH = 127
"""All that Windows shows."""


def has_tray() -> bool:
    """A panel can start after the game, or end before it."""
    return QSystemTrayIcon.isSystemTrayAvailable()


class TrayIcon(QObject):
    """`opened` gives the story of a notification that was clicked, or None."""

    opened = Signal(object)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._picture, self._tip = window.windowIcon(), ""
        self.in_tray: QSystemTrayIcon | None = None
        self._story: str | None = None
        self._menu = QMenu(window)
        self.entries = {name: self._menu.addAction("") for name in _ENTRIES}
        self.entries["pause"].setCheckable(True)
        for name in ("pause", "quit"):
            self._menu.insertSeparator(self.entries[name])

    def show(self) -> None:
        """It is made only once there is a tray, because Qt then chooses for good how to speak to it."""
        if self.in_tray is None and has_tray():
            self.in_tray = icon = QSystemTrayIcon(self._picture, self)
            icon.setContextMenu(self._menu)
            icon.setToolTip(self._tip)
            icon.activated.connect(self._take_click)
            icon.messageClicked.connect(lambda: self.opened.emit(self._story))
            icon.show()

    def hide(self) -> None:
        if self.in_tray:
            self.in_tray.hide()

    def present(self, coming: ErrandView | None, *, is_paused: bool) -> None:
        for name, label in _ENTRIES.items():
            self.entries[name].setText(tr(label))
        self.entries["pause"].setChecked(is_paused)
        tip = tr("Nana Story")
        if coming:
            tip += "\n" + tr("Next: {when} · {what}", when=coming.when, what=coming.text)
        self._tip = _shortened(tip, _TIP_LENGTH).translate(_LOOK_ALIKES)
        self.show()
        if self.in_tray:
            self.in_tray.setToolTip(self._tip)

    def notify(self, notifications: Sequence[Notification]) -> None:
        """As one, since on most systems each would replace the one before."""
        speakers = {each.speaker for each in notifications}
        lines = [each.text for each in notifications[:_MOST_AT_ONCE]]
        if more := len(notifications[_MOST_AT_ONCE:]):
            lines.append(tr("{count} more", count=more))
        title = speakers.pop() if len(speakers) == 1 else ""
        self.say(title or tr("Reminder"), "\n".join(lines), notifications[0].story)

    def say(self, title: str, text: str, story: str | None = None) -> None:
        self._story = story
        if sys.platform not in ("win32", "darwin"):
            title, text = title.translate(_LOOK_ALIKES), text.translate(_LOOK_ALIKES)
        self.show()
        if self.in_tray:
            self.in_tray.showMessage(title, text, self._picture, _SHOWN_MS)

    def _take_click(self, reason: QSystemTrayIcon.ActivationReason) -> None:
        # On macOS the same click opens the menu.
        if reason == QSystemTrayIcon.ActivationReason.Trigger and sys.platform != "darwin":
            self.entries["show"].trigger()


def _shortened(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"
