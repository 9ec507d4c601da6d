"""Promises: proposed, then accepted or declined; accepted, then fulfilled, broken or released."""

from datetime import datetime
from typing import Literal

from pydantic import AwareDatetime

from engine.language.writing import letters
from engine.packs.fields import PromiseStatus
from engine.rules.base import Record, Refusal

MAX_OPEN = 8
MAX_IMPROVISED = 24

_MAY_FOLLOW: dict[PromiseStatus, tuple[PromiseStatus, ...]] = {
    "proposed": ("accepted", "declined"),
    "accepted": ("fulfilled", "broken", "released"),
}


class Promise(Record):
    id: str
    by: str
    to: str
    text: str
    due: AwareDatetime | None
    authored: bool
    turn: int
    status: PromiseStatus = "proposed"
    witnesses: tuple[str, ...] = ()
    """Noted only in a story with company."""

    @property
    def open(self) -> bool:
        return self.status in _MAY_FOLLOW

    def overdue(self, now: datetime) -> bool:
        return self.open and self.due is not None and now > self.due


class Promises(Record):
    by_id: dict[str, Promise] = {}


class PromiseProposed(Record):
    type: Literal["promise_proposed"] = "promise_proposed"
    promise: Promise


class PromiseChanged(Record):
    type: Literal["promise_changed"] = "promise_changed"
    promise: str
    status: PromiseStatus


class PromiseArchived(Record):
    """Keeps the state bounded. The promise stays in the log."""

    type: Literal["promise_archived"] = "promise_archived"
    promise: str


Event = PromiseProposed | PromiseChanged | PromiseArchived


def decide_propose(promises: Promises, promise: Promise, now: datetime) -> list[Event] | Refusal:
    earlier = promises.by_id.get(promise.id)
    still_open = [other for other in promises.by_id.values() if other.open]
    if (earlier and earlier.status != "declined") or any(
        other.by == promise.by and letters(other.text) == letters(promise.text) for other in still_open
    ):
        return Refusal("no_change", "That promise has already been made.")
    if promise.overdue(now):
        return Refusal("too_late", "That deadline has already passed.")
    if len(still_open) >= MAX_OPEN and not promise.authored:
        return Refusal("too_many", "Too many promises are open already.")
    improvised = [other for other in promises.by_id.values() if not other.authored]
    settled = [other for other in improvised if not other.open]
    surplus = settled[: max(0, len(improvised) + 1 - MAX_IMPROVISED)]
    return [*(PromiseArchived(promise=old.id) for old in surplus), PromiseProposed(promise=promise)]


def decide_status(promises: Promises, promise_id: str, status: PromiseStatus) -> list[Event] | Refusal:
    promise = promises.by_id.get(promise_id)
    if promise is None:
        return Refusal("unknown", "There is no such promise.")
    if promise.status == status:
        return Refusal("no_change", f"That promise is already {status}.")
    if status not in _MAY_FOLLOW.get(promise.status, ()):
        return Refusal("not_open", f"That promise is {promise.status}, so it cannot become {status}.")
    return [PromiseChanged(promise=promise_id, status=status)]


def evolve(promises: Promises, event: Event) -> Promises:
    by_id = dict(promises.by_id)
    match event:
        case PromiseProposed():
            by_id[event.promise.id] = event.promise
        case PromiseChanged():
            by_id[event.promise] = by_id[event.promise].model_copy(update={"status": event.status})
        case PromiseArchived():
            del by_id[event.promise]
    return promises.model_copy(update={"by_id": by_id})
