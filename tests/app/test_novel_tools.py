import json
import os
import subprocess

import pytest

from app.cli import main
from app.novel_commands import TOOLS
from tests.app.script_process import ROOT, nana_story, run_script
from tests.engine.canon.refining.scribe import Scribe
from tests.engine.canon.shelf import BOOKS, book
from tests.engine.novels.reading import illustrated, plate

TITLE = "the lantern of saltmere"


@pytest.fixture
def novel(tmp_path, capsys):
    """Runs a tool, and gives what it printed."""

    def run(*words, status=0):
        assert main(["novel", *map(str, words), "--data-dir", str(tmp_path / "data")]) == status
        printed = capsys.readouterr()
        return printed.out + printed.err

    return run


def test_lines_are_utf_8_with_offsets_into_the_file_and_nothing_is_stored(tmp_path):
    text = book("lantern_zh").replace("\n", "\r\n")
    (path := tmp_path / "书.txt").write_bytes(text.encode("gb18030"))
    command = nana_story("--data-dir", tmp_path / "data", "novel", "lines", path)
    plain = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run(command, capture_output=True, cwd=ROOT, env=plain, check=True)
    lines = [json.loads(line) for line in done.stdout.splitlines()]
    assert {tuple(line) for line in lines} == {("start", "end", "speaker", "confidence", "quarantined")}
    assert [text[line["start"] - 1] for line in lines] == ["“"] * text.count("“")
    (secret,) = (line for line in lines if "翠鸟" in text[line["start"] : line["end"]])
    assert secret["speaker"] in ("顾文澜", "顾大夫")
    assert (done.stderr, list(tmp_path.iterdir())) == (b"", [path])


def test_a_quotation_that_nobody_speaks_has_no_speaker(novel, tmp_path):
    (path := tmp_path / "a.txt").write_text(book("lantern_en") + '\nThe boat was called the "Petrel" then.\n')
    line = json.loads(novel("lines", path).splitlines()[-1])
    assert (line["speaker"], line["quarantined"]) == (None, True)


@pytest.mark.thorough
def test_lines_is_quiet_on_a_closed_pipe():
    command = nana_story("novel", "lines", BOOKS / "lantern_en.txt")
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, cwd=ROOT) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


def test_a_failure_is_one_line_on_stderr(tmp_path, capsys):
    assert main(["novel", "lines", str(tmp_path / "absent.txt")]) == 1
    printed = capsys.readouterr()
    assert printed.out == "" and printed.err.count("\n") == 1 and "absent.txt" in printed.err


def test_from_a_file_to_a_pack_at_a_terminal(novel):
    assert "There are no novels" in novel("list")
    assert "5 chapters" in novel("examine", BOOKS / "lantern_en.txt")
    assert "at chapter 1 of 5" in novel("add", BOOKS / "lantern_en.txt")
    novel("anchor", TITLE, 4)
    assert "Puts Out" in (chapters := novel("chapters", TITLE)) and "Death" not in chapters
    novel("rename", TITLE, "pip", "Sprat")
    novel("age", TITLE, "Toby", 31)
    novel("dismiss", TITLE, "Mrs. Gammon")
    roster = novel("roster", TITLE)
    assert (
        "Sprat: minor (9)" in roster and "(31, by your word)" in roster and "Dismissed: Mrs. Gammon" in roster
    )
    novel("age", TITLE, "Toby", "-")
    assert "by your word" not in novel("roster", TITLE)

    assert ">>We could ask the chapel.<<" in novel("review", TITLE)
    line = book("lantern_en").index("We could ask the chapel")
    novel("rule", TITLE, line, "Edith")
    assert f"Line {line}, chapter 3: Edith (your ruling)" in novel(
        "review", TITLE, "--no-quarantined", "--who", "Edith"
    )
    claim = novel("contradictions", TITLE).partition("Claim ")[2].partition(":")[0]
    assert "0 contradictions waiting" in novel("uphold", TITLE, claim)
    scene = novel("scenes", TITLE, 3).split()[1].rstrip(",")
    novel("presence", TITLE, scene, "Sprat")
    assert "Sprat" in novel("scenes", TITLE, 3).splitlines()[0]
    assert "Knows: " in novel("portrayal", TITLE, "Marian")
    installed = novel("install", TITLE, "Marian", "Sprat")
    assert installed.count("Installed ") == 2 and '"lang": "en"' in installed

    assert "--yes" in novel("remove", TITLE, status=1) and "2 packs" in novel("list")
    novel("remove", TITLE, "--yes")
    assert "No novel has that id or title" in novel("roster", TITLE, status=1)


def test_a_picture_is_named_by_the_start_of_its_id(novel, tmp_path):
    (path := tmp_path / "a.epub").write_bytes(illustrated(book("lantern_en"), {1: plate()}))
    novel("add", path)
    short = novel("pictures", "Plates").split()[0]
    assert "portrait of Pip" in novel("pick", "Plates", short, "Pip", "portrait")
    assert "portrait of Pip" not in novel("pick", "Plates", short, "Pip", "portrait", "--no-chosen")
    novel("picture", "Plates", short, tmp_path / "plate.png")
    assert (tmp_path / "plate.png").read_bytes() == plate()


def test_refine_shows_its_estimate_and_sends_nothing_without_a_budget(novel, model_server):
    Scribe(model_server)
    novel("add", BOOKS / "lantern_en.txt")
    assert "needs a model" in novel("refine", TITLE, "Marian", status=1)
    asked = ("refine", TITLE, "Marian", "--model-url", model_server.url, "--model", "mock")
    told = novel(*asked, status=1)
    assert told.startswith("About ") and "--budget" in told and model_server.requests == []
    told = novel(*asked, "--budget", 10**6)
    assert told.startswith("About ") and "1 sheet written" in told


def test_a_script_has_the_same_tools(tmp_path, model_server):
    added, anchored, merged, estimate, wrong, installed = run_script(
        tmp_path,
        [
            {"do": "novel_add", "path": str(BOOKS / "lantern_en.txt")},
            {"do": "novel_anchor", "novel": TITLE, "chapter": 2},
            {"do": "novel_merge", "novel": TITLE, "who": "Pip", "into": "Tobias"},
            {"do": "novel_refine", "novel": TITLE, "people": ["Marian"]},
            {"do": "novel_rule", "novel": TITLE, "line": 1},
            {"do": "novel_install", "novel": TITLE, "people": ["Marian"]},
        ],
        *("--model-url", model_server.url, "--model", "mock"),
    )
    assert (added["novel"]["anchor"], anchored["novel"]["anchor"]) == (1, 2)
    assert [each["name"] for each in merged["review"]["people"] if "Pip" in each["aliases"]] == ["Tobias"]
    assert estimate["estimate"]["tokens"] > 0 and estimate["refined"] is None
    assert wrong["error"] == {"code": "bad_request", "message": "`who`: Field required."}
    (begun,) = run_script(tmp_path, [{"do": "new", "pack": installed["packs"][0]["id"]}])
    assert begun["view"]["lead"] == "Marian"


def test_every_tool_is_documented():
    manual = (ROOT / "docs/reference/command-line.md").read_text("utf-8").partition("## `novel`")[2]
    assert [tool.name for tool in TOOLS if f"`{tool.name}`" not in manual] == []
