from functools import partial

from PySide6.QtWidgets import QApplication

from app.window.album import reading
from app.window.sheets.inspector import InspectorSheet
from app.window.timeline.chart import Chart
from tests.app.window.looking_back import NARROW, click_row, play_orchard, spoken
from tests.app.window.test_every_screen import faults
from tests.long_acquaintance import SPRING, chat_log
from tests.model_server import turn_json


def know_mira(player, exchanges=SPRING, model=None, **settings):
    player.launch(model, **settings)
    game = player.window.game
    story = player.run(game.install(chat_log(player.data_dir, exchanges))).stories[0]
    player.run(player.window.enter_story(partial(game.open, story)))
    player.settle()


def look_up(player, words):
    if not player.window.sheet:
        player.press("F10")
    player.press("Ctrl+F")
    player.type(words)
    player.settle()
    player.press("Return")
    return player.window.sheet


def page(sheet):
    return "\n".join(spoken(sheet.list))


def test_it_opens_at_the_present_chapter_and_every_section_has_its_page(player):
    know_mira(player)
    player.click(player.play.menu["album"])
    sheet = player.window.sheet
    assert "Robin: The harbour froze overnight.\nVivid" in page(sheet)
    player.press("End")
    assert "You have a cat\nGist only" in page(sheet)
    assert "Gulls will disapprove.\nFaint" in page(sheet)
    player.press("Home")
    assert "You live in Leeds\nSince changed" in page(sheet)
    player.press("Down")
    assert "Said 3 times" in page(sheet)
    player.press("Down")
    assert "open now: 0" in page(sheet)
    player.press("Down")
    assert sheet.vacancy == "Pin a memory, and Mira will never lose it."
    assert not sheet.mending.pin_button.isVisible()
    assert "Erasing the story" in sheet.accessibleDescription()


def test_pin_correct_and_forget_by_keyboard_keep_the_album_open_and_the_draft(player):
    know_mira(player)
    player.type("Half a thought")
    sheet = look_up(player, "gulls")
    player.press("Ctrl+P")
    assert (sheet.memory.pinned, sheet.memory.clarity) == (True, "vivid")
    assert sheet.mending.pin_button.accessibleName() == "Unpin"
    player.press("Ctrl+P")
    assert not sheet.memory.pinned

    turns = len(player.nodes())
    player.press("Ctrl+L", "Return", "Del", "Esc")
    assert (len(player.nodes()), sheet.search.text(), sheet.list.isEnabled()) == (turns, "gulls", True)
    player.press("Ctrl+L")
    player.type("Gulls will <b>cheer</b>.")
    player.press("Return")
    assert sheet.memory.text == "Gulls will <b>cheer</b>."
    player.press("Del", "Tab", "Return")
    assert (sheet.memory, sheet.status) == (None, "Mira has forgotten it.")
    assert QApplication.focusWidget().isVisible()

    player.press("Esc", "Esc")
    play = player.play
    assert play.view == player.window.game.view()
    assert "slips from Mira's mind" in play.panel.text
    assert play.reply.text() == "Half a thought"
    assert not (play.again_button.isVisible() or play.edit_button.isVisible())
    assert "Mira will hold on to this" in player.sheet_text("F2")
    player.press("Return")
    assert player.view.line == "Half a thought"


def test_a_line_being_reworded_is_not_lost_to_a_pin(player):
    know_mira(player)
    player.press("Ctrl+L")
    player.paste(player.play.reply, "The harbour thawed.")
    player.press("F10", "Ctrl+P", "Esc")
    assert (player.play.reply.text(), player.play.drafts.editing) == ("The harbour thawed.", False)


def test_it_goes_back_to_the_very_beat(player):
    player.new_story()
    opening = player.view
    player.say("Is there any tea in that kettle?")
    player.press("F10", "End")
    memory = player.window.sheet.memory
    player.press("Ctrl+Return")
    assert (player.window.sheet, player.view.node) == (None, opening.node)
    assert player.play.reader.page.beat.text == memory.text != opening.beats[-1].text


def test_after_an_ending_it_still_works_and_the_ending_is_reached_once(player):
    play_orchard(player, "Hello")
    game = player.window.game
    while not game.view().ending:
        player.run(game.wait())
    player.run(player.window.rewind(game.view().node))
    player.press("F10", "Ctrl+P")
    assert player.window.sheet.memory.pinned
    player.press("Esc")
    assert player.play.ending.isVisible()
    assert len(Chart(player.run(game.map())).endings) == 1


def test_a_change_waits_for_a_turn_and_keeps_what_was_typed(player, model_server):
    know_mira(player, model=model_server.endpoint())
    model_server.reply(turn_json(), hold_at=1)
    player.type("Hello there")
    player.press("Return", "F10", wait=False)
    player.until(lambda: player.window.sheet and player.window.sheet.memory)
    player.press("Ctrl+L", wait=False)
    player.type("The canal froze.")
    player.press("Return", wait=False)
    player.until(player.window.notice.isVisible)
    assert player.play.turns.running
    model_server.release()
    player.settle()
    player.press("Ctrl+L", "Return")
    assert "The canal froze." in page(player.window.sheet)


def test_a_narrow_window_shows_one_level_at_a_time(player):
    know_mira(player, spoilers=True)
    player.window.resize(*NARROW)
    player.press("F10")
    sheet = player.window.sheet

    def shown():
        assert list(faults(player, floating=False)) == []
        return [each for each in (sheet.contents, sheet.list, sheet.close_up) if each.isVisible()]

    assert shown() == [sheet.contents]
    click_row(player, sheet.contents, "Fading")
    assert shown() == [sheet.list]
    click_row(player, sheet.list, "You have a cat")
    assert shown() == [sheet.close_up]
    assert "Robin: I have a cat called Biscuit." in spoken(sheet.close_up)
    player.press("Esc")
    assert shown() == [sheet.list]
    player.press("Return", "Ctrl+P")
    assert shown() == [sheet.list]
    assert "cat" not in page(sheet)
    player.press("Esc", "Esc")
    assert player.window.sheet is None


def test_long_lists_are_read_as_the_player_nears_their_end(player, monkeypatch):
    monkeypatch.setattr(reading, "_AT_ONCE", 30)
    know_mira(player, [(24 * n, f"Boat {n} is in.", "Good.") for n in range(40)])
    player.press("F10")
    sheet = player.window.sheet
    assert sheet.contents.has_more
    player.press("End", "End")
    assert sheet.contents.card.chapter.title == "Day 1"
    look_up(player, "boat")
    assert sheet.list.has_more
    player.press("End", "End", "Right", "Right", "Ctrl+P")
    assert (sheet.memory.text, sheet.memory.pinned) == ("Boat 0 is in.", True)


def test_why_a_memory_was_recalled_is_behind_the_spoiler_switch(player):
    know_mira(player)
    player.say("What did I tell you about the harbour?")
    player.press("F10")
    assert not player.window.sheet.why_button.isVisible()
    player.run(player.window.preferences.change(spoilers=True))
    player.press("F10")
    player.click(player.window.sheet.why_button)
    assert isinstance(player.window.sheet, InspectorSheet)
    for words in ("Robin: The harbour froze overnight.", "Shares the words:", "Relevance: "):
        assert words in page(player.window.sheet)
