"""The album's contents and its pages. A page looks at only so many memories, however many there are."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import dropwhile, islice

from engine.errors import GameError
from engine.language.keywords import index_terms
from engine.language.writing import fold
from engine.mind.fading import VIVID, Standing, retrievability
from engine.mind.traces import Trace
from engine.remembering.album_gate import Gate
from engine.remembering.album_loops import loop_figures, loop_memories
from engine.remembering.chapters import Chapters
from engine.remembering.writing import signature
from engine.store import leafing, memories
from engine.store.lineage import key_of
from engine.view.album import MAX_QUERY_LENGTH, MOST_ON_A_PAGE, Album, AlbumMemory, AlbumPage, Section

MOST_LOOKED_AT = 4000
_BATCH, _MOST_HABIT_MARKS = 200, 2000
_LAST_WORD = re.compile(r"[a-z0-9]+$")


def contents(gate: Gate, after: str | None) -> Album:
    chapters, more = Chapters(gate).listed(after)
    return Album(lead=gate.book.name(gate.who), chapters=tuple(chapters), more=more, loops=loop_figures(gate))


def page(gate: Gate, section: Section, which: str, after: str | None, limit: int) -> AlbumPage:
    """`which` is a chapter's id, or the words to search for. Only a chapter reads oldest first."""
    connection, lineage = gate.connection, gate.lineage
    last = None if after is None else lineage.find(after)
    if after is not None and last is None:
        raise GameError("bad_request", "`after` must be the `more` of a page of this branch.")
    if not 1 <= limit <= MOST_ON_A_PAGE or len(which) > MAX_QUERY_LENGTH:
        raise GameError(
            "bad_request",
            f"A page holds 1 to {MOST_ON_A_PAGE} memories, and a search up to {MAX_QUERY_LENGTH} characters.",
        )
    leaves = _Leaves(gate, limit)
    match section:
        case "chapter":
            ids = leafing.ids_at(connection, lineage, Chapters(gate).depths(which))
            return leaves.turn(each for each in ids if last is None or each > last)
        case "search":
            return _found(gate, leaves, which, last)
        case "fading":
            # A mark can only strengthen a memory, so most are ruled out before their marks are read.
            return leaves.turn(
                (each.id for each in memories.newest(connection, lineage, last)),
                likely=lambda trace: retrievability(trace, Standing(), gate.now) < VIVID,
                wanted=lambda memory: memory.clarity != "vivid",
            )
        case "pinned":
            pinned = memories.marked(connection, lineage, gate.who, "pinned")
            return leaves.turn(_newest(pinned, last), wanted=lambda memory: memory.pinned)
        case "facts":
            told = (known.memory for known in memories.details(connection, lineage, gate.who))
            return leaves.turn(_newest(told, last), wanted=lambda memory: bool(memory.facts))
        case "habits":
            return leaves.turn(_newest(_habits(gate), last))
        case "loops":
            ids = loop_memories(gate)
            rest = islice(dropwhile(lambda each: each != last, ids), 1, None)
            return leaves.turn(ids if last is None else rest, wanted=lambda memory: memory.loop is not None)


class _Leaves:
    def __init__(self, gate: Gate, limit: int) -> None:
        self._gate, self._limit = gate, limit

    def turn(
        self,
        ids: Iterable[int],
        *,
        likely: Callable[[Trace], bool] | None = None,
        wanted: Callable[[AlbumMemory], bool] = lambda _memory: True,
    ) -> AlbumPage:
        """One more than the limit is looked for, so that `more` does not point at what is hidden."""
        gate, ahead = self._gate, iter(ids)
        found: list[AlbumMemory] = []
        for _ in range(MOST_LOOKED_AT // _BATCH):
            if not (batch := list(islice(ahead, _BATCH))):
                return AlbumPage(memories=tuple(found), more=None)
            reached = batch[-1]
            if likely:
                stored = memories.read(gate.connection, batch)
                batch = [each for each in batch if likely(stored[each].trace)]
            found += filter(wanted, gate.views(gate.passed(batch)))
            if len(found) > self._limit:
                return AlbumPage(memories=tuple(found[: self._limit]), more=found[self._limit - 1].id)
        return AlbumPage(memories=tuple(found), more=key_of(reached) if next(ahead, None) else None)


def _newest(ids: Iterable[int], last: int | None) -> list[int]:
    return sorted({each for each in ids if last is None or each < last}, reverse=True)


def _habits(gate: Gate) -> Iterable[int]:
    """Each by the last time that it was said."""
    marked = islice(memories.marked(gate.connection, gate.lineage, gate.who, "habit"), _MOST_HABIT_MARKS)
    said = sorted(memories.read(gate.connection, marked).values(), key=lambda each: each.id)
    return {signature(each.trace): each.id for each in said}.values()


def _found(gate: Gate, leaves: _Leaves, query: str, last: int | None) -> AlbumPage:
    """The index also holds words that a memory was only filed under, so each is checked against its own."""
    terms, words = index_terms(query), fold(query).split()
    if not terms:
        # Little words such as "you" are not in the index.
        ids: Iterator[int] = (each.id for each in memories.newest(gate.connection, gate.lineage, last))
        return leaves.turn(ids if words else (), likely=lambda trace: _spells_out(trace.text, words))
    typing = _LAST_WORD.search(words[-1])
    start = typing[0] if typing and index_terms(typing[0]) == terms[-1:] else ""
    begun = re.compile(rf"(?<![a-z0-9]){start}")

    def holds(trace: Trace) -> bool:
        missing = set(terms).difference(index_terms(trace.text))
        return not missing or bool(start and missing == {terms[-1]} and begun.search(fold(trace.text)))

    match = memories.all_of(terms) + ("*" if start else "")
    ids = memories.matching(gate.connection, gate.lineage, match, last)
    return leaves.turn(ids, likely=holds)


def _spells_out(text: str, words: Iterable[str]) -> bool:
    folded = fold(text)
    return all(word in folded for word in words)
