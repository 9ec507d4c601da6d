"""The dates that mean something to the two of them."""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from engine.life.schedule import DAY
from engine.mind import flutter
from engine.packs.book import Book
from engine.packs.fields import Wording
from engine.packs.schedule import special_on
from engine.state.reducer import State

_ROUND_DAYS = (7, 30, 100, 500, 1000)
_MET = Wording(en="{{span}} since we met", zh="咱们认识{{span}}的日子")
_TOGETHER = Wording(en="{{span}} together", zh="咱们在一起{{span}}的日子")
_DAYS = Wording(en="{{count}} days", zh="满{{count}}天")
_A_YEAR, _YEARS = Wording(en="a year", zh="满一年"), Wording(en="{{count}} years", zh="满{{count}}年")


class Anniversary(NamedTuple):
    on: date
    name: str


def on_day(book: Book, state: State, day: date) -> Iterator[str]:
    tie = state.romance.of(book.lead.id)
    is_a_couple = flutter.standing_of(book, state) in flutter.TOGETHER
    together = (tie.since + state.life.shift).date() if tie.since and is_a_couple else None
    for since, wording in ((together, _TOGETHER), (state.life.began_on, _MET)):
        if since and (span := _round_span(book, since, day)):
            yield book.say(wording, slots={"span": span})
    yield from (book.say(each.name) for each in special_on(book.lead.special_days, day))


def coming(book: Book, state: State, today: date) -> list[Anniversary]:
    """Within a year."""
    ahead = (today + offset * DAY for offset in range(366))
    return [Anniversary(day, name) for day in ahead for name in on_day(book, state, day)]


def _round_span(book: Book, since: date, day: date) -> str:
    if (count := (day - since).days) in _ROUND_DAYS:
        return book.say(_DAYS, slots={"count": str(count)})
    # In a year with no 29 February, this makes it 1 March.
    if (years := day.year - since.year) > 0 and date(day.year, since.month, 1) + (since.day - 1) * DAY == day:
        return book.say(_YEARS if years > 1 else _A_YEAR, slots={"count": str(years)})
    return ""
