"""The list of errands, as the player reads and changes it by hand."""

import secrets
from collections.abc import Callable
from datetime import UTC, datetime, timedelta

from sqlalchemy import Connection

from engine.errors import GameError
from engine.language.errands import read_when
from engine.language.errands.meanings import When
from engine.language.writing import Lang
from engine.life import picking, wording
from engine.life.errands import FURTHEST_AHEAD, Errand, refuse_one_too_many
from engine.limits import MAX_ERRAND_LENGTH
from engine.rules.life import ErrandSettled
from engine.store import errands
from engine.turn.outside import Outside
from engine.view.daily import ErrandView


def listed(connection: Connection, now: datetime, lang: Lang | None, *, closed: bool) -> list[ErrandView]:
    every = errands.read_all(connection)
    past = sorted(
        (each for each in every if each.closed), key=lambda each: each.closed_at or now, reverse=True
    )
    return [view_of(each, now, lang) for each in (past if closed else picking.in_order(every, now))]


def view_of(errand: Errand, now: datetime, lang: Lang | None = None) -> ErrandView:
    due = errand.due(now)
    return ErrandView(
        id=errand.id,
        text=errand.text,
        story=errand.story,
        due=due and due.astimezone(now.tzinfo),
        when=wording.when_in_words(errand, now, lang or errand.lang),
        repeat=errand.rule,
        rang=errand.ring and errand.ring.at.astimezone(now.tzinfo),
        closed=errand.closed,
    )


def blank(text: str, story: str | None, lang: Lang, now: datetime) -> Errand:
    return Errand(id=secrets.token_hex(6), story=story, lang=lang, text=_checked(text), made_at=now)


def add(connection: Connection, errand: Errand, when: str | datetime, present: Outside) -> Errand:
    refuse_one_too_many(errands.read_all(connection))
    errands.put(connection, timed := errand.timed(understood(when, present.now), present.launch))
    return timed


def edit(
    connection: Connection, key: str, text: str | None, when: str | datetime | None, present: Outside
) -> Errand:
    def edited(errand: Errand) -> Errand:
        named = errand if text is None else errand.with_(text=_checked(text))
        return named if when is None else named.timed(understood(when, present.now), present.launch)

    return _change(connection, key, edited)


def snooze(connection: Connection, key: str, by: timedelta, now: datetime) -> Errand:
    if not timedelta() < by < FURTHEST_AHEAD:
        raise GameError("bad_time", "A reminder can be put off by up to ten years.")
    return _change(connection, key, lambda errand: errand.put_off(by, now))


def finish(connection: Connection, key: str, now: datetime) -> Errand:
    done = _change(connection, key, lambda errand: errand.settled("done", now))
    if done.story:
        errands.add_outcome(connection, done.story, ErrandSettled(text=done.text, outcome="done"))
    return done


def cancel(connection: Connection, key: str, now: datetime) -> Errand:
    return _change(connection, key, lambda errand: errand.settled("cancelled", now))


def understood(when: str | datetime, now: datetime) -> When | None:
    """None for no words at all, which makes a to-do."""
    if isinstance(when, datetime):
        if not now.astimezone(UTC) < when < now + FURTHEST_AHEAD:
            raise GameError("bad_time", "That time is not within the next ten years.")
        return When(when.astimezone(now.tzinfo))
    read = read_when(when, now) if when.strip() else None
    if when.strip() and (read is None or read.trigger not in (None, "launch")):
        raise GameError(
            "bad_time", "That is not a time ahead. Try “tomorrow at 9” or “every Monday at 18:00”."
        )
    return read


def _change(connection: Connection, key: str, change: Callable[[Errand], Errand]) -> Errand:
    errand = next((each for each in errands.read_all(connection) if each.id == key and not each.closed), None)
    if errand is None:
        raise GameError("unknown_errand", "There is no open errand with that id.")
    # No line of the story may undo what was done by hand.
    errands.put(connection, changed := change(errand).with_(turn="", former=None))
    return changed


def _checked(text: str) -> str:
    if not (words := " ".join(text.split())):
        raise GameError("empty_line", "An errand needs words.")
    if len(words) > MAX_ERRAND_LENGTH:
        raise GameError("line_too_long", f"An errand may have at most {MAX_ERRAND_LENGTH} characters.")
    return words
