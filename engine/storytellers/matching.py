"""Finds the authored move that a typed line means."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache

from engine.language.stance import Clause, read
from engine.language.terms import Lexicon, english_words
from engine.language.writing import fold, letters, mentions
from engine.packs.book import Book
from engine.packs.moves import Move
from engine.packs.phrasing import Phrasing
from engine.state.queries import open_moves, stands_warned
from engine.state.reducer import State

# The share of a phrase's weight that a line must hold. A deed has consequences, so it needs more.
DEED_COVERAGE = 0.8
TALK_COVERAGE = 0.55
# The share of a deed's own clauses that the phrase must explain: "I promise to write" is not "I promise".
DEED_FOCUS = 0.45
CERTAIN = 0.9
_TYPO_LIKENESS = 0.8
_MAX_TYPOS = 12


@dataclass(frozen=True)
class _Part:
    clause: Clause
    terms: frozenset[str]


@dataclass(frozen=True)
class _Phrase:
    letters: str
    parts: tuple[_Part, ...]

    @property
    def terms(self) -> frozenset[str]:
        return _terms(self.parts)

    @property
    def asserted(self) -> list[_Part]:
        return [part for part in self.parts if part.clause.stance == "asserted"]


def _terms(parts: Iterable[_Part]) -> frozenset[str]:
    return frozenset().union(*(part.terms for part in parts))


class Matcher:
    def __init__(self, book: Book) -> None:
        self._book = book
        self._lexicon = Lexicon(book.plot.words)
        wordings = {move.id: _wordings(book, move) for move in book.moves.values()}
        self._phrases = {move: [self._parse(text) for text in texts] for move, texts in wordings.items()}
        self._assent = [self._parse(text) for text in book.plot.assent]
        self._moves_using = Counter(
            term for phrases in self._phrases.values() for term in set().union(*(p.terms for p in phrases))
        )
        written = [text for texts in (*wordings.values(), *book.plot.words.values()) for text in texts]
        self._spellings = {word for text in written for word in english_words(text)}

    def _exact(self, state: State, line: str) -> Move | None:
        """The open move whose suggestion or phrase this is, word for word."""
        typed = self._parse(line)
        for move in _by_priority(open_moves(self._book, state)):
            for phrase in self._phrases[move.id]:
                same_stance = bool(phrase.asserted) == bool(typed.asserted)
                if phrase.letters == typed.letters != "" and (same_stance or move.kind != "deed"):
                    return move
        return None

    def certain(self, state: State, line: str) -> Move | None:
        """Word for word, or a deed that explains nearly all of the line."""
        move, score = self._closest(state, line)
        return self._exact(state, line) or (
            move if move and move.kind == "deed" and score >= CERTAIN else None
        )

    def best(self, state: State, line: str) -> Move | None:
        return self._exact(state, line) or self._closest(state, line)[0]

    def _closest(self, state: State, line: str) -> tuple[Move | None, float]:
        typed = self._parse(self._respelt(line))
        best, best_score = None, 0.0
        for move in _by_priority(open_moves(self._book, state)):
            phrasing = self._book.plot.phrasings.get(move.id, Phrasing())
            if any(mentions(line, word) for word in (*move.unless, *phrasing.unless)):
                continue
            phrases = self._phrases[move.id]
            if state.progress.last_move == move.id and stands_warned(state, move):
                phrases = [*phrases, *self._assent]
            if move.kind == "deed":
                score = self._deed_score(phrases, typed)
            else:
                score = max((self._talk_score(phrase, typed) for phrase in phrases), default=0)
            if score > best_score:
                best, best_score = move, score
        return best, best_score

    def _talk_score(self, phrase: _Phrase, typed: _Phrase) -> float:
        shared = phrase.terms & typed.terms
        coverage = self._share(shared, phrase.terms)
        return coverage * self._share(shared, typed.terms) if coverage >= TALK_COVERAGE else 0

    def _deed_score(self, phrases: Sequence[_Phrase], typed: _Phrase) -> float:
        """Only what is asserted counts, by the same person, and denied or not as the phrase is."""
        best = 0.0
        for phrase in phrases:
            agreeing, opposing = set[str](), set[str]()
            for wanted in phrase.parts:
                for part in typed.asserted:
                    if part.clause.subject == wanted.clause.subject:
                        alike = part.clause.negated == wanted.clause.negated
                        (agreeing if alike else opposing).update(part.terms & wanted.terms)
            if self._share(opposing - agreeing, phrase.terms) >= DEED_COVERAGE:
                return 0
            coverage = self._share(agreeing, phrase.terms)
            focus = self._share(agreeing, _terms(part for part in typed.asserted if part.terms & agreeing))
            if coverage >= DEED_COVERAGE and focus >= DEED_FOCUS:
                best = max(best, coverage * self._share(agreeing, typed.terms))
        return best

    def _share(self, part: Iterable[str], whole: Iterable[str]) -> float:
        total = math.fsum(map(self._weight, whole))
        return math.fsum(map(self._weight, part)) / total if total else 0

    def _weight(self, term: str) -> float:
        """Rare terms say more. A Chinese word counts as several terms, so each of them counts for less."""
        rarity = math.log(1 + len(self._phrases) / (1 + self._moves_using[term]))
        return rarity if term.isascii() else rarity * 0.4

    def _parse(self, text: str) -> _Phrase:
        clauses = read(text).clauses
        parts = tuple(_Part(clause, frozenset(self._lexicon.terms(clause.text))) for clause in clauses)
        return _Phrase(letters(text), parts)

    def _respelt(self, line: str) -> str:
        text = fold(line)
        unknown = [word for word in english_words(text) if len(word) > 4 and word not in self._spellings]
        for word in unknown[:_MAX_TYPOS]:
            alike = [known for known in self._spellings if known[0] == word[0] and len(known) > 3]
            for spelling in get_close_matches(word, alike, 1, _TYPO_LIKENESS):
                # Respelling must not lose a "never" or a "maybe".
                respelt = re.sub(rf"\b{word}\b", spelling, text)
                text = respelt if _stances(respelt) == _stances(text) else text
        return text


@lru_cache(maxsize=4)
def matcher_for(book: Book) -> Matcher:
    return Matcher(book)


def _stances(text: str) -> list[tuple[str, bool]]:
    return [(clause.stance, clause.negated) for clause in read(text).clauses]


def _by_priority(moves: Iterable[Move]) -> list[Move]:
    return sorted(moves, key=lambda move: -move.priority)


def _wordings(book: Book, move: Move) -> list[str]:
    suggested = [move.suggest, move.check.risk.go_on if move.check and move.check.risk else None]
    if move.kind == "silence":
        suggested += book.plot.idle_suggestions
    return [
        *move.phrases,
        *book.plot.phrasings.get(move.id, Phrasing()).phrases,
        *(text for wording in suggested if wording for text in wording.versions),
    ]
