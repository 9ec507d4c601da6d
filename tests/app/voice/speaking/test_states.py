"""The same line in the six states, from real espeak. `pytest -s` prints the table."""

import math
import re
import sys

import pytest

from engine.mind.prosody import BY_STATE, scaled
from engine.view.voice import Delivery, SpokenView, VoiceView
from tests.app.voice.speaking.measuring import measure

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="espeak is the engine only on Linux")

LINES = {
    "en": "You are here, then. Leave your umbrella by the wall, and warm your hands.",
    "zh-CN": "原来你在这里。把雨伞留在门外，来暖一暖手。",
}
CLEAR_FEELING = 50


@pytest.mark.parametrize("timbre", ["female", "male"])
@pytest.mark.parametrize("lang", LINES)
def test_length_pitch_and_loudness_differ_as_the_rules_say(listener, lang, timbre):
    listener.speaker.use("built_in")
    voice = VoiceView(key="nana", name="Nana", timbre=timbre)
    rules, heard = {state: scaled(state, CLEAR_FEELING) for state in BY_STATE}, {}
    for state, rule in rules.items():
        line = SpokenView(words=LINES[lang], voice=voice, delivery=Delivery(state=state, **rule._asdict()))
        heard[state] = got = measure(listener.hear(line, lang), len(re.findall("[,.，。].", line.words)))
        print(f"\n{lang} {timbre} {state}: {got.seconds:.2f} s, {got.hertz:.0f} Hz,", end=" ")
        print(f"{got.decibels:.1f} dB, pauses {got.pauses:.2f} s", end="")

    calm = heard["calm"]
    assert len(heard) == 6 and calm.pauses > 0.4
    for state, rule in rules.items():
        got = heard[state]
        assert got.seconds == pytest.approx((calm.speech + calm.pauses * rule.pauses) / rule.rate, rel=0.03)
        assert got.pauses == pytest.approx(calm.pauses * rule.pauses / rule.rate, rel=0.15)
        assert got.hertz == pytest.approx(calm.hertz * rule.pitch, rel=0.03)
        assert got.decibels == pytest.approx(calm.decibels + 20 * math.log10(rule.volume), abs=0.7)
    for measured, ruled in (("hertz", "pitch"), ("decibels", "volume"), ("pauses", "pauses")):
        assert sorted(rules, key=lambda state: getattr(heard[state], measured)) == sorted(
            rules, key=lambda state: getattr(rules[state], ruled)
        )
