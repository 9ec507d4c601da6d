"""Work that follows a turn. It is queued with the turn, and its results and its end share one transaction."""

import secrets
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal

from sqlalchemy import Connection, select
from sqlalchemy.dialects.sqlite import insert

from engine.store.lineage import driver
from engine.store.tables import job_requests

JobKind = Literal["consolidate", "retell"]
MOST_ATTEMPTS = 3


@dataclass(frozen=True)
class Job:
    id: int
    node: int
    lease: str


def enqueue(connection: Connection, kind: JobKind, node_id: int) -> None:
    connection.exec_driver_sql(
        "INSERT OR IGNORE INTO jobs (kind, node, attempts, lease, leased_at) VALUES (?, ?, 0, '', 0)",
        (kind, node_id),
    )


def free(connection: Connection, kind: JobKind, now: datetime, lease_seconds: int) -> list[tuple[int, int]]:
    """Each with its node, the newest first."""
    return _free(connection, kind, now, lease_seconds, -1)


def next_free(connection: Connection, kind: JobKind, now: datetime, lease_seconds: int) -> int | None:
    """The newest, so that a long import does not keep today's waiting."""
    return next((job for job, _ in _free(connection, kind, now, lease_seconds, 1)), None)


def claim(connection: Connection, kind: JobKind, now: datetime, lease_seconds: int) -> Job | None:
    job = next_free(connection, kind, now, lease_seconds)
    return None if job is None else take(connection, job, now)


def take(connection: Connection, job: int, now: datetime) -> Job:
    """The attempt is counted before it is made, so a job that kills its process is not tried for ever."""
    lease = secrets.token_hex(8)
    taken = connection.exec_driver_sql(
        "UPDATE jobs SET attempts = attempts + 1, lease = ?, leased_at = ? WHERE id = ? RETURNING node",
        (lease, int(now.timestamp()), job),
    )
    return Job(job, taken.scalar_one(), lease)


def finish(connection: Connection, job: Job) -> bool:
    """False if another has taken it over, in which case nothing of it may be written."""
    ended = connection.exec_driver_sql("DELETE FROM jobs WHERE id = ? AND lease = ?", (job.id, job.lease))
    return bool(ended.rowcount)


def give_back(connection: Connection, job: Job) -> None:
    """For one that was stopped through no fault of its own."""
    connection.exec_driver_sql(
        "UPDATE jobs SET lease = '', attempts = attempts - 1 WHERE id = ? AND lease = ?", (job.id, job.lease)
    )


def spend_request(connection: Connection, now: datetime, daily_budget: int) -> bool:
    """Counts one request to a model, unless the day's are used up."""
    day = now.astimezone(UTC).date().isoformat()
    spent = connection.scalar(select(job_requests.c.requests).where(job_requests.c.day == day)) or 0
    if spent >= daily_budget:
        return False
    counted = insert(job_requests).on_conflict_do_update(
        ["day"], set_={"requests": job_requests.c.requests + 1}
    )
    connection.execute(counted, {"day": day, "requests": 1})
    return True


def _free(
    connection: Connection, kind: JobKind, now: datetime, lease_seconds: int, limit: int
) -> list[tuple[int, int]]:
    # A lease from the future is as dead as an old one: the clock has been set back.
    return (
        driver(connection)
        .execute(
            "SELECT id, node FROM jobs WHERE kind = ? AND attempts < ?"
            " AND (lease = '' OR abs(leased_at - ?) > ?) ORDER BY node DESC LIMIT ?",
            (kind, MOST_ATTEMPTS, int(now.timestamp()), lease_seconds, limit),
        )
        .fetchall()
    )
