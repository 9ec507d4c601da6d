"""A screen of the trials' own, with a keyboard and a camera. Needs Xvfb, openbox, xdotool and ImageMagick."""

import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TypeVar

Found = TypeVar("Found")
PATIENCE = 180


class TrialError(Exception):
    """Something that a player relies on did not happen."""


def expect(holds: object, claim: str) -> None:
    if not holds:
        raise TrialError(f"Expected that {claim}.")


def wait_for(
    look: Callable[[], Found | None], claim: str, nudge: Callable[[], object] | None = None
) -> Found:
    """`nudge` is repeated meanwhile, because a key that comes too early is lost."""
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        expect(time.monotonic() < deadline, f"{claim} within {PATIENCE} s")
        if nudge:
            nudge()
        time.sleep(2 if nudge else 0.3)
    return found


class Screen:
    def __init__(self, display: str, shots: Path) -> None:
        self.display, self._shots, self._taken = display, shots, 0

    def _ask(self, *command: str) -> str:
        variables = os.environ | {"DISPLAY": self.display, "LC_ALL": "C.UTF-8"}
        done = subprocess.run(command, env=variables, capture_output=True, encoding="utf-8", errors="replace")
        return done.stdout

    def windows(self, title: str) -> list[str]:
        # xdotool's own search cannot match Chinese.
        shown = self._ask("xdotool", "search", "--onlyvisible", "--name", "").split()
        return [window for window in shown if self._ask("xdotool", "getwindowname", window).strip() == title]

    def focus(self, title: str) -> str:
        window = wait_for(lambda: self.windows(title), f"a window called {title} opens")[-1]
        self._ask("xdotool", "windowactivate", window)
        time.sleep(1)
        return window

    def press(self, *keys: str) -> None:
        self._ask("xdotool", "key", "--delay", "120", *keys)

    def type(self, text: str) -> None:
        self._ask("xdotool", "type", "--delay", "80", text)

    def photograph(self, name: str, after: float = 1.5) -> None:
        """Waits `after` seconds for the picture to settle."""
        self._taken += 1
        time.sleep(after)
        self._ask("import", "-window", "root", "-trim", str(self._shots / f"{self._taken:02}-{name}.png"))


@contextmanager
def virtual_screen(shots: Path) -> Iterator[Screen]:
    shots.mkdir(parents=True, exist_ok=True)
    for old in shots.glob("[0-9][0-9]-*.png"):
        old.unlink()
    with ExitStack() as running:
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1440x900x24", "-nolisten", "tcp", "-noreset"]
        server = running.enter_context(
            subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        )
        running.callback(server.terminate)
        assert server.stdout
        screen = Screen(f":{server.stdout.readline().strip()}", shots)
        variables = {"PATH": os.environ["PATH"], "HOME": str(shots), "DISPLAY": screen.display}
        manager = running.enter_context(
            subprocess.Popen(["openbox"], env=variables, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        )
        running.callback(manager.terminate)
        yield screen
