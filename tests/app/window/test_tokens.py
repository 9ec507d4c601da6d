import json

from PySide6.QtWidgets import QApplication

from app.window.words import compact_count
from tests.model_server import turn_json


def test_offline_play_shows_no_meter(player):
    player.new_story()
    assert (player.play.meter.isVisible(), player.play.way_back.isVisible()) == (False, False)


def test_the_meter_counts_finished_and_failed_turns(player, model_server):
    player.new_story(model_server.endpoint())
    model_server.reply(turn_json())
    player.say("Good evening")
    used = player.run(player.window.game.spending()).turn
    total = compact_count(used.sent + used.received)
    assert player.play.meter.caption == f"Tokens: turn {total} · story {total}"
    model_server.reply(turn_json(), cut_at=20)
    player.say("Is it always this cold?")
    assert player.play.meter.caption.startswith(f"Tokens: turn {total} · story ≈")
    player.click(player.play.meter)
    assert [row[0] for row in player.window.sheet.table.values()] == ["1", "2"]


def test_the_prompt_is_behind_the_spoiler_switch(player, model_server):
    player.new_story(model_server.endpoint())
    model_server.reply(turn_json())
    player.say("Good <b>evening</b>")
    player.press("F9")
    sheet = player.window.sheet
    assert ("turn on Spoilers" in sheet.excuse, sheet.text.toPlainText()) == (True, "")
    player.click(sheet.settings_button)
    player.click(player.window.sheet.story.spoilers)
    player.press("Esc", "F9")
    sheet = player.window.sheet
    assert sheet.text.toPlainText() == player.window.game.last_prompt().rules
    player.click(sheet.parts.options["body"])
    player.click(sheet.copy_button)
    assert json.loads(QApplication.clipboard().text()) == model_server.requests[-1]
