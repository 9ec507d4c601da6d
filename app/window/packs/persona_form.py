"""Who the player is, to be chosen in any new story."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.translations import phrase, tr
from app.window.kit.buttons import Choice, put_in_line
from app.window.kit.canvas import tab_through
from app.window.kit.lettering import CAPTION
from app.window.kit.palette import EMPHASIS
from app.window.packs.form import FormSheet, TextBox, Then, Unfit
from app.window.shell import Shell
from engine.limits import MAX_NAME_LENGTH, MAX_PERSONA_LENGTH
from engine.view.packs import ImportedPack, PersonaForm, Skill

_SKILLS: dict[Skill | None, str] = {
    None: phrase("Nothing special"),
    "athletics": phrase("Athletics"),
    "craft": phrase("Craft"),
    "notice": phrase("Noticing"),
    "persuade": phrase("Persuasion"),
    "stealth": phrase("Stealth"),
    "luck": phrase("Luck"),
}


class PersonaSheet(FormSheet):
    SIZE = (1200.0, 920.0)

    def __init__(self, shell: Shell, then: Then, pack: str, form: PersonaForm) -> None:
        super().__init__(
            shell, phrase("Edit persona") if pack else phrase("New persona"), then, form.name, form.age
        )
        self._pack = pack
        self.description = TextBox(self, form.description, MAX_PERSONA_LENGTH)
        self.good_at = Choice(self, _SKILLS, lambda _skill: None, size=19, name=phrase("Good at"))
        self.bad_at = Choice(self, _SKILLS, lambda _skill: None, size=19, name=phrase("Bad at"))
        self.good_at.select(form.good_at)
        self.bad_at.select(form.bad_at)
        skills = (*self.good_at.options.values(), *self.bad_at.options.values())
        order = (self.name, self.age, self.description, *skills, self.save_button, self.cancel_button)
        tab_through(order)
        self._untouched = self.typed()

    def typed(self) -> object:
        return super().typed(), self.description.text(), _chosen(self.good_at), _chosen(self.bad_at)

    async def store(self) -> ImportedPack:
        form = PersonaForm(
            name=self.checked_name(MAX_NAME_LENGTH),
            age=self.checked_age(),
            description=self.checked_text(self.description),
            good_at=_chosen(self.good_at),
            bad_at=_chosen(self.bad_at),
        )
        if form.bad_at and form.bad_at == form.good_at:
            raise Unfit(self.bad_at.options[form.bad_at], tr("You cannot be good and bad at the same thing."))
        return await self._shell.game.save_persona(form, self._pack)

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        page = self.page()
        self.put_name_and_age(page)
        self.description.put(self._frame())
        self.description.setAccessibleName(tr("About you"))
        for choice, top in zip((self.good_at, self.bad_at), self._skill_tops(), strict=True):
            options = list(choice.options.values())
            for index, line in enumerate((options[:3], options[3:]) if self.narrow else (options,)):
                put_in_line(line, QRectF(page.left(), top + 38 + index * 60, page.width(), 46))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        page, frame = self.page(), self._frame()
        self.draw_name_and_age(painter, page)
        CAPTION.draw(painter, page.left() + 2, frame.top() - 20, tr("About you"), EMPHASIS)
        hint = tr("Only a model storyteller reads “About you”. The offline one does not.")
        self.description.draw_frame(painter, frame, hint)
        for caption, top in zip((tr("Good at"), tr("Bad at")), self._skill_tops(), strict=True):
            CAPTION.draw(painter, page.left() + 2, top + 12, caption, EMPHASIS)

    def _skill_tops(self) -> tuple[float, float]:
        bottom = self.page().bottom()
        return (bottom - 460, bottom - 290) if self.narrow else (bottom - 290, bottom - 180)

    def _frame(self) -> QRectF:
        frame = self.page().adjusted(0, 140, 0, 0)
        frame.setBottom(self._skill_tops()[0] - (70 if self.narrow else 50))
        return frame


def _chosen(choice: Choice[Skill | None]) -> Skill | None:
    return next((skill for skill, option in choice.options.items() if option.isChecked()), None)
