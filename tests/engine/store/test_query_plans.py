"""A late turn costs what an early one does only if nothing that it asks of the save reads a whole table."""

import re
import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest

from engine.store.lineage import driver
from engine.store.paths import CHECKPOINT_EVERY
from engine.store.tables import metadata

# They grow with the number of stories and with the player's own list. A story keeps three outcomes at most.
NOT_OF_THE_STORY = {"stories", "errands", "errand_outcomes"}
WALKS_A_TABLE = re.compile(r"SCAN (\w+)(?! VIRTUAL)\b|SEARCH (\w+)(?: USING AUTOMATIC|$)")
LINES = (
    "My name is Robin and I have a cat called Biscuit.",
    "我住在成都，最喜欢吃火锅。",
    "Biscuit is sick. He won't eat.",
    "What is my cat called?",
    "Do you remember what I said yesterday about the lamp?",
    "Remind me tomorrow at 9 to call the vet",
    "What do you know about me?",
    "I promise I will be back before dawn.",
)


def statements_of_play(player, pack, time):
    player.now = player.now.replace(hour=19)
    story, asked = player.new(pack, "en", 1, time=time).story, set()

    def trace(callback):
        read = player.game._library.read
        player.game._worker.submit(read, lambda save: driver(save).set_trace_callback(callback)).result()

    trace(asked.add)
    first = player.say(LINES[0])
    for turn in range(CHECKPOINT_EVERY + 1):
        player.now += timedelta(minutes=1)
        player.say(LINES[turn % len(LINES)])
    player.regenerate()
    player.open(story)
    player.rewind(first.node)
    player.now += timedelta(days=2)
    player.say(LINES[3])
    trace(None)
    return {each for each in asked if re.match(r"\s*(SELECT|WITH|UPDATE|DELETE|INSERT)", each)}


@pytest.mark.parametrize(("pack", "time"), [("nana", "real"), ("film_night", "story")])
def test_no_turn_rewind_or_resume_walks_a_table_that_grows_with_play(player, pack, time):
    statements = statements_of_play(player, pack, time)
    with closing(sqlite3.connect(player.save_file)) as save:
        steps = {
            (step, statement)
            for statement in statements
            for *_, step in save.execute(f"EXPLAIN QUERY PLAN {statement}")
        }
    growing = (metadata.tables.keys() | {"m", "above", "later"}) - NOT_OF_THE_STORY
    walks = [
        (step, statement)
        for step, statement in steps
        if (found := WALKS_A_TABLE.match(step)) and (found[1] or found[2]) in growing
    ]
    assert walks == []
    for table in ("nodes", "memories", "memory_search", "memory_marks", "memory_details", "checkpoints"):
        assert any(f" {table} " in step for step, _ in steps), table
