"""Laying a story's tree out as rows and lanes.

At a fork the largest subtree keeps the lane and the others step one to the right, ahead of it.
A step at least halves the subtree, so a thousand nodes never need more than ten lanes.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from engine.view.types import TimelineNode


@dataclass(frozen=True)
class Station:
    node: TimelineNode
    passing: tuple[bool, ...]
    """The lanes that pass on its left, and whether each leads to the current node."""
    forks: bool
    """It leaves the lane on its left, rather than following on in its own."""
    on_path: bool
    current: bool
    continues: bool

    @property
    def lane(self) -> int:
        return len(self.passing)


def lay_out(nodes: Sequence[TimelineNode], current: str) -> list[Station]:
    """`nodes` come oldest first, so a parent is always ahead of its children."""
    children: dict[str | None, list[TimelineNode]] = defaultdict(list)
    for node in nodes:
        children[node.parent].append(node)
    sizes: dict[str, int] = {}
    path: set[str | None] = {current}
    for node in reversed(nodes):
        sizes[node.id] = 1 + sum(sizes[child.id] for child in children[node.id])
        if node.id in path:
            path.add(node.parent)

    stations = []
    pending: list[tuple[TimelineNode, tuple[bool, ...], bool]] = [
        (root, (), False) for root in children[None]
    ]
    while pending:
        node, passing, forks = pending.pop()
        below = sorted(children[node.id], key=lambda child: sizes[child.id])
        stations.append(Station(node, passing, forks, node.id in path, node.id == current, bool(below)))
        leads_on = False
        for child in reversed(below):
            pending.append(
                (child, passing, False) if child is below[-1] else (child, (*passing, leads_on), True)
            )
            leads_on = leads_on or child.id in path
    return stations
