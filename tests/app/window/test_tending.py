"""The Memory page of the settings, and the work that the window has done while the player pauses."""

import json
import zipfile

import pytest

from app.keys import SERVICE
from app.own_data import OwnData
from app.settings import load_settings
from app.window import tending
from engine.remembering.writing import LONGEST_STRETCH
from tests.embedding_model import serve, texts_sent
from tests.player import ORCHARD

KEY, CAT = "sk-not-for-the-disk", "My cat is called Biscuit"


@pytest.fixture(autouse=True)
def no_pause(monkeypatch):
    monkeypatch.setattr(tending, "EMBED_AFTER_SECONDS", 0)
    monkeypatch.setattr(tending, "RETELL_AFTER_SECONDS", 0)


def saved(player):
    return load_settings(player.data_dir)[0]


def open_page(player):
    player.click(player.window.title.settings_button)
    player.click(player.window.sheet.story.memory_button)
    return player.window.sheet


def set_up(player, server, key=KEY):
    player.launch()
    sheet = open_page(player)
    for field, text in ((sheet.address, server.url), (sheet.model, "mock"), (sheet.key, key)):
        player.paste(field, text)
    player.click(sheet.test_button)
    return sheet


def enter_orchard(player):
    game = player.window.game
    player.run(game.install(ORCHARD))
    player.run(player.window.enter_story(lambda: game.new("orchard")))


def tended(player):
    task = player.window.tending._task
    player.until(lambda: task is None or task.done())


def test_it_is_tested_kept_and_used_in_play_until_it_is_turned_off(player, store, model_server):
    serve(model_server)
    assert "English and Chinese" in set_up(player, model_server).status.accessibleName()
    assert KEY not in (player.data_dir / "settings.json").read_text()
    player.quit()
    player.launch()
    enter_orchard(player)
    player.say(CAT)
    tended(player)
    assert CAT in [each.quote for each in player.run(player.window.game.recall("feline"))]
    assert {headers["Authorization"] for headers in model_server.headers} == {f"Bearer {KEY}"}

    player.run(player.window.show_title())
    player.click(open_page(player).off_button)
    enter_orchard(player)
    player.say("Uncle bought a yacht")
    tended(player)
    assert "Uncle bought a yacht" not in texts_sent(model_server)


@pytest.mark.parametrize("fault", ["no such path", "no sense of meaning"])
def test_a_failed_test_turns_nothing_on_and_keeps_no_key(player, store, model_server, fault):
    serve(model_server, languages=())
    if fault == "no such path":
        model_server.refuse(404)
    assert "is an embedding model" in set_up(player, model_server).status.accessibleName()
    assert (saved(player).embeddings, store.get_password(SERVICE, model_server.url)) == (None, None)


@pytest.mark.peer_failure("stuck_input")
def test_a_failing_server_is_mentioned_once_and_play_goes_on(player, store, model_server):
    serve(model_server)
    set_up(player, model_server)
    model_server.when_idle = lambda: model_server.refuse(500)
    enter_orchard(player)
    tended(player)
    assert "words alone" in player.window.notice.paragraphs[0]
    player.say(CAT)
    tended(player)
    assert (player.window.notice.advice, len(player.nodes())) == (None, 2)


def test_nothing_is_sent_without_a_key_that_was_not_kept(player, model_server):
    serve(model_server)
    set_up(player, model_server)
    player.quit()
    player.launch()
    assert "not kept" in open_page(player).status.accessibleName()
    enter_orchard(player)
    tended(player)
    assert len(model_server.requests) == 2


@pytest.mark.peer_failure("shared_credentials")
def test_a_file_cannot_change_what_is_sent_and_a_wipe_forgets_the_key(
    player, store, model_server, tmp_path_factory
):
    serve(model_server)
    player.click(set_up(player, model_server).off_button)
    window, before = player.window, saved(player)
    data, file = OwnData(player.data_dir, window.game.keeper), tmp_path_factory.mktemp("out") / "a.nanabackup"
    player.run(data.export(file))
    with zipfile.ZipFile(file) as export:
        assert b"embed" not in export.read("settings.json")
    theirs = {"recall_by_meaning": True, "embed_imported": True, "retellings_a_day": 1000}
    theirs["connections"] = {"embeddings": {"url": f"{model_server.url}/theirs", "model": "theirs"}}
    player.run(window.game.keeper.export(file, json.dumps(theirs).encode()))
    player.run(data.restore(file))
    assert saved(player) == before

    assert store.get_password(SERVICE, model_server.url) == KEY
    player.run(data.wipe())
    assert store.get_password(SERVICE, model_server.url) is None


def test_a_stretch_is_retold_in_a_pause_unless_the_budget_is_off(player, model_server):
    player.launch()
    open_page(player)
    player.press("Home")
    assert saved(player).retellings_a_day == 0
    enter_orchard(player)
    player.say(CAT)
    for _ in range(LONGEST_STRETCH):
        player.run(player.window.game.wait())
    player.quit()
    player.launch(model_server.endpoint())
    player.click(player.window.title.continue_button)
    tended(player)
    assert model_server.requests == []

    model_server.reply('{"gists": [], "title": "Biscuit"}')
    player.run(player.window.preferences.change(retellings_a_day=10))
    tended(player)
    assert [CAT in prompt for prompt in model_server.prompts] == [True]
