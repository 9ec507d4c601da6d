"""pyttsx3, with its traps stepped round. Every call blocks, and all must come from one thread."""

import sys
import tempfile
import threading
import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from app.voice.speaking.terms import Silenced

_WORDS_A_MINUTE = 165
_ESPEAK_DONT_EXIT = 0x8000


class Driver:
    def __init__(self) -> None:
        try:
            self._engine = _start()
            self._module = self._engine.proxy._module
            # Each driver prints, and espeak's from a thread of its own, so redirecting would not catch it.
            self._module.print = lambda *_words, **_options: None
            self.voices: list[Any] = self._engine.getProperty("voices")
        except Exception as error:
            raise Silenced("no_engine", f"{type(error).__name__}: {error}") from None
        if not self.voices:
            raise Silenced("no_engine", "It has no voices.")
        self._espeak = getattr(self._module, "_espeak", None)
        self._done = threading.Event()
        self._errors: list[Exception] = []
        self._engine.connect("finished-utterance", lambda **_news: self._done.set())
        # Otherwise errors are swallowed.
        self._engine.connect("error", lambda exception, **_news: self._errors.append(exception))
        # No driver is given `runAndWait`. With espeak it can return early or cancel its own line, on Windows
        # it can wait for good, and on macOS it stops the application's loop.
        if self._espeak:
            # espeak begins a line only inside its driver's loop, which has no time limit, so that is left.
            self._engine.connect("started-utterance", lambda **_news: self._engine.proxy._driver.endLoop())
        else:
            self._engine.startLoop(False)
            self._engine.iterate()

    def record(self, text: str, voice: str, patience: float) -> bytes:
        """A WAV file, or AIFF on macOS. It is on disk only until this returns."""
        self._done.clear()
        self._errors.clear()
        try:
            with tempfile.TemporaryDirectory(prefix="nana-speech-", ignore_cleanup_errors=True) as folder:
                path = Path(folder, "line.wav")
                self._engine.setProperty("voice", voice)
                self._engine.setProperty("rate", _WORDS_A_MINUTE)
                self._engine.save_to_file(text, str(path))
                self._wait(patience)
                if self._errors:
                    raise self._errors[0]
                return path.read_bytes()
        except Exception as error:
            # Only its kind, since its message could quote the story.
            raise Silenced("engine_failed", type(error).__name__) from None

    def _wait(self, patience: float) -> None:
        if self._espeak:
            self._wait_for_espeak(patience)
            return
        self._engine.iterate()
        # SAPI has written the file by now, and never says that it has finished.
        if not (self._module.__name__.endswith("sapi5") or self._errors or self._done.wait(patience)):
            raise TimeoutError

    def _wait_for_espeak(self, patience: float) -> None:
        assert self._espeak
        deadline = time.monotonic() + patience
        try:
            self._engine.startLoop()
            if not self._done.wait(patience):
                raise TimeoutError
            # It says that it has finished a moment before it has.
            while self._espeak.IsPlaying() and time.monotonic() < deadline:
                time.sleep(0.002)
        finally:
            self._engine.endLoop()


def _start() -> Any:
    if sys.platform == "win32":
        import comtypes

        comtypes.CoInitialize()
    else:
        # Without its data folder, espeak would end the whole process. pyttsx3 reports a missing library.
        with suppress(Exception):
            from pyttsx3.drivers import _espeak

            _espeak.Initialize = partial(_espeak.Initialize, option=_ESPEAK_DONT_EXIT)
    import pyttsx3

    return pyttsx3.init()
