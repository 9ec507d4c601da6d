"""A small card over a sheet that asks before something is lost."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.translations import phrase
from app.window.kit.buttons import Button
from app.window.kit.lettering import Lettering
from app.window.kit.look import quiet
from app.window.sheets.overlay import Overlay

_REMARK = Lettering(21)


class Confirm(Overlay):
    SIZE = (760, 290)

    def __init__(
        self, sheet: QWidget, heading: str, remark: str, label: str, on_yes: Callable[[], object]
    ) -> None:
        super().__init__(sheet, heading)
        self.remark = remark
        self.setAccessibleDescription(remark)
        self.cancel_button = Button(self, phrase("Cancel")).on_key("Esc")
        self.yes_button = Button(self, label, "bin")
        self.cancel_button.clicked.connect(self.leave)
        self.yes_button.clicked.connect(self.leave)
        self.yes_button.clicked.connect(lambda: on_yes())
        self.present(self.cancel_button)

    def arrange(self, area: QRectF) -> None:
        card = self.card()
        self.cancel_button.put(card.right() - 426, card.bottom() - 86, 170)
        self.yes_button.put(card.right() - 236, card.bottom() - 86, 200)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        card = self.card()
        _REMARK.draw_wrapped(
            painter, card.left() + 38, card.top() + 88, card.width() - 76, self.remark, quiet(), 3
        )
