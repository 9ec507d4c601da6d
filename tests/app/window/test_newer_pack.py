import sqlite3
from contextlib import closing

import pytest

from app.window.newer_pack import NewerPackSheet
from engine.files import SAVE_FILE
from engine.remembering import catching_up
from tests.writing_packs import character, plot, write_pack

HOLD = {"id": "hold", "name": "Hold", "description": "Dark."}


@pytest.fixture
def update(player):
    """Begins a story, installs another version of its pack, and continues from the title."""
    player.launch()
    window = player.window

    def install(version, **changes):
        story = plot(lead="ilse", **changes)
        folder = write_pack(player.data_dir / "packs", "ferry", character(), story, version=version)
        player.run(window.game.install(folder))

    def update(**changes):
        install(2, **changes)
        reopen(player)

    install(1)
    player.run(window.enter_story(lambda: window.game.new("ferry")))
    player.settle()
    assert window.sheet is None and not player.play.menu["newer"].isEnabled()
    return update


def reopen(player):
    player.run(player.window.show_title())
    player.click(player.window.title.continue_button)


def from_the_menu(player):
    player.click(player.play.menu["more"])
    player.click(player.play.menu["newer"])
    return player.window.sheet


def test_it_is_offered_on_opening_and_stepping_back_undoes_it(player, update):
    update(goal="Get home.")
    assert player.window.sheet.rows == [("ferry", "Version 1 → 2")]
    player.press("Return")
    assert (player.window.sheet, player.view.goal) == (None, "Get home.")
    assert "newer version" in player.read_on() and not player.play.menu["newer"].isEnabled()
    player.press("PgUp")
    assert player.view.goal == "Get across." and player.play.menu["newer"].isEnabled()


def test_not_now_asks_again_and_keeping_leaves_it_in_the_menu(player, update):
    update(goal="Get home.")
    player.click(player.window.sheet.later_button)
    assert player.play.isVisible() and player.view.goal == "Get across."
    reopen(player)
    player.click(player.window.sheet.keep_button)
    reopen(player)
    assert player.window.sheet is None
    player.click(from_the_menu(player).adopt_button)
    assert player.view.goal == "Get home."


def test_one_that_does_not_fit_is_not_offered_and_names_nothing_without_spoilers(player, update):
    update(scenes=[HOLD], first_scene="hold")
    assert player.window.sheet is None
    sheet = from_the_menu(player)
    assert isinstance(sheet, NewerPackSheet) and not sheet.adopt_button.isEnabled()
    assert "deck" not in sheet.accessibleDescription()
    player.press("Esc")
    player.run(player.window.preferences.change(spoilers=True))
    assert "scene 'deck'" in from_the_menu(player).aside


def test_a_long_story_says_how_far_it_has_got_with_its_memories(player, update, monkeypatch):
    monkeypatch.setattr(catching_up, "TURNS_AT_ONCE", 1)
    window, shown = player.window, []
    player.run(window.game.wait())
    with closing(sqlite3.connect(player.data_dir / SAVE_FILE)) as connection, connection:
        connection.execute("UPDATE stories SET remembered = 0")
    show = window.game.on_catching_up
    window.game.on_catching_up = lambda share: (
        show(share),
        shown.append((window.opening.isVisible(), window.opening.accessibleName())),
    )
    reopen(player)
    assert shown == [(True, "Gathering memories… 50%")] and player.play.isVisible()
