"""The `retell` job in the save: what of a stretch may be sent, and what of the answer is kept."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection

from engine.language.writing import Lang, estimate_tokens, to_traditional
from engine.mind.fading import Mark, standing_of
from engine.mind.telling import excerpt
from engine.packs.book import Book
from engine.packs.fields import PLAYER
from engine.remembering.consolidating import stretch_of
from engine.state.node import Position
from engine.store import jobs, memories, stretches
from engine.store.lineage import Lineage, place_of
from engine.store.memories import Stored
from engine.tending.faithfulness import is_faithful, is_for_all_ages, keeps_to
from engine.turn.guards import check_text

LEASE_SECONDS = 900
_MOST_LINES, _LONGEST_LINE, _MOST_TOKENS = 12, 400, 1000
_LONGEST_GIST, _LONGEST_TITLE = 160, 60


@dataclass(frozen=True)
class Line:
    memory: Stored
    text: str
    """As much of it as is sent."""
    speaker: str
    company: tuple[str, ...]


@dataclass(frozen=True)
class Commission:
    job: jobs.Job
    lines: tuple[Line, ...]


@dataclass(frozen=True)
class Retold:
    """As the model gave it."""

    title: str
    gists: Mapping[int, str]
    """By the line's number, from 1."""


def due(connection: Connection, at: Position, now: datetime) -> list[tuple[int, int]]:
    """Jobs with their nodes. Those of another branch wait until it is played."""
    lineage, waiting = Lineage(connection, at.here.id), jobs.free(connection, "retell", now, LEASE_SECONDS)
    return [(job, node) for job, node in waiting if _is_on(connection, lineage, node)]


def take(connection: Connection, book: Book, at: Position, now: datetime, budget: int) -> Commission | None:
    """A job with nothing left to send ends here, at no cost."""
    lineage = Lineage(connection, at.here.id)
    for job, node in due(connection, at, now):
        if lines := _lines(connection, book, lineage, node):
            is_paid = jobs.spend_request(connection, now, budget)
            return Commission(jobs.take(connection, job, now), lines) if is_paid else None
        jobs.finish(connection, jobs.take(connection, job, now))
    return None


def keep(connection: Connection, book: Book, at: Position, commission: Commission, retold: Retold) -> bool:
    """Ends the job. False if it is no longer ours, and then nothing is written."""
    if not jobs.finish(connection, commission.job):
        return False

    def may_be_shown(text: str, longest: int) -> bool:
        return len(text) <= longest and is_for_all_ages(text) and not check_text(book, at.state, text)

    lineage, place, stretch, _ = stretch_of(connection, commission.job.node)
    for number, line in enumerate(commission.lines, 1):
        gist = _tidied(retold.gists.get(number, ""), book.lang)
        if may_be_shown(gist, _LONGEST_GIST) and is_faithful(gist, line.text, line.company):
            for who in set(line.memory.trace.witnesses) - {PLAYER}:
                memories.mark(
                    connection, place, line.memory.id, who, Mark("kept", lineage.depth, stretch.ended, gist)
                )
    title, whole = _tidied(retold.title, book.lang), "\n".join(line.text for line in commission.lines)
    company = {name for line in commission.lines for name in line.company}
    if may_be_shown(title, _LONGEST_TITLE) and keeps_to(title, whole, company):
        stretches.put(connection, place, stretch._replace(title=title))
    return True


def _is_on(connection: Connection, lineage: Lineage, node: int) -> bool:
    from_node = connection.exec_driver_sql("SELECT branch, depth FROM nodes WHERE id = ?", (node,))
    return place_of(*from_node.one()) in lineage


def _lines(connection: Connection, book: Book, now_on: Lineage, node: int) -> tuple[Line, ...]:
    """The weightiest that fit the smallest context, in the order in which they were said."""
    lines: list[Line] = []
    room = _MOST_TOKENS
    for each in sorted(_sendable(connection, now_on, node), key=lambda each: -each.trace.salience):
        trace, text = each.trace, excerpt(each.trace.text, longest=_LONGEST_LINE)
        if (tokens := estimate_tokens(text)) <= room and len(lines) < _MOST_LINES:
            speaker = "the player" if trace.speaker == PLAYER else _name(book, trace.speaker) or "narration"
            lines.append(Line(each, text, speaker, tuple(_name(book, who) for who in trace.witnesses)))
            room -= tokens
    return tuple(sorted(lines, key=lambda line: line.memory.id))


def _sendable(connection: Connection, now_on: Lineage, node: int) -> Iterator[Stored]:
    """Forgetting comes after the stretch, so it is looked for where the player is now."""
    *_, traces = stretch_of(connection, node)
    for each in traces:
        if each.trace.is_known_to_player and is_for_all_ages(each.trace.text):
            standings = [
                standing_of(memories.marks_on(connection, now_on, who, [each.id]).get(each.id, ()))
                for who in each.trace.witnesses
            ]
            is_kept = any(its.kept for its in standings) and not any(its.gone for its in standings)
            if is_kept and not _was_imported(connection, each.node):
                yield each


def _was_imported(connection: Connection, node: int) -> bool:
    return connection.exec_driver_sql("SELECT kind FROM nodes WHERE id = ?", (node,)).scalar() == "import"


def _name(book: Book, who: str) -> str:
    return book.name(who) if who == PLAYER or who in book.cast else ""


def _tidied(text: str, lang: Lang) -> str:
    plain = " ".join(text.encode(errors="replace").decode().split()).strip('"“”「」《》').rstrip(".。")
    return to_traditional(plain) if lang == "zh-TW" else plain
