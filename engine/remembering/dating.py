"""When a memory was made by her calendar, which in daily life is whole days ahead of story time."""

from datetime import date, datetime
from typing import NamedTuple

from sqlalchemy import Connection

from engine.mind.traces import Trace
from engine.store import paths, tree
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
