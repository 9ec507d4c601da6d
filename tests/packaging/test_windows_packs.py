from pathlib import Path

from windows.packs import check_built_in_packs

from engine.packs import loading
from engine.packs.built_in import BuiltInPacks
from tests.writing_packs import character, write_pack


def test_an_installed_game_need_not_check_its_own_packs(tmp_path, monkeypatch):
    (tmp_path / "bundle/content").mkdir(parents=True)
    write_pack(tmp_path, "ilse", character("Ilse")).rename(tmp_path / "bundle/content/ilse")
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).resolve().parents[2]))
    check_built_in_packs(tmp_path / "bundle")
    installed = (tmp_path / "bundle").rename(tmp_path / "installed")
    monkeypatch.delattr(loading, "check_contents")
    assert b"Ilse" in BuiltInPacks(installed / "content").document("ilse")
