"""Bookmarks, named branches and endings, as a list to jump between."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFocusEvent, QPainter
from PySide6.QtWidgets import QWidget

from app.translations import tr
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import CAPTION, Lettering
from app.window.kit.palette import CAUTION, EMPHASIS, MUTED, PLAYER, TEXT
from app.window.kit.rows import Remark, Row, RowList
from app.window.timeline.map_view import MapView
from app.window.timeline.wording import when

_TITLE, _NOTE = Lettering(21), Lettering(17)


@dataclass
class Section(Row):
    title: str

    def spoken(self) -> str:
        return self.title

    def height(self, width: float) -> float:
        return 46

    def draw(self, painter: QPainter, area: QRectF) -> None:
        CAPTION.draw(painter, 12, 27, self.title, EMPHASIS)


@dataclass
class _Landmark(Row):
    turn: int
    icon: str
    colour: QColor
    title: str
    note: str

    def spoken(self) -> str:
        return f"{self.title}, {self.note}"

    def height(self, width: float) -> float:
        return 72

    def draw(self, painter: QPainter, area: QRectF) -> None:
        draw_icon(painter, self.icon, 28, 36, self.colour)
        _TITLE.draw(painter, 54, 24, _TITLE.elided(self.title, area.width() - 66), TEXT)
        _NOTE.draw(painter, 54, 50, _NOTE.elided(self.note, area.width() - 66), MUTED)


class Landmarks(RowList):
    """Moving through it selects on the map, and choosing one hands the keyboard back to the map."""

    def __init__(self, parent: QWidget, view: MapView) -> None:
        super().__init__(parent, selectable=True)
        self._view = view
        self.currentRowChanged.connect(self._visit)
        self.clicked.connect(lambda index: self._visit(index.row()))
        self.chosen.connect(self._visit)
        self.chosen.connect(lambda _row: view.setFocus())

    def fill(self) -> None:
        chart = self._view.chart
        endings = {turn: chart.nodes[turn].ending or "" for turn in chart.endings}
        rows: list[Row] = []
        for heading, icon, colour, titles in (
            (tr("Bookmarks"), "bookmark", PLAYER, chart.bookmarks),
            (tr("Named branches"), "branch", MUTED, chart.names),
            (tr("Endings"), "flag", CAUTION, endings),
        ):
            rows += [Section(heading)] if titles else []
            for turn in sorted(titles, key=chart.position):
                node = chart.nodes[turn]
                rows.append(
                    _Landmark(turn, icon, colour, titles[turn] or node.summary, f"{when(node)}  {node.place}")
                )
        self.show_rows(rows or [Remark(tr("Bookmarks, named branches and endings will be listed here."))])
        for index, row in enumerate(self.rows):
            if not isinstance(row, _Landmark):
                self.item(index).setFlags(Qt.ItemFlag.NoItemFlags)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """The first row shows the focus, but passing through by Tab must not move the selection."""
        if self.currentRow() < 0 and len(self.rows) > 1:
            self.blockSignals(True)
            self.setCurrentRow(1)
            self.blockSignals(False)
        super().focusInEvent(event)

    def _visit(self, index: int) -> None:
        if index >= 0 and isinstance(row := self.rows[index], _Landmark):
            self._view.select(row.turn)
