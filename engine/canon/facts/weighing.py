"""All claims as far as the anchor, weighed against each other and the player's rulings."""

from collections.abc import Iterator, Sequence

from engine.canon.facts.ages import age_of, still_holding, unless_doubted, with_players_word
from engine.canon.facts.childhood import Childhoods
from engine.canon.facts.contradictions import settle
from engine.canon.facts.years import Years
from engine.canon.people import Attributed, Roster
from engine.canon.record import Claim, Contradiction, Facts
from engine.canon.work import Rulings, StatedAge

# People move house, change trades and have many sides.
_DISPUTED_AS = {"age": "age", "youth": "age", "eyes": "eyes", "hair": "hair", "kin": "kin"}


def weigh(
    text: str, claims: Sequence[Claim], chapters: Sequence[Attributed], roster: Roster, rulings: Rulings
) -> Facts:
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
    ages, childhoods = {}, Childhoods(text, chapters, years)
    for who, theirs in about.items():
        standing = [claim for claim in theirs if claim not in fallen]
        by_the_book = age_of(theirs, standing, disputes.get((who, "age", None)), years)
        given = still_holding(stated.get(who, ()), who, theirs, childhoods, years)
        ages[who] = with_players_word(unless_doubted(by_the_book, theirs, childhoods), given, len(chapters))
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
