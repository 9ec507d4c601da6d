"""The pass as a whole: its transports, its budget, and going on after a stop."""

import asyncio
import json
import threading
from collections import Counter
from dataclasses import replace

import pytest

from engine.canon.refining import estimate, memories_for, planning, sheet_for
from engine.canon.scenes import witnessed_by
from engine.errors import GameError
from tests.engine.canon.refining.scribe import Kept, Scribe, faithful, kind_of
from tests.engine.canon.shelf import book
from tests.tiers import by_default

MARIAN, TOBIAS = "Marian Holt", "Tobias Reed"


@pytest.fixture
def kept():
    return Kept(book("lantern_en"))


@pytest.fixture
def scribe(model_server):
    return Scribe(model_server)


def kinds(server):
    return [kind_of(prompt) for prompt in server.prompts]


@pytest.mark.parametrize("protocol", by_default(1, ["openai-chat", "openai-responses", "anthropic"]))
@pytest.mark.parametrize("transport", ["schema", "tool", "json"])
def test_a_pass_writes_speakers_memories_and_a_sheet(model_server, scribe, protocol, transport):
    kept = Kept(book("lantern_en"), anchor=3)
    done = kept.refine(model_server.endpoint(protocol=protocol, transport=transport), MARIAN)
    scenes = witnessed_by(kept.record, kept.id_of(MARIAN))
    assert list(dict.fromkeys(kinds(model_server))) == ["speakers", "memories", "identity"]
    assert all(("tools" in body) == (transport == "tool") for body in model_server.requests)
    assert (done.stopped, done.memories, done.sheets, done.left.requests) == ("done", len(scenes), 1, 0)
    assert all(memories_for(kept.notes, each)[0].startswith("I remember: ") for each in scenes)
    assert sheet_for(kept.record, kept.work, kept.id_of(MARIAN)).speech == "They use short, plain words."
    assert done.tokens == kept.notes.tokens == done.left.spent == scribe.billed
    assert kept.saves == len(model_server.requests)
    assert kept.shares == sorted(kept.shares) and kept.shares[0] < 0.5 and kept.shares[-1] == 1


def test_a_form_that_the_server_rejects_is_tried_once_in_a_pass(model_server, scribe, kept):
    model_server.refuse(400)
    assert kept.refine(model_server.endpoint(), MARIAN).tokens == scribe.billed
    assert ["tools" in body for body in model_server.requests].count(False) == 1


def test_a_second_pass_asks_nothing(model_server, scribe, kept):
    kept.refine(model_server.endpoint(), MARIAN, TOBIAS)
    asked = len(model_server.requests)
    again = kept.refine(model_server.endpoint(), TOBIAS, MARIAN, budget=0)
    assert (again.stopped, again.tokens, len(model_server.requests)) == ("done", 0, asked)


def test_with_nobody_chosen_only_speakers_are_asked_for(model_server, scribe, kept):
    doubted = {line.speech for scene in kept.record.scenes for line in scene.lines if line.quarantined}
    kept.refine(model_server.endpoint())
    assert set(kinds(model_server)) == {"speakers"}
    assert doubted <= kept.notes.speakers.keys()


def test_memories_go_from_the_weightiest_scene_down(model_server, scribe, kept):
    kept.refine(model_server.endpoint(), MARIAN)
    weights = {each.digest: each.scene.weight for each in witnessed_by(kept.record, kept.id_of(MARIAN))}
    assert [weights[digest] for digest in kept.notes.memories] == sorted(weights.values(), reverse=True)


@pytest.mark.parametrize(("name", "who"), [("lantern_en", MARIAN), ("lantern_zh", "沈知秋")])
def test_the_estimate_sends_nothing_is_close_and_is_budget_enough(model_server, scribe, name, who):
    kept = Kept(book(name))
    foreseen = kept.estimate(model_server.endpoint(), who)
    assert model_server.requests == []
    done = kept.refine(model_server.endpoint(), who, budget=foreseen.tokens)
    assert done.stopped == "done"
    assert 0.7 * foreseen.tokens < done.tokens <= foreseen.tokens
    assert abs(len(model_server.requests) - foreseen.requests) <= 2


@pytest.mark.parametrize("rate", by_default([1.4], [1, 1.4]))
@pytest.mark.parametrize("budget", [0, 300, 2500, 7000])
def test_the_budget_is_never_passed_even_if_the_server_counts_higher(model_server, kept, budget, rate):
    scribe = Scribe(model_server, rate=rate)
    done = kept.refine(model_server.endpoint(), MARIAN, TOBIAS, budget=budget)
    assert done.stopped == "budget" and done.left.requests > 0
    assert budget - 2000 < scribe.billed == done.tokens <= budget


@pytest.mark.parametrize("budget", by_default(1, [1800, 4000, 7000]))
def test_a_small_budget_still_gives_sheets(model_server, scribe, kept, budget):
    for _ in range(2):
        kept.refine(model_server.endpoint(), MARIAN, TOBIAS, budget=budget)
        assert all(sheet_for(kept.record, kept.work, kept.id_of(who)) for who in (MARIAN, TOBIAS))


def test_a_sheet_from_no_memories_is_written_again_once_there_are_some(model_server, scribe, kept):
    kept.refine(model_server.endpoint(), MARIAN, budget=900)
    assert kinds(model_server) == ["identity"]
    assert kept.refine(model_server.endpoint(), MARIAN).sheets == len(kept.notes.sheets) == 1
    assert "I remember: " in model_server.prompts[-1]


def test_a_reply_that_runs_on_is_left_within_the_budget(model_server, kept):
    model_server.when_idle = lambda: model_server.reply('{"identity": "' + "on and " * 3000)
    done = kept.refine(model_server.endpoint(), MARIAN, budget=1500)
    assert 1400 < done.tokens <= 1500 and done.sheets == 0


def test_a_server_fault_keeps_what_was_done_and_the_next_pass_asks_only_the_rest(model_server, scribe, kept):
    whole = Kept(book("lantern_en"))
    whole.refine(model_server.endpoint(), MARIAN)
    in_one_go, model_server.requests = model_server.prompts, []

    def then_fail(prompt):
        if kinds(model_server).count("memories") == 2:
            model_server.refuse(429)
        return faithful(prompt)

    scribe.write = then_fail
    with pytest.raises(GameError) as raised:
        kept.refine(model_server.endpoint(), MARIAN)
    assert (raised.value.code, len(kept.notes.memories), kept.notes.failures) == ("model_rate_limited", 2, {})
    model_server.requests.pop()
    kept.refine(model_server.endpoint(), MARIAN)
    assert (model_server.prompts, kept.notes) == (in_one_go, whole.notes)


def test_a_broken_stream_is_paid_for(model_server, kept):
    model_server.reply('{"speakers": []}', cut_at=7)
    with pytest.raises(GameError) as raised:
        kept.refine(model_server.endpoint(), MARIAN)
    assert raised.value.code == "model_cut_off"
    assert kept.notes.tokens > 300 and kept.notes.failures == {}


def test_cancelling_loses_one_request_and_counts_it(model_server, scribe, kept, monkeypatch):
    def then_hold(prompt):
        if kind_of(prompt) == "memories":
            model_server.reply('{"memories": ["I remember"]}', hold_at=14)
        return faithful(prompt)

    async def cancel_midway():
        task = asyncio.ensure_future(kept.refining(model_server.endpoint(), MARIAN))
        # Reading a streamed piece is the only sign that the reply has begun to arrive.
        while not arrived.is_set() and not task.done():  # noqa: ASYNC110
            await asyncio.sleep(0.005)
        task.cancel()
        await asyncio.wait([task])
        return task.cancelled()

    arrived = threading.Event()
    monkeypatch.setattr(
        "engine.storytellers.typed_asking.estimate_tokens",
        lambda heard: (heard == '{"memories": [' and arrived.set()) or 1,
    )
    scribe.write = then_hold
    assert asyncio.run(cancel_midway())
    assert len(kept.notes.memories) == 1 and kept.notes.tokens > scribe.billed + 200
    scribe.write = faithful
    assert kept.refine(model_server.endpoint(), MARIAN).left.requests == 0
    assert sorted(Counter(model_server.prompts).values())[-2:] == [1, 2]


@pytest.mark.parametrize(
    "reply",
    [
        {"text": "I would rather not."},
        {"text": '{"memories": "none", "speakers": 3, "identity": []}'},
        {"text": "{}", "finish": "refusal"},
        {"text": '{"memories": [', "finish": "length"},
    ],
)
def test_an_answer_of_no_use_skips_its_item_which_is_tried_twice_in_all(model_server, scribe, reply):
    kept, endpoint = Kept(book("lantern_en"), anchor=1), model_server.endpoint()
    kept.refine(endpoint)
    model_server.when_idle = lambda: model_server.reply(**reply)
    model_server.requests.clear()
    passes = [kept.refine(endpoint, MARIAN) for _ in range(3)]
    assert kinds(model_server) == ["memories", "identity"] * 2
    assert [each.tokens > 0 for each in passes] == [True, True, False]
    assert [each.left.requests for each in passes] == [2, 0, 0]
    assert (kept.notes.memories, kept.notes.sheets) == ({}, ())
    assert kept.estimate(replace(endpoint, model="another"), MARIAN).requests == 2


def test_a_model_that_keeps_failing_is_not_paid_for_the_whole_book(model_server, scribe, kept):
    scribe.write = lambda prompt: "Sorry." if kind_of(prompt) == "memories" else faithful(prompt)
    with pytest.raises(GameError, match="5 answers in a row") as raised:
        kept.refine(model_server.endpoint(), MARIAN, TOBIAS)
    failed = {prompt for prompt in model_server.prompts if kind_of(prompt) == "memories"}
    assert (raised.value.code, len(failed), len(kept.notes.sheets)) == ("model_malformed", 5, 2)

    scribe.write = lambda prompt: "Sorry." if prompt in failed else faithful(prompt)
    with pytest.raises(GameError):
        kept.refine(model_server.endpoint(), MARIAN, TOBIAS)
    assert kept.estimate(model_server.endpoint(), MARIAN, TOBIAS).scenes == 0 < len(kept.notes.memories)


def test_half_an_emoji_spoils_only_its_own_answer(model_server, scribe, kept):
    halved = json.dumps({"identity": "Marian is kind. \ud83d", "speech": "Plain."})
    scribe.write = lambda prompt: halved if kind_of(prompt) == "identity" else faithful(prompt)
    kept.refine(model_server.endpoint(), MARIAN)
    assert kept.notes.memories
    assert not kept.notes.sheets


def test_prompts_are_built_off_the_event_loop(model_server, scribe, kept, monkeypatch):
    threads = set()
    for name in ("speech_jobs", "memory_job", "sheet_job"):

        def watched(*given, build=getattr(planning, name)):  # noqa: B008
            threads.add(threading.current_thread())
            return build(*given)

        monkeypatch.setattr(planning, name, watched)
    kept.refine(model_server.endpoint(), MARIAN)
    assert threads and threading.current_thread() not in threads


def test_bad_requests_are_refused_before_anything_is_sent(model_server, kept):
    endpoint = model_server.endpoint()
    attempts = {
        "unknown_character": lambda: estimate(kept.record, kept.work, ["Nobody"], endpoint),
        "bad_request": lambda: kept.refine(endpoint, MARIAN, budget=-1),
        "model_context": lambda: kept.refine(replace(endpoint, context_tokens=1000), MARIAN),
    }
    for code, attempt in attempts.items():
        with pytest.raises(GameError) as raised:
            attempt()
        assert raised.value.code == code
    assert model_server.requests == []
