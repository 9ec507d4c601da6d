"""The settings of a speech server. It is taken into use once it has said a line."""

import asyncio

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.settings import SPEECH, Connection
from app.translations import phrase, tr
from app.voice.speaking import Speaker, plain
from app.window.connection import verdicts
from app.window.connection.errand import Errand
from app.window.connection.form import NOTE, Mistake
from app.window.connection.key_field import KeyField
from app.window.connection.pasted import clean_address, clean_name
from app.window.connection.server_form import check_address_and_key
from app.window.connection.verdict_card import VerdictCard
from app.window.connection.verdicts import Verdict
from app.window.kit.buttons import Button
from app.window.kit.canvas import Canvas, place
from app.window.kit.fields import Field
from app.window.kit.lettering import CAPTION
from app.window.kit.palette import CAUTION, MUTED, TEXT, faded
from app.window.sheets.settings_pages import MARGIN
from app.window.shell import Shell
from app.window.voice.samples import sample_in
from app.window.voice.silences import verdict_on_silence

_TIMEOUT_SECONDS = 30
"""Auto waits this long for a line that never comes."""


class ServerForm(Canvas):
    def __init__(self, parent: QWidget, shell: Shell, status: VerdictCard) -> None:
        super().__init__(parent)
        self._shell, self._preferences, self._status = shell, shell.preferences, status
        self._trial, self._speaker = Errand(shell.tasks), Speaker(self)
        saved = self._preferences.settings.connections.get(SPEECH, Connection())
        self.address, self.model = Field(saved.url, self), Field(saved.model, self)
        self.voice = Field(self)
        self.key = KeyField(self, self._preferences, shell.tasks)
        self.forget_button = Button(self, phrase("Forget"), size=19)
        self.test_button = Button(self, phrase("Test and use"), "plug", primary=True, size=20)
        self.address.setPlaceholderText("https://example.com/v1")
        self.model.setPlaceholderText("tts-1")
        self.voice.setPlaceholderText("alloy")
        self.key.follow(self._url)

        self.address.textEdited.connect(lambda: self.key.follow(self._url))
        self.address.editingFinished.connect(self.key.settle)
        self.key.learned.connect(self.refresh)
        for field in (self.address, self.model, self.voice, self.key):
            field.textEdited.connect(self._show_saved)
            field.returnPressed.connect(self._test)
        self.forget_button.clicked.connect(lambda: shell.tasks.start(self._preferences.forget_key(self._url)))
        self.test_button.clicked.connect(self._test)
        self._preferences.changed.connect(self._follow)

    def begin(self) -> None:
        self.key.settle()
        self._show_saved()

    def stop(self) -> None:
        self._trial.stop()
        self._speaker.stop()

    def leave(self) -> None:
        self.stop()
        self._speaker.close()
        self.key.lookup.stop()
        self.address.blockSignals(True)
        self._preferences.changed.disconnect(self._follow)

    def arrange(self, area: QRectF) -> None:
        width, right = area.width() - 2 * MARGIN, area.right() - MARGIN
        for field, left, room, caption in self._columns(width):
            place(field, left, 30, room, 52)
            field.setAccessibleName(caption)
        test, forget = self.test_button.natural_width(), self.forget_button.natural_width()
        forgettable = self.key.kept or self.key.lost
        place(self.key, MARGIN, 122, width - test - 14 - (forget + 14) * forgettable, 52)
        self.forget_button.put(right - test - 14 - forget, 124, forget, 48)
        self.forget_button.setVisible(forgettable)
        self.test_button.put(right - test, 124, test, 48)
        self.key.describe(tr("Leave empty if the server needs none"))

    def _columns(self, width: float) -> list[tuple[Field, float, float, str]]:
        return [
            (self.address, MARGIN, width * 0.5 - 14, tr("Address")),
            (self.model, MARGIN + width * 0.5, width * 0.26 - 14, tr("Model")),
            (self.voice, MARGIN + width * 0.76, width * 0.24, tr("Voice to test")),
        ]

    def draw(self, painter: QPainter, area: QRectF) -> None:
        width, top = area.width() - 2 * MARGIN, 180.0
        for _field, left, _room, caption in self._columns(width):
            CAPTION.draw(painter, left + 2, 14, caption, MUTED)
        CAPTION.draw(painter, MARGIN + 2, 106, tr("API key"), MUTED)
        for text, warning in self.key.notes():
            top = NOTE.draw_wrapped(
                painter, MARGIN, top, width, text, CAUTION if warning else faded(TEXT, 0.62)
            )

    @property
    def _url(self) -> str:
        text = self.address.text()
        return clean_address(text, "" if "://" in text else "/v1")

    def _follow(self) -> None:
        if self.isVisible():
            self.key.settle()

    def _show_saved(self) -> None:
        self.stop()
        saved, model = self._preferences.settings.speech_server, clean_name(self.model.text())
        if not (saved and saved.is_at(self._url) and saved.model == model):
            self._status.present(
                Verdict(
                    "quiet", tr("Not in use until it is tested"), tr("The test has it say one short line.")
                )
            )
        elif self._preferences.speech_server_lacks_key:
            self._status.present(verdicts.key_not_kept())
        else:
            self._status.present(_in_use(model))

    def _test(self) -> None:
        self.stop()
        url, model, key = self._url, clean_name(self.model.text()), self.key.key
        try:
            check_address_and_key(url, self.address, self.key)
            if not model:
                raise Mistake(tr("Type the speech model's name."), self.model)
        except Mistake as mistake:
            self._status.present(Verdict("bad", mistake.complaint))
            mistake.widget.setFocus()
            return
        self.address.setText(url)
        self.key.settle()
        connection = Connection(url=url, model=model, timeout=_TIMEOUT_SECONDS)

        def judge(reason: str) -> None:
            if not reason:
                self._shell.tasks.start(self._preferences.use_speech_server(connection, key))
                self.key.wipe()
            self._status.present(verdict_on_silence(reason) if reason else _in_use(model))

        self._trial.start(
            lambda: self._try(connection, key),
            judge,
            lambda error: self._status.present(verdicts.failed(error)),
        )
        self._status.present(verdicts.testing(model))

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
