"""Learns the names in a Chinese chapter from their shapes and from where they stand."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Literal

from engine.canon.cues import Usage
from engine.canon.hearing import chinese_verbs as verbs
from engine.canon.hearing import chinese_words as words
from engine.canon.hearing.chinese_page import Page, part_of_speech, simplified
from engine.language.writing import HAN

Place = Literal["sentence", "clause", "object", "call", "introduced", "loose"]

_RUN = re.compile(f"[{HAN}·A-Za-z]+")
_LEAD_IN = re.compile(f"{verbs.LEAD_IN}{{1,2}}|[{HAN}]{{1,10}}?的")
_OBJECT = re.compile("[看望盯瞪拉扶][着向了]|[对向朝冲跟]着?|[和与给问]|告诉")
_INTRODUCED = re.compile("(?:[我他她]就?叫|名叫|名唤|名字叫|叫[做作]|在下|[，个]叫|叫[我他她])")
_LATIN = re.compile("[小老阿]?[A-Z][A-Za-z]{0,15}(?![A-Za-z])")
_HAN = re.compile(f"[{HAN}]")
_TITLE = re.compile(words.any_of(words.TITLES))
_DOTTED = re.compile(f"·(?=[{HAN}])")
_COMMON = words.KIN.keys() | words.ROLES.keys() | words.ANYONE.keys() | words.CROWDS
_NOUNS = ("n", "nr", "nrt", "nrfg", "ns", "nz", "ng", "t", "x", "j")
_NAMES = ("nr", "nrt", "nrfg")
_PREDICATES = ("v", "d", "p", "z", "zg", "ad", "i", "l")
_LONGEST_FOREIGN = 9
_NEVER = 1000.0


def names_on(page: Page, known: Mapping[str, Usage]) -> set[str]:
    """In Simplified. Not all of them need be on the page."""
    earlier = {_spelt(form) for form, usage in known.items() if not usage.is_epithet}
    names = earlier | _Survey(page, earlier).names()
    return names.union(*map(short_forms, names))


@lru_cache(maxsize=20_000)
def _spelt(form: str) -> str:
    return simplified(form)


@lru_cache(maxsize=20_000)
def short_forms(name: str) -> tuple[str, ...]:
    """What someone with this full name may also be called, titles aside."""
    if "·" in name:
        return tuple(part for part in name.split("·") if len(part) > 1)
    surname = words.surname_of(name)
    given = name[len(surname) :]
    if not surname or not given or words.title_of(name) or is_foreign(name):
        return ()
    if surname in words.JAPANESE_SURNAMES:
        return (surname, given) if len(given) > 1 else (surname,)
    last = given[-1]
    pet_names = (f"小{last}", f"阿{last}", f"{last}儿", last * 2) if last not in "儿子" else ()
    return (given, *pet_names) if len(given) == 2 else pet_names


def is_foreign(name: str) -> bool:
    if not words.IN_FOREIGN_NAMES.issuperset(name):
        return False
    may_be_chinese = (
        len(name) <= 3 and name[0] in words.SURNAMES and words.IN_GIVEN_NAMES.issuperset(name[1:])
    )
    return not may_be_chinese or part_of_speech(name) == "nrt"


class _Survey:
    def __init__(self, page: Page, earlier: set[str]) -> None:
        self._page, self._text, self._earlier = page, page.text, earlier
        self._pairs: dict[str, list[int]] = defaultdict(list)
        for at in range(len(page.text) - 1):
            self._pairs[page.text[at : at + 2]].append(at)
        self._places: dict[str, dict[str, list[int]]] = {}
        self._extends: dict[str, bool] = {}

    def names(self) -> set[str]:
        points: dict[str, float] = defaultdict(float)
        firm: dict[str, float] = defaultdict(float)
        seen: set[int] = set()
        for at, place in self._openings():
            if at not in seen and (name := self._name_at(at)):
                worth, is_firm = self._worth(at, at + len(name), place)
                if worth:
                    seen.add(at)
                points[name] += worth
                firm[name] += worth * is_firm
        found = {name for name in points if self._is_name(name, points[name], firm[name])}
        return found | set(self._dotted())

    def _openings(self) -> Iterator[tuple[int, Place]]:
        text, quoted = self._text, self._page.quoted
        for match in _INTRODUCED.finditer(text):
            yield match.end(), "introduced"
        for run in _RUN.finditer(text):
            at = run.start()
            if quoted[at]:
                yield at, "call"
                continue
            place: Place = "clause" if at and text[at - 1] in "，、" else "sentence"
            yield at, place
            if lead := _LEAD_IN.match(text, at, run.end()):
                yield lead.end(), "clause"
        for match in _OBJECT.finditer(text):
            yield match.end(), "object"
        for at, character in enumerate(text):
            opens = character in words.PLAIN_SURNAMES or character in "老小阿"
            if (opens or len(words.surname_of(text[at : at + 3])) > 1) and self._page.starts_word(at):
                yield at, "loose"

    def _name_at(self, at: int) -> str:
        text = self._text
        if latin := _LATIN.match(text, at):
            return latin[0]
        surname = words.surname_of(text[at : at + 3])
        name = text[at : at + max(2, len(surname))]
        if len(name) < 2 or not self._may_be_in_name(name[0]):
            return ""
        stem = at + (len(surname) or 1)
        title = _TITLE.match(text, stem)
        if title and (surname or title[0] in words.FAMILIAR):
            titled = text[at : title.end()]
            if len(title[0]) > 1 or not (title[0] in "少君伯桑" and self._grows(titled, text[title.end()])):
                return titled
        if not all(map(self._may_be_in_name, name)) and not (surname and name[1:] in ("不", "有", "得")):
            return ""
        if name[0] in "老小" and name[1] in words.PLAIN_SURNAMES and name[1] not in words.IN_GIVEN_NAMES:
            return name
        if surname in words.COMPOUND_SURNAMES and self._may_be_in_name(text[stem]):
            name += text[stem]
        while len(name) < _LONGEST_FOREIGN and self._grows(name, text[at + len(name)]):
            name += text[at + len(name)]
        return name if name[-1] not in words.NEVER_IN_NAMES else ""

    @staticmethod
    def _may_be_in_name(character: str) -> bool:
        return character not in words.NEVER_IN_NAMES and bool(_HAN.match(character))

    def _after(self, name: str) -> dict[str, list[int]]:
        """Where each character that follows the name stands."""
        if name not in self._places:
            if len(name) == 2:
                ends = [at + 2 for at in self._pairs[name]]
            else:
                ends = [at + 1 for at in self._after(name[:-1]).get(name[-1], ())]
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
        after = self._after(name)
        places = after[character]
        if all(len(title[0]) > 1 if (title := _TITLE.match(self._text, at)) else False for at in places):
            return False
        fits = foreign or character in words.IN_GIVEN_NAMES or character == "儿"
        loose = [at for at in places if not self._opens_predicate(at)]
        closed = sum(self._closes(at + 1) for at in loose)
        variety = len(self._after(longer))
        stands_alone = name in self._earlier or any(
            not self._may_be_in_name(other) or verbs.ACTS.match(self._text, found[0])
            for other, found in after.items()
            if other != character
        )
        is_verb = part_of_speech(character) in _PREDICATES
        if stands_alone and not part_of_speech(name):
            return fits and closed >= (1 if foreign or character == "儿" else 2) and variety >= min(2, closed)
        if fits:
            unexplained = any(not verbs.ACTS.match(self._text, at) for at in places)
            return bool(loose) or variety > 2 or (unexplained and all(self._closes(at + 1) for at in places))
        return bool(closed) and (not is_verb or (variety > 2 and len(after) == 1))

    def _opens_predicate(self, at: int) -> bool:
        pair = self._text[at : at + 2]
        return bool(verbs.ACTS.match(self._text, at)) or part_of_speech(pair) not in ("", *_NAMES, "x")

    def _closes(self, at: int) -> bool:
        return not self._may_be_in_name(self._text[at]) or bool(verbs.ACTS.match(self._text, at))

    def _worth(self, start: int, end: int, place: Place) -> tuple[float, bool]:
        """How much this use suggests a person, and whether an adverb or a thing could hardly stand there."""
        text, page = self._text, self._page
        ends_clause = not _HAN.match(text[end])
        if place == "introduced":
            return (3, True) if ends_clause or text[end] == "的" else (0, False)
        if place == "call" and text[end] in "，！？…—。”」~～" + "啊呀":
            return 1, False
        if place in ("sentence", "clause"):
            if verbs.SAYS.match(text, end):
                return 3, place == "sentence"
            if verbs.ACTS.match(text, end):
                return 2, place == "sentence"
            if not ends_clause and page.starts_word(end) and page.word_at(end)[1] in _PREDICATES:
                return 1, False
        if place == "object" and verbs.SAYS.match(text, end):
            return 2, True
        if page.starts_word(start) and page.starts_word(end):
            return 0.5, False
        return 0, False

    def _is_name(self, name: str, points: float, firm: float) -> bool:
        if name in _COMMON or not points:
            return False
        if _LATIN.fullmatch(name):
            return firm >= 2
        uses = self._after(name)
        count = sum(map(len, uses.values()))
        like_a_place = sum(len(at) for after, at in uses.items() if after in words.PLACE_ENDINGS) == count
        if like_a_place or (name[-1] in words.PLACE_ENDINGS and firm < 3) or self._is_adverb(name):
            return False
        least_points, least_firm = _bar(name)
        return points >= least_points and firm >= least_firm

    def _is_adverb(self, name: str) -> bool:
        """As in 她温和地 and 他沉声道."""
        text, uses = self._text, self._after(name)
        after_subject = sum(
            text[end - len(name) - 1] in "他她我" and text[end - len(name) - 2] in "\n。，”」"
            for ends in uses.values()
            for end in ends
        )
        return 4 * (after_subject + len(uses.get("地", ()))) >= sum(map(len, uses.values()))

    def _dotted(self) -> Iterator[str]:
        text, joined = self._text, Counter[str]()
        reached = 0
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
                joined[text[start:end]] += 1
                reached = end
        return iter(joined)

    def _foreign_at(self, at: int) -> str:
        end = at
        while end - at < _LONGEST_FOREIGN and self._text[end] in words.IN_FOREIGN_NAMES:
            if end - at >= 2 and self._page.starts_word(end) and self._opens_predicate(end):
                break
            end += 1
        return self._text[at:end]


def _bar(name: str) -> tuple[float, float]:
    """The points that a string of this shape needs, and how many of them must be firm."""
    listed, surname, title = part_of_speech(name), words.surname_of(name), words.title_of(name)
    is_word = listed not in ("", *_NAMES)
    plain = bool(surname) and surname not in words.DOUBTFUL_SURNAMES
    given = name[len(surname) :]
    fits = words.IN_GIVEN_NAMES.issuperset(given.removesuffix("儿"))
    if title and name == surname + title:
        return (2, 2) if not plain else (1, 0) if is_word and len(name) == 2 else (0.5, 0)
    if name[0] in "老小" and name[1:] in words.PLAIN_SURNAMES:
        return (2, 0) if is_word else (0.5, 0)
    if title in words.FAMILIAR and len(name) == len(title) + 1:
        return (1, 0) if name[0] in words.IN_GIVEN_NAMES and name[0] not in "大小三五七九一" else (4, 3)
    if is_word:
        if listed not in _NOUNS and not (plain and fits):
            return _NEVER, _NEVER
        return (4, 3) if fits or name[0] in "阿小" else (7, 5)
    if surname in words.JAPANESE_SURNAMES:
        return 2, 0
    if plain and fits:
        return (1, 0) if len(name) > 2 else (2, 0)
    if name[0] == "阿":
        return 1, 0
    if is_foreign(name):
        return (2, 0) if len(name) > 2 else (2, 2)
    if fits or plain or name[0] in "小老":
        return 3, 2
    return (5, 4) if part_of_speech(name[0]) not in _PREDICATES else (9, 7)
