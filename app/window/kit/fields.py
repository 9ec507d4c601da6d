"""Text entry, and the styling of the few parts that Qt draws itself."""

from dataclasses import replace

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor, QGuiApplication, QInputMethodEvent, QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from app.window.kit.buttons import ENTER_KEYS
from app.window.kit.canvas import unit
from app.window.kit.edit_menu import Editor, show_edit_menu
from app.window.kit.lettering import BODY
from app.window.kit.look import legible, look
from app.window.kit.palette import ACCENT, GROUND, MUTED, PANEL, TEXT, WHITE, faded


def style_sheet() -> str:
    """For the look now in force."""
    firm = look.high_contrast
    text, accent, ground = _css(TEXT), _css(ACCENT), _css(GROUND)
    well = ground if firm else _css(WHITE.lighter(), 0.7) if look.light else _css(TEXT, 0.08)
    edge = text if firm else _css(MUTED, 0.45)
    return f"""
QListView, QPlainTextEdit, QTextEdit {{ background: transparent; border: none; outline: none; }}
QLineEdit, QPlainTextEdit, QTextEdit {{
    color: {text}; placeholder-text-color: {_css(legible(faded(TEXT, 0.55)), 0.8 if firm else 1)};
    selection-background-color: {_css(MUTED)}; selection-color: {ground};
}}
QLineEdit {{ background: {well}; border: {1 + firm}px solid {edge}; border-radius: 9px; padding: 0 10px; }}
QLineEdit:focus {{ border-color: {accent}; border-width: {1 + 2 * firm}px; }}
QLineEdit:disabled {{ color: {_css(TEXT, 0.4)}; background: transparent; border-color: {_css(TEXT, 0.12)}; }}
QScrollBar:vertical {{ background: transparent; width: 8px; margin: 0; }}
QScrollBar::handle:vertical {{
    background: {_css(MUTED, 1 if firm else 0.45)}; border-radius: 4px; min-height: 36px;
}}
QScrollBar::handle:vertical:hover {{ background: {accent}; }}
QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
QMenu {{ background: {_css(PANEL)}; border: 1px solid {edge}; border-radius: 10px; padding: 6px; }}
QMenu::item {{ color: {text}; padding: 6px 40px 6px 16px; border-radius: 6px; }}
QMenu::item:selected {{ background: {accent}; color: {ground}; }}
QMenu::item:disabled {{ background: transparent; color: {_css(TEXT, 0.45)}; }}
"""


def _css(colour: QColor, opacity: float = 1) -> str:
    return faded(colour, opacity).name(QColor.NameFormat.HexArgb)


def dress_editor(editor: QWidget, *, han: bool = False) -> None:
    """Give an editor its menu, and size its font: Qt lays out its text, so a scaled painter cannot."""
    editor.setFont(replace(BODY, size=max(1, round(22 * unit(editor))), han=han).font())
    if isinstance(editor, Editor) and editor.contextMenuPolicy() != Qt.ContextMenuPolicy.CustomContextMenu:
        editor.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        editor.customContextMenuRequested.connect(lambda at: show_edit_menu(editor, at))


def end_composing_on_leaving(editor: QWidget, event: QEvent) -> None:
    """An input method may never say that it has dropped a half-typed word, and Enter would stay dead."""
    if event.type() == QEvent.Type.FocusOut:
        editor.inputMethodEvent(QInputMethodEvent())


def hand_to_input_method(editor: QWidget, event: QEvent) -> bool:
    """Some let through the key that picks a candidate, or that drops them all. False for any other event."""
    end_composing_on_leaving(editor, event)
    if not (isinstance(event, QKeyEvent) and event.key() in (*ENTER_KEYS, Qt.Key.Key_Escape)):
        return False
    if event.type() == QEvent.Type.KeyPress:
        method = QGuiApplication.inputMethod()
        (method.commit if event.key() in ENTER_KEYS else method.reset)()
    event.accept()
    return True


class Field(QLineEdit):
    """While an input method is composing, Enter and Esc are the input method's."""

    composing = False

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self.composing = bool(event.preeditString())
        super().inputMethodEvent(event)

    def event(self, event: QEvent) -> bool:
        return (self.composing and hand_to_input_method(self, event)) or super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        event.accept()  # The right click that opens the menu must not also close the sheet.

    def resizeEvent(self, event: QResizeEvent) -> None:
        dress_editor(self)
        super().resizeEvent(event)
