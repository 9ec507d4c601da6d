"""Tells the words that a model was given from those that it brought with it."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Literal

from engine.canon.refining import everyday
from engine.language.keywords import index_terms
from engine.language.writing import HAN, fold

Origin = Literal["given", "everyday", "new", "telling"]
"""A `telling` word is a new one that may be a name, or a turn of the plot."""

_HAN_RUN = re.compile(f"[{HAN}]+")
_WORD = re.compile(r"([^\W\d_]+)(?:['’][^\W\d_]+)?")
_BEFORE_A_SENTENCE = ("", *".!?:\"“‘'")
# jieba's parts of speech: those that carry no meaning alone, and the names.
_GRAMMAR, _PROPER = tuple("cdefmpqruy"), ("nr", "ns", "nt", "nz")


@cache
def _terms(words: str) -> frozenset[str]:
    return frozenset(index_terms(words))


class Source:
    def __init__(self, given: str, *, of_manner: bool) -> None:
        """With `of_manner`, the words that describe a way of being or of talking are everyday ones."""
        spaced = _HAN_RUN.sub(" ", given)
        self._folded = fold(given)
        self._spellings = set(_WORD.findall(spaced))
        self._terms = frozenset(index_terms(spaced))
        self._english = _terms(f"{everyday.ENGLISH} {everyday.ENGLISH_MANNER * of_manner}")
        self._chinese = set(f"{everyday.CHINESE} {everyday.CHINESE_MANNER * of_manner}".split())

    def origins(self, text: str) -> list[Origin]:
        """Of each word that carries meaning."""
        origins = list(self._spaced(_HAN_RUN.sub(" ", text)))
        for run in _HAN_RUN.findall(fold(text)):
            origins += self._unspaced(run)
        return origins

    def _spaced(self, text: str) -> Iterator[Origin]:
        for found in _WORD.finditer(text):
            terms = set(index_terms(found[0].lower()))
            opens = text[: found.start()].rstrip()[-1:] in _BEFORE_A_SENTENCE
            if found[1][0].isupper() and self._may_be_a_new_name(found[1], terms, opens):
                yield "telling"
            elif terms and terms <= self._terms:
                yield "given"
            elif terms and terms <= self._english:
                yield "everyday"
            elif terms:
                yield "telling" if terms & _terms(everyday.MOMENTOUS) else "new"

    def _may_be_a_new_name(self, word: str, terms: set[str], opens: bool) -> bool:
        if word == "I" or word in self._spellings or word.upper() in self._spellings:
            return False
        is_common = terms <= self._english or (terms <= self._terms and word.endswith(("ing", "ed")))
        return not (opens and is_common) or word in everyday.ALSO_NAMES

    def _unspaced(self, run: str) -> Iterator[Origin]:
        """The dictionary cuts a name that it lacks into strays: characters that were never side by side."""
        # Imported late, since an English book needs none of their tables.
        from engine.canon.hearing import chinese_words
        from engine.canon.hearing.chinese_page import words_of

        people = (chinese_words.TITLES, chinese_words.KIN, chinese_words.ROLES)
        at, follows_a_stray = 0, False
        for word, part in words_of(run):
            joins = at > 0 and run[at - 1 : at + 1] in self._folded
            leads = run[at + len(word) - 1 :][:2] in self._folded and at + len(word) < len(run)
            is_little = all(each in everyday.CHINESE_LITTLE for each in word)
            is_stray = len(word) == 1 and not (is_little or joins or leads)
            at += len(word)
            goes_on = at < len(run) and run[at] not in everyday.CHINESE_LITTLE
            opens_a_name = is_stray and goes_on and word in chinese_words.PLAIN_SURNAMES
            may_be_in_a_name = is_stray and not part.startswith(("v", *_GRAMMAR))
            if opens_a_name or (may_be_in_a_name and follows_a_stray):
                yield "telling"
            elif is_little:
                pass
            elif word in self._folded:
                yield "given"
            elif word in self._chinese:
                yield "everyday"
            elif (
                part.startswith(_PROPER)
                or any(word in each for each in people)
                or any(each in word and each not in self._folded for each in everyday.MOMENTOUS_CHINESE)
            ):
                yield "telling"
            elif not part.startswith(_GRAMMAR):
                yield "new"
            follows_a_stray = may_be_in_a_name
