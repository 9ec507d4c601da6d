"""Installed packs as a wall of covers."""

from collections.abc import Iterable
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.translations import tr
from app.window.kit.lettering import Lettering
from app.window.kit.palette import MUTED, TEXT
from app.window.library.tiles import Tile
from app.window.packs.details import KINDS
from app.window.packs.page import NOTE
from app.window.thumbnails import Thumbnails
from engine.view.types import PackCard

_TITLE = Lettering(20, serif=True, bold=True)


def matching(packs: Iterable[PackCard], query: str) -> list[PackCard]:
    """Those that hold every word of the query."""
    words = query.casefold().split()
    texts = ((pack, f"{pack.title} {pack.author} {pack.blurb}".casefold()) for pack in packs)
    return [pack for pack, text in texts if all(word in text for word in words)]


@dataclass
class CoverTile(Tile):
    """The cover stands above the words, or beside them on a card that is much wider than tall."""

    pack: PackCard
    thumbnails: Thumbnails

    def spoken(self) -> str:
        return f"{self.pack.title}, {tr(KINDS[self.pack.kind][0])}"

    def draw(self, painter: QPainter, face: QRectF, *, selected: bool) -> None:
        kind, icon = KINDS[self.pack.kind]
        if face.width() > 2 * face.height():
            cover = QRectF(7, 7, (face.height() - 14) * 0.85, face.height() - 14)
            left, middle = cover.right() + 14, face.center().y()
        else:
            cover = face.adjusted(7, 7, -7, -68)
            left, middle = 14, face.bottom() - 35
        self.thumbnails.draw(painter, cover, self.pack.cover, 12, icon=icon)
        _TITLE.draw(
            painter, left, middle - 13, _TITLE.elided(self.pack.title, face.right() - left - 10), TEXT
        )
        NOTE.draw(painter, left, middle + 15, tr(kind), MUTED)
