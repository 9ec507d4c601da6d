"""The form for a preset or any other server."""

from collections.abc import Sequence
from urllib.parse import urlsplit

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.settings import Connection, is_plain_web_address
from app.translations import phrase, tr
from app.window.connection.form import NOTE, Form, Mistake
from app.window.connection.key_field import KeyField
from app.window.connection.pasted import clean_address, clean_name
from app.window.connection.picker import ModelRow
from app.window.connection.sources import preset
from app.window.kit.buttons import Button, Choice
from app.window.kit.canvas import place
from app.window.kit.fields import Field
from app.window.kit.lettering import CAPTION
from app.window.kit.palette import MUTED, TEXT, faded
from app.window.preferences import Preferences
from app.window.tasks import Tasks
from engine.connecting import Protocol, Service
from engine.probing import ListedModel

_PROTOCOLS: dict[Protocol, str] = {
    "openai-chat": "OpenAI Chat",
    "openai-responses": "Responses",
    "anthropic": "Anthropic",
}


class ServerForm(Form):
    def __init__(self, parent: QWidget, preferences: Preferences, tasks: Tasks) -> None:
        super().__init__(parent)
        self._service: Service | None = None
        self._protocol: Protocol = "openai-chat"
        self.address = Field(self)
        self.address.setAccessibleName(tr("Address"))
        self.address.setPlaceholderText("https://example.com/v1")
        self.protocol = Choice(self, _PROTOCOLS, self._choose_protocol, size=19)
        self.key = KeyField(self, preferences, tasks)
        self.forget_button = Button(self, phrase("Forget"), size=19)
        self.add_model_fields(
            phrase("List models"),
            phrase("Press List models to ask the server, or type a model's name above."),
        )
        self.picker.field.setPlaceholderText(tr("Type a name, or search"))
        self.address.textEdited.connect(self._move)
        self.address.editingFinished.connect(self.key.settle)
        self.key.textEdited.connect(self.changed)
        self.key.learned.connect(self.refresh)
        self.picker.field.textEdited.connect(self._name_model)
        self.picker.picked.connect(self._pick_model)
        self.changed.connect(self.refresh)

    @property
    def url(self) -> str:
        text = self.address.text()
        if self._service:
            return clean_address(text, urlsplit(self._service.url).path)
        return clean_address(text, "" if "://" in text else "/v1")

    @property
    def model(self) -> str:
        return clean_name(self.picker.field.text())

    def load(self, source: str, connection: Connection) -> None:
        self._service, self._protocol = preset(source), connection.protocol
        self.address.setText(connection.url)
        self.address.setCursorPosition(0)
        self.protocol.select(connection.protocol)
        self.key.wipe()
        self.key.follow(self.url)
        self.key.settle()
        self.picker.field.setText(connection.model)
        self.picker.offer(())
        self.show_limits(connection)
        self.refresh()

    def read(self, *, with_model: bool = True) -> Connection:
        url = self.url
        check_address_and_key(url, self.address, self.key)
        if with_model and not self.model:
            raise Mistake(tr("Choose a model from the list, or type its name."), self.picker.field)
        self.address.setText(url)
        self.key.settle()
        return self.limits().model_copy(update={"url": url, "protocol": self._protocol, "model": self.model})

    def offer(self, listed: Sequence[ListedModel]) -> None:
        rows = [ModelRow(each.id, each.name * (each.name != each.id), each.context_tokens) for each in listed]
        named = next((row for row in rows if row.id == self.model), None)
        self.picker.offer(rows, named)
        if len(rows) == 1 and not self.model:
            self.picker.mark(rows[0])
            self._pick_model(rows[0])
        # A name that was typed ahead of the list has had no size filled in; a remembered one has.
        elif named and self.picker.field.isModified() and not self.context.isModified():
            self.take_context_of(named)

    def context_note(self) -> str:
        if self._service and self._service.id == "ollama":
            return tr(
                "The context must match the size set in Ollama, which cuts a longer prompt without saying so."
            )
        if self._service and self._service.local:
            return tr("Give the context size that the model was loaded with.")
        return super().context_note()

    def fields_bottom(self) -> float:
        return self._key_top + 106 + self.key.notes_height(self.column)

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        place(self.address, 0, 36, self.column, 52)
        self.protocol.put(10, 150, self.column - 20, 42)
        for option in self.protocol.options.values():
            option.setVisible(self._service is None)
        forget, forgettable = self.forget_button.natural_width(), self.key.kept or self.key.lost
        place(self.key, 0, self._key_top + 36, self.column - (forget + 14 if forgettable else 0), 52)
        self.forget_button.put(self.column - forget, self._key_top + 38, forget, 48)
        self.forget_button.setVisible(forgettable)
        if self._service and not self._service.local:
            self.key.describe(tr("Paste your key from {service}", service=self._service.name))
        else:
            self.key.describe(tr("Leave empty if the server needs none"))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        CAPTION.draw(painter, 2, 14, tr("Address"), MUTED)
        if self._service is None:
            CAPTION.draw(painter, 2, 122, tr("Protocol"), MUTED)
        else:
            note = tr("The story and what you write are sent to this address.")
            NOTE.draw_wrapped(painter, 2, 96, self.column, note, faded(TEXT, 0.62), 2)
        CAPTION.draw(painter, 2, self._key_top + 14, tr("API key"), MUTED)
        self.key.draw_notes(painter, 2, self._key_top + 94, self.column)

    @property
    def _key_top(self) -> int:
        return (136 if self.narrow else 186) if self._service else 206

    def _move(self) -> None:
        self.key.follow(self.url)
        self.picker.offer(())
        self.changed.emit()

    def _choose_protocol(self, protocol: Protocol) -> None:
        self._protocol = protocol
        self.changed.emit()

    def _name_model(self) -> None:
        named = next((row for row in self.picker.models if row.id == self.model), None)
        self.picker.mark(named)
        if named:
            self.take_context_of(named)
        self.changed.emit()

    def _pick_model(self, model: ModelRow) -> None:
        self.picker.field.setText(model.id)
        self.take_context_of(model)
        self.changed.emit()


def check_address_and_key(url: str, address: Field, field: KeyField) -> None:
    if not url:
        raise Mistake(tr("Enter the server's address."), address)
    if not is_plain_web_address(url):
        complaint = tr("The address must be an http or https one, with no user name, password or query.")
        raise Mistake(complaint, address)
    if not (field.key.isascii() and field.key.isprintable()):
        raise Mistake(tr("That key holds characters that no key has. Copy it again."), field)
