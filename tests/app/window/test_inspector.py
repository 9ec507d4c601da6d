import json
from functools import partial

import pytest
from PySide6.QtWidgets import QApplication

from app.window.sheets.inspector import InspectorSheet, show_inspector
from tests.app.window.shelves import install_orchards
from tests.app.window.test_every_screen import faults
from tests.model_server import turn_json


@pytest.fixture(autouse=True)
def packs(tmp_path_factory, monkeypatch):
    install_orchards(tmp_path_factory, monkeypatch)


def listed(sheet):
    return "\n".join(card.spoken() for card in sheet.list.cards)


@pytest.mark.peer_failure("stale_panels")
def test_it_shows_the_truth_of_this_branch(player):
    player.launch(spoilers=True)
    game = player.window.game
    player.run(game.new("orchard", seed=1))
    for line in ("I climb the ladder.", "I climb regardless.", "I nap under a tree"):
        view = player.run(game.say(line))
    player.run(player.window.enter_story(partial(game.open, view.story)))
    player.press("F6")
    player.click(player.window.sheet.story.inspector_button)
    sheet, truth = player.window.sheet, player.run(game.inspect())
    assert f"Trust: {truth.relationship['trust']:.1f}" in listed(sheet)
    assert f"Rolled {truth.checks[0].roll} " in listed(sheet)
    assert "Odile has sold the orchard to a builder." in listed(sheet)
    player.click(sheet.pages.options["world"])
    for fact in (
        "wet: Raised",
        "rain: Segments filled: 3 · Has struck",
        "key: Lies in shed · Owned by odile",
    ):
        assert fact in listed(sheet)
    assert list(faults(player, floating=False)) == []
    player.click(sheet.pages.options["state"])
    player.click(sheet.copy_button)
    assert json.loads(QApplication.clipboard().text()) == truth.state
    player.click(sheet.hash_button)
    assert QApplication.clipboard().text() == truth.state_hash
    player.window.resize(480, 900)
    assert list(faults(player, floating=False)) == []


def test_it_is_out_of_reach_without_spoilers_and_outside_play(player):
    player.new_story()
    player.run(show_inspector(player.window))
    assert player.window.sheet is None
    player.press("F6")
    page = player.window.sheet.story
    for offered in (True, False, True):
        assert page.inspector_button.isVisible() != offered
        player.click(page.spoilers)
        assert page.inspector_button.isVisible() == offered
    player.run(player.window.show_title())
    player.press("F6")
    assert not player.window.sheet.story.inspector_button.isVisible()


@pytest.mark.parametrize("spoilers", [True, False])
def test_token_use_leads_to_it_behind_the_switch(player, model_server, spoilers):
    player.new_story(model_server.endpoint(), spoilers=spoilers)
    model_server.reply(turn_json())
    player.say("Good morning")
    player.press("F9")
    button = player.window.sheet.inspector_button
    if button.isVisible():
        player.click(button)
    assert isinstance(player.window.sheet, InspectorSheet) == spoilers
