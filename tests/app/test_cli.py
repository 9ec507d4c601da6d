import subprocess
import sys

import pytest

from app.cli import main
from tests.app.script_process import ROOT
from tests.player import ORCHARD


def test_pack_check(tmp_path, capsys):
    assert main(["pack", "check", str(ORCHARD)]) == 0
    assert main(["pack", "check", str(ORCHARD / "pack.yaml")]) == 0
    (tmp_path / "story.yaml").write_bytes((ORCHARD / "story.yaml").read_bytes())
    assert main(["pack", "check", str(tmp_path)]) == 1
    assert "has no pack.yaml" in capsys.readouterr().err


@pytest.mark.parametrize(
    "flags", [["--model", "m"], ["--timeout", "0"], ["--timeout", "nan"], ["--context-tokens", "9"]]
)
def test_bad_flags_are_refused(flags, capsys):
    with pytest.raises(SystemExit) as stopped:
        main(["script", *flags])
    assert stopped.value.code == 2
    assert flags[0] in capsys.readouterr().err.splitlines()[-1]


def test_a_script_loads_no_qt():
    probe = "import sys, app.cli, app.script; sys.exit('PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", probe], cwd=ROOT).returncode == 0
