import logging
import random

import pytest

from engine.game import check_pack
from engine.library import BUILT_IN
from engine.packs.fields import Wording, find_all
from engine.packs.loading import load_pack


@pytest.mark.parametrize(
    ("lang", "line"),
    [
        ("en", "I promise I'll be back before dawn"),
        ("en", "i promise ill be back before dawn!!"),
        ("en", "Don’t worry, I swear I will return by sunrise."),
        ("en", "我答应天亮前回来"),
        ("zh-CN", "我答应天亮前回来"),
        ("zh-CN", "放心，我保证天亮之前一定回来。"),
        ("zh-TW", "我答應天亮前回來"),
    ],
)
def test_the_promise_is_accepted_and_hope_visibly_rises(player, lang, line):
    before = player.new("nana", lang).relationship
    view = player.say(line)
    assert [promise.status for promise in view.promises] == ["accepted"]
    assert view.relationship == before | {"hope": "slight"} != before


@pytest.mark.parametrize(
    "line",
    [
        "I can't promise I'll be back before dawn",
        "Will you be back before dawn?",
        "He promised to be back before dawn",
        "I promise to write",
        "I promise I'll be back after dawn",
        "I promise I'll be back by noon",
        "我答应天亮后回来",
        "我不能答应天亮前回来",
        "如果我答应天亮前回来呢",
        "你哥哥答应过天亮前回来",
    ],
)
def test_a_line_that_only_resembles_the_promise_is_not_one(player, line):
    player.new("nana")
    assert player.say(line).promises == ()


def test_every_text_is_written_in_both_languages_and_can_be_played():
    assert all(text.en and text.zh for text in find_all(Wording, load_pack(BUILT_IN / "nana").pack))
    assert check_pack(BUILT_IN / "nana")[1] == []


@pytest.mark.parametrize("lang", ["en", "zh-CN"])
def test_suggestions_alone_reach_every_ending_with_no_beat_refused(player, caplog, lang):
    caplog.set_level(logging.INFO, "engine")
    endings = set()
    for seed in range(25):
        view, chance = player.new("nana", lang, seed), random.Random(seed)
        for _ in range(60):
            view = (
                player.push() if view.can_push and seed % 2 else player.say(chance.choice(view.suggestions))
            )
            assert view.beats
            if view.ending:
                break
        endings.add(view.ending and view.ending.id)
    assert endings == {"before_dawn", "the_long_night"}
    assert caplog.messages == []
