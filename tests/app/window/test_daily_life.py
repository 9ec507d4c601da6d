from typing import get_args

import pytest

from app.window.feelings.entries import KINDS, EntryCard
from engine.view.feelings import Entry, EntryKind
from tests.app.window.handing_over import card
from tests.app.window.living import MONDAY_EVENING, begin_daily_life, launch_on_a_clock, next_minute

NOTE = "I left some apples on the step."


@pytest.fixture
def clock(player):
    return launch_on_a_clock(player)


@pytest.fixture
def asleep(player, clock):
    """It is ten in the morning, and a note has been left."""
    begin_daily_life(player)
    clock.pass_time(hours=15)
    player.say(NOTE)


def shown_time(player):
    return player.play.clock.accessibleName()[:5]


def test_an_ending_goes_on_into_daily_life_and_stays_on_the_timeline(player, clock):
    window, game = player.window, player.window.game
    player.run(game.new("nana", "en", 1))
    while not game.view().ending:
        player.run(game.wait())
    ending = game.view().node
    player.run(window.rewind(ending))
    assert player.play.ending.go_on_button.accessibleName() == "Go on with Nana"
    assert not player.play.menu["go_on"].isEnabled()
    player.press("Tab", "Return")
    assert (player.view.parent, shown_time(player)) == (ending, "19:00")
    assert player.play.reply.hasFocus()
    assert [node.id for node in player.nodes() if node.ending] == [ending]


def test_an_open_conversation_asks_first(player, clock, tmp_path):
    window, menu = player.window, player.play.menu
    imported = player.run(window.game.install(card(tmp_path, "Ilse", first_mes="Hello.")))
    player.run(window.show_new_story(imported.pack.id))
    player.click(window.sheet.begin_button)
    for answer, is_daily in (("later_button", False), ("begin_button", True)):
        player.click(menu["more"])
        player.click(menu["go_on"])
        player.click(getattr(window.sheet, answer))
        assert (player.view.presence is not None) == is_daily
    assert not menu["go_on"].isEnabled()
    assert not player.play.presence.isVisible()
    player.press("Ctrl+T")
    assert "no fixed hours" in window.sheet.her_day.hint


def test_only_a_story_in_daily_life_is_marked(player, clock):
    window = player.window
    player.run(window.game.new("nana"))
    clock.pass_time(minutes=1)
    begin_daily_life(player)
    player.press("F7")
    assert "daily life" in window.title.continue_button.accessibleDescription()
    player.click(window.title.stories_button)
    assert ["Daily life" in tile.spoken() for tile in window.sheet.grid.tiles] == [True, False]


def test_the_clock_and_the_painted_dial_follow_the_wall_without_a_node(player, clock):
    begin_daily_life(player)
    staged = []
    player.play.staged.connect(staged.append)
    clock.pass_time(minutes=7)
    next_minute(player)
    assert (shown_time(player), staged[-1].time, len(player.nodes())) == ("19:07", "19:07", 1)


def test_the_clock_rests_while_hidden_and_catches_up(player, clock):
    begin_daily_life(player)
    timer = player.play.wall_clock.timer
    for leave, come_back in (
        (lambda: player.press("F2"), lambda: player.press("Esc")),
        (player.window.hide, player.window.show),
    ):
        assert timer.isActive()
        leave()
        assert not timer.isActive()
        clock.pass_time(minutes=5)
        come_back()
        player.settle()
        assert shown_time(player) == f"{clock.now:%H:%M}"


def test_a_story_on_its_own_clock_has_no_badge_and_no_timer(player):
    player.new_story()
    assert not player.play.presence.isVisible()
    assert not player.play.wall_clock.timer.isActive()


@pytest.mark.usefixtures("asleep")
def test_the_badge_says_why_she_is_quiet_and_leads_to_her_day(player):
    assert player.play.presence.accessibleName() == (
        "Asleep · back about 14:30 · sleeping off the night shift · Nana will answer your note"
    )
    assert player.play.reply.placeholderText() == "Leave Nana a note…"
    player.click(player.play.presence)
    assert player.window.sheet.her_day.isVisible()


@pytest.mark.parametrize(("hours", "state"), [(21.5, "Half busy"), (12.75, "Drowsy")])
def test_the_badge_says_why_she_is_brief(player, clock, hours, state):
    begin_daily_life(player)
    clock.pass_time(hours=hours)
    next_minute(player)
    assert player.play.presence.accessibleName().startswith(state)


@pytest.mark.usefixtures("asleep")
def test_an_earlier_moment_keeps_its_own_time(player):
    while not player.play.in_the_past:
        player.press("PgUp")
    assert (shown_time(player), player.play.presence.accessibleName()[:4]) == ("19:00", "Free")


@pytest.mark.usefixtures("asleep")
def test_continue_plays_her_answer_which_can_be_retold_but_not_edited(player, clock):
    play = player.play
    clock.pass_time(hours=5)
    next_minute(player)
    assert "has an answer" in play.presence.accessibleName()
    player.click(play.wait_button)
    player.read_on()
    answer = player.view
    assert not answer.presence.owes_reply
    assert (play.edit_button.isVisible(), play.again_button.isVisible()) == (False, True)
    player.press("Ctrl+R")
    assert (player.view.parent, player.view.node == answer.node) == (answer.parent, False)


@pytest.mark.usefixtures("asleep")
def test_a_line_does_not_hide_the_answer_that_she_was_about_to_give(player, clock):
    clock.pass_time(hours=5)
    next_minute(player)
    player.type("Are you up?")
    player.press("Return")
    assert (player.view.line, player.view.presence.owes_reply) == (None, False)
    assert player.play.reply.text() == "Are you up?"


def test_what_she_does_unasked_keeps_the_draft_and_offers_no_retelling(player, clock):
    begin_daily_life(player)
    play = player.play
    player.say("Hello")
    player.type("Half a thou")
    clock.pass_time(minutes=61)
    assert play.is_at_rest
    play.show_unasked(player.run(player.window.game.live(watching=True)).view)
    player.settle()
    assert "keeping the halt" in play.panel.text
    assert play.reply.text() == "Half a thou"
    assert (play.edit_button.isVisible(), play.again_button.isVisible()) == (False, False)


def test_the_screen_is_not_at_rest_under_a_sheet_or_during_an_edit(player, clock):
    begin_daily_life(player)
    player.say("Hello")
    for key in ("F2", "Ctrl+L"):
        player.press(key)
        assert not player.play.is_at_rest
        player.press("Esc")
        assert player.play.is_at_rest


def test_every_kind_of_entry_has_a_name():
    assert set(KINDS) == set(get_args(EntryKind))


@pytest.mark.parametrize(
    ("kind", "what", "changes", "words"),
    [
        ("exception", "stays_up", {}, "Nana stayed up for you"),
        ("errand", "done: note: milk", {}, "You saw an errand through\n“note: milk”"),
        ("errand", "ignored: milk", {}, "A reminder went unanswered"),
        ("habit", "stretch", {}, "“stretch”"),
        ("drifted", "closed", {"drift": -0.017}, "Nana closed up a little\nOpenness −0.02"),
        ("stirred", "her_day", {"joy": 9}, "Something in Nana's own day"),
    ],
)
def test_the_ledger_has_words_for_daily_life(qapp, kind, what, changes, words):
    plain = {"id": "1e1", "node": "1", "turn": 1, "by": "engine", "reason": "", "quote": ""}
    flags = {"witnessed": True, "voidable": False, "voided": False}
    entry = Entry(kind=kind, what=what, changes=changes, time=MONDAY_EVENING, **plain, **flags)
    assert words in EntryCard("Nana", entry).spoken()
