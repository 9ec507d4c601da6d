"""Finds the memories of one branch that a cue points to. The work is bounded, however many there are."""

from collections.abc import Iterable
from dataclasses import replace
from heapq import nlargest
from itertools import combinations, islice

from sqlalchemy import Connection

from engine.mind.cues import Cue
from engine.mind.fading import standing_of
from engine.mind.recollection import Recalled, Remembered, Setting, recalled, remembered
from engine.mind.relevance import likeliest_turns, matches, rarity
from engine.store import memories
from engine.store.lineage import Lineage, depth_of

_POSTINGS, _MOST_FOR_A_TERM, _POSTINGS_TOGETHER = 1600, 400, 40
_TURNS, _SPARE = 24, 8
_LINES_A_TURN = 2
# A short story has too few lines to tell a rare word from a common one.
_FEWEST_LINES = 200
_FOR_A_MONTH = 0.5
_BY_MEANING = 0.6
_RIVALS_IN_A_SLOT = 8


def search(
    connection: Connection, lineage: Lineage, cue: Cue, setting: Setting, limit: int
) -> list[Recalled]:
    """The best first. A relevance of 1 is a line that holds the whole cue."""
    wanted = cue.terms | dict.fromkeys(cue.months, _FOR_A_MONTH)
    depths, weights = _postings(connection, lineage, wanted)
    near = {at: likeness for key, likeness in cue.near.items() if (at := lineage.find(key)) is not None}
    turns = {*likeliest_turns(depths, weights, max(_TURNS, limit)), *map(depth_of, near)}
    lines = memories.glimpses(
        connection, lineage, setting.who, {t + step for t in turns for step in (-1, 0, 1)}
    )
    whole = sum(weights[term] for term in cue.terms) or 1
    found = {match.id: (match.score / whole, match.words) for match in matches(lines, cue, weights, depths)}
    for line in lines:
        if line.id in near:
            score, words = found.get(line.id, (0, ()))
            found[line.id] = score + _BY_MEANING * near[line.id], words
    best = nlargest(limit + _SPARE, found, key=lambda each: (found[each][0], each))
    ranked = [
        recalled(memory, setting, *found[row_id], by_meaning=row_id in near)
        for row_id, memory in as_they_stand(connection, lineage, setting, best).items()
        if not memory.standing.gone
    ]
    distinct: dict[tuple[str, str], Recalled] = {}
    for each in sorted(ranked, key=lambda each: -each.rank):
        distinct.setdefault((each.memory.trace.speaker, each.memory.trace.text), each)
    return list(distinct.values())[:limit]


def as_they_stand(
    connection: Connection, lineage: Lineage, setting: Setting, ids: Iterable[int]
) -> dict[int, Remembered]:
    """Those that were witnessed on this branch, in the order given, forgotten ones included."""
    ids = [each for each in ids if each in lineage]
    stored, marks = memories.read(connection, ids), memories.marks_on(connection, lineage, setting.who, ids)
    found = {
        each: remembered(stored[each].trace, stored[each].node, standing_of(marks.get(each, ())), setting.now)
        for each in ids
        if each in stored and setting.who in stored[each].trace.witnesses
    }
    for memory, detail in memories.details_of(connection, lineage, found):
        newest = newest_in_slot(connection, lineage, setting.who, detail.slot)
        if newest and newest.memory != memory and newest.detail != detail:
            found[memory] = replace(found[memory], outdated=True)
        else:
            found[memory] = replace(found[memory], details=(*found[memory].details, detail))
    return found


def newest_in_slot(connection: Connection, lineage: Lineage, who: str, slot: str) -> memories.Known | None:
    """Mentioning the cat again without its name does not take the name away."""
    rivals = sorted(islice(memories.details(connection, lineage, who, slot), _RIVALS_IN_A_SLOT), reverse=True)
    return next(
        (known for known in rivals if known.detail.value or known.detail.gone), next(iter(rivals), None)
    )


def _postings(
    connection: Connection, lineage: Lineage, wanted: dict[str, float]
) -> tuple[dict[str, set[int]], dict[str, float]]:
    """The depths at which each term stands, and its weight. Of a common term only the newest are read."""
    most = min(_MOST_FOR_A_TERM, _POSTINGS // max(1, len(wanted)))
    total = max(_FEWEST_LINES, _LINES_A_TURN * lineage.depth)
    depths, weights, common = {}, {}, []
    for term, weight in wanted.items():
        ids = memories.holding(connection, lineage, [term], most)
        count = float(len(ids))
        if len(ids) == most:
            count *= (lineage.depth + 1) / (lineage.depth + 1 - depth_of(ids[-1]))
            common.append(term)
        depths[term], weights[term] = set(map(depth_of, ids)), weight * rarity(count, total)
    # An old line that has several of the common terms would otherwise be out of reach.
    rarest = sorted(common, key=lambda term: -weights[term])
    for together in dict.fromkeys([*combinations(rarest[:3], 2), *([tuple(rarest[:4])] * (len(rarest) > 2))]):
        found = set(map(depth_of, memories.holding(connection, lineage, together, _POSTINGS_TOGETHER)))
        for term in together:
            depths[term] |= found
    return depths, weights
