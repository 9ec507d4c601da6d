"""Exceptions that nothing else has caught: in slots, event handlers, painting, tasks and threads."""

import asyncio
import logging
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from app.logs import stack_of
from app.window.tasks import as_game_error
from engine.errors import GameError

_QUIET_SECONDS = 60
_log = logging.getLogger(__name__)


@contextmanager
def catching(loop: asyncio.AbstractEventLoop, report: Callable[[GameError], object]) -> Iterator[None]:
    """`report` is called from the loop, and so never from within the painting or the thread that failed."""
    last_seen: dict[str, float] = {}

    def is_news(error: BaseException) -> bool:
        # A fault in painting comes again with every frame, and with the notice about it.
        place, now = stack_of(error), time.monotonic()
        before, last_seen[place] = last_seen.get(place), now
        return before is None or now - before > _QUIET_SECONDS

    def catch(error: BaseException | None) -> None:
        if isinstance(error, Exception) and is_news(error) and not loop.is_closed():
            loop.call_soon_threadsafe(report, as_game_error(error))

    def note(error: BaseException | None) -> None:
        if error and is_news(error):
            _log.warning("A clean-up failed", exc_info=error)

    former = sys.excepthook, threading.excepthook, sys.unraisablehook, loop.get_exception_handler()
    sys.excepthook = lambda _kind, error, _trace: catch(error)
    threading.excepthook = lambda failure: catch(failure.exc_value)
    sys.unraisablehook = lambda failure: note(failure.exc_value)
    loop.set_exception_handler(lambda _loop, context: catch(context.get("exception")))
    try:
        yield
    finally:
        sys.excepthook, threading.excepthook, sys.unraisablehook, handler = former
        loop.set_exception_handler(handler)
