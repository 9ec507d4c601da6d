"""Turns a line into the terms that it is compared by."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

import snowballstemmer

from engine.language.writing import HAN, fold

_CONTRACTIONS = re.compile(r"'(?:ll|d|m|re|ve|s)\b|n't\b")
_FILLER_WORDS = frozenset(
    """a an the i im ill id ive me my am is are was were be been being will would shall do does did to of and
    or so it its that this these those there please just really very well then um uh oh ah hmm not no dont
    wont cant ca wo going gonna some any for with at now ok okay alright let myself definitely""".split()  # noqa: SIM905
)
_FILLER_HAN = re.compile("[我的了吗呢吧啊呀哦嘛啦么是就也还都很着地得把这那个一会不没]")
_WORD = re.compile(rf"#[\w-]+;|[a-z0-9]+|[{HAN}]+")


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    # A stemmer keeps its word in itself, so threads cannot share one.
    return str(snowballstemmer.stemmer("english").stemWord(word))


class Lexicon:
    """Reads the words of each group as one term."""

    def __init__(self, groups: Mapping[str, Iterable[str]]) -> None:
        self._group_of = {_spaced(word): f"#{name};" for name, words in groups.items() for word in words}
        self._group_of.pop("", None)
        longest_first = sorted(self._group_of, key=len, reverse=True)
        patterns = [
            rf"\b{re.escape(word)}\b" if word.isascii() else re.escape(word) for word in longest_first
        ]
        self._grouped = re.compile("|".join(patterns) or "(?!)", re.ASCII)

    def terms(self, text: str) -> set[str]:
        """Stems of English words, and Chinese characters singly and in pairs."""
        found: set[str] = set()
        for word in _WORD.findall(self._grouped.sub(lambda match: self._group_of[match[0]], _spaced(text))):
            if word.isascii():
                found |= set() if word in _FILLER_STEMS else {word}
            else:
                for run in _FILLER_HAN.split(word):
                    found |= {*run, *(run[index : index + 2] for index in range(len(run) - 1))}
        return found


def english_words(text: str) -> list[str]:
    return re.findall("[a-z]+", _CONTRACTIONS.sub("", fold(text)))


def _spaced(text: str) -> str:
    words = re.findall(rf"[a-z0-9]+|[{HAN}]+", _CONTRACTIONS.sub("", fold(text)))
    return " ".join(stem(word) if word.isascii() else word for word in words)


_FILLER_STEMS = frozenset(map(stem, _FILLER_WORDS)) - {"go"}
