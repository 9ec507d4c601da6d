"""The poster of a new story, and the buttons that show what has been chosen for it."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.translations import tr
from app.window.kit.buttons import Button
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import CAPTION, HEADING, SMALL, Lettering
from app.window.kit.look import look
from app.window.kit.palette import ACCENT, EMPHASIS, MUTED, NIGHT, TEXT, TINT, WHITE, faded, gradient
from app.window.kit.shapes import focus_ring, rounded, stroke
from app.window.library.casting_tiles import cover_icon
from app.window.thumbnails import Thumbnails
from engine.view.packs import PackCard

_OPTION, _REMARK = Lettering(22, serif=True, bold=True), Lettering(17)


class Chosen(Button):
    """A caption over what is chosen. It opens the other choices."""

    def __init__(self, parent: QWidget, label: str) -> None:
        self.value = self.count = ""
        super().__init__(parent, label)

    @property
    def spoken(self) -> str:
        return " ".join(filter(None, (f"{self.caption}:", self.count, self.value)))

    def show_value(self, value: str, count: str = "") -> None:
        self.value, self.count = value, count
        self.setAccessibleName(self.spoken)
        self.update()

    def draw(self, painter: QPainter, face: QRectF) -> None:
        shape, left = rounded(face, 18), face.left() + 20
        painter.fillPath(shape, faded(TINT, 0.28 if self.hot else 0.14))
        stroke(painter, shape, faded(MUTED, 0.8 if self.hot or look.high_contrast else 0.25))
        if self.hasFocus():
            focus_ring(painter, rounded(face.adjusted(-5, -5, 5, 5), 23))
        CAPTION.draw(painter, left, face.top() + 24, self.caption, EMPHASIS)
        SMALL.draw(painter, face.right() - 50, face.top() + 24, self.count, MUTED, 1)
        draw_icon(painter, "down", face.right() - 28, face.top() + 25, MUTED, 22)
        most = max(1, int((face.height() - 46) // SMALL.leading))
        SMALL.draw_wrapped(painter, left, face.top() + 39, face.width() - 40, self.value, TEXT, most)


class TimeOption(Button):
    """One of the two clocks that a story can begin on."""

    def __init__(self, parent: QWidget, label: str, icon: str, remark: str) -> None:
        self._remark = remark
        super().__init__(parent, label, icon)
        self.setCheckable(True)

    @property
    def spoken(self) -> str:
        return f"{self.caption}: {tr(self._remark)}"

    def draw(self, painter: QPainter, face: QRectF) -> None:
        shape, on, left = rounded(face, 18), self.isChecked(), face.left() + 62
        painter.fillPath(shape, faded(ACCENT, 0.2) if on else faded(TINT, 0.28 if self.hot else 0.14))
        edge = ACCENT if on else faded(MUTED, 0.8 if self.hot or look.high_contrast else 0.25)
        stroke(painter, shape, edge, 2.4 if on else 1.2)
        if self.hasFocus():
            focus_ring(painter, rounded(face.adjusted(-5, -5, 5, 5), 23))
        draw_icon(painter, self._icon, face.left() + 33, face.center().y(), EMPHASIS if on else MUTED, 30)
        _OPTION.draw(painter, left, face.center().y() - 13, self.caption, TEXT)
        remark = _REMARK.elided(tr(self._remark), face.right() - left - 10)
        _REMARK.draw(painter, left, face.center().y() + 16, remark, EMPHASIS if on else MUTED)
        if on:
            draw_icon(painter, "tick", face.right() - 26, face.top() + 23, ACCENT, 22)


def draw_poster(
    painter: QPainter, poster: QRectF, pack: PackCard, thumbnails: Thumbnails, blurb: Lettering
) -> None:
    """A character's words keep below their face. On a low poster they stand beside it."""
    shape, dark = rounded(poster, 20), faded(NIGHT, 0.92)
    character = pack.kind == "character"
    beside = character and poster.width() > 1.8 * poster.height()
    portrait = QRectF(poster.left(), poster.top(), poster.height() * 0.75, poster.height())
    left = (portrait.right() if beside else poster.left()) + 28
    width = poster.right() - 28 - left
    most = max(
        1, min(3 if character else 9, int((poster.height() - (150 if beside else 96)) // blurb.leading))
    )
    top = poster.bottom() - 22 - len(blurb.wrap(pack.blurb, width, most)) * blurb.leading
    if beside or not pack.cover:
        painter.fillPath(shape, faded(NIGHT, 0.75 if look.light else 0.4) if not beside else dark)
    thumbnails.draw(
        painter, portrait if beside else poster, pack.cover, 20, icon=cover_icon(pack), cameo=pack.cameo
    )
    if not beside:
        painter.fillPath(shape, gradient(0, top - 170, 0, top + 30, faded(NIGHT, 0), faded(NIGHT, 0.6), dark))
    stroke(painter, shape, faded(EMPHASIS, 0.5))
    HEADING.draw(painter, left, top - 38, HEADING.elided(pack.title, width), WHITE)
    blurb.draw_wrapped(painter, left, top, width, pack.blurb, faded(WHITE, 0.92), most)
