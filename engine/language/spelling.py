"""Mends slips of the finger in English."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable

from engine.language import cues
from engine.language.terms import stem

_WORD = re.compile("(?<![a-z'])[a-z]{3,20}(?![a-z]|'t)")
_NEIGHBOURS = ("qwertyuiop", "asdfghjkl", "zxcvbnm", "aeiaoua", "csz")
# Shorter words are too often one letter from another real word.
_MAY_LACK_A_LETTER, _MAY_HAVE_A_WRONG_LETTER, _MAY_HAVE_ANY_SLIP = 5, 6, 7


class Speller:
    def __init__(self, texts: Iterable[str]) -> None:
        self._uses = Counter(_WORD.findall(" ".join(texts).lower())) + Counter(cues.ENGLISH)
        self._stems = set(map(stem, self._uses))
        self._by_remnant: dict[str, list[str]] = defaultdict(list)
        for word in self._uses:
            for remnant in {word, *_remnants(word)}:
                self._by_remnant[remnant].append(word)

    def mend(self, folded: str) -> str:
        return _WORD.sub(lambda match: self._spelling(match[0]), folded)

    def _spelling(self, word: str) -> str:
        if word in self._uses:
            return word
        drawled = (re.sub(r"(.)\1{2,}", r"\1\1", word), re.sub(r"(.)\1+", r"\1", word))
        if plain := next((form for form in drawled if form in self._uses), None):
            return plain
        if stem(word) in self._stems:
            return word
        near = {known for remnant in (word, *_remnants(word)) for known in self._by_remnant.get(remnant, ())}
        likely = sorted(known for known in near if _is_slip(word, known))
        return max(likely, key=self._uses.__getitem__, default=None) or self._parted(word)

    def _parted(self, word: str) -> str:
        """Two words that have lost the space between them."""
        halves = ((word[:at], word[at:]) for at in range(3, len(word) - 2) if len(word) > _MAY_HAVE_ANY_SLIP)
        return next((f"{a} {b}" for a, b in halves if a in self._uses and b in self._uses), word)


def _remnants(word: str) -> list[str]:
    return [word[:index] + word[index + 1 :] for index in range(len(word))]


def _is_slip(typed: str, known: str) -> bool:
    """The two are already known to be alike but for a letter of each."""
    if sorted(typed) == sorted(known):
        return True
    if typed[0] != known[0]:
        return False
    if len(typed) < len(known):
        return len(typed) >= _MAY_LACK_A_LETTER
    if len(typed) > len(known):
        doubled = any(
            typed[at] == typed[at - 1] and rest == known for at, rest in enumerate(_remnants(typed))
        )
        return doubled or len(typed) >= _MAY_HAVE_ANY_SLIP
    wrong = [a + b for a, b in zip(typed, known, strict=True) if a != b]
    beside = len(wrong) == 1 and any(wrong[0] in row or wrong[0][::-1] in row for row in _NEIGHBOURS)
    return len(typed) >= (_MAY_HAVE_A_WRONG_LETTER if beside else _MAY_HAVE_ANY_SLIP)
