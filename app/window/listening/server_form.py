"""The settings of a transcription server. Only Test and use contacts it from here."""

from collections.abc import Awaitable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.settings import Connection
from app.translations import phrase, tr
from app.window.connection.form import NOTE, Mistake
from app.window.connection.key_field import KeyField
from app.window.connection.pasted import clean_address, clean_name
from app.window.connection.server_form import check_address_and_key
from app.window.connection.verdicts import Verdict, testing
from app.window.kit.buttons import Button
from app.window.kit.canvas import place
from app.window.kit.fields import Field
from app.window.kit.lettering import CAPTION
from app.window.kit.palette import CAUTION, MUTED, TEXT, faded
from app.window.listening.form import Form
from app.window.listening.loading import load_listening
from app.window.listening.server import TRANSCRIPTION, saved_server
from app.window.sheets.settings_pages import MARGIN
from app.window.shell import Shell


class ServerForm(Form):
    def __init__(self, parent: QWidget, shell: Shell) -> None:
        super().__init__(parent, shell)
        saved = self._preferences.settings.connections.get(TRANSCRIPTION, Connection())
        self.address, self.model = Field(self), Field(self)
        self.key = KeyField(self, self._preferences, shell.tasks)
        self.forget_button = Button(self, phrase("Forget"), size=19)
        self.test_button = Button(self, phrase("Test and use"), "plug", primary=True, size=20)
        self.address.setPlaceholderText("https://example.com/v1")
        self.model.setPlaceholderText("whisper-1")
        self.address.setText(saved.url)
        self.model.setText(saved.model)
        self.key.follow(self._url)

        self.address.textEdited.connect(lambda: self.key.follow(self._url))
        self.address.editingFinished.connect(self.key.settle)
        self.key.learned.connect(self.refresh)
        for field in (self.address, self.model, self.key):
            field.textEdited.connect(self._show_saved)
            field.returnPressed.connect(self._test)
        self.forget_button.clicked.connect(lambda: self._change_key(self._preferences.forget_key(self._url)))
        self.test_button.clicked.connect(self._test)
        self._is_left = False

    def begin(self) -> None:
        self.key.settle()
        self._show_saved()

    def leave(self) -> None:
        super().leave()
        self._is_left = True
        self.key.lookup.stop()
        self.address.blockSignals(True)

    def arrange(self, area: QRectF) -> None:
        width, right = area.width() - 2 * MARGIN, area.right() - MARGIN
        place(self.address, MARGIN, 30, width * 0.6 - 14, 52)
        place(self.model, MARGIN + width * 0.6, 30, width * 0.4, 52)
        test, forget = self.test_button.natural_width(), self.forget_button.natural_width()
        forgettable = self.key.kept or self.key.lost
        place(self.key, MARGIN, 122, width - test - 14 - (forget + 14) * forgettable, 52)
        self.forget_button.put(right - test - 14 - forget, 124, forget, 48)
        self.forget_button.setVisible(forgettable)
        self.test_button.put(right - test, 124, test, 48)
        self._put_status(192 + sum(NOTE.height(text, width) for text, _warning in self.key.notes()), width)
        self.key.describe(tr("Leave empty if the server needs none"))
        self.address.setAccessibleName(tr("Address"))
        self.model.setAccessibleName(tr("Speech model"))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        width, top = area.width() - 2 * MARGIN, 180.0
        CAPTION.draw(painter, MARGIN + 2, 14, tr("Address"), MUTED)
        CAPTION.draw(painter, MARGIN + 2 + width * 0.6, 14, tr("Speech model"), MUTED)
        CAPTION.draw(painter, MARGIN + 2, 106, tr("API key"), MUTED)
        for text, warning in self.key.notes():
            colour = CAUTION if warning else faded(TEXT, 0.62)
            top = NOTE.draw_wrapped(painter, MARGIN, top, width, text, colour)

    @property
    def _url(self) -> str:
        text = self.address.text()
        return clean_address(text, "" if "://" in text else "/v1")

    def _show_saved(self) -> None:
        self._request.stop()
        saved = saved_server(self._preferences.settings)
        if saved and saved.is_at(self._url) and saved.model == clean_name(self.model.text()):
            self._show(lambda: _in_use(saved.model))
        else:
            self._show(
                lambda: Verdict(
                    "quiet", tr("Not in use until it is tested"), tr("The test sends a second of silence.")
                )
            )

    def _test(self) -> None:
        self._request.stop()
        url, model, key = self._url, clean_name(self.model.text()), self.key.key
        try:
            check_address_and_key(url, self.address, self.key)
            if not model:
                raise Mistake(tr("Type the speech model's name."), self.model)
        except Mistake as mistake:
            verdict = Verdict("bad", mistake.complaint)
            self._show(lambda: verdict)
            mistake.widget.setFocus()
            return
        self.address.setText(url)
        self.key.settle()
        connection = Connection(url=url, model=model)

        async def ask() -> None:
            await load_listening()
            from app.voice.listening.hearing import try_server

            await try_server(await self._preferences.endpoint(TRANSCRIPTION, connection, key))

        def use() -> None:
            self._change_key(self._preferences.keep_server(TRANSCRIPTION, connection, key))
            self.key.wipe()
            self._show(lambda: _in_use(model))

        self._try(ask, use)
        self._show(lambda: testing(model))

    def _change_key(self, change: Awaitable[None]) -> None:
        async def change_and_show() -> None:
            await change
            if not self._is_left:
                self.key.settle()

        self._shell.tasks.start(change_and_show())


def _in_use(model: str) -> Verdict:
    return Verdict("good", tr("{model} writes down what you say", model=model))
