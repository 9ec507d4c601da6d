"""Everyone who has been found, and the correcting of who is who."""

from collections.abc import Awaitable, Callable, Iterator
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeySequence, QPainter, QShortcut
from PySide6.QtWidgets import QWidget

from app.translations import phrase, tr
from app.window import hotkeys
from app.window.kit.buttons import Button
from app.window.kit.canvas import place
from app.window.kit.fields import Field
from app.window.kit.palette import CAUTION, GOOD
from app.window.kit.rows import Row
from app.window.kit.shapes import draw_well
from app.window.kit.tiles import TileGrid
from app.window.novels import wording
from app.window.novels.controls import take_only_digits
from app.window.novels.desk import Desk
from app.window.novels.people import HEIGHT, NameTile, pick_card, pick_person
from app.window.novels.rows import BookText, Nameplate
from app.window.novels.step import Step, draw_remark, put_in_lines
from app.window.sheets.details import Details, Passage
from app.window.sheets.question import Question
from engine.limits import MAX_AGE
from engine.view.novels import PersonView, Review


class RosterStep(Step):
    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent, desk)
        self.shown: list[PersonView | str] = []
        """People, and then the names that the player has said are nobody's."""
        self._wanted = ""
        """The name of whoever should be current after a change."""
        self.search, self.list, self.details = Field(self), TileGrid(self), Details(self)
        self.first = self.list
        self.list.setUniformItemSizes(True)
        self.rename_button = self._button(phrase("Rename"), self._rename).on_key(hotkeys.RENAME)
        self.merge_button = self._button(phrase("Merge"), self._merge)
        self.split_button = self._button(phrase("Split"), self._split)
        self.age_button = self._button(phrase("Age"), self._ask_age)
        self.promote_button = self._button(phrase("Add to the cast"), self._promote)
        self.dismiss_button = self._button(phrase("Not a person"), self._dismiss).on_key(*hotkeys.DELETE)
        self.restore_button = Button(self, phrase("Restore"), size=19)
        self.restore_button.clicked.connect(self._restore)
        QShortcut(QKeySequence(hotkeys.SEARCH), self).activated.connect(self.search.setFocus)
        self.search.textChanged.connect(lambda _text: self._list(0))
        self.search.returnPressed.connect(self.list.setFocus)
        self.list.currentRowChanged.connect(lambda _row: self._describe())
        self._list(0)

    @property
    def lead(self) -> str:
        return tr(
            "Optional. If one person is listed twice, merge them. If two are taken for one, split them."
        )

    @property
    def current(self) -> PersonView | str | None:
        return self.shown[row] if 0 <= (row := self.list.currentRow()) < len(self.shown) else None

    def reload(self) -> None:
        self._list(max(0, self.list.currentRow()))

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        shelf, well = self.panes()
        place(self.search, shelf.left(), shelf.top(), shelf.width(), 48)
        self.list.put(shelf.adjusted(0, 66, 0, 0), 1, HEIGHT)
        buttons = [each for each in self.findChildren(Button) if not each.isHidden()]
        top = put_in_lines(buttons, well.adjusted(18, 0, -18, -16))
        self.details.put(well.adjusted(0, 0, 0, top - well.bottom() + 10))
        self.search.setPlaceholderText(tr("Search"))
        self.search.setAccessibleName(tr("Search"))
        self.list.setAccessibleName(tr("People"))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        draw_well(painter, well := self.panes()[1])
        if not self.shown and self.search.text():
            draw_remark(
                painter, well, "clue", tr("Nothing found"), tr("Only those met by the anchor are here.")
            )
        elif not self.shown:
            draw_remark(
                painter, well, "people", tr("Nobody has appeared yet"), tr("Move the anchor further on.")
            )

    def _button(self, label: str, act: Callable[[PersonView], object]) -> Button:
        def press() -> None:
            # While a change is being made, the person who is shown may be no more.
            if isinstance(person := self.current, PersonView) and not self.desk.waiting:
                act(person)

        button = Button(self, label, size=19)
        button.clicked.connect(press)
        return button

    def _list(self, row: int) -> None:
        review, words = self.desk.review, self.search.text().casefold().split()
        everyone: list[PersonView | str] = [*self.desk.people, *(review.dismissed if review else ())]
        tiles = (
            NameTile(each, tr("Not a person"), is_faint=True) if isinstance(each, str) else NameTile.of(each)
            for each in everyone
        )
        found = [
            (each, tile)
            for each, tile in zip(everyone, tiles, strict=True)
            if all(word in tile.searched().casefold() for word in words)
        ]
        for index, (each, tile) in enumerate(found):
            if isinstance(each, PersonView) and self._wanted in (each.id, tile.name, *each.forms):
                row = index
        self.shown, self._wanted = [each for each, _ in found], ""
        self.list.show_tiles([tile for _, tile in found], row)
        self._describe()

    def _describe(self) -> None:
        current = self.current
        person = current if isinstance(current, PersonView) else None
        for button, when in (
            (self.rename_button, person),
            (self.merge_button, person and len(self.desk.people) > 1),
            (self.split_button, person and len(person.forms) + person.is_narrator > 1),
            (self.age_button, person),
            (self.promote_button, person and not person.is_cast),
            (self.dismiss_button, person),
            (self.restore_button, isinstance(current, str)),
        ):
            self.offer(button, when=bool(when))
        self.details.show_rows(list(_about(current)) if current else [])
        self.refresh()

    def _change(self, work: Callable[[str], Awaitable[Review]], wanted: str, news: str) -> None:
        self._wanted = wanted
        self.tell(news)
        self.desk.change(partial(work, self.desk.novel.id), self._retract)

    def _retract(self) -> None:
        if self.is_shown:
            self.told.emit("")

    def _rename(self, person: PersonView) -> None:
        def rename(typed: str) -> None:
            name, others = typed.strip(), (other for other in self.desk.people if other is not person)
            if any(name.casefold() in map(str.casefold, (each.name, *each.forms)) for each in others):
                self.tell(tr("Someone else is called {name}. If they are one person, merge them.", name=name))
            else:
                news = tr("{former} is now called {name}.", former=person.name, name=name)
                self._change(partial(self.desk.novels.rename, who=person.id, name=name), person.id, news)

        Question(self.sheet, tr("What should they be called?"), person.name, rename, required=True)

    def _merge(self, person: PersonView) -> None:
        def merge(pair: list[PersonView], index: int) -> None:
            kept, gone = pair[index], pair[1 - index]
            news = tr(
                "{other} is now another name for {name}. Split undoes it.", name=kept.name, other=gone.name
            )
            self._change(partial(self.desk.novels.merge, who=gone.id, into=kept.id), kept.id, news)

        def ask_name(other: PersonView) -> None:
            # A narrator whom the book never names has no name to keep.
            pair = sorted((other, person), key=lambda each: (not each.forms, -each.mentions))
            tiles = [NameTile(each.name, tr("Mentions: {count}", count=each.mentions)) for each in pair]
            remark = tr("The other becomes one of their aliases.")
            pick_card(self.sheet, tr("Which name do they keep?"), tiles, partial(merge, pair), remark)

        others = (other for other in self.desk.people if other is not person)
        pick_person(self.sheet, tr("Who is the same person as {name}?", name=person.name), others, ask_name)

    def _split(self, person: PersonView) -> None:
        def split(index: int) -> None:
            form = person.forms[index]
            news = tr("{name} is now someone else. Merge undoes it.", name=form)
            self._change(partial(self.desk.novels.split, form=form), form, news)

        tiles = [NameTile(form) for form in person.forms]
        pick_card(self.sheet, tr("Which of these names is someone else's?"), tiles, split)

    def _ask_age(self, person: PersonView) -> None:
        def state(typed: str) -> None:
            years = int(typed) if typed else None
            self._change(partial(self.desk.novels.set_age, who=person.id, years=years), person.id, "")

        stated = str(person.age.years) if person.age.from_player else ""
        heading = tr("How old is {name} at the anchor?", name=person.name)
        question = Question(self.sheet, heading, stated, state, required=False)
        question.field.setPlaceholderText(tr("Leave it empty to go by the book"))
        take_only_digits(question.field, len(str(MAX_AGE)))

    def _promote(self, person: PersonView) -> None:
        news = tr("{name} is now in the cast.", name=person.name)
        self._change(partial(self.desk.novels.promote, who=person.id), person.id, news)

    def _dismiss(self, person: PersonView) -> None:
        news = tr("{name} is left out, and can be restored at the end of the list.", name=person.name)
        self._change(partial(self.desk.novels.dismiss, who=person.id), "", news)

    def _restore(self) -> None:
        if isinstance(form := self.current, str) and not self.desk.waiting:
            self._change(partial(self.desk.novels.restore, form=form), form, tr("{name} is back.", name=form))


def age_passage(person: PersonView) -> Passage:
    age = person.age
    return Passage(wording.romance_at(age), wording.age_of(age), GOOD if age.verdict == "adult" else CAUTION)


def _about(person: PersonView | str) -> Iterator[Row]:
    if isinstance(person, str):
        yield Nameplate(person, [tr("Not a person")])
        yield Passage(tr("You said that this names nobody, so no line or scene is given to it."))
        return
    interactions = tr("Interactions: {count}", count=person.interactions)
    yield Nameplate(person.name, [wording.rank_of(person), f"{wording.share_of(person)} · {interactions}"])
    if not person.is_cast:
        yield Passage(tr("A candidate joins the cast after enough scenes, lines and interactions."))
    if person.aliases:
        yield Passage(" · ".join(person.aliases), tr("Also called"))
    yield age_passage(person)
    for claim in person.age.evidence:
        where = f"{wording.chapter_name(claim.excerpt.chapter)} · {tr(wording.SOURCES[claim.source])}"
        yield BookText.of(claim.excerpt, tr("Evidence of age: {where}", where=where))
    yield BookText.of(person.first, tr("First met in chapter {number}", number=person.first.chapter))
