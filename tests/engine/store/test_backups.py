import os
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.store import thinning
from engine.store.thinning import DAYS, LATEST, MONTHS, MOST_BYTES, WEEKS, worth_keeping
from engine.view.packs import PersonaForm
from engine.view.play import ReadingPlace
from tests.engine.store.folders import BEES, BINNED, contents, query
from tests.player import NOW, Player

PERIODS = ((DAYS, "%F"), (WEEKS, "%G-%V"), (MONTHS, "%Y-%m"))
START = datetime(2031, 12, 20, tzinfo=UTC)


def backed_up(player):
    player.run(player.game.keeper.back_up())
    return max((card.path.name for card in player.run(player.game.keeper.backups())), default=None)


def test_an_empty_library_has_no_backups(player):
    player.packs()
    assert backed_up(player) is None


def test_looking_is_no_change_and_everything_else_is(save):
    with Player(save.parent) as player:
        seen = [backed_up(player)]
        view = player.open(BEES)
        for look in (player.packs, player.map, player.journal, player.backlog, player.restart):
            look()
        player.peek(view.parent)
        player.keep_place(BEES, ReadingPlace(node=view.node))
        assert [backed_up(player)] == seen
        for change, *arguments in (
            (player.rename, BEES, "Wasps"),
            (player.keep_draft, BEES, "Perhaps"),
            (player.bookmark, view.node, "Here"),
            (player.name_branch, view.node, "This way"),
            (player.rewind, view.parent),
            (player.wait,),
            (player.restore, BINNED),
            (player.bin, BEES),
            (player.save_persona, PersonaForm(name="Ada", description="A nurse.")),
            (player.remove_pack, "orchard"),
        ):
            change(*arguments)
            assert backed_up(player) not in seen, arguments
            seen.append(backed_up(player))


def test_closing_backs_up_what_was_played(save, folder):
    with Player(save.parent) as player:
        player.open(BEES)
        player.wait()
    assert folder.last_good_backup().holdings.turns == folder.holdings().turns


def test_a_backup_that_was_cut_short_is_made_again(folder):
    folder.back_up()
    os.truncate(folder.backups.listed()[0].path, 5000)
    folder.back_up()
    assert folder.last_good_backup().holdings.stories == ("Bees", "黄昏")


def test_a_library_that_was_erased_and_brought_back_is_backed_up_again(folder, tmp_path):
    query(folder.backups.save, "UPDATE packs SET current = 0")
    folder.back_up()
    folder.export(tmp_path / "export.zip", b"")
    for story in (BEES, BINNED):
        folder.erase(story)
    folder.restore(tmp_path / "export.zip")
    folder.back_up()
    assert folder.last_good_backup().holdings.stories == ("Bees", "黄昏")


def test_trying_old_backups_in_turn_keeps_the_library_that_was_replaced(save, folder):
    for day in range(7):
        query(save, "UPDATE stories SET title = ?", f"Day {day}")
        folder.backups.make_if_changed(NOW + timedelta(days=day))
    query(save, "UPDATE stories SET title = 'Today'")
    for backup in folder.backups.listed():
        folder.restore(backup.path)
    replaced = [card.holdings.stories[0] for card in folder.backup_cards() if card.reason == "replaced"]
    assert replaced == ["Today"]


def test_files_are_thinned_to_the_size_bound_and_a_strangers_are_left(save, folder, monkeypatch):
    monkeypatch.setattr(thinning, "MOST_BYTES", save.stat().st_size * 4)
    folder.backups.folder.mkdir()
    (folder.backups.folder / "mine.sqlite3").write_bytes(b"mine")
    for day in range(6):
        query(save, "UPDATE stories SET title = ?", f"Day {day}")
        folder.backups.make_if_changed(NOW - timedelta(days=day))
    assert [card.holdings.stories[0] for card in folder.backup_cards()] == [f"Day {n}" for n in (5, 4, 3, 2)]
    assert contents(folder.backups.folder)["mine.sqlite3"] == b"mine"


def thinned_after_each(hours):
    """Every backup's time and those that remain, both the newest first."""
    made, kept, now = [], [], START
    for step in hours:
        now += timedelta(hours=step)
        made.insert(0, now)
        kept.insert(0, now)
        kept = [kept[index] for index in sorted(worth_keeping([(time, 1) for time in kept]))]
    return made, kept


@settings(max_examples=40)
@given(st.lists(st.sampled_from([1, 5, 24, 24 * 6, 24 * 40, 24 * 4000]), min_size=30, max_size=120))
def test_the_last_backup_of_each_recent_day_week_and_month_is_kept_and_no_other(hours):
    made, kept = thinned_after_each(hours)
    wanted = set(made[:LATEST])
    for count, form in PERIODS:
        last_of = {time.strftime(form): time for time in reversed(made)}
        wanted.update(sorted(last_of.values())[-count:])
    assert set(kept) == wanted


@settings(max_examples=40)
@given(st.lists(st.integers(-24 * 400, 24 * 400) | st.integers(-30, 30), min_size=1, max_size=120))
def test_no_clock_costs_the_latest_backups_or_makes_them_pile_up(hours):
    made, kept = thinned_after_each(hours)
    assert kept[:LATEST] == made[:LATEST]
    assert len(kept) <= LATEST + DAYS + WEEKS + MONTHS


@pytest.mark.parametrize("years", [-30, 30])
def test_an_evening_with_a_wrong_clock_costs_one_month_at_most(years):
    _, before = thinned_after_each([24] * 400)
    _, after = thinned_after_each([*[24] * 400, years * 365 * 24, *[0] * 50])
    assert len({time.strftime("%Y-%m") for time in set(before) & set(after)}) == MONTHS - 1


@settings(max_examples=40)
@given(st.lists(st.integers(0, MOST_BYTES), min_size=1, max_size=30))
def test_only_the_latest_may_pass_the_size_bound(sizes):
    kept = worth_keeping([(START - timedelta(days=age), size) for age, size in enumerate(sizes)])
    latest = set(range(len(sizes))[:LATEST])
    assert kept == latest or (kept > latest and sum(sizes[index] for index in kept) <= MOST_BYTES)
