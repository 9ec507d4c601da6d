"""A branch of any length, read a stretch at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from engine.game import Game
from engine.view.timeline import LogLine, MapNode

TURNS_AT_ONCE = 60


@dataclass(frozen=True)
class Stretch:
    lines: Sequence[LogLine]
    more_before: bool
    more_after: bool


class Branch:
    def __init__(self, game: Game, turns: Sequence[MapNode]) -> None:
        self._game, self._turns = game, turns
        self._depths = {turn.id: depth for depth, turn in enumerate(turns)}
        self.first, self.last = turns[0].id, turns[-1].id

    @classmethod
    async def current(cls, game: Game) -> Self:
        story = await game.map()
        turns: list[MapNode] = []
        wanted: str | None = story.current
        for node in reversed(story.nodes):
            if node.id == wanted:
                turns.append(node)
                wanted = node.parent
        return cls(game, turns[::-1])

    def place(self, node: str) -> str:
        # A turn that was being told when the page opened is not among ours.
        return self._turns[self._depths[node]].place if node in self._depths else ""

    async def around(self, node: str) -> Stretch:
        count = len(self._turns)
        end = min(count, max(TURNS_AT_ONCE, self._depths.get(node, count) + TURNS_AT_ONCE // 2))
        lines = await self._game.backlog(TURNS_AT_ONCE, self._turns[end].id if end < count else None)
        return Stretch(lines, more_before=end > TURNS_AT_ONCE, more_after=end < count)
