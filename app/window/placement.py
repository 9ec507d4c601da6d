"""Where the window was. It has a file of its own, so that merely quitting never rewrites the settings."""

import asyncio
from contextlib import suppress
from pathlib import Path

from PySide6.QtWidgets import QWidget

from engine.files import write_whole

FILE_NAME = "window.dat"


async def restore_placement(window: QWidget, data_dir: Path) -> None:
    """Qt refuses a damaged record, and brings the window back from a screen that has gone."""
    with suppress(OSError):
        window.restoreGeometry(await asyncio.to_thread((data_dir / FILE_NAME).read_bytes))


async def keep_placement(window: QWidget, data_dir: Path) -> None:
    with suppress(OSError):
        await asyncio.to_thread(write_whole, data_dir / FILE_NAME, bytes(window.saveGeometry().data()))
