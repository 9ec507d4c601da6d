"""Belongings, promises and clues."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, field

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from app.translations import phrase, tr
from app.window.kit.canvas import bounds
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import BODY, CAPTION, SMALL
from app.window.kit.palette import CAUTION, EMPHASIS, GOOD, MUTED, TEXT, faded
from app.window.kit.rows import Remark, Row, RowList
from app.window.kit.shapes import rounded
from app.window.sheets.sheet import Sheet
from app.window.shell import Shell
from app.window.stage.pictures import contained
from app.window.stage.stage import Stage, read_picture
from app.window.words import promise_state
from engine.view.types import ItemView, MediaRef, PlayerView, PromiseView

PICTURE_SIZE = (192, 192)
_PROMISE_COLOURS = {"accepted": EMPHASIS, "fulfilled": GOOD, "broken": CAUTION, "released": MUTED}
_TEXT_LEFT = 108


@dataclass
class _Section(Row):
    title: str

    def spoken(self) -> str:
        return self.title

    def height(self, width: float) -> float:
        return 58

    def draw(self, painter: QPainter, area: QRectF) -> None:
        CAPTION.draw(painter, 10, 34, self.title, EMPHASIS)


@dataclass
class _Entry(Row):
    icon: str
    text: str
    note: str = ""
    colour: QColor = field(default_factory=lambda: MUTED)
    picture: QImage | None = None

    def spoken(self) -> str:
        return f"{self.text}\n{self.note}".strip()

    def height(self, width: float) -> float:
        return max(72, self._text_height(width)) + 34

    def draw(self, painter: QPainter, area: QRectF) -> None:
        painter.fillPath(rounded(area.adjusted(0, 4, 0, -4), 16), faded(TEXT, 0.055))
        frame = QRectF(16, area.center().y() - 36, 72, 72)
        painter.fillPath(rounded(frame, 14), faded(self.colour, 0.14))
        if self.picture:
            fitted = QRectF(frame)
            fitted.setSize(
                self.picture.size().toSizeF().scaled(frame.size(), Qt.AspectRatioMode.KeepAspectRatio)
            )
            fitted.moveCenter(frame.center())
            painter.drawImage(fitted, self.picture)
        else:
            draw_icon(painter, self.icon, frame.center().x(), frame.center().y(), self.colour, 34)
        width, top = area.width() - _TEXT_LEFT - 20, (area.height() - self._text_height(area.width())) / 2
        top = BODY.draw_wrapped(painter, _TEXT_LEFT, top, width, self.text, TEXT)
        SMALL.draw_wrapped(painter, _TEXT_LEFT, top, width, self.note, self.colour)

    def _text_height(self, width: float) -> float:
        width -= _TEXT_LEFT + 20
        return BODY.height(self.text, width) + SMALL.height(self.note, width)


def _promise(promise: PromiseView) -> Row:
    notes = [promise_state(promise.status), f"{promise.by} → {promise.to}"]
    if promise.due and promise.status == "accepted":
        notes.append(tr("due by {time}", time=promise.due))
    return _Entry("knot", promise.text, "  ·  ".join(notes), _PROMISE_COLOURS[promise.status])


class DrawerSheet(Sheet):
    def __init__(self, stage: Stage, view: PlayerView, pictures: Mapping[MediaRef, QImage | None]) -> None:
        super().__init__(stage, phrase("Belongings"))

        def item(item: ItemView, icon: str) -> Row:
            lent = tr("Lent by {owner}", owner=item.lent_by) if item.lent_by else ""
            return _Entry(icon, item.text, f"{item.detail}\n{lent}", picture=pictures.get(item.picture or ""))

        rows: list[Row] = [_Section(tr("Promises"))]
        rows += [_promise(promise) for promise in view.promises] or [
            Remark(tr("No promises have been made."))
        ]
        rows.append(_Section(tr("Carrying")))
        rows += [item(held, "bag") for held in view.belongings] or [Remark(tr("Your pockets are empty."))]
        rows.append(_Section(tr("Clues")))
        rows += [_Entry("clue", clue.text) for clue in view.clues] or [
            Remark(tr("You have found no clues yet."))
        ]
        if view.in_sight:
            rows += [_Section(tr("In sight")), *(item(seen, "eye") for seen in view.in_sight)]
        self.list = RowList(self, selectable=False)
        self.list.show_rows(rows)
        self.setFocusProxy(self.list)

    def card(self) -> QRectF:
        area = bounds(self)
        return QRectF(area.right() - 750, 30, 720, area.height() - 60)

    def body(self) -> QRectF:
        return super().body().adjusted(0, -12, 12, 0)

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        self.fill_body(self.list)


async def show_drawer(shell: Shell) -> None:
    view = shell.game.view()
    pictures = {
        ref: await asyncio.to_thread(contained, await read_picture(shell.game.media, ref), PICTURE_SIZE)
        for item in (*view.belongings, *view.in_sight)
        if (ref := item.picture)
    }
    shell.show_sheet(DrawerSheet(shell.stage, view, pictures))
