"""How well a line fits a phrase: how much of the phrase it holds, and how much of it the move explains."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal, NamedTuple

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


class Fit(NamedTuple):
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
        self._affinities: dict[str, dict[str, float]] = {}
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
        sizes = self._sizes
        likeness = {number: weight**1.5 / sizes[number] for number, weight in shared.items()}
        best = sorted(likeness, key=likeness.__getitem__, reverse=True)[:_SHORTLIST]
        return [self._phrases[number] for number in best]

    def fit(self, phrase: Phrase, line: "Weighed", manner: Manner) -> Fit:
        held: dict[str, float] = {}
        touched: set[int] = set()
        touched_lightly: set[int] = set()
        move, places = phrase.move, line.places
        for wanted in phrase.parts:
            for term in filter(places.__contains__, wanted.terms):
                for index in places[term]:
                    if agreed := _agreement(line.parts[index].clause, wanted.clause, manner):
                        if agreed > held.get(term, 0):
                            held[term] = agreed
                        (touched_lightly if is_light(term) else touched).add(index)
        touched = touched or touched_lightly
        if not touched or (phrase.parts[0].clause is TOPIC and not held.keys() >= set(phrase.parts[0].words)):
            return Fit(0, 0, 0, frozenset())
        size = self._size_of(phrase.parts)
        coverage = min(1, sum([line.weights[term] * agreed for term, agreed in held.items()]) / size)
        if len(phrase.parts) == 1 and len(short := phrase.parts[0].words) == 2 and "i" not in short:
            # Half of "shut up" or "get lost" is not most of it, however slight the other word.
            coverage *= 1 if held.keys() >= set(short) else _HALF_AN_IDIOM
        explained = near = far = besides = 0.0
        for term, weight, clauses, affinities in line.terms:
            if term in held:
                explained += weight
                near += weight
            elif not touched.isdisjoint(clauses):
                if move in affinities:
                    explained += (worth := weight * affinities[move])
                    besides += 0 if term in LIGHT else worth
                near += weight
            else:
                explained += weight * _OTHER_CLAUSES * affinities.get(move, 0)
                far += weight * _OTHER_CLAUSES
        # A line may piece the move together from several of its phrases.
        coverage += (1 - coverage) * min(coverage, _BORROWED * besides / size)
        # A topic named is evidence however much else is said. Small words are not.
        topical = any(not is_light(term) and (term.isascii() or coverage > 0.7) for term in held)
        power = _FOCUS_POWER if topical else _FOCUS_POWER_WITHOUT_TOPIC
        score = phrase.strength * coverage**_COVERAGE_POWER * (explained / (near + far)) ** power
        strays = sum(self._strays(line.parts[at], held, move) for at in touched) if manner == "deed" else 0
        return Fit(score, coverage, min(1, explained / near), frozenset(touched), strays)

    def _size_of(self, phrase: Parsed) -> float:
        terms = phrase[0].terms if len(phrase) == 1 else [term for part in phrase for term in part.terms]
        return sum([self._weights.get(term) or self.weight(term) for term in dict.fromkeys(terms)])

    def _strays(self, part: Part, held: dict[str, float], move: str) -> float:
        before = takewhile(lambda word: word in LIGHT or word not in held, part.words[part.onset :])
        # An adverb says how, not whether. Its stem ends in -li.
        leading = [word for word in before if not (word in LIGHT or word.endswith("li"))]
        return sum(1 if word.isascii() else 0.4 for word in leading if move not in self._at_home(word))

    def weigh(self, line: Parsed) -> "Weighed":
        places: dict[str, list[int]] = {}
        for index, part in enumerate(line):
            for term in part.terms:
                places.setdefault(term, []).append(index)
        weights = {term: self.weight(term) for term in places}
        terms = [(term, weight, places[term], self._at_home(term)) for term, weight in weights.items()]
        return Weighed(line, places, weights, terms)

    def familiarity(self, part: Part, move: str) -> float:
        """The share of a clause that the move's phrases have words for."""
        total = sum(map(self.weight, part.words))
        return sum(self.weight(word) * self._at_home(word).get(move, 0) for word in part.words) / total

    def _at_home(self, term: str) -> dict[str, float]:
        """By move: how far a term that a phrase lacks is still at home in the move's other phrases."""
        if term in self._holding and term not in self._affinities:
            counts = Counter(self._phrases[number].move for number in self._holding[term])
            self._affinities[term] = {move: 0.9 * uses / (uses + 0.6) for move, uses in counts.items()}
        return self._affinities.get(term, {})


@dataclass(frozen=True, slots=True)
class Weighed:
    parts: Parsed
    places: dict[str, list[int]]
    """The clauses that each term is in."""
    weights: dict[str, float]
    terms: list[tuple[str, float, list[int], dict[str, float]]]
    """Each with its weight, its clauses, and how far it is at home in each move."""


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
