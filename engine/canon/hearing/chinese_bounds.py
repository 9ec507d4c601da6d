"""Where a Chinese name ends. Nothing marks it, so all its uses in the chapter are compared."""

import re
from collections import defaultdict
from collections.abc import Iterator

from engine.canon.hearing import chinese_verbs as verbs
from engine.canon.hearing import chinese_words as words
from engine.canon.hearing.chinese_page import Page, part_of_speech
from engine.canon.hearing.chinese_shapes import NAME_PARTS, PREDICATE_PARTS
from engine.language.writing import HAN

_HAN = re.compile(f"[{HAN}]")
LATIN = re.compile("[小老阿]?[A-Z][A-Za-z]{0,15}(?![A-Za-z])")
_TITLE = re.compile(words.any_of(words.TITLES))
_DOTTED = re.compile(f"·(?=[{HAN}])")
_LONGEST_FOREIGN = 9
_SELDOM_LAST = "之亦大一先正全可以不少兵军中才知进归思望守端真喜安定微"
"""In names, but oftener the first word after one."""


class Bounds:
    def __init__(self, page: Page, earlier: set[str]) -> None:
        self._page, self._text, self._earlier = page, page.text, earlier
        self._pairs: dict[str, list[int]] = defaultdict(list)
        for at in range(len(page.text) - 1):
            self._pairs[page.text[at : at + 2]].append(at)
        self._places: dict[str, dict[str, list[int]]] = {}
        self._extends: dict[str, bool] = {}

    def name_at(self, at: int) -> str:
        """What the name would be, if one began here."""
        text = self._text
        if latin := LATIN.match(text, at):
            return latin[0]
        surname = words.surname_of(text[at : at + 3])
        name = text[at : at + max(2, len(surname))]
        if len(name) < 2 or not self._may_be_in_name(name[0]):
            return ""
        stem = at + (len(surname) or 1)
        title = _TITLE.match(text, stem)
        if title and (surname or title[0] in words.FAMILIAR):
            titled = text[at : title.end()]
            if len(title[0]) > 1 or not (title[0] in "少君伯桑公" and self._grows(titled, text[title.end()])):
                return titled
        if not all(map(self._may_be_in_name, name)) and not (surname and name[1:] in ("不", "有", "得")):
            return ""
        if len(surname) < 2 and self._is_one_character(name):
            return ""
        if name[0] in "老小" and name[1] in words.PLAIN_SURNAMES and name[1] not in words.IN_GIVEN_NAMES:
            return name
        if surname in words.COMPOUND_SURNAMES and self._may_be_in_name(text[stem]):
            name += text[stem]
        while len(name) < _LONGEST_FOREIGN and self._grows(name, text[at + len(name)]):
            name += text[at + len(name)]
        return name if name[-1] not in words.NEVER_IN_NAMES else ""

    def _is_one_character(self, pair: str) -> bool:
        """As in 操笑曰 and 卓大怒."""
        if pair not in self._extends:
            self._extends[pair] = all(self.acts(at + 1) for at in self._pairs[pair])
        return self._extends[pair]

    @staticmethod
    def _may_be_in_name(character: str) -> bool:
        return character not in words.NEVER_IN_NAMES and bool(_HAN.match(character))

    def after(self, name: str) -> dict[str, list[int]]:
        """Where each character that follows the name stands."""
        if name not in self._places:
            if len(name) == 2:
                ends = [at + 2 for at in self._pairs[name]]
            else:
                ends = [at + 1 for at in self.after(name[:-1]).get(name[-1], ())]
            self._places[name] = {}
            for end in ends:
                self._places[name].setdefault(self._text[end : end + 1], []).append(end)
        return self._places[name]

    def _grows(self, name: str, character: str) -> bool:
        if name + character not in self._extends:
            self._extends[name + character] = self._may_be_in_name(character) and self._takes(name, character)
        return self._extends[name + character]

    def _takes(self, name: str, character: str) -> bool:
        """Whether the character is more of the name, or the beginning of what is said of it."""
        longer, surname = name + character, words.surname_of(name)
        if longer in self._earlier:
            return True
        foreign = words.IN_FOREIGN_NAMES.issuperset(longer)
        room = len(surname) + 2 + (surname in words.JAPANESE_SURNAMES) if surname else 3
        if len(longer) > room and not foreign:
            return False
        after = self.after(name)
        places = after[character]
        if all(map(self.has_title, places)):
            return False
        if surname and name[len(surname) :] in ("无", "不", "如", "若", "亦"):
            return any(self.closes(at + 1) or character in words.IN_GIVEN_NAMES for at in places)
        fits = foreign or character in words.IN_GIVEN_NAMES or character == "儿"
        loose = [at for at in places if not self._opens_predicate(at)]
        closed = sum(self.closes(at + 1) for at in loose)
        variety = len(self.after(longer))
        stands_alone = name in self._earlier or any(
            not self._may_be_in_name(other) or verbs.ACTS.match(self._text, found[0])
            for other, found in after.items()
            if other != character
        )
        is_verb = part_of_speech(character) in PREDICATE_PARTS
        if stands_alone and (name in self._earlier or part_of_speech(name) in ("", *NAME_PARTS)):
            if not fits or character in _SELDOM_LAST:
                return False
            return closed >= (1 if foreign or character == "儿" else 2) and variety >= min(2, closed)
        if fits:
            unexplained = any(not verbs.ACTS.match(self._text, at) for at in places)
            return bool(loose) or variety > 2 or (unexplained and all(self.closes(at + 1) for at in places))
        return bool(closed) and (not is_verb or (variety > 2 and len(after) == 1))

    def _opens_predicate(self, at: int) -> bool:
        pair = self._text[at : at + 2]
        return bool(verbs.ACTS.match(self._text, at)) or part_of_speech(pair) not in ("", *NAME_PARTS, "x")

    def closes(self, at: int) -> bool:
        return not self._may_be_in_name(self._text[at]) or self.acts(at) or self.has_title(at)

    def has_title(self, at: int) -> bool:
        title = _TITLE.match(self._text, at)
        return title is not None and len(title[0]) > 1

    def acts(self, at: int) -> bool:
        return bool(verbs.ACTS.match(self._text, at))

    def dotted(self) -> Iterator[str]:
        """Such as 艾莉丝·怀特."""
        text, reached = self._text, 0
        for dot in _DOTTED.finditer(text):
            if dot.start() < reached:
                continue
            start = end = dot.start()
            while (
                start and dot.start() - start < _LONGEST_FOREIGN and text[start - 1] in words.IN_FOREIGN_NAMES
            ):
                start -= 1
            while start < dot.start() - 2 and not self._page.starts_word(start):
                start += 1
            for _ in range(3):
                if text[end] == "·" and (part := self._foreign_at(end + 1)):
                    end += 1 + len(part)
            if start < dot.start() < end:
                yield text[start:end]
                reached = end

    def _foreign_at(self, at: int) -> str:
        end = at
        while end - at < _LONGEST_FOREIGN and self._text[end] in words.IN_FOREIGN_NAMES:
            if end - at >= 2 and self._page.starts_word(end) and self._opens_predicate(end):
                break
            end += 1
        return self._text[at:end]
