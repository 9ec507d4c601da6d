"""The arithmetic of feeling, a row of the rules at a time."""

from datetime import timedelta

import pytest

from engine.mind import emotions, mood
from engine.packs.temperament import Temperament
from engine.rules import feelings
from engine.rules.feelings import Feelings, Heart, Mood, Why
from tests.player import NOW

WHY = Why(reason="unknown", depth=1)
OPEN = Temperament(threshold=0)


def after(*signals, heart=None, nature=OPEN, spent=0):
    state = Feelings(by_who={"her": heart or Heart()})
    for turn, each in enumerate(signals):
        for event in emotions.decide_stir("her", state.of("her"), nature, each, WHY, NOW, turn, spent):
            state = feelings.evolve(state, event)
    return state.of("her")


def level(heart, emotion, **later):
    return emotions.level_of(heart, emotion, NOW + timedelta(**later))


def test_a_weak_signal_does_nothing_and_the_threshold_comes_off_first():
    assert after({"joy": 0.24}) == after({"joy": 0.44}, nature=Temperament(threshold=0.2)) == Heart()
    assert level(after({"joy": 0.25}), "joy") > 0


def test_gains_saturate_and_a_turn_has_a_budget():
    reached = [level(after(*[{"anger": 0.5}] * times), "anger") for times in (1, 2, 3, 30)]
    assert reached[0] > reached[1] - reached[0] > reached[2] - reached[1] and reached[3] <= 100
    flooded = after(dict.fromkeys(("joy", "trust", "shame", "sadness"), 1))
    assert sum(emotions.levels(flooded, NOW).values()) == pytest.approx(emotions.TURN_BUDGET)
    assert after({"joy": 1}, spent=emotions.TURN_BUDGET) == Heart()


@pytest.mark.parametrize("pair", [("anger", "joy"), ("sadness", "delight"), ("disgust", "trust")])
def test_opposites_damp_each_other(pair):
    for first, second in (pair, pair[::-1]):
        both = after({first: 0.5}, {second: 0.5})
        assert level(both, first) < level(after({first: 0.5}), first)
        assert level(both, second) < level(after({second: 0.5}), second)


def test_a_run_in_one_direction_gains_a_little():
    alone, in_a_run = level(after({"joy": 0.5}), "joy"), level(after({"joy": 0.5}, heart=Heart(run=9)), "joy")
    assert alone < in_a_run < alone * 1.15
    assert level(after({"joy": 0.5}, heart=Heart(run=-9)), "joy") == alone


def test_it_halves_in_two_hours():
    heart = after({"sadness": 0.8})
    assert level(heart, "sadness", hours=2) == pytest.approx(level(heart, "sadness") / 2)


def test_a_bad_day_multiplies_a_hurt_by_at_most_1_3_and_no_pleasure():
    worst = Heart(mood=Mood(valence=-1))
    assert level(after({"anger": 0.5}, heart=worst), "anger") == pytest.approx(
        1.3 * level(after({"anger": 0.5}), "anger")
    )
    assert level(after({"joy": 0.5}, heart=worst), "joy") == level(after({"joy": 0.5}), "joy")


def test_sleep_carries_part_of_a_mood_over():
    nature, low = Temperament(valence=0.2), Mood(valence=-0.8)
    assert -0.8 < mood.slept_on(low, nature).valence < mood.slept_on(low, nature, nights=5).valence < 0.2


def test_hours_awake_lower_the_ceiling_and_the_beats():
    fresh, spent = (Heart(woke=NOW - timedelta(hours=hours)) for hours in (8, 23))
    assert level(after({"delight": 1}, heart=spent), "delight") == pytest.approx(40)
    assert level(after({"delight": 1}, heart=fresh), "delight") == 90
    assert (mood.most_beats(fresh, NOW), mood.most_beats(spent, NOW)) == (None, 2)
