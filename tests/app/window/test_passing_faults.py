"""Something fails or hangs for a moment. Nothing is written over, and the player can go on."""

import pytest

from app import settings
from app.settings import Connection, Settings, load_settings, save_settings
from app.window import tending
from engine.errors import GameError
from engine.remembering.writing import LONGEST_STRETCH
from engine.view.health import Finding
from tests.app.window.books import BOOKS
from tests.app.window.handing_over import drop
from tests.app.window.test_tending import CAT, enter_orchard
from tests.model_server import turn_json
from tests.tiers import by_default


async def fail(*_):
    raise GameError("save_locked", "Another program is holding it.")


@pytest.mark.peer_failure("failed_read")
def test_settings_that_would_not_open_are_not_replaced_by_the_defaults(player, monkeypatch):
    server = Connection(url="http://127.0.0.1:9/v1", model="owl")
    save_settings(player.data_dir, mine := Settings(text_size=130, connections={"other": server}))
    held = [Finding.of("failure", "settings.closed", detail="It is in use")]
    with monkeypatch.context() as meanwhile:
        meanwhile.setattr(settings, "read_object", lambda _path: ({}, list(held)))
        player.launch()
        player.run(player.window.preferences.change(theme="dark"))
    assert load_settings(player.data_dir) == (mine, [])

    player.run(player.window.preferences.change(spoilers=True))
    both = mine.model_copy(update={"theme": "dark", "spoilers": True})
    assert load_settings(player.data_dir)[0] == player.window.preferences.settings == both


@pytest.mark.peer_failure("failed_read")
@pytest.mark.parametrize("read", by_default(["open"], ["stories", "open", "draft"]))
def test_a_story_that_cannot_be_read_just_now_is_neither_begun_again_nor_written_over(
    player, monkeypatch, read
):
    player.launch()
    enter_orchard(player)
    player.say(CAT)
    player.type("Half a thought")
    left, kind = player.view, type(player.window.game)
    player.quit()

    with monkeypatch.context() as meanwhile:
        meanwhile.setattr(kind, read, fail)
        player.launch()
        player.press("Return")
        player.quit()

    player.launch()
    player.click(player.window.title.continue_button)
    assert (player.view, player.play.reply.text()) == (left, "Half a thought")
    assert len(player.run(player.window.game.stories())) == 1


@pytest.mark.peer_failure("stuck_input")
def test_a_summary_that_hangs_holds_up_neither_a_line_nor_quitting_nor_the_next_start(
    player, model_server, monkeypatch
):
    monkeypatch.setattr(tending, "RETELL_AFTER_SECONDS", 0)
    player.launch()
    enter_orchard(player)
    player.say(CAT)
    for _ in range(LONGEST_STRETCH):
        player.run(player.window.game.wait())
    for _ in range(2):
        player.quit()
        model_server.holding.clear()
        model_server.hang()
        player.launch(model_server.endpoint())
        player.click(player.window.title.continue_button, wait=False)
        player.until(model_server.holding.is_set)
        assert "gists" in model_server.prompts[-1]
    model_server.reply(turn_json())
    model_server.when_idle = lambda: model_server.reply('{"gists": [], "title": ""}')
    player.type("Still there?")
    player.press("Return")
    assert player.view.line == "Still there?"


@pytest.mark.peer_failure("text_encodings")
@pytest.mark.parametrize("encoding", ["gbk", "gb18030", "utf-16"])
def test_a_book_in_any_encoding_is_shown_in_its_own_words_before_it_is_stored(player, tmp_path, encoding):
    text = (BOOKS / "lantern_zh.txt").read_text("utf-8")
    (path := tmp_path / "book.txt").write_bytes(text.encode(encoding))
    player.launch()
    sheet, novels = drop(player, path), player.window.game.novels
    opening = player.run(novels.examine(path)).opening[:10]
    assert opening in text and opening in sheet.details.text
    assert player.run(novels.cards()) == []
