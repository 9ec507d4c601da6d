"""Small cards, and the drags and dialogs by which a player hands them over."""

import base64
import json
import shutil

from PIL import Image, PngImagePlugin
from PySide6.QtCore import QMimeData, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit

from engine import catalogue

# The offscreen platform says this of every dialog.
DIALOG_NOISE = "This plugin does not support propagateSizeHints"


def keep_only_the_open_plot(tmp_path_factory, monkeypatch):
    """Of the built-in packs, since the others are slow to install."""
    content = tmp_path_factory.mktemp("content")
    shutil.copytree(catalogue.BUILT_IN / "conversation", content / "conversation")
    monkeypatch.setattr(catalogue, "BUILT_IN", content)


def card(folder, name, **fields):
    data = {"name": name, "description": "Keeps a lighthouse.", "first_mes": f"I am {name}."} | fields
    text = PngImagePlugin.PngInfo()
    whole = {"spec": "chara_card_v2", "spec_version": "2.0", "data": data}
    text.add_text("chara", base64.b64encode(json.dumps(whole).encode()).decode())
    Image.new("RGB", (40, 60), "teal").save(path := folder / f"{name}.png", pnginfo=text)
    return path


def chat(folder, character):
    lines = (
        {"user_name": "Jo", "character_name": character, "chat_metadata": {}},
        {"name": character, "is_user": False, "mes": "The lamp is lit."},
        {"name": "Jo", "is_user": True, "mes": "May I see it?"},
        {"name": character, "is_user": False, "mes": "Mind the stairs."},
    )
    (path := folder / "evening.jsonl").write_text("\n".join(map(json.dumps, lines)))
    return path


def drag(player, *things, over=None, release=True):
    """Paths or addresses, as a file manager offers them. Returns the action agreed on, if any."""
    data, window = QMimeData(), player.window
    data.setUrls([QUrl(each) if isinstance(each, str) else QUrl.fromLocalFile(each) for each in things])
    at = (over or window).mapTo(window, (over or window).rect().center()).toPointF()
    actions = Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
    for kind in (QDragEnterEvent, QDragMoveEvent, *[QDropEvent] * release):
        event = kind(at, actions, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier)
        QApplication.sendEvent(window.windowHandle(), event)
        if not event.isAccepted():
            return None
    return event.dropAction()


def drop(player, *paths, over=None):
    assert drag(player, *paths, over=over) == Qt.DropAction.CopyAction
    player.settle()
    return player.window.sheet


def answer_dialog(player, button, typed, *, format_number=0):
    player.click(button, wait=False)
    player.until(QApplication.activeModalWidget)
    dialog = QApplication.activeModalWidget()
    for _ in range(format_number):
        QTest.keyClick(dialog.findChild(QComboBox, "fileTypeCombo"), Qt.Key.Key_Down)
    name = dialog.findChild(QLineEdit, "fileNameEdit")
    name.setText(str(typed))
    QTest.keyClick(name, Qt.Key.Key_Return)
    player.settle()
    player.window.activateWindow()
    player.until(player.window.isActiveWindow)


def installed(player):
    return {pack.title: pack for pack in player.run(player.window.game.packs()) if not pack.built_in}
