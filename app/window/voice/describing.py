"""A widget in words, from what it tells Qt's accessibility interface."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractItemView, QMenu, QWidget

from app.translations import phrase, tr
from app.window.kit.buttons import Option
from app.window.kit.slider import Slider

_Role, _Text = QAccessible.Role, QAccessible.Text
_ROLES = {
    _Role.Button: phrase("button"),
    _Role.CheckBox: phrase("switch"),
    _Role.RadioButton: phrase("option"),
    _Role.ComboBox: phrase("list"),
    _Role.List: phrase("list"),
    _Role.Tree: phrase("list"),
    _Role.Table: phrase("list"),
    _Role.EditableText: phrase("text box"),
    _Role.Slider: phrase("slider"),
    _Role.PopupMenu: phrase("menu"),
}


@dataclass(frozen=True)
class Description:
    name: str = ""
    role: str = ""
    state: str = ""
    """Whether it is on, where it stands, or which row is current."""
    typed: str = ""
    hint: str = ""

    @property
    def whole(self) -> list[str]:
        hint = "" if self.hint == self.name else self.hint
        return [", ".join(filter(None, (self.name, self.role, self.state, self.typed))), hint]


def is_control(widget: QWidget) -> bool:
    return bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus) and not widget.focusProxy()


def describe(widget: QWidget) -> Description:
    face = QAccessible.queryAccessibleInterface(widget)
    role, flags = _Role.RadioButton if isinstance(widget, Option) else face.role(), face.state()
    state = typed = ""
    if role == _Role.EditableText:
        typed = face.text(_Text.Value)
        typed = tr("hidden text") if typed and flags.passwordEdit else typed
    elif role == _Role.RadioButton:
        state = tr("chosen") if flags.checked else ""
    elif flags.checkable:
        state = tr("On") if flags.checked else tr("Off")
    elif isinstance(widget, QAbstractItemView):
        state = _current_row(widget)
    elif isinstance(widget, QMenu):
        state = action.iconText() if (action := widget.activeAction()) else ""
    else:
        state = widget.reading if isinstance(widget, Slider) else face.text(_Text.Value)
    if flags.disabled:
        state = ", ".join(filter(None, (state, tr("unavailable"))))
    name, hint = face.text(_Text.Name), face.text(_Text.Description)
    return Description(name, tr(_ROLES[role]) if role in _ROLES else "", state, typed, hint)


def later_rows(widget: QWidget) -> list[str]:
    """The rest of a list that is only for reading, which is a page of text."""
    if isinstance(widget, QAbstractItemView) and widget.selectionMode() == widget.SelectionMode.NoSelection:
        return [_words(row) for row in _rows(widget, max(0, widget.currentIndex().row()) + 1, 1)]
    return []


def places_of(widget: QWidget) -> list[QWidget]:
    """The named things that it lies in, such as a sheet and a card over it, from the outside in."""
    parent = widget.parentWidget()
    if parent is None or widget.isWindow():
        return []
    return places_of(parent) + ([parent] if parent.accessibleName() or parent.isWindow() else [])


def whole_screen(within: QWidget) -> Iterator[str]:
    """All that is in view. What lies under a card is disabled, and so left out."""
    for widget in (within, *within.findChildren(QWidget)):
        if widget.isVisible() and widget.isEnabled() and widget.accessibleName():
            if isinstance(widget, QAbstractItemView):
                room = widget.viewport().rect()
                yield widget.accessibleName()
                yield from (
                    _words(row) for row in _rows(widget, 0, 1) if widget.visualRect(row).intersects(room)
                )
            else:
                yield from describe(widget).whole


def _rows(view: QAbstractItemView, first: int, step: int) -> Iterator[QModelIndex]:
    model, root = view.model(), view.rootIndex()
    for row in range(first, model.rowCount(root) if step > 0 else -1, step):
        yield model.index(row, 0, root)


def _words(row: QModelIndex) -> str:
    return str(row.data(Qt.ItemDataRole.AccessibleTextRole) or row.data() or "")


def _is_passed_over(row: QModelIndex) -> bool:
    return not row.flags() & Qt.ItemFlag.ItemIsEnabled


def _current_row(view: QAbstractItemView) -> str:
    """With the headings and remarks next to it, on which the arrows never stop."""
    count, row = view.model().rowCount(view.rootIndex()), max(0, view.currentIndex().row())
    if not count:
        return tr("empty")
    before = list(takewhile(_is_passed_over, _rows(view, row - 1, -1)))[::-1]
    after = list(takewhile(_is_passed_over, _rows(view, row + 1, 1)))
    rows = (*before, next(_rows(view, row, 1)), *(after if row + len(after) == count - 1 else ()))
    return "\n".join((*map(_words, rows), tr("{shown} of {all}", shown=row + 1, all=count)))
