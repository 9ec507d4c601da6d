"""A card's likes and goals, from which its daily life and its milestone grow."""

from datetime import timedelta

import pytest

from engine.language.interests import goals_in, likes_in
from engine.view.packs import CharacterForm
from tests.engine.daily.harbour import MONDAY_EVENING
from tests.player import words


@pytest.mark.parametrize(
    ("sheet", "likes", "goals"),
    [
        ("Likes: tea, rain, and maps.\nGoal: to fly, one day", ["tea", "rain", "maps"], ["to fly, one day"]),
        ('[Likes("tea" + "rain")\nGoals("to fly" + "to land")]', ["tea", "rain"], ["to fly", "to land"]),
        ("**Hobbies:**\r\n- chess\r\n- rowing\r\n\r\nAge: 30", ["chess", "rowing"], []),
        ("A pilot. Likes: tea; Dislikes: fog, delays. Wants: none", ["tea"], []),
        ("【喜好】：喝茶、下棋。讨厌：起雾\n梦想：开一家书店", ["喝茶", "下棋"], ["开一家书店"]),
        ("She likes tea and wants to fly. Dislikes: fog. Loves: {{user}}", [], []),
    ],
)
def test_only_what_is_labelled_is_read(sheet, likes, goals):
    assert (likes_in(sheet), goals_in(sheet)) == (likes, goals)


@pytest.mark.parametrize(
    ("lang", "label", "goal", "lines"),
    [
        ("en", "Goal: ", "to open a bookshop", ["Thank you", "You are so clever", "Hello"]),
        ("zh-CN", "梦想：", "开一家书店", ["谢谢你", "你真聪明", "你好"]),
    ],
)
def test_a_made_characters_goal_becomes_a_milestone(player, lang, label, goal, lines):
    player.now = MONDAY_EVENING
    pack = player.save_character(CharacterForm(name="Mira", description=f"A pilot.\n{label}{goal}"))
    player.new(pack.id, lang, 1, time="real")
    told = []
    for _ in range(7):
        player.now += timedelta(days=1)
        told += (words(player.say(line)) for line in lines)
    assert any(goal in each for each in told)
