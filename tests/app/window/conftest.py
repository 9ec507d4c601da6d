import asyncio

import keyring
import pytest
from keyring.backends import fail
from PySide6.QtWidgets import QWidget

from app.settings import Settings, save_settings
from app.translations import use_catalogue
from app.window.launch import event_loop
from app.window.main_window import MainWindow
from app.window.stage import backdrops, figures, pictures, portraits
from tests.app.test_keys import Store
from tests.app.window.handing_over import keep_only_the_open_plot
from tests.app.window.hearing import ear  # noqa: F401
from tests.app.window.player import WindowPlayer
from tests.warm_caches import keep_more, without_the_last_backup


@pytest.fixture(autouse=True, scope="session")
def more_pictures_are_kept():
    """Every window would decode and light the same ones."""
    with pytest.MonkeyPatch.context() as patch:
        keep_more(patch, 24, backdrops.pictured, backdrops.drawn, backdrops.bookish)
        keep_more(patch, 96, figures.lit_figure, figures.stand_in, portraits.read_portrait, portraits.fitted)
        keep_more(patch, 256, pictures.contained, figures._cropped, figures._layer)
        yield


@pytest.fixture(scope="session")
def qt_loop(qapp):
    """One for all tests: a discarded loop's Qt timers crash if a worker thread happens to collect them."""
    with event_loop(qapp) as loop:
        yield loop


@pytest.fixture
def player(request, qt_loop, qtbot, tmp_path, monkeypatch):
    """Someone at a computer with no credential store, who reads English at once. The window is not open."""
    monkeypatch.setattr(keyring, "get_keyring", fail.Keyring)
    monkeypatch.setenv("LAPP_HOME", str(tmp_path.with_name(f"{tmp_path.name}-lapp")))
    monkeypatch.setenv("LAPP_STATE_HOME", str(tmp_path.with_name(f"{tmp_path.name}-lapp-state")))
    save_settings(tmp_path, Settings(language="en", text_speed="instant"))
    # QTest processes events, and so wakes tasks, from outside the loop's own `run_forever`.
    asyncio._set_running_loop(qt_loop)
    player = WindowPlayer(qt_loop, tmp_path)
    if not request.node.get_closest_marker("every_frame"):
        _paint_only_what_is_grabbed(monkeypatch)
    yield player
    try:
        if player.window:
            player.window.setUpdatesEnabled(True)
            player.window.repaint()
        with without_the_last_backup():
            player.quit()
    finally:
        asyncio._set_running_loop(None)
        use_catalogue({})


def _paint_only_what_is_grabbed(monkeypatch):
    """Between the title screen and the one that a test ends on. Painting is half of its time."""
    raise_curtain, grab = MainWindow.raise_curtain, QWidget.grab

    async def raise_curtain_and_stop(window):
        await raise_curtain(window)
        window.setUpdatesEnabled(False)

    def grab_painted(widget, *area):
        was_painting = widget.window().updatesEnabled()
        widget.window().setUpdatesEnabled(True)
        picture = grab(widget, *area)
        widget.window().setUpdatesEnabled(was_painting)
        return picture

    monkeypatch.setattr(MainWindow, "raise_curtain", raise_curtain_and_stop)
    monkeypatch.setattr(QWidget, "grab", grab_painted)


@pytest.fixture
def store(player, monkeypatch):
    """Gives the player's computer a credential store."""
    store = Store()
    monkeypatch.setattr(keyring, "get_keyring", lambda: store)
    return store


@pytest.fixture
def window(player, tmp_path_factory, monkeypatch):
    """Launched, with no built-in pack but the open plot."""
    keep_only_the_open_plot(tmp_path_factory, monkeypatch)
    player.launch()
    return player.window
