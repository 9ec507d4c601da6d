"""The five stages of intimacy, and what each unlocks."""

from engine.packs.book import Book
from engine.packs.fields import PLAYER, StrainKind
from engine.packs.occasions import CLOSENESS, Closeness
from engine.rules.relationship import Bond, band
from engine.state.reducer import State

_BY_TALK_ALONE, _FOR_A_KIND_OF_MOMENT = 59, 7
_TEARS = ("tearful", "tears", "crying", "cry", "grief")


def bond_of(book: Book, state: State) -> Bond:
    return state.relationships.bond(book.lead.id, PLAYER)


def has_strain(book: Book, state: State, *kinds: StrainKind) -> bool:
    return any(strain.kind in kinds for strain in bond_of(book, state).strains)


def is_aggrieved(book: Book, state: State) -> bool:
    """Her own guilt may stand for months, and life goes on beside it."""
    return any(strain.kind != "guilt" for strain in bond_of(book, state).strains)


def stage(book: Book, state: State) -> Closeness:
    return CLOSENESS[band(bond_of(book, state).figures["intimacy"])]


def tone(book: Book, state: State) -> Closeness:
    """The stage at which she speaks."""
    return CLOSENESS[max(0, CLOSENESS.index(stage(book, state)) - has_strain(book, state, "rupture"))]


def reaches(closeness: Closeness, least: Closeness) -> bool:
    return CLOSENESS.index(closeness) >= CLOSENESS.index(least)


def down_from(closeness: Closeness) -> tuple[Closeness, ...]:
    return CLOSENESS[CLOSENESS.index(closeness) :: -1]


def intimacy_ceiling(state: State, who: str) -> float:
    """Talk makes a friend. It takes three kinds of shared moment to go all the way."""
    return _BY_TALK_ALONE + _FOR_A_KIND_OF_MOMENT * len(state.romance.of(who).moments.keys() - {"letdown"})


def locked(book: Book, state: State) -> set[str]:
    """The expressions and outfits that she does not show the player yet."""
    reached, unlocks = stage(book, state), book.temperament.unlocks
    needs: dict[str, Closeness] = dict.fromkeys(_TEARS, "bonded")
    needs |= {look: at for at, each in unlocks.items() for look in (*each.expressions, *each.outfits)}
    return {look for look, least in needs.items() if not reaches(reached, least)}
