"""A book's illustrations up to the anchor, and what each is used for."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.translations import tr
from app.window.kit.buttons import Button, put_in_line
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import NOTE, SMALL
from app.window.kit.look import quiet
from app.window.kit.palette import GOOD, MUTED
from app.window.kit.shapes import draw_well
from app.window.kit.tiles import Tile, TileGrid
from app.window.novels import wording
from app.window.novels.controls import Answer
from app.window.novels.desk import Desk
from app.window.novels.people import pick_person
from app.window.novels.step import Step
from app.window.thumbnails import Thumbnails
from engine.view.novels import IllustrationView, Named, PictureUse


@dataclass
class PictureTile(Tile):
    picture: IllustrationView
    thumbnails: Thumbnails

    def spoken(self) -> str:
        picture = self.picture
        return ", ".join(
            filter(None, (wording.chapter_name(picture.chapter), picture.caption, _uses(picture)))
        )

    def draw(self, painter: QPainter, face: QRectF, *, selected: bool) -> None:
        self.thumbnails.draw(painter, face.adjusted(7, 7, -7, -38), self.picture.id, 12)
        NOTE.draw(painter, 14, face.bottom() - 19, wording.chapter_name(self.picture.chapter), MUTED)
        if self.picture.picks:
            draw_icon(painter, "tick", face.right() - 24, face.bottom() - 19, GOOD, 20)


class PicturesStep(Step):
    LIST_SHARE = 0.24

    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent, desk)
        self._thumbnails = Thumbnails(partial(desk.novels.picture, desk.novel.id), desk.shell.tasks)
        self._thumbnails.loaded.connect(self._repaint)
        self._chosen: Named | None = None
        self.first = self.list = TileGrid(self)
        self.who_button = Answer(self)
        self.use_buttons = {use: Button(self, label, size=19) for use, label in wording.USES.items()}
        for use, button in self.use_buttons.items():
            button.setCheckable(True)
            button.clicked.connect(partial(self._pick, use))
        self.who_button.clicked.connect(
            lambda: pick_person(self.sheet, tr("Whose picture is it?"), desk.people, self._choose)
        )
        self.list.currentRowChanged.connect(lambda _row: self._choose(self._chosen))
        self.reload()

    @property
    def lead(self) -> str:
        return tr(
            "Optional. Give someone a portrait, an outfit or a background from the book's own pictures."
        )

    @property
    def current(self) -> IllustrationView | None:
        row = self.list.currentRow()
        return self.desk.illustrations[row] if 0 <= row < len(self.desk.illustrations) else None

    @property
    def who(self) -> Named | None:
        """Whom the player last chose or gave a picture. Until then, someone who has it or is in its scene."""
        picture = self.current
        likely = (*(pick.who for pick in picture.picks), *picture.present) if picture else ()
        return self._chosen or next(iter((*likely, *self.desk.people)), None)

    def reload(self) -> None:
        chosen = next(
            (each for each in self.desk.people if self._chosen and each.id == self._chosen.id), None
        )
        tiles = [PictureTile(each, self._thumbnails) for each in self.desk.illustrations]
        self.list.show_tiles(tiles, max(0, self.list.currentRow()))
        self._choose(chosen)

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        shelf, well = self.panes()
        self.list.put(shelf, 4 if self.narrow else 2, 150 if self.narrow else 190)
        self.list.setAccessibleName(tr("Pictures"))
        foot = QRectF(well.left() + 18, well.bottom() - 62, well.width() - 36, 46)
        self.who_button.put(foot.left(), foot.top() - 58, foot.width(), 46)
        put_in_line(list(self.use_buttons.values()), foot, 12)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        draw_well(painter, well := self.panes()[1])
        if picture := self.current:
            self._thumbnails.draw(painter, well.adjusted(18, 18, -18, -192), picture.id, 12, whole=True)
            x, width = well.center().x(), well.width() - 40
            SMALL.draw(painter, x, well.bottom() - 171, SMALL.elided(picture.caption, width), quiet(), 0.5)
            NOTE.draw(painter, x, well.bottom() - 142, NOTE.elided(_uses(picture), width), GOOD, 0.5)

    def _choose(self, person: Named | None) -> None:
        self._chosen, picture = person, self.current
        who, picks = self.who, picture.picks if picture else ()
        self.offer(self.who_button, when=who is not None)
        self.who_button.say(tr("For {name}. Choose someone else…", name=who.name if who else ""))
        for use, button in self.use_buttons.items():
            self.offer(button, when=who is not None)
            button.setChecked(any(who and (pick.who.id, pick.use) == (who.id, use) for pick in picks))
        self.update()

    def _pick(self, use: PictureUse) -> None:
        desk, picture, who, chosen = self.desk, self.current, self.who, self.use_buttons[use].isChecked()

        async def pick(picture: str, who: str) -> None:
            pictures = await desk.novels.pick(desk.novel.id, picture, who, use, chosen)
            if desk.review:
                desk.illustrations = pictures

        if picture and who:
            self._chosen = who
            desk.change(partial(pick, picture.id, who.id))

    def _repaint(self) -> None:
        self.update()


def _uses(picture: IllustrationView) -> str:
    return " · ".join(f"{pick.who.name}: {tr(wording.USES[pick.use])}" for pick in picture.picks)
