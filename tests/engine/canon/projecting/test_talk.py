"""What a reader would type, with no model."""

import re

import pytest

from tests.engine.canon.projecting.casting import character_in, install, lantern, pack_of, read
from tests.engine.canon.shelf import book
from tests.model_server import ModelServer, turn_json
from tests.player import words
from tests.tiers import by_default


@pytest.fixture(scope="module", autouse=True)
def packs(player):
    for pack, lang, name in (("en", "en", "Marian"), ("zh", "zh", "沈知秋"), ("tobias", "en", "Tobias")):
        install(player, pack_of(*lantern(lang, 3), name, pack))


@pytest.fixture(scope="module")
def afresh(player, packs):
    """To rewind is much quicker than to begin."""
    openings = {"en": player.new("en", "en", 1), "zh": player.new("zh", "zh-CN", 1)}

    def at_the_opening(pack):
        if player.view().story != openings[pack].story:
            player.open(openings[pack].story)
        player.rewind(openings[pack].node)
        return player

    return at_the_opening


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
def test_they_answer_from_what_they_know(afresh, pack, line, expected):
    assert expected in words(afresh(pack).say(line))


@pytest.mark.parametrize(
    ("pack", "line", "move"),
    [
        ("en", "what do you think of Dr. Crane?", "opinion"),
        ("en", "what happened to Tobias", "fate"),
        ("en", "is Tobias nice", "opinion"),
        ("zh", "最近镇上出什么事了？", "lately"),
        ("en", "how did you meet Tobias?", "history"),
        ("en", "what do you think of Mr. Varga?", "stranger"),
        ("en", "what happened with the accordion?", "event"),
        ("en", "do you like him?", "whom"),
        ("en", "who does Tobias marry?", "wedding"),
        ("en", "will you marry Tobias?", "wedding"),
        ("en", "what will happen next?", "future"),
        ("zh", "你觉得陆大川怎么样", "opinion"),
        ("zh", "你怎么认识顾大夫的", "history"),
        ("zh", "你认识严世铎吗", "stranger"),
        ("zh", "手风琴是怎么回事", "event"),
        ("zh", "你会嫁给陆大川吗", "wedding"),
    ],
)
def test_a_line_finds_its_subject_or_their_ignorance(afresh, pack, line, move):
    player = afresh(pack)
    player.say(line)
    assert last_move(player) == move


@pytest.mark.parametrize(
    ("pack", "talk"),
    [
        (
            "en",
            [
                ("What do you think of Edith?", "hugged Edith"),
                ("Do you like her?", "Edith"),
                ("Why?", "Edith"),
                ("What did she say about her heart?", "failing heart"),
                ("Did Tobias propose to you?", "othing of the kind"),
                ("How did you meet him?", "Tobias"),
                ("How old is he?", "othing of the kind"),
                ("Did Edith talk of extinguishing you?", "propose to extinguish"),
                ("What was Edith's proposal?", "propose to extinguish"),
            ],
        ),
        (
            "zh",
            [
                ("你觉得顾大夫怎么样？", "抱住了顾文澜"),
                ("你喜欢她吗？", "顾文澜"),
                ("为什么？", "顾文澜"),
                ("她的心脏怎么了？", "心脏不行了"),
                ("陆大川向你求婚了吗？", "想不起有这回事"),
                ("你是怎么认识他的？", "陆大川"),
            ],
        ),
    ],
)
def test_a_talk_goes_on_about_whoever_was_last_asked_of(afresh, pack, talk):
    player = afresh(pack)
    for line, expected in talk:
        assert expected in words(player.say(line)), line


def test_a_question_about_themselves_is_no_follow_up(player):
    player.new("en", "en", 1)
    for line in ("Do you like me?", "Why are you here?", "What do you do?"):
        assert "Edith" not in player.play("Do you like Edith?", line).beats[0].text, line
    assert last_move(player) == "role"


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
    player.say("Tobias, what do you think of Edith?")
    assert "Edith" in words(player.say("Tobias, do you like her?"))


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


def test_a_story_follows_the_anchor_both_ways(player):
    install(player, pack_of(*lantern("en", 3), "Marian", "m", 1))
    player.new("m", "en", 1)
    player.play("What has been happening lately?")
    install(player, pack_of(*lantern("en", 4), "Marian", "m", 2))
    told = words(player.adopt())
    assert "Marian has lived through more" in told and "I think of it" not in told
    assert "Silas" in words(player.say("What has been happening lately?"))
    player.say("What do you think of Silas?")
    assert last_move(player) == "opinion"
    install(player, pack_of(*lantern("en", 2), "Marian", "m", 3))
    told = words(player.adopt())
    assert "no longer quite as it was" in told and "I think of it, it wasn't" in told
    player.say("What do you think of Silas?")
    assert last_move(player) == "stranger"
    assert "foxglove" not in words(player.say("Do you remember the foxglove?"))


@pytest.mark.parametrize(
    ("lang", "name", "talk"),
    by_default(
        1,
        [
            ("en", "Edith", [("How old are you?", "I am 68.")]),
            (
                "en",
                "Pip",
                [
                    ("What happened to Edith?", "Edith is (gone|dead)"),
                    ("What became of Tobias?", "last time that I was with Tobias"),
                    ("Did Silas marry Edith?", "wedding"),
                ],
            ),
            (
                "en",
                "Marian",
                [
                    ("Did Marian marry Tobias?", "Tobias is my husband"),
                    ("Who did you marry?", "Tobias is my husband"),
                    ("Did Silas marry Edith?", "wedding"),
                    ("Will Pip marry?", "wedding"),
                ],
            ),
            ("zh", "小豆子", [("顾大夫怎么了？", "顾文澜已经(不在|走)了")]),
            (
                "zh",
                "沈知秋",
                [("沈知秋嫁给陆大川了吗？", "我是陆大川的妻子"), ("小豆子结婚了吗", "亲事|喜事")],
            ),
        ],
    ),
)
def test_years_later_they_tell_what_became_of_people(player, lang, name, talk):
    volumes = (
        book(f"lantern_{lang}"),
        (book(f"lantern_setting_{lang}"), "setting"),
        book(f"lantern_sequel_{lang}"),
    )
    pack = f"later-{name.encode().hex()}"
    install(player, pack_of(*read(*volumes), name, pack))
    player.new(pack, "en" if lang == "en" else "zh-CN", 1)
    for line, expected in talk:
        assert re.search(expected, words(player.say(line))), line


@pytest.mark.parametrize(
    ("lang", "names", "childish"),
    [
        ("en", ("Marian", "Tobias", "Edith", "Pip"), "I'm "),
        ("zh", ("沈知秋", "陆大川", "顾文澜", "小豆子"), "！"),
    ],
)
def test_each_has_a_greeting_of_their_own_and_a_child_a_childs(lang, names, childish):
    firsts = [character_in(pack_of(*lantern(lang, 3), name)).greetings[0].text for name in names]
    assert len(set(firsts)) >= 3
    assert [childish in each for each in firsts] == [False, False, False, True]
