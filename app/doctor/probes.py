"""The checks, grouped by the process that runs them. Each imports what it tries only when it runs."""

import math
import os
import platform
import sqlite3
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from engine.view.health import Finding, Subject

_OLDEST_SQLITE = (3, 35)
_SPOKEN = {"speech.no_english": "en", "speech.no_chinese": "zh-CN"}


def _unchecked(subject: Subject, last_words: str) -> Finding:
    return Finding.of("failure", f"{subject}.unchecked", detail=last_words)


def _unavailable(subject: Subject, last_words: str) -> Finding:
    """For what the game can be played without."""
    return Finding.of("warning", f"{subject}.unavailable", detail=last_words)


def _no_window(_subject: Subject, last_words: str) -> Finding:
    if "could not connect to display" in last_words or "Failed to create wl_display" in last_words:
        return Finding.of("warning", "window.no_display", detail=last_words)
    return Finding.of("failure", "window.broken", detail=last_words)


@dataclass(frozen=True)
class Probe:
    run: Callable[[Path], Iterator[Finding]]
    subjects: tuple[Subject, ...]
    failed: Callable[[Subject, str], Finding]
    """What it means when the process ends with nothing said of a subject."""
    patience: float = 30
    """In seconds."""


def _files(data_dir: Path) -> Iterator[Finding]:
    from engine.tools import check_health

    return check_health(data_dir)


def _setup(data_dir: Path) -> Iterator[Finding]:
    versions = f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}"
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        least = ".".join(map(str, _OLDEST_SQLITE))
        yield Finding.of("failure", "runtime.old_sqlite", detail=versions, version=least)
    else:
        yield Finding.of(
            "ok", "runtime.ready", versions=f"{versions}, {platform.system()} {platform.release()}"
        )

    from app.settings import load_settings

    yield from load_settings(data_dir)[1] or [Finding.of("ok", "settings.sound")]


def _has_display() -> bool:
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))


def _window(_data_dir: Path) -> Iterator[Finding]:
    if not _has_display():
        yield Finding.of("warning", "window.no_display")
        return
    from PySide6.QtCore import qVersion
    from PySide6.QtWidgets import QApplication

    yield Finding.of("ok", "window.ready", version=qVersion(), platform=QApplication([]).platformName())


def _fonts(_data_dir: Path) -> Iterator[Finding]:
    from PySide6.QtGui import QFontDatabase, QGuiApplication

    if sys.platform == "linux":
        os.environ["QT_QPA_PLATFORM"] = "offscreen"  # It has the same fonts, and needs no display.
    _application = QGuiApplication([])
    systems = QFontDatabase.WritingSystem
    latin, chinese = (
        len(QFontDatabase.families(each)) for each in (systems.Latin, systems.SimplifiedChinese)
    )
    if not latin:
        yield Finding.of("failure" if _has_display() else "warning", "fonts.no_latin")
    if not chinese:
        yield Finding.of("warning", "fonts.no_chinese")
    if latin and chinese:
        yield Finding.of("ok", "fonts.ready", latin=latin, chinese=chinese)


def _sound(_data_dir: Path) -> Iterator[Finding]:
    from app.window.audio.mixer import Mixer

    fault = Mixer().open()
    yield _unavailable("sound", fault) if fault else Finding.of("ok", "sound.ready")


def _speech(_data_dir: Path) -> Iterator[Finding]:
    """By the speaker's own steps, so that both give the same reason."""
    from PySide6.QtCore import QCoreApplication

    from app.voice.speaking import Silenced, driver, outlet, system_voices

    _application = QCoreApplication.instance() or QCoreApplication([])
    faults = []
    try:
        listed = driver.Driver().voices
        for code, lang in _SPOKEN.items():
            if not system_voices.repertoire(listed, lang).usual:
                faults.append(Finding.of("warning", code))
    except Silenced as silence:
        faults.append(_unavailable("speech", str(silence)))
    yield from faults
    try:
        outlet.begin(None)
    except Silenced as silence:
        if silence.reason == "no_player":
            yield Finding.of("warning", "speech.no_player", detail=str(silence))
        else:
            yield Finding.of("warning", "speech.no_device")
    else:
        if not faults:
            yield Finding.of("ok", "speech.ready")


def _keys(_data_dir: Path) -> Iterator[Finding]:
    """Only finds the store: even reading from it can ask for a password, or make a new keyring."""
    from app.keys import Keys

    yield Finding.of("ok", "keys.ready") if Keys().has_store() else _unavailable("keys", "")


PROBES = {
    "files": Probe(
        _files, ("folder", "save", "turns", "checkpoints", "packs", "search", "backups"), _unchecked, math.inf
    ),
    "setup": Probe(_setup, ("runtime", "settings"), _unchecked, 120),
    "window": Probe(_window, ("window",), _no_window, 120),
    "fonts": Probe(_fonts, ("fonts",), _unavailable, 120),
    "sound": Probe(_sound, ("sound",), _unavailable),
    "speech": Probe(_speech, ("speech",), _unavailable),
    "keys": Probe(_keys, ("keys",), _unavailable),
}
