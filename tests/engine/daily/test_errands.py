from datetime import UTC, timedelta, timezone
from zoneinfo import ZoneInfo

import pytest
from icalendar import Calendar

from engine.life import errands as limits
from engine.view.wishes import Wishes
from tests.engine.daily.harbour import MONDAY_EVENING, at, move_in, of_kind, say_at, speech
from tests.engine.store.folders import query
from tests.player import Player, fails_with, words

MINUTE = timedelta(minutes=1)


@pytest.fixture
def ilse(player):
    move_in(player)
    player.game.wishes = Wishes(speaks_first=False)
    return player


def pending(player):
    return [(each.text, each.due) for each in player.errands()]


def reminders(player, now):
    return of_kind("reminder", player.tick(now))


def felt(player):
    return [each.what for each in player.ledger().entries if each.kind in ("errand", "habit")]


def test_she_says_the_time_back_and_it_fires_once_and_not_early(ilse):
    assert "today at 19:20" in words(ilse.say("Remind me in 20 minutes to stretch"))
    assert ilse.ring().next_at <= at(3, 1, 19, 20)
    assert reminders(ilse, at(3, 1, 19, 20) - timedelta(seconds=1)) == []
    (rung,) = reminders(ilse, at(3, 1, 19, 20))
    assert ("“stretch”" in rung.text, rung.speaker, rung.story) == (True, "Ilse", ilse.view().story)
    ilse.restart()
    assert reminders(ilse, MONDAY_EVENING) + reminders(ilse, at(3, 1, 19, 21)) == []


@pytest.mark.parametrize(("lang", "said"), [("zh-CN", "每周一09:00"), ("zh-TW", "每週一09:00")])
def test_in_chinese_the_players_own_words_are_kept(player, lang, said):
    move_in(player, lang=lang)
    assert said in words(player.say("每周一早上九点提醒我开会"))
    assert "开会" in reminders(player, at(3, 8, 9))[0].text


def test_with_no_time_she_asks_and_keeps_it_meanwhile(ilse):
    assert "?" in words(ilse.say("Remind me on Friday to ring the bank"))
    assert pending(ilse) == [("ring the bank", None)]
    ilse.say("at 10")
    assert pending(ilse) == [("ring the bank", at(3, 5, 10))]


@pytest.mark.parametrize("now", [at(3, 2, 1), at(3, 2, 10)])
def test_an_errand_is_taken_while_she_cannot_answer(ilse, now):
    view = say_at(ilse, now, "Remind me at 4pm to post it")
    assert ("16:00" in words(view), view.presence.owes_reply) == (True, False)
    ilse.say("I miss the sea. Remind me at 5pm to cook.")
    ilse.tick(at(3, 2, 13))
    assert pending(ilse) == [("post it", at(3, 2, 16)), ("cook", at(3, 2, 17))]


@pytest.mark.peer_failure("inherited_state")
def test_regenerating_adds_nothing_and_editing_replaces(ilse):
    ilse.say("Remind me in 20 minutes to stretch")
    ilse.now += 5 * MINUTE
    assert "19:20" in words(ilse.regenerate())
    assert pending(ilse) == [("stretch", at(3, 1, 19, 20))]
    ilse.edit("Remind me at 9 to read")
    assert pending(ilse) == [("read", at(3, 1, 21))]
    ilse.say("Cancel the reminder to read")
    assert pending(ilse) == []
    ilse.edit("Nice weather")
    assert pending(ilse) == [("read", at(3, 1, 21))]


def test_regenerating_after_it_has_fired_does_not_bring_it_back(ilse):
    ilse.say("Remind me in 5 minutes to stretch")
    ilse.tick(at(3, 1, 23, 30), watching=True)
    ilse.regenerate()
    assert reminders(ilse, at(3, 2, 9)) == []


def test_a_rewind_neither_drops_nor_doubles_it(ilse):
    root = ilse.view().node
    for line in ("Remind me in 20 minutes to stretch", "Nice weather", "Remind me in 20 minutes to stretch"):
        ilse.rewind(root)
        say_at(ilse, ilse.now + MINUTE, line)
    ilse.bin(ilse.view().story)
    assert len(reminders(ilse, at(3, 1, 20))) == 1


def test_a_turn_that_fails_takes_no_errand(ilse, model_server):
    ilse.use_model(model_server.endpoint())
    model_server.refuse(401)
    with fails_with("model_denied"):
        ilse.say("The harbour was lovely this morning. Remind me at 9 to read.")
    assert pending(ilse) == []
    assert "21:00" in words(ilse.say("Remind me at 9 to read."))
    assert len(model_server.prompts) == 1


@pytest.mark.parametrize(
    ("line", "text", "time", "due"),
    [
        (
            "Remind me at sunset to close the hens in",
            "close the hens in",
            "2027-03-02T18:05",
            at(3, 2, 18, 5),
        ),
        ("Remind me at sunset to close the hens in", "close the hens in", "2027-03-01T18:05", None),
        ("Remind me at sunset to close the hens in", "buy shares", "2027-03-02T18:05", None),
        ("Remind me at sunset to close the hens in", "close the hens in", "soon", None),
        ("The hens were lovely", "hens", "2027-03-02T18:05", None),
    ],
)
def test_a_model_may_propose_an_odd_time_for_what_was_asked(ilse, model_server, line, text, time, due):
    ilse.use_model(model_server.endpoint())
    for _ in range(2):
        model_server.reply(speech("Right.", proposals=[{"op": "remind", "text": text, "at": time}]))
    ilse.say(line)
    assert ("18:05" in words(ilse.regenerate())) is bool(due)
    assert [each for _, each in pending(ilse) if each] == [due] * bool(due)


def test_two_programs_on_one_folder_fire_it_once(ilse):
    ilse.say("Remind me at 8 to read")
    with Player(ilse.data_dir, at(3, 1, 20)) as other:
        assert len(other.ring().notifications + tuple(reminders(ilse, other.now))) == 1


def test_one_that_waits_for_the_next_start(ilse):
    ilse.say("Next time I open the game, remind me to back up")
    assert reminders(ilse, at(3, 2, 19)) == []
    ilse.restart()
    assert len(reminders(ilse, None)) == 1
    ilse.restart()
    assert reminders(ilse, None) == []


def test_one_that_waits_for_her(ilse):
    say_at(ilse, at(3, 2, 1), "When you wake up, remind me to buy bread")
    assert pending(ilse) == [("buy bread", at(3, 2, 7))]


def test_it_brings_a_related_memory_but_nothing_grave(ilse):
    ilse.play("My dentist has moved to Mill Street.", "My aunt died in hospital and I am devastated.")
    ilse.play("Remind me at 8 to call the dentist", "Remind me at 9 to call the hospital")
    assert "Mill Street" in reminders(ilse, at(3, 1, 20))[0].text
    assert "died" not in reminders(ilse, at(3, 1, 21))[0].text


def test_three_follow_ups_and_then_it_is_ignored(ilse):
    ilse.say("Remind me in 5 minutes to stretch")
    told = [(minute, each.kind) for minute in range(1, 150) for each in ilse.tick(MINUTE)]
    assert told == [(5, "reminder"), (15, "follow_up"), (35, "follow_up"), (65, "follow_up")]
    figures = ilse.figures
    ilse.wait()
    ilse.regenerate()
    ilse.wait()
    assert (felt(ilse), pending(ilse), ilse.figures) == (["ignored: stretch"], [], figures)


def test_no_follow_up_comes_in_quiet_hours_and_nothing_is_made_of_it(ilse):
    ilse.say("Remind me at 11pm to stretch")
    told = [each.kind for _ in range(60) for each in ilse.tick(20 * MINUTE)]
    assert ilse.errands()[0].rang
    told += ilse.tick(timedelta(days=7))
    ilse.wait()
    assert (told, felt(ilse), ilse.errands(closed=True)[0].closed) == (["reminder"], [], "missed")


@pytest.mark.parametrize(("answer", "outcome"), [("Done", "done"), ("Thanks!", "thanked"), (None, "done")])
def test_an_answer_ends_the_follow_ups_and_reaches_the_ledger(ilse, answer, outcome):
    ilse.say("Remind me at 8 to stretch")
    (rung,) = ilse.tick(at(3, 1, 20))
    ilse.say(answer) if answer else ilse.finish_errand(rung.errand)
    assert ilse.tick(at(3, 1, 20, 30)) == []
    ilse.wait()
    assert felt(ilse) == [f"{outcome}: stretch"]


@pytest.mark.parametrize(
    ("line", "still_rings"),
    [
        ("Thank you so much, Ilse!", False),
        ("ok thx", False),
        ("Thanks for reminding me, I had quite forgotten.", False),
        ("好的，謝謝你啦", False),
        ("谢谢你提醒我", False),
        ("Thanks for the tea.", True),
        ("Thank you for saving me. Who are you?", True),
        ("Thanks. Who are you？", True),
        ("谢谢你的大衣", True),
    ],
)
def test_thanks_for_something_else_leave_a_reminder_ringing(ilse, line, still_rings):
    ilse.say("Remind me at 8 to stretch")
    ilse.tick(at(3, 1, 20))
    ilse.say(line)
    assert any(each.rang for each in ilse.errands()) == still_rings


def test_thanks_in_another_story_leave_a_reminder_ringing(ilse):
    ilse.say("Remind me at 8 to stretch")
    ilse.tick(at(3, 1, 20))
    ilse.new("harbour", "en", 1, time="real")
    ilse.say("Thanks!")
    assert ilse.errands()[0].rang


def test_the_third_time_makes_a_habit(ilse):
    ilse.say("Remind me every day at 8pm to stretch")
    for day in (1, 2, 3, 4):
        ilse.tick(at(3, day, 20))
        ilse.say("Done")
    assert (felt(ilse).count("stretch"), ilse.today().habits) == (1, ("stretch",))


@pytest.mark.parametrize(
    ("line", "after"),
    [
        ("Cancel the dentist reminder", [("pay the rent", at(3, 5, 9))]),
        (
            "Move the dentist reminder to 4",
            [("see the dentist", at(3, 3, 16)), ("pay the rent", at(3, 5, 9))],
        ),
        ("Make it 10", [("see the dentist", at(3, 3, 15)), ("pay the rent", at(3, 5, 10))]),
        ("Cancel all my reminders", []),
        ("Cancel the dentist one", [("pay the rent", at(3, 5, 9))]),
        ("Move the dentist to Thursday", [("see the dentist", at(3, 4, 15)), ("pay the rent", at(3, 5, 9))]),
        (
            "Cancel the dentist's wedding party",
            [("see the dentist", at(3, 3, 15)), ("pay the rent", at(3, 5, 9))],
        ),
        ("Cancel the piano reminder", [("see the dentist", at(3, 3, 15)), ("pay the rent", at(3, 5, 9))]),
    ],
)
def test_errands_are_changed_in_talk(ilse, line, after):
    ilse.play(
        "Remind me on Wednesday at 3pm to see the dentist", "Remind me on Friday at 9am to pay the rent", line
    )
    assert pending(ilse) == after


def test_she_asks_which_and_looks_things_up(ilse):
    ilse.play(
        "Remind me on Wednesday at 3pm to call the dentist", "Remind me on Friday at 9am to call the bank"
    )
    found = words(ilse.say("What did I say about Friday?"))
    assert ("bank" in found, "dentist" in found) == (True, False)
    assert "bank" in words(ilse.say("Cancel the reminder to call"))
    ilse.say("The dentist")
    assert "bank" in (listed := words(ilse.say("What's on my list?"))) and "dentist" not in listed


def test_snoozing_one_that_repeats_leaves_its_other_times(ilse):
    ilse.say("Remind me every day at 8pm to stretch")
    ilse.tick(at(3, 1, 20))
    ilse.say("Snooze 15 minutes")
    times = [at(3, 1, 20, 14), at(3, 1, 20, 15), at(3, 2, 19, 59), at(3, 2, 20)]
    assert [len(reminders(ilse, now)) for now in times] == [0, 1, 0, 1]


def test_one_time_of_one_that_repeats_can_be_called_off_or_moved(ilse):
    ilse.play("Remind me every day to stretch", "8am", "Cancel Wednesday's reminder")
    ilse.say("Move the stretch reminder to tomorrow at 11am")
    fired = [ilse.now for _ in range(24 * 4) if reminders(ilse, 60 * MINUTE)]
    assert fired == [at(3, 2, 11), at(3, 4, 8), at(3, 5, 8)]
    ilse.say("Move the stretch reminder to 9")
    assert [each.when for each in ilse.errands()] == ["every day at 09:00"]


def test_putting_off_the_next_of_one_that_repeats_takes_its_place(ilse):
    errand = ilse.add_errand("stretch", "every day at 8am")
    ilse.snooze_errand(errand.id, 120 * MINUTE)
    assert [ilse.now for _ in range(40) if reminders(ilse, 60 * MINUTE)] == [at(3, 2, 10), at(3, 3, 8)]


@pytest.mark.parametrize(
    ("now", "line"),
    [
        (at(3, 1, 21), "Never mind"),
        (at(3, 1, 21), "算了"),
        (at(3, 1, 20), "Never mind"),
        (at(3, 1, 19), "不用了，我不喝茶"),
    ],
)
def test_a_passing_word_does_not_end_one_that_repeats(ilse, now, line):
    ilse.say("Remind me every day at 9pm to take my pills")
    ilse.tick(now)
    ilse.say(line)
    assert [(each.repeat, each.rang) for each in ilse.errands()] == [("FREQ=DAILY", None)]


def test_what_was_merely_said_next_is_no_related_memory(ilse):
    ilse.play("Remind me at 8 to call my sister", "I have an exam on Tuesday", "I had a call from work")
    assert ilse.tick(at(3, 1, 20))[0].text.count("“") == 1


def test_a_sombre_errand_gets_no_quip(player):
    quip = {"text": "Ha! “{{what}}”"}
    move_in(player, lead={"temperament": {"lines": {"reminder": [quip]}}})
    player.play("Remind me at 9 to buy eggs", "九点提醒我去告别式")
    assert sorted("Ha!" in each.text for each in reminders(player, at(3, 1, 21))) == [False, True]


@pytest.mark.parametrize(("answer", "left"), [("Yes", 0), ("是", 0), ("No, wait", 4), ("Nice weather", 4)])
def test_clearing_a_long_list_needs_a_yes(ilse, answer, left):
    for thing in ("milk", "eggs", "tea", "salt"):
        ilse.add_errand(thing)
    assert "4" in words(ilse.say("Delete all my reminders"))
    ilse.say(answer)
    assert len(pending(ilse)) == left


def test_when_several_ring_at_once_she_asks_which_is_done(ilse):
    ilse.play("Remind me at 8 to pay the rent", "Remind me at 9 to take my pills")
    ilse.tick(at(3, 1, 21, 30))
    assert "rent" in words(ilse.say("Done"))
    ilse.say("The rent")
    assert [text for text, _ in pending(ilse)] == ["take my pills"]


@pytest.mark.parametrize("answers", [("Saturday", "at 10"), ("周六吧", "十点")])
def test_her_question_may_be_answered_with_a_day_and_then_an_hour(ilse, answers):
    ilse.play("Remind me to call mum", *answers)
    assert pending(ilse) == [("call mum", at(3, 6, 10))]


def test_a_new_hour_replaces_all_the_hours_of_a_day(ilse):
    ilse.add_errand("take the drops", "every day at 08:00 and 20:00")
    ilse.say("Move the drops reminder to 9pm")
    assert [each.when for each in ilse.errands()] == ["every day at 21:00"]


def test_a_clock_that_was_years_ahead_does_not_silence_one_that_repeats(ilse):
    ilse.say("Remind me every day at 8pm to stretch")
    times = [at(3, 1, 20), at(1, 1, 12, year=2031), at(3, 1, 20, 5), at(3, 2, 20)]
    assert [len(reminders(ilse, now)) for now in times] == [1, 1, 0, 1]


def test_the_hours_that_daylight_saving_skips_and_repeats(ilse):
    ilse.say("Remind me every day at 2:30am to turn over")
    for first in (at(3, 27, 12), at(10, 30, 12)):
        ilse.tick(first)
        moments = (first.astimezone(UTC) + step * 10 * MINUTE for step in range(1, 24 * 6))
        assert sum(len(reminders(ilse, each.astimezone(first.tzinfo))) for each in moments) == 1


def test_a_single_time_is_an_instant_and_a_daily_one_follows_the_clock(ilse):
    ilse.play("Remind me tomorrow at 3pm to ring Ada", "Remind me every day at 8am to stretch")
    ilse.now = at(3, 1, 20).astimezone(york := ZoneInfo("America/New_York"))
    assert pending(ilse) == [("stretch", at(3, 2, 8, zone=york)), ("ring Ada", at(3, 2, 9, zone=york))]


def test_within_a_plot_only_a_plain_request_is_real(player):
    move_in(player, time="story")
    player.play("Wake me at five", "Remind me to pay", "Remind me at 9 to call my sister")
    assert pending(player) == [("call my sister", at(3, 1, 21))]


def test_the_list_by_hand_with_no_story(player):
    player.now = MONDAY_EVENING.astimezone(timezone(timedelta(hours=1)))
    text = "<b>{{char}}</b>; 50%, \\n"
    errand = player.add_errand(text, "every Monday at 9am")
    assert (errand.when, errand.due) == ("every Monday at 09:00", at(3, 8, 9))
    for bad in ("purple", "yesterday at 3", at(3, 1, 18)):
        with fails_with("bad_time"):
            player.edit_errand(errand.id, "other", bad)
    assert player.edit_errand(errand.id, when="in an hour").text == text
    assert player.snooze_errand(errand.id).due == at(3, 1, 20, 10)
    assert [each.text for each in player.tick(at(3, 1, 20, 10))] == [text]
    player.cancel_errand(errand.id)
    with fails_with("unknown_errand"):
        player.finish_errand(errand.id)


def test_a_full_list_refuses_the_line_and_loses_nothing(ilse, monkeypatch):
    monkeypatch.setattr(limits, "MOST_OPEN", 1)
    node = ilse.say("Add milk to my list").node
    with fails_with("too_many_errands"):
        ilse.say("Add eggs to my list")
    assert (ilse.view().node, pending(ilse)) == (node, [("milk", None)])


def test_the_export_is_icalendar(ilse):
    text = "a; b, c\\ END:VEVENT " + "长" * 90
    ilse.add_errand(text, "tomorrow at 3pm")
    ilse.play("Remind me every weekday at 8am to stretch", "Add milk to my list")
    calendar = Calendar.from_ical(ilse.export_errands())
    daily, single = calendar.walk("VEVENT")
    assert (single["summary"], single.start, len(single.walk("VALARM"))) == (text, at(3, 2, 15), 1)
    assert (daily.start, daily["rrule"]["BYDAY"]) == (at(3, 2, 8, zone=None), ["MO", "TU", "WE", "TH", "FR"])
    assert [each["summary"] for each in calendar.walk("VTODO")] == ["milk"]


def test_erasing_a_story_lists_and_takes_its_errands(ilse):
    story = ilse.say("Remind me at 9 to hide the zeppelin").story
    assert ilse.run(ilse.game.keeper.erase(story)).holdings.errands == 1
    assert (pending(ilse), b"zeppelin" in ilse.save_file.read_bytes()) == ([], False)


def test_a_changed_errand_is_noticed_and_mended_from_the_backup(ilse):
    ilse.say("Remind me at 9 to read")
    ilse.run(ilse.game.keeper.back_up())
    query(ilse.save_file, "UPDATE errands SET body = CAST(replace(body, 'T21', 'T20') AS BLOB)")
    with fails_with("save_damaged"):
        ilse.tick(at(3, 1, 20))
    ilse.run(ilse.game.keeper.mend())
    assert pending(ilse) == [("read", at(3, 1, 21))]
