"""The conversations that were written for particular characters."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from engine.mind import showing
from engine.packs.book import Book
from engine.packs.company import Skit
from engine.packs.steps import BeatKind
from engine.state.queries import gathered
from engine.state.reducer import State
from engine.turn.draft import Draft, Source, Staging


class Cast(NamedTuple):
    key: str
    skit: Skit
    roles: Mapping[str, str]
    """The id in this story of each who is in it."""


def playable(book: Book, state: State) -> Iterator[Cast]:
    here = gathered(book, state)
    roles = {book.characters[who].origin or who: who for who in here}
    for who in here:
        for skit in book.characters[who].skits:
            if skit.cast <= roles.keys():
                yield Cast(f"skit:{who}:{skit.id}", skit, {each: roles[each] for each in sorted(skit.cast)})


def play_turn(draft: Draft, cast: Cast, turn: int) -> list[str]:
    """Returns those who spoke."""
    source, speakers = Source("author", cast.key), []
    for line in cast.skit.turns[turn]:
        who = cast.roles[line.who] if line.who else None
        own = draft.book.through(who) if who else draft.book
        face = showing.face_for(own, draft.state, line.face) if who and line.face else None
        kind: BeatKind = "narration" if not who else "action" if line.act else "dialogue"
        draft.show(kind, who, own.say(line), Staging(own.lead.id, face), source)
        speakers += [who] if who else []
    return list(dict.fromkeys(speakers))
