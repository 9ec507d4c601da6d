import re
from typing import get_args

import pytest
from PySide6.QtWidgets import QApplication

from app.settings import FILE_NAME, load_settings
from app.translations import read_catalogue, use_catalogue
from app.window.feelings import entries, wording
from app.window.feelings.causes import cause_phrase
from app.window.feelings.state_cards import state_cards
from app.window.play.news import news_between
from engine import ledger
from engine.language.gestures import Gesture, Way
from engine.packs.occasions import Emotion, Moment
from engine.view.feelings import Cause, EntryKind, Temper
from engine.view.packs import CharacterForm
from engine.view.play import FeelingView
from tests.app.window.looking_back import NARROW, click_row, spoken
from tests.app.window.player import PROMISE
from tests.model_server import turn_json

INSULT = "you are an idiot"
CALM = FeelingView(
    state="calm", emotion=None, strength=None, mood="even", tired=False,
    closeness="friend", romance="friend", awkward=False, ruptured=False, paused_by=None,
)  # fmt: skip


def page_text(feeling=None, **fields):
    plain = {"cause": None, "address": "Jo", "romance_bar": None, "firsts": (), "ways": {}, "changes": ()}
    temper = Temper(feeling=CALM.model_copy(update=feeling), **plain | {"pause_reason": ""} | fields)
    return "\n".join(card.spoken() for card in state_cards("Kit", temper))


def watch_stage(player):
    scenes = []
    player.play.staged.connect(scenes.append)
    return scenes


@pytest.mark.parametrize("end", ["stopped", "failed"])
def test_her_face_changes_while_the_model_thinks_and_goes_back_if_no_words_come(player, model_server, end):
    player.new_story()
    player.fill_connection("other", model_server.url, "mock")
    model_server.reply(turn_json())
    player.click(player.window.sheet.test_button)
    player.press("Esc")
    before, scenes = player.view.stage, watch_stage(player)
    model_server.hang()
    model_server.refuse(401)
    player.type(INSULT)
    player.press("Return", wait=False)
    player.until(model_server.holding.is_set)
    assert player.play.reader.page is None and scenes[-1].sprites[0].layers != before.sprites[0].layers
    if end == "stopped":
        player.press("Esc")
    model_server.release()
    player.settle()
    assert scenes[-1] == player.view.stage == before


@pytest.mark.parametrize(
    ("settings", "waits"),
    [({"text_speed": "fast"}, True), ({"text_speed": "fast", "reduced_motion": True}, False), ({}, False)],
)
def test_words_that_come_at_once_wait_for_a_changed_face(player, settings, waits):
    player.new_story(**settings)
    reader, written = player.play.reader, []
    reader._hold.setInterval(600_000)
    player.play.turns.beat.connect(lambda _beat: written.append(reader.written))
    player.type(INSULT)
    player.press("Return")
    assert (reader.held, written[0] == 0) == (waits, waits)
    player.press("Space")
    assert not reader.held and reader.written > 0


def test_the_mark_stands_by_her_name_until_it_is_turned_off(player):
    player.new_story()
    player.say(PROMISE["en"])
    assert player.play.panel.plate.mark == player.view.stage.sprites[0].mark != ""
    player.press("F6")
    player.click(player.window.sheet.general.feeling_marks)
    player.press("Esc")
    assert player.play.panel.plate.mark == "" and not load_settings(player.data_dir)[0].feeling_marks


def test_settings_from_before_the_marks_still_load(tmp_path):
    (tmp_path / FILE_NAME).write_text('{"format": 1, "theme": "light"}')
    settings, problems = load_settings(tmp_path)
    assert (settings.theme, settings.feeling_marks, problems) == ("light", True, [])


def test_the_page_gives_her_feeling_without_figures_and_leads_to_its_cause(player):
    player.new_story()
    player.say(INSULT)
    cause = player.view.node
    player.press("Ctrl+Return")
    player.press("F4")
    sheet = player.window.sheet
    said = "\n".join(spoken(sheet.list))
    assert wording.feeling_in_words(player.view.feeling) in said and player.view.feeling.emotion
    assert f"“{INSULT}”" in said and not re.search(r"\d", re.sub(r"\d\d:\d\d", "", said))
    assert player.view.node != cause and not sheet.ledger_button.isVisible()
    player.press("Return")
    assert (player.window.sheet, player.view.node) == (None, cause)


def test_feelings_are_paused_and_resumed_from_the_keyboard(player):
    player.new_story()
    player.press("F4")
    sheet = player.window.sheet
    sheet.pause_button.setFocus()
    player.press("Return")
    assert player.view.feeling.paused_by == "player" and "You paused Nana's feelings." in spoken(sheet.list)
    assert QApplication.focusWidget() is sheet.resume_button
    player.press("Return")
    assert player.view.feeling.paused_by is None and sheet.pause_button.hasFocus()


def test_the_page_tells_all_that_lies_between_you():
    said = page_text(
        {"romance": "lovers", "tired": True, "mood": "bad", "awkward": True, "ruptured": True,
         "paused_by": "self"},
        firsts=("kiss",), ways={"teasing": "habit"}, changes=(("age", "temperament"),),
        pause_reason="overwhelmed",
    )  # fmt: skip
    for words in (
        "Tired", "become too much", "then apologise", "some room", "Closeness: Friend",
        "calls you “Jo”", "a couple.\nThe first kiss", "Teasing you\nHas become a habit", "Age · Temperament",
    ):  # fmt: skip
        assert words in said
    assert "bad day" not in said and "Having a bad day · Tired" in page_text({"tired": True, "mood": "bad"})


@pytest.mark.parametrize("bar", wording.BARS)
def test_where_romance_is_barred_the_page_says_only_why(bar):
    cause = Cause(node="1", time="09:00", what="kiss", quote="")
    said = page_text({"romance": "lovers"}, romance_bar=bar, firsts=("kiss",), cause=cause)
    assert "story of friendship" in said and not re.search("kiss|couple|romance", said)
    assert ("form" in said) == (bar == "lead_unknown")


@pytest.mark.parametrize("language", ["en", "zh-CN"])
def test_every_cause_has_a_phrase_of_its_own_that_assumes_no_gender(language):
    causes = {*get_args(Gesture), *get_args(Moment), "words", "sulks", "over_it", "story", "not yet invented"}
    use_catalogue(read_catalogue(language))
    try:
        phrases = {cause_phrase(what, "※") for what in causes}
    finally:
        use_catalogue({})
    unwanted = r"\b(s?he|her|his|him)\b" if language == "en" else "[a-zA-Z他她]"
    assert len(phrases) == len(causes) and not re.search(unwanted, " ".join(phrases))


def test_every_term_of_the_engine_has_its_words():
    assert (set(wording.EMOTIONS), set(wording.WAYS)) == (set(get_args(Emotion)), set(get_args(Way)))
    assert set(entries.KINDS) == set(get_args(EntryKind))
    for field, words in (("closeness", wording.CLOSENESS), ("romance", wording.STANDINGS)):
        assert tuple(words) == get_args(FeelingView.model_fields[field].annotation)


def test_a_voided_entry_stays_in_the_ledger_and_leads_back(player):
    player.new_story(spoilers=True)
    player.say(PROMISE["en"])
    promised = player.view.node
    player.press("F4")
    player.click(player.window.sheet.ledger_button)
    sheet = player.window.sheet
    assert "A promise was made: 1" in spoken(sheet.overview)
    assert any(text.startswith("Anticipation: from 0 to") for text in spoken(sheet.overview))
    click_row(player, sheet.list, "A promise was made")
    player.press("Del")
    assert sheet.list.card.spoken().startswith("Voided") and not sheet.void_button.isEnabled()
    assert "A promise was made: 1" not in spoken(sheet.overview) and player.view.parent == promised
    player.press("Return")
    assert (player.window.sheet, player.view.node) == (None, promised)


def test_the_ledger_turns_to_earlier_pages_and_back(player, monkeypatch):
    monkeypatch.setattr(ledger, "TURNS_AT_ONCE", 2)
    player.new_story(spoilers=True)
    for line in (PROMISE["en"], INSULT, "sorry"):
        player.say(line)
    player.window.resize(*NARROW)
    player.press("F4")
    player.click(player.window.sheet.ledger_button)
    sheet = player.window.sheet
    latest = spoken(sheet.list)
    player.click(sheet.earlier_button)
    assert spoken(sheet.overview)[0] == "Turns 0 to 1" and not sheet.earlier_button.isEnabled()
    player.click(sheet.later_button)
    assert spoken(sheet.list) == latest and not sheet.later_button.isEnabled()


def test_growing_closer_and_becoming_a_couple_are_news_and_the_reverse_is_not(player):
    player.new_story()

    def news(before, after):
        views = (
            player.view.model_copy(update={"feeling": CALM.model_copy(update=each)})
            for each in (before, after)
        )
        return [each.text for each in news_between(*views)]

    assert news({}, {"closeness": "confidant"}) == ["Friend → Confidant"]
    assert news({}, {"romance": "lovers"}) == ["You and Nana are a couple."]
    assert news({"romance": "lovers"}, {"romance": "partners"}) == ["You and Nana are partners for life."]
    assert news({}, {"romance": "ambiguous"}) == []
    assert news({"closeness": "bonded", "romance": "partners"}, {"romance": "lovers"}) == []


def test_a_story_under_way_takes_up_a_new_archetype_and_stays_a_friendship(player):
    player.launch()
    window = player.window
    pack = player.run(window.game.save_character(CharacterForm(name="Kit", greeting="Hello.")))
    player.run(window.show_new_story(pack.id))
    player.click(window.sheet.begin_button)
    assert "Kit's age is not known" in player.sheet_text("F4")
    player.press("F7")
    player.click(window.title.packs_button)
    window.sheet.grid.setCurrentRow([each.id for each in window.sheet.shown].index(pack.id))
    player.click(window.sheet.edit_button)
    player.paste(window.sheet.age, "30")
    window.sheet.archetype_grid.setFocus()
    player.press("Down")
    player.click(window.sheet.save_button)
    player.press("Esc")
    player.click(window.title.continue_button)
    player.click(window.sheet.adopt_button)
    said = player.sheet_text("F4")
    assert "Age · Temperament" in said
    assert "for stories begun after that" in said
