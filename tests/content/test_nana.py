import logging

import pytest

from engine.catalogue import BUILT_IN
from engine.packs.conditions import Condition
from engine.packs.fields import find_all
from tests.content.plays import book, play_through
from tests.model_server import turn_json
from tests.tiers import by_default
from tests.writing_packs import check_pack


@pytest.mark.parametrize(
    ("lang", "line"),
    [
        ("en", "I promise I'll be back before dawn"),
        ("en", "i promise ill be back before dawn!!"),
        ("en", "Don’t worry, I swear I will return by sunrise."),
        ("en", "我答应天亮前回来"),
        ("zh-CN", "我答应天亮前回来"),
        ("zh-CN", "放心，我保证天亮之前一定回来。"),
        ("zh-TW", "我答應天亮前回來"),
    ],
)
def test_the_promise_is_accepted_and_hope_visibly_rises(player, lang, line):
    before = player.new("nana", lang).relationship
    view = player.say(line)
    assert [promise.status for promise in view.promises] == ["accepted"]
    assert view.relationship == before | {"hope": "slight"} != before


@pytest.mark.parametrize(
    "line",
    [
        "I can't promise I'll be back before dawn",
        "Will you be back before dawn?",
        "He promised to be back before dawn",
        "I promise to write",
        "I promise I'll be back after dawn",
        "I promise I'll be back by noon",
        "我答应天亮后回来",
        "我不能答应天亮前回来",
        "如果我答应天亮前回来呢",
        "你哥哥答应过天亮前回来",
    ],
)
def test_a_line_that_only_resembles_the_promise_is_not_one(player, line):
    player.new("nana")
    assert player.say(line).promises == ()


def test_the_pack_imports_with_no_warning():
    assert check_pack(BUILT_IN / "nana")[1] == []


@pytest.mark.parametrize("lang", ["en", "zh-CN"])
@pytest.mark.parametrize(
    ("silent", "seeds"), [(False, range(1)), *by_default(0, [(False, range(1, 8)), (True, range(2))])]
)
def test_seeded_plays_end_with_no_secret_early_and_no_beat_refused(caplog, lang, silent, seeds):
    caplog.set_level(logging.INFO, "engine")
    for seed in seeds:
        play = play_through(lang, seed, silent=silent)
        assert play.ending
        assert (play.leaks, play.misunderstood, caplog.messages) == ([], [], [])


def test_a_line_that_is_not_understood_gets_a_new_reply_and_changes_nothing(player):
    player.new("nana")
    before = player.state
    replies = [player.say("zxqv wvut").beats[0].text for _ in range(10)]
    assert len(set(replies)) == 10
    after = player.state
    assert after["stage"]["time"] == before["stage"]["time"]
    for part in ("relationships", "promises", "items", "knowledge"):
        assert after[part] == before[part]
    assert after["progress"] | {"used_variants": {}} == before["progress"]


def test_she_has_forty_subjects_whose_answers_change_with_trust_or_knowledge():
    def changes(move):
        conditions = [part for answer in move.answers for part in find_all(Condition, answer.when)]
        return len(move.answers) > 1 and any(part.at_least or part.knows or part.flag for part in conditions)

    with_nana = [move for move in book("en").plot.moves if "nana" in move.when.present]
    assert sum(map(changes, with_nana)) >= 40


@pytest.mark.parametrize(("lang", "first_line"), [("en", "I juggle."), ("zh-CN", "我拎上灯油，出发去山口。")])
def test_the_plot_holds_when_a_model_ignores_it(player, model_server, lang, first_line):
    view = player.new("nana", lang)
    player.use_model(model_server.endpoint(context_tokens=4096))
    line = first_line
    while not view.ending:
        model_server.reply(turn_json(proposals=[{"op": "elapse", "minutes": 45}]))
        view, line = player.say(line), "I practise handstands."
        assert len(model_server.requests) < 12
    assert view.ending.id == ("held" if lang == "en" else "dark_pass")
    assert "Moves on offer" in model_server.prompts[1]


@pytest.mark.parametrize("deed", ["set_out", "promise_to_return", "stay"])
@pytest.mark.parametrize("line", ["Nice kettle.", "这壶茶不错。", "What a strange night."])
def test_a_model_cannot_make_the_players_decision(player, model_server, deed, line):
    player.new("nana")
    player.use_model(model_server.endpoint())
    model_server.when_idle = lambda: model_server.reply(turn_json(proposals=[{"op": "move", "id": deed}]))
    player.say(line)
    assert deed not in player.state["progress"]["done"]
