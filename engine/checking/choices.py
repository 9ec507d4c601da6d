"""What can be done in one turn, with the dice already decided."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Literal, NamedTuple

from engine.packs.book import Book
from engine.packs.moves import Check, Move
from engine.rules.checks import grade
from engine.state.queries import check_to_push, holds, is_open
from engine.state.reducer import State

Outcome = Literal["success", "failure", "fumble"]
ROLLS: dict[Outcome, int] = {"success": 1, "failure": 95, "fumble": 100}


class Choice(NamedTuple):
    how: Literal["move", "push", "exit", "silence"]
    """An exit needs a model. `silence` is Continue where no move answers it."""
    name: str = ""
    """The move, or the scene that the exit leads to."""
    outcome: Outcome | None = None

    def __str__(self) -> str:
        name = {"push": f"push {self.name}", "exit": f"exit to {self.name}", "silence": "Continue"}
        return name.get(self.how, self.name) + (f" ({self.outcome})" if self.outcome else "")


SILENCE = Choice("silence")


def outcomes(book: Book, check: Check) -> list[Outcome]:
    """A 1 always succeeds and 100 always fumbles, but a master cannot merely fail."""
    can_fail = not grade(99, book.persona.skills[check.skill], check.difficulty)[1]
    return ["success", "failure", "fumble"] if can_fail else ["success", "fumble"]


def ways_to_play(book: Book, move: Move) -> list[Choice]:
    if move.check is None:
        return [Choice("move", move.id)]
    return [Choice("move", move.id, outcome) for outcome in outcomes(book, move.check)]


def is_fallback(move: Move) -> bool:
    """No line names it, so it plays only when it is the first of its kind."""
    return move.kind == "unmatched" or (move.kind == "silence" and not (move.phrases or move.suggest))


class Menu:
    def __init__(self, book: Book) -> None:
        self._book = book
        ranked = sorted(book.moves.values(), key=lambda move: -move.priority)
        self.fallbacks = {kind: [m for m in ranked if m.kind == kind] for kind in ("silence", "unmatched")}
        self.choices = [*(choice for move in book.moves.values() for choice in ways_to_play(book, move))]
        self.choices += [choice._replace(how="push") for choice in self.choices if choice.outcome]
        self.choices.append(SILENCE)
        self.exits = list(
            dict.fromkeys(Choice("exit", way.to) for scene in book.plot.scenes for way in scene.exits)
        )

    def allows(self, state: State, choice: Choice) -> bool:
        book = self._book
        if state.progress.ending:
            return False
        if choice.how == "silence":
            return self._first_open(state, "silence") is None
        if choice.how == "exit":
            return self.exit_minutes(state, choice.name) is not None
        if choice.how == "push":
            failed = check_to_push(book, state)
            return failed is not None and failed.attempt.move == choice.name
        move = book.moves[choice.name]
        return self._first_open(state, move.kind) is move if is_fallback(move) else is_open(book, state, move)

    def exit_minutes(self, state: State, to: str) -> int | None:
        exits = self._book.scenes[state.stage.scene].exits if to != state.stage.scene else ()
        return next(
            (way.minutes for way in exits if way.to == to and holds(self._book, state, way.when)), None
        )

    def _first_open(self, state: State, kind: str) -> Move | None:
        return next((move for move in self.fallbacks[kind] if is_open(self._book, state, move)), None)


def spell_route(route: Iterable[Choice]) -> str:
    return ", ".join(_runs(route)) or "the opening"


def _runs(route: Iterable[Choice]) -> Iterator[str]:
    for choice, run in groupby(route):
        count = len(list(run))
        yield f"{choice} ×{count}" if count > 1 else str(choice)
