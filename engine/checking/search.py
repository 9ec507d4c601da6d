"""Shares a number of turns between heading for targets, wandering, and looking for dead ends."""

from dataclasses import dataclass
from functools import partial

from engine.checking.daily import DailyLife
from engine.checking.exhaustion import exhaust
from engine.checking.planning import out_of_reach
from engine.checking.pursuit import Pursuit
from engine.checking.rehearsal import Mark, Rehearsal
from engine.checking.trail import Trail, Visit
from engine.checking.ways import Chart
from engine.packs.book import Book

REPORTED = ("ending", "event", "secret", "scene", "move", "answer")
# Of the turns, the share that may have been used by the end of each stage.
_EXHAUSTING, _PURSUING = 0.1, 0.75
_WALK = 12
_STARTS = 4
_TRIES_FOR_AN_ENDING = 4
_TRIES_TO_END = 6


@dataclass(frozen=True)
class DeadEnd:
    visit: Visit
    proven: bool


class Search:
    def __init__(self, book: Book, turns: int) -> None:
        self.rehearsal = Rehearsal(book)
        self.trail = Trail(self.rehearsal)
        # A proof starts from one opening, so it says nothing if there could have been another.
        self._provable = not self.rehearsal.by_chance
        self.chart = Chart(self.rehearsal)
        self.daily_life = DailyLife(self.rehearsal)
        for mark in self.daily_life.own:
            self.chart.targets.pop(mark, None)
        self.dead_ends: list[DeadEnd] = []
        self._turns = turns
        self.endings = [
            way for mark, ways in self.chart.targets.items() if mark.kind == "ending" for way in ways
        ]

        stuck = exhaust(self.trail, self.chart, round(turns * _EXHAUSTING))
        self.exhaustive = stuck is not None
        self._pursue_targets(round(turns * _PURSUING))
        if self.endings:
            self.dead_ends += [DeadEnd(visit, proven=True) for visit in stuck or ()]
            self._look_for_dead_ends()

    def is_impossible(self, mark: Mark) -> bool:
        if self.exhaustive and mark.kind in REPORTED and mark.kind != "scene":
            return True
        exits = mark.kind in ("scene", "exit", "fault")
        if self.exhaustive and mark.kind == "scene" and not self.rehearsal.menu.exits:
            return True
        ways = self.chart.targets[mark]
        return self._provable and out_of_reach(self.chart, self.trail.root.state, ways, exits=exits)

    def _pursue_targets(self, limit: int) -> None:
        trail = self.trail
        # Those to be reported come first, in case the turns run out.
        marks = sorted(self.chart.targets, key=lambda mark: (*REPORTED, "fault", mark.kind).index(mark.kind))
        pursuits: dict[Mark, Pursuit] = {}
        for round_ in range(limit):
            found = len(trail.reached)
            for mark in marks:
                if mark in trail.reached or trail.turns >= limit:
                    continue
                if mark not in pursuits:
                    pursuits[mark] = Pursuit(trail, self.chart, self.chart.targets[mark], partial(_has, mark))
                for _ in range(_TRIES_FOR_AN_ENDING if mark.kind == "ending" else 1):
                    if mark not in trail.reached:
                        self._pursue(mark, pursuits[mark], limit)
            marks = [
                mark
                for mark in marks
                if mark not in trail.reached
                and not (round_ == 0 and self.is_impossible(mark))
                # Most of the rest are not there to be found: a fault that never happens, a branch for safety.
                and (mark.kind in REPORTED or round_ < self._turns / (1500 if mark.kind == "fault" else 4000))
            ]
            self._wander(min(limit, trail.turns + self._turns // 50))
            if trail.turns >= limit or (not marks and len(trail.reached) == found):
                return

    def _pursue(self, mark: Mark, pursuit: Pursuit, limit: int) -> None:
        trail, random = self.trail, self.trail.random
        with_model = mark.kind in ("scene", "exit", "fault")
        kept = [visit for visit in trail.kept if with_model or not visit.by_exit]
        start = None
        # A kept state is nearer, but may have wasted the time or goodwill that the target needs.
        if kept and pursuit.attempts % 2 == 0:
            start = pursuit.nearest([trail.root, kept[-1], *random.choices(kept, k=_STARTS)])
        exits = mark.kind == "exit" or (with_model and pursuit.attempts > 0)
        pursuit.attempt(start or trail.root, limit, exits=exits)

    def _wander(self, limit: int) -> None:
        """Finds what the chart does not foresee."""
        trail = self.trail
        while trail.kept and trail.turns < limit:
            visit = trail.random.choice(trail.kept)
            for _ in range(min(_WALK, limit - trail.turns)):
                if choice := trail.any_choice(visit, exits=visit.by_exit):
                    visit = trail.step(visit, choice)

    def _look_for_dead_ends(self) -> None:
        trail = self.trail
        doubtful = [
            visit
            for visit in dict.fromkeys([*trail.situations.values(), *trail.kept])
            if not visit.can_end and (visit.by_exit or not self.exhaustive)
        ]
        trail.random.shuffle(doubtful)
        # A trap is usually a place, so every scene has its turn before any has a second.
        seen: dict[tuple[str, bool], int] = {}
        ranks = {}
        for visit in doubtful:
            place = (visit.state.stage.scene, visit.by_exit)
            ranks[visit] = seen[place] = seen.get(place, 0) + 1
        known: set[tuple[str, bool]] = set()
        for visit in sorted(doubtful, key=ranks.__getitem__)[: self._turns // 20]:
            place = (visit.state.stage.scene, visit.by_exit)
            if visit.can_end or place in known:
                continue
            proven = out_of_reach(self.chart, visit.state, self.endings, exits=visit.by_exit)
            if proven or self._fails_to_end(visit):
                self.dead_ends.append(DeadEnd(visit, proven))
                known.add(place)

    def _fails_to_end(self, visit: Visit) -> bool:
        """False also when the turns run out, which shows nothing."""
        trail = self.trail
        pursuit = Pursuit(
            trail, self.chart, self.endings, lambda after: after.state.progress.ending is not None
        )
        for _ in range(_TRIES_TO_END):
            if trail.turns >= self._turns or pursuit.attempt(visit, self._turns, exits=visit.by_exit):
                return False
            walker = visit
            for _ in range(min(2 * _WALK, self._turns - trail.turns)):
                if choice := trail.any_choice(walker, exits=visit.by_exit):
                    walker = trail.step(walker, choice)
            if visit.can_end:
                return False
        return trail.turns < self._turns


def _has(mark: Mark, visit: Visit) -> bool:
    return mark in visit.turn.marks
