"""What the two forms share: boxes for long text, saving, and asking before changes are lost."""

from collections.abc import Awaitable, Callable
from functools import partial

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QFocusEvent, QInputMethodEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from app.translations import phrase, tr
from app.window.advice import is_trouble
from app.window.kit.announcing import announce
from app.window.kit.buttons import Button
from app.window.kit.canvas import place
from app.window.kit.fields import Field, dress_editor, hand_to_input_method
from app.window.kit.lettering import CAPTION, NOTE, SMALL
from app.window.kit.palette import ACCENT, CAUTION, EMPHASIS, MUTED, TEXT, faded
from app.window.kit.shapes import rounded, stroke
from app.window.refusals import refusal_in_words
from app.window.sheets.confirm import Confirm
from app.window.sheets.overlay import Overlay
from app.window.sheets.wide_sheet import InnerSheet
from app.window.shell import Shell
from engine.errors import GameError
from engine.limits import MAX_AGE
from engine.view.packs import ImportedPack

Then = Callable[[str | None], Awaitable[None]]
"""Where a form leads, given the id of the pack that it saved, or None."""


class Unfit(Exception):
    """A field that cannot be saved as it is."""

    def __init__(self, field: QWidget, why: str) -> None:
        super().__init__(why)
        self.field = field


class TextBox(QPlainTextEdit):
    """Its parent draws its frame."""

    _composing = False

    def __init__(self, parent: QWidget, text: str, longest: int) -> None:
        super().__init__(parent, tabChangesFocus=True)
        self.longest = longest
        self.verticalScrollBar().setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setPlainText(text)
        self._given, self._as_loaded = text, self.document().toRawText()
        self.textChanged.connect(parent.update)

    def text(self) -> str:
        """Qt rewrites line ends, so text that has not been edited is handed back as it was given."""
        raw = self.document().toRawText()
        return self._given if raw == self._as_loaded else raw.replace("\u2029", "\n").replace("\u2028", "\n")

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self._composing = bool(event.preeditString())
        super().inputMethodEvent(event)

    def event(self, event: QEvent) -> bool:
        return (self._composing and hand_to_input_method(self, event)) or super().event(event)

    def put(self, frame: QRectF) -> None:
        place(self, frame.x() + 12, frame.y() + 8, frame.width() - 20, frame.height() - 16)
        dress_editor(self)
        self.viewport().setFont(self.font())

    def draw_frame(self, painter: QPainter, frame: QRectF, hint: str) -> None:
        painter.fillPath(rounded(frame, 14), faded(TEXT, 0.06))
        stroke(painter, rounded(frame, 14), ACCENT if self.hasFocus() else faded(MUTED, 0.45), 1.5)
        length = len(self.text().strip())
        count, colour = f"{length:,} / {self.longest:,}", CAUTION if length > self.longest else MUTED
        count = count if length > self.longest / 2 else ""
        NOTE.draw(painter, frame.right(), frame.bottom() + 20, count, colour, 1)
        room = frame.width() - NOTE.width(count) - 30
        NOTE.draw_wrapped(painter, frame.left() + 2, frame.bottom() + 8, room, hint, MUTED, 2)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.window().update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.window().update()


class FormSheet(InnerSheet):
    def __init__(self, shell: Shell, heading: str, then: Then, name: str, age: int | None) -> None:
        super().__init__(shell, heading, partial(then, None))
        self._then, self._discarded = then, False
        self.problem = ""
        self.name, self.age = Field(self), Field(self)
        self.name.setText(name)
        self.age.setText(str(age or ""))
        self.cancel_button = Button(self, phrase("Cancel"))
        self.save_button = Button(self, phrase("Save"), "tick", primary=True).on_key("Ctrl+S")
        self.cancel_button.clicked.connect(self.closed)
        self.save_button.clicked.connect(lambda: shell.go(self._save))
        for field in (self.name, self.age):
            field.returnPressed.connect(self.focusNextChild)
        self.setFocusProxy(self.name)
        self._untouched: object = None

    def typed(self) -> object:
        """Everything that the player can change."""
        return self.name.text(), self.age.text()

    async def store(self) -> ImportedPack:
        """Raises `Unfit` or `GameError`."""
        raise NotImplementedError

    def reveal(self, field: QWidget) -> None:
        field.setFocus()

    @property
    def unsaved(self) -> bool:
        return not self._discarded and self.typed() != self._untouched

    def let_go(self, leave: Callable[[], object]) -> None:
        def discard() -> None:
            self._discarded = True
            leave()

        if not self.unsaved:
            leave()
        elif not any(overlay.isVisible() for overlay in self.findChildren(Overlay)):
            remark = tr("What you have changed here has not been saved.")
            Confirm(self, tr("Discard your changes?"), remark, phrase("Discard"), discard)

    def checked_name(self, longest: int) -> str:
        name = " ".join(self.name.text().split())
        if not name:
            raise Unfit(self.name, tr("Type a name first."))
        if len(name) > longest:
            raise Unfit(self.name, tr("Shorten this to {longest} characters.", longest=longest))
        return name

    def checked_age(self) -> int:
        typed = self.age.text().strip()
        if not (typed.isdecimal() and len(typed) < 10 and 1 <= int(typed) <= MAX_AGE):
            raise Unfit(self.age, tr("An age is a whole number from 1 to {most}.", most=MAX_AGE))
        return int(typed)

    def checked_text(self, box: TextBox) -> str:
        if len(box.text().strip()) > box.longest:
            raise Unfit(box, tr("Shorten this to {longest} characters.", longest=f"{box.longest:,}"))
        return box.text()

    def complain(self, problem: str) -> None:
        self.problem = problem
        announce(self, problem)
        self.update()

    def put_name_and_age(self, line: QRectF) -> None:
        place(self.name, line.left(), line.top() + 32, line.width() - 156, 54)
        place(self.age, line.right() - 140, line.top() + 32, 140, 54)

    def draw_name_and_age(self, painter: QPainter, line: QRectF) -> None:
        CAPTION.draw(painter, line.left() + 2, line.top() + 12, tr("Name"), EMPHASIS)
        CAPTION.draw(painter, line.right() - 138, line.top() + 12, tr("Age"), EMPHASIS)

    def arrange(self, area: QRectF) -> None:
        super().arrange(area)
        page = self.page()
        width = (page.width() - 20) / 2 if self.narrow else 200
        self.cancel_button.put(page.right() - 2 * width - 20, page.bottom() - 54, width, 56)
        self.save_button.put(page.right() - width, page.bottom() - 54, width, 56)
        self.name.setAccessibleName(tr("Name"))
        self.age.setAccessibleName(tr("Age"))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        super().draw(painter, area)
        page = self.page()
        top, width = (-122, page.width()) if self.narrow else (-52, page.width() - 450)
        SMALL.draw_wrapped(painter, page.left(), page.bottom() + top, width, self.problem, CAUTION, 2)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.RightButton:
            super().mousePressEvent(event)

    async def _save(self) -> None:
        try:
            saved = await self.store()
        except Unfit as unfit:
            self.reveal(unfit.field)
            self.complain(str(unfit))
        except GameError as error:
            if is_trouble(error):
                raise
            if not self._gone:
                self.complain(tr("Not saved: {reason}", reason=refusal_in_words(error.message)))
        else:
            self._untouched = self.typed()
            if not self._gone:
                await self._then(saved.id)
