import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QPoint, Qt
from PySide6.QtTest import QTest

from app.window.stage import stage
from app.window.tray import floating
from tests.app.window.books import held
from tests.app.window.desktop import OFF_SCREEN, Desktop
from tests.app.window.handing_over import card, drop

pytestmark = OFF_SCREEN


@pytest.fixture
def desktop(player, monkeypatch):
    return Desktop(player, monkeypatch)


def accompany(desktop):
    desktop.choose("companion")
    companion = desktop.attendant.companion
    desktop.player.until(companion.isActiveWindow)
    return companion


def say(desktop, line):
    companion = desktop.attendant.companion
    QTest.keyClicks(companion.line, line + "\r")
    desktop.player.settle()
    pages = [companion.bubble.text]
    while companion.reader.unread:
        desktop.click(companion.bubble)
        pages.append(companion.bubble.text)
    return pages


def test_it_plays_real_turns_and_the_full_window_takes_over(desktop, player):
    desktop.launch()
    desktop.begin_daily_life()
    companion = accompany(desktop)
    assert (desktop.window.isVisible(), list(companion.stage.frame.cast)) == (False, ["nana"])
    assert companion.windowFlags() & Qt.WindowType.WindowStaysOnTopHint
    pages = say(desktop, "What have you been up to?")
    view = desktop.window.game.view()
    assert (view.line, view.beats[-1].text[-8:] in pages[-1]) == ("What have you been up to?", True)
    QTest.keyClicks(companion.line, "And then")
    desktop.click(companion.window_button)
    assert (desktop.attendant.companion, player.play.isVisible(), player.view) == (None, True, view)
    assert (player.play.reader.unread, player.play.reply.text()) == (False, "And then")


def test_it_can_be_left_while_its_picture_is_being_made(desktop, player, monkeypatch):
    desktop.launch()
    desktop.begin_daily_life()
    with held(monkeypatch, stage, "render_frame") as rendering:
        desktop.attendant.icon.entries["companion"].trigger()
        player.until(lambda: rendering.is_set() and desktop.attendant.companion)
        desktop.window.come_forward()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    player.settle()
    assert (desktop.window.notice.advice, player.play.isVisible()) == (None, True)


def test_it_shows_why_she_is_away_and_her_answer_when_she_is_back(desktop):
    desktop.launch()
    desktop.begin_daily_life()
    companion = accompany(desktop)
    desktop.pass_time(hours=15)
    assert "14:30" in companion.whereabouts.absence[0]
    assert companion.whereabouts.absence[1] == "Sleeping off the night shift"
    say(desktop, "I left some apples on the step.")
    desktop.pass_time(hours=5)
    assert (companion.whereabouts.absence, companion.view) == ((), desktop.window.game.view())


def test_an_answer_that_she_owes_is_not_passed_over(desktop):
    desktop.launch()
    desktop.begin_daily_life()
    companion = accompany(desktop)
    desktop.pass_time(hours=15)
    say(desktop, "I left some apples on the step.")
    desktop.now = desktop.now.replace(hour=15)
    say(desktop, "Are you up?")
    assert (companion.view.presence.owes_reply, companion.line.text()) == (False, "Are you up?")


def test_a_reminder_is_answered_in_it(desktop):
    desktop.launch()
    desktop.begin_daily_life()
    companion = accompany(desktop)
    say(desktop, "remind me in 5 minutes to feed the cat")
    desktop.pass_time(minutes=5)
    desktop.click(companion.cards.shown[0].done_button)
    assert (companion.cards.shown, desktop.errands()) == ([], [])


@pytest.mark.peer_failure("stuck_input")
def test_a_failed_turn_gives_the_line_back_and_says_why(desktop, model_server):
    desktop.launch(model_server.endpoint())
    desktop.begin_daily_life()
    companion = accompany(desktop)
    model_server.refuse(401)
    [said] = say(desktop, "Hello there")
    assert (companion.line.text(), said.endswith("The full window says more.")) == ("Hello there", True)
    desktop.close(companion)
    assert desktop.window.notice.isVisible()


def test_it_is_dragged_and_remembers_its_place(desktop, player):
    desktop.launch()
    desktop.begin_daily_life()
    companion = accompany(desktop)
    handle, start = companion.windowHandle(), companion.pos()
    QTest.mousePress(handle, Qt.MouseButton.LeftButton, pos=QPoint(170, 150))
    QTest.mouseMove(handle, QPoint(110, 110))
    QTest.mouseRelease(handle, Qt.MouseButton.LeftButton, pos=QPoint(170, 150))
    player.quit()
    desktop.launch(in_tray=True)
    assert accompany(desktop).pos() == start - QPoint(60, 40)


@pytest.mark.parametrize("record", [b"9000 -9000", b"1" * 30 + b" 5", b"\xff here"])
def test_it_comes_back_onto_the_screen(desktop, player, record):
    (player.data_dir / floating.FILE_NAME).write_bytes(record)
    desktop.launch()
    desktop.begin_daily_life()
    companion = accompany(desktop)
    assert companion.screen().availableGeometry().contains(companion.geometry())


@pytest.mark.parametrize("has_tray", [True, False])
def test_it_goes_to_the_tray_only_if_there_is_one(desktop, has_tray):
    desktop.has_tray = has_tray
    desktop.launch()
    desktop.begin_daily_life()
    companion = accompany(desktop)
    assert companion.tray_button.isVisible() == has_tray
    companion.tray_button.click()
    assert (desktop.attendant.companion, desktop.window.isVisible()) == (None, not has_tray)


def test_a_card_keeps_company_too(desktop, player, tmp_path_factory):
    desktop.launch()
    drop(player, card(tmp_path_factory.mktemp("cards"), "Ilse", first_mes="Mind the stairs."))
    player.press("Return")
    companion = accompany(desktop)
    assert (companion.windowTitle(), len(companion.stage.frame.cast)) == ("Ilse", 1)
    assert "Mind the stairs." in companion.bubble.text


def test_with_no_story_the_window_says_so(desktop):
    desktop.launch(in_tray=True)
    desktop.choose("companion")
    assert (desktop.attendant.companion, desktop.window.notice.isVisible()) == (None, True)
