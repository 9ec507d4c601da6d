"""Forks a child to take some steps, and kills it in one of them."""

import io
import mmap
import os
import select
import signal
import threading
import time
import traceback
from contextlib import contextmanager
from dataclasses import dataclass

from engine.store.database import Database
from tests.soak.kills.session import Session

_PATIENCE_SECONDS = 120
_BEGUN, _DONE, _FAILED = b"(", b")", b"!"


@dataclass(frozen=True)
class Kill:
    in_flight: bool
    """The step had begun, and the child had not yet acknowledged it."""
    in_a_transaction: bool
    after_seconds: float


def kill_in(scenario, home, first, last, seconds, restarts):
    """The child plays on from step `first`, and dies `seconds` into `last`, or as it acknowledges that."""
    for ending in set(threading.enumerate()) - {threading.current_thread()}:
        ending.join(_PATIENCE_SECONDS)
    assert threading.active_count() == 1, "A fork must not copy another thread's locks."
    news, to_parent = os.pipe()
    with mmap.mmap(-1, 1) as writing, io.FileIO(news) as heard:
        if not (child := os.fork()):
            _live(scenario, home, first, last, restarts, to_parent, writing)
        os.close(to_parent)
        try:
            said = heard.read(1) if select.select([heard], [], [], _PATIENCE_SECONDS)[0] else b"It hung."
            began = time.monotonic()
            if said == _BEGUN:
                select.select([heard], [], [], min(seconds, _PATIENCE_SECONDS))
        finally:
            os.kill(child, signal.SIGKILL)
            ended = time.monotonic()
            _, status = os.waitpid(child, 0)
        said += heard.readall()
        assert said in (_BEGUN, _BEGUN + _DONE), f"The child failed: {said.decode()}"
        assert os.waitstatus_to_exitcode(status) == -signal.SIGKILL, "The child died by itself."
        assert ended - began < _PATIENCE_SECONDS, "The step hung."
        return Kill(said == _BEGUN, said == _BEGUN and bool(writing[0]), ended - began)


def _live(scenario, home, first, last, restarts, to_parent, writing):
    try:
        _show_transactions(writing)
        session = Session(home, restarts)
        session.get_ready(scenario, first)
        for index in range(first, last):
            session.take(scenario, index)
        os.write(to_parent, _BEGUN)
        session.take(scenario, last)
        os.write(to_parent, _DONE)
        time.sleep(_PATIENCE_SECONDS)
    except BaseException:
        os.write(to_parent, _FAILED + traceback.format_exc().encode()[-4000:])
    finally:
        os._exit(1)


def _show_transactions(flag):
    plain = Database.writing

    @contextmanager
    def writing(database):
        try:
            with plain(database) as connection:
                flag[0] = 1
                yield connection
        finally:
            flag[0] = 0

    Database.writing = writing
