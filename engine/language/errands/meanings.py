"""What a line can ask of her lists."""

from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from typing import Literal

Trigger = Literal["launch", "her_waking", "her_free"]
"""The next start of the program, or a turn of her own day."""


@dataclass(frozen=True)
class When:
    """It has `at` or a `trigger`, never both."""

    at: datetime | None = None
    """The first time: after the present, and in its zone."""
    rule: str = ""
    """How it repeats from `at`: an RFC 5545 RRULE with no `RRULE:` before it, and no COUNT or UNTIL."""
    until: datetime | None = None
    """The last moment at which it may repeat."""
    trigger: Trigger | None = None
    names_a_day: bool = field(default=True, compare=False)
    """False for a bare time of day, which leaves an errand that is moved on the day that it had."""
    is_either_half: bool = field(default=False, compare=False)
    """Nothing said whether the hour is before noon or after."""
    names_an_hour: bool = field(default=False, compare=False)
    """As "tomorrow at nine" does, and "in two hours" does not."""


@dataclass(frozen=True)
class Remind:
    what: str
    """In the player's own words and script, without the request or the time. It may be empty."""
    when: When | None
    """None if the line names no time, or one that is past or cannot be."""
    wakes: bool = False
    """It asks to be woken."""
    day: date | None = None
    """With no `when`: the day that it does name."""
    repeats: str = ""
    """With no `when`: the words that say how often, as in "every Monday"."""


@dataclass(frozen=True)
class NoteDown:
    what: str


@dataclass(frozen=True)
class LookUp:
    day: date | None = None
    about: str = ""
    of_the_list: bool = True
    """False for "what did I say about Friday", which her memory may answer as well."""


@dataclass(frozen=True)
class Change:
    how: Literal["cancel", "done", "snooze", "move"]
    about: str = ""
    """Words that pick the errand out. Empty for the one in hand."""
    at: datetime | None = None
    """The time that picks it out, as in "cancel the three o'clock one"."""
    everything: bool = False
    when: When | None = None
    """Of `move`, or of "snooze until five"."""
    by: timedelta | None = None
    """Of "snooze ten minutes" and "put it back an hour"."""
    is_explicit: bool = True
    """It names a reminder or the list. A bare "done" or "never mind" may mean something else."""
    on: date | None = None
    """The day that picks it out, as in "cancel tomorrow's reminder"."""
    to: str = ""
    """The words of the new time, for `read_when` to read against the errand's own day."""
    day: date | None = None
    """With no `when`: the day to which it moves, as in "move it to Friday"."""


Meaning = Remind | NoteDown | LookUp | Change


@dataclass(frozen=True)
class Reading:
    meanings: tuple[Meaning, ...] = ()
    """In the line's order. "Remind me at 3 to call, and at 5 to leave" has two."""
    rest: str = ""
    """Its other sentences, without a mere greeting, name or "please"."""
