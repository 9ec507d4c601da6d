"""Where her schedule has her at a moment of her calendar."""

from collections.abc import Iterator
from datetime import date, datetime, timedelta
from itertools import pairwise
from typing import NamedTuple

from engine.packs.resources import Character
from engine.packs.schedule import WEEKDAYS, Availability, ScheduleBlock, kinds_of
from engine.time_of_day import time_of

DAY = timedelta(days=1)
DROWSY_FOR = timedelta(minutes=30)
_LOOKING_AHEAD = timedelta(days=8)


class Slot(NamedTuple):
    """A stretch in which one block is in force, or none."""

    start: datetime
    end: datetime
    block: ScheduleBlock | None

    @property
    def availability(self) -> Availability:
        return self.block.availability if self.block else "free"

    @property
    def is_quiet(self) -> bool:
        return self.availability in ("asleep", "busy")

    @property
    def key(self) -> str:
        return key_of(self.block) if self.block else ""


def key_of(block: ScheduleBlock) -> str:
    return block.id or f"{block.start}-{block.end}"


def slots(who: Character, first: datetime, last: datetime) -> list[Slot]:
    """They cover the span with no gap, and are cut at its ends."""
    days = (first.date() + offset * DAY for offset in range(-1, (last.date() - first.date()).days + 1))
    ranked = sorted((each for day in days for each in _begun_on(who, day, first)), key=lambda each: each[0])
    within = [slot for _, slot in reversed(ranked) if slot.end > first and slot.start < last]
    edges = {edge for slot in within for edge in (slot.start, slot.end) if first < edge < last}
    found: list[Slot] = []
    for start, end in pairwise(sorted({first, last, *edges})):
        block = next((slot.block for slot in within if slot.start <= start < slot.end), None)
        goes_on = found and _is_the_same(found[-1].block, block)
        found.append(Slot(found.pop().start if goes_on else start, end, block))
    return found


def slot_at(who: Character, moment: datetime) -> Slot:
    return next(slot for slot in slots(who, moment - DAY, moment + DAY) if slot.end > moment)


def is_drowsy(who: Character, moment: datetime) -> bool:
    near = slots(who, moment - DROWSY_FOR, moment + DROWSY_FOR)
    return any(slot.availability == "asleep" for slot in near)


def next_able(who: Character, moment: datetime) -> datetime | None:
    """When she can next answer."""
    ahead = slots(who, moment, moment + _LOOKING_AHEAD)
    return next((slot.start for slot in ahead if not slot.is_quiet), None)


def next_out_of(who: Character, moment: datetime, *availabilities: Availability) -> datetime | None:
    """The end of the present stretch of these kinds, or else of the next."""
    for slot, following in pairwise(slots(who, moment, moment + _LOOKING_AHEAD)):
        if slot.availability in availabilities and following.availability not in availabilities:
            return slot.end
    return None


def last_waking(who: Character, moment: datetime) -> datetime | None:
    ended = (slot.end for slot in slots(who, moment - 2 * DAY, moment + DAY) if slot.availability == "asleep")
    return max((end for end in ended if end <= moment), default=None)


def _is_the_same(one: ScheduleBlock | None, other: ScheduleBlock | None) -> bool:
    """Comparing two whole blocks is slow."""
    return one is other or bool(one and other and one.start == other.start and one == other)


def _begun_on(who: Character, day: date, like: datetime) -> Iterator[tuple[tuple[int, int], Slot]]:
    """Each with its rank: the narrower its days and the later it is written, the higher."""
    kinds = set(kinds_of(who.special_days, day))
    for order, block in enumerate(who.schedule):
        if fitting := kinds.intersection(block.days):
            start = datetime.combine(day, time_of(block.start), like.tzinfo)
            end = datetime.combine(day, time_of(block.end), like.tzinfo)
            yield (
                (max(map(_narrowness, fitting)), order),
                Slot(start, end if end > start else end + DAY, block),
            )


def _narrowness(kind: str) -> int:
    return 2 if kind in WEEKDAYS else {"all": 0, "weekday": 1, "weekend": 1, "holiday": 3}.get(kind, 4)
