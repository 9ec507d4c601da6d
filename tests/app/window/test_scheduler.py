import asyncio
from datetime import timedelta
from zoneinfo import ZoneInfo

import pytest
import tzlocal
from PySide6.QtCore import QTimer

from engine import clock
from engine.errors import GameError
from tests.app.window.desktop import OFF_SCREEN, Desktop

pytestmark = OFF_SCREEN


@pytest.fixture
def desktop(player, monkeypatch):
    return Desktop(player, monkeypatch)


def leave_a_note(desktop):
    """At ten the next morning, when she is asleep until half past two."""
    desktop.begin_daily_life()
    desktop.pass_time(hours=15)
    desktop.player.read_on()
    desktop.player.say("I left some apples on the step.")
    assert desktop.player.view.presence.owes_reply


def test_a_reminder_fires_at_its_time_and_once(desktop):
    desktop.launch()
    desktop.remind("stretch", "in 20 minutes")
    desktop.pass_time(minutes=19, seconds=59.75)
    assert (desktop.cards, desktop.attendant.scheduler.findChild(QTimer).interval()) == ([], 250)
    desktop.pass_time(seconds=0.25)
    desktop.pass_time(minutes=1)
    assert (desktop.cards, desktop.notifications) == (["stretch"], [("Reminder", "stretch")])


def test_one_asked_for_in_talk_comes_in_her_voice(desktop, player):
    desktop.launch()
    desktop.begin_daily_life()
    player.say("remind me in 5 minutes to feed the cat")
    desktop.pass_time(minutes=5)
    [(title, text)] = desktop.notifications
    assert (title, desktop.cards, "feed the cat" in text) == ("Nana", [text], True)


def test_one_that_was_missed_fires_on_the_title_screen_and_its_card_returns(desktop, player):
    desktop.launch()
    desktop.remind("stretch", "in 20 minutes")
    for _start in range(2):
        player.quit()
        desktop.now += timedelta(minutes=21) if not desktop.notifications else timedelta()
        desktop.launch()
        assert (desktop.window.title.isVisible(), desktop.cards) == (True, ["stretch"])
    assert len(desktop.notifications) == 1


def test_with_nothing_to_wait_for_no_timer_runs(desktop):
    desktop.launch()
    assert not desktop.attendant.scheduler.findChild(QTimer).isActive()


@pytest.mark.peer_failure("wrong_clock")
def test_a_daily_reminder_follows_a_change_of_zone(desktop):
    desktop.launch()
    desktop.remind("pills", "every day at 20:00")
    desktop.now = desktop.now.astimezone(ZoneInfo("Asia/Tokyo"))
    desktop.pass_time(seconds=1)
    assert desktop.cards == ["pills"]


def test_a_clock_that_was_far_ahead_and_is_put_right_is_noticed(desktop):
    desktop.launch()
    desktop.remind("pills", "every day at 20:00")
    desktop.pass_time(days=30)
    desktop.click(desktop.attendant.cards.shown[0].done_button)
    desktop.pass_time(days=-30)
    desktop.pass_time(hours=1)
    assert desktop.cards == ["pills"]


@pytest.mark.peer_failure("wrong_clock")
def test_the_systems_zone_is_read_again(monkeypatch):
    try:
        with monkeypatch.context() as patch:
            for period, zone in enumerate(("Asia/Tokyo", "Europe/Paris")):
                patch.setenv("TZ", zone)
                patch.setattr(clock.time, "monotonic", lambda period=period: 60.0 * period)
                assert clock.zone_name(clock.system_clock()) == zone
    finally:
        clock.system_clock()
    assert clock.system_clock().tzinfo == tzlocal.get_localzone()


def test_a_slow_answer_holds_up_no_reminder(desktop, player, monkeypatch):
    desktop.launch()
    desktop.remind("stretch", "in 20 minutes")
    answered, live = asyncio.Event(), desktop.window.game.live

    async def slowly(**how):
        await answered.wait()
        return await live(**how)

    monkeypatch.setattr(desktop.window.game, "live", slowly)
    desktop.window.errands_changed.emit()
    desktop.pass_time(minutes=20, wait=False)
    player.until(lambda: desktop.cards)
    answered.set()
    assert desktop.notifications == [("Reminder", "stretch")]


def test_a_failure_is_told_once_and_tried_again_ever_later(desktop, monkeypatch):
    desktop.launch()
    desktop.remind("stretch", "in 20 minutes")
    tries, told, start = [], [], desktop.now + timedelta(minutes=20)

    async def refuse():
        tries.append((desktop.now - start).seconds)
        raise GameError("save_disk_full", "")

    desktop.attendant.scheduler.failed.connect(told.append)
    with monkeypatch.context() as patch:
        patch.setattr(desktop.window.game, "ring", refuse)
        desktop.pass_time(minutes=20)
        for _second in range(25):
            desktop.pass_time(seconds=1)
    assert (tries, len(told), desktop.window.notice.isVisible()) == ([0, 2, 7, 22], 1, True)
    desktop.pass_time(seconds=30)
    assert desktop.cards == ["stretch"]


def test_her_answer_is_shown_when_she_wakes_and_the_box_is_left_alone(desktop, player):
    desktop.launch()
    leave_a_note(desktop)
    player.type("And I")
    desktop.pass_time(hours=5)
    assert player.view == desktop.window.game.view()
    assert (player.view.presence.owes_reply, player.play.reply.text()) == (False, "And I")
    assert desktop.notifications == []


@pytest.mark.parametrize(("key", "back"), [("F2", "Esc"), ("Ctrl+L", "Esc")])
def test_she_waits_while_the_player_is_busy_with_the_story(desktop, player, key, back):
    desktop.launch()
    leave_a_note(desktop)
    noted = player.view.node
    player.press(key)
    desktop.pass_time(hours=5)
    assert desktop.window.game.view().node == noted
    player.press(back)
    desktop.pass_time(seconds=1)
    assert noted != player.view.node == desktop.window.game.view().node


def test_she_waits_for_a_page_to_be_read(desktop, player):
    desktop.launch()
    player.run(desktop.window.enter_story(lambda: desktop.window.game.new("nana", time="real"), read=False))
    opening = player.view.node
    desktop.pass_time(hours=15)
    assert (player.play.reader.unread, desktop.window.game.view().node) == (True, opening)
    player.read_on()
    desktop.pass_time(seconds=1)
    assert player.view.node == opening
    desktop.pass_time(seconds=10)
    assert player.view.presence.availability == "asleep"


def test_an_answer_that_comes_under_a_sheet_is_shown_after_it(desktop, player, monkeypatch):
    desktop.launch()
    leave_a_note(desktop)
    answered, live, noted = asyncio.Event(), desktop.window.game.live, player.view.node
    asked = asyncio.Event()

    async def slowly(**how):
        asked.set()
        await answered.wait()
        return await live(**how)

    monkeypatch.setattr(desktop.window.game, "live", slowly)
    desktop.pass_time(hours=5, wait=False)
    player.until(asked.is_set)
    player.press("F2", wait=False)
    player.until(lambda: desktop.window.sheet)
    answered.set()
    player.settle()
    assert player.view.node == noted != desktop.window.game.view().node
    player.press("Esc")
    assert player.view.node == desktop.window.game.view().node


def test_in_the_tray_only_what_she_says_makes_a_node(desktop, player):
    desktop.launch(keep_in_tray=True, speaks_first=False)
    desktop.begin_daily_life()
    opening = player.view.node
    desktop.close()
    desktop.pass_time(hours=15)
    assert desktop.window.game.view().node == opening


def test_a_click_on_her_message_opens_its_story_at_the_first_page(desktop, player):
    desktop.launch(keep_in_tray=True)
    leave_a_note(desktop)
    story = player.view.story
    player.quit()
    desktop.launch(in_tray=True)
    desktop.pass_time(hours=5)
    assert [title for title, _text in desktop.notifications] == ["Nana"]
    desktop.attendant.icon.in_tray.messageClicked.emit()
    player.settle()
    assert (player.play.isVisible(), player.view.story) == (True, story)
    assert player.view.beats[0].text[:12] in player.play.panel.text + player.play.reader.page.lead_in
