"""faster-whisper, on a thread of its own."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING, Any

from app.voice.listening.faults import Unheard
from app.voice.listening.models import folder_of

if TYPE_CHECKING:
    from app.voice.listening.samples import Samples


class Whisper:
    """It keeps the last model loaded. The coroutines raise `Unheard`."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "whisper")
        self._name = ""
        self._model: Any = None

    async def load(self, model: str) -> None:
        await asyncio.wrap_future(self._thread.submit(self._load, model))

    async def transcribe(self, model: str, samples: "Samples", lang: str) -> str:
        unwanted = threading.Event()
        try:
            work = self._thread.submit(self._transcribe, model, samples, lang.partition("-")[0], unwanted)
            return await asyncio.wrap_future(work)
        finally:
            unwanted.set()

    def unload(self) -> None:
        if self._name:
            self._thread.submit(self._unload)

    def _unload(self) -> None:
        self._name, self._model = "", None

    def _load(self, model: str) -> None:
        if model == self._name:
            return
        self._unload()
        try:
            folder = folder_of(model)
            from faster_whisper import WhisperModel

            self._model = WhisperModel(str(folder), device="cpu", compute_type="int8", local_files_only=True)
        except Unheard:
            raise
        except ImportError as error:
            raise Unheard("no_extra", str(error)) from error
        except Exception as error:  # The tokenizer raises the base class itself.
            raise Unheard("model_failed", str(error)) from error
        self._name = model

    def _transcribe(self, model: str, samples: "Samples", language: str, unwanted: threading.Event) -> str:
        self._load(model)
        if language not in self._model.supported_languages:
            raise Unheard("english_only", model)
        words = ""
        try:
            # Whisper makes up words for noise, and repeats itself when it is shown what it has written.
            segments, _ = self._model.transcribe(
                samples, language=language, vad_filter=True, condition_on_previous_text=False
            )
            while not unwanted.is_set() and (segment := next(segments, None)):
                words += segment.text
        except (RuntimeError, ValueError, MemoryError) as error:
            raise Unheard("model_failed", str(error)) from error
        return words
