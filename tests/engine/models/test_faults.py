"""Each protocol with each fault: the cause is named, no node is left, and the key goes nowhere."""

import asyncio
import json
import logging
import socket
import traceback
from pathlib import Path

import pytest

from engine.connecting import ModelEndpoint
from engine.errors import GameError
from tests.model_server import ModelServer, turn_json
from tests.player import fails_with

KEY = "sk-planted-4f9a2c77e1"
GOSSIP = f"upstream zzhearsay about {KEY}"
TURN = turn_json(["First.", "Second, 第二。"], proposals=[{"op": "elapse", "minutes": 9}])
AFTER_FIRST_BEAT = TURN.index("Second")


def error(kind, code=None, message=""):
    return {"type": kind, "code": code, "message": f"{message} {GOSSIP}"}


@pytest.fixture
def fails(player, model_server, protocol, caplog):
    """Plays a turn that must fail with the code, and returns the error."""
    caplog.set_level(logging.DEBUG)
    opening = player.orchard()

    def fails(code, endpoint=None, **how):
        player.use_model(endpoint or model_server.endpoint(protocol=protocol, api_key=KEY, **how))
        with fails_with(code) as failure:
            player.say("Hello.")
        assert (len(player.timeline()), player.view()) == (1, opening)
        # A backup, which may appear meanwhile, holds no more than the save.
        files = filter(Path.is_file, player.data_dir.iterdir())
        stored = b"".join(map(Path.read_bytes, files)).decode("latin-1")
        told = "".join(traceback.format_exception(failure.value))
        for place in (told, caplog.text, stored, str(player.last_prompt()), repr(player.game.model)):
            assert KEY not in place
            assert "zzhearsay" not in place
        return failure.value

    return fails


@pytest.mark.parametrize(
    ("code", "status", "body"),
    [
        ("model_denied", 401, error("authentication_error")),
        ("model_denied", 403, error("permission_error")),
        ("model_denied", 400, error("", 400, "API key not valid. Please pass a valid API key.")),
        ("model_no_credit", 429, error("insufficient_quota", "insufficient_quota")),
        ("model_region", 403, error("request_forbidden", "unsupported_country_region_territory")),
        ("model_no_credit", 402, error("billing_error")),
        ("model_no_credit", 400, error("invalid_request_error", None, "Your credit balance is too low")),
        ("model_rate_limited", 429, error("tokens", "rate_limit_exceeded", "Add a card at /billing")),
        ("model_overloaded", 529, error("overloaded_error")),
        ("model_overloaded", 503, error("unavailable_error", 503, "Loading model")),
        ("model_refused", 403, error("", 403, "Your input was flagged by moderation")),
        ("model_timeout", 408, error("")),
        ("model_not_found", 404, error("not_found_error")),
        ("model_not_found", 400, error("invalid_request_error", None, "Model Not Exist")),
        ("model_not_found", 308, error("")),
        ("model_error", 500, error("api_error")),
    ],
)
def test_a_rejection(fails, model_server, code, status, body):
    model_server.refuse(status, json.dumps({"error": body}), headers={"Location": "/elsewhere"})
    fails(code)
    assert len(model_server.paths) == 1


@pytest.mark.parametrize(
    ("code", "body"),
    [
        ("model_overloaded", error("overloaded_error")),
        ("model_rate_limited", error("rate_limit_error")),
        ("model_no_credit", error("insufficient_quota")),
        ("model_error", error("server_error")),
    ],
)
def test_an_error_in_the_middle_of_a_stream(fails, model_server, code, body):
    model_server.reply(TURN, cut_at=AFTER_FIRST_BEAT, error=body)
    fails(code)


@pytest.mark.parametrize(
    ("code", "body", "kind"),
    [
        ("model_no_credit", json.dumps({"error": error("", 402)}), "application/json"),
        ("model_rate_limited", json.dumps([{"error": error("", 429)}]), "application/json"),
        ("model_error", json.dumps({"error": GOSSIP}), "application/json"),
        ("model_not_found", f"<html>{GOSSIP}</html>", "text/html"),
        ("model_not_found", '{"hello": 1}', "application/json"),
        ("model_not_found", f"data: {GOSSIP}\n\n", "text/event-stream"),
        ("model_cut_off", "", "text/event-stream"),
    ],
)
def test_a_failure_under_http_200(fails, model_server, code, body, kind):
    model_server.refuse(200, body, kind)
    fails(code)


@pytest.mark.parametrize(
    ("headers", "body", "seconds"),
    [
        ({"Retry-After": "17"}, "", 17),
        ({"Retry-After": "1.5"}, "", 1.5),
        ({"Retry-After": "9", "retry-after-ms": "250"}, "", 0.25),
        ({"Retry-After": "Wed, 21 Oct 2015 07:28:00 GMT"}, "", 0),
        ({"Retry-After": "Wed, 21 Oct 2715 07:28:00 GMT"}, "", 86_400),
        ({}, '{"retryDelay": "33s"}', 33),
        ({"Retry-After": "soon"}, "", None),
        ({}, "", None),
    ],
)
def test_a_rate_limit_says_how_long_to_wait(fails, model_server, headers, body, seconds):
    model_server.refuse(429, body, headers=headers)
    failure = fails("model_rate_limited")
    assert failure.retry_after == seconds
    assert (" s. " in failure.message) == (seconds is not None)


@pytest.mark.parametrize("stream", [True, False])
@pytest.mark.parametrize(("code", "finish"), [("model_refused", "refusal"), ("model_out_of_room", "length")])
def test_a_reply_that_ends_badly(fails, model_server, stream, code, finish):
    model_server.reply(TURN[:AFTER_FIRST_BEAT], finish=finish)
    fails(code, stream=stream)


@pytest.mark.parametrize("chunk", [None, 50])
@pytest.mark.parametrize("at", [0, AFTER_FIRST_BEAT, len(TURN)])
def test_a_cut_stream(fails, model_server, at, chunk):
    model_server.reply(TURN, cut_at=at, chunk=chunk)
    fails("model_cut_off")
    assert len(model_server.requests) == 1


@pytest.mark.peer_failure("split_streams")
def test_silence(fails, model_server):
    model_server.reply(TURN, hold_at=AFTER_FIRST_BEAT)
    fails("model_timeout", timeout=0.1)


def test_output_that_is_malformed_twice(fails, model_server):
    for _ in range(3):
        model_server.reply(GOSSIP)
    fails("model_malformed")
    assert len(model_server.requests) == 2


def test_a_context_that_overflows_twice(fails, model_server, player):
    for _ in range(3):
        model_server.refuse(400, json.dumps({"error": error("", "context_length_exceeded")}))
    fails("model_context")
    assert len(model_server.requests) <= 2


def test_a_server_that_has_stopped(fails, protocol):
    stopped = ModelServer()
    stopped.close()
    for url in (
        f"{stopped.url}?key={KEY}",
        "not a url",
        "http://127.0.0.1:99999/v1",
        stopped.url + "雪" * 9000,
    ):
        fails("model_unreachable", ModelEndpoint(url, "mock", KEY, protocol=protocol))


def test_no_network(fails, protocol, monkeypatch):
    def find_nothing(*_arguments, **_keywords):
        raise socket.gaierror(socket.EAI_AGAIN, "Temporary failure in name resolution")

    monkeypatch.setattr(socket, "getaddrinfo", find_nothing)
    monkeypatch.setattr("engine.models.connection.getproxies", dict)
    fails("model_no_network", ModelEndpoint("https://model.invalid/v1", "mock", KEY, protocol=protocol))


def test_https_to_a_server_without_it(fails, model_server, protocol):
    fails("model_insecure", ModelEndpoint(model_server.url.replace("http", "https"), "m", protocol=protocol))


@pytest.mark.parametrize("interruption", ["cancel", "rewind", "open"])
def test_stop_needs_nothing_from_the_server(player, model_server, protocol, interruption):
    async def play():
        game, beats = player.game, asyncio.Queue()
        turn = asyncio.create_task(game.say("Hello.", beats.put_nowait))
        await beats.get()
        if interruption == "cancel":
            game.cancel()
        else:
            view = game.view()
            await (game.rewind(view.node) if interruption == "rewind" else game.open(view.story))
        with pytest.raises(GameError, match="stopped"):
            await turn

    player.orchard()
    player.use_model(model_server.endpoint(protocol=protocol))
    model_server.reply(TURN, hold_at=AFTER_FIRST_BEAT)
    player.run(play())
    assert len(player.timeline()) == 1
    model_server.reply(TURN)
    assert player.say("Hello.").stage.time == "09:09"
