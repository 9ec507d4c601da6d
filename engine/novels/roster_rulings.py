"""The player's changes to who is who, each from one stored work to the next."""

from collections.abc import Iterable, Mapping

from engine import typed
from engine.canon.people import NARRATOR, Person, Roster
from engine.canon.work import Merge, Work
from engine.errors import GameError
from engine.novels import naming
from engine.novels.rulings import ruled


def merged(work: Work, roster: Roster, who: Person, into: Person) -> Work:
    if who.id == into.id:
        raise GameError("bad_request", f"Those are both {who.name} already.")
    merge = Merge(forms=_handle_first(work, roster, who), into=_handle_first(work, roster, into))
    work = _with_merges(work, (*work.rulings.roster.merges, merge))
    return (
        work if into.forms == (NARRATOR,) and into.id not in _names(work) else _called(work, into, into.name)
    )


def split(work: Work, person: Person, form: str) -> Work:
    """Undoes the merge that brought the form, if one did."""
    if len(person.forms) == 1:
        raise GameError("bad_request", f"{person.name} has no other name to be split from.")
    rulings = work.rulings.roster
    brought = next((each.forms for each in rulings.merges if form in each.forms), None)
    if brought:
        return _without(work, brought)
    work = _without(work, (form,))
    if any(each.into == (form,) for each in rulings.merges):
        return work
    others = [each for each in (person.id, *person.forms) if each != form]
    rest = [each for each in others if not any(each in merge.forms for merge in rulings.merges)] or others
    # What was ruled of them, and their pack, go with their main name, or stay with the narrator.
    heirs = dict.fromkeys(rest, form) if form == person.name and not person.is_narrator else {form: rest[0]}
    return _changed(_passed_on(work, heirs), apart=tuple(dict.fromkeys((*rulings.apart, form))))


def renamed(work: Work, roster: Roster, person: Person, name: str) -> Work:
    if not (name := typed.label(name)) or name == NARRATOR:
        raise GameError("bad_request", "A name cannot be empty." if not name else "Choose another name.")
    for other in roster.people.values():
        if other.id != person.id and naming.spelt((other.name, *other.forms), name):
            message = f"{other.name} has that name. If they are one person, merge them."
            raise GameError("bad_request", message)
    others = {form: each for form, each in _names(work).items() if form not in person.forms}
    key = name if name in person.forms else naming.handle(work, roster, person)
    return _changed(work, renamed=others | {key: name})


def dismissed(work: Work, person: Person) -> Work:
    forms = sorted(person.forms, key=lambda form: (form != person.name, form == NARRATOR))
    return _with_dismissals(work, (*work.rulings.roster.dismissals, tuple(forms)))


def restored(work: Work, form: str) -> Work:
    return _with_dismissals(work, (each for each in work.rulings.roster.dismissals if form not in each))


def forgetting(work: Work, forms: set[str]) -> Work:
    """Without any ruling on the roster that names them."""
    rulings = work.rulings.roster
    left = (tuple(form for form in each if form not in forms) for each in rulings.dismissals)
    work = _with_merges(work, (each for each in rulings.merges if not forms.issuperset(each.forms)))
    return _changed(
        _with_dismissals(_without(work, forms), filter(None, left)),
        apart=tuple(form for form in rulings.apart if form not in forms),
        renamed={form: name for form, name in rulings.renamed.items() if form not in forms},
    )


def _names(work: Work) -> dict[str, str]:
    return work.rulings.roster.renamed


def _called(work: Work, person: Person, name: str) -> Work:
    """A name of the book's is kept by itself, so that it is not used before the book has given it."""
    key = next((form for form in person.forms if _names(work).get(form) == name), name)
    others = {form: each for form, each in _names(work).items() if form != key}
    return _changed(work, renamed=others | {key: name})


def _handle_first(work: Work, roster: Roster, person: Person) -> tuple[str, ...]:
    return tuple(dict.fromkeys((naming.handle(work, roster, person), person.id, *person.forms)))


def _without(work: Work, gone: Iterable[str]) -> Work:
    """They leave every merge that has others in it too. A merge among themselves stays."""
    leaving, merges = set(gone), []
    for merge in work.rulings.roster.merges:
        forms, into = (
            tuple(each for each in side if each not in leaving) for side in (merge.forms, merge.into)
        )
        if forms and into:
            merges.append(Merge(forms=forms, into=into))
        elif not (forms or into):
            merges.append(merge)
    return _with_merges(work, merges)


def _with_merges(work: Work, merges: Iterable[Merge]) -> Work:
    kept = tuple(merges)
    return _changed(work, merges=kept, together=tuple((each.forms[0], each.into[0]) for each in kept))


def _with_dismissals(work: Work, dismissals: Iterable[tuple[str, ...]]) -> Work:
    kept = tuple(dismissals)
    return _changed(work, dismissals=kept, dismissed=tuple(form for each in kept for form in each))


def _passed_on(work: Work, heirs: Mapping[str, str]) -> Work:
    """All that is stored by one form is stored by its heir."""

    def heir(form: str) -> str:
        return heirs.get(form, form)

    def speakers(former: Mapping[int, str | None]) -> dict[int, str | None]:
        return {line: form and heir(form) for line, form in former.items()}

    rulings, notes = work.rulings, work.notes
    work = ruled(
        _changed(
            work, renamed={form if form == name else heir(form): name for form, name in _names(work).items()}
        ),
        promoted=tuple(map(heir, rulings.promoted)),
        ages=tuple(each.model_copy(update={"name": heir(each.name)}) for each in rulings.ages),
        speakers=speakers(rulings.speakers),
        presence={
            scene: {heir(form): is_there for form, is_there in people.items()}
            for scene, people in rulings.presence.items()
        },
    )
    return work.model_copy(
        update={
            "notes": notes.model_copy(update={"speakers": speakers(notes.speakers)}),
            "picks": tuple(each.model_copy(update={"name": heir(each.name)}) for each in work.picks),
            "played": tuple(
                each.model_copy(update={"name": heir(each.name), "known_as": heir(each.known_as)})
                for each in work.played
            ),
        }
    )


def _changed(work: Work, **fields: object) -> Work:
    return ruled(work, roster=work.rulings.roster.model_copy(update=fields))
