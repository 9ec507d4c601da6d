import json
import os

import pytest

from engine.probing import try_embedder
from engine.store import vectors
from engine.tending import embedder
from tests.app.script_process import run_script
from tests.embedding_model import embedding_model, serve, texts_sent
from tests.model_server import turn_json
from tests.player import ORCHARD, fails_with

CAT, YACHT = "The cat knocked a vase over", "Uncle bought a yacht"


@pytest.fixture
def player(player, model_server, monkeypatch):
    monkeypatch.setattr(embedder, "TURN_SECONDS", 20)
    player.orchard()
    player.play(CAT, "Hmm.", YACHT)
    serve(model_server)
    player.use_embedder(model_server.endpoint())
    return player


def quotes(player, query="feline"):
    return [each.quote for each in player.recall(query)]


@pytest.mark.parametrize("traits", [{}, {"common": 3}, {"dimensions": 1539}])
def test_a_line_is_found_by_meaning_and_an_unrelated_one_finds_nothing(player, model_server, traits):
    serve(model_server, **traits)
    assert (quotes(player), model_server.requests) == ([], [])
    assert player.tend().embedded > 0

    assert (quotes(player), quotes(player, "sailing"), quotes(player, "tungsten")) == ([CAT], [YACHT], [])
    assert player.spending().story.requests == len(model_server.requests)


def test_a_turn_recalls_by_meaning(player, model_server):
    player.play(*(f"Row {n} of trees. " * 25 for n in range(20)))
    player.tend()
    player.use_model(model_server.endpoint(context_tokens=4096))
    for line in ("Tungsten is dense", "Any feline mischief?"):
        model_server.embed(embedding_model())
        model_server.reply(turn_json())
        player.say(line)
        reminded = f'the player said: "{CAT}"' in player.last_prompt().situation
        assert reminded == ("feline" in line)


def test_a_query_goes_without_her_name_and_small_talk_not_at_all(player, model_server):
    player.tend()
    asked = len(model_server.requests)
    player.play("Oh, okay", "Odile!", "Is Odile's feline well?")
    assert [body["input"][1:] for body in model_server.requests[asked:]] == [["Is feline well?"]]


def test_each_line_is_sent_once_even_after_a_restart(player, model_server):
    player.tend()
    player.restart()
    player.use_embedder(model_server.endpoint())
    assert (player.tend().embedded, texts_sent(model_server).count(CAT)) == (0, 1)
    assert quotes(player) == [CAT]


@pytest.mark.peer_failure("discarded_memories")
def test_another_branch_is_neither_sent_nor_found(player, model_server):
    end = player.view().node
    player.rewind(player.timeline()[1].id)
    player.say("Lovely weather")
    branch = player.view().node
    player.tend()
    assert YACHT not in texts_sent(model_server)
    player.rewind(end)
    player.tend()
    assert quotes(player, "sailing") == [YACHT]
    player.rewind(branch)
    assert (quotes(player, "sailing"), quotes(player)) == ([], [CAT])


def test_what_she_did_not_witness_is_not_sent(player, model_server):
    player.play("I enter the shed", "I hide the toy yacht")
    assert "I hide the toy yacht" not in quotes(player, "toy")
    player.tend()
    assert not [text for text in texts_sent(model_server) if "toy" in text or "builder" in text]


def test_what_is_forgotten_is_neither_sent_nor_found(player, model_server):
    player.forget("1.0")
    player.tend()
    player.forget("3.0")
    assert (CAT in texts_sent(model_server), quotes(player, "sailing")) == (False, [])


def test_an_imported_log_is_sent_only_when_asked(player, model_server, tmp_path):
    log = [{"user_name": "Ann", "character_name": "Bo"}, {"name": "Ann", "is_user": True, "mes": CAT}]
    (tmp_path / "chat.jsonl").write_text("\n".join(map(json.dumps, log)))
    player.open(player.install(tmp_path / "chat.jsonl").stories[0])
    player.tend()
    assert CAT not in texts_sent(model_server)
    player.tend(imported=True)
    assert quotes(player) == [CAT]


def test_only_the_newest_are_within_reach(player, model_server, monkeypatch):
    monkeypatch.setattr(vectors, "REACH", 3)
    player.tend()
    assert (quotes(player), quotes(player, "sailing"), quotes(player, "vase")[0]) == ([], [YACHT], CAT)


@pytest.mark.parametrize("traits", [{"seed": 1}, {"dimensions": 200}])
def test_another_model_under_the_same_name_is_noticed_and_the_vectors_made_again(
    player, model_server, traits
):
    player.tend()
    serve(model_server, **traits)
    assert (quotes(player), quotes(player, "vase")[0]) == ([], CAT)
    assert player.tend().embedding_error is None
    assert quotes(player) == [CAT]


@pytest.mark.parametrize(
    "body",
    [
        "<html>",
        '{"data": []}',
        '{"error": "no"}',
        '{"data": [{"embedding": [1]}, {"embedding": [1, 2]}]}',
        '{"data": [{"embedding": [NaN]}, {"embedding": [0]}]}',
        '{"data": [{"embedding": ["a"]}, {"embedding": [[1]]}]}',
        '{"data": [{"embedding": [1], "index": 0}, {"embedding": [1], "index": 0}]}',
    ],
)
def test_a_bad_answer_leaves_words_alone_and_is_reported_once(player, model_server, body):
    player.tend()
    model_server.refuse(200, body)
    assert quotes(player, "vase")[0] == CAT
    assert player.tend().embedding_error in ("model_not_found", "model_error")
    assert (player.tend().embedding_error, quotes(player)) == (None, [CAT])


def test_a_silent_server_is_waited_for_once_and_then_left_out_of_the_next_turns(
    player, model_server, monkeypatch
):
    player.tend()
    monkeypatch.setattr(embedder, "TURN_SECONDS", 0.05)
    model_server.when_idle = model_server.hang
    later = [f"I count {n} apples" for n in range(4)]
    player.play("I weed the path", *later)
    assert set(later).isdisjoint(texts_sent(model_server))
    assert len(player.timeline()) == 9


def test_a_server_that_takes_few_at_once_and_refuses_one_line_still_gets_the_rest(player, model_server):
    vector_of = embedding_model()

    def answer(handler):
        texts = handler.body["input"]
        is_refused = len(texts) > 3 or YACHT in texts
        reply = {} if is_refused else {"data": [{"embedding": vector_of(text)} for text in texts]}
        model_server.send(handler, 400 if is_refused else 200, json.dumps(reply), "application/json", {})

    model_server.when_idle = lambda: model_server.answer(answer)
    assert player.tend().embedding_error is None
    assert (quotes(player), quotes(player, "sailing"), player.tend().embedded) == ([CAT], [], 0)
    assert player.spending().story.estimated


def test_a_model_that_lacks_the_storys_language_is_sent_none_of_it(player, model_server):
    serve(model_server, languages=["zh-CN"])
    assert player.run(try_embedder(model_server.endpoint())) == ["zh-CN"]
    assert player.tend().embedding_error == "model_unsuited"
    asked = len(model_server.requests)
    player.tend()
    player.say("Any feline mischief?")
    assert (len(model_server.requests), CAT in texts_sent(model_server)) == (asked, False)


def test_a_server_that_rejects_everything_fails_the_trial_quickly(player, model_server):
    model_server.when_idle = lambda: model_server.refuse(400)
    with fails_with("model_error"):
        player.run(try_embedder(model_server.endpoint()))
    assert len(model_server.requests) == 5


def test_a_script_embeds_only_when_told_and_with_a_key_of_its_own(tmp_path, model_server):
    serve(model_server)
    recall = {"do": "recall", "query": "feline"}
    start = [{"do": "import", "path": str(ORCHARD)}, {"do": "new", "pack": "orchard"}]
    flags = "--embeddings-url", f"{model_server.url}/embeddings", "--embeddings-model", "mock"
    keys = os.environ | {"NANA_STORY_API_KEY": "chat", "NANA_STORY_EMBEDDINGS_KEY": "own"}
    commands = [*start, {"do": "say", "text": CAT}, recall, {"do": "tend"}, recall]
    *_, before, tended, after = run_script(tmp_path, commands, *flags, env=keys)

    assert (before["memories"], tended["embedding_error"], after["memories"][0]["quote"]) == ([], None, CAT)
    assert model_server.paths == ["/v1/embeddings"] * 3
    assert {headers["Authorization"] for headers in model_server.headers} == {"Bearer own"}
