"""Looking back over daily life, whose turns lie days apart."""

from datetime import date

import pytest

from tests.engine.daily.harbour import at, move_in, say_at

MONDAY, FRIDAY = date(2027, 3, 1), date(2027, 3, 5)


@pytest.fixture
def lived(player):
    """An ending, then a Monday, and a Friday with an edit. Story time is years behind her calendar."""
    move_in(player, time="story")
    player.say("I step ashore")
    player.go_on()
    say_at(player, at(3, 5, 20, 15), "Thank you, you are so kind. I promise to pay")
    player.pause_feelings()
    return player


def test_every_listing_dates_the_turns_of_daily_life_and_no_others(lived):
    dates, nodes = [None, None, MONDAY, FRIDAY, FRIDAY], lived.map().nodes
    assert [(each.on, each.time) for each in nodes[2:4]] == [(MONDAY, "19:00"), (FRIDAY, "20:15")]
    assert [each.on for each in nodes] == dates
    assert [(each.on, each.time) for each in lived.timeline()] == [(each.on, each.time) for each in nodes]
    assert [each.node.on for each in lived.trail().stops] == dates
    assert list({line.node: line.on for line in lived.backlog()}.values()) == dates
    assert [line.on for line in lived.search("paused")] == [FRIDAY]
    assert lived.stories()[0].time == "20:15"


def test_the_ledger_and_the_journal_go_by_her_calendar(lived):
    ledger = lived.ledger()
    assert [each.time.date() for each in ledger.curve[2:]] == [MONDAY, FRIDAY, FRIDAY]
    assert ledger.entries[-1].time.date() == FRIDAY
    made = lived.journal().promises[0].history[0].when
    assert (made.on, made.time) == (FRIDAY, "20:15")


def test_each_branch_has_its_own_dates(lived):
    lived.rewind(lived.map().nodes[2].id)
    say_at(lived, at(3, 20, 20), "Hello again")
    assert [each.on for each in lived.map().nodes[3:]] == [FRIDAY, FRIDAY, date(2027, 3, 20)]


@pytest.mark.parametrize(("form", "day"), [("markdown", "\n## {}\n"), ("html", '<h2 class="day">{}</h2>')])
def test_an_export_has_one_divider_for_each_day(lived, form, day):
    say_at(lived, at(3, 5, 20, 30), "Still here")
    document = lived.export(form)
    monday, friday = day.format("Monday 1 March"), day.format("Friday 5 March")
    order = [document.index(each) for each in ("There.", monday, "You again.", friday, "Thank you")]
    assert (order, document.count("March")) == (sorted(order), 2)


def test_what_she_says_by_herself_is_marked_on_the_timeline(player):
    move_in(player)
    say_at(player, at(3, 2, 1), "Are you up?")
    player.tick(at(3, 2, 7, 40))
    player.tick(at(3, 9, 16))
    asked, reply, first = (each.summary for each in player.timeline()[1:])
    assert (asked, reply.split()[0], first.split()[0]) == ("Are you up?", "(Reply)", "(Unprompted)")
    assert [line.text for line in player.backlog() if line.kind == "player"] == ["Are you up?"]


def test_the_endings_picture_is_left_behind(player):
    player.now = at(3, 1, 19)
    player.new("nana", "en", 1)
    while not player.view().ending:
        player.wait()
    ending, view = player.view().ending, player.go_on()
    memories = player.album_page("chapter", player.album().chapters[0].id).memories
    assert ending.picture != view.stage.background
    assert {each.picture for each in memories} == {player.map().nodes[-1].picture} == {view.stage.background}


def test_a_days_first_line_is_not_placed_where_the_last_day_ended(player):
    move_in(player)
    view = say_at(player, at(3, 3, 14, 30), "Fine weather for herring")
    assert player.album_page("search", "herring").memories[0].place == view.stage.place == "deck"


def test_the_album_holds_nothing_of_her_days_that_she_has_not_told(player):
    move_in(player)
    say_at(player, at(3, 20, 20), "Hello")
    assert "offline_life" in {each.source for each in player.recall("saw")}
    chapters = player.album().chapters
    pages = [player.album_page("chapter", each.id) for each in chapters]
    pages += [player.album_page("search", "saw"), player.album_page("fading")]
    shown = [each.highlight for each in chapters] + [each.text for page in pages for each in page.memories]
    assert "Hello" in shown
    assert [text for text in shown if "She saw" in text] == []


def test_memories_keep_the_dates_that_they_were_made_on(lived):
    friday = lived.map().nodes[3].id
    say_at(lived, at(3, 6, 20), "Goodbye")
    lived.rewind(friday)
    say_at(lived, at(3, 20, 20), "Fine weather for herring")
    for word, day in (("ashore", None), ("promise", FRIDAY), ("herring", date(2027, 3, 20))):
        memory, (recalled,) = lived.album_page("search", word).memories[0], lived.recall(word, 1)
        assert (memory.on, recalled.time) == (day, memory.time)
        assert memory.time.date() == day if day else memory.time.date() < MONDAY
    newest, *_, oldest = lived.album().chapters
    assert (newest.began.date(), newest.ended.date(), oldest.on) == (newest.on, date(2027, 3, 20), None)
    news = [each.time.date() for each in lived.recall("saw") if each.source == "offline_life"]
    assert MONDAY <= min(news) < FRIDAY


@pytest.mark.parametrize(
    ("when", "wanted"),
    [("on 5 March", "mackerel"), ("on 20 March", "herring"), ("on 30 April", "sprats")],
)
def test_a_line_is_found_by_its_date_on_either_side_of_a_rewind(player, when, wanted):
    move_in(player)
    friday = say_at(player, at(3, 5, 20), "I bought mackerel").node
    say_at(player, at(3, 6, 20), "Goodbye")
    player.rewind(friday)
    say_at(player, at(3, 20, 21), "I bought herring")
    say_at(player, at(4, 30, 20), "I bought sprats")
    assert f"I bought {wanted}" in [each.quote for each in player.recall(f"What did I say {when}?", 20)]
