import pytest
from PySide6.QtTest import QTest

from app.window.advice import PICTURE_MISSING
from tests.app.window.reading import orchard  # noqa: F401


@pytest.fixture
def after(player, ear):
    def after(*keys):
        player.press(*keys)
        return "\n".join(ear.hear_out())

    return after


@pytest.mark.usefixtures("orchard")
def test_its_keys_work_from_the_title_on_and_leave_typing_alone(player, after):
    player.launch()
    assert after("Tab", "Shift+Tab") == ""
    assert after("Ctrl+Shift+S").endswith("Nana Story\nNew story, button")
    assert after("Ctrl+Shift+S", "Tab") == ""
    player.click(player.window.title.new_button)
    player.click(player.window.sheet.begin_button)
    assert "Odile\nMy bees have left me." in after("Ctrl+Shift+S")
    assert after("V", "E", "I", "L") == ""
    assert after("Ctrl+Shift+T").lower() == player.play.reply.text().lower() == "veil"
    assert after("Ctrl+Shift+S", "Tab") == ""


def test_it_reads_beats_suggestions_notices_and_what_a_key_changes(player, ear, after):
    player.launch(self_voicing=True)
    player.click(player.window.title.new_button)
    player.click(player.window.sheet.begin_button)
    heard = after()
    while player.play.reader.unread:
        heard += "\n" + after("Space")
    for beat in player.view.beats:
        said = f"{beat.speaker}\n{beat.spoken.words[:20]}" if beat.spoken else beat.text[:20]
        assert heard.count(said) == 1
    assert f"Suggestion 1: {player.view.suggestions[0]}" in heard
    assert after("Ctrl+1") == player.view.suggestions[0]
    assert after("Ctrl+O") == "Auto: On"
    player.window.tell(PICTURE_MISSING)
    assert after().startswith(PICTURE_MISSING.happened)
    assert player.view.stage.goal in after("Ctrl+Shift+R")


def test_it_reads_states_and_rows_and_never_a_key(player, ear, after):
    player.launch(self_voicing=True)
    player.click(player.window.title.settings_button)
    assert after().endswith(
        "Settings\nLanguage: English, option, chosen\nA story stays in the language it began in."
    )
    sheet = player.window.sheet
    QTest.mouseMove(
        player.window.windowHandle(), sheet.music.mapTo(player.window, sheet.music.rect().center())
    )
    assert after() == "Music, slider, 80"
    sheet.general.high_contrast.setFocus()
    assert (after(), after("Space")) == ("High contrast, switch, Off", "On")
    player.click(sheet.story.memory_button)
    player.paste(player.window.sheet.key, "sk-secret")
    assert "secret" not in after() + after("Ctrl+Shift+T") + after("Ctrl+Shift+R")
    assert "Keys, list, Reading" in after("Esc", "F1")
    assert after("Down").startswith("Pages")
    player.press("Ctrl+Shift+R")
    assert ear.now
    player.press("Control")
    assert ear.now is None
