"""The flutter, confessions, and what a model may and may not do about them."""

from datetime import timedelta

import pytest

from engine.rules.feelings import Stirred, Why
from engine.rules.manners import VoiceFlagged
from engine.rules.romance import MomentShared
from engine.rules.stage import TimePassed
from engine.turn.budget import cost
from tests.talk import ARCHETYPES, Scripted, Talk

CONFESSION = "I love you."
CLOSE = {"intimacy": 85, "trust": 70}


def at_flutter(flutter, talk=None):
    talk = talk or Talk(relationship=CLOSE)
    why, now = Why(reason="unknown", depth=0), talk.state.stage.time
    return talk.given(MomentShared(who="lead", moment="ordeal", why=why, at=now, change=0, flutter=flutter))


def later(talk, **time):
    return talk.given(TimePassed(to=talk.state.stage.time + timedelta(**time)))


def test_the_flutter_halves_in_five_days():
    assert later(at_flutter(60), days=5).flutter == pytest.approx(30)


def test_a_standing_has_five_points_of_hysteresis():
    talk = Talk()
    reached = [
        at_flutter(each, talk).say("Okay.").feeling.romance for each in (19, 21, 16, 14, 49, 51, 46, 44)
    ]
    assert reached == [
        "friend",
        "interested",
        "interested",
        "friend",
        "interested",
        "ambiguous",
        "ambiguous",
        "interested",
    ]


@pytest.mark.parametrize(("flutter", "response"), [(0, "confession_declined"), (30, "confession_not_yet")])
def test_a_failed_confession_is_awkward_until_it_is_repaired(flutter, response):
    talk = at_flutter(flutter).say(CONFESSION)
    assert talk.voiced[0] == response and talk.feeling.awkward
    assert at_flutter(70, talk).say(CONFESSION).response == "awkward"
    assert talk.say("No pressure, take your time.").response == "awkward_mended"
    assert talk.say(CONFESSION).feeling.romance == "lovers"


def test_pushing_too_fast_sets_it_back_and_pushing_on_is_a_rupture():
    talk = at_flutter(30).say("I kiss you.")
    assert talk.response == "too_fast" and talk.flutter < 20
    assert talk.say("I kiss you.").response == "pushed_too_far" and talk.feeling.ruptured


def test_lovers_become_partners_only_in_time_and_can_part():
    talk = at_flutter(60).say(CONFESSION, "I kiss you.", "Will you marry me?")
    assert talk.response == "proposal_not_yet"
    assert later(talk, days=40).say("Will you marry me?").feeling.romance == "partners"
    assert talk.state.romance.of("lead").firsts == ("confession", "kiss", "proposal")
    assert talk.say("Let's break up.").feeling.romance == "friend"


def test_being_understood_moves_her_only_when_she_has_a_trouble_of_her_own():
    talk = Talk(model=(model := Scripted())).say(line := "That must be hard for you.")
    assert talk.flutter == 0
    model.proposals = [{"op": "stir", "emotion": "sadness", "strength": 0.7, "because": "body"}]
    assert talk.say("Okay.").events(Stirred)[0].why.reason == "body"
    model.proposals = []
    assert talk.say(line).flutter > 0


def test_a_model_is_told_the_verdict_and_cannot_start_a_romance_itself():
    talk = Talk(model=(model := Scripted()))
    assert "turns the confession down" in talk.say(CONFESSION).storyteller.told
    model.proposals = [{"op": "heart", "event": "romance"}]
    assert "not in love, and do not return it" in talk.say("Okay.").storyteller.prompts[-1].now


def test_she_may_pause_her_own_feelings_and_comes_back():
    talk = Talk(model=(model := Scripted()))
    model.proposals = [{"op": "heart", "event": "pause"}]
    assert talk.say("Okay.").feeling.paused_by == "self"
    model.proposals = []
    assert (talk.say("I hate you.").level("anger"), model.told) == (0, "")
    assert talk.say("Okay.", "Okay.", "Okay.").feeling.paused_by is None


@pytest.mark.parametrize(
    "beat", ["Is there anything else I can help you with?", "The tide is late again tonight."]
)
def test_an_assistants_phrase_or_a_repeat_is_flagged_and_the_model_is_warned(beat):
    talk = Talk(model=(model := Scripted()))
    model.beats = [beat]
    assert talk.say("Okay.", "Okay.").events(VoiceFlagged)
    assert "Avoid" in talk.say("Okay.").storyteller.told


@pytest.mark.parametrize("lang", ["en", "zh-CN"])
@pytest.mark.parametrize("archetype", ARCHETYPES)
def test_a_model_is_told_her_feeling_and_a_few_habits_of_speech_in_few_words(archetype, lang):
    talk, speech = Talk(lang, model=(model := Scripted()), archetype=archetype), set()
    for line in ("You are really clever.", "I hate you.", "Okay."):
        told = talk.say(line).storyteller.told
        speech.add(habits := told.partition("Speech: ")[2].partition("\n")[0])
        assert "Feels" in told and habits.count("; ") in (1, 2) and cost(told) < 200
    assert len(speech) == 3 and "anger" in model.told


def test_a_break_up_leaves_no_flutter_and_no_joy():
    talk = at_flutter(90).say(CONFESSION, "I'm breaking up with you.")
    assert (talk.feeling.romance, talk.flutter) == ("friend", 0) and talk.level("joy") < 20


@pytest.mark.parametrize("archetype", ARCHETYPES)
def test_a_bereavement_puts_out_even_the_greatest_joy(archetype):
    talk = at_flutter(60, Talk(archetype=archetype, relationship=CLOSE)).say(CONFESSION)
    for line in ("My dad died this morning.", "Thank you.", None, "How are you?", None):
        assert talk.say(line).feeling.state == "sad"


def test_a_confession_that_comes_with_a_move_of_the_plots_gets_both_answers():
    talk = Talk().say("I love you. I give you my lucky pebble to keep.")
    assert talk.voiced[0] == "confession_declined" and talk.state.items.by_id["pebble"].truth.owner == "lead"
