import re
from datetime import timedelta

import pytest
from PySide6.QtWidgets import QApplication

from app.window.kit.lettering import Lettering
from app.window.library import exporting
from app.window.pages import daily as show_daily
from app.window.sheets.confirm import Confirm
from tests.app.window.living import add_errand, begin_daily_life, daily_tour, launch_on_a_clock
from tests.app.window.test_every_screen import LATIN, faults
from tests.tiers import by_default


@pytest.fixture
def clock(player):
    return launch_on_a_clock(player)


@pytest.fixture
def errands(player, clock):
    player.press("Ctrl+T")
    return player.window.sheet.errands


def rows(cards):
    return [card.spoken() for card in cards.cards]


def kept(player, **which):
    return player.run(player.window.game.errands(**which))


def test_outside_daily_life_there_are_only_the_errands(player, clock):
    window = player.window
    for arrive in (
        lambda: None,
        lambda: player.run(window.enter_story(lambda: window.game.new("nana"))),
        lambda: (player.run(window.show_title()), begin_daily_life(player), player.press("F7")),
    ):
        arrive()
        player.run(show_daily(window))
        assert (window.sheet.her_day, window.sheet.errands.isVisible()) == (None, True)
        player.press("Esc")


def test_her_day_is_unknown_until_she_is_asked_as_the_hint_says(player, clock):
    begin_daily_life(player)
    player.press("Ctrl+T")
    day = player.window.sheet.her_day
    assert rows(day.list) == [
        "00:00–18:00, Not known yet",
        "Right now, 18:00–20:00 · Free, Seeing to supper",
        "20:00–24:00, Not known yet",
    ]
    assert "Monday 1 March\nSpring · Your first day together" in day.accessibleDescription()
    question = re.search("“(.*)”", day.hint)[1]
    player.press("Esc")
    player.say(question)
    player.press("Ctrl+T")
    day = player.window.sheet.her_day
    assert "08:00–14:30 · Asleep, Sleeping off the night shift" in rows(day.list)
    assert not day.hint


def test_the_pace_is_a_node_and_the_page_stays_up(player, clock, qtbot):
    begin_daily_life(player)
    player.press("Ctrl+T")
    day = player.window.sheet.her_day
    with qtbot.waitSignal(player.window.errands_changed):
        player.click(day.paces.options["still"])
    player.click(day.paces.options["still"])
    assert [pace for pace, option in day.paces.options.items() if option.isChecked()] == ["still"]
    assert len(player.nodes()) == 2


def test_what_she_has_told_is_kept(player, clock):
    begin_daily_life(player)
    clock.pass_time(days=6)
    player.say("What have you been up to?")
    player.press("Ctrl+T")
    shared, listed = player.run(player.window.game.today()).shared, rows(player.window.sheet.together)
    assert shared
    assert all(any(row.endswith(each.text) for row in listed) for each in shared)
    assert "7 days since we met, 8 March · Tomorrow" in listed


def test_errands_are_said_back_and_listed_by_urgency(player, clock, errands):
    add_errand(player, "<b>milk</b> {0}")
    add_errand(player, "dentist", "tomorrow at 9")
    assert (errands.form.note, errands.form.typed) == ("Set for tomorrow at 09:00.", ("", ""))
    add_errand(player, "bread", "in 20 minutes")
    clock.pass_time(minutes=20)
    player.run(player.window.game.ring())
    player.window.errands_changed.emit()
    player.settle()
    assert [row.split(",")[0] for row in rows(errands.list)] == [
        *("Ringing · 1", "bread"),
        *("Coming up · 1", "dentist"),
        *("To do · 1", "<b>milk</b> {0}"),
    ]


@pytest.mark.parametrize(
    ("text", "when", "told", "field"),
    [
        ("milk", "whenever", "must lie ahead", "when"),
        ("rent", "1st of every month", "needs an hour", "when"),
        (" ", "tomorrow at 9", "Write what", "text"),
        ("x" * 301, "", "Shorten it to 300 characters", "text"),
    ],
)
def test_a_refusal_is_told_in_the_form_which_keeps_its_words(player, errands, text, when, told, field):
    add_errand(player, text, when)
    assert told in errands.form.note
    assert (errands.form.typed, QApplication.focusWidget()) == ((text, when), getattr(errands.form, field))
    assert not kept(player)
    assert not player.window.notice.advice


@pytest.mark.parametrize("when", ["the 1st of every month at 10", "每月1号十点"])
def test_editing_a_snoozed_errand_says_that_it_still_repeats(player, errands, when):
    add_errand(player, "rent", when)
    player.click(errands.snooze_buttons[1])
    player.click(errands.edit_button)
    assert "still repeats" in errands.form.note


def test_an_edit_leaves_the_time_alone_unless_it_is_changed(player, errands):
    add_errand(player, "pills", "every day at 8")
    player.click(errands.snooze_buttons[1])
    (before,), form = kept(player), errands.form
    player.paste(form.text, "half typed")
    player.click(errands.edit_button)
    player.paste(form.text, "the blue pills")
    player.press("Return")
    assert kept(player) == [before.model_copy(update={"text": "the blue pills"})]
    assert form.typed == ("half typed", "")
    player.press("Return")
    player.paste(form.when, "")
    player.press("Return")
    assert (kept(player)[0].due, form.note) == (None, "Kept as a to-do.")


def test_escape_leaves_an_edit_before_it_closes_the_page(player, errands):
    add_errand(player, "milk")
    player.click(errands.edit_button)
    player.type(" and eggs")
    player.press("Esc")
    assert (errands.isVisible(), errands.form.typed, kept(player)[0].text) == (True, ("", ""), "milk")
    player.press("Esc")
    assert player.window.sheet is None


def test_an_edit_of_one_that_has_gone_can_be_added_afresh(player, errands):
    add_errand(player, "milk")
    player.click(errands.edit_button)
    player.run(player.window.game.finish_errand(errands.errand.id))
    player.press("Return")
    assert "no longer on the list" in errands.form.note
    player.press("Return")
    assert [each.text for each in kept(player)] == ["milk"]


@pytest.mark.parametrize(("button", "minutes"), [(0, 10), (1, 60), (2, 1440)])
def test_snoozing(player, clock, errands, qtbot, button, minutes):
    add_errand(player, "milk")
    with qtbot.waitSignal(player.window.errands_changed):
        player.click(errands.snooze_buttons[button])
    assert kept(player)[0].due == clock.now + timedelta(minutes=minutes)


def test_done_and_called_off_move_to_the_finished_ones(player, clock, errands):
    for text in ("milk", "eggs"):
        add_errand(player, text)
    player.click(errands.done_button)
    clock.pass_time(minutes=1)
    errands.list.setFocus()
    player.press("Del")
    assert kept(player)
    player.click(player.window.findChild(Confirm).yes_button)
    assert (rows(errands.list), errands.form.text.hasFocus()) == ([], True)
    player.click(errands.views.options[True])
    assert rows(errands.list) == ["milk, Called off", "eggs, Done"]
    player.click(errands.again_button)
    player.press("Return")
    assert rows(errands.list) == ["To do · 1", "milk"]


def test_the_list_is_exported_for_a_calendar(player, errands, tmp_path, monkeypatch):
    async def choose(_shell, _heading, stem, formats):
        return tmp_path / (stem + next(iter(formats))), ".ics"

    monkeypatch.setattr(exporting, "ask_to_save", choose)
    assert not errands.export_button.isEnabled()
    add_errand(player, "dentist", "tomorrow at 9")
    player.press("Ctrl+E")
    assert b"SUMMARY:dentist" in (tmp_path / "Errands.ics").read_bytes()
    assert "Errands.ics" in errands.form.note


def test_a_full_list_keeps_its_place_and_takes_no_more(player, errands):
    game = player.window.game
    for number in range(200):
        player.run(game.add_errand(f"{number:03}" + "长" * 297))
    add_errand(player, "one more")
    assert "full" in errands.form.note
    errands.list.setFocus()
    player.press("End", "Up")
    selected, scrolled = errands.errand, errands.list.verticalScrollBar().value()
    player.run(game.edit_errand(errands.list.cards[-1].errand.id, "改" * 300))
    player.window.errands_changed.emit()
    player.settle()
    assert (errands.errand, errands.list.verticalScrollBar().value()) == (selected, scrolled)
    assert len(errands.list.cards) == 201


@pytest.mark.parametrize(("size", "language"), by_default(1, [((1280, 720), "zh-CN"), ((480, 900), "en")]))
def test_controls_fit_have_names_and_take_the_keyboard(player, ear, monkeypatch, size, language):
    drawn, draw = set(), Lettering.draw

    def note(style, painter, x, middle, text, *rest, **more):
        drawn.add(text)
        return draw(style, painter, x, middle, text, *rest, **more)

    monkeypatch.setattr(Lettering, "draw", note)
    clock = launch_on_a_clock(player, language=language, self_voicing=True)
    player.window.resize(*size)
    found = []
    for screen in daily_tour(player, clock, language):
        player.window.grab()
        found += [(screen, fault) for fault in faults(player, floating=False, ear=ear)]
    if language != "en":
        found += [text for text in drawn if re.search("[A-Za-z]{3}", LATIN.sub("", text))]
    assert not found, "\n".join(map(str, found))


def test_the_title_opens_the_page_under_the_name_of_its_entry(player):
    player.launch()
    player.click(player.window.title.daily_button)
    assert player.window.sheet.accessibleName() == "Errands"
