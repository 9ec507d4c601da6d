"""A story's tree laid out as a railway: time runs down, and each line has a lane.

A line lies just right of whatever is already in its rows. Placing the later forks first
means that no two rails cross. Turns are known by their index in `nodes`.
"""

from bisect import bisect_left, bisect_right
from itertools import pairwise
from typing import NamedTuple

from engine.view.timeline import StoryMap


class Line(NamedTuple):
    lane: int
    top: int
    bottom: int
    origin: int
    """The lane that it forks from, above `top`. The first line has its own."""


class Chart:
    def __init__(self, story: StoryMap) -> None:
        self.nodes = nodes = story.nodes
        self.index = {node.id: turn for turn, node in enumerate(nodes)}
        self.parents = [None if node.parent is None else self.index[node.parent] for node in nodes]
        self.depths = [node.depth for node in nodes]
        self.lanes = [0] * len(nodes)
        self.rows: list[list[int]] = [[] for _ in range(max(self.depths) + 1)]
        """By depth, from left to right."""
        self.lines: list[Line] = []
        self.onward: list[int | None] = [None] * len(nodes)
        """The next turn on the same line."""
        self._place(self._find_forks())
        self.width = max(self.lanes) + 1
        self.here = self.index[story.current]
        path = self.path_to(self.here)
        self.lit, self.lit_lines = set(path), self.lines_along(path)
        self.way_here = dict(pairwise(path))
        # A memory may be pinned after an ending, which does not reach it again.
        self.endings = [
            turn
            for turn, parent in enumerate(self.parents)
            if nodes[turn].ending and (parent is None or not nodes[parent].ending)
        ]
        self.arrivals = [
            turn
            for turn, parent in enumerate(self.parents)
            if parent is None or nodes[parent].place != nodes[turn].place
        ]
        self._tips = {node.branch: turn for turn, node in enumerate(nodes)}
        self.adopt_marks(story)

    def adopt_marks(self, story: StoryMap) -> None:
        """A turn that was being told when the chart was made may be in `story` and not here."""
        self._branch_names = story.branch_names
        self.names = {self._tips[of]: name for of, name in story.branch_names.items() if of in self._tips}
        """By the last turn of the branch."""
        self.bookmarks = {self.index[of]: label for of, label in story.bookmarks.items() if of in self.index}

    def branch_name(self, turn: int) -> str:
        return self._branch_names.get(self.nodes[turn].branch, "")

    def position(self, turn: int) -> tuple[int, int]:
        """Sorts turns as they are read: down, then across."""
        return self.depths[turn], self.lanes[turn]

    def between(self, depth: int, left: float, right: float) -> list[int]:
        row, lane = self.rows[depth], self.lanes.__getitem__
        return row[bisect_left(row, left, key=lane) : bisect_right(row, right, key=lane)]

    def path_to(self, turn: int) -> list[int]:
        """The opening first."""
        path = [turn]
        while (parent := self.parents[path[-1]]) is not None:
            path.append(parent)
        return path[::-1]

    def lines_along(self, path: list[int]) -> list[Line]:
        lines, bottom = [], self.depths[path[-1]]
        for step in reversed(path):
            parent, lane = self.parents[step], self.lanes[step]
            origin = lane if parent is None else self.lanes[parent]
            if parent is None or origin != lane:
                lines.append(Line(lane, self.depths[step], bottom, origin))
                bottom = self.depths[step] - 1
        return lines

    def end_of(self, turn: int) -> int:
        while (following := self.onward[turn]) is not None:
            turn = following
        return turn

    def beside(self, turn: int, side: int) -> int:
        """The nearest turn to the left (-1) or right (1): in the same row if there is one."""
        depth, lane = self.position(turn)
        reachable = (
            (max(line.top - depth, depth - line.bottom, 0), abs(line.lane - lane), line)
            for line in self.lines
            if (line.lane - lane) * side > 0
        )
        if (nearest := min(reachable, default=None)) is None:
            return turn
        line = nearest[2]
        return self.between(min(max(depth, line.top), line.bottom), line.lane, line.lane)[0]

    def last_shared(self, one: int, other: int) -> int:
        both = zip(self.path_to(one), self.path_to(other), strict=False)
        return max((mine for mine, theirs in both if mine == theirs), default=0)

    def _find_forks(self) -> dict[int, list[int]]:
        forks: dict[int, list[int]] = {}
        onward = self.onward
        for turn, parent in enumerate(self.parents):
            if parent is None:
                continue
            if onward[parent] is None:
                onward[parent] = turn
            else:
                forks.setdefault(parent, []).append(turn)
        # A telling that was set aside at once becomes a siding, or every Regenerate would shift the line.
        for parent, others in forks.items():
            first = onward[parent]
            if first is not None and onward[first] is None and not self.nodes[first].ending:
                kept = next((turn for turn in others if onward[turn] is not None), None)
                if kept is not None:
                    others.remove(kept)
                    others.insert(0, first)
                    onward[parent] = kept
        return forks

    def _place(self, forks: dict[int, list[int]]) -> None:
        free = [0] * len(self.rows)
        waiting = [turn for turn, parent in enumerate(self.parents) if parent is None]
        while waiting:
            turns = [waiting.pop()]
            while (following := self.onward[turns[-1]]) is not None:
                turns.append(following)
            top, parent = self.depths[turns[0]], self.parents[turns[0]]
            lane = max(free[top : top + len(turns)])
            for depth, turn in enumerate(turns, top):
                self.lanes[turn], free[depth] = lane, lane + 1
                self.rows[depth].append(turn)
                if turn in forks:
                    waiting += reversed(forks[turn])
            origin = lane if parent is None else self.lanes[parent]
            self.lines.append(Line(lane, top, top + len(turns) - 1, origin))
