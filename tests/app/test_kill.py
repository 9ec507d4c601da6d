"""The process is killed while turns pour in. `python -m tests.soak.kills` does it at length."""

import json
import random
import sqlite3
import subprocess
import time
from contextlib import closing

import pytest

from engine.tools import check_health
from tests.app.script_process import ROOT, nana_story
from tests.player import Player

KILLS = 3
LINES = ("I weed the path", "I kick a hive", "I am sorry", "I climb the ladder.", "yes", "I enter the shed")


def play_until_killed(data_dir, story, root, chance):
    """The views that the process acknowledged."""
    commands = [{"do": "open", "story": story}]
    for _ in range(10):
        commands.append({"do": "rewind", "node": root})
        commands += [{"do": "say", "text": chance.choice(LINES)} for _ in range(chance.randint(1, 8))]
        commands.append({"do": "regenerate"})
    script = data_dir / "commands.jsonl"
    script.write_text("".join(json.dumps(command) + "\n" for command in commands))
    command = nana_story("script", "--data-dir", data_dir)
    with (
        script.open("rb") as stdin,
        subprocess.Popen(command, stdin=stdin, stdout=subprocess.PIPE, cwd=ROOT) as game,
    ):
        replies = [game.stdout.readline() for _ in range(chance.randint(1, 15))]
        time.sleep(chance.uniform(0, 0.02))
        game.kill()
        replies += game.stdout.readlines()
    return [json.loads(reply)["view"] for reply in replies if reply.endswith(b"\n")]


@pytest.mark.peer_failure("damaged_save")
def test_a_kill_loses_no_acknowledged_turn_and_leaves_no_half_turn(tmp_path):
    with Player(tmp_path) as player:
        opening = player.orchard()
    known, chance = {opening.node}, random.Random(1)
    for _ in range(KILLS):
        acknowledged = play_until_killed(tmp_path, opening.story, opening.node, chance)
        assert all(finding.ok for finding in check_health(tmp_path))
        with Player(tmp_path) as player:
            resumed = player.open(opening.story)
            saved = {node.id for node in player.timeline(1_000_000)}
            unacknowledged = saved - known - {view["node"] for view in acknowledged}
            # At most the one command in flight got through, and then all of it did.
            assert unacknowledged <= {resumed.node}
            assert unacknowledged or resumed.node in (acknowledged[-1]["node"], opening.node)
            for view in acknowledged:
                assert player.rewind(view["node"]).model_dump(mode="json") == view
            assert resumed.beats
            assert known <= saved
            known = saved
        with closing(sqlite3.connect(player.save_file)) as database:
            assert not database.execute("SELECT id FROM branches EXCEPT SELECT branch FROM nodes").fetchall()
