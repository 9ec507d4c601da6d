"""The box for a key, which never lets one follow the player to another address."""

import asyncio

from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.translations import tr
from app.window.connection.form import NOTE
from app.window.connection.pasted import clean_key, is_exposed
from app.window.kit.fields import Field
from app.window.kit.palette import CAUTION, TEXT, faded
from app.window.preferences import Preferences
from app.window.tasks import Tasks, TaskSlot


class KeyField(Field):
    """`learned` fires when the credential store has answered."""

    learned = Signal()

    def __init__(self, parent: QWidget, preferences: Preferences, tasks: Tasks) -> None:
        super().__init__(parent)
        self.setEchoMode(Field.EchoMode.Password)
        self.setAccessibleName(tr("API key"))
        self.lookup = TaskSlot(tasks)
        self._preferences, self._keys = preferences, preferences.keys
        self._address = ""
        self._typed_for = ""
        """Empty for a key typed ahead of its address, until that address is settled."""
        self._kept_for: str | None = None
        self._missing_for: str | None = None
        self._has_store = True
        self._dropped = False
        self.textEdited.connect(self._bind)

    @property
    def key(self) -> str:
        return clean_key(self.text())

    @property
    def kept(self) -> bool:
        return self._kept_for == self._address

    @property
    def lost(self) -> bool:
        """Whether this address was last used with a key that the store does not have."""
        return self._missing_for == self._address and self._preferences.settings.had_key(self._address)

    def notes(self) -> list[tuple[str, bool]]:
        """Sentences about the key, each with whether it is a warning."""
        notes = []
        if self._dropped:
            notes.append((tr("The key you typed was for another address, so it was cleared."), True))
        if (self.key or self.kept) and is_exposed(self._address):
            notes.append(
                (tr("This is plain http to another computer: others on the way can read the key."), True)
            )
        if not self._has_store or self._keys.lasts_until_exit(self._address):
            text = tr("This computer has no usable credential store, so a key lasts only until you quit.")
            notes.append((text, bool(self.key or self.kept)))
        return notes or [(tr("Keys go to the system's credential store, for this address only."), False)]

    def notes_height(self, width: float) -> float:
        return sum(NOTE.height(text, width) for text, _warning in self.notes())

    def draw_notes(self, painter: QPainter, left: float, top: float, width: float) -> None:
        """On the form that holds it."""
        for text, warning in self.notes():
            top = NOTE.draw_wrapped(
                painter, left, top, width, text, CAUTION if warning else faded(TEXT, 0.62)
            )

    def describe(self, invitation: str) -> None:
        self.setAccessibleDescription(" ".join(text for text, _warning in self.notes()))
        if self.kept:
            self.setPlaceholderText(tr("A key is kept. Type to replace it."))
        else:
            self.setPlaceholderText(tr("Not kept. Paste it again.") if self.lost else invitation)

    def wipe(self) -> None:
        self.setText("")  # Unlike `clear`, this leaves nothing for Ctrl+Z to bring back.
        self._typed_for, self._dropped = "", False

    def follow(self, address: str) -> None:
        self._address = address
        if self._typed_for and self._typed_for != address:
            held_a_key = bool(self.key)
            self.wipe()
            self._dropped = held_a_key

    def settle(self) -> None:
        """The address is complete: bind what was typed to it, and see whether a key is kept for it."""
        if self.key:
            self._typed_for = self._address
        address, keys = self._address, self._keys

        def ask() -> tuple[str, bool, bool]:
            return address, bool(address and keys.get(address)), keys.has_store()

        self.lookup.start(lambda: asyncio.to_thread(ask), self._learn)

    def _bind(self) -> None:
        self._typed_for, self._dropped = self._address, False

    def _learn(self, answer: tuple[str, bool, bool]) -> None:
        address, found, self._has_store = answer
        self._kept_for, self._missing_for = (address, None) if found else (None, address)
        self.learned.emit()
