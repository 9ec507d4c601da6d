"""What a reader would type, with no model."""

import pytest

from tests.engine.canon.projecting.casting import install, lantern, pack_of
from tests.model_server import ModelServer, turn_json
from tests.player import Player, words


@pytest.fixture(scope="module")
def player(tmp_path_factory):
    with Player(tmp_path_factory.mktemp("talk")) as player:
        for pack, lang, name in (("en", "en", "Marian"), ("zh", "zh", "沈知秋"), ("tobias", "en", "Tobias")):
            install(player, pack_of(*lantern(lang, 3), name, pack))
        yield player


def last_move(player):
    return player.state["progress"]["last_move"].partition("-")[0]


@pytest.mark.parametrize(
    ("pack", "line", "expected"),
    [
        ("en", "who are you?", "I am Marian"),
        ("en", "How old are you?", "I am 27."),
        ("en", "what colour is your hair", "My hair is red."),
        ("en", "What has been happening lately?", "hugged Edith"),
        ("en", "Do you remember the prism?", "prism in my lap"),
        ("en", "what did Edith say about her heart?", "failing heart"),
        ("en", "what did Pip say?", "Pip"),
        ("zh", "你多大了", "我27岁"),
        ("zh", "洋地黄是怎么回事", "靠洋地黄撑着"),
        ("zh", "你还记得那封信吗", "一封信"),
    ],
)
def test_they_answer_from_what_they_know(player, pack, line, expected):
    player.new(pack, "en" if pack == "en" else "zh-CN", 1)
    assert expected in words(player.say(line))


@pytest.mark.parametrize(
    ("pack", "line", "move"),
    [
        ("en", "what do you think of Dr. Crane?", "opinion"),
        ("en", "what happened to Tobias", "opinion"),
        ("en", "is Tobias nice", "opinion"),
        ("en", "how did you meet Tobias?", "history"),
        ("en", "what do you think of Mr. Varga?", "stranger"),
        ("en", "what happened with the accordion?", "event"),
        ("en", "will you marry Tobias?", "future"),
        ("zh", "你觉得陆大川怎么样", "opinion"),
        ("zh", "你怎么认识顾大夫的", "history"),
        ("zh", "你认识严世铎吗", "stranger"),
        ("zh", "手风琴是怎么回事", "event"),
        ("zh", "你会嫁给陆大川吗", "future"),
    ],
)
def test_a_line_finds_its_subject_or_their_ignorance(player, pack, line, move):
    player.new(pack, "en" if pack == "en" else "zh-CN", 1)
    player.say(line)
    assert last_move(player) == move


def test_suggestions_lead_on_and_answers_go_deeper(player):
    assert player.new("en", "en", 1).suggestions[0] == "What has been happening lately?"
    first = player.say("What do you think of Edith?")
    assert "How do you know Edith?" in first.suggestions
    later = [player.say("What do you think of Edith?") for _ in range(2)]
    assert len({view.beats[1].text for view in (first, *later)}) == 3


def test_a_memory_that_was_told_can_still_be_asked_for(player):
    player.new("en", "en", 1)
    assert "prism" in words(player.play("What has been happening lately?", "And before that?"))
    assert "prism in my lap" in words(player.say("Do you remember the prism?"))


def test_in_company_each_has_their_own_past(player):
    player.new("en", "en", 1, company=["tobias"])
    assert "accordion" in words(player.say("Tobias, do you remember the accordion?"))
    assert "foxglove" not in words(player.say("Tobias, do you remember the foxglove?"))


def test_a_model_is_told_the_memory_and_never_the_title(player):
    server = ModelServer()
    player.new("en", "en", 1)
    player.use_model(server.endpoint())
    server.reply(turn_json())
    try:
        player.say("Who takes foxglove?")
    finally:
        player.use_model(None)
        server.close()
    assert "She takes foxglove" in server.prompts[0] and "Nothing has happened after" in server.prompts[0]
    assert lantern()[1].title not in server.prompts[0]


def test_a_story_follows_the_anchor_both_ways(tmp_path):
    with Player(tmp_path) as player:
        install(player, pack_of(*lantern("en", 3), "Marian", "m", 1))
        player.new("m", "en", 1)
        player.play("What has been happening lately?")
        install(player, pack_of(*lantern("en", 4), "Marian", "m", 2))
        assert "I think of it, it wasn't" in words(player.adopt())
        assert "still fresh" in words(player.say("What has been happening lately?"))
        player.say("What do you think of Silas?")
        assert last_move(player) == "opinion"
        install(player, pack_of(*lantern("en", 2), "Marian", "m", 3))
        player.adopt()
        player.say("What do you think of Silas?")
        assert last_move(player) == "stranger"
        assert "foxglove" not in words(player.say("Do you remember the foxglove?"))
