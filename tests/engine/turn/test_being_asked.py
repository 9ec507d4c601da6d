"""What she makes of questions about the player, and of being put right."""

import pytest

from tests.engine.turn.porch import begin, business, outcomes, waits
from tests.player import words

CAT, CATS = "My cat is called Biscuit.", "I have two cats, Salt and Pepper."
HERON = "I saw a heron by the canal on my way to the library."


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ((CAT, "Do you remember Biscuit?"), "<answer> your cat is called Biscuit"),
        ((CAT, "Who is Biscuit?"), "<answer> your cat is called Biscuit"),
        (("我的猫叫团子。", "你还记得团子吗？"), "<answer> your cat is called 团子"),
        (("我的猫叫团子。", "团子是谁？"), "<answer> your cat is called 团子"),
        (("I live in Leeds.", "Do you remember me?"), "<answer> you live in Leeds"),
        (("我住在成都。", "你还记得我吗？"), "<answer> you live in 成都"),
        (
            ("My name is Sam.", CAT, "What do you remember about me?"),
            "<answer> your name is Sam, and your cat is called Biscuit",
        ),
        (("I love coffee.", "Do I like coffee?"), "<answer> you like coffee"),
        (("I hate coffee.", "Do I like coffee?"), "<answer> you don't like coffee"),
        (("我喜欢咖啡。", "我喜欢咖啡吗？"), "<answer> you like 咖啡"),
        (("I love coffee.", "I don't like coffee any more."), "<changed> you no longer like coffee"),
        (("I went to the dentist.", "Do you remember when we went to Paris?"), "<blank>"),
        (("我们去看了牙医。", "你还记得我们去看极光吗？"), "<blank>"),
        (("I have a cat.", "What's my cat called?"), "<nameless> you have a cat"),
        (("I have a cat.", "What's my cat called?", "Waffle"), "<noted_pet> Waffle"),
        (("我有一只猫。", "我的猫叫什么？", "团子"), "<noted_pet> 团子"),
        ((CAT, "zzz", "Sorry, I meant Bisquit, not Biscuit."), "<changed> your cat is called Bisquit"),
        (("We adopted a kitten last week and called her Luna.",), "<noted_pet> Luna"),
        (("Biscuit, my cat, would love this place.",), "<noted_pet> Biscuit"),
        (("my cat mochi slept on my bed",), "<noted_pet> mochi"),
        (("my cat mochi threw up on my bed",), "<bad_news>"),
        (("我家主子是只布偶，叫奶茶",), "<noted_pet> 奶茶"),
        ((CATS,), "<noted> your cats are called Salt and Pepper"),
        ((CATS, "What are my cats called?"), "<answer> your cats are called Salt and Pepper"),
        ((CATS, "Salt died.", "What's my cat called?"), "<answer> your cat is called Pepper"),
        (
            ("I'm allergic to nuts.", "skip the seasons", "What am I allergic to?"),
            "<answer> you are allergic",
        ),
        ((HERON, "skip a week", "Do you remember the heron I saw?"), "<guess_topic> the heron and the canal"),
        (
            ("我今天在河边看到一只白鹭。", "skip a week", "你还记得我在河边看到什么吗？"),
            "<guess_topic> 河边 and 白鹭",
        ),
    ],
)
def test_what_she_says(player, tmp_path, lines, said):
    begin(player, tmp_path)
    assert words(player.play(*lines)).startswith(said)


@pytest.mark.parametrize("told", ["No, it's blue.", "It's blue.", "No, it's green."])
def test_a_detail_that_has_slipped_is_learnt_again(player, tmp_path, told):
    begin(player, tmp_path)
    question = "What's my favourite colour?"
    assert "<gist>" in words(player.play("My favourite colour is blue.", *["skip a week"] * 6, question))
    assert words(player.play(told, question)) == f"<answer> your favourite colour is {told.split()[-1][:-1]}"


@pytest.mark.parametrize("denial", ["No, that's wrong.", "不对，你记错了。"])
def test_a_bare_denial_does_not_become_the_memory(player, tmp_path, denial):
    begin(player, tmp_path)
    question = "Do you remember what I saw by the canal?"
    assert "<corrected>" in words(player.play(HERON, "skip a week", question, denial))
    assert words(player.say(question)) == "<blank>"
    player.say("zzz")
    assert denial not in [each.highlight for each in player.album().chapters]


@pytest.mark.parametrize(
    ("correction", "said"),
    [
        ("Her name is actually Waffle", "<answer> your cat is called Waffle"),
        ("Waffle", "<answer> your cat is called Waffle"),
        ("它其实叫团子", "<answer> your cat is called 团子"),
        ("We spell that with a q these days", "<quote> We spell that with a q these days."),
    ],
)
def test_a_correction_in_the_album_keeps_its_subject(player, tmp_path, correction, said):
    begin(player, tmp_path)
    player.say(CAT)
    player.correct("1.0", correction)
    assert words(player.say("What's my cat called?")) == said


@pytest.mark.parametrize("plan", ["I'm going to Japan next year.", "我下个月要去日本。"])
def test_a_distant_plan_is_neither_due_nor_let_go(player, tmp_path, plan):
    begin(player, tmp_path)
    said = [words(player.say(line)) for line in (plan, "zzz", "skip a week", "skip a week")]
    assert "<follow_plan_later>" not in " ".join([*said, *waits(player, 8).values()])
    assert business(player).open and not outcomes(player)


def test_news_of_a_plan_may_come_after_a_silence(player, tmp_path):
    begin(player, tmp_path)
    player.play("I have an exam tomorrow.", "zzz")
    while business(player).open[0].raised_turn is None:
        player.wait()
    player.wait()
    assert words(player.say("It went badly, I failed.")) == "<bad_news>"
    assert outcomes(player) == ["claimed"]
