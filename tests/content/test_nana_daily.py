"""Nana's everyday talk, and how it takes over from the night."""

import logging
from datetime import datetime, timedelta
from functools import cache

import pytest
import yaml

from engine.language.day_questions import question_in
from engine.mind.closeness import bond_of
from engine.packs.fields import find_all
from engine.packs.steps import BeatStep, SetFlags, UnsetFlags
from engine.state.reducer import State
from engine.turn.guards import Licence, check_beat
from engine.turn.opening import begin
from tests.built_in import built_in_book
from tests.content.plays import source
from tests.content.test_transcripts import TRANSCRIPTS
from tests.player import NOW, words
from tests.tiers import by_default

LANGUAGES = ("en", "zh-CN")
# Between them: every scene, season and block in which she can talk, and two special days.
VISITS = (
    "2027-03-01T19:00",
    "2027-07-06T23:30",
    "2027-07-08T01:45",
    "2027-10-15T06:40",
    "2027-10-16T07:20",
    "2028-01-09T15:45",
    "2028-01-13T17:10",
    "2028-01-26T16:30",
    "2028-04-12T16:10",
    "2028-04-15T21:00",
)


@cache
def daily_book(lang):
    return built_in_book("nana", lang, "real")


def at(moment):
    return datetime.fromisoformat(moment).replace(tzinfo=NOW.tzinfo)


def play_the_night(player, ending):
    transcript = yaml.safe_load(TRANSCRIPTS[ending].read_text(encoding="utf-8"))
    player.new("nana", "en", transcript["seed"])
    for turn in transcript["turns"]:
        player.wait() if turn == "continue" else player.say(turn["en"])


def take_suggestions(player, lang, view, most):
    """Each must play the move that offered it. Returns those moves."""
    book, played = daily_book(lang), []
    owners = {book.say(line): move.id for move in book.suggestible for line in move.suggestions}
    while len(played) < most and (offered := [line for line in view.suggestions if line in owners]):
        view = player.say(offered[0])
        assert player.state["progress"]["last_move"] == owners[offered[0]], offered[0]
        assert view.beats
        assert len(view.suggestions) >= 2
        played.append(owners[offered[0]])
    return played


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_beat_is_refused_even_with_every_secret_hidden(lang):
    book = daily_book(lang)
    _, state = begin(book, source().hash, 1, NOW)
    daily, passages = book.plot.daily, book.plot.passages
    moves = [move for move in book.plot.moves if move.id.startswith("daily_")]
    shared = [passages[name] for name in passages if name.startswith("daily_")]
    beats = list(find_all(BeatStep, (daily.opening, daily.asked_again, daily.concerns, *moves, *shared)))
    refused = [
        book.say(beat)
        for beat in beats
        if check_beat(book, state, Licence.of(None), book.say(beat), said_by=beat.say, done_by=beat.act)
    ]
    assert beats
    assert refused == []


def test_each_day_lowers_every_flag_that_is_meant_for_one_day():
    plot = daily_book("en").plot
    raised = {flag for step in find_all(SetFlags, (plot.moves, *plot.passages.values())) for flag in step.set}
    lowered = {flag for step in find_all(UnsetFlags, plot.daily.each_day) for flag in step.unset}
    assert {flag for flag in lowered if flag.startswith("today_")} == {
        flag for flag in raised if flag.startswith("today_")
    }


@pytest.mark.thorough
@pytest.mark.parametrize("lang", by_default(1, LANGUAGES))
def test_suggestions_play_their_own_moves_at_any_hour(player, lang):
    player.now = at(VISITS[0])
    player.new("nana", lang, 1, time="real")
    played = []
    for visit in VISITS:
        player.now = at(visit)
        played += take_suggestions(player, lang, player.wait(), most=10)
    assert len(set(played)) >= 40


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_suggestion_is_claimed_by_another_move_or_by_a_question_about_her_day(lang):
    book = daily_book(lang)
    offers = {(book.say(line), move.id) for move in book.suggestible for line in move.suggestions}
    assert len({line for line, _ in offers}) == len(offers)
    assert [line for line, _ in offers if question_in(line)] == []


@pytest.mark.parametrize("ending", by_default(2, [*TRANSCRIPTS, None]))
def test_each_ending_has_its_own_opening_and_what_it_left_can_be_put_right(player, caplog, ending):
    caplog.set_level(logging.INFO, "engine")
    player.now = at("2027-03-01T19:00")
    if ending:
        play_the_night(player, ending)
    view = player.go_on() if ending else player.new("nana", "en", 1, time="real")

    book = daily_book("en")
    cases = book.plot.daily.opening[0].cases
    (case,) = (case for case in cases if case.when.ending == ((ending,) if ending else ()))
    told = [beat.text for beat in view.beats]
    assert told[: len(case.then)] == [book.say(beat) for beat in case.then]
    assert 3 <= len(told) <= 5
    assert "remind" in " ".join(told)

    take_suggestions(player, "en", view, most=10)
    state = player.state
    assert not {"told_lie", "old_sore"} & set(state["progress"]["flags"])
    held = {name for name, item in state["items"]["by_id"].items() if item["truth"]["holder"] == "player"}
    assert not held & {"watch", "coat", "jar", "oil", "lantern", "ticket"}
    assert not bond_of(book, State.model_validate(state)).strains
    assert caplog.messages == []


def test_a_chore_counts_once_a_day(player):
    def respect_gained():
        before = player.figures["respect"]
        player.say("Give me the other broom.")
        return player.figures["respect"] > before

    player.now = at("2027-03-01T06:30")
    player.new("nana", "en", 1, time="real")
    player.wait()
    player.now = at("2027-03-02T06:30")
    assert [respect_gained(), respect_gained()] == [True, False]
    player.now += timedelta(days=1)
    assert respect_gained()


# By ending: a question, and words that only the true answer has.
RECALLED = {
    "before_dawn": {
        "Did I keep my promise?": "Kept.",
        "What did I do with the watch?": "on the cairn",
        "Remember the tea jar?": "still on the lamp",
        "Do you remember the night I went up to the pass?": "You went up to the pass",
        "How do you feel about Chuan now?": "Furious",
    },
    "running_late": {"Did I keep my promise?": "dawn got here first"},
    "kind_lie": {"Did I lie to you?": "on the first page"},
    "sea": {"Did you use the ticket?": "I used it", "Will you ever leave the halt?": "I did leave"},
    "keeper": {"Did I light the lamp?": "I lit it", "Did you keep your promise?": "I kept mine"},
    "stove": {"Did I light the lamp?": "Uncle Zhou lit it", "Which way did I go?": "You stayed"},
    "dark_pass": {"Did I light the lamp?": "It was dark"},
    "held": {"Did I light the lamp?": "Nobody lit it", "Did I feed the wolf?": "didn't meet"},
}


@pytest.mark.parametrize("ending", by_default(1, TRANSCRIPTS))
def test_she_answers_for_the_night_as_it_was_played(player, ending):
    player.now = at("2027-03-01T19:00")
    play_the_night(player, ending)
    player.go_on()
    for question, truth in RECALLED[ending].items():
        assert truth in words(player.say(question)), question

    for move in daily_book("en").plot.moves:
        if move.id.startswith("daily_recall_"):
            question = daily_book("en").plot.phrasings[move.id].phrases[0]
            assert player.say(question).beats, question
            assert player.state["progress"]["last_move"] == move.id, question


@pytest.mark.parametrize(
    ("lang", "question"), [("en", "Did I keep my promise?"), ("zh-CN", "那个罐头瓶还在吗？")]
)
def test_she_recalls_no_night_that_never_was(player, lang, question):
    player.now = at("2027-03-01T19:00")
    player.new("nana", lang, 1, time="real")
    player.say(question)
    assert player.state["progress"]["last_move"] == "daily_no_such_night"


@pytest.mark.parametrize(
    ("lang", "line", "move"),
    [
        ("en", "I forgot to take my pills yesterday", "daily_missed_a_dose"),
        ("en", "I don't know what to do", "daily_at_a_loss"),
        ("en", "I passed", "daily_it_went_well"),
        ("en", "The interview went badly", "daily_it_went_badly"),
        ("en", "Do you like cats?", "daily_likes_animals"),
        ("zh-CN", "手术做完了", "daily_operation_over"),
    ],
)
def test_a_line_gets_its_own_subject(player, lang, line, move):
    player.now = at("2027-03-01T19:00")
    player.new("nana", lang, 1, time="real")
    player.say(line)
    assert player.state["progress"]["last_move"] == move


def test_no_happening_tells_of_noon_before_noon():
    happenings = daily_book("en").plot.daily.happenings
    of_noon = [each for each in happenings if "sleep" in each.during and "noon" in repr(each.tell)]
    assert of_noon and all(each.when.hours[0] >= "12:00" for each in of_noon)
