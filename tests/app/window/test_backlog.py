import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from app.window.journal import branch
from app.window.journal.lines import found_spans
from app.window.sheets import backlog
from tests.app.window.looking_back import NARROW, click_row, play_orchard, spoken, wheel
from tests.app.window.reading import hear

LINES = ("Where do swarms go?", "I weed the path", "I enter the shed")
COUNTING = [f"pebble {number}." for number in range(40)]


@pytest.fixture
def short_stretches(monkeypatch):
    monkeypatch.setattr(branch, "TURNS_AT_ONCE", 16)


def search(player, words):
    """The first letter may move the focus."""
    player.type(words[0])
    player.type(words[1:])
    player.settle()
    return player.window.sheet


def texts(log):
    return [card.line.text for card in log.cards]


def top_line(log):
    index = log.indexAt(QPoint(1, 0))
    return log.cards[index.row()].line, log.visualRect(index).top()


def test_it_opens_at_the_last_line_with_times_and_the_players_own_name(player):
    play_orchard(player, *LINES, name="<b>{0}</b>&x")
    player.press("F2")
    log = player.window.sheet.list
    assert spoken(log)[0] == "09:00 · Odile: My bees have left me."
    assert spoken(log)[-2] == f"{player.view.stage.time} · <b>{{0}}</b>&x: I enter the shed"
    assert [card.place for card in log.cards if card.opens_turn] == ["Yard", "Yard", "Yard", "Shed"]
    assert log.line.text == "It smells of wax."


@pytest.mark.parametrize("by", ["key", "button", "double click"])
def test_a_line_leads_back_to_its_turn_and_nothing_is_lost(player, by):
    nodes = play_orchard(player, *LINES)
    player.press("F2")
    sheet = player.window.sheet
    if by == "key":
        player.press("Up", "Up", "Return")
    else:
        click_row(player, sheet.list, "The path is clear", twice=by == "double click")
        if by == "button":
            player.click(sheet.back_button)
    assert (player.window.sheet, player.view.node) == (None, nodes[2])
    assert len(player.nodes()) == len(nodes)


def test_the_wheel_reaches_every_turn_both_ways_and_loading_moves_nothing(player, short_stretches):
    play_orchard(player, *COUNTING)
    player.press("F2")
    log = player.window.sheet.list
    for notches, last in ((2, "My bees have left me."), (-2, COUNTING[-1])):
        seen = set(texts(log))
        for _ in range(100):
            wheel(player, log, notches)
            before = top_line(log)
            player.settle()
            assert top_line(log) == before
            assert len({card.node for card in log.cards}) == 16
            seen.update(texts(log))
            if last in seen:
                break
        assert seen >= {*COUNTING, "My bees have left me."}


def test_the_keys_reach_both_ends_and_skip_no_line(player, short_stretches):
    play_orchard(player, *COUNTING)
    lines = player.run(player.window.game.backlog())
    player.press("F2", "Home")
    log = player.window.sheet.list
    for line in lines[:40]:
        assert log.line == line
        player.press("Down")
    player.press("End")
    assert log.line == lines[-1]


def test_a_result_is_seen_in_context_and_escape_clears_before_it_closes(player, short_stretches):
    play_orchard(player, *COUNTING)
    player.press("F2", "Up")
    sheet = search(player, "PEBBLE 3.")
    assert texts(sheet.list) == ["pebble 33.", "pebble 23.", "pebble 13.", "pebble 3."]
    assert sheet.status == "4 lines found"
    player.press("Return", "End", "Ctrl+Return")
    assert sheet.list.line.text == "pebble 3."
    assert {"pebble 2.", "pebble 4."} <= set(texts(sheet.list))
    assert sheet.list.viewport().rect().contains(sheet.list.visualItemRect(sheet.list.currentItem()))
    player.click(sheet.results_button)
    assert (sheet.list.count(), sheet.list.line.text) == (4, "pebble 3.")
    player.press("Ctrl+Return", "Esc")
    assert (sheet.search.text(), sheet.status, sheet.list.line.text) == ("", "", "pebble 3.")
    player.press("Esc")
    assert player.window.sheet is None


def test_only_the_latest_words_are_searched_for_and_closing_drops_them(player, monkeypatch):
    play_orchard(player, *LINES)
    asked, real = [], player.window.game.search
    monkeypatch.setattr(player.window.game, "search", lambda *given: asked.append(given[0]) or real(*given))
    monkeypatch.setattr(backlog, "MOST_RESULTS", 2)
    player.press("F2")
    sheet = search(player, "the")
    assert (asked, sheet.list.count(), sheet.status) == (["the"], 2, "The newest 2 lines")
    player.type(" shed")
    player.click(sheet.close_button)
    assert (asked, player.window.sheet) == (["the"], None)


def test_with_nothing_found_there_is_nowhere_to_go(player):
    nodes = play_orchard(player, *LINES)
    player.window.resize(*NARROW)
    player.press("F2", "Up", "Ctrl+F")
    sheet = search(player, "(.*")
    assert (sheet.status, sheet.list.count(), sheet.back_button.isEnabled()) == ("Nothing found", 0, False)
    player.press("Down", "Return", "Return", "Ctrl+Return")
    assert (player.window.sheet, player.view.node) == (sheet, nodes[-1])
    player.press("Esc")
    assert sheet.list.line.text == "I enter the shed"


def test_an_input_method_can_start_at_once_and_keeps_its_own_keys(player):
    play_orchard(player, "我点灯。", "I weed the path")
    player.press("F2")
    sheet = search(player, "燈")
    assert (texts(sheet.list), sheet.status) == (["我点灯。"], "One line found")
    player.compose("you")
    player.press("Return", "Esc")
    assert sheet.search.hasFocus()
    assert sheet.search.text().startswith("燈")


def test_the_selected_line_is_copied(player):
    play_orchard(player, *LINES)
    player.press("F2", "Ctrl+C")
    assert QApplication.clipboard().text() == "It smells of wax."
    player.press("Up", "Ctrl+C")
    assert (QApplication.clipboard().text(), player.window.sheet.status) == (LINES[-1], "Line copied")


def test_the_arrows_read_through_a_line_taller_than_the_list(player):
    play_orchard(player, "A long, long way. " * 50, text_size=160)
    player.window.resize(*NARROW)
    player.press("F2", "Home", "Down")
    log = player.window.sheet.list
    tall = log.currentItem()
    assert log.visualItemRect(tall).height() > log.viewport().height()
    player.press("Down")
    assert log.currentItem() is tall
    player.press(*["Down"] * 6)
    assert log.currentRow() == log.count() - 1


def test_words_are_marked_only_where_they_stand_literally():
    assert found_spans("Lamp, lamps (a.b) axb", ["lamp", "lamps", "a.b"]) == [(0, 4), (6, 11), (13, 16)]
    assert found_spans("点灯", ["燈"]) == found_spans("点灯", []) == []


def test_a_line_leads_back_to_its_own_page(player, model_server):
    play_orchard(player)
    player.window.game.use_model(model_server.endpoint())
    hear(player, model_server, "One.", "Two.", "Three.")
    player.read_on()
    player.press("F2", "Up", "Return")
    assert player.read_on() == "Two.\nThree."
