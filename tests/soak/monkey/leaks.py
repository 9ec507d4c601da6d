"""Counts of what the process holds, taken on the title screen of one window."""

import asyncio
import ctypes
import gc
from collections import Counter
from functools import lru_cache
from pathlib import Path
from statistics import median_low

from PySide6.QtCore import QObject
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication

_PROCESS, _LIBC = Path("/proc/self"), ctypes.CDLL(None)
ALLOWED_GROWTH = {
    "widgets": 0,
    "QObjects": 5,
    "tasks": 1,
    "threads": 3,
    "files": 3,
    "Python objects": 100_000,
    "heap MB": 20,
    "RSS MB": 40,
}
"""Pools start their threads late, a job may be under way, and the last story played is still in memory."""
FEWEST_COUNTS = 6
_CACHED = type(lru_cache(len))
_HEAP_FIELDS = "arena ordblks smblks hblks hblkhd usmblks fsmblks uordblks fordblks keepcost"


class _Heap(ctypes.Structure):
    """glibc's `mallinfo2`. RSS alone is blunt, since it includes the gaps between blocks."""

    _fields_ = [(name, ctypes.c_size_t) for name in _HEAP_FIELDS.split()]


def _heap_bytes():
    (mallinfo := _LIBC.mallinfo2).restype = _Heap
    return (heap := mallinfo()).uordblks + heap.hblkhd


def _empty_bounded_caches():
    """They fill slowly, which looks like a leak. Returns the megabytes in ours, and in Qt's for fonts."""
    gc.collect()
    full = _heap_bytes()
    for each in gc.get_objects():
        is_ours = isinstance(each, _CACHED) and each.__module__.startswith(("app.", "engine."))
        if is_ours and each.cache_info().maxsize:
            each.cache_clear()
    gc.collect()
    without_ours = _heap_bytes()
    QFont.cleanup()
    return (full - without_ours) >> 20, (without_ours - _heap_bytes()) >> 20


class Leaks:
    def __init__(self):
        self.counts, self._kinds = [], []

    def count(self, window, loop):
        cached = _empty_bounded_caches()
        _LIBC.malloc_trim(0)
        objects, everything = window.findChildren(QObject), gc.get_objects()
        self.counts.append(
            {
                "widgets": len(QApplication.allWidgets()),
                "QObjects": len(objects),
                "tasks": len(asyncio.all_tasks(loop)),
                "threads": len(list((_PROCESS / "task").iterdir())),
                "files": len(list((_PROCESS / "fd").iterdir())),
                "Python objects": len(everything),
                "cached MB": cached,
                "heap MB": _heap_bytes() >> 20,
                # Without mapped files: a font is counted again for each of its faces that is open.
                "RSS MB": int((_PROCESS / "status").read_text().partition("RssAnon:")[2].split()[0]) // 1024,
            }
        )
        self._kinds.append({kind.__name__: n for kind, n in Counter(map(type, everything)).items()})
        return self.counts[-1]

    def grown(self):
        """The first third is for warming up. The median of the last is set against that of the second."""
        if len(self.counts) < FEWEST_COUNTS:
            return {}
        third = len(self.counts) // 3
        early, late = self.counts[third : 2 * third], self.counts[-third:]
        growth = {
            name: median_low(each[name] for each in late) - median_low(each[name] for each in early)
            for name in ALLOWED_GROWTH
        }
        return {name: more for name, more in growth.items() if more > ALLOWED_GROWTH[name]}

    def commonest_newcomers(self):
        return (Counter(self._kinds[-1]) - Counter(self._kinds[len(self._kinds) // 3])).most_common(15)
