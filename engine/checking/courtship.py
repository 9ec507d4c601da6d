"""Romance outside the beats, in a pack whose lead or player is not known to be an adult."""

from collections.abc import Iterator

from engine.checking.places import Places, excerpt, parts_of
from engine.language.decency import is_a_lovers_name
from engine.mind.age import may_be_shown, romance_bar, verdict_on_sheet
from engine.packs.book import Book
from engine.packs.fields import Wording
from engine.packs.occasions import OF_ROMANCE
from engine.packs.pack import Pack
from engine.packs.plot import Plot
from engine.packs.resources import Archetype, Character, WorldBook
from engine.packs.steps import React
from engine.state.reducer import State
from engine.turn.guards import check_token
from engine.turn.propriety import ADULTS_ONLY


def barred_romance(pack: Pack, book: Book) -> Iterator[str]:
    """Whoever is cast in an open role may be an adult, so that is settled only in play."""
    if pack.has_open_role or not romance_bar(book, State()):
        return
    for where, part in parts_of(pack):
        if isinstance(part, React) and part.react in OF_ROMANCE:
            yield f"{where}: `react: {part.react}` would be refused. {ADULTS_ONLY}"
    places = Places(pack)
    for plot in pack.of_kind(Plot).values():
        for wording in filter(None, _labels(plot)):
            for text in wording.versions:
                if not may_be_shown(book, State(), text) or check_token(book, State(), text):
                    yield f"{places[wording]}: {excerpt(text)} is romantic. {ADULTS_ONLY}"


def _labels(plot: Plot) -> Iterator[Wording | None]:
    yield from (plot.title, plot.goal, *plot.idle_suggestions)
    yield from (option.goal for option in plot.later_goals)
    yield from (scene.goal for scene in plot.scenes)
    yield from (ending.title for ending in plot.endings)
    yield from (terms.text for terms in plot.promises)
    yield from (plot.daily.goal, *plot.daily.idle_suggestions)
    yield from (happening.text for happening in plot.daily.happenings)
    for milestone in plot.daily.milestones:
        yield from (milestone.title, *(chapter.text for chapter in milestone.chapters))


def lovers_names(pack: Pack) -> Iterator[str]:
    """A form of address follows closeness, so it is used whether or not there is a romance."""
    lore = pack.of_kind(WorldBook).values()
    voices = [
        (where, owner.temperament, owner if isinstance(owner, Character) else None)
        for where, owner in pack.resources.items()
        if isinstance(owner, Character | Archetype)
    ]
    if plot := pack.plot:
        lead = pack.of_kind(Character).get(plot.lead)
        voices.append((f"plot/{plot.id} > daily", plot.daily.temperament, lead))
    for where, temperament, sheet in voices:
        for stage, form in temperament.address.items() if temperament else ():
            for text in filter(is_a_lovers_name, form.versions):
                if sheet is None or verdict_on_sheet(sheet, lore) != "adult":
                    place = f"{where} > temperament > address > {stage}"
                    yield f"{place}: {excerpt(text)} is romantic. {ADULTS_ONLY}"
