"""Hearing a line of the backlog again."""

from PySide6.QtCore import QObject

from app.voice.speaking import plain
from app.window.shell import Shell
from app.window.tasks import TaskSlot
from app.window.voice.speech import Utterance
from engine.view.timeline import LogLine


class Replay(QObject):
    def __init__(self, parent: QObject, shell: Shell) -> None:
        super().__init__(parent)
        self._shell, self._speech, self._fetching = shell, shell.speech, TaskSlot(shell.tasks)

    def has_a_voice(self, line: LogLine) -> bool:
        settings = self._shell.preferences.settings
        is_narrated = line.kind != "player" and (settings.speak_narration or settings.self_voicing)
        return self._speech.engine is not None and (line.kind == "dialogue" or is_narrated)

    def say(self, line: LogLine | None) -> None:
        async def fetch(line: LogLine) -> None:
            is_dialogue = line.kind == "dialogue" and line.beat
            spoken = (
                await self._shell.game.spoken(line.node, line.beat or "") if is_dialogue else plain(line.text)
            )
            self._speech.stop()
            if spoken:
                self._speech.say([Utterance(spoken, self._speech.story_lang, self)])

        if line and self.has_a_voice(line):
            self._fetching.start(lambda: fetch(line), lambda _: None)

    def stop(self) -> None:
        self._fetching.stop()
        self._speech.stop(self)
