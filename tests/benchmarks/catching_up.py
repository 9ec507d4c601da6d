"""How long a story from before memories takes to open: `python -m tests.benchmarks.catching_up [TURNS]`."""

import json
import sqlite3
import sys
import tempfile
import time
from contextlib import closing
from itertools import pairwise
from pathlib import Path

from engine.store.soundness import verify
from engine.tools import check_health
from tests.player import Player


def chat_log(turns):
    """Every tenth reply has a second swipe, which is a branch."""
    yield {"user_name": "Ada", "character_name": "Ilse"}
    for turn in range(turns):
        yield {"name": "Ada", "is_user": True, "mes": f"I walked past house {turn} and saw a heron."}
        reply = f"*nods* The river was high on day {turn}. I remember it well."
        swipes = {"swipes": [reply, "Did you?"], "swipe_id": 0} if turn % 10 == 0 else {}
        yield {"name": "Ilse", "is_user": False, "mes": reply, **swipes}


def seconds_for(work):
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def main():
    turns = int(sys.argv[1]) if sys.argv[1:] else 5000
    with tempfile.TemporaryDirectory() as scratch:
        (log := Path(scratch, "chat.jsonl")).write_text("\n".join(map(json.dumps, chat_log(turns))))
        with Player(Path(scratch, "data")) as player:
            (story,) = player.install(log).stories
            with closing(sqlite3.connect(player.save_file)) as connection:
                connection.executescript("UPDATE stories SET remembered = 0; DELETE FROM checkpoints")
            steps = [time.perf_counter()]
            player.game.on_catching_up = lambda _share: steps.append(time.perf_counter())
            print(f"First opening of {turns:,} turns: {seconds_for(lambda: player.open(story)):.1f} s")
            print(f"Longest step: {max((b - a for a, b in pairwise(steps)), default=0):.2f} s")
            print(f"Second opening: {seconds_for(lambda: player.open(story)):.2f} s")
        print(f"A backup's check: {seconds_for(lambda: verify(player.save_file)):.2f} s")
        print(f"The doctor: {seconds_for(lambda: list(check_health(player.data_dir))):.1f} s")


if __name__ == "__main__":
    main()
