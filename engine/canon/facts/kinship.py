"""Kin that no one sentence states: who answers to "Mamma", who is "her mother", and who is only an in-law."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from engine.canon.facts.antecedents import gender_of_owner
from engine.canon.facts.phrasing import Phrasing
from engine.canon.facts.roles import gender_of, least_age, role_in_name
from engine.canon.facts.stated import Stated
from engine.canon.people import Attributed, Line, Person, Reference, Roster
from engine.canon.reading import plain
from engine.language.age_words import ADULT
from engine.language.writing import fold

_SPEECHES_AROUND, _NEXT_TURN, _A_TAG, _AN_OPENING = 4, 200, 50, 200
_TITLED = re.compile(r"(?:Mrs?\.?|Lady|Lord|Sir|Aunt|Uncle) ")
_MARRIED = re.compile(r"(?:Mrs\.?|Lady|Madame?) ")
_OF_ONE_NAME = ("sister", "brother", "father", "mother", "son", "daughter")
_A_COUPLE = re.compile(r"\b(Mr\.?)\s+and\s+(Mrs\.?)\s+([A-Z]\w+)")
_MR_OR_MRS = re.compile(r"Mr(s?)(\.? \S+)")
_SPOUSE = {"": re.compile(r"\b[Hh]is\s+(?:wife|lady)\b"), "s": re.compile(r"\b[Hh]er\s+husband\b")}


def ties_in(
    text: str, chapter: Attributed, roster: Roster, phrasing: Phrasing
) -> Iterator[tuple[Stated, str | None]]:
    """Each with who says it."""
    shown = dict.fromkeys(_in_talk(text, chapter, roster, phrasing))
    times = Counter((each.who, each.value) for each, _ in shown)
    for stated, speaker in shown:
        # A sister may answer for her mother, and must not be made an adult by it.
        is_elder = any(_TITLED.match(form) or _is_grown(form) for form in roster.people[stated.who].forms)
        if is_elder or times[stated.who, stated.value] > 1:
            yield stated, speaker
    for start, end, *forms in _couples(text, chapter):
        husband, wife = map(roster.by_form.get, forms)
        if husband and wife and husband != wife:
            yield Stated(start, end, husband.id, "kin", "husband", wife.id), None
            yield Stated(start, end, wife.id, "kin", "wife", husband.id), None


def is_by_marriage(stated: Stated, roster: Roster) -> bool:
    """Older books say "sister" of a sister-in-law. Only a married woman's surname is not her family's."""
    if stated.value not in _OF_ONE_NAME or not stated.other:
        return False
    one, other = (_surnames(roster.people[who]) for who in (stated.who, stated.other))
    return bool(one and other and one.isdisjoint(other))


def is_by_surname(relative: Reference, roster: Roster) -> bool:
    """Of "my sister Holt" there is no telling whether she was born one."""
    form = relative.mention.form
    return any(each.endswith(f" {form}") for each in roster.people[relative.who].forms)


def _surnames(person: Person) -> set[str]:
    if any(_MARRIED.match(form) for form in person.forms):
        return set()
    last = {form.split()[-1] for form in person.forms if " " in form}
    return last - {form.split()[0] for form in person.forms if " " in form}


def _is_grown(form: str) -> bool:
    role = role_in_name(fold(form))
    return role is not None and (least_age(role) or 0) >= ADULT


def _in_talk(
    text: str, chapter: Attributed, roster: Roster, phrasing: Phrasing
) -> Iterator[tuple[Stated, str | None]]:
    said = (line for line in chapter.lines if line.manner == "said")
    speeches = [list(lines) for _, lines in groupby(said, key=lambda line: line.speech)]
    for at, (first, second) in enumerate(pairwise(speeches)):
        asker, answerer, answer = first[0].speaker, second[0].speaker, second[0]
        if not (asker and answerer and first[0].is_released and answer.is_released) or asker == answerer:
            continue
        if answer.start - first[-1].end > _NEXT_TURN:
            continue
        end = min(answer.end + _A_TAG, chapter.paragraphs[answer.paragraph].end)
        if tag := phrasing.kin_tag.match(fold(plain(text, answer.end, end))):
            if roster.people[asker].gender == gender_of_owner(tag["own"]):
                yield Stated(answer.end + 1, end, answerer, "kin", tag["value"], asker), None
            continue
        around = [each[0] for each in speeches[max(0, at - _SPEECHES_AROUND) : at + _SPEECHES_AROUND + 2]]
        for caller, speech, hearer in ((asker, first, answerer), (answerer, second, asker)):
            for line in speech:
                words = fold(plain(text, line.start, min(line.end, line.start + _AN_OPENING)))
                called = phrasing.kin_called.search(words)
                relation = called and phrasing.relations[called["value"]]
                if relation and _who_could_be(relation, caller, around, roster) == {hearer}:
                    yield Stated(line.start, line.end, hearer, "kin", relation, caller), caller


def _who_could_be(relation: str, asker: str, lines: Sequence[Line], roster: Roster) -> set[str]:
    talkers = {line.speaker for line in lines if line.speaker and line.is_released} - {asker}
    fitting = {who for who in talkers if roster.people[who].gender in ("", gender_of(relation))}
    return {who for who in fitting if any(map(_is_grown, roster.people[who].forms))} or fitting


def _couples(text: str, chapter: Attributed) -> Iterator[tuple[int, int, str, str]]:
    """Where, and the names of husband and wife."""
    for found in _A_COUPLE.finditer(text, chapter.chapter.start, chapter.chapter.end):
        before = bisect_right(chapter.lines, found.start(), key=lambda line: line.start)
        if not before or chapter.lines[before - 1].end <= found.start():
            yield *found.span(), f"{found[1]} {found[3]}", f"{found[2]} {found[3]}"
    named = [each.mention for each in chapter.references if each.mention.kind == "name"]
    forms = {each.form for each in named}
    for mention, following in pairwise([*named, None]):
        if mention and not mention.quoted and (titled := _MR_OR_MRS.fullmatch(mention.form)):
            couple = f"Mr{titled[2]}", f"Mrs{titled[2]}"
            end = min(mention.end + _AN_OPENING, following.start if following else chapter.chapter.end)
            if forms.issuperset(couple) and (spouse := _SPOUSE[titled[1]].search(text, mention.end, end)):
                yield mention.start, spouse.end(), *couple
