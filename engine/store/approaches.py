"""When she has spoken first, and with what. It is outside the tree, so that no rewind lifts the cap."""

from datetime import datetime, timedelta

from sqlalchemy import Connection, insert, or_, select

from engine.store.tables import approaches

_A_DAY = int(timedelta(days=1).total_seconds())


def add(connection: Connection, story: str, subject: str, words: str, now: datetime) -> None:
    row = {"story": story, "subject": subject, "words": words, "day": now.date().isoformat()}
    connection.execute(insert(approaches), row | {"at": int(now.timestamp())})


def lately(connection: Connection, now: datetime) -> list[timedelta]:
    """How far off each is, of any story, that has today's date or is within a day either way of the clock."""
    moment = int(now.timestamp())
    is_near = or_(
        approaches.c.at.between(moment - _A_DAY, moment + _A_DAY), approaches.c.day == now.date().isoformat()
    )
    return [
        timedelta(seconds=abs(moment - at))
        for at in connection.scalars(select(approaches.c.at).where(is_near))
    ]


def used(connection: Connection, story: str) -> set[str]:
    """The subjects, and the digests of the words."""
    rows = connection.execute(
        select(approaches.c.subject, approaches.c.words).where(approaches.c.story == story)
    )
    return {each for row in rows for each in row}
