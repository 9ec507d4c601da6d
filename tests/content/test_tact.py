"""The built-in leads with bad news, boundaries, corrections and questions about the player."""

import pytest

from engine.packs.book import Book
from engine.packs.fields import find_all
from engine.packs.steps import BeatStep
from engine.state.reducer import State
from tests.content.test_remembering import built_in, meet, turn_that_names
from tests.player import words

CAT = {"en": ("My cat is called Biscuit.", "Biscuit"), "zh-CN": ("我的猫叫团子。", "团子")}


def lang_of(line):
    return "en" if line.isascii() else "zh-CN"


def begin(player, tmp_path, line, pack=""):
    return player.new(pack, lang_of(line), 1) if pack else meet(player, tmp_path, lang_of(line))


def is_sympathy(view, pack):
    """All that she says is for bad news, from her memory or in her own voice. A tell may go with it."""
    story = Book(built_in(pack or "conversation"), "en")
    voiced = story.temperament.lines["bad_news"].values()
    beats = (
        *find_all(BeatStep, story.plot.reminiscences["bad_news"]),
        *(beat for lines in voiced for line in lines for beat in line),
    )
    written = {text for beat in beats for text in (beat.en, beat.zh)}
    said = [beat.text for beat in view.beats if beat.kind != "action"]
    return bool(said) and written.issuperset(said)


@pytest.mark.parametrize("pack", ["", "nana", "orbit"])
@pytest.mark.parametrize(
    "line",
    [
        "Biscuit got hit by a car and didn't make it.",
        "Biscuit ran away and never came back.",
        "We had to put Biscuit down yesterday.",
        "We buried Biscuit on Sunday.",
        "He died last month, actually.",
        "My cat is sick.",
        "团子安乐死了。",
        "它走丢了。",
        "团子一直拉肚子。",
        "Biscuit keeps throwing up.",
    ],
)
def test_bad_news_of_a_pet_gets_sympathy(player, tmp_path, pack, line):
    begin(player, tmp_path, line, pack)
    view = player.play(CAT[lang_of(line)][0], line)
    assert is_sympathy(view, pack), words(view)


@pytest.mark.parametrize(
    "lines",
    [
        ("Biscuit has gone missing.", "Biscuit liked boxes."),
        ("He has a tumour.",),
        ("My cat is sick.",),
        ("I don't want to talk about Biscuit.",),
        ("团子生病了。",),
        ("别提团子了。",),
        ("我不想聊团子。",),
    ],
)
def test_after_bad_news_or_a_boundary_she_does_not_ask_after_it(player, tmp_path, lines):
    begin(player, tmp_path, lines[0])
    told, name = CAT[lang_of(lines[0])]
    player.play(told, *lines)
    assert turn_that_names(player, name, 16) is None


def test_a_pet_that_is_ill_when_first_named_is_not_joked_about(player):
    player.new("nana", "zh-CN", 1)
    assert is_sympathy(view := player.say("我养了只猫叫团子，它今天吐了，有点担心"), "nana"), words(view)


def test_good_news_lifts_the_worry(player, tmp_path):
    meet(player, tmp_path)
    player.play(CAT["en"][0], "Biscuit is sick.", "Biscuit is much better.")
    assert turn_that_names(player, "Biscuit", 16)


def test_an_ending_does_not_name_a_pet_that_is_missing(player):
    player.new("nana")
    view = player.play(CAT["en"][0], "Biscuit has gone missing.", "I take the oil and set out for the pass.")
    assert "Biscuit" not in words(view)


@pytest.mark.parametrize(
    "lines",
    [
        ("My girlfriend is called Anna.", "Hello", "Anna and I broke up."),
        ("我女朋友叫小美。", "你好", "我和小美分手了。"),
        ("My cat is sick.",),
        ("I have an exam tomorrow.", "Good night.", "Good morning.", "It went badly, I failed."),
        ("我明天有考试。", "晚安", "早上好", "考砸了。"),
    ],
)
def test_other_bad_news_gets_sympathy(player, tmp_path, lines):
    begin(player, tmp_path, lines[0])
    assert is_sympathy(view := player.play(*lines), ""), words(view)


def test_a_pets_name_is_not_food(player):
    opening = player.new("nana", "en", 1)
    answers = []
    for name in ("Biscuit", "Zorbo"):
        player.rewind(opening.node)
        answers.append(
            words(player.play(f"My cat is called {name}.", f"Would Zhou like {name}?", f"{name} is greedy."))
        )
    assert answers[0] == answers[1]


@pytest.mark.parametrize(
    "lines",
    [
        "I work at night.",
        "I had a long walk last night.",
        "我妈叫我早点睡。",
    ],
)
def test_speaking_of_the_night_is_not_going_to_bed(player, tmp_path, lines):
    begin(player, tmp_path, lines)
    player.say(lines)
    assert State.model_validate(player.state).progress.last_move not in ("goodnight", "introduce")


def test_ordering_food_is_no_introduction(player, tmp_path):
    meet(player, tmp_path, "zh-CN")
    player.say("我叫了个外卖。")
    assert State.model_validate(player.state).progress.last_move != "introduce"


def test_she_calls_the_player_what_they_said(player, tmp_path):
    meet(player, tmp_path)
    player.say("My name is Sam.")
    nights = " ".join(words(player.say("Good night.")) for _ in range(4))
    assert "Sam" in nights and "Traveller" not in nights


@pytest.mark.parametrize("line", ["Night!", "Good night, Biscuit", "I'm off to bed now", "我先去睡觉啦"])
def test_going_to_bed_still_passes_the_night(player, tmp_path, line):
    begin(player, tmp_path, line)
    player.play(CAT[lang_of(line)][0], line)
    assert State.model_validate(player.state).progress.last_move == "goodnight"


@pytest.mark.parametrize("line", ["My cat is missing his toy.", "My cat isn't sick.", "我的猫没生病。"])
def test_what_only_sounds_bad_gets_no_condolence(player, tmp_path, line):
    begin(player, tmp_path, line)
    assert not is_sympathy(player.say(line), "")
