"""The anchor's slider. Moving it only proposes a chapter, so nothing shows until that is set."""

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QWidget

from app.translations import phrase, tr
from app.window.kit.buttons import ENTER_KEYS, Button
from app.window.kit.canvas import Canvas, bounds, design_painter, place, unit
from app.window.kit.lettering import BODY, CAPTION, NOTE
from app.window.kit.palette import ACCENT, CAUTION, EMPHASIS, GROUND, MUTED, TEXT, TINT, faded
from app.window.kit.shapes import draw_well, focus_ring, glow, polygon, polyline, rounded, stroke
from app.window.kit.slider import Slider
from app.window.novels.controls import chapter_field

_MOST_TICKS = 80
_KNOB_ROOM = 22


class ChapterSlider(Slider):
    def __init__(self, parent: QWidget, anchor: int, chapters: int) -> None:
        super().__init__(
            parent, anchor, (1, chapters), lambda at: tr("Chapter {number} of {all}", number=at, all=chapters)
        )
        self.anchor = anchor
        self.setSingleStep(1)
        self.setPageStep(max(1, round(chapters / 20)))

    def _track(self) -> QRectF:
        area = bounds(self)
        return QRectF(_KNOB_ROOM, area.center().y() - 4, area.width() - 2 * _KNOB_ROOM, 8)

    def _x(self, chapter: int) -> float:
        """Of its end."""
        return self._track().left() + self._track().width() * chapter / self.maximum()

    def paintEvent(self, event: QPaintEvent) -> None:
        track, y = self._track(), self._track().center().y()
        x, anchored = self._x(self.value()), self._x(self.anchor)
        colour = ACCENT if self.value() == self.anchor else CAUTION
        with design_painter(self) as painter:
            painter.fillPath(rounded(track, 4), faded(TINT, 0.4))
            stroke(painter, rounded(track, 4), faded(MUTED, 0.2))
            for end, ink in ((max(x, anchored), faded(CAUTION, 0.6)), (min(x, anchored), ACCENT)):
                painter.fillPath(rounded(track.adjusted(0, 0, end - track.right(), 0), 4), ink)
            for chapter in range(1, self.maximum()) if self.maximum() <= _MOST_TICKS else ():
                stroke(painter, polyline((self._x(chapter), y - 4), (self._x(chapter), y + 4)), GROUND, 2)
            ribbon = polygon(
                (x - 10, y - 16), (x + 10, y - 16), (x + 10, y + 17), (x, y + 9), (x - 10, y + 17)
            )
            glow(painter, ribbon, colour, 0.4, 7)
            painter.fillPath(ribbon, colour)
            if self.hasFocus():
                focus_ring(painter, rounded(QRectF(x - 17, y - 22, 34, 44), 8))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            track = self._track()
            self.setValue(
                round((event.position().x() / unit(self) - track.left()) / track.width() * self.maximum())
            )

    def wheelEvent(self, event: QWheelEvent) -> None:
        """A wheel that was meant for the list below must not propose a chapter."""
        event.ignore()


class AnchorBar(Canvas):
    chosen = Signal(int)
    proposed = Signal()
    confirmed = Signal()
    """Enter was pressed with nothing to set."""

    def __init__(self, parent: QWidget, anchor: int, chapters: int) -> None:
        super().__init__(parent)
        self.slider = ChapterSlider(self, anchor, chapters)
        self.number = chapter_field(self, len(str(chapters)) + 1)
        self.set_button = Button(self, phrase("Set the anchor"), "bookmark", primary=True, size=19)
        self.controls = (self.slider, self.number, self.set_button)
        self.slider.valueChanged.connect(self._follow_slider)
        self.number.textChanged.connect(self._follow_number)
        self.set_button.clicked.connect(self.commit)
        self.propose(anchor)

    @property
    def proposal(self) -> int | None:
        """None for a number that is no chapter. Taking it for the last would give the ending away."""
        number = int(self.number.text() or 0)
        return number if 1 <= number <= self.slider.maximum() else None

    @property
    def is_set(self) -> bool:
        return self.proposal == self.slider.anchor

    @property
    def remark(self) -> str:
        if self.proposal is None:
            return tr("Type a number from 1 to {last}.", last=self.slider.maximum())
        if self.is_set:
            return tr("What comes later is neither shown nor known.")
        return tr("Nothing is revealed until you set it. Esc goes back.")

    def propose(self, chapter: int) -> None:
        self.number.setText(str(chapter))

    def commit(self) -> None:
        if (chapter := self.proposal) and not self.is_set:
            self.slider.anchor = chapter
            self._follow_number()
            self.slider.setFocus()
            self.chosen.emit(chapter)

    def arrange(self, area: QRectF) -> None:
        right, y = area.right() - 20, 14 if self.narrow else area.center().y() - 24
        width = self.set_button.natural_width()
        self.set_button.put(right - width, y, width, 48)
        left = right - width - BODY.width(self._total) - 138
        place(self.number, left, y, 104, 48)
        if self.narrow:
            place(self.slider, 4, 66, area.width() - 8, 50)
        else:
            place(self.slider, 4, 42, left - 14, 50)
        self.slider.setAccessibleName(tr("How far have you read?"))
        self.number.setAccessibleName(tr("Chapter number"))
        for control in (self.slider, self.number):
            control.setAccessibleDescription(self.remark)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        draw_well(painter, area.adjusted(1, 1, -1, -1))
        field = self.number.geometry().toRectF()
        left, right, middle = (
            each / unit(self) for each in (field.left(), field.right(), field.center().y())
        )
        BODY.draw(painter, right + 12, middle, self._total, TEXT)
        ink, question = MUTED if self.is_set else CAUTION, tr("How far have you read?")
        if self.narrow:
            CAPTION.draw_wrapped(painter, 24, 12, left - 34, question, EMPHASIS, 2)
            NOTE.draw(painter, 24, 130, NOTE.elided(self.remark, area.width() - 40), ink)
        else:
            end = CAPTION.draw(painter, 24, 26, question, EMPHASIS) + 18
            NOTE.draw(painter, end, 26, NOTE.elided(self.remark, left - end - 8), ink)

    def event(self, event: QEvent) -> bool:
        """Esc and the digits are its own, whatever shortcuts the sheet has."""
        if (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and (event.text().isdecimal() or (event.key() == Qt.Key.Key_Escape and not self.is_set))
        ):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            if not event.isAutoRepeat():
                self.confirmed.emit() if self.is_set else self.commit()
        elif event.key() == Qt.Key.Key_Escape and not self.is_set:
            self.propose(self.slider.anchor)
        elif event.text().isdecimal() and not self.number.hasFocus():
            self.number.setFocus()
            self.number.setText(str(int(event.text())))
        else:
            super().keyPressEvent(event)

    @property
    def _total(self) -> str:
        return f"/ {self.slider.maximum()}"

    def _follow_slider(self, chapter: int) -> None:
        if chapter != self.proposal:
            self.propose(chapter)

    def _follow_number(self) -> None:
        if self.proposal:
            self.slider.setValue(self.proposal)
        can_set = self.proposal is not None and not self.is_set
        if self.set_button.hasFocus() and not can_set:
            self.slider.setFocus()
        self.set_button.setEnabled(can_set)
        self.refresh()
        self.proposed.emit()
