from statistics import mean

import pytest

from engine.rules.checks import grade, roll_d100


@pytest.mark.parametrize(
    ("roll", "skill", "difficulty", "level", "passed"),
    [
        (1, 0, "extreme", "critical", True),
        (11, 57, "regular", "extreme", True),
        (12, 57, "extreme", "hard", False),
        (28, 57, "hard", "hard", True),
        (29, 57, "hard", "regular", False),
        (57, 57, "regular", "regular", True),
        (58, 57, "regular", "failure", False),
        (96, 50, "regular", "failure", False),
        (96, 49, "regular", "fumble", False),
        (96, 98, "hard", "fumble", False),
        (95, 10, "regular", "failure", False),
        (100, 100, "regular", "fumble", False),
    ],
)
def test_grading(roll, skill, difficulty, level, passed):
    assert grade(roll, skill, difficulty) == (level, passed)


def test_every_face_comes_up_and_none_is_favoured():
    rolls = [roll_d100(seed, "door", 0, 0) for seed in range(5000)]
    assert set(rolls) == set(range(1, 101))
    assert mean(rolls) == pytest.approx(50.5, abs=1.5)


def test_extra_dice_change_only_the_tens_and_stop_at_two():
    for seed in range(300):
        rolls = [roll_d100(seed, "door", 0, bonus) for bonus in (3, 2, 1, 0, -1, -2, -3)]
        assert rolls == sorted(rolls)
        assert (rolls[0], rolls[-1]) == (rolls[1], rolls[-2])
        assert len({roll % 10 for roll in rolls}) == 1


def test_a_roll_depends_on_seed_check_and_attempt():
    def series(check, attempt):
        return [roll_d100(seed, check, attempt, 0) for seed in range(20)]

    assert series("door", 0) == series("door", 0)
    assert series("door", 0) != series("door", 1)
    assert series("door", 0) != series("wall", 0)
