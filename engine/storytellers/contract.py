"""The one interface between the turn pipeline and whoever tells the story."""

from collections.abc import AsyncGenerator, Callable
from dataclasses import dataclass
from typing import Protocol

from engine.models.exchange import Exchange, Prompt
from engine.packs.book import Book
from engine.rules.checks import Level
from engine.state.reducer import State
from engine.storytellers.proposals import Plan, ToldBeat


@dataclass(frozen=True)
class Outcome:
    """All that a storyteller learns of a roll."""

    attempt: str
    passed: bool
    level: Level
    pushed: bool


@dataclass(frozen=True)
class Brief:
    book: Book
    state: State
    line: str | None
    """Unset when the player stays silent or pushes."""
    outcome: Outcome | None
    prompt: Callable[[int], Prompt]
    """Compiles the prompt within a number of tokens. A model is told nothing else."""
    exchanges: list[Exchange]
    """Where the storyteller lists each request that it makes."""


@dataclass(frozen=True)
class Suggestions:
    lines: tuple[str, ...]


Part = Plan | ToldBeat | Suggestions


class Storyteller(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def improvises(self) -> bool:
        """Writes its own words, and so is offered only the moves that the author has described."""
        ...

    @property
    def context(self) -> int:
        """How many tokens it can be told."""
        ...

    def tell(self, brief: Brief) -> AsyncGenerator[Part, None]:
        """One plan, then any beats, then any suggestions. A failure is a `GameError`."""
        ...
