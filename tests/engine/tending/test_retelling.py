import asyncio
import json
import shutil
import sqlite3
import subprocess
from contextlib import closing, suppress
from datetime import timedelta
from itertools import count

import pytest

from engine.remembering.writing import LONGEST_STRETCH
from engine.store import jobs, memories, stretches
from engine.tending.desk import Desk
from engine.tending.retelling import LEASE_SECONDS
from tests.app.script_process import ROOT, nana_story, run_script
from tests.model_server import turn_json
from tests.player import NOW, Player

CAT, SISTER = "My cat is called Biscuit and she sleeps on the piano", "My sister is called Wren"
GIST, TITLE = "your cat sleeps on the piano", "The cat and the piano"
RETOLD = ([GIST], [TITLE], 0)
UNTOUCHED = ([], [], 1)


def answer(gist=GIST, title=TITLE):
    return json.dumps({"gists": [{"line": 1, "gist": gist}], "title": title})


def play_a_stretch(player, *lines):
    player.play(*lines)
    for _ in range(LONGEST_STRETCH - len(lines)):
        player.wait()


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    with Player(tmp_path_factory.mktemp("played")) as player:
        story = player.orchard().story
        play_a_stretch(player, CAT, SISTER)
    return player.save_file, story


@pytest.fixture
def player(played, tmp_path, model_server):
    (tmp_path / "data").mkdir()
    shutil.copy(played[0], tmp_path / "data")
    with Player(tmp_path / "data") as player:
        player.open(played[1])
        player.use_model(model_server.endpoint())
        yield player


@pytest.fixture
def time_passes(player):
    def passes(seconds=LEASE_SECONDS + 1):
        player.now += timedelta(seconds=seconds)

    return passes


def column(player, query):
    player.stories()  # Behind whatever the worker still has to do.
    with closing(sqlite3.connect(player.save_file)) as save:
        return [value for (value,) in save.execute(query)]


def outcome(player):
    """The gists, the titles, and how many jobs are left."""
    return (
        column(player, "SELECT text FROM memory_marks WHERE kind = 'kept' AND text != ''"),
        column(player, "SELECT title FROM stretches WHERE title != ''"),
        len(column(player, "SELECT id FROM jobs WHERE kind = 'retell'")),
    )


def held_midway(player, server):
    server.reply(answer(), hold_at=20)
    tending = player._loop.create_task(player.game.tend())
    player.run(asyncio.to_thread(server.holding.wait, 20))
    return tending


@pytest.mark.parametrize("protocol", ["openai-chat", "openai-responses", "anthropic"])
@pytest.mark.parametrize("transport", ["schema", "tool"])
def test_a_stretch_is_retold_in_one_request_that_is_counted(player, model_server, protocol, transport):
    player.use_model(model_server.endpoint(protocol=protocol, transport=transport))
    model_server.reply(answer())

    assert (player.tend().retold, player.tend().retold) == (1, 0)
    assert outcome(player) == RETOLD
    assert len(model_server.requests) == player.spending().story.requests == 1
    assert player.spending().story.sent > 0 == player.spending().turn.requests


def test_a_form_that_the_server_rejects_gives_way_to_the_next(player, model_server):
    model_server.refuse(400)
    model_server.reply(f"<think>{{}}</think>```json\n{answer()}\n```", as_call=False)
    player.tend()
    assert outcome(player) == RETOLD


def test_nothing_hidden_or_forgotten_is_sent(player, model_server):
    player.forget(next(each.id for each in player.recall("sister") if each.quote == SISTER))
    model_server.reply(answer())
    player.tend()

    (prompt,) = model_server.prompts
    assert CAT in prompt
    assert not [word for word in ("Wren", "pear tree", "builder", "next year") if word in prompt]


def test_a_stretch_with_nothing_left_to_send_costs_nothing(player, model_server):
    for line in (CAT, SISTER):
        player.forget(next(each.id for each in player.recall(line) if each.quote == line))
    player.tend()
    assert (outcome(player), model_server.requests) == (([], [], 0), [])


@pytest.mark.peer_failure("late_work")
def test_another_branchs_stretch_waits_for_that_branch(player, model_server):
    end = player.view().node
    player.rewind(player.timeline()[3].id)
    assert (player.tend().waiting, model_server.requests) == (0, [])
    player.rewind(end)
    assert player.tend(0).waiting == 1


@pytest.mark.parametrize(
    "text", ["your cat Mittens is 3", "your sister is called Wren the builder", "cat " * 50]
)
def test_what_is_invented_or_too_long_is_left_empty_and_not_asked_for_again(player, model_server, text):
    model_server.reply(answer(text, text))
    player.tend()
    assert outcome(player) == ([], [], 0)


@pytest.mark.parametrize("reply", ["Once upon a time", "{}", '{"gists": 3}', "{" * 5000])
def test_it_is_tried_three_times(player, model_server, time_passes, reply):
    model_server.when_idle = lambda: model_server.reply(reply)
    errors = []
    for _ in range(4):
        errors += [player.tend().retelling_error, player.tend().retelling_error]
        time_passes()
    assert errors == ["model_malformed", None] * 3 + [None, None]
    assert player.spending().story.requests == len(model_server.requests) == 3


def test_a_server_that_turns_everything_away_uses_up_no_attempts(player, model_server):
    for _ in range(4):
        model_server.refuse(401)
        assert player.tend().retelling_error == "model_denied"
    model_server.reply(answer())
    player.tend()
    assert outcome(player) == RETOLD


def test_it_keeps_to_the_days_budget_across_a_restart(player, model_server, time_passes):
    assert (player.tend(0).waiting, model_server.requests) == (1, [])
    model_server.refuse(503)
    player.tend(1)
    player.restart()
    assert (player.tend(1).waiting, len(model_server.requests)) == (1, 1)
    time_passes(86_400)
    model_server.reply(answer())
    assert player.tend(1).retold == 1


def test_an_imported_story_or_log_is_never_sent(player, model_server, tmp_path):
    (tmp_path / "a.nanastory").write_bytes(player.export_story(player.view().story))
    said = [{"name": "Ann", "is_user": n % 2 == 0, "mes": CAT} for n in range(2 * LONGEST_STRETCH + 20)]
    log = [{"user_name": "Ann", "character_name": "Ann"}, *said]
    (tmp_path / "b.jsonl").write_text("\n".join(map(json.dumps, log)))
    player.use_model(None)
    for name in ("a.nanastory", "b.jsonl"):
        player.open(player.install(tmp_path / name).stories[0])
        assert player.tend().waiting == 0
    play_a_stretch(player, SISTER)
    player.use_model(model_server.endpoint())
    model_server.reply(answer())

    assert player.tend().retold == 1
    assert [(SISTER in prompt, CAT in prompt) for prompt in model_server.prompts] == [(True, False)]


def test_it_gives_way_to_a_turn_and_what_it_cost_is_counted(player, model_server):
    tending = held_midway(player, model_server)
    model_server.reply(turn_json())
    player.say("Good morning")

    assert player.run(tending).gave_way
    assert outcome(player) == UNTOUCHED
    model_server.reply(answer())
    player.tend()
    assert outcome(player) == RETOLD


def test_cancelled_at_any_step_it_takes_effect_once(player, model_server, monkeypatch, tmp_path):
    model_server.when_idle = lambda: model_server.reply(answer())
    player.run(player.game.keeper.export(before := tmp_path / "before.nanabackup"))
    write, steps = Desk.write, count()

    def write_and_perhaps_cancel(desk, work):
        # Just before each write is asked for, while it is being made, and once it has been.
        loop, step = asyncio.get_running_loop(), next(steps) * 3
        if fatal == step:
            player.game.cancel()
        written = write(desk, work)
        if fatal == step + 1:
            loop.call_soon(player.game.cancel)
        elif fatal == step + 2:
            written.add_done_callback(lambda _: player.game.cancel())
        return written

    monkeypatch.setattr(Desk, "write", write_and_perhaps_cancel)
    for fatal in range(6):
        player.run(player.game.keeper.restore(before))
        steps = count()
        assert player.tend().gave_way, fatal
        left = outcome(player)
        assert left in (UNTOUCHED, RETOLD)
        assert player.tend().retold == (left == UNTOUCHED)
        assert outcome(player) == RETOLD


@pytest.mark.parametrize(
    ("module", "step"), [(jobs, "take"), (jobs, "finish"), (memories, "mark"), (stretches, "put")]
)
def test_a_crash_after_any_write_leaves_it_whole_for_later(
    player, model_server, monkeypatch, time_passes, module, step
):
    model_server.when_idle = lambda: model_server.reply(answer())
    real = getattr(module, step)
    with monkeypatch.context() as patch, suppress(ZeroDivisionError):
        patch.setattr(module, step, lambda *arguments: (real(*arguments), 1 / 0))
        player.tend()
    assert outcome(player) == UNTOUCHED
    time_passes()
    assert (player.tend().retold, outcome(player)) == (1, RETOLD)


def test_killed_in_its_request_it_waits_out_the_lease(played, tmp_path, model_server):
    shutil.copy(played[0], tmp_path)
    flags = "--model-url", model_server.url, "--model", "mock"
    opening = {"do": "open", "story": played[1], "now": NOW.isoformat()}
    model_server.reply(answer(), hold_at=20)
    command = nana_story("script", "--data-dir", tmp_path, *flags)
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=ROOT) as game:
        game.stdin.write(f'{json.dumps(opening)}\n{{"do": "tend"}}\n'.encode())
        game.stdin.flush()
        is_midway = model_server.holding.wait(60)
        game.kill()
    assert is_midway
    model_server.reply(answer())
    later = {"do": "tend", "now": (NOW + timedelta(hours=1)).isoformat()}
    replies = run_script(tmp_path, [opening, {"do": "tend"}, later, later], *flags)

    assert [reply["retold"] for reply in replies[1:]] == [0, 1, 0]
    with Player(tmp_path) as player:
        assert outcome(player) == RETOLD


def test_of_two_games_that_both_ran_it_only_the_later_lease_counts(player, model_server, time_passes):
    tending = held_midway(player, model_server)
    with closing(sqlite3.connect(player.save_file)) as save, save:
        save.execute("UPDATE jobs SET lease = 'another'")
    model_server.release()
    assert (player.run(tending).retold, outcome(player)) == (0, UNTOUCHED)


@pytest.mark.peer_failure("late_work")
def test_erased_meanwhile_nothing_of_it_comes_back(player, model_server):
    story, tending = player.view().story, held_midway(player, model_server)
    player.run(player.game.keeper.erase(story))
    model_server.release()

    assert player.run(tending).gave_way
    assert (outcome(player), column(player, "SELECT story FROM spending")) == (([], [], 0), [])


@pytest.mark.peer_failure("late_work")
def test_restored_meanwhile_it_takes_effect_once_in_the_restored_save(
    player, model_server, time_passes, tmp_path
):
    tending = held_midway(player, model_server)
    player.run(player.game.keeper.export(midway := tmp_path / "midway.nanabackup"))
    player.run(player.game.keeper.restore(midway))
    model_server.release()

    assert (player.run(tending).gave_way, outcome(player)) == (True, UNTOUCHED)
    time_passes()
    model_server.reply(answer())
    assert (player.tend().retold, player.tend().retold, outcome(player)) == (1, 0, RETOLD)
