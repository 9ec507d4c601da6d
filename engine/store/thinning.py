"""Which routine backups to keep."""

from collections.abc import Callable, Hashable, Sequence
from datetime import datetime

LATEST, DAYS, WEEKS, MONTHS = 3, 7, 4, 12
MOST_BYTES = 2 << 30

_PERIODS: tuple[tuple[int, Callable[[datetime], Hashable]], ...] = (
    (DAYS, datetime.date),
    (WEEKS, lambda time: time.isocalendar()[:2]),
    (MONTHS, lambda time: (time.year, time.month)),
)


def worth_keeping(newest_first: Sequence[tuple[datetime, int]]) -> set[int]:
    """The indexes to keep, given each backup's time and size.

    Only periods that have a backup count, so neither a long absence nor a wrong clock costs any.
    """
    wanted = set(range(min(LATEST, len(newest_first))))
    for count, period_of in _PERIODS:
        last_of: dict[Hashable, int] = {}
        for index, (time, _) in enumerate(newest_first):
            last_of.setdefault(period_of(time), index)
        wanted.update(list(last_of.values())[:count])
    kept, total = set(), 0
    for index in sorted(wanted):
        total += newest_first[index][1]
        if index < LATEST or total <= MOST_BYTES:
            kept.add(index)
    return kept
