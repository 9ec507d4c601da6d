"""Putting a new story together. Every choice has a default, so Enter begins at once."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter

from app.translations import LANGUAGE_NAMES, Language, phrase, tr
from app.window.company.faces import Faces
from app.window.company.guests import CompanyPicker, GuestTile, own_company
from app.window.hotkeys import SEARCH
from app.window.kit.buttons import ENTER_KEYS, Button, Choice, MenuButton
from app.window.kit.canvas import place
from app.window.kit.fields import Field
from app.window.kit.lettering import BODY, CAPTION, NOTE, SMALL
from app.window.kit.palette import CAUTION, EMPHASIS, MUTED
from app.window.kit.tiles import GAP, TileGrid
from app.window.library.casting import Casting
from app.window.library.casting_controls import Chosen, TimeOption, draw_poster
from app.window.library.casting_plan import PACK_HEIGHT, Plan, plan_page
from app.window.library.casting_tiles import AddOnTile, CoverTile, OptionTile, PackTile, PersonaTile
from app.window.library.picker import Picker, TickPicker
from app.window.sheets.wide_sheet import WideSheet
from app.window.shell import Shell
from app.window.words import language_name
from engine.limits import MAX_DESCRIPTION_LENGTH, MAX_NAME_LENGTH
from engine.view.packs import PackCard

_NAME_WIDTH = 210
_FEW_PACKS = 4
_LOWEST_PERSONA = 112


class NewStorySheet(WideSheet):
    def __init__(self, shell: Shell, casting: Casting) -> None:
        super().__init__(shell, phrase("New story"))
        self.casting = casting
        self.picker: Picker | None = None
        self.import_button = MenuButton(self, phrase("Import"), "folder")
        self.browse_button = Button(self, phrase("Browse all"), "clue", size=19).on_key(SEARCH)
        self.pack_grid = TileGrid(self)
        self.greeting_button = Chosen(self, phrase("Greeting"))
        self.company_button = Chosen(self, phrase("Company"))
        self.plot_button, self.add_ons_button = Chosen(self, phrase("Plot")), Chosen(self, phrase("Add-ons"))
        self.persona_grid = TileGrid(self)
        self.persona_button = MenuButton(self, phrase("New persona"), "plus")
        self.name, self.description = Field(self), Field(self)
        self.name.setMaxLength(MAX_NAME_LENGTH)
        self.description.setMaxLength(MAX_DESCRIPTION_LENGTH)
        for field, choice in ((self.name, "name"), (self.description, "description")):
            field.setText(getattr(casting, choice))
            field.textChanged.connect(partial(setattr, casting, choice))
        self.languages = Choice(
            self, LANGUAGE_NAMES, self._choose_language, name=phrase("Language of the story")
        )
        self.languages.select(casting.language)
        self.story_button = TimeOption(self, phrase("Story"), "book", phrase("Its own clock, turn by turn"))
        self.daily_button = TimeOption(self, phrase("Daily life"), "sun", phrase("Your clock, day by day"))
        self.connection_button = Button(self, phrase("Connection"), "plug")
        self.begin_button = Button(self, phrase("Begin"), "onward", primary=True, size=24)
        self.setFocusProxy(self.begin_button)
        self.begin_button.clicked.connect(self._begin)
        self.story_button.clicked.connect(lambda: self._choose_time(daily=False))
        self.daily_button.clicked.connect(lambda: self._choose_time(daily=True))
        self.browse_button.clicked.connect(self._browse)
        self.greeting_button.clicked.connect(self._pick_greeting)
        self.company_button.clicked.connect(self._pick_company)
        self.plot_button.clicked.connect(self._pick_plot)
        self.add_ons_button.clicked.connect(self._pick_add_ons)
        self.pack_grid.chosen.connect(lambda: self.focusNextChild())
        self.persona_grid.chosen.connect(lambda: self.name.setFocus(Qt.FocusReason.TabFocusReason))
        self._listing = False
        self.pack_grid.currentRowChanged.connect(self._choose_pack)
        self.persona_grid.currentRowChanged.connect(self._choose_persona)
        self._list_packs()

    @property
    def pack(self) -> PackCard:
        return self.casting.pack

    @property
    def language_note(self) -> str:
        if self.casting.language in self.pack.languages:
            return tr("A story keeps the language that it begins in.")
        if not self.pack.languages:
            return tr("This pack has no translations, and reads as written.")
        written = " / ".join(map(language_name, self.pack.languages))
        return tr("This pack is written only in {languages}, and reads as written.", languages=written)

    @property
    def offline_note(self) -> str:
        if self.pack.kind != "character" or self._shell.preferences.model:
            return ""
        return tr("Offline, this character answers with stock lines. A model will do better.")

    @property
    def _extras(self) -> list[Chosen]:
        extras = self.company_button, self.plot_button, self.add_ons_button
        return [each for each in extras if not each.isHidden()]

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        self._offer()
        plan, page, casting = self._plan(), self.page(), self.casting
        form, personas = plan.form, plan.personas
        width, beside = self.import_button.natural_width(), self.close_button.natural_width()
        self.import_button.put(page.right() + 4 - beside - width, self.card().top() + 36, width, 44)
        width = self.browse_button.natural_width()
        if self.narrow:
            self.browse_button.put(plan.poster.right() - width - 16, plan.poster.top() + 16, width, 44)
        else:  # Under the list that it continues, and off the face on the poster.
            self.browse_button.put(plan.times.right() - width, plan.times.top() - 46, width, 38)
        self.pack_grid.put(plan.packs, 2, PACK_HEIGHT)
        times, width = plan.times, plan.times.width() / 2 - GAP
        for option, x in ((self.story_button, times.left()), (self.daily_button, times.right() - width)):
            option.put(x, times.top(), width, times.height())
            option.setChecked(casting.daily == (option is self.daily_button))
        self.greeting_button.put(*plan.greeting.getRect())  # type: ignore[misc]
        buttons = self._extras
        for index, button in enumerate(buttons):
            step = (plan.extras.width() + 2 * GAP) / len(buttons)
            button.put(
                plan.extras.left() + index * step, plan.extras.top(), step - 2 * GAP, plan.extras.height()
            )
        count, lines = len(casting.personas), 2 if personas.height() > 2 * _LOWEST_PERSONA + 60 else 1
        # With more than fit, the next line shows a little, so that it is seen to scroll.
        peek = 44 if count > 2 * lines else 0
        height = min(190, (personas.height() - peek - 2 * GAP * (lines - 1)) / lines)
        self.persona_grid.put(personas, min(2, max(1, count)), height)
        width = self.persona_button.natural_width()
        self.persona_button.put(personas.right() - width + 8, personas.top() - 48, width, 40)
        place(self.name, form.left(), form.top() + 34, _NAME_WIDTH, 54)
        left = form.left() + _NAME_WIDTH + 16
        place(self.description, left, form.top() + 34, form.right() - left, 54)
        self.languages.put(form.left(), form.top() + 180, form.width(), 50)
        self.connection_button.put(form.left(), page.bottom() - 54, 230, 52)
        width = form.width() - (250 if self.offline_note else 0) if self.narrow else 280
        self.begin_button.put(page.right() - width, page.bottom() - 58, width, 60)
        self._name_controls()
        for language in self.languages.options.values():
            language.setAccessibleDescription(self.language_note)
        self.begin_button.setAccessibleDescription(self.offline_note)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        plan, pack = self._plan(), self.pack
        draw_poster(painter, plan.poster, pack, self._shell.thumbnails, SMALL if self.narrow else BODY)
        if not self.narrow:
            CAPTION.draw(
                painter, plan.times.left() + 2, plan.times.top() - 24, tr("How time passes"), EMPHASIS
            )
        left, top, width = plan.form.left() + 2, plan.form.top(), plan.form.width() - 2
        CAPTION.draw(painter, left, plan.personas.top() - 26, tr("Who you are"), EMPHASIS)
        CAPTION.draw(painter, left, top + 12, tr("Your name"), EMPHASIS)
        CAPTION.draw(painter, left + _NAME_WIDTH + 16, top + 12, tr("About you"), EMPHASIS)
        NOTE.draw(painter, left, top + 108, NOTE.elided(_description_note(), width), MUTED)
        CAPTION.draw(painter, left, top + 156, tr("Language of the story"), EMPHASIS)
        colour = CAUTION if pack.languages and self.casting.language not in pack.languages else MUTED
        NOTE.draw(painter, left, top + 252, NOTE.elided(self.language_note, width), colour)
        SMALL.draw(painter, left, top + 290, SMALL.elided(self.offline_note, width), CAUTION)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in a field moves on. It may be meant for an input method, so it never begins the story."""
        if event.key() in ENTER_KEYS and (self.name.hasFocus() or self.description.hasFocus()):
            (self.description if self.name.hasFocus() else self.begin_button).setFocus(
                Qt.FocusReason.TabFocusReason
            )
        else:
            super().keyPressEvent(event)

    def _offer(self) -> None:
        """Only what there is a choice about is shown."""
        casting = self.casting
        packs, greetings, plot = casting.packs, casting.greetings, casting.plot
        many = len(packs) > _FEW_PACKS or any(pack.kind == "character" for pack in packs)
        self.browse_button.setVisible(many)
        self.pack_grid.setVisible(len(packs) > 1 and not (self.narrow and (many or casting.add_ons)))
        if self.pack_grid.isHidden() and len(packs) > 1:
            self.browse_button.show()
        self.greeting_button.setVisible(bool(greetings))
        if greetings:
            count = f"{casting.greeting + 1} / {len(greetings)}" if len(greetings) > 1 else ""
            self.greeting_button.show_value(greetings[casting.greeting], count)
        guests = [pack.character for pack in casting.guests]
        self.company_button.setVisible(bool(casting.lenders))
        everyone = [*own_company(casting.pack, casting.installed), *guests]
        self.company_button.show_value(
            " · ".join(everyone) or tr("Nobody else"), f"+{len(guests)}" * bool(guests)
        )
        self.plot_button.setVisible(len(casting.plots) > 1)
        self.plot_button.show_value(plot.title if plot else "")
        self.add_ons_button.setVisible(bool(casting.add_ons))
        self.add_ons_button.show_value(" · ".join(pack.title for pack in casting.added) or tr("None"))
        self.connection_button.setVisible(bool(self.offline_note))

    def _plan(self) -> Plan:
        return plan_page(
            self.page(),
            narrow=self.narrow,
            packs=0 if self.pack_grid.isHidden() else len(self.pack_grid.tiles),
            personas=len(self.persona_grid.tiles),
            greeting=not self.greeting_button.isHidden(),
            extras=bool(self._extras),
            note=bool(self.offline_note),
        )

    def _name_controls(self) -> None:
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
        self.connection_button.setAccessibleDescription(self.offline_note)
        self.begin_button.setAccessibleDescription(f"{self.pack.title}, {self.pack.blurb}")

    def _list_packs(self) -> None:
        packs, self._listing = self.casting.packs, True
        tiles = [PackTile(pack, self._shell.thumbnails) for pack in packs]
        self.pack_grid.show_tiles(tiles, packs.index(self.pack))
        self._list_personas()

    def _list_personas(self) -> None:
        casting, self._listing = self.casting, True
        self.persona_grid.show_tiles([PersonaTile(each) for each in casting.personas], casting.persona_row)
        self._listing = False
        self.refresh()

    def _choose_pack(self, row: int) -> None:
        if row >= 0 and not self._listing:
            self.casting.choose_pack(self.casting.packs[row].id)
            self._list_personas()

    def _choose_persona(self, row: int) -> None:
        if row >= 0 and not self._listing:
            self.casting.persona_id = self.casting.personas[row].id

    def _choose_time(self, *, daily: bool) -> None:
        self.casting.daily = daily
        self.refresh()

    def _browse(self) -> None:
        packs = self.casting.packs
        tiles = [CoverTile(pack, self._shell.thumbnails) for pack in packs]
        heading, current = tr("Stories and characters"), packs.index(self.pack)
        self.picker = Picker(self, heading, tiles, (225, 288), current, self.pack_grid.setCurrentRow)

    def _pick_greeting(self) -> None:
        def choose(index: int) -> None:
            self.casting.greeting = index
            self.refresh()

        tiles = [
            OptionTile(tr("Greeting {number}", number=str(number)), text)
            for number, text in enumerate(self.casting.greetings, 1)
        ]
        width = 560 if self.narrow else 980
        cell = (1000, 76 + max(SMALL.height(tile.text, width) for tile in tiles))
        self.picker = Picker(self, tr("Greeting"), tiles, cell, self.casting.greeting, choose)

    def _pick_plot(self) -> None:
        def choose(index: int) -> None:
            self.casting.plot_id = plots[index].id
            self._list_personas()

        plots = self.casting.plots
        current = next(index for index, plot in enumerate(plots) if plot is self.casting.plot)
        tiles = [OptionTile(plot.title, plot.blurb) for plot in plots]
        self.picker = Picker(self, tr("Plot"), tiles, (480, 186), current, choose)

    def _pick_add_ons(self) -> None:
        def choose(ids: list[str]) -> None:
            self.casting.add_on_ids = set(ids)
            self.refresh()

        tiles = [AddOnTile(pack, pack.id in self.casting.add_on_ids) for pack in self.casting.add_ons]
        self.picker = TickPicker(self, tr("Add-ons"), tiles, (480, 132), choose)

    def _pick_company(self) -> None:
        def choose(ids: list[str]) -> None:
            self.casting.guest_ids = ids
            self.refresh()

        # Among hundreds, those who are coming would be hard to find again.
        guests = self.casting.guests
        packs = [*guests, *(pack for pack in self.casting.lenders if pack not in guests)]
        faces = Faces(self._shell.game.media, self._shell.tasks)
        faces.loaded.connect(self.update)
        tiles = [GuestTile(pack, pack in guests, self._shell.thumbnails, faces) for pack in packs]
        self.picker = CompanyPicker(self, tiles, self.casting.room, choose)

    def _choose_language(self, language: Language) -> None:
        self.casting.language = language
        self.update()
        self._shell.tasks.start(self._read_again(language))

    async def _read_again(self, language: Language) -> None:
        installed = await self._shell.game.packs(language)
        if not self._gone and language == self.casting.language:
            self.casting.installed = installed
            self._list_packs()

    def _begin(self) -> None:
        shell, casting = self._shell, self.casting
        begin = partial(
            shell.game.new,
            self.pack.id,
            casting.language,
            plot=casting.plot.id if casting.plot else "",
            greeting=casting.greeting if casting.greetings else 0,
            extras=[pack.id for pack in casting.added],
            company=[pack.id for pack in casting.guests],
            persona=casting.persona_id if casting.persona_row else "",
            name=casting.name.strip(),
            description=casting.description.strip(),
            time="real" if casting.daily else "story",
        )
        shell.go(partial(shell.enter_story, begin, read=False))


def _description_note() -> str:
    return tr("Only a model storyteller reads “About you”. The offline one does not.")
