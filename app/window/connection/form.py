"""What the form for a server and the form for a profile share: a model, a context size and a timeout."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.settings import CONTEXT_TOKENS, TIMEOUT_SECONDS, Connection
from app.translations import tr
from app.window.connection.picker import ModelPicker, ModelRow
from app.window.connection.sources import sensible_context
from app.window.kit.canvas import Canvas, bounds, place
from app.window.kit.fields import Field
from app.window.kit.lettering import CAPTION, Lettering
from app.window.kit.palette import MUTED, TEXT, faded

COLUMN, GUTTER = 520, 36
NOTE = Lettering(18)
LIMITS_TOP = 420
_LEAST_PICKER = 210


class Mistake(Exception):
    """What must be put right before anything is sent, and where."""

    def __init__(self, complaint: str, widget: QWidget) -> None:
        super().__init__(complaint)
        self.complaint, self.widget = complaint, widget


class Form(Canvas):
    changed = Signal()
    submitted = Signal()
    picker: ModelPicker

    def add_model_fields(self, action: str, hint: str) -> None:
        """Called after the subclass has made its own fields, since that is the order of Tab."""
        self.picker = ModelPicker(self, action, hint)
        self.context, self.timeout = Field(self), Field(self)
        self.context.setAccessibleName(tr("Context (tokens)"))
        self.timeout.setAccessibleName(tr("Timeout (seconds)"))
        for field in (self.context, self.timeout):
            field.textEdited.connect(self.changed)
        for field in self.findChildren(Field):
            field.returnPressed.connect(self.submitted)
        self.picker.list.chosen.connect(self.submitted)

    def show_limits(self, connection: Connection) -> None:
        self.context.setText(str(connection.context_tokens))
        self.timeout.setText(f"{connection.timeout:g}")

    def take_context_of(self, model: ModelRow) -> None:
        if model.context_tokens:
            self.context.setText(str(sensible_context(model.context_tokens)))

    def limits(self) -> Connection:
        context, timeout = _number(self.context, CONTEXT_TOKENS), _number(self.timeout, TIMEOUT_SECONDS)
        if context is None:
            raise Mistake(tr("The context must be a number of tokens from 2048 to 2000000."), self.context)
        if timeout is None:
            raise Mistake(tr("The timeout must be a number of seconds from 1 to 3600."), self.timeout)
        return Connection(context_tokens=int(context), timeout=timeout)

    def context_note(self) -> str:
        return tr(
            "A larger context remembers more of the story word for word, and makes each turn cost more."
        )

    @property
    def column(self) -> float:
        """The width of the form's own fields. A narrow window has the models below them."""
        return bounds(self).width() - 10 if self.narrow else COLUMN

    def fields_bottom(self) -> float:
        """Where the subclass's fields end in a narrow window."""
        raise NotImplementedError

    def arrange(self, area: QRectF) -> None:
        top, half = self._limits_top(), self.column / 2 + 10
        if self.narrow:
            place(self.picker, 0, self.fields_bottom(), area.width(), top - self.fields_bottom() - 12)
        else:
            place(self.picker, COLUMN + GUTTER, 0, area.width() - COLUMN - GUTTER, area.height())
        place(self.context, 0, top + 36, self.column - half, 52)
        self.context.setAccessibleDescription(self.context_note())
        place(self.timeout, half, top + 36, self.column - half, 52)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        top = self._limits_top()
        CAPTION.draw(painter, 2, top + 14, tr("Context (tokens)"), MUTED)
        CAPTION.draw(painter, self.column / 2 + 12, top + 14, tr("Timeout (seconds)"), MUTED)
        if top + 96 + NOTE.leading < area.height() + 1:
            NOTE.draw_wrapped(painter, 2, top + 96, self.column, self.context_note(), faded(TEXT, 0.62), 3)

    def _limits_top(self) -> float:
        if not self.narrow:
            return LIMITS_TOP
        # Where room is short, the note gives way to the list.
        bare = bounds(self).height() - 96
        noted = bare - NOTE.height(self.context_note(), self.column)
        return noted if noted - self.fields_bottom() >= _LEAST_PICKER else bare


def _number(field: Field, limits: tuple[int, int]) -> float | None:
    try:
        number = float(field.text().replace(",", ""))
    except ValueError:
        return None
    return number if limits[0] <= number <= limits[1] else None
