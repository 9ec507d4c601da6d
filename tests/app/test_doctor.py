import getpass
import json
import re
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace
from typing import get_args

import pytest

from app.cli import main
from app.doctor import examination, installation, probes
from app.doctor.examination import Examination
from app.doctor.phrases import OF_ANY_SUBJECT, PHRASES
from app.doctor.reports import as_text, shareable
from app.doctor.wording import SUBJECTS, worded
from engine import health
from engine.view.health import Finding, Subject
from tests.app.script_process import ROOT, nana_story
from tests.engine.store.samples import expected, sample_in
from tests.engine.test_health import contents

NO_CREDENTIAL_STORE = {"PYTHON_KEYRING_BACKEND": "keyring.backends.fail.Keyring"}


@pytest.fixture(autouse=True)
def bare_machine(monkeypatch, tmp_path):
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path / 'absent'}")
    for name, value in NO_CREDENTIAL_STORE.items():
        monkeypatch.setenv(name, value)
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)


def only(monkeypatch, *names, **changes):
    """Every probe costs a process."""
    monkeypatch.setattr(
        examination, "PROBES", {name: replace(probes.PROBES[name], **changes) for name in names}
    )


def tagged(text, tag):
    return re.findall(rf"^{tag} +([^:]+):", text, re.MULTILINE)


def examined(folder):
    with closing(Examination(folder)) as running:
        return list(iter(running.next, None))


def test_a_bare_machine_with_no_data_folder_is_healthy_and_gains_none(tmp_path, capsys):
    assert main(["--data-dir", str(tmp_path / "new"), "doctor"]) == 0
    text = capsys.readouterr().out
    assert set(tagged(text, "(?:ok|warn)")) == set(SUBJECTS.values())
    assert {"Sound", "Credential store"} <= set(tagged(text, "warn"))
    assert text.count("\n      -> ") == len(tagged(text, "warn"))
    assert list(tmp_path.iterdir()) == []


def test_every_failure_is_named_and_the_status_is_one(tmp_path, capsys, monkeypatch):
    only(monkeypatch, "files", "setup")
    (tmp_path / "stories.sqlite3").write_text("not a database " * 99)
    (tmp_path / "settings.json").write_text('{"theme": "pink", "text_size": 9}')
    monkeypatch.chdir(tmp_path)
    assert main(["doctor", "--data-dir", "."]) == 1
    assert tagged(capsys.readouterr().out, "FAIL") == ["Settings", "Settings", "Saves"]


@pytest.mark.thorough
def test_nothing_is_written_beside_a_running_game_or_after_it_is_killed(tmp_path, monkeypatch):
    only(monkeypatch, "files")
    sample_in(tmp_path)
    story = next(story for story, each in expected()["stories"].items() if not each["binned"])
    command = nana_story("script", "--data-dir", tmp_path)
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=ROOT) as game:
        try:
            for line in ({"do": "open", "story": story}, {"do": "continue"}):
                game.stdin.write(json.dumps(line).encode() + b"\n")
                game.stdin.flush()
                assert "view" in json.loads(game.stdout.readline())
            assert all(finding.ok for finding in examined(tmp_path))  # By its end, the first backup is made.
            # Windows lets nobody else read the bytes that a running game has locked.
            before = sys.platform != "win32" and contents(tmp_path)
            running = examined(tmp_path)
            assert not before or contents(tmp_path) == before
        finally:
            game.kill()
    before = contents(tmp_path)
    assert tmp_path / "stories.sqlite3-wal" in before
    turns = sum(len(each["turns"]) - 1 for each in expected()["stories"].values()) + 1
    for findings in (running, examined(tmp_path)):
        assert Finding.of("ok", "turns.sound", count=turns) in findings
    assert contents(tmp_path) == before


def test_an_audio_device_is_found(tmp_path, monkeypatch):
    only(monkeypatch, "sound")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    assert examined(tmp_path) == [Finding.of("ok", "sound.ready")]


@pytest.mark.parametrize(
    ("engine", "patience", "detail"),
    [
        ("import os; print('no voices', flush=True); os._exit(3)", 60, "no voices"),
        ("while True: 0", 0.5, "0.5 s"),
    ],
)
def test_a_speech_engine_that_aborts_or_hangs_is_a_warning(tmp_path, monkeypatch, engine, patience, detail):
    only(monkeypatch, "speech", patience=patience)
    (tmp_path / "pyttsx3.py").write_text(engine)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    (finding,) = examined(tmp_path)
    assert (finding.level, finding.what) == ("warning", "unavailable") and detail in finding.detail


@pytest.mark.parametrize(
    ("tags", "what"),
    [(["en_GB", "zh-TW"], "ready"), (["en-US", "zh-HK"], "no_chinese"), (["de", "zh_CN"], "no_english")],
)
def test_voices_are_known_by_each_systems_tags(qapp, tmp_path, monkeypatch, tags, what):
    voices = [SimpleNamespace(id=tag, name=tag, gender=None, languages=[tag]) for tag in tags]
    monkeypatch.setattr("app.voice.speaking.driver.Driver", lambda: SimpleNamespace(voices=voices))
    monkeypatch.setattr("app.voice.speaking.outlet.begin", lambda _clip: None)
    assert [finding.what for finding in probes.PROBES["speech"].run(tmp_path)] == [what]


def test_every_subject_has_a_probe_and_every_code_has_words():
    assert set(SUBJECTS) == set(get_args(Subject)) == {s for p in probes.PROBES.values() for s in p.subjects}
    assert set(probes.PROBES["files"].subjects) == set(health._CHECKS)
    sources = [*ROOT.glob("engine/health/*.py"), *ROOT.glob("app/settings*.py"), Path(probes.__file__)]
    text = "".join(source.read_text("utf-8") for source in sources)
    used = set(re.findall(rf'"((?:{"|".join(SUBJECTS)})\.(?!json)\w+)"', text))
    assert {code for code in used - PHRASES.keys() if code.split(".")[1] not in OF_ANY_SUBJECT} == set()
    assert {code for code in PHRASES.keys() - used if not code.endswith(".unavailable")} == set()


@pytest.mark.parametrize(
    ("root", "reinstall", "command"),
    [
        ("Nana Story/nana-runtime/Lib/site-packages", "the installer", 'nana-story.exe" data restore'),
        ("venv/lib/site-packages", "with pip", "“nana-story data restore"),
        (ROOT, "packaging/launch.py", "“python packaging/launch.py data restore"),
    ],
    ids=["installer", "pip", "checkout"],
)
def test_remedies_fit_how_the_game_was_installed(tmp_path, monkeypatch, root, reinstall, command):
    monkeypatch.setattr(installation, "ROOT", tmp_path / root)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert reinstall in worded(Finding.of("failure", "packs.built_in", name="nana")).remedy
    assert command in worded(Finding.of("failure", "save.missing")).remedy
    assert ("launch.py" in worded(Finding.of("failure", "window.broken")).remedy) == (root == ROOT)


def test_a_shared_report_has_no_home_user_name_or_title(monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: Path("/Users/李 明"))
    monkeypatch.setattr(getpass, "getuser", lambda: "liming")
    findings = [
        Finding.of("ok", "folder.ready", path="/Users/李 明/Nana", megabytes=9),
        Finding.of("failure", "turns.lost", titles=("My\x1b[2Jsecret",), detail=r"D:\LiMing\李 明\a.sqlite3"),
    ]
    assert "“My [2Jsecret”" in as_text(findings)
    text = shareable(findings)
    assert not re.search("secret|李|liming", text, re.IGNORECASE)
    assert "~/Nana" in text and r"D:\<user>\<user>\a.sqlite3" in text
