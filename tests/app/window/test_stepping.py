"""Going back and forward without leaving the play screen: the wheel, the Page keys and the strip."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from app.window import hotkeys
from app.window.kit.canvas import unit
from tests.app.window.reading import ASK, VOW, hear, orchard, spin  # noqa: F401
from tests.model_server import turn_json

pytestmark = pytest.mark.usefixtures("orchard")


@pytest.fixture
def views(player):
    """The opening and two turns, of one page each."""
    player.new_story()
    views = [player.view]
    for line in (VOW, ASK):
        player.say(line)
        views.append(player.view)
    return views


def stop_point(strip, index):
    return QPoint(round(strip.stop_x(index) * unit(strip)), strip.height() // 2)


def test_stepping_goes_by_pages_then_turns_and_retraces(player, model_server):
    player.new_story(model_server.endpoint())
    for beats in (("One.", "Two."), ("Three.", "Four.")):
        hear(player, model_server, *beats)
        player.read_on()
    sounded, passed = [], []
    player.play.reader.reached.connect(sounded.append)
    for key in ["PgUp"] * 5 + ["PgDown"] * 5:
        player.press(key)
        passed.append(player.play.panel.text)
    opening = "“My bees have left me.”"
    assert passed == ["Three.", "Two.", "One.", opening, opening, "One.", "Two.", "Three.", "Four.", "Four."]
    assert (sounded, len(player.nodes()), player.play.ribbon.isVisible()) == ([], 3, False)


def test_the_past_is_true_marked_and_branches_when_answered(player, views):
    play = player.play
    spin(player, 120, times=2)
    player.settle()
    assert player.view == player.window.game.view() == views[0]
    assert (play.ribbon.mode, play.wait_button.caption) == ("past", "Forward")
    player.say(ASK)
    fork = player.view
    assert (fork.parent, fork.promises, play.ribbon.mode) == (views[0].node, (), None)
    assert play.strip.stops[0].ways == 2


def test_reading_on_in_the_past_retraces_past_a_fork_without_news(player, views):
    play = player.play
    player.press("PgUp", "PgUp")
    player.click(play.ribbon.wait_button)
    assert (player.view.parent, player.view.line) == (views[0].node, None)
    player.run(player.window.rewind(views[2].node))
    for go_on in (lambda: player.press("Space"), lambda: player.click(play.wait_button)):
        player.press("PgUp", "PgUp")
        go_on()
        assert player.view == views[1]
        player.click(play.panel)
        assert (player.view, play.toasts.queue, len(player.nodes())) == (views[2], [], 4)


def test_one_click_returns_to_the_latest_turn_however_far(player, views):
    for _turn in range(5):
        player.press("Ctrl+Return")
        player.read_on()
    latest = player.view
    spin(player, 120, times=12)
    player.settle()
    player.click(player.play.ribbon.latest_button)
    assert player.view == latest
    player.run(player.window.rewind(views[0].node))
    player.settle()
    player.click(player.play.ribbon.latest_button)
    assert player.view == latest


def test_a_touchpad_adds_up_and_a_fast_spin_stops_at_the_ends(player, views):
    spin(player, 10, times=11, phase=Qt.ScrollPhase.ScrollUpdate)
    spin(player, 120, times=3, phase=Qt.ScrollPhase.ScrollMomentum)
    player.settle()
    assert player.view == views[2]
    spin(player, 10, phase=Qt.ScrollPhase.ScrollUpdate)
    player.settle()
    assert player.view == views[1]
    for angle, end in ((120, views[0]), (-120, views[2])):
        spin(player, angle, times=60, over=player.play.reply)
        player.settle()
        assert (player.view, len(player.nodes()), player.window.notice.advice) == (end, 3, None)


def test_nothing_steps_while_a_turn_is_told(player, model_server):
    player.new_story(model_server.endpoint())
    hear(player, model_server, "One.")
    parent = player.view.node
    model_server.reply(turn_json(), hold_at=1)
    player.press("Ctrl+Return", "PgUp", wait=False)
    player.until(model_server.holding.is_set)
    spin(player, 120)
    player.click(player.play.strip, stop_point(player.play.strip, 0), wait=False)
    model_server.release()
    player.settle()
    assert (player.view.parent, player.window.notice.advice) == (parent, None)


def test_the_strip_previews_and_goes_by_mouse_and_keyboard(player, views):
    strip = player.play.strip
    QTest.mouseMove(player.window.windowHandle(), strip.mapTo(player.window, stop_point(strip, 1)))
    assert (strip.card.isVisible(), strip.card.stop.node.id) == (True, views[1].node)
    player.click(strip, stop_point(strip, 0))
    assert (player.view, strip.here, len(strip.stops)) == (views[0], 0, 3)
    while not strip.hasFocus():
        player.press("Tab")
    player.press("End", "Left")
    assert (strip.card.stop.node.id, player.view) == (views[1].node, views[0])
    player.press("Return")
    assert (player.view, player.play.reply.hasFocus(), strip.card.isVisible()) == (views[1], True, False)


def test_the_strip_bookmarks_the_turn_and_shows_the_branch_name(player, views):
    strip, game = player.play.strip, player.window.game
    player.click(strip.bookmark)
    assert (strip.bookmark.isChecked(), player.run(game.map()).bookmarks) == (True, {views[2].node: ""})
    player.press("PgUp")
    assert not strip.bookmark.isChecked()
    player.press("PgDown", hotkeys.BOOKMARK, "F4")
    player.run(game.name_branch(views[2].node, "<b>{0}</b>&x"))
    player.press("Esc")
    assert (player.run(game.map()).bookmarks, strip.branch_name) == ({}, "<b>{0}</b>&x")
