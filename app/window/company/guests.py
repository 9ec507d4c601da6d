"""Whom the installed packs can lend to a story, and the cards from which they are picked."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.translations import tr
from app.window.company.faces import Faces
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import Lettering
from app.window.kit.palette import ACCENT, GROUND, MUTED, NIGHT, TEXT, WHITE, faded
from app.window.kit.shapes import circle, rounded, stroke
from app.window.library.casting_tiles import TickTile
from app.window.library.picker import Picker, TickPicker
from app.window.thumbnails import Thumbnails
from engine.limits import MOST_IN_COMPANY
from engine.view.packs import PackCard

_NAME, _SOURCE = Lettering(20, serif=True, bold=True), Lettering(17)
_CELL = (225, 288)


def lenders(installed: Sequence[PackCard], names: Collection[str]) -> list[PackCard]:
    """Of anyone who has none of these names: two of one name could not be told apart when spoken to."""
    taken = {name.casefold() for name in names}
    return [
        pack
        for pack in sorted(installed, key=lambda pack: not pack.built_in)
        if pack.character
        and pack.character.casefold() not in taken
        and pack.character not in _borrowed(pack, installed)
    ]


def names_in(pack: PackCard, installed: Sequence[PackCard]) -> set[str]:
    """Of those whom a story of it begins with."""
    return {pack.character, *_borrowed(pack, installed)}


def own_company(pack: PackCard, installed: Sequence[PackCard]) -> list[str]:
    """Of a story that begins with several, the lead first. A card names only those who have a pack."""
    if pack.company < 2:
        return []
    names = list(dict.fromkeys(filter(None, (pack.character, *_borrowed(pack, installed)))))[: pack.company]
    return names + ["…"] * (len(names) < pack.company)


def _borrowed(pack: PackCard, installed: Sequence[PackCard]) -> list[str]:
    if pack.kind != "story" or not pack.requires:
        return []
    names = {each.id: each.character for each in installed}
    return [names[each] for each in pack.requires if names.get(each)]


@dataclass
class GuestTile(TickTile):
    thumbnails: Thumbnails
    faces: Faces
    tickable: bool = True

    @property
    def _source(self) -> str:
        if self.pack.kind == "story":
            return tr("From {story}", story=self.pack.title)
        return self.pack.author or tr("Character")

    def spoken(self) -> str:
        return ", ".join(filter(None, (self.pack.character, tr("chosen") * self.ticked, self._source)))

    def searched(self) -> str:
        return f"{self.pack.character} {self.pack.title} {self.pack.author} {self.pack.blurb}"

    def draw(self, painter: QPainter, face: QRectF, *, selected: bool) -> None:
        cover, width = face.adjusted(7, 7, -7, -68), face.width() - 28
        if self.pack.figure:
            painter.fillPath(rounded(cover, 12), faded(ACCENT, 0.18))
            self.faces.draw(painter, cover, self.pack.figure, 12)
        else:
            self.thumbnails.draw(painter, cover, self.pack.cover, 12, icon="person", cameo=self.pack.cameo)
        _NAME.draw(painter, 14, cover.bottom() + 22, _NAME.elided(self.pack.character, width), TEXT)
        _SOURCE.draw(painter, 14, cover.bottom() + 48, _SOURCE.elided(self._source, width), MUTED)
        if self.tickable:
            x, y = cover.right() - 26, cover.top() + 26
            painter.fillPath(circle(x, y, 17), ACCENT if self.ticked else faded(NIGHT, 0.55))
            stroke(painter, circle(x, y, 17), WHITE, 1.6)
            if self.ticked:
                draw_icon(painter, "tick", x, y, GROUND, 22)


class CompanyPicker(TickPicker):
    """For a new story that has `room` for so many more."""

    def __init__(
        self, sheet: QWidget, tiles: Sequence[GuestTile], room: int, on_done: Callable[[list[str]], object]
    ) -> None:
        self._room = room
        super().__init__(sheet, tr("Company"), tiles, _CELL, on_done, remark=self._count(tiles))

    def refusal(self, tile: TickTile) -> str:
        if len(self.ticked) >= self._room:
            return tr("A story has room for {most} characters. Untick one first.", most=MOST_IN_COMPANY)
        if any(each.pack.character.casefold() == tile.pack.character.casefold() for each in self.ticked):
            return tr("Someone called {name} is coming already.", name=tile.pack.character)
        return ""

    def tally(self) -> str:
        return self._count(self.ticked)

    def _count(self, tiles: Sequence[TickTile]) -> str:
        names = [tile.pack.character for tile in tiles if tile.ticked]
        if not names:
            return tr("Choose up to {room} to come along.", room=self._room)
        return tr("{count} of {room}: {names}", count=len(names), room=self._room, names=tr(", ").join(names))


def pick_a_guest(
    sheet: QWidget,
    packs: Sequence[PackCard],
    thumbnails: Thumbnails,
    faces: Faces,
    on_pick: Callable[[str], object],
) -> Picker:
    """For a story that is under way."""
    tiles = [GuestTile(pack, False, thumbnails, faces, tickable=False) for pack in packs]
    remark = tr("They know nothing of what has happened so far. Rewinding to before this undoes it.")
    return Picker(
        sheet, tr("Invite someone"), tiles, _CELL, 0, lambda row: on_pick(packs[row].id), remark=remark
    )
