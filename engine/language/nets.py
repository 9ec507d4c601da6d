"""A long pattern that most text does not match, and that must cost such text next to nothing."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache

import re2

_TOKEN = re.compile(r"\\.|\[(?:\\.|[^\]\\])*\]|\(\?<?[=!]|.", re.DOTALL)


class Net:
    """For folded text. RE2 sifts it first, by the same pattern without its look-arounds."""

    def __init__(self, *alternatives: str) -> None:
        self._source = "|".join(alternatives)

    def catches(self, text: str) -> bool:
        return next(self.finditer(text), None) is not None

    def finditer(self, text: str) -> Iterator[re.Match[str]]:
        return self._exact.finditer(text) if self._sieve(text) else iter(())

    @cached_property
    def _exact(self) -> re.Pattern[str]:
        return re.compile(self._source, re.ASCII)

    @cached_property
    def _sieve(self) -> Callable[[str], bool]:
        """A turn asks several times of its line, its goal and its suggestions."""
        options = re2.Options()
        options.log_errors, options.never_capture, options.max_mem = False, True, 1 << 25
        search = re2.compile(_widened(self._source).encode(), options).search
        return lru_cache(maxsize=32)(lambda text: search(text.encode(errors="replace")) is not None)


def _widened(source: str) -> str:
    kept, depth = [], 0
    for token in _TOKEN.findall(source):
        if token.startswith("(?") or (depth and token == "("):
            depth += 1
        elif depth:
            depth -= token == ")"
        else:
            kept.append(token)
    return "".join(kept)
