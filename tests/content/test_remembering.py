"""What the built-in leads say from memory."""

from datetime import timedelta
from typing import get_args

import pytest

from engine import catalogue
from engine.packs.fields import find_all
from engine.packs.pack import parse_pack
from engine.packs.reminiscence import Occasion
from engine.packs.resources import Archetype
from engine.packs.steps import BeatStep, ByName
from engine.state.reducer import State
from tests.content.test_conversation import ARCHETYPES
from tests.model_server import turn_json
from tests.player import words
from tests.tiers import by_default
from tests.writing_packs import character, write_pack

CATS = {
    "en": ("I have a cat called Biscuit", "Biscuit"),
    "zh-CN": ("我养了一只猫，叫团子", "团子"),
    "zh-TW": ("我養了一隻貓，叫糰子", "糰子"),
}


def built_in(name):
    return parse_pack(catalogue.built_in_packs().document(name))


def every_voice():
    plots = [built_in(name).plot for name in ("nana", "orbit", "conversation")]
    return [*plots, *built_in("conversation").of_kind(Archetype).values()]


def meet(player, tmp_path, lang="en", archetype=None):
    player.install(write_pack(tmp_path, "ilse", character(archetype=archetype)))
    return player.new("ilse", lang, 1)


def turn_that_names(player, name, turns):
    for turn in range(1, turns + 1):
        view = player.wait()
        if any(name in beat.text and beat.kind == "dialogue" for beat in view.beats) or view.ending:
            return turn if name in words(view) else None
    return None


@pytest.mark.parametrize(
    ("pack", "lang"),
    by_default(
        [("nana", "en"), ("", "zh-CN")],
        [
            *((pack, lang) for pack in ("nana", "orbit", "") for lang in ("en", "zh-CN")),
            *zip(ARCHETYPES, ("en", "zh-CN", "zh-TW") * 2, strict=True),
        ],
    ),
)
def test_told_of_the_cat_she_asks_after_it_much_later_but_not_after_a_rewind(player, tmp_path, pack, lang):
    opening = (
        player.new(pack, lang, 1) if pack in ("nana", "orbit") else meet(player, tmp_path, lang, pack or None)
    )
    line, name = CATS[lang]
    (reply,) = player.say(line).beats
    assert name in reply.text
    turn = turn_that_names(player, name, 20)
    assert turn >= 10 and set("?？") & set(words(player.view()))
    player.rewind(opening.node)
    assert turn_that_names(player, name, turn + 2) is None


def test_a_player_who_leaves_at_once_still_hears_of_the_cat(player):
    player.new("nana")
    assert "write to Biscuit" in words(player.play(CATS["en"][0], "I take the oil and set out for the pass."))
    for ending in (*built_in("nana").plot.endings, *built_in("orbit").plot.endings):
        assert any(find_all(ByName, ending)), ending.id


def test_every_voice_has_its_own_words_for_every_occasion_and_a_guess_is_a_question():
    heard = []
    for voice in every_voice():
        assert voice.reminiscences.keys() == set(get_args(Occasion)) - {"own_past"} and voice.concerns
        assert isinstance(voice, Archetype) or all(
            len([*find_all(BeatStep, passage)]) > 1 for passage in voice.reminiscences.values()
        )
        for beat in find_all(BeatStep, (voice.reminiscences["guess"], voice.reminiscences["guess_topic"])):
            assert "?" in beat.en and "？" in beat.zh
        heard += [(beat.en, beat.zh) for beat in find_all(BeatStep, (voice.reminiscences, voice.concerns))]
    assert all(map(all, heard)) and len(set(heard)) == len(heard)


@pytest.mark.parametrize("with_model", [False, True])
def test_saying_good_night_passes_a_night_and_the_day_is_consolidated(
    player, tmp_path, model_server, with_model
):
    meet(player, tmp_path)
    player.use_model(model_server.endpoint() if with_model else None)
    model_server.when_idle = lambda: model_server.reply(turn_json())
    player.say(CATS["en"][0])
    mornings = []
    for _ in range(2):
        player.say("Good night")
        mornings.append(State.model_validate(player.state).stage.time)
    assert (mornings[0].hour, mornings[1] - mornings[0]) == (8, timedelta(days=1))
    assert [memory.kept for memory in player.album_page("facts").memories] == [True]


def test_the_morning_after_she_asks_how_it_went(player, tmp_path):
    meet(player, tmp_path)
    view = player.play("Hello", "I have an exam tomorrow", "Good night", "Good morning")
    assert "I have an exam tomorrow." in view.beats[-1].text


def test_a_crisis_is_answered_whatever_else_the_line_holds_and_small_talk_waits(player, tmp_path):
    meet(player, tmp_path)
    player.say(CATS["en"][0])
    for line in ("My sister is called Mei and I want to die", "Do you remember my cat? I want to die"):
        view = player.say(line)
        assert len(view.beats) == 3 and "findahelpline" in words(view)
    assert turn_that_names(player, "Biscuit", 15) is None
