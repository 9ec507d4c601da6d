"""The cards from which a new story is put together."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.translations import tr
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import NAME, SMALL, Lettering
from app.window.kit.look import quiet
from app.window.kit.palette import ACCENT, GROUND, MUTED, TEXT, TINT, faded
from app.window.kit.shapes import circle
from app.window.kit.tiles import Tile
from app.window.thumbnails import Thumbnails
from engine.view.packs import PackCard, PersonaCard

_PACK_TITLE = Lettering(20, serif=True, bold=True)
_KIND = Lettering(17)


@dataclass
class PackTile(Tile):
    pack: PackCard
    thumbnails: Thumbnails

    def spoken(self) -> str:
        return f"{self.pack.title}, {self.pack.blurb}"

    def draw(self, painter: QPainter, face: QRectF, *, selected: bool) -> None:
        cover = QRectF(7, 7, (face.height() - 14) * 1.4, face.height() - 14)
        self.thumbnails.draw(
            painter, cover, self.pack.cover, 12, icon=cover_icon(self.pack), cameo=self.pack.cameo
        )
        left, width = cover.right() + 14, face.right() - cover.right() - 24
        top = face.center().y() - len(_PACK_TITLE.wrap(self.pack.title, width, 2)) * _PACK_TITLE.leading / 2
        _PACK_TITLE.draw_wrapped(painter, left, top, width, self.pack.title, TEXT, 2)


class CoverTile(PackTile):
    def spoken(self) -> str:
        return ", ".join(filter(None, (self.pack.title, self.pack.author, self.pack.blurb)))

    def draw(self, painter: QPainter, face: QRectF, *, selected: bool) -> None:
        title, width = self.pack.title[:200], face.width() - 28
        lettering = _PACK_TITLE.fitted_to(title, width, 2)
        height = len(lettering.wrap(title, width, 2)) * lettering.leading
        cover = face.adjusted(7, 7, -7, -40 - height)
        self.thumbnails.draw(
            painter, cover, self.pack.cover, 12, icon=cover_icon(self.pack), cameo=self.pack.cameo
        )
        lettering.draw_wrapped(painter, 14, cover.bottom() + 8, width, title, TEXT, 2)
        kind = tr("Character") if self.pack.kind == "character" else tr("Story")
        about = " · ".join(filter(None, (kind, self.pack.author)))
        _KIND.draw(painter, 14, face.bottom() - 20, _KIND.elided(about, width), MUTED)


@dataclass
class PersonaTile(Tile):
    persona: PersonaCard

    def spoken(self) -> str:
        return f"{self.persona.title}, {self.persona.description}"

    def draw(self, painter: QPainter, face: QRectF, *, selected: bool) -> None:
        _draw_option(painter, face, self.persona.title, self.persona.description, "person", on=selected)


@dataclass
class OptionTile(Tile):
    title: str
    text: str

    def spoken(self) -> str:
        return f"{self.title}, {self.text}"

    def draw(self, painter: QPainter, face: QRectF, *, selected: bool) -> None:
        _draw_option(painter, face, self.title, self.text, "quill", on=selected)


@dataclass
class TickTile(Tile):
    pack: PackCard
    ticked: bool


class AddOnTile(TickTile):
    @property
    def _about(self) -> str:
        entries = tr("World book · entries: {count}", count=str(self.pack.lore_entries))
        return f"{entries if self.pack.kind == 'worldbook' else tr('Items')}\n{self.pack.blurb}"

    def spoken(self) -> str:
        return f"{self.pack.title}, {tr('On') if self.ticked else tr('Off')}, {self._about}"

    def draw(self, painter: QPainter, face: QRectF, *, selected: bool) -> None:
        _draw_option(painter, face, self.pack.title, self._about, "plus", on=self.ticked)


def cover_icon(pack: PackCard) -> str:
    return "person" if pack.kind == "character" else "book"


def _draw_option(painter: QPainter, face: QRectF, title: str, text: str, icon: str, *, on: bool) -> None:
    middle = min(34, face.height() / 2)
    painter.fillPath(circle(37, middle, 18), ACCENT if on else faded(TINT, 0.3))
    draw_icon(painter, "tick" if on else icon, 37, middle, GROUND if on else MUTED, 21)
    NAME.draw(painter, 66, middle - 1, NAME.elided(title, face.width() - 80), TEXT)
    if (most := int((face.height() - 66) // SMALL.leading)) > 0:
        SMALL.draw_wrapped(painter, 20, 60, face.width() - 36, text, quiet(), most)
