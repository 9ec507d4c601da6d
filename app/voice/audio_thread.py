"""The thread for Qt's audio, in and out, since finding, opening or closing a device can take any time."""

import atexit
import threading
from concurrent.futures import Future
from contextlib import suppress
from functools import cache
from queue import Empty, SimpleQueue
from typing import Protocol

from PySide6.QtCore import QEventLoop

PATIENCE_SECONDS = 15.0
_BUSY_SECONDS, _IDLE_SECONDS, _LAST_SECONDS = 0.01, 1.0, 0.5


class Job(Protocol):
    is_stopped: bool
    """Set from any thread. The next step is then the last."""

    def step(self) -> bool:
        """Whether there is more to do. It may block, and must not raise."""


def start_job(job: Job) -> None:
    """Its first step follows at once, and the others a hundred times a second."""
    _arrivals().put(job)


def reach(stage: Future[None]) -> None:
    """Tell whoever still waits for it."""
    if not stage.done() and stage.set_running_or_notify_cancel():
        stage.set_result(None)


@cache
def _arrivals() -> SimpleQueue[Job | None]:
    """One for the life of the process: Qt tells of new devices through the thread that first asked."""
    arrivals: SimpleQueue[Job | None] = SimpleQueue()
    thread = threading.Thread(target=_attend, args=[arrivals], name="audio", daemon=True)
    thread.start()

    @atexit.register
    def leave_before_qt_does() -> None:
        arrivals.put(None)
        thread.join(_LAST_SECONDS)

    return arrivals


def _attend(arrivals: SimpleQueue[Job | None]) -> None:
    events = QEventLoop()
    active: list[Job] = []
    while True:
        with suppress(Empty):
            if not (arrival := arrivals.get(timeout=_BUSY_SECONDS if active else _IDLE_SECONDS)):
                break
            active.append(arrival)
            del arrival
        events.processEvents()
        active = [job for job in active if job.step()]
    for job in active:
        job.is_stopped = True
        job.step()
