"""Has the C library give the memory of a dropped picture back to the system."""

import ctypes
import sys

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8
_LARGE_BYTES, _HEAPS = 256 * 1024, 2


def return_large_blocks() -> None:
    """glibc would keep them in a heap for each thread, which doubles the game's size."""
    if sys.platform == "linux" and (tune := getattr(ctypes.CDLL(None), "mallopt", None)):
        tune(_M_MMAP_THRESHOLD, _LARGE_BYTES)
        tune(_M_ARENA_MAX, _HEAPS)
