"""What one turn changed, as the player would put it in a diary. It reads beliefs, never the truth."""

from collections.abc import Iterator

from engine.language.writing import clipped
from engine.packs.book import Book
from engine.packs.fields import DIMENSIONS, PLAYER, Dimension
from engine.rules.items import Whereabouts
from engine.rules.relationship import band
from engine.state.node import Node
from engine.state.reducer import State
from engine.view.base import View
from engine.view.journal import Change, Happened

_MATTERS = 5
"""How far her feelings must move in one turn, all six together, unless one changes its word."""
_NOTICED = 1
_QUOTE_LENGTH = 160
_NOTED_PARTS = ("items", "knowledge", "promises", "relationships")
_NO_BELIEF = Whereabouts()


class Noted(View):
    """`subject` is the id of an item, a fact or a promise."""

    subject: str
    what: Happened
    who: str | None = None


class Stirred(View):
    changes: dict[str, Change]
    quote: str


class Notes(View):
    items: tuple[Noted, ...]
    clues: tuple[Noted, ...]
    promises: tuple[Noted, ...]
    feelings: Stirred | None
    of_guests: dict[str, Stirred] = {}


def notes_on(book: Book, before: State, node: Node, state: State) -> Notes | None:
    if all(getattr(before, part) is getattr(state, part) for part in _NOTED_PARTS):
        return None
    company = () if node.action == "begin" or node.kind == "adoption" else book.company
    stirred = {who: its for who in company if (its := _feelings(book.through(who), before, node, state))}
    notes = Notes(
        items=tuple(_items(book, before, state)),
        clues=tuple(_clues(book, before, state)),
        promises=tuple(_promises(before, state)),
        feelings=stirred.pop(book.lead.id, None),
        of_guests=stirred,
    )
    return notes if notes.items or notes.clues or notes.promises or notes.feelings or stirred else None


def _items(book: Book, before: State, state: State) -> Iterator[Noted]:
    for item in state.items.by_id.values():
        earlier = before.items.by_id.get(item.id)
        old = earlier.beliefs.get(PLAYER, _NO_BELIEF) if earlier else _NO_BELIEF
        new = item.beliefs.get(PLAYER, _NO_BELIEF)
        if new.holder == PLAYER and old.holder != PLAYER:
            giver = old.holder or (new.owner if new.how == "lent" else None)
            yield Noted(subject=item.id, what=_gained(new), who=book.name(giver) if giver else None)
        elif old.holder == PLAYER and new.holder != PLAYER:
            yield Noted(subject=item.id, what=_parted(new), who=book.name(new.holder) if new.holder else None)


def _gained(belief: Whereabouts) -> Happened:
    words: dict[str | None, Happened] = {
        None: "had",
        "lent": "borrowed",
        "given": "received",
        "returned": "received",
        "taken": "took",
    }
    return words.get(belief.how, "found")


def _parted(belief: Whereabouts) -> Happened:
    if belief.holder is None:
        return "left" if belief.place else "lost"
    words: dict[str | None, Happened] = {"lent": "lent", "given": "gave", "returned": "returned"}
    return words.get(belief.how, "lost")


def _clues(book: Book, before: State, state: State) -> Iterator[Noted]:
    known = before.knowledge.known_by(PLAYER)
    for fact, source in state.knowledge.known_by(PLAYER).items():
        if fact in known:
            continue
        if source in book.cast:
            yield Noted(subject=fact, what="told", who=book.name(source))
        else:
            yield Noted(subject=fact, what="knew" if source == "backstory" else "noticed")


def _promises(before: State, state: State) -> Iterator[Noted]:
    for promise in state.promises.by_id.values():
        earlier = before.promises.by_id.get(promise.id)
        was, status = earlier.status if earlier else None, promise.status
        if status == was or status == "proposed" or status == "declined":
            continue
        if status != "accepted" and was != "accepted":
            yield Noted(subject=promise.id, what="accepted")
        yield Noted(subject=promise.id, what=status)


def _feelings(book: Book, before: State, node: Node, state: State) -> Stirred | None:
    old, new = (each.relationships.bond(book.lead.id, PLAYER).figures for each in (before, state))
    moved: dict[Dimension, float] = {name: new[name] - old[name] for name in DIMENSIONS}
    reworded = {name for name in DIMENSIONS if band(new[name]) != band(old[name])}
    if not reworded and sum(map(abs, moved.values())) < _MATTERS:
        return None
    hers = [beat.text for beat in node.beats if beat.speaker == book.lead.id and beat.kind == "dialogue"]
    quote = max(hers, key=len, default="")
    return Stirred(
        changes={
            name: "rose" if step > 0 else "fell"
            for name, step in moved.items()
            if abs(step) >= _NOTICED or name in reworded
        },
        quote=clipped(quote, _QUOTE_LENGTH),
    )
