"""A line or a phrase, as clauses of terms."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.language.cues import FIRST_PERSON, GESTURE
from engine.language.stance import Clause, read
from engine.language.terms import Lexicon, pairs
from engine.language.writing import fold, letters


@dataclass(frozen=True, slots=True)
class Part:
    clause: Clause
    words: tuple[str, ...]
    terms: tuple[str, ...]
    onset: int = 0
    """Where the words begin that follow a gesture, as in "I nod and step out"."""

    def has(self, words: tuple[str, ...]) -> bool:
        if not words or words[0] not in self.words:
            return False
        return any(self.words[at : at + len(words)] == words for at in range(len(self.words)))


Parsed = tuple[Part, ...]


class Parser:
    def __init__(self, lexicon: Lexicon, names: Sequence[str]) -> None:
        self._lexicon = lexicon
        self._names = set(map(letters, names))
        self._people = {words for words in map(self.words, names) if words}

    def words(self, text: str) -> tuple[str, ...]:
        return self._lexicon.words(fold(text))

    def parse(self, text: str) -> Parsed:
        clauses = read(text).clauses
        if len(clauses) > 1:
            # Calling someone by name does not make the line about them.
            clauses = (
                tuple(clause for clause in clauses if letters(clause.text) not in self._names) or clauses
            )
        parts = []
        for clause in clauses:
            if words := self._lexicon.words(clause.text) or (("no",) if clause.negated else ()):
                named = any(words[:size] in self._people for size in range(1, min(len(words), 4)))
                theirs = named and not FIRST_PERSON.search(clause.text)
                gesture = GESTURE.match(clause.text)
                onset = len(self._lexicon.words(gesture[0])) if gesture else 0
                parts.append(part_of(replace(clause, subject="other") if theirs else clause, words, onset))
        return tuple(parts)


def part_of(clause: Clause, words: tuple[str, ...], onset: int = 0) -> Part:
    return Part(clause, words, tuple(dict.fromkeys((*words, *pairs(words)))), onset)
