import plistlib
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QSettings

from app import autostart
from app.cli import main
from app.window import entry

AWKWARD = "我的 100% $HOME `x` 'data'"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "home/config"))
    key = QSettings(str(tmp_path / "run.ini"), QSettings.Format.IniFormat)
    monkeypatch.setattr(autostart, "_run_key", lambda: key)
    monkeypatch.setattr(autostart, "SYSTEM", "linux")
    return tmp_path / "home"


def as_a_desktop_reads(file):
    [value] = re.findall("^Exec=(.*)$", file.read_text(encoding="utf-8"), re.MULTILINE)
    line = re.sub(r"\\(.)", lambda escape: {"\\": "\\", "n": "\n"}[escape[1]], value)
    assert "%" not in line.replace("%%", "")
    words = shlex.split(line.replace("%%", "%"))
    return [re.sub(r"\\([$`])", r"\1", word) for word in words]


@pytest.mark.parametrize("system", ["linux", "darwin", "win32"])
def test_each_data_folder_has_an_entry_of_its_own(system, tmp_path, monkeypatch):
    monkeypatch.setattr(autostart, "SYSTEM", system)
    one, other = tmp_path / "one", tmp_path / "other"
    assert not autostart.is_on(one)
    for folder in (one, other):
        autostart.turn_on(folder)
    for _again in range(2):
        autostart.turn_off(other)
    assert (autostart.is_on(one), autostart.is_on(other)) == (True, False)


def test_a_desktop_entry_keeps_awkward_paths_whole(tmp_path, home, monkeypatch):
    folder = tmp_path / f'{AWKWARD} "a\\b"\n'
    monkeypatch.setattr(sys, "executable", str(tmp_path / AWKWARD / "python"))
    autostart.turn_on(folder)
    [file] = (home / "config/autostart").iterdir()
    assert as_a_desktop_reads(file) == ["env", *autostart.command(folder)]


def test_an_entry_that_the_desktop_has_switched_off_counts_as_off(tmp_path):
    autostart.turn_on(tmp_path)
    with autostart.entry_file(tmp_path).open("a") as file:
        file.write("Hidden=true\n")
    assert not autostart.is_on(tmp_path)


def test_a_launch_agent_runs_at_load(tmp_path, home, monkeypatch):
    monkeypatch.setattr(autostart, "SYSTEM", "darwin")
    autostart.turn_on(tmp_path / AWKWARD)
    [file] = (home / "Library/LaunchAgents").iterdir()
    agent = plistlib.loads(file.read_bytes())
    assert (agent["RunAtLoad"], agent["ProgramArguments"][-1]) == (True, str(tmp_path / AWKWARD))


def test_the_installed_game_is_started_by_its_launcher(monkeypatch):
    monkeypatch.setattr(autostart, "SYSTEM", "win32")
    installed, folder = Path("/游戏 100%"), Path("/my data").resolve()
    monkeypatch.setattr(sys, "executable", str(installed / "nana-runtime/python.exe"))
    autostart.turn_on(folder)
    key = autostart._run_key()
    lines = [key.value(name) for name in key.allKeys()]
    assert lines == [f'"{installed / "NanaStory.exe"}" --tray --data-dir "{folder}"']
    with pytest.raises(OSError, match="260"):
        autostart.turn_on(folder / ("long" * 60))


def test_a_wheel_is_started_as_a_module(tmp_path, monkeypatch):
    monkeypatch.setattr(autostart, "_ROOT", tmp_path / "site-packages")
    assert autostart.command(tmp_path)[:5] == [sys.executable, "-P", "-m", "app", "--tray"]


def test_a_checkout_starts_from_any_folder(tmp_path):
    command = [*autostart.command(tmp_path), "--help"]
    assert (
        "--tray" in subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stdout
    )


def test_the_command_asks_for_the_tray_and_its_own_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(entry, "enter", lambda *given: given)
    assert main(autostart.command(tmp_path)[-3:]) == (tmp_path, None, [], True)
