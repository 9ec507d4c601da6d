"""Sets what was said of a time against the calendar."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta
from heapq import merge
from itertools import islice

from dateutil import rrule
from dateutil.relativedelta import relativedelta

from engine.language.errands.meanings import When
from engine.language.errands.numbers import Length
from engine.language.errands.said import Clock, Part, Said, all_but

_USUAL_HOUR: dict[Part, int] = {
    "dawn": 7,
    "morning": 9,
    "noon": 12,
    "after_lunch": 13,
    "afternoon": 15,
    "dusk": 18,
    "evening": 19,
    "night": 20,
    "bedtime": 22,
}
_SHORTEST_REPEAT = 300
_FURTHEST = relativedelta(years=10)
_NIGHT_ENDS = 5
_BY_DAY = ["MO", "TU", "WE", "TH", "FR", "SA", "SU"]
_HINTS: dict[Part, re.Pattern[str]] = {
    "morning": re.compile(r"\b(?:wake|get up|breakfast|sunrise)\b|起床|叫醒|早[饭餐读]|晨[跑练]|日出"),
    "night": re.compile(
        r"\b(?:dinner|supper|bed|bedtime|sleep)\b|晚[饭餐]|(?<!午)睡觉|上床|[夜宵][宵夜]|晚自习"
    ),
}


def hint_in(folded: str) -> Part | None:
    """The half of the day that an errand's own words suggest."""
    return next((part for part, words in _HINTS.items() if words.search(folded)), None)


def when_of(said: Said, now: datetime, hint: Part | None = None) -> When | None:
    if said.is_impossible or said.parts:
        return None
    if said.excepted:
        days = all_but(said.excepted, said.weekdays)
        is_daily = said.every in (None, Length(days=1))
        if not (days and (is_daily or said.is_elapsed) and not said.nth) or (
            said.names_a_day and not said.repeats
        ):
            return None
        said = replace(
            said, weekdays=days, excepted=None, recurs=True, every=None if is_daily else said.every
        )
    if said.trigger:
        return When(trigger=said.trigger)
    try:
        when = _repeating(said, now, hint) if said.repeats else _once(said, now, hint)
        if not (when and when.at and _is_ahead(when.at, now) and when.at <= now + _FURTHEST):
            return None
    except (ValueError, OverflowError):  # No such date.
        return None
    is_either_half = bool(said.clock and not (said.clock.is_sure or said.part))
    return replace(
        when,
        names_a_day=said.names_a_day or said.repeats,
        is_either_half=is_either_half,
        names_an_hour=bool(said.clock or said.part) and not (said.after and said.after.seconds),
    )


def day_of(said: Said, now: datetime, *, may_be_past: bool = False) -> date | None:
    """The one day that it names."""
    if said.is_impossible or said.repeats:
        return None
    try:
        days = (day - _calendar(said.before or Length()) for day in _days(said, now.date()))
        day = next((day for day in days if may_be_past or day >= now.date()), None)
        return day if day and day <= now.date() + _FURTHEST else None
    except (ValueError, OverflowError):
        return None


def on_day(said: Said, day: date) -> Said:
    return replace(said, year=day.year, month=day.month, monthday=day.day)


def _is_ahead(moment: datetime, now: datetime) -> bool:
    # Two times in one zone compare by the wall clock, which repeats an hour each autumn.
    return moment.astimezone(UTC) > now.astimezone(UTC)


def _calendar(length: Length) -> relativedelta:
    return relativedelta(months=length.months, days=length.days)


def _later(moment: datetime, length: Length, times: int = 1) -> datetime:
    wall = moment + _calendar(length) * times if length.months or length.days else moment
    return (wall.astimezone(UTC) + timedelta(seconds=length.seconds * times)).astimezone(moment.tzinfo)


def _at(day: date, minutes: int, said: Said, now: datetime) -> datetime:
    wall = datetime.combine(day, time(), now.tzinfo) + timedelta(minutes=minutes)
    if not _is_ahead(wall, now) and now.fold == 0 and wall.replace(fold=1).utcoffset() != wall.utcoffset():
        wall = wall.replace(fold=1)
    return _later(
        wall.replace(fold=1) if now.fold and day == now.date() else wall, said.before or Length(), -1
    )


def _days(said: Said, today: date) -> Iterator[date]:
    """The days that it may mean, nearest first."""
    monday = today - timedelta(today.weekday())
    if said.nth:
        yield from _nth_weekdays(said, said.nth, today)
    elif said.monthday is not None:
        yield from _dates(said, said.monthday, today)
    elif said.days_on is not None:
        yield today + timedelta(said.days_on)
    elif said.weekdays and said.weeks_on is not None:
        yield from (monday + timedelta(7 * said.weeks_on + weekday) for weekday in said.weekdays)
    elif said.weekdays:
        start = monday + _calendar(said.after) if said.after else today
        week = (start + timedelta(on) for on in range(8))
        yield from (day for day in week if day.weekday() in said.weekdays)
    elif said.after:
        yield today + _calendar(said.after)


def _months(said: Said, today: date) -> list[date]:
    year = today.year + said.years_on if said.years_on is not None else said.year
    if said.month is not None:
        years = range(today.year, today.year + 9) if year is None else [year]
        return [date(each, said.month, 1) for each in years]
    counts = range(4) if said.months_on is None else [said.months_on]
    return [today + relativedelta(months=count, day=1) for count in counts]


def _nth_weekdays(said: Said, nth: int, today: date) -> Iterator[date]:
    """None for a bare "the first Monday", which does not say of what."""
    if not (said.month or said.months_on is not None or said.repeats):
        return
    # A fifth Monday that this April lacks is not looked for years ahead.
    for month in _months(said, today)[: None if said.repeats else 2]:
        edge = month + relativedelta(day=1 if nth > 0 else 31)
        days = (edge + relativedelta(weekday=rrule.weekday(day, nth)) for day in said.weekdays or ())
        yield from sorted(day for day in days if day.month == month.month)


def _dates(said: Said, monthday: int, today: date) -> Iterator[date]:
    for month in _months(said, today):
        day = month + (
            relativedelta(day=31, days=monthday + 1) if monthday < 0 else relativedelta(day=monthday)
        )
        if day.day == monthday or (monthday < 0 and day.month == month.month):
            yield day


def _hours(clock: Clock, part: Part | None, hint: Part | None, *, nearest: bool) -> list[int]:
    """Counted from the start of the day named, so 26 is two in the morning after it."""
    hour = clock.hour
    if part in ("evening", "night", "bedtime"):
        if hour < _NIGHT_ENDS or (hour == 12 and not clock.is_sure):
            return [hour % 12 + 24]
        return [hour if clock.is_sure and (hour > 11 or hour == _NIGHT_ENDS) else hour % 12 + 12]
    if part in ("after_lunch", "afternoon", "dusk"):
        return [hour if hour > 12 else hour % 12 + 12]
    if clock.is_sure:
        return [hour]
    if part == "noon":
        return [hour + 12 if hour < 6 else hour]
    if part:
        return [0 if part == "small_hours" and hour == 12 else hour]
    if nearest:
        return [hour % 12, hour % 12 + 12, *([24] if hour == 12 else [])]
    if hint == "morning":
        return [hour + 12 if hour < 3 else hour]
    if hint == "night":
        return _hours(clock, "night", None, nearest=False)
    return [hour + 12 if hour < 7 else hour]


def _minutes(said: Said, hint: Part | None, *, nearest: bool = False) -> list[int]:
    if said.clock and said.clock.hour == 12 and said.days_on == 0 and nearest and not said.part:
        # The midnight that began today is not "today at 12".
        return [60 * hour + said.clock.minute for hour in (12, 24)[: 1 if said.clock.is_sure else 2]]
    if said.clock:
        return [
            60 * hour + said.clock.minute for hour in _hours(said.clock, said.part, hint, nearest=nearest)
        ]
    if said.part == "morning" and hint == "morning":
        return [60 * _USUAL_HOUR["dawn"]]
    return [60 * _USUAL_HOUR[said.part]] if said.part in _USUAL_HOUR else []


def _once(said: Said, now: datetime, hint: Part | None) -> When | None:
    today = now.date()
    if said.after and (said.after.seconds or not (said.clock or said.part or said.weekdays)):
        return When(_later(_later(now, said.after), said.before or Length(), -1))
    days = list(_days(said, today))
    if said.names_a_day and not days:
        return None
    is_today = days == [today]
    minutes = _minutes(said, hint, nearest=is_today or not days)
    if not days:
        # A part of the day that is under way is not put off to tomorrow: she asks instead.
        is_under_way = not said.clock and any(0 <= now.hour - each // 60 < 3 for each in minutes)
        days = [today] if is_under_way else [today + timedelta(on) for on in (-1, 0, 1)]
    elif is_today and now.hour < _NIGHT_ENDS and minutes and minutes[0] >= 24 * 60:
        days.insert(0, today - timedelta(1))
    for day in days:
        for each in minutes:
            if _is_ahead(_at(day, each, replace(said, before=None), now), now):
                return When(_at(day, each, said, now))
    return None


def _repeating(said: Said, now: datetime, hint: Part | None) -> When | None:
    usual = Length(months=12 if said.month else 1) if said.nth else Length(days=7 if said.weekdays else 1)
    every = said.every or usual
    if not any(every) or sum(map(bool, every)) > 1:
        return None
    if said.nth and (not every.months or bool(said.month) != (every.months % 12 == 0)):
        return None
    when = _through_the_day(said, every, now) if every.seconds else _by_the_calendar(said, every, now, hint)
    if not (when and when.at):
        return None
    if every.seconds and said.recurs and when.at.weekday() not in (said.weekdays or range(7)):
        return None
    is_confined = said.weeks_on is not None or (every.seconds and said.days_on is not None)
    if not (said.until or said.span or (is_confined and not said.is_a_start)):
        return when
    until = _end(said, when.at, now)
    return replace(when, until=until) if until and until >= when.at else None


def _rule(frequency: str, interval: int, **by: object) -> str:
    parts = {"FREQ": frequency, "INTERVAL": interval if interval > 1 else None, **by}
    return ";".join(f"{key}={value}" for key, value in parts.items() if value)


def _through_the_day(said: Said, every: Length, now: datetime) -> When | None:
    if every.seconds < _SHORTEST_REPEAT or every.seconds % 60:
        return None
    hours, odd = divmod(every.seconds, 3600)
    days = ",".join(_BY_DAY[day] for day in said.weekdays or ()) if said.recurs else None
    rule = _rule("MINUTELY", every.seconds // 60, BYDAY=days) if odd else _rule("HOURLY", hours, BYDAY=days)
    if said.clock and said.until and said.until.clock and not said.names_a_day:
        # "From 9 to 5" may be under way already.
        opens = _at(now.date(), _minutes(said, None)[0], said, now)
        steps = max(0, (now - opens) // timedelta(seconds=every.seconds) + 1)
        following, closes = _later(opens, every, steps), _end(said, opens, now)
        return When(following if closes and following <= closes else _later(opens, Length(days=1)), rule)
    starts_later = said.clock or said.part or said.after or said.weekdays or said.days_on or said.monthday
    first = _once(said, now, None) if starts_later else When(_later(now, every))
    return first and When(first.at, rule)


def _by_the_calendar(said: Said, every: Length, now: datetime, hint: Part | None) -> When | None:
    minutes = _minutes(said, hint)
    # Several days of the month cannot each be moved to the day before or after.
    if not minutes or (said.other_monthdays and (said.before or minutes[0] >= 24 * 60)):
        return None
    today = now.date()
    start = today + timedelta(said.days_on or 0) + _calendar(said.after or Length())
    if said.weeks_on:
        start = today + timedelta(7 * said.weeks_on - today.weekday())
    if every.days and said.monthday:
        start = next((day for day in _days(said, today) if day >= today), date.max)
    if start == today and minutes[0] >= 24 * 60:
        start -= timedelta(1)
    for day in islice(_repeat_days(said, every, start, today), 400):
        first = _at(day, minutes[0], said, now)
        if said.nth and first.date() != day:
            # The day before a first Monday is not always a first Sunday.
            return None
        if _is_ahead(first, now):
            return When(first, _calendar_rule(said, every, day, first.date()))
    return None


def _repeat_days(said: Said, every: Length, start: date, today: date) -> Iterator[date]:
    if said.nth:
        yield from _nth_weekdays(said, said.nth, start)
    elif every.months and said.monthday and said.other_monthdays:
        yield from merge(*(_dates(said, each, start) for each in (said.monthday, *said.other_monthdays)))
    elif every.months and said.monthday:
        yield from _dates(
            said,
            -1 if said.monthday == 31 and not said.month else said.monthday,
            start,
        )
    elif every.months:
        yield from (max(start, today) + relativedelta(months=every.months * count) for count in range(2))
    else:
        weekdays = [rrule.weekday(day) for day in said.weekdays or ()]
        if not weekdays and every.days % 7 == 0:
            weekdays = [rrule.weekday(max(start, today).weekday())]
        dtstart = datetime.combine(start, time())
        days = rrule.rrule(rrule.DAILY, dtstart, byweekday=weekdays or None)
        yield from (each.date() for each in days)


def _calendar_rule(said: Said, every: Length, named: date, first: date) -> str:
    """`first` is not the day `named` if it falls after midnight, or ahead of an event."""
    weekdays = sorted((day + (first - named).days) % 7 for day in said.weekdays or [named.weekday()])
    by_day = ",".join(f"{said.nth or ''}{_BY_DAY[day]}" for day in weekdays)
    if said.nth and said.month:
        return _rule("YEARLY", every.months // 12, BYMONTH=said.month, BYDAY=by_day)
    if said.nth:
        return _rule("MONTHLY", every.months, BYDAY=by_day)
    if every.months and every.months % 12 == 0:
        return _rule("YEARLY", every.months // 12)
    if every.months and said.other_monthdays:
        monthdays = ",".join(map(str, (said.monthday, *said.other_monthdays)))
        return _rule("MONTHLY", every.months, BYMONTHDAY=monthdays)
    if every.months:
        from_the_end = (first - (first + relativedelta(day=31))).days - 1
        is_by_the_end = (said.monthday or named.day) == 31 or (said.monthday or 0) < 0
        counts_back = first < named.replace(day=1) or (is_by_the_end and first <= named)
        return _rule("MONTHLY", every.months, BYMONTHDAY=from_the_end if counts_back else first.day)
    if every.days % 7 == 0 or (said.weekdays and (said.recurs or len(said.weekdays) > 1)):
        return _rule("WEEKLY", every.days // 7, BYDAY=by_day)
    return _rule("DAILY", every.days)


def _end(said: Said, first: datetime, now: datetime) -> datetime | None:
    last: date | None = first.date()
    if said.until and said.until.clock:
        end = when_of(said.until, now if said.until.names_a_day else first - timedelta(seconds=1))
        return end.at if end else None
    if said.until:
        last = day_of(said.until, now)
    elif said.span and said.span.seconds:
        return _later(first if said.clock else now, said.span)
    elif said.span:
        last = first.date() + _calendar(said.span) - timedelta(1)
    elif said.weeks_on is not None:
        last = now.date() + timedelta(7 * said.weeks_on + 6 - now.weekday())
    return datetime.combine(last, time(23, 59, 59), now.tzinfo) if last else None
