"""Opening the window and running until it is closed."""

import asyncio
import gc
import logging
import os
import signal
import sys
from collections.abc import AsyncGenerator, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import qasync
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from app.logs import trace_crashes
from app.window.hand_over import Doorway
from app.window.main_window import MainWindow
from app.window.placement import restore_placement
from app.window.preferences import Preferences
from app.window.tasks import as_game_error
from app.window.trouble.catching import catching
from engine.connecting import ModelEndpoint
from engine.errors import GameError
from engine.files import SAVE_FILE

if TYPE_CHECKING:
    from app.window.failed_start import FailedStart
    from app.window.tray.scheduler import Clock

_PANEL_SECONDS = 5
"""At login the game may start before the desktop's panel does."""
_YOUNG_SWEEPS_TO_A_FULL_ONE, _SWITCH_SECONDS = 200, 0.0002
log = logging.getLogger(__name__)


def run(
    application: QApplication,
    doorway: Doorway,
    data_dir: Path,
    model: ModelEndpoint | None,
    files: Sequence[Path],
    *,
    in_tray: bool = False,
) -> int:
    application.setStyle("Fusion")
    # Each call into Qt lets go of the GIL, and would wait 5 ms for a busy worker to give it back.
    sys.setswitchinterval(_SWITCH_SECONDS)
    this_run = _Run(doorway, files)
    with event_loop(application) as loop, catching(loop, this_run.report):
        return loop.run_until_complete(this_run.play(data_dir, model, in_tray=in_tray and not files))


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


async def open_window(
    data_dir: Path, model: ModelEndpoint | None, clock: "Clock | None" = None, *, in_tray: bool = False
) -> "MainWindow | FailedStart":
    start = partial(_main_window, data_dir, model, clock)
    try:
        return await start(is_shown=not (in_tray and await _finds_a_tray()))
    except Exception as failure:
        from app.window.failed_start import FailedStart

        error = as_game_error(failure)
        log.error("Nana Story cannot start: %s", error.code)
        window = FailedStart(error, data_dir, partial(start, is_shown=False))
        window.show()
        return window


async def _finds_a_tray() -> bool:
    from app.window.tray.icon import has_tray

    for _ in range(_PANEL_SECONDS):
        if has_tray():
            break
        await asyncio.sleep(1)
    return has_tray()


async def _main_window(
    data_dir: Path, model: ModelEndpoint | None, clock: "Clock | None", *, is_shown: bool
) -> MainWindow:
    preferences = Preferences(data_dir, model)
    await preferences.load_look()
    window = MainWindow(preferences, data_dir)
    try:
        await restore_placement(window, data_dir)
        # Whether it holds a story is not known until it has been opened.
        window.title.continue_button.setEnabled(await asyncio.to_thread(os.path.exists, data_dir / SAVE_FILE))
        if is_shown:
            window.show()
            await window.first_painted()
        await window.raise_curtain()
        await asyncio.to_thread(_load_the_rest)
        await _start_game(window, clock)
    except Exception:
        window.hide()
        await window.tasks.finish()
        window.deleteLater()
        raise
    return window


def _load_the_rest() -> None:
    """On a thread, so that the title screen goes on taking input."""
    import app.window.furnishing  # noqa: F401


async def _start_game(window: MainWindow, clock: "Clock | None") -> None:
    from app.window.furnishing import furnish
    from engine.clock import system_clock
    from engine.game import Game

    await window.preferences.load_servers()
    game = await Game.start(window.data_dir, clock or system_clock)
    try:
        furnish(window, game, clock or system_clock)
        await window.begin()
    except Exception:
        if window.is_furnished:
            await window.troubles.close()
        await game.close()
        raise


def keep_the_loop_prompt(window: MainWindow) -> None:
    # Modules and the first story's pack and matcher live until exit. Walking them would stall a turn.
    gc.freeze()
    gc.set_threshold(700, 10, _YOUNG_SWEEPS_TO_A_FULL_ONE)
    gc.enable()
    sys.setswitchinterval(_SWITCH_SECONDS)
    for has_loaded_more in (window.story_opened, window.play.turns.committed):
        has_loaded_more.connect(lambda *_: gc.freeze(), Qt.ConnectionType.SingleShotConnection)


class _Run:
    """Passes later launches, signals and stray exceptions to whichever window is up."""

    def __init__(self, doorway: Doorway, files: Sequence[Path]) -> None:
        self._doorway, self._files = doorway, list(files)
        self._is_called = False
        self._window: MainWindow | FailedStart | None = None
        self._unreported: list[GameError] = []
        doorway.called.connect(self._answer)

    async def play(self, data_dir: Path, model: ModelEndpoint | None, *, in_tray: bool) -> int:
        first = await open_window(data_dir, model, in_tray=in_tray)
        with suppress(NotImplementedError):  # Windows has no such handlers.
            for number in (signal.SIGINT, signal.SIGTERM):
                asyncio.get_running_loop().add_signal_handler(number, self._close)
        window = first if isinstance(first, MainWindow) else await self._recover(first)
        if not window:
            return 1
        keep_the_loop_prompt(window)
        window.started_over.connect(partial(trace_crashes, data_dir))
        await self._attend(window)
        self._doorway.turn_away()
        await window.shut_down()
        return 0

    def report(self, error: GameError) -> None:
        if isinstance(self._window, MainWindow):
            self._window.report(error)
        else:
            self._unreported = [error]

    async def _recover(self, failed: "FailedStart") -> MainWindow | None:
        gc.enable()
        await self._attend(failed)
        self._files[:0] = failed.waiting
        if not failed.successor:
            self._doorway.turn_away()
        await failed.tasks.finish()
        return failed.successor

    async def _attend(self, window: "MainWindow | FailedStart") -> None:
        self._window = window
        files, self._files = self._files, []
        if self._is_called:
            window.come_forward()
        window.receive(files)
        for error in self._unreported:
            self.report(error)
        await window.closed.wait()
        self._window = None

    def _answer(self, files: list[Path]) -> None:
        if self._window:
            self._window.come_forward()
            self._window.receive(files)
        else:
            self._is_called = True
            self._files += files

    def _close(self) -> None:
        if self._window:
            self._window.close()
