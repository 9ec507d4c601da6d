import asyncio
import importlib
import sys

import pytest

from app.voice.listening import models
from app.voice.listening.faults import Unheard
from app.voice.listening.whisper import Whisper
from tests.voices import vowel

STAND_IN = """
import os, threading
from pathlib import Path
from types import SimpleNamespace

def download_model(name, local_files_only=False):
    folder = Path(__file__).parent / "cache" / name
    if not local_files_only and name == "someone/ears":
        folder.mkdir(parents=True)
        for file in ("model.bin", "config.json", "tokenizer.json"):
            (folder / file).write_text("{}")
    if not folder.exists():
        raise FileNotFoundError(name)
    return str(folder)

class WhisperModel:
    supported_languages = ["en"]

    def __init__(self, folder, **options):
        if not Path(folder, "model.bin").read_text():
            raise RuntimeError("File model.bin is incomplete")

    def transcribe(self, samples, language, **options):
        return iter([SimpleNamespace(text=threading.current_thread().name)]), None
"""


@pytest.fixture(autouse=True)
def stand_in(tmp_path, monkeypatch):
    """For the optional extra, here and in the process that downloads."""
    (tmp_path / "faster_whisper.py").write_text(STAND_IN)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.delitem(sys.modules, "faster_whisper", raising=False)
    importlib.import_module("faster_whisper")
    yield
    del sys.modules["faster_whisper"]


def reason(work):
    with pytest.raises(Unheard) as caught:
        asyncio.run(work)
    return caught.value.reason


def test_a_model_is_downloaded_only_when_asked_for_and_runs_on_its_own_thread():
    whisper = Whisper()
    assert reason(whisper.load("someone/ears")) == "not_downloaded"
    assert reason(models.download("someone/else")) == "download_failed"
    assert reason(models.download("--help me")) == "bad_name"
    asyncio.run(models.download("someone/ears"))
    assert asyncio.run(whisper.transcribe("someone/ears", vowel(1), "en")).startswith("whisper")
    assert reason(whisper.transcribe("someone/ears", vowel(1), "zh-CN")) == "english_only"


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        (None, "no_folder"),
        ((), "not_a_model"),
        (("config.json", "tokenizer.json", "model.safetensors"), "unconverted"),
        (("config.json", "model.bin"), "not_a_model"),
        (("config.json", "tokenizer.json", "model.bin"), "model_failed"),
    ],
)
def test_a_folder_that_will_not_do_is_refused_with_the_cause(tmp_path, files, expected):
    folder = tmp_path / "模型 folder"
    if files is not None:
        folder.mkdir()
        for name in files:
            (folder / name).touch()
    assert reason(Whisper().load(str(folder))) == expected
