"""Each transcript is typed through the facade in each language, and must reach its ending."""

import logging
import re
from pathlib import Path

import pytest
import yaml

from engine.language.writing import HAN, to_traditional
from tests.content.plays import book
from tests.tiers import by_default

TRANSCRIPTS = {path.stem: path for path in sorted(Path(__file__).with_name("transcripts").glob("*.yaml"))}


def test_there_is_a_transcript_for_every_ending():
    assert TRANSCRIPTS.keys() == {ending.id for ending in book("en").plot.endings}


@pytest.mark.parametrize("name", by_default(1, TRANSCRIPTS))
def test_a_transcript_reaches_its_ending_in_every_language(player, caplog, name):
    caplog.set_level(logging.INFO, "engine")
    transcript = yaml.safe_load(TRANSCRIPTS[name].read_text(encoding="utf-8"))
    for lang in ("en", "zh-CN", "zh-TW"):
        view = player.new("nana", lang, transcript["seed"])
        for turn in transcript["turns"]:
            if turn == "continue":
                view = player.wait()
            else:
                view = player.say(to_traditional(turn["zh-CN"]) if lang == "zh-TW" else turn[lang])
            assert view.beats
            assert all(bool(re.search(f"[{HAN}]", beat.text)) == (lang != "en") for beat in view.beats)
        assert view.ending.id == transcript["ending"]
        assert [promise.status for promise in view.promises] == transcript["promises"]
    assert caplog.messages == [], "a guard refused an authored beat"
