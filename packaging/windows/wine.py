"""A Wine prefix that keeps out of the real home folder."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from windows.steps import BuildError

_LONGEST_RUN = 900


def on_drive_z(path: Path) -> str:
    return "Z:" + str(path.resolve()).replace("/", "\\")


class Wine:
    def __init__(self, folder: Path, display: str) -> None:
        self.drive_c = folder / "prefix/drive_c"
        self.variables = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "DISPLAY": display,
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(folder / "prefix"),
            "WINEDEBUG": "-all",
            # Without the debugger a crash ends, where it would hang.
            "WINEDLLOVERRIDES": "mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=d;mscms=n,b",
        }

    def call(self, *command: str, given: str = "") -> subprocess.CompletedProcess[str]:
        """Through pipes, because Python does not start under Wine 8 with a file for its output."""
        return subprocess.run(
            ["wine", *command],
            env=self.variables,
            input=given,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_LONGEST_RUN,
            check=False,
        )

    def run(self, *command: str, given: str = "") -> str:
        done = self.call(*command, given=given)
        if done.returncode != 0:
            raise BuildError(
                f"{' '.join(command)} exited with {done.returncode}:\n{done.stdout}{done.stderr}"
            )
        return done.stdout

    def start(self, *command: str) -> subprocess.Popen[bytes]:
        """With no streams, as from a double click."""
        return self.spawn("wine", *command)

    def spawn(self, *command: str) -> subprocess.Popen[bytes]:
        nothing = subprocess.DEVNULL
        return subprocess.Popen(command, env=self.variables, stdin=nothing, stdout=nothing, stderr=nothing)


@contextmanager
def clean_prefix(display: str = "") -> Iterator[Wine]:
    if shutil.which("wine") is None:
        raise BuildError("Wine is not installed; docs/reference/building.md lists what the build needs.")
    with tempfile.TemporaryDirectory(prefix="nana-wine-") as folder:
        wine = Wine(Path(folder), display)
        wine.drive_c.parent.mkdir()
        # Started apart, or Wine's own services would hold the first command's pipes open.
        wine.spawn("wineserver", "--persistent").wait()
        try:
            wine.start("wineboot", "--init").wait(_LONGEST_RUN)
            wine.start("winecfg", "-v", "win10").wait(_LONGEST_RUN)
            yield wine
        finally:
            wine.spawn("wineserver", "--kill").wait()
            wine.spawn("wineserver", "--wait").wait()
