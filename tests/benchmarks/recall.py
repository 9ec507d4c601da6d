"""Times `recall` through the facade on 100,000 memories: `python -m tests.benchmarks.recall [FOLDER]`.

Three chats of made-up words are imported. In the last, every tenth turn was regenerated and the story went
on from the new reply, so the way from the root crosses 5,000 branches. With FOLDER the save is kept.
"""

import sqlite3
import statistics
import sys
import time
from contextlib import closing
from datetime import timedelta
from itertools import accumulate
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from engine import chats, growing
from tests.engine.importers.foreign import log, said
from tests.player import NOW, Player

MEMORIES, VOCABULARY, SAMPLES, TARGET_MS = 100_000, 20_000, 60, 15
TURNS_A_BRANCH = 10
# Words are as unequal as a language's: the commonest is in about half of all lines.
_ZIPF = list(accumulate(1 / rank for rank in range(1, VOCABULARY + 1)))


class Tongue:
    def __init__(self, chinese):
        self.dice, self.chinese = Random(1), chinese
        letters = [chr(0x5000 + n) for n in range(3000)] if chinese else "aeioubcdfghklmnprst"
        lengths = (1, 2, 2, 2) if chinese else range(4, 10)
        self.words = [
            "".join(self.dice.choices(letters, k=self.dice.choice(lengths))) for _ in range(VOCABULARY)
        ]

    def join(self, words):
        return ("" if self.chinese else " ").join(words)

    def prose(self, length):
        return self.join(self.dice.choices(self.words, cum_weights=_ZIPF, k=length))

    def queries(self):
        sample, date = self.dice.sample, "2030年6月3日" if self.chinese else "3 June 2030"
        return {
            "one rare word": lambda: self.dice.choice(self.words[-5000:]),
            "one very common word": lambda: self.dice.choice(self.words[:5]),
            "six very common words": lambda: self.join(sample(self.words[:10], 6)),
            "a question": lambda: self.prose(6),
            "a question with a date": lambda: f"{date} {self.prose(4)}",
            "a long line": lambda: self.prose(60),
        }


def write_chat(path, name, tongue, regenerated):
    lines = []
    for number in range(MEMORIES):
        line = said(name if number % 2 else "Ann", tongue.prose(tongue.dice.randint(4, 20)))
        line["send_date"] = (NOW - timedelta(minutes=5 * (MEMORIES - number))).isoformat()
        if regenerated and number % (2 * TURNS_A_BRANCH) == 1:
            line |= {"swipes": [line["mes"], tongue.prose(12)], "swipe_id": 0}
        lines.append(line)
    path.write_bytes(log({"chat_metadata": {}}, *lines))


def import_as_played(player, path):
    """An import keeps the chosen swipe on its branch. In play the chosen take is the last, a new one."""
    takes_of, add_node = chats.takes_of, growing.add_node
    last = None

    def from_the_last_take(book, _first_take, exchange):
        nonlocal parent
        parent = last
        return takes_of(book, parent, exchange)

    def add(connection, book, story, _parent, *take):
        nonlocal last
        return (last := add_node(connection, book, story, parent, *take))

    parent = None
    with patch.object(chats, "takes_of", from_the_last_take), patch.object(growing, "add_node", add):
        (story,) = player.install(path).stories
    player.open(story, str(last.here.id))


def open_chat(player, folder, name, chinese, regenerated):
    if not any(each.title == name for each in player.stories()):
        write_chat(chat := folder / "chat.jsonl", name, Tongue(chinese), regenerated)
        import_as_played(player, chat)
        chat.unlink()
    story = player.open(next(each.id for each in player.stories() if each.title == name)).story
    with closing(sqlite3.connect(player.save_file)) as save:
        memories, branches = save.execute(
            "SELECT count(*), count(DISTINCT branch) FROM memories JOIN nodes ON nodes.id = node"
            " WHERE story = ?",
            [story],
        ).fetchone()
    print(f"{name}: {memories:,} memories on {branches:,} branches", flush=True)


def timed(player, query):
    """Milliseconds on the wall and of the processor, which a busy machine does not stretch as much."""
    wall, processor = time.perf_counter(), time.process_time()
    found = player.recall(query)
    return (time.perf_counter() - wall) * 1000, (time.process_time() - processor) * 1000, len(found)


def spread(times):
    return f"median {statistics.median(times):5.1f}, p95 {statistics.quantiles(times, n=20)[-1]:5.1f}"


def main(folder):
    folder.mkdir(parents=True, exist_ok=True)
    with Player(folder / "data") as player:
        player.game._watch.stop()  # A backup of so large a save would run all through the timing.
        for name, chinese, regenerated in (("English", 0, 0), ("Chinese", 1, 0), ("Branched", 0, 1)):
            open_chat(player, folder, name, chinese, regenerated)
            for kind, query in Tongue(chinese).queries().items():
                wall, processor, found = zip(*(timed(player, query()) for _ in range(SAMPLES)), strict=True)
                times = f"wall {spread(wall)}; processor {spread(processor)}"
                print(f"  {kind:23} {times} ms (target {TARGET_MS}); {statistics.fmean(found):.0f} found")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(sys.argv[1] if sys.argv[1:] else scratch))
