"""A reminder rings once and on time, through an edit of its line and a change of offset."""

from datetime import timedelta, timezone

import pytest

from tests.engine.daily.harbour import at, move_in, of_kind
from tests.player import words

WINTER, SUMMER = timezone(timedelta(hours=1)), timezone(timedelta(hours=2))


def rung(player, now):
    return [each.errand for each in of_kind("reminder", player.tick(now))]


@pytest.mark.parametrize("is_answered", [False, True])
@pytest.mark.parametrize(
    ("lang", "line", "edits", "told"),
    [
        ("en", "Remind me in 20 minutes to {}", ("strech", "stretch", "stand up"), "already rung"),
        ("en", "Remind me at 7:20 to {}", ("strech", "stretch", "stand up"), "today at 19:20"),
        ("zh-CN", "二十分钟后提醒我{}", ("开回", "开会", "喝水"), "已经响过了：今天19:20"),
    ],
)
def test_rewording_a_line_whose_reminder_has_rung_does_not_set_it_again(
    player, lang, line, edits, told, is_answered
):
    move_in(player, lang=lang)
    player.say(line.format(edits[0]))
    (errand,) = rung(player, at(3, 1, 19, 21))
    if is_answered:
        player.finish_errand(errand)
    for what in edits[1:]:
        assert told in words(player.edit(line.format(what)))
        listed = [*player.errands(), *player.errands(closed=True)]
        assert [(each.id, each.text, each.due) for each in listed] == [(errand, what, None)]
    assert rung(player, at(3, 3, 12)) == []


def test_editing_in_another_time_sets_a_new_one(player):
    move_in(player)
    player.say("Remind me in 20 minutes to stretch")
    player.tick(at(3, 1, 19, 21))
    player.edit("Remind me at 9 to stretch")
    assert [(each.text, each.due) for each in player.errands()] == [("stretch", at(3, 1, 21))]


@pytest.mark.parametrize(
    ("line", "asked", "zone", "due"),
    [
        ("Remind me tomorrow at 9am to row", at(3, 27, 19, zone=WINTER), SUMMER, at(3, 28, 9)),
        ("明天早上九点提醒我划船", at(10, 30, 19, zone=SUMMER), WINTER, at(10, 31, 9)),
        ("Remind me in 14 hours to row", at(3, 27, 19, zone=WINTER), SUMMER, at(3, 28, 10)),
        # No clocks change that night, so it was a journey.
        ("Remind me tomorrow at 9am to row", at(1, 11, 19, zone=WINTER), SUMMER, at(1, 12, 9)),
    ],
)
def test_a_clock_with_only_an_offset_keeps_the_hour_over_daylight_saving(player, line, asked, zone, due):
    move_in(player, asked)
    player.say(line)
    assert rung(player, due.astimezone(zone) - timedelta(minutes=1)) == []
    assert len(rung(player, due.astimezone(zone))) == 1
    assert rung(player, due.astimezone(zone) + timedelta(hours=2)) == []
