"""A list of lines, the current one in its context, and a key for each ruling on who says it.

A ruling shows at once and is made in the background, so the player never waits for one.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.translations import phrase, tr
from app.window import hotkeys
from app.window.kit.buttons import put_in_line
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import NOTE, Lettering
from app.window.kit.palette import CAUTION, GOOD, MUTED, TEXT
from app.window.kit.shapes import draw_well
from app.window.kit.tiles import Tile, TileGrid
from app.window.novels import wording
from app.window.novels.controls import Answer
from app.window.novels.people import pick_person
from app.window.novels.rows import BookText, bring_mark_into_view
from app.window.novels.step import Step
from app.window.sheets.details import Details
from engine.view.novels import LineView, Named, Review

_CANDIDATES = 4
_MARKS = "\"'“”‘’「」『』"
_WORDS = Lettering(20, serif=True)


@dataclass(frozen=True)
class Ruling:
    speaker: Named | None


@dataclass
class LineTile(Tile):
    line: LineView
    ruling: Ruling | None
    """The player's, which may not have reached the record yet."""

    @classmethod
    def of(cls, line: LineView) -> "LineTile":
        return cls(line, Ruling(line.speaker) if line.evidence == "player" else None)

    @property
    def candidates(self) -> tuple[Named, ...]:
        return self.line.candidates[:_CANDIDATES]

    @property
    def words(self) -> str:
        """With the outer marks, without which a speech that has a tag in its middle reads inside out."""
        excerpt = self.line.excerpt
        opening, closing = (each * (each in _MARKS) for each in (excerpt.before[-1:], excerpt.after[:1]))
        return opening + excerpt.text[:300] + closing

    @property
    def standing(self) -> str:
        line = self.line
        if self.ruling:
            return self.ruling.speaker.name if self.ruling.speaker else tr("Nobody")
        if line.speaker and not line.doubt:
            return line.speaker.name
        return tr("Held back: perhaps {name}", name=line.speaker.name) if line.speaker else tr("Held back")

    def spoken(self) -> str:
        keys = (f"{number} {each.name}" for number, each in enumerate(self.candidates, 1))
        return ", ".join((self.words, self.standing, *keys))

    def draw(self, painter: QPainter, face: QRectF, *, selected: bool) -> None:
        middle, room = face.center().y(), face.width() - 66
        icon, ink = (
            ("tick", GOOD) if self.ruling else ("help", CAUTION) if self.line.doubt else ("person", MUTED)
        )
        draw_icon(painter, icon, 27, middle, ink, 22)
        _WORDS.draw(painter, 52, middle - 13, _WORDS.elided(self.words, room), TEXT)
        NOTE.draw(painter, 52, middle + 15, NOTE.elided(self.standing, room), ink)


class RulingStep(Step):
    """A subclass makes its own tools first, since they come before the list."""

    LIST_SHARE = 0.29

    def furnish(self, extra: Answer) -> None:
        self.tiles: list[Tile] = []
        self._made: list[tuple[int, Ruling | None]] = []
        """For undoing: a line, and what had been ruled of it before."""
        self.list, self.details = TileGrid(self), Details(self)
        self.first = self.list
        self.list.setUniformItemSizes(True)
        self.answers = [Answer(self, cap=str(key)).on_key(str(key)) for key in range(1, _CANDIDATES + 1)]
        self.other_button = Answer(self, phrase("Someone else"), "9").on_key("9")
        self.nobody_button = Answer(self, phrase("Nobody"), "0").on_key("0")
        self.undo_button = Answer(self, phrase("Undo"), hotkeys.UNDO).on_key(hotkeys.UNDO)
        extra.raise_()
        self.undo_button.raise_()
        self._others = (self.other_button, self.nobody_button, extra, self.undo_button)
        for index, answer in enumerate(self.answers):
            answer.clicked.connect(partial(self._answer, index))
        self.other_button.clicked.connect(self._pick)
        self.list.chosen.connect(lambda _row: self._pick())
        self.nobody_button.clicked.connect(lambda: self.rule(Ruling(None)))
        self.undo_button.clicked.connect(self._undo)
        self.list.currentRowChanged.connect(lambda _row: self.describe())

    @property
    def current(self) -> Tile | None:
        return self.tiles[row] if 0 <= (row := self.list.currentRow()) < len(self.tiles) else None

    def show_tiles(self, tiles: Sequence[Tile], row: int) -> None:
        self.tiles = list(tiles)
        self.list.blockSignals(True)
        self.list.show_tiles(self.tiles, row)
        self.list.blockSignals(False)
        self.describe()

    def describe(self) -> None:
        tile = self.current if isinstance(self.current, LineTile) else None
        self.offer(self.list, when=bool(self.tiles))
        self.offer(self.details, when=bool(self.tiles))
        candidates = tile.candidates if tile else ()
        given = tile and (tile.ruling or tile.line).speaker
        for index, answer in enumerate(self.answers):
            self.offer(answer, when=index < len(candidates))
            if index < len(candidates):
                answer.primary = candidates[index] == given
                answer.say(candidates[index].name)
        for button in self._others:
            self.offer(button, when=tile is not None)
        rows = [BookText.of(tile.line.excerpt)] if tile else []
        # The player may have scrolled it, and a ruling that lands must not take their place away.
        if is_new := tile is not None and rows != self.details.rows:
            self.details.show_rows(rows)
        self.refresh()
        if is_new:
            bring_mark_into_view(self.details)

    def advance(self) -> None:
        """After a ruling."""

    def rule(self, ruling: Ruling | None) -> None:
        if isinstance(tile := self.current, LineTile):
            self._made.append((tile.line.id, tile.ruling))
            self._send(tile.line.id, ruling)
            self.advance()

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        shelf, well = self.panes()
        self.list.put(shelf.adjusted(0, 64, 0, 0), 1, 62)
        self.list.setAccessibleName(tr("Lines"))
        self.list.setAccessibleDescription(
            tr("A number gives the line to that person, 9 to someone else, 0 to nobody.")
        )
        foot = QRectF(well.left() + 18, well.bottom() - 62, well.width() - 36, 46)
        put_in_line([each for each in self._others if not each.isHidden()], foot, 10)
        width = (foot.width() - 10) / 2
        for index, answer in enumerate(self.answers):
            answer.put(foot.left() + index % 2 * (width + 10), foot.top() - 112 + index // 2 * 56, width, 46)
        self.details.put(well.adjusted(0, 0, 0, -206 if isinstance(self.current, LineTile) else -64))
        self.details.setAccessibleName(tr("In the book"))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        draw_well(painter, well := self.panes()[1])
        if isinstance(tile := self.current, LineTile):
            why = tr("You ruled so.") if tile.ruling else wording.why(tile.line)
            words = f"{wording.chapter_name(tile.line.excerpt.chapter)} · {why}"
            NOTE.draw(
                painter, well.left() + 22, well.bottom() - 196, NOTE.elided(words, well.width() - 40), MUTED
            )

    def _answer(self, index: int) -> None:
        if isinstance(tile := self.current, LineTile):
            self.rule(Ruling(tile.candidates[index]))

    def _pick(self) -> None:
        def give(person: Named) -> None:
            self.rule(Ruling(Named(id=person.id, name=person.name)))

        if isinstance(tile := self.current, LineTile):
            pick_person(self.sheet, tr("Who says this?"), self.desk.people, give, tile.words[:80])

    def _undo(self) -> None:
        if not self._made:
            self.tell(tr("There is nothing to undo."))
            return
        line, former = self._made.pop()
        self._send(line, former)
        if (row := self._row_of(line)) is not None:
            self.list.setCurrentRow(row)
        self.tell(tr("The ruling is undone."))

    def _send(self, line: int, ruling: Ruling | None) -> None:
        novels, novel, former = self.desk.novels, self.desk.novel.id, self._mark(line, ruling)

        async def work() -> Review:
            if ruling is None:
                return await novels.unrule(novel, line)
            who = ruling.speaker.id if ruling.speaker else None
            return await novels.rule(novel, line, who, more_to_come=self.desk.waiting > 1)

        self.told.emit("")
        self.desk.change(work, lambda: self.is_shown and self._mark(line, former))

    def _mark(self, line: int, ruling: Ruling | None) -> Ruling | None:
        """Returns the one that it replaces."""
        if (row := self._row_of(line)) is None:
            return None
        tile = self.tiles[row]
        assert isinstance(tile, LineTile)
        former, tile.ruling = tile.ruling, ruling
        self.list.item(row).setText(tile.spoken())
        self.describe()
        return former

    def _row_of(self, line: int) -> int | None:
        rows = (
            row for row, tile in enumerate(self.tiles) if isinstance(tile, LineTile) and tile.line.id == line
        )
        return next(rows, None)
