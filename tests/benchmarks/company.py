"""Who speaks among five, and what company adds to a turn: `python -m tests.benchmarks.company`."""

import statistics
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

from tests.benchmarks.timing import timed
from tests.engine.company.circle import gather, speakers
from tests.engine.company.test_who_speaks import TO_NOBODY
from tests.player import Player

TURNS = 200
CASTS = (("xiaoman",), ("nana", "xiaoman", "shenyan"), ("cleo", "ben", "ada", "eve", "dot"))


def main():
    with tempfile.TemporaryDirectory() as folder, Player(Path(folder, "data")) as player:
        player.packs()
        for cast in CASTS:
            beginning = timed(player.new, "film_night") if "nana" in cast else timed(gather, player, *cast)
            dice, times, turns = Random(7), [], Counter()
            for _ in range(TURNS):
                line = dice.choice(TO_NOBODY)
                times.append(timed(player.say, line) if line else timed(player.wait))
                turns.update(speakers(player.view()))
            median, p95 = statistics.median(times), statistics.quantiles(times, n=20)[-1]
            print(f"{len(cast)}: begins in {beginning:.0f} ms; turn median {median:.1f} ms, p95 {p95:.1f} ms")
            print("   turns spoken in:", dict(turns.most_common()))


if __name__ == "__main__":
    main()
