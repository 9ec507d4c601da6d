"""Whatever goes wrong between the game and the model leaves no node."""

import asyncio
import json

import pytest

from engine.errors import GameError
from engine.game import ModelEndpoint
from tests.model_server import ModelServer, turn_json
from tests.player import fails_with, words

TURN = turn_json(["First {a [brace.", "Second, 第二。"], proposals=[{"op": "elapse", "minutes": 9}])
AFTER_FIRST_BEAT = TURN.index("Second")


@pytest.fixture(autouse=True)
def story(player, model_server):
    player.orchard()
    player.use_model(model_server.endpoint())


def assert_untouched(player):
    assert len(player.timeline()) == 1
    assert player.view().stage.time == "09:00"


async def hold_after_first_beat(player, model_server):
    model_server.reply(TURN, hold_at=AFTER_FIRST_BEAT)
    beats = asyncio.Queue()
    turn = asyncio.create_task(player.game.say("Hello.", beats.put_nowait))
    return turn, await beats.get()


def test_a_beat_is_shown_while_the_rest_is_still_coming(player, model_server):
    async def play():
        turn, first = await hold_after_first_beat(player, model_server)
        assert len(await player.game.timeline()) == 1
        with fails_with("busy"):
            await player.game.wait()
        model_server.release()
        assert (await turn).beats[0] == first

    player.run(play())


@pytest.mark.parametrize("interruption", ["cancel", "rewind", "open"])
def test_an_interrupted_turn_leaves_nothing(player, model_server, interruption):
    async def play():
        game = player.game
        turn, _ = await hold_after_first_beat(player, model_server)
        if interruption == "cancel":
            game.cancel()
        else:
            await (
                game.rewind(game.view().node) if interruption == "rewind" else game.open(game.view().story)
            )
        with fails_with("cancelled"):
            await turn

    player.run(play())
    assert_untouched(player)
    model_server.reply(TURN)
    assert player.say("Hello.").stage.time == "09:09"


@pytest.mark.parametrize(
    ("code", "text", "how"),
    [
        ("model_cut_off", TURN, {"cut_at": 0}),
        ("model_cut_off", TURN, {"cut_at": AFTER_FIRST_BEAT}),
        ("model_cut_off", TURN[:-9], {"finish": "length"}),
        ("model_refused", "", {"finish": "content_filter"}),
        ("model_malformed", "", {}),
        ("model_malformed", "She smiles warmly.", {}),
        ("model_malformed", TURN[:-9], {}),
        ("model_malformed", '{"beats": "none"}', {}),
        ("model_malformed", '{"beats": []}', {}),
        ("model_malformed", turn_json(proposals=[{"op": "win"}]), {}),
    ],
)
def test_a_bad_reply_leaves_nothing(player, model_server, code, text, how):
    model_server.reply(text, **how)
    with fails_with(code):
        player.say("Hello.")
    assert_untouched(player)


def test_silence_times_out(player, model_server):
    player.use_model(model_server.endpoint(timeout=0.1))
    model_server.reply(TURN, hold_at=AFTER_FIRST_BEAT)
    with fails_with("model_timeout"):
        player.say("Hello.")
    assert_untouched(player)


@pytest.mark.parametrize(
    ("status", "code"),
    [
        (401, "model_denied"),
        (404, "model_error"),
        (429, "model_error"),
        (503, "model_error"),
        (200, "model_malformed"),
    ],
)
def test_a_rejection_never_repeats_the_key(player, model_server, status, code):
    player.use_model(model_server.endpoint(api_key="sk-private"))
    model_server.refuse(status, '{"error": "bad key sk-private"}')
    with pytest.raises(GameError) as failure:
        player.say("Hello.")
    assert failure.value.code == code
    assert "sk-private" not in failure.value.message
    assert model_server.headers[0]["Authorization"] == "Bearer sk-private"
    assert_untouched(player)


def test_a_context_that_overflows_is_named(player, model_server):
    model_server.refuse(400, '{"error": {"message": "the request exceeds the available context size"}}')
    with fails_with("model_context"):
        player.say("Hello.")


def test_a_server_that_has_stopped_is_unreachable(player):
    stopped = ModelServer()
    stopped.close()
    for url in (stopped.url, "not a url"):
        player.use_model(ModelEndpoint(url, "mock"))
        with fails_with("model_unreachable"):
            player.say("Hello.")


def test_a_server_without_schemas_is_asked_for_plain_json_from_then_on(player, model_server):
    model_server.refuse(400)
    for _ in range(2):
        model_server.reply(TURN)
        player.say("Hello.")
    formats = [request["response_format"]["type"] for request in model_server.requests]
    assert formats == ["json_schema", "json_object", "json_object"]


@pytest.mark.parametrize(
    "text",
    [
        f"```json\n{TURN}\n```",
        f"<think>Perhaps {{this}}?</think>{TURN}",
        json.dumps(json.loads(TURN), sort_keys=True, indent=2),
    ],
)
def test_replies_as_models_really_wrap_them(player, model_server, text):
    model_server.reply(text)
    shown = []
    view = player.say("Hello.", shown.append)
    assert words(view) == "First {a [brace. Second, 第二。"
    assert tuple(shown) == view.beats
    assert shown[0].stage.time == "09:09"
