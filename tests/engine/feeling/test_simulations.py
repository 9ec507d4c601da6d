"""What a player would notice over a quarrel, or over hundreds of turns."""

from itertools import cycle, islice
from random import Random
from statistics import fmean

import pytest

from engine.mind import emotions
from engine.rules.feelings import CITING, Change, Voided
from engine.rules.romance import MomentShared
from engine.state.reducer import State, state_hash
from tests.talk import ARCHETYPES, Scripted, Talk
from tests.tiers import by_default

JOKE, JAB, INSULT, SORRY = "Haha, just kidding!", "You dummy.", "I hate you.", "I'm sorry."
FLATTERY = (
    "You're so beautiful.", "You are really clever.", "You're the best.", "I love your voice.",
    "You're amazing.", "I missed you.", "You're my best friend.", "Thank you so much.", "You're so kind.",
)  # fmt: skip
SMALL_TALK = (
    "Hello!", "How are you?", "What do you like?", "Tell me a joke.", "Haha", "Tell me a story.",
    "I'm tired.",
    "I went to the park today.", "I'm in a good mood today.", "What do you think of me?", "Okay.", "Thanks.",
    "Tell me about yourself.", "I had a bad day.", "Don't worry.", "I could use some advice.", "Good night.",
)  # fmt: skip
EVERYTHING = (
    *FLATTERY, *SMALL_TALK, JOKE, JAB, INSULT, SORRY, None, "Whatever.", "Don't be mad.", "I love you.",
    "Take your time.", "I promise to come back.", "I'm never coming back.", "I give you the pebble.",
    "Kiss me.",
)  # fmt: skip
DOTING = [
    {"op": "feel", "because": "kindness", "dimension": "intimacy", "amount": 3},
    {"op": "stir", "emotion": "joy", "strength": 1, "because": "line"},
]


@pytest.mark.parametrize("archetype", ARCHETYPES)
def test_a_joke_falls_flat_right_after_a_quarrel(archetype):
    at_peace, after_a_quarrel = (
        Talk(archetype=archetype).say("Haha"),
        Talk(archetype=archetype).say(INSULT, "Haha"),
    )
    assert (at_peace.response, after_a_quarrel.response) == ("joke_lands", "joke_flat")
    assert at_peace.level("delight") > 20 and after_a_quarrel.level("delight") == 0
    assert after_a_quarrel.voiced == ["joke_flat"]


@pytest.mark.parametrize("archetype", ARCHETYPES)
def test_the_same_jab_lands_harder_on_a_bad_day(archetype):
    usual, bad = Talk(archetype=archetype), Talk(archetype=archetype)
    while bad.feeling.mood != "bad":
        bad.say(INSULT, "Okay.", "Okay.", "Okay.", SORRY)
    assert bad.level("anger") == 0
    assert (usual.say(JAB).response, bad.say(JAB).response) == ("jab_hurt", "jab_bad_day")
    assert 1.1 < bad.level("anger") / usual.level("anger") < 1.31


def test_the_same_jab_is_a_joke_when_close():
    close = Talk(relationship={"intimacy": 45}).say(JAB)
    assert (close.response, close.level("anger"), close.feeling.state) == ("jab_joke", 0, "joy")


@pytest.mark.parametrize(
    "lines", by_default(1, [FLATTERY, SMALL_TALK], one_argument=True), ids=["flattery", "small talk"]
)
@pytest.mark.parametrize("teller", by_default(1, ["a doting model", "offline"]))
def test_500_turns_of_talk_open_neither_romance_nor_the_top_stage_and_nothing_drifts_up(lines, teller):
    model = Scripted() if teller != "offline" else None
    talk, dice, pleasure = Talk(archetype="energetic", model=model), Random(9), []
    for event in islice(cycle(("ordeal", "understood", "admired", "distance")), 500):
        if model:
            model.proposals = [*DOTING, {"op": "heart", "event": event}]
        talk.say(dice.choice(lines))
        pleasure.append(sum(map(talk.level, emotions.PLEASANT)))
        assert talk.flutter == 0 and talk.feeling.closeness != "bonded"
    assert talk.say("I love you.").response == "confession_declined"
    early, late = fmean(pleasure[50:250]), fmean(pleasure[300:])
    assert late < early * 1.15 + 5 and late < 100 * len(emotions.PLEASANT) / 2


@pytest.mark.parametrize("seed", by_default(1, range(3)))
def test_every_change_cites_what_is_there_and_replays_to_the_same_state(seed):
    dice = Random(seed)
    talk, changes = Talk(archetype=ARCHETYPES[seed], seed=seed).say(*dice.choices(EVERYTHING, k=150)), 0
    state = State()
    for depth, node in enumerate(talk.nodes):
        state = type(node).model_validate_json(node.model_dump_json()).applied_to(state)
        for index, entry in enumerate(node.events):
            if isinstance(entry.event, Change | MomentShared) and not isinstance(entry.event, Voided):
                why, changes = entry.event.why, changes + 1
                assert why.depth == depth
                assert why.reason != "line" or node.line
                assert (why.reason == "event") == (why.event is not None and 0 <= why.event < index)
                assert bool(why.what) == (why.reason in CITING)
        assert all(
            0 <= level <= 100
            for level in emotions.levels(state.feelings.of("lead"), state.stage.time).values()
        )
    assert changes > 50 and state_hash(state) == state_hash(talk.state)


def test_nothing_of_it_is_random():
    lines = Random(4).choices(EVERYTHING, k=60)
    one, other = (Talk(archetype="cool", seed=seed).say(*lines).state for seed in (1, 2))
    assert (one.feelings.of("lead").mood, one.romance) == (other.feelings.of("lead").mood, other.romance)
