"""Heads for one target: plans, plays the most pressing move, and takes back any that puts it out of reach."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence

from engine.checking.choices import Choice
from engine.checking.needs import Group, Need, Test, certainties, group
from engine.checking.planning import Plan, Planner
from engine.checking.rehearsal import Mark
from engine.checking.trail import Trail, Visit
from engine.checking.ways import Chart, Way

MOST_TURNS = 200
_PATIENCE = 10
_SHORT_MINUTES = 15
_MOST_BLAME = 3
_SETBACK = 25
# Where the player stands and what they did last are undone by other errands, and time never comes back.
_LATENESS = {"scene": 2.0, "present": 2.0, "sees": 2.0, "last": 3.0, "after": 5.0, "clock": 4.0}


class Pursuit:
    """What an attempt fails to get is seen to earlier in the next."""

    def __init__(
        self, trail: Trail, chart: Chart, goal: Sequence[Way], done: Callable[[Visit], bool]
    ) -> None:
        self._trail = trail
        self._chart = chart
        self._target = goal
        self._done = done
        self._blame: Counter[Need] = Counter()
        self.attempts = 0
        self._reset()

    def _reset(self) -> None:
        random, spread = self._trail.random, min(1.2, 0.4 * self.attempts)
        self._whims: dict[object, float] = defaultdict(lambda: random.lognormvariate(0, spread))
        self._wear: dict[Choice | None, float] = defaultdict(lambda: 1.0)
        self._errands_first = self.attempts % 3 != 2
        # A setback can be the only way on, so some attempts accept any.
        self._wary = self.attempts % 4 != 3
        self._waits: list[Choice] = []
        self._exits = False
        self._goal = self._target
        self._defended: set[Test] = set()

    def nearest(self, starts: Sequence[Visit]) -> Visit | None:
        self._reset()
        costs = {start: plan.cost for start in dict.fromkeys(starts) if (plan := self._plan(start))}
        return min(costs, key=lambda start: costs[start] + start.depth / 20, default=None)

    def attempt(self, visit: Visit, limit: int, *, exits: bool) -> bool:
        """Gives up once the trail has played `limit` turns."""
        self._reset()
        self.attempts += 1
        self._exits = exits
        limit = min(limit, self._trail.turns + MOST_TURNS)
        plan, idle = self._plan(visit), 0
        if plan and self.attempts == 1:
            # Weighing every way at every turn is slow, and the cheapest usually serves.
            self._goal = [plan.last]
        gaps: dict[Test, float] = {}
        while plan and idle < _PATIENCE and self._trail.turns < limit:
            for choice, waiting in self._candidates(visit, plan):
                after = self._trail.step(visit, choice)
                if self._done(after):
                    return True
                ahead = None if after.state.progress.ending else self._plan(after)
                if defended := self._defend(visit, after, ahead, choice):
                    plan = defended
                    break
                if ahead is None or (self._wary and ahead.cost > plan.cost + _SETBACK):
                    self._wear[choice] *= 4
                    idle += 1
                    continue
                waited = waiting and after.state.stage.time > visit.state.stage.time
                # Nearly every move gives less the second time.
                self._wear[choice] *= 1.02 if waited else 2
                idle = 0 if self._gained(visit, after, plan, gaps) or waited else idle + 1
                visit, plan = after, ahead
                break
            else:
                idle += 1
                plan = self._plan(visit)
        self._blame.update(plan.unmet if plan else ())
        return False

    def _defend(self, before: Visit, after: Visit, ahead: Plan | None, choice: Choice) -> Plan | None:
        """If the turn undid something needed, but only on some condition, adds breaking that to the goal."""
        needs = self._chart.needs
        needed = ahead.unmet if ahead else [test for way in self._goal for test in certainties(way.need)]
        for test in needed:
            if test.variable.kind in _LATENESS or test in self._defended:
                continue
            if not needs.met(before.state, test) or needs.met(after.state, test):
                continue
            self._defended.add(test)
            if not self._wary or not (defences := list(self._defences(before, test, choice))):
                continue
            goal, defence = self._goal, group(False, defences)
            self._goal = [way.given(defence) for way in goal]
            self._blame.update(dict.fromkeys(defences, _MOST_BLAME))
            if plan := self._plan(before):
                return plan
            self._goal = goal
        return None

    def _defences(self, before: Visit, test: Test, choice: Choice) -> Iterator[Test]:
        needs = self._chart.needs
        opening = self._chart.targets.get(Mark("move", choice.name), [])
        unavoidable = {test, *(part for way in opening for part in certainties(way.need))}
        for way, _ in self._chart.ways_to(needs.opposite(test)):
            if way.choice in (choice, None):
                for part in certainties(way.need):
                    if part not in unavoidable and needs.met(before.state, part):
                        yield needs.opposite(part)

    def _gained(self, before: Visit, after: Visit, plan: Plan, gaps: dict[Test, float]) -> bool:
        """Whether any need is nearer than it has ever been."""
        gap = self._chart.needs.gap
        gained = any(mark.kind == "answer" for mark in after.turn.marks)
        for test in plan.unmet:
            least = gaps[test] if test in gaps else gap(before.state, test)
            gaps[test] = min(least, gap(after.state, test))
            gained |= gaps[test] < least - 0.2 and test.variable.kind != "after"
        return gained

    def _plan(self, visit: Visit) -> Plan | None:
        return Planner(self._chart, visit.state).plan(self._goal, self._price, self._urgency)

    def _price(self, way: Way) -> float | None:
        choice = way.choice
        if choice is None:
            return self._whims[way] * (1 if way.waits else 0.1)
        if choice.how == "exit" and not self._exits:
            return None
        return (1 + self._chart.minutes[choice] / 10) * self._whims[choice] * self._wear[choice]

    def _urgency(self, need: Need) -> float:
        if isinstance(need, Group):
            return min(map(self._urgency, need.parts), default=0)
        lateness = _LATENESS.get(need.variable.kind, 1.0)
        blame = min(self._blame[need], _MOST_BLAME) if lateness == 1 else 0
        return (1 + blame) * self._whims[need] / lateness

    def _candidates(self, visit: Visit, plan: Plan) -> Iterator[tuple[Choice, bool]]:
        """Each with whether it is there only to pass time."""
        trail = self._trail
        ready = plan.ready
        if self._errands_first:
            ready = sorted(ready, key=self._upheaval)
        for way in ready:
            if way.waits:
                yield from ((choice, True) for choice in self._ways_to_wait(visit))
            elif way.choice and trail.allows(visit, way.choice):
                yield way.choice, False
            elif way.choice and way.choice.how == "push":
                # A push must follow its failure at once.
                again = way.choice._replace(how="move", outcome="failure")
                if again in self._chart.minutes and trail.allows(visit, again):
                    yield again, False
            elif way.choice:
                self._wear[way.choice] *= 4
        if choice := trail.any_choice(visit, exits=self._exits):
            yield choice, False

    def _upheaval(self, way: Way) -> int:
        """What can be done here in a moment comes before leaving, and that before waiting."""
        if way.choice is None:
            return 2
        return int(way.choice in self._chart.travels or self._chart.minutes[way.choice] > _SHORT_MINUTES)

    def _ways_to_wait(self, visit: Visit) -> Iterator[Choice]:
        chart = self._chart
        self._waits = self._waits or [choice for choice, minutes in chart.minutes.items() if minutes]

        def worth(choice: Choice) -> float:
            stays = 0.05 if choice in chart.travels else 1
            return stays * chart.minutes[choice] * math.sqrt(self._whims[choice]) / self._wear[choice] ** 2

        self._waits.sort(key=worth, reverse=True)
        allowed = (choice for choice in self._waits if self._trail.allows(visit, choice))
        yield from (choice for choice, _ in zip(allowed, range(2), strict=False))
