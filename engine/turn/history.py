"""The story so far, as a model is told it. Its start moves in blocks, so that most turns only add to it."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, replace
from typing import Self

from engine.language.writing import quoted
from engine.mind.discretion import Knows, within_reach
from engine.packs.book import Book
from engine.state.node import Node, SavedNode
from engine.state.reducer import State
from engine.turn.budget import Budget, cost
from engine.turn.summary import Summary, extended, parts_of

# In turns. A smaller block is used only when not even one of the larger fits.
_BLOCKS = (16, 8, 4, 2, 1)
_FEWEST_TURNS, _MOST_LATEST = 3, 8
_SUMMARY_SHARE, _MOST_SUMMARY_TOKENS = 1 / 12, 1500


@dataclass(frozen=True)
class Past:
    recent: Sequence[SavedNode]
    earlier: Summary = ()
    """Of all the turns before `recent`."""
    forgotten: Set[str] = frozenset()
    """The ids of lines and beats that the player has had her forget."""
    faded: Set[str] = frozenset()
    """Those that this turn recalls dimly, whose words the summary must not give back."""
    unwitnessed: Set[str] = frozenset()
    knows: Knows = lambda _witnesses: True

    @property
    def left_out(self) -> Set[str]:
        return self.forgotten | self.unwitnessed

    def as_she_knows_it(self, book: Book, state: State) -> Self:
        """A model cannot have her let slip what it was not told."""
        knows, told = within_reach(book, state), (saved.node for saved in self.recent if saved.node.is_told)
        missed = (part.id for node in told for part in parts_of(node) if not knows(part.witnesses))
        return replace(self, knows=knows, unwitnessed=frozenset(missed))

    def witnessed(self, book: Book, state: State) -> Sequence[SavedNode]:
        """The turns that may call up lore."""
        if len(book.company) == 1:
            return self.recent
        knows = within_reach(book, state)
        return [saved for saved in self.recent if all(knows(part.witnesses) for part in parts_of(saved.node))]


@dataclass(frozen=True)
class History:
    summary: list[str]
    settled: list[str]
    latest: list[str]
    """The turns since the last multiple of eight."""
    cut: bool
    """The budget left out turns that a larger one would have held."""
    first_depth: int
    """Of the turns that it quotes."""


def history(book: Book, past: Past, budget: Budget, slack: int) -> History:
    """`slack` is left unspent, unless the last few turns need it."""
    recent, left_out = past.recent, past.left_out
    turns = [transcript(book, saved.node, left_out) for saved in recent]
    away = {int(key.partition(".")[0]) for key in past.unwitnessed}
    gap = f"({book.name(book.lead.id)} was away, and what happened meanwhile is left out.)"
    if len(book.company) > 1:
        gap = f"(What {book.name(book.lead.id)} missed, or will not speak of here, is left out.)"
    for index, saved in enumerate(recent):
        if saved.depth in away and saved.depth + 1 not in away:
            turns[index] = f"{gap}\n{turns[index]}"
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
    split = len(recent) - 1 - recent[-1].depth % _MOST_LATEST
    for start in starts:
        room = budget.left - (slack if len(recent) - start > _FEWEST_TURNS else 0)
        if sum(costs[start:]) + (allowance if recent[start].depth else 0) <= room:
            # Sifted last, or the summary would change with each turn that leaves the recent ones.
            moments = extended(book, past.earlier, recent[:start])
            known = tuple(moment for moment in moments if all(map(past.knows, moment.audiences)))
            summary = _summary(known, left_out | past.faded, allowance)
            settled, latest = budget.take(turns[start:split]), budget.take(turns[max(start, split) :])
            return History(budget.take(summary), settled, latest, start != starts[0], recent[start].depth)
    return History([], [], budget.take(reversed(turns[-1].splitlines()))[::-1], True, recent[-1].depth)


def _summary(summary: Summary, forgotten: Set[str], tokens: int) -> list[str]:
    blanks = {key.partition(".")[0] for key in forgotten}
    summary = tuple(moment for moment in summary if str(moment.depth) not in blanks)
    fitting = summary[: len(Budget(tokens).take(moment.text for moment in summary))]
    return [moment.text for moment in sorted(fitting, key=lambda moment: moment.depth)]


def transcript(book: Book, node: Node, forgotten: Set[str] = frozenset()) -> str:
    heard = node.line and node.line.id not in forgotten
    said = [f"Player: {quoted(node.line.text)}"] if node.line and heard else []
    return "\n".join([*said, *replies(book, node, forgotten)]) or "…"


def replies(book: Book, node: Node, forgotten: Set[str] = frozenset()) -> Iterator[str]:
    # An imported message is one memory, under the id of its first beat.
    if not node.is_told or (node.message and node.beats and node.beats[0].id in forgotten):
        return
    for beat in (beat for beat in node.beats if beat.id not in forgotten):
        yield (
            f"{book.name(beat.speaker)}: {beat.text}" if beat.speaker and beat.kind != "action" else beat.text
        )
