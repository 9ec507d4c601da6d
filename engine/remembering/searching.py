"""Finds the memories of one branch that a cue points to. The work is bounded, however many there are."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import replace
from heapq import nlargest
from itertools import combinations, groupby, islice

from sqlalchemy import Connection

from engine.mind.cues import Cue
from engine.mind.fading import standing_of
from engine.mind.recollection import Recalled, Remembered, Setting, recalled, remembered
from engine.mind.relevance import likeliest_turns, matches, rarity
from engine.store import memories, postings
from engine.store.lineage import LAST_NUMBER, Lineage, depth_of, depths_of

_POSTINGS, _MOST_FOR_A_TERM, _POSTINGS_TOGETHER = 1600, 400, 40
_TURNS, _SPARE = 24, 8
_LINES_A_TURN = 2
# A short story has too few lines to tell a rare word from a common one.
_FEWEST_LINES = 200
_FOR_A_DATE = 0.5
# Meaning can find a line by itself, but among lines that the words have found it is only a nudge.
_BY_MEANING, _BESIDE_WORDS = 0.6, 0.2
_RIVALS_IN_A_SLOT = 8


def search(
    connection: Connection, lineage: Lineage, cue: Cue, setting: Setting, gone: Set[int], limit: int
) -> list[Recalled]:
    """The best first. A relevance of 1 is a line that holds the whole cue."""
    wanted = cue.terms | dict.fromkeys(cue.dates, _FOR_A_DATE)
    holders, weights = _postings(connection, lineage, setting.who, wanted)
    holders = {term: ids - gone for term, ids in holders.items()} if gone else holders
    depths = {term: depths_of(ids) for term, ids in holders.items()}
    near = {at: likeness for key, likeness in cue.near.items() if (at := lineage.find(key)) is not None}
    turns = {*likeliest_turns(depths, weights, max(_TURNS, limit)), *map(depth_of, near)}
    around = {turn + step for turn in turns for step in (-1, 0, 1)}
    others = {*near, *_far_down(holders, weights, max(_TURNS, limit))}
    glimpsed = memories.glimpses(connection, lineage, setting.who, around, others)
    lines = [line for line in glimpsed if line.id not in gone]
    whole = sum(weights[term] for term in cue.terms) or 1
    found = {match.id: (match.score / whole, match.words) for match in matches(lines, cue, weights, depths)}
    for line in lines:
        if line.id in near:
            score, words = found.get(line.id, (0, ()))
            found[line.id] = max(score + _BESIDE_WORDS * near[line.id], _BY_MEANING * near[line.id]), words
    # Words that were said many times are one memory, and must not crowd out the rest.
    tellings: dict[tuple[str, str], list[int]] = {}
    scored = [(found[line.id][0], line.id, line) for line in lines if line.id in found]
    for _, row_id, line in sorted(scored, reverse=True):
        tellings.setdefault((line.speaker, line.text), []).append(row_id)
    best = [ids[0] for ids in islice(tellings.values(), limit + _SPARE)]
    ranked = [
        recalled(memory, setting, *found[row_id], by_meaning=row_id in near)
        for row_id, memory in as_they_stand(connection, lineage, setting, best).items()
    ]
    ranked.sort(key=lambda each: -each.rank)
    return list(_with_their_habits(connection, lineage, setting.who, ranked[:limit], tellings))


def as_they_stand(
    connection: Connection, lineage: Lineage, setting: Setting, ids: Iterable[int]
) -> dict[int, Remembered]:
    """Those that were witnessed on this branch, in the order given, forgotten ones included."""
    found = without_details(connection, lineage, setting, ids)
    for memory, detail in memories.details_of(connection, lineage, found):
        newest = newest_in_slot(connection, lineage, setting.who, detail.slot)
        if newest and newest.memory != memory and newest.detail != detail:
            found[memory] = replace(found[memory], outdated=True)
        else:
            found[memory] = replace(found[memory], details=(*found[memory].details, detail))
    return found


def without_details(
    connection: Connection, lineage: Lineage, setting: Setting, ids: Iterable[int]
) -> dict[int, Remembered]:
    """As they stand, but for the details that they told."""
    ids = [each for each in ids if each in lineage]
    stored, marks = memories.read(connection, ids), memories.marks_on(connection, lineage, setting.who, ids)
    return {
        each: remembered(stored[each].trace, stored[each].node, standing_of(marks.get(each, ())), setting.now)
        for each in ids
        if each in stored and setting.who in stored[each].trace.witnesses
    }


def newest_in_slot(connection: Connection, lineage: Lineage, who: str, slot: str) -> memories.Known | None:
    """Mentioning the cat again without its name does not take the name away."""
    rivals, newest = islice(memories.details(connection, lineage, who, slot), _RIVALS_IN_A_SLOT), None
    for _, of_one_turn in groupby(rivals, key=lambda known: depth_of(known.memory)):
        for known in sorted(of_one_turn, reverse=True):
            if known.detail.value or known.detail.gone:
                return known
            newest = newest or known
    return newest


def _with_their_habits(
    connection: Connection,
    lineage: Lineage,
    who: str,
    ranked: Sequence[Recalled],
    tellings: Mapping[tuple[str, str], Sequence[int]],
) -> Iterator[Recalled]:
    """The mark of a habit is on one telling, which need not be the one that came back."""
    traces = (found.memory.trace for found in ranked)
    told = [tellings[each.speaker, each.text] if each.form == "line" else () for each in traces]
    repeated = [each for ids in told if len(ids) > 1 for each in ids]
    habits = memories.habits_among(connection, lineage, who, repeated)
    for found, ids in zip(ranked, told, strict=True):
        if len(ids) > 1:
            memory = found.memory
            repeats = max(habits.get(each, 0) for each in ids)
            found = replace(found, memory=replace(memory, standing=replace(memory.standing, repeats=repeats)))
        yield found


def _far_down(holders: Mapping[str, Set[int]], weights: Mapping[str, float], count: int) -> list[int]:
    """The likeliest lines of a node that is too long to read whole, with their neighbours."""
    scores: defaultdict[int, float] = defaultdict(float)
    for term, ids in holders.items():
        for each in ids:
            if each & LAST_NUMBER >= memories.LINES_GLIMPSED:
                scores[each] += weights[term]
    return [each + step for each in nlargest(count, scores, key=scores.__getitem__) for step in range(-2, 3)]


def _postings(
    connection: Connection, lineage: Lineage, who: str, wanted: dict[str, float]
) -> tuple[dict[str, set[int]], dict[str, float]]:
    """The memories that hold each term, and its weight. Of a common term only the newest are read."""
    most = min(_MOST_FOR_A_TERM, _POSTINGS // max(1, len(wanted)))
    total = max(_FEWEST_LINES, _LINES_A_TURN * lineage.depth)
    holders, weights, common = {}, {}, []
    for term, weight in wanted.items():
        ids = postings.holding(connection, lineage, [term], most, who)
        count = float(len(ids))
        if len(ids) == most:
            count *= (lineage.depth + 1) / (lineage.depth + 1 - depth_of(ids[-1]))
            common.append(term)
        holders[term], weights[term] = set(ids), weight * rarity(count, total)
    # An old line that has several of the common terms would otherwise be out of reach.
    rarest = sorted(common, key=lambda term: -weights[term])
    for together in dict.fromkeys([*combinations(rarest[:3], 2), *([tuple(rarest[:4])] * (len(rarest) > 2))]):
        found = postings.holding(connection, lineage, together, _POSTINGS_TOGETHER, who)
        for term in together:
            holders[term].update(found)
    return holders, weights
