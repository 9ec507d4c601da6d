"""Choosing a pack, who you are and the language. Every choice has a default, so Enter begins at once."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter

from app.translations import LANGUAGE_NAMES, Language, phrase, tr
from app.window.kit.buttons import ENTER_KEYS, Button, Choice
from app.window.kit.canvas import place
from app.window.kit.fields import Field
from app.window.kit.lettering import BODY, CAPTION, HEADING, SMALL, Lettering
from app.window.kit.palette import CAUTION, EMPHASIS, MUTED, NIGHT, WHITE, faded, gradient
from app.window.kit.shapes import rounded, stroke
from app.window.library.casting_tiles import PackTile, PersonaTile
from app.window.library.library_sheet import LibrarySheet
from app.window.library.tiles import GAP, TileGrid, language_name
from app.window.shell import Shell
from engine.game import MAX_DESCRIPTION_LENGTH, MAX_NAME_LENGTH
from engine.view.types import PackCard

_NOTE = Lettering(17)
_PACK_HEIGHT = 76
_NAME_WIDTH = 210
_FORM_HEIGHT = 270
"""From the captions of the two fields to the note under the languages."""


class NewStorySheet(LibrarySheet):
    def __init__(self, shell: Shell, packs: list[PackCard], chosen: str = "") -> None:
        super().__init__(shell, phrase("New story"))
        self.packs = _playable(packs)
        self.language = shell.preferences.language
        self.pack_grid, self.persona_grid = TileGrid(self), TileGrid(self)
        self.name, self.description = Field(self), Field(self)
        self.name.setMaxLength(MAX_NAME_LENGTH)
        self.description.setMaxLength(MAX_DESCRIPTION_LENGTH)
        self.languages = Choice(
            self, LANGUAGE_NAMES, self._choose_language, name=phrase("Language of the story")
        )
        self.languages.select(self.language)
        self.begin_button = Button(self, phrase("Begin"), "onward", primary=True, size=24)
        order = (self.pack_grid, self.persona_grid, self.name, self.description)
        for earlier, later in pairwise((*order, *self.languages.options.values(), self.begin_button)):
            self.setTabOrder(earlier, later)
        self.setFocusProxy(self.begin_button)
        self.begin_button.clicked.connect(self._begin)
        self.pack_grid.chosen.connect(lambda: self.focusNextChild())
        self.persona_grid.chosen.connect(lambda: self.focusNextChild())
        self.pack_grid.currentRowChanged.connect(self._choose_pack)
        self._list_packs(next((row for row, pack in enumerate(self.packs) if pack.id == chosen), 0))

    @property
    def pack(self) -> PackCard:
        return self.packs[self.pack_grid.currentRow()]

    @property
    def language_note(self) -> str:
        if self._written_in_language():
            return tr("A story keeps the language that it begins in.")
        if not self.pack.languages:
            return tr("This pack has no translations, and reads as written.")
        written = " / ".join(map(language_name, self.pack.languages))
        return tr("This pack is written only in {languages}, and reads as written.", languages=written)

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        page, form, poster, personas = self.page(), self._form(), self._poster(), self._personas()
        packs = QRectF(poster.left(), poster.bottom() + 18, poster.width(), self._packs_height())
        self.pack_grid.put(packs, 2, _PACK_HEIGHT)
        count = len(self.pack.personas)
        # With more than four, the next line shows a little, so that it is seen to scroll.
        height = (personas.height() - 2 * GAP) / 2 - (22 if count > 4 else 0)
        self.persona_grid.put(personas, min(2, max(1, count)), height)
        place(self.name, form.left(), form.top() + 34, _NAME_WIDTH, 54)
        left = form.left() + _NAME_WIDTH + 16
        place(self.description, left, form.top() + 34, form.right() - left, 54)
        self.languages.put(form.left(), form.top() + 180, form.width(), 50)
        width = form.width() if self.narrow else 280
        self.begin_button.put(page.right() - width, page.bottom() - 58, width, 60)
        for widget, name in (
            (self.pack_grid, tr("Story pack")),
            (self.persona_grid, tr("Who you are")),
            (self.name, tr("Your name")),
            (self.description, tr("About you")),
        ):
            widget.setAccessibleName(name)
        for field in (self.name, self.description):
            field.setPlaceholderText(tr("Optional"))
        self.description.setAccessibleDescription(_description_note())
        self.begin_button.setAccessibleDescription(f"{self.pack.title}, {self.pack.blurb}")

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        self._draw_poster(painter, self._poster())
        form = self._form()
        left, top, width = form.left() + 2, form.top(), form.width() - 2
        if self.pack.personas:
            CAPTION.draw(painter, left, self._personas().top() - 26, tr("Who you are"), EMPHASIS)
        CAPTION.draw(painter, left, top + 12, tr("Your name"), EMPHASIS)
        CAPTION.draw(painter, left + _NAME_WIDTH + 16, top + 12, tr("About you"), EMPHASIS)
        _NOTE.draw(painter, left, top + 108, _NOTE.elided(_description_note(), width), MUTED)
        CAPTION.draw(painter, left, top + 156, tr("Language of the story"), EMPHASIS)
        colour = CAUTION if self.pack.languages and not self._written_in_language() else MUTED
        _NOTE.draw(painter, left, top + 252, _NOTE.elided(self.language_note, width), colour)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in a field moves on. It may be meant for an input method, so it never begins the story."""
        if event.key() in ENTER_KEYS and (self.name.hasFocus() or self.description.hasFocus()):
            (self.description if self.name.hasFocus() else self.begin_button).setFocus(
                Qt.FocusReason.TabFocusReason
            )
        else:
            super().keyPressEvent(event)

    def _draw_poster(self, painter: QPainter, poster: QRectF) -> None:
        pack, blurb = self.pack, SMALL if self.narrow else BODY
        left, width = poster.left() + 28, poster.width() - 56
        most = max(1, min(9, int((poster.height() - 96) // blurb.leading)))
        top = poster.bottom() - 22 - len(blurb.wrap(pack.blurb, width, most)) * blurb.leading
        self._shell.thumbnails.draw(painter, poster, pack.cover, 20, icon="book")
        dark = faded(NIGHT, 0.92)
        painter.fillPath(
            rounded(poster, 20), gradient(0, top - 170, 0, top + 30, faded(NIGHT, 0), faded(NIGHT, 0.6), dark)
        )
        stroke(painter, rounded(poster, 20), faded(EMPHASIS, 0.5))
        HEADING.draw(painter, left, top - 38, HEADING.elided(pack.title, width), WHITE)
        blurb.draw_wrapped(painter, left, top, width, pack.blurb, faded(WHITE, 0.92), most)

    def _form(self) -> QRectF:
        page = self.page()
        left = page.left() if self.narrow else page.left() + 700
        return QRectF(left, page.bottom() - 76 - _FORM_HEIGHT, page.right() - left, _FORM_HEIGHT)

    def _personas(self) -> QRectF:
        form = self._form()
        height = 366 if self.narrow else form.top() - 24 - self.page().top() - 40
        return QRectF(form.left(), form.top() - 24 - height, form.width(), height)

    def _poster(self) -> QRectF:
        page = self.page()
        bottom = self._personas().top() - 68 if self.narrow else page.bottom()
        packs = self._packs_height() + 18 if len(self.packs) > 1 else 0
        return QRectF(
            page.left(), page.top(), page.width() if self.narrow else 656, bottom - page.top() - packs
        )

    def _packs_height(self) -> float:
        lines = min((len(self.packs) + 1) // 2, 1.4 if self.narrow else 3.5)
        return lines * (_PACK_HEIGHT + 2 * GAP) - 2 * GAP + 2

    def _written_in_language(self) -> bool:
        return self.language in self.pack.languages

    def _list_packs(self, current: int) -> None:
        self.pack_grid.setVisible(len(self.packs) > 1)
        self.pack_grid.show_tiles([PackTile(pack, self._shell.thumbnails) for pack in self.packs], current)

    def _list_personas(self, current: int) -> None:
        self.persona_grid.setVisible(bool(self.pack.personas))
        self.persona_grid.show_tiles([PersonaTile(persona) for persona in self.pack.personas], current)
        self.refresh()

    def _choose_pack(self, row: int) -> None:
        if row >= 0:
            self._list_personas(0)

    def _choose_language(self, language: Language) -> None:
        self.language = language
        self.update()
        self._shell.tasks.start(self._read_again(language))

    async def _read_again(self, language: Language) -> None:
        packs = _playable(await self._shell.game.packs(language))
        if not self._gone and language == self.language:
            chosen, persona = self.pack.id, self.persona_grid.currentRow()
            self.packs = packs
            self._list_packs([pack.id for pack in packs].index(chosen))
            self._list_personas(persona)

    def _begin(self) -> None:
        shell, persona = self._shell, self.persona_grid.currentRow()
        begin = partial(
            shell.game.new,
            self.pack.id,
            self.language,
            persona=self.pack.personas[persona].id if persona > 0 else "",
            name=self.name.text().strip(),
            description=self.description.text().strip(),
        )
        shell.go(partial(shell.enter_story, begin, read=False))


def _playable(packs: list[PackCard]) -> list[PackCard]:
    return [pack for pack in packs if pack.kind in ("story", "character")]


def _description_note() -> str:
    return tr("Only a model storyteller reads “About you”. The offline one does not.")
