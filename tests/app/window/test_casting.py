"""A new story from what is installed: a character, a greeting, a plot, a persona and add-ons."""

from functools import partial

import pytest

from app.window.library.casting import Casting
from app.window.library.new_story import NewStorySheet
from app.window.library.pages import show_new_story
from tests.app.window.shelves import click_tile, install
from tests.app.window.test_every_screen import faults
from tests.model_server import turn_json
from tests.tiers import by_default

AWKWARD = "<b>{0}</b>&x 😀"
WREN = {
    "kind": "character",
    "id": "wren",
    "name": "Wren",
    "identity": "A ferry pilot.",
    "age": {"stated": 30},
    "greetings": ["The ferry is late.", "Fog again, and no bell."],
}
CROSSING = {
    "kind": "plot",
    "id": "crossing",
    "title": "The Crossing",
    "goal": "Reach the far bank.",
    "starts": "2001-05-20T09:00",
    "first_scene": "jetty",
    "opening": [{"text": "The rope is cast off."}],
    "idle_suggestions": ["I wait.", "I row."],
    "scenes": [{"id": "jetty", "name": "Jetty", "description": "Wet planks."}],
}
TIDES = {"kind": "worldbook", "id": "tides", "entries": [{"id": "ebb", "text": "The ebb runs north."}]}
IDA = {"kind": "persona", "id": "ida", "name": "Ida", "description": "A surveyor.", "age": {"stated": 40}}


@pytest.fixture
def add(player, tmp_path_factory):
    player.launch()
    return partial(install, player, tmp_path_factory.mktemp("packs"))


def set_up(player, pack=""):
    player.run(show_new_story(player.window, pack))
    return player.window.sheet


def test_with_nothing_installed_a_story_offers_only_company(player, add):
    sheet = set_up(player, "uninstalled")
    extra = (sheet.greeting_button, sheet.plot_button, sheet.add_ons_button)
    assert not any(each.isVisible() for each in (*extra, sheet.connection_button))
    assert (sheet.pack.id, sheet.company_button.isVisible()) == ("nana", True)


def test_a_character_is_begun_with_a_greeting_a_persona_and_a_world_book(player, add):
    for title, resource in (("Wren", WREN), ("Tides", TIDES), ("Ida", IDA)):
        add(title, resource)
    sheet = set_up(player, "wren")
    assert sheet.greeting_button.value == "The ferry is late."
    player.click(sheet.greeting_button)
    player.press("Down", "Return")
    assert sheet.greeting_button.accessibleName() == "Greeting: 2 / 2 Fog again, and no bell."
    player.click(sheet.add_ons_button)
    player.press("Space", "Esc")
    assert sheet.add_ons_button.value == "None"
    player.click(sheet.add_ons_button)
    click_tile(player, sheet.picker.grid, 0)
    player.click(sheet.picker.choose_button)
    click_tile(player, sheet.persona_grid, 1)
    player.click(sheet.languages.options["zh-CN"])
    player.click(sheet.begin_button)
    view = player.view
    assert (view.lead, view.player, view.lang) == ("Wren", "Ida", "zh-CN")
    assert "Fog again" in view.beats[0].text
    assert player.run(player.window.game.inspect()).lore == ("The ebb runs north.",)
    assert (len(player.window.stage.frame.cast), player.window.notice.isVisible()) == (1, False)


def test_another_plot_brings_its_own_opening(player, add):
    add("Wren", WREN)
    add("The Crossing", CROSSING)
    sheet = set_up(player, "wren")
    assert sheet.plot_button.value == "Just talk"
    player.click(sheet.greeting_button)
    player.press("Down", "Return")
    player.click(sheet.plot_button)
    player.press("Right", "Return")
    assert not sheet.greeting_button.isVisible()
    player.click(sheet.begin_button)
    assert (player.view.lead, player.view.beats[0].text) == ("Wren", "The rope is cast off.")


def test_one_of_five_hundred_is_found_by_typing(player, add):
    add("Wren", WREN)
    installed = player.run(player.window.game.packs())
    wren = next(pack for pack in installed if pack.id == "wren")
    crowd = [
        wren.model_copy(update={"id": f"c{number}", "title": f"{AWKWARD} {number}", "blurb": "Knows Wren."})
        for number in range(500)
    ]
    sheet = NewStorySheet(player.window, Casting([*crowd, *installed], "en", "c300"))
    player.window.show_sheet(sheet)
    first = sheet.pack
    player.press("Ctrl+F")
    for grid in (sheet.pack_grid, sheet.picker.grid):
        assert grid.viewport().rect().contains(grid.visualItemRect(grid.currentItem()).center())
    player.type("nobody at all")
    player.press("Return")
    assert (sheet.picker.grid.count(), sheet.pack) == (0, first)
    player.paste(sheet.picker.search, "WREN")
    player.press("Return")
    assert sheet.begin_button.hasFocus()
    player.press("Return")
    assert player.view.lead == "Wren"


def test_offline_a_character_leads_to_the_connection_and_back(player, add, model_server):
    add("Wren", WREN)
    sheet = set_up(player, "wren")
    assert "stock lines" in sheet.offline_note
    player.paste(sheet.name, "Bo")
    player.click(sheet.connection_button)
    connection = player.fill_connection("other", model_server.url, "mock")
    model_server.reply(turn_json())
    player.click(connection.test_button)
    player.click(connection.done_button)
    sheet = player.window.sheet
    assert (sheet.pack.id, sheet.name.text()) == ("wren", "Bo")
    assert (sheet.offline_note, sheet.connection_button.isVisible()) == ("", False)


def test_a_persona_that_is_made_on_the_way_is_chosen(player, add):
    add("Wren", WREN)
    player.click(set_up(player, "wren").persona_button)
    player.type("Marit")
    player.click(player.window.sheet.save_button)
    player.click(player.window.sheet.begin_button)
    assert (player.view.lead, player.view.player) == ("Wren", "Marit")


@pytest.mark.parametrize("size", by_default([(450, 800)], [(1120, 720), (450, 800)], one_argument=True))
def test_every_choice_at_once_fits_and_takes_the_keyboard(player, add, size):
    for resource in (WREN, CROSSING, TIDES, IDA):
        add(AWKWARD * 4, resource)
    player.window.resize(*size)
    sheet = set_up(player, "wren")
    assert list(faults(player, floating=False)) == []
    for button in (sheet.browse_button, sheet.greeting_button, sheet.plot_button, sheet.add_ons_button):
        player.click(button)
        assert not player.window.grab().isNull()
        assert list(faults(player, floating=False)) == []
        player.press("Esc")
    assert player.window.sheet is sheet
