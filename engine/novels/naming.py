"""Between the names that a player uses, the people at the anchor, and the forms that rulings hold."""

from collections.abc import Callable, Iterable, Iterator

from engine.canon.people import NARRATOR, Person, Roster
from engine.canon.work import Work
from engine.errors import GameError
from engine.view.novels import Named

_NARRATORS_ID = "narrator"


def shown(form: str) -> str:
    return _NARRATORS_ID if form == NARRATOR else form


def named(person: Person) -> Named:
    return Named(id=shown(person.id), name=person.name)


def all_named(roster: Roster, ids: Iterable[str]) -> tuple[Named, ...]:
    return tuple(named(roster.people[who]) for who in ids if who in roster.people)


def loosely(name: str) -> str:
    return " ".join(name.split()).casefold()


def find(roster: Roster, who: str) -> Person:
    """A name from after the anchor is refused in the same words as one that is nowhere."""
    ways: tuple[Callable[[Person], bool], ...] = (
        lambda person: shown(person.id) == who,
        lambda person: who == person.name or who in person.forms,
        lambda person: loosely(who) in (loosely(shown(each)) for each in (person.name, *person.forms)),
    )
    for is_meant in ways:
        if person := next(filter(is_meant, roster.people.values()), None):
            return person
    for form, ids in roster.shared.items():
        if loosely(form) == loosely(who):
            names = ", ".join(each.name for each in all_named(roster, ids))
            raise GameError("unknown_person", f"Several people answer to that name: {names}.")
    raise GameError("unknown_person", "Nobody has that name, as far as the anchor.")


def spelt(forms: Iterable[str], typed: str) -> str | None:
    """The form that was meant."""
    alike = [form for form in forms if loosely(shown(form)) == loosely(typed)]
    return typed if typed in alike else next(iter(alike), None)


def merged_into(work: Work, roster: Roster, form: str) -> str | None:
    """A form of the person who took this one in, if they exist at the anchor."""
    person = roster.by_form.get(form)
    for merge in work.rulings.roster.merges:
        if person and form in merge.forms and merge.into[0] in person.forms:
            return merge.into[0]
    return None


def merged_with(work: Work, form: str) -> Iterator[str]:
    """The forms of all who were made one with it, in either direction, the most directly first."""
    known, left = {form}, list(work.rulings.roster.merges)
    while merge := next((each for each in left if not known.isdisjoint((*each.forms, *each.into))), None):
        left.remove(merge)
        known.update(merge.into, merge.forms)
        yield from (*merge.into, *merge.forms)


def handle(work: Work, roster: Roster, person: Person) -> str:
    """The form to store a ruling by: the earliest that would stay theirs if every merge were undone."""
    form = person.id
    for _ in work.rulings.roster.merges:
        form = merged_into(work, roster, form) or form
    return form
