import numpy as np
import pytest

from app.voice.listening.likeness import tone_of
from app.voice.listening.recording import Heard, Recording
from app.voice.listening.samples import RATE, samples_of
from app.voice.listening.tone import has_voice, measure, syllables
from app.voice.listening.tracks import track
from app.voice.listening.transcript import tidy
from app.voice.listening.tremor import tremor
from engine.view.voice import Tone
from tests.voices import in_a_room, shaken, silence, vowel

# Five syllables a second that rise and fall as far as Mandarin's tones do.
TONES = np.concatenate(
    [np.append(vowel(0.17, hertz, glide), silence(0.03)) for hertz, glide in [(160, 6), (240, -8)] * 4]
)


@pytest.mark.parametrize(
    ("encoding", "zero", "full", "rate", "channels"),
    [("uint8", 128, 127, 8000, 1), ("int16", 0, 2**15, 44_100, 2), ("int32", 0, 2**31, 96_000, 6)],
)
def test_any_format_gives_the_same_samples(encoding, zero, full, rate, channels):
    frames = np.zeros((rate, channels))
    frames[:, -1] = 0.5 * np.sin(2 * np.pi * 200 * np.arange(rate) / rate)
    content = np.round(frames * full + zero).astype(encoding).tobytes()
    samples = samples_of(Recording(content, rate, channels, encoding))
    assert np.abs(samples - 0.5 * np.sin(2 * np.pi * 200 * np.arange(RATE) / RATE))[50:-50].max() < 0.02


def test_rate_loudness_and_pauses_leave_out_the_waiting_and_the_click_of_the_key():
    word, click = vowel(0.5), np.full(80, 0.5, np.float32)
    samples = np.concatenate([click, silence(1), word, silence(1), word, silence(2), click])
    tone = measure(track(in_a_room(samples, gain=-10)), "我不知道")
    assert tone.rate == pytest.approx(4, rel=0.1)
    assert tone.pauses == pytest.approx(0.5, abs=0.04)
    assert tone.loudness == pytest.approx(20 * np.log10(word.std()) - 10, abs=1)


@pytest.mark.parametrize("gain", [0, -30])
@pytest.mark.parametrize("voice", [vowel(1, 90), vowel(1, 260, -7), TONES], ids=["level", "falling", "tones"])
def test_only_a_voice_that_shakes_has_tremor(voice, gain):
    assert (
        tremor(track(in_a_room(voice, 15, gain))) < 0.5 < tremor(track(in_a_room(shaken(voice, 8), 15, gain)))
    )


def test_noise_and_hum_are_no_voice_but_a_whisper_is():
    noise = np.random.default_rng(0).normal(0, 0.02, RATE).astype(np.float32)
    assert not has_voice(track(noise)) and not has_voice(track(vowel(2, 100)))
    assert measure(track(in_a_room(noise)), "hush").tremor == 0


def test_syllables_are_counted_in_both_languages():
    lines = ("I'm fine.", "我没事。", "She wanted little candles", "We walked home", "the boxes", "我叫 Nana")
    assert list(map(syllables, lines)) == [2, 3, 7, 3, 3, 4]


def test_a_transcript_takes_the_storys_script_and_loses_what_nobody_said():
    assert tidy(" 我们去圖書館, 好嗎?", "zh-CN") == "我们去图书馆，好吗？"
    assert tidy("我们去圖書館,3.5公里", "zh-TW") == "我們去圖書館，3.5公里"
    assert tidy("(wind) Hello,\n<b>you</b>\x00", "en") == "Hello, <b>you</b>"
    assert tidy("♪ ... [Music]", "en") == ""


def test_a_line_keeps_its_tone_through_corrections_but_not_through_a_rewrite():
    calm, shaky = (Tone(rate=4, loudness=-20, tremor=tremor, pauses=0) for tremor in (0, 1))
    assert tone_of("I’m fine!", [Heard("I'm find", shaky)]) == shaky
    assert tone_of("我没事。", [Heard("我没是", shaky)]) == shaky
    assert tone_of("I'm fine", [Heard("I'm sorry", shaky)]) == shaky
    assert tone_of("I'm going home now", [Heard("I'm fine", shaky)]) is None
    assert tone_of("I'm fine, and here is a long typed story", [Heard("I'm fine", shaky)]) is None
    assert tone_of("Oh. I am fine", [Heard("Oh.", calm), Heard("I am fine", shaky)]).tremor == 0.75
