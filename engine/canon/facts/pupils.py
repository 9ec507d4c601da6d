"""Who is a child by what the novel keeps showing, or by what is said of them, whoever says it."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from engine.canon.facts import chinese, english
from engine.canon.facts import school_words as words
from engine.canon.facts.ages import is_narrated_adult, years_in
from engine.canon.facts.roles import least_age
from engine.canon.facts.stated import figures
from engine.canon.facts.years import Years
from engine.canon.people import Attributed, Roster
from engine.canon.reading import plain, sentences
from engine.canon.record import Claim
from engine.canon.scenes.passages import Passage, marked, references_in
from engine.canon.text import Span
from engine.language.age_words import ADULT
from engine.language.writing import fold

_REPEATEDLY, _OFTEN_AT_SCHOOL, _SHARE_AT_SCHOOL = 2, 3, 0.3
_JUST_BEFORE = 100


class _Sign(NamedTuple):
    kind: Literal["aged", "childlike", "at_school"]
    claim: Claim
    is_spoken: bool = False


class Pupils:
    def __init__(
        self,
        text: str,
        chapters: Sequence[Attributed],
        roster: Roster,
        about: Mapping[str, Sequence[Claim]],
        years: Years,
    ) -> None:
        self._text, self._roster, self._about, self._years = text, roster, about, years
        self._signs: dict[str, list[_Sign]] = {}
        self._named: dict[str, list[int]] = {}
        """The starts of the paragraphs that name them."""
        self._in_charge: set[str] = set()
        self._dated = {
            who: [each for each in claims if each.source == "novel" and each.attribute in ("age", "youth")]
            for who, claims in about.items()
        }
        for chapter in chapters:
            if chapter.kind == "novel":
                self._read(chapter)

    def signs_of(self, who: str) -> list[Claim]:
        """In order, and only those that have added up. A narrated adult age begins the count anew."""
        grown = [each.start for each in self._dated[who] if is_narrated_adult(each)]
        has_charge = who in self._in_charge or any(
            each.attribute in ("role", "kin") and (least_age(fold(each.value)) or 0) >= ADULT
            for each in self._about[who]
        )
        is_titled = words.TITLED.search(fold(self._roster.people[who].forms[0]))
        named = self._named.get(who, [])
        stretches: dict[int, list[_Sign]] = {}
        for sign in self._signs.get(who, ()):
            stretch = bisect_right(grown, sign.claim.start)
            # Teachers and parents are at school too, and a grown woman may be called a little girl.
            may_be_grown = has_charge or is_titled or stretch
            if not (may_be_grown and (sign.kind == "at_school" or sign.is_spoken)):
                stretches.setdefault(stretch, []).append(sign)
        return [claim for signs in stretches.values() for claim in _adding_up(signs, named)]

    def _read(self, chapter: Attributed) -> None:
        shown = {each.who for each in chapter.references}
        children = {who for who in shown if self._is_a_child(who, chapter.chapter.end)}
        peopled = []
        is_of_children = False
        for paragraph in chapter.paragraphs:
            span = Span(paragraph.start, paragraph.end)
            references = references_in(chapter, *span)
            named = dict.fromkeys(each.who for each in references if each.mention.kind != "pronoun")
            for who in named:
                self._named.setdefault(who, []).append(span.start)
            folded = fold(plain(self._text, *span))
            is_of_children = is_of_children or bool(words.CHILDRENS_SCHOOL.search(folded))
            if references and words.HINT.search(folded):
                peopled.append((span, folded))
        for span, folded in peopled:
            is_of_adults = bool(words.COLLEGE.search(folded))
            passages = [
                marked(self._text, each, references_in(chapter, *each), is_english=chapter.lang == "en")
                for each in sentences(self._text, *span)
            ]
            found = [
                sign
                for passage in passages
                if passage.people
                for sign in self._own_signs(passage, chapter, children, is_of_children and not is_of_adults)
            ]
            if (children or is_of_children) and not is_of_adults and words.SCHOOL.search(folded):
                found += _at_school(passages, chapter)
            seen = set()
            for sign in sorted(found, key=lambda each: ("aged", "childlike", "at_school").index(each.kind)):
                if sign.claim.who not in seen:
                    seen.add(sign.claim.who)
                    self._signs.setdefault(sign.claim.who, []).append(sign)

    def _is_a_child(self, who: str, at: int) -> bool:
        dated = self._dated[who]
        if not dated:
            return False
        last = dated[max(0, bisect_left(dated, at, key=lambda each: each.start) - 1)]
        return years_in(last) + self._years.since(last.start, at) < ADULT

    def _own_signs(
        self, passage: Passage, chapter: Attributed, children: set[str], is_of_children: bool
    ) -> Iterator[_Sign]:
        phrasing = english.PHRASING if chapter.lang == "en" else chinese.PHRASING
        for found in words.IN_CHARGE.finditer(passage.words):
            if (reference := passage.person_at(found.start())).mention.kind != "pronoun":
                self._in_charge.add(reference.who)
        if phrasing.bygone.search(passage.words) or passage.words.rstrip("\"'”’」 ").endswith("?"):
            return
        counted = passage._replace(words=figures(passage.words))

        def meant(read: Passage, start: int, at: int) -> Iterator[_Sign]:
            mention, who, sure = read.person_at(at)
            if sure and mention.kind != "pronoun" and not phrasing.supposed.search(read.words[:start]):
                yield _Sign("childlike", _shown(passage, who, chapter), mention.quoted)

        aged = [
            (found.start(), found)
            for found in words.AGED.finditer(counted.words)
            if counted.person_at(found.start()).mention.quoted
            and not phrasing.not_a_subject.search(counted.words[: found.start()][-12:])
        ]
        for naming in words.NAMING.finditer(counted.words):
            earlier = plain(self._text, max(0, passage.start - _JUST_BEFORE), passage.start)
            before = f"{figures(fold(earlier))} {counted.words[: naming.start()]}"
            if child := words.A_CHILD_AGED.search(before[-_JUST_BEFORE:]):
                aged.append((naming.end() - 1, child))
        for at, found in aged:
            if 1 < (age := int(found[found.lastindex or 0])) < ADULT:
                for _, claim, is_spoken in meant(counted, at, at):
                    yield _Sign("aged", claim._replace(attribute="age", value=str(age)), is_spoken)
        for pattern in (words.CHILDLIKE, *(words.PUPIL,) * is_of_children):
            for found in pattern.finditer(passage.words):
                at = found.start() + found[0].index("§")
                yield from meant(passage, found.start(), at)
        for found in words.MATES.finditer(passage.words):
            places = (found.start() + found[0].index("§"), found.start() + found[0].rindex("§"))
            for one, other in (places, places[::-1]):
                if passage.person_at(other).who in children:
                    yield from meant(passage, found.start(), one)


def _at_school(passages: Sequence[Passage], chapter: Attributed) -> Iterator[_Sign]:
    for passage in sorted(passages, key=lambda each: not words.SCHOOL.search(each.words)):
        for mention, who, sure in passage.people:
            if sure and mention.kind != "pronoun":
                yield _Sign("at_school", _shown(passage, who, chapter))


def _shown(passage: Passage, who: str, chapter: Attributed) -> Claim:
    value = "child" if chapter.lang == "en" else "孩子"
    return Claim(passage.start, passage.end, who, "youth", value, chapter.number, chapter.kind)


def _adding_up(signs: Sequence[_Sign], named: Sequence[int]) -> list[Claim]:
    """Once they have added up, no later chapter thins them out."""
    childlike = 0
    for count, (kind, claim, _) in enumerate(signs, 1):
        childlike += kind == "childlike"
        paragraphs = bisect_right(named, claim.start)
        is_mostly_there = count >= max(_OFTEN_AT_SCHOOL, _SHARE_AT_SCHOOL * paragraphs)
        if kind == "aged" or childlike >= _REPEATEDLY or is_mostly_there:
            return [each.claim for each in signs]
    return []
