"""Work that follows a turn. It is queued with the turn, and its results and its end share one transaction."""

import secrets
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal

from sqlalchemy import Connection, delete, or_, select, update
from sqlalchemy.dialects.sqlite import insert

from engine.store.tables import job_requests, jobs

JobKind = Literal["consolidate", "retell"]
MOST_ATTEMPTS = 3


@dataclass(frozen=True)
class Job:
    id: int
    node: int
    lease: str


def enqueue(connection: Connection, kind: JobKind, node_id: int) -> None:
    row = {"kind": kind, "node": node_id, "attempts": 0, "lease": "", "leased_at": 0}
    connection.execute(insert(jobs).on_conflict_do_nothing(), row)


def waiting(connection: Connection, kind: JobKind) -> bool:
    query = "SELECT 1 FROM jobs WHERE kind = ? AND attempts < ? LIMIT 1"
    return connection.exec_driver_sql(query, (kind, MOST_ATTEMPTS)).first() is not None


def claim(connection: Connection, kind: JobKind, now: datetime, lease_seconds: int) -> Job | None:
    """The attempt is counted before it is made, so a job that kills its process is not tried for ever."""
    moment = int(now.timestamp())
    # A lease from the future is as dead as an old one: the clock has been set back.
    free = or_(jobs.c.lease == "", ~jobs.c.leased_at.between(moment - lease_seconds, moment + lease_seconds))
    waiting = select(jobs).where(jobs.c.kind == kind, jobs.c.attempts < MOST_ATTEMPTS, free)
    if (row := connection.execute(waiting.order_by(jobs.c.id).limit(1)).first()) is None:
        return None
    job = Job(row.id, row.node, secrets.token_hex(8))
    taken = {"attempts": row.attempts + 1, "lease": job.lease, "leased_at": moment}
    connection.execute(update(jobs).where(jobs.c.id == job.id).values(taken))
    return job


def finish(connection: Connection, job: Job) -> bool:
    """False if another has taken it over, in which case nothing of it may be written."""
    return bool(
        connection.execute(delete(jobs).where(jobs.c.id == job.id, jobs.c.lease == job.lease)).rowcount
    )


def give_back(connection: Connection, job: Job) -> None:
    """For one that was stopped through no fault of its own."""
    mine = update(jobs).where(jobs.c.id == job.id, jobs.c.lease == job.lease)
    connection.execute(mine.values(lease="", attempts=jobs.c.attempts - 1))


def spend_request(connection: Connection, now: datetime, daily_budget: int) -> bool:
    """Counts one request to a model, unless the day's are used up."""
    day = now.astimezone(UTC).date().isoformat()
    if (
        connection.scalar(select(job_requests.c.requests).where(job_requests.c.day == day)) or 0
    ) >= daily_budget:
        return False
    counted = insert(job_requests).on_conflict_do_update(
        ["day"], set_={"requests": job_requests.c.requests + 1}
    )
    connection.execute(counted, {"day": day, "requests": 1})
    return True
