"""Tells which English names are one person's. A wrong merge is worse than a missed one."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.canon.cues import Gender, Grouping, Usage, gender_of
from engine.canon.hearing import english_words as words
from engine.canon.hearing.english_given_names import GENDERS, PET_NAMES

_DOMINANT = 3
_OFTEN, _KEPT_TO = 3, 8
_MARRIED = ("mrs", "mme", "lady", "frau")
_BEFORE_EITHER_NAME = words.OF_THE_FIRST_NAME | {
    "",
    "mr",
    "mrs",
    "miss",
    "master",
    "ms",
    "mme",
    "brother",
    "sister",
}
_ELDERS = {
    "mother mamma mama mum mom wife aunt grandmother": (*_MARRIED, "aunt", "mother", "granny", "grandma"),
    "father papa dad husband uncle grandfather": (
        "mr",
        "sir",
        "lord",
        "dr",
        "col",
        "uncle",
        "father",
        "grandpa",
    ),
    "ladyship": ("lady",),
    "lordship": ("lord",),
}


class Name(NamedTuple):
    form: str
    title: str
    parts: tuple[str, ...]
    usage: Usage

    @classmethod
    def of(cls, form: str, usage: Usage) -> "Name":
        first, *others = (part.rstrip(".") for part in form.lower().split())
        parts = [first, *(part for part in others[:-1] if part not in words.PARTICLES), *others[-1:]]
        titles = []
        while len(parts) > 1 and parts[0] in words.TITLES and not usage.is_epithet:
            titles.append(words.SPELT_OUT.get(parts[0], parts[0]))
            del parts[0]
        return cls(form, titles[0] if titles else "", tuple(parts[usage.is_epithet :]), usage)

    @property
    def is_a_husbands(self) -> bool:
        return self.title in _MARRIED and GENDERS.get(self.parts[0]) == "m"


@dataclass(eq=False)
class Bearer:
    names: list[Name]

    @property
    def total(self) -> int:
        return sum(name.usage.total for name in self.names)

    @property
    def first(self) -> int:
        return min(name.usage.first for name in self.names)

    @property
    def gender(self) -> Gender:
        return gender_of(name.usage for name in self.names)

    @property
    def titles(self) -> set[str]:
        return {name.title for name in self.names if name.title}

    @property
    def usual_title(self) -> str:
        return max(self.names, key=lambda name: (not name.usage.is_epithet, name.usage.total)).title

    def narrated_as(self, part: str) -> int:
        return sum(name.usage.narrated for name in self.names if name.parts == (part,))

    def is_called(self, *parts: str) -> bool:
        return any(name.parts == parts for name in self.names)

    def may_be(self, gender: Gender) -> bool:
        return not gender or self.gender in (gender, "")


def group(usages: Mapping[str, Usage]) -> Grouping:
    names = [Name.of(form, usage) for form, usage in sorted(usages.items(), key=lambda each: -each[1].total)]
    register = _Register()
    family_names = {name.parts[-1] for name in names if name.title}
    names = [name for name in names if name.usage.tagged or not _is_no_one_person(name, family_names)]
    names = [name for name in names if not _is_two_in_a_row(name, usages)]
    named = [name for name in names if not name.usage.is_epithet]
    for name in (each for each in named if len(each.parts) > 1):
        register.add_full(name)
    single = [name for name in named if len(name.parts) == 1]
    register.surnames = {name.parts[0] for name in single if name.title not in _BEFORE_EITHER_NAME}
    wives, husbands = ({name.parts[0] for name in single if name.title == title} for title in ("mrs", "mr"))
    register.couples = wives & husbands
    surnames = [name for name in single if not register.add_given(name)]
    register.join_pet_names()
    for name in sorted(surnames, key=lambda each: not each.title):
        register.add_surname(name)
    tags = sum(usage.tagged for usage in usages.values())
    for name in sorted((each for each in names if each.usage.is_epithet), key=lambda each: -len(each.parts)):
        register.add_epithet(name, tags)
    register.join_pet_names()
    register.join_stated_aliases()
    register.join_married_names()
    people = [each for each in register.bearers if each.names and register.is_a_person(each)]
    return Grouping(
        [[name.form for name in each.names] for each in people],
        {
            form: [each.names[0].form for each in bearers if each.names]
            for form, bearers in register.shared.items()
        },
        {
            noun: [each.names[0].form for each in people if each.usual_title in titles]
            for nouns, titles in _ELDERS.items()
            for noun in nouns.split()
        },
    )


class _Register:
    def __init__(self) -> None:
        self.bearers: list[Bearer] = []
        self.shared: dict[str, list[Bearer]] = {}
        self.surnames: set[str] = set()
        """Words that follow a title which only a surname can follow."""
        self.couples: set[str] = set()
        self._by_given: defaultdict[str, list[Bearer]] = defaultdict(list)
        self._by_surname: defaultdict[str, list[Bearer]] = defaultdict(list)
        self._by_noun: defaultdict[str, list[Bearer]] = defaultdict(list)
        self._by_title: defaultdict[str, list[Bearer]] = defaultdict(list)

    def add_full(self, name: Name) -> None:
        given, surname = name.parts[0], name.parts[-1]
        for bearer in self._by_given[given]:
            first = bearer.names[0]
            is_alike = surname == first.parts[-1] or _begins(first, name) or _begins(name, first)
            if is_alike and first.is_a_husbands == name.is_a_husbands:
                self._give(name, bearer)
                break
        else:
            self._by_given[given].append(bearer := self._new(name))
        if bearer not in self._by_surname[surname]:
            self._by_surname[surname].append(bearer)

    def add_given(self, name: Name) -> bool:
        (word,) = name.parts
        bearers = [each for each in self._by_given[word] if _answers_to_given(each, name)]
        if name.title and (alike := [each for each in bearers if name.title in each.titles]):
            bearers = alike
        elif (word in self.surnames and word not in GENDERS) or (name.title and word in self.couples):
            return False
        elif self._by_surname[word] and (name.title or word not in GENDERS):
            as_surname = sum(each.total for each in self._by_surname[word])
            if name.title not in words.OF_THE_FIRST_NAME and as_surname >= sum(b.total for b in bearers):
                return False
        is_a_mans_surname = any(each.gender == "m" for each in self._by_surname[word])
        if not bearers and word in GENDERS and not name.title and not is_a_mans_surname:
            self._by_given[word].append(self._new(name))
            return True
        # A name that the narration uses all the time is one person's, whoever else bears it.
        if bearers and name.usage.narrated > _DOMINANT * sum(each.total for each in bearers):
            bearers = [max(bearers, key=lambda each: each.total)]
        return self._settle(name, bearers)

    def add_surname(self, name: Name) -> None:
        (word,) = name.parts
        family = self._by_surname[word] = [each for each in self._by_surname[word] if each.names]
        if name.title:
            bearers = [each for each in family if _answers_to_titled(each, name)]
            alike = [each for each in bearers if name.title in each.titles]
            # Any of several sisters may be "Miss", whichever of them the book has called so in full.
            bearers = bearers if name.title == "miss" and name.usage.narrated else alike or bearers
        else:
            # A bare surname is a man's, unless the pronouns say otherwise or the book has no such man.
            bearers = [each for each in family if each.may_be(name.usage.gender or "m")]
            bearers = bearers or [each for each in family if len(family) == 1 and not name.usage.gender]
            bearers = [each for each in bearers if not _goes_by_given(each)] or bearers
            given = [each for each in self._by_given[word] if each.names and each.may_be(name.usage.gender)]
            bearers = bearers or [each for each in given if len(each.names[0].parts) == 1]
        if not self._settle(name, bearers, by_count=name.title != "miss"):
            family.append(self._new(name))

    def add_epithet(self, name: Name, tags: int) -> None:
        noun, usage = name.parts[-1], name.usage
        is_capital = name.form.split()[-1][0].isupper()
        titled = [
            each
            for each in self._by_title[words.SPELT_OUT.get(noun, noun)]
            if each.names and len(name.parts) == 1
        ]
        bare = [each for each in self._by_surname[noun] if each.is_called(*name.parts)]
        is_own = name.form.startswith("My ")
        if (is_capital or is_own) and (bearer := _foremost(titled)):
            self._give(name, bearer)
        elif titled and (is_capital or usage.tagged):
            self.shared[name.form] = titled
        elif is_capital:
            whole = [each for each in self._by_noun[noun] if _is_short_for(name, each.names[0])]
            if not self._settle(name, whole or bare):
                self._by_noun[noun].append(self._new(name))
        else:
            enough = max(2 * _OFTEN, tags // 8) if noun in words.ANYBODY and not is_own else 1
            if usage.tagged >= enough and not self._settle(name, bare):
                self._new(name)

    def join_pet_names(self) -> None:
        givens = [word for word, bearers in self._by_given.items() if bearers]
        for bearer in self.bearers:
            if not bearer.names or bearer.names[0].usage.is_epithet:
                continue
            pet, *surname = bearer.names[0].parts
            # Two names that both speak in the narration are two people.
            is_only_said = bearer.narrated_as(pet) * _OFTEN <= bearer.total
            fuller = [
                other
                for given in givens
                if (pet, given) in PET_NAMES or (is_only_said and len(pet) > 2 and given.startswith(pet))
                for other in self._by_given[given]
                if given != pet and other is not bearer and other.names and other.may_be(bearer.gender)
                if other.is_called(given, *surname)
                if other.titles.isdisjoint(words.OF_THE_FIRST_NAME)
                if is_only_said or other.narrated_as(given) * _DOMINANT < bearer.narrated_as(pet)
            ]
            if bearer.titles <= {"miss"} and (chosen := _foremost(fuller)):
                chosen.names += bearer.names
                bearer.names = []

    def join_stated_aliases(self) -> None:
        homes = {name.form: bearer for bearer in self.bearers for name in bearer.names}
        for bearer in self.bearers:
            owners = (homes.get(name.usage.alias_of) for name in bearer.names)
            if owner := next((each for each in owners if each and each.names and each is not bearer), None):
                owner.names += bearer.names
                bearer.names = []

    def join_married_names(self) -> None:
        """A woman's given name with the surname of a man of the book, which had no "Mrs." until lately."""
        for given, namesakes in self._by_given.items():
            women = [each for each in namesakes if each.names and each.gender == "f"]
            known = [each for each in women if each.narrated_as(given) > _KEPT_TO]
            if len(known) != 1 or len(women) != 2:
                continue
            (bride,), (married,) = known, (each for each in women if each not in known)
            family = [each for each in self._by_surname[married.names[0].parts[-1]] if each.names]
            wives = [each for each in family if each is not married and each.usual_title == "mrs"]
            has_a_groom = any(each.gender == "m" and each.total > _KEPT_TO for each in family)
            is_new = all(
                each.total * _DOMINANT < bride.total and each.first > bride.first
                for each in (married, *wives)
            )
            if has_a_groom and is_new and len(wives) == 1 and bride not in family:
                for each in (married, *wives):
                    bride.names += each.names
                    each.names = []

    def is_a_person(self, bearer: Bearer) -> bool:
        usages = [name.usage for name in bearer.names]
        narrated, subject = sum(each.narrated for each in usages), sum(each.subject for each in usages)
        acts = subject >= 2 and subject * 4 >= narrated and bearer.gender != ""
        is_called = sum(each.called for each in usages) * 5 >= max(10, bearer.total)
        is_named_so = any(
            name.title or (name.parts[0] in GENDERS and not name.usage.is_epithet) for name in bearer.names
        )
        is_only_a_title = all(name.parts[-1] in words.TITLES | words.ANYBODY for name in bearer.names)
        speaks = any(each.tagged for each in usages)
        return speaks or acts or (not is_only_a_title and (is_called or is_named_so))

    def _settle(self, name: Name, bearers: Sequence[Bearer], *, by_count: bool = True) -> bool:
        if chosen := _foremost(bearers) if by_count or len(bearers) == 1 else None:
            self._give(name, chosen)
        elif bearers:
            self.shared[name.form] = list(bearers)
        return bool(bearers)

    def _new(self, name: Name) -> Bearer:
        self.bearers.append(bearer := Bearer([]))
        self._give(name, bearer)
        return bearer

    def _give(self, name: Name, bearer: Bearer) -> None:
        if name.title and name.title not in bearer.titles:
            self._by_title[name.title].append(bearer)
        bearer.names.append(name)


def _is_no_one_person(name: Name, family_names: set[str]) -> bool:
    """A family, or a place that is named after one."""
    last = name.parts[-1]
    if name.usage.is_epithet and last in family_names:
        return True
    is_plural = last.endswith("s") and not family_names.isdisjoint(
        {last[:-1], last.removesuffix("es")} - {last}
    )
    is_a_place = last.rpartition("-")[2] in words.PLACES and (len(name.parts) > 1 or "-" in last)
    return (
        is_plural and last not in GENDERS and (name.usage.is_epithet or name.usage.total < 2 * _OFTEN)
    ) or (is_a_place and (not name.title or len(name.parts) > 1) and not name.usage.called)


def _is_two_in_a_row(name: Name, usages: Mapping[str, Usage]) -> bool:
    """As in "before Mrs. Gale Ada was silent"."""
    first, _, second = name.form.rpartition(" ")
    are_usual = all(each in usages and usages[each].total > _KEPT_TO for each in (first, second))
    return name.usage.total == 1 and are_usual and second.lower() in GENDERS


def _foremost(bearers: Iterable[Bearer]) -> Bearer | None:
    ranked = sorted(bearers, key=lambda each: -each.total)
    is_clear = len(ranked) == 1 or (ranked and ranked[0].total >= _DOMINANT * ranked[1].total)
    return ranked[0] if is_clear else None


def _answers_to_given(bearer: Bearer, name: Name) -> bool:
    if bearer.names[0].is_a_husbands != name.is_a_husbands or not bearer.may_be(name.usage.gender):
        return False
    is_of_rank = bearer.usual_title in words.OF_THE_FIRST_NAME
    return bool(name.title) or not (is_of_rank and name.usage.narrated)


def _answers_to_titled(bearer: Bearer, name: Name) -> bool:
    # If the narration has both "Tom" and "Mr. Reed", the second may well be his father.
    is_told_apart = _goes_by_given(bearer) and name.usage.narrated * _OFTEN > name.usage.total
    if name.title in bearer.titles and not (is_told_apart and name.title == "miss"):
        # A narration that keeps to "Mr. John Reed" does so to tell him from Mr. Reed.
        full = [each.usage for each in bearer.names if each.title and len(each.parts) > 1]
        return not any(
            _OFTEN <= each.tagged < name.usage.tagged and each.narrated > _KEPT_TO for each in full
        )
    if name.title in _MARRIED or is_told_apart or not bearer.may_be(name.usage.gender):
        return False
    if name.title == "miss":
        return bearer.titles.isdisjoint(_MARRIED) and bearer.gender == "f"
    return bearer.titles <= {"mr"} and any(len(each.parts) > 1 for each in bearer.names)


def _goes_by_given(bearer: Bearer) -> bool:
    full = next((name for name in bearer.names if len(name.parts) > 1), None)
    return full is not None and bearer.narrated_as(full.parts[0]) >= _OFTEN


def _begins(short: Name, long: Name) -> bool:
    return long.parts[: len(short.parts)] == short.parts


def _is_short_for(short: Name, long: Name) -> bool:
    return long.parts[-len(short.parts) :] == short.parts
