"""Reads the interface aloud. It watches the focus and hears announcements, so screens need no code."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QMouseEvent, QWindow
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from app.translations import tr
from app.voice.speaking import INTERFACE, plain
from app.window import hotkeys
from app.window.kit.announcing import announcements
from app.window.play.dialogue import DialoguePanel
from app.window.preferences import Preferences
from app.window.tray.bubble import Bubble
from app.window.voice.describing import (
    Description,
    describe,
    is_control,
    later_rows,
    places_of,
    whole_screen,
)
from app.window.voice.speech import Speech, Utterance

_LOOK_MS = 60
_ERASING_KEYS = (Qt.Key.Key_Backspace, Qt.Key.Key_Delete)
_POINTING = (QEvent.Type.MouseMove, QEvent.Type.MouseButtonPress)


@dataclass(frozen=True)
class _Seen:
    subject: QWidget | None = None
    description: Description = field(default_factory=Description)
    places: tuple[tuple[QWidget, Description], ...] = ()


class SelfVoicing(QObject):
    """PySide cannot subscribe to accessibility events, so while it is on it looks many times a second.

    Its keys are taken from whichever window is in front, since a shortcut would belong to only one.
    """

    toggled = Signal()

    def __init__(self, parent: QObject, speech: Speech, preferences: Preferences) -> None:
        super().__init__(parent)
        self._speech, self._preferences = speech, preferences
        self._seen, self._news = _Seen(), list[str]()
        self._focused: QWidget | None = None
        self._pointed: QWidget | None = None
        self._is_typing = False
        self._looks = QTimer(self, interval=_LOOK_MS)
        self._looks.timeout.connect(self.look)
        self._keys = {
            hotkeys.SELF_VOICING: self.toggled.emit,
            hotkeys.READ_SCREEN: self._read_screen,
            hotkeys.READ_TYPED: self._read_typed,
        }
        announcements().made.connect(self._hear)
        preferences.changed.connect(self._apply)
        if isinstance(application := QGuiApplication.instance(), QGuiApplication):
            application.focusWindowChanged.connect(self._watch)
            self._watch(application.focusWindow())
        self._apply()

    @property
    def is_on(self) -> bool:
        return self._looks.isActive()

    def close(self) -> None:
        self._preferences.changed.disconnect(self._apply)
        self._looks.stop()

    def look(self) -> None:
        """Say what has changed since the last look."""
        focused = (
            QApplication.activePopupWidget() or QApplication.focusWidget() or QApplication.activeWindow()
        )
        if focused is None:
            self._seen = _Seen()
            self._speech.stop(self)
            return
        pointed = self._pointed
        if focused is not self._focused or not (pointed and isValid(pointed) and pointed.isVisible()):
            self._focused, self._pointed = focused, None
        subject, former = self._pointed or focused, self._seen
        self._seen = now = _Seen(
            subject, describe(subject), tuple((each, describe(each)) for each in places_of(subject))
        )
        news, self._news = self._news, []
        entered = [
            words
            for place in now.places
            if place not in former.places and not (place[0].isWindow() and former.subject)
            for words in place[1].whole
        ]
        if subject is former.subject:
            self._say((*entered, *self._changes(former.description, now.description), *news), is_patient=True)
        else:
            self._say((*entered, *news, *now.description.whole, *later_rows(subject)))

    def _changes(self, former: Description, now: Description) -> Iterable[str]:
        if now.name != former.name:
            yield now.name
        if now.state != former.state:
            yield now.state
        if now.typed != former.typed and not self._is_typing:
            yield now.typed
        if now.hint != former.hint and not self._is_typing:
            yield now.hint

    def _say(self, texts: Iterable[str], *, is_patient: bool = False) -> None:
        lines = dict.fromkeys(line.strip() for text in texts for line in text.splitlines() if line.strip())
        lang = self._preferences.language
        self._speech.say(
            [Utterance(plain(line, INTERFACE), lang, self) for line in lines], is_patient=is_patient
        )

    def _apply(self) -> None:
        if self._preferences.settings.self_voicing == self.is_on:
            return
        self._seen, self._news = _Seen(), []
        if self.is_on:
            self._looks.stop()
        else:
            self._looks.start()
            self._say([tr("Self-voicing is on. {key} turns it off.", key=hotkeys.SELF_VOICING)])

    def _hear(self, widget: QWidget, text: str) -> None:
        # Pages are left to the dubbing, which gives each speaker's own voice.
        is_a_page = isinstance(widget, DialoguePanel) or (isinstance(widget, Bubble) and not widget.aside)
        if self.is_on and not is_a_page and widget.window().isVisible() and QApplication.activeWindow():
            self._news.append(text)

    def _read_screen(self) -> None:
        if window := QApplication.activeWindow():
            self._speech.stop()
            self._say(whole_screen(window))

    def _read_typed(self) -> None:
        if focused := QApplication.focusWidget():
            self._speech.stop()
            self._say([describe(focused).typed or tr("Nothing is typed here.")])

    def _watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() != QEvent.Type.KeyRelease:
            return self._take_key(event)
        if self.is_on and isinstance(event, QMouseEvent) and event.type() in _POINTING:
            self._point_at(QApplication.widgetAt(event.globalPosition().toPoint()))
            if event.type() == QEvent.Type.MouseButtonPress:
                self._is_typing = False
                self._speech.overtake()
        return False

    def _point_at(self, widget: QWidget | None) -> None:
        while widget and not is_control(widget):
            widget = widget.parentWidget()
        if widget and widget is not self._seen.subject:
            self._pointed = widget
            self._speech.overtake()

    def _take_key(self, event: QKeyEvent) -> bool:
        key = QKeySequence(event.keyCombination()).toString()
        action = self._keys.get(key)
        if action and (self.is_on or key == hotkeys.SELF_VOICING):
            if event.type() == QEvent.Type.KeyPress and not event.isAutoRepeat():
                action()
            event.accept()
            return True
        if self.is_on:
            if self._pointed and self._focused and isValid(self._focused):
                # Back to the focus, of which only what this key changes is news.
                self._seen = _Seen(self._focused, describe(self._focused), self._seen.places)
            self._pointed = None
            is_a_letter = event.text().isprintable() and bool(event.text())
            is_a_chord = (
                event.modifiers() & ~Qt.KeyboardModifier.ShiftModifier == Qt.KeyboardModifier.ControlModifier
            )
            self._is_typing = (is_a_letter and not is_a_chord) or event.key() in _ERASING_KEYS
            self._speech.overtake()
            if event.key() == Qt.Key.Key_Control:
                self._speech.stop()
        return False
