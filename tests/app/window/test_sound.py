"""The real mixer plays into SDL's dummy device. Each test file is told apart by its length."""

import io
import logging
import shutil
import threading
import wave

import miniaudio
import pygame
import pytest
import yaml
from PySide6.QtCore import QPoint

from app.settings import load_settings
from app.window.audio import mixer
from app.window.title import title_scene
from engine import catalogue
from tests.app.script_process import ROOT
from tests.model_server import turn_json
from tests.player import ORCHARD

TENTHS = {"wind": 1, "bees": 2, "drip": 3, "tune": 4, "dirge": 5, "sounds/bell": 6, "sounds/gate": 7}
NAMES = {tenths: name.removeprefix("sounds/") for name, tenths in TENTHS.items()}
YARD, SHED = {"wind", "bees", "tune"}, {"wind", "drip", "dirge"}


def wav(tenths):
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((2, 2, mixer.RATE, 0, "NONE", ""))
        writer.writeframes(bytes(4 * tenths * mixer.RATE // 10))
    return file.getvalue()


def name_of(sound):
    return NAMES.get(round(sound.get_length() * 10), "title")


def sounding():
    if not pygame.mixer.get_init():
        return {}
    sounds = [pygame.mixer.Channel(index).get_sound() for index in range(pygame.mixer.get_num_channels())]
    return {name_of(sound): sound for sound in sounds if sound}


def hear(player, names):
    player.until(lambda: sounding().keys() == names)
    return sounding()


@pytest.fixture
def pack(tmp_path_factory, monkeypatch):
    """The orchard, with sound, as the only story."""
    folder = shutil.copytree(ORCHARD, tmp_path_factory.mktemp("content") / "orchard")
    monkeypatch.setattr(catalogue, "BUILT_IN", folder.parent)
    (folder / "media/sounds").mkdir(parents=True)
    for name, tenths in TENTHS.items():
        (folder / f"media/{name}.wav").write_bytes(wav(tenths))
    *others, plot = yaml.safe_load_all((folder / "story.yaml").read_text(encoding="utf-8"))
    plot["scenes"][0]["backdrops"] = {"ambience": ["wind.wav", "bees.wav"], "music": "tune.wav"}
    plot["scenes"][1]["backdrops"] = {"ambience": ["wind.wav", "drip.wav"], "music": "dirge.wav"}
    next(move for move in plot["moves"] if move["id"] == "enter_shed")["do"] = [
        {"text": "The gate swings. " * 40, "sound": "sounds/gate.wav"},
        {"go": "shed"},
        {"text": "A bell hangs here.", "sound": "sounds/bell.wav"},
    ]
    (folder / "story.yaml").write_text(yaml.safe_dump_all([*others, plot]), encoding="utf-8")
    return folder


@pytest.fixture
def device(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(mixer, "FADE_MS", 60)


@pytest.fixture
def one_shots(pack, device, monkeypatch):
    """The names of those played, in order."""
    played = []

    class Noted(pygame.mixer.Sound):
        def __init__(self, buffer):
            assert threading.current_thread() is not threading.main_thread()
            super().__init__(buffer=buffer)

        def play(self, repeats, fade_ms):
            if not repeats:
                played.append(name_of(self))
            return super().play(repeats, fade_ms=fade_ms)

    monkeypatch.setattr(pygame.mixer, "Sound", Noted)
    return played


def test_loops_follow_the_beat_being_read_and_a_shared_one_carries_on(player, one_shots):
    player.new_story()
    wind = hear(player, YARD)["wind"]
    player.type("I enter the shed")
    player.press("Return")
    assert one_shots == ["gate"]
    hear(player, YARD)
    player.read_on()
    assert hear(player, SHED)["wind"] is wind
    assert one_shots == ["gate", "bell"]


def test_a_reopened_node_has_its_loops_and_repeats_no_sound(player, one_shots):
    player.new_story()
    player.say("I enter the shed")
    player.press("F2", "Esc", "F7")
    hear(player, {"title"})
    player.click(player.window.title.continue_button)
    hear(player, SHED)
    player.press("F5", "Home", "Return")
    hear(player, YARD)
    assert one_shots == ["gate", "bell"]


def test_a_failed_turn_does_not_repeat_the_sound_of_the_page_it_goes_back_to(player, one_shots, model_server):
    player.new_story(model_server.endpoint())
    model_server.reply(turn_json([{"kind": "narration", "text": "It rings.", "cue": {"sound": "bell"}}]))
    player.say("What is that?")
    model_server.reply(turn_json(), cut_at=20)
    player.say("And that?")
    assert player.window.notice.isVisible()
    assert (player.play.panel.text, one_shots) == ("It rings.", ["bell"])


def test_beats_that_are_passed_over_make_no_sound(player, one_shots):
    player.new_story()
    player.type("I enter the shed")
    player.press("Return")
    player.say("I am sorry")
    hear(player, SHED)
    assert one_shots == ["gate"]


def test_volumes_apply_at_once_and_are_kept(player, one_shots):
    player.new_story()
    before = hear(player, YARD)["tune"].get_volume()
    player.press("F6")
    sheet = player.window.sheet
    sheet.music.setFocus()
    player.press("Left", "Left")
    assert sounding()["tune"].get_volume() < sounding()["wind"].get_volume() == before
    player.click(sheet.effects, QPoint(1, 9))
    hear(player, {"tune"})
    player.press("Esc")
    player.say("I enter the shed")
    hear(player, {"dirge"})
    saved = load_settings(player.data_dir)[0]
    assert (saved.music_volume, saved.effects_volume, one_shots) == (60, 0, [])


def test_a_muted_game_leaves_the_device_alone_until_it_is_turned_up(player, one_shots):
    player.new_story(music_volume=0, effects_volume=0)
    assert not pygame.mixer.get_init()
    player.run(player.window.preferences.change(effects_volume=50))
    hear(player, {"wind", "bees"})


def test_quitting_stops_everything(player, one_shots):
    player.new_story()
    player.type("I enter the shed")
    player.press("Return", wait=False)
    player.quit()
    assert not pygame.mixer.get_init()


@pytest.mark.parametrize(
    "damaged", [b"OggS and then nothing", b"", wav(0)], ids=["junk", "empty", "no frames"]
)
def test_a_damaged_file_is_passed_over(player, pack, device, damaged):
    for name in ("bees", "sounds/gate"):
        (pack / f"media/{name}.wav").write_bytes(damaged)
    player.new_story()
    hear(player, YARD - {"bees"})
    player.say("I enter the shed")
    assert not player.window.notice.isVisible()


def test_with_no_device_the_game_is_silent_and_says_nothing(player, pack, capfd, caplog):
    player.new_story()
    assert "A bell hangs here." in player.say("I enter the shed")
    assert not pygame.mixer.get_init()
    assert not player.window.notice.isVisible()
    assert [record for record in caplog.records if record.levelno >= logging.WARNING] == []
    assert capfd.readouterr() == ("", "")


def test_a_loop_dropped_before_it_is_heard_does_not_play_on(player, device, monkeypatch):
    monkeypatch.setattr(mixer, "FADE_MS", 600_000)
    output = mixer.Mixer()
    output.open()
    try:
        output.loop({("music", wav(4))})
        output.loop(set())
        assert not pygame.mixer.get_busy()
    finally:
        output.close()


def test_the_built_in_sounds_decode_and_leave_room_to_be_mixed(player):
    files = list((ROOT / "content/nana/media").glob("*/*.ogg"))
    title = player.run(title_scene())
    assert {ROOT / title.music, *(ROOT / path for path in title.ambience)} <= set(files)
    for file in files:
        peak = max(miniaudio.decode(file.read_bytes()).samples[::7])
        assert 0.01 < peak / 2**15 < 0.5, file
