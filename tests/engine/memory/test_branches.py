"""Random trees of play, by both storytellers, against a plain account of what she may know at each node.

Whatever is said carries a mark that is made once, so a mark in the wrong place is a leak.
"""

import re
import sqlite3
from collections import Counter
from contextlib import closing
from dataclasses import dataclass, field, replace
from itertools import product
from random import Random

import pytest

from engine.errors import GameError
from engine.store import lineage
from tests.engine.memory.ferry import COME_UP, GO_BELOW, SLEEP, board, mind, quotes
from tests.model_server import prompt_text, turn_json
from tests.player import words
from tests.tiers import by_default

STEPS = 80
TOPICS = ("lantern", "compass", "anchor", "灯塔", "茶")
GREETING = "Ahoy, skipper"
ABOUT_THE_CAT = "What is my cat called?"


def marks_in(text):
    return {found.capitalize() for found in re.findall(r"(?i)zq[a-z]{3}x", text)}


@dataclass(frozen=True)
class Account:
    """Of one node."""

    parent: str | None = None
    line: str | None = None
    told: bool = False
    below: bool = False
    heard: frozenset = frozenset()
    """The marks that she witnessed and has not been made to forget."""
    unheard: frozenset = frozenset()
    lines: dict = field(default_factory=dict)
    """The player's that she must be able to find, by mark."""
    pinned: frozenset = frozenset()
    greetings: int = 0
    put_right: frozenset = frozenset()
    """A correction is still found by the words that it replaced."""


class Walk:
    def __init__(self, player, server, seed):
        self.player, self.server, self.dice = player, server, Random(seed)
        self.accounts = {player.view().node: Account()}
        self.first_seen, self.met = {}, Counter()
        self.unused = (f"Zq{''.join(letters)}x" for letters in product("bcdfghjklmnp", repeat=3))
        self.spoilt = []
        """Marks of turns that left no node."""

    @property
    def here(self):
        return self.accounts[self.player.view().node]

    def step(self):
        actions = {self.say: 10, self.ask: 4, self.greet: 3, self.move: 3, self.wait: 1, self.regenerate: 2}
        actions |= {self.edit: 2, self.rewind: 2, self.fail: 1, self.cancel: 1, self.reopen: 0.5}
        actions |= {self.pin: 1.5, self.correct: 1, self.forget: 1.5}
        self.dice.choices(list(actions), list(actions.values()))[0]()
        self.check()

    def statement(self):
        mark, topic = next(self.unused), self.dice.choice(TOPICS)
        forms = [f"My cat is called {mark}.", f"Somebody wrote {mark} on the {topic}."]
        forms.append(f"The {topic} {'that lay about for ages and ages, ' * 3}had {mark} on it.")
        return self.dice.choice(forms)

    def say(self):
        self.turn("say", self.statement())

    def ask(self):
        self.turn(
            "say", self.dice.choice([ABOUT_THE_CAT, *(f"What did I say about the {t}?" for t in TOPICS)])
        )

    def greet(self):
        self.turn("say", GREETING)

    def move(self):
        self.turn("say", COME_UP if self.here.below else self.dice.choice([GO_BELOW, SLEEP]))

    def wait(self):
        self.turn("wait")

    def regenerate(self):
        if self.here.told:
            self.turn("regenerate")

    def edit(self):
        if self.here.told:
            self.turn("edit", self.statement())

    def rewind(self):
        self.player.rewind(self.dice.choice(list(self.accounts)[-12:]))

    def reopen(self):
        self.player.restart()

    def fail(self):
        self.spoil("model_", cut_at=150)

    def cancel(self):
        self.spoil("cancelled", on_beat=lambda _: self.player.game.cancel())

    def spoil(self, code, cut_at=None, on_beat=None):
        line, node = self.statement(), self.player.view().node
        reply = self.choose_storyteller(model=cut_at or self.dice.random() < 0.5, cut_at=cut_at)
        with pytest.raises(GameError, check=lambda error: error.code.startswith(code)):
            self.player.say(line, on_beat)
        assert self.player.view().node == node
        self.spoilt += [*marks_in(line), reply]

    def choose_storyteller(self, model, cut_at=None):
        mark = next(self.unused)
        reply = turn_json([f"A gull cries {mark} over the {self.dice.choice(TOPICS)}.", "Wind."])
        self.server.when_idle = lambda: self.server.reply(reply, cut_at=cut_at)
        self.player.use_model(self.server.endpoint() if model else None)
        return mark

    def turn(self, action, typed=None):
        parent = self.here.parent if action in ("regenerate", "edit") else self.player.view().node
        line, before = self.here.line if action == "regenerate" else typed, self.accounts[parent]
        fresh, sent = self.choose_storyteller(self.dice.random() < 0.5), len(self.server.requests)
        view = getattr(self.player, action)(*[typed] * bool(typed))
        own = marks_in(line or "")
        # While she is away, the storyteller still has to tell the scene.
        allowed = before.heard | own | (before.unheard if before.below else set())
        for prompt in map(prompt_text, self.server.requests[sent:]):
            if "# This turn" in prompt:
                assert marks_in(prompt) <= allowed
                for heading in ("# Some earlier moments", "remembers (use only"):
                    self.met[heading] += bool(marks_in(prompt.partition(heading)[2].partition("\n#")[0]))
        said = marks_in(words(view))
        assert said <= ({fresh} if before.below else before.heard | own | {fresh})
        self.met["said"] += bool(said & before.heard)
        new = own | (said & {fresh})
        after = replace(before, parent=parent, line=line, told=True, below=view.stage.place == "Hold")
        if before.below:
            self.accounts[view.node] = replace(after, unheard=before.unheard | new)
        else:
            self.accounts[view.node] = replace(
                after,
                heard=before.heard | new,
                lines=before.lines | dict.fromkeys(own, line),
                greetings=before.greetings + (line == GREETING),
            )

    def pin(self):
        self.change(lambda key, mark: self.player.pin(key, mark not in self.here.pinned), toggles=True)

    def forget(self):
        self.change(lambda key, _: self.player.forget(key))

    def correct(self):
        right = self.statement()
        self.change(lambda key, _: self.player.correct(key, right), right=right)

    def change(self, act, toggles=False, right=""):
        parent, before = self.player.view().node, self.here
        if not before.lines:
            return
        mark = self.dice.choice(sorted(before.lines))
        key = next(each.id for each in self.player.recall(mark, 50) if each.quote == before.lines[mark])
        after = replace(before, parent=parent, line=None, told=False, pinned=before.pinned ^ {mark})
        if not toggles:
            lines = {kept: line for kept, line in before.lines.items() if kept != mark}
            after = replace(
                after,
                heard=before.heard - {mark} | marks_in(right),
                lines=lines | dict.fromkeys(marks_in(right), right),
                pinned=before.pinned - {mark},
                put_right=before.put_right | {mark} if right else before.put_right,
            )
        self.accounts[act(key, mark).node] = after

    def check(self):
        player, here = self.player, self.here
        held = [each for each in mind(player) if not each.standing.gone]
        assert marks_in(" ".join(each.trace.text for each in held)) <= here.heard
        assert {each.trace.text for each in held if each.standing.pinned} == {
            here.lines[mark] for mark in here.pinned
        }
        assert marks_in(" ".join(d.value for each in held for d in each.details)) <= set(here.lines)
        habits = [each.standing.repeats for each in held if each.trace.text == GREETING]
        assert max(habits, default=0) <= here.greetings
        self.met["habit"] += any(habits)

        with closing(sqlite3.connect(player.save_file)) as save:
            version = save.execute("PRAGMA data_version").fetchone()
            answers = [player.recall(query, 30) for query in (" ".join(TOPICS), ABOUT_THE_CAT)]
            assert marks_in(repr(answers)) <= here.heard
            for mark in self.dice.sample(sorted(here.lines), min(2, len(here.lines))):
                assert here.lines[mark] in quotes(player, mark)
            # Nor may a word that she never heard bring back the lines that stood around it.
            elsewhere = {mark for each in self.accounts.values() for mark in each.heard | each.unheard}
            strange = sorted((elsewhere | set(self.spoilt)) - here.heard - here.put_right)
            assert not player.recall(" ".join(self.dice.sample(strange, min(12, len(strange)))))
            assert save.execute("PRAGMA data_version").fetchone() == version
        assert self.first_seen.setdefault(player.view().node, (held, answers)) == (held, answers)


@pytest.mark.peer_failure("discarded_memories")
@pytest.mark.parametrize("seeds", by_default(1, [2, 3]))
def test_she_knows_what_she_witnessed_on_this_branch_and_nothing_else(
    bare, model_server, tmp_path, monkeypatch, seeds
):
    monkeypatch.setattr(lineage, "_WORTH_A_SEEK", 2)  # Another branch's rows are soon jumped over.
    met = Counter()
    for seed in range(seeds):
        board(bare, tmp_path / str(seed))
        walk = Walk(bare, model_server, seed)
        for _ in range(STEPS):
            walk.step()
        met += walk.met
    assert len(met) == 4, f"The walks proved too little: {met}"
