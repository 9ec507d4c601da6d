import json
import os
import shutil
import subprocess
import sys

import pytest

from app.voice.speaking import Silenced, outlet
from tests.app.script_process import ROOT
from tests.app.voice.speaking.null_sink import sound_server

with_pulseaudio = pytest.mark.skipif(not shutil.which("pulseaudio"), reason=".ci/run installs PulseAudio")


def printed(variables, *arguments):
    command = [sys.executable, *arguments]
    return subprocess.check_output(command, cwd=ROOT, env=os.environ | variables, text=True, timeout=120)


@with_pulseaudio
def test_sound_reaches_the_device_and_follows_it_with_no_media_plugin():
    with sound_server("first", "second") as variables:
        found = json.loads(printed(variables, "-m", "tests.app.voice.speaking.on_devices"))
    assert found == {
        "whole": pytest.approx(1, abs=0.05),
        "loudness when stopped": 0,
        "after stopping": 0,
        "events": ["started", "finished", "started", "started", "no_device", "finished", "started"],
    }


@with_pulseaudio
def test_the_doctor_is_content_only_with_a_device(tmp_path):
    probe = ("-m", "app.doctor", "speech", str(tmp_path))
    assert json.loads(printed({"PIPEWIRE_REMOTE": str(tmp_path / "absent")}, *probe))["what"] == "no_device"
    with sound_server("only") as variables:
        assert json.loads(printed(variables, *probe))["what"] == "ready"


def test_a_qt_that_cannot_load_its_audio_is_a_reason(monkeypatch):
    monkeypatch.delitem(sys.modules, "app.voice.speaking.playing", raising=False)
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    with pytest.raises(Silenced) as raised:
        outlet.begin(None)
    assert raised.value.reason == "no_player"


@pytest.mark.qt_log_ignore(".*pipewire")
def test_a_device_with_one_format_gets_the_clip_in_it():
    from PySide6.QtMultimedia import QAudioFormat

    from app.voice.speaking.clip import BYTES_A_SECOND
    from app.voice.speaking.playing import in_format

    wanted = QAudioFormat()
    wanted.setSampleRate(48_000)
    wanted.setChannelCount(2)
    wanted.setSampleFormat(QAudioFormat.SampleFormat.Float)
    samples = memoryview(in_format(b"\x00\x40" * (BYTES_A_SECOND // 2), wanted)).cast("f")
    assert (len(samples), samples[9000], samples[9001]) == pytest.approx((96_000, 0.5, 0.5), rel=0.01)
