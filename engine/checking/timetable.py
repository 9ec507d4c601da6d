"""Parts of daily life that wait for a moment which her schedule never has."""

from collections.abc import Iterator
from datetime import MAXYEAR, MINYEAR, UTC, date, datetime, time
from functools import partial
from typing import NamedTuple

from engine.checking.places import Places
from engine.checking.verdicts import Verdict, verdict
from engine.life.schedule import DAY, Slot, slots
from engine.packs.book import Book
from engine.packs.conditions import Condition
from engine.packs.daily import Happening
from engine.packs.fields import find_all
from engine.packs.resources import Character
from engine.packs.schedule import kinds_of, season_of
from engine.time_of_day import is_between, time_of

# In twenty-eight years every date falls on every day of the week.
_FIRST_DAY, _DAYS = date(2001, 1, 1), 28 * 365 + 7


class _Moment(NamedTuple):
    at: datetime
    kinds: frozenset[str]
    slot: Slot


def out_of_schedule(book: Book) -> Iterator[str]:
    """Whoever is cast in an open role brings a schedule of their own."""
    daily = book.written.daily
    if book.pack.has_open_role or not (daily.happenings or daily.places):
        return
    hours = {hour for condition in find_all(Condition, daily.happenings) for hour in condition.hours or ()}
    moments, places = list(_moments(book.lead, set(map(time_of, hours)))), Places(book.pack)
    in_force = {moment.slot.key for moment in moments}
    for block, place in daily.places.items():
        if block not in in_force:
            yield f"{places[place]}: this block of the lead's schedule is never in force."
    for happening in daily.happenings:
        if not any(_may_happen(happening, moment) for moment in moments):
            yield f"{places[happening]}: can never happen. Its `during` and `if` never meet the schedule."


def _may_happen(happening: Happening, moment: _Moment) -> bool:
    slot = moment.slot
    is_timely = slot.key in happening.during if happening.during else slot.availability != "asleep"
    return is_timely and verdict(happening.when, partial(_judge, moment)) is not False


def _judge(moment: _Moment, condition: Condition, key: str) -> Verdict:
    match key:
        case "daily":
            return condition.daily
        case "after" | "before":
            return key == "after"
        case "during":
            return moment.slot.key in condition.during
        case "season":
            return season_of(moment.at) in condition.season
        case "day":
            return not moment.kinds.isdisjoint(condition.day)
        case "hours" if condition.hours:
            return is_between(moment.at, *condition.hours)
    return None


def _moments(who: Character, hours: set[time]) -> Iterator[_Moment]:
    """One from every stretch in which neither her block nor any test of the hour changes."""
    for day in _unlike_days(who):
        midnight, kinds = datetime.combine(day, time(), UTC), frozenset(kinds_of(who.special_days, day))
        edges = [datetime.combine(day, hour, UTC) for hour in hours]
        for slot in slots(who, midnight, midnight + DAY):
            for at in (slot.start, *(edge for edge in edges if slot.start < edge < slot.end)):
                yield _Moment(at, kinds, slot)


def _unlike_days(who: Character) -> list[date]:
    """The day before counts too, since its blocks may run overnight."""
    days = [_FIRST_DAY + offset * DAY for offset in range(_DAYS)]
    dated = (written for each in who.special_days for written in each.dates if written.count("-") == 2)
    for day in map(date.fromisoformat, dated):
        days += [day, day + DAY] if MINYEAR < day.year < MAXYEAR else []
    kinds = {day: tuple(kinds_of(who.special_days, day)) for day in {*days, *(day - DAY for day in days)}}
    return list({(kinds[day - DAY], kinds[day], season_of(day)): day for day in days}.values())
