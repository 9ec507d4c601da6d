"""From the wizard to the stage: choosing people, their pictures, the model's pass, and later changes."""

import pytest

from app.window.connection.sheet import ConnectionSheet
from app.window.kit.emblems import initial_of
from app.window.library.pages import show_stories
from app.window.newer_pack import show_newer_pack
from app.window.novels.refining import RefiningCard
from app.window.stage import backdrops
from tests.app.window.books import (
    BOOKS,
    LANTERN,
    illustrated,
    open_step,
    rows,
    search_for,
    set_anchor,
    step_in,
)
from tests.app.window.handing_over import drop, keep_only_the_open_plot
from tests.engine.canon.refining.scribe import Scribe


@pytest.fixture(autouse=True)
def packs(tmp_path_factory, monkeypatch):
    keep_only_the_open_plot(tmp_path_factory, monkeypatch)


def open_card(player):
    open_step(player, "casting")
    player.click(player.window.sheet.wizard.model_button)
    return player.window.sheet.findChildren(RefiningCard)[-1]


def test_three_presses_lead_from_the_file_to_a_cameo_in_the_reading_room(player):
    player.launch()
    drop(player, LANTERN)
    player.press("Return", "Return")
    name = player.window.sheet.wizard.step.current.name
    player.press("Return")
    frame = player.window.stage.frame
    assert player.play.isVisible() and player.view.lead == name
    assert [sprite.cameo.name for sprite in frame.scene.sprites] == [name]
    assert frame.backdrop is backdrops.bookish(frame.size, frame.sky) and not frame.missing


@pytest.mark.thorough
def test_those_who_are_ticked_come_in_order_in_the_books_language_and_five_at_most(player):
    player.launch()
    wizard = step_in(player, BOOKS / "lantern_zh.txt", 5)
    step = open_step(player, "casting")
    assert "Memories: " in step.details.text and "In their own words" in step.details.text
    player.press("Down", "Space", "Home", "Space", "Down", *["Down", "Space"] * 4)
    assert wizard.status == "A story holds five characters. Untick someone first."
    expected = [step.shown[row].name for row in (1, 0, 2, 3, 4)]
    player.click(wizard.play_button)
    assert [each.name for each in player.view.company] == expected
    assert all(each.sprite.cameo.name == each.name for each in player.view.company)
    assert player.run(player.window.game.stories())[0].lang == "zh-CN"


def test_play_waits_for_a_proposed_anchor_to_be_set_or_dropped(player):
    player.launch()
    wizard = step_in(player)
    open_step(player, "casting")
    player.paste(wizard.anchor.number, "4")
    assert not wizard.play_button.isEnabled()
    player.press("Esc")
    assert wizard.play_button.isEnabled()


def test_a_book_with_nobody_in_it_cannot_be_played(player, tmp_path):
    player.launch()
    (path := tmp_path / "weather.txt").write_text("It rained all day. It rained all night.\n" * 20)
    wizard = step_in(player, path)
    player.press("Return", "Return")
    assert wizard.at == "casting" and not wizard.play_button.isEnabled() and not player.play.isVisible()


def test_a_picked_illustration_takes_the_place_of_the_cameo(player, tmp_path):
    player.launch()
    step_in(player, illustrated(tmp_path, "en"), 2)
    step = open_step(player, "pictures")
    name = step.who.name
    for use in ("portrait", "background", "outfit", "outfit"):
        player.click(step.use_buttons[use])
    assert step.list.item(0).text() == f"Chapter 1, {name}: Portrait · {name}: Background"
    open_step(player, "casting")
    search_for(player, name)
    player.press("Return")
    stage = player.view.stage
    assert stage.background and stage.sprites[0].layers and stage.sprites[0].cameo is None


def test_the_next_picture_is_for_the_same_person(player, tmp_path):
    player.launch()
    step_in(player, illustrated(tmp_path, "en"), 5)
    step = open_step(player, "pictures")
    player.click(step.who_button)
    search_for(player, "Gammon")
    player.click(step.use_buttons["portrait"])
    step.list.setCurrentRow(1)
    player.click(step.use_buttons["background"])
    assert rows(step.list) == ["Chapter 1, Mrs. Gammon: Portrait", "Chapter 5, Mrs. Gammon: Background"]


def test_someone_who_is_only_spoken_of_is_said_to_have_lived_through_nothing(player, tmp_path):
    player.launch()
    talk = '"Mr. Finch is late," said Ada.\n\n"Mr. Finch said he would write," said Tom.\n\n'
    (path := tmp_path / "mill.txt").write_text("Ada and Tom sat in the mill.\n\n" + talk * 4)
    step_in(player, path)
    step = open_step(player, "casting")
    assert "lived through nothing yet" not in step.details.text
    search_for(player, "Finch")
    assert "lived through nothing yet" in step.details.text


def test_a_child_has_a_childs_profile_and_a_story_names_the_book_of_its_lead(player):
    player.launch()
    game = player.window.game
    novel = player.run(game.novels.add(LANTERN))
    player.run(game.novels.set_anchor(novel.id, 3))
    marian, pip = player.run(game.novels.install(novel.id, ["Marian", "Pip"]))
    view = player.run(game.new(marian.id, "en", company=[pip.id]))
    assert [each.sprite.cameo.profile for each in view.company] == ["female", "child"]
    player.run(show_stories(player.window))
    assert rows(player.window.sheet.grid)[0].startswith(f"Marian, {novel.title}, ")
    player.run(game.novels.remove(novel.id))
    assert [story.novel for story in player.run(game.stories())] == [""]


def test_a_monogram_passes_over_articles_and_titles():
    names = ("The old netmender", "Dr. Amos Hale", "the Queen of Tides", "Mother", "Theo", "老陈", "小")
    assert "".join(map(initial_of, names)) == "NAQMT陈小"


def test_a_story_under_way_is_offered_the_new_anchor_in_a_readers_words(player):
    player.launch()
    step_in(player, anchor=2)
    player.press("Return", "Return")
    player.run(player.window.show_title())
    player.click(player.window.title.novels_button)
    player.press("Return")
    set_anchor(player, 4)
    player.press("Esc", "Esc")
    player.click(player.window.title.continue_button)
    sheet = player.window.sheet
    assert [versions for _, versions in sheet.rows] == ["Now at chapter 4"]
    assert sheet.remark.startswith("You have moved the anchor")
    player.press("Return")
    assert player.run(player.window.game.newer_pack()) is None


def test_a_story_with_someone_from_after_the_anchor_is_told_what_to_do(player):
    player.launch()
    game = player.window.game
    novel = player.run(game.novels.add(LANTERN)).id
    player.run(game.novels.set_anchor(novel, 5))
    marian, silas = player.run(game.novels.install(novel, ["Marian", "Silas"]))
    player.run(game.new(marian.id, "en", company=[silas.id]))
    player.run(game.novels.set_anchor(novel, 1))
    player.run(show_newer_pack(player.window))
    sheet = player.window.sheet
    assert "keeps its version" in sheet.remark and sheet.aside.startswith("Move the anchor forward")
    assert "Silas" not in sheet.accessibleDescription() and not sheet.adopt_button.isEnabled()


def test_with_no_model_the_pass_leads_to_the_connection_and_back(player):
    player.launch()
    step_in(player, anchor=3)
    open_step(player, "casting")
    player.press("Down")
    card = open_card(player)
    chosen = player.window.sheet.wizard.step.chosen
    assert "No model is connected" in card.details.text and not card.start_button.isVisible()
    player.click(card.connection_button)
    assert isinstance(player.window.sheet, ConnectionSheet)
    player.press("Esc")
    step = player.window.sheet.wizard.step
    assert step.chosen == chosen and step.list.hasFocus()


def test_the_pass_is_estimated_first_keeps_to_its_budget_and_goes_on(player, model_server):
    scribe = Scribe(model_server)
    player.launch(model_server.endpoint())
    wizard = step_in(player, anchor=3)
    held_back = wizard.tabs["lines"].count
    card = open_card(player)
    whole = card.estimate.tokens
    assert f"About {whole:,} tokens" in card.details.text and model_server.requests == []
    assert "up to the end of chapter 3 go to mock, on this computer" in card.details.text
    player.paste(card.budget, str(whole // 2))
    player.click(card.start_button)
    assert card.outcome.caption == "The budget allows no more" and 0 < scribe.billed <= whole // 2
    player.paste(card.budget, str(whole * 3))
    player.click(card.start_button)
    assert card.outcome.caption == "Done" and not card.start_button.isVisible()
    player.press("Esc")
    assert wizard.tabs["lines"].count < held_back and "practical and loyal" in wizard.step.details.text


def test_the_pass_tells_of_a_refusal_and_can_be_stopped(player, model_server):
    player.launch(model_server.endpoint())
    step_in(player, anchor=3)
    card = open_card(player)
    model_server.when_idle = lambda: model_server.refuse(401)
    player.click(card.start_button)
    assert card.outcome.caption == "The server did not accept the key"
    model_server.when_idle = model_server.hang
    player.click(card.start_button, wait=False)
    player.until(model_server.holding.is_set)
    assert player.window.sheet.is_working
    player.click(card.stop_button)
    assert card.outcome.caption == "Stopped" and card.start_button.isVisible()
