import json
import os

import pytest

from tests.app.script_process import run_script, run_script_apart
from tests.model_server import turn_json
from tests.player import ORCHARD, Player

NEW = {"do": "new", "pack": "nana", "lang": "zh-CN", "seed": 7}


def test_promise_restart_rewind(tmp_path):
    now = "2031-05-06T07:08:09+08:00"
    opening, promised = run_script(tmp_path, [NEW, {"do": "say", "text": "我答应天亮前回来", "now": now}])
    stories, opened, _, other, timeline, inspected = run_script(
        tmp_path,
        [
            {"do": "stories"},
            {"do": "open", "story": opening["view"]["story"]},
            {"do": "rewind", "node": opening["view"]["node"]},
            {"do": "continue"},
            {"do": "timeline"},
            {"do": "inspect"},
        ],
    )
    assert promised["view"]["promises"][0]["status"] == "accepted"
    assert [(story["title"], story["played_at"]) for story in stories["stories"]] == [("天亮之前", now)]
    assert opened == promised
    assert other["view"]["promises"] == []
    assert [node["parent"] for node in timeline["nodes"]] == [None, *[opening["view"]["node"]] * 2]
    assert inspected.keys() == {
        "ok",
        "state",
        "state_hash",
        "checks",
        "relationship",
        "hidden",
        "lore",
        "recalled",
    }


def test_each_failure_is_one_reply_and_the_script_goes_on(tmp_path):
    expected = [
        ({"do": "view"}, "no_story"),
        (b"hello\n", "bad_request"),
        (b"[1]\n", "bad_request"),
        (b"\xff\xfe\n", "bad_request"),
        (b"[" * 100_000 + b"\n", "bad_request"),
        (b"x" * 2_500_000 + b"\n", "bad_request"),
        ({"do": "dance"}, "unknown_command"),
        ({"do": "new", "pack": "nobody"}, "unknown_pack"),
        (NEW | {"lang": "fr"}, "bad_request"),
        (NEW | {"now": "2031-05-06T07:08"}, "bad_request"),
        ({"do": "open", "story": "x"}, "unknown_story"),
        ({"do": "open", "story": "\ud83d"}, "bad_request"),
        ({"do": "import", "path": str(tmp_path / "missing")}, "bad_pack"),
        ({"do": "import", "path": "a\0b"}, "bad_pack"),
        (NEW, None),
        ({"do": "say"}, "bad_request"),
        ({"do": "say", "text": ""}, "empty_line"),
        ({"do": "push"}, "cannot_push"),
        ({"do": "regenerate"}, "cannot_regenerate"),
        ({"do": "timeline", "limit": 0}, "bad_request"),
        ({"do": "view"}, None),
    ]
    replies = run_script(tmp_path, [command for command, _ in expected])
    assert [reply.get("error", {}).get("code") for reply in replies] == [code for _, code in expected]


def test_commands_as_windows_saves_them(tmp_path):
    with Player(tmp_path / "我的 故事") as player:
        player.install(ORCHARD)
    lines = [
        b'\xef\xbb\xbf{"do": "new", "pack": "orchard"}\r\n',
        b"\r\n",
        '{"do":"say","text":"你好"}'.encode(),
    ]
    replies = run_script_apart(tmp_path / "我的 故事", lines, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert [reply["view"]["line"] for reply in replies] == [None, "你好"]


def test_an_imported_pack_is_played_by_the_model_in_the_flags(tmp_path, model_server):
    model_server.reply(turn_json(["A bee lands."]))
    imported, _, turn = run_script(
        tmp_path,
        [
            {"do": "import", "path": str(ORCHARD)},
            {"do": "new", "pack": "orchard"},
            {"do": "say", "text": "Hi"},
        ],
        *("--model-url", model_server.url, "--model", "small"),
        env=os.environ | {"NANA_STORY_API_KEY": "sk-private"},
    )
    assert imported["pack"] == {"id": "orchard", "name": "The Orchard", "greetings": 1, "lore_entries": 1}
    assert (turn["view"]["storyteller"], turn["view"]["beats"][0]["text"]) == ("small", "A bee lands.")
    assert model_server.headers[0]["Authorization"] == "Bearer sk-private"
    assert not any(b"sk-private" in path.read_bytes() for path in tmp_path.rglob("*.*"))


@pytest.mark.parametrize(
    "protocol", [pytest.param("openai-responses", marks=pytest.mark.thorough), "anthropic"]
)
def test_a_script_sees_the_wait_the_spending_and_the_prompt(tmp_path, model_server, protocol):
    model_server.refuse(429, "upstream zzhearsay, sk-private", headers={"Retry-After": "7"})
    model_server.reply(turn_json(["A bee lands."]))
    say = {"do": "say", "text": "I juggle."}
    with Player(tmp_path) as player:
        player.install(ORCHARD)
    _, limited, _, spent, asked = replies = run_script_apart(
        tmp_path,
        [{"do": "new", "pack": "orchard"}, say, say, {"do": "spending"}, {"do": "prompt"}],
        *("--model-url", model_server.url, "--model", "small", "--protocol", protocol, "--transport", "tool"),
        env=os.environ | {"NANA_STORY_API_KEY": "sk-private"},
    )
    assert (limited["error"]["code"], limited["error"]["retry_after"]) == ("model_rate_limited", 7)
    assert spent["turn"] == spent["story"]
    assert spent["turn"]["sent"] == 1200
    assert json.loads(asked["prompt"]["body"]) == model_server.requests[1]
    assert "model_rate_limited" in (tmp_path / "nana-story.log").read_text(encoding="utf-8")
    written = [json.dumps(replies).encode(), *(path.read_bytes() for path in tmp_path.rglob("*.*"))]
    assert not any(b"sk-private" in text or b"upstream zzhearsay" in text for text in written)


def test_a_script_plays_the_default_of_a_lapp_profile(tmp_path, model_server):
    auth = {"type": "header", "name": "X-Key", "secret": "env://PROFILE_KEY"}
    provider = {"id": "home", "baseUrl": model_server.url, "protocols": ["anthropic-messages"], "auth": auth}
    for name, content in {
        "providers/home/provider.json": provider,
        "providers/home/models.json": {"models": [{"id": "org/small"}]},
        "global.json": {"defaults": {"chat": {"providerId": "home", "modelId": "org/small"}}},
    }.items():
        (path := tmp_path / "lapp" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps({"schemaVersion": "1.0"} | content), encoding="utf-8")
    model_server.reply(turn_json())
    _, turn = run_script(
        tmp_path / "data",
        [{"do": "new", "pack": "nana"}, {"do": "say", "text": "I juggle."}],
        *("--lapp", "default"),
        env=os.environ | {"LAPP_HOME": str(tmp_path / "lapp"), "PROFILE_KEY": "sk-private"},
    )
    assert turn["view"]["storyteller"] == "org/small"
    assert (model_server.paths, model_server.headers[0]["X-Key"]) == (["/v1/messages"], "sk-private")


def test_a_script_can_do_what_the_library_and_the_timeline_do(tmp_path):
    _, opening = run_script(
        tmp_path, [{"do": "import", "path": str(ORCHARD)}, {"do": "new", "pack": "orchard", "name": "Ada"}]
    )
    story, root = opening["view"]["story"], opening["view"]["node"]
    commands = [
        {"do": "rename", "story": story, "title": "Bees"},
        {"do": "bin", "story": story},
        {"do": "stories", "binned": True},
        {"do": "restore", "story": story},
        {"do": "open", "story": story},
        {"do": "say", "text": "I kick a hive"},
        {"do": "edit", "text": "Where do swarms go?"},
        {"do": "bookmark", "node": root, "label": "Start"},
        {"do": "name_branch", "node": root, "name": "Unkind"},
        {"do": "marks"},
        {"do": "peek", "node": root},
        {"do": "search", "query": "KICK", "everywhere": True},
        {"do": "journal"},
        {"do": "export", "format": "markdown"},
        {"do": "packs"},
        {"do": "endings"},
    ]
    replies = dict(zip((command["do"] for command in commands), run_script(tmp_path, commands), strict=True))
    assert all(reply["ok"] for reply in replies.values())
    assert [card["title"] for card in replies["stories"]["stories"]] == ["Bees"]
    assert replies["marks"] == {"ok": True, "branch_names": {"1": "Unkind"}, "bookmarks": {root: "Start"}}
    assert replies["peek"] == opening
    assert [line["text"] for line in replies["search"]["lines"]] == ["I kick a hive"]
    assert replies["journal"]["clues"][0]["history"][0]["who"] == "Odile"
    assert "> **Ada** Where do swarms go?" in replies["export"]["document"]
    assert [pack["id"] for pack in replies["packs"]["packs"] if not pack["built_in"]] == ["orchard"]
    assert replies["endings"]["endings"][-1]["endings"] == [None, None]
