"""The other memories from which she would still know something that she is to forget."""

from collections.abc import Iterator
from itertools import takewhile

from sqlalchemy import Connection

from engine.language.conversing import plan_in
from engine.language.cues import NEGATES
from engine.language.keywords import index_terms, query_terms
from engine.language.writing import fold, letters, mentions
from engine.packs.fields import PLAYER
from engine.store import memories
from engine.store.lineage import LAST_NUMBER, Lineage, key_of
from engine.store.memories import Stored

_MOST_LOOKED_AT, _TERMS_LOOKED_FOR = 200, 8
# In bytes, so that a Chinese character counts for three letters. Anything shorter turns up by chance.
_SHORTEST_QUOTE, _START_OF_A_QUOTE = 12, 40
_FEWEST_SHARED, _OF_A_RESTATEMENT = 2, 0.65
_USES = ("recalled", "blurred", "raised", "confirmed")


def echoes_of(connection: Connection, lineage: Lineage, who: str, memory: int) -> tuple[str, ...]:
    (stored,) = memories.read(connection, [memory]).values()
    tellings = [stored, *_other_tellings(connection, lineage, who, stored)]
    found = [*tellings, *_quotations(connection, lineage, stored)]
    if stored.trace.speaker == PLAYER and stored.trace.form in ("line", "boundary"):
        found += _replies(connection, lineage, stored.trace.depth)
    for telling in tellings:
        marks = memories.marks_on(connection, lineage, who, [telling.id]).get(telling.id, ())
        used_at = {mark.depth for mark in marks if mark.kind in _USES}
        if telling.trace.speaker == PLAYER:
            used_at.add(telling.trace.depth)
        words = query_terms(telling.trace.text)
        for reply in (each for depth in used_at for each in _replies(connection, lineage, depth)):
            if sum(words.get(term, 0) for term in index_terms(reply.trace.text)) >= 1:
                found.append(reply)
    known = {each.id for each in found if each.trace.is_known_to_player}
    return tuple(map(key_of, sorted(known - {memory})))


def _other_tellings(connection: Connection, lineage: Lineage, who: str, stored: Stored) -> Iterator[Stored]:
    """The same words or the same detail from the same person, earlier or later."""
    trace, said = stored.trace, letters(stored.trace.text)
    longest = sorted(index_terms(trace.text), key=len)[-_FEWEST_SHARED:]
    alike = memories.holding(connection, lineage, longest, _MOST_LOOKED_AT) if longest else []
    for other in (*_with_words(connection, lineage, trace.text), *memories.read(connection, alike).values()):
        is_same = letters(other.trace.text) == said or _restates(other.trace.text, trace.text)
        if is_same and other.id != stored.id and other.trace.speaker == trace.speaker:
            yield other
    for _, detail in memories.details_of(connection, lineage, [stored.id]):
        rivals = memories.details(connection, lineage, who, detail.slot)
        same = (known.memory for known in rivals if known.detail == detail and known.memory != stored.id)
        yield from memories.read(connection, same).values()


def _restates(one: str, other: str) -> bool:
    """One has every word of the other, and little more."""
    shorter, longer = sorted((set(index_terms(one)), set(index_terms(other))), key=len)
    return (
        shorter <= longer
        and len(shorter) >= max(_FEWEST_SHARED, _OF_A_RESTATEMENT * len(longer))
        and bool(NEGATES.search(fold(one))) == bool(NEGATES.search(fold(other)))
    )


def _quotations(connection: Connection, lineage: Lineage, stored: Stored) -> Iterator[Stored]:
    """Later lines that give back its words, or that use a name that it taught her."""
    text = stored.trace.text
    for quoted in filter(None, {text, plan_in(text)}):
        if len((start := letters(quoted)[:_START_OF_A_QUOTE]).encode()) >= _SHORTEST_QUOTE:
            for other in _with_words(connection, lineage, quoted):
                is_typed = other.trace.speaker == PLAYER and other.trace.form != "loose_end"
                if other.id > stored.id and (letters(text) if is_typed else start) in letters(
                    other.trace.text
                ):
                    yield other
    for _, detail in memories.details_of(connection, lineage, [stored.id]):
        if detail.kind in ("name", "pet", "person") and len(name := detail.value) > 1:
            for other in _with_words(connection, lineage, name):
                if other.id > stored.id and name in other.trace.text and mentions(other.trace.text, name):
                    yield other


def _with_words(connection: Connection, lineage: Lineage, text: str) -> list[Stored]:
    terms = index_terms(text)[:_TERMS_LOOKED_FOR]
    ids = memories.holding(connection, lineage, terms, _MOST_LOOKED_AT) if terms else []
    return list(memories.read(connection, ids).values())


def _replies(connection: Connection, lineage: Lineage, depth: int) -> list[Stored]:
    newest = memories.newest(connection, lineage, lineage.at(depth) + LAST_NUMBER + 1)
    turn = takewhile(lambda each: each.trace.depth == depth, newest)
    return [each for each in turn if each.trace.form in ("dialogue", "action", "narration")]
