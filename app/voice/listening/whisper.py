"""faster-whisper, in a process of its own.

On a thread it would hold the interpreter's lock while it loads, and a download could not be stopped.
"""

import asyncio
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from importlib.util import find_spec
from typing import TYPE_CHECKING, Literal

from app.voice.listening.faults import Unheard

if TYPE_CHECKING:
    from app.voice.listening.samples import Samples

_Errand = Literal["find", "download", "load", "transcribe"]
_START = "import sys; sys.path[:] = sys.argv[1:]; from app.voice.listening.worker import serve; serve()"


class Whisper:
    """It keeps the last model loaded until `stop`. The coroutines raise `Unheard`."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "whisper")
        self._process: subprocess.Popen[bytes] | None = None
        self._stops = 0

    async def find(self, model: str) -> None:
        await self._ask("find", model)

    async def download(self, model: str) -> None:
        await self._ask("download", model)

    async def load(self, model: str) -> None:
        await self._ask("load", model)

    async def transcribe(self, model: str, samples: "Samples", lang: str) -> str:
        try:
            return await self._ask("transcribe", model, lang.partition("-")[0], samples.tobytes())
        except asyncio.CancelledError:
            self.stop()
            raise

    def stop(self) -> None:
        """End whatever is under way, and give back the model's memory. It can be used again."""
        self._stops += 1
        if process := self._process:
            process.kill()
            self._thread.submit(self._clear_away)

    async def _ask(self, errand: _Errand, model: str, language: str = "", samples: bytes = b"") -> str:
        request = json.dumps([errand, model, language, len(samples)]).encode() + b"\n" + samples
        return await asyncio.wrap_future(self._thread.submit(self._exchange, request, self._stops))

    def _exchange(self, request: bytes, stops: int) -> str:
        if find_spec("faster_whisper") is None:
            raise Unheard("no_extra")
        try:
            process = self._process = self._process or _start()
            assert process.stdin and process.stdout
            if stops != self._stops:  # It was stopped while there was no process to end.
                process.kill()
            process.stdin.write(request)
            process.stdin.flush()
            reason, text = json.loads(process.stdout.readline())
        except (OSError, ValueError) as error:
            self._clear_away()
            raise Unheard("model_failed") from error
        if reason:
            raise Unheard(reason, text)
        return str(text)

    def _clear_away(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:
                process.kill()


def _start() -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        [sys.executable, "-c", _START, *sys.path],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
