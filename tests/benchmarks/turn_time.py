"""Engine time for an offline turn, commit included: `python -m tests.benchmarks.turn_time [FOLDER]`.

The save goes in a temporary folder inside FOLDER, so that the disk under test can be chosen.
"""

import statistics
import sys
import tempfile
import time
from pathlib import Path

from tests.player import Player

NODES = 10_000
SAMPLES = 400
PLAYED = (
    "Don't worry, I swear I will be back before sunrise",
    "so has this ever happened before?",
    "what are you writing there",
    "这里的冬天一直这么冷吗",
    "alright, I'll head out",
    "I take the long way round",
    "I read the logbook",
    "I fix the lamp",
)


def deepen(player, nodes):
    """Lines that pass no story time, so that the night does not end."""
    player.new("nana", "en", 1)
    for turn in range(nodes):
        player.say(f"zxqv {turn}")
    return player.view().node


def timed(action, *arguments):
    began = time.perf_counter()
    action(*arguments)
    return (time.perf_counter() - began) * 1000


def main():
    with (
        tempfile.TemporaryDirectory(dir=sys.argv[1] if sys.argv[1:] else None) as folder,
        Player(Path(folder, "small")) as small,
        Player(Path(folder, "large")) as large,
    ):
        tips = {small: deepen(small, 10), large: deepen(large, NODES)}
        turns, rewinds = {small: [], large: []}, {small: [], large: []}
        # Interleaved, so that a busy machine slows both alike.
        for _ in range(SAMPLES // len(PLAYED)):
            for player, tip in tips.items():
                rewinds[player].append(timed(player.rewind, tip))
                turns[player] += [timed(player.say, line) for line in PLAYED]
        for player, depth in ((small, 10), (large, NODES)):
            median, p95 = statistics.median(turns[player]), statistics.quantiles(turns[player], n=20)[-1]
            rewind = statistics.median(rewinds[player])
            print(f"depth {depth:>6,}: turn median {median:.2f} ms, p95 {p95:.2f} ms; rewind {rewind:.2f} ms")
        print(f"ratio of medians: {statistics.median(turns[large]) / statistics.median(turns[small]):.2f}")
        print(f"save file: {large.save_file.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
