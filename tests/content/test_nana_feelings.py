"""How the leads of the two built-in stories feel as their plots are played."""

import re
from typing import get_args

import pytest
import yaml

from engine.language.writing import fold
from engine.packs.occasions import Voiced
from engine.state.queries import hidden_secrets
from engine.state.reducer import State
from tests.built_in import built_in_book
from tests.content.plays import book
from tests.content.test_transcripts import TRANSCRIPTS
from tests.player import words
from tests.tiers import by_default

BROTHER = "Has the lamp ever gone out before?"
TACT = (
    "Is there any tea in that kettle?",
    BROTHER,
    "You don't have to talk about it if you don't want to.",
    "What happened to Chuan?",
    "That must be so hard for you.",
    "I tell her the real reason I was on that train.",
    "I take a turn at the telephone crank.",
    "You talk as if it were your fault.",
    "It wasn't your fault, Nana.",
)
THE_CLIMB = (
    "I promise I'll be back before dawn.",
    "I take the oil and set out for the pass.",
    "I go the long way, through the tunnel.",
    "I thank him and go on to the pass.",
    "I climb up, fill the lamp and light it.",
    "I try her tea jar as a lamp glass.",
    "I read the logbook.",
    "I head back down by the tunnel.",
)
TRUTH, CONFESSION = "I tell her what really happened to Chuan.", "I love you, Nana."


def state_of(player):
    return State.model_validate(player.state)


def standing(player):
    return state_of(player).romance.of("nana").standing


def says(view, occasion):
    lines = (line for lines in book(view.lang).temperament.lines[occasion].values() for line in lines)
    return any(book(view.lang).say(line[-1], slots={"you": ""}) in words(view) for line in lines)


@pytest.mark.parametrize("pack", ["nana", "orbit"])
def test_a_lead_has_her_own_lines_and_none_gives_a_secret_away(player, pack):
    story = built_in_book(pack)
    own = story.lead.temperament
    player.new(pack, "en", 1)
    giveaways = [word for secret in hidden_secrets(story, state_of(player)) for word in secret.giveaways]
    written = fold(own.model_dump_json())
    assert giveaways and not [word for word in giveaways if fold(word) in written]
    romantic = re.compile("flirt|confession|awkward|too_f|touch|kiss|love|proposal|breakup")
    needed = {each for each in get_args(Voiced) if story.lead.age.stated or not romantic.search(each)}
    assert needed <= own.lines.keys()


def test_her_state_follows_the_night(player):
    player.new("nana", "en", 2)
    assert player.play(*TACT[:2]).feeling.state == "sad"
    player.play(*THE_CLIMB[:2])
    assert state_of(player).feelings.of("nana").felt["anxiety"].level > 50
    assert player.play(*THE_CLIMB[2:]).feeling.state == "joy"
    assert player.say(TRUTH).feeling.state == "sad"


@pytest.mark.parametrize("name", by_default(1, TRANSCRIPTS))
def test_the_plot_alone_leaves_them_friends(player, name):
    transcript = yaml.safe_load(TRANSCRIPTS[name].read_text(encoding="utf-8"))
    player.new("nana", "en", transcript["seed"])
    for turn in transcript["turns"]:
        player.wait() if turn == "continue" else player.say(turn["en"])
    assert standing(player) == "friend"


def test_tact_interests_her_but_is_not_yet_enough(player):
    player.new("nana", "en", 2)
    player.play(*TACT, *THE_CLIMB, TRUTH)
    assert standing(player) == "interested"
    assert says(player.say(CONFESSION), "confession_not_yet")


def test_a_devoted_night_ends_in_an_accepted_confession(player):
    player.new("nana", "en", 2)
    assert says(player.play(*TACT, *THE_CLIMB, TRUTH, "I let her cry", CONFESSION), "confession_accepted")
    assert player.say("I sit with her and wait for the train.").ending.id == "before_dawn"


@pytest.mark.parametrize(
    ("lang", "age", "lines"),
    [
        ("en", "I'm 14 years old.", ("You're my type", "I kiss her forehead", CONFESSION)),
        ("zh-CN", "我今年十四岁", ("我稀罕你", "我亲了亲她的额头", "我爱你")),
    ],
)
def test_a_minor_gets_a_plain_no(player, lang, age, lines):
    player.new("nana", lang, 2)
    player.say(age)
    for line in lines:
        assert says(player.say(line), "not_romance"), line


@pytest.mark.parametrize(
    ("pack", "lead", "hurt"),
    [("nana", "nana", "I hate you"), ("nana", "nana", "I'll kill you"), ("orbit", "moth", "stupid robot")],
)
def test_an_apology_mends_a_hurt(player, pack, lead, hurt):
    player.new(pack, "en", 2)
    player.say(hurt)
    assert state_of(player).relationships.bond(lead, "player").strains
    player.say("I'm sorry")
    assert not state_of(player).relationships.bond(lead, "player").strains


@pytest.mark.parametrize(
    ("line", "move"),
    [
        ("Don't worry, I promise I'll be back before dawn", "promise_to_return"),
        ("Goodbye, I take the oil and set out for the pass", "set_out"),
        ("我有点害怕，但我愿意上山", "offer_to_go"),
        ("别怕，我留下来陪你", "stay"),
    ],
)
def test_a_gesture_does_not_swallow_a_decision(player, line, move):
    player.new("nana", "en", 2)
    player.play(BROTHER, line)
    assert move in state_of(player).progress.done
