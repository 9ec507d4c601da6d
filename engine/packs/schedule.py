"""A character's ordinary days, and the dates that are not ordinary."""

from collections.abc import Iterable
from datetime import date
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, StringConstraints

from engine.packs.fields import Authored, DayRef, Id, OneOrMore, Text
from engine.time_of_day import TimeOfDay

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


def special_on(special_days: Iterable[SpecialDay], day: date) -> list[SpecialDay]:
    written = {day.isoformat(), day.isoformat()[5:]}
    return [each for each in special_days if not written.isdisjoint(each.dates)]


def kinds_of(special_days: Iterable[SpecialDay], day: date) -> list[str]:
    """The widest first. A holiday is neither a weekday nor a weekend."""
    special = special_on(special_days, day)
    ordinary = ["weekend" if day.weekday() >= WEEKDAYS.index("sat") else "weekday", WEEKDAYS[day.weekday()]]
    return [
        "all",
        *(["holiday"] if any(each.holiday for each in special) else ordinary),
        *(each.id for each in special),
    ]


def season_of(day: date) -> Season:
    seasons: tuple[Season, ...] = get_args(Season)
    return seasons[(day.month - 3) % 12 // 3]
