"""The node in which one more character joins a story that has begun."""

from datetime import datetime
from hashlib import sha256

from engine.errors import STORY_ENDED, GameError
from engine.packs.book import Book
from engine.packs.fields import Wording
from engine.rules.relationship import BondFormed
from engine.rules.story import PackBound
from engine.state.node import Node, Position
from engine.state.reducer import State
from engine.turn.draft import Draft, Source, Staging
from engine.turn.opening import AUTHOR, world_of
from engine.turn.suggestions import suggest

_JOINS = Wording(en="From here on, {{char}} is part of this story.", zh="从这里起，故事里多了{{char}}。")


def joining(former: Book, at: Position, document: bytes, book: Book, now: datetime) -> tuple[Node, State]:
    """They are not on stage yet, and know nothing of what has happened."""
    if at.state.progress.ending:
        raise GameError("story_ended", STORY_ENDED)
    draft = Draft.after(at, former)
    source = Source("player", "invitation")
    draft.book, who = book, book.company[-1]
    draft.record([PackBound(pack=book.pack.manifest.id, hash=sha256(document).hexdigest())], source)
    bonds = (
        each for each in world_of(book) if isinstance(each, BondFormed) and who in (each.who, each.toward)
    )
    draft.record(bonds, source)
    draft.show_unguarded("narration", None, book.through(who).say(_JOINS), Staging(book.lead.id), source)
    return draft.finish(AUTHOR, suggest(draft), now, "adoption"), draft.state
