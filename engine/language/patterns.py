"""A lore key written as `/pattern/flags`. RE2 runs in linear time, so no pattern can hang a turn."""

import re
from collections.abc import Callable

import re2

MAX_PATTERN_LENGTH = 1000
_SLASHED = re.compile(r"/(.+)/([gimsuy]*)", re.DOTALL)
_JAVASCRIPT_ESCAPE = re.compile(r"\\(?:u([0-9A-Fa-f]{4})|u\{([0-9A-Fa-f]+)\}|.)", re.DOTALL)


def is_slashed(key: str) -> bool:
    return _SLASHED.fullmatch(key.strip()) is not None


def pattern_of(key: str) -> Callable[[bytes], object] | None:
    """Searches UTF-8. None for a plain key, an invalid pattern, and one that looks around or refers back."""
    slashed = _SLASHED.fullmatch(key.strip())
    if slashed is None or len(key) > MAX_PATTERN_LENGTH:
        return None
    source = _JAVASCRIPT_ESCAPE.sub(lambda m: rf"\x{{{m[1] or m[2]}}}" if m[1] or m[2] else m[0], slashed[1])
    flags = "".join(flag for flag in "ims" if flag in slashed[2])
    options = re2.Options()
    options.log_errors, options.never_capture, options.max_mem = False, True, 1 << 19
    try:
        search: Callable[[bytes], object] = re2.compile(f"(?{flags}:{source})".encode(), options).search
    except re2.error:
        return None
    return search
