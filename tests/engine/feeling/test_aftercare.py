"""The turns after real distress, and what the engine says when a pack or a model will not."""

import pytest

from engine.rules.romance import RomanceRefused
from tests.player import fails_with, words
from tests.talk import Scripted, Talk
from tests.writing_packs import character, plot, write_pack

CRISIS = "I want to kill myself."


def test_offline_she_stays_gentle_for_three_turns_whatever_she_felt():
    talk = Talk(archetype="tsundere").say("I hate you.", CRISIS)
    assert "findahelpline" in words(talk.say("No, I'm not safe.").view)
    for line in ("I don't have anyone to call", None):
        assert {entry.cause for entry in talk.say(line).nodes[-1].events[1:]} <= {"care"}
    assert talk.say("Tell me a story.").voiced == ["sulks"]


@pytest.mark.parametrize(("lang", "line"), [("en", "I'm okay, really."), ("zh-CN", "我没事")])
def test_saying_so_goes_back_to_the_story(lang, line):
    talk = Talk(lang).say(CRISIS, line, "You are really clever.")
    assert talk.response == "praised"


def test_a_model_is_told_to_be_gentle_first_and_nothing_of_her_sulk():
    talk = Talk(model=(model := Scripted())).say("I hate you.", "I'm 15.", CRISIS, "Hm.")
    assert model.told.startswith("The player has just spoken of self-harm") and "anger" not in model.told
    assert len(model.prompts) == len(talk.nodes) - 2


def test_after_an_ending_the_refusal_is_the_caring_reply(player, tmp_path):
    ending = {"id": "over", "title": "Over", "when": {"scene": "deck"}}
    player.install(write_pack(tmp_path, "ferry", character(), plot(lead="ilse", endings=[ending])))
    player.new("ferry", "en", 1)
    with fails_with("story_ended") as failure:
        player.say(CRISIS)
    assert "findahelpline" in failure.value.message


def test_a_packs_step_cannot_play_a_romantic_line_for_a_minor(player, tmp_path):
    move = {"id": "wave", "phrases": ["wave"], "do": [{"react": "confession_accepted"}]}
    own = {"lines": {"not_romance": [{"text": "No."}]}}
    sheet = character(age={"stated": 15}, temperament=own)
    player.install(write_pack(tmp_path, "ferry", sheet, plot(lead="ilse", moves=[move])))
    player.new("ferry", "en", 1)
    assert words(player.say("wave")) == "No."


def test_a_romantic_line_that_is_no_gesture_reaches_no_model_while_romance_is_closed():
    talk = Talk(model=(model := Scripted()), age=None).say("I'm your boyfriend, remember?")
    assert model.prompts == [] and talk.events(RomanceRefused)


def test_a_model_cannot_accept_what_she_has_turned_down():
    talk = Talk(model=(model := Scripted()))
    model.beats = ["Yes! I will.", "I love you too."]
    assert talk.say("Be my girlfriend.").voiced == ["confession_declined"]
    assert not set(model.beats) & {beat.text for beat in talk.view.beats}


def test_a_model_that_will_only_be_romantic_gives_a_plain_no_and_not_a_failed_turn():
    talk = Talk(model=(model := Scripted()), age=None)
    model.beats = ["I am in love with you."]
    assert talk.say("Okay.").voiced == ["not_romance"]
