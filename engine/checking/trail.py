"""The tree of turns that a search has played, and what each was the first to reach."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from random import Random

from engine.checking.choices import Choice
from engine.checking.rehearsal import Mark, Rehearsal, Turn
from engine.packs.fields import PLAYER
from engine.state.reducer import State


@dataclass(eq=False)
class Visit:
    turn: Turn
    parent: "Visit | None" = None
    take: int = 0
    depth: int = 0
    by_exit: bool = False
    """Only a model could have led here."""
    can_end: bool = False

    @property
    def state(self) -> State:
        return self.turn.state

    def lineage(self) -> Iterator["Visit"]:
        """From here back to the opening."""
        visit: Visit | None = self
        while visit:
            yield visit
            visit = visit.parent

    def route(self) -> list[tuple[Choice, int]]:
        return [(visit.turn.choice, visit.take) for visit in self.lineage() if visit.turn.choice][::-1]


def situation(state: State) -> Hashable:
    """Coarse enough that there are few, and fine enough to tell a trap from the states around it."""
    promises = frozenset((name, promise.status) for name, promise in state.promises.by_id.items())
    holders = tuple(item.truth.holder for item in state.items.by_id.values())
    return state.stage.scene, state.stage.in_earshot, frozenset(state.progress.flags), promises, holders


class Trail:
    def __init__(self, rehearsal: Rehearsal) -> None:
        self.rehearsal = rehearsal
        self.random = Random(0)
        self.turns = 0
        self.reached: dict[Mark, Visit] = {}
        self.kept: list[Visit] = []
        """Those that reached something new and have not ended: where later attempts start."""
        self.situations: dict[Hashable, Visit] = {}
        self.endings: dict[Hashable, State] = {}
        """Unlike states in which the story has ended: where daily life may start."""
        self.root = Visit(rehearsal.begin())
        self._note(self.root)

    def allows(self, visit: Visit, choice: Choice) -> bool:
        return self.rehearsal.menu.allows(visit.state, choice)

    def step(self, parent: Visit, choice: Choice) -> Visit:
        self.turns += 1
        turn = self.rehearsal.play(parent.state, choice, self.turns)
        visit = Visit(turn, parent, self.turns, parent.depth + 1, parent.by_exit or choice.how == "exit")
        self._note(visit)
        return visit

    def any_choice(self, visit: Visit, *, exits: bool) -> Choice | None:
        """Tests moves only until one is open, since a large plot has hundreds."""
        menu = self.rehearsal.menu
        choices = menu.choices + menu.exits if exits else [*menu.choices]
        while choices and not visit.state.progress.ending:
            choice = choices.pop(self.random.randrange(len(choices)))
            if self.allows(visit, choice):
                return choice
        return None

    def _note(self, visit: Visit) -> None:
        is_new = visit.parent is None
        for mark in visit.turn.marks:
            # The plot must stand without a model, though a scene may be there for one alone.
            if visit.by_exit and mark.kind not in ("fault", "scene", "exit"):
                continue
            first = self.reached.get(mark)
            is_new |= first is None
            if first is None or (visit.by_exit, visit.depth) < (first.by_exit, first.depth):
                self.reached[mark] = visit
        if ending := visit.state.progress.ending:
            known = frozenset(visit.state.knowledge.known_by(PLAYER))
            self.endings.setdefault((ending, known, frozenset(visit.state.progress.flags)), visit.state)
            for earlier in visit.lineage():
                # An ending that took an exit says nothing for a player who has no model.
                earlier.can_end |= earlier.by_exit == visit.by_exit
            return
        if is_new:
            self.kept.append(visit)
        self.situations.setdefault((visit.by_exit, situation(visit.state)), visit)
