"""Photographs every screen, to be looked over: `python -m tests.review FOLDER 1280x720 zh-CN`.

`QT_SCALE_FACTOR=2` gives 200% scale. Further arguments are settings, such as `theme=light text_size=160`.
"""

import asyncio
import os
import sys
import tempfile
import time
from contextlib import closing
from itertools import chain
from pathlib import Path
from unittest.mock import patch

import yaml
from PySide6.QtWidgets import QApplication

from app.window.launch import event_loop
from tests.app.test_keys import Store
from tests.app.window.living import daily_tour, launch_on_a_clock
from tests.app.window.player import WindowPlayer
from tests.app.window.tour import furnish, tour
from tests.model_server import ModelServer

FADE_SECONDS = 0.7


def photograph(player, server, folder, size, language, settings):
    clock = launch_on_a_clock(player, language=language, text_speed="instant", **settings)
    player.window.resize(*size)
    story = tour(player, language, server, furnish(player, language))
    for number, screen in enumerate(chain(story, daily_tour(player, clock, language))):
        player.window.grab()  # Pictures are loaded when they are first drawn.
        player.settle()
        shown = time.monotonic() + FADE_SECONDS
        player.until(lambda shown=shown: time.monotonic() > shown and player.window.tasks.idle)
        player.window.grab().save(str(folder / f"{number:02}-{screen}.png"))
    player.quit()


def main(folder, size, language, *settings):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    Path(folder).mkdir(parents=True, exist_ok=True)
    chosen = {name: yaml.safe_load(value) for name, value in (each.split("=") for each in settings)}
    with (
        event_loop(QApplication([])) as loop,
        tempfile.TemporaryDirectory() as data,
        closing(ModelServer()) as server,
        patch("keyring.get_keyring", return_value=Store()),
    ):
        asyncio._set_running_loop(loop)
        try:
            pixels = map(int, size.split("x"))
            photograph(WindowPlayer(loop, Path(data)), server, Path(folder), pixels, language, chosen)
        finally:
            asyncio._set_running_loop(None)


if __name__ == "__main__":
    main(*sys.argv[1:])
