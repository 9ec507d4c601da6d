"""The lines in which a library, a backup or a loss is spelt out."""

from dataclasses import dataclass, field
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from app.own_data import Wiping
from app.translations import phrase, tr
from app.window.dates import local_moment
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import BODY, SMALL
from app.window.kit.look import quiet
from app.window.kit.palette import CAUTION, MUTED, TEXT
from app.window.kit.rows import Row
from app.window.words import holdings_in_words
from engine.view.keeping import BackupCard, Erasure, Holdings

_REASONS = {
    "routine": phrase("After you played"),
    "upgrade": phrase("Before an upgrade"),
    "replaced": phrase("Before it was replaced"),
}
_LEFT = 52


@dataclass
class Entry(Row):
    icon: str
    text: str
    note: str = ""
    colour: QColor = field(default_factory=lambda: MUTED)

    def spoken(self) -> str:
        return ". ".join(filter(None, (self.text, self.note)))

    def height(self, width: float) -> float:
        room = width - _LEFT - 8
        return len(BODY.wrap(self.text, room, 2)) * BODY.leading + SMALL.height(self.note, room) + 16

    def draw(self, painter: QPainter, area: QRectF) -> None:
        room = area.width() - _LEFT - 8
        draw_icon(painter, self.icon, 22, 8 + BODY.leading / 2, self.colour)
        top = BODY.draw_wrapped(painter, _LEFT, 8, room, self.text, TEXT, 2)
        SMALL.draw_wrapped(painter, _LEFT, top, room, self.note, quiet())


@dataclass
class BackupRow(Row):
    backup: BackupCard

    def spoken(self) -> str:
        return ", ".join(
            (local_moment(self.backup.made_at), tr(_REASONS[self.backup.reason]), *self._contents())
        )

    def height(self, width: float) -> float:
        return 112

    def draw(self, painter: QPainter, area: QRectF) -> None:
        room, (counts, titles) = area.width() - 44, self._contents()
        BODY.draw(painter, 22, 29, local_moment(self.backup.made_at), TEXT)
        SMALL.draw(painter, area.right() - 22, 30, tr(_REASONS[self.backup.reason]), MUTED, 1)
        SMALL.draw(painter, 22, 59, SMALL.elided(counts, room), MUTED if self.backup.holdings else CAUTION)
        SMALL.draw(painter, 22, 86, SMALL.elided(titles, room), quiet())

    def _contents(self) -> tuple[str, str]:
        if (held := self.backup.holdings) is None:
            return tr("This backup cannot be read."), ""
        return f"{holdings_in_words(held)} · {held.size / 1e6:.1f} MB", " · ".join(held.stories[:8])


def library(held: Holdings | None) -> list[Entry]:
    if held is None:
        return [Entry("warning", tr("A save that cannot be read"), colour=CAUTION)]
    return [Entry("bag", holdings_in_words(held)), *(Entry("book", title) for title in held.stories)]


def erased(going: Erasure) -> list[Entry]:
    held = going.holdings
    turns = tr("Turns: {count}, on every branch, with its bookmarks and draft", count=held.turns)
    entries = [
        Entry("book", held.stories[0], turns),
        Entry("flag", tr("Endings that only this story reached")),
    ]
    if held.errands:
        entries.append(
            Entry("warning", tr("Reminders and to-dos asked for in it: {count}", count=held.errands))
        )
    if going.backups:
        note = tr("The other stories in them are kept.")
        entries.append(Entry("rewind", tr("Its copies in backups: {count}", count=going.backups), note))
    note = tr("A damaged file that holds some of it. It goes whole, with any other story in it.")
    return [*entries, *(Entry("warning", path.name, note, CAUTION) for path in going.files)]


def wiped(going: Wiping, folder: Path) -> list[Entry]:
    erasure = going.erasure
    damaged = [path.name for path in erasure.files[erasure.backups :] if path.parent != folder]
    counts, *stories = library(erasure.holdings)
    entries = [
        counts,
        Entry("rewind", tr("Backups: {count}", count=erasure.backups)),
        Entry("gear", tr("The settings and the logs")),
        Entry("screen", tr("The start-at-login entry, if there is one")),
        Entry("lock", tr("Saved keys: {count}", count=len(going.keys)), "\n".join(going.keys)),
    ]
    if damaged:
        entries.append(Entry("warning", tr("Damaged saves that were set aside"), "\n".join(damaged), CAUTION))
    return [*entries, *stories]


def beyond_reach() -> list[Entry]:
    return [
        Entry("export", tr("Files that you exported")),
        Entry("camera", tr("Screenshots")),
        Entry("cloud", tr("Whatever was sent to a model service")),
        Entry(
            "backlog", tr("One line in the audit log"), tr("It says when, and holds no words of any story.")
        ),
    ]
