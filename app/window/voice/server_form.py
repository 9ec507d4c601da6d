"""The settings of a speech server. It is taken into use once it has said a line."""

import asyncio

from PySide6.QtWidgets import QWidget

from app.settings import SPEECH, Connection
from app.translations import phrase, tr
from app.voice.speaking import Speaker, plain
from app.window.connection import verdicts
from app.window.connection.pasted import clean_name
from app.window.connection.side_server import VoiceServerForm
from app.window.connection.verdict_card import VerdictCard
from app.window.connection.verdicts import Verdict
from app.window.kit.buttons import Button
from app.window.kit.fields import Field
from app.window.shell import Shell
from app.window.voice.samples import sample_in
from app.window.voice.silences import verdict_on_silence

_TIMEOUT_SECONDS = 30.0
"""Auto waits this long for a line that never comes."""


class ServerForm(VoiceServerForm):
    SOURCE = SPEECH
    DEFAULT_MODEL = "tts-1"

    def __init__(self, parent: QWidget, shell: Shell, status: VerdictCard) -> None:
        super().__init__(parent)
        self.status, self._speaker = status, Speaker(self)
        self.add_address_and_model(shell.preferences, shell.tasks)
        self.voice = Field(self)
        self.voice.setPlaceholderText("alloy")
        self.add_key()
        self.wire(Button(self, phrase("Test and use"), "plug", primary=True, size=20))

    def stop(self) -> None:
        super().stop()
        self._speaker.stop()

    def leave(self) -> None:
        super().leave()
        self._speaker.close()

    def _columns(self, width: float) -> list[tuple[Field, float, float, str]]:
        return [
            (self.address, 0, width * 0.5 - 14, tr("Address")),
            (self.model, width * 0.5, width * 0.26 - 14, tr("Model")),
            (self.voice, width * 0.76, width * 0.24, tr("Voice to test")),
        ]

    def _standing(self) -> Verdict:
        if not self._holds(self._preferences.settings.speech_server):
            return Verdict(
                "quiet", tr("Not in use until it is tested"), tr("The test has it say one short line.")
            )
        return verdicts.key_not_kept() if self._preferences.speech_server_lacks_key else _in_use(self._model)

    def _start_trial(self, connection: Connection, key: str) -> None:
        connection = connection.model_copy(update={"timeout": _TIMEOUT_SECONDS})

        def judge(reason: str) -> None:
            if not reason:
                self._tasks.start(self._preferences.use_speech_server(connection, key))
                self.key.wipe()
            self._show(verdict_on_silence(reason) if reason else _in_use(connection.model))

        self._request.start(
            lambda: self._try(connection, key), judge, lambda error: self._show(verdicts.failed(error))
        )

    async def _try(self, connection: Connection, key: str) -> str:
        """Why it is silent, or nothing as soon as it sounds."""
        speaker, settings, lang = self._speaker, self._preferences.settings, self._preferences.language
        speaker.use(await self._preferences.endpoint(SPEECH, connection, key))
        speaker.forget()  # A line that it has kept would prove nothing.
        speaker.set_volume(settings.voice_volume)
        outcomes: asyncio.Queue[str] = asyncio.Queue()
        links = (
            speaker.started.connect(lambda: outcomes.put_nowait("")),
            speaker.failed.connect(lambda reason: outcomes.put_nowait(reason)),
            speaker.finished.connect(lambda: outcomes.put_nowait("not_audio")),
        )
        try:
            speaker.say(plain(sample_in(lang)), lang, clean_name(self.voice.text()))
            return await outcomes.get()
        finally:
            for link in links:
                Speaker.disconnect(link)


def _in_use(model: str) -> Verdict:
    return Verdict("good", tr("{model} speaks the lines", model=model))
