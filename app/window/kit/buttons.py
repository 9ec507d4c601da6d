"""Buttons. Tab reaches them, but a click leaves the focus where it was, so typing can go on."""

from collections.abc import Callable, Collection, Sequence
from typing import Generic, Self, TypeVar

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent, QPainter, QPaintEvent, QShortcut
from PySide6.QtWidgets import QAbstractButton, QWidget

from app.translations import tr
from app.window.kit.canvas import bounds, design_painter, place
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import Lettering
from app.window.kit.look import look
from app.window.kit.palette import ACCENT, EMPHASIS, GROUND, MUTED, TEXT, TINT, faded, gradient
from app.window.kit.shapes import circle, focus_ring, glow, polyline, rounded, stroke

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
Value = TypeVar("Value")


class Button(QAbstractButton):
    """A pill. `label` is a message of the catalogue and follows the interface language."""

    HALO = 10
    """Room around the face for its glow."""
    DISABLED_OPACITY = 0.38

    def __init__(
        self, parent: QWidget, label: str = "", icon: str = "", *, primary: bool = False, size: int = 22
    ) -> None:
        super().__init__(parent)
        self.primary = primary
        self._label, self._icon, self._size = label, icon, size
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setAccessibleName(self.spoken)

    @property
    def caption(self) -> str:
        return tr(self._label)

    @property
    def spoken(self) -> str:
        """Its name for a screen reader."""
        return self.caption

    @property
    def hot(self) -> bool:
        return self.isEnabled() and (self.underMouse() or self.hasFocus())

    def relabel(self, label: str, icon: str = "") -> None:
        """Without `icon`, it keeps the one that it has."""
        if label != self._label:
            self._label, self._icon = label, icon or self._icon
            self.setAccessibleName(self.spoken)
            self.update()

    def on_key(self, *keys: str) -> Self:
        """Let these keys click the button whenever it is visible and enabled."""
        shortcut = QShortcut(self)
        shortcut.setKeys([QKeySequence(key) for key in keys])
        shortcut.setAutoRepeat(False)
        shortcut.activated.connect(self.click)
        return self

    def natural_width(self) -> float:
        return self._content_width() + self._size * 2.4

    def put(self, x: float, y: float, width: float, height: float = 52) -> None:
        place(self, x - self.HALO, y - self.HALO, width + 2 * self.HALO, height + 2 * self.HALO)

    def draw(self, painter: QPainter, face: QRectF) -> None:
        shape = rounded(face, face.height() / 2)
        filled = (self.primary and self.isEnabled()) or self.isChecked()
        if filled:
            glow(painter, shape, ACCENT, (0.7 if self.hot else 0.35) * (0.5 if look.light else 1))
            top, bottom = (ACCENT.lighter(108), ACCENT) if look.light else (EMPHASIS, ACCENT)
            if self.isDown():
                top = ACCENT.darker(115)
            painter.fillPath(
                shape, gradient(0, face.top(), 0, face.bottom(), top, EMPHASIS if self.hot else bottom)
            )
        else:
            if self.hot:
                glow(painter, shape, TINT, 0.4)
            resting = 0 if look.high_contrast else 0.14 if look.light else 0.26
            painter.fillPath(shape, faded(GROUND, 1 if look.high_contrast else 0.94 if look.light else 0.7))
            painter.fillPath(shape, faded(TINT, resting + 0.29 * self.hot))
            stroke(painter, shape, faded(MUTED, 0.55 if look.light else 0.8), 1.3)
        if self.hasFocus():
            focus_ring(painter, rounded(face.adjusted(-5, -5, 5, 5), face.height() / 2 + 5))
        colour = GROUND if filled else TEXT
        left = face.center().x() - self._content_width() / 2
        right = self._lettering().draw(painter, left, face.center().y(), self.caption, colour)
        if self._icon:
            draw_icon(painter, self._icon, right + 21, face.center().y(), colour, self._size)

    def _lettering(self) -> Lettering:
        return Lettering(self._size, bold=self.primary or self.isChecked(), tracking=0.5)

    def _content_width(self) -> float:
        return self._lettering().width(self.caption) + (32 if self._icon else 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        with design_painter(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else self.DISABLED_OPACITY)
            self.draw(painter, bounds(self).adjusted(self.HALO, self.HALO, -self.HALO, -self.HALO))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A double click is one click: its second half must not press Stop where Send has just been."""

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self.setAccessibleName(self.spoken)
        super().changeEvent(event)


class MenuButton(Button):
    """An icon and a word, with no face."""

    HALO = 0
    LETTERING = Lettering(19, tracking=0.5)

    def natural_width(self) -> float:
        return self.LETTERING.width(self.caption) + 54

    def draw(self, painter: QPainter, face: QRectF) -> None:
        middle = face.center().y()
        draw_icon(painter, self._icon, 22, middle, ACCENT if self.hot else MUTED, 22)
        right = self.LETTERING.draw(painter, 41, middle, self.caption, faded(TEXT, 1 if self.hot else 0.84))
        if self.hot:
            stroke(painter, polyline((12, middle + 17), (right, middle + 17)), ACCENT, 1.6)
        if self.hasFocus() and look.high_contrast:
            focus_ring(painter, rounded(face.adjusted(2, 2, -2, -2), 10))


class CrossButton(Button):
    """A bare cross, `size` across. Its label is only spoken."""

    HALO = 0

    def draw(self, painter: QPainter, face: QRectF) -> None:
        x, y = face.center().x(), face.center().y()
        draw_icon(painter, "close", x, y, TEXT if self.hot else MUTED, self._size)
        if self.hasFocus():
            focus_ring(painter, circle(x, y, self._size - 2))


class Option(Button):
    """One answer of a `Choice`."""

    _setting = ""

    def __init__(self, parent: QWidget, label: str, size: int, setting: str = "") -> None:
        super().__init__(parent, label, size=size)
        self._setting = setting
        self.setCheckable(True)
        self.setAccessibleName(self.spoken)

    @property
    def spoken(self) -> str:
        return f"{tr(self._setting)}: {self.caption}" if self._setting else self.caption


class Choice(Generic[Value]):
    """A row of pills of which one is on. In a `QButtonGroup`, Tab would pass over the others."""

    def __init__(
        self,
        parent: QWidget,
        labels: dict[Value, str],
        on_choose: Callable[[Value], object],
        size: int = 22,
        *,
        name: str = "",
    ) -> None:
        """`name` is the message that tells a screen reader what is being chosen."""
        self.options = {value: Option(parent, label, size, name) for value, label in labels.items()}
        for value, option in self.options.items():
            option.clicked.connect(lambda _checked=False, value=value: self.select(value))
            option.clicked.connect(lambda _checked=False, value=value: on_choose(value))

    def select(self, value: Value) -> None:
        for candidate, option in self.options.items():
            option.setChecked(candidate == value)

    def put(self, x: float, y: float, width: float, height: float = 48) -> None:
        put_evenly(self.options.values(), x, y, width, height)


def put_evenly(
    buttons: Collection[Button], x: float, y: float, width: float, height: float, gap: float = 14
) -> None:
    """In a line, each as wide as the others."""
    step = (width + gap) / len(buttons)
    for index, button in enumerate(buttons):
        button.put(x + index * step, y, step - gap, height)


def put_in_line(buttons: Sequence[Button], line: QRectF, gap: float = 16) -> None:
    """They fill the line, and share what their words leave of it."""
    spare = line.width() - sum(button.natural_width() + gap for button in buttons) + gap
    left = line.left()
    for button in buttons:
        width = button.natural_width() + spare / len(buttons)
        button.put(left, line.top(), width, line.height())
        left += width + gap
