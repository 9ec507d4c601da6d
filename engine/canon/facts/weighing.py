"""All claims as far as the anchor, weighed against each other and the player's rulings."""

from collections.abc import Iterator, Mapping, Sequence

from engine.canon.facts.ages import age_of, still_holds, unless_a_pupil, unless_doubted, with_players_word
from engine.canon.facts.childhood import Childhoods
from engine.canon.facts.contradictions import settle
from engine.canon.facts.pupils import Pupils
from engine.canon.facts.years import Years
from engine.canon.people import Attributed, Roster
from engine.canon.record import Age, Claim, Contradiction, Facts
from engine.canon.work import Rulings, StatedAge

# People move house, change trades and have many sides.
_DISPUTED_AS = {"age": "age", "youth": "age", "eyes": "eyes", "hair": "hair", "kin": "kin"}


def weigh(
    text: str,
    claims: Sequence[Claim],
    chapters: Sequence[Attributed],
    roster: Roster,
    rulings: Rulings,
    minors: Mapping[str, Age],
) -> Facts:
    """`minors` holds, by form, those who were minors before the player split or merged anyone."""
    years = Years(text, chapters)
    ordered = sorted(_without_false_deaths(claims, chapters), key=lambda claim: claim.start)
    about: dict[str, list[Claim]] = {who: [] for who in roster.people}
    topics: dict[tuple[str, str, str | None], list[Claim]] = {}
    for claim in ordered:
        about[claim.who].append(claim)
        if claim.attribute in _DISPUTED_AS:
            topics.setdefault((claim.who, _DISPUTED_AS[claim.attribute], claim.other), []).append(claim)

    disputes: dict[tuple[str, str, str | None], Contradiction] = {}
    fallen: set[Claim] = set()
    for topic, rivals in topics.items():
        contradiction, lost = settle(text, rivals, years, rulings.upheld)
        fallen.update(lost)
        if contradiction:
            disputes[topic] = contradiction

    stated: dict[str, list[StatedAge]] = {}
    for each in rulings.ages:
        if person := roster.by_form.get(each.name):
            stated.setdefault(person.id, []).append(each)
    childhoods, pupils = Childhoods(text, chapters, years), Pupils(text, chapters, roster, about, years)

    def age_at_the_anchor(who: str) -> Age:
        theirs, signs = about[who], pupils.signs_of(who)

        def by_the_book(chapter: int) -> Age:
            then, shown = ([each for each in some if each.chapter <= chapter] for some in (theirs, signs))
            dated, passed = (
                [each for each in then if each.attribute in ("age", "youth")],
                years.until(chapter),
            )
            dispute, lost = settle(text, dated, passed, rulings.upheld) if dated else (None, [])
            gone = {each for each in then if each in fallen}.difference(dated).union(lost)
            age = age_of(then, [each for each in then if each not in gone], dispute, passed)
            return unless_a_pupil(age, then, shown, passed)

        def was_a_child(chapter: int) -> bool:
            return by_the_book(chapter).verdict == "minor"

        age = unless_doubted(by_the_book(len(chapters)), theirs, childhoods)
        if age.verdict != "minor":
            age = next((minors[form] for form in roster.people[who].forms if form in minors), age)
        known = sorted((*theirs, *signs), key=lambda each: each.start)
        given = [
            each
            for each in stated.get(who, ())
            if still_holds(each, who, known, was_a_child, childhoods, years)
        ]
        return with_players_word(age, given, len(chapters))

    ages = {who: age_at_the_anchor(who) for who in about}
    return Facts(_news([claim for claim in ordered if claim not in fallen]), tuple(disputes.values()), ages)


def _without_false_deaths(claims: Sequence[Claim], chapters: Sequence[Attributed]) -> Iterator[Claim]:
    """Whom the narration names as speaking in a later chapter did not die."""
    last_spoke = {
        line.speaker: chapter.number
        for chapter in chapters
        for line in chapter.lines
        if chapter.kind == "novel" and line.evidence == "tag" and line.manner == "said"
    }
    return (
        each for each in claims if each.attribute != "death" or last_spoke.get(each.who, 0) <= each.chapter
    )


def _news(claims: Sequence[Claim]) -> tuple[Claim, ...]:
    """A role is told once, though a title repeats it in every chapter."""
    first: dict[object, Claim] = {}
    for claim in claims:
        is_a_title = claim.attribute in ("role", "youth", "kin") and not claim.said_by
        first.setdefault((claim.who, claim.value, claim.other, claim.source) if is_a_title else claim, claim)
    return tuple(first.values())
