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
    nearby = _from_neighbours(lines, held)
    depth, talk = -1, dict[str, float]()
    for line, own, beside in zip(lines, held, nearby, strict=True):
        if line.depth != depth:
            depth, turns = line.depth, range(line.depth - TALK_TURNS, line.depth + TALK_TURNS + 1)
            talk = {
                term: _IN_THE_SAME_TALK for term in cue.terms if not depths_by_term[term].isdisjoint(turns)
            }
        shares = talk | beside
        for term in own:
            shares[term] = 1
        score = 0.0
        for term, share in shares.items():
            score += weights[term] * share
        if dated := bool(cue.spans) and _is_dated(line, cue):
            score += _DATE_ALONE
        if score:
            yield Match(line.id, score * _fitness(line, cue, dated), tuple(sorted(own)) if own else ())


def _from_neighbours(lines: Sequence[Glimpse], held: Sequence[Set[str]]) -> list[dict[str, float]]:
    """For each line, what the terms held by the lines around it count for."""
    nearby: list[dict[str, float]] = [{} for _ in lines]
    for index, terms in enumerate(held):
        for step, share in _NEARBY.items() if terms else ():
            holder, other = lines[index], index - step
            if 0 <= other < len(lines) and abs(lines[other].depth - holder.depth) <= abs(step):
                if step == -1 and holder.asks:
                    share = _IN_THE_QUESTION_BEFORE
                shares = nearby[other]
                for term in terms:
                    if share > shares.get(term, 0):
                        shares[term] = share
    return nearby


def _fitness(line: Glimpse, cue: Cue, dated: bool) -> float:
    fitness = _WHEN_BRIEF + (1 - _WHEN_BRIEF) * min(1, line.terms.count(" ") / _FULL_LENGTH)
    if line.speaker in cue.speakers:
        fitness *= _RIGHT_SPEAKER
    if dated:
        fitness *= _RIGHT_DATE
    if cue.asks_when and line.says_when:
        fitness *= _SAYS_WHEN
    return fitness * _ONLY_ASKS if line.asks else fitness


def _is_dated(line: Glimpse, cue: Cue) -> bool:
    day = _EPOCH_DAY + line.seconds // 86400
    return any(
        span.first.toordinal() - _DAYS_BEFORE <= day <= span.last.toordinal() + _DAYS_AFTER
        for span in cue.spans
    )
