"""All that a story or a daily life might come to, if nothing once true were ever undone. It plays no turn."""

from collections.abc import Collection, Iterable
from functools import partial
from itertools import takewhile

from engine.checking.rehearsal import Mark
from engine.checking.verdicts import ONLY_IN_DAILY_LIFE, Verdict, verdict
from engine.packs import steps
from engine.packs.book import Book
from engine.packs.conditions import ALWAYS, Condition
from engine.packs.daily import Milestone
from engine.packs.fields import PLAYER, Wording
from engine.packs.moves import Move
from engine.packs.steps import Step
from engine.state.reducer import State

_ONE_OF = {"scene": "scene", "last": "move", "ending": "ending"}
_ALL_OF = {
    "flag": "flag", "did": "move", "visited": "visited", "fired": "event", "present": "present",
    "passed": "passed", "failed": "failed", "promise": "promise",
}  # fmt: skip
_ALL_OF_THE_PLAYERS = {"knows": "secret", "holds": "item"}
_Gains = set[Mark] | None
"""None where the hidden secret is sure to come out."""


def standing(state: State) -> set[Mark]:
    """What is so in a state, in the terms that a reach counts."""
    stage, progress = state.stage, state.progress
    names: dict[str, Iterable[str]] = {
        "scene": [stage.scene],
        "visited": stage.visited,
        "present": [who for who, scene in stage.places.items() if scene],
        "flag": progress.flags,
        "move": progress.done,
        "event": progress.fired,
        "ending": [progress.ending] if progress.ending else [],
        "passed": [check for check, passed in state.checks.passed.items() if passed],
        "failed": [check for check, passed in state.checks.passed.items() if not passed],
        "promise": state.promises.by_id,
        "secret": state.knowledge.known_by(PLAYER),
        "item": [name for name, item in state.items.by_id.items() if item.truth.holder == PLAYER],
    }
    return {Mark(kind, name) for kind, some in names.items() for name in some}


class Reach:
    """With `hidden`, only as far as it can go before the player learns that secret."""

    def __init__(self, book: Book, start: Iterable[Mark], hidden: str | None = None) -> None:
        self._book, self._hidden = book, hidden
        self._reveals_secrets = book.written.open_ended or not book.is_daily
        self.marks = set(start)
        self.met: dict[tuple[int, int], tuple[Wording, Move | None]] = {}
        """Each text that may be put before the player, with the move that it answers."""
        daily = book.plot.daily
        if book.is_daily and daily.home:
            self.marks = {mark for mark in self.marks if mark.kind != "scene"}
        self.begins = self._turn(ALWAYS, daily.opening if book.is_daily else book.plot.opening)
        count = -1
        while self.begins and count < len(self.marks):
            count = len(self.marks)
            self._consequences()
            for move in book.moves.values():
                self._move(move)
            if book.is_daily:
                self._days()

    def may_hold(self, condition: Condition) -> bool:
        return self._verdict(condition) is not False

    def _verdict(self, condition: Condition, certain: Collection[Mark] = ()) -> Verdict:
        return verdict(condition, partial(self._judge, certain))

    def _judge(self, certain: Collection[Mark], condition: Condition, key: str) -> Verdict:
        given, is_daily = getattr(condition, key), self._book.is_daily
        if key == "daily":
            return condition.daily == is_daily
        if key in ONLY_IN_DAILY_LIFE and not is_daily:
            return False
        if key in ("after", "before") and is_daily:
            return key == "after"
        if key in _ONE_OF:
            marks = {Mark(_ONE_OF[key], name) for name in given}
            if marks.isdisjoint(self.marks) and marks.isdisjoint(certain):
                return False
            # With a secret hidden, it starts from one ending. Otherwise that is only one way to start.
            is_settled = key == "ending" and all(m in marks for m in self.marks if m.kind == key)
            return True if is_settled and self._hidden else None
        kind = _ALL_OF.get(key) or (_ALL_OF_THE_PLAYERS.get(key) if condition.who in (None, PLAYER) else None)
        if kind is None:
            return None
        marks = {Mark(kind, name) for name in given}
        return True if marks.issubset(certain) else None if marks <= self.marks else False

    def _consequences(self) -> None:
        plot = self._book.plot
        for event in plot.events:
            self._turn(event.when, event.do, Mark("event", event.id))
        for ending in plot.endings:
            self._turn(ending.when, ending.do, Mark("ending", ending.id))
        for clock in plot.clocks:
            self._turn(ALWAYS, clock.fire)
        for secret in self._book.secrets.values() if self._reveals_secrets else ():
            if secret.id != self._hidden:
                self._turn(secret.when, secret.reveal, Mark("secret", secret.id))
        for scene in plot.scenes:
            for way in scene.exits if Mark("scene", scene.id) in self.marks else ():
                self._turn(way.when, [steps.Go(go=way.to)])

    def _move(self, move: Move) -> None:
        done, check = Mark("move", move.id), move.check
        if check and check.risk:
            self._turn(move.when, check.risk.warning, move=move)
        if not self._turn(move.when, move.do, *([] if move.answers or check else [done]), move=move):
            return
        for number, answer in enumerate(move.answers, 1):
            given = Mark("answer", move.id, str(number))
            if not self._turn(answer.when, answer.then, done, given, move=move) and self._verdict(
                answer.when
            ):
                # The later answers wait for this one.
                return
        if move.answers and move.do:
            self._turn(ALWAYS, (), done)
        elif move.answers:
            self._turn(ALWAYS, self._book.plot.asked_again, move=move)
        if check:
            pushed = check.push or check
            for passage in (check.success, pushed.success):
                self._turn(ALWAYS, passage, done, Mark("passed", check.id), move=move)
            for passage in (check.failure, check.fumble or check.failure, pushed.failure):
                self._turn(ALWAYS, passage, done, Mark("failed", check.id), move=move)

    def _days(self) -> None:
        daily = self._book.plot.daily
        for place in filter(None, (daily.home, *daily.places.values())):
            self.marks |= _arriving(place.scene, place.with_)
        # Its beats are never shown.
        met = dict(self.met)
        self._turn(ALWAYS, daily.each_day)
        self.met = met
        for happening in daily.happenings:
            self._turn(happening.when, happening.tell)
        for milestone in daily.milestones:
            if self.may_hold(milestone.when):
                self._chapters(milestone)

    def _chapters(self, milestone: Milestone) -> None:
        for chapter in milestone.chapters:
            if chapter.summons and self.may_hold(chapter.when):
                self._meet(chapter.summons)
            if not self._turn(chapter.when, chapter.do):
                return
            self._meet(milestone.title)
            self._meet(chapter.text)

    def _meet(self, wording: Wording, move: Move | None = None) -> None:
        self.met[id(wording), id(move)] = wording, move

    def _turn(self, when: Condition, passage: Iterable[Step], *marks: Mark, move: Move | None = None) -> bool:
        """Whether it can be played, and leave the secret hidden."""
        if not self.may_hold(when) or (gains := self._walk(passage, move)) is None:
            return False
        gains.update(marks)
        secret = self._book.secrets[self._hidden] if self._hidden and self._reveals_secrets else None
        if secret and self._verdict(secret.when, gains):
            return False
        self.marks |= gains
        return True

    def _walk(self, passage: Iterable[Step], move: Move | None) -> _Gains:
        gains: set[Mark] = set()
        for step in passage:
            if (more := self._step(step, move)) is None:
                return None
            gains |= more
        return gains

    def _step(self, step: Step, move: Move | None) -> _Gains:
        match step:
            case steps.BeatStep() | steps.Prose():
                self._meet(step.prose if isinstance(step, steps.Prose) else step, move)
            case steps.Play():
                return self._walk(self._book.plot.passages[step.play], move)
            case steps.If():
                return self._either(self._branches((step,), step.otherwise), move)
            case steps.Cases():
                return self._either(self._branches(step.cases, ()), move)
            case steps.OneOf() if step.in_order:
                return self._in_turn(step.one_of, move)
            case steps.OneOf():
                return self._either(step.one_of, move)
            case steps.ByName():
                return self._walk(step.then, move)
            case steps.Learn() if step.who == PLAYER:
                return None if step.learn == self._hidden else {Mark("secret", step.learn)}
            case steps.SetFlags():
                return {Mark("flag", flag) for flag in step.set}
            case steps.Go():
                return _arriving(step.go, step.with_)
            case steps.Enter() | steps.Call():
                return {Mark("present", step.enter if isinstance(step, steps.Enter) else step.call)}
            case steps.Leave() if step.to:
                return {Mark("present", step.leave)}
            case steps.MakePromise():
                return {Mark("promise", step.promise)}
            case steps.MoveItem() if step.to == PLAYER:
                return {Mark("item", step.item)}
        return set()

    def _branches(self, cases: Iterable[steps.If], otherwise: Iterable[Step]) -> list[Iterable[Step]]:
        found: list[Iterable[Step]] = []
        for case in cases:
            if (holds := self._verdict(case.when)) is not False:
                found.append(case.then)
            if holds:
                return found
        return [*found, otherwise]

    def _in_turn(self, passages: Iterable[Iterable[Step]], move: Move | None) -> _Gains:
        walked = (self._walk(each, move) for each in passages)
        return _joined(takewhile(lambda gains: gains is not None, walked))

    def _either(self, passages: Iterable[Iterable[Step]], move: Move | None) -> _Gains:
        return _joined(self._walk(each, move) for each in passages)


def _joined(alternatives: Iterable[_Gains]) -> _Gains:
    survivors = [gains for gains in alternatives if gains is not None]
    return set[Mark]().union(*survivors) if survivors else None


def _arriving(scene: str, company: Iterable[str]) -> set[Mark]:
    return {Mark("scene", scene), Mark("visited", scene), *(Mark("present", who) for who in company)}
