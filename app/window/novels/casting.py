"""Choosing whom to meet, with what each of them would be like."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeySequence, QPainter, QShortcut
from PySide6.QtWidgets import QWidget

from app.translations import tr
from app.window import hotkeys
from app.window.kit.canvas import place
from app.window.kit.fields import Field
from app.window.kit.icons import draw_icon
from app.window.kit.palette import ACCENT, CAUTION, GROUND, MUTED
from app.window.kit.rows import Row
from app.window.kit.shapes import draw_well, rounded, stroke
from app.window.kit.tiles import Tile
from app.window.novels import wording
from app.window.novels.desk import Desk
from app.window.novels.people import HEIGHT, NameTile
from app.window.novels.roster import age_passage
from app.window.novels.rows import Nameplate, paragraphs
from app.window.novels.step import Step, draw_remark
from app.window.packs.import_list import EntryList
from app.window.sheets.details import Details, Passage
from engine.view.novels import PersonView, Portrayal

MOST_CHOSEN = 5


@dataclass
class GuestTile(Tile):
    person: PersonView
    ticked: list[str]

    def spoken(self) -> str:
        state = tr("On") if self.person.id in self.ticked else tr("Off")
        return f"{NameTile.of(self.person).spoken()}, {state}"

    def draw(self, painter: QPainter, face: QRectF, *, selected: bool) -> None:
        middle = face.center().y()
        box = rounded(QRectF(16, middle - 14, 28, 28), 8)
        if self.person.id in self.ticked:
            painter.fillPath(box, ACCENT)
            draw_icon(painter, "tick", 30, middle, GROUND, 22)
        else:
            stroke(painter, box, MUTED, 1.6)
        NameTile.of(self.person).draw(painter, face.adjusted(46, 0, 0, 0), selected=selected)


class CastingStep(Step):
    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent, desk)
        self.shown: list[PersonView] = []
        self.search, self.list, self.details = Field(self), EntryList(self), Details(self)
        self.first = self.list
        QShortcut(QKeySequence(hotkeys.SEARCH), self).activated.connect(self.search.setFocus)
        self.search.textChanged.connect(lambda _text: self._list(None))
        self.search.returnPressed.connect(self.list.setFocus)
        self.list.toggled.connect(self._tick)
        self.list.chosen.connect(self.confirmed)
        self.list.currentRowChanged.connect(lambda _row: self._describe())
        self._list(next((person.id for person in desk.people if person.pack), None))

    @property
    def lead(self) -> str:
        return tr("Choose someone and play. For company, tick up to five: the first whom you tick leads.")

    @property
    def current(self) -> PersonView | None:
        return self.shown[row] if 0 <= (row := self.list.currentRow()) < len(self.shown) else None

    @property
    def chosen(self) -> list[PersonView]:
        """Those who are ticked, or else the one who is shown."""
        people = {person.id: person for person in self.desk.people}
        return [people[who] for who in self.desk.ticked if who in people] or [*filter(None, [self.current])]

    def reload(self) -> None:
        self._list(self.current.id if self.current else None)

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        shelf, well = self.panes()
        place(self.search, shelf.left(), shelf.top(), shelf.width(), 48)
        self.list.put(shelf.adjusted(0, 66, 0, 0), 1, HEIGHT)
        self.details.put(well)
        self.search.setPlaceholderText(tr("Search"))
        self.search.setAccessibleName(tr("Search"))
        self.list.setAccessibleName(tr("Whom to meet"))
        self.list.setAccessibleDescription(tr("Space ticks someone, and Enter plays."))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        draw_well(painter, well := self.panes()[1])
        if not self.desk.people:
            draw_remark(
                painter, well, "people", tr("Nobody has appeared yet"), tr("Move the anchor further on.")
            )
        elif not self.shown:
            draw_remark(
                painter, well, "clue", tr("Nothing found"), tr("Only those met by the anchor are here.")
            )

    def _list(self, current: str | None) -> None:
        desk, words = self.desk, self.search.text().casefold().split()
        desk.ticked[:] = [who for who in desk.ticked if any(person.id == who for person in desk.people)]
        texts = ((person, NameTile.of(person).searched().casefold()) for person in desk.people)
        self.shown = [person for person, text in texts if all(word in text for word in words)]
        row = next((row for row, person in enumerate(self.shown) if person.id == current), 0)
        self.list.show_tiles([GuestTile(person, desk.ticked) for person in self.shown], row)
        self._describe()
        self.update()

    def _describe(self) -> None:
        person = self.current
        self.details.show_rows(list(_about(person, None)) if person else [])
        if person:
            self.ask(partial(self.desk.novels.portrayal, self.desk.novel.id, person.id), self._portray)
        self.told.emit("")

    def _portray(self, portrayal: Portrayal) -> None:
        if (person := self.current) and person.id == portrayal.who.id:
            self.details.show_rows(list(_about(person, portrayal)))

    def _tick(self, row: int) -> None:
        ticked, who = self.desk.ticked, self.shown[row].id
        if who not in ticked and len(ticked) == MOST_CHOSEN:
            self.tell(tr("A story holds five characters. Untick someone first."))
            return
        ticked.remove(who) if who in ticked else ticked.append(who)
        self.list.item(row).setText(self.list.tiles[row].spoken())
        self.told.emit("")


def _about(person: PersonView, portrayal: Portrayal | None) -> Iterator[Row]:
    memories = [tr("Memories: {count}", count=portrayal.memories)] if portrayal else []
    yield Nameplate(person.name, [wording.rank_of(person), " · ".join((wording.share_of(person), *memories))])
    if not person.scenes:
        remark = tr(
            "So far they are only spoken of. You can meet them, but they remember no scene of the book."
        )
        yield Passage(remark, tr("They have lived through nothing yet"), CAUTION)
    yield age_passage(person)
    if person.pack:
        remark = tr(
            "Play begins a new story. Those you have begun are offered any change when you open them."
        )
        yield Passage(remark, tr("You have met before"))
    if portrayal:
        for text, caption in (
            (portrayal.identity, tr("Who they are")),
            (portrayal.speech, tr("How they speak")),
            (wording.names(portrayal.knows), tr("Whom they know")),
        ):
            if text:
                yield Passage(text, caption)
        yield from paragraphs("\n".join(portrayal.examples), tr("In their own words"))
        yield from paragraphs("\n".join(portrayal.latest), tr("What they remember last"))
