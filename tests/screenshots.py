"""Retakes the manual's pictures by playing the real window: `python -m tests.screenshots`."""

import asyncio
import os
import tempfile
import time
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import yaml
from PIL import Image, ImageQt
from PySide6.QtWidgets import QApplication

from app.window.launch import event_loop
from tests.app.test_keys import Store
from tests.app.window.player import PROMISE, WindowPlayer
from tests.app.window.tour import furnish, tour
from tests.model_server import ModelServer, turn_json

ROOT = Path(__file__).parents[1]
FADE_SECONDS = 1.5
# For each transcript, the picture to take at the page that holds these words.
SCENES = {
    "sea": {
        "The last train looks": "platform",
        "There should be a light": "waiting-room",
        "the line parts": "fork",
        "Zhou. I walk the track": "tunnel",
        "where the wind is made": "pass",
        "YELLOW PEACHES": "pass-lit",
        "Oil, wick, oil": "signal-hut",
        "three years out of date": "platform-dawn",
    },
    "running_late": {"over the last rise": "pass-dawn"},
    "before_dawn": {"That's your train": "waiting-room-dawn"},
}
PAGES = ("timeline", "belongings", "relationship", "album", "ledger")
LISTED = {
    "gemma-3-12b-it": 131_072,
    "qwen3-8b": 32_768,
    "qwen3-14b": 32_768,
    "llama-3.1-8b-instruct": 131_072,
    "mistral-nemo-instruct": 128_000,
    "phi-4": 16_384,
}


def look_at(player):
    player.window.grab()  # Small pictures are loaded when they are first drawn.
    shown = time.monotonic() + FADE_SECONDS
    player.until(lambda: time.monotonic() > shown)
    return ImageQt.fromqpixmap(player.window.grab()).convert("RGB")


def take(player, name, width):
    picture = look_at(player)
    picture.thumbnail((width, width))
    picture.save(ROOT / "docs" / "images" / f"{name}.webp", quality=84)


def begin(player, language, seed):
    player.launch(language=language, text_speed="instant")
    player.window.resize(1920, 1080)
    player.run(player.window.show_title())
    player.click(player.window.title.new_button)
    player.click(player.window.sheet.begin_button)
    player.play.begin(player.run(player.window.game.new("nana", language, seed)), read=False)


def read_on(player, wanted):
    while True:
        for words in [words for words in wanted if words in player.play.panel.text]:
            take(player, wanted.pop(words), 960)
        if not player.play.reader.unread:
            return
        player.press("Space")


def photograph_connection(player):
    with closing(ModelServer()) as server, patch("keyring.get_keyring", return_value=Store()):
        player.launch(language="en")
        player.window.resize(1920, 1080)
        sheet = player.fill_connection("lm-studio", server.url)
        server.list_models(*({"id": name, "context_length": size} for name, size in LISTED.items()))
        player.click(sheet.server.picker.button)
        player.press("Down", "Down")
        server.reply(turn_json())
        player.click(sheet.test_button)
        take(player, "connection", 1440)
        player.quit()


def photograph_pages(player):
    narrow = []
    with closing(ModelServer()) as server, patch("keyring.get_keyring", return_value=Store()):
        player.launch(language="en", text_speed="instant")
        ending = furnish(player, "en")
        for size in ((480, 900), (1920, 1080)):
            player.window.resize(*size)
            for screen in tour(player, "en", server, ending):
                if player.window.narrow and screen in ("play", "timeline", "settings"):
                    narrow.append(look_at(player))
                elif not player.window.narrow and screen in PAGES:
                    take(player, screen, 1440)
                if screen == ("settings" if player.window.narrow else "ledger"):
                    player.press("Esc")
                    break
        player.quit()
    row = Image.new("RGB", (500 * len(narrow) - 20, 900), "white")
    for index, picture in enumerate(narrow):
        row.paste(picture, (500 * index, 0))
    row.save(ROOT / "docs" / "images" / "narrow.webp", quality=84)


def photograph(player):
    for name, scenes in SCENES.items():
        transcript = yaml.safe_load((ROOT / f"tests/content/transcripts/{name}.yaml").read_bytes())
        wanted = dict(scenes)
        begin(player, "en", transcript["seed"])
        read_on(player, wanted)
        for turn in transcript["turns"]:
            player.play.toasts.clear()
            player.type(turn["en"])
            player.press("Return")
            read_on(player, wanted)
        player.quit()
        assert not wanted, f"The story no longer says {list(wanted)}"
    for language, name in (("en", "stage"), ("zh-CN", "stage-zh")):
        begin(player, language, 1)
        player.read_on()
        player.say(PROMISE[language])
        take(player, name, 1920)
        player.quit()


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with event_loop(QApplication([])) as loop, tempfile.TemporaryDirectory() as folder:
        asyncio._set_running_loop(loop)
        try:
            photograph(WindowPlayer(loop, Path(folder) / "stories"))
            photograph_pages(WindowPlayer(loop, Path(folder) / "pages"))
            photograph_connection(WindowPlayer(loop, Path(folder) / "connection"))
        finally:
            asyncio._set_running_loop(None)


if __name__ == "__main__":
    main()
