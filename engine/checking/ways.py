"""A map of the plot, read from the pack: what each move, event and branch needs, and what it brings about.

It only steers the search. Whatever is reported as reached was played by the real rules.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from engine.checking.choices import SILENCE, Choice, is_fallback, ways_to_play
from engine.checking.needs import AMOUNTS, Need, Needs, Test, Value, Variable, certainties, group
from engine.checking.rehearsal import Mark, Rehearsal
from engine.checking.texts import ACTING
from engine.packs import steps
from engine.packs.conditions import Condition
from engine.packs.fields import PLAYER, PromiseStatus
from engine.packs.moves import Check, Move
from engine.packs.steps import Step
from engine.turn.asking import MINUTES_TO_WAIT

_MADE: tuple[PromiseStatus, ...] = ("accepted", "fulfilled", "broken", "released")
# Rough figures are enough to steer by.
_PROMISE_FEELINGS = {
    "accepted": {"hope": 8},
    "fulfilled": {"trust": 10},
    "broken": {"trust": -12, "hope": -12},
}
_UNTIL_MINUTES = 60


@dataclass(frozen=True, eq=False)
class Way:
    need: Need
    choice: Choice | None = None
    """None for what happens by itself."""
    waits: bool = False
    """Any turn that passes time will do."""
    reveals: str | None = None

    def given(self, need: Need) -> "Way":
        return replace(self, need=group(True, (self.need, need)))


class Chart:
    def __init__(self, rehearsal: Rehearsal) -> None:
        self._rehearsal = rehearsal
        self._book = book = rehearsal.book
        self.needs = Needs(book)
        self.targets: dict[Mark, list[Way]] = defaultdict(list)
        self.minutes: dict[Choice, float] = defaultdict(float, {SILENCE: MINUTES_TO_WAIT})
        self.travels: set[Choice | None] = set()
        self._effects: dict[Variable, list[tuple[Way, Value]]] = defaultdict(list)
        self._ways_to: dict[Test, list[tuple[Way, float]]] = {}
        self._effect(Way(self.needs.of(), waits=True), Variable("after"), 30)
        self._add_consequences()
        self._add_promises()
        for move in book.moves.values():
            self._add_move(move)
        self._add_scenes()
        for exposure, secret, mark in rehearsal.spoilers:
            self.targets[mark].append(Way(self.needs.of(exposure.when, unless=[Condition(knows=(secret,))])))

    def ways_to(self, test: Test) -> list[tuple[Way, float]]:
        """Each with how far it moves a figure, or 1."""
        if test not in self._ways_to:
            effects, sign = self._effects.get(test.variable, []), 1 if test.wanted else -1
            if test.variable.kind in AMOUNTS:
                ways = [(way, sign * float(amount or 0)) for way, amount in effects]
            else:
                ways = [(way, float((value == test.value) == test.wanted)) for way, value in effects]
            self._ways_to[test] = [(way, amount) for way, amount in ways if amount > 0]
        return self._ways_to[test]

    def _effect(self, way: Way, variable: Variable, value: Value = True) -> None:
        self._effects[variable].append((way, value))

    def _add_consequences(self) -> None:
        plot, of = self._book.plot, self.needs.of
        for index, ending in enumerate(plot.endings):
            way = Way(of(ending.when, unless=[earlier.when for earlier in plot.endings[:index]]))
            self._add(Mark("ending", ending.id), way, ending.do)
        for event in plot.events:
            way = Way(of(event.when, unless=[Condition(fired=(event.id,))]))
            self._effect(way, Variable("fired", event.id))
            self._add(Mark("event", event.id), way, event.do)
        for secret in self._book.secrets.values():
            way = Way(of(secret.when, unless=[Condition(knows=(secret.id,))]), reveals=secret.id)
            self._effect(way, Variable("knows", secret.id, PLAYER))
            self._add(Mark("secret", secret.id), way, secret.reveal)
        for clock in plot.clocks:
            full = Condition(clock={clock.id: clock.segments})
            self._walk(Way(of(full)).given(of(unless=[full])), clock.fire)
            if clock.every:
                running = Condition(any=(clock.starts, Condition(clock={clock.id: 1})))
                self._effect(Way(of(running), waits=True), Variable("clock", clock.id), 1)

    def _add_promises(self) -> None:
        for terms in self._book.plot.promises:
            accepted = Condition(promise={terms.id: ("accepted",)})
            if terms.kept_when:
                self._promise(Way(self.needs.of(accepted, terms.kept_when)), terms.id, "fulfilled")
            if terms.due:
                late = Condition(after=terms.due)
                self._promise(Way(self.needs.of(accepted, late)), terms.id, "broken")
                pending = Condition(promise={terms.id: ("proposed",)})
                self._promise(Way(self.needs.of(pending, late)), terms.id, "declined")

    def _promise(self, way: Way, name: str, status: str) -> None:
        terms = self._book.promises[name]
        self._effect(way, Variable("promise", name), status)
        for dimension, amount in _PROMISE_FEELINGS.get(status, {}).items():
            self._effect(way, Variable("at_least", dimension, terms.to), amount)
        if status == "broken":
            self._effect(way, Variable("strain", "resentment", terms.to))
            self._effect(way, Variable("strain", "guilt", terms.by))

    def _add_scenes(self) -> None:
        for scene in self._book.plot.scenes:
            self.targets.setdefault(Mark("scene", scene.id), [])
            for way_out in scene.exits:
                need = self.needs.of(Condition(scene=(scene.id,)), way_out.when)
                way = Way(need, Choice("exit", way_out.to))
                self._add(Mark("exit", scene.id, way_out.to), way, [steps.Go(go=way_out.to)])

    def _open(self, move: Move) -> Condition:
        spent = [Condition(did=(move.id,))] if move.once else []
        return Condition.model_validate({"all": [move.when], "not": spent})

    def _add_move(self, move: Move) -> None:
        rivals = self._rehearsal.menu.fallbacks[move.kind] if is_fallback(move) else [move]
        ahead = [self._open(rival) for rival in rivals[: [rival.id for rival in rivals].index(move.id)]]
        is_open, choices = self._open(move), ways_to_play(self._book, move)
        need = self.needs.of(is_open, unless=ahead)
        for choice in choices:
            way = Way(need, choice)
            if move.kind != "unmatched":
                self.minutes[choice] += move.minutes
                self._effect(way, Variable("did", move.id))
                self._effect(way, Variable("last"), move.id)
            self._add(Mark("move", move.id), way, move.do)
            if move.check:
                self._add_check(way, move.check, choice)
        for index, answer in enumerate(move.answers):
            fits = Way(self.needs.of(is_open, answer.when, unless=ahead), choices[0])
            mark = Mark("answer", move.id, str(index + 1))
            self._add(mark, fits.given(self.needs.unsaid(move.id, index)), answer.then)
        if move.answers and not move.do:
            self._walk(Way(need, choices[0]), self._book.plot.asked_again)

    def _add_check(self, way: Way, check: Check, choice: Choice) -> None:
        outcome, passed = choice.outcome or "", choice.outcome == "success"
        failure = check.fumble if outcome == "fumble" and check.fumble else check.failure
        plain = pushed = check.success if passed else failure
        if check.push:
            pushed = check.push.success if passed else check.push.failure
        if check.risk and passed:
            self._walk(way, check.risk.warning)
        push = Way(self.needs.of(Condition(failed=(check.id,))), choice._replace(how="push"))
        for kind, rolled, passage in (("roll", way, plain), ("push", push, pushed)):
            self._effect(rolled, Variable("passed", check.id), passed)
            self._effect(rolled, Variable("failed", check.id), not passed)
            self._add(Mark(kind, choice.name, outcome), rolled, passage)

    def _add(self, mark: Mark, way: Way, passage: Iterable[Step]) -> None:
        self.targets[mark].append(way)
        self._walk(way, passage)

    def _walk(self, way: Way, passage: Iterable[Step]) -> None:
        for step in passage:
            match step:
                case steps.BeatStep():
                    self._add_beat(way, step)
                case steps.Play():
                    self._walk(way, self._book.plot.passages[step.play])
                case steps.If():
                    self._add_cases(way, step, (step,), step.otherwise)
                case steps.Cases():
                    self._add_cases(way, step, step.cases, ())
                case steps.OneOf():
                    for variant in step.one_of:
                        self._walk(way, variant)
                case steps.MakePromise():
                    due = self._book.promises[step.promise].due
                    made = Condition(promise={step.promise: _MADE})
                    fresh = way.given(self.needs.of(Condition(before=due), unless=[made]))
                    self._promise(
                        fresh, step.promise, "proposed" if step.answer == "pending" else step.answer
                    )
                case steps.SettlePromise():
                    accepted = self.needs.of(Condition(promise={step.settle: ("accepted",)}))
                    self._promise(way.given(accepted), step.settle, step.outcome)
                case steps.Wait() | steps.WaitUntil() | steps.Overnight() if way.choice:
                    self.minutes[way.choice] += step.wait if isinstance(step, steps.Wait) else _UNTIL_MINUTES
                case _:
                    if isinstance(step, steps.Go):
                        self.travels.add(way.choice)
                        self.targets[Mark("scene", step.go)].append(way)
                    for variable, value in self._changes(step):
                        self._effect(way, variable, value)

    def _add_cases(
        self, way: Way, step: Step, cases: tuple[steps.If, ...], otherwise: Iterable[Step]
    ) -> None:
        where, tests = self._rehearsal.places[step], [case.when for case in cases]
        for index, passage in enumerate([*(case.then for case in cases), otherwise]):
            need = self.needs.of(*tests[index : index + 1], unless=tests[:index])
            self._add(Mark("branch", where, str(index)), way.given(need), passage)

    def _add_beat(self, way: Way, beat: steps.BeatStep) -> None:
        """Each way in which the guards might refuse it is something to search for."""
        rehearsal = self._rehearsal
        for index, (text, leaks, needs_a_line) in enumerate(rehearsal.readings(beat)):
            for secret, mark in leaks.items():
                known = Condition(knows=(secret,))
                if secret != way.reveals and self.needs.of(known) not in certainties(way.need):
                    self.targets[mark].append(way.given(self.needs.of(unless=[known])))
            unasked = needs_a_line and not rehearsal.licences(way.choice)[index].acted
            if unasked and not rehearsal.guards.objection(beat, text, ACTING):
                self.targets[rehearsal.refusal(beat, text)].append(way)

    def _changes(self, step: Step) -> Iterator[tuple[Variable, Value]]:
        book, plot = self._book, self._book.plot
        match step:
            case steps.Go():
                yield from ((Variable("scene"), step.go), (Variable("visited", step.go), True))
                homes = {plot.lead: plot.first_scene, **plot.places}
                for who in book.cast:
                    yield Variable("present", who), who in step.with_ or homes.get(who) == step.go
                for item in plot.items:
                    yield Variable("sees", item.id), item.place == step.go and not item.hidden
            case steps.Enter(enter=who) | steps.Call(call=who):
                yield Variable("present", who), True
            case steps.Leave(leave=who) | steps.HangUp(hang_up=who):
                yield Variable("present", who), False
            case steps.SetFlags():
                yield from ((Variable("flag", flag), True) for flag in step.set)
            case steps.UnsetFlags():
                yield from ((Variable("flag", flag), False) for flag in step.unset)
            case steps.Tick():
                yield Variable("clock", step.tick), step.by
            case steps.Feel() if step.toward == PLAYER:
                for dimension, amount in step.feel.items():
                    yield Variable("at_least", dimension, step.who or plot.lead), amount
            case steps.AddStrain():
                yield Variable("strain", step.strain, step.who or plot.lead), True
            case steps.Mend():
                yield Variable("strain", step.mend, step.who or plot.lead), False
            case steps.Learn():
                yield Variable("knows", step.learn, step.who), True
            case steps.MoveItem():
                yield Variable("holds", step.item), step.to
                yield Variable("sees", step.item), not (step.to or step.hidden or step.how == "lost")
                if step.how == "given" and step.to:
                    yield Variable("owns", step.item), step.to
                for who in (PLAYER, *book.cast):
                    if who not in step.unseen_by:
                        yield Variable("believes", step.item, who), step.to
            case steps.Notice():
                for holder in (None, PLAYER, *book.cast):
                    yield Variable("believes", step.notice, step.who), holder
