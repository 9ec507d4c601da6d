"""The game's looks for Qt's own file dialog, which appears where the system has none."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import (
    QComboBox,
    QFileDialog,
    QFileSystemModel,
    QHBoxLayout,
    QListView,
    QPushButton,
    QSplitter,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QToolButton,
    QWidget,
)

from app.translations import tr
from app.window.kit.icons import draw_icon
from app.window.kit.lettering import Lettering
from app.window.kit.palette import ACCENT, GROUND, MUTED, PANEL, TEXT, TINT

_TOOLS = {"backButton": "left", "forwardButton": "right", "toParentButton": "up", "newFolderButton": "plus"}


def dress(dialog: QFileDialog) -> None:
    # Qt's Chinese catalogues lack these two.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, tr("Folder:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, tr("Format:"))
    dialog.setViewMode(QFileDialog.ViewMode.List)
    dialog.setSizeGripEnabled(False)
    dialog.setStyleSheet(_style())
    for splitter in dialog.findChildren(QSplitter):
        splitter.setSizes([170, 600])
    for button in dialog.findChildren(QPushButton):
        button.setIcon(QIcon())
    for tool in dialog.findChildren(QToolButton):
        if icon := _TOOLS.get(tool.objectName()):
            tool.setIcon(_icon(icon, TEXT))
            tool.setIconSize(QSize(22, 22))
            tool.setFixedSize(36, 36)
        else:
            tool.hide()
    for name in ("listView", "sidebar"):
        if view := dialog.findChild(QListView, name):
            view.setItemDelegate(_Entries(view))
            view.setWrapping(False)
    for box in dialog.findChildren(QComboBox):
        box.setIconSize(QSize(0, 0))
        # A style sheet can take its arrow only from a file.
        arrow = QToolButton(box)
        arrow.setIcon(_icon("down", ACCENT))
        arrow.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        arrow.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        arrow.setStyleSheet("border: none; background: transparent; padding: 0")
        layout = QHBoxLayout(box)
        layout.setContentsMargins(0, 0, 6, 0)
        layout.addWidget(arrow, alignment=Qt.AlignmentFlag.AlignRight)


class _Entries(QStyledItemDelegate):
    def __init__(self, view: QWidget) -> None:
        super().__init__(view)
        self._folder, self._file = _icon("folder", ACCENT), _icon("backlog", MUTED)

    def initStyleOption(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        super().initStyleOption(option, index)
        files = index.model()
        is_file = isinstance(files, QFileSystemModel) and not files.isDir(index)
        option.icon, option.decorationSize = self._file if is_file else self._folder, QSize(20, 20)


def _icon(name: str, colour: QColor) -> QIcon:
    icon = QIcon()
    for mode, tone in (
        (QIcon.Mode.Normal, colour),
        (QIcon.Mode.Selected, GROUND),
        (QIcon.Mode.Disabled, TINT),
    ):
        picture = QPixmap(48, 48)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            draw_icon(painter, name, 24, 24, tone, 48)
        icon.addPixmap(picture, mode)
    return icon


def _style() -> str:
    text, ground, panel, accent, tint = (colour.name() for colour in (TEXT, GROUND, PANEL, ACCENT, TINT))
    families = ", ".join(f'"{family}"' for family in Lettering(15).font().families())
    return f"""
    QWidget {{ color: {text}; background: {panel}; font-family: {families}; font-size: 15px;
        selection-color: {ground}; selection-background-color: {accent}; }}
    QListView, QLineEdit, QPushButton, QToolButton, QComboBox {{ color: {text}; background: {ground};
        border: 1px solid {tint}; border-radius: 8px; padding: 5px 10px; }}
    QListView:focus, QLineEdit:focus, QComboBox:focus, QAbstractButton:focus, QAbstractButton:hover
        {{ background: {ground}; border-color: {accent}; }}
    QListView::item {{ padding: 3px; }}
    QListView::item:selected {{ color: {ground}; background: {accent}; border-radius: 6px; }}
    QComboBox::drop-down {{ border: none; width: 26px; }}
    QScrollBar:horizontal {{ background: transparent; height: 8px; }}
    QScrollBar::handle:horizontal {{ background: {tint}; border-radius: 4px; }}
    QScrollBar::add-line:horizontal, QScrollBar::sub-line:horizontal {{ width: 0; }}
    QPushButton {{ min-width: 80px; }}
    QPushButton:default:enabled {{ color: {ground}; background: {accent}; border-color: {accent}; }}
    QPushButton:disabled {{ color: {MUTED.name()}; }}
    QToolButton {{ padding: 4px; }}
    """
