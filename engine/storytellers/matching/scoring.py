"""How well a line fits a phrase: how much of the phrase it holds, and how much of it the move explains."""

import heapq
import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal

from engine.language.stance import Clause
from engine.language.terms import LIGHT
from engine.storytellers.matching.parsing import Parsed, Part

Manner = Literal["talk", "spoken", "deed"]

_SHORTLIST = 70
_TOO_COMMON_TO_LOOK_UP = 250
_LIGHT_WEIGHT, _CHARACTER_WEIGHT, _PAIR_WEIGHT, _CHARACTER_PAIR_WEIGHT = 0.38, 0.55, 0.2, 0.4
_UNKNOWN_WEIGHT, _RARITY_POWER = 0.8, 0.7
# What a clause that has nothing to do with the move counts against it: players ramble.
_OTHER_CLAUSES = 0.25
_COVERAGE_POWER, _FOCUS_POWER, _FOCUS_POWER_WITHOUT_TOPIC = 1.15, 0.48, 0.75
_BORROWED, _HALF_AN_IDIOM = 0.9, 0.7

TOPIC = Clause("", "asserted", negated=False, subject="self")
"""Stands for a keyword's clause: talk may bring up a topic in any way."""


@dataclass(frozen=True, slots=True)
class Phrase:
    move: str
    parts: Parsed
    strength: float = 1
    """The score of a perfect fit."""


@dataclass(frozen=True, slots=True)
class Fit:
    score: float
    coverage: float
    """The share of the phrase that the line holds."""
    focus: float
    """The share of the clauses that hold it which the move explains."""
    clauses: frozenset[int]
    strays: float = 0
    """Words foreign to the move that stand before its own, where they may govern them: "I dread crossing"."""


def is_light(term: str) -> bool:
    return term in LIGHT or " " in term


class Scorer:
    def __init__(self, phrases: Sequence[Phrase]) -> None:
        self._phrases = phrases
        self._holding: dict[str, list[int]] = defaultdict(list)
        for number, phrase in enumerate(phrases):
            for part in phrase.parts:
                for term in part.terms:
                    self._holding[term].append(number)
        moves = [phrase.move for phrase in phrases]
        self._rarest = math.log(2 + len(set(moves)))
        self._weights: dict[str, float] = {}
        self._uses: dict[str, Counter[str]] = {}
        self._sizes = [0.0] * len(phrases)
        count = 1 + len(set(moves))
        for term, numbers in self._holding.items():
            rarity = math.log(1 + count / len({moves[number] for number in numbers}))
            self._weights[term] = weight = (
                self._rarest * (rarity / self._rarest) ** _RARITY_POWER * _kind_weight(term)
            )
            for number in numbers:
                self._sizes[number] += weight

    def weight(self, term: str) -> float:
        """An unknown word counts against every move. An unknown pair is only a new turn of phrase."""
        if term in self._weights:
            return self._weights[term]
        return 0 if " " in term else self._rarest * _UNKNOWN_WEIGHT * _kind_weight(term)

    def phrases_of(self, move: str) -> list[Phrase]:
        return [phrase for phrase in self._phrases if phrase.move == move]

    def shortlist(self, line: Parsed) -> list[Phrase]:
        shared: dict[int, float] = defaultdict(float)
        for term in dict.fromkeys(term for part in line for term in part.terms):
            numbers, weight = self._holding.get(term, ()), self.weight(term)
            if len(numbers) < _TOO_COMMON_TO_LOOK_UP:
                for number in numbers:
                    shared[number] += weight
        best = heapq.nlargest(_SHORTLIST, shared, key=lambda n: shared[n] ** 1.5 / self._sizes[n])
        return [self._phrases[number] for number in best]

    def fit(self, phrase: Phrase, line: "Weighed", manner: Manner) -> Fit:
        held: dict[str, float] = {}
        size = sum(map(self.weight, dict.fromkeys(term for part in phrase.parts for term in part.terms)))
        touched, touched_lightly = set[int](), set[int]()
        for wanted in phrase.parts:
            for term in wanted.terms:
                for index in line.places.get(term, ()):
                    if agreed := _agreement(line.parts[index].clause, wanted.clause, manner):
                        held[term] = max(agreed, held.get(term, 0))
                        (touched_lightly if is_light(term) else touched).add(index)
        touched = touched or touched_lightly
        if not touched or (phrase.parts[0].clause is TOPIC and not held.keys() >= set(phrase.parts[0].words)):
            return Fit(0, 0, 0, frozenset())
        coverage = min(1, sum(line.weights[term] * agreed for term, agreed in held.items()) / size)
        if len(phrase.parts) == 1 and len(short := phrase.parts[0].words) == 2 and "i" not in short:
            # Half of "shut up" or "get lost" is not most of it, however slight the other word.
            coverage *= 1 if held.keys() >= set(short) else _HALF_AN_IDIOM
        explained = near = far = besides = 0.0
        for term, weight in line.weights.items():
            if term in held or not touched.isdisjoint(line.places[term]):
                worth = weight * (1 if term in held else self._affinity(term, phrase.move))
                explained += worth
                besides += 0 if term in held or term in LIGHT else worth
                near += weight
            else:
                explained += weight * _OTHER_CLAUSES * self._affinity(term, phrase.move)
                far += weight * _OTHER_CLAUSES
        # A line may piece the move together from several of its phrases.
        coverage += (1 - coverage) * min(coverage, _BORROWED * besides / size)
        # A topic named is evidence however much else is said. Small words are not.
        topical = any(not is_light(term) and (term.isascii() or coverage > 0.7) for term in held)
        power = _FOCUS_POWER if topical else _FOCUS_POWER_WITHOUT_TOPIC
        score = phrase.strength * coverage**_COVERAGE_POWER * (explained / (near + far)) ** power
        strays = sum(self._strays(line.parts[at], held, phrase.move) for at in touched if manner == "deed")
        return Fit(score, coverage, min(1, explained / near), frozenset(touched), strays)

    def _strays(self, part: Part, held: dict[str, float], move: str) -> float:
        before = takewhile(lambda word: word in LIGHT or word not in held, part.words[part.onset :])
        # An adverb says how, not whether. Its stem ends in -li.
        leading = [word for word in before if not (word in LIGHT or word.endswith("li"))]
        return sum(1 if word.isascii() else 0.4 for word in leading if not self._affinity(word, move))

    def weigh(self, line: Parsed) -> "Weighed":
        places: dict[str, list[int]] = {}
        for index, part in enumerate(line):
            for term in part.terms:
                places.setdefault(term, []).append(index)
        return Weighed(line, places, {term: self.weight(term) for term in places})

    def familiarity(self, part: Part, move: str) -> float:
        """The share of a clause that the move's phrases have words for."""
        total = sum(map(self.weight, part.words))
        return sum(self.weight(word) * self._affinity(word, move) for word in part.words) / total

    def _affinity(self, term: str, move: str) -> float:
        """How far a term that the phrase lacks is still at home in the move's other phrases."""
        if term not in self._holding:
            return 0
        if term not in self._uses:
            self._uses[term] = Counter(self._phrases[number].move for number in self._holding[term])
        uses = self._uses[term][move]
        return 0.9 * uses / (uses + 0.6)


@dataclass(frozen=True, slots=True)
class Weighed:
    parts: Parsed
    places: dict[str, list[int]]
    """The clauses that each term is in."""
    weights: dict[str, float]


def _kind_weight(term: str) -> float:
    if " " in term:
        return _CHARACTER_PAIR_WEIGHT if len(term) == 3 and not term.isascii() else _PAIR_WEIGHT
    if term in LIGHT:
        return _LIGHT_WEIGHT
    return 1 if term.isascii() else _CHARACTER_WEIGHT


def _agreement(typed: Clause, wanted: Clause, manner: Manner) -> float:
    """What a shared term is worth, given how each side uses it."""
    if manner == "talk":
        if typed.stance == "question":
            return 1 if wanted.stance != "asserted" or wanted is TOPIC else 0.85
        worth = 0.9 if wanted.stance == "question" else 1
        return worth if typed.negated == wanted.negated or wanted is TOPIC else worth * 0.7
    stance = "asserted" if manner == "spoken" and typed.stance == "quotation" else typed.stance
    if stance != wanted.stance and not (manner == "spoken" and stance == "asserted"):
        return 0
    if typed.negated != wanted.negated and stance != "question":
        return 0.45 if manner == "spoken" else 0
    if manner == "spoken" or typed.subject == wanted.subject:
        return 1
    return 0.55 if {typed.subject, wanted.subject} == {"self", "thing"} else 0
