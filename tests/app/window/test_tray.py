from datetime import timedelta

import pytest

from app import autostart
from app.settings import load_settings
from app.window import launch
from app.window.tray.chime import chime_media
from app.window.tray.closing import ClosingQuestion
from engine.errors import GameError
from tests.app.window.desktop import OFF_SCREEN, Desktop
from tests.app.window.test_every_screen import controls, face, faults
from tests.tiers import by_default

pytestmark = OFF_SCREEN


@pytest.fixture
def desktop(player, monkeypatch):
    return Desktop(player, monkeypatch)


def ring(desktop, *texts):
    for text in texts:
        desktop.remind(text, "in 20 minutes")
    desktop.pass_time(minutes=20)
    return desktop.attendant.cards.shown[0]


def question(desktop):
    return next((each for each in desktop.window.findChildren(ClosingQuestion) if each.isVisible()), None)


def test_done_and_snooze_reach_the_list(desktop):
    desktop.launch()
    card = ring(desktop, "stretch")
    desktop.click(card.snooze_button)
    assert desktop.cards == []
    desktop.pass_time(minutes=10)
    desktop.click(card.done_button)
    assert (desktop.cards, [each.closed for each in desktop.errands(closed=True)]) == ([], ["done"])


def test_a_dismissed_card_stays_away_until_she_follows_it_up(desktop):
    desktop.launch()
    desktop.click(ring(desktop, "stretch").dismiss_button)
    desktop.remind("milk", "")
    assert desktop.cards == []
    desktop.pass_time(minutes=10)
    assert desktop.cards == ["stretch"]


def test_a_card_outlasts_her_patience_but_not_an_answer_given_elsewhere(desktop, player):
    desktop.launch(follow_ups=1)
    card = ring(desktop, "stretch", "milk")
    assert sorted(desktop.cards) == ["milk", "stretch"]
    player.run(desktop.window.game.finish_errand(card.card.errand))
    desktop.window.errands_changed.emit()
    player.settle()
    for minutes in (10, 20):
        desktop.pass_time(minutes=minutes)
    assert (len(desktop.cards), desktop.errands(), card.snooze_button.isVisible()) == (1, [], False)
    desktop.click(card.done_button)
    assert (desktop.cards, desktop.window.notice.isVisible()) == ([], False)


@pytest.mark.parametrize("size", by_default(1, [(1280, 720), (480, 900)], one_argument=True))
def test_cards_stack_over_any_screen_and_leave_the_keyboard_alone(desktop, player, size):
    desktop.launch()
    desktop.begin_daily_life()
    desktop.window.resize(*size)
    ring(desktop, "one", "two " * 70, "three", "four")
    assert player.play.reply.hasFocus()
    assert (len(desktop.cards), desktop.attendant.cards.shown[-1].behind) == (1, 3)
    assert (len(desktop.notifications), desktop.notifications[0][1].endswith("1 more")) == (1, True)
    player.press("F6")
    assert (desktop.cards, list(faults(player, floating=False))) == ([], [])
    desktop.click(desktop.attendant.slip)
    assert list(faults(player, floating=True)) == []
    for _card in range(4):
        desktop.click(desktop.attendant.cards.shown[0].done_button)
    assert desktop.errands() == []


@pytest.mark.parametrize("size", [(1280, 720), (480, 900)])
def test_on_a_sheet_a_reminder_covers_no_control(desktop, player, size):
    desktop.launch()
    desktop.begin_daily_life()
    desktop.window.resize(*size)
    ring(desktop, "stretch " * 30)
    slip = desktop.attendant.slip
    for key in ("F2", "F5", "F6", "F10"):
        player.press(key)
        covered = [each for each in controls(desktop.window) if face(each).intersects(slip.geometry())]
        assert (covered, desktop.cards, "stretch" in slip.accessibleName()) == ([slip], [], True)
        desktop.click(slip)
        assert len(desktop.cards) == 1
    player.press("Esc")
    assert (slip.isVisible(), len(desktop.cards)) == (False, 1)


def test_the_daily_page_shows_a_reminder_in_its_own_list(desktop, player):
    desktop.launch()
    desktop.begin_daily_life()
    desktop.window.resize(480, 900)
    desktop.remind("stretch", "in 20 minutes")
    player.press("Ctrl+T")
    errands = desktop.window.sheet.errands
    assert not errands.isVisible()
    desktop.pass_time(minutes=20)
    assert (desktop.cards, desktop.attendant.slip.isVisible(), errands.isVisible()) == ([], False, True)
    assert errands.list.cards[0].spoken() == "Ringing · 1"


def test_after_a_restart_the_last_to_ring_is_on_top_and_old_cards_take_her_name(desktop, player):
    desktop.launch(follow_ups=0)
    desktop.begin_daily_life()
    new = desktop.remind("new", "in 25 minutes")
    old = ring(desktop, "old").card.errand
    player.quit()
    desktop.now += timedelta(minutes=5)
    desktop.launch()
    cards = desktop.attendant.reminders.cards
    assert [(each.errand, each.speaker) for each in cards] == [(new.id, "Nana"), (old, "Nana")]
    player.quit()
    desktop.launch()
    player.click(desktop.window.title.continue_button)
    cards = desktop.attendant.reminders.cards
    assert [(each.errand, each.speaker) for each in cards] == [(new.id, "Nana"), (old, "Nana")]


def test_markup_stays_text(desktop, monkeypatch):
    monkeypatch.setattr("app.window.tray.icon.sys.platform", "linux")
    desktop.launch()
    desktop.remind("<b>tea</b> & cake", "in 20 minutes")
    assert "＜b＞tea＜/b＞ ＆ cake" in desktop.attendant.icon.in_tray.toolTip()
    desktop.pass_time(minutes=20)
    assert (desktop.notifications[0][1], desktop.cards) == ("＜b＞tea＜/b＞ ＆ cake", ["<b>tea</b> & cake"])


def test_with_no_tray_the_window_asks_for_attention_and_chimes(desktop, player, monkeypatch):
    desktop.has_tray, played = False, []
    desktop.launch()
    monkeypatch.setattr(desktop.window.soundtrack, "play_once", lambda *cue: played.append(cue))
    ring(desktop, "stretch")
    assert (desktop.notifications, desktop.alerts) == ([], [desktop.window])
    assert (played, player.run(chime_media("chime"))[:4]) == ([("chime", chime_media)], b"RIFF")


def test_closing_with_nothing_pending_asks_nothing(desktop):
    desktop.launch()
    desktop.remind("milk", "")
    desktop.close()
    assert desktop.window.closed.is_set()


def test_the_first_close_asks_and_the_answer_is_kept(desktop, player):
    desktop.launch()
    desktop.remind("stretch", "in 20 minutes")
    desktop.close()
    player.press("Esc")
    assert (question(desktop), desktop.window.title.isEnabled()) == (None, True)
    desktop.close()
    assert "only while the game runs" in question(desktop).text
    player.press("Return")
    assert (desktop.window.isVisible(), desktop.window.closed.is_set()) == (False, False)
    assert load_settings(player.data_dir)[0].keep_in_tray
    desktop.choose("show")
    desktop.close()
    assert (question(desktop), desktop.window.isVisible()) == (None, False)
    desktop.choose("quit")
    assert desktop.window.closed.is_set()


def test_with_no_tray_it_warns_once_and_never_hides(desktop, player, monkeypatch):
    monkeypatch.setattr(launch, "_PANEL_SECONDS", 0)
    desktop.has_tray = False
    desktop.launch(in_tray=True, keep_in_tray=True)
    desktop.begin_daily_life()
    desktop.close()
    assert not question(desktop).stay_button.isVisible()
    desktop.click(question(desktop).quit_button)
    assert desktop.window.closed.is_set()
    player.quit()
    desktop.launch()
    desktop.close()
    assert desktop.window.closed.is_set()


def test_a_turn_may_land_under_the_question(desktop, player):
    desktop.launch()
    desktop.begin_daily_life()
    player.window.resize(800, 450)
    offered = {name for name, entry in player.play.menu.items() if entry.isVisible()}
    desktop.close()
    player.play.turns.start(player.play.turns.saying("Good evening."))
    player.settle()
    assert question(desktop)
    player.press("Esc")
    assert (player.view.line, player.window.notice.advice) == ("Good evening.", None)
    assert {name for name, entry in player.play.menu.items() if entry.isVisible()} == offered


@pytest.mark.parametrize("arrival", ["story", "sheet", "trouble"])
def test_the_question_gives_way_to_what_was_on_its_way(desktop, player, arrival):
    desktop.launch()
    desktop.remind("stretch", "in 20 minutes")
    desktop.close()
    window = desktop.window
    if arrival == "story":
        desktop.begin_daily_life()
    elif arrival == "sheet":
        player.run(window.show_connection())
    else:
        window.troubles.show(GameError("save_disk_full", "Full."), None)
    front = window.troubles.page or window.sheet or window.play
    assert question(desktop) is None
    assert front.isEnabled() and front.isAncestorOf(window.focusWidget())


def test_the_warning_of_no_tray_does_not_answer_the_question(desktop, player):
    desktop.has_tray = False
    desktop.launch()
    desktop.remind("stretch", "in 20 minutes")
    desktop.close()
    desktop.click(question(desktop).quit_button)
    player.quit()
    desktop.has_tray = True
    desktop.launch()
    desktop.close()
    assert question(desktop).stay_button.isVisible()


@pytest.mark.parametrize("has_declined", [False, True])
def test_started_in_the_tray_it_goes_back_there_unless_declined(desktop, has_declined):
    desktop.launch(in_tray=True, asked_on_closing=has_declined)
    desktop.choose("show")
    desktop.close()
    assert desktop.window.closed.is_set() == has_declined


@pytest.mark.parametrize("has_declined", [False, True])
def test_start_at_login_keeps_it_in_the_tray_unless_declined(desktop, player, monkeypatch, has_declined):
    monkeypatch.setattr(autostart, "turn_on", lambda _folder: None)
    desktop.launch(keep_in_tray=has_declined)
    player.click(desktop.window.title.settings_button)
    player.click(desktop.window.sheet.daily_button)
    page = desktop.window.sheet.reach
    for switch in (page.keep_in_tray, page.at_login)[not has_declined :]:
        player.click(switch)
    assert page.keep_in_tray.isChecked() != has_declined
    desktop.close()
    assert desktop.window.closed.is_set() == has_declined


def test_hidden_it_is_still_and_silent(desktop, player, monkeypatch):
    desktop.launch(keep_in_tray=True)
    desktop.begin_daily_life()
    heard = []
    monkeypatch.setattr(desktop.window.soundtrack, "follow", lambda stage, _media: heard.append(stage))
    desktop.close()
    assert (desktop.window.stage.animating, heard[-1].music, heard[-1].ambience) == (False, None, ())
    desktop.window.come_forward()
    player.settle()
    assert (desktop.window.stage.animating, heard[-1].ambience) == (True, player.view.stage.ambience)
    assert heard[-1].ambience


def test_the_menu_pauses_her_and_opens_the_daily_page(desktop, player):
    desktop.launch(in_tray=True)
    assert not desktop.window.isVisible()
    desktop.choose("pause")
    assert (desktop.window.game.wishes.speaks_first, desktop.attendant.icon.entries["pause"].isChecked()) == (
        False,
        True,
    )
    desktop.choose("daily")
    assert (desktop.window.sheet.isVisible(), desktop.window.sheet.accessibleName()) == (True, "Daily")


def test_a_wipe_takes_the_cards_and_the_login_entry(desktop, player, monkeypatch, tmp_path_factory):
    monkeypatch.setattr(autostart, "SYSTEM", "linux")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path_factory.mktemp("config")))
    autostart.turn_on(player.data_dir)
    desktop.launch()
    ring(desktop, "stretch")
    player.click(desktop.window.title.settings_button)
    desktop.window.sheet.data_button.click()
    player.settle()
    desktop.window.sheet.wipe_button.click()
    player.settle()
    for button in (desktop.window.sheet.sure, desktop.window.sheet.yes_button):
        button.click()
    player.settle()
    assert (desktop.cards, autostart.is_on(player.data_dir)) == ([], False)
