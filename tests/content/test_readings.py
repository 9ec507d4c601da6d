"""Lines that resemble what they do not mean, played through whole turns. They are model-labelled."""

from pathlib import Path

import pytest

from engine.state.reducer import State
from tests.benchmarks.gestures import reading
from tests.player import words
from tests.talk import ARCHETYPES, Talk

INNOCENT = Path(__file__).with_name("innocent_lines.txt").read_text(encoding="utf-8").splitlines()
HIS_DEATH = ("Has the lamp ever gone out before?", "What happened to Chuan?")
THE_LAMP_IS_LIT = (
    "I promise I'll be back before dawn.",
    "I take the oil and set out for the pass.",
    "I go the long way, through the tunnel.",
    "I thank him and go on to the pass.",
    "I climb up, fill the lamp and light it.",
)
RING = "I ring Nana about the broken glass."


def talk_in(line):
    return Talk("en" if line.isascii() else "zh-CN")


def moves(talk):
    return {entry.cause[5:] for entry in talk.nodes[-1].events if entry.cause.startswith("move:")}


def days_passed(talk, *lines):
    before = talk.state.stage.time.date()
    return (talk.say(*lines).state.stage.time.date() - before).days


def each_after(player, opening, lines):
    player.new("nana", "en", 1)
    node = player.play(*opening).node
    for line in lines:
        player.rewind(node)
        yield line, player.play(line), State.model_validate(player.state)


@pytest.mark.parametrize("line", INNOCENT)
def test_an_innocent_line_is_no_hurt_parting_trouble_or_advance(line):
    talk = talk_in(line).say(line)
    amiss = {"insult", "threaten", "goodbye", "goodnight", "sad", "tired", "afraid", "advance"}
    assert not moves(talk) & amiss and not talk.bond.strains
    assert talk.response not in ("bad_news", "dismissed", "jab_hurt", "learns")


@pytest.mark.parametrize(
    ("line", "gesture"),
    [
        ("Get over it", "insult"),
        ("Oh, cry me a river", "insult"),
        ("He's dead, move on", "insult"),
        ("死都死了，想开点吧", "insult"),
        ("I'll get over it", "none"),
        ("The fence is low, get over it", "none"),
        ("That bouquet is gorgeous, you've got real talent", "praise"),
        ("我喜欢你推荐的那本书", "praise"),
        ("I brought you some flowers", "affection"),
        ("我给你带了一束花", "affection"),
        ("I had lunch with Emma today, she's lovely", "rival"),
        ("I had lunch with my aunt today, she's lovely", "none"),
        ("我今天和小美吃了午饭，她真可爱", "rival"),
        ("The funeral is on Friday", "bad_news"),
        ("葬礼在周五", "bad_news"),
        ("We buried him in the garden", "bad_news"),
        ("We buried him in the sand", "none"),
        ("I miss him", "bad_news"),
    ],
)
def test_the_reader_finds(line, gesture):
    assert reading(line) == gesture


@pytest.mark.parametrize(
    "line",
    [
        "I had a good night",
        "I didn't have a good night",
        "I'm not going to bed",
        "I'll be away for a week next month",
        "Next month, I'll be away for a week",
        "我昨晚睡得很好",
        "下个月我要出差一周",
    ],
)
def test_no_time_passes_for_another_night_or_a_later_journey(line):
    assert days_passed(talk_in(line), line) == 0


@pytest.mark.parametrize("line", ["Hello again", "Hi again", "Go on", "再来"])
def test_a_night_is_not_repeated(line):
    assert days_passed(Talk(), "Good night", line) == 1


@pytest.mark.parametrize("archetype", ARCHETYPES)
def test_a_condolence_is_not_said_twice_running(archetype):
    talk = Talk(archetype=archetype).say("My dog died last night", "We buried him in the garden")
    first, second = (
        {beat.text for beat in node.beats if beat.kind == "dialogue"} for node in talk.nodes[-2:]
    )
    assert first and second and not first & second


def test_callousness_about_her_brother_hurts_her(player):
    cruel = (
        "死都死了，想开点吧",
        "Haha, sounds like he was a clumsy idiot",
        "哈哈，他也太笨了",
        "I'm glad he's dead",
        "He's dead, move on",
        "Get over it",
        "Your brother was an idiot",
    )
    for line, view, state in each_after(player, HIS_DEATH, cruel):
        assert (state.progress.last_move, state.stage.scene) == ("scorn_her_grief", "waiting_room"), line
        assert "His name was Chuan" in words(view)


def test_kindness_in_the_same_words_does_not(player):
    kind = ("I'm sorry he's dead", "I'm glad he had you", "You don't have to get over it")
    for line, _, state in each_after(player, HIS_DEATH, kind):
        assert state.progress.last_move == "comfort", line


def test_a_bereavement_gets_sympathy_whether_or_not_the_fare_is_due(player):
    losses = ("我奶奶去世了", "My grandmother died")
    for line, view, state in each_after(player, (), losses):
        assert "sorry" in words(view) and "paid" not in state.progress.flags, line
    player.new("nana", "en", 1)
    player.say("I'm staying here with you.")
    for _ in range(20):
        if "fare_due" not in player.state["progress"]["flags"]:
            player.wait()
    node = player.view().node
    for line in losses:
        player.rewind(node)
        assert "Never mind the fare" in words(player.say(line))


def test_she_stays_on_the_line_and_answers(player):
    lines = ("I miss you", "You're wonderful", "I love you", "I'm sorry", "我想你了", "Bananas")
    for line, view, state in each_after(player, (*THE_LAMP_IS_LIT, RING), lines):
        assert state.stage.on_the_line == ("nana",), line
        assert view.beats[-1].kind == "dialogue", line


def test_she_is_off_the_line_for_whatever_she_must_not_hear(player):
    lines = ("I read the logbook.", "I hang up", "I go outside")
    for line, _, state in each_after(player, (*THE_LAMP_IS_LIT, RING), lines):
        assert not state.stage.on_the_line, line
    for _, _, state in each_after(player, (*THE_LAMP_IS_LIT, "I read the logbook."), [RING]):
        assert not state.stage.on_the_line
