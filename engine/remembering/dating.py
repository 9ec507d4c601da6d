"""When a memory was made by her calendar, which in daily life is whole days ahead of story time."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import NamedTuple

from sqlalchemy import Connection

from engine.language.dates import Span
from engine.mind.traces import Trace
from engine.store import paths, tree
from engine.store.lineage import Lineage
from engine.view.log import read_stamp


class Dated(NamedTuple):
    time: datetime
    on: date | None
    """None on story time, which shows no date."""


def dated(connection: Connection, node: int, trace: Trace) -> Dated:
    """By its own node, since a rewind moves the calendar further ahead for those that follow."""
    day = read_stamp(tree.read_listing(connection, node).time)[0]
    if day is None:
        return Dated(trace.time, None)
    # Only what befell her while the player was away is older than its node.
    is_older = trace.source == "offline_life"
    written = next(paths.ancestors(connection, node)).node.story_time if is_older else trace.time
    time = trace.time + (day - written.date())
    return Dated(time, time.date())


def in_story_time(
    connection: Connection, lineage: Lineage, spans: Iterable[Span], shift: timedelta
) -> Iterator[Span]:
    """Each end by the nearest turn within the span. After the last turn, the present `shift` holds."""

    def day_at(depth: int) -> date:
        return read_stamp(tree.listing_at(connection, lineage, depth).time)[0] or date.min

    def shift_at(depth: int) -> timedelta:
        if depth > lineage.depth:
            return shift
        saved = next(paths.ancestors(connection, tree.listing_at(connection, lineage, depth).id))
        return day_at(depth) - saved.node.story_time.date()

    depths = range(lineage.depth + 1)
    for span in spans:
        first = bisect_left(depths, span.first, key=day_at)
        last = max(first, bisect_right(depths, span.last, key=day_at) - 1)
        with suppress(OverflowError):  # It would lie past an end of the calendar.
            yield Span(span.first - shift_at(first), span.last - shift_at(last))
