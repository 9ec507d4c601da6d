"""The screens that look back, over weeks of daily life."""

from functools import partial

import pytest

from app.window.feelings.ledger import show_ledger
from app.window.journal.wording import when_and_where
from app.window.timeline.wording import spoken
from engine.view.journal import Occasion
from tests.app.window.living import MONDAY_EVENING, begin_daily_life, launch_on_a_clock
from tests.tiers import by_default


def live_for_weeks(player, language="en"):
    clock = launch_on_a_clock(player, language=language, spoilers=True)
    begin_daily_life(player)
    for days in (0, 2, 0, 14):
        clock.pass_time(days=days, minutes=5)
        player.run(player.window.enter_story(partial(player.window.game.say, "Thank you, you are so kind.")))


def rows(cards):
    return [card.spoken() for card in cards.cards]


@pytest.mark.parametrize(
    ("language", "days"),
    by_default(
        1,
        [
            ("en", ["Monday 1 March", "Wednesday 3 March", "Wednesday 17 March"]),
            ("zh-CN", ["3月1日 星期一", "3月3日 星期三", "3月17日 星期三"]),
        ],
    ),
)
def test_the_backlog_has_a_divider_where_the_day_changes(player, language, days):
    live_for_weeks(player, language)
    player.press("F2")
    dividers = [card for card in player.window.sheet.list.cards if card.day]
    assert [card.day for card in dividers] == days
    assert dividers[1].spoken().startswith(f"{days[1]} · 19:10")


def test_the_timeline_names_a_turns_date_and_finds_it(player):
    live_for_weeks(player)
    player.press("F5")
    sheet = player.window.sheet
    assert spoken(sheet.chart, 2).startswith("3 Mar 19:10, ")
    player.paste(sheet.search.field, "17 march")
    player.settle()
    assert sheet.search.matches == [4]


def test_the_ledger_dates_its_entries_and_curves(player):
    live_for_weeks(player)
    player.run(show_ledger(player.window))
    sheet = player.window.sheet
    assert "17 Mar 19:20" in rows(sheet.list)[0]
    assert rows(sheet.overview)[0].endswith("1 Mar – 17 Mar")


def test_a_chapter_of_weeks_is_told_by_its_days(player):
    live_for_weeks(player)
    player.press("F10")
    assert "Days 1 to 17" in rows(player.window.sheet.contents)[-1]


def test_the_night_before_daily_life_is_still_told_by_its_hours(player):
    launch_on_a_clock(player)
    game = player.window.game
    player.run(game.new("nana", "en", 1))
    while not game.view().ending:
        player.run(game.wait())
    player.run(player.window.enter_story(game.go_on))
    player.press("F10")
    assert "Day 1 · " in rows(player.window.sheet.contents)[-1]


def test_the_journal_gives_a_date_only_where_there_is_one():
    occasion = partial(Occasion, node="1", time="19:00", place="Yard", picture=None, summary="")
    assert when_and_where(occasion()) == "19:00 · Yard"
    assert when_and_where(occasion(on=MONDAY_EVENING.date())) == "1 Mar 19:00 · Yard"
