"""Which of the errands a line means."""

from collections.abc import Iterable, Sequence
from datetime import UTC, date, datetime, time

from engine.language.keywords import index_terms, query_terms
from engine.life.errands import Errand
from engine.life.schedule import DAY

_NEVER = datetime.max.replace(tzinfo=UTC)
_HALF_A_DAY = DAY / 2
_NEARLY_ALL, _A_WORD = 0.6, 0.7


def in_order(errands: Iterable[Errand], now: datetime) -> list[Errand]:
    """The open ones: those that have rung, then by their times, then those with none."""
    still_open = (each for each in errands if not each.closed)
    return sorted(still_open, key=lambda each: (not each.ring, each.due(now) or _NEVER, each.made_at))


def about(errands: Sequence[Errand], words: str) -> list[Errand]:
    """Those that have most of the words."""
    if exact := [each for each in errands if each.is_about(words)]:
        return exact
    best = max((_shared(words, each.text) for each in errands), default=0)
    return [each for each in errands if best and _shared(words, each.text) == best]


def named(errands: Sequence[Errand], words: str, *, wholly: bool = False) -> list[Errand]:
    """Those that have nearly all of the words or, if `wholly`, of whose own the words are nearly all."""
    return [
        each
        for each in about(errands, words)
        if each.is_about(words)
        or (_shared(each.text, words) if wholly else _shared(words, each.text)) >= _NEARLY_ALL
    ]


def bears_on(errand: Errand, line: str) -> bool:
    """By more than its verb: a call from work has nothing to do with "call my sister"."""
    words = [term for term, weight in query_terms(errand.text).items() if weight >= _A_WORD]
    telling = words[1:] if len(words) > 1 and words[0].isascii() else words
    return not set(index_terms(line)).isdisjoint(telling)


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


def _shared(words: str, text: str) -> float:
    """The share of the words that the text has."""
    wanted, has = query_terms(words), set(index_terms(text))
    return sum(weight for term, weight in wanted.items() if term in has) / (sum(wanted.values()) or 1)
