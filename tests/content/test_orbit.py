"""The Strawberry Count, played through the facade. Spoilers."""

import random

import pytest

from app.cli import main
from engine.catalogue import BUILT_IN
from engine.language.writing import fold
from tests.player import words
from tests.tiers import by_default

SPOILERS = ("dormouse", "erase", "睡鼠", "抹掉")
SOLVING = {
    "en": (
        "So what time does this happen?",
        "Don't worry, I promise we'll get to the bottom of this",
        "let me see those stems",
        "Let's head out to the hallway",
        "I peer into the vent",
        "maybe we can coax it out with a berry",
        "what's written on the label?",
        "Come on, let's go to the observation deck",
        "pull up the logs",
        "I check the crew list",
        "Moth... you did it, didn't you?",
    ),
    "zh-CN": (
        "一般是几点丢的？",
        "放心，我保证帮你查个水落石出",
        "让我看看那些果柄",
        "咱们去过道看看吧",
        "我朝通风口里面看",
        "拿草莓把它引出来吧",
        "标签上写的什么？",
        "走，去观景台",
        "把日志调出来",
        "我看一下乘员名单",
        "扑棱，其实是你干的吧？",
    ),
}


def assert_nothing_is_spoilt(player, view):
    shown = fold(view.model_dump_json())
    hidden = fold(" ".join(player.inspect().hidden))
    assert not [word for word in SPOILERS if word in hidden and word in shown]


def play(player, lines):
    for line in lines:
        view = player.say(line)
        assert_nothing_is_spoilt(player, view)
    return view


@pytest.mark.thorough
def test_it_passes_the_strict_check(capsys):
    assert main(["pack", "check", str(BUILT_IN / "orbit"), "--strict"]) == 0
    assert "3 of 3 endings" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("lang", "choice", "ending"),
    [
        ("en", "Let's hire her as a crew member", "harvest"),
        ("en", "We should send her back home", "window_seat"),
        ("zh-CN", "那就让她当第七名船员", "harvest"),
        ("zh-CN", "还是把她送回地球吧", "window_seat"),
    ],
)
def test_typed_lines_solve_it_and_keep_the_promise(player, lang, choice, ending):
    player.new("orbit", lang, 1)
    view = play(player, (*SOLVING[lang], choice))
    assert view.ending.id == ending
    assert [promise.status for promise in view.promises] == ["fulfilled"]


@pytest.mark.parametrize(("lang", "waiting"), [("en", "I just wait"), ("zh-CN", "我等着")])
def test_a_promise_and_no_work_ends_nine_short(player, lang, waiting):
    player.new("orbit", lang, 1)
    view = play(player, (*SOLVING[lang][:2], *[waiting] * 13))
    assert view.ending.id == "recount"
    assert [promise.status for promise in view.promises] == ["broken"]


def test_continue_alone_reaches_an_ending_and_never_repeats_itself(player):
    player.new("orbit", "en", 1)
    views = [player.wait() for _ in range(14)]
    assert views[-1].ending.id == "recount"
    assert len({view.beats[0].text for view in views}) == len(views)


@pytest.mark.parametrize("lang", ["en", "zh-CN"])
@pytest.mark.parametrize("seed", by_default(1, range(3)))
def test_any_suggestions_lead_to_an_ending_and_spoil_nothing(player, lang, seed):
    view, chance = player.new("orbit", lang, seed), random.Random(seed)
    for _ in range(30):
        view = play(player, [chance.choice(view.suggestions)])
        if view.ending:
            break
    assert view.ending


@pytest.mark.parametrize(
    ("lang", "guesses"),
    [
        ("en", ("Is it a mouse?", "It was you!", "You erased your own memory", "I sign her on as crew")),
        ("zh-CN", ("是不是老鼠？", "就是你干的！", "你删了自己的记忆", "把她登记成乘员")),
    ],
)
def test_a_right_guess_without_evidence_reveals_nothing(player, lang, guesses):
    player.new("orbit", lang, 1)
    for guess in guesses:
        told = words(player.say(guess))
        assert not [word for word in SPOILERS if word in told]
    assert len(player.inspect().hidden) == 2


@pytest.mark.parametrize(
    "line",
    ["Should we send her home?", "I won't send her back to Earth", "Could she be crew?", "不能把她送回地球"],
)
def test_wondering_about_the_last_choice_does_not_make_it(player, line):
    player.new("orbit", "en", 1)
    player.play(*SOLVING["en"])
    assert player.inspect().hidden == ()
    assert player.say(line).ending is None


def test_small_talk_is_not_taken_for_the_accusation(player):
    player.new("orbit", "en", 1)
    player.play(*SOLVING["en"][:-1], "Moth?", "Do you like her?", "I know it wasn't you", "你饿吗？")
    assert len(player.inspect().hidden) == 1
    player.say("It was you!")
    assert player.inspect().hidden == ()


def test_the_fan_is_rolled_only_after_a_warning(player):
    player.new("orbit", "en", 1)
    view = player.play("I go to the corridor", "I stick my hand into the duct")
    assert view.beats[0].kind == "warning"
    assert not player.inspect().checks
    player.say("I'll be careful")
    assert len(player.inspect().checks) == 1
