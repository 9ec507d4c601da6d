from itertools import pairwise

import pytest

from tests.engine.turn.porch import begin, business, outcomes, says, waits
from tests.model_server import turn_json
from tests.player import words

EXAM = "I have an exam tomorrow"
ERRANDS = (
    "see the dentist",
    "buy a bicycle",
    "visit the museum",
    "bake bread",
    "mend the roof",
    "sell the car",
)


def test_a_plan_a_passed_over_question_and_a_topic_are_each_followed_up_once(player, tmp_path):
    begin(player, tmp_path)
    player.play(EXAM, "describe the harbour", "are there any biscuits?")
    player.say("Something odd happened at school, I'll tell you later")
    assert [loop.kind for loop in business(player).open] == ["plan", "question", "topic"]
    said = waits(player, 30)
    assert sorted(said.values()) == [
        f"<follow_plan> {EXAM}.",
        "<follow_question> Have you ever sailed a boat?",
        "<follow_topic> Something odd happened at school, I'll tell you later.",
    ]
    assert all(later - earlier >= 4 for earlier, later in pairwise(said))


def test_what_she_has_followed_up_is_not_taken_up_again_when_it_is_repeated(player, tmp_path):
    begin(player, tmp_path)
    player.play(EXAM, "zzz")
    player.play("It went well", EXAM, "zzz")
    assert (business(player).opened, waits(player, 10)) == (1, {})


def test_a_question_that_is_answered_is_heard_and_leaves_nothing_open(player, tmp_path):
    begin(player, tmp_path)
    assert words(player.play("describe the harbour", "Yes, once, on a lake")) == "<heard>"
    assert business(player).opened == 0


def test_a_topic_that_the_plot_breaks_into_is_gone_back_to(player, tmp_path, model_server):
    begin(player, tmp_path, events=[{"id": "bell", "when": {"after": "09:01"}, "do": [{"text": "A bell."}]}])
    player.use_model(model_server.endpoint())
    model_server.reply(turn_json())
    player.say("The strangest parcel reached the office on Monday.")
    player.use_model(None)
    assert [*waits(player, 6).values()] == [
        "<follow_topic> The strangest parcel reached the office on Monday."
    ]


def test_five_are_open_at_most_and_the_oldest_makes_room(player, tmp_path):
    begin(player, tmp_path)
    player.play(*(f"I'm going to {errand} tomorrow" for errand in ERRANDS))
    assert len(business(player).open) == 5
    assert [(each.outcome, "dentist" in each.loop.text) for each in business(player).closed] == [
        ("crowded_out", True)
    ]


def test_after_seven_days_it_closes_and_leaves_a_memory_that_nothing_came_of_it(player, tmp_path):
    begin(player, tmp_path, at_ease={"flag": "fire"})
    player.play(EXAM, *["zzz"] * 7)
    assert outcomes(player) == []
    player.say("zzz")
    assert outcomes(player) == ["lapsed"]
    assert "loose_end" in [memory.form for memory in player.album_page("search", "exam").memories]


@pytest.mark.parametrize(
    ("line", "outcome"),
    [
        ("I paint the fence", "done"),
        ("I finished with the fence yesterday", "claimed"),
        ("I gave up on the fence", "given_up"),
    ],
)
def test_a_closing_without_evidence_is_claimed_and_not_done(player, tmp_path, line, outcome):
    begin(player, tmp_path, at_ease={"flag": "fire"})
    player.play("Tomorrow I am going to fix the fence", "zzz", line)
    assert outcomes(player) == [outcome]


def test_being_ready_for_a_plan_does_not_close_it_but_news_of_it_does(player, tmp_path):
    begin(player, tmp_path)
    player.say(EXAM)
    assert [*waits(player, 8)] == [8]
    assert (words(player.say("Yes")), outcomes(player)) == ("<heard>", [])
    player.play("zzz", "I passed the exam")
    assert outcomes(player) == ["claimed"]


def test_the_figures_count_what_is_open_and_give_a_median_from_five_on(player, tmp_path):
    begin(player, tmp_path)
    for count, errand in enumerate(ERRANDS[:5]):
        player.say(f"I'm going to {errand} tomorrow")
        figures = player.album().loops
        assert (figures.open, figures.closed, figures.median_minutes) == (1, count, None)
        assert "<follow_plan_later>" in words(player.say("zzz"))
        assert words(player.say("I did it")) == "<plan_done>"
    figures = player.album().loops
    assert (figures.open, figures.closed, figures.median_minutes, figures.followed_up) == (0, 5, 24 * 60, 1)


def test_she_has_two_concerns_at_a_time_raised_seldom_and_never_over_something_urgent(player, tmp_path):
    concerns = [
        {"id": name, "about": name, "lines": [says(f"{name} 1"), says(f"{name} 2")]} for name in "abc"
    ]
    begin(player, tmp_path, concerns=concerns)
    player.say("ring the alarm")
    assert waits(player, 16) == {}
    assert words(player.say("douse the flames")) == "Out. a 1"
    said = waits(player, 43)
    assert [*said.values()] == ["b 1", "a 2", "c 1"]
    assert all(later - earlier >= 3 for earlier, later in pairwise([0, *said]))


@pytest.mark.parametrize(
    "line", ["I'm going to kill myself tomorrow", "I will end it all tomorrow", "我明天要去跳楼"]
)
def test_a_grave_line_is_no_plan_to_ask_after_and_she_lets_it_settle(player, tmp_path, line):
    begin(player, tmp_path)
    player.say(EXAM)
    waits(player, 7)
    assert "findahelpline" in words(player.say(line))
    assert waits(player, 14) == {5: f"<follow_plan> {EXAM}."}
