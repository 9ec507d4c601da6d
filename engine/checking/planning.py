"""Works back from a target to the moves that would help now.

It supposes that nothing once true is ever undone, as relaxed planners do. That makes it quick and too
hopeful, so a plan may fail, but where there is none the target is out of reach.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count

from engine.checking.needs import Group, Need, Test
from engine.checking.ways import Chart, Way
from engine.state.reducer import State

# The chart holds every way in which these can change. A proof takes any other test as passed.
_CHARTED = frozenset(
    (
        "scene",
        "visited",
        "flag",
        "did",
        "fired",
        "knows",
        "holds",
        "owns",
        "passed",
        "failed",
        "after",
        "answer",
    )
)
# These can change in ways that the chart does not see, so they are dear but never impossible.
_LOOSE = frozenset(("present", "sees", "believes", "last"))
_LOOSE_COST = 40.0

Node = Need | Way


@dataclass
class Plan:
    cost: float
    last: Way
    """The cheapest way to the target."""
    ready: list[Way] = field(default_factory=list)
    """Those of its ways that can be taken now, the most pressing first."""
    unmet: list[Test] = field(default_factory=list)


class Planner:
    """For one state."""

    def __init__(self, chart: Chart, state: State, *, proving: bool = False) -> None:
        self._chart = chart
        self._state = state
        self._proving = proving
        self._met: dict[Need, bool] = {}

    def met(self, need: Need) -> bool:
        met = self._met.get(need)
        if met is None:
            if isinstance(need, Group):
                met = (all if need.every else any)(map(self.met, need.parts))
            else:
                taken = self._proving and need.variable.kind not in _CHARTED
                met = taken or self._chart.needs.met(self._state, need)
            self._met[need] = met
        return met

    def plan(
        self, goal: Sequence[Way], price: Callable[[Way], float | None], urgency: Callable[[Need], float]
    ) -> Plan | None:
        """`price` is None for a way that may not be used."""
        costs, best = self._costs(goal, price)
        reached = [way for way in goal if way in costs]
        if not reached:
            return None
        last = min(reached, key=costs.__getitem__)
        plan = Plan(costs[last], last)
        pending: list[Node] = [last]
        seen: set[Node] = set()
        while pending:
            node = pending.pop()
            if node in seen:
                continue
            seen.add(node)
            if isinstance(node, Way):
                if self.met(node.need):
                    plan.ready.append(node)
                else:
                    pending.append(node.need)
            elif isinstance(node, Group) and node.every:
                pending += sorted((part for part in node.parts if not self.met(part)), key=urgency)
            else:
                plan.unmet += [node] if isinstance(node, Test) else []
                pending += [best[node]] if node in best else []
        return plan

    def _costs(
        self, goal: Sequence[Way], price: Callable[[Way], float | None]
    ) -> tuple[dict[Node, float], dict[Node, Node]]:
        """Dijkstra's algorithm over what the goal could need, with a group costing the sum of its parts."""
        serves: dict[Node, list[tuple[Node, float]]] = defaultdict(list)
        lacking: dict[Node, int] = {}
        heap: list[tuple[float, int, Node, Node | None]] = []
        order = count()
        prices: dict[Way, float | None] = {}
        pending: list[Need] = []

        def consider(way: Way) -> float | None:
            if way not in prices:
                prices[way] = cost = price(way)
                if cost is not None and self.met(way.need):
                    heappush(heap, (cost, next(order), way, None))
                elif cost is not None:
                    serves[way.need].append((way, cost))
                    pending.append(way.need)
            return prices[way]

        for way in goal:
            consider(way)
        opened: set[Need] = set()
        while pending:
            need = pending.pop()
            if need in opened:
                continue
            opened.add(need)
            if isinstance(need, Group):
                parts = [part for part in need.parts if not self.met(part)]
                if need.every:
                    lacking[need] = len(parts)
                for part in parts:
                    serves[part].append((need, 0))
                pending += parts
                continue
            gap = self._chart.needs.gap(self._state, need)
            for way, amount in self._chart.ways_to(need):
                if (cost := consider(way)) is not None:
                    serves[way].append((need, cost * max(0, gap / amount - 1)))
            if need.variable.kind in _LOOSE:
                heappush(heap, (_LOOSE_COST, next(order), need, None))

        costs: dict[Node, float] = {}
        best: dict[Node, Node] = {}
        totals: dict[Node, float] = defaultdict(float)
        while heap:
            cost, _, node, through = heappop(heap)
            if node in costs:
                continue
            costs[node] = cost
            if through:
                best[node] = through
            for served, extra in serves.get(node, ()):
                if served in lacking:
                    totals[served] += cost
                    lacking[served] -= 1
                    if not lacking[served]:
                        heappush(heap, (totals[served], next(order), served, None))
                elif served not in costs:
                    heappush(heap, (cost + extra, next(order), served, node))
        return costs, best


def out_of_reach(chart: Chart, state: State, goal: Sequence[Way], *, exits: bool) -> bool:
    """A proof: True only if no play from this state can get there."""

    def price(way: Way) -> float | None:
        return None if way.choice and way.choice.how == "exit" and not exits else 1

    return Planner(chart, state, proving=True).plan(goal, price, lambda _: 0) is None
