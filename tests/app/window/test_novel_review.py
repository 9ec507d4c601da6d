"""Correcting a novel's people, lines, scenes and contradictions in the wizard."""

import pytest

from engine.errors import GameError
from engine.novels.desk import Desk
from tests.app.window.books import held, open_step, rows, search_for, step_in

pytestmark = pytest.mark.usefixtures("window")

_MEETING = """Chapter 1

Ada, Tom and Kit sat in the mill. "It is cold," said Ada. "So it is," said Tom. "Very," said Kit.

"""


@pytest.fixture
def doubtful(player, tmp_path):
    """The Lines step of a book in which 120 lines could be anyone's."""
    calls = "".join(f'The wind blew. The rain fell.\n\n"Sack {number}."\n\n' for number in range(120))
    (path := tmp_path / "mill.txt").write_text(_MEETING + calls)
    step_in(player, path)
    return open_step(player, "lines")


def ruled(player):
    """What the record holds of the player's rulings."""
    desk = player.window.sheet.desk
    lines = player.run(desk.novels.lines(desk.novel.id, quarantined=False, limit=500)).lines
    return {
        line.excerpt.text: line.speaker and line.speaker.name for line in lines if line.evidence == "player"
    }


def answer(player, text):
    player.press("Ctrl+A", "Backspace")
    player.type(text)
    player.press("Return")


def test_people_are_merged_split_and_renamed(player):
    wizard = step_in(player, anchor=3)
    step = open_step(player, "people")
    search_for(player, "Gammon")
    player.click(step.merge_button)
    player.window.focusWidget().parent().search.setText("Pip")
    player.press("Return", "Return")
    assert step.current.name == "Pip" and "Mrs. Gammon" in step.details.text
    player.click(step.split_button)
    player.press(*["Right"] * step.current.forms.index("Mrs. Gammon"), "Return")
    assert step.current.forms == ("Mrs. Gammon",)
    player.press("F2")
    answer(player, "pip")
    assert wizard.status == "Someone else is called pip. If they are one person, merge them."
    player.press("F2")
    answer(player, "<b>{Baker}</b>")
    assert rows(step.list)[step.list.currentRow()].startswith("<b>{Baker}</b>, Candidate")


@pytest.mark.parametrize(
    ("keys", "kept", "gone"), [((), "Pip", "Mrs. Gammon"), (("Right",), "Mrs. Gammon", "Pip")]
)
def test_a_merge_asks_which_name_is_kept_and_offers_the_more_mentioned(player, keys, kept, gone):
    wizard = step_in(player, anchor=3)
    step = open_step(player, "people")
    search_for(player, "Pip")
    player.click(step.merge_button)
    player.window.focusWidget().parent().search.setText("Gammon")
    player.press("Return", *keys, "Return")
    assert step.current.name == kept and gone in step.current.aliases
    assert wizard.status == f"{gone} is now another name for {kept}. Split undoes it."


def test_a_candidate_is_promoted_dismissed_and_restored(player):
    step_in(player, anchor=3)
    step = open_step(player, "people")
    search_for(player, "Gammon")
    player.click(step.promote_button)
    assert step.current.is_cast and not step.promote_button.isVisible()
    player.press("Del")
    assert rows(step.list) == ["Mrs. Gammon, Not a person"]
    player.click(step.restore_button)
    assert step.current.name == "Mrs. Gammon"


def test_an_age_shows_its_evidence_and_what_it_means_and_can_be_given(player):
    step_in(player, anchor=3)
    step = open_step(player, "people")
    search_for(player, "Pip")
    assert "Minor, aged 9: Under eighteen at the anchor" in step.details.text
    assert "nine" in next(row.marked for row in step.details.rows[1:] if "Evidence of age" in row.caption)
    search_for(player, "Tobias")
    assert "count as a minor" in step.details.text
    player.click(step.age_button)
    answer(player, "3x1")
    assert "Adult, aged 31 by your word: Grown up at the anchor" in step.details.text
    player.click(step.age_button)
    answer(player, "")
    assert "Age unknown" in step.details.text
    search_for(player, "Pip")
    player.click(step.age_button)
    answer(player, "25")
    assert player.window.notice.paragraphs[0] == "They cannot be that old at the anchor"
    assert "Minor, aged 9" in step.details.text


def test_each_key_rules_at_once_while_the_record_is_slow(player, doubtful, monkeypatch):
    first, third = doubtful.tiles[0].candidates[0].name, doubtful.tiles[3].candidates[1].name
    with held(monkeypatch, Desk, "rule"):
        player.press("1", "0", "Space", "2", wait=False)
        assert doubtful.list.currentRow() == 4 and '"Sack 4."' in doubtful.details.text
        assert player.window.sheet.wizard.status == "Saving your changes: 3 to go"
    player.settle()
    assert ruled(player) == {"Sack 0.": first, "Sack 1.": None, "Sack 3.": third}
    assert doubtful.current.line.excerpt.text == "Sack 4."


def test_anyone_else_can_be_given_a_line_and_rulings_are_undone_in_turn(player, doubtful):
    player.press("0")
    name = doubtful.desk.people[1].name
    player.press("9", "Right", "Return")
    assert ruled(player) == {"Sack 0.": None, "Sack 1.": name}
    player.press("Up", "0", "Ctrl+Z")
    assert ruled(player)["Sack 1."] == name
    player.press("Ctrl+Z", "Ctrl+Z")
    assert ruled(player) == {} and doubtful.list.currentRow() == 0


@pytest.mark.thorough
def test_the_list_runs_on_past_a_page_with_no_line_lost_or_doubled(player, doubtful):
    for number in range(119):
        player.press("0" if number % 20 == 0 else "Down")
    assert [tile.line.excerpt.text for tile in doubtful.tiles] == [f"Sack {n}." for n in range(120)]


def test_a_ruling_that_fails_is_told_and_unmarked(player, doubtful, monkeypatch):
    def refuse(*_arguments):
        raise GameError("unknown_passage", "Gone.")

    monkeypatch.setattr(Desk, "rule", refuse)
    player.press("1")
    assert player.window.notice.paragraphs[0] == "That passage is not in the book so far"
    assert doubtful.tiles[0].ruling is None


def test_rulings_that_wait_when_the_wizard_closes_are_still_made(player, doubtful, monkeypatch):
    with held(monkeypatch, Desk, "rule"):
        player.press("0", "0", "Esc", wait=False)
    player.settle()
    player.press("Return")
    assert ruled(player) == {"Sack 0.": None, "Sack 1.": None}


def test_lines_are_filtered_by_whose_they_may_be(player):
    step_in(player, anchor=5)
    step = open_step(player, "lines")
    whose = step.tiles[0].line.speaker
    theirs = [tile.line.id for tile in step.tiles if tile.line.speaker == whose]
    assert len(theirs) < len(step.tiles)
    player.press("Ctrl+F")
    player.type(whose.name)
    player.press("Return")
    assert [tile.line.id for tile in step.tiles] == theirs


def test_a_released_line_and_who_was_there_are_corrected_by_chapter(player):
    step_in(player, anchor=2)
    step = open_step(player, "scenes")
    player.press("Ctrl+PgDown", "Ctrl+PgUp")
    assert step.chapter == 1
    there = step.current.scene.present
    player.click(step.remove_button)
    player.press("Return")
    assert len(step.current.scene.present) == len(there) - 1
    player.click(step.add_button)
    player.press("Return")
    assert set(step.current.scene.present) == set(there)
    player.press("Down")
    line = step.current.line
    player.press("0")
    assert ruled(player) == {line.excerpt.text: None}
    player.click(step.clear_button)
    assert step.current.line == line and step.current.standing == line.speaker.name


def test_a_contradiction_stands_side_by_side_and_a_key_settles_it(player):
    wizard = step_in(player, anchor=4)
    step = open_step(player, "contradictions")
    assert (step.heading, step.standing) == ("Marian · Eyes", "1 of 1 · Waiting for you")
    assert ["grey" in details.rows[0].marked for details, _ in step.sides] == [True, False]
    player.press("2")
    assert step.sides[1][1].caption == "Upheld: green — Novel · Chapter 4"
    assert wizard.tabs["contradictions"].count == 0
