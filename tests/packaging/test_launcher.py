import runpy
import subprocess
import sys
from pathlib import Path

import launcher
import pytest

SCRIPTS = Path(launcher.__file__).parent


class Checkout:
    """Stands in for venv, pip and the hand-over, and notes what the launcher asks of them."""

    def __init__(self, folder):
        self.folder = folder
        self.environment = launcher.Environment(folder)
        (folder / "packaging").mkdir(parents=True)
        for name in launcher.TEST_PINS:
            self.pin(name, "example==1")

    def pin(self, name, text):
        (self.folder / "packaging" / name).write_text(text)

    def launch(self, *arguments, pip=0):
        self.pip_outcome, self.steps, self.started = pip, [], None
        self.status = launcher.main(list(arguments))
        return self.steps

    def run_step(self, command):
        if "venv" in command:
            self.steps.append("venv")
            self.environment.python.parent.mkdir(parents=True, exist_ok=True)
            self.environment.python.touch()
            return 0
        self.steps += [Path(word).name for word in command if word.endswith(".txt")]
        if self.pip_outcome is KeyboardInterrupt:
            raise KeyboardInterrupt
        return self.pip_outcome

    def hand_over(self, command, variables, folder):
        self.started = command[command.index("-m") + 1 :]
        self.variables, self.working_folder = variables, folder
        return 7


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    checkout = Checkout(tmp_path / "娜娜 story")
    monkeypatch.setattr(launcher, "CHECKOUT", checkout.folder)
    monkeypatch.setattr(launcher, "install_missing_packages", lambda: None)
    monkeypatch.setattr(launcher, "run_step", checkout.run_step)
    monkeypatch.setattr(launcher, "hand_over", checkout.hand_over)
    return checkout


def test_each_pin_file_is_installed_once_and_again_when_it_changes(checkout):
    assert checkout.launch() == ["venv", "requirements.txt"]
    assert checkout.launch() == []
    assert checkout.launch("test") == ["requirements-dev.txt"]
    assert checkout.launch("test") == []
    checkout.pin("requirements.txt", "example==2")
    assert checkout.launch() == ["requirements.txt"]


@pytest.mark.parametrize("interruption", [KeyboardInterrupt, -9])
def test_an_interrupted_install_is_done_afresh(checkout, interruption):
    checkout.launch()
    checkout.launch("test", pip=interruption)
    assert checkout.status != 0
    assert checkout.started is None
    assert checkout.launch() == ["venv", "requirements.txt"]


def test_failing_to_fetch_the_test_tools_leaves_the_game_playable(checkout):
    checkout.launch()
    checkout.launch("test", pip=1)
    assert (checkout.status, checkout.started) == (1, None)
    assert checkout.launch() == []
    assert checkout.launch("test") == ["requirements-dev.txt"]


@pytest.mark.parametrize("damaged", ["", '{"pyth', "3", '{"python": "linux 3.9 /usr"}'])
def test_a_damaged_receipt_or_another_pythons_rebuilds_the_environment(checkout, damaged):
    checkout.launch()
    checkout.environment.receipt_file.write_text(damaged)
    assert checkout.launch() == ["venv", "requirements.txt"]


def test_a_vanished_interpreter_rebuilds_the_environment(checkout):
    checkout.launch()
    checkout.environment.python.unlink()
    assert checkout.launch() == ["venv", "requirements.txt"]


def test_the_game_gets_its_arguments_the_working_folder_and_all_of_stdout(checkout, capsys):
    checkout.launch("script", "test", "我的 存档")
    assert checkout.started == ["app", "script", "test", "我的 存档"]
    assert checkout.working_folder == Path.cwd()
    assert checkout.variables["PYTHONPATH"] == str(checkout.folder)
    assert checkout.status == 7
    assert capsys.readouterr().out == ""


def test_the_tests_run_offscreen_in_the_checkout(checkout, monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "wayland")
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    checkout.launch("test", "-k", "rewind")
    assert "PYTHONDONTWRITEBYTECODE" not in checkout.variables
    assert checkout.started == ["pytest", "-k", "rewind"]
    assert checkout.working_folder == checkout.folder
    assert checkout.variables["QT_QPA_PLATFORM"] == "offscreen"


def test_only_the_program_gets_stdin_and_stdout_and_it_sets_the_exit_code():
    script = """
import launcher, os, sys
echo = [sys.executable, "-c", "import sys; print('read', sys.stdin.read()); sys.exit(7)"]
launcher.run_step(echo)
sys.exit(launcher.hand_over(echo, dict(os.environ), launcher.CHECKOUT))
"""
    result = subprocess.run(
        [sys.executable, "-c", script], cwd=SCRIPTS, input="{}", capture_output=True, text=True, check=False
    )
    assert (result.returncode, result.stdout, result.stderr) == (7, "read {}\n", "read \n")


def test_an_old_python_is_told_which_version_it_needs(monkeypatch):
    with monkeypatch.context() as old_python, pytest.raises(SystemExit, match=r"needs Python 3\.11"):
        old_python.setattr(sys, "version_info", (3, 10, 13))
        runpy.run_path(str(SCRIPTS / "launch.py"))
