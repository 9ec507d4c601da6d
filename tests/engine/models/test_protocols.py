"""What each protocol sends, and that its replies are read however they arrive."""

import asyncio
import json

import pytest

from engine.connecting import ModelEndpoint, services
from engine.models.endpoint import Credentials
from engine.probing import list_models, try_model
from tests import wire_formats
from tests.model_server import turn_json
from tests.player import fails_with, words

WORDS = "Snow 雪 ❄️ \u2028 falls {a [brace. Second, 第二。"
TURN = turn_json(["Snow 雪 ❄️ \u2028 falls {a [brace.", "Second, 第二。"])


@pytest.fixture
def say(player, model_server):
    player.orchard()

    def say(**how):
        player.use_model(model_server.endpoint(**how))
        return player.say("Hello.")

    return say


@pytest.mark.parametrize("transport", ["schema", "tool", "json"])
@pytest.mark.parametrize("stream", [True, False])
@pytest.mark.peer_failure("leaked_reasoning")
def test_a_turn_is_one_request_with_no_reasoning_in_it(
    say, player, model_server, protocol, transport, stream
):
    model_server.reply(TURN)
    assert words(say(protocol=protocol, transport=transport, stream=stream)) == WORDS
    (body,) = model_server.requests
    assert (body["stream"], "tools" in body) == (stream, transport == "tool")
    assert ("json_schema" in json.dumps(body)) == (transport == "schema")
    assert json.loads(player.last_prompt().body) == body
    used = player.spending().turn
    assert (used.requests, used.sent, used.cached, used.received) == (1, 1200, 1000, 80)
    assert not used.estimated


@pytest.mark.parametrize(
    ("rest", "shown"), [("\udc1d hums.", "A 🐝 hums."), (" hums.", "A \ufffd hums.")], ids=range(2)
)
def test_an_emoji_that_is_cut_between_two_events(say, model_server, rest, shown):
    start, end = turn_json(["A @"]).split("@")
    deltas = [{"choices": [{"delta": {"content": text}}]} for text in (f"{start}\ud83d", rest + end)]
    events = (*map(json.dumps, deltas), "[DONE]")
    model_server.refuse(200, b"".join(map(wire_formats.event, events)), "text/event-stream")
    assert words(say(transport="schema")) == shown


@pytest.mark.parametrize("transport", ["schema", "tool"])
@pytest.mark.peer_failure("split_streams")
def test_a_stream_split_at_every_byte(say, model_server, protocol, transport):
    model_server.reply(TURN, chunk=1)
    assert words(say(protocol=protocol, transport=transport)) == WORDS


@pytest.mark.parametrize(("transport", "as_call"), [("tool", False), ("schema", True)])
def test_a_turn_that_comes_the_other_way_will_do(say, model_server, protocol, transport, as_call):
    model_server.reply(TURN, as_call=as_call)
    assert words(say(protocol=protocol, transport=transport)) == WORDS


def test_prose_in_place_of_a_call_is_cut_short_and_repaired(say, model_server):
    prose = "She talks on. " * 100
    model_server.reply(prose, as_call=False, hold_at=len(prose) - 1)
    model_server.reply(TURN)
    assert words(say(transport="tool")) == WORDS


def test_a_whole_reply_to_a_request_for_a_stream(say, model_server):
    model_server.refuse(200, "\n\n" + json.dumps(wire_formats.Chat(False, "stop").whole(TURN)))
    assert words(say()) == WORDS


@pytest.mark.parametrize("indexed", [True, False])
def test_only_the_first_tool_call_is_read(say, model_server, indexed):
    def call(index, **function):
        delta = {"tool_calls": [{"function": function} | ({"index": index} if indexed else {})]}
        return wire_formats.event({"choices": [{"delta": delta}]})

    calls = [
        call(0, name="tell_turn", arguments=TURN[:20]),
        call(0, arguments=TURN[20:]),
        call(1, name="tell_turn", arguments=turn_json()[:20]),
        call(1, arguments=turn_json()[20:]),
    ]
    model_server.refuse(200, b"".join(calls).replace(b"\n", b"\r\n") + b"data: [DONE]\n\n", "text/plain")
    assert words(say(transport="tool")) == WORDS


@pytest.mark.parametrize(
    ("protocol", "typed", "path", "header"),
    [
        ("openai-chat", "/v1/", "/v1/chat/completions", "Authorization"),
        ("openai-chat", "/a%2Fb/chat/completions?t=1", "/a%2Fb/chat/completions?t=1", "Authorization"),
        ("openai-responses", "", "/responses", "Authorization"),
        ("anthropic", "", "/v1/messages", "x-api-key"),
        ("anthropic", "/v1", "/v1/messages", "x-api-key"),
        ("anthropic", "/v1/messages", "/v1/messages", "x-api-key"),
    ],
)
def test_where_the_request_and_the_key_go(player, model_server, protocol, typed, path, header):
    player.orchard()
    player.use_model(ModelEndpoint(model_server.url[:-3] + typed, "mock", " sk-1\n", protocol=protocol))
    model_server.reply(TURN)
    player.say("Hello.")
    assert model_server.paths == [path]
    assert [name for name, value in model_server.headers[0].items() if "sk-1" in value] == [header]


def test_a_profiles_credentials_are_asked_for_at_each_request(say, player, model_server):
    keys = iter(["one", "two"])
    for _ in range(2):
        model_server.reply(TURN)
    say(credentials=lambda: Credentials({"X-Trace": "t"}, {"key": next(keys)}))
    player.say("Again.")
    assert [path.partition("?")[2] for path in model_server.paths] == ["key=one", "key=two"]
    assert model_server.headers[1]["X-Trace"] == "t"


def test_anthropic_gets_cache_marks_and_nothing_that_its_models_reject(say, player, model_server):
    model_server.when_idle = lambda: model_server.reply(TURN)
    say(protocol="anthropic", transport="tool")
    player.play(*["Hello."] * 10)
    body = model_server.requests[-1]
    (message,) = body["messages"]
    marked = ["cache_control" in block for block in (*body["system"], *message["content"])]
    assert (marked[0], marked[-2], marked[-1], sum(marked)) == (True, True, False, 3)
    assert body.keys() == {"model", "stream", "tools", "system", "messages", "max_tokens"}
    before = [block["text"] for block in model_server.requests[-2]["messages"][0]["content"][:-1]]
    assert [block["text"] for block in message["content"][: len(before)]] == before


@pytest.mark.parametrize(
    ("service", "present", "absent"),
    [
        ("openai", {"max_completion_tokens", "response_format"}, {"max_tokens"}),
        ("deepseek", {"thinking", "tools", "max_tokens"}, {"response_format"}),
        ("openrouter", {"provider"}, set()),
        ("gemini", {"response_format"}, {"store", "reasoning", "provider"}),
        ("ollama", {"max_tokens", "reasoning_effort"}, {"max_completion_tokens"}),
        ("llama-cpp", {"chat_template_kwargs"}, set()),
        ("", {"stream_options"}, {"max_tokens", "max_completion_tokens"}),
    ],
)
def test_a_preset_sends_what_its_service_takes(say, model_server, service, present, absent):
    model_server.reply(TURN)
    say(service=service)
    (body,) = model_server.requests
    assert (present - body.keys(), absent & body.keys()) == (set(), set())
    hosted = any(each.id == service and not each.local for each in services())
    assert ("maxItems" in json.dumps(body)) != hosted


def test_plain_json_is_only_asked_for_in_words_where_its_mode_is_rejected(say, model_server):
    model_server.reply(TURN)
    say(service="lm-studio", transport="json")
    assert "response_format" not in model_server.requests[0]


def test_a_rejected_transport_is_not_tried_again(say, player, model_server):
    model_server.refuse(400)
    model_server.refuse(422)
    model_server.when_idle = lambda: model_server.reply(TURN)
    say()
    player.say("Again.")
    formats = [request.get("response_format", {}).get("type") for request in model_server.requests]
    assert formats == ["json_schema", None, "json_object", "json_object"]


def test_the_systems_proxy_is_used_except_for_this_computer(player, model_server, monkeypatch):
    player.orchard()
    model_server.when_idle = lambda: model_server.reply(TURN)
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("http_proxy", model_server.url[:-3])
    for url in ("http://model.invalid/v1", model_server.url):
        player.use_model(ModelEndpoint(url, "mock"))
        player.say("Hello.")
    assert model_server.paths == ["http://model.invalid/v1/chat/completions", "/v1/chat/completions"]
    model_server.close()
    player.use_model(ModelEndpoint("http://model.invalid/v1", "mock"))
    with fails_with("model_proxy"):
        player.say("Hello.")


def test_models_are_listed_with_their_sizes_across_pages(model_server):
    first = {"data": [{"id": "a", "display_name": "A", "max_input_tokens": 200_000}]}
    model_server.refuse(200, json.dumps(first | {"has_more": True, "last_id": "a"}))
    model_server.list_models({"id": "b", "meta": None}, {"id": "c", "meta": {"n_ctx": 4096}}, {"id": 7})
    listed = asyncio.run(list_models(model_server.endpoint(protocol="anthropic")))
    sizes = [(model.id, model.name, model.context_tokens) for model in listed]
    assert sizes == [("a", "A", 200_000), ("b", "b", None), ("c", "c", 4096)]
    assert model_server.paths[1] == "/v1/models?limit=1000&after_id=a"


def test_a_preset_tidies_its_list(model_server):
    model_server.list_models("models/gemini-pro", "models/text-embedding-004")
    listed = asyncio.run(list_models(model_server.endpoint(service="gemini")))
    assert [model.id for model in listed] == ["gemini-pro"]


@pytest.mark.parametrize(
    ("answers", "verdict"),
    [
        (["turn"], ("schema", True)),
        (["prose", "turn"], ("tool", True)),
        ([400, "turn"], ("tool", True)),
        ([400, 400, "turn"], ("schema", False)),
        (["prose", "prose"], None),
        (["prose", "turn as text"], None),
        ([400, 400, 400, 400, "prose"], None),
    ],
)
def test_a_trial_finds_the_transport_that_really_works(model_server, protocol, answers, verdict):
    for answer in answers:
        if isinstance(answer, int):
            model_server.refuse(answer)
        else:
            text = "Good evening!" if answer == "prose" else TURN
            model_server.reply(text, as_call=None if answer == "turn" else False)
    found = asyncio.run(try_model(model_server.endpoint(protocol=protocol)))
    assert (found and (found.transport, found.stream)) == verdict
    assert len(model_server.requests) == len(answers)
    assert "beats" not in model_server.prompts[0]


@pytest.mark.parametrize(("status", "code"), [(401, "model_denied"), (500, "model_error")])
def test_a_trial_does_not_blame_the_model_for_the_server(model_server, status, code):
    model_server.when_idle = lambda: model_server.refuse(status)
    with fails_with(code):
        asyncio.run(try_model(model_server.endpoint()))


def test_a_trial_fails_a_context_too_small_to_play_in(model_server):
    model_server.reply(TURN)
    with fails_with("model_context"):
        asyncio.run(try_model(model_server.endpoint(context_tokens=2048)))
