"""Fires what is due. It is marked in the save first, so that no crash or second program repeats it."""

from __future__ import annotations

import logging
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from random import Random
from typing import TYPE_CHECKING

from sqlalchemy import Connection

from engine.errors import GameError
from engine.language.errands import might_be_an_errand
from engine.language.writing import ends_as_a_question, run_together
from engine.lazy import LazyModule
from engine.library import Library
from engine.life import picking, wording
from engine.life.errands import Errand
from engine.packs.book import Book
from engine.packs.fields import PLAYER
from engine.packs.occasions import OfErrands
from engine.rules.life import ErrandSettled
from engine.state.node import Position
from engine.store import errands
from engine.turn.outside import Outside
from engine.view.daily import Notification, Tick

if TYPE_CHECKING:
    from engine.language import replying
    from engine.mind import tact, telling
    from engine.remembering import recalling
    from engine.turn import draft as drafting
    from engine.turn import errand_answers, voicing
else:
    replying = LazyModule("engine.language.replying")
    tact = LazyModule("engine.mind.tact")
    telling = LazyModule("engine.mind.telling")
    recalling = LazyModule("engine.remembering.recalling")
    drafting = LazyModule("engine.turn.draft")
    errand_answers = LazyModule("engine.turn.errand_answers")
    voicing = LazyModule("engine.turn.voicing")

_LATE_FROM, _WARMING_UP = timedelta(minutes=15), timedelta(seconds=20)
_MEMORIES_LOOKED_AT, _QUOTED = 12, 80
_log = logging.getLogger(__name__)


def ring(library: Library, present: Outside) -> Tick:
    listed = library.read(errands.read_all)
    rung: list[tuple[Errand, OfErrands]] = []
    if any(_moved_on(each, present)[0] != each for each in listed):
        # Whatever is slow comes before the commit, so that next to nothing lies between it and the player.
        _warm_up(library, listed, present)
        with library.database.writing() as connection:
            rung = list(_advance(connection, present))
            listed = errands.read_all(connection)
    notifications = tuple(_notification(library, *each, present) for each in rung)
    if not rung:
        _warm_up(library, listed, present)
    return Tick(notifications=notifications, next_at=min(_times_to_look(listed, present), default=None))


def _advance(connection: Connection, present: Outside) -> Iterator[tuple[Errand, OfErrands]]:
    for errand in sorted(
        errands.read_all(connection), key=lambda each: each.due(present.now) or each.made_at
    ):
        moved, what = _moved_on(errand, present)
        if moved != errand:
            errands.put(connection, moved)
        if what == "ignored" and errand.story:
            errands.add_outcome(connection, errand.story, ErrandSettled(text=errand.text, outcome="ignored"))
        elif what == "nudged" and moved.ring:
            yield moved, "last_nudge" if moved.ring.nudges == present.wishes.follow_ups else "nudge"
        elif what == "rung" and moved.ring:
            yield moved, "reminder_late" if present.now - moved.ring.due >= _LATE_FROM else "reminder"


def _moved_on(errand: Errand, present: Outside) -> tuple[Errand, str | None]:
    if errand.closed:
        return errand, None
    errand = errand.brought_back(present.now)
    if rung := errand.rung(present.now, present.launch):
        return rung, "rung"
    return errand.followed_up(present.now, present.wishes)


def _times_to_look(listed: list[Errand], present: Outside) -> Iterator[datetime]:
    now = present.now.astimezone(UTC)
    for errand in (each for each in listed if not each.closed):
        if due := errand.due(present.now):
            yield (due - _WARMING_UP if due - _WARMING_UP > now else due).astimezone(present.now.tzinfo)
        if nudge := errand.next_nudge(present.wishes):
            # One that quiet hours hold back is looked at now and then.
            yield (nudge if nudge > now else now + _LATE_FROM).astimezone(present.now.tzinfo)


def _warm_up(library: Library, listed: list[Errand], present: Outside) -> None:
    """Reading a story's pack can take longer than a reminder may be late."""
    soon = present.now.astimezone(UTC) + _WARMING_UP
    for story in {each.story for each in listed if (due := each.due(present.now)) and due <= soon}:
        _where_left(library, story)


def _where_left(library: Library, story: str | None) -> tuple[Book, Position] | None:
    try:
        return library.where_left(story) if story else None
    except GameError as error:
        _log.warning("A reminder's story could not be read (%s)", error.code)
        return None


def _notification(library: Library, errand: Errand, occasion: OfErrands, present: Outside) -> Notification:
    """In her voice or, failing that, in the player's own words."""
    text, speaker = errand.text, ""
    if errand.ring and (left := _where_left(library, errand.story)):
        book, position = left
        when = wording.moment_in_words(errand.ring.due, present.now, book.lang)
        text = _in_her_voice(library, book, position, errand, occasion, when) or text
        speaker = book.name(book.lead.id)
    return Notification(
        kind="follow_up" if occasion in ("nudge", "last_nudge") else "reminder",
        text=text,
        speaker=speaker,
        story=errand.story,
        errand=errand.id,
    )


def _in_her_voice(
    library: Library, book: Book, position: Position, errand: Errand, occasion: OfErrands, when: str
) -> str:
    """Empty if she has no line that gives the errand's words, or may not say them."""
    draft = drafting.Draft(book, position.state, depth=0, action=None)
    lines = voicing.wordings(draft, occasion, {"what": errand.text, "when": when})
    lines = [each for each in lines if errand.text in each]
    if not lines or errand_answers.sayable(draft, errand.text) != errand.text:
        return ""
    dice = Random(f"{errand.id}|{errand.ring}")
    text = dice.choice(lines)
    quote = _related(library, book, position, errand) if occasion in ("reminder", "reminder_late") else ""
    if quote and (more := voicing.wordings(draft, "reminder_memory", {"quote": quote})):
        return run_together((text, dice.choice(more)), book.lang)
    return text


def _related(library: Library, book: Book, position: Position, errand: Errand) -> str:
    """Something that the player once said of it, unless it is grave or has rung before."""
    if len(errand.fired) > 1:
        return ""
    try:
        found = library.read(
            lambda c: recalling.ranking(c, book, position, errand.text, _MEMORIES_LOOKED_AT, {})
        )
    except GameError:
        return ""
    business = position.state.loops.of(book.lead.id)
    for each in found:
        trace = each.memory.trace
        is_theirs = trace.speaker == PLAYER and trace.form == "line" and not each.memory.outdated
        if is_theirs and each.memory.clarity == "vivid" and picking.bears_on(errand, trace.text):
            is_unfit = (
                might_be_an_errand(trace.text)
                or replying.is_grave(trace.text)
                or ends_as_a_question(trace.text)
            )
            if not (is_unfit or tact.is_off_limits(business, trace.text, frozenset())):
                return telling.excerpt(trace.text, each.reason.words, _QUOTED)
    return ""
