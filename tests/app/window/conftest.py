import asyncio
import os

import keyring
import pytest
import qasync
from keyring.backends import fail

from app.settings import Settings, save_settings
from app.translations import use_catalogue
from tests.app.window.player import Player

os.environ["QT_QPA_PLATFORM"] = "offscreen"


@pytest.fixture
def player(qapp, qtbot, tmp_path, monkeypatch):
    """Someone at a computer with no credential store, who reads English at once. The window is not open."""
    monkeypatch.setattr(keyring, "get_keyring", fail.Keyring)
    qapp.setQuitOnLastWindowClosed(False)
    save_settings(tmp_path, Settings(language="en", text_speed="instant"))
    with qasync.QEventLoop(qapp) as loop:
        asyncio.set_event_loop(loop)
        player = Player(loop, tmp_path)
        yield player
        player.quit()
    asyncio.set_event_loop(None)
    use_catalogue({})
