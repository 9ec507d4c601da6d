from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QContextMenuEvent, QPalette
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from app.settings import Settings
from app.window import notice
from app.window.advice import PICTURE_MISSING, advice_for
from app.window.kit import palette
from app.window.kit.canvas import unit
from app.window.kit.look import adopt, legible
from app.window.sheets.question import Question
from engine.errors import GameError
from tests.tiers import by_default

LOOKS = [(theme, firm) for theme in ("dark", "light") for firm in (False, True)]


def contrast(ink, paper):
    """WCAG 2's ratio, with `ink` laid over `paper`."""

    def luminance(channels):
        linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
        return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    *over, alpha = ink.getRgbF()
    under = paper.getRgbF()[:3]
    seen = [alpha * a + (1 - alpha) * b for a, b in zip(over, under, strict=True)]
    darker, lighter = sorted((luminance(seen), luminance(under)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.fixture(autouse=True)
def usual_look_afterwards(qapp):
    yield
    adopt(Settings(language="en"))


def open_connection(player, source="other"):
    player.launch()
    player.click(player.window.title.connection_button)
    player.pick_source(source)
    return player.window.sheet


@pytest.mark.parametrize(("theme", "firm"), LOOKS)
def test_every_text_colour_can_be_read(theme, firm):
    adopt(Settings(theme=theme, high_contrast=firm))
    roles = ("TEXT", "MUTED", "EMPHASIS", "ACCENT", "CAUTION", "GOOD", "PLAYER")
    inks = {role: getattr(palette, role) for role in roles}
    inks["faded"] = legible(palette.faded(palette.TEXT, 0.55))
    worst = {
        name: min(contrast(ink, palette.PANEL), contrast(ink, palette.GROUND)) for name, ink in inks.items()
    }
    assert {name: ratio for name, ratio in worst.items() if ratio < (7 if firm else 4.5)} == {}


def test_a_field_changes_its_colours_with_the_look(player):
    field = open_connection(player).server.address
    for theme, firm in LOOKS:
        player.run(player.window.preferences.change(theme=theme, high_contrast=firm))
        for role in (QPalette.ColorRole.Text, QPalette.ColorRole.PlaceholderText):
            assert contrast(field.palette().color(role), palette.PANEL) >= (7 if firm else 4.5)


@pytest.mark.qt_log_ignore("This plugin does not support", extend=True)  # Offscreen, of any pop-up.
def test_a_key_can_be_pasted_with_the_mouse_but_not_copied(player):
    sheet = open_connection(player)
    field = sheet.server.key

    def open_menu():
        at = field.rect().center()
        QTest.mouseClick(field, Qt.MouseButton.RightButton)
        QApplication.sendEvent(
            field, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, field.mapToGlobal(at))
        )
        menu = QApplication.activePopupWidget()
        return menu, {action.text(): action for action in menu.actions() if action.isEnabled()}

    QApplication.clipboard().setText("sk-pasted")
    menu, actions = open_menu()
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(actions["Paste"]).center())
    assert (field.key, player.window.sheet) == ("sk-pasted", sheet)
    field.selectAll()
    menu, actions = open_menu()
    menu.close()
    assert list(actions) == ["Paste", "Select all"]


@pytest.mark.peer_failure("input_method")
def test_enter_and_esc_belong_to_the_input_method_while_it_composes(player):
    answers = []
    question = Question(open_connection(player), "Name", "", answers.append, required=False)
    player.compose("xue")
    player.press("Return", "Esc")
    assert (answers, question.isVisible()) == ([], True)
    player.compose("", commit="雪")
    player.press("Return")
    assert answers == ["雪"]


def test_a_notice_is_announced_and_dismissed_by_keyboard(player, monkeypatch):
    heard = []
    monkeypatch.setattr(notice, "announce", lambda _widget, text: heard.append(text))
    player.launch()
    window, focused = player.window, QApplication.focusWidget()
    window.tell(PICTURE_MISSING)
    assert [text.splitlines()[0] for text in heard] == [PICTURE_MISSING.happened]
    player.press("Esc")
    assert not window.notice.isVisible()
    window.tell(PICTURE_MISSING)
    for _press in range(20):
        if not window.notice.close_button.hasFocus():
            player.press("Tab")
    player.press("Space")
    assert (window.notice.isVisible(), QApplication.focusWidget()) == (False, focused)


def test_the_opening_card_is_still_when_motion_is_reduced(player):
    player.launch(reduced_motion=True)
    card = player.window.opening
    with card.shown("Opening the story…"):
        before = card.grab().toImage()
        QTest.qWait(60)
        assert card.grab().toImage() == before


def test_a_narrow_connection_screen_folds_its_sources_and_connects(player, model_server):
    sheet = open_connection(player, "offline")
    player.window.resize(480, 900)
    player.settle()
    assert not sheet.rail.entries["other"].isVisible()
    player.pick_source("offline")
    assert not sheet.offline.isVisible()
    player.pick_source("other")
    player.paste(sheet.server.address, model_server.url)
    model_server.list_models({"id": "only-one"})
    player.click(sheet.server.picker.button)
    assert (sheet.server.model, sheet.rail.entries["offline"].isVisible()) == ("only-one", False)
    sheet.setFocus()
    player.press("Down")
    assert (sheet.profile.isVisible(), sheet.rail.entries["lapp"].hasFocus()) == (True, True)


def misplaced(root):
    """The controls that overlap, or that stick out of a widget that holds them."""
    faces, faults = {}, []
    for each in root.findChildren(QWidget):
        if each.isVisible() and each.focusPolicy() != Qt.FocusPolicy.NoFocus:
            halo = round(getattr(each, "HALO", 0) * unit(each)) + 1
            face = QRect(each.mapTo(root, QPoint()), each.size()).adjusted(halo, halo, -halo, -halo)
            faces[each] = face
            if (
                not each.visibleRegion()
                .boundingRect()
                .contains(each.rect().adjusted(halo, halo, -halo, -halo))
            ):
                faults.append(each.accessibleName())
    return faults + [
        (one.accessibleName(), other.accessibleName())
        for one, other in combinations(faces, 2)
        if faces[one].intersects(faces[other])
    ]


@pytest.mark.parametrize("size", by_default(1, [(480, 853), (1280, 720)], one_argument=True))
def test_no_control_is_clipped_or_overlaps_another(player, size):
    player.launch()
    window = player.window
    window.resize(*size)
    for language in ("en", "zh-CN", "zh-TW"):
        player.run(window.preferences.change(language=language))
        window.notice.tell(advice_for(GameError("model_timeout", "")), retry=True, retry_after=3000)
        window.refresh()
        assert misplaced(window.notice) == []
        player.press("Esc")
        player.click(window.title.settings_button)
        assert misplaced(window.sheet) == []
        if window.narrow:
            player.click(window.sheet.tabs.options["story"])
            assert misplaced(window.sheet) == []
        player.click(window.sheet.story.connection_button)
        for source in ("other", "lapp", "ollama"):
            window.sheet.rail.picked.emit(source)
            player.settle()
            assert misplaced(window.sheet) == []
        player.press("Esc")
