"""How old someone is at the anchor. It opens or closes romance, so every doubt counts against adulthood."""

from collections.abc import Sequence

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


def age_of(
    claims: Sequence[Claim], standing: Sequence[Claim], dispute: Contradiction | None, years: Years
) -> Age:
    """By the book alone. `claims` are all that are about the person, in order, whether they stand or not."""
    if bodies := [each for each in claims if fold(each.value) in CHILDS_BODY.values()]:
        return Age("minor", None, (bodies[-1],))
    waiting = dispute.claims if dispute and dispute.upheld is None else ()
    if young := [_least(each) for each in waiting if _least(each) < ADULT]:
        return Age("minor", min(young), waiting)

    if dispute and dispute.upheld and dispute.upheld.source != "novel" and _least(dispute.upheld) < ADULT:
        standing = [each for each in standing if rank(each) >= rank(dispute.upheld)]
    dated = _dated(standing)
    best = min(map(rank, dated), default=0)
    latest = _latest([each for each in dated if rank(each) == best], years)
    age = _grown(latest, years) if latest else _UNKNOWN
    if age.verdict == "minor":
        return age
    # The novel's own word holds here even where the player has struck it out.
    novel = [each for each in _dated(claims) if each.source == "novel"]
    narrated = _latest([each for each in novel if not each.said_by], years)
    is_of_the_novel = latest is not None and latest.source == "novel"
    for shown in (narrated, None if is_of_the_novel else _latest(novel, years)):
        is_outgrown = shown and latest and is_of_the_novel and _could_have_grown(shown, latest, years)
        if shown and not is_outgrown and (held := _grown(shown, years)).verdict != "adult":
            return held
    if latest:
        return age
    if waiting:
        return Age("adult", None, waiting)
    roles = (each for each in standing if each.attribute in ("role", "kin"))
    role = next((each for each in roles if (least_age(fold(each.value)) or 0) >= ADULT), None)
    return Age("adult", None, (role,)) if role else _UNKNOWN


def unless_doubted(age: Age, claims: Sequence[Claim], childhoods: Childhoods) -> Age:
    """Unknown after all, if a sign of youth outweighs the proof. The sign joins the evidence."""
    if age.verdict != "adult":
        return age
    who = age.evidence[0].who
    young = [each for each in _dated(claims) if _least(each) < ADULT]
    told = [each for each in claims if each.attribute == "age" and not each.said_by and _least(each) >= ADULT]
    if not told:
        sign = young[-1] if young else childhoods.any_sign(who)
    else:
        proof = min(reversed(told), key=rank)
        # There is no telling which year of the story another source means.
        start = proof.start if proof.source == "novel" else 0
        sign = (
            next((each for each in young if each.source == "novel" and each.start >= start), None)
            or childhoods.gone_back(who, start, _least(proof))
            or childhoods.sign_since(who, start)
            or (childhoods.pretence_at(proof) if proof.source == "novel" else None)
        )
    return Age("unknown", None, tuple(dict.fromkeys((sign, *age.evidence)))) if sign else age


def still_holding(
    stated: Sequence[StatedAge], who: str, claims: Sequence[Claim], childhoods: Childhoods, years: Years
) -> list[StatedAge]:
    """Not a word of adulthood that was given of a child, or before the story went back in time."""
    novel = [each for each in _dated(claims) if each.source == "novel"]
    since = 0
    if young := [each for each in novel if _least(each) < ADULT]:
        child = young[-1]
        grown = [each.chapter for each in novel if each.start > child.start]
        passed = years.passed_in(child.start, ADULT - _least(child))
        since = min([*grown, passed] if passed else grown, default=child.chapter)
    return [
        each
        for each in stated
        if each.years < ADULT
        or (each.chapter >= since and not childhoods.gone_back(who, years.end_of(each.chapter), each.years))
    ]


def with_players_word(age: Age, stated: Sequence[StatedAge], anchor: int) -> Age:
    """Who is a minor later is one now, but who is an adult later need not be."""
    given = [each for each in stated if each.chapter <= anchor]
    given.sort(key=lambda each: each.chapter)
    later = [each for each in stated if each.chapter > anchor and each.years < max(ADULT, age.years or 0)]
    theirs = min((each.years for each in (*given[-1:], *later)), default=None)
    if theirs is None or (age.verdict == "minor" and theirs >= (ADULT if age.years is None else age.years)):
        return age
    return Age("adult" if theirs >= ADULT else "minor", theirs, age.evidence, from_player=True)


def _dated(claims: Sequence[Claim]) -> list[Claim]:
    return [each for each in claims if each.attribute in ("age", "youth")]


def _least(claim: Claim) -> int:
    return int(claim.value) if claim.attribute == "age" else least_age(fold(claim.value)) or 0


def _latest(claims: Sequence[Claim], years: Years) -> Claim | None:
    """A word for youth adds nothing to a child's age, and a loose one does not undo a narrated age."""
    latest: Claim | None = None
    for claim in claims:
        if latest and claim.attribute == "youth" and latest.attribute == "age":
            is_a_child = _least(latest) + years.since(latest.start, claim.start) < ADULT
            if is_a_child or (is_loosely_young(fold(claim.value)) and not latest.said_by):
                continue
        is_said_together = latest and (latest.start == claim.start or claim.source != "novel")
        is_young = latest and latest.attribute == "youth" and not is_loosely_young(fold(latest.value))
        if not (is_said_together and is_young and _least(claim) >= ADULT):
            latest = claim
    return latest


def _grown(claim: Claim, years: Years) -> Age:
    # There is no telling which year of the story another source means.
    is_timed = claim.source == "novel" or _least(claim) >= ADULT
    least = _least(claim) + (years.since(claim.start) if is_timed else 0)
    exactly = least if claim.attribute == "age" else None
    if _least(claim) >= ADULT:
        return Age("adult", exactly, (claim,))
    # The years may be dreamt or foreseen, so they alone make no adult.
    if least >= ADULT or (is_timed and years.are_untold(claim.start)):
        return Age("unknown", None, (claim,))
    return Age("minor", exactly, (claim,))


def _could_have_grown(child: Claim, spoken: Claim, years: Years) -> bool:
    """Someone's own word that they are grown up is weighed only where the narration leaves time for it."""
    if not spoken.said_by or spoken.start < child.start:
        return False
    oldest = _least(child) if child.attribute == "age" else min(ADULT - 2, _least(child) + _LENGTH_OF_A_YOUTH)
    oldest += years.since(child.start, spoken.start) + (spoken.chapter > child.chapter)
    return oldest >= _least(spoken) or years.are_untold(child.start, spoken.start)
