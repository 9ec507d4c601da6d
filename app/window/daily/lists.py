"""A list of cards that is renewed under the player's eyes."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent

from app.window.kit.cards import Card, CardList


class LiveList(CardList):
    def renew(self, cards: Sequence[Card], selected: int | None = None) -> None:
        """It stays scrolled as it was. By default, so does the selection."""
        if cards == self.cards:
            if selected is not None:
                self.setCurrentRow(selected)
            return
        scrolled, row = self.verticalScrollBar().value(), self.currentRow() if selected is None else selected
        choices = [index for index, card in enumerate(cards) if card.selectable]
        self.show_cards(cards, min(choices, key=lambda index: (abs(index - row), -index), default=None))
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)


class ReadingList(LiveList):
    """Nothing is done to its cards, so one is lit only while the keyboard is here."""

    def renew(self, cards: Sequence[Card], selected: int | None = None) -> None:
        super().renew(cards, selected)
        if not self.hasFocus():
            self.clearSelection()
        if self.currentRow() < 0:
            self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if self.currentRow() >= 0:
            self.currentItem().setSelected(True)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.clearSelection()
