"""One chapter's scenes: who was there, and who says each line, released or not."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.translations import phrase, tr
from app.window.kit.buttons import Button, put_in_line
from app.window.kit.canvas import place
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import BODY, CAPTION, NOTE
from app.window.kit.look import quiet
from app.window.kit.palette import EMPHASIS, TEXT
from app.window.kit.tiles import Tile
from app.window.novels import wording
from app.window.novels.controls import Answer, Arrow, chapter_field
from app.window.novels.desk import Desk
from app.window.novels.people import pick_person
from app.window.novels.rows import paragraphs
from app.window.novels.ruling import LineTile, RulingStep
from app.window.novels.step import draw_remark
from app.window.sheets.details import Passage
from engine.view.novels import PersonView, SceneView


@dataclass
class SceneTile(Tile):
    scene: SceneView
    number: int

    @property
    def title(self) -> str:
        return tr("Scene {number}", number=self.number)

    @property
    def present(self) -> str:
        return wording.names(self.scene.present) or tr("Nobody")

    def spoken(self) -> str:
        return f"{self.title}, {self.present}"

    def draw(self, painter: QPainter, face: QRectF, *, selected: bool) -> None:
        middle = face.center().y()
        draw_icon(painter, "people", 27, middle, EMPHASIS, 24)
        CAPTION.draw(painter, 52, middle - 13, self.title, EMPHASIS)
        NOTE.draw(painter, 52, middle + 15, NOTE.elided(self.present, face.width() - 66), quiet())


class ScenesStep(RulingStep):
    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent, desk)
        self.chapter, self._is_loaded = 0, False
        self.earlier_button = Arrow(self, phrase("Previous chapter"), "left").on_key("Ctrl+PgUp")
        self.number = chapter_field(self, len(str(desk.anchor)))
        self.later_button = Arrow(self, phrase("Next chapter"), "right").on_key("Ctrl+PgDown")
        self.clear_button = Answer(self, phrase("Clear ruling"))
        self.furnish(self.clear_button)
        self.add_button = Button(self, phrase("Someone else was there"), "plus", size=19)
        self.remove_button = Button(self, phrase("Someone was not"), "minus", size=19)
        self.number.editingFinished.connect(lambda: self.turn_to(int(self.number.text() or self.chapter)))
        self.earlier_button.clicked.connect(lambda: self.turn_to(self.chapter - 1))
        self.later_button.clicked.connect(lambda: self.turn_to(self.chapter + 1))
        self.clear_button.clicked.connect(lambda: self.rule(None))
        self.add_button.clicked.connect(lambda: self._pick_person(present=True))
        self.remove_button.clicked.connect(lambda: self._pick_person(present=False))
        self.turn_to(desk.anchor)

    @property
    def lead(self) -> str:
        return tr("Optional. People remember only scenes they were in. Correct who was there, or who spoke.")

    def turn_to(self, chapter: int) -> None:
        chapter = min(max(1, chapter), self.desk.anchor)
        self.number.setText(str(chapter))
        if chapter != self.chapter:
            self.chapter, self._is_loaded = chapter, False
            self.show_tiles([], 0)
            self.reload()

    def reload(self) -> None:
        self.ask(partial(self.desk.novels.scenes, self.desk.novel.id, self.chapter), self._show)

    def describe(self) -> None:
        super().describe()
        tile = self.current
        scene = tile.scene if isinstance(tile, SceneTile) else None
        self.offer(self.clear_button, when=isinstance(tile, LineTile) and tile.ruling is not None)
        self.offer(self.add_button, when=scene is not None)
        self.offer(self.remove_button, when=bool(scene and scene.present))
        if isinstance(tile, SceneTile):
            present = Passage(tile.present, tr("Who was there"))
            self.details.show_rows([present, *paragraphs(tile.scene.text, tile.title)])
        self.refresh()

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        shelf, well = self.panes()
        self.earlier_button.put(shelf.left(), shelf.top(), 46, 46)
        self.later_button.put(shelf.right() - 46, shelf.top(), 46, 46)
        place(self.number, shelf.center().x() - 20, shelf.top(), 92, 46)
        self.number.setAccessibleName(tr("Chapter to correct"))
        buttons = [each for each in (self.add_button, self.remove_button) if not each.isHidden()]
        put_in_line(buttons, QRectF(well.left() + 18, well.bottom() - 62, well.width() - 36, 46), 12)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        shelf, well = self.panes()
        BODY.draw(painter, shelf.center().x() - 34, shelf.top() + 23, tr("Chapter"), TEXT, 1)
        BODY.draw(painter, shelf.center().x() + 82, shelf.top() + 23, f"/ {self.desk.anchor}", TEXT)
        if self._is_loaded and not self.tiles:
            remark = tr("Nobody lives through a setting book or an adaptation. They only add facts.")
            draw_remark(painter, well, "book", tr("This chapter has no scenes"), remark)

    def _show(self, scenes: list[SceneView]) -> None:
        if self.desk.waiting and self._is_loaded:
            return  # It lacks the rulings made since it was asked for, and is asked for again after them.
        tiles: list[Tile] = []
        for number, scene in enumerate(scenes, 1):
            tiles += [SceneTile(scene, number), *map(LineTile.of, scene.lines)]
        self._is_loaded = True
        self.show_tiles(tiles, max(0, self.list.currentRow()))

    def _pick_person(self, *, present: bool) -> None:
        if not isinstance(tile := self.current, SceneTile):
            return
        desk, scene = self.desk, tile.scene

        def correct(person: PersonView) -> None:
            desk.change(partial(desk.novels.set_presence, desk.novel.id, scene.id, person.id, present))

        there = {each.id for each in scene.present}
        people = (person for person in desk.people if (person.id in there) != present)
        pick_person(
            self.sheet, tr("Who else was there?") if present else tr("Who was not there?"), people, correct
        )
