"""Plot clocks: segments filled by time or by events, and an event fired once."""

from datetime import datetime, timedelta
from typing import Literal

from pydantic import AwareDatetime

from engine.packs.plot import PlotClock
from engine.rules.base import Record


class Dial(Record):
    filled: int = 0
    counted_to: AwareDatetime | None = None
    """Time up to here has been turned into segments. Unset until the clock starts."""
    fired: bool = False


class Clocks(Record):
    dials: dict[str, Dial] = {}

    def dial(self, clock: str) -> Dial:
        return self.dials.get(clock) or Dial()


class ClockMoved(Record):
    type: Literal["clock_moved"] = "clock_moved"
    clock: str
    filled: int
    counted_to: AwareDatetime | None


class ClockFired(Record):
    type: Literal["clock_fired"] = "clock_fired"
    clock: str


Event = ClockMoved | ClockFired


def decide_tick(clocks: Clocks, clock: PlotClock, segments: int) -> list[Event]:
    dial = clocks.dial(clock.id)
    filled = max(0, min(clock.segments, dial.filled + segments))
    if dial.fired or filled == dial.filled:
        return []
    return [ClockMoved(clock=clock.id, filled=filled, counted_to=dial.counted_to)]


def decide_run(clocks: Clocks, clock: PlotClock, now: datetime, *, starts: bool) -> list[Event]:
    dial = clocks.dial(clock.id)
    if dial.counted_to is None:
        return [ClockMoved(clock=clock.id, filled=dial.filled, counted_to=now)] if starts else []
    if clock.every is None:
        return []
    segment = timedelta(minutes=clock.every)
    due = min((now - dial.counted_to) // segment, clock.segments - dial.filled)
    if due <= 0:
        return []
    return [ClockMoved(clock=clock.id, filled=dial.filled + due, counted_to=dial.counted_to + due * segment)]


def decide_fire(clocks: Clocks, clock: PlotClock) -> list[Event]:
    dial = clocks.dial(clock.id)
    return [ClockFired(clock=clock.id)] if dial.filled >= clock.segments and not dial.fired else []


def evolve(clocks: Clocks, event: Event) -> Clocks:
    dial = clocks.dial(event.clock)
    match event:
        case ClockMoved():
            dial = dial.model_copy(update={"filled": event.filled, "counted_to": event.counted_to})
        case ClockFired():
            dial = dial.model_copy(update={"fired": True})
    return clocks.model_copy(update={"dials": {**clocks.dials, event.clock: dial}})
