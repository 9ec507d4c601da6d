"""What a character may draw on, given who was there then and who is here now."""

from collections.abc import Callable, Collection
from dataclasses import replace

from engine.mind.recollection import Recalled, Recollection
from engine.packs.book import Book
from engine.packs.fields import PLAYER
from engine.state.queries import is_in_company
from engine.state.reducer import State

Knows = Callable[[Collection[str]], bool]
"""Of a line, by its witnesses."""


def was_private(book: Book, witnesses: Collection[str]) -> bool:
    """Between the player and the book's lead, with none of the others by."""
    return PLAYER in witnesses and [who for who in book.company if who in witnesses] == [book.lead.id]


def is_guarded(book: Book, state: State) -> bool:
    return is_in_company(book, state) and not book.temperament.loose_lipped


def within_reach(book: Book, state: State) -> Knows:
    """With the lead away a narrator tells the turn, who needs all but what only the others heard."""
    who = book.lead.id
    if who not in state.stage.in_earshot:
        return lambda witnesses: who in witnesses or not any(each in witnesses for each in book.company)
    guarded = is_guarded(book, state)
    return lambda witnesses: who in witnesses and not (guarded and was_private(book, witnesses))


def fit_for_company(book: Book, state: State, known: Recollection) -> Recollection:
    """The name that the player gave is no secret."""
    if not is_guarded(book, state):
        return known

    def open_ones(found: tuple[Recalled, ...]) -> tuple[Recalled, ...]:
        return tuple(each for each in found if not was_private(book, each.memory.trace.witnesses))

    best = (known.sought or known.recalled)[:1]
    return replace(
        known,
        recalled=open_ones(known.recalled),
        spoken_of=open_ones(known.spoken_of),
        sought=open_ones(known.sought),
        named=open_ones(known.named),
        superseded={},
        to_raise=None,
        withheld=open_ones(best) != best,
    )
