import json
import sys
import threading
from functools import partial

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from app.settings import Connection
from app.voice.listening import microphone
from app.window.listening import push_to_talk
from app.window.listening.wording import ADVICE
from app.window.voice.sheet import show_voice_settings
from tests.app.window.talking import TALK, Device, hold_button, hold_key, let_go
from tests.audio_server import AudioServer
from tests.voices import in_a_room, read_wav, shaken, silence, vowel

STEADY, SHAKING = in_a_room(vowel(0.6)), in_a_room(shaken(vowel(0.6)))


@pytest.fixture
def server():
    server = AudioServer()
    server.heard = "I'm fine."
    yield server
    server.close()


@pytest.fixture
def device(monkeypatch):
    return Device(monkeypatch)


@pytest.fixture
def talker(player, server, device):
    connection = Connection(url=server.endpoint().url, model="ears")
    player.new_story(listening="server", connections={"transcription": connection})
    return player


def speak(player, device, samples=STEADY, *, wait=True):
    hold_key(player)
    device.say(samples)
    let_go(player, wait=wait)


def speak_to_a_slow_server(player, device, server):
    """Returns what lets it answer."""
    may_answer, asked = threading.Event(), len(server.requests)

    def answer(handler):
        may_answer.wait(20)
        server.send(handler, 200, json.dumps({"text": server.heard}), "application/json", {})

    server.answer(answer)
    speak(player, device, wait=False)
    player.until(lambda: len(server.requests) > asked)
    return may_answer.set


def told(player):
    return player.window.notice.advice


def change(player, **values):
    player.run(player.window.preferences.change(**values))
    player.settle()


def test_the_words_wait_at_the_cursor_and_the_microphone_is_open_only_while_held(talker, device, server):
    talk, box, node = talker.window.talk, talker.play.reply, talker.view.node
    talker.type("Well, Really")
    talker.press(*["Left"] * 6)
    assert not device.is_open
    hold_key(talker)
    device.say(STEADY)
    talker.until(lambda: max(talk.row.levels) > 0.3)
    assert (device.is_open, talk.row.state) == (True, "listening")
    let_go(talker, wait=False)
    assert talk.row.state == "writing"
    talker.settle()
    assert not device.is_open
    assert (box.text(), talker.view.node) == ("Well, I'm fine. Really", node)
    sent = read_wav(server.requests[0]["file"])
    assert (len(sent), sent.std()) == (len(STEADY), pytest.approx(STEADY.std(), rel=0.05))
    talker.press("Ctrl+Z")
    assert box.text() == "Well, Really"

    hold_button(talker)
    device.say(STEADY)
    QTest.mouseMove(talker.window.windowHandle(), QPoint(5, 5))
    assert device.is_open
    QTest.mouseRelease(talker.window.windowHandle(), Qt.MouseButton.LeftButton, pos=QPoint(5, 5))
    talker.settle()
    assert not device.is_open and "I'm fine." in box.text()


def test_whatever_takes_the_player_away_closes_the_microphone_and_sends_nothing(
    talker, device, server, qtbot
):
    other = QWidget()
    qtbot.addWidget(other)

    def go_to_another_window():
        other.show()
        talker.until(other.isActiveWindow)

    for interrupt in (
        partial(talker.press, "Ctrl+Esc"),
        partial(talker.click, talker.play.menu["backlog"]),
        go_to_another_window,
        partial(change, talker, listening="off"),
    ):
        hold_key(talker)
        device.say(STEADY)
        assert device.is_open
        interrupt()
        talker.until(lambda: not device.is_open)
        let_go(talker)
        talker.window.show_sheet(None)
        talker.window.activateWindow()
        talker.until(talker.window.isActiveWindow)
    hold_key(talker)
    assert not device.is_open and not talker.window.talk.button.isVisible()
    assert (server.requests, talker.play.reply.text()) == ([], "")


def test_a_key_that_is_let_go_while_the_device_opens_closes_it_with_no_help_from_the_window(
    talker, device, server
):
    device.may_open.clear()
    QTest.keyPress(talker.window.windowHandle(), TALK.key(), TALK.keyboardModifiers())
    talker.until(lambda: device.is_open)
    let_go(talker, wait=False)
    device.may_open.set()
    assert device.has_closed.wait(20)
    talker.settle()
    assert (told(talker), talker.window.talk.row.state, server.requests) == (ADVICE["too_short"], None, [])
    assert threading.current_thread() not in device.threads
    speak(talker, device)
    assert talker.play.reply.text() == "I'm fine."


def test_the_time_limit_ends_a_recording_and_a_repeating_key_starts_no_other(talker, device, monkeypatch):
    hold_key(talker)
    device.say(STEADY)
    monkeypatch.setattr(push_to_talk, "MOST_SECONDS", 0)
    talker.until(talker.play.reply.text)
    for modifier in (TALK.keyboardModifiers(), Qt.KeyboardModifier.NoModifier):
        repeat = QKeyEvent(QEvent.Type.KeyPress, TALK.key(), modifier, "g", True)
        QApplication.sendEvent(talker.window.windowHandle(), repeat)
        talker.settle()
    assert (device.is_open, talker.play.reply.text()) == (False, "I'm fine.")


def test_a_repeat_that_x11_leaves_unmarked_does_not_end_the_recording(talker, device, server, monkeypatch):
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: "xcb")
    hold_key(talker)
    device.say(STEADY)
    for kind in (QEvent.Type.KeyRelease, QEvent.Type.KeyPress):
        event = QKeyEvent(kind, TALK.key(), TALK.keyboardModifiers())
        QApplication.sendEvent(talker.window.windowHandle(), event)
        assert device.is_open
    let_go(talker)
    talker.until(talker.play.reply.text)
    assert (device.is_open, len(server.requests)) == (False, 1)


@pytest.mark.peer_failure("late_work")
def test_late_words_spare_typing_and_an_input_method_and_follow_no_one_elsewhere(talker, device, server):
    box = talker.play.reply
    answer = speak_to_a_slow_server(talker, device, server)
    talker.type("Typed")
    box.selectAll()
    answer()
    talker.settle()
    assert box.text() == "Typed I'm fine."

    box.clear()
    answer = speak_to_a_slow_server(talker, device, server)
    talker.compose("ni")
    answer()
    talker.until(lambda: box._not_composing._waiters)
    talker.compose("", commit="你")
    talker.settle()
    assert box.text() == "你I'm fine."

    box.clear()
    begin_another = talker.window.enter_story(partial(talker.window.game.new, "nana", "en"))
    for leave in (partial(talker.press, "Esc"), partial(talker.run, begin_another)):
        answer = speak_to_a_slow_server(talker, device, server)
        leave()
        answer()
        talker.settle()
        assert (box.text(), talker.window.talk.row.state, told(talker)) == ("", None, None)


def test_each_failure_says_what_to_do(talker, device, server, monkeypatch):
    for samples, reason in (
        (STEADY[:900], "too_short"),
        (silence(1), "no_signal"),
        (STEADY[:4800], "no_words"),
    ):
        speak(talker, device, samples)
        assert told(talker) == ADVICE[reason]
    assert server.requests == []
    server.refuse(401)
    speak(talker, device)
    assert "key" in told(talker).remedy and not told(talker).connection
    server.heard = " [BLANK_AUDIO] "
    speak(talker, device)
    assert told(talker) == ADVICE["no_words"]

    hold_key(talker)
    device.is_plugged_in = False
    talker.until(lambda: told(talker) == ADVICE["microphone_failed"])
    speak(talker, device)
    assert told(talker) == ADVICE["no_microphone"]
    monkeypatch.setattr(microphone, "is_refused", lambda: True)
    speak(talker, device)
    assert told(talker) == ADVICE["not_allowed"]

    device.is_plugged_in = True
    monkeypatch.setitem(sys.modules, "faster_whisper", None)
    for values, reason in (({"connections": {}}, "no_server"), ({"listening": "local"}, "no_extra")):
        change(talker, **values)
        hold_key(talker)
        talker.settle()
        assert told(talker) == ADVICE[reason]
        talker.until(lambda: not device.is_open)
        let_go(talker)
    assert talker.play.reply.text() == ""


def test_the_tone_goes_only_with_the_words_that_were_spoken(talker, device, monkeypatch):
    game, row, box, tones = talker.window.game, talker.window.talk.row, talker.play.reply, []
    say = game.say

    def noting(line, *listeners, tone=None):
        tones.append(tone)
        return say(line, *listeners, tone=tone)

    def retype():
        box.clear()
        talker.type("I'm fine.")

    monkeypatch.setattr(game, "say", noting)
    for edit, is_kept in (
        (partial(talker.type, " Honestly."), True),
        (retype, False),
        (partial(box.fill, "Where is the lantern?"), False),
        (partial(talker.click, row.dismiss_button), False),
        (partial(change, talker, hear_tone=False), False),
    ):
        speak(talker, device, SHAKING)
        assert row.state == "tone"
        edit()
        assert row.isVisible() == is_kept
        talker.press("Return")
        talker.read_on()
        assert bool(tones[-1]) == is_kept and not row.isVisible()
    assert tones[0].tremor > 0.5


def test_a_shaking_voice_is_not_fine_even_after_a_turn_that_was_stopped(talker, device):
    def noticed():
        talker.press("Return")
        talker.read_on()
        return "tone" in {entry.what for entry in talker.run(talker.window.game.ledger()).entries}

    speak(talker, device, STEADY)
    assert not noticed()
    speak(talker, device, SHAKING)
    talker.play.reply.submitted.emit()
    talker.play.turns.stop()
    talker.settle()
    assert talker.play.reply.text() == "I'm fine."
    assert noticed()


def test_a_line_that_is_spoken_as_an_edit_has_its_tone_even_after_a_turn_that_was_stopped(talker, device):
    talker.say("Hello.")
    talker.press("Ctrl+L")
    talker.play.reply.clear()
    speak(talker, device, SHAKING)
    assert talker.window.talk.row.state == "tone"
    talker.play.reply.submitted.emit()
    talker.play.turns.stop()
    talker.settle()
    assert (talker.play.drafts.editing, talker.window.talk.row.state) == (True, "tone")
    talker.press("Return")
    entries = talker.run(talker.window.game.ledger()).entries
    assert talker.view.line == "I'm fine." and "tone" in {entry.what for entry in entries}


def test_a_server_is_tested_before_it_is_used_and_its_key_goes_to_the_store(player, store, server, device):
    player.launch()
    player.run(show_voice_settings(player.window, player.window.close_sheet))
    player.click(player.window.sheet.tabs.options["listening"])
    section, preferences, url = (
        player.window.sheet.listening,
        player.window.preferences,
        server.endpoint().url,
    )
    player.click(section.way.options["server"])
    form = section.server
    for field, text in ((form.address, url), (form.key, "sk-hush")):
        player.paste(field, text)
    for status, body, cause in (
        (500, "{}", " reported an error"),
        (200, "<html></html>", "'s answer is not a transcript"),
        (404, "{}", " has no such model or path"),
    ):
        server.refuse(status, body)
        player.click(form.test_button)
        assert form.status.verdict.headline == f"The transcription server{cause}"
    assert (form.status.verdict.tone, preferences.settings.connections) == ("bad", {})
    player.click(form.test_button)
    assert form.status.verdict.tone == "good" and not device.is_open
    assert preferences.settings.connections["transcription"] == Connection(
        url=url, model="whisper-1", had_key=True
    )
    assert preferences.keys.get(url) == "sk-hush"
    assert "sk-hush" not in (player.data_dir / "settings.json").read_text()
