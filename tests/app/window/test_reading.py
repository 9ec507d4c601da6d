"""Auto, Skip, hiding the interface, the heartbeat, and the shape of the page."""

from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QRegion
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.window import hotkeys
from app.window.play import pacing, presenting, toasts
from app.window.play.heartbeat import height_for
from app.window.play.reader import _LETTERS_A_SECOND
from tests.app.window.reading import VOW, change, hear, orchard  # noqa: F401
from tests.model_server import turn_json

pytestmark = pytest.mark.usefixtures("orchard")
LONG = " ".join(f"Bee number {number} goes by." for number in range(40))


@pytest.fixture
def play(player, model_server):
    player.new_story(model_server.endpoint())
    return player.play


def running_timers(play):
    return [timer for timer in play.findChildren(QTimer) if timer.isActive()]


def test_auto_reads_to_the_input_and_stays_armed(player, model_server, play, monkeypatch):
    monkeypatch.setattr(pacing, "lingering_ms", lambda page, pause: 1)
    player.click(play.menu["auto"])
    for turn in (2, 3):
        hear(player, model_server, "One.", "Two.", f"Last of turn {turn}.")
        player.until(lambda: not play.reader.unread)
        assert (play.panel.text, len(player.nodes())) == (f"Last of turn {turn}.", turn)
        assert play.menu["auto"].isChecked()
        assert running_timers(play) == []
    player.press(hotkeys.AUTO)
    assert not play.menu["auto"].isChecked()


def test_auto_waits_by_length_and_setting_and_pauses_under_a_sheet(player, model_server, play):
    hear(player, model_server, "Hm.", LONG)
    short = play.reader.page
    player.press("Space", hotkeys.AUTO)
    long = play.reader.page
    assert pacing.lingering_ms(short, 50) < pacing.lingering_ms(long, 50) < pacing.lingering_ms(long, 100)
    player.press("F4")
    assert running_timers(play.pacer) == []
    change(player, auto_pause=100)
    player.press("Esc")
    (timer,) = running_timers(play.pacer)
    assert timer.interval() > pacing.lingering_ms(long, 50)


def test_skip_is_silent_and_stops_at_a_warning_and_at_the_input(player, model_server, play):
    hear(player, model_server, "One.", "Two.", "Careful.", "Four.", "Five.")
    beats = [
        b.model_copy(update={"kind": "warning"}) if b.text == "Careful." else b for b in player.view.beats
    ]
    play.begin(player.view.model_copy(update={"beats": tuple(beats)}), read=False)
    sounded = []
    play.reader.reached.connect(sounded.append)
    for stop in ("Careful.", "Five."):
        player.press(hotkeys.SKIP)
        player.until(lambda: not play.menu["skip"].isChecked())
        assert play.panel.text == stop
    assert (sounded, len(player.nodes())) == ([], 2)


def test_a_click_or_a_key_only_stops_skip_and_a_sheet_pauses_it(player, model_server, play, monkeypatch):
    monkeypatch.setattr(pacing, "_SKIP_MS", 600_000)
    hear(player, model_server, "One.", "Two.")
    for stop in (
        lambda: player.click(play.panel),
        lambda: player.press("Space"),
        lambda: player.press("Left"),
    ):
        player.click(play.menu["skip"])
        assert play.menu["skip"].isChecked()
        stop()
        assert (play.menu["skip"].isChecked(), play.panel.text) == (False, "One.")
    player.press(hotkeys.SKIP, "F4")
    assert (play.pacer.skipping, running_timers(play.pacer)) == (True, [])
    player.press("Esc")
    assert len(running_timers(play.pacer)) == 1


def test_whatever_brings_the_interface_back_does_nothing_else(player, model_server, play):
    hear(player, model_server, "One.", "Two.")

    def click(button):
        return lambda: QTest.mouseClick(player.window.windowHandle(), button, pos=QPoint(300, 100))

    def key(name):
        return lambda: player.press(name)

    def from_the_menu():
        player.click(play.menu["more"])
        player.click(play.menu["hide"])

    for hide, show in (
        (from_the_menu, click(Qt.MouseButton.LeftButton)),
        (click(Qt.MouseButton.RightButton), key("Space")),
        (click(Qt.MouseButton.MiddleButton), key("Left")),
        *((key(hotkeys.HIDE), key(name)) for name in ("F2", "Tab", "Ctrl+Return", hotkeys.HIDE)),
    ):
        hide()
        assert not any(
            widget.isVisible() for widget in (play.panel, play.clock, play.strip, play.menu["auto"])
        )
        show()
        assert (play.panel.isVisible(), play.reply.hasFocus()) == (True, True)
        assert (play.panel.text, play.reply.text(), player.window.sheet) == ("One.", "", None)


def test_the_heartbeat_travels_while_she_thinks_unless_motion_is_reduced(player, model_server, play):
    heartbeat = play.panel.heartbeat
    at_rest = heartbeat.grab().toImage()
    model_server.reply(turn_json(), hold_at=1)
    player.type("I hum.")
    player.press("Return", wait=False)
    player.until(lambda: heartbeat.head > 100)
    assert play.panel.plate.name == player.view.player
    change(player, reduced_motion=True)
    assert running_timers(heartbeat) == []
    assert heartbeat.grab().toImage() != at_rest
    assert play.reply.placeholderText() == "Odile is thinking…"
    model_server.release()
    player.settle()
    assert not heartbeat.thinking


def test_the_heartbeat_is_as_tall_as_she_is_close(player, play):
    heights = []
    for band in ("faint", "growing", "deep"):
        play.begin(player.view.model_copy(update={"relationship": {"trust": band, "hope": band}}), read=True)
        heights.append(play.panel.heartbeat.amplitude)
    assert heights[0] * 2 < heights[1] < heights[2] == height_for({"trust": "deep"})


def test_recutting_keeps_the_readers_place(player, model_server, play):
    hear(player, model_server, LONG)
    player.press("Space")
    page = play.reader.page
    first_words = page.text[: page.text.index(".")]
    for size, text_size in (((480, 900), 100), ((480, 900), 160), ((800, 450), 80)):
        player.window.resize(*size)
        change(player, text_size=text_size)
        now = play.reader.page
        assert now.lines != page.lines
        assert first_words in now.text
        assert max(map(now.lettering.width, now.lines)) <= play.reader.measure.width + 1
    change(player, text_size=100)
    assert play.reader.page == page
    player.read_on()
    change(player, text_size=160, font="DejaVu Sans")
    assert (play.reader.unread, play.reader.page.lettering.family) == (False, "DejaVu Sans")


def test_typing_repaints_only_the_new_letters(player, model_server, play, monkeypatch):
    monkeypatch.setitem(_LETTERS_A_SECOND, "slow", 0)
    play.reader.speed = "slow"
    hear(player, model_server, LONG)
    asked = []
    monkeypatch.setattr(play.panel, "update", asked.append)
    monkeypatch.setitem(_LETTERS_A_SECOND, "slow", 60)
    player.until(lambda: play.reader.written > 8)
    assert asked
    assert max(area.width() * area.height() for area in asked) < play.panel.width() * play.panel.height() / 50


def test_pages_and_news_are_announced_once(player, monkeypatch):
    heard = []
    for module in (presenting, toasts):
        monkeypatch.setattr(module, "announce", lambda widget, text: heard.append(text))
    player.new_story()
    offered = player.view.suggestions
    player.say(VOW)
    player.press("F4", "Esc")
    first, suggestions, second, news, later = filter(None, heard)
    assert (first, second) == ("Odile: “My bees have left me.”", "Odile: “Take this.”")
    assert suggestions.startswith(f"Suggestion 1: {offered[0]}")
    assert later.startswith(f"Suggestion 1: {player.view.suggestions[0]}")
    assert "Now carrying: Bee smoker" in news


@pytest.mark.parametrize(("size", "text_size"), [((480, 900), 100), ((480, 900), 160), ((700, 450), 160)])
def test_tab_reaches_everything_and_nothing_overlaps(player, model_server, play, size, text_size):
    hear(player, model_server, "One.")
    player.window.resize(*size)
    change(player, text_size=text_size)

    def tab_round():
        met = [QApplication.focusWidget()]
        while not (player.press("Tab") or QApplication.focusWidget() is met[0]):
            met.append(QApplication.focusWidget())
        return met

    def face(widget):
        halo = widget.height() // 6 + 1 if getattr(widget, "HALO", 0) else 1
        area = widget.rect().adjusted(halo, halo, -halo, -halo)
        return area.translated(widget.mapTo(play, QPoint()))

    shown = tab_round()
    assert [
        (one.accessibleName(), other.accessibleName())
        for one, other in combinations(shown, 2)
        if face(one).intersects(face(other)) and not one.isAncestorOf(other)
    ] == []
    player.click(play.menu["more"])
    shown = tab_round()
    entries = (entry for name, entry in play.menu.items() if name not in ("newer", "go_on"))
    assert {*entries, play.teller, play.meter, play.strip, play.edit_button} <= set(shown)
    assert all(widget.accessibleName() and play.rect().contains(face(widget)) for widget in shown)
    player.press("Esc", "F3")
    assert player.window.sheet.accessibleName() == "Belongings"


def test_a_screenshot_leaves_the_interface_hidden(player, play, monkeypatch):
    seen = []

    async def shoot():
        seen.append(play.panel.isVisible())

    monkeypatch.setattr(player.window.camera, "shoot", shoot)
    player.press(hotkeys.HIDE, hotkeys.SCREENSHOT)
    assert (seen, play.panel.isVisible()) == ([False], False)


def test_continue_comes_back_to_the_page_that_was_up(player, model_server):
    player.new_story(model_server.endpoint())
    hear(player, model_server, "One.", "Two.", "Three.")
    player.press("Space")
    player.quit()
    player.launch()
    player.click(player.window.title.continue_button)
    assert player.read_on() == "Two.\nThree."
    player.press("F7")
    player.click(player.window.title.continue_button)
    assert player.read_on() == "Three."


def test_the_stage_lives_on_behind_a_hidden_interface_and_typing_loses_no_letter(player):
    player.new_story()
    player.press("Ctrl+I")
    stage = player.window.stage
    stage.advance(1)
    assert isinstance(stage._covered_pixels, QRegion)
    QTest.keyClick(player.window.windowHandle(), "h")
    player.type("ello")
    assert player.play.reply.text() == "hello"
