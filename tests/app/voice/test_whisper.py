import asyncio
import os

import pytest

from app.voice.listening.faults import Unheard
from app.voice.listening.whisper import Whisper
from tests.voices import vowel

STAND_IN = """
import os, time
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
        print('Noise from a library')
        time.sleep(60 * (len(samples) > 16_000))
        return iter([SimpleNamespace(text=str(os.getpid()))]), None
"""


@pytest.fixture
def whisper(tmp_path, monkeypatch):
    """With a stand-in for the optional extra."""
    (tmp_path / "faster_whisper.py").write_text(STAND_IN)
    monkeypatch.syspath_prepend(tmp_path)
    whisper = Whisper()
    yield whisper
    whisper.stop()


def reason(work):
    with pytest.raises(Unheard) as caught:
        asyncio.run(work)
    return caught.value.reason


def test_a_model_is_downloaded_only_when_asked_for_and_runs_in_its_own_process(whisper):
    assert reason(whisper.load("someone/ears")) == "not_downloaded"
    assert reason(whisper.download("someone/else")) == "download_failed"
    assert reason(whisper.download("--help me")) == "bad_name"
    asyncio.run(whisper.download("someone/ears"))
    assert int(asyncio.run(whisper.transcribe("someone/ears", vowel(1), "en"))) != os.getpid()
    assert reason(whisper.transcribe("someone/ears", vowel(1), "zh-CN")) == "english_only"

    with pytest.raises(TimeoutError):
        asyncio.run(asyncio.wait_for(whisper.transcribe("someone/ears", vowel(2), "en"), 0.1))
    assert asyncio.run(asyncio.wait_for(whisper.transcribe("someone/ears", vowel(1), "en"), 50))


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
def test_a_folder_that_will_not_do_is_refused_with_the_cause(whisper, tmp_path, files, expected):
    folder = tmp_path / "模型 folder"
    if files is not None:
        folder.mkdir()
        for name in files:
            (folder / name).touch()
    assert reason(whisper.load(str(folder))) == expected
