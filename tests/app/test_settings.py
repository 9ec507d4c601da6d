import json

import pytest

from app.doctor.wording import worded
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


@pytest.mark.peer_failure("round_trip")
def test_saved_settings_come_back_and_leave_one_file(tmp_path):
    save_settings(tmp_path, CHOSEN)
    assert load_settings(tmp_path) == (CHOSEN, [])
    assert [path.name for path in tmp_path.iterdir()] == [FILE_NAME]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_notepad_is_read(tmp_path, encoding):
    text = CHOSEN.model_dump_json(indent=2)
    (tmp_path / FILE_NAME).write_text(text, encoding=encoding, newline="\r\n")
    assert load_settings(tmp_path) == (CHOSEN, [])


def loaded(folder, stored):
    """The settings, and all that is said of the file."""
    (folder / FILE_NAME).write_bytes(stored if isinstance(stored, bytes) else json.dumps(stored).encode())
    settings, problems = load_settings(folder)
    assert "hunter2" not in repr(problems)
    return settings, [worded(problem).message for problem in problems]


def test_bad_values_are_all_reported_with_what_is_allowed_and_cost_only_themselves(tmp_path):
    bad = {"text_speed": "hunter2", "text_size": 900, "music_volume": True, "spoilers": "hunter2", "font": 7}
    assert loaded(tmp_path, {"language": "zh-CN", "connections": [], **bad}) == (
        Settings(language="zh-CN"),
        [
            "connections must be a group of settings in curly brackets. It is left out.",
            'text_speed must be one of: "slow", "normal", "fast", "instant". "normal" is used instead.',
            "text_size must be a whole number from 80 to 160. 100 is used instead.",
            "music_volume must be a whole number from 0 to 100. 80 is used instead.",
            "spoilers must be one of: true, false. false is used instead.",
            "font must be text in quotation marks, in a file saved as UTF-8. It is left empty.",
        ],
    )


@pytest.mark.parametrize("value", [None, [], {"a": 1}, -1, 1e999, "hunter2", "\ud800", True])
def test_no_value_in_any_place_stops_the_game_or_is_quoted(tmp_path, value):
    stored = dict.fromkeys(Settings.model_fields, value)
    assert loaded(tmp_path, stored)[1]
    assert loaded(tmp_path, {"connections": {"other": dict.fromkeys(Connection.model_fields, value)}})[1]


def test_a_key_is_not_quoted_wherever_it_was_pasted(tmp_path):
    stored = {"api_key": "hunter2", "sk-hunter2": 1, "connections": {"sk-hunter2": "hunter2"}}
    _, (connection, named, unnamed) = loaded(tmp_path, stored)
    assert connection.startswith("connections.(…) must be")
    assert named.startswith("api_key is not a setting") and "text_speed" in named
    assert unnamed.startswith("(…) is not a setting")


@pytest.mark.parametrize(
    ("name", "value"),
    [("timeout", 0), ("context_tokens", True), ("protocol", "hunter2"), ("api_key", "hunter2")],
)
def test_a_bad_field_costs_nothing_else_of_its_connection(tmp_path, name, value):
    stored = CHOSEN.model_dump()
    stored["connections"]["other"][name] = value
    settings, (problem,) = loaded(tmp_path, stored)
    assert settings == CHOSEN
    assert problem.startswith(f"connections.other.{name}")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("url", "127.0.0.1:8080"),
        ("url", "http://127.0.0.1:port/v1"),
        ("url", "http://me:hunter2@127.0.0.1/v1"),
        ("url", "http://127.0.0.1/v1?key=hunter2"),
        ("provider", 7),
        ("model", None),
    ],
)
def test_a_connection_that_has_lost_its_way_keeps_the_rest_but_is_not_used(tmp_path, name, value):
    stored = CHOSEN.model_dump()
    stored["connections"]["other"][name] = value
    settings, (problem, consequence) = loaded(tmp_path, stored)
    assert (settings.storyteller, settings.connection, settings.text_speed) == ("offline", None, "fast")
    assert settings.connections == {"other": CHOSEN.connection.model_copy(update={name: ""})}
    assert problem.startswith(f"connections.other.{name}") and "offline" in consequence


@pytest.mark.parametrize("slip", ['"fast",', "fast", "'fast'", '"fast"  # quicker', '"fast"\r\n// quicker'])
def test_a_slip_of_the_hand_is_named_by_its_line_and_costs_nothing(tmp_path, slip):
    settings, (problem,) = loaded(
        tmp_path, f'{{\r\n\t"theme": "light",\r\n\t"text_speed": {slip}\r\n}}'.encode()
    )
    assert settings == Settings(theme="light", text_speed="fast")
    assert "line 3" in problem or "line 4" in problem


def test_a_file_saved_as_ansi_loses_only_the_text_that_cannot_be_read(tmp_path):
    settings, (problem,) = loaded(tmp_path, '{"font": "微软雅黑", "theme": "light"}'.encode("gbk"))
    assert settings == Settings(theme="light")
    assert problem.startswith("font") and "UTF-8" in problem


def test_a_newer_versions_file_is_used_as_far_as_it_is_understood_and_kept(tmp_path):
    stored = CHOSEN.model_dump() | {"format": 2, "voice": "alto"}
    stored["connections"]["other"]["retries"] = 3
    settings, (problem,) = loaded(tmp_path, stored)
    assert settings == CHOSEN and "newer version" in problem
    save_settings(tmp_path, settings)
    assert json.loads((tmp_path / f"{FILE_NAME}.bak").read_bytes()) == stored


@pytest.mark.parametrize(
    "content", [b"", b'{"language": "en",', b"[]", b"\xff\x00\xfe", b"[" * 5000], ids=len
)
def test_an_unreadable_file_is_reported_and_kept_aside_at_the_next_save(tmp_path, content):
    settings, (problem,) = loaded(tmp_path, content)
    assert settings == Settings()
    assert FILE_NAME in problem
    save_settings(tmp_path, CHOSEN)
    assert load_settings(tmp_path) == (CHOSEN, [])
    assert (tmp_path / f"{FILE_NAME}.bak").read_bytes() == content
