"""The only place that reads the system's clock."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, tzinfo
from functools import lru_cache

import tzlocal

WallClock = Callable[[], datetime]
"""Returns the present in the player's zone."""

_ZONE_KEPT_SECONDS = 5
# It would warn of an outdated /etc/timezone at every reading.
logging.getLogger("tzlocal").setLevel(logging.ERROR)


def system_clock() -> datetime:
    return datetime.now(_zone(int(time.monotonic() // _ZONE_KEPT_SECONDS)))


@lru_cache(maxsize=1)
def _zone(_period: int) -> tzinfo:
    """tzlocal keeps the first zone that it finds, and the game may run through a journey."""
    if hasattr(time, "tzset"):
        time.tzset()
    # The system may be halfway through changing it, and then the former one stands.
    with suppress(LookupError, OSError, ValueError):
        return tzlocal.reload_localzone()
    return tzlocal.get_localzone()


def zone_name(moment: datetime) -> str:
    """The IANA name where there is one, else the offset as in `UTC+08:00`."""
    return getattr(moment.tzinfo, "key", None) or moment.tzname() or "UTC"
