"""Starting at login, in the tray. The system's own entry is the only record, one for each data folder.

Failures are `OSError`.
"""

import errno
import os
import plistlib
import re
import subprocess
import sys
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

from engine.files import write_whole

if TYPE_CHECKING:
    from PySide6.QtCore import QSettings

SYSTEM = sys.platform
RUN_KEY = r"HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Run"
_ROOT = Path(__file__).resolve().parents[1]
_LONGEST_RUN_COMMAND = 260
_SWITCHED_OFF = re.compile(rb"^(Hidden\s*=\s*true|X-GNOME-Autostart-enabled\s*=\s*false)", re.MULTILINE)


def is_on(data_dir: Path) -> bool:
    if SYSTEM == "win32":
        return _run_key().contains(_name(data_dir))
    try:
        return not _SWITCHED_OFF.search(entry_file(data_dir).read_bytes())
    except OSError:
        return False


def turn_on(data_dir: Path) -> None:
    words = command(data_dir)
    if SYSTEM == "win32":
        # The uninstaller knows the game's entries by the quoted program.
        line = f'"{words[0]}" {subprocess.list2cmdline(words[1:])}'
        if len(line) > _LONGEST_RUN_COMMAND:
            raise OSError(
                errno.ENAMETOOLONG, f"Windows runs no command over {_LONGEST_RUN_COMMAND} characters"
            )
        _set_run_value(_name(data_dir), line)
        return
    file = entry_file(data_dir)
    try:
        if SYSTEM == "darwin":
            content = plistlib.dumps({"Label": file.stem, "ProgramArguments": words, "RunAtLoad": True})
        else:
            content = _desktop_entry(words).encode()
    except ValueError:
        raise OSError(errno.EINVAL, "A folder's name has characters that a login entry cannot hold") from None
    file.parent.mkdir(parents=True, exist_ok=True)
    write_whole(file, content)


def turn_off(data_dir: Path) -> None:
    if SYSTEM != "win32":
        if os.path.lexists(file := entry_file(data_dir)):
            file.unlink()
    elif is_on(data_dir):
        _set_run_value(_name(data_dir), None)


def command(data_dir: Path) -> list[str]:
    return [*_program(), "--tray", "--data-dir", str(data_dir.resolve())]


def entry_file(data_dir: Path) -> Path:
    if SYSTEM == "darwin":
        return Path.home() / "Library" / "LaunchAgents" / f"{_name(data_dir)}.plist"
    config = Path(os.environ.get("XDG_CONFIG_HOME", ""))
    folder = config if config.is_absolute() else Path.home() / ".config"
    return folder / "autostart" / f"{_name(data_dir)}.desktop"


def _name(data_dir: Path) -> str:
    return f"nana-story-{sha256(os.fsencode(os.path.normcase(data_dir.resolve()))).hexdigest()[:8]}"


def _program() -> list[str]:
    # Not resolved: a virtual environment's Python is a link to one that lacks its packages.
    python = Path(sys.executable)
    if SYSTEM == "win32":
        if python.parent.name == "nana-runtime":
            return [str(python.parent.with_name("NanaStory.exe"))]
        if (windowed := python.with_name("pythonw.exe")).exists():
            python = windowed
    checkout = _ROOT / "packaging" / "start_checkout.py"
    return [str(python), "-P", *([str(checkout)] if checkout.exists() else ["-m", "app"])]


def _desktop_entry(words: list[str]) -> str:
    def quoted(word: str) -> str:
        """Once as an argument, and then again as a value of the file."""
        argument = '"' + re.sub(r'(["`$\\])', r"\\\1", word).replace("%", "%%") + '"'
        return argument.translate({0x5C: r"\\", 0x0A: r"\n", 0x0D: r"\r", 0x09: r"\t"})

    # Desktops look for the program before they have turned %% back into %.
    line = " ".join(map(quoted, ["env", *words] if "%" in words[0] else words))
    return (
        "[Desktop Entry]\nType=Application\nName=Nana Story\nName[zh_CN]=听娜娜讲故事\n"
        f"Name[zh_TW]=聽娜娜講故事\nExec={line}\nTerminal=false\n"
    )


def _run_key() -> "QSettings":
    from PySide6.QtCore import QSettings  # The command line has no other use for Qt.

    return QSettings(RUN_KEY, QSettings.Format.NativeFormat)


def _set_run_value(name: str, line: str | None) -> None:
    key = _run_key()
    if line is None:
        key.remove(name)
    else:
        key.setValue(name, line)
    key.sync()
    if key.status() != key.Status.NoError:
        raise OSError(errno.EACCES, "The registry refused the change")
