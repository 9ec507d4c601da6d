"""Text entry, and the styling of the few parts that Qt draws itself."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette, QResizeEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from app.window.kit.canvas import unit
from app.window.kit.lettering import BODY
from app.window.kit.palette import TEXT, faded

STYLE_SHEET = """
QListView, QPlainTextEdit { background: transparent; border: none; outline: none; }
QLineEdit, QPlainTextEdit { color: #FFF8FA; selection-background-color: #8C7AE6; selection-color: #FFF8FA; }
QLineEdit { background: #14FFF8FA; border: 1px solid #33FFF8FA; border-radius: 9px; padding: 0 10px; }
QLineEdit:focus { border-color: #FF7E9D; background: #1FFFF8FA; }
QLineEdit:disabled { color: #55FFF8FA; background: #08FFF8FA; border-color: #14FFF8FA; }
QScrollBar:vertical { background: transparent; width: 8px; margin: 0; }
QScrollBar::handle:vertical { background: #66BCAEFF; border-radius: 4px; min-height: 36px; }
QScrollBar::handle:vertical:hover { background: #FF7E9D; }
QScrollBar::add-line, QScrollBar::sub-line { height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
"""


def dress_editor(editor: QWidget, *, han: bool = False) -> None:
    """Size an editor's font to the window; Qt lays out its text, so a scaled painter cannot."""
    editor.setFont(replace(BODY, size=max(1, round(22 * unit(editor))), han=han).font())
    palette = editor.palette()
    palette.setColor(QPalette.ColorRole.PlaceholderText, faded(TEXT, 0.5))
    editor.setPalette(palette)
    # Qt's own menu would be unstyled and in English; the usual shortcuts still work.
    editor.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)


class Field(QLineEdit):
    def resizeEvent(self, event: QResizeEvent) -> None:
        dress_editor(self)
        super().resizeEvent(event)
