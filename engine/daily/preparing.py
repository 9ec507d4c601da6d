"""Reads what a turn needs from outside the tree, and writes back what it has changed there."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256

from sqlalchemy import Connection

from engine.life.errands import Errand
from engine.rules.life import ErrandSettled
from engine.state.node import Node, Position
from engine.store import errands, tree
from engine.turn.errand_answers import BY_THE_LINE
from engine.turn.errand_list import Edit
from engine.turn.outside import Outside


@dataclass(frozen=True)
class Prepared:
    outside: Outside
    undone: Sequence[Edit]
    outcomes: list[int]

    def commit(self, connection: Connection, edits: Sequence[Edit], *, has_felt_them: bool) -> None:
        """In the turn's own transaction."""
        for key, edit in (*self.undone, *edits):
            errands.change(connection, key, edit)
        errands.drop_outcomes(connection, self.outcomes if has_felt_them else [])


def prepare(
    connection: Connection, present: Outside, parent: Position, line: str | None, replaced: Node | None = None
) -> Prepared:
    """A line that is edited gives up what it did to the list. One that `present.is_retold` keeps it."""
    listed, undone = {each.id: each for each in errands.read_all(connection)}, list[Edit]()
    have_rung: tuple[Errand, ...] = ()
    if replaced and replaced.line and not present.is_retold:
        key = _key_of(parent, replaced.line.text)
        undone = [(each.id, _undo(key)) for each in listed.values() if each.turn == key]
        have_rung = tuple(
            each for each in listed.values() if each.asked_in == key and each.fired and not each.rule
        )
    standing = {**listed, **{key: undo(listed[key]) for key, undo in undone}}
    waiting = errands.outcomes(connection, parent.story)
    # Those that the line itself brought about go with it, unless it is the same line.
    kept = (
        (each for each in replaced.events if present.is_retold or each.cause != BY_THE_LINE.cause)
        if replaced
        else ()
    )
    settled = [each.event for each in kept if isinstance(each.event, ErrandSettled)]
    is_a_fork = parent.state.story.time_mode == "real" and tree.children(connection, parent.here.id)
    outside = replace(
        present,
        rewound_to=replaced.story_time if replaced else parent.state.stage.time if is_a_fork else None,
        errands=tuple(filter(None, standing.values())),
        have_rung=have_rung,
        settled=(*settled, *waiting.values()),
        story=parent.story,
        turn=_key_of(parent, line or ""),
    )
    return Prepared(outside, undone, list(waiting))


def _key_of(parent: Position, line: str) -> str:
    return sha256(f"{parent.story}|{parent.here.id}|{line}".encode()).hexdigest()[:16]


def _undo(key: str) -> Callable[[Errand | None], Errand | None]:
    return lambda errand: errand.former if errand and errand.turn == key else errand
