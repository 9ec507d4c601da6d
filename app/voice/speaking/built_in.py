"""The system's engine, on the one thread that may touch it."""

import asyncio
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from functools import cache
from queue import SimpleQueue
from typing import Any, TypeVar

from app.voice.speaking.casting import Repertoire
from app.voice.speaking.driver import Driver
from app.voice.speaking.system_voices import repertoire
from app.voice.speaking.terms import Silenced

T = TypeVar("T")

# Windows writes its wrapper for SAPI on first use, which is slow.
PATIENCE_SECONDS = 30.0
_GLANCE_SECONDS = 0.25


class BuiltIn:
    def __init__(self, start: Callable[[], Driver] = Driver) -> None:
        self._jobs: SimpleQueue[tuple[Future[Any], Callable[[Driver], Any]]] = SimpleQueue()
        self._busy_since: float | None = None
        self._repertoires: dict[str, Repertoire] = {}
        # A daemon, and so no executor's: Python would wait for that at exit, hung or not.
        threading.Thread(target=self._work, args=[start], name="speech", daemon=True).start()

    async def repertoire(self, lang: str) -> Repertoire:
        if lang not in self._repertoires:
            self._repertoires[lang] = await self._ask(lambda driver: repertoire(driver.voices, lang))
        return self._repertoires[lang]

    async def record(self, text: str, voice: str) -> bytes:
        return await self._ask(lambda driver: driver.record(text, voice, PATIENCE_SECONDS / 2))

    async def _ask(self, job: Callable[[Driver], T]) -> T:
        outcome: Future[T] = Future()
        answer = asyncio.wrap_future(outcome)
        self._jobs.put((outcome, job))
        try:
            while not answer.done():
                if (since := self._busy_since) and time.monotonic() - since > PATIENCE_SECONDS:
                    raise Silenced("engine_failed", f"No answer in {PATIENCE_SECONDS:g} s.")
                await asyncio.wait([answer], timeout=_GLANCE_SECONDS)
            return answer.result()
        finally:
            if not answer.cancel():
                answer.exception()  # Or asyncio logs one that came just as the line was stopped.

    def _work(self, start: Callable[[], Driver]) -> None:
        driver: Driver | None = None
        while True:
            self._busy_since = None
            outcome, job = self._jobs.get()
            if outcome.set_running_or_notify_cancel():
                self._busy_since = time.monotonic()
                try:
                    # Tried afresh each time, since the player may have installed what was missing.
                    driver = driver or start()
                    outcome.set_result(job(driver))
                except Exception as error:
                    outcome.set_exception(error)
            del outcome, job


@cache
def built_in() -> BuiltIn:
    """pyttsx3 has one engine in a process, and hangs if two threads use it."""
    return BuiltIn()
