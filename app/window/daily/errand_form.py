"""The two fields in which an errand is added or changed, and the line that answers them."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.translations import phrase, tr
from app.window.kit.announcing import announce
from app.window.kit.buttons import Button
from app.window.kit.canvas import Canvas, place
from app.window.kit.fields import Field
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import Lettering
from app.window.kit.palette import CAUTION, GOOD, MUTED, PLAYER
from app.window.play.buttons import PanelButton
from engine.view.daily import ErrandView

HEIGHT = 182
_NOTE, _MARGIN, _FIELD = Lettering(17), Button.HALO, 50


class ErrandForm(Canvas):
    submitted = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.editing: ErrandView | None = None
        self._set_aside = "", ""
        self._answer, self._is_a_fault = "", False
        self.text, self.when = Field(self), Field(self)
        self.save_button = PanelButton(self, phrase("Add"), "plus", primary=True, size=20)
        self.discard_button = Button(self, phrase("Cancel"), size=20)
        self.save_button.clicked.connect(self.submitted)
        self.discard_button.clicked.connect(self.end_edit)
        for field in (self.text, self.when):
            field.returnPressed.connect(self.save_button.click)
            field.textChanged.connect(lambda: self.answer(""))

    @property
    def note(self) -> str:
        if self._answer:
            return self._answer
        if self.editing and self.editing.repeat:
            return tr("This errand still repeats, even if snoozed. A new time replaces all its repeats.")
        if self.editing:
            return tr("Changing an errand. With no time, it becomes a to-do.")
        return tr("Such as “in 20 minutes” or “every Monday at 9”. With no time, it is a to-do.")

    @property
    def typed(self) -> tuple[str, str]:
        return self.text.text(), self.when.text()

    def fill(self, text: str, when: str = "") -> None:
        self.text.setText(text)
        self.when.setText(when)
        self.when.setCursorPosition(0)
        self.refresh()

    def begin_edit(self, errand: ErrandView) -> None:
        """Whatever was being added comes back afterwards."""
        if not self.editing:
            self._set_aside = self.typed
        self.editing = errand
        self.fill(errand.text, errand.when)
        self.text.setFocus()
        self.answer("")

    def end_edit(self) -> None:
        if self.discard_button.hasFocus():
            self.text.setFocus()
        self.editing = None
        self.fill(*self._set_aside)

    def answer(self, words: str, *, fault: bool = False) -> None:
        self._answer, self._is_a_fault = words, fault
        self.refresh()
        announce(self, words)

    def arrange(self, area: QRectF) -> None:
        self.save_button.relabel(*((phrase("Save"), "tick") if self.editing else (phrase("Add"), "plus")))
        self.discard_button.setVisible(self.editing is not None)
        right, y = area.right() - _MARGIN, _FIELD + 14
        place(self.text, _MARGIN, 2, right - _MARGIN, _FIELD)
        for button in (self.discard_button, self.save_button)[not self.editing :]:
            width = button.natural_width() - 8
            button.put(right - width, y + 2, width, _FIELD - 4)
            right -= width + 12
        place(self.when, _MARGIN, y, right - _MARGIN, _FIELD)
        for field, name in ((self.text, tr("What to remember")), (self.when, tr("When, in words"))):
            field.setAccessibleName(name)
            field.setPlaceholderText(name)
            field.setAccessibleDescription(self.note)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        left, top, colour = _MARGIN + 2, 2 * _FIELD + 24, PLAYER if self.editing else MUTED
        if self._answer:
            icon, colour = ("warning", CAUTION) if self._is_a_fault else ("tick", GOOD)
            draw_icon(painter, icon, left + 10, top + _NOTE.leading / 2, colour, 20)
            left += 30
        _NOTE.draw_wrapped(painter, left, top, area.right() - left - _MARGIN, self.note, colour, 2)
