"""People as cards, and choosing one of them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.window.kit.emblems import draw_monogram
from app.window.kit.lettering import NOTE, Lettering
from app.window.kit.palette import MUTED, TEXT
from app.window.kit.tiles import Tile
from app.window.library.picker import Picker
from app.window.novels import wording
from engine.view.novels import PersonView

HEIGHT = 68
_NAME = Lettering(22, serif=True, bold=True)


@dataclass
class NameTile(Tile):
    name: str
    remark: str = ""
    aliases: tuple[str, ...] = ()
    is_faint: bool = False

    @classmethod
    def of(cls, person: PersonView) -> "NameTile":
        remark = f"{wording.rank_of(person)} · {wording.share_of(person)}"
        return cls(person.name, remark, person.aliases, not person.is_cast)

    def spoken(self) -> str:
        return ", ".join(filter(None, (self.name, self.remark)))

    def searched(self) -> str:
        return " ".join((self.name, *self.aliases))

    def draw(self, painter: QPainter, face: QRectF, *, selected: bool) -> None:
        middle, left = face.center().y(), face.left() + 74
        painter.setOpacity(0.55 if self.is_faint else 1)
        draw_monogram(painter, left - 37, middle, 25, self.name)
        painter.setOpacity(1)
        room = face.right() - left - 10
        _NAME.draw(painter, left, middle - 13 * bool(self.remark), _NAME.elided(self.name, room), TEXT)
        NOTE.draw(painter, left, middle + 16, NOTE.elided(self.remark, room), MUTED)


def pick_card(
    sheet: QWidget, heading: str, tiles: list[NameTile], on_pick: Callable[[int], object], remark: str = ""
) -> Picker:
    return Picker(sheet, heading, tiles, (420, HEIGHT), 0, on_pick, remark=remark)


def pick_person(
    sheet: QWidget,
    heading: str,
    people: Iterable[PersonView],
    on_pick: Callable[[PersonView], object],
    remark: str = "",
) -> Picker:
    offered = list(people)
    tiles = [NameTile.of(person) for person in offered]
    return pick_card(sheet, heading, tiles, lambda index: on_pick(offered[index]), remark)
