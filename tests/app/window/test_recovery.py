"""The ways on from a turn that a model failed."""

import pytest

from app.settings import Connection, load_settings
from app.window.connection import verdicts
from engine.errors import GameError
from tests.model_server import turn_json


@pytest.fixture
def notice(player, model_server):
    connection = Connection(url=model_server.url, model="owl", transport="schema")
    player.new_story(storyteller="model", source="other", connections={"other": connection})
    return player.window.notice


def test_retry_sends_the_line_as_it_now_stands(player, model_server, notice):
    model_server.refuse(503)
    player.say("Good evening")
    assert not notice.connection_button.isVisible()
    player.type(", Nana")
    model_server.reply(turn_json())
    player.press("Tab", "Return")
    assert (player.view.line, notice.isVisible(), player.play.reply.hasFocus()) == (
        "Good evening, Nana",
        False,
        True,
    )


def test_retry_repeats_a_regeneration_and_leaves_the_box_alone(player, model_server, notice):
    model_server.reply(turn_json(["Snow."]))
    player.say("Good evening")
    player.type("A draft")
    model_server.refuse(503)
    player.press("Ctrl+R")
    model_server.reply(turn_json(["Sleet."]))
    player.click(notice.retry_button)
    assert (player.view.line, player.play.panel.text, player.play.reply.text()) == (
        "Good evening",
        "Sleet.",
        "A draft",
    )


def test_retry_waits_as_long_as_the_server_asks(player, model_server, notice):
    model_server.refuse(429, headers={"Retry-After": "2"})
    player.say("Good evening")
    retry = notice.retry_button
    player.click(retry)
    assert (retry.isEnabled(), notice.isVisible(), len(model_server.requests)) == (False, True, 1)
    player.until(lambda: retry.caption == "Retry in 0:01")
    player.until(retry.isEnabled)
    assert retry.caption == "Retry"


def test_going_on_offline_plays_the_move_and_one_click_returns(player, model_server, notice):
    model_server.refuse(402)
    player.say("Good evening")
    player.click(notice.offline_button)
    assert (player.view.line, player.window.game.model, len(player.nodes())) == ("Good evening", None, 2)
    assert player.play.way_back.caption == "Back to owl"
    player.click(player.play.way_back)
    assert (player.window.game.model.model, load_settings(player.data_dir)[0].storyteller) == ("owl", "model")


def test_a_model_from_the_command_line_can_be_returned_to(player, model_server):
    player.new_story(model := model_server.endpoint())
    model_server.refuse(402)
    player.press("Ctrl+Return")
    player.click(player.window.notice.offline_button)
    assert len(player.nodes()) == 2
    player.click(player.play.way_back)
    assert player.window.game.model is model


def test_a_refused_key_leads_to_the_connection_and_the_line_waits(player, model_server, notice):
    model_server.refuse(401)
    player.say("Good evening")
    player.click(notice.connection_button)
    assert player.window.sheet.server.url == model_server.url
    player.press("Esc")
    assert player.play.reply.text() == "Good evening"


@pytest.mark.parametrize(
    ("code", "words"), [("model_out_of_room", "output limit"), ("model_region", "region")]
)
def test_no_room_and_the_wrong_region_lead_to_the_connection(player, notice, code, words):
    error = GameError(code, "")
    player.play.turns.failed.emit(error)
    assert words in notice.accessibleName()
    player.click(notice.connection_button)
    card = player.window.sheet.status
    card.present(verdicts.failed(error))
    assert words in card.accessibleName()
    assert "Connection" not in card.accessibleName()


def test_the_beats_of_a_reply_under_repair_leave_the_screen(player, model_server, notice):
    streamed = []
    player.play.turns.beat.connect(lambda beat: streamed.append(beat.text))
    spoiled = turn_json(["Snow.", "Sleet."])
    model_server.reply(spoiled[: spoiled.index("Sleet") - 1] + "]]] oops")
    model_server.reply(turn_json(["Rain."]), hold_at=1)
    player.type("Good evening")
    player.press("Return", wait=False)
    player.until(lambda: model_server.holding.is_set() or not player.play.turns.running)
    assert (streamed, player.play.panel.text, player.play.turns.running) == (["Snow."], "Good evening", True)
    model_server.release()
    player.settle()
    assert player.read_on() == "Rain."
