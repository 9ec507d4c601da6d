"""Makes the roster from the names that are used, and from the player's rulings on them."""

from collections.abc import Mapping, Sequence

from engine.canon.cues import Grouping, Heard, Usage, gender_of
from engine.canon.people import NARRATOR, Person, Roster
from engine.canon.speakers.answering import joined_by_answers
from engine.canon.speakers.narrator import narrator_in, own_name
from engine.canon.work import RosterRulings

_RARE = 5


def roster_of(
    grouping: Grouping,
    usages: Mapping[str, Usage],
    chapters: Sequence[Heard],
    rulings: RosterRulings,
    nameless: str,
) -> Roster:
    """`nameless` is what a narrator is called whose name the book has not given."""
    groups = [list(forms) for forms in grouping.people]
    if narrator := narrator_in(chapters):
        usages = {**usages, NARRATOR: narrator}
        if (own := own_name(groups, usages, chapters)) is None:
            groups.append(own := [])
        own.append(NARRATOR)
    groups = joined_by_answers(groups, usages, chapters)
    people = [_person(forms, usages, rulings, nameless) for forms in _as_ruled(groups, usages, rulings)]
    people.sort(key=lambda person: (-person.mentions, person.first))
    by_id = {person.id: person for person in people}
    by_form = Roster(by_id).by_form
    shared = {
        form: tuple(dict.fromkeys(by_form[each].id for each in bearers if each in by_form))
        for form, bearers in grouping.shared.items()
        if form not in by_form and form not in rulings.dismissed
    }
    described = {
        noun: frozenset(by_form[form].id for form in forms if form in by_form)
        for noun, forms in grouping.described.items()
    }
    return Roster(by_id, {form: ids for form, ids in shared.items() if ids}, described)


def _as_ruled(
    groups: list[list[str]], usages: Mapping[str, Usage], rulings: RosterRulings
) -> list[list[str]]:
    apart = [form for form in dict.fromkeys(rulings.apart) if form in usages]
    groups = [
        *([form for form in forms if form not in apart] for forms in groups),
        *([form] for form in apart),
    ]
    home = {form: forms for forms in groups for form in forms}
    for pair in rulings.together:
        if all(form in usages for form in pair):
            for form in (each for each in pair if each not in home):
                groups.append(home.setdefault(form, [form]))
            kept, emptied = (home[form] for form in pair)
            if kept is not emptied:
                home |= dict.fromkeys(emptied, kept)
                kept += emptied
                emptied.clear()
    return [forms for forms in groups if forms and set(forms).isdisjoint(rulings.dismissed)]


def _person(forms: list[str], usages: Mapping[str, Usage], rulings: RosterRulings, nameless: str) -> Person:
    forms = sorted(forms, key=lambda form: (-usages[form].total, usages[form].first))
    names = [form for form in forms if form != NARRATOR]
    renamed = [name for form, name in rulings.renamed.items() if form in forms]
    earliest = min(forms, key=lambda form: usages[form].first)
    return Person(
        id=NARRATOR if NARRATOR in forms else earliest,
        name=renamed[-1] if renamed else _main_name(names, usages) if names else nameless,
        forms=tuple(forms),
        gender=gender_of(usages[form] for form in forms),
        first=usages[earliest].first,
        mentions=sum(usages[form].total for form in forms),
    )


def _main_name(names: Sequence[str], usages: Mapping[str, Usage]) -> str:
    """What the narration usually calls them, in the fullest form that is not rare."""
    proper = [form for form in names if not form.split()[-1].islower()]
    usual = max(
        proper or names,
        key=lambda form: (
            (3 * usages[form].narrated + usages[form].quoted) * (1 if usages[form].is_epithet else 3)
        ),
    )
    often = max(2, usages[usual].total / _RARE)
    fuller = [form for form in names if usual in form and usages[form].total >= often]
    return max(fuller, key=len, default=usual)
