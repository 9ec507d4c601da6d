"""How the files of an import are listed and described."""

from collections.abc import Iterator
from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from app.translations import phrase, tr
from app.window.advice import ADVICE
from app.window.kit.canvas import unit
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import NOTE, Lettering
from app.window.kit.look import quiet
from app.window.kit.palette import ACCENT, CAUTION, GOOD, GROUND, MUTED, TEXT
from app.window.kit.rows import Row
from app.window.kit.shapes import rounded, stroke
from app.window.kit.tiles import Tile, TileGrid
from app.window.packs.batch import Entry
from app.window.packs.wording import KINDS, facts_of, passages_of
from app.window.refusals import refusal_in_words
from app.window.sheets.details import Masthead, Passage
from app.window.thumbnails import Thumbnails

_NAME = Lettering(23, serif=True, bold=True)
_TICK_ROOM = 62
_MOST_NOTES = 200
_STANDINGS = {
    "new": (phrase("New"), GOOD),
    "installed": (phrase("Already installed"), MUTED),
    "replaces": (phrase("Replaces a version"), CAUTION),
}


def standing(entry: Entry) -> tuple[str, QColor]:
    if entry.result:
        return tr("Imported, with changes") if entry.notes else tr("Imported"), GOOD
    if entry.refusal:
        return tr("Needs another pack") if entry.pending else tr("Refused"), CAUTION
    if not entry.ticked:
        return tr("Left out"), MUTED
    message, colour = _STANDINGS[entry.preview.standing] if entry.preview else (phrase("Waiting"), MUTED)
    return tr(message), colour


def describe(entry: Entry, thumbnails: Thumbnails, side: float) -> Iterator[Row]:
    preview = entry.preview
    kind, icon = kind_of(entry)
    facts = [" · ".join(filter(None, (kind, standing(entry)[0]))), *(facts_of(preview) if preview else ())]
    if preview and preview.messages:
        message = phrase("Turns: {count}") if preview.kind == "saved_story" else phrase("Messages: {count}")
        facts.append(tr(message, count=preview.messages))
    yield Masthead(entry.name, facts, entry.picture, icon, thumbnails, side)
    if entry.refusal:
        yield Passage(refusal_in_words(entry.refusal.message), _reason(entry), CAUTION)
    if entry.needs_character:
        whose = entry.into.title if entry.into else tr("The character of the same name")
        yield Passage(whose, tr("Goes to"))
    if preview and preview.standing == "replaces" and entry.pending:
        remark = tr("Any edits to the installed one are lost. Stories already begun keep their version.")
        yield Passage(remark, tr("Replaces a version"), CAUTION)
    passages = list(passages_of(preview)) if preview else []
    heading = tr("Adapted or left out") if entry.result else tr("Will be adapted or left out")
    notes = [
        Passage(f"· {note}", "" if index else heading, CAUTION)
        for index, note in enumerate(entry.notes[:_MOST_NOTES])
    ]
    yield from notes + passages if entry.result else passages + notes
    yield Passage(str(entry.path), tr("File"))


def kind_of(entry: Entry) -> tuple[str, str]:
    if entry.preview:
        name, icon = KINDS[entry.preview.kind]
        return tr(name), icon
    return "", "warning" if entry.refusal else "folder"


def _reason(entry: Entry) -> str:
    if not entry.refusal:
        return ""
    code = entry.refusal.code
    return tr("This file cannot be used") if code == "bad_pack" else tr(ADVICE[code].happened)


@dataclass
class EntryTile(Tile):
    entry: Entry
    thumbnails: Thumbnails

    def spoken(self) -> str:
        return ", ".join(filter(None, (self.entry.name, standing(self.entry)[0], self._remark())))

    def draw(self, painter: QPainter, face: QRectF, *, selected: bool) -> None:
        entry, middle = self.entry, face.center().y()
        self._draw_mark(painter, 32, middle)
        cover = QRectF(_TICK_ROOM, 7, (face.height() - 14) * 0.8, face.height() - 14)
        self.thumbnails.draw(painter, cover, entry.picture, 9, icon=kind_of(entry)[1])
        (words, colour), left, right = standing(entry), cover.right() + 16, face.right() - 20
        NOTE.draw(painter, right, middle - 14, words, colour, 1)
        name = _NAME.elided(entry.name[:200], right - left - NOTE.width(words) - 16)
        _NAME.draw(painter, left, middle - 14, name, TEXT if entry.ticked else MUTED)
        NOTE.draw(painter, left, middle + 17, NOTE.elided(self._remark(), right - left), quiet())

    def _draw_mark(self, painter: QPainter, x: float, y: float) -> None:
        entry, box = self.entry, rounded(QRectF(x - 14, y - 14, 28, 28), 8)
        if not entry.pending:
            draw_icon(painter, "tick" if entry.result else "warning", x, y, standing(entry)[1], 26)
        elif entry.ticked:
            painter.fillPath(box, ACCENT)
            draw_icon(painter, "tick", x, y, GROUND, 22)
        else:
            stroke(painter, box, MUTED, 1.6)

    def _remark(self) -> str:
        entry = self.entry
        where = f"→ {entry.into.title}" if entry.into else entry.path.name
        return _reason(entry) or " · ".join(filter(None, (kind_of(entry)[0], where)))


class EntryList(TileGrid):
    """Space, or a click on its box, ticks an entry."""

    toggled = Signal(int)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setUniformItemSizes(True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and self.currentRow() >= 0:
            self.toggled.emit(self.currentRow())
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self._tick(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Two quick clicks on a box are two ticks, and never start the import."""
        self._tick(event)

    def _tick(self, event: QMouseEvent) -> None:
        row = self.indexAt(event.position().toPoint()).row()
        on_box = event.position().x() < (_TICK_ROOM + 8) * unit(self)
        if row >= 0 and on_box and event.button() == Qt.MouseButton.LeftButton:
            self.toggled.emit(row)
