"""Keep the checkout's .venv in step with the pin files, then hand over to the game or to pytest."""

import hashlib
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

from debian_packages import install_missing_packages
from setup_console import run_step, say

CHECKOUT = Path(__file__).resolve().parent.parent
PLAY_PINS = ["requirements.txt"]
TEST_PINS = [*PLAY_PINS, "requirements-dev.txt"]
INTERRUPTED = 130


class SetupError(Exception):
    """Set-up cannot go on. The message tells the player what to do."""


class Environment:
    """The .venv of a checkout, or one in another folder. Its receipt names its Python and its pins."""

    def __init__(self, checkout: Path, folder: Path | None = None) -> None:
        self.pins_folder = checkout / "packaging"
        self.folder = folder or checkout / ".venv"
        self.python = self.folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
        self.receipt_file = self.folder / "launch-receipt.json"

    def prepare(self, pin_files: list[str]) -> None:
        base_python = f"{sys.platform} 3.{sys.version_info.minor} {sys.base_prefix}"
        receipt = self._read_receipt()
        if receipt.get("python") != base_python or not self.python.exists():
            self._create()
            receipt = {"python": base_python}

        wanted = {
            name: hashlib.sha256((self.pins_folder / name).read_bytes()).hexdigest() for name in pin_files
        }
        changed = [name for name in pin_files if receipt.get(name) != wanted[name]]
        if not changed:
            return

        # A killed pip can leave half a package that it later takes for whole. No receipt forces a rebuild.
        self.receipt_file.unlink(missing_ok=True)
        status = self._install(changed)
        if status == 0:
            self._write_receipt(receipt | wanted)
            return
        if status == 1:
            # pip gave up in good order, so what was there before still plays without a network.
            self._write_receipt({key: value for key, value in receipt.items() if key not in changed})
        raise SetupError("pip could not install the packages. Mend what it reports above, then try again.")

    def _create(self) -> None:
        say(f"Making a Python environment in {self.folder}")
        self.receipt_file.unlink(missing_ok=True)
        if run_step([sys.executable, "-m", "venv", "--clear", str(self.folder)]) != 0:
            raise SetupError(
                "The environment could not be made. Mend what is reported above, then try again."
            )

    def _install(self, pin_files: list[str]) -> int:
        say(f"Installing the packages in {' and '.join(pin_files)}. The first time takes a few minutes.")
        command = [str(self.python), "-I", "-m", "pip", "install", "--no-deps", "--disable-pip-version-check"]
        return run_step([*command, *(f"--requirement={self.pins_folder / name}" for name in pin_files)])

    def _read_receipt(self) -> dict[str, str]:
        try:
            return dict(json.loads(self.receipt_file.read_bytes()))
        except (OSError, TypeError, ValueError):
            return {}

    def _write_receipt(self, receipt: dict[str, str]) -> None:
        self.receipt_file.write_text(json.dumps(receipt, indent=2), encoding="utf-8")


def hand_over(command: list[str], variables: dict[str, str], folder: Path) -> int:
    os.chdir(folder)
    if sys.platform != "win32":
        # Becoming the program lets signals reach it and leaves its exit status as it is.
        os.execve(command[0], command, variables)
    # Windows has no true exec. Ctrl+C reaches both processes there, and it is the program's to answer.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    return subprocess.call(command, env=variables)


def main(arguments: list[str]) -> int:
    testing = arguments[:1] == ["test"]
    environment = Environment(CHECKOUT)
    try:
        install_missing_packages()
        environment.prepare(TEST_PINS if testing else PLAY_PINS)
    except (SetupError, OSError) as error:
        say(f"Set-up stopped. {error}")
        return 1
    except KeyboardInterrupt:
        say("Set-up was interrupted. Run the same command to finish it.")
        return INTERRUPTED

    # -P keeps an app.py in the player's working folder from being taken for the game.
    run_module = [str(environment.python), "-P", "-m"]
    variables = os.environ | {"PYTHONPATH": str(CHECKOUT)}
    if testing:
        offscreen = variables | {"QT_QPA_PLATFORM": "offscreen"}
        # Hundreds of tests start a process, and each would compile the whole game.
        offscreen.pop("PYTHONDONTWRITEBYTECODE", None)
        return hand_over([*run_module, "pytest", *arguments[1:]], offscreen, CHECKOUT)
    return hand_over([*run_module, "app", *arguments], variables, Path.cwd())
