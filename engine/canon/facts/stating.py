"""The claims that a chapter makes, in its narration and its released speech."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from heapq import merge

from engine.canon.cues import Mention
from engine.canon.facts import chinese, english
from engine.canon.facts.antecedents import beyond_doubt, could_be_a_namesake, with_owners
from engine.canon.facts.colours import families_of
from engine.canon.facts.entries import entries_in
from engine.canon.facts.kinship import is_by_marriage, is_by_surname, ties_in
from engine.canon.facts.phrasing import Phrasing
from engine.canon.facts.roles import CHILDS_BODY, gender_of, is_young, least_age, role_in_name
from engine.canon.facts.stated import Stated, figures
from engine.canon.people import Attributed, Reference, Roster
from engine.canon.reading import plain, sentences
from engine.canon.record import Attribute, Claim
from engine.canon.scenes.passages import (
    LONGEST_SENTENCE,
    SOMEONE,
    Passage,
    marked,
    narration_of,
    references_in,
)
from engine.canon.scenes.voices import own_words
from engine.canon.scenes.witnessing import MOURNING
from engine.language.age_words import ADULT
from engine.language.ages import read_age
from engine.language.writing import fold, to_traditional

_ASKS = re.compile(r"\?\W*$|[吗么]\W*$")
_OF_THE_BODY = re.compile(r"body|appearance|physique|身体|外表|外貌|体型")
_AT_MOST = re.compile(r"\b(?:not?|under) |[不未没][到满]")
_WELL_GROWN = 25
_OF_NOW: tuple[Attribute, ...] = ("age", "role", "home")


def claims_in(text: str, chapter: Attributed, roster: Roster) -> tuple[Claim, ...]:
    phrasing = english.PHRASING if chapter.lang == "en" else chinese.PHRASING
    trusted = list(beyond_doubt(text, chapter, roster, phrasing))
    wary = replace(chapter, references=tuple(with_owners(text, chapter, trusted, roster, phrasing)))
    passages = [*((each, None) for each in narration_of(text, wary)), *_speech(text, chapter, phrasing)]
    found = [
        *(
            (each, speaker)
            for passage, speaker in passages
            if passage.people and not _ASKS.search(passage.words[-8:])
            for each in _stated(passage, speaker, phrasing, roster)
        ),
        *((each, None) for each in _titles(chapter)),
        *ties_in(text, chapter, roster, phrasing),
        *((each, None) for each in (entries_in(text, chapter, roster) if chapter.kind != "novel" else ())),
    ]
    found += [(each, None) for each in _funerals(passages, found)]
    claims = (
        Claim(
            each.start,
            each.end,
            each.who,
            each.attribute,
            _as_written(text, each, chapter),
            chapter.number,
            chapter.kind,
            each.other,
            speaker,
        )
        for each, speaker in found
        if _could_be_kin(each, roster)
    )
    return tuple(_told_apart(text, sorted(dict.fromkeys(claims), key=lambda claim: claim.start)))


def _told_apart(text: str, claims: Sequence[Claim]) -> Iterator[Claim]:
    """Each is placed at its value if it can be, so that its id outlasts a change in its neighbours."""
    taken: set[int] = set()
    for claim in claims:
        length = min(claim.end - claim.start, LONGEST_SENTENCE)
        first = max(0, text.find(claim.value, claim.start, claim.start + length) - claim.start)
        places = (place % length for place in range(first, first + length))
        place = next((each for each in places if claim.start + each not in taken), first)
        taken.add(claim.start + place)
        yield claim._replace(place=place)


def _funerals(
    passages: Sequence[tuple[Passage, str | None]], found: Sequence[tuple[Stated, str | None]]
) -> Iterator[Stated]:
    """After a chapter's one death, "the funeral" tells it again, to those who come."""
    deaths = [each for each, speaker in found if each.attribute == "death" and not speaker]
    if len({each.who for each in deaths}) == 1:
        for passage, speaker in passages:
            rite = not speaker and passage.start >= deaths[-1].end and MOURNING.search(passage.words)
            if rite and rite[0] != "grave":
                yield Stated(passage.start, passage.end, deaths[0].who, "death", rite[0])


def _speech(text: str, chapter: Attributed, phrasing: Phrasing) -> Iterator[tuple[Passage, str]]:
    for line in chapter.lines:
        if not (line.speaker and line.is_released and line.manner == "said"):
            continue
        for span in sentences(text, *own_words(text, line)):
            selves = (
                Reference(
                    Mention(
                        *found.span(),
                        "narrator",
                        found[0],
                        role="possessive" if found.lastgroup else "subject",
                    ),
                    line.speaker,
                    sure=True,
                )
                for found in phrasing.first_person.finditer(text, *span)
            )
            named = references_in(chapter, *span)
            if people := list(merge(named, selves, key=lambda each: each.mention.start)):
                yield marked(text, span, people, is_english=chapter.lang == "en"), line.speaker


def _stated(passage: Passage, speaker: str | None, phrasing: Phrasing, roster: Roster) -> Iterator[Stated]:
    counted = passage._replace(words=figures(passage.words))
    hinted = {
        attribute: read
        for attribute, hint in phrasing.hints.items()
        if hint.search((read := counted if attribute == "age" else passage).words)
    }
    for attribute, statement in phrasing.statements:
        if attribute in hinted:
            for found, who in _matches(hinted[attribute], statement, phrasing):
                is_past = speaker and attribute not in ("kin", "death") and phrasing.past.search(found[0])
                if not is_past and not (attribute in _OF_NOW and phrasing.bygone.search(passage.words)):
                    stated = _statement(hinted[attribute], attribute, found, who, speaker)
                    yield from (each for each in stated if _fits(each, who, roster))
    if speaker is None:
        yield from _narrated(passage, phrasing, roster)


def _could_be_kin(stated: Stated, roster: Roster) -> bool:
    genders = {gender_of(stated.value), roster.people[stated.who].gender}
    return stated.attribute != "kin" or not (genders == {"f", "m"} or is_by_marriage(stated, roster))


def _fits(stated: Stated, who: Reference, roster: Roster) -> bool:
    person = roster.people[who.who]
    if stated.value in ("sister", "brother") and is_by_surname(who, roster):
        return False
    least = int(stated.value) if stated.attribute == "age" else least_age(stated.value)
    return not ((least or 0) >= ADULT and could_be_a_namesake(who, person))


def _matches(
    passage: Passage, statement: re.Pattern[str], phrasing: Phrasing
) -> Iterator[tuple[re.Match[str], Reference]]:
    for found in statement.finditer(passage.words):
        who, before = passage.person_at(found.start("who")), passage.words[: found.start()]
        is_subject = found[0].startswith(SOMEONE) and not found[0].startswith(("§'s", "§,", "§的", "§ who"))
        is_misread = is_subject and phrasing.not_a_subject.search(before[-12:])
        if who.sure and not is_misread and not phrasing.supposed.search(before):
            yield found, who


def _statement(
    passage: Passage, attribute: Attribute, found: re.Match[str], who: Reference, speaker: str | None
) -> Iterator[Stated]:
    value, other = found["value"], None
    if attribute == "age":
        # "I am the one" and "she was one" hold no age.
        if value == "1" and not re.search("year|岁", found[0]):
            return
        value = str(max(0, int(value) - bool(found["short"])))
        # One who is "under twenty" may be sixteen.
        if ADULT <= int(value) < _WELL_GROWN and _AT_MOST.search(found[0]):
            return
    elif attribute == "role" and is_young(value):
        # To call someone else a child is as often a reproach.
        if speaker not in (None, who.who):
            return
        attribute = "youth"
    elif attribute == "eyes" and families_of(value) <= {"red", "pink"} and "色" not in value:
        return
    elif attribute == "kin":
        relative = passage.person_at(found.start("other"))
        is_named = who.mention.kind != "pronoun" or found.start("who") < found.start("other")
        # "Sir Hugh and his daughter" is safe, but not a "his" from further off.
        is_near = (
            relative.mention.kind != "pronoun"
            or found.start("who") < found.start("other")
            or any(each.who == relative.who for each in passage.people_in(0, found.start("other")))
        )
        if not (relative.sure and is_named and is_near) or relative.who == who.who:
            return
        other = relative.who
    yield Stated(passage.start, passage.end, who.who, attribute, value, other)


def _narrated(passage: Passage, phrasing: Phrasing, roster: Roster) -> Iterator[Stated]:
    start, end = passage.start, passage.end
    for description in phrasing.described:
        for found, who in _matches(passage, description, phrasing):
            for trait in phrasing.traits.findall(found["value"]):
                yield Stated(start, end, who.who, "trait", trait)
    for found, who in _matches(passage, phrasing.marries, phrasing):
        other = passage.person_at(found.start("other"))
        for one, spouse in ((who.who, other.who), (other.who, who.who)):
            role = phrasing.family_roles.get((True, roster.people[one].gender))
            if role and other.sure and one != spouse:
                yield Stated(start, end, one, "kin", role, spouse)
    for found, who in _matches(passage, phrasing.has_family, phrasing):
        role = phrasing.family_roles.get((bool(found["spouse"]), roster.people[who.who].gender))
        # A misread "her daughter" would make an adult of the daughter.
        if role and who.mention.kind == "name" and not could_be_a_namesake(who, roster.people[who.who]):
            yield Stated(start, end, who.who, "role", role)
    first = passage.people[0]
    if first.sure and passage.words.startswith(SOMEONE) and _OF_THE_BODY.search(passage.words):
        is_alone = all(each.who == first.who for each in passage.people)
        if is_alone and read_age(passage.words).has_a_childs_body:
            yield Stated(
                start, end, first.who, "youth", CHILDS_BODY["en" if phrasing is english.PHRASING else "zh"]
            )


def _titles(chapter: Attributed) -> Iterator[Stated]:
    """Only the name itself is the claim, since its sentence is about something else."""
    seen = set()
    for mention, who, sure in chapter.references:
        if sure and mention.kind in ("name", "epithet") and not mention.quoted and mention.form not in seen:
            seen.add(mention.form)
            if role := role_in_name(fold(mention.form)):
                yield Stated(mention.start, mention.end, who, "youth" if is_young(role) else "role", role)


def _as_written(text: str, stated: Stated, chapter: Attributed) -> str:
    if stated.attribute == "age":
        return stated.value
    written = plain(text, stated.start, min(stated.end, stated.start + LONGEST_SENTENCE))
    at = fold(written).find(stated.value)
    if at >= 0 and fold(own := written[at : at + len(stated.value)]) == stated.value:
        return own
    return to_traditional(stated.value) if chapter.lang == "zh-TW" else stated.value
