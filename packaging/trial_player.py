"""Playing in the real window, and reading from the save what came of it."""

import json
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from typing import Any

from virtual_screen import Screen, expect, wait_for

TITLE = "Nana Story"
SAVE = "stories.sqlite3"


def column(data_dir: Path, query: str) -> list[Any]:
    """From a copy, which cannot disturb the game. One caught in the middle of a write gives nothing."""
    with tempfile.TemporaryDirectory() as folder:
        try:
            for name in (SAVE, f"{SAVE}-wal"):
                if (data_dir / name).exists():
                    shutil.copy(data_dir / name, folder)
            with closing(sqlite3.connect(Path(folder, SAVE))) as save:
                return [row[0] for row in save.execute(query)]
        except (OSError, sqlite3.DatabaseError):
            return []


def turns(data_dir: Path) -> list[str]:
    return column(data_dir, "SELECT hash FROM nodes ORDER BY id")


def script_input(*requests: dict[str, object]) -> str:
    return "".join(json.dumps(request) + "\n" for request in requests)


def script_replies(output: str) -> list[dict[str, Any]]:
    replies = [json.loads(line) for line in output.splitlines()]
    expect(replies and all(reply["ok"] for reply in replies), f"the script succeeds, but it said {output}")
    return replies


def say_in_window(screen: Screen, data_dir: Path, line: str, name: str) -> None:
    """From the title screen, where Enter continues the last story or else begins the first."""
    screen.focus(TITLE)
    screen.photograph(f"{name}-title", after=8)
    wait_for(lambda: turns(data_dir), "a story begins", lambda: screen.press("Return"))
    screen.press("Return")
    say_on_stage(screen, data_dir, line, name)


def say_on_stage(screen: Screen, data_dir: Path, line: str, name: str) -> None:
    def is_drafted(text: str) -> bool:
        return any(draft.startswith(text) for draft in column(data_dir, "SELECT draft FROM stories"))

    # Until the box has the focus, a space in the line would press a button.
    wait_for(lambda: is_drafted("x"), "the box takes typing", lambda: screen.type("x"))
    before = wait_for(lambda: turns(data_dir), "the save can be read")
    screen.press("ctrl+a")
    screen.type(line)
    wait_for(lambda: is_drafted(line), "the line is in the box")
    screen.press("Return")
    wait_for(lambda: turns(data_dir)[len(before) :], "the turn is saved")
    screen.photograph(f"{name}-turn", after=4)


def close_window(screen: Screen) -> None:
    screen.focus(TITLE)
    screen.press("alt+F4")
    wait_for(lambda: not screen.windows(TITLE), "the window closes")
