"""The box: several lines, the kept draft, and editing the last line."""

import pytest
from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QApplication

from app.window import hotkeys
from app.window.kit.fields import Field
from tests.app.window.reading import ASK, VOW, hear, orchard, spin  # noqa: F401
from tests.model_server import turn_json

pytestmark = pytest.mark.usefixtures("orchard")


def stored(player):
    return player.run(player.window.game.draft())


def restart(player):
    player.quit()
    player.launch()
    player.click(player.window.title.continue_button)


def test_the_box_grows_to_four_lines_and_then_scrolls(player):
    player.new_story()
    player.say(ASK)
    box, heights, asked = player.play.reply, [], player.view
    for word in "abcdef":
        player.type(word)
        heights.append(box.height())
        assert (box.verticalScrollBar().maximum() > 0) == (word > "d")
        player.press("Shift+Return")
    assert heights[0] < heights[1] < heights[2] < heights[3] == heights[5]
    spin(player, 120, times=5, over=box)
    player.settle()
    assert (box.verticalScrollBar().value(), player.view) == (0, asked)
    player.press("Ctrl+Return")
    assert (player.view.line, box.height()) == ("a\nb\nc\nd\ne\nf", heights[0])


def test_a_paste_is_plain_and_counted_near_the_limit_and_tab_leaves(player):
    player.new_story()
    box, rich = player.play.reply, QMimeData()
    rich.setHtml("<h1>Bees</h1>")
    rich.setText("<b>Bees</b>")
    QApplication.clipboard().setMimeData(rich)
    player.press("Ctrl+V")
    assert (box.text(), box.count) == ("<b>Bees</b>", "")
    player.paste(box, "🐝" * 1900)
    player.press("Tab")
    assert (box.count, box.hasFocus()) == ("1900 / 2000", False)


@pytest.mark.peer_failure("input_method")
def test_composing_hides_the_placeholder_and_holds_every_key(player):
    player.new_story()
    player.say(ASK)
    asked = player.view
    player.compose("mi feng")
    assert player.play.reply.placeholderText() == ""
    player.press("Return", "Ctrl+Return", "PgUp")
    assert player.view == asked
    player.compose("")
    assert player.play.reply.placeholderText()


@pytest.mark.peer_failure("input_method")
def test_a_composition_that_is_left_open_ends_with_the_focus(player):
    player.new_story()
    player.type(ASK)
    player.compose("mi feng")
    player.click(player.play.menu["backlog"])
    (search := player.window.sheet.findChild(Field)).setFocus()
    player.compose("mi feng")
    assert search.composing
    player.window.sheet.close_button.setFocus()
    assert not search.composing
    player.press("Esc", "Return")
    assert player.view.line == ASK


def test_a_draft_is_kept_after_a_pause_and_for_its_own_story(player):
    player.new_story()
    first, game = player.view.story, player.window.game
    player.type("Half a")
    player.until(lambda: stored(player) == "Half a")
    player.type(" thought")
    player.run(player.window.enter_story(lambda: game.new("orchard")))
    player.settle()
    assert player.play.reply.text() == ""
    player.type("Another")
    restart(player)
    assert player.play.reply.text() == "Another"
    player.run(player.window.enter_story(lambda: player.window.game.open(first)))
    player.settle()
    assert player.play.reply.text() == "Half a thought"


def test_a_line_stays_stored_until_its_turn_is_saved(player, model_server):
    player.new_story(model_server.endpoint())
    model_server.reply(turn_json(), hold_at=1)
    player.type("I hum.")
    player.press("Return", wait=False)
    player.until(model_server.holding.is_set)
    assert (player.play.reply.text(), stored(player)) == ("", "I hum.")
    model_server.release()
    player.settle()
    assert stored(player) == ""
    player.type("I hum.")
    restart(player)
    assert player.play.reply.text() == "I hum."


def test_leaving_a_story_that_was_binned_keeps_its_draft_quietly(player):
    player.new_story()
    story, game = player.view.story, player.window.game
    player.type("Last words")
    player.run(game.bin(story))
    player.press("F7")
    assert (player.window.title.isVisible(), player.window.notice.advice) == (True, None)
    player.run(game.restore(story))
    player.run(game.open(story))
    assert stored(player) == "Last words"


def test_editing_sets_the_draft_aside_and_makes_a_sibling(player):
    player.new_story()
    play, opening = player.play, player.view.node
    assert not play.edit_button.isVisible()
    player.say(VOW)
    player.type("A draft")
    player.click(play.edit_button)
    assert (play.reply.text(), play.ribbon.mode) == (VOW, "editing")
    player.press("PgUp", "Esc")
    assert (play.reply.text(), play.ribbon.mode, player.view.line) == ("A draft", None, VOW)
    player.press(hotkeys.EDIT, "Ctrl+A")
    player.say(ASK)
    assert (player.view.line, player.view.parent, player.view.promises) == (ASK, opening, ())
    assert (play.reply.text(), stored(player), len(player.nodes())) == ("A draft", "A draft", 3)


@pytest.mark.parametrize("keys", [(), ("Esc",)], ids=["still editing", "after cancelling"])
def test_retrying_a_failed_edit_is_still_an_edit(player, model_server, keys):
    player.new_story(model_server.endpoint())
    opening = player.view.node
    hear(player, model_server, "One.", line="I hum")
    model_server.refuse(503)
    player.press(hotkeys.EDIT)
    player.say(" louder")
    assert (player.play.reply.text(), player.play.ribbon.mode) == ("I hum louder", "editing")
    player.press(*keys)
    model_server.reply(turn_json())
    player.click(player.window.notice.retry_button)
    assert (player.view.line, player.view.parent) == ("I hum louder", opening)


def test_an_unsent_edit_and_the_draft_behind_it_both_survive_a_restart(player):
    player.new_story()
    player.say(VOW)
    player.type("A draft")
    player.press("Ctrl+L")
    player.type(" Truly.")
    restart(player)
    assert (player.play.reply.text(), player.play.ribbon.mode) == (f"{VOW} Truly.", "editing")
    player.press("Esc")
    assert player.play.reply.text() == "A draft"
    player.press("F7")
    player.click(player.window.title.continue_button)
    assert (player.play.reply.text(), player.play.ribbon.mode) == ("A draft", None)
