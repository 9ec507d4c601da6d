"""A story's turns: the map, the trail and the backlog."""

from datetime import date
from typing import Literal, NamedTuple

from engine.view.base import MediaRef, View


class TimelineNode(View):
    id: str
    parent: str | None
    summary: str
    branch: str
    depth: int
    time: str
    place: str
    ending: str | None
    """The title of the ending reached here."""
    on: date | None = None
    """The date of her calendar. Here and in the other views, it is set only in daily life."""


class MapNode(NamedTuple):
    """A `TimelineNode` with its picture. A tuple, because a map holds tens of thousands."""

    id: str
    parent: str | None
    branch: str
    depth: int
    summary: str
    time: str
    place: str
    ending: str | None
    picture: MediaRef | None
    on: date | None = None


class StoryMap(View):
    nodes: tuple[MapNode, ...]
    """Oldest first. A node's first child is on its branch, and each later one starts another."""
    current: str
    branch_names: dict[str, str]
    bookmarks: dict[str, str]
    """Labels by node. A label may be empty."""


class TrailStop(View):
    node: TimelineNode
    ways: int
    """How many turns follow from it: more than one at a fork."""
    bookmark: str | None


class Trail(View):
    """The turns just behind the current one, and any that stepping forward would reach."""

    stops: tuple[TrailStop, ...]
    here: int
    """The index of the current node."""
    branch_name: str | None


class LogLine(View):
    """One line of the backlog."""

    node: str
    beat: str | None = None
    time: str
    kind: Literal["player", "narration", "dialogue", "action", "warning"]
    speaker: str | None
    text: str
    on: date | None = None
