import re
from itertools import product
from typing import get_args

import pytest
from PySide6.QtWidgets import QApplication

from app.translations import read_catalogue, use_catalogue
from app.window.journal.wording import feelings_in_words, happening_sentence
from engine.view.journal import Happened
from engine.view.play import BANDS
from tests.app.window.looking_back import NARROW, click_row, play_orchard, spoken

LINES = (
    "I promise to fetch the swarm by noon.",
    "Where do swarms go?",
    "I weed the path",
    "I enter the shed",
    "I pocket the key",
    "I weed the path",
)
FEELINGS = ("affinity", "trust", "hope", "respect", "intimacy", "attachment")


def test_each_keepsake_tells_its_story_and_leads_back_to_it(player):
    nodes = play_orchard(player, *LINES)
    player.press("F3")
    sheet = player.window.sheet
    assert (
        sheet.list.card.spoken() == "Fetch the swarm by noon\nYou promised Odile\nPromise made · due by 12:00"
    )
    assert spoken(sheet.history)[-1].endswith("Yard · You gave your word")
    player.press("Down")
    assert re.fullmatch(r"09:\d\d · Yard · Odile lent it to you", spoken(sheet.history)[-1])
    player.press("Right")
    assert "Shed · You took it" in spoken(sheet.history)[-1]
    click_row(player, sheet.list, "pear tree")
    assert spoken(sheet.history)[-1].endswith("Odile told you")
    player.press("Return", "Return")
    assert (player.window.sheet, player.view.node) == (None, nodes[2])
    assert "Brass key" not in player.sheet_text("F3")


def test_a_narrow_window_shows_the_box_or_one_story(player):
    nodes = play_orchard(player, *LINES)
    player.window.resize(*NARROW)
    player.press("F3")
    sheet = player.window.sheet
    assert not sheet.history.isVisible()
    click_row(player, sheet.list, "Bee smoker", twice=True)
    assert (sheet.list.isVisible(), sheet.history.hasFocus(), player.view.node) == (False, True, nodes[-1])
    player.press("Esc")
    assert (sheet.list.hasFocus(), sheet.history.isVisible()) == (True, False)
    player.press("Return")
    player.window.resize(1280, 720)
    player.settle()
    assert (sheet.list.isVisible(), sheet.history.isVisible()) == (True, True)
    player.click(sheet.back_button)
    assert player.view.node == nodes[1]


def test_moments_come_newest_first_without_figures_and_lead_back(player):
    nodes = play_orchard(player, *LINES)
    player.press("F4")
    sheet = player.window.sheet
    player.click(sheet.tabs.options["moments"])
    sheet.list.setFocus()
    assert [card.node for card in sheet.list.cards][:2] == [nodes[6], nodes[3]]
    assert spoken(sheet.list)[0].endswith(
        "Shed\nI weed the path\nOdile: I have sold it. A builder comes in June.\nTrust rises"
    )
    said = "\n".join([sheet.accessibleDescription(), *spoken(sheet.list)])
    assert "How Odile feels about you" in said
    assert not re.search(r"\d", re.sub(r"\d\d:\d\d", "", said))
    player.click(sheet, sheet.list.geometry().topLeft() - sheet.list.rect().center() / 30)
    assert player.window.sheet is sheet
    player.press("Down")
    player.window.resize(*NARROW)
    player.settle()
    assert sheet.list.cards[0] is sheet.feelings
    player.press("Return")
    assert (player.window.sheet, player.view.node) == (None, nodes[3])


@pytest.mark.parametrize("size", [(1280, 720), NARROW])
def test_empty_pages_draw_and_lead_nowhere(player, size):
    play_orchard(player, theme="light", high_contrast=True)
    player.window.resize(*size)
    assert "No promises have been made." in player.sheet_text("F3")
    player.press("F4", "Down", "Return")
    assert player.window.grab().size().toTuple() == size
    assert not player.window.sheet.back_button.isVisible()


def test_tab_reaches_every_control_in_order(player):
    play_orchard(player, *LINES)
    for key, names in {
        "F2": ["Backlog", "Go back to this turn", "Close", "Search"],
        "F3": ["Its story", "Go back to this moment", "Close", "All keepsakes"],
        "F4": ["Go back to this moment", "Right now", "Over time", "Pause feelings", "Close", "Right now"],
    }.items():
        player.press(key)
        for name in names:
            player.press("Tab")
            assert QApplication.focusWidget().accessibleName() == name


@pytest.mark.parametrize("language", ["en", "zh-CN"])
def test_everything_that_can_happen_and_be_felt_has_its_sentence(language):
    use_catalogue(read_catalogue(language))
    try:
        alone = {happening_sentence(what, None) for what in get_args(Happened)}
        named = {happening_sentence(what, "{0}") for what in get_args(Happened)}
        felt = {
            feelings_in_words("{0}", dict(zip(FEELINGS, bands, strict=True)))
            for bands in product(BANDS, repeat=6)
        }
    finally:
        use_catalogue({})
    assert len(alone) == len(named) == len(get_args(Happened))
    assert all("{0}" in sentence for sentence in named | felt)
    unwanted = r"\d|None|\b(s?he|her|his|him)\b" if language == "en" else r"[\da-zA-Z他她]"
    assert [text for text in alone | named | felt if re.search(unwanted, text.replace("{0}", ""))] == []


def test_the_summary_names_the_strongest_feeling_and_the_weakest():
    bands = dict.fromkeys(FEELINGS, "growing") | {"attachment": "strong", "trust": "faint"}
    assert feelings_in_words("Kit", bands) == (
        "Kit is warming to you.\nYou would be missed, though trust has yet to be earned."
    )
