"""The title screen is up, and takes input, before the engine has loaded."""

import json
import subprocess
import sys
from threading import Event

import pytest
from PySide6.QtWidgets import QApplication

from app.window import launch
from app.window.library.new_story import NewStorySheet
from app.window.main_window import MainWindow
from tests.app.script_process import ROOT
from tests.player import ORCHARD


@pytest.fixture
def slow_start(player, monkeypatch):
    """Opens the window and holds the rest back. Returns what lets it finish."""
    may_load, opening = Event(), []

    def begin():
        monkeypatch.setattr(launch, "_load_the_rest", may_load.wait)
        opening.append(player.loop.create_task(launch.open_window(player.data_dir, None)))
        player.until(lambda: isinstance(QApplication.activeWindow(), MainWindow))
        player.window = QApplication.activeWindow()
        assert not player.window.is_furnished
        return finish

    def finish():
        may_load.set()
        player.until(opening[0].done)
        player.settle()

    yield begin
    may_load.set()


def test_continue_that_is_pressed_early_opens_the_story_once_it_can(player, slow_start):
    player.launch()
    player.run(player.window.game.install(ORCHARD))
    story = player.run(player.window.game.new("orchard")).story
    player.quit()
    finish = slow_start()
    player.press("Return")
    assert player.window.opening.isVisible()
    finish()
    assert (player.play.isVisible(), player.view.story) == (True, story)
    assert not player.window.opening.isVisible()


def test_the_heartbeat_shows_while_continue_looks_for_the_story(player, monkeypatch):
    player.launch()
    player.run(player.window.game.install(ORCHARD))
    player.run(player.window.game.new("orchard"))
    player.quit()
    player.launch()
    window, stories, shown = player.window, player.window.game.stories, []

    async def watched():
        shown.append(window.opening.isVisible())
        return await stories()

    monkeypatch.setattr(window.game, "stories", watched)
    player.click(window.title.continue_button)
    assert (shown[0], player.play.isVisible(), window.opening.isVisible()) == (True, True, False)


def test_the_heartbeat_lasts_until_the_page_that_was_chosen_early_shows(player, slow_start, monkeypatch):
    shown = []

    async def watched(window):
        shown.append(window.opening.isVisible())

    monkeypatch.setattr("app.window.pages.settings", watched)
    finish = slow_start()
    player.click(player.window.title.settings_button)
    finish()
    assert (shown, player.window.opening.isVisible()) == ([True], False)


def test_the_last_of_several_early_choices_is_taken(player, slow_start):
    finish = slow_start()
    player.click(player.window.title.settings_button)
    player.click(player.window.title.new_button)
    finish()
    assert isinstance(player.window.sheet, NewStorySheet)


def test_the_focus_stays_where_it_was_moved(player, slow_start):
    finish = slow_start()
    player.press("Down")
    finish()
    assert player.window.title.stories_button.hasFocus()
    assert player.window.sheet is None


def test_a_save_with_no_story_has_nothing_to_continue(player, slow_start):
    player.launch()
    player.quit()
    finish = slow_start()
    player.press("Return")
    finish()
    assert not player.window.title.continue_button.isEnabled()
    assert player.window.title.new_button.hasFocus()


def test_closing_early_takes_no_choice(player, slow_start):
    finish = slow_start()
    player.press("Return")
    player.window.close()
    finish()
    assert (player.window.isVisible(), player.window.sheet) == (False, None)


def loaded_by(*modules, then="pass"):
    code = f"import json, sys, {', '.join(modules)}; {then}; print(json.dumps(list(sys.modules)))"
    return set(json.loads(subprocess.check_output([sys.executable, "-c", code], cwd=ROOT)))


def test_the_title_screen_loads_no_engine_and_a_story_no_page():
    slow = {"httpx", "yaml", "pygame", "numpy", "keyring", "babel"}
    assert not loaded_by("app.cli", "app.window.launch") & {*slow, "PIL", "sqlalchemy", "engine.game"}
    pages = {
        f"app.window.{page}"
        for page in ("album", "timeline", "novels.wizard", "packs", "library", "keeping", "journal")
    }
    assert not loaded_by("app.window.furnishing") & {*slow, *pages}


def test_decoding_a_sound_loads_no_numpy():
    sound = "open('content/nana/media/ambience/clock.ogg', 'rb').read()"
    decode = f"assert app.window.audio.decoding.samples_of({sound})"
    assert "numpy" not in loaded_by("app.window.audio.decoding", then=decode)
