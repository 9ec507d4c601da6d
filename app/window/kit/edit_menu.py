"""Cut, copy and paste for the mouse. Qt's own menu would be unstyled and in English."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLineEdit, QMenu, QPlainTextEdit, QTextEdit

from app.translations import tr

Editor = QLineEdit | QPlainTextEdit | QTextEdit


def show_edit_menu(editor: Editor, at: QPoint) -> None:
    if isinstance(editor, QLineEdit):
        copyable = editor.hasSelectedText() and editor.echoMode() == QLineEdit.EchoMode.Normal
        filled = bool(editor.text())
    else:
        copyable, filled = editor.textCursor().hasSelection(), not editor.document().isEmpty()
    writable = not editor.isReadOnly()
    menu = QMenu(editor)
    menu.setWindowFlags(
        menu.windowFlags() | Qt.WindowType.FramelessWindowHint | Qt.WindowType.NoDropShadowWindowHint
    )
    menu.setAttribute(Qt.WidgetAttribute.WA_TranslucentBackground)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    menu.setFont(editor.font())
    for name, act, possible in (
        (tr("Cut"), editor.cut, writable and copyable),
        (tr("Copy"), editor.copy, copyable),
        (tr("Paste"), editor.paste, writable and bool(QGuiApplication.clipboard().text())),
        (tr("Select all"), editor.selectAll, filled),
    ):
        menu.addAction(name, act).setEnabled(possible)
    menu.popup(editor.mapToGlobal(at))
