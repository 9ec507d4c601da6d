"""Imported cards and The Strawberry Count, on the wall clock."""

import re
from datetime import timedelta
from functools import cache

import pytest

from engine.checking.report import read_through
from engine.packs.book import Book
from engine.packs.fields import Wording, find_all
from engine.packs.resources import Archetype
from engine.packs.steps import BeatStep, Overnight, Wait, WaitUntil
from engine.state.reducer import State
from tests.built_in import built_in
from tests.player import words
from tests.tiers import by_default
from tests.writing_packs import character, write_pack

LANGS = ("en", "zh-CN")
TO_THE_TRUTH = ("I go to the corridor", "I lure it out", "I read the label", "It was you")


@cache
def source(name):
    return built_in(name)


def state(player):
    return State.model_validate(player.state)


def spoke_from(view, passage, archetype):
    voice = source("conversation").pack.of_kind(Archetype)[archetype]
    lines = (text for line in find_all(BeatStep, voice.passages[passage]) for text in line.versions)
    return any(line.replace("{{user}}", view.player) in words(view) for line in lines)


@pytest.fixture
def meet(player, tmp_path):
    def meet(archetype="cool", lang="en"):
        sheet = {"likes": ["old maps"], "goals": ["to find the source"], "relationship": {"intimacy": 25}}
        player.install(write_pack(tmp_path, "ilse", character(archetype=archetype, **sheet)))
        return player.new("ilse", lang, 3, time="real")

    return meet


@pytest.mark.parametrize("name", by_default(["orbit"], ["conversation", "orbit"]))
def test_the_pack_reads_clean_and_skips_no_time_in_daily_life(name):
    assert read_through(source(name)) == []
    moves = tuple(Book(source(name).pack, "en", daily=True).moves.values())
    assert not [step for kind in (Wait, WaitUntil, Overnight) for step in find_all(kind, moves)]


def test_what_is_written_for_anyone_gives_her_no_gender():
    daily = source("conversation").pack.plot.daily
    remembered = [happening.text for happening in daily.happenings]
    texts = [text for each in find_all(Wording, (*remembered, daily.milestones)) for text in each.versions]
    assert texts and not [text for text in texts if re.search(r"\b(s?he|her|his|him)\b|[他她]", text, re.I)]


@pytest.mark.parametrize(("archetype", "lang"), [("tsundere", "en"), ("stoic", "zh-CN")])
def test_partings_are_only_words_and_greetings_suit_the_hour(player, meet, archetype, lang):
    def say(*lines):
        return player.say(lines[LANGS.index(lang)])

    meet(archetype, lang)
    assert spoke_from(say("Good evening.", "晚上好"), "greet_evening", archetype)
    assert spoke_from(say("Thanks, good night.", "谢谢，晚安"), "goodnight", archetype)
    player.now += timedelta(hours=11)
    assert spoke_from(say("Morning!", "早上好"), "greet_morning", archetype)
    assert spoke_from(say("I'll be away for a week.", "我要出差一个星期"), "goodbye", archetype)
    assert state(player).stage.time.replace(tzinfo=player.now.tzinfo) == player.now


def test_a_new_date_brings_a_new_outing_and_keeps_a_promise(player, meet):
    def is_warned_of():
        return any(beat.kind == "warning" for beat in player.say("Let's go exploring.").beats)

    meet()
    player.play("Hello.", "I promise to come back.")
    assert not is_warned_of()
    player.now += timedelta(days=1)
    assert [promise.status for promise in player.say("Hello.").promises] == ["fulfilled"]
    assert is_warned_of()
    player.say("Let's explore it anyway. We'll keep together.")
    assert not is_warned_of()


@pytest.mark.parametrize(
    ("lang", "lines"),
    [
        ("en", ("start small", "what went wrong?", "Congratulations!")),
        ("zh-CN", ("找人问问吧", "先放一放", "恭喜你")),
    ],
)
def test_the_player_takes_part_in_each_chapter_of_her_goal(player, meet, lang, lines):
    meet(lang=lang)
    for flag, line in zip(("step_wanted", "step_failed", "step_taken"), lines, strict=True):
        player.now += timedelta(days=8)
        assert "to find the source" in words(player.say("Hello."))
        assert flag in state(player).progress.flags
        player.say(line)
        assert flag not in state(player).progress.flags


@pytest.mark.parametrize(
    ("lines", "opens_with", "has_a_dormouse"),
    [
        ((*TO_THE_TRUTH, "I sign her on"), "seventh mug", True),
        ((*TO_THE_TRUTH, "I send her home"), "photograph", True),
        (TO_THE_TRUTH[:2], "variety unknown", True),
        ((), "Evaporation", False),
    ],
)
def test_moth_goes_on_from_each_ending(player, lines, opens_with, has_a_dormouse):
    player.new("orbit", "en", 1)
    view = player.play(*lines)
    while not view.ending:
        view = player.say("I wait")
    view = player.go_on()
    assert opens_with in words(view)
    assert ("How is Seedling?" in view.suggestions) == has_a_dormouse
    assert not [item for item in state(player).items.by_id.values() if item.truth.holder == "player"]


@pytest.mark.parametrize("lang", LANGS)
def test_each_of_moths_suggestions_finds_its_own_move(player, lang):
    player.new("orbit", lang, 1, time="real")
    for move in source("orbit").pack.plot.moves:
        if move.time == "real" and move.suggest and not move.when.knows:
            player.say(move.suggest.versions[LANGS.index(lang)])
            assert state(player).progress.last_move == move.id
