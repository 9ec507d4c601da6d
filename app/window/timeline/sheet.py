"""Every branch of the story, drawn as a railway map, to rewind from."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRectF, QTimer, Signal
from PySide6.QtGui import QPainter, QPainterPath

from app.translations import phrase, tr
from app.window.kit.buttons import Button
from app.window.kit.lettering import BODY, CAPTION, SMALL, Lettering
from app.window.kit.palette import ACCENT, CAUTION, EMPHASIS, MUTED, PANEL, TEXT, TINT, faded
from app.window.kit.rows import Row, RowList
from app.window.kit.shapes import circle, glow, polyline, stroke
from app.window.sheets.sheet import Sheet
from app.window.shell import Shell
from app.window.stage.stage import Stage
from app.window.timeline.tree import Station, lay_out

_HEIGHT, _LANE, _FOOTER = 78, 36, 84
_TIME = Lettering(24, serif=True, bold=True)


def _lane_x(lane: int) -> float:
    return 132 + lane * _LANE


def _rail(painter: QPainter, path: QPainterPath, lit: bool) -> None:
    stroke(painter, path, ACCENT if lit else TINT.darker(125), 3.4 if lit else 2.4)


@dataclass
class _Stop(Row):
    station: Station

    def spoken(self) -> str:
        node = self.station.node
        return f"{node.time}, {node.place}: {node.summary}"

    def height(self, width: float) -> float:
        return _HEIGHT

    def draw(self, painter: QPainter, area: QRectF) -> None:
        station, node, middle = self.station, self.station.node, area.center().y()
        self._draw_rails(painter, area)
        strength = 1 if station.on_path else 0.68
        _TIME.draw(painter, 24, middle, node.time, faded(TEXT, strength))
        left, right = _lane_x(station.lane) + 34, area.right() - 24
        if station.current:
            CAPTION.draw(painter, right, middle, tr("You are here"), EMPHASIS, 1)
            right -= CAPTION.width(tr("You are here")) + 24
        BODY.draw(painter, left, middle - 13, BODY.elided(node.summary, right - left), faded(TEXT, strength))
        note = tr("Ending: {title}", title=node.ending) if node.ending else node.place
        colour = CAUTION if node.ending else faded(MUTED, strength)
        SMALL.draw(painter, left, middle + 16, SMALL.elided(note, right - left), colour)

    def _draw_rails(self, painter: QPainter, area: QRectF) -> None:
        station, middle = self.station, area.center().y()
        x = _lane_x(station.lane)
        for lane, lit in enumerate(station.passing):
            _rail(painter, polyline((_lane_x(lane), 0), (_lane_x(lane), area.bottom())), lit)
        if station.forks:
            turn = polyline((x - _LANE, 0))
            turn.cubicTo(x - _LANE, middle * 0.8, x - _LANE * 0.7, middle, x, middle)
            _rail(painter, turn, station.on_path)
        elif station.node.parent:
            _rail(painter, polyline((x, 0), (x, middle)), station.on_path)
        if station.continues:
            _rail(painter, polyline((x, middle), (x, area.bottom())), station.on_path and not station.current)
        colour = CAUTION if station.node.ending else ACCENT if station.on_path else TINT
        dot = circle(x, middle, 11 if station.current else 8)
        if station.current:
            glow(painter, dot, ACCENT, 0.7)
        painter.fillPath(dot, TEXT if station.current else colour if station.node.ending else PANEL)
        stroke(painter, dot, colour, 3)


class TimelineSheet(Sheet):
    """`chosen` gives the id of the node to go on from."""

    chosen = Signal(str)
    SIZE = (1320, 940)

    def __init__(self, stage: Stage, stations: Sequence[Station]) -> None:
        super().__init__(stage, phrase("Timeline"))
        self.stations = stations
        self.list = RowList(self, selectable=True)
        self.list.setUniformItemSizes(True)
        self.list.show_rows([_Stop(station) for station in stations])
        self.list.setCurrentRow(next(row for row, station in enumerate(stations) if station.current))
        self.list.chosen.connect(self._choose)
        self.rewind_button = Button(self, phrase("Go on from here"), "rewind", primary=True)
        self.rewind_button.clicked.connect(lambda: self._choose(self.list.currentRow()))
        self.setFocusProxy(self.list)
        QTimer.singleShot(0, self.list, self._centre)

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        self.fill_body(self.list, _FOOTER)
        body, width = self.body(), self.rewind_button.natural_width()
        self.rewind_button.put(body.right() - width - 12, body.bottom() - 54, width)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        hint = tr("Going back loses nothing: what you do next becomes a new branch.")
        BODY.draw(painter, self.body().left() + 12, self.body().bottom() - 28, hint, MUTED)

    def _centre(self) -> None:
        self.list.scrollTo(self.list.currentIndex(), RowList.ScrollHint.PositionAtCenter)

    def _choose(self, row: int) -> None:
        self.chosen.emit(self.stations[row].node.id)


async def show_timeline(shell: Shell) -> None:
    nodes = await shell.game.timeline(1_000_000)
    sheet = TimelineSheet(shell.stage, lay_out(nodes, shell.game.view().node))
    sheet.chosen.connect(lambda node: shell.go(partial(shell.rewind, node)))
    shell.show_sheet(sheet)
