"""A time of day as packs and settings write it: HH:MM."""

from datetime import datetime, time
from functools import lru_cache
from typing import Annotated

from pydantic import StringConstraints

TimeOfDay = Annotated[str, StringConstraints(pattern=r"^([01]?\d|2[0-3]):[0-5]\d$")]


@lru_cache(maxsize=256)
def time_of(time_of_day: str) -> time:
    hour, minute = time_of_day.split(":")
    return time(int(hour), int(minute))


def is_between(moment: datetime, start: str, end: str) -> bool:
    """Past midnight if need be. From a time to itself is never."""
    first, last, now = time_of(start), time_of(end), moment.time()
    return first <= now < last if first <= last else not last <= now < first
