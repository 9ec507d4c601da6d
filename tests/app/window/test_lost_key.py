"""A key that did not outlast the game, on a computer with no credential store."""

import pytest

from app.window.advice import KEY_NOT_KEPT
from tests.app.window.test_connection import KEY, connect, said, saved
from tests.model_server import turn_json


@pytest.fixture
def restarted(player, model_server):
    player.launch()
    connect(player, model_server)
    player.quit()
    model_server.paths.clear()
    player.launch()
    return player.window


@pytest.mark.peer_failure("failed_read")
def test_it_is_asked_for_and_nothing_is_sent_until_it_is_entered(player, model_server, restarted):
    notice = restarted.notice
    assert notice.advice == KEY_NOT_KEPT
    player.click(restarted.title.new_button)
    player.click(restarted.sheet.begin_button)
    assert notice.advice == KEY_NOT_KEPT
    player.read_on()
    player.say("Good evening")
    player.click(player.play.way_back)
    assert (notice.advice, restarted.game.model) == (KEY_NOT_KEPT, None)

    player.click(notice.connection_button)
    sheet = restarted.sheet
    assert (sheet.source, "was not kept" in said(sheet)) == ("other", True)
    for button in (sheet.rail.use_buttons["other"], sheet.server.picker.button, sheet.test_button):
        player.click(button)
        assert "was not kept" in said(sheet)
    assert (model_server.paths, restarted.game.model) == ([], None)

    player.paste(sheet.server.key, KEY)
    model_server.reply(turn_json())
    player.click(sheet.test_button)
    assert (restarted.game.model.api_key, restarted.preferences.fault) == (KEY, None)


def test_forget_lets_a_server_be_used_without_it(player, restarted):
    player.click(restarted.notice.connection_button)
    sheet = restarted.sheet
    player.click(sheet.server.forget_button)
    player.click(sheet.rail.use_buttons["other"])
    assert (restarted.game.model.api_key, sheet.server.forget_button.isVisible()) == (None, False)


@pytest.mark.parametrize("key", [KEY, ""])
def test_a_key_that_was_forgotten_or_never_given_is_not_asked_for(player, model_server, key):
    player.launch()
    sheet = connect(player, model_server, key=key)
    assert saved(player).connection.had_key == bool(key)
    if key:
        player.click(sheet.server.forget_button)
    player.quit()
    player.launch()
    assert (player.window.notice.advice, player.window.game.model.model) == (None, "owl")
