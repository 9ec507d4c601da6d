"""pyttsx3's own Windows driver, over a stand-in for COM that never sends an event."""

import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest
import pyttsx3

from app.voice.speaking import Silenced, driver


@pytest.fixture
def sapi(monkeypatch):
    attributes = {"Language": "409", "Gender": "Female", "Age": "Adult"}
    token = SimpleNamespace(Id="ZIRA", GetDescription=lambda: "Zira", GetAttribute=attributes.get)
    voice, stream, com = MagicMock(Voice=token), MagicMock(), MagicMock()
    voice.GetVoices.return_value = [token]
    voice.Speak.side_effect = lambda text: Path(stream.Open.call_args.args[0]).write_text(text)
    com.client.CreateObject = {"SAPI.SPVoice": voice, "SAPI.SPFileStream": stream}.get
    modules = {"comtypes": com, "comtypes.client": com.client, "comtypes.gen": com.gen, "pythoncom": com}
    for name, module in modules.items():
        monkeypatch.setitem(sys.modules, name, module)
    monkeypatch.setattr(driver, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(pyttsx3, "init", lambda: pyttsx3.Engine("sapi5"))
    yield com
    sys.modules.pop("pyttsx3.drivers.sapi5", None)


def test_lines_are_recorded_one_after_another_and_a_fault_spoils_only_one(sapi):
    engine = driver.Driver()
    sapi.CoInitialize.assert_called_once()
    assert engine.record("one", "ZIRA", 1) == b"one"
    with pytest.raises(Silenced) as raised:
        engine.record("two", "GONE", 1)
    assert raised.value.reason == "engine_failed"
    assert engine.record("three", "ZIRA", 1) == b"three"
