"""The pack manager and its two forms."""

import re
from itertools import combinations

import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from app.window.kit.buttons import Button
from app.window.kit.canvas import unit
from app.window.packs.character_form import HOURS
from app.window.sheets.confirm import Confirm
from engine.importers.hours import schedules
from tests.app.window.handing_over import (
    DIALOG_NOISE,
    answer_dialog,
    card,
    chat,
    drop,
    installed,
    keep_only_the_open_plot,
)
from tests.app.window.shelves import click_tile
from tests.tiers import by_default

pytestmark = pytest.mark.qt_log_ignore(DIALOG_NOISE)
LONG = "A\u00a0line <b>{0}</b>\u2028with {{user}}\t😀\n\n" * 500 + "End."


@pytest.fixture
def files(tmp_path_factory, monkeypatch):
    keep_only_the_open_plot(tmp_path_factory, monkeypatch)
    return tmp_path_factory.mktemp("files")


@pytest.fixture
def manager(player, files):
    """With Mira selected."""
    player.launch()
    for path in (card(files, "Ada"), card(files, "Mira", description=LONG, creator="Ola")):
        player.run(player.window.game.install(path))
    player.click(player.window.title.packs_button)
    sheet = player.window.sheet
    click_tile(player, sheet.grid, [pack.title for pack in sheet.shown].index("Mira"))
    return sheet


def asked(sheet):
    return next((each for each in sheet.findChildren(Confirm) if each.isVisible()), None)


def test_filter_search_and_play(player, manager):
    player.click(manager.filters.options["character",])
    assert {pack.kind for pack in manager.shown} == {"character"}
    player.press("Ctrl+F")
    player.type("OLA mi")
    assert [pack.title for pack in manager.shown] == ["Mira"]
    assert all(part in manager.details.text for part in ("Version", "By Ola", "Greetings: 1"))
    player.type("x")
    assert not manager.play_button.isEnabled()
    player.press("Backspace", "Return", "Return")
    player.click(player.window.sheet.begin_button)
    assert player.view.lead == "Mira"


def test_removing_asks_first_and_spares_stories_and_built_in_packs(player, manager):
    story = player.run(player.window.game.new(manager.current.id)).story
    player.press("Del")
    assert "keep working" in asked(manager).remark
    player.press("Return")
    assert set(installed(player)) == {"Ada", "Mira"}
    player.press("Del")
    player.click(asked(manager).yes_button)
    assert (set(installed(player)), manager.news) == ({"Ada"}, "“Mira” was removed.")
    assert player.run(player.window.game.open(story)).lead == "Mira"
    click_tile(player, manager.grid, [pack.built_in for pack in manager.shown].index(True))
    player.press("Del")
    assert (manager.current.built_in, asked(manager)) == (True, None)


@pytest.mark.parametrize(
    ("number", "suffix"), by_default(1, list(enumerate((".nanapack", ".png", ".charx"))))
)
def test_an_export_can_be_read_back(player, manager, files, number, suffix):
    answer_dialog(player, manager.export_button, files / "copy", format_number=number)
    assert manager.news == f"Exported as copy{suffix}"
    assert player.run(player.window.game.examine(files / f"copy{suffix}")).name == "Mira"


def test_an_edit_leaves_other_text_untouched(player, manager, files):
    game, pack = player.window.game, manager.current.id
    before = player.run(game.character_form(pack))
    player.click(manager.edit_button)
    form = player.window.sheet
    assert not form.unsaved
    player.click(form.parts.options["personality"])
    player.type("Dry")
    click_tile(player, form.archetype_grid, 1)
    player.click(form.save_button)
    archetype = player.run(game.archetypes())[0].id
    changes = {"personality": "Dry", "archetype": archetype}
    assert player.run(game.character_form(pack)) == before.model_copy(update=changes)
    assert player.window.sheet.current.id == pack


def test_their_hours_are_saved_and_shown_again(player, manager):
    player.click(manager.edit_button)
    form = player.window.sheet
    assert form.hours.options["always_free"].isChecked()
    player.click(form.hours.options["working_nights"])
    assert form.unsaved
    player.click(form.save_button)
    player.click(player.window.sheet.edit_button)
    form = player.window.sheet
    assert [hours for hours, each in form.hours.options.items() if each.isChecked()] == ["working_nights"]
    assert not form.unsaved


@pytest.mark.parametrize("hours", schedules())
def test_the_line_about_their_hours_gives_the_schedules_own_times(hours):
    times = []
    for availability in ("asleep", "busy"):
        blocks = [
            each
            for each in schedules()[hours]
            if each["availability"] == availability and each.get("days") != "weekend"
        ]
        times += [blocks[0]["start"], blocks[-1]["end"]] if blocks else []
    assert re.findall(r"\d\d:\d\d", HOURS[hours][1]) == times


def test_a_new_character_survives_refusals(player, manager, files):
    Image.new("RGB", (30, 40), "plum").save(picture := files / "face.jpg")
    player.click(manager.character_button)
    form = player.window.sheet
    player.paste(form.boxes["description"], "A ferryman.")
    player.press("Ctrl+S")
    assert (form.problem, form.name.hasFocus()) == ("Type a name first.", True)
    player.type("Odo")
    player.paste(form.age, "old")
    player.press("Ctrl+S")
    assert "whole number" in form.problem
    player.paste(form.age, "４０")
    drop(player, chat(files, "Odo"), over=form.boxes["description"])
    assert (form.portrait, "is not a PNG" in form.problem) == (None, True)
    drop(player, picture)
    picture.rename(moved := files / "moved.jpg")
    player.press("Ctrl+S")
    assert form.problem.startswith("Not saved")
    answer_dialog(player, form.portrait_button, moved)
    player.press("Ctrl+S")
    pack = player.window.sheet.current
    saved = player.run(player.window.game.character_form(pack.id))
    assert (saved.name, saved.age, saved.description, bool(pack.cover)) == ("Odo", 40, "A ferryman.", True)


def test_a_persona_is_not_left_unsaved_without_asking(player, manager, files):
    player.click(manager.persona_button)
    form = player.window.sheet
    player.type("Jo")
    for leave in (lambda: player.press("Esc"), player.window.close, lambda: drop(player, files / "Ada.png")):
        leave()
        player.click(asked(form).cancel_button)
    assert (player.window.closed.is_set(), form.name.text()) == (False, "Jo")
    player.click(form.good_at.options["craft"])
    player.click(form.save_button)
    player.click(player.window.sheet.edit_button)
    form = player.window.sheet
    assert form.good_at.options["craft"].isChecked()
    player.type("sephine")
    player.press("Esc")
    player.click(asked(form).yes_button)
    assert (player.window.sheet.current.kind, player.window.sheet.current.title) == ("persona", "Jo")


@pytest.mark.parametrize("page", by_default(1, ["manager", "character_button", "persona_button", "import"]))
def test_everything_is_named_reachable_and_apart_in_both_layouts(player, manager, files, page):
    if page == "import":
        drop(player, chat(files, "Ada"), files / "Ada.png")
    elif page != "manager":
        player.click(getattr(manager, page))
    sheet = player.window.sheet
    children = sheet.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
    controls = {each for each in children if each.isVisible() and each.isEnabled()}
    for size in ((480, 900), (1120, 720)):
        player.window.resize(*size)
        player.until(lambda size=size: sheet.width() == size[0])
        reached = set()
        for _ in range(len(controls) + 1):
            player.press("Tab")
            reached.add(player.window.focusWidget())
        assert reached == controls
        assert all(each.accessibleName() for each in controls)
        halo = round(Button.HALO * unit(sheet))
        faces = [each.geometry().adjusted(halo, halo, -halo, -halo) for each in controls]
        assert all(sheet.rect().contains(face) for face in faces)
        assert not any(one.intersects(other) for one, other in combinations(faces, 2))
