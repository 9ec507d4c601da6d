"""A character's basics. Whatever else an imported card holds stays as it is."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.translations import phrase, tr
from app.window.file_dialog import Mode, ask_to_open
from app.window.kit.buttons import Button, Choice, put_in_line
from app.window.kit.canvas import tab_through
from app.window.kit.lettering import CAPTION, NOTE, Lettering
from app.window.kit.look import quiet
from app.window.kit.palette import EMPHASIS, MUTED, TEXT
from app.window.kit.shapes import draw_well
from app.window.kit.tiles import GAP, Tile, TileGrid
from app.window.packs.form import FormSheet, TextBox, Then
from app.window.shell import Shell
from app.window.stage.pictures import contained
from app.window.thumbnails import Thumbnails
from engine.limits import MAX_FORM_TEXT_LENGTH, MAX_LABEL_LENGTH
from engine.view.base import MediaRef
from engine.view.packs import ArchetypeCard, CharacterForm, Hours, ImportedPack, PackCard

_PARTS = {
    "description": (phrase("Description"), phrase("Who they are: their looks, their past, what they want.")),
    "personality": (phrase("Personality"), phrase("Their temper and their way of speaking.")),
    "scenario": (phrase("Scenario"), phrase("Where the two of you are when the story begins.")),
    "greeting": (phrase("Greeting"), phrase("Their first words. Put actions between *stars*.")),
    "examples": (phrase("Examples"), phrase("Lines they might say. {{{{user}}}} stands for the player.")),
}
HOURS: dict[Hours, tuple[str, str]] = {
    "always_free": (phrase("Always free"), phrase("In daily life they are never asleep or busy.")),
    "working_days": (
        phrase("Day work"),
        phrase("In daily life: asleep 23:30–07:00, at work on weekdays 09:00–17:00."),
    ),
    "studying": (
        phrase("Studying"),
        phrase("In daily life: asleep 23:00–07:00, lessons on weekdays 08:30–16:00."),
    ),
    "working_nights": (
        phrase("Night work"),
        phrase("In daily life: asleep 07:00–14:00, at work on weeknights 21:00–05:00."),
    ),
    "at_home": (
        phrase("At home"),
        phrase("In daily life: asleep 23:30–07:30, and half busy for an hour or two."),
    ),
}
_ARCHETYPE = Lettering(21, serif=True, bold=True)
_MOST_LINES = 5
_LARGEST_PORTRAIT_BYTES = 100_000_000


@dataclass
class _ArchetypeTile(Tile):
    archetype: ArchetypeCard

    def spoken(self) -> str:
        return f"{self.archetype.name}, {self.archetype.description}"

    def draw(self, painter: QPainter, face: QRectF, *, selected: bool) -> None:
        width = face.width() - 32
        _ARCHETYPE.draw(painter, 16, 24, _ARCHETYPE.elided(self.archetype.name, width), TEXT)
        NOTE.draw_wrapped(painter, 16, 42, width, self.archetype.description, quiet(), _MOST_LINES)


class CharacterSheet(FormSheet):
    def __init__(
        self,
        shell: Shell,
        then: Then,
        pack: PackCard | None,
        form: CharacterForm,
        archetypes: Sequence[ArchetypeCard],
    ) -> None:
        heading = phrase("Edit character") if pack else phrase("New character")
        super().__init__(shell, heading, then, form.name, form.age)
        self._pack, self._part = pack, "description"
        self.portrait: Path | None = None
        self._pictures = shell.thumbnails
        self.portrait_button = Button(self, phrase("Choose a portrait"), "picture", size=20)
        self.parts = Choice(self, {part: words[0] for part, words in _PARTS.items()}, self._turn_to, size=18)
        self.boxes = {part: TextBox(self, getattr(form, part), MAX_FORM_TEXT_LENGTH) for part in _PARTS}
        labels = {hours: words[0] for hours, words in HOURS.items()}
        self.hours = Choice(self, labels, self._choose_hours, size=18, name=phrase("Their hours"))
        self._choose_hours(form.hours)
        own = ArchetypeCard(id="", name=tr("No preference"), description=tr("The plot's own lines."))
        self._archetypes = [own, *archetypes]
        if form.archetype not in (each.id for each in self._archetypes):
            self._archetypes.append(ArchetypeCard(id=form.archetype, name=form.archetype, description=""))
        self.archetype_grid = TileGrid(self)
        self.archetype_grid.show_tiles(
            [_ArchetypeTile(each) for each in self._archetypes],
            [each.id for each in self._archetypes].index(form.archetype),
        )
        # Each box follows its own button, so Tab leads from the part that is chosen into its text.
        parts = [widget for part, box in self.boxes.items() for widget in (self.parts.options[part], box)]
        hours = self.hours.options.values()
        order = (self.name, self.age, self.portrait_button, *parts, *hours, self.archetype_grid)
        tab_through((*order, self.save_button, self.cancel_button))
        self.portrait_button.clicked.connect(lambda: shell.go(self._ask_for_portrait))
        self._turn_to("description")
        self._untouched = self.typed()

    @property
    def invitation(self) -> str:
        return tr("Drop to use as the portrait")

    def take(self, paths: Sequence[Path]) -> bool:
        self._shell.go(partial(self._use_portrait, paths[0]))
        return True

    def typed(self) -> object:
        texts = [box.text() for box in self.boxes.values()]
        return super().typed(), texts, self._hours, self.archetype_grid.currentRow(), self.portrait

    async def store(self) -> ImportedPack:
        form = CharacterForm(
            name=self.checked_name(MAX_LABEL_LENGTH),
            age=self.checked_age() if self.age.text().strip() else None,
            archetype=self._archetypes[self.archetype_grid.currentRow()].id,
            hours=self._hours,
            **{part: self.checked_text(box) for part, box in self.boxes.items()},
        )
        return await self._shell.game.save_character(form, self._pack.id if self._pack else "", self.portrait)

    def reveal(self, field: QWidget) -> None:
        for part, box in self.boxes.items():
            if box is field:
                self._turn_to(part)
        super().reveal(field)

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        portrait, line, frame, voices = self._areas()
        self.put_name_and_age(line)
        self.age.setPlaceholderText(tr("Optional"))
        if self.narrow:
            self.portrait_button.put(line.left(), portrait.bottom() - 50, line.width(), 48)
        else:
            self.portrait_button.put(portrait.left(), portrait.bottom() + 20, portrait.width(), 50)
        tabs = QRectF(frame.left(), frame.top() - 60, frame.width(), 44)
        put_in_line(list(self.parts.options.values()), tabs, 12)
        for part, box in self.boxes.items():
            box.put(frame)
            box.setAccessibleName(tr(_PARTS[part][0]))
            box.setAccessibleDescription(tr(_PARTS[part][1]))
        put_in_line(list(self.hours.options.values()), _hours_under(frame), 12)
        for hours, option in self.hours.options.items():
            option.setAccessibleDescription(tr(HOURS[hours][1]))
        across = 2 if self.narrow else 1
        room = (voices.width() + 2 * GAP) / across - 2 * GAP - 34
        lines = max(len(NOTE.wrap(each.description, room, _MOST_LINES)) for each in self._archetypes)
        self.archetype_grid.put(voices, across, 52 + max(2, lines) * NOTE.leading)
        self.archetype_grid.setAccessibleName(tr("Temperament and voice"))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        portrait, line, frame, voices = self._areas()
        picture = str(self.portrait) if self.portrait else self._pack.cover if self._pack else None
        draw_well(painter, portrait)
        self._pictures.draw(painter, portrait, picture, 18, whole=True, icon="person")
        self.draw_name_and_age(painter, line)
        hint = tr("Or drop a picture on the window.")
        if self.narrow:
            NOTE.draw(painter, line.center().x(), portrait.bottom() - 74, hint, MUTED, 0.5)
        else:
            NOTE.draw(painter, portrait.center().x(), portrait.bottom() + 98, hint, MUTED, 0.5)
        self.boxes[self._part].draw_frame(painter, frame, tr(_PARTS[self._part][1]))
        hours = _hours_under(frame)
        CAPTION.draw(painter, hours.left() + 2, hours.top() - 22, tr("Their hours"), EMPHASIS)
        NOTE.draw(painter, hours.left() + 2, hours.bottom() + 22, tr(HOURS[self._hours][1]), MUTED)
        CAPTION.draw(painter, voices.left() + 2, voices.top() - 28, tr("Temperament and voice"), EMPHASIS)

    def _areas(self) -> tuple[QRectF, QRectF, QRectF, QRectF]:
        """Of the portrait, the name and age, the text, and the archetypes."""
        page = self.page()
        if self.narrow:
            voices = QRectF(page.left(), page.bottom() - 396, page.width(), 264)
            portrait = QRectF(page.left(), page.top(), 156, 200)
            return portrait, page.adjusted(180, 0, 0, 0), page.adjusted(0, 284, 0, -634), voices
        voices = page.adjusted(page.width() - 350, 40, 0, -84)
        portrait = QRectF(page.left(), page.top(), 320, 460)
        return portrait, page.adjusted(356, 0, -386, 0), page.adjusted(356, 172, -386, -244), voices

    def _turn_to(self, part: str) -> None:
        self._part = part
        self.parts.select(part)
        self.boxes[part].show()
        self.boxes[part].setFocus()
        for other, box in self.boxes.items():
            box.setVisible(other == part)
        self.update()

    def _choose_hours(self, hours: Hours) -> None:
        self._hours = hours
        self.hours.select(hours)
        self.update()

    async def _ask_for_portrait(self) -> None:
        kinds = tr("Pictures") + " (*.png *.jpg *.jpeg *.webp *.gif)"
        for path in await ask_to_open(self._shell, tr("Choose a portrait"), Mode.ExistingFile, kinds):
            await self._use_portrait(path)

    async def _use_portrait(self, path: Path) -> None:
        content = await asyncio.to_thread(_picture_in, path)

        async def source(_ref: MediaRef) -> bytes:
            return content

        if self._gone:
            return
        if content:
            self.portrait, self._pictures = path, Thumbnails(source, self._shell.tasks)
            self._pictures.loaded.connect(self._repaint)
        self.complain(
            "" if content else tr("{name} is not a PNG, JPEG, WebP or GIF picture.", name=path.name)
        )


def _hours_under(frame: QRectF) -> QRectF:
    return QRectF(frame.left(), frame.bottom() + 92, frame.width(), 44)


def _picture_in(path: Path) -> bytes:
    """Empty unless it can be shown."""
    try:
        content = (
            path.read_bytes() if path.is_file() and path.stat().st_size <= _LARGEST_PORTRAIT_BYTES else b""
        )
    except OSError:
        return b""
    return content if contained(content, (16, 16)) else b""
