import subprocess
import sys
import tomllib

import pytest

from app.logs import FILE_NAME, log_files
from app.trouble_report import trouble_report
from engine.errors import GameError
from tests.app.script_process import ROOT

PROGRAM = """
import logging, pathlib, sys
from app.logs import keep_log
keep_log(pathlib.Path(sys.argv[1]))
try:
    raise ValueError(sys.argv[2])
except ValueError as error:
    logging.getLogger("app.window").exception("Unexpected failure")
    logging.getLogger("asyncio").error("Task %r failed", error, exc_info=error)
"""


def test_the_log_names_a_failure_and_its_place_but_no_value(tmp_path):
    ran = subprocess.run([sys.executable, "-c", PROGRAM, tmp_path / "new", "sk-planted"], capture_output=True)
    for log in ((tmp_path / "new" / FILE_NAME).read_text(encoding="utf-8"), ran.stderr.decode()):
        assert "Unexpected failure" in log
        assert log.count("ValueError") >= 2
        assert "sk-planted" not in log


def run(program, *arguments):
    head = "import logging, os, pathlib, sys\nfrom app import logs\nfolder = pathlib.Path(sys.argv[1])\n"
    command = [sys.executable, "-c", f"{head}logs.keep_log(folder)\n{program}", *arguments]
    return subprocess.Popen(command, cwd=ROOT, stderr=subprocess.DEVNULL)


def test_two_processes_rotate_one_log_and_keep_it_small(tmp_path):
    program = "logs.MOST_BYTES = 5000\nfor n in range(400): logging.getLogger('app').warning('Number %d', n)"
    assert [process.wait() for process in [run(program, tmp_path), run(program, tmp_path)]] == [0, 0]
    files = log_files(tmp_path)
    assert files[0].name == f"{FILE_NAME}.1"
    assert sum(file.stat().st_size for file in files) < 11_000
    assert any("Number 399" in file.read_text() for file in files)


def test_a_log_that_cannot_be_renamed_loses_nothing(tmp_path):
    (tmp_path / f"{FILE_NAME}.1" / "in the way").mkdir(parents=True)
    program = "logs.MOST_BYTES = 50\nfor n in range(9): logging.getLogger('app').warning('Number %d', n)"
    assert run(program, tmp_path).wait() == 0
    assert (tmp_path / FILE_NAME).read_text().count("Number") == 9


def test_a_hard_crash_leaves_a_trace_for_the_next_report(tmp_path):
    assert run("logs.trace_crashes(folder)\ndef doomed(): os.abort()\ndoomed()", tmp_path).wait() != 0
    assert run("logs.trace_crashes(folder)\nlogs.let_go_of_log()", tmp_path).wait() == 0
    assert [file.name for file in tmp_path.iterdir()] == [FILE_NAME]
    assert "in doomed" in trouble_report(KeyError(), tmp_path)


@pytest.mark.peer_failure("shared_credentials")
def test_the_report_holds_no_secret(tmp_path):
    program = """
log = logging.getLogger("app.window")
log.warning("A turn failed as %s", "model_denied")
log.warning("Sent %s", "sk-planted")
logging.getLogger("httpx").warning("GET https://planted.example/v1")
"""
    run(program, tmp_path).wait()
    with (tmp_path / FILE_NAME).open("a", encoding="utf-8") as log:
        log.write(
            "2026-01-01 10:00:00,000 ERROR app.window: Cannot start: /home/planted/stories is damaged\n"
            '  File "C:\\Users\\Jo planted\\Nana\\Lib\\site-packages\\httpx\\_api.py", line 3 in get\n'
            '  File "C:\\Users\\planted\\u5a1c\\app\\cli.py", line 3 in main\n'
            "ValueError: I whisper something planted\n"
        )
    try:
        try:
            exec(compile("raise OSError(28, 'planted')", "/home/planted/tool.py", "exec"))
        except OSError as cause:
            raise GameError("save_disk_full", "/home/planted is full") from cause
    except GameError as error:
        report = trouble_report(error, tmp_path)
    assert "planted" not in report
    assert str(ROOT) not in report
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    for wanted in (
        f"Nana Story {version}",
        "SQLite",
        "save_disk_full",
        "OSError (28)",
        "model_denied",
        "httpx/_api.py",
    ):
        assert wanted in report
