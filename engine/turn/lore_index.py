"""Finds which of thousands of keys stand in a text, in time that follows the text's length."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator

from engine.language.patterns import pattern_of
from engine.language.writing import fold
from engine.packs.book import Book
from engine.packs.lore import LoreEntry
from engine.packs.resources import WorldBook

_WORD_CHARACTER = re.compile("[A-Za-z0-9]")
_WORD = re.compile("[a-z0-9]+")


class Passage:
    """A text in each form that keys are matched against."""

    def __init__(self, text: str) -> None:
        self.folded, self.cased = fold(text), unicodedata.normalize("NFKC", text)
        self.encoded = text.encode(errors="replace")


class LoreIndex:
    def __init__(self, book: Book, worldbook: WorldBook) -> None:
        self._book = book
        self.worldbook = worldbook
        usable = (entry for entry in worldbook.entries if entry.enabled and entry.text)
        self.entries = sorted(usable, key=lambda entry: -entry.priority)
        """An entry's number is its place here."""
        self.constant = {n for n, entry in enumerate(self.entries) if not (entry.keys or entry.tags)}
        self.tagged = [n for n, entry in enumerate(self.entries) if entry.tags]
        self.numbers = {entry.id: n for n, entry in enumerate(self.entries)}
        self.deepest = max((worldbook.scan_depth, *(entry.scan_depth or 0 for entry in self.entries)))
        self._patterns: dict[str, Callable[[bytes], object] | None] = {}
        self._by_key: dict[str, list[int]] = defaultdict(list)
        self._by_rarest_word: dict[str, list[int]] = defaultdict(list)
        self._by_pattern: dict[str, list[int]] = defaultdict(list)
        self._lengths: dict[str, set[int]] = defaultdict(set)
        keys = [
            (n, key, fold(book.expand(key)).strip())
            for n, entry in enumerate(self.entries)
            for key in entry.keys
        ]
        usage = Counter(word for _, _, folded in keys for word in _WORD.findall(folded))
        for number, key, folded in keys:
            if self._pattern(key):
                self._by_pattern[key].append(number)
            elif self.entries[number].whole_words and (words := _WORD.findall(folded)):
                self._by_rarest_word[min(words, key=usage.__getitem__)].append(number)
            elif folded:
                self._by_key[folded].append(number)
                self._lengths[folded[0]].add(len(folded))

    def candidates(self, passage: Passage) -> Iterator[int]:
        """Every entry that a key might meet. `meets` has the last word."""
        text, lengths = passage.folded, self._lengths
        for word in self._by_rarest_word.keys() & _WORD.findall(text):
            yield from self._by_rarest_word[word]
        starts = enumerate(text) if lengths else ()
        pieces = {text[at : at + n] for at, first in starts if first in lengths for n in lengths[first]}
        for key in pieces & self._by_key.keys():
            yield from self._by_key[key]
        for key, numbers in self._by_pattern.items():
            if (pattern := self._patterns[key]) and pattern(passage.encoded):
                yield from numbers

    def meets(self, entry: LoreEntry, passage: Passage) -> bool:
        def found(keys: tuple[str, ...]) -> Iterator[bool]:
            return (self._stands_in(passage, key, entry) for key in keys)

        if not any(found(entry.keys)) or any(found(entry.unless)):
            return False
        if not entry.also:
            return True
        test = any if entry.also_needs in ("any", "none") else all
        return test(found(entry.also)) == (entry.also_needs in ("any", "all"))

    def _pattern(self, key: str) -> Callable[[bytes], object] | None:
        if key not in self._patterns:
            self._patterns[key] = pattern_of(key)
        return self._patterns[key]

    def _stands_in(self, passage: Passage, key: str, entry: LoreEntry) -> bool:
        if pattern := self._pattern(key):
            return bool(pattern(passage.encoded))
        key = self._book.expand(key).strip()
        # Chinese has no case, and must still match across its two scripts.
        if entry.case_sensitive and key.lower() != key.upper():
            key, text = unicodedata.normalize("NFKC", key), passage.cased
        else:
            key, text = fold(key), passage.folded
        at = text.find(key) if key else -1
        while at >= 0 and entry.whole_words and _is_inside_a_word(text, at, at + len(key)):
            at = text.find(key, at + 1)
        return at >= 0


def _is_inside_a_word(text: str, start: int, end: int) -> bool:
    return any(
        0 < edge < len(text) and all(map(_WORD_CHARACTER.match, text[edge - 1 : edge + 1]))
        for edge in (start, end)
    )


def indexes_for(book: Book) -> list[LoreIndex]:
    return book.once(_indexes)


def _indexes(book: Book) -> list[LoreIndex]:
    return [LoreIndex(book, worldbook) for worldbook in book.worldbooks]
