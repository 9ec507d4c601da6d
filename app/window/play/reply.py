"""The box in which the player writes."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import (
    QGuiApplication,
    QInputMethodEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QTextCursor,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QPlainTextEdit, QWidget

from app.window.kit.buttons import ENTER_KEYS
from app.window.kit.canvas import bounds, design_painter, place, unit
from app.window.kit.fields import dress_editor, end_composing_on_leaving
from app.window.kit.lettering import Lettering, has_han
from app.window.kit.look import look
from app.window.kit.palette import ACCENT, CAUTION, MUTED, PLAYER, TEXT, faded
from app.window.kit.shapes import rounded, stroke
from engine.limits import MAX_LINE_LENGTH

_WORDS, _COUNT = Lettering(22), Lettering(17)
_MOST_LINES, _LEAST_HEIGHT, _MARGIN, _PADDING = 4, 52, 26, 9
_BUTTON, _ROW = 44, 36
_COUNTED_FROM = MAX_LINE_LENGTH * 9 // 10
MODIFIER_KEYS = (Qt.Key.Key_Control, Qt.Key.Key_Shift, Qt.Key.Key_Alt, Qt.Key.Key_Meta, Qt.Key.Key_AltGr)


def _gap(before: str, after: str) -> str:
    """The space that two pieces of text need between them. Chinese needs none."""
    ends_a_word = before.isalnum() or before in ".,!?;:)"
    return " " if before and ends_a_word and after.isalnum() and not has_han(before + after) else ""


class ReplyBox(QPlainTextEdit):
    """It keeps the focus during play, so while it is empty Space and Enter mean "read on".

    `touched` is any other key or click; `reshaped`, a need for more or less room.
    """

    submitted = Signal()
    advanced = Signal()
    touched = Signal()
    reshaped = Signal()
    _composing = False

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.editing = False
        self._han = False
        self._hint = ""
        self._shape: tuple[float, bool] = (0, False)
        self._button: QWidget | None = None
        self._row: QWidget | None = None
        self._not_composing = asyncio.Event()
        self._not_composing.set()
        dress_editor(self)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setTabChangesFocus(True)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(0)
        self.textChanged.connect(self._notice_shape)
        self.verticalScrollBar().valueChanged.connect(self._repaint_frame)

    def text(self) -> str:
        return self.toPlainText()

    @property
    def count(self) -> str:
        """Empty until the limit is near."""
        length = len(self.text().strip())
        return f"{length} / {MAX_LINE_LENGTH}" if length >= _COUNTED_FROM else ""

    @property
    def composing(self) -> bool:
        """Whether an input method is in the middle of a word."""
        return self._composing

    async def composed(self) -> None:
        await self._not_composing.wait()

    def furnish(self, button: QWidget, row: QWidget) -> None:
        """Make room, whenever they are shown, for a button after the text and a row above it."""
        self._button, self._row = button, row

    def dictate(self, words: str) -> None:
        """Add words at the cursor. Unlike typing, this spares what is selected."""
        cursor = self.textCursor()
        cursor.setPosition(cursor.selectionEnd())
        before, after = (self.document().characterAt(cursor.position() + step) for step in (-1, 0))
        cursor.beginEditBlock()
        cursor.insertText(_gap(before, words[0]) + words + _gap(words[-1], after))
        cursor.endEditBlock()
        self.setTextCursor(cursor)

    def put_text(self, text: str) -> None:
        self.setPlainText(text)
        self.moveCursor(QTextCursor.MoveOperation.End)

    def fill(self, text: str) -> None:
        """Replace the draft in a way that Ctrl+Z takes back."""
        self.selectAll()
        self.insertPlainText(text)
        self.setFocus()

    def address(self, name: str, names: Sequence[str], *, han: bool) -> None:
        """Begin the draft with a name, in place of any of `names` that it begins with."""
        comma, draft = "，" if han else ", ", self.text().lstrip()
        former = next((each + comma for each in names if draft.startswith(each + comma)), "")
        self.fill(name + comma + draft.removeprefix(former))

    def mark(self, *, editing: bool, han: bool) -> None:
        self._han = han
        if editing != self.editing:
            self.editing = editing
            self._repaint_frame()

    def hint(self, text: str) -> None:
        self._hint = text
        room = self.viewport().width() - 2
        shown = (
            "" if self._composing else self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room)
        )
        if shown != self.placeholderText():
            self.setPlaceholderText(shown)
            self.viewport().update()  # Qt repaints only when a placeholder comes or goes.

    def fit(self, width: float) -> float:
        """Take this width and the player's lettering, and return the height that the text then needs."""
        scale, style = unit(self), _WORDS.for_story()
        font = replace(style, size=max(1, round(style.size * scale)), han=self._han).font()
        # Under a style sheet the viewport, which draws the placeholder, inherits no font.
        for widget in (self, self.viewport()):
            if widget.font() != font:
                widget.setFont(font)
        if font != self.document().defaultFont():
            self.document().setDefaultFont(font)
        self._set_margins(self.viewportMargins().top())
        self.resize(round(width * scale), self.height())
        self._shape = self._text_height(), bool(self.count)
        return max(_LEAST_HEIGHT, self._shape[0] / scale + 2 * _PADDING) + self._row_height

    def put(self, x: float, y: float, width: float, height: float) -> None:
        place(self, x, y, width, height)
        self._set_margins(int((self.height() + self._row_height * unit(self) - self._shape[0]) / 2))
        if self._button and self._row:
            place(self._button, width - _BUTTON - 5, height - _BUTTON - 4, _BUTTON, _BUTTON)
            place(self._row, _MARGIN, 6, width - _MARGIN - 5, _ROW)

    @property
    def _row_height(self) -> float:
        return _ROW if self._row and not self._row.isHidden() else 0

    @property
    def _button_width(self) -> float:
        return _BUTTON - 8 if self._button and not self._button.isHidden() else 0

    def _set_margins(self, top: int) -> None:
        right = (_COUNT.width("00000 / 0000") + 30 if self.count else _MARGIN) + self._button_width
        bottom = max(0, top - 3 - round(self._row_height * unit(self)))
        margins = round(_MARGIN * unit(self)), top, round(right * unit(self)), bottom
        now = self.viewportMargins()
        if margins != (now.left(), now.top(), now.right(), now.bottom()):
            self.setViewportMargins(*margins)

    def _text_height(self) -> float:
        """In pixels, of as many lines as are shown at once."""
        heights: list[float] = []
        block = self.document().firstBlock()
        while block.isValid() and len(heights) < _MOST_LINES:
            height, lines = self.blockBoundingRect(block).height(), max(1, block.layout().lineCount())
            heights += [height / lines] * min(lines, _MOST_LINES)
            block = block.next()
        return max(sum(heights[:_MOST_LINES]), self.fontMetrics().height())

    def _notice_shape(self) -> None:
        if self._shape != (self._text_height(), bool(self.count)):
            self.reshaped.emit()
        self._repaint_frame()

    def _repaint_frame(self) -> None:
        QWidget.update(self)

    def _draw_frame(self, painter: QPainter, face: QRectF) -> None:
        shape = rounded(face, min(26, face.height() / 2))
        colour = PLAYER if self.editing else ACCENT if self.hasFocus() else TEXT
        firm = look.high_contrast or self.editing
        painter.fillPath(
            shape, faded(PLAYER, 0.14) if self.editing else faded(TEXT, 0.05 if look.light else 0.08)
        )
        strength = 1 if firm else 0.6 if self.hasFocus() else 0.22
        stroke(painter, shape, faded(colour, strength), 2.2 if firm and self.hasFocus() else 1.2)
        if self.count:
            colour = CAUTION if len(self.text().strip()) > MAX_LINE_LENGTH else MUTED
            _COUNT.draw(
                painter, face.right() - 24 - self._button_width, face.bottom() - 22, self.count, colour, 1
            )
        bar = self.verticalScrollBar()
        if bar.maximum():
            track = face.adjusted(0, self._row_height, 0, -self._button_width)
            top = track.top() + 20 + (track.height() - 68) * bar.value() / bar.maximum()
            painter.fillPath(rounded(QRectF(face.right() - 13, top, 4, 28), 2), faded(MUTED, 0.7))

    def event(self, event: QEvent) -> bool:
        # Paint events of the text go to the viewport. This one is for the frame around it.
        if event.type() == QEvent.Type.Paint:
            with design_painter(self) as painter:
                self._draw_frame(painter, bounds(self).adjusted(1.5, 1.5, -1.5, -1.5))
            return True
        if self._composing:
            end_composing_on_leaving(self, event)
            if event.type() == QEvent.Type.ShortcutOverride:
                event.accept()
                return True
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self._repaint_frame()
        return super().event(event)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self._composing = bool(event.preeditString())
        (self._not_composing.clear if self._composing else self._not_composing.set)()
        super().inputMethodEvent(event)
        self.hint(self._hint)
        self._notice_shape()
        self.touched.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        enter = event.key() in ENTER_KEYS
        if self._composing and enter:
            # Some input methods let through the Enter that picks a candidate. It must not send.
            QGuiApplication.inputMethod().commit()
        elif enter and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.insertPlainText("\n")
            self.ensureCursorVisible()
            self.touched.emit()
        elif enter and self.text().strip():
            if not event.isAutoRepeat():
                self.submitted.emit()
        elif enter or (event.key() == Qt.Key.Key_Space and not self.text() and not self._composing):
            self.advanced.emit()
        else:
            super().keyPressEvent(event)
            if event.key() not in MODIFIER_KEYS:
                self.touched.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        event.accept()
        self.touched.emit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling past the end of a long draft must not spill over into stepping through the story."""
        super().wheelEvent(event)
        event.setAccepted(self.verticalScrollBar().maximum() > 0)
