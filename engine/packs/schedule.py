"""A character's ordinary days, and the dates that are not ordinary."""

from datetime import date
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, StringConstraints

from engine.packs.fields import Authored, DayRef, Id, OneOrMore, Text, TimeOfDay

Availability = Literal["asleep", "busy", "half_busy", "free"]
Weekday = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
WEEKDAYS: tuple[Weekday, ...] = get_args(Weekday)
Season = Literal["spring", "summer", "autumn", "winter"]
_LEAP_YEAR = "2000-"


def _on_the_calendar(written: str) -> str:
    date.fromisoformat(written if written.count("-") == 2 else _LEAP_YEAR + written)
    return written


Date = Annotated[
    str, StringConstraints(pattern=r"^([0-9]{4}-)?[0-9]{2}-[0-9]{2}$"), AfterValidator(_on_the_calendar)
]
"""`MM-DD` comes every year, and `YYYY-MM-DD` once."""
KindOfDay = Literal["all", "weekday", "weekend", "holiday", Weekday]
Days = OneOrMore[DayRef]
"""Each is a `KindOfDay`, or the id of one of the character's `special_days`."""


class SpecialDay(Authored):
    id: Id
    name: Text
    dates: OneOrMore[Date]
    holiday: bool = False
    """Her `holiday` blocks stand in for those of a weekday or a weekend."""


class ScheduleBlock(Authored):
    """One that ends before it starts runs overnight, and belongs to the day on which it starts."""

    id: Id | None = None
    days: Days = ("all",)
    start: TimeOfDay
    end: TimeOfDay
    availability: Availability
    doing: Text | None = None
    """It completes "She is ...", as in "sleeping off the night shift"."""
