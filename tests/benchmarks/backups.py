"""The cost of keeping a save safe: `python -m tests.benchmarks.backups [TURNS...]`.

By default at 100 and 100,000 turns, which take many minutes to play. TMPDIR chooses the disk.
"""

import statistics
import sys
import tempfile
import threading
from pathlib import Path

from engine.data_folder import DataFolder
from engine.store.soundness import verify
from tests.benchmarks.timing import timed
from tests.player import NOW, Player

SAMPLES, TURNS = 3, 200


def deepen(player, nodes):
    """Lines that pass no story time, so that the night does not end."""
    player.new("nana", "en", 1)
    for turn in range(nodes):
        player.say(f"zxqv {turn}")


def report(what, times):
    print(f"  {what:<34}median {statistics.median(times):9.1f}, worst {max(times):9.1f} ms")


def start_and_close(data_dir):
    with Player(data_dir) as player:
        player.stories()


def turn_times(player):
    return [timed(player.say, f"zxqv {turn}") for turn in range(TURNS)]


def turn_times_beside_backups(player, folder):
    done = threading.Event()

    def keep_backing_up():
        while not done.wait(0.001):
            folder.back_up()

    (backing_up := threading.Thread(target=keep_backing_up)).start()
    try:
        return turn_times(player)
    finally:
        done.set()
        backing_up.join()


def measure(data_dir, turns):
    folder = DataFolder(data_dir, lambda: NOW)
    with Player(data_dir) as player:
        short = player.new("nana", "en", 2).story
        deepen(player, turns)
        print(f"{turns:,} turns, {folder.holdings().size / 1e6:.1f} MB")
        backups = []
        for _ in range(SAMPLES):
            player.say("zxqv")
            backups.append(timed(folder.back_up))
        report("backup", backups)
        report("backup when nothing has changed", [timed(folder.back_up) for _ in range(SAMPLES)])
        report("verify", [timed(verify, player.save_file) for _ in range(SAMPLES)])
        report("turn", turn_times(player))
        report("turn while a backup runs", turn_times_beside_backups(player, folder))
    report("start, list and close", [timed(start_and_close, data_dir) for _ in range(SAMPLES)])
    report(f"erase, with {len(folder.backups.listed())} backups", [timed(folder.erase, short)])


def main():
    for turns in map(int, sys.argv[1:] or (100, 100_000)):
        with tempfile.TemporaryDirectory() as scratch:
            measure(Path(scratch), turns)


if __name__ == "__main__":
    main()
