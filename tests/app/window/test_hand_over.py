"""Later launches, and the files that they bring."""

import asyncio
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from PySide6.QtNetwork import QLocalSocket

from app.cli import main
from app.window import entry
from app.window.advice import FILES_WAITING
from app.window.hand_over import Doorway
from app.window.packs.import_sheet import ImportSheet
from tests.app.script_process import ROOT
from tests.app.window.handing_over import card, keep_only_the_open_plot

LAUNCH = """
import pathlib, sys
from PySide6.QtCore import QCoreApplication
from app.window.hand_over import Doorway
application, doorway = QCoreApplication(), Doorway(pathlib.Path(sys.argv[1]))
print(doorway.hand_over(list(map(pathlib.Path, sys.argv[2:]))), flush=True)
sys.stdin.read()
"""


@pytest.fixture
def launch(tmp_path, monkeypatch):
    runtime, started = tempfile.mkdtemp(), []  # A socket's path must be short.
    monkeypatch.setenv("XDG_RUNTIME_DIR", runtime)

    def start(*files, folder=tmp_path, stay=False):
        command, stdin = (
            [sys.executable, "-c", LAUNCH, folder, *files],
            subprocess.PIPE if stay else subprocess.DEVNULL,
        )
        started.append(subprocess.Popen(command, cwd=ROOT, stdin=stdin, stdout=subprocess.PIPE, text=True))
        return started[-1]

    yield start
    for process in started:
        with process:
            process.kill()
    shutil.rmtree(runtime)


@pytest.fixture
def title(player, tmp_path_factory, monkeypatch):
    keep_only_the_open_plot(tmp_path_factory, monkeypatch)
    player.launch()
    return player.window.title


def listed(player):
    player.until(lambda: isinstance(player.window.sheet, ImportSheet))
    player.settle()
    return [entry.path for entry in player.window.sheet.batch.entries]


def test_after_a_kill_every_launch_reaches_the_new_window(player, launch, tmp_path):
    killed = launch(stay=True)
    assert killed.stdout.readline() == "False\n"
    killed.kill()
    killed.wait()
    doorway, arrived = Doorway(tmp_path), []
    doorway.called.connect(lambda files: arrived.extend(files))
    assert not doorway.hand_over([])
    files = [tmp_path / name for name in ("娜娜 1.png", "two\nlines.json", "3.nanapack")]
    later = [launch(file, folder=tmp_path / "x" / "..") for file in files]
    elsewhere = launch(folder=tmp_path / "other")
    player.until(lambda: all(process.poll() is not None for process in (*later, elsewhere)))
    doorway.release()
    assert sorted(arrived) == sorted(files)
    assert [process.stdout.read() for process in (*later, elsewhere)] == ["True\n"] * 3 + ["False\n"]


def test_a_launch_during_closing_opens_its_own_window(player, launch, tmp_path):
    doorway = Doorway(tmp_path)
    doorway.hand_over([])
    doorway.turn_away()
    later = launch()
    doorway.release()
    assert later.stdout.read() == "False\n"


@pytest.mark.parametrize("message", [b'"card.png"', b'{"card.png": 1}', b"[" * 5000], ids=range(3))
def test_what_is_no_list_of_files_is_turned_away(qtbot, launch, tmp_path, message):
    doorway, heard, caller = Doorway(tmp_path), [], QLocalSocket()
    doorway.called.connect(heard.append)
    assert not doorway.hand_over([])
    with qtbot.waitSignal(caller.disconnected):
        caller.connectToServer(doorway._address)
        caller.write(message + b"\n")
    doorway.release()
    assert not heard


def test_files_wait_for_a_step_that_is_under_way(player, title, tmp_path):
    files, over = [card(tmp_path, name) for name in ("Ilse", "Jo")], asyncio.Event()
    player.window.go(over.wait)
    player.window.receive(files[:1])
    over.set()
    assert listed(player) == files[:1]
    player.window.receive(files[1:])
    assert listed(player) == files


def test_files_wait_for_a_form_that_is_being_filled_in(player, title, tmp_path):
    player.click(title.packs_button)
    player.click(player.window.sheet.character_button)
    player.paste((form := player.window.sheet).name, "Mine")
    player.window.receive([file := card(tmp_path, "Ilse")])
    player.settle()
    assert (player.window.sheet, form.name.text(), form.name.hasFocus()) == (form, "Mine", True)
    assert player.window.notice.advice == FILES_WAITING
    player.run(player.window.show_title())
    assert listed(player) == [file]


def test_files_on_the_command_line_are_made_absolute(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("cards").mkdir()
    monkeypatch.setattr(entry, "enter", lambda *given: given)
    files = [tmp_path / "cards", tmp_path / "a b.png"]
    assert main(["cards", "a b.png", "--data-dir", str(tmp_path)]) == (tmp_path, None, files, False)
    assert main(["--data-dir", "doctor", "cards", "a b.png"]) == (Path("doctor"), None, files, False)


def test_a_mistyped_command_is_not_taken_for_a_file(capsys):
    with pytest.raises(SystemExit):
        main(["docter"])
    assert "Did you mean doctor?" in capsys.readouterr().err
