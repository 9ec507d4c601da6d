"""The spoken part of what is in the input box."""

from PySide6.QtCore import QObject, Signal

from app.voice.listening.likeness import is_left_in, tone_of
from app.voice.listening.recording import Heard
from app.window.play.reply import ReplyBox
from engine.view.voice import Tone


class Dictation(QObject):
    changed = Signal()

    def __init__(self, box: ReplyBox) -> None:
        super().__init__(box)
        self._box = box
        self._pieces: list[Heard] = []
        self._being_told: list[Heard] = []
        box.textChanged.connect(self._follow)

    @property
    def tone(self) -> Tone | None:
        return tone_of(self._box.text(), self._pieces) if self._pieces else None

    def add(self, heard: Heard) -> None:
        self._box.dictate(heard.words)
        self._pieces.append(heard)
        self.changed.emit()

    def take_tone(self) -> Tone | None:
        """For the line that is about to leave the box."""
        self._being_told = list(self._pieces)
        return self.tone

    def give_back(self) -> None:
        """A line whose turn has failed is back in the box by now, and keeps its tone."""
        self._pieces, self._being_told = [*self._being_told, *self._pieces], []
        self._follow()

    def told(self) -> None:
        self._being_told = []

    def forget(self) -> None:
        self._pieces, self._being_told = [], []
        self.changed.emit()

    def _follow(self) -> None:
        if self._pieces:
            self._pieces = [piece for piece in self._pieces if is_left_in(self._box.text(), piece)]
            self.changed.emit()
