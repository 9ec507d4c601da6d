"""Which of the errands a line means."""

from collections.abc import Iterable, Sequence
from datetime import UTC, date, datetime, time

from engine.language.keywords import index_terms, query_terms
from engine.life.errands import Errand
from engine.life.schedule import DAY

_NEVER = datetime.max.replace(tzinfo=UTC)
_HALF_A_DAY = DAY / 2


def in_order(errands: Iterable[Errand], now: datetime) -> list[Errand]:
    """The open ones: those that have rung, then by their times, then those with none."""
    still_open = (each for each in errands if not each.closed)
    return sorted(still_open, key=lambda each: (not each.ring, each.due(now) or _NEVER, each.made_at))


def about(errands: Sequence[Errand], words: str, least: float = 0) -> list[Errand]:
    """Those that have most of the words, and `least` of their own among them."""
    wanted, scored = query_terms(words), []
    for errand in errands:
        own, has = query_terms(errand.text), set(index_terms(errand.text))
        shared = sum(weight for term, weight in wanted.items() if term in has)
        if errand.is_about(words):
            return [each for each in errands if each.is_about(words)]
        if shared and shared >= least * sum(own.values()):
            scored.append((shared, errand))
    best = max((shared for shared, _ in scored), default=0)
    return [errand for shared, errand in scored if shared == best]


def on_day(errands: Iterable[Errand], day: date, now: datetime) -> list[Errand]:
    return [each for each in errands if time_on(each, day, now)]


def time_on(errand: Errand, day: date, now: datetime) -> datetime | None:
    midnight = datetime.combine(day, time(), now.tzinfo)
    return errand.falls_between(midnight, midnight + DAY)


def at_hour(errands: Iterable[Errand], moment: datetime, now: datetime) -> list[Errand]:
    """ "The three o'clock one" may be on another day, or in the other half of one."""
    timed = [(due, each) for each in errands if (due := each.due(now) or (each.ring and each.ring.due))]
    exact = [each for due, each in timed if due.astimezone(UTC) == moment.astimezone(UTC)]
    faces = {moment.time(), (moment + _HALF_A_DAY).time()}
    return exact or [each for due, each in timed if due.astimezone(now.tzinfo).time() in faces]
