"""A list of models, narrowed by what is typed above it."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from app.translations import tr
from app.window.kit.buttons import Button
from app.window.kit.canvas import Canvas, place
from app.window.kit.fields import Field
from app.window.kit.lettering import CAPTION, SMALL, Lettering
from app.window.kit.palette import CAUTION, GROUND, MUTED, TEXT, faded
from app.window.kit.rows import Row, RowList
from app.window.kit.shapes import rounded, stroke
from app.window.words import compact_count

_ID, _ASIDE = Lettering(21), Lettering(17)
_WELL_TOP = 104


@dataclass
class ModelRow(Row):
    id: str
    aside: str = ""
    context_tokens: int | None = None
    provider: str = ""
    obstacle: str = ""
    """Why it cannot be chosen."""

    def spoken(self) -> str:
        return ", ".join(filter(None, (self.id, self.aside, self.obstacle)))

    def height(self, width: float) -> float:
        return 48 + 22 * (bool(self.aside) + bool(self.obstacle))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        strength, width = 0.45 if self.obstacle else 1, area.width() - 36
        size = compact_count(self.context_tokens) if self.context_tokens else ""
        name = _ID.elided(self.id, width - _ASIDE.width(size) - 12)
        _ID.draw(painter, 18, 24, name, faded(TEXT, strength))
        _ASIDE.draw(painter, area.right() - 18, 24, size, faded(MUTED, strength), 1)
        _ASIDE.draw(painter, 18, 48, _ASIDE.elided(self.aside, width), faded(MUTED, 0.8 * strength))
        _ASIDE.draw(painter, 18, area.bottom() - 22, _ASIDE.elided(self.obstacle, width), faded(CAUTION, 0.7))


class ModelPicker(Canvas):
    """`picked` gives the row that the player selected; `hint` fills the list while it is empty."""

    picked = Signal(object)

    def __init__(self, parent: QWidget, action: str, hint: str) -> None:
        super().__init__(parent)
        self.models: Sequence[ModelRow] = ()
        self.shown: list[ModelRow] = []
        self._hint = hint
        self._marked: ModelRow | None = None
        self.field = Field(self)
        self.field.setAccessibleName(tr("Model"))
        self.button = Button(self, action, size=19)
        self.list = RowList(self, selectable=True)
        self.list.setAccessibleName(tr("Models"))
        self.field.textEdited.connect(self._narrow)
        self.list.itemSelectionChanged.connect(self._pick)
        self.offer(())

    def offer(self, models: Sequence[ModelRow], marked: ModelRow | None = None) -> None:
        self.models, self._marked = models, marked
        self._narrow("")

    def mark(self, model: ModelRow | None) -> None:
        self._marked = model
        with QSignalBlocker(self.list):
            self.list.setCurrentRow(self.shown.index(model) if model and model in self.shown else -1)
        self.list.scrollTo(self.list.currentIndex())
        self.list.viewport().update()

    def arrange(self, area: QRectF) -> None:
        width = self.button.natural_width()
        place(self.field, 0, 36, area.width() - width - 24, 52)
        self.button.put(area.width() - width - 10, 38, width, 48)
        place(self.list, 8, _WELL_TOP + 6, area.width() - 22, area.height() - _WELL_TOP - 13)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        CAPTION.draw(painter, 2, 14, tr("Model"), MUTED)
        well = area.adjusted(1, _WELL_TOP, -10, -1)
        if well.isEmpty():
            return
        painter.fillPath(rounded(well, 16), faded(GROUND, 0.55))
        stroke(painter, rounded(well, 16), faded(MUTED, 0.18))
        if self.models:
            count = tr("{shown} of {all}", shown=len(self.shown), all=len(self.models))
            _ASIDE.draw(painter, well.right() - 4, 14, count, MUTED, 1)
        if not self.shown:
            text = tr("No listed model matches.") if self.models else tr(self._hint)
            width = well.width() - 100
            top = well.center().y() - SMALL.height(text, width) / 2
            if top >= well.top():
                SMALL.draw_wrapped(painter, 50, top, width, text, faded(TEXT, 0.55), align=0.5)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        usable = [row for row, model in enumerate(self.shown) if not model.obstacle]
        if event.key() == Qt.Key.Key_Down and self.field.hasFocus() and usable:
            self.list.setCurrentRow(usable[0])
            self.list.setFocus()
        else:
            super().keyPressEvent(event)

    def _narrow(self, text: str) -> None:
        words = text.casefold().split()
        self.shown = [each for each in self.models if all(word in each.spoken().casefold() for word in words)]
        with QSignalBlocker(self.list):
            self.list.show_rows(self.shown)
            for row, model in enumerate(self.shown):
                if model.obstacle:
                    self.list.item(row).setFlags(Qt.ItemFlag.NoItemFlags)
        self.list.setVisible(bool(self.shown))
        self.mark(self._marked)
        self.update()

    def _pick(self) -> None:
        for index in self.list.selectedIndexes():
            self._marked = self.shown[index.row()]
            self.picked.emit(self._marked)
