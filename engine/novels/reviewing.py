"""The roster as the player reviews it."""

from collections.abc import Container

from engine.canon.people import NARRATOR, Person
from engine.canon.record import Age, Record
from engine.canon.work import Work
from engine.novels import naming, passages, pictures
from engine.novels.excerpts import excerpt
from engine.novels.packing import packs_of
from engine.view.novels import AgeView, Excerpt, PersonView, Review

_AROUND_A_NAME = 160
_MOST_EVIDENCE = 8


def review(work: Work, record: Record, shelved: Container[str], dismissed: list[str]) -> Review:
    standings, speeches = record.standings, passages.speeches(record)
    packs = packs_of(work, record.roster, shelved)
    portraits, firsts = pictures.portraits(work, record.roster), _first_mentions(record)

    def person_view(person: Person) -> PersonView:
        standing = standings[person.id]
        return PersonView(
            **dict(naming.named(person)),
            aliases=person.aliases,
            forms=tuple(form for form in person.forms if form != NARRATOR),
            is_cast=standing.is_cast,
            is_narrator=person.is_narrator,
            scenes=standing.scenes,
            lines=standing.lines,
            interactions=standing.interactions,
            mentions=person.mentions,
            first=firsts.get(person.id) or excerpt(record, person.first, person.first, _AROUND_A_NAME),
            age=_age_view(record, record.facts.ages[person.id]),
            pack=packs.get(person.id),
            portrait=portraits.get(person.id),
        )

    people = sorted(
        record.roster.people.values(),
        key=lambda person: (not standings[person.id].is_cast, -standings[person.id].weight),
    )
    return Review(
        people=tuple(map(person_view, people)),
        dismissed=tuple(map(naming.shown, dismissed)),
        lines=len(speeches),
        quarantined=sum(map(passages.is_quarantined, speeches)),
        contradictions=sum(each.upheld is None for each in record.facts.contradictions),
    )


def _first_mentions(record: Record) -> dict[str, Excerpt]:
    found = {}
    for chapter in record.chapters:
        for mention, who, _ in chapter.references:
            if who not in found and mention.kind in ("name", "epithet", "narrator"):
                found[who] = excerpt(record, mention.start, mention.end, _AROUND_A_NAME)
    return found


def _age_view(record: Record, age: Age) -> AgeView:
    evidence = tuple(passages.claim_view(record, claim) for claim in age.evidence[:_MOST_EVIDENCE])
    return AgeView(verdict=age.verdict, years=age.years, from_player=age.from_player, evidence=evidence)
