"""Connecting through a LAPP profile."""

import json

import pytest

from app.window.advice import PROFILE_BROKEN
from engine.connecting import profile_root
from tests.model_server import turn_json

KEY = "sk-4f9Qz81LmT07"


def write(file, **content):
    path = profile_root() / file
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({"schemaVersion": "1.0", **content}))


def write_profile(url):
    auth = {"type": "bearer", "secret": KEY}
    for name, protocol in (("inn", "openai-chat-completions"), ("mill", "gemini-generate-content")):
        write(f"providers/{name}/provider.json", id=name, baseUrl=url, protocols=[protocol], auth=auth)
    write("providers/inn/models.json", models=[{"id": "crane"}, {"id": "owl", "contextWindow": 200_000}])
    write("providers/mill/models.json", models=[{"id": "wren"}])
    write("global.json", defaults={"chat": {"providerId": "inn", "modelId": "owl"}})


@pytest.fixture
def sheet(player, model_server):
    write_profile(model_server.url)
    player.launch()
    player.click(player.window.title.connection_button)
    player.pick_source("lapp")
    return player.window.sheet


def notes(sheet):
    return "\n".join(row.spoken() for row in sheet.profile.notes.rows)


def test_the_default_is_preselected_and_nothing_of_the_profile_is_copied(player, model_server, sheet):
    picker = sheet.profile.picker
    assert [(row.id, bool(row.obstacle)) for row in picker.shown] == [
        ("crane", False),
        ("owl", False),
        ("wren", True),
    ]
    assert (picker.list.currentRow(), sheet.profile.context.text()) == (1, "32768")
    assert (sheet.server.key.isVisible(), model_server.paths) == (False, [])
    assert "PLAINTEXT" in notes(sheet)
    player.click(picker.list.viewport(), picker.list.visualItemRect(picker.list.item(2)).center())
    model_server.reply(turn_json())
    player.click(sheet.test_button)
    assert (model_server.requests[0]["model"], model_server.headers[0]["Authorization"]) == (
        "owl",
        f"Bearer {KEY}",
    )
    player.quit()
    stored = (player.data_dir / "settings.json").read_text()
    assert (KEY in stored, model_server.url in stored) == (False, False)
    player.launch()
    assert (player.window.game.model.model, player.window.game.model.transport) == ("owl", "schema")


def test_a_profile_that_has_since_broken_is_explained_and_play_is_offline(player, model_server, sheet):
    model_server.reply(turn_json())
    player.click(sheet.test_button)
    player.quit()
    write("providers/inn/provider.json", id="inn")
    player.launch()
    assert (player.window.notice.advice.remedy, player.window.game.model) == (PROFILE_BROKEN.remedy, None)
    player.click(player.window.notice.connection_button)
    sheet = player.window.sheet
    assert "providers/inn/provider.json" in notes(sheet)
    player.click(sheet.rail.use_buttons["lapp"])
    assert (sheet.status.verdict.tone, player.window.game.model) == ("bad", None)

    write_profile(model_server.url)
    player.click(sheet.profile.picker.button)
    player.click(sheet.rail.use_buttons["lapp"])
    assert (sheet.status.verdict.tone, player.window.game.model.model) == ("good", "owl")
