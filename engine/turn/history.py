"""The story so far, as a model is told it. Its start moves in blocks, so that most turns only add to it."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from engine.packs.book import Book
from engine.state.node import Node, SavedNode
from engine.turn.budget import Budget, cost
from engine.turn.summary import Summary, extended

# In turns. A smaller block is used only when not even one of the larger fits.
_BLOCKS = (16, 8, 4, 2, 1)
_FEWEST_TURNS = 3
_SUMMARY_SHARE, _MOST_SUMMARY_TOKENS = 1 / 12, 1500


@dataclass(frozen=True)
class Past:
    recent: Sequence[SavedNode]
    earlier: Summary = ()
    """Of all the turns before `recent`."""


@dataclass(frozen=True)
class History:
    summary: list[str]
    turns: list[str]
    cut: bool
    """The budget left out turns that a larger one would have held."""


def history(book: Book, past: Past, budget: Budget) -> History:
    recent = past.recent
    turns = [transcript(book, saved.node) for saved in recent]
    costs = [cost(turn) for turn in turns]
    # From the whole budget, since what is left of it changes every turn.
    allowance = min(round(budget.total * _SUMMARY_SHARE), _MOST_SUMMARY_TOKENS)
    aligned = (
        index
        for block in _BLOCKS
        for index, saved in enumerate(recent)
        if saved.depth % block == 0 and (block == 1 or len(recent) - index >= min(_FEWEST_TURNS, len(recent)))
    )
    starts = list(dict.fromkeys(aligned))
    for start in starts:
        if sum(costs[start:]) + (allowance if recent[start].depth else 0) <= budget.left:
            summary = _summary(extended(book, past.earlier, recent[:start]), allowance)
            return History(budget.take(summary), budget.take(turns[start:]), cut=start != starts[0])
    return History([], budget.take(reversed(turns[-1].splitlines()))[::-1], cut=True)


def _summary(summary: Summary, tokens: int) -> list[str]:
    fitting = summary[: len(Budget(tokens).take(moment.text for moment in summary))]
    return [moment.text for moment in sorted(fitting, key=lambda moment: moment.depth)]


def transcript(book: Book, node: Node) -> str:
    lines = [f"Player: {json.dumps(node.line.text, ensure_ascii=False)}"] if node.line else []
    for beat in node.beats:
        spoken = beat.speaker and beat.kind != "action"
        lines.append(f"{book.name(beat.speaker)}: {beat.text}" if beat.speaker and spoken else beat.text)
    return "\n".join(lines) or "…"
