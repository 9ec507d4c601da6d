"""The form for a LAPP profile, which supplies the address, the protocol and the key."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from app.settings import Connection
from app.translations import phrase, tr
from app.window.connection.form import LIMITS_TOP, Form, Mistake
from app.window.connection.picker import ModelRow
from app.window.kit.canvas import place
from app.window.kit.lettering import CAPTION, SMALL
from app.window.kit.palette import CAUTION, MUTED, TEXT, faded
from app.window.kit.rows import Row, RowList
from engine.connecting import profile_root
from engine.probing import Profile, ProfileModel

_OBSTACLES = {
    "sign_in": phrase("Needs a subscription's sign-in, which the game cannot use"),
    "protocol": phrase("Speaks no protocol that the game knows"),
}


@dataclass
class _Note(Row):
    text: str
    colour: QColor

    def spoken(self) -> str:
        return self.text

    def height(self, width: float) -> float:
        return SMALL.height(self.text, width - 8) + 12

    def draw(self, painter: QPainter, area: QRectF) -> None:
        SMALL.draw_wrapped(painter, 2, 0, area.width() - 8, self.text, self.colour)


class ProfileForm(Form):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._wanted = ("", "")
        self._chosen: ModelRow | None = None
        self.notes = RowList(self, selectable=False)
        self.notes.setAccessibleName(tr("LAPP profile"))
        self.add_model_fields(phrase("Read again"), phrase("The profile's models appear here."))
        self.picker.field.setPlaceholderText(tr("Search"))
        self.picker.picked.connect(self._pick_model)

    def load(self, connection: Connection) -> None:
        self._wanted = connection.provider, connection.model
        self.show_limits(connection)
        self.show_faults("")

    def show_profile(self, profile: Profile) -> None:
        rows = [_row(model, default=model == profile.default) for model in profile.models]
        usable = {(row.provider, row.id): row for row in rows if not row.obstacle}
        self._chosen = usable.get(self._wanted)
        if self._chosen is None and profile.default:
            self._chosen = usable.get((profile.default.provider, profile.default.id))
            if self._chosen:
                self.take_context_of(self._chosen)
        self.picker.field.clear()
        self.picker.offer(rows, self._chosen)
        about = tr(
            "The profile supplies the address and the key. The game only reads it, and copies neither."
        )
        self._show_notes(
            _Note(about, faded(TEXT, 0.62)), *(_Note(text, CAUTION) for text in profile.warnings)
        )

    def show_faults(self, faults: str) -> None:
        self._chosen = None
        self.picker.offer(())
        self._show_notes(*(_Note(line, CAUTION) for line in faults.splitlines()))

    def show_absence(self) -> None:
        self.show_faults("")
        about = tr(
            "A LAPP profile is a folder in which you list your AI services, models and keys once, "
            "for every app that can read it. The game needs none. "
            "If yours is elsewhere, set LAPP_HOME to it and restart the game."
        )
        self._show_notes(_Note(about, faded(TEXT, 0.62)))

    def read(self) -> Connection:
        if self._chosen is None:
            raise Mistake(tr("Choose one of the profile's models."), self.picker.field)
        return self.limits().model_copy(update={"provider": self._chosen.provider, "model": self._chosen.id})

    def fields_bottom(self) -> float:
        return 230

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        place(self.notes, 0, 40, self.column, (self.fields_bottom() if self.narrow else LIMITS_TOP) - 56)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        CAPTION.draw(painter, 2, 14, tr("LAPP profile"), MUTED)

    def _show_notes(self, *notes: _Note) -> None:
        self.notes.show_rows([_Note(str(profile_root()), TEXT), *notes])

    def _pick_model(self, model: ModelRow) -> None:
        self._chosen, self._wanted = model, (model.provider, model.id)
        self.take_context_of(model)
        self.changed.emit()


def _row(model: ProfileModel, *, default: bool) -> ModelRow:
    aside = " · ".join(filter(None, (model.provider_name, tr("default") * default, model.url)))
    obstacle = tr(_OBSTACLES[model.unusable]) if model.unusable else ""
    return ModelRow(model.id, aside, model.context_tokens, model.provider, obstacle)
