"""What is left of a work when its last volume is taken away."""

from collections.abc import Collection, Iterator

from engine.canon.people import NARRATOR
from engine.canon.reading import plain
from engine.canon.work import Work
from engine.errors import GameError
from engine.novels import roster_rulings
from engine.novels.rulings import ruled


def without_the_last(work: Work, text: str, memories: Collection[str]) -> Work:
    """`memories` are the keys of those that a model wrote of it."""
    if len(work.volumes) == 1:
        raise GameError("bad_request", "The first volume goes only with the whole novel.")
    *volumes, last = work.volumes
    end, chapters = last.start, len(work.chapters) - len(last.chapters)
    left = plain(text, 0, end).casefold()
    gone = {form for form in set(_forms_in(work)) if form != NARRATOR and form.casefold() not in left}
    rulings, notes = work.rulings, work.notes
    presence = {
        at: {form: is_there for form, is_there in people.items() if form not in gone}
        for at, people in rulings.presence.items()
    }
    work = ruled(
        roster_rulings.forgetting(work, gone),
        promoted=tuple(form for form in rulings.promoted if form not in gone),
        ages=tuple(age for age in rulings.ages if age.chapter <= chapters),
        speakers={at: who for at, who in rulings.speakers.items() if at < end and who not in gone},
        presence={at: people for at, people in presence.items() if at < end and people},
        upheld=tuple(at for at in rulings.upheld if at < end),
    )
    kept_notes = {
        "speakers": {at: who for at, who in notes.speakers.items() if at < end and who not in gone},
        "memories": {key: each for key, each in notes.memories.items() if key not in memories},
        "sheets": tuple(sheet for sheet in notes.sheets if sheet.chapter <= chapters),
    }
    files = {each.file for volume in volumes for each in volume.illustrations}
    return work.model_copy(
        update={
            "volumes": tuple(volumes),
            "anchor": min(work.anchor, chapters),
            "notes": notes.model_copy(update=kept_notes),
            "picks": tuple(pick for pick in work.picks if pick.file in files and pick.name not in gone),
        }
    )


def _forms_in(work: Work) -> Iterator[str]:
    rulings, roster = work.rulings, work.rulings.roster
    yield from (*roster.apart, *roster.renamed, *roster.dismissed, *rulings.promoted)
    yield from (form for merge in roster.merges for form in (*merge.forms, *merge.into))
    yield from filter(None, (*rulings.speakers.values(), *work.notes.speakers.values()))
    yield from (form for people in rulings.presence.values() for form in people)
    yield from (pick.name for pick in work.picks)
