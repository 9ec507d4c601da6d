"""A summary of turns too old to quote whole: the few that mattered, in the words the player saw.

It is picked by rule rather than written by a model, so it costs no request and can invent nothing.
"""

from collections.abc import Iterable

from pydantic import BaseModel, TypeAdapter

from engine.language.sentiment import feeling_in
from engine.packs.book import Book
from engine.rules.checks import CheckRolled
from engine.rules.items import ItemMoved
from engine.rules.knowledge import FactLearned
from engine.rules.promises import PromiseChanged
from engine.rules.relationship import BondMoved, StrainAdded, StrainMended
from engine.rules.stage import SceneEntered
from engine.state.node import Beat, Line, Node, SavedNode
from engine.view.staging import clock_face

VERSION = 4
"""Raise it when the choice or the wording changes, and stored summaries are made again."""
MOST_MOMENTS = 32
_QUOTED_LENGTH = 110
_FOR_FEELING = 6
_WEIGHTS = {
    PromiseChanged: 5,
    StrainAdded: 4,
    StrainMended: 4,
    CheckRolled: 3,
    SceneEntered: 3,
    FactLearned: 2,
    ItemMoved: 2,
    BondMoved: 1,
}


class Moment(BaseModel, frozen=True):
    depth: int
    weight: int
    text: str
    audiences: tuple[tuple[str, ...], ...]
    """Each different company that witnessed a part of the turn."""


Summary = tuple[Moment, ...]
"""The weightiest first. Extending one gives the same result however its turns are split up."""
STORED = TypeAdapter(Summary)


def extended(book: Book, summary: Summary, turns: Iterable[SavedNode]) -> Summary:
    moments = (*summary, *(_moment(book, saved) for saved in turns if saved.node.is_told))
    return tuple(sorted(moments, key=lambda moment: (-moment.weight, -moment.depth))[:MOST_MOMENTS])


def parts_of(node: Node) -> tuple[Line | Beat, ...]:
    return (node.line, *node.beats) if node.line else node.beats


def _moment(book: Book, saved: SavedNode) -> Moment:
    node = saved.node
    weight = sum(_WEIGHTS.get(kind, 0) for kind in {type(entry.event) for entry in node.events})
    spoken = [node.line.text if node.line else "", *(b.text for b in node.beats if b.kind == "dialogue")]
    weight += round(_FOR_FEELING * max(feeling_in(text).strength for text in spoken))
    parts = [clock_face(node.story_time)]
    if node.line:
        parts.append(f'Player: "{_clipped(node.line.text)}"')
    # An answer says more than the gesture before it.
    for beat in sorted(node.beats, key=lambda beat: beat.kind != "dialogue")[:1]:
        said_by = f"{book.name(beat.speaker)}: " if beat.speaker and beat.kind == "dialogue" else ""
        parts.append(said_by + _clipped(beat.text))
    audiences = tuple(dict.fromkeys(part.witnesses for part in parts_of(node)))
    return Moment(depth=saved.depth, weight=weight, text=" ".join(parts), audiences=audiences)


def _clipped(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= _QUOTED_LENGTH else line[:_QUOTED_LENGTH] + "…"
