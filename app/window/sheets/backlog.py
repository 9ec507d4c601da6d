"""What has been said on this branch."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPainter

from app.translations import phrase, tr
from app.window.kit.lettering import Lettering
from app.window.kit.palette import CAUTION, EMPHASIS, MUTED, PLAYER, TEXT, faded
from app.window.kit.rows import Row, RowList
from app.window.kit.shapes import rounded
from app.window.sheets.sheet import Sheet
from app.window.shell import Shell
from app.window.stage.stage import Stage
from engine.view.types import LogLine

_NAME = Lettering(23, serif=True, bold=True)
_SPEECH, _TELLING = Lettering(25, serif=True, bold=True), Lettering(23)
_MARGIN = 190


@dataclass
class _Line(Row):
    line: LogLine

    @property
    def _name(self) -> str:
        names = {"player": tr("You"), "warning": tr("Warning"), "dialogue": self.line.speaker or ""}
        return names.get(self.line.kind, "")

    @property
    def _style(self) -> Lettering:
        return _SPEECH if self.line.kind == "dialogue" else _TELLING

    def spoken(self) -> str:
        return f"{self._name}: {self.line.text}" if self._name else self.line.text

    def height(self, width: float) -> float:
        return self._style.height(self.line.text, width - _MARGIN - 24) + 26

    def draw(self, painter: QPainter, area: QRectF) -> None:
        kind = self.line.kind
        if kind == "player":
            painter.fillPath(rounded(area.adjusted(0, 3, 0, -3), 14), faded(PLAYER, 0.1))
        colour = {"player": PLAYER, "warning": CAUTION, "dialogue": TEXT}.get(kind, MUTED)
        name, middle = _NAME.elided(self._name, _MARGIN - 40), 13 + self._style.leading / 2
        _NAME.draw(painter, _MARGIN - 28, middle, name, EMPHASIS if kind == "dialogue" else colour, 1)
        self._style.draw_wrapped(painter, _MARGIN, 13, area.width() - _MARGIN - 24, self.line.text, colour)


class BacklogSheet(Sheet):
    SIZE = (1320, 940)

    def __init__(self, stage: Stage, lines: Sequence[LogLine]) -> None:
        super().__init__(stage, phrase("Backlog"))
        self.list = RowList(self, selectable=False)
        self.list.show_rows([_Line(line) for line in lines])
        self.setFocusProxy(self.list)
        # Rows have their height only once the sheet has been placed.
        QTimer.singleShot(0, self.list, self.list.scrollToBottom)

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        self.fill_body(self.list)


async def show_backlog(shell: Shell) -> None:
    shell.show_sheet(BacklogSheet(shell.stage, await shell.game.backlog()))
