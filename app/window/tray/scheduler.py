"""Runs jobs at times on the wall clock.

Qt's timers count elapsed time, which knows nothing of sleep or of a clock that is set, so none runs for
more than a second before the clock is read again.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import datetime
from math import ceil, inf

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from app.window.tasks import Tasks, as_game_error
from engine.errors import ErrorCode

Clock = Callable[[], datetime]

_GLANCE_SECONDS = 0.8
_RETRY_SECONDS = (2, 5, 15, 30, 60)


@dataclass
class Job:
    work: Callable[[], Awaitable[datetime | None]]
    """Returns when to do it again."""
    is_held: Callable[[], bool] = lambda: False
    due: float = inf
    """As a timestamp: two times of one zone would compare by their faces."""
    is_running: bool = False
    failures: list[ErrorCode] = field(default_factory=list)
    """Since it last worked."""


class Scheduler(QObject):
    """Each job is a task of its own. `failed` gives an error once, however often it comes back."""

    failed = Signal(object)

    def __init__(self, parent: QObject, tasks: Tasks, clock: Clock, jobs: list[Job]) -> None:
        super().__init__(parent)
        self._tasks, self._clock, self._jobs = tasks, clock, jobs
        self._seen: datetime | None = None
        """The clock at the last look. None while it is stopped."""
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.look)

    @property
    def is_started(self) -> bool:
        return self._seen is not None

    def start(self) -> None:
        self._seen = self._clock()
        self.wake()

    def stop(self) -> None:
        self._seen = None
        self._timer.stop()

    def wake(self, *jobs: Job) -> None:
        """By default all. One that is running is done once more afterwards."""
        for job in jobs or self._jobs:
            job.due = -inf
        self.look()

    def look(self) -> None:
        if self._seen is None:
            return
        before, now = self._seen, self._clock()
        self._seen, moment = now, now.timestamp()
        is_reset = moment < before.timestamp() or _zone(now) != _zone(before)
        waits = []
        for job in self._jobs:
            if is_reset:
                job.due = -inf
            if job.is_running:
                continue
            if job.due <= moment and not job.is_held():
                job.is_running, job.due = True, inf
                self._tasks.start(self._run(job))
            elif job.due < inf:
                waits.append(job.due - moment if job.due > moment else _GLANCE_SECONDS)
        if waits:
            self._timer.start(ceil(1000 * min(_GLANCE_SECONDS, *waits)))
        else:
            self._timer.stop()

    async def _run(self, job: Job) -> None:
        try:
            # The game may have begun to close since this was started.
            again = await job.work() if self.is_started else None
        except Exception as failure:
            error = as_game_error(failure)
            is_news = not any(error.code in each.failures for each in self._jobs)
            wait = _RETRY_SECONDS[min(len(job.failures), len(_RETRY_SECONDS) - 1)]
            job.failures = [*job.failures[-len(_RETRY_SECONDS) :], error.code]
            job.due = min(job.due, self._clock().timestamp() + wait)
            if is_news:
                self.failed.emit(error)
        else:
            job.failures = []
            job.due = min(job.due, again.timestamp() if again else inf)
        finally:
            job.is_running = False
            self.look()


def _zone(moment: datetime) -> tuple[object, ...]:
    return getattr(moment.tzinfo, "key", None), moment.utcoffset()
