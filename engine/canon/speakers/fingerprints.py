"""How each person talks, learnt from the lines that the book itself gives them."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from math import log, sqrt

FEWEST_SAMPLES = 3
_BORROWED = 600
"""Marks of everyone's that are added to each person's own, so that a few lines cannot say much."""


class Fingerprints:
    def __init__(self) -> None:
        self._own: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._all: Counter[str] = Counter()
        self._sizes: Counter[str] = Counter()
        self._size = 0
        self.samples: Counter[str] = Counter()

    def learn(self, who: str, marks: Iterable[str]) -> None:
        distinct = set(marks)
        self._own[who].update(distinct)
        self._all.update(distinct)
        self._sizes[who] += len(distinct)
        self._size += len(distinct)
        self.samples[who] += 1

    def likeness(self, people: Iterable[str], marks: Iterable[str]) -> dict[str, float]:
        """For each, the log of how much likelier the line is from them than from anyone."""
        usual = [(mark, self._all[mark] / self._size) for mark in sorted(set(marks)) if self._all[mark] > 1]
        return {who: self._likeness(who, usual) for who in people}

    def _likeness(self, who: str, usual: list[tuple[str, float]]) -> float:
        if self.samples[who] < FEWEST_SAMPLES or not usual:
            return 0
        own, size = self._own[who], self._sizes[who] + _BORROWED
        total = sum(log((own.get(mark, 0) / share + _BORROWED) / size) for mark, share in usual)
        # The words of one line are far from independent witnesses.
        return total / sqrt(1 + len(usual) / 2)
