"""The player's word on ages, lines, scenes and facts, each from one stored work to the next."""

from collections.abc import Sequence

from engine import typed
from engine.canon.people import Line, Person
from engine.canon.record import Record, Scene
from engine.canon.work import StatedAge, Work
from engine.errors import GameError
from engine.novels import naming


def ruled(work: Work, **fields: object) -> Work:
    return work.model_copy(update={"rulings": work.rulings.model_copy(update=fields)})


def aged(work: Work, record: Record, person: Person, years: int | None) -> Work:
    """What was said at other anchors stays, unless the player leaves it to the book."""
    ages = work.rulings.ages
    if years is None:
        return ruled(work, ages=tuple(age for age in ages if age.name not in person.forms))
    typed.check_age(years)
    others = (age for age in ages if age.name not in person.forms or age.chapter != work.anchor)
    stated = StatedAge(name=naming.handle(work, record.roster, person), years=years, chapter=work.anchor)
    return ruled(work, ages=(*others, stated))


def require_age(record: Record, person: Person, years: int) -> None:
    """`record` is made with the ruling, which it passes over if something shows them to be younger."""
    age = record.facts.ages[person.id]
    if age.years == years:
        return
    if age.from_player:
        reason = f"You gave {person.name} the age of {age.years} at a later chapter. Clear their age first."
    else:
        shown = "a child" if age.years is None else f"a child of {age.years}"
        reason = f"The book shows {person.name} to be {shown} at the anchor. That cannot be raised."
    raise GameError("age_ruled_out", reason)


def promoted(work: Work, record: Record, person: Person) -> Work:
    form = naming.handle(work, record.roster, person)
    return ruled(work, promoted=tuple(dict.fromkeys((*work.rulings.promoted, form))))


def attributed(work: Work, record: Record, speech: Sequence[Line], person: Person | None) -> Work:
    form = naming.handle(work, record.roster, person) if person else None
    return ruled(work, speakers=work.rulings.speakers | {line.start: form for line in speech})


def unattributed(work: Work, speech: Sequence[Line]) -> Work:
    starts = {line.start for line in speech}
    return ruled(work, speakers={at: who for at, who in work.rulings.speakers.items() if at not in starts})


def placed(work: Work, record: Record, scene: Scene, person: Person, present: bool) -> Work:
    # A scene's bounds may have moved since an earlier ruling on it.
    presence = {
        at: {
            form: is_there
            for form, is_there in people.items()
            if form not in person.forms or not scene.start <= at < scene.end
        }
        for at, people in work.rulings.presence.items()
    }
    presence.setdefault(scene.start, {})[naming.handle(work, record.roster, person)] = present
    return ruled(work, presence={at: people for at, people in presence.items() if people})


def upheld(work: Work, record: Record, claim: int) -> Work:
    disputes = ({each.id for each in dispute.claims} for dispute in record.facts.contradictions)
    if not (rivals := {each for ids in disputes if claim in ids for each in ids}):
        raise GameError("unknown_passage", "No contradiction has a claim with that id, as far as the anchor.")
    return ruled(work, upheld=(*(each for each in work.rulings.upheld if each not in rivals), claim))
