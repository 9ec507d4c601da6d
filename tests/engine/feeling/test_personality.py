"""How feeling shows: the face, tells, marks, stages, small behaviours and learning."""

from datetime import timedelta

import pytest

from engine.mind import showing
from engine.rules.feelings import GotOver, Parted
from engine.rules.manners import Behaved
from engine.rules.stage import TimePassed
from tests.talk import ARCHETYPES, Scripted, Talk

PRAISE, INSULT, SORRY, COAX = "You are really clever.", "I hate you.", "I'm sorry.", "Come on, don't be mad."
ANY = {"threshold": 0, "expressiveness": 1}


def actions(talk):
    return [beat.text for beat in talk.view.beats if beat.kind == "action"]


def test_praise_makes_shy_and_the_face_comes_before_the_words():
    talk = Talk(model=(model := Scripted()))
    model.beats = []
    with pytest.raises(Exception, match="no beat"):
        talk.say(PRAISE)
    assert [stage.sprites[0].layers for stage in talk.faces] == [("embarrassment",)]
    assert Talk().say(PRAISE).feeling.state == "shy"


def test_expressiveness_scales_the_face_and_not_the_feeling():
    still, vivid = (
        Talk(model=Scripted(), temperament={"expressiveness": each}).say("You dummy.") for each in (0, 1)
    )
    assert still.feeling == vivid.feeling and (still.face, vivid.face) == ("neutral", "anger")


def test_tears_come_last_whoever_asks_for_them():
    faces = []
    for intimacy in (70, 85):
        talk = Talk(model=(model := Scripted()), relationship={"intimacy": intimacy})
        model.expression = "grief"
        faces.append(talk.say("Okay.").face)
    assert faces == ["neutral", "grief"]


def test_a_tsunderes_hostility_rises_with_fondness_and_then_falls():
    talks = (Talk(archetype="tsundere", relationship={"affinity": at, "intimacy": at}) for at in (5, 50, 95))
    cold, caring, devoted = (showing.hostility(each.book, each.state) for each in talks)
    assert cold < caring > devoted


@pytest.mark.parametrize("archetype", ARCHETYPES)
@pytest.mark.parametrize("slight", ["Whatever.", "My ex was much more fun than you."])
def test_being_ignored_or_compared_makes_sulky_and_coaxing_ends_it_within_three_turns(archetype, slight):
    talk = Talk(archetype=archetype).say(slight, slight)
    assert talk.feeling.state == "sulky"
    assert talk.say("Tell me a story.").voiced == ["sulks"]
    for _ in range(3):
        if talk.say(COAX).response == "over_it":
            break
    assert talk.events(GotOver) and talk.feeling.state != "sulky"


def test_an_emotion_has_two_escalating_tells_which_a_sheet_overrides():
    talk = Talk(archetype="cool", temperament=ANY | {"tells": {"sulky": ["Mira hums.", "Mira hums louder."]}})
    seen = [action for _ in range(5) for action in actions(talk.say("Whatever.")) if "hums" in action]
    assert seen == ["Mira hums.", "Mira hums louder."]


def test_the_mark_comes_in_steps():
    talk = Talk(temperament=ANY | {"marks": {"sulky": ["1", "2", "3"]}})
    assert [talk.say(line).view.stage.sprites[0].mark for line in ("Okay.", *["Whatever."] * 3)] == [
        "",
        "1",
        "2",
        "3",
    ]


def test_embarrassment_climbs_a_ladder_which_a_sheet_overrides():
    talk = Talk(archetype="stoic", temperament={"lines": {"flares": [{"text": "Overboard with you."}]}})
    assert [talk.say(PRAISE).response for _ in range(3)] == ["praised", "praised_again", "flares"]
    assert "Overboard with you." in [beat.text for beat in talk.view.beats]
    assert talk.say(PRAISE).response == "flattered_out"


def test_a_rupture_lowers_her_tone_a_stage_until_it_is_repaired():
    lines = {"sulky": {"friend": [{"text": "As a friend."}], "confidant": [{"text": "As a confidant."}]}}
    talk = Talk(relationship={"intimacy": 70}, temperament={"lines": lines}).say(INSULT, INSULT)
    assert talk.feeling.ruptured and talk.feeling.closeness == "confidant"
    assert talk.say(SORRY).response == "not_yet"
    assert talk.say("How are you?").view.beats[-1].text == "As a friend."
    assert talk.say(SORRY).response == "repaired" and not talk.bond.strains


@pytest.mark.parametrize(("days", "occasion", "cooler"), [(3, "reunion", False), (30, "reunion_cool", True)])
def test_an_absence_colours_the_reunion_and_a_long_one_cools(days, occasion, cooler):
    talk = Talk(relationship={"intimacy": 50}).given(Parted(who="lead", days=days)).say("Hello!")
    assert talk.voiced[0] == occasion and (talk.bond.figures["intimacy"] < 45) == cooler
    assert occasion not in talk.say("Hello!").voiced


@pytest.mark.parametrize(
    ("behaviour", "relationship", "line"),
    [
        ("takes_back", {}, PRAISE),
        ("clumsy", {"intimacy": 25}, "I'm tired."),
        ("wheedles", {"intimacy": 60}, "Okay."),
        ("secret", {"trust": 80}, "Okay."),
        ("out_of_type", {"intimacy": 45}, "I got the job!!"),
    ],
)
def test_a_small_behaviour_has_a_trigger_and_then_rests(behaviour, relationship, line):
    def times(talk):
        return sum(
            each.what == behaviour for said in (line, "Okay.") * 4 for each in talk.say(said).events(Behaved)
        )

    assert (
        times(
            Talk(
                model=Scripted(),
                temperament={"threshold": 0},
                relationship=relationship,
                archetype="energetic",
            )
        )
        == 1
    )
    assert not relationship or times(Talk(model=Scripted())) == 0


def test_a_new_stage_brings_a_new_name():
    names = {"stranger": "{{user}}", "acquaintance": "Skipper"}
    talk = Talk(relationship={"intimacy": 19}, temperament={"address": names}).say("I'm tired.")
    assert any("Skipper" in beat.text for _ in range(8) for beat in talk.say("Okay.").view.beats)


def test_a_tired_model_is_held_to_fewer_beats():
    talk = Talk(model=(model := Scripted())).say("Okay.")
    model.beats = ["One.", "Two.", "Three.", "Four."]
    assert len(talk.say("Okay.").view.beats) == 4
    talk.given(TimePassed(to=talk.state.stage.time + timedelta(hours=11))).say("Okay.")
    assert len(talk.view.beats) == 2 and "Tired" in model.told


def test_praise_strengthens_a_way_and_a_correction_replaces_it():
    bank = [{"text": "Slowpoke.", "way": "teasing"}, {"text": "No hurry.", "way": "gentle"}, {"text": "Hm."}]
    talk = Talk(temperament={"lines": {"startled": bank}})

    def answers():
        return [
            beat.text for _ in range(6) for beat in talk.say("Boo!").view.beats if beat.kind == "dialogue"
        ]

    assert answers().count("Slowpoke.") == 2
    talk.say(*["I like it when you tease me."] * 3)
    assert answers().count("Slowpoke.") == 3
    talk.say("Stop teasing me.")
    assert "Slowpoke." not in answers()


def test_a_greeting_becomes_a_habit_with_one_answer():
    talk = Talk(archetype="cool").say(*["Good morning!"] * 3)
    first, second = (talk.say("Good morning!").view.beats[0].text for _ in range(2))
    assert talk.response == "habit_greeting" and first == second
    assert talk.say("Hello!").response is None


def test_an_insult_wipes_off_a_blush():
    assert Talk().say(PRAISE, PRAISE, PRAISE, "You're an idiot.").feeling.state == "sulky"


def test_a_reunion_is_spoken_whatever_the_first_line_is():
    assert Talk().given(Parted(who="lead", days=30)).say(PRAISE).voiced[0] == "reunion_cool"


def test_kind_days_bring_her_closer_even_in_the_same_words():
    talk = Talk().say(*(PRAISE, "Thank you.", "Good night.") * 10)
    assert talk.feeling.closeness == "friend"
    assert Talk().say(*("Okay.", "Good night.") * 10).feeling.closeness == "stranger"
