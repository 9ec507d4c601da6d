"""Learns the names in a Chinese chapter from their shapes and from where they stand."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Literal

from engine.canon.cues import Usage
from engine.canon.hearing import chinese_verbs as verbs
from engine.canon.hearing import chinese_words as words
from engine.canon.hearing.chinese_bounds import LATIN, Bounds
from engine.canon.hearing.chinese_page import Page, part_of_speech, simplified
from engine.canon.hearing.chinese_shapes import (
    ALSO_VERBS,
    PREDICATE_PARTS,
    completes,
    may_stand_alone,
    points_needed,
    short_forms,
)
from engine.language.writing import HAN

Place = Literal["sentence", "clause", "object", "call", "introduced", "loose"]

_RUN = re.compile(f"[{HAN}·A-Za-z]+")
_LEAD_IN = re.compile(f"{verbs.LEAD_IN}{{1,2}}|[{HAN}]{{1,10}}?的")
_OBJECT = re.compile("[看望盯瞪拉扶][着向了]|[对向朝冲跟]着?|[和与给问]|告诉")
_INTRODUCED = re.compile(
    "(?:[说问]话的人?[却正]?是(?:[^，。]{1,12}的)?|"
    "[我他她]就?叫|名叫|名唤|名字叫|[小乳本大原]名叫?|人称|[外绰]号叫?|，[名字]|叫[做作]|在下|[，个]叫|叫[我他她])"
)
_OPENING_CHARACTER = re.compile(f"(?<![^\n。！？”」])[{HAN}]")
_UP_TO_SPEECH = re.compile("[^。！？\n“「]{1,30}：[“「]")
_CLAUSE_END = re.compile(f"[{HAN}]{{1,12}}(?=[，。：])")
_LABEL = re.compile(words.any_of(word for word in words.ROLES | words.KIN if len(word) > 1))
_MAY_OPEN = re.compile(
    f"[老小阿{''.join(sorted(words.PLAIN_SURNAMES))}]"
    f"|(?={words.any_of(words.COMPOUND_SURNAMES | words.JAPANESE_SURNAMES)})."
)
_IN_A_MANNER = re.compile(f"[{HAN}]{{2,4}}地")
_HAN = re.compile(f"[{HAN}]")
_COMMON = words.KIN.keys() | words.ROLES.keys() | words.ANYONE.keys() | words.CROWDS | words.SELF_NAMINGS


def names_on(page: Page, known: Mapping[str, Usage]) -> set[str]:
    """In Simplified. Not all of them need be on the page."""
    earlier = {_spelt(form) for form, usage in known.items() if not usage.is_epithet}
    names = earlier | _Survey(page, earlier).names()
    return names.union(*map(short_forms, names)) - _COMMON


@lru_cache(maxsize=20_000)
def _spelt(form: str) -> str:
    return simplified(form)


class _Survey:
    def __init__(self, page: Page, earlier: set[str]) -> None:
        self._page, self._text, self._earlier = page, page.text, earlier
        self._bounds = Bounds(page, earlier)
        self._objects: set[str] = set()

    def names(self) -> set[str]:
        points: dict[str, float] = defaultdict(float)
        firm: dict[str, float] = defaultdict(float)
        seen: set[int] = set()
        for at, place in self._openings():
            if at not in seen and (name := self._bounds.name_at(at)):
                worth, is_firm = self._worth(at, at + len(name), place)
                if worth:
                    seen.add(at)
                points[name] += worth
                firm[name] += worth * is_firm
                if worth and place == "object":
                    self._objects.add(name)
        found = {name for name in points if self._is_name(name, points[name], firm[name])}
        so_far = found | self._earlier
        found -= {
            name for name in found if name[0] in words.DOUBTFUL_SURNAMES and name[1:] in so_far and name[2:]
        }
        families = {words.surname_of(name) for name in so_far} - words.DOUBTFUL_SURNAMES - set(ALSO_VERBS)
        for name in (name for name in points if points[name]):
            is_titled = points[name] >= 1 and name.removesuffix(words.title_of(name)) in families
            if (is_titled and not part_of_speech(name)) or completes(name, so_far):
                found.add(name)
        return found | set(self._bounds.dotted()) | self._of_one_character()

    def _of_one_character(self) -> set[str]:
        """As in 葵 and 凛, which must open several sentences as only a person would."""
        points: Counter[str] = Counter()
        for match in _OPENING_CHARACTER.finditer(self._text):
            at, character = match.start(), match[0]
            is_alone = self._page.starts_word(at + 1) and not self._page.quoted[at]
            if is_alone and may_stand_alone(character):
                follows_speech = (
                    self._text[at - 1] in "”」" and self._page.word_at(at + 1)[1] in PREDICATE_PARTS
                )
                points[character] += (
                    2 if follows_speech or verbs.SAYS.match(self._text, at + 1) else self._bounds.acts(at + 1)
                )
        return {character for character, total in points.items() if total >= 4}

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
        for match in _LABEL.finditer(text):
            if text[match.end()] in words.PLAIN_SURNAMES and not quoted[match.end()]:
                yield match.end(), "clause"
        for match in _OBJECT.finditer(text):
            yield match.end(), "object"
        for match in _MAY_OPEN.finditer(text):
            if self._page.starts_word(match.start()):
                yield match.start(), "loose"

    def _worth(self, start: int, end: int, place: Place) -> tuple[float, bool]:
        """How much this use suggests a person, and whether an adverb or a thing could hardly stand there."""
        text, page = self._text, self._page
        ends_clause = not _HAN.match(text[end])
        if place == "introduced":
            return (3, True) if ends_clause or text[end] == "的" else (0, False)
        if place == "call" and self._bounds.has_title(end) and page.starts_word(end):
            return 1.5, False
        if place == "call" and text[end] in "，！？…—。”」~～啊呀":
            return 1, False
        if place in ("sentence", "clause"):
            opens = place == "sentence"
            is_by_speech = opens and (text[start - 1] in "”」" or bool(_UP_TO_SPEECH.match(text, end)))
            if verbs.SAYS.match(text, end):
                return 3, opens
            if self._bounds.acts(end) or (opens and self._goes_on_to_speak(end)):
                return 3 if is_by_speech else 2, opens
            is_predicate = page.word_at(end)[1] in PREDICATE_PARTS or _IN_A_MANNER.match(text, end)
            if page.starts_word(end) and is_predicate:
                is_firm = is_by_speech and (end - start > 2 or not part_of_speech(text[start:end]))
                return (2 if is_firm else 1.5 if opens else 1), is_firm
            if is_by_speech and text[start] in words.COMMONEST_SURNAMES and words.title_of(text[start:end]):
                return 2, True
        if self._bounds.has_title(end) and words.surname_of(text[start:end]) and page.starts_word(start):
            return 1.5, False
        if place == "object" and verbs.SAYS.match(text, end):
            return 2, True
        if page.starts_word(start) and page.starts_word(end) and (end - start < 3 or self._ends_well(end)):
            return 0.5, False
        return 0, False

    def _goes_on_to_speak(self, at: int) -> bool:
        clause = _CLAUSE_END.match(self._text, at)
        is_predicate = self._page.starts_word(at) and self._page.word_at(at)[1][0] not in "nu"
        return bool(clause and is_predicate and "的" not in clause[0] and verbs.SPEAKS.search(clause[0]))

    def _ends_well(self, at: int) -> bool:
        return self._bounds.closes(at) or self._page.word_at(at)[1] in PREDICATE_PARTS

    def _is_name(self, name: str, points: float, firm: float) -> bool:
        if name in _COMMON or not points or verbs.ACTS.fullmatch(name):
            return False
        if LATIN.fullmatch(name):
            return firm >= 2
        uses = self._bounds.after(name)
        count = sum(map(len, uses.values()))
        like_a_place = sum(len(at) for after, at in uses.items() if after in words.PLACE_ENDINGS) == count
        if like_a_place or (name[-1] in words.PLACE_ENDINGS and firm < 3) or self._is_adverb(name):
            return False
        if firm >= 6 and name in self._objects and not verbs.ACTS.match(name):
            return True
        least_points, least_firm = points_needed(name)
        return points >= least_points and firm >= least_firm

    def _is_adverb(self, name: str) -> bool:
        """As in 她温和地 and 他沉声道."""
        text, uses = self._text, self._bounds.after(name)
        after_subject = sum(
            text[end - len(name) - 1] in "他她我" and text[end - len(name) - 2] in "\n。，”」"
            for ends in uses.values()
            for end in ends
        )
        return 4 * (after_subject + len(uses.get("地", ()))) >= sum(map(len, uses.values()))
