import json

import pytest

from app.settings import FILE_NAME, Connection, Settings, load_settings, save_settings

CHOSEN = Settings(
    language="zh-CN",
    text_speed="fast",
    storyteller="model",
    source="other",
    connections={"other": Connection(url="http://127.0.0.1:8080/v1", model="模型", transport="tool")},
)


def test_a_missing_file_gives_the_defaults_without_complaint(tmp_path):
    assert load_settings(tmp_path / "nowhere") == (Settings(), [])


def test_saved_settings_come_back_and_leave_one_file(tmp_path):
    save_settings(tmp_path, CHOSEN)
    assert load_settings(tmp_path) == (CHOSEN, [])
    assert [path.name for path in tmp_path.iterdir()] == [FILE_NAME]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_notepad_is_read(tmp_path, encoding):
    text = CHOSEN.model_dump_json(indent=2)
    (tmp_path / FILE_NAME).write_text(text, encoding=encoding, newline="\r\n")
    assert load_settings(tmp_path) == (CHOSEN, [])


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("text_speed", "warp"),
        ("connections", []),
        ("api_key", "hunter2"),
    ],
)
def test_a_bad_value_is_named_without_being_quoted_and_costs_only_itself(tmp_path, name, value):
    (tmp_path / FILE_NAME).write_text(json.dumps({"language": "zh-CN", name: value}))
    settings, (problem,) = load_settings(tmp_path)
    assert settings == Settings(language="zh-CN")
    assert problem.startswith(name)
    assert "hunter2" not in problem


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("timeout", 0),
        ("context_tokens", True),
        ("url", "127.0.0.1:8080"),
        ("url", "http://127.0.0.1:port/v1"),
        ("url", "http://me:hunter2@127.0.0.1/v1"),
        ("url", "http://127.0.0.1/v1?key=hunter2"),
        ("api_key", "hunter2"),
    ],
)
def test_a_bad_connection_costs_none_of_the_others(tmp_path, name, value):
    stored = CHOSEN.model_dump()
    stored["connections"]["ollama"] = {name: value}
    (tmp_path / FILE_NAME).write_text(json.dumps(stored))
    settings, (problem,) = load_settings(tmp_path)
    assert settings == CHOSEN
    assert problem.startswith(f"connections.ollama.{name}")
    assert "hunter2" not in problem


@pytest.mark.parametrize("content", [b"", b'{"language": "en",', b"[]", b"\xff\x00\xfe"])
def test_an_unreadable_file_is_reported_and_kept_aside_at_the_next_save(tmp_path, content):
    (tmp_path / FILE_NAME).write_bytes(content)
    settings, (problem,) = load_settings(tmp_path)
    assert settings == Settings()
    assert FILE_NAME in problem
    save_settings(tmp_path, CHOSEN)
    assert load_settings(tmp_path) == (CHOSEN, [])
    assert (tmp_path / f"{FILE_NAME}.bak").read_bytes() == content
