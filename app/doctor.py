"""`nana-story doctor`: says whether the game can run here, and how to mend what cannot."""

import platform
import sqlite3
import subprocess
import sys
import tempfile
from pathlib import Path

from app.settings import load_settings
from app.window.audio.mixer import Mixer
from engine.game import check_health
from engine.view.types import Finding

_OLDEST_SQLITE = (3, 35)
_SETUP = "Start the game once with `python packaging/launch.py`, which installs what is missing."
# Run apart, because Qt aborts its process when it cannot start.
_QT_PROBE = """
import os, sys
from PySide6.QtCore import qVersion
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication
if sys.platform == "linux" and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
application = QApplication([])
chinese = QFontDatabase.families(QFontDatabase.WritingSystem.SimplifiedChinese)
print(qVersion(), application.platformName(), len(chinese))
"""


def report(data_dir: Path) -> int:
    findings = [_runtime(), _folder(data_dir), _settings(data_dir), *check_health(data_dir), *_qt(), _sound()]
    for finding in findings:
        print(f"{'ok  ' if finding.ok else 'FAIL'}  {finding.subject}: {finding.message}")
    return 0 if all(finding.ok for finding in findings) else 1


def _runtime() -> Finding:
    ok = sqlite3.sqlite_version_info >= _OLDEST_SQLITE
    versions = f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}."
    advice = "" if ok else " Saving needs SQLite {}.{} or newer.".format(*_OLDEST_SQLITE)
    return Finding(subject="Runtime", ok=ok, message=versions + advice)


def _folder(data_dir: Path) -> Finding:
    try:
        nearest = next(folder for folder in (data_dir, *data_dir.absolute().parents) if folder.exists())
        tempfile.TemporaryFile(dir=nearest).close()
    except OSError as error:
        message = f"Cannot write to {data_dir}: {error.strerror}. Choose another with --data-dir."
        return Finding(subject="Data folder", ok=False, message=message)
    return Finding(
        subject="Data folder",
        ok=True,
        message=f"{data_dir}{'' if nearest == data_dir else ' (not made yet)'}",
    )


def _settings(data_dir: Path) -> Finding:
    settings, problems = load_settings(data_dir)
    saved = settings.connection if settings.storyteller == "model" else None
    teller = f"{saved.model} ({settings.source})" if saved else "offline"
    message = "; ".join(problems) or f"The storyteller is: {teller}."
    return Finding(subject="Settings", ok=not problems, message=message)


def _sound() -> Finding:
    """Never a failure, since the game can be played in silence."""
    mixer = Mixer()
    fault = mixer.open()
    mixer.close()
    advice = " It needs PulseAudio or PipeWire with libpulse, or a sound card." * (sys.platform == "linux")
    message = f"None, so the game will be silent ({fault}).{advice}" if fault else "An audio device opens."
    return Finding(subject="Sound", ok=True, message=message)


def _qt() -> list[Finding]:
    probe = subprocess.run(
        [sys.executable, "-c", _QT_PROBE], capture_output=True, text=True, errors="replace"
    )
    if probe.returncode:
        lines = [line for line in probe.stderr.splitlines() if line.strip()] or ["no message"]
        cause = lines[-1] if lines[0].startswith("Traceback") else lines[0]
        return [Finding(subject="Window", ok=False, message=f"Qt cannot start ({cause}). {_SETUP}")]
    version, screen, fonts = probe.stdout.split()[-3:]
    font_message = f"Families: {fonts}." if int(fonts) else f"None is installed. {_SETUP}"
    return [
        Finding(subject="Window", ok=True, message=f"Qt {version} starts on the platform '{screen}'."),
        Finding(subject="Chinese font", ok=bool(int(fonts)), message=font_message),
    ]
