"""Recall by meaning in the save: a model's measure, the lines to send, and the nearest to a query."""

import re
from collections.abc import Sequence
from contextlib import suppress
from heapq import nlargest, nsmallest

from pydantic import ValidationError
from sqlalchemy import Connection

from engine.language.keywords import query_terms
from engine.mind.fading import standing_of
from engine.mind.telling import excerpt
from engine.packs.book import Book
from engine.packs.fields import PLAYER
from engine.store import memories, vectors
from engine.store.annotations import annotate, annotation_at
from engine.store.lineage import Lineage, key_of
from engine.tending.space import Space

VERSION = 1
"""Raise it when the yardsticks or the packing change, and the vectors are made again."""
_LONGEST_LINE = 400
_SIFTED, _NEAREST = 128, 12


def space_of(connection: Connection, story: str, model: str) -> Space | None:
    with suppress(ValidationError):
        stored = annotation_at(connection, _root(connection, story), f"meaning:{model}", VERSION)
        return Space.model_validate_json(stored or b"")
    return None


def start_over(connection: Connection, story: str, model: str, space: Space) -> None:
    vectors.drop(connection, story, model)
    body = space.model_dump_json().encode()
    annotate(connection, _root(connection, story), f"meaning:{model}", VERSION, body)


def as_sent(text: str) -> str:
    """Empty for a line with no word of substance, which would be like every other such line."""
    sent = excerpt(text[: 4 * _LONGEST_LINE], longest=_LONGEST_LINE)
    return sent if query_terms(sent) else ""


def as_asked(book: Book, line: str) -> str:
    """With a name in it, a line would be like every other that only greets them."""
    names = [re.escape(name) for name in map(book.name, (PLAYER, book.lead.id)) if query_terms(name)]
    named = rf"(?<![a-z0-9])(?:{'|'.join(names)})(?:['’]s)?(?![a-z0-9])"
    return as_sent(re.sub(named, " ", as_sent(line), flags=re.IGNORECASE) if names else line)


def to_send(connection: Connection, lineage: Lineage, who: str, ids: Sequence[int]) -> dict[int, str]:
    """Without those that are forgotten here. Another branch may still send them."""
    stored = memories.read(connection, _still_held(connection, lineage, who, ids))
    return {memory: as_sent(each.trace.text) for memory, each in stored.items()}


def nearest(
    connection: Connection,
    lineage: Lineage,
    who: str,
    model: str,
    space: Space,
    signs: Sequence[tuple[int, bytes]],
    query: bytes,
) -> dict[str, float]:
    wanted, number = int.from_bytes(query[: space.sign_bytes]), int.from_bytes
    apart = [((number(its) ^ wanted).bit_count(), -memory) for memory, its in signs]
    sifted = _still_held(connection, lineage, who, [-memory for _, memory in nsmallest(_SIFTED, apart)])
    alike = {
        memory: space.likeness(query, vector)
        for memory, vector in vectors.read(connection, model, sifted).items()
    }
    best = nlargest(_NEAREST, alike, key=lambda memory: (alike[memory], memory))
    return {key_of(memory): round(alike[memory], 3) for memory in best if alike[memory]}


def _still_held(connection: Connection, lineage: Lineage, who: str, ids: Sequence[int]) -> list[int]:
    marks = memories.marks_on(connection, lineage, who, ids)
    return [each for each in ids if not standing_of(marks.get(each, ())).gone]


def _root(connection: Connection, story: str) -> int:
    first = connection.exec_driver_sql("SELECT min(id) FROM nodes WHERE story = ?", (story,))
    return first.scalar() or 0
