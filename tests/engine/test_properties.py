"""Random plays, rewinds and reopenings, by both storytellers, against what must always hold."""

import json
import re
import sqlite3
import tempfile
from collections import Counter
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from engine.errors import GameError
from engine.state.node import Node
from engine.state.reducer import State, state_hash
from engine.store import paths
from tests.model_server import ModelServer, turn_json
from tests.player import Player
from tests.tiers import by_default

ORCHARD_LINES = (
    *("I weed the path", "I kick a hive", "I am sorry", "I polish the smoker", "I enter the shed"),
    *("I pocket the key", "I walk outside", "I nap under a tree", "I climb the ladder.", "yes"),
)
PEOPLE = st.sampled_from(["player", "odile", "nana", "postman", "nobody"])
PROPOSALS = st.one_of(
    st.fixed_dictionaries({"op": st.just(op), **fields})
    for op, fields in {
        "feel": {
            "because": st.sampled_from(["help", "lie"]),
            "dimension": st.sampled_from(["trust", "hope"]),
            "amount": st.integers(-200, 200),
        },
        "promise": {"by": PEOPLE, "text": st.sampled_from(["Jam", "Tea"]), "due": st.just("09:20")},
        "settle": {
            "id": st.sampled_from(["by_noon", "back_before_dawn", "newest"]),
            "status": st.sampled_from(["accepted", "fulfilled", "broken", "released"]),
        },
        "give": {"id": st.sampled_from(["smoker", "key", "watch", "oil"]), "to": PEOPLE},
        "tell": {"id": st.sampled_from(["pear", "selling", "that_night"]), "by": PEOPLE},
        "move": {"id": st.sampled_from(["vow", "climb", "set_out", "read_logbook"])},
        "elapse": {"minutes": st.integers(-5, 500)},
    }.items()
)
CHECKS = st.none() | st.fixed_dictionaries(
    {"skill": st.sampled_from(["craft", "luck", "flying"]), "high_risk": st.booleans()}
)
# The only numbers that a player is given: places in the tree, a painted clock's corners, a line's delivery.
COUNTS = {"depth", "turn", "ways", "here", "dial", "rate", "pitch", "volume", "pauses"}
ONCE_PER_PATH = {"clock_fired": "clock", "plot_event_fired": "event", "story_ended": "type"}


def leaves(value, key=""):
    if isinstance(value, dict | list):
        for name, part in value.items() if isinstance(value, dict) else ((key, part) for part in value):
            yield from leaves(part, name)
    else:
        yield key, value


class Playthrough(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.resources = ExitStack()
        # Short enough that short plays cross checkpoints.
        self.resources.callback(setattr, paths, "CHECKPOINT_EVERY", paths.CHECKPOINT_EVERY)
        paths.CHECKPOINT_EVERY = 3
        folder = Path(self.resources.enter_context(tempfile.TemporaryDirectory()))
        self.player = self.resources.enter_context(Player(folder))
        self.database = self.resources.enter_context(closing(sqlite3.connect(self.player.save_file)))
        self.seen = {}
        self.rows = []

    def teardown(self):
        self.resources.close()

    @initialize(
        seed=st.integers(0, 999),
        story=st.sampled_from([("orchard", "en"), ("orchard", "en"), ("nana", "en"), ("nana", "zh-TW")]),
    )
    def begin(self, seed, story):
        pack, lang = story
        self.player.orchard(seed) if pack == "orchard" else self.player.new(pack, lang, seed)

    def playing(self):
        return self.player.view().ending is None

    @precondition(playing)
    @rule(choices=st.lists(st.integers(0, 2), min_size=1, max_size=3))
    def follow_suggestions(self, choices):
        for choice in choices:
            if suggestions := self.player.view().suggestions:
                self.player.say(suggestions[choice % len(suggestions)])
                self.a_node_is_always_the_same_place()

    @precondition(playing)
    @rule(line=st.sampled_from(ORCHARD_LINES) | st.text(min_size=1, max_size=20).map("a{}".format))
    def type_a_line(self, line):
        self.player.say(line)

    @precondition(playing)
    @rule()
    def stay_silent(self):
        self.player.wait()

    @precondition(playing)
    @rule(
        proposals=st.lists(PROPOSALS, max_size=3), check=CHECKS, cut=st.sampled_from([None, None, None, 60])
    )
    def ask_a_model(self, proposals, check, cut):
        before, known = self.player.inspect(), self.player.view().promises
        beats = ["You rolled 42.", *before.hidden, "Time passes."]
        reply = turn_json(beats, check=check, proposals=proposals, suggestions=before.hidden)
        with closing(ModelServer()) as server:
            for _ in range(3):
                server.reply(reply.replace("newest", known[-1].id if known else ""), cut_at=cut)
            self.player.use_model(server.endpoint())
            try:
                self.player.say("I do my best.")
            except GameError:
                assert cut
                assert self.player.inspect() == before
            self.player.use_model(None)
            assert len(server.requests) <= 3
            assert not any(secret in prompt for secret in before.hidden for prompt in server.prompts)

    @precondition(lambda self: self.player.view().can_push)
    @rule()
    def push(self):
        assert not self.player.push().can_push

    @precondition(lambda self: self.player.view().can_regenerate)
    @rule()
    def regenerate_keeps_the_roll(self):
        old = self.path()
        self.player.regenerate()
        new = self.path()
        assert new[:-1] == old[:-1]
        assert new[-1].line == old[-1].line
        if old[-1].check:
            assert new[-1].check == old[-1].check

    @rule(choice=st.integers(0, 99))
    def rewind(self, choice):
        self.player.rewind(list(self.seen)[choice % len(self.seen)])

    @rule(drop_checkpoints=st.booleans())
    def reopen(self, drop_checkpoints):
        if drop_checkpoints:
            with self.database:
                self.database.execute("DELETE FROM checkpoints")
        assert self.player.view() == self.player.restart()

    def path(self):
        """Read without the engine's own store."""
        nodes, node_id = [], self.player.view().node
        while node_id:
            body, node_id = self.database.execute(
                "SELECT body, parent FROM nodes WHERE id=?", [node_id]
            ).fetchone()
            nodes.insert(0, Node.model_validate_json(body))
        return nodes

    @invariant()
    def replay_equals_the_live_state(self):
        state = State()
        for node in self.path():
            state = node.applied_to(state)
        assert state_hash(state) == self.player.inspect().state_hash

    @invariant()
    def a_node_is_always_the_same_place(self):
        """Whatever has happened on other branches since."""
        here = (self.player.view(), self.player.inspect(), self.player.backlog())
        assert self.seen.setdefault(here[0].node, here) == here

    @invariant()
    def old_nodes_never_change(self):
        rows = self.database.execute("SELECT * FROM nodes ORDER BY id").fetchall()
        assert rows[: len(self.rows)] == self.rows
        assert len(rows) == len(self.seen)
        self.rows = rows

    @invariant()
    def nothing_settles_twice(self):
        settled = Counter()
        for event in (entry.event for node in self.path() for entry in node.events):
            if event.type in ONCE_PER_PATH:
                settled[event.type, getattr(event, ONCE_PER_PATH[event.type])] += 1
            elif event.type == "promise_changed" and event.status != "declined":
                settled[event.promise, event.status == "accepted"] += 1
            elif event.type == "fact_learned":
                settled[event.who, event.fact] += 1
        assert set(settled.values()) <= {1}

    @invariant()
    def feelings_move_within_their_limits(self):
        moved = Counter()
        for entry in self.path()[-1].events:
            if entry.event.type == "bond_moved":
                assert 0 <= entry.event.to <= 100
                moved[3 if entry.actor == "storyteller" else 15, entry.event.dimension] += entry.event.change
        assert all(abs(change) <= limit + 0.02 for (limit, _), change in moved.items())

    @invariant()
    def views_hold_no_secret_roll_or_figure(self):
        player = self.player
        views = [player.view(), *player.timeline(), *player.backlog(), *player.stories()]
        views += [player.journal(), player.trail()]
        shown = list(leaves([json.loads(view.model_dump_json()) for view in views]))
        assert {key for key, value in shown if type(value) in (int, float)} <= COUNTS
        assert not {"roll", "level", "seed", "skill", "difficulty"} & {key for key, _ in shown}
        # Another branch may have found a secret, but a timeline shows only how its turns begin.
        text = "\n".join(str(value) for _, value in shown)
        assert not any(secret in text for secret in player.inspect().hidden)
        told = [*(beat.text for beat in player.view().beats), *player.view().relationship.values()]
        assert not re.search(r"\d", re.sub(r"\d\d:\d\d", "", " ".join(told)))
        assert len(player.view().suggestions) in ((2, 3) if self.playing() else (0,))


@pytest.mark.parametrize("plays", by_default(1, [4, 25]))
def test_any_playthrough_keeps_every_invariant(plays):
    run_state_machine_as_test(Playthrough, settings=settings(max_examples=plays, stateful_step_count=25))
