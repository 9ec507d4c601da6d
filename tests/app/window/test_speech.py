import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from app.settings import Connection
from app.voice.listening.faults import Unheard
from app.voice.speaking import NARRATOR, outlet
from app.window.advice import SETTINGS_UNSAVED
from app.window.audio.ducking import DUCKED
from app.window.kit.canvas import unit
from app.window.listening.wording import advice_on
from app.window.play import pacing
from app.window.play.pages import Measure, pages_of
from app.window.voice.page_words import spoken_on
from engine import catalogue
from engine.errors import GameError
from engine.view.daily import Notification
from tests.app.window.desktop import OFF_SCREEN
from tests.app.window.reading import change, orchard  # noqa: F401
from tests.audio_server import AudioServer
from tests.model_server import turn_json

FIRST, SECOND = "My bees have left me.", "Take this."


@pytest.fixture
def play(player, ear, request):
    """On the first of two lines, which is being said."""
    request.getfixturevalue("orchard")
    story = catalogue.BUILT_IN / "orchard" / "story.yaml"
    story.write_text(story.read_text().replace(FIRST + "}", FIRST + "}, {say: odile, text: " + SECOND + "}"))
    player.launch(speech="built_in")
    player.click(player.window.title.new_button)
    player.click(player.window.sheet.begin_button)
    player.until(lambda: ear.now)
    return player.play


def tell(player, **fields):
    """Put a beat behind those that are up, as a model that is streaming does."""
    beat = player.view.beats[0]
    spoken = beat.spoken.model_copy(update={"words": fields["text"]}) if "kind" not in fields else None
    beat = beat.model_copy(update=fields | {"spoken": spoken})
    player.play.turns.beat.emit(beat)
    player.settle()
    return beat


def open_voice_page(player):
    player.click(player.window.title.settings_button)
    player.click(player.window.sheet.voice_button)
    return player.window.sheet


def test_a_line_is_said_as_it_comes_up_and_the_next_are_prepared(player, play, ear):
    assert (ear.now, ear.prepared[-1]) == (FIRST, SECOND)
    player.press("Space")
    assert ear.now == SECOND
    tell(player, text="And the veil.")
    assert (ear.now, ear.prepared[-1]) == (SECOND, "And the veil.")


@pytest.mark.parametrize("key", ["PgUp", "F2", "F7", "Ctrl+S"])
@pytest.mark.peer_failure("late_work")
def test_leaving_a_page_cuts_it_off_and_coming_back_is_silent(player, play, ear, key):
    player.press("Space")
    tell(player, text="And the veil.")
    player.press(key)
    assert ear.now is None
    player.press({"PgUp": "PgDown", "F7": "Return"}.get(key, "Esc"))
    assert play.isVisible()
    assert [line.words for line, *_ in ear.said] == [FIRST, SECOND]


def test_a_models_first_line_is_said_while_it_still_writes(player, play, ear, model_server):
    player.run(player.window.preferences.use("other", Connection(url=model_server.url, model="mock")))
    lines = ("They went east.", "Or was it west?", "I forget.")
    answer = turn_json([{"kind": "dialogue", "speaker": "odile", "text": line} for line in lines])
    model_server.reply(answer, hold_at=answer.index("I forget"))
    player.type("Where?")
    player.press("Return", wait=False)
    player.until(lambda: "Or was it west?" in ear.prepared)
    assert (ear.now, play.turns.running) == ("They went east.", True)
    player.press("Esc")
    assert ear.now is None


@OFF_SCREEN
def test_the_companion_speaks_and_falls_silent_as_it_goes(player, play, ear):
    player.run(player.window.show_companion())
    companion = player.window.attendant.companion
    assert ear.hear_out() == []
    companion.reader.advance()
    player.until(lambda: ear.now == SECOND)
    player.window.come_forward()
    player.settle()
    assert ear.now is None


def test_a_withdrawn_turn_and_closing_cut_it_off(player, play, ear):
    play.turns.withdrawn.emit()
    assert ear.now is None
    tell(player, text="Again.")
    assert ear.now == "Again."
    player.quit()
    assert ear.now is None


def test_narration_is_said_only_when_asked_for(player, play, ear):
    player.press("Space")
    tell(player, kind="narration", text="Rain.")
    player.press("Space")
    assert ear.now is None
    player.press("Ctrl+J")
    assert ear.hear_out() == ["Rain."]
    change(player, speak_narration=True)
    tell(player, kind="action", text="She nods.")
    tell(player, text="Go.")
    player.press("Space")
    assert ear.hear_out() == ["She nods.", "Go."]
    assert ear.said[-2][0].voice.key == NARRATOR


@pytest.mark.parametrize(
    ("sentence", "sound"), [("Bee {} went over the wall. ", "Hm, "), ("第{}只蜜蜂飞过了墙。", "嗯，")]
)
def test_the_pages_of_a_long_beat_share_out_its_words(player, play, sentence, sound):
    text, beat = "".join(map(sentence.format, range(30))).strip(), player.view.beats[0]
    beat = beat.model_copy(
        update={"text": text, "spoken": beat.spoken.model_copy(update={"words": sound + text})}
    )
    pages = pages_of(beat, [], Measure())
    written = [page.text.strip("“”「」") for page in pages]
    assert len(pages) > 2
    assert [spoken_on(page).words for page in pages] == [sound + written[0], *written[1:]]


def test_auto_waits_for_the_voice(player, play, ear, monkeypatch):
    monkeypatch.setattr(pacing, "lingering_ms", lambda page, pause: 0)
    player.press("Ctrl+O")
    QTest.qWait(50)
    assert ear.now == FIRST
    ear.end()
    player.until(lambda: ear.now == SECOND)


def test_only_the_speakers_mouth_follows_the_sound(player, ear):
    player.new_story(speech="built_in")
    reader, stage = player.play.reader, player.window.stage
    while reader.page.beat.kind != "dialogue":
        player.press("PgUp")
    player.press("Ctrl+J")

    def open_mouths(loudness):
        ear.loudness = loudness
        stage.advance(0.01)
        return [name for name, actor in stage.scenery.actors.items() if actor.mouth_open]

    assert (open_mouths(0.8), open_mouths(0.02)) == ([reader.page.beat.character], [])
    ear.end()
    assert open_mouths(0.8) == []


def test_the_music_ducks_and_comes_back(player, play, ear, monkeypatch):
    shares = [1]
    monkeypatch.setattr(player.window.soundtrack, "duck", shares.append)
    player.until(lambda: shares[-1] == DUCKED)
    ear.end()
    player.until(lambda: shares[-1] > DUCKED)


def test_what_she_says_unasked_is_spoken_only_in_front(player, play, ear, monkeypatch):
    window, reminder = player.window, Notification(kind="reminder", text="Tea.", speaker="Odile", story=None)
    ear.hear_out()
    window.speech.unprompted = player.view.beats
    with monkeypatch.context() as behind:
        behind.setattr(window, "isActiveWindow", lambda: False)
        behind.setattr("app.window.voice.voices.QApplication.activeWindow", lambda: None)
        play.show_unasked(player.view)
        window.voices.remind((reminder,))
        assert ear.hear_out() == []
    play.show_unasked(player.view)
    window.voices.remind((reminder,))
    player.settle()
    assert sorted(ear.hear_out()) == [FIRST, "Tea."]
    assert {line.voice.name for line, *_ in ear.said} == {"Odile"}


def test_the_backlog_says_a_line_again_by_key_and_by_click(player, play, ear):
    player.press("Space", "F2", "Ctrl+J")
    assert ear.hear_out() == [SECOND]
    player.press("Up", "Space")
    assert ear.hear_out() == [FIRST]
    log = player.window.sheet.list
    row = log.visualItemRect(log.item(1))
    mark = row.topLeft() + (log.cards[1].replay_mark(row.width() / unit(log)).center() * unit(log)).toPoint()
    QTest.mouseDClick(
        player.window.windowHandle(), Qt.MouseButton.LeftButton, pos=log.mapTo(player.window, mark)
    )
    player.settle()
    assert (ear.now, log.isVisible()) == (SECOND, True)
    player.press("Esc")
    assert ear.now is None


def test_a_failure_is_told_once_and_the_story_goes_on(player, play, ear):
    notice = player.window.notice
    ear.end("no_engine")
    assert notice.paragraphs[0] == "The built-in voice cannot start"
    player.click(notice, QPoint(20, 20))
    player.press("Space")
    ear.end("no_engine")
    assert (notice.advice, play.panel.text) == (None, f"“{SECOND}”")


def test_a_voice_is_previewed_and_kept_for_its_character(player, ear):
    player.launch()
    sheet = open_voice_page(player)
    player.click(sheet.speaking.way.options["built_in"])
    player.click(sheet.tabs.options["cast"])
    page = sheet.cast
    assert page.cast[-1].key == NARRATOR
    page.voices.setFocus()
    player.press("Down")
    player.click(page.preview_button)
    assert (ear.said[-1][1:3], player.window.preferences.settings.voices) == (("en", "high"), {})
    player.press("Return")
    assert player.window.preferences.settings.voices == {f"built_in:en:{page.cast[0].key}": "high"}
    player.press("Home", "Return", "Esc")
    assert (player.window.preferences.settings.voices, ear.now) == ({}, None)


def test_a_server_is_used_once_it_has_said_a_line(player, store, monkeypatch):
    async def play_at_once(_outlet, _clip, on_start):
        on_start()

    monkeypatch.setattr(outlet, "begin", lambda clip: None)
    monkeypatch.setattr(outlet.Outlet, "play", play_at_once)
    player.launch()
    preferences, page = player.window.preferences, open_voice_page(player).speaking
    player.click(page.way.options["server"])
    server = AudioServer()
    try:
        for field, text in (
            (page.server.address, server.url),
            (page.server.key, "k-1"),
        ):
            player.paste(field, text)
        server.refuse(401)
        player.click(page.server.test_button)
        assert (page.status.verdict.tone, preferences.settings.speech) == ("bad", "off")
        player.click(page.server.test_button)
    finally:
        server.close()
    assert (page.status.verdict.tone, player.window.speech.engine) == ("good", "server")
    assert preferences.speech_server.model == server.requests[-1]["model"] == "tts-1"
    assert preferences.speech_server.api_key == preferences.keys.get(server.url) == "k-1"
    assert "k-1" not in (player.data_dir / "settings.json").read_text()


@pytest.mark.parametrize("fault", [Unheard("too_short"), GameError("model_error", "", status=500)])
def test_a_failure_takes_the_place_of_a_notice_of_push_to_talk(player, play, ear, fault):
    player.window.tell(advice_on(fault))
    ear.end("no_engine")
    assert player.window.notice.paragraphs[0] == "The built-in voice cannot start"


def test_a_failure_takes_the_place_of_other_news_only_when_the_line_is_asked_for(player, play, ear):
    player.window.tell(SETTINGS_UNSAVED)
    ear.end("no_engine")
    assert player.window.notice.advice == SETTINGS_UNSAVED
    player.press("Ctrl+J")
    ear.end("no_engine")
    assert player.window.notice.paragraphs[0] == "The built-in voice cannot start"


def test_the_speakers_are_told_who_is_of_the_company_as_it_grows(player, ear):
    player.new_story(speech="built_in")
    assert ear.company == {"nana"}
    player.run(player.window.amend(lambda: player.window.game.invite("xiaoman")))
    player.settle()
    assert ear.company == {"nana", "linxiaoman"}


def test_the_tabs_have_no_face_and_measured_voices_are_described(player, ear):
    player.launch(speech="built_in")
    sheet = open_voice_page(player)

    def is_filled(button):
        spot = button.mapTo(player.window, QPoint(button.width() // 5, button.height() // 2))
        return player.window.grab().toImage().pixelColor(spot).lightness() > 128

    assert is_filled(sheet.speaking.way.options["built_in"])
    assert not is_filled(sheet.tabs.options["speaking"])
    player.click(sheet.tabs.options["cast"])
    rows = [sheet.cast.voices.item(row).text() for row in (1, 2)]
    assert rows == ["Woman, high, 240 Hz · F1", "M1, male"]
