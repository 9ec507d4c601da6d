"""Push to talk, from the key going down to the words landing in the box."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from math import ceil
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from app.voice.listening.faults import Unheard
from app.voice.listening.recording import MOST_SECONDS
from app.window.advice import Advice
from app.window.kit.announcing import announce
from app.window.kit.canvas import tab_through
from app.window.listening.dictation import Dictation
from app.window.listening.holding import TalkKey
from app.window.listening.loading import load_listening
from app.window.listening.transcribers import Transcribers
from app.window.listening.widgets import State, TalkButton, TalkRow
from app.window.listening.wording import advice_on
from app.window.play.screen import PlayScreen
from app.window.preferences import Preferences
from app.window.tasks import Tasks, TaskSlot
from engine.errors import GameError
from engine.view.play import PlayerView

if TYPE_CHECKING:
    from app.voice.listening.microphone import Capture

_POLL_MS = 50
_LIKE_A_REFUSAL = ("no_microphone", "microphone_failed", "no_signal")


class PushToTalk(QObject):
    """`recording` tells when the microphone opens and closes. `failed` gives an `Advice`."""

    recording = Signal(bool)
    failed = Signal(Advice)

    def __init__(self, play: PlayScreen, preferences: Preferences, tasks: Tasks) -> None:
        super().__init__(play)
        self._play, self._box, self._preferences, self._tasks = play, play.reply, preferences, tasks
        self.button, self.row = TalkButton(self._box), TalkRow(self._box)
        self.is_recording = False
        self._is_held = False
        self._key = TalkKey(self._box, self._can_begin, lambda: self._is_held or bool(self._writing))
        self._dictation, self._transcribers = Dictation(self._box), Transcribers(preferences)
        self._is_loaded = False
        self._capture: Capture | None = None
        """From asking for the microphone until giving it up."""
        self._loading, self._preparing = TaskSlot(tasks), TaskSlot(tasks)
        self._writing: list[asyncio.Task[None]] = []
        """The recordings that are being written down, the oldest first."""
        self._story: str | None = None
        self._way: tuple[object, ...] = ()
        self._opened_at = 0.0
        self._clock = QTimer(self, interval=_POLL_MS)

        self._box.furnish(self.button, self.row)
        tab_through((self._box, self.button, self.row.dismiss_button))
        self._clock.timeout.connect(self._tick)
        for control in (self._key, self.button):
            control.pressed.connect(self._begin)
            control.released.connect(self._finish)
        self._key.escaped.connect(self.cancel)
        self._key.left.connect(self._drop)
        self.row.dismiss_button.clicked.connect(self._dismiss_tone)
        self._dictation.changed.connect(self._show)
        play.turns.tone = self._dictation.take_tone
        play.turns.committed.connect(self._dictation.told)
        play.turns.failed.connect(self._dictation.give_back)
        play.reader.moved.connect(self._follow_story)
        preferences.changed.connect(self._follow_settings)
        self._follow_settings()

    def cancel(self) -> None:
        self._close_microphone()
        self._preparing.stop()
        writing, self._writing = self._writing, []
        for task in writing:
            task.cancel()
        self._show()

    def close(self) -> None:
        self._key.watch(False)
        self.button.setEnabled(False)
        self.cancel()
        self._transcribers.rest()

    def _follow_settings(self) -> None:
        settings = self._preferences.settings
        if not settings.hear_tone:
            self._dictation.forget()
        if (way := (settings.listening, settings.listening_model)) == self._way:
            return
        self._way, is_on = way, settings.listening != "off"
        self.cancel()
        self._transcribers.rest()
        self._key.watch(is_on)
        self.button.setVisible(is_on)
        self._box.reshaped.emit()
        if not is_on:
            self._dictation.forget()
        elif not self._is_loaded:
            self._loading.start(self._load_quietly, lambda _: None)

    def _follow_story(self) -> None:
        story = self._play.view.story if self._play.view else None
        if story != self._story:
            self._story = story
            self.cancel()
            self._dictation.forget()

    async def _load(self) -> None:
        await load_listening()
        self._is_loaded = True

    async def _load_quietly(self) -> None:
        with suppress(Unheard):  # It is told when the player tries to speak.
            await self._load()

    def _can_begin(self) -> bool:
        return self.button.isVisible() and self.button.isEnabled() and not self._box.composing

    def _begin(self) -> None:
        if not self._is_held:
            self._follow_story()
            self._is_held = True
            self._preparing.start(lambda: self._telling(self._open), lambda _: None)

    async def _open(self) -> None:
        if not self._is_loaded:
            await self._load()
        from app.voice.listening.microphone import Capture

        if self._is_held:
            self._capture = Capture()
            await self._capture.opened()
        if not self._is_held:
            raise Unheard("too_short")
        self.is_recording, self._opened_at = True, time.monotonic()
        self.row.seconds_left = MOST_SECONDS
        self.recording.emit(True)
        self._clock.start()
        self._show()
        await self._transcribers.prepare()

    def _tick(self) -> None:
        self.row.seconds_left = ceil(MOST_SECONDS - (time.monotonic() - self._opened_at))
        if self.row.seconds_left <= 0:
            self._finish()
        elif self._capture and self._capture.fault:
            self._give_up(self._capture.fault)
        elif self._capture:
            if (level := self._capture.level()) is not None:
                self.row.add_level(level)
            self.row.update()

    def _close_microphone(self) -> "Capture | None":
        """Returns what was being recorded, if it had come to that."""
        capture, self._capture, self._is_held = self._capture, None, False
        if capture:
            capture.stop()
        if not self.is_recording:
            return None
        self.is_recording = False
        self._clock.stop()
        self.recording.emit(False)
        self._show()
        return capture

    def _drop(self) -> None:
        if self._is_held and not self.is_recording:  # Or it would be told as a tap.
            self._preparing.stop()
        self._close_microphone()

    def _finish(self) -> None:
        if (capture := self._close_microphone()) and (view := self._play.view):
            earlier = list(self._writing)
            task = self._tasks.start(self._telling(lambda: self._write_down(capture, view, earlier)))
            task.add_done_callback(self._written)
            self._writing.append(task)
            self._show()

    async def _write_down(
        self, capture: "Capture", view: PlayerView, earlier: list[asyncio.Task[None]]
    ) -> None:
        heard = await self._transcribers.hear(await capture.recording(), view.lang)
        if earlier:
            await asyncio.wait(earlier)
        await self._box.composed()
        if self._play.view and self._play.view.story == view.story:
            self._dictation.add(heard if self._preferences.settings.hear_tone else replace(heard, tone=None))
            if not self.is_recording:  # A screen reader would speak into the microphone.
                announce(self._box, heard.words)

    def _written(self, task: asyncio.Task[None]) -> None:
        if task in self._writing:
            self._writing.remove(task)
            self._show()

    async def _telling(self, work: Callable[[], Awaitable[None]]) -> None:
        try:
            await work()
        except (Unheard, GameError) as fault:
            if asyncio.current_task() in self._writing:
                self._tell(fault)
            else:
                self._give_up(fault)

    def _give_up(self, fault: Unheard | GameError) -> None:
        self._close_microphone()
        self._tell(fault)

    def _tell(self, fault: Unheard | GameError) -> None:
        if isinstance(fault, Unheard) and fault.reason in _LIKE_A_REFUSAL:
            from app.voice.listening.microphone import is_refused

            fault = Unheard("not_allowed") if is_refused() else fault
        self.failed.emit(advice_on(fault))

    def _dismiss_tone(self) -> None:
        self._box.setFocus()
        self._dictation.forget()

    def _show(self) -> None:
        state: State | None = "listening" if self.is_recording else "writing" if self._writing else None
        state = state or ("tone" if self._dictation.tone else None)
        if state != self.row.state:
            self.button.lit = self.is_recording
            self.button.update()
            self.row.present(state)
            self._box.reshaped.emit()
            if state == "tone":
                announce(self.row, self.row.accessibleName())
