"""A small card over a sheet that asks for one line, such as a name."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from app.translations import phrase
from app.window.kit.buttons import Button
from app.window.kit.canvas import place
from app.window.kit.fields import Field
from app.window.sheets.overlay import Overlay
from engine.limits import MAX_LABEL_LENGTH


class Question(Overlay):
    def __init__(
        self,
        sheet: QWidget,
        heading: str,
        text: str,
        on_answer: Callable[[str], object],
        *,
        required: bool,
        longest: int = MAX_LABEL_LENGTH,
    ) -> None:
        super().__init__(sheet, heading)
        self._on_answer = on_answer
        self.field = Field(self)
        self.field.setMaxLength(longest)
        self.field.setAccessibleName(heading)
        self.cancel_button = Button(self, phrase("Cancel")).on_key("Esc")
        self.save_button = Button(self, phrase("Save"), "tick", primary=True)
        self.save_button.setEnabled(not required)
        self.field.textChanged.connect(
            lambda now: self.save_button.setEnabled(bool(now.strip()) or not required)
        )
        self.field.setText(text)
        self.field.selectAll()
        self.field.returnPressed.connect(self.save_button.click)
        self.cancel_button.clicked.connect(self.leave)
        self.save_button.clicked.connect(self._answer)
        self.present(self.field)

    def arrange(self, area: QRectF) -> None:
        card = self.card()
        place(self.field, card.left() + 36, card.top() + 88, card.width() - 72, 54)
        self.cancel_button.put(card.right() - 392, card.bottom() - 86, 170)
        self.save_button.put(card.right() - 206, card.bottom() - 86, 170)

    def _answer(self) -> None:
        self.leave()
        self._on_answer(self.field.text())
