"""Connecting through a LAPP profile."""

import json
import shutil

import pytest

from app.window.advice import PROFILE_BROKEN
from app.window.connection.verdicts import Verdict
from app.window.kit.canvas import unit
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


@pytest.mark.parametrize(
    ("language", "absent", "about"),
    [("en", "There is no LAPP profile", "is a folder"), ("zh-CN", "没有 LAPP 配置", "是一个文件夹")],
)
def test_no_folder_is_not_called_a_broken_profile(player, model_server, sheet, language, absent, about):
    model_server.reply(turn_json())
    player.click(sheet.test_button)
    player.quit()
    shutil.rmtree(profile_root())
    player.launch(language=language)
    told = [player.window.notice.accessibleName()]
    player.click(player.window.notice.connection_button)
    sheet = player.window.sheet
    told.append(sheet.status.accessibleName())
    player.click(sheet.rail.use_buttons["lapp"])
    told.append(sheet.status.accessibleName())
    assert all(absent in text and str(profile_root()) in text for text in told)
    assert about in notes(sheet)
    assert "INVALID_ROOT" not in "".join((*told, notes(sheet)))


def test_a_verdict_of_four_lines_keeps_clear_of_its_edges(sheet):
    card = sheet.status

    def edges(verdict):
        card.present(verdict)
        picture, margin = card.grab().toImage(), round(16 * unit(card))
        return [picture.copy(0, top, picture.width(), margin) for top in (0, picture.height() - margin)]

    assert edges(Verdict("bad", "The fault", "gjpqy\n" * 3)) == edges(Verdict("bad", ""))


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
