"""Installed packs as a wall of covers."""

from collections.abc import Iterable
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.translations import tr
from app.window.kit.lettering import NOTE, Lettering
from app.window.kit.palette import MUTED, NIGHT, TEXT, WHITE, faded
from app.window.kit.shapes import rounded
from app.window.kit.tiles import Tile
from app.window.packs.wording import KINDS
from app.window.thumbnails import Thumbnails
from engine.view.packs import PackCard

_TITLE = Lettering(19, serif=True, bold=True)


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
        title = self.pack.title[:200]
        if face.width() > 2 * face.height():
            cover = QRectF(7, 7, (face.height() - 14) * 0.85, face.height() - 14)
            self.thumbnails.draw(painter, cover, self.pack.cover, 12, icon=icon, cameo=self.pack.cameo)
            left, middle = cover.right() + 14, face.center().y()
            _TITLE.draw(painter, left, middle - 13, _TITLE.elided(title, face.right() - left - 10), TEXT)
            NOTE.draw(painter, left, middle + 15, tr(kind), MUTED)
            return
        cover, width = face.adjusted(7, 7, -7, -68), face.width() - 16
        self.thumbnails.draw(painter, cover, self.pack.cover, 12, icon=icon, cameo=self.pack.cameo)
        chip = QRectF(cover.left() + 6, cover.bottom() - 34, NOTE.width(tr(kind)) + 20, 28)
        painter.fillPath(rounded(chip, 14), faded(NIGHT, 0.8))
        NOTE.draw(painter, chip.center().x(), chip.center().y(), tr(kind), WHITE, 0.5)
        lettering = _TITLE.fitted_to(title, width, 2)
        top = face.bottom() - 34 - len(lettering.wrap(title, width, 2)) * lettering.leading / 2
        lettering.draw_wrapped(painter, 8, top, width, title, TEXT, 2, 0.5)
