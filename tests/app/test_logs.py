import subprocess
import sys

from app.logs import FILE_NAME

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
