"""The speaker with a server for its engine."""

import struct

import pytest

from app.voice.speaking import NARRATOR, choice_key, plain, shaping, studio
from engine.view.voice import Delivery, SpokenView, VoiceView
from tests.app.voice.speaking.measuring import measure
from tests.audio_server import hum, wav_of


@pytest.fixture(autouse=True)
def connected(listener, server):
    listener.speaker.use(server.endpoint())


def asked(server, field="input"):
    return [request[field] for request in server.requests]


def line(words="Hello.", delivery=None, **voice):
    who = VoiceView(key="nana", name="Nana", timbre="female", **voice)
    return SpokenView(words=words, voice=who, delivery=delivery or Delivery())


def test_a_line_starts_and_finishes_and_a_replay_asks_nothing(listener, server):
    assert listener.hear("*Hello*, 娜娜 😀") is listener.hear("*Hello*, 娜娜 😀")
    assert listener.events == ["started", "finished"]
    assert asked(server) == ["Hello, 娜娜"]


def test_nothing_is_asked_for_dots_or_with_no_device_or_while_off(listener, server):
    listener.hear("……")
    assert listener.events == ["finished"]
    listener.outlet.fault = "no_device"
    listener.do(lambda: listener.speaker.prepare([plain("Later.")], "en"))
    listener.hear("Hello.")
    assert listener.events == ["no_device", "finished"]
    assert listener.run(listener.speaker.trouble("en")) == "no_device"
    listener.speaker.use("off")
    listener.hear("Hello.")
    assert listener.events == server.requests == listener.run(listener.speaker.voices("en")) == []


def test_the_next_few_lines_are_prepared_after_the_one_that_is_wanted(listener, server):
    def turn_the_page():
        listener.speaker.prepare([plain(word) for word in ("two", "three", "four", "five")], "en")
        listener.speaker.say(plain("one"), "en")

    listener.do(turn_the_page, until=lambda: len(server.requests) == 4)
    assert listener.hear("two") and listener.hear("four")
    assert asked(server) == ["one", "two", "three", "four"]


def test_a_prepared_line_reaches_the_outlet_within_the_call_unless_its_voice_has_changed(listener, server):
    speaker, cued = listener.speaker, []
    listener.do(
        lambda: speaker.prepare([line("One."), line("Two.")], "en"), until=lambda: len(server.requests) == 2
    )

    def say():
        speaker.say(line("One."), "en")
        cued.append(len(listener.outlet.cued))

    def choose_and_say():
        speaker.choose({choice_key("server", "en", "nana"): "onyx"})
        say()

    for act in (say, choose_and_say):
        listener.do(act, until=lambda: not speaker.is_speaking)
    assert cued == [1, 1]
    assert ("One.", "onyx") in zip(asked(server), asked(server, "voice"), strict=True)


def test_what_is_wanted_does_not_wait_for_what_is_being_prepared(listener, server):
    server.hang()
    listener.do(lambda: listener.speaker.prepare([plain("later")], "en"), until=server.holding.is_set)
    assert listener.hear("now")


def test_a_stopped_line_is_never_heard_of_again(listener, server):
    server.hang()
    listener.do(lambda: listener.speaker.say(plain("one"), "en"), until=server.holding.is_set)
    assert listener.speaker.is_speaking
    listener.do(listener.speaker.stop)
    server.release()
    assert not listener.speaker.is_speaking and listener.events == []
    assert [listener.hear("two")] == listener.outlet.clips


def test_the_cache_drops_the_least_lately_heard_and_can_be_emptied(listener, server, monkeypatch):
    monkeypatch.setattr(studio, "CACHE_BYTES", 2 * len(listener.hear("a").pcm))
    for words in "bacab":
        listener.hear(words)
    listener.do(listener.speaker.forget)
    listener.hear("b")
    assert asked(server) == list("abcbb")


def test_a_preview_beats_the_players_choice_which_beats_the_authors(listener, server):
    listener.hear(line(wanted="Coral"))
    listener.speaker.choose({choice_key("server", "en", "nana"): " af_bella "})
    listener.hear(line(wanted="Coral"))
    listener.hear(line(), voice="onyx")
    listener.hear(line(), voice="")
    assert asked(server, "voice")[:3] == ["coral", "af_bella", "onyx"]
    assert asked(server, "voice")[3] in ("nova", "shimmer")


def test_an_authors_voice_that_the_server_lacks_is_asked_for_once(listener, server):
    server.refuse(400)
    assert listener.hear(line("One.", wanted="f3")) and listener.hear(line("Two.", wanted="f3"))
    first, *later = asked(server, "voice")
    assert first == "f3" and len(later) == 2 and "f3" not in later


def test_a_mistyped_choice_is_a_fault(listener, server):
    listener.speaker.choose({choice_key("server", "en", NARRATOR): "nobody"})
    server.refuse(400)
    listener.hear("Hello.")
    assert listener.events == ["model_error", "finished"]


@pytest.mark.parametrize(
    ("status", "body", "reason"),
    [
        (401, "{}", "model_denied"),
        (404, "{}", "model_not_found"),
        (200, "<html></html>", "not_audio"),
        (200, b"\x00\x01" * 99, "not_audio"),
        (200, wav_of(hum(3)), "not_audio"),
    ],
    ids=["key", "path", "page", "noise", "endless"],
)
def test_a_fault_is_named_and_the_next_line_is_tried(listener, server, monkeypatch, status, body, reason):
    monkeypatch.setattr(shaping, "LONGEST_SECONDS", 2)
    server.refuse(status, body)
    listener.hear("Hello.")
    assert listener.events == [reason, "finished"]
    assert listener.hear("Hello.")


def streamed(wav):
    """A server that streams cannot know the length."""
    return wav[:4] + b"\xff" * 4 + wav[8:40] + b"\xff" * 4 + wav[44:]


def aiff(samples):
    """At 22,050 Hz, as macOS writes it."""
    common = struct.pack(">4sIhIh", b"COMM", 18, 1, len(samples), 16) + bytes.fromhex("400dac44000000000000")
    sound = struct.pack(f">II{len(samples)}h", 0, 0, *(round(32767 * sample) for sample in samples))
    chunks = b"AIFF" + common + struct.pack(">4sI", b"SSND", len(sound)) + sound
    return struct.pack(">4sI", b"FORM", len(chunks)) + chunks


@pytest.mark.parametrize(
    "file",
    [
        streamed(wav_of(hum(0.5))),
        wav_of([sample for sample in hum(0.5, rate=44_100) for _ in "lr"], 44_100, channels=2),
        aiff(hum(0.5, rate=22_050)),
    ],
    ids=["streamed", "stereo", "aiff"],
)
def test_any_usual_file_keeps_its_length_and_pitch(listener, server, file):
    server.speech = lambda _request: file
    heard = measure(listener.hear("Hello."))
    assert (heard.seconds, heard.hertz) == pytest.approx((0.5, 200), rel=0.02)


@pytest.mark.parametrize("samples", [[], [0] * 999, [0.5]], ids=["empty", "silent", "click"])
def test_next_to_no_sound_is_no_fault(listener, server, samples):
    server.speech = lambda _request: wav_of(samples)
    listener.hear(line(delivery=Delivery(rate=2, pitch=1.3)))
    assert set(listener.events) <= {"started", "finished"}


def test_a_server_that_knows_nothing_of_feeling_is_given_it_all_the_same(listener, server):
    server.speech = lambda _request: wav_of([0] * 9000 + hum(0.5) + [0] * 9600 + hum(0.5))
    calm = measure(listener.hear(line()), breaks=1)
    clip = listener.hear(
        line(delivery=Delivery(rate=0.625, pitch=0.8, volume=0.5, pauses=2), rate=2, pitch=1.5)
    )
    moved = measure(clip, breaks=1)
    assert (calm.speech, calm.pauses, calm.hertz) == pytest.approx((1, 0.4, 200), rel=0.04)
    assert (moved.speech, moved.pauses, moved.hertz) == pytest.approx((0.8, 0.64, 240), rel=0.04)
    assert moved.decibels - calm.decibels == pytest.approx(-6, abs=0.3)
    assert clip.loudness_at(0.2) > 0.2 and clip.loudness_at(0.7) == clip.loudness_at(9) == 0
