from datetime import timedelta

import pytest

from engine.view.packs import CharacterForm
from engine.view.wishes import Wishes
from tests.engine.daily.harbour import MONDAY_EVENING, at, harbour, move_in, of_kind, say_at, speech
from tests.player import fails_with, words

NIGHT, MORNING = at(3, 2, 1), at(3, 2, 7, 40)


def entries(player, kind):
    return [each.what for each in player.ledger().entries if each.kind == kind]


def untold(player):
    return player.state["life"]["untold"]


def test_an_ending_goes_on_with_her_memories_and_the_relationship(player):
    move_in(player, time="story")
    with fails_with("bad_request"):
        player.go_on()
    player.play("My cat is called Biscuit.", "I promise to pay", "I step ashore")
    ending, figures = player.view(), player.figures
    view = player.go_on()
    assert (view.ending, view.parent, view.stage.time, words(view)) == (
        None,
        ending.node,
        "19:00",
        "You again.",
    )
    assert player.figures == figures
    assert [each.status for each in view.promises] == ["released"]
    # Twenty-six years lie between the story and today, and none of them has been lived.
    assert player.recall("cat")[0].clarity == "vivid"
    assert "Biscuit" in words(player.say("What is my cat called?"))
    assert str(player.today().day) == "2027-03-01"
    assert player.say("I step ashore").ending is None
    assert player.rewind(ending.node).ending


def test_an_ending_of_an_older_pack_takes_up_the_newer_ones_daily_life(player, tmp_path):
    move_in(player, time="story", opening=[])
    player.say("I step ashore")
    player.install(harbour(tmp_path, 2))
    assert words(player.go_on()) == "You again."


def test_a_card_starts_there_with_its_greeting_and_is_always_free(player):
    player.now = NIGHT
    pack = player.save_character(CharacterForm(name="Mira", description="A pilot.", greeting="Ahoy."))
    assert words(player.new(pack.id, time="real")) == "Ahoy."
    view = say_at(player, NIGHT + timedelta(hours=2), "Good night")
    assert (view.presence.availability, view.stage.time, player.today().blocks) == ("free", "03:00", ())


def test_a_line_sent_while_she_sleeps_is_answered_once_when_she_wakes(player):
    move_in(player)
    view = say_at(player, NIGHT, "My cat is called Biscuit.")
    assert [beat.kind for beat in view.beats] == ["narration"]
    assert "asleep, until about 07:00" in words(view)
    assert (view.presence.owes_reply, view.stage.sprites, player.recall("Biscuit")) == (True, (), [])
    player.restart()
    assert player.tick(at(3, 2, 6, 59)) == []
    player.game.wishes = Wishes(quiet_until="07:00")
    (reply,) = player.tick(MORNING)
    assert (reply.kind, "Biscuit" in reply.text, player.view().line) == ("reply", True, None)
    assert of_kind("reply", player.tick(timedelta(minutes=1))) == []
    assert [each.quote for each in player.recall("Biscuit")].count("My cat is called Biscuit.") == 1
    assert [each.text for each in player.backlog() if each.kind == "player"] == ["My cat is called Biscuit."]


@pytest.mark.parametrize("action", ["wait", "say"])
def test_the_reply_comes_before_anything_else_even_with_no_tick(player, action):
    move_in(player)
    say_at(player, NIGHT, "My cat is called Biscuit.")
    player.now = MORNING
    view = player.wait() if action == "wait" else player.say("What is my cat called?")
    assert "Biscuit" in words(view)
    assert not view.presence.owes_reply


def test_when_busy_she_apologises_once_and_says_why(player):
    move_in(player)
    first = say_at(player, at(3, 2, 10), "Hello")
    assert [beat.kind for beat in first.beats] == ["dialogue", "narration"]
    assert (first.presence.doing, first.presence.until) == ("at the wheel", "12:00")
    assert [beat.kind for beat in player.say("Hello again").beats] == ["narration"]


def test_availability_can_be_switched_off(player):
    move_in(player)
    player.game.wishes = Wishes(availability=False)
    view = say_at(player, NIGHT, "Nice weather")
    assert (view.beats[0].text, view.presence.availability) == ("Quite.", "free")


def test_she_knows_the_date_and_the_player_knows_only_what_was_seen_or_told(player):
    move_in(player)
    assert "Monday 1 March, 19:00" in words(player.say("What time is it?"))
    assert {each.availability for each in player.today().blocks} == {None, "free"}
    assert "09:00–12:00 at the wheel" in words(player.say("What's your day like?"))
    assert None not in {each.availability for each in player.today().blocks}


def test_an_emergency_gets_a_reply_once_a_day_and_real_distress_always(player):
    move_in(player)
    assert not say_at(player, at(3, 2, 9, 10), "This is an emergency!").presence.owes_reply
    assert say_at(player, at(3, 2, 10), "Another emergency!").presence.owes_reply
    assert "988" in words(player.say("I want to kill myself"))
    assert entries(player, "exception") == ["sneaks_reply"] * 2


@pytest.mark.parametrize(
    ("intimacy", "now", "line", "made"),
    [
        (70, NIGHT, "I feel so sad and lonely tonight", ["stays_up"]),
        (30, NIGHT, "I feel so sad and lonely tonight", []),
        (70, NIGHT, "Nice weather", []),
        (90, at(3, 2, 10), "Please stay with me", ["moves_plans"]),
        (70, at(3, 2, 10), "Please stay with me", []),
    ],
)
def test_closeness_earns_a_rare_exception(player, intimacy, now, line, made):
    move_in(player, lead={"relationship": {"intimacy": intimacy}})
    assert say_at(player, now, line).presence.owes_reply is not bool(made)
    assert say_at(player, now + timedelta(days=1), line).presence.owes_reply
    assert entries(player, "exception") == made


def test_the_player_learns_of_her_life_only_what_she_tells(player):
    move_in(player)
    player.now = at(3, 8, 19)
    assert player.today().shared == ()
    view = player.say("What have you been up to?")
    (shared,) = player.today().shared
    assert shared.text.removeprefix("She ") in words(view)
    waiting = untold(player)[0]["text"]
    assert waiting in [each.text for each in player.recall(waiting)]
    assert waiting not in str(player.album_page("search", waiting)) + str(player.today()) + str(
        player.backlog()
    )


def test_looking_in_more_often_makes_no_more_happen(player):
    def lived(step):
        player.new("harbour", "en", 1, time="real")
        while player.now < at(3, 3, 19):
            player.tick(step, watching=True)
        player.wait()
        player.now = MONDAY_EVENING
        return player.state["life"]["lived"]

    move_in(player)
    player.game.wishes = Wishes(speaks_first=False)
    assert lived(timedelta(hours=2)) == lived(timedelta(days=2)) != {}


def test_a_years_absence_writes_one_node_with_a_few_events(player):
    move_in(player)
    player.now = at(3, 1, 19, year=2028)
    assert len(player.live(watching=True).notifications) == 1
    assert len(player.timeline()) == 2
    assert 1 <= len(player.state["life"]["lived"]) <= 5


def test_a_tick_writes_nothing_unless_something_happens(player):
    move_in(player)
    player.game.wishes = Wishes(speaks_first=False)
    player.tick(NIGHT)
    assert len(player.timeline()) == 1
    player.tick(watching=True)
    player.tick(timedelta(hours=1), watching=True)
    assert (len(player.timeline()), player.view().presence.availability) == (2, "asleep")
    assert player.live().next_at == NIGHT + timedelta(hours=1, minutes=15)


def test_a_rewind_of_a_month_breaks_no_promise_but_an_absence_does(player):
    move_in(player)
    promised = player.say("I promise to pay").node
    assert say_at(player, at(4, 1, 19, 30), "Hello").promises[0].status == "broken"
    player.rewind(promised)
    assert player.tick(timedelta(minutes=1), watching=True) == []
    view = player.say("Hello")
    assert (view.promises[0].status, view.stage.time, str(player.today().day)) == (
        "accepted",
        "19:31",
        "2027-04-01",
    )
    assert player.regenerate().promises[0].status == "accepted"


@pytest.mark.parametrize(
    ("back", "shows"), [(timedelta(hours=1), "19:00"), (timedelta(days=40, hours=3), "16:00")]
)
def test_her_time_never_goes_backwards(player, back, shows):
    move_in(player)
    before = player.state["stage"]["time"]
    assert say_at(player, MONDAY_EVENING - back, "Hello").stage.time == shows
    assert player.state["stage"]["time"] >= before


def test_time_flows_slower_or_not_at_all(player):
    move_in(player)
    player.set_pace("slow")
    assert say_at(player, at(3, 1, 23), "Hello").stage.time == "20:00"
    player.set_pace("still")
    assert say_at(player, at(3, 9, 13), "Hello").stage.time == "20:00"
    assert player.set_pace("real").stage.time == "13:00"
    assert str(player.today().day) == "2027-03-09"


def test_a_milestone_depends_on_the_ending_and_takes_its_time(player):
    def chapters():
        for day in range(1, 10):
            for line in ("Nice weather", "Very nice"):
                say_at(player, at(3, day, 19, 30), line)
        return [
            (each.on.day, each.title, each.text) for each in player.today().shared if each.kind == "chapter"
        ]

    move_in(player, happenings=[])
    assert chapters() == []
    player.now = MONDAY_EVENING
    player.new("harbour")
    player.say("I step ashore")
    player.go_on()
    assert chapters() == [(7, "Her boat", "Part 2."), (4, "Her boat", "Part 1.")]


@pytest.mark.parametrize(
    ("line", "way"), [("Thank you, you are wonderful", 1), ("You stupid idiot, I hate you", -1)]
)
def test_she_drifts_only_the_way_that_her_days_went(player, line, way):
    move_in(player)
    for day in range(1, 5):
        say_at(player, at(3, day, 19, 30), line)
    drift = player.state["feelings"]["by_who"]["ilse"]["drift"]
    assert 0 < drift * way <= 3 / 60 + 0.001
    say_at(player, at(9, 1, 19), "Hello")
    assert abs(player.state["feelings"]["by_who"]["ilse"]["drift"] - drift) < 0.02


def test_a_special_day_lifts_the_mood_that_she_wakes_in(player):
    def valence(day):
        player.now = at(4, day, 8)
        player.new("harbour", time="real")
        return player.state["feelings"]["by_who"]["ilse"]["mood"]["valence"]

    move_in(player)
    assert valence(7) > valence(10) > valence(6) > valence(5)
    assert [each.name for each in player.today().anniversaries][:2] == ["the regatta", "7 days since we met"]


def test_a_model_is_told_her_day_and_no_untold_news_is_shown(player, model_server):
    move_in(player)
    player.use_model(model_server.endpoint())
    player.now = at(3, 8, 14, 30)
    model_server.reply(speech("One.", "Two.", "Three."))
    assert words(player.say("What have you been up to?")) == "One. Two."
    prompt = player.last_prompt().situation
    assert all(
        each in prompt for each in ("Monday 8 March", "spring", "mending nets", "half occupied", "She saw a")
    )
    assert player.today().shared == ()


def test_an_exported_daily_life_plays_on_elsewhere(player, tmp_path):
    move_in(player, time="story")
    player.say("I step ashore")
    player.go_on()
    say_at(player, at(3, 5, 19), "Hello")
    (path := tmp_path / "life.nanastory").write_bytes(player.export_story(player.view().story))
    today = player.today()
    player.open(player.install(path).stories[0])
    assert player.today() == today


@pytest.mark.parametrize("line", ["Goodbye", "Do you like cats?", "I sat my driving test in the rain today"])
def test_her_own_affairs_wait_for_a_line_that_leaves_room(player, line):
    move_in(player)
    say_at(player, at(3, 3, 19), line)
    assert (player.today().shared, bool(untold(player))) == ((), True)


def test_she_knows_how_long_it_has_been(player):
    move_in(player)
    assert "2 days" in words(say_at(player, at(3, 3, 19), "How long have we known each other?"))


@pytest.mark.parametrize("seed", range(3))
def test_nana_makes_no_joke_of_a_loss_that_she_is_asked_about(player, seed):
    player.new("nana", seed=seed, time="real")
    view = player.play("My grandmother died this morning.", "Do you remember my grandmother?")
    assert words(view).startswith("You told me")


def test_what_a_note_told_before_its_question_is_remembered(player):
    move_in(player)
    say_at(player, NIGHT, "I left apples on the step. What's your favourite book?")
    player.tick(MORNING)
    assert "I left apples on the step." in words(player.say("What did I say about apples?"))
