"""Opening the window and running until it is closed."""

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import AsyncGenerator, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import qasync
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from app.window.failed_start import FailedStart
from app.window.hand_over import Doorway
from app.window.main_window import MainWindow
from app.window.placement import restore_placement
from app.window.preferences import Preferences
from app.window.tasks import as_game_error
from engine.game import SAVE_FILE, Game, ModelEndpoint

log = logging.getLogger(__name__)


def run(
    application: QApplication,
    doorway: Doorway,
    data_dir: Path,
    model: ModelEndpoint | None,
    files: Sequence[Path],
) -> int:
    application.setStyle("Fusion")
    with event_loop(application) as loop:
        return loop.run_until_complete(_play(doorway, data_dir, model, list(files)))


@contextmanager
def event_loop(application: QApplication) -> Iterator[asyncio.AbstractEventLoop]:
    # The loop must outlive the window, to stop a running turn and close the save.
    application.setQuitOnLastWindowClosed(False)
    with qasync.QEventLoop(application) as loop:

        def close_later(generator: AsyncGenerator[object, object]) -> None:
            if not loop.is_closed():
                loop.call_soon_threadsafe(loop.create_task, generator.aclose())

        # asyncio's own loops set this hook and qasync's does not. Without it, the generators that
        # httpx drops when a stream is left early cannot await their clean-up.
        sys.set_asyncgen_hooks(finalizer=close_later)
        yield loop


async def open_window(data_dir: Path, model: ModelEndpoint | None) -> MainWindow | FailedStart:
    preferences = Preferences(data_dir, model)
    await preferences.load()
    window: MainWindow | FailedStart
    try:
        window = await _title_window(await Game.start(data_dir), preferences, data_dir)
    except Exception as failure:
        error = as_game_error(failure)
        log.error("Nana Story cannot start: %s", error.message)
        window = FailedStart(error, data_dir / SAVE_FILE)
    window.show()
    return window


async def _title_window(game: Game, preferences: Preferences, data_dir: Path) -> MainWindow:
    try:
        window = MainWindow(game, preferences, data_dir)
        await restore_placement(window, data_dir)
        await window.show_title()
    except Exception:
        await game.close()
        raise
    return window


def spare_the_collector(window: MainWindow) -> None:
    """Modules and the first story's pack live until exit. Walking them would stall a turn for 150 ms."""
    gc.freeze()
    window.story_opened.connect(gc.freeze, Qt.ConnectionType.SingleShotConnection)


async def _play(doorway: Doorway, data_dir: Path, model: ModelEndpoint | None, files: list[Path]) -> int:
    doorway.called.connect(lambda more: files.extend(more))
    window = await open_window(data_dir, model)
    doorway.called.connect(lambda _more: window.come_forward())
    if isinstance(window, MainWindow):
        window.arrivals.add(files)
        doorway.called.connect(window.arrivals.add)
        spare_the_collector(window)
    with suppress(NotImplementedError):  # Windows has no such handlers.
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, window.close)
    await window.closed.wait()
    doorway.turn_away()
    if isinstance(window, FailedStart):
        return 1
    await window.shut_down()
    return 0
