"""The one stopwatch."""

import time


def timed(action, *arguments):
    """In milliseconds, by the clock."""
    began = time.perf_counter()
    action(*arguments)
    return (time.perf_counter() - began) * 1000
