"""What a turn leaves, and what a sleep or a scene's end makes of it."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime

import pytest

from engine.store import memories
from tests.engine.memory.ferry import (
    COME_UP,
    GO_BELOW,
    PROMISE,
    SLEEP,
    board,
    memory_of,
    mind,
    quotes,
    stretches_of,
)
from tests.player import words

CAT, GRIEF = "My cat is called Biscuit.", "My grandmother died last night and I am heartbroken."


def test_a_trace_has_its_time_place_mood_company_deed_and_source(aboard):
    aboard.play(GRIEF, PROMISE)
    grief, vow = (memory_of(aboard, text).trace for text in (GRIEF, PROMISE))
    assert grief.time.date() == datetime(2001, 1, 1, tzinfo=UTC).date()
    assert (grief.place, grief.witnesses, grief.source) == ("deck", ("player", "ilse"), "interaction")
    assert grief.mood < 0 and grief.felt >= 0.6
    assert vow.deed == "i_swear_to_mend_the_sail"


def test_every_witnessed_line_leaves_a_trace_even_one_that_was_not_understood(aboard):
    assert words(aboard.say("flibber jabber")) == "Water slaps."
    shown = [line.text for line in aboard.backlog()]
    assert [each.trace.text for each in mind(aboard) if each.trace.source == "interaction"] == shown


def test_a_turn_and_its_traces_are_saved_together_or_not_at_all(aboard, monkeypatch):
    def fail(*arguments):
        add(*arguments)
        raise RuntimeError

    add, before = memories.add, (aboard.timeline(), mind(aboard))
    with monkeypatch.context() as patch, pytest.raises(RuntimeError):
        patch.setattr(memories, "add", fail)
        aboard.say(CAT)
    aboard.say("Fine weather.")
    assert len(aboard.timeline()) == len(before[0]) + 1
    assert quotes(aboard, "Biscuit") == []
    with closing(sqlite3.connect(aboard.save_file, isolation_level=None)) as save:
        save.execute("INSERT INTO memory_search (memory_search, rank) VALUES ('integrity-check', 1)")


def test_she_starts_with_her_backstory_and_what_she_knows(bare, tmp_path):
    past = [{"text": "A storm took the old jetty.", "source": "canon"}]
    board(bare, tmp_path, backstory="She grew up in a windmill. Her uncle kept geese.", memories=past)
    first = {query: bare.recall(query)[0] for query in ("geese", "jetty", "buoy")}
    assert [(each.quote, each.source) for each in first.values()] == [
        ("Her uncle kept geese.", "backstory"),
        ("A storm took the old jetty.", "canon"),
        ("The tide turns at the red buoy.", "backstory"),
    ]


def test_any_line_of_a_long_past_is_found(bare, tmp_path):
    board(bare, tmp_path, memories=[{"text": f"She ferried passenger p{n}p."} for n in range(300)])
    for number in (0, 31, 32, 299):
        assert quotes(bare, f"Who ferried p{number}p?")[0] == f"She ferried passenger p{number}p."


@pytest.mark.parametrize("ending", [SLEEP, GO_BELOW])
def test_the_felt_the_repeated_and_the_personal_are_kept_at_a_sleep_or_a_scenes_end(aboard, ending):
    herons = ["Those herons again.", "Do herons nest?", "Nine herons today."]
    aboard.play(GRIEF, CAT, "The rail needs paint.", *herons)
    assert not any(each.standing.kept for each in mind(aboard))
    aboard.say(ending)
    kept = [each for each in mind(aboard) if each.standing.kept]
    assert [each.trace.text for each in kept] == [GRIEF, CAT, herons[0]]
    assert {each.standing.gist for each in kept} == {""}
    assert [(each.first_depth, each.last_depth) for each in stretches_of(aboard)] == [(0, 6)]


def test_a_habit_takes_three_times_in_her_hearing_on_this_branch(aboard):
    def is_a_habit():
        return "[habit]" in words(aboard.say("Ahoy, skipper"))

    fork = aboard.play("Ahoy, skipper", "Ahoy, skipper").node
    aboard.play(GO_BELOW, "Ahoy, skipper", COME_UP)
    assert not is_a_habit()
    aboard.say(SLEEP)
    assert [is_a_habit() for _ in range(3)] == [True] * 3
    aboard.rewind(fork)
    aboard.say(SLEEP)
    assert not is_a_habit()


def test_a_newer_fact_supersedes_an_older_one_on_its_own_branch(aboard):
    fork = aboard.say("I live in Leeds.").node
    aboard.say("I live in Oslo.")
    assert quotes(aboard, "Where do I live?")[0] == "I live in Oslo."
    assert memory_of(aboard, "I live in Leeds.").outdated
    aboard.rewind(fork)
    assert quotes(aboard, "Where do I live?")[0] == "I live in Leeds."
    assert not memory_of(aboard, "I live in Leeds.").outdated
