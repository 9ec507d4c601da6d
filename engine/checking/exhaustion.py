"""Plays every choice in every state, which only a small plot allows."""

from collections import defaultdict, deque
from collections.abc import Hashable
from datetime import timedelta

from engine.checking.trail import Trail, Visit, situation
from engine.checking.ways import Chart
from engine.packs.fields import find_all
from engine.packs.steps import Overnight, WaitUntil
from engine.rules.checks import pushable
from engine.state.reducer import State


class _Keys:
    """Two states with the same key have the same futures. What no condition tests is left out."""

    def __init__(self, trail: Trail, chart: Chart) -> None:
        self._book = book = trail.rehearsal.book
        tests = chart.needs.tests.values()
        self._kinds = {test.variable.kind for test in tests}
        self._deeds = {test.variable.name for test in tests if test.variable.kind == "did"}
        minutes = [float(test.value or 0) for test in tests if test.variable.kind == "after"]
        moments = [book.plot.moment(step.until) for step in find_all(WaitUntil, book.pack)]
        moments += [book.plot.start + timedelta(minutes=max(minutes, default=-1))]
        self._horizon = max(moments) + timedelta(minutes=1)
        # How long a night is, and so how far it moves a clock, depends on when it begins.
        self._hour_matters = bool(book.plot.clocks and any(find_all(Overnight, book.pack)))

    def of(self, state: State) -> Hashable:
        stage, progress, checks = state.stage, state.progress, state.checks
        failed = pushable(checks, state.story.turn)
        dials = [(clock, state.clocks.dial(clock.id)) for clock in self._book.plot.clocks]
        return (
            situation(state),
            min(stage.time, self._horizon),
            stage.time.time() if self._hour_matters else None,
            frozenset(stage.visited),
            frozenset(stage.places.items()),
            frozenset(stage.on_the_line),
            frozenset(self._deeds.intersection(progress.done)),
            progress.last_move if "last" in self._kinds else None,
            frozenset(progress.fired),
            progress.ending,
            frozenset(
                (move, frozenset(given))
                for move, given in progress.used_variants.items()
                if move in self._book.moves
            ),
            frozenset(checks.passed.items()),
            frozenset(checks.warned.items()),
            failed and (failed.attempt.id, failed.attempt.scene),
            repr(state.relationships) if self._kinds & {"at_least", "strain"} else None,
            tuple((item.truth, frozenset(item.beliefs.items())) for item in state.items.by_id.values()),
            frozenset((who, frozenset(facts)) for who, facts in state.knowledge.sources.items()),
            tuple(
                dial.fired or (dial.filled, dial.counted_to and clock.every and stage.time - dial.counted_to)
                for clock, dial in dials
            ),
        )


def exhaust(trail: Trail, chart: Chart, limit: int) -> list[Visit] | None:
    """The states that lead to no ending, nearest first; or None if there are too many to play them all."""
    keys = _Keys(trail, chart)
    start = keys.of(trail.root.state)
    visits = {start: trail.root}
    comes_from: dict[Hashable, list[Hashable]] = defaultdict(list)
    queue = deque([start])
    while queue:
        key = queue.popleft()
        for choice in trail.rehearsal.menu.choices:
            if trail.allows(visits[key], choice):
                # Each state in the queue will take at least a turn, and usually several.
                if trail.turns + 2 * len(queue) >= limit or trail.rehearsal.by_chance:
                    return None
                after = trail.step(visits[key], choice)
                reached = keys.of(after.state)
                comes_from[reached].append(key)
                if reached not in visits:
                    visits[reached] = after
                    queue.append(reached)
    if trail.rehearsal.by_chance:
        return None
    ending = [key for key, visit in visits.items() if visit.state.progress.ending]
    while ending:
        key = ending.pop()
        visits[key].can_end = True
        ending += comes_from.pop(key, ())
    return [visit for visit in visits.values() if not visit.can_end]
