"""Conditions taken apart into single tests, so that a search can tell which of them are still unmet."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from engine.checking.verdicts import ONLY_IN_DAILY_LIFE
from engine.packs.book import Book
from engine.packs.conditions import Condition
from engine.packs.fields import DIMENSIONS, PLAYER
from engine.state.queries import holds
from engine.state.reducer import State

AMOUNTS = ("at_least", "clock", "after")
"""Tests that a figure has reached a value, where the others test that something equals one."""
_FEELINGS = ("at_least", "strain")
_OPPOSITES = {"before": "after", "below": "at_least"}


class Variable(NamedTuple):
    """Something in the state, called by the condition key that tests it."""

    kind: str
    name: str = ""
    who: str = ""


Value = str | float | None


@dataclass(eq=False)
class Test:
    variable: Variable
    value: Value
    wanted: bool
    condition: Condition | None
    """Holds when the variable has the value. None for whether an answer has been given."""

    def excludes(self, other: "Test") -> bool:
        if self.variable != other.variable:
            return False
        if self.variable.kind in AMOUNTS and self.wanted != other.wanted:
            floor, ceiling = (self, other) if self.wanted else (other, self)
            return float(floor.value or 0) >= float(ceiling.value or 0)
        if self.value == other.value:
            return self.wanted != other.wanted
        return self.wanted and other.wanted and self.variable.kind not in AMOUNTS


@dataclass(eq=False)
class Group:
    every: bool
    """All of the parts, or else any."""
    parts: tuple["Need", ...]


Need = Test | Group
NEVER = Group(False, ())


def group(every: bool, parts: Iterable[Need]) -> Need:
    flat: list[Need] = []
    for part in parts:
        flat += part.parts if isinstance(part, Group) and part.every == every else [part]
    distinct = tuple(dict.fromkeys(flat))
    return distinct[0] if len(distinct) == 1 else Group(every, distinct)


def certainties(need: Need) -> list[Test]:
    """The tests that it cannot be met without."""
    parts = need.parts if isinstance(need, Group) and need.every else (need,)
    return [part for part in parts if isinstance(part, Test)]


class Needs:
    def __init__(self, book: Book) -> None:
        self._book = book
        self._start = book.plot.start
        self.tests: dict[tuple[Variable, Value, bool], Test] = {}

    def of(self, *conditions: Condition, unless: Iterable[Condition] = ()) -> Need:
        """For conditions that are tested at the same instant, so that what contradicts the rest can go."""
        parts = [*(self._split(c, True) for c in conditions), *(self._split(c, False) for c in unless)]
        need = group(True, parts)
        # Dropping one alternative can make another certain.
        for _ in range(2):
            need = _without_contradictions(need, certainties(need))
        return need

    def unsaid(self, move: str, answer: int) -> Test:
        return self._test(False, PLAYER, Variable("answer", move, str(answer)), True, None)

    def opposite(self, test: Test) -> Test:
        key = (test.variable, test.value, not test.wanted)
        return self.tests.setdefault(key, Test(*key, test.condition))

    def _split(self, condition: Condition, wanted: bool) -> Need:
        parts = [*self._entries(condition, wanted)]
        parts += [self._split(part, wanted) for part in condition.all]
        parts += [self._split(part, not wanted) for part in condition.none]
        if condition.any:
            parts.append(group(not wanted, (self._split(part, wanted) for part in condition.any)))
        return group(wanted, parts)

    def _entries(self, condition: Condition, wanted: bool) -> Iterator[Need]:
        for key, given in condition:
            if not given or key in ("all", "any", "none", "who"):
                continue
            if key == "daily" or key in ONLY_IN_DAILY_LIFE:
                # Only the story is searched, where it never holds.
                yield group(not wanted, ())
                continue
            kind, sense = (_OPPOSITES[key], not wanted) if key in _OPPOSITES else (key, wanted)
            who = condition.who or (self._book.lead.id if kind in _FEELINGS else PLAYER)

            test = partial(self._test, sense, who)
            if kind == "after":
                minutes = (self._book.plot.moment(given) - self._start).total_seconds() / 60
                yield test(Variable(kind), minutes, given)
            elif kind in ("scene", "last"):
                yield group(not sense, [test(Variable(kind), name, name) for name in given])
            elif kind == "promise":
                for name, statuses in given.items():
                    yield group(not sense, [test(Variable(kind, name), one, {name: one}) for one in statuses])
            elif kind in ("holds", "owns"):
                yield from (test(Variable(kind, name), who, name) for name in given)
            elif isinstance(given, dict):
                whose = "" if kind == "clock" else who
                yield from (
                    test(Variable(kind, name, whose), one, {name: one}) for name, one in given.items()
                )
            else:
                whose = who if kind in ("knows", "strain") else ""
                names = given if isinstance(given, tuple) else (given,)
                yield from (test(Variable(kind, str(name), whose), True, name) for name in names)

    def _test(self, wanted: bool, who: str, variable: Variable, value: Value, entry: object) -> Test:
        if (variable, value, wanted) not in self.tests:
            written = {
                variable.kind: entry,
                "who": who if who != PLAYER or variable.kind in _FEELINGS else None,
            }
            condition = None if entry is None else Condition.model_validate(written)
            self.tests[variable, value, wanted] = Test(variable, value, wanted, condition)
        return self.tests[variable, value, wanted]

    def met(self, state: State, test: Test) -> bool:
        kind, name, who = test.variable
        # Planning asks this a million times, so the commonest tests skip `holds`.
        if kind == "flag":
            passes = name in state.progress.flags
        elif kind == "did":
            passes = name in state.progress.done
        elif kind == "scene":
            passes = state.stage.scene == test.value
        elif kind == "after":
            passes = self._minutes_in(state) >= float(test.value or 0)
        elif test.condition is None:
            passes = int(who) in state.progress.used_variants.get(name, ())
        else:
            passes = holds(self._book, state, test.condition)
        return passes == test.wanted

    def _minutes_in(self, state: State) -> float:
        return (state.stage.time - self._start).total_seconds() / 60

    def gap(self, state: State, test: Test) -> float:
        """How far a figure is from passing the test, or 1 for any other that is unmet."""
        kind, name, who = test.variable
        if self.met(state, test):
            return 0
        if kind == "after":
            figure = self._minutes_in(state)
        elif kind == "clock":
            figure = state.clocks.dial(name).filled
        elif kind == "at_least":
            figures = state.relationships.bond(who, PLAYER).figures
            figure = next(figures[dimension] for dimension in DIMENSIONS if dimension == name)
        else:
            return 1
        return abs(float(test.value or 0) - figure) + 0.5


def _without_contradictions(need: Need, certain: list[Test]) -> Need:
    if isinstance(need, Test):
        return NEVER if any(need.excludes(other) for other in certain) else need
    parts = [_without_contradictions(part, certain) for part in need.parts]
    if need.every and any(isinstance(part, Group) and not (part.every or part.parts) for part in parts):
        return NEVER
    return group(need.every, parts)
