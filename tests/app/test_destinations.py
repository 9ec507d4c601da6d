"""Every command that writes a file, aimed at something that is not a plain file."""

import os
import sys

import pytest

from tests.app.script_process import run_script
from tests.player import ORCHARD

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Pipes have no path, and links need rights")

WRITERS = ({"do": "export_all"}, {"do": "export_story"}, {"do": "export_pack", "pack": "orchard"})
OPENING = ({"do": "import", "path": str(ORCHARD)}, {"do": "new", "pack": "orchard"})


def written_to(tmp_path, paths):
    commands = [writer | {"path": str(path)} for writer, path in zip(WRITERS, paths, strict=True)]
    return run_script(tmp_path / "data", [*OPENING, *commands])[len(OPENING) :]


@pytest.mark.parametrize("aimed_at", ["pipe", "link"])
def test_a_pipe_is_refused_and_stays_a_pipe(tmp_path, aimed_at):
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "link").symlink_to("pipe")

    for reply in written_to(tmp_path, [tmp_path / aimed_at] * 3):
        assert "not an ordinary file" in reply["error"]["message"]
    assert (tmp_path / "pipe").is_fifo()
    assert (tmp_path / "link").is_symlink()


def test_a_link_stays_a_link_and_its_file_is_written(tmp_path):
    links = [tmp_path / f"link-{number}" for number in range(3)]
    for link in links:
        link.with_suffix(".old").write_bytes(b"old")
        link.symlink_to(link.with_suffix(".old"))

    assert all(reply["ok"] for reply in written_to(tmp_path, links))
    for link in links:
        assert link.is_symlink()
        assert link.with_suffix(".old").read_bytes().startswith(b"PK")
