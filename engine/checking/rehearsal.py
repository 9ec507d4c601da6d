"""Plays one turn by the real rules, in both languages at once, and notes what it reached."""

from collections.abc import Iterable, Iterator
from copy import copy
from itertools import takewhile
from typing import NamedTuple

from engine.checking.choices import ROLLS, Choice, Menu, Outcome
from engine.checking.exposures import Exposure, exposures
from engine.checking.places import Places, excerpt
from engine.checking.texts import ACTING, SILENT, Guards
from engine.language.writing import Lang
from engine.packs.book import Book, localize
from engine.packs.fields import PLAYER, find_all
from engine.packs.moves import Check, Move
from engine.packs.steps import BeatKind, BeatStep, Cases, If, OneOf, React, Step
from engine.rules.checks import Attempt, CheckRolled, grade, pushable
from engine.rules.progress import MoveChosen, MoveDone, PlotEventFired, StoryEnded, VariantUsed
from engine.rules.stage import SceneEntered
from engine.rules.story import TurnBegan
from engine.state.queries import holds
from engine.state.reducer import State
from engine.turn.asking import MINUTES_TO_WAIT
from engine.turn.consequences import play_consequences
from engine.turn.draft import Draft, Source, Staging
from engine.turn.guards import Licence
from engine.turn.moves import play_move, play_push
from engine.turn.opening import begin
from engine.turn.passages import play
from engine.turn.promising import review_promises

_LANGS: tuple[Lang, ...] = ("en", "zh-CN")
_SOURCE = Source("player", "check")


class Mark(NamedTuple):
    """Something that a turn can reach. A `fault` is named by its place, and its detail says what is wrong."""

    kind: str
    name: str
    detail: str = ""


class Turn(NamedTuple):
    state: State
    marks: list[Mark]
    choice: Choice | None
    """As it turned out: a move that only drew its warning has no outcome."""


class Reading(NamedTuple):
    """What the guards think of one language's version of a beat."""

    text: str
    leaks: dict[str, Mark]
    """By secret."""
    needs_a_line: bool


def only_words(step: OneOf) -> bool:
    """Whether nothing else depends on which variant plays."""
    return all(variant and all(isinstance(part, BeatStep) for part in variant) for variant in step.one_of)


def licences_of(move: Move) -> list[Licence]:
    """In each language: that of the move's own suggestion, or failing that, of its kind."""
    if move.suggest and move.kind != "silence":
        return [Licence.of(localize(move.suggest, lang)) for lang in _LANGS]
    return [ACTING if move.kind == "deed" else SILENT] * len(_LANGS)


class Rehearsal:
    def __init__(self, book: Book) -> None:
        self.book = book
        self.menu = Menu(book)
        self.places = Places(book.pack)
        self.guards = Guards(book)
        self.by_chance = False
        """Whether a `one_of` has decided more than words, so that a turn could have gone otherwise."""
        self._readings: dict[int, list[Reading]] = {}
        self._licences: dict[tuple[str, str], list[Licence]] = {}
        self.spoilers = list(self.spoilers_in(exposures(book)))
        self._weighty = {step.key for step in find_all(OneOf, book.pack) if not only_words(step)}

    def spoilers_in(self, texts: Iterable[Exposure]) -> Iterator[tuple[Exposure, str, Mark]]:
        """Each with the secret that it holds."""
        for exposure in texts:
            if not (wording := exposure.wording):
                continue
            for text in wording.versions:
                for secret in self.guards.secrets_in(text):
                    detail = f"{excerpt(text)} is {exposure.how} while the secret '{secret.id}' is hidden."
                    yield exposure, secret.id, Mark("fault", self.places[wording], detail)

    def world(self) -> State:
        """Before the opening."""
        return self._set_out().state

    def _set_out(self) -> "_Probe":
        draft = _Probe(self, State(), None, 0)
        # The world as the plot sets it out is what a story with no opening records first.
        bare = copy(self.book)
        bare.plot = bare.plot.model_copy(update={"opening": ()})
        node, _ = begin(bare, "", 0, bare.plot.start)
        world = takewhile(lambda entry: entry.cause == "opening", node.events)
        draft.record((entry.event for entry in world), _SOURCE)
        return draft

    def begin(self) -> Turn:
        draft = self._set_out()
        play(draft, self.book.plot.opening, "opening")
        play_consequences(draft)
        return self._finish(draft, None)

    def play(self, state: State, choice: Choice, take: int) -> Turn:
        """The menu must allow the choice. `take` varies what `one_of` picks."""
        draft = _Probe(self, state, choice, take)
        draft.record([TurnBegan(turn=state.story.turn + 1)], _SOURCE)
        if choice.how in ("move", "push"):
            choice = self._play_move(draft, self.book.moves[choice.name], choice)
        else:
            # A storyteller writes these turns, so they are never blank.
            draft.shown = [True] * len(_LANGS)
            if choice.how == "exit":
                draft.marks.append(Mark("exit", state.stage.scene, choice.name))
                draft.wait(self.menu.exit_minutes(state, choice.name) or 0, _SOURCE)
                draft.record([SceneEntered(scene=choice.name)], _SOURCE)
            else:
                draft.wait(MINUTES_TO_WAIT, _SOURCE)
            review_promises(draft)
            draft.record([MoveChosen(move=None)], _SOURCE)
        play_consequences(draft)
        return self._finish(draft, choice)

    def _play_move(self, draft: "_Probe", move: Move, choice: Choice) -> Choice:
        if move.kind == "unmatched":
            draft.marks.append(Mark("move", move.id))
        if move.check is None:
            play_move(draft, move)
            return choice
        rolled = self._roll(draft.state, move, move.check, choice.outcome or "success")
        if choice.how == "push":
            play_push(draft, move.check, rolled)
        else:
            play_move(draft, move, rolled)
        if draft.state.checks.last is not rolled:
            return choice._replace(outcome=None)
        draft.marks.append(Mark("push" if rolled.pushed else "roll", move.id, choice.outcome or "success"))
        return choice

    def _roll(self, state: State, move: Move, check: Check, outcome: Outcome) -> CheckRolled:
        skill, turn = self.book.persona.skills[check.skill], state.story.turn
        roll = ROLLS[outcome]
        if outcome == "failure" and grade(roll, skill, check.difficulty)[1]:
            roll = 99
        level, passed = grade(roll, skill, check.difficulty)
        failed = pushable(state.checks, turn - 1)
        pushed = failed is not None and failed.attempt.id == check.id
        attempt = Attempt(
            id=check.id,
            scene=state.stage.scene,
            skill=check.skill,
            skill_value=skill,
            difficulty=check.difficulty,
            move=move.id,
        )
        return CheckRolled(attempt=attempt, roll=roll, level=level, passed=passed, pushed=pushed, turn=turn)

    def _finish(self, draft: "_Probe", choice: Choice | None) -> Turn:
        state, marks = draft.state, draft.marks
        for entry in draft.events:
            match event := entry.event:
                case MoveDone():
                    marks.append(Mark("move", event.move))
                case SceneEntered():
                    marks.append(Mark("scene", event.scene))
                case PlotEventFired():
                    marks.append(Mark("event", event.event))
                case StoryEnded():
                    marks.append(Mark("ending", event.ending))
                case VariantUsed() if choice and event.key == choice.name:
                    marks.append(Mark("answer", event.key, str(event.used[-1] + 1)))
                case VariantUsed() if event.key in self._weighty:
                    self.by_chance = True
        known = state.knowledge.known_by(PLAYER)
        marks += [Mark("secret", name) for name in self.book.secrets if name in known]
        for exposure, secret, mark in self.spoilers:
            if secret not in known and exposure.applies(self.book, state):
                marks.append(mark)
        if not all(draft.shown):
            where = self.where_is(choice.name) if choice else f"{self.places[self.book.written]} > opening"
            lang = "" if not any(draft.shown) else f" in {_LANGS[draft.shown.index(False)][:2]}"
            marks.append(Mark("fault", where, f"a turn shows no beat{lang}."))
        return Turn(state, marks, choice)

    def where_is(self, move: str) -> str:
        verb, dot, thing = move.partition(".")
        plot = self.places[self.book.written]
        return f"{plot} > things > {thing} > {verb}" if dot else f"{plot} > moves > {move}"

    def readings(self, beat: BeatStep) -> list[Reading]:
        if id(beat) not in self._readings:
            self._readings[id(beat)] = [self._read(beat, localize(beat, lang)) for lang in _LANGS]
        return self._readings[id(beat)]

    def _read(self, beat: BeatStep, text: str) -> Reading:
        leaks = {
            secret.id: Mark(
                "fault",
                self.places[beat],
                f"{excerpt(text)} is left out, because the secret '{secret.id}' is still hidden.",
            )
            for secret in self.guards.secrets_in(text)
        }
        return Reading(text, leaks, self.guards.objection(beat, text, SILENT) is not None)

    def refusal(self, beat: BeatStep, text: str) -> Mark:
        detail = f"{excerpt(text)} is left out: it moves the player after a question or silence."
        return Mark("fault", self.places[beat], detail)

    def licences(self, choice: Choice | None) -> list[Licence]:
        if choice is None or choice.how != "move":
            return [SILENT if choice is None or choice.how == "silence" else ACTING] * len(_LANGS)
        if choice[:2] not in self._licences:
            self._licences[choice[:2]] = licences_of(self.book.moves[choice.name])
        return self._licences[choice[:2]]


class _Probe(Draft):
    """No condition can test whether a beat was shown, so one play serves both languages."""

    def __init__(self, rehearsal: Rehearsal, state: State, choice: Choice | None, take: int) -> None:
        super().__init__(rehearsal.book, state, depth=0, action="say", take=take)
        self._rehearsal = rehearsal
        self._choice = choice
        self.marks: list[Mark] = []
        self.shown = [False] * len(_LANGS)

    def show(self, kind: BeatKind, speaker: str | None, text: str, staging: Staging, source: Source) -> None:
        """`reach` has judged the beat already."""

    def reach(self, step: Step) -> None:
        if isinstance(step, BeatStep):
            self._judge(step)
        elif isinstance(step, React) and self.book.lead.id in self.state.stage.in_earshot:
            self.shown = [True] * len(_LANGS)
        elif isinstance(step, If | Cases):
            cases = step.cases if isinstance(step, Cases) else (step,)
            taken = (index for index, case in enumerate(cases) if holds(self.book, self.state, case.when))
            self.marks.append(Mark("branch", self._rehearsal.places[step], str(next(taken, len(cases)))))

    def _judge(self, beat: BeatStep) -> None:
        rehearsal, known = self._rehearsal, self.state.knowledge.known_by(PLAYER)
        for index, (text, leaks, needs_a_line) in enumerate(rehearsal.readings(beat)):
            if early := [mark for secret, mark in leaks.items() if secret not in known]:
                self.marks += early
            elif needs_a_line and rehearsal.guards.objection(
                beat, text, rehearsal.licences(self._choice)[index]
            ):
                # What no line would license is reported without playing.
                if not rehearsal.guards.objection(beat, text, ACTING):
                    self.marks.append(rehearsal.refusal(beat, text))
            else:
                self.shown[index] = True
