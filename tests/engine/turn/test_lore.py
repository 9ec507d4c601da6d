import re

import pytest

from tests.model_server import turn_json
from tests.writing_packs import character, plot, worldbook, write_pack


@pytest.fixture
def told(player, model_server, tmp_path):
    """Begins a story with a world book, and gives a function that plays a line and lists the entries told."""

    def begin(*entries, seed=1, **settings):
        if not any(tmp_path.glob("ferry*")):
            book = worldbook(*entries, **{"scan_depth": 1, **settings})
            player.install(
                write_pack(tmp_path, "ferry", character(), book, plot(lead="ilse", worldbooks="book"))
            )
        player.new("ferry", seed=seed)
        player.use_model(model_server.endpoint())

        def say(line):
            model_server.reply(turn_json(["The ferry creaks."]))
            player.say(line)
            return "".join(re.findall(r"\[(\w)\]", player.last_prompt().situation))

        return say

    return begin


@pytest.mark.peer_failure("lore_keys")
def test_keys_match_as_words_and_across_chinese_scripts(told):
    say = told(
        {"keys": ["AI"], "text": "[a]"},
        {"keys": ["黑麦镇"], "text": "[b]", "case_sensitive": True},
        {"keys": ["#hello"], "text": "[c]"},
        {"keys": ["cat"], "text": "[d]", "whole_words": False},
        {"keys": ["Rose"], "text": "[e]", "case_sensitive": True},
        {"keys": [r"/colou?r\u5c71/i"], "text": "[f]"},
        {"keys": ["", " "], "text": "[g]"},
        {"keys": ["Maine"], "text": "[h]", "enabled": False},
        {"keys": ["{{char}}'s boat"], "text": "[i]"},
    )
    lines = ["Maine rose", "這個ａｉ在黑麥鎮", "say#hello", "concatenate", "a Rose", "COLOR山", "ilse’s boat"]
    assert ["".join(sorted(say(line))) for line in lines] == ["", "ab", "c", "d", "e", "f", "i"]


def test_secondary_keys_follow_their_logic(told):
    logics = {"a": "any", "b": "not_all", "c": "none", "d": "all"}
    say = told(
        *({"keys": ["k"], "also": ["x", "y"], "also_needs": v, "text": f"[{n}]"} for n, v in logics.items())
    )
    assert ["".join(sorted(say(line))) for line in ("k", "k x", "k x y", "x y")] == ["bc", "ab", "ad", ""]


def test_depth_is_counted_in_messages(told):
    say = told({"keys": ["k"], "text": "[a]"}, {"keys": ["k"], "text": "[b]", "scan_depth": 3, "priority": 1})
    assert [say(line) for line in ("k", "x", "x")] == ["ab", "b", ""]


def test_one_entry_leads_to_another_unless_either_forbids_it(told):
    say = told(
        {"keys": ["k"], "text": "[a] oar"},
        {"keys": ["oar"], "text": "[b] sail", "leads_on": False},
        {"keys": ["sail"], "text": "[c]"},
        {"keys": ["oar"], "text": "[d]", "from_lore": "never"},
        {"keys": ["oar"], "text": "[e]", "from_lore": "only"},
        recursive=True,
    )
    assert ["".join(sorted(say(line))) for line in ("k", "oar")] == ["abe", "bde"]


def test_the_budget_goes_by_priority_and_the_highest_is_told_last(told):
    long = " word" * 30
    say = told(
        {"text": f"[a]{long}", "priority": 3},
        {"text": f"[b]{long}", "priority": 9},
        {"text": f"[c]{long}", "priority": 2},
        {"text": "[d]", "priority": 1},
        {"text": f"[e]{long}", "ignore_budget": True},
        budget=100,
    )
    assert say("x") == "abe"


def test_sticky_cooldown_and_delay_rewind_with_the_story(told, player):
    say = told({"keys": ["k"], "text": "[a]", "sticky": 4, "cooldown": 4}, {"text": "[b]", "delay": 11})
    root = player.view().node
    assert ["".join(sorted(say(line))) for line in "kxkkkx"] == ["a", "a", "", "", "a", "ab"]
    player.rewind(root)
    assert say("x") == ""


def test_chance_and_groups_follow_the_seed(told, player):
    say = told(
        {"text": "[a]", "chance": 50},
        {"text": "[b]", "groups": ["g"]},
        {"text": "[c]", "groups": ["g"]},
        {"text": "[d]", "groups": ["h"], "group_weight": 9999},
        {"text": "[e]", "groups": ["h"], "group_override": True},
    )
    root = player.view().node
    first = ["".join(sorted(say("x"))) for _ in range(16)]
    assert set(first) == {"abe", "ace", "be", "ce"}
    player.rewind(root)
    assert ["".join(sorted(say("y"))) for _ in range(16)] == first


def test_a_pattern_that_would_backtrack_for_ever_ends(told):
    say = told({"keys": ["/(a+)+b$/", "/(?<=a)a/", "/((x{999}){999}){999}/"], "text": "[a]"})
    assert (say("a" * 1900), say("aab")) == ("", "a")
