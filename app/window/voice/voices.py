"""Joins speech to the window: the story's pages, reminders, the music, the keys and what went wrong."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QWidget

from app.voice.speaking import plain
from app.window import hotkeys
from app.window.advice import Advice
from app.window.audio.ducking import Ducking
from app.window.company.members import members_of
from app.window.kit.lettering import has_han
from app.window.listening.wording import is_about_listening
from app.window.play.pacing import Pacer
from app.window.play.reader import Reader
from app.window.stage.stage import Stage
from app.window.voice.dubbing import Dubbing
from app.window.voice.self_voicing import SelfVoicing
from app.window.voice.silences import OFF, advice_on_silence
from app.window.voice.speech import Utterance
from engine.view.daily import Notification

if TYPE_CHECKING:
    from app.window.main_window import MainWindow


class Voices(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window, self._speech, play = window, window.speech, window.play
        self._told: set[str] = set()
        self._in_use: object = None
        self._company: set[str] = set()
        self._coverable: Advice | None = None
        """Its own last notice, or the one that was up when the player asked for a line."""
        self.self_voicing = SelfVoicing(self, self._speech, window.preferences)
        self.dubbing = self.dub(play, play.reader, play.pacer, window.stage)
        ducking = Ducking(self, window.soundtrack)
        self._speech.changed.connect(lambda: ducking.follow(is_speaking=self._speech.current is not None))
        self._speech.failed.connect(self._explain)
        self.self_voicing.toggled.connect(self._toggle_self_voicing)
        window.preferences.changed.connect(self._apply)
        window.story_opened.connect(self._introduce)
        play.reader.moved.connect(self._follow_company)
        self._apply()

    def dub(self, screen: QWidget, reader: Reader, pacer: Pacer, stage: Stage) -> Dubbing:
        """For as long as the screen lives."""
        dubbing = Dubbing(screen, reader, pacer, stage, self._speech, self._window.preferences)
        QShortcut(QKeySequence(hotkeys.REPEAT), screen, lambda: self._repeat(dubbing), autoRepeat=False)
        return dubbing

    def remind(self, notifications: tuple[Notification, ...]) -> None:
        # Self-voicing reads the cards.
        if self._speech.engine and not self.self_voicing.is_on:
            self._window.tasks.start(self._remind(notifications))

    def leave_story(self) -> None:
        self.dubbing.stop()
        self._speech.forget()

    def close(self) -> None:
        self.self_voicing.close()
        self._speech.close()

    async def _remind(self, notifications: tuple[Notification, ...]) -> None:
        for each in notifications:
            line, lang = plain(each.text), "zh-CN" if has_han(each.text) else "en"
            if (view := self._window.play.view) and view.story == each.story:
                lang = view.lang
            cast = await self._window.game.voices(lang)
            voice = next((one for one in cast if one.name == each.speaker), line.voice)
            if QApplication.activeWindow():
                line = line.model_copy(update={"voice": voice})
                self._speech.say([Utterance(line, lang, self)], is_patient=True)

    def _repeat(self, dubbing: Dubbing) -> None:
        if self._window.preferences.settings.speech == "off" and not self.self_voicing.is_on:
            self._window.tell(OFF)
        else:
            self._told.clear()  # Whoever asks again and hears nothing is owed the reason again.
            self._coverable = self._window.notice.advice
            self._speech.stop()
            dubbing.repeat()

    def _toggle_self_voicing(self) -> None:
        async def toggle() -> None:
            preferences = self._window.preferences
            is_on = not preferences.settings.self_voicing
            await preferences.change(self_voicing=is_on)
            if is_on and self._window.play.isVisible():
                self.dubbing.repeat()

        self._window.tasks.start(toggle())

    def _apply(self) -> None:
        preferences = self._window.preferences
        in_use = preferences.settings.speech, preferences.speech_server, preferences.settings.self_voicing
        if in_use != self._in_use:
            self._in_use = in_use
            self._told.clear()
            self._introduce()

    def _names_in_company(self) -> set[str]:
        view = self._window.play.view
        return {each.name for each in members_of(view)} if view else set()

    def _follow_company(self) -> None:
        if self._names_in_company() != self._company:
            self._introduce()

    def _introduce(self) -> None:
        async def introduce() -> None:
            cast = await self._window.game.voices(self._speech.story_lang, installed=False)
            keys = {each.name: each.key for each in reversed(cast)}
            self._speech.introduce(cast, {keys[name] for name in self._company if name in keys})

        self._company = self._names_in_company()
        if self._speech.engine and self._window.play.view:
            self._window.tasks.start(introduce())

    def _explain(self, reason: str) -> None:
        """Once, and unasked only in place of other news of voice. The Voice page says it in its own way."""
        window, shown = self._window, self._window.notice.advice
        has_room = shown is None or shown is self._coverable or is_about_listening(shown)
        if (window.sheet and window.sheet.EXPLAINS_SILENCE) or not has_room or window.isHidden():
            return
        if reason not in self._told:
            self._told.add(reason)
            self._coverable = advice_on_silence(reason)
            window.tell(self._coverable)
