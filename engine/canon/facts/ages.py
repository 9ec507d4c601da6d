"""How old someone is at the anchor. It opens or closes romance, so every doubt counts against adulthood."""

from collections.abc import Callable, Sequence
from itertools import islice

from engine.canon.facts.childhood import Childhoods
from engine.canon.facts.contradictions import rank
from engine.canon.facts.roles import CHILDS_BODY, is_loosely_young, least_age
from engine.canon.facts.years import Years
from engine.canon.record import Age, Claim, Contradiction
from engine.canon.work import StatedAge
from engine.language.age_words import ADULT
from engine.language.writing import fold

_UNKNOWN = Age("unknown", None, ())
_LENGTH_OF_A_YOUTH = 5
_MOST_SIGNS = 4


def age_of(
    claims: Sequence[Claim], standing: Sequence[Claim], dispute: Contradiction | None, years: Years
) -> Age:
    """By the book alone. `claims` are all that are about the person, in order, whether they stand or not."""
    if bodies := [each for each in claims if fold(each.value) in CHILDS_BODY.values()]:
        return Age("minor", None, (bodies[-1],))
    waiting = dispute.claims if dispute and dispute.upheld is None else ()
    if young := [years_in(each) for each in waiting if years_in(each) < ADULT]:
        return Age("minor", min(young), waiting)

    if dispute and dispute.upheld and dispute.upheld.source != "novel" and years_in(dispute.upheld) < ADULT:
        standing = [each for each in standing if rank(each) >= rank(dispute.upheld)]
    dated = _dated(standing)
    best = min(map(rank, dated), default=0)
    latest = _latest([each for each in dated if rank(each) == best], years)
    age = _grown(latest, years) if latest else _UNKNOWN
    if age.verdict == "minor":
        return age
    # The novel's own word holds here even where the player has struck it out.
    novel = [each for each in _dated(claims) if each.source == "novel"]
    narrated = _latest([each for each in novel if not each.said_by or years_in(each) < ADULT], years)
    is_of_the_novel = latest is not None and latest.source == "novel"
    for shown in (narrated, None if is_of_the_novel else _latest(novel, years)):
        is_outgrown = shown and latest and is_of_the_novel and _could_have_grown(shown, latest, years)
        if shown and not is_outgrown and (held := _grown(shown, years)).verdict != "adult":
            return held
    if latest and age.verdict != "adult":
        return age
    if proof := _proof(claims):
        return Age("adult", age.years, tuple(dict.fromkeys((proof, *(age.evidence or waiting)))))
    # Children boast, play parts and are married off, so these are for the player to judge.
    roles = (each for each in standing if each.attribute in ("role", "kin") and years_in(each) >= ADULT)
    return Age("unknown", None, (*(age.evidence or waiting), *islice(roles, 1)))


def is_narrated_adult(claim: Claim) -> bool:
    is_told = claim.attribute == "age" and claim.said_by is None and claim.source != "adaptation"
    return is_told and years_in(claim) >= ADULT


def unless_a_pupil(age: Age, claims: Sequence[Claim], signs: Sequence[Claim], years: Years) -> Age:
    """A minor, if the signs are since the novel last narrated an adult age, and are not outgrown."""
    proof = _proof(claims)
    start = proof.start if proof and proof.source == "novel" else -1
    held = [each for each in signs if each.start > start and _grown(each, years).verdict == "minor"]
    if age.verdict == "minor" or not held:
        return age
    told = [each for each in held if each.attribute == "age"]
    return _grown(told[-1], years) if told else Age("minor", None, tuple(held[:_MOST_SIGNS]))


def unless_doubted(age: Age, claims: Sequence[Claim], childhoods: Childhoods) -> Age:
    """Unknown after all, if a sign of youth outweighs the proof. The sign joins the evidence."""
    if age.verdict != "adult":
        return age
    proof = age.evidence[0]
    young = [each for each in _dated(claims) if years_in(each) < ADULT]
    # There is no telling which year of the story another source means.
    start = proof.start if proof.source == "novel" else 0
    sign = (
        next((each for each in young if each.source == "novel" and each.start >= start), None)
        or childhoods.gone_back(proof.who, start, years_in(proof))
        or childhoods.sign_since(proof.who, start)
        or (childhoods.pretence_at(proof) if proof.source == "novel" else None)
    )
    return Age("unknown", None, tuple(dict.fromkeys((sign, *age.evidence)))) if sign else age


def still_holds(
    stated: StatedAge,
    who: str,
    claims: Sequence[Claim],
    was_a_child: Callable[[int], bool],
    childhoods: Childhoods,
    years: Years,
) -> bool:
    """Not once the narration gives an age. Nor does adulthood given of a child, or before going back."""
    later = [each for each in _dated(claims) if each.source == "novel" and each.chapter > stated.chapter]
    if any(each.attribute == "age" and each.said_by is None for each in later):
        return False
    last_young = [each.chapter for each in later if years_in(each) < ADULT][-1:]
    return stated.years < ADULT or not (
        any(map(was_a_child, (stated.chapter, *last_young)))
        or childhoods.gone_back(who, years.end_of(stated.chapter), stated.years)
    )


def with_players_word(age: Age, stated: Sequence[StatedAge], anchor: int) -> Age:
    """Who is a minor later is one now, but who is an adult later need not be."""
    given = [each for each in stated if each.chapter <= anchor]
    given.sort(key=lambda each: each.chapter)
    later = [each for each in stated if each.chapter > anchor and each.years < max(ADULT, age.years or 0)]
    theirs = min((each.years for each in (*given[-1:], *later)), default=None)
    if theirs is None or (age.verdict == "minor" and theirs >= (ADULT if age.years is None else age.years)):
        return age
    return Age("adult" if theirs >= ADULT else "minor", theirs, age.evidence, from_player=True)


def _proof(claims: Sequence[Claim]) -> Claim | None:
    return min(filter(is_narrated_adult, reversed(claims)), key=rank, default=None)


def _dated(claims: Sequence[Claim]) -> list[Claim]:
    return [each for each in claims if each.attribute in ("age", "youth")]


def years_in(claim: Claim) -> int:
    """The least that it allows."""
    return int(claim.value) if claim.attribute == "age" else least_age(fold(claim.value)) or 0


def _latest(claims: Sequence[Claim], years: Years) -> Claim | None:
    """A word for youth adds nothing to a child's age, and a loose one does not undo a narrated age."""
    latest: Claim | None = None
    for claim in claims:
        if latest and claim.attribute == "youth" and latest.attribute == "age":
            is_a_child = years_in(latest) + years.since(latest.start, claim.start) < ADULT
            if is_a_child or (is_loosely_young(fold(claim.value)) and not latest.said_by):
                continue
        is_said_together = latest and (latest.start == claim.start or claim.source != "novel")
        is_young = latest and latest.attribute == "youth" and not is_loosely_young(fold(latest.value))
        if not (is_said_together and is_young and years_in(claim) >= ADULT):
            latest = claim
    return latest


def _grown(claim: Claim, years: Years) -> Age:
    # There is no telling which year of the story another source means.
    is_timed = claim.source == "novel" or years_in(claim) >= ADULT
    least = years_in(claim) + (years.since(claim.start) if is_timed else 0)
    exactly = least if claim.attribute == "age" else None
    if years_in(claim) >= ADULT:
        return Age("adult", exactly, (claim,))
    # The years may be dreamt or foreseen, so they alone make no adult.
    if least >= ADULT or (is_timed and years.are_untold(claim.start)):
        return Age("unknown", None, (claim,))
    return Age("minor", exactly, (claim,))


def _could_have_grown(child: Claim, spoken: Claim, years: Years) -> bool:
    """Someone's own word that they are grown up is weighed only where the narration leaves time for it."""
    if not spoken.said_by or spoken.start < child.start:
        return False
    oldest = (
        years_in(child) if child.attribute == "age" else min(ADULT - 2, years_in(child) + _LENGTH_OF_A_YOUTH)
    )
    oldest += years.since(child.start, spoken.start) + (spoken.chapter > child.chapter)
    return oldest >= years_in(spoken) or years.are_untold(child.start, spoken.start)
