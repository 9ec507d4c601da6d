"""Choosing the font of the story's text from those that are installed."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontDatabase, QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from app.translations import phrase, tr
from app.window.kit.buttons import Button
from app.window.kit.canvas import place
from app.window.kit.fields import Field
from app.window.kit.lettering import BODY, Lettering
from app.window.kit.palette import GROUND, MUTED, TEXT, faded
from app.window.kit.rows import Row, RowList
from app.window.kit.shapes import rounded, stroke
from app.window.sheets.overlay import Overlay

SAMPLE_HEIGHT = 176
_SPEECH, _SPECIMEN = Lettering(33, serif=True, bold=True), Lettering(25, serif=True)
_SPECIMEN_ROOM = 170


def family_name(family: str) -> str:
    return family or tr("The game's own")


def draw_sample(painter: QPainter, well: QRectF, family: str) -> None:
    """A line of speech, at the player's size."""
    painter.fillPath(rounded(well, 18), faded(GROUND, 0.7))
    stroke(painter, rounded(well, 18), faded(MUTED, 0.3))
    style, width = replace(_SPEECH.for_story(), family=family), well.width() - 56
    text = tr("Sit by the fire. It costs only a story.")
    top = well.center().y() - len(style.wrap(text, width, 2)) * style.leading / 2
    style.draw_wrapped(painter, well.left() + 28, top, width, text, TEXT, 2, 0.5)


def _installed() -> list[str]:
    """Qt lists a family once for each of its foundries, as "Family [foundry]"."""
    public = (each for each in QFontDatabase.families() if not QFontDatabase.isPrivateFamily(each))
    return list(dict.fromkeys(each.partition(" [")[0] for each in public))


@dataclass
class _FamilyRow(Row):
    family: str

    def spoken(self) -> str:
        return family_name(self.family)

    def height(self, width: float) -> float:
        return 56

    def draw(self, painter: QPainter, area: QRectF) -> None:
        # The name is not set in its own font, which may hold nothing but symbols.
        BODY.draw(painter, 18, 28, BODY.elided(self.spoken(), area.width() - _SPECIMEN_ROOM - 48), TEXT)
        specimen = replace(_SPECIMEN, family=self.family)
        specimen.draw(
            painter, area.right() - 18, 28, specimen.elided(tr("Aa Story"), _SPECIMEN_ROOM), MUTED, 1
        )


class FontPicker(Overlay):
    SIZE = (760, 920)

    def __init__(self, sheet: QWidget, family: str, on_choose: Callable[[str], object]) -> None:
        super().__init__(sheet, tr("Font"))
        self._on_choose, self._in_use = on_choose, family
        self._families = ["", *_installed()]
        self.shown: list[str] = []
        self.field = Field(self)
        self.field.setAccessibleName(tr("Search"))
        self.field.setPlaceholderText(tr("Search"))
        self.list = RowList(self, selectable=True)
        self.list.setAccessibleName(tr("Fonts"))
        self.cancel_button = Button(self, phrase("Cancel")).on_key("Esc")
        self.use_button = Button(self, phrase("Use"), "tick", primary=True)
        self.field.textChanged.connect(self._search)
        self.field.returnPressed.connect(self.use_button.click)
        self.list.chosen.connect(self.use_button.click)
        self.list.currentRowChanged.connect(self.refresh)
        self.cancel_button.clicked.connect(self.leave)
        self.use_button.clicked.connect(self._use)
        self.present(self.field)
        self._search("")

    @property
    def family(self) -> str:
        row = self.list.currentRow()
        return self.shown[row] if 0 <= row < len(self.shown) else self._in_use

    def arrange(self, area: QRectF) -> None:
        card = self.card()
        place(self.field, card.left() + 36, card.top() + 88, card.width() - 72, 54)
        place(self.list, card.left() + 36, card.top() + 156, card.width() - 72, 448)
        self.cancel_button.put(card.right() - 392, card.bottom() - 86, 170)
        self.use_button.put(card.right() - 206, card.bottom() - 86, 170)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        card = self.card()
        if not self.shown:
            BODY.draw(
                painter, card.center().x(), card.top() + 370, tr("No installed font matches."), MUTED, 0.5
            )
        draw_sample(
            painter, QRectF(card.left() + 36, card.top() + 624, card.width() - 72, SAMPLE_HEIGHT), self.family
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrows move through the list while the search box keeps the focus."""
        step = {Qt.Key.Key_Up.value: -1, Qt.Key.Key_Down.value: 1}.get(event.key(), 0)
        if step and self.field.hasFocus() and 0 <= self.list.currentRow() + step < len(self.shown):
            self.list.setCurrentRow(self.list.currentRow() + step)

    def _search(self, text: str) -> None:
        words = text.casefold().split()
        self.shown = [
            each for each in self._families if all(word in family_name(each).casefold() for word in words)
        ]
        self.list.show_rows([_FamilyRow(each) for each in self.shown])
        self.list.setCurrentRow(self.shown.index(self._in_use) if self._in_use in self.shown else 0)
        self.list.scrollTo(self.list.currentIndex(), RowList.ScrollHint.PositionAtCenter)
        self.use_button.setEnabled(bool(self.shown))
        self.update()

    def _use(self) -> None:
        self.leave()
        self._on_choose(self.family)
