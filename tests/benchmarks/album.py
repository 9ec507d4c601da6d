"""Times the album over a long story: `python -m tests.benchmarks.album [MEMORIES]`."""

import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

from tests.long_acquaintance import chat_log
from tests.player import Player

WORDS = "harbour lantern orchard kettle bicycle garden letter market river window piano bread".split()  # noqa: SIM905
TURNS_A_DAY = 50


def exchanges(count):
    dice = Random(1)
    for turn in range(count):
        line, answer = (f"We talked of the {' and the '.join(dice.sample(WORDS, 3))}." for _ in range(2))
        if turn % 500 == 0:
            line = f"I like {dice.choice(WORDS)}s."
        elif turn % TURNS_A_DAY == 1:
            line = "Good evening."
        yield turn // TURNS_A_DAY * 24 + turn % TURNS_A_DAY / 30, line, answer


def milliseconds(work):
    began = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - began)


def main(memories=100_000):
    with tempfile.TemporaryDirectory() as folder, Player(Path(folder) / "data") as player:
        player.open(player.install(chat_log(Path(folder), exchanges(memories // 2))).stories[0])
        page = partial(player.album_page, limit=120)
        tasks = {
            "contents": player.album,
            "newest chapter": partial(page, "chapter", player.album().chapters[0].id),
            "oldest chapter": partial(page, "chapter", "0"),
            **{name: partial(page, name) for name in ("fading", "pinned", "facts", "habits", "loops")},
            **{f"search {words}": partial(page, "search", words) for words in ("harbour", "h", "yourself")},
        }
        for name, work in tasks.items():
            print(f"{name:20} {median(milliseconds(work) for _ in range(9)):6.1f} ms")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
