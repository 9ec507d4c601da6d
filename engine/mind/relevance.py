"""How well remembered lines answer a cue. A line is read with its neighbours, as it was heard."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence, Set
from datetime import date
from math import log
from typing import NamedTuple

from engine.mind.cues import Cue

# What a word counts for when it stands not in the line but this many lines from it.
_NEARBY = {-2: 0.4, -1: 0.45, 1: 0.35, 2: 0.25}
_IN_THE_QUESTION_BEFORE, _IN_THE_SAME_TALK = 0.75, 0.25
_NEXT_TURN, TALK_TURNS = 0.5, 4
_LONG_LIST = 5
_RIGHT_SPEAKER, _RIGHT_DATE, _SAYS_WHEN, _ONLY_ASKS = 1.6, 2.5, 1.4, 0.8
_FULL_LENGTH, _WHEN_BRIEF = 16, 0.7
# People speak of a day for a while after it.
_DAYS_BEFORE, _DAYS_AFTER = 1, 7
_DATE_ALONE = 1.0
_EPOCH_DAY = date(1970, 1, 1).toordinal()


class Glimpse(NamedTuple):
    """As much of a memory as ranking needs."""

    id: int
    depth: int
    speaker: str
    seconds: int
    terms: str
    asks: bool
    says_when: bool
    text: str


class Match(NamedTuple):
    id: int
    score: float
    words: tuple[str, ...]
    """Those of the cue that stand in the line itself."""


def rarity(found: float, total: int) -> float:
    return log(1 + (max(total, found) - found + 0.5) / (found + 0.5))


def likeliest_turns(
    depths_by_term: Mapping[str, Collection[int]], weights: Mapping[str, float], count: int
) -> list[int]:
    scores: defaultdict[int, float] = defaultdict(float)
    for term, depths in depths_by_term.items():
        weight = weights[term]
        for depth in depths:
            scores[depth] += weight
    beside = {
        depth: scores[depth]
        + _NEXT_TURN * min(scores[depth], max(scores.get(depth + 1, 0), scores.get(depth - 1, 0)))
        for depth in _best(scores, count * _LONG_LIST)
    }
    return _best(beside, count)


def _best(scores: Mapping[int, float], count: int) -> list[int]:
    """Of equals, the newer."""
    return sorted(sorted(scores, reverse=True), key=scores.__getitem__, reverse=True)[:count]


def matches(
    lines: Sequence[Glimpse],
    cue: Cue,
    weights: Mapping[str, float],
    depths_by_term: Mapping[str, Set[int]],
) -> Iterator[Match]:
    """`lines` are in the order in which they were said, with gaps."""
    wanted = set(cue.terms)
    held = [wanted.intersection(line.terms.split()) for line in lines]
    talks: dict[int, dict[str, float]] = {}
    for index, line in enumerate(lines):
        if line.depth not in talks:
            turns = range(line.depth - TALK_TURNS, line.depth + TALK_TURNS + 1)
            said = (term for term in cue.terms if not depths_by_term[term].isdisjoint(turns))
            talks[line.depth] = dict.fromkeys(said, _IN_THE_SAME_TALK)
        shares = dict(talks[line.depth])
        for step, share in _NEARBY.items():
            if 0 <= (other := index + step) < len(lines) and abs(lines[other].depth - line.depth) <= abs(
                step
            ):
                if step == -1 and lines[other].asks:
                    share = _IN_THE_QUESTION_BEFORE
                for term in held[other]:
                    if share > shares.get(term, 0):
                        shares[term] = share
        shares |= dict.fromkeys(held[index], 1.0)
        dated = _is_dated(line, cue)
        if score := sum(weights[term] * share for term, share in shares.items()) + _DATE_ALONE * dated:
            yield Match(line.id, score * _fitness(line, cue, dated), tuple(sorted(held[index])))


def _fitness(line: Glimpse, cue: Cue, dated: bool) -> float:
    fitness = _WHEN_BRIEF + (1 - _WHEN_BRIEF) * min(1, line.terms.count(" ") / _FULL_LENGTH)
    for factor, applies in (
        (_RIGHT_SPEAKER, line.speaker in cue.speakers),
        (_RIGHT_DATE, dated),
        (_SAYS_WHEN, cue.asks_when and line.says_when),
        (_ONLY_ASKS, line.asks),
    ):
        if applies:
            fitness *= factor
    return fitness


def _is_dated(line: Glimpse, cue: Cue) -> bool:
    if not cue.spans:
        return False
    day = _EPOCH_DAY + line.seconds // 86400
    return any(
        span.first.toordinal() - _DAYS_BEFORE <= day <= span.last.toordinal() + _DAYS_AFTER
        for span in cue.spans
    )
