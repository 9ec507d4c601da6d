"""What the search index has answered, carried from one turn to the next.

Seeking a term costs more as the index grows, and turn after turn asks for the same names and common words.
It must see only committed rows, since the id of one that is rolled back is used again.
"""

from array import array
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from sqlalchemy import Connection

from engine.store import memories
from engine.store.lineage import Lineage, depth_of, driver

_MOST_KEPT, _MOST_TURNS_BEHIND = 512, 4


class _Question(NamedTuple):
    terms: frozenset[str]
    unless: str


class _Answer(NamedTuple):
    ids: "array[int]"
    limit: int


class _Kept:
    def __init__(self) -> None:
        self.at = -1
        """The first id of the node that the answers hold for."""
        self.answers: dict[_Question, _Answer] = {}

    def follow(self, connection: Connection, lineage: Lineage) -> None:
        """A step or two down the same path only adds its rows. Any other move starts afresh."""
        if (here := lineage.at(lineage.depth)) == self.at:
            return
        since, answers, self.answers = depth_of(self.at), self.answers, {}
        if self.at in lineage and lineage.depth - since <= _MOST_TURNS_BEHIND:
            for row_id, terms in reversed(_rows_below(connection, lineage, since)):
                for question in [each for each in answers if each.terms <= terms]:
                    if question.unless not in terms:
                        ids, limit = answers[question]
                        ids.insert(0, row_id)
                        del ids[limit:]
            self.answers = answers
        self.at = here


def holding(
    connection: Connection, lineage: Lineage, terms: Sequence[str], limit: int, who: str
) -> list[int]:
    """The same as `memories.holding`."""
    kept: _Kept = connection.info.get(__name__) or connection.info.setdefault(__name__, _Kept())
    kept.follow(connection, lineage)
    question = _Question(frozenset(terms), memories.missed_by(who))
    answer = kept.answers.pop(question, None)
    if answer is None or len(answer.ids) == answer.limit < limit:
        answer = _Answer(array("q", memories.holding(connection, lineage, terms, limit, who)), limit)
    kept.answers[question] = answer
    if len(kept.answers) > _MOST_KEPT:
        del kept.answers[next(iter(kept.answers))]
    return answer.ids[:limit].tolist()


def _rows_below(connection: Connection, lineage: Lineage, depth: int) -> list[tuple[int, set[str]]]:
    """The newest first."""
    query = "SELECT id, terms FROM memories WHERE id BETWEEN ? AND ? ORDER BY id DESC"
    rows = lineage.descending(lambda *ends: driver(connection).execute(query, ends))
    return [(row[0], set(row[1].split())) for row in takewhile(lambda row: depth_of(row[0]) > depth, rows)]
