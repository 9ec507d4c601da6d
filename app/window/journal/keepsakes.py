"""What lies in the keepsake box, and how each thing looks there: a ticket, a trinket or a snapshot."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from zlib import crc32

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QRadialGradient

from app.translations import tr
from app.window.kit.cards import Blank, Card, Heading
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import SMALL, Lettering
from app.window.kit.palette import (
    CAUTION,
    EMPHASIS,
    GOOD,
    INK,
    MUTED,
    NIGHT,
    PETAL,
    ROSE,
    TEXT,
    TINT,
    WHITE,
    faded,
)
from app.window.kit.shapes import circle, rounded, stroke
from app.window.thumbnails import Thumbnails
from app.window.words import promise_state
from engine.view.base import MediaRef
from engine.view.journal import ClueRecord, Happening, ItemRecord, Journal, PromiseRecord

_PROMISE_COLOURS = {"accepted": EMPHASIS, "fulfilled": GOOD, "broken": CAUTION, "released": MUTED}
_LABEL, _NOTE, _VOW = Lettering(20, bold=True), Lettering(18), Lettering(24, serif=True, bold=True)


@dataclass
class Keepsake(Card):
    thumbnails: Thumbnails
    icon: str
    text: str
    history: Sequence[Happening]
    object_picture: MediaRef | None = None
    scene: MediaRef | None = None
    detail: str = ""
    standing: str = ""
    """Such as who lent it, or whether it was kept."""
    colour: QColor = field(default_factory=lambda: EMPHASIS)

    def spoken(self) -> str:
        return "\n".join(filter(None, (self.text, self.detail, self.standing)))

    def draw_picture(self, painter: QPainter, area: QRectF, radius: float) -> None:
        """A scene fills the area. An object lies whole in a pool of light."""
        if self.scene and not self.object_picture:
            self.thumbnails.draw(painter, area, self.scene, radius, icon=self.icon)
            return
        side, middle = min(area.width(), area.height()), area.center()
        light = QRadialGradient(middle, side / 2)
        light.setColorAt(0, faded(TINT, 0.55))
        light.setColorAt(1, faded(TINT, 0))
        painter.fillPath(circle(middle.x(), middle.y(), side / 2), light)
        if self.object_picture:
            square = QRectF(middle.x() - side / 2, area.center().y() - side / 2, side, side)
            self.thumbnails.draw(painter, square, self.object_picture, radius, whole=True, icon=self.icon)
        else:
            draw_icon(painter, self.icon, middle.x(), middle.y(), MUTED, side * 0.4)


@dataclass
class Trinket(Keepsake):
    gone: bool = False

    def across(self, width: float) -> int:
        return max(1, int(width // 195))

    def height(self, width: float) -> float:
        return 216

    def draw(self, painter: QPainter, area: QRectF) -> None:
        hollow = rounded(area.adjusted(8, 9, -8, -9), 12)
        painter.fillPath(hollow, faded(TINT, 0.04 if self.gone else 0.14))
        stroke(painter, hollow, faded(MUTED, 0.25), 1)
        painter.setOpacity(0.45 if self.gone else 1)
        self.draw_picture(painter, QRectF(14, 16, area.width() - 28, 128), 10)
        painter.setOpacity(1)
        width = area.width() - 32
        top = 174 - len(_LABEL.wrap(self.text, width, 2)) * _LABEL.leading / 2
        _LABEL.draw_wrapped(painter, 16, top, width, self.text, MUTED if self.gone else TEXT, 2, 0.5)


class Snapshot(Keepsake):
    def across(self, width: float) -> int:
        return max(1, int(width // 260))

    def height(self, width: float) -> float:
        return 272

    def draw(self, painter: QPainter, area: QRectF) -> None:
        painter.translate(area.center())
        # Each is pinned a little askew, and always the same way.
        painter.rotate((crc32(self.text.encode(errors="replace")) % 7 - 3) * 0.55)
        paper = area.adjusted(16, 18, -16, -16).translated(-area.center())
        painter.fillPath(rounded(paper.adjusted(-1, 0, 2, 4), 6), faded(NIGHT, 0.25))
        painter.fillPath(rounded(paper, 4), WHITE)
        photo = QRectF(paper.left() + 10, paper.top() + 10, paper.width() - 20, 130)
        painter.fillPath(rounded(photo, 2), NIGHT if self.scene or self.object_picture else faded(TINT, 0.5))
        self.draw_picture(painter, photo, 2)
        _NOTE.draw_wrapped(
            painter, photo.left() + 2, photo.bottom() + 9, photo.width() - 4, self.text, INK, 3
        )
        painter.fillPath(circle(0, paper.top() + 3, 8), ROSE)
        painter.fillPath(circle(-2, paper.top() + 1, 2.5), PETAL)


class Ticket(Keepsake):
    _STUB = 190

    def height(self, width: float) -> float:
        return 108 + len(_VOW.wrap(self.text, width - self._STUB - 60, 2)) * _VOW.leading

    def draw(self, painter: QPainter, area: QRectF) -> None:
        face = area.adjusted(8, 9, -8, -9)
        tear = face.left() + self._STUB
        shape = rounded(face, 12) - circle(tear, face.top(), 9) - circle(tear, face.bottom(), 9)
        painter.fillPath(shape, faded(self.colour, 0.1))
        stroke(painter, shape, faded(self.colour, 0.6))
        for y in range(round(face.top()) + 18, round(face.bottom()) - 14, 10):
            painter.fillPath(circle(tear, y, 1.3), faded(self.colour, 0.7))
        stub = QRectF(face.left() + 10, face.top() + 10, self._STUB - 26, face.height() - 20)
        self.draw_picture(painter, stub, 8)
        left, width = tear + 22, area.width() - self._STUB - 60
        top = _VOW.draw_wrapped(painter, left, face.top() + 14, width, self.text, TEXT, 2)
        SMALL.draw(painter, left, top + 17, SMALL.elided(self.detail, width), MUTED)
        draw_icon(painter, self.icon, left + 10, top + 47, self.colour, 20)
        SMALL.draw(painter, left + 28, top + 47, SMALL.elided(self.standing, width - 28), self.colour)


def box_contents(journal: Journal, player: str, thumbnails: Thumbnails) -> Iterator[Card]:
    def scene(history: Sequence[Happening]) -> MediaRef | None:
        return history[0].when.picture if history else None

    def ticket(record: PromiseRecord) -> Card:
        promise = record.promise
        mine, due = promise.by == player, tr("due by {time}", time=promise.due) if promise.due else ""
        return Ticket(
            thumbnails,
            "tick" if promise.status == "fulfilled" else "knot",
            promise.text,
            [each.model_copy(update={"who": None if mine else promise.by}) for each in record.history],
            scene=scene(record.history),
            detail=tr("You promised {who}", who=promise.to)
            if mine
            else tr("{who} promised you", who=promise.by),
            standing=" · ".join(filter(None, (promise_state(promise.status), due))),
            colour=_PROMISE_COLOURS[promise.status],
        )

    def trinket(record: ItemRecord, standing: str, *, gone: bool = False) -> Card:
        item = record.item
        if item.lent_by and not gone:
            standing = tr("Lent by {owner}", owner=item.lent_by)
        return Trinket(
            thumbnails,
            "bag",
            item.text,
            record.history,
            item.picture,
            detail=item.detail,
            standing=standing,
            gone=gone,
        )

    def snapshot(record: ClueRecord) -> Card:
        return Snapshot(
            thumbnails, "clue", record.clue.text, record.history, record.picture, scene(record.history)
        )

    yield Heading("knot", tr("Promises"))
    yield from [ticket(each) for each in journal.promises] or [Blank(tr("No promises have been made."))]
    yield Heading("bag", tr("Carrying"))
    yield from [trinket(each, "") for each in journal.carried] or [Blank(tr("Your pockets are empty."))]
    yield Heading("clue", tr("Clues"))
    yield from [snapshot(each) for each in journal.clues] or [Blank(tr("You have found no clues yet."))]
    if journal.in_sight:
        yield Heading("eye", tr("In sight"))
        yield from (trinket(each, tr("In sight")) for each in journal.in_sight)
    if journal.gone:
        yield Heading("rewind", tr("No longer carried"))
        yield from (trinket(each, tr("No longer carried"), gone=True) for each in journal.gone)
