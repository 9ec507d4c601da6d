"""The only place that reads the system's clock."""

from collections.abc import Callable
from datetime import datetime

import tzlocal

WallClock = Callable[[], datetime]
"""Returns the present in the player's zone."""


def system_clock() -> datetime:
    return datetime.now(tzlocal.get_localzone())


def zone_name(moment: datetime) -> str:
    """The IANA name where there is one, else the offset as in `UTC+08:00`."""
    return getattr(moment.tzinfo, "key", None) or moment.tzname() or "UTC"
