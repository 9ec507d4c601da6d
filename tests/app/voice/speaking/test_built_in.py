"""pyttsx3 itself, on real espeak."""

import os
import subprocess
import sys
import tempfile
import threading
from types import SimpleNamespace

import pytest

from app.voice.speaking import NARRATOR, Silenced, built_in, choice_key, engines
from app.voice.speaking.driver import Driver
from app.window.voice.samples import sample_in
from tests.app.script_process import ROOT
from tests.app.voice.speaking.measuring import measure
from tests.audio_server import hum, wav_of

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="espeak is the engine only on Linux")


@pytest.fixture(autouse=True)
def switched_on(listener):
    listener.speaker.use("built_in")


@pytest.fixture
def recorded(monkeypatch):
    calls, record = [], Driver.record

    def noting(driver, text, voice, patience):
        calls.append((text, voice, threading.current_thread().name))
        return record(driver, text, voice, patience)

    monkeypatch.setattr(Driver, "record", noting)
    return calls


def instead(monkeypatch, start):
    engine = built_in.BuiltIn(start)
    monkeypatch.setattr(engines, "built_in", lambda: engine)


def english_only(record):
    voice = SimpleNamespace(id="zira", name="Zira", languages=["en-US"], gender="Female")
    return lambda: SimpleNamespace(voices=[voice], record=record)


def test_every_voice_offered_speaks_and_leaves_no_file_and_no_print(listener, tmp_path, monkeypatch, capfd):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    for lang, words in (("en", "Good morning."), ("zh-CN", "早上好。")):
        voices = listener.run(listener.speaker.voices(lang))
        clips = [listener.hear(words, lang, voice.id) for voice in voices]
        assert len(voices) > 10 and all(0.4 < clip.seconds < 2 for clip in clips)
    by_timbre = {voice.timbre: measure(clip).hertz for voice, clip in zip(voices, clips, strict=True)}
    assert by_timbre["female"] > 1.3 * by_timbre["male"]
    assert list(tmp_path.iterdir()) == [] and capfd.readouterr().out == ""


def test_each_script_gets_its_own_voice_on_the_one_thread(listener, recorded):
    choices = {"en": "gmw/en-us+f3", "zh-CN": "since uninstalled"}
    listener.speaker.choose({choice_key("built_in", lang, NARRATOR): id for lang, id in choices.items()})
    assert listener.hear("She said 你好。")
    assert recorded == [("She said", "gmw/en-us+f3", "speech"), ("你好。", "sit/cmn-latn-pinyin", "speech")]


def test_no_line_is_lost_in_a_quick_run(listener):
    async def lengths():
        return [len(await built_in.built_in().record("Come in.", "gmw/en-us")) for _ in range(100)]

    found = listener.run(lengths())
    assert min(found) > 0.9 * max(found) > 10_000


def test_a_run_of_initials_does_not_abort_the_process(listener):
    assert listener.hear("a." * 100)


def test_a_missing_language_silences_its_lines_but_not_a_name(listener, monkeypatch):
    instead(monkeypatch, english_only(lambda *_: wav_of(hum())))
    assert listener.hear("They call me 娜娜 here.")
    listener.hear("你好，我是 Nana。")
    assert listener.events == ["no_chinese_voice", "finished"]
    assert listener.run(listener.speaker.trouble("zh-CN")) == "no_chinese_voice"
    assert listener.run(listener.speaker.trouble("en")) is None


def test_an_engine_that_cannot_start_gives_its_reason(listener, monkeypatch, caplog):
    monkeypatch.setitem(sys.modules, "pyttsx3", None)
    monkeypatch.setitem(sys.modules, "pyttsx3.drivers", None)
    instead(monkeypatch, Driver)
    listener.hear("Hello.")
    assert listener.events == ["no_engine", "finished"]
    assert caplog.messages == ["Speech is silent: no_engine"]
    with pytest.raises(Silenced, match="pyttsx3"):
        listener.run(listener.speaker.voices("en"))


def test_a_hang_fails_the_line_and_speech_returns_when_it_ends(listener, monkeypatch):
    freed = threading.Event()
    instead(monkeypatch, english_only(lambda *_: freed.wait() and wav_of(hum())))
    with monkeypatch.context() as patch:
        patch.setattr(built_in, "PATIENCE_SECONDS", 0.1)
        listener.hear("Hello.")
    assert listener.events == ["engine_failed", "finished"]
    freed.set()
    assert listener.hear("Hello.")


_ASKING = """
import asyncio, sys, threading
from app.voice.speaking import Speaker, built_in, driver
assert not {"numpy", "pyttsx3", "PySide6.QtMultimedia"} & set(sys.modules)
if sys.argv[1] == "hung":
    built_in.PATIENCE_SECONDS, driver._start = 0.1, threading.Event().wait
speaker = Speaker()
speaker.use("built_in")
print(asyncio.run(speaker.trouble("en")))
"""


@pytest.mark.parametrize(("case", "reason"), [("hung", "engine_failed"), ("no data", "no_engine")])
def test_the_process_outlives_the_engine_and_still_exits(tmp_path, case, reason):
    (tmp_path / "espeak-ng-data").mkdir()
    variables = os.environ | {"ESPEAK_DATA_PATH": str(tmp_path)}
    command = [sys.executable, "-c", _ASKING, case]
    assert subprocess.check_output(command, cwd=ROOT, env=variables, text=True, timeout=60) == f"{reason}\n"


@pytest.mark.parametrize("lang", ["en", "zh-CN"])
def test_each_variant_has_the_pitch_that_it_is_listed_with(listener, lang):
    listed = {each: each.hertz for each in listener.run(listener.speaker.voices(lang)) if each.hertz}
    measured = {each: measure(listener.hear(sample_in(lang), lang, each.id)).hertz for each in listed}
    assert measured == pytest.approx(listed, rel=0.05)
    women = sorted((each for each in listed if each.timbre == "female"), key=measured.get)
    assert (len(listed), women[0].register, women[-1].register) == (15, "low", "high")
