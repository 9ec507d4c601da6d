"""The cards from which a new story is put together."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.window.kit.icons import draw_icon
from app.window.kit.lettering import NAME, SMALL, Lettering
from app.window.kit.palette import ACCENT, GROUND, MUTED, TEXT, TINT, faded
from app.window.kit.shapes import circle
from app.window.library.tiles import Tile, quiet
from app.window.thumbnails import Thumbnails
from engine.view.types import PackCard, PersonaCard

_PACK_TITLE = Lettering(20, serif=True, bold=True)


@dataclass
class PackTile(Tile):
    pack: PackCard
    thumbnails: Thumbnails

    def spoken(self) -> str:
        return f"{self.pack.title}, {self.pack.blurb}"

    def draw(self, painter: QPainter, face: QRectF, *, selected: bool) -> None:
        cover = QRectF(7, 7, (face.height() - 14) * 1.4, face.height() - 14)
        self.thumbnails.draw(painter, cover, self.pack.cover, 12, icon="book")
        left, width = cover.right() + 14, face.right() - cover.right() - 24
        top = face.center().y() - len(_PACK_TITLE.wrap(self.pack.title, width, 2)) * _PACK_TITLE.leading / 2
        _PACK_TITLE.draw_wrapped(painter, left, top, width, self.pack.title, TEXT, 2)


@dataclass
class PersonaTile(Tile):
    persona: PersonaCard

    def spoken(self) -> str:
        return f"{self.persona.title}, {self.persona.description}"

    def draw(self, painter: QPainter, face: QRectF, *, selected: bool) -> None:
        painter.fillPath(circle(37, 34, 18), ACCENT if selected else faded(TINT, 0.3))
        draw_icon(painter, "tick" if selected else "person", 37, 34, GROUND if selected else MUTED, 21)
        NAME.draw(painter, 66, 33, NAME.elided(self.persona.title, face.width() - 80), TEXT)
        most = max(1, int((face.height() - 68) // SMALL.leading))
        SMALL.draw_wrapped(painter, 20, 60, face.width() - 36, self.persona.description, quiet(), most)
