"""What a model is told over a long story, and when its context is small."""

import json
import sqlite3
from contextlib import closing

import pytest

from engine.language.writing import estimate_tokens
from tests.benchmarks.model_turns import repeated_share
from tests.model_server import turn_json
from tests.tiers import by_default


@pytest.fixture
def chat(player, model_server):
    """Plays remarks that pass no story time."""
    timeless = [{"op": "elapse", "minutes": 0}]
    model_server.when_idle = lambda: model_server.reply(turn_json(proposals=timeless))

    def chat(turns, padding=8, **how):
        if how:
            player.use_model(model_server.endpoint(**how))
        player.play(*(f"Remark number {turn}. " + "Bees. " * padding for turn in range(turns)))
        return model_server.prompts[-1]

    return chat


@pytest.mark.parametrize("transport", ["schema", "tool"])
@pytest.mark.parametrize("lang", ["en", "zh-CN", "zh-TW"])
def test_the_opening_fits_4096_tokens_with_its_reply(player, model_server, chat, lang, transport):
    opening = player.new("nana", lang)
    prompt = chat(1, context_tokens=4096, transport=transport, service="llama-cpp")
    (body,) = model_server.requests
    tools = json.dumps(body.get("tools", ""))
    assert estimate_tokens(prompt + tools) + body["max_tokens"] <= 4096
    assert body["max_tokens"] >= 600
    assert opening.goal in prompt
    assert opening.beats[-1].text in prompt


def test_most_of_each_prompt_repeats_the_last_and_none_is_over_budget(player, model_server, chat):
    player.orchard()
    chat(70, padding=30, context_tokens=4096)
    assert len(model_server.prompts) == 70
    assert repeated_share(model_server.prompts) > 0.8
    assert max(map(estimate_tokens, model_server.prompts)) <= 4096 - 600


def test_a_small_context_loses_examples_and_old_turns_before_promises(player, chat):
    player.orchard()
    player.say("I promise to fetch the swarm by noon.")
    prompt = chat(8, padding=60, context_tokens=2048)
    assert "Fetch the swarm by noon" in prompt
    assert "Remark number 6. " + "Bees. " * 59 in prompt
    assert "Remark number 0. " + "Bees. " * 59 not in prompt
    assert "never repeat these" not in prompt


@pytest.mark.thorough
def test_the_summary_keeps_what_mattered_on_this_branch_and_can_be_thrown_away(player, model_server, chat):
    opening = player.orchard()
    player.say("I promise to fetch the swarm by noon.")
    chat(90, context_tokens=8192)
    tip = player.view().node

    def next_prompt():
        player.rewind(tip)
        return chat(1)

    prompt = next_prompt()
    summary = prompt.partition("# Some earlier moments")[2].partition("# The story so far")[0]
    assert "I promise to fetch the swarm by noon." in summary
    for damage in ("UPDATE annotations SET body = x'00'", "DELETE FROM annotations"):
        with closing(sqlite3.connect(player.save_file)) as database, database:
            assert database.execute(damage).rowcount
        assert next_prompt() == prompt
    player.rewind(opening.node)
    assert "I promise to fetch" not in chat(70)


@pytest.mark.parametrize(
    ("complaint", "most"),
    by_default(
        1,
        [
            ({"type": "exceed_context_size_error", "n_ctx": 2048}, 2048 - 600),
            ({"message": "This model's maximum context length is 3000 tokens."}, 3000 - 600),
            ({"message": "prompt is too long: 9000 tokens > 8192 maximum"}, None),
            ({"code": "context_length_exceeded"}, None),
        ],
    ),
)
def test_an_overflow_shrinks_the_context_for_good_and_tries_once_more(
    player, model_server, chat, complaint, most
):
    player.orchard()
    chat(20, padding=60, context_tokens=8192)
    model_server.refuse(400, json.dumps({"error": complaint}))
    chat(2)
    too_long, *later = map(estimate_tokens, model_server.prompts[20:])
    assert len(later) == 2
    assert max(later) <= (most or too_long * 0.75)


def test_an_empty_reply_from_lm_studio_is_an_overflow(player, model_server, chat):
    player.orchard()
    chat(10, padding=60, context_tokens=8192, service="lm-studio")
    model_server.reply("")
    chat(1)
    too_long, shrunk = map(len, model_server.prompts[10:])
    assert shrunk < too_long * 0.75


def test_a_word_that_she_never_says_is_not_shown(player, model_server):
    player.new("nana")
    player.use_model(model_server.endpoint())
    lines = ["As an AI, I keep no cats.", "亲爱的，坐吧。", "Sit down."]
    beats = [{"kind": "dialogue", "speaker": "nana", "text": line} for line in lines]
    model_server.reply(turn_json(["He was the darling of the valley.", *beats]))
    shown = [beat.text for beat in player.say("I juggle.").beats]
    assert shown == ["He was the darling of the valley.", "Sit down."]
    assert "Never says: as an AI" in model_server.prompts[0]
