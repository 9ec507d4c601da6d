"""The process behind `Whisper`. It answers each request with a line, and ends when the game does."""

import json
import os
import sys
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from app.voice.listening.faults import Unheard
from app.voice.listening.models import download, folder_of


def serve() -> None:
    with os.fdopen(os.dup(1), "w") as answers:
        os.dup2(2, 1)  # What a library prints is no answer.
        while request := sys.stdin.buffer.readline():
            errand, model, language, size = json.loads(request)
            try:
                answer = "", _run(errand, model, language, sys.stdin.buffer.read(size))
            except Unheard as fault:
                answer = fault.reason, fault.detail
            except ImportError as error:
                answer = "no_extra", str(error)
            except Exception as error:  # The tokenizer raises the base class itself.
                answer = "model_failed", str(error)
            print(json.dumps(answer), file=answers, flush=True)


def _run(errand: str, model: str, language: str, samples: bytes) -> str:
    if errand == "transcribe":
        return _transcribe(model, language, samples)
    errands: dict[str, Callable[[str], object]] = {"find": folder_of, "download": download, "load": _load}
    errands[errand](model)
    return ""


@lru_cache(maxsize=1)
def _load(model: str) -> Any:
    from faster_whisper import WhisperModel

    return WhisperModel(str(folder_of(model)), device="cpu", compute_type="int8", local_files_only=True)


def _transcribe(model: str, language: str, samples: bytes) -> str:
    import numpy as np

    whisper = _load(model)
    if language not in whisper.supported_languages:
        raise Unheard("english_only", model)
    # Whisper makes up words for noise, and repeats itself when it is shown what it has written.
    segments, _ = whisper.transcribe(
        np.frombuffer(samples, np.float32),
        language=language,
        vad_filter=True,
        condition_on_previous_text=False,
        temperature=0,  # Retrying a doubtful line takes longer than correcting it.
    )
    return "".join(segment.text for segment in segments)
