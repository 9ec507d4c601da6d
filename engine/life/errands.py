"""An errand, and all that can happen to one.

A single time is an instant, and so is each of "every two hours". "Every day at eight" follows the player's
clock into another zone. Two times of one zone compare by their faces, so instants are compared in UTC.
"""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta
from typing import Literal, Self
from zoneinfo import ZoneInfo

from pydantic import AwareDatetime

from engine.errors import GameError
from engine.language.errands.meanings import When
from engine.language.writing import Lang, clipped, letters
from engine.life import daylight
from engine.life.wishes import Wishes
from engine.limits import MAX_ERRAND_LENGTH
from engine.rules.base import Record
from engine.rules.life import Outcome

MOST_OPEN = 200
USUAL_SNOOZE = timedelta(minutes=10)
FURTHEST_AHEAD = timedelta(days=3660)
HABIT_FROM = 3
_STEPS = {"HOURLY": timedelta(hours=1), "MINUTELY": timedelta(minutes=1)}
_OF_THE_HOUR = ("BYHOUR", "BYMINUTE")
_BETWEEN_NUDGES = timedelta(minutes=10)
_NUDGES_END, _GIVEN_UP_AFTER = timedelta(hours=3), timedelta(days=7)
_A_WRONG_CLOCK, _KEPT_FIRED = timedelta(days=7), 30

Closing = Literal[Outcome, "cancelled", "missed"]
"""One that is `missed` rang when she could not follow it up, so she makes nothing of it."""


class Ring(Record):
    """A reminder that has had no answer yet."""

    due: AwareDatetime
    at: AwareDatetime
    nudges: int = 0
    nudged_at: AwareDatetime | None = None


class Errand(Record):
    id: str
    story: str | None
    """Whose voice it has."""
    lang: Lang
    text: str
    made_at: AwareDatetime
    first: AwareDatetime | None = None
    at: AwareDatetime | None = None
    """The next time."""
    lacks_a_zone: bool = False
    """Its hour was named by a clock that gave only an offset, so daylight saving was not allowed for."""
    rule: str = ""
    until: AwareDatetime | None = None
    skipped: tuple[AwareDatetime, ...] = ()
    """Single times of one that repeats, which the player has called off."""
    launch: str | None = None
    """It waits for a start of the program other than this one."""
    snoozed_to: AwareDatetime | None = None
    ring: Ring | None = None
    fired: tuple[AwareDatetime, ...] = ()
    times_done: int = 0
    closed: Closing | None = None
    closed_at: AwareDatetime | None = None
    asked_in: str = ""
    """The line that asked for it."""
    turn: str = ""
    """The line that last changed it. Editing that line brings back `former`."""
    former: "Errand | None" = None

    @property
    def is_a_todo(self) -> bool:
        return not (self.at or self.snoozed_to or self.launch or self.ring)

    @property
    def parts(self) -> dict[str, str]:
        return dict(part.split("=") for part in self.rule.split(";") if part)

    @property
    def step(self) -> timedelta | None:
        """Of one that repeats by elapsed time."""
        parts = self.parts
        unit = _STEPS.get(parts.get("FREQ", "")) if parts.keys() <= {"FREQ", "INTERVAL"} else None
        return unit and unit * int(parts.get("INTERVAL", 1))

    def is_about(self, text: str) -> bool:
        return (letters(self.text) or self.text) == (letters(text) or text)

    def due(self, now: datetime) -> datetime | None:
        """In UTC."""
        times = (self.at and self._instant(self.at, now), self.snoozed_to)
        return None if self.closed else min((each.astimezone(UTC) for each in times if each), default=None)

    def falls_between(self, first: datetime, last: datetime) -> datetime | None:
        due = self.due(first)
        coming = due if not due or due >= first else self._next_after(first - timedelta(seconds=1))
        return coming.astimezone(first.tzinfo) if coming and first <= coming < last else None

    def timed(self, when: When | None, launch: str) -> Self:
        at = when.at if when else None
        return self.with_(
            first=at,
            at=at,
            lacks_a_zone=bool(when and at and when.names_an_hour and not isinstance(at.tzinfo, ZoneInfo)),
            rule=when.rule if when else "",
            until=when.until if when else None,
            launch=launch if when and when.trigger else None,
            skipped=(),
            snoozed_to=None,
            ring=None,
        )

    def moved(self, when: When, now: datetime) -> When:
        """A bare hour leaves it on its day, and repeating as it did."""
        due = self.due(now)
        if not (when.at and due) or when.rule or when.names_a_day:
            return when
        old = due.astimezone(now.tzinfo)
        same_day = datetime.combine(old, when.at.time(), now.tzinfo)
        halves = [same_day, same_day.replace(hour=(same_day.hour + 12) % 24)][: 1 + when.is_either_half]
        at = min((each for each in halves if each > now), key=lambda each: abs(each - old), default=when.at)
        dropped = () if self.parts.get("FREQ") in _STEPS else _OF_THE_HOUR
        kept = (f"{name}={value}" for name, value in self.parts.items() if name not in dropped)
        return When(at, ";".join(kept), self.until, names_an_hour=True)

    def changed_by(self, turn: str, changed: "Errand") -> "Errand":
        """Only the last line that changed it can be undone."""
        former = (
            self.former
            if self.turn == turn
            else self.with_(turn="" if self.former else self.turn, former=None)
        )
        return changed.with_(turn=turn, former=former)

    def snoozed(self, to: datetime) -> Self:
        """Of one that repeats, only this time is put off."""
        if not self.rule:
            return self.with_(at=to, lacks_a_zone=False, launch=None, ring=None, snoozed_to=None)
        at = self.at
        if at and not (self.ring or self.snoozed_to):
            at = self._next_after(self._instant(at, to).astimezone(to.tzinfo))
        return self.with_(at=at, snoozed_to=to, ring=None)

    def without(self, time: datetime, now: datetime) -> Self:
        """Of one that repeats."""
        if self.snoozed_to and self.snoozed_to.astimezone(UTC) == time.astimezone(UTC):
            return self.with_(snoozed_to=None)
        rest = self.with_(skipped=(*self.skipped, time)[-_KEPT_FIRED:])
        is_next = self.at and self._instant(self.at, now) == time.astimezone(UTC)
        return rest.with_(at=rest._next_after(time)) if is_next else rest

    def put_off(self, by: timedelta, now: datetime) -> Self:
        since = max(now.astimezone(UTC), (None if self.ring else self.due(now)) or now.astimezone(UTC))
        return self.snoozed((since + by).astimezone(now.tzinfo))

    def settled(self, how: Closing, now: datetime) -> Self:
        """One that repeats goes on, unless it is cancelled."""
        done = self.with_(ring=None, snoozed_to=None, times_done=self.times_done + (how == "done"))
        goes_on = self.rule and self.at and how != "cancelled"
        return done if goes_on else done.with_(closed=how, closed_at=now, at=None, launch=None)

    def rung(self, now: datetime, launch: str) -> Self | None:
        """None if it is not time. However many times have gone by, it rings once."""
        due = now.astimezone(UTC) if self.launch and self.launch != launch else self.due(now)
        if due is None or due > now:
            return None
        at, fired = self.at, self.fired
        if at and self._instant(at, now) <= now.astimezone(UTC):
            latest = max((each for each in self._times(now, until=now)), default=at) if self.rule else at
            at, fired = self._next_after(now), (*fired, latest)[-_KEPT_FIRED:]
        snoozed_to = self.snoozed_to if self.snoozed_to and self.snoozed_to > now else None
        # To undo a snooze or the like after this would make it ring again.
        made = {"turn": "", "former": None} if self.former else {}
        return self.with_(
            at=at, fired=fired, snoozed_to=snoozed_to, launch=None, ring=Ring(due=due, at=now), **made
        )

    def brought_back(self, now: datetime) -> Self:
        """When a clock that was far ahead is put right, one that repeats must not wait for that day."""
        if not (self.rule and self.fired and self.at and self.fired[-1] - now > _A_WRONG_CLOCK):
            return self
        return self.with_(at=self._next_after(now), ring=None, fired=tuple(e for e in self.fired if e <= now))

    def next_nudge(self, wishes: Wishes) -> datetime | None:
        """When the next follow-up is due or, after the last, when she gives up."""
        if not self.ring:
            return None
        last = self.ring.nudged_at or self.ring.at
        is_pursued = self.ring.nudges < wishes.follow_ups or self.ring.nudges == wishes.follow_ups > 0
        return (
            last + _BETWEEN_NUDGES * (self.ring.nudges + 1) if is_pursued else self.ring.at + _GIVEN_UP_AFTER
        )

    def followed_up(self, now: datetime, wishes: Wishes) -> tuple[Self, Literal["nudged", "ignored"] | None]:
        ring, next_nudge = self.ring, self.next_nudge(wishes)
        if not (ring and next_nudge and next_nudge <= now) or self.snoozed_to:
            return self, None
        if ring.nudges >= wishes.follow_ups > 0:
            return self.settled("ignored", now), "ignored"
        if now - ring.at >= _GIVEN_UP_AFTER:
            return self.settled("missed", now), None
        if wishes.is_quiet(now) or now - ring.at > _NUDGES_END:
            return self, None
        nudged = ring.model_copy(update={"nudges": ring.nudges + 1, "nudged_at": now})
        return self.with_(ring=nudged), "nudged"

    def _instant(self, at: datetime, now: datetime) -> datetime:
        floats = (
            not self.step if self.rule else self.lacks_a_zone and daylight.has_changed(self.made_at, at, now)
        )
        return (at.replace(tzinfo=now.tzinfo) if floats else at).astimezone(UTC)

    def _next_after(self, now: datetime) -> datetime | None:
        if not (self.rule and self.first):
            return None
        moment = now.astimezone(UTC)
        if step := self.step:
            first = self.first.astimezone(UTC)
            coming: datetime | None = first + max(0, (moment - first) // step + 1) * step
        else:
            coming = next((each for each in self._times(now) if each.astimezone(UTC) > moment), None)
        if coming and coming.astimezone(UTC) in (self._instant(each, now) for each in self.skipped):
            return self._next_after(coming.astimezone(now.tzinfo))
        return coming if coming and not (self.until and coming > self.until) else None

    def _times(self, like: datetime, until: datetime | None = None) -> Iterator[datetime]:
        from dateutil.rrule import rrulestr  # Most starts have no use for it.

        if self.step or not self.first:
            yield from filter(None, [until])
            return
        for face in rrulestr(self.rule, dtstart=self.first.replace(tzinfo=None)):
            moment = face.replace(tzinfo=like.tzinfo)
            if until and moment.astimezone(UTC) > until.astimezone(UTC):
                return
            yield moment

    def with_(self, **changes: object) -> Self:
        return self.model_copy(update=changes)


def shortened(text: str) -> str:
    return clipped(" ".join(text.split()), MAX_ERRAND_LENGTH)


def refuse_one_too_many(errands: Iterable[Errand]) -> None:
    if sum(not each.closed for each in errands) >= MOST_OPEN:
        raise GameError("too_many_errands", f"The list holds at most {MOST_OPEN} errands. Clear some first.")
