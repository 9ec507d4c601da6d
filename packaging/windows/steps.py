"""Running the build's outside programs."""

import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from setup_console import say


class BuildError(Exception):
    """The message says what to mend."""


def run(*command: str | Path, folder: Path | None = None) -> None:
    program = shutil.which(command[0])
    if program is None:
        raise BuildError(
            f"{command[0]} is not installed; docs/reference/building.md lists what the build needs."
        )
    if subprocess.call([program, *command[1:]], cwd=folder, stdin=subprocess.DEVNULL) != 0:
        raise BuildError(f"This failed: {' '.join(map(str, command))}")


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


@contextmanager
def step(title: str) -> Iterator[None]:
    say(f"==> {title}")
    started = time.monotonic()
    yield
    say(f"    {time.monotonic() - started:.0f} s")
