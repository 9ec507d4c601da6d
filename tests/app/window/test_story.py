"""A story from the title screen to an ending, with the offline storyteller."""

import pytest

from app.window.play.reader import _LETTERS_A_SECOND
from engine.view.play import BANDS
from tests.app.window.player import PROMISE
from tests.tiers import by_default

ANOTHER_LINE = {"en": "How would someone get up to the lamp?", "zh-CN": "去那盏灯的路怎么走？"}
HOPE_RISES = {"en": "Hope rises", "zh-CN": "希望上升"}
SET_OUT = "I take the oil and set out for the pass."


def rewind_to(player, node):
    player.run(player.window.rewind(node))
    player.settle()


@pytest.mark.parametrize("language", by_default(["zh-CN"], ["en", "zh-CN"]))
@pytest.mark.peer_failure("stale_panels")
def test_a_promise_survives_a_restart_and_stays_on_its_own_branch(player, language):
    promise, other = PROMISE[language], ANOTHER_LINE[language]
    player.new_story(language=language)
    opening = player.view
    assert (opening.lang, opening.promises) == (language, ())

    player.say(promise)
    promised = player.view
    assert [made.status for made in promised.promises] == ["accepted"]
    assert BANDS.index(promised.relationship["hope"]) > BANDS.index(opening.relationship["hope"])
    assert HOPE_RISES[language] in [news.heading for news in player.play.toasts.queue]
    last_page = player.play.panel.text

    player.quit()
    player.launch()
    player.click(player.window.title.continue_button)
    assert (player.view, player.play.panel.text) == (promised, last_page)
    assert promised.promises[0].text in player.sheet_text("F3")

    rewind_to(player, opening.node)
    assert player.view == opening
    player.say(other)
    asked = player.view
    assert (asked.promises, asked.relationship["hope"]) == ((), opening.relationship["hope"])
    assert asked.belongings == opening.belongings
    assert promised.promises[0].text not in player.sheet_text("F3")
    backlog = player.sheet_text("F2")
    assert other in backlog
    assert promise not in backlog

    parents = {node.id: node.parent for node in player.nodes()}
    assert parents == {opening.node: None, promised.node: opening.node, asked.node: opening.node}
    rewind_to(player, promised.node)
    assert player.view == promised
    assert other not in player.sheet_text("F2")


def test_the_keyboard_alone_starts_plays_rewinds_and_quits(player):
    player.launch()
    player.press("Return", "Return")
    player.read_on()
    opening = player.view
    player.press("Tab", "Space")
    assert player.play.reply.text() == opening.suggestions[0]
    player.press("Return")
    assert player.view.line == opening.suggestions[0]
    player.press("F5", "Home", "Return")
    assert player.view == opening
    player.press("Ctrl+Return")
    assert len(player.nodes()) == 3
    player.press("F7", "Up", "Return")
    assert player.window.closed.is_set()


def test_a_suggestion_fills_the_box_and_is_not_sent(player):
    player.new_story()
    player.type("my own draft")
    player.click(player.play.tickets[1])
    assert player.play.reply.text() == player.view.suggestions[1]
    assert len(player.nodes()) == 1
    player.press("Ctrl+Z")
    assert player.play.reply.text() == "my own draft"


@pytest.mark.peer_failure("input_method")
def test_enter_during_composition_does_not_send(player):
    player.new_story(language="zh-CN")
    player.type("我答应")
    player.compose("tian liang")
    player.press("Return")
    assert len(player.nodes()) == 1
    player.compose("", commit="天亮前回来")
    player.press("Return")
    assert player.view.line == PROMISE["zh-CN"]


def test_a_click_finishes_the_page_and_the_next_turns_it(player, monkeypatch):
    monkeypatch.setitem(_LETTERS_A_SECOND, "slow", 0)  # Now only a click can finish a page.
    player.launch()
    player.click(player.window.title.new_button)
    player.click(player.window.sheet.begin_button)
    reader = player.play.reader
    reader.speed = "slow"
    player.click(player.play.panel, wait=False)
    page = reader.page
    assert (reader.typing, reader.written) == (True, 1)
    assert not any(ticket.isVisible() for ticket in player.play.tickets)
    player.click(player.play.panel, wait=False)
    assert (reader.page, reader.typing, reader.written) == (page, False, page.length)
    player.press("Return", wait=False)
    assert reader.page != page


def test_regenerate_makes_a_sibling(player):
    player.new_story()
    assert not player.play.again_button.isVisible()
    opening = player.view.node
    player.say(PROMISE["en"])
    player.click(player.play.again_button)
    assert [node.parent for node in player.nodes()] == [None, opening, opening]


def test_a_line_that_is_too_long_is_kept_whole(player):
    player.new_story()
    line = "雪" * 2001
    player.say(line)
    assert player.play.reply.text() == line
    assert "2000" in player.window.notice.paragraphs[1]


def test_answering_early_cannot_skip_a_warning(player):
    player.new_story()
    player.say(SET_OUT)
    player.type("I take the trestle.")
    player.press("Return")
    warned = player.view
    (warning,) = [beat for beat in warned.beats if beat.kind == "warning"]
    before_it = warning.model_copy(update={"kind": "narration"})
    player.play.begin(warned.model_copy(update={"beats": (before_it, warning)}), read=False)
    player.type("I go on")
    player.press("Return")
    assert player.play.reader.page.beat == warning
    assert (player.play.reply.text(), player.view.node) == ("I go on", warned.node)
    player.press("Return")
    assert player.view.line == "I go on"


def test_push_is_offered_only_after_a_failed_attempt(player):
    player.launch()
    game = player.window.game

    async def fail_an_attempt():
        for seed in range(100):
            await game.new("nana", "en", seed)
            for line in (SET_OUT, "I take the trestle.", "I go on"):
                if (await game.say(line)).can_push:
                    return

    player.run(fail_an_attempt())
    player.run(player.window.show_title())
    player.click(player.window.title.continue_button)
    failed = player.view.node
    player.click(player.play.push_button)
    player.read_on()
    assert player.nodes()[-1].parent == failed
    assert not player.play.push_button.isVisible()


def test_an_ending_shows_its_card_and_leads_back_to_the_timeline(player):
    player.new_story()
    opening = player.view.node
    player.say("I'll stay here with you until morning.")
    while not player.view.ending:
        player.click(player.play.wait_button)
    player.read_on()
    assert not player.play.ending.isVisible()
    player.press("Space", "Space")
    assert player.play.ending.isVisible()
    assert player.play.ending.title == player.view.ending.title
    player.press("PgUp")
    assert (player.play.ending.isVisible(), player.play.reply.hasFocus()) == (False, True)
    player.press("PgDown")
    player.press("Tab", "Tab", "Return", "Home", "Return")
    assert player.view.node == opening
    assert player.play.reply.hasFocus()


def test_an_older_story_is_opened_from_the_list(player):
    player.new_story()
    first = player.view.story
    player.type("an unsent line")
    player.press("F7")
    player.click(player.window.title.new_button)
    player.click(player.window.sheet.begin_button)
    assert player.play.reply.text() == ""
    player.press("F7")
    player.click(player.window.title.stories_button)
    player.press("End", "Return")
    assert player.view.story == first


def test_a_page_key_works_from_another_page(player):
    player.new_story()
    player.press("F4", "F3")
    assert player.window.sheet.accessibleName() == "Belongings"


def test_regenerating_a_written_turn_says_why_nothing_changed(player):
    player.new_story()
    player.say(PROMISE["en"])
    player.press("Ctrl+R")
    player.read_on()
    assert "Told the same way" in [news.heading for news in player.play.toasts.queue]
