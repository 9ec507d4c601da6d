"""The settings of a transcription server."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from app.settings import Connection
from app.translations import phrase, tr
from app.window.connection.side_server import VoiceServerForm
from app.window.connection.verdict_card import VerdictCard
from app.window.connection.verdicts import Verdict
from app.window.kit.buttons import Button
from app.window.kit.canvas import place
from app.window.kit.fields import Field
from app.window.listening.loading import load_listening
from app.window.listening.server import TRANSCRIPTION, saved_server
from app.window.listening.trying import try_out
from app.window.sheets.settings_pages import MARGIN
from app.window.shell import Shell


class ServerForm(VoiceServerForm):
    SOURCE = TRANSCRIPTION
    DEFAULT_MODEL = "whisper-1"

    def __init__(self, parent: QWidget, shell: Shell) -> None:
        super().__init__(parent)
        self.status = VerdictCard(self)
        self.add_address_and_model(shell.preferences, shell.tasks)
        self.add_key()
        self.wire(Button(self, phrase("Test and use"), "plug", primary=True, size=20))

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        width = area.width() - 2 * MARGIN
        place(
            self.status, MARGIN, 192 + self.key.notes_height(width), width, self.status.natural_height(width)
        )

    def _columns(self, width: float) -> list[tuple[Field, float, float, str]]:
        return [
            (self.address, 0, width * 0.6 - 14, tr("Address")),
            (self.model, width * 0.6, width * 0.4, tr("Speech model")),
        ]

    def _standing(self) -> Verdict:
        if self._holds(saved_server(self._preferences.settings)):
            return _in_use(self._model)
        return Verdict(
            "quiet", tr("Not in use until it is tested"), tr("The test sends a second of silence.")
        )

    def _start_trial(self, connection: Connection, key: str) -> None:
        async def ask() -> None:
            await load_listening()
            from app.voice.listening.hearing import try_server

            await try_server(await self._preferences.endpoint(TRANSCRIPTION, connection, key))

        def use() -> None:
            self._tasks.start(self._preferences.keep_server(TRANSCRIPTION, connection, key))
            self.key.wipe()
            self._show(_in_use(connection.model))

        try_out(self._request, ask, use, self._show)


def _in_use(model: str) -> Verdict:
    return Verdict("good", tr("{model} writes down what you say", model=model))
