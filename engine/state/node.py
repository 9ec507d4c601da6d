"""A node: everything that one turn leaves behind. Its JSON is the save format."""

from dataclasses import dataclass
from typing import Literal

from pydantic import AwareDatetime

from engine.packs.steps import BeatKind
from engine.rules.base import Record
from engine.rules.checks import CheckRolled
from engine.state.reducer import Event, State, replay

NodeKind = Literal["turn", "time", "edit", "import", "adoption"]
Action = Literal["begin", "say", "wait", "push", "reply", "watch", "summon"]
"""In a `reply` she answers earlier lines, which its own line repeats for her to hear."""


class Line(Record):
    """What the player typed."""

    id: str
    """`depth.0`. Ids of lines and beats are unique along any path, and the same on every computer."""
    text: str
    witnesses: tuple[str, ...]


class Beat(Record):
    id: str
    """`depth.1`, `depth.2`, and so on."""
    kind: BeatKind
    speaker: str | None
    text: str
    witnesses: tuple[str, ...]
    after: int
    """How many of the node's events came before it, which fixes the stage it plays on."""
    sound: str | None = None


class Recorded(Record):
    actor: str
    """`player`, `storyteller`, `author` or `engine`."""
    cause: str
    """A line's id, or the authored thing behind it, as in `move:ask` or `promise:back`."""
    event: Event


class Node(Record):
    kind: NodeKind
    action: Action | None
    story_time: AwareDatetime
    wall_time: AwareDatetime
    zone: str
    storyteller: str
    take: int = 0
    """How many times this turn had been regenerated."""
    line: Line | None = None
    owes_reply: bool = False
    """The line was sent while nobody could answer it."""
    beats: tuple[Beat, ...]
    message: str | None = None
    """An imported reply as it was written, where cutting it into beats has changed it."""
    events: tuple[Recorded, ...]
    suggestions: tuple[str, ...]

    def applied_to(self, state: State) -> State:
        return replay(state, (recorded.event for recorded in self.events))

    @property
    def is_told(self) -> bool:
        """It is part of the story, and not the player's own change to it."""
        return self.kind not in ("edit", "adoption")

    @property
    def typed(self) -> Line | None:
        """The line, if the player sent it in this turn."""
        return None if self.action == "reply" else self.line

    @property
    def check(self) -> CheckRolled | None:
        return next((entry.event for entry in self.events if isinstance(entry.event, CheckRolled)), None)


@dataclass(frozen=True)
class SavedNode:
    id: int
    parent: int | None
    depth: int
    hash: str
    node: Node


@dataclass(frozen=True)
class Position:
    """A place in a story's tree, with all that is needed to show it and to play on from it."""

    story: str
    recent: tuple[SavedNode, ...]
    """The end of the path, oldest first, this node last."""
    before: State
    state: State

    @property
    def here(self) -> SavedNode:
        return self.recent[-1]
