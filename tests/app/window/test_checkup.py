import json
import subprocess

import pytest
from PySide6.QtWidgets import QApplication

from app.doctor import examination
from app.window.checkup.sheet import CheckupSheet
from engine.files import SAVE_FILE
from tests.app.test_doctor import only
from tests.engine.test_health import seal_a_wrong_checkpoint
from tests.player import ORCHARD


def open_page(player, *, wait=True):
    player.click(player.window.title.settings_button)
    player.click(player.window.sheet.data_button)
    player.click(player.window.sheet.check_button, wait=wait)
    player.until(lambda: isinstance(player.window.sheet, CheckupSheet))
    return player.window.sheet


def rows(sheet):
    return [row.spoken() for row in sheet.list.rows]


def test_every_bad_setting_can_be_read_in_chinese_and_check_again_sees_them_mended(player, monkeypatch):
    only(monkeypatch, "setup")
    bad = ("text_speed", "auto_pause", "text_size", "theme", "music_volume", "effects_volume", "spoilers")
    file = player.data_dir / "settings.json"
    file.write_text(json.dumps({"language": "zh-CN"} | dict.fromkeys(bad, "hunter2")))
    player.launch()
    assert player.window.notice.paragraphs[2].startswith(
        "全部 7 项都列在“设置 > 你的数据 > 检查”里。\ntext_speed"
    )
    sheet = open_page(player)
    assert sheet.verdict == "有问题需要修复"
    assert all(f"{name} " in row and "暂时改用" in row for name, row in zip(bad, rows(sheet), strict=False))
    file.write_text("{}")
    player.click(sheet.again_button)
    assert sheet.verdict == "一切正常"


@pytest.mark.thorough
def test_a_wrong_checkpoint_is_named_copied_without_its_title_and_rebuilt(player, monkeypatch):
    only(monkeypatch, "files")
    player.launch()
    game = player.window.game
    player.run(game.install(ORCHARD))
    begun = player.run(game.new("orchard"))
    player.run(game.rename(begun.story, "<b>{0}</b> secret"))
    player.run(game.wait())
    right = player.run(game.inspect()).state_hash
    seal_a_wrong_checkpoint(player.data_dir / SAVE_FILE, begun.node)
    player.run(game.keeper.back_up())
    sheet = open_page(player)
    assert rows(sheet)[0].startswith("Checkpoints: Failed") and "<b>{0}</b> secret" in rows(sheet)[0]
    player.click(sheet.copy_button)
    copied = QApplication.clipboard().text()
    assert "FAIL  Checkpoints" in copied and "secret" not in copied
    player.click(sheet.rebuild_button)
    sheet = player.window.sheet
    assert (sheet.verdict, sheet.rebuild_button.isVisible()) == ("All is well", False)
    player.press("Esc", "Esc", "Esc")
    player.click(player.window.title.continue_button)
    assert player.run(player.window.game.inspect()).state_hash == right


@pytest.mark.parametrize("leave", [lambda player: player.press("Esc"), lambda player: player.quit()])
def test_results_show_while_a_probe_hangs_and_leaving_ends_it(player, tmp_path_factory, monkeypatch, leave):
    only(monkeypatch, "speech", patience=3600)
    ((folder := tmp_path_factory.mktemp("engine")) / "pyttsx3.py").write_text("import time; time.sleep(3600)")
    monkeypatch.setenv("PYTHONPATH", str(folder))
    children, start = [], subprocess.Popen
    monkeypatch.setattr(
        examination.subprocess, "Popen", lambda *a, **k: children.append(start(*a, **k)) or children[-1]
    )
    player.launch()
    sheet = open_page(player, wait=False)
    player.until(lambda: children and sheet.findings)
    assert "Speech: Checking…" in rows(sheet) and any(row.startswith("Window: Passed") for row in rows(sheet))
    assert not sheet.copy_button.isEnabled()
    leave(player)
    assert all(child.poll() is not None for child in children)
