"""What a line says of a time, before it is set against the calendar."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields, replace
from typing import Literal, NamedTuple

from engine.language.errands.meanings import Trigger
from engine.language.errands.numbers import Length

Part = Literal[
    "small_hours",
    "dawn",
    "morning",
    "noon",
    "after_lunch",
    "afternoon",
    "dusk",
    "evening",
    "night",
    "bedtime",
]
WEEKDAYS, WEEKEND = (0, 1, 2, 3, 4), (5, 6)


class Clock(NamedTuple):
    hour: int
    """24 is the midnight that ends the day."""
    minute: int = 0
    """Negative in "ten to three"."""
    is_sure: bool = False
    """It is on the 24-hour clock."""


@dataclass(frozen=True)
class Said:
    clock: Clock | None = None
    part: Part | None = None
    parts: tuple[Part, ...] | None = None
    """Several in a day, as in 早晚. Each is a time of its own."""
    days_on: int | None = None
    weeks_on: int | None = None
    months_on: int | None = None
    years_on: int | None = None
    weekdays: tuple[int, ...] | None = None
    excepted: tuple[int, ...] | None = None
    """The weekdays that a repeat leaves out."""
    nth: int | None = None
    """Which such weekday of the month; -1 is the last."""
    year: int | None = None
    month: int | None = None
    monthday: int | None = None
    """-1 is the last, and -2 the one before it."""
    other_monthdays: tuple[int, ...] | None = None
    """Of a repeat that has several in a month."""
    after: Length | None = None
    before: Length | None = None
    """How long ahead of the time named."""
    span: Length | None = None
    """A length with no "in": a timer's, or how long a repeat lasts."""
    every: Length | None = None
    until: "Said | None" = None
    trigger: Trigger | None = None
    recurs: bool = False
    """Its weekdays come every week."""
    is_a_start: bool = False
    """A repeat begins with its day or week, and is not confined to it."""
    is_vague: bool = False
    is_impossible: bool = False
    """Or not to be worked out, like "on my birthday"."""

    @property
    def repeats(self) -> bool:
        return self.recurs or self.every is not None

    @property
    def names_a_day(self) -> bool:
        named = (self.days_on, self.weeks_on, self.months_on, self.weekdays, self.month, self.monthday)
        return any(each is not None for each in (*named, self.year, self.years_on, self.after))

    @property
    def is_elapsed(self) -> bool:
        """It counts hours or minutes from now."""
        return any(each and each.seconds for each in (self.after, self.every))

    @property
    def names_a_moment(self) -> bool:
        return bool(self.clock or self.trigger or self.is_elapsed)

    def joined(self, other: "Said") -> "Said | None":
        """Both as one time, or None if they are two."""
        mine, theirs = self._given(), other._given()
        if self.part and other.part and {self.part, other.part} & {"small_hours", "bedtime", "dawn", "dusk"}:
            night = {self.part, other.part} & {"evening", "night"}
            mine["part"] = theirs["part"] = "night" if night else other.part
        if any(theirs.get(key, value) != value for key, value in mine.items()) or (
            self.clock and other.clock
        ):
            return None
        both = replace(self, **(mine | theirs))  # type: ignore[arg-type]
        counted = both.after is not None and both.after.seconds > 0
        if (counted or both.trigger) and (both.clock or both.days_on or both.weekdays or both.monthday):
            return None
        if both.days_on is not None and not both.repeats and both.after and not counted:
            return replace(both, days_on=None, after=both.after._replace(days=both.after.days + both.days_on))
        return both

    def on_the_day_of(self, other: "Said") -> "Said":
        """A time with no day of its own takes that of the one before it."""
        if self.names_a_day or self.repeats or other.is_elapsed or other.trigger or self.trigger:
            return self
        return replace(other, clock=self.clock, part=self.part, before=self.before, is_vague=self.is_vague)

    def one_by_one(self) -> "list[Said]":
        """One for each of its parts of the day. Only morning and night can share an hour."""
        if not self.parts or self.part or (self.clock and len(self.parts) > 2):
            return [self]
        return [replace(self, part=part, parts=None) for part in self.parts]

    def _given(self) -> dict[str, object]:
        values = {each.name: getattr(self, each.name) for each in fields(self)}
        return {key: value for key, value in values.items() if value is not None and value is not False}


class Form(NamedTuple):
    """One way to write a piece of a time."""

    pattern: str
    read: Callable[[re.Match[str]], Said]
    is_firm: bool = True
    """False if it is a time only where one is expected, like a bare "3"."""


def on_monthdays(days: Sequence[int]) -> Said:
    if not all(1 <= abs(day) <= 31 for day in days):
        raise ValueError("no such day")
    return Said(monthday=days[0], other_monthdays=tuple(days[1:]) or None)


def all_but(days: Sequence[int], among: Sequence[int] | None) -> tuple[int, ...]:
    return tuple(day for day in among or range(7) if day not in days)


def feast_among(feasts: dict[str, tuple[int, int]]) -> Callable[[re.Match[str]], Said]:
    """Reads a named day. One with no fixed date is still a day, so its hour must not be taken for today's."""

    def read(match: re.Match[str]) -> Said:
        fixed = (
            Said(month=month, monthday=day)
            for name, (month, day) in feasts.items()
            if re.search(name, match[0])
        )
        return next(fixed, Said(is_impossible=True))

    return read
