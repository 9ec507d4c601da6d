"""The form for a server that tells no story: one for embeddings, speech or transcription."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.settings import Connection
from app.translations import phrase, tr
from app.window.connection import verdicts
from app.window.connection.form import Mistake
from app.window.connection.key_field import KeyField
from app.window.connection.pasted import clean_address, clean_name
from app.window.connection.server_form import check_address_and_key
from app.window.connection.verdict_card import VerdictCard
from app.window.connection.verdicts import Verdict
from app.window.kit.buttons import Button
from app.window.kit.canvas import Canvas, place
from app.window.kit.fields import Field
from app.window.kit.lettering import CAPTION
from app.window.kit.palette import MUTED
from app.window.preferences import Preferences
from app.window.sheets.settings_pages import MARGIN
from app.window.tasks import Tasks, TaskSlot


class SideServerForm(Canvas):
    """Only Test and use contacts the server, which is taken into use by passing.

    A subclass calls `add_address_and_model`, `add_key` and `wire` in turn, and makes its own widgets
    between them, since that is the order of Tab.
    """

    SOURCE: str
    """Its name among the settings' connections."""
    NO_MODEL: str
    DEFAULT_MODEL = ""
    """Shown in grey, and used while the field is empty."""
    status: VerdictCard

    def add_address_and_model(self, preferences: Preferences, tasks: Tasks) -> None:
        self._preferences, self._tasks, self._request = preferences, tasks, TaskSlot(tasks)
        saved = preferences.settings.connections.get(self.SOURCE, Connection())
        self.address, self.model = Field(saved.url, self), Field(saved.model, self)
        self.address.setPlaceholderText("https://example.com/v1")
        self.model.setPlaceholderText(self.DEFAULT_MODEL)

    def add_key(self) -> None:
        self.key = KeyField(self, self._preferences, self._tasks)
        self.key.follow(self._url)
        self.forget_button = Button(self, phrase("Forget"), size=19)

    def wire(self, test_button: Button) -> None:
        self.test_button = test_button
        self.address.textEdited.connect(lambda: self.key.follow(self._url))
        self.address.editingFinished.connect(self.key.settle)
        self.key.learned.connect(self.refresh)
        for field in self.findChildren(Field):
            field.textEdited.connect(self._start_over)
            field.returnPressed.connect(self._test)
        self.forget_button.clicked.connect(lambda: self._tasks.start(self._preferences.forget_key(self._url)))
        test_button.clicked.connect(self._test)
        self._preferences.changed.connect(self._follow)

    def begin(self) -> None:
        self.key.settle()
        self._start_over()

    def stop(self) -> None:
        self._request.stop()

    def leave(self) -> None:
        self.stop()
        self.key.lookup.stop()
        self.address.blockSignals(True)
        self._preferences.changed.disconnect(self._follow)

    def _standing(self) -> Verdict:
        """What is shown until a test begins."""
        raise NotImplementedError

    def _start_trial(self, connection: Connection, key: str) -> None:
        """As `_request`. It ends by showing a verdict."""
        raise NotImplementedError

    @property
    def _url(self) -> str:
        text = self.address.text()
        return clean_address(text, "" if "://" in text else "/v1")

    @property
    def _model(self) -> str:
        return clean_name(self.model.text()) or self.DEFAULT_MODEL

    def _holds(self, saved: Connection | None) -> bool:
        return saved is not None and saved.is_at(self._url) and saved.model == self._model

    def _put_key(self, left: float, top: float, width: float) -> None:
        """With Forget, if there is anything to forget."""
        forget, forgettable = self.forget_button.natural_width(), self.key.kept or self.key.lost
        place(self.key, left, top, width - (forget + 14) * forgettable, 52)
        self.forget_button.put(left + width - forget, top + 2, forget, 48)
        self.forget_button.setVisible(forgettable)
        self.key.describe(tr("Leave empty if the server needs none"))

    def _follow(self) -> None:
        if not self.isHidden():
            self.key.settle()

    def _show(self, verdict: Verdict) -> None:
        self.status.present(verdict)
        self.refresh()

    def _start_over(self) -> None:
        self.stop()
        self._show(self._standing())

    def _test(self) -> None:
        self.stop()
        url, model = self._url, self._model
        try:
            check_address_and_key(url, self.address, self.key)
            if not model:
                raise Mistake(tr(self.NO_MODEL), self.model)
        except Mistake as mistake:
            self._show(Verdict("bad", mistake.complaint))
            mistake.widget.setFocus()
            return
        self.address.setText(url)
        self.key.settle()
        self._start_trial(Connection(url=url, model=model), self.key.key)
        self._show(verdicts.testing(model))


class VoiceServerForm(SideServerForm):
    """In two rows, as the Voice page has it: the fields side by side, then the key and the test."""

    def add_address_and_model(self, preferences: Preferences, tasks: Tasks) -> None:
        super().add_address_and_model(preferences, tasks)
        # What is grey beside it is a default, and no address may be one.
        self.address.setPlaceholderText(tr("Type the server's address"))

    def _columns(self, width: float) -> list[tuple[Field, float, float, str]]:
        """Each field, where it begins within `width`, its own width and its caption."""
        raise NotImplementedError

    def arrange(self, area: QRectF) -> None:
        width, test = area.width() - 2 * MARGIN, self.test_button.natural_width()
        for field, left, room, caption in self._columns(width):
            place(field, MARGIN + left, 30, room, 52)
            field.setAccessibleName(caption)
        self._put_key(MARGIN, 122, width - test - 14)
        self.test_button.put(MARGIN + width - test, 124, test, 48)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        width = area.width() - 2 * MARGIN
        for _field, left, _room, caption in self._columns(width):
            CAPTION.draw(painter, MARGIN + left + 2, 14, caption, MUTED)
        CAPTION.draw(painter, MARGIN + 2, 106, tr("API key"), MUTED)
        self.key.draw_notes(painter, MARGIN, 180, width)
