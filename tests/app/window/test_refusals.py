"""Why a file was refused, in Chinese."""

import ast
import re
from pathlib import Path

import pytest

import engine
from app.translations import read_catalogue, use_catalogue
from app.window.refusals import PARTS, SENTENCES, refusal_in_words
from engine.canon.reading.decoding import text_of
from engine.errors import GameError
from engine.importers.reading import read_foreign
from engine.packs.files import too_large
from tests.app.window.handing_over import drop

_OF_THE_SYSTEM = ("No such file or directory", "Permission denied")


@pytest.fixture
def chinese():
    use_catalogue(read_catalogue("zh-CN"))
    yield
    use_catalogue({})


def test_the_engine_still_says_each_of_them():
    root = Path(engine.__file__).parent
    folders = ("importers", "packs", "canon/reading", "novels", ".")
    trees = (ast.parse(path.read_bytes()) for each in folders for path in (root / each).glob("*.py"))
    said = "\n".join(
        str(node.value) for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Constant)
    )
    pieces = {
        piece.strip(" .,:;") for each in (*SENTENCES, *PARTS) for piece in re.split(r"\{\w+\}|[.,:] ", each)
    }
    assert {piece for piece in pieces if piece not in said and piece not in _OF_THE_SYSTEM} == set()


@pytest.mark.parametrize(
    ("read", "content", "told"),
    [
        (read_foreign, b"", "{0} is. x 是空的。"),
        (read_foreign, b"PK\x03\x04cut", "{0} is. x 是损坏的压缩包，可能没有下载完整。"),
        (read_foreign, b"{}", "{0} is. x 不是内容包、角色卡、世界书、立绘或聊天记录。"),
        (
            lambda path: text_of(path.read_bytes(), path.name),
            b"%PDF-1",
            "{0} is. x 是一份 PDF。请先转换成 EPUB 或纯文本。",
        ),
    ],
)
def test_a_refusal_is_told_in_chinese_with_the_files_own_name(chinese, tmp_path, read, content, told):
    (path := tmp_path / "{0} is. x").write_bytes(content)
    with pytest.raises(GameError) as refused:
        read(path)
    assert refusal_in_words(refused.value.message) == told


def test_a_limit_keeps_its_figures_and_what_is_not_known_stays(chinese):
    assert (
        refusal_in_words(too_large("The chat", 1201, 200, "speakers").message)
        == "聊天记录有 1,201 个发言者，上限是 200。"
    )
    assert refusal_in_words("plot.yaml:3: {odd} key") == "plot.yaml:3: {odd} key"


def test_the_import_page_says_it_so(player, tmp_path_factory):
    player.launch(language="zh-TW")
    (path := tmp_path_factory.mktemp("files") / "notes.json").write_text("{}")
    assert "notes.json 不是內容包" in drop(player, path).details.text
