"""The engine in a very long story: `python -m tests.benchmarks.scale [NODES]`. TMPDIR chooses the disk.

`long_story` says how that story is made. Every time is by the clock and through the facade, with the offline
storyteller, memory and feelings. A turn includes its commit, and each line is new to the story that hears it.

- The long story and a new one, both in daily life, take the same 200 lines in alternating runs of 20. So the
  new one's median turn is at 100 nodes.
- Bytes are those appended to the write-ahead log, which is all that a commit writes.
- The commit is the turn's whole transaction, with `synchronous=FULL`, at 10,000 nodes. Its baseline
  alternates with it: each message serialised, the file written, synced and renamed.
- A resume is `open` in a newly started `Game`, so SQLite's cache is empty. The modules, the parsed pack and
  the system's file cache are warm; reading the pack is part of the window's launch.
- The collector is told to pass over what a story and its first turns have loaded, with `gc.freeze`.
- No backup runs, since it would hold the log open. `tests.benchmarks.backups` times turns beside one.
"""

import gc
import json
import os
import sqlite3
import sys
import tempfile
from contextlib import closing
from datetime import timedelta
from functools import partial
from pathlib import Path
from random import Random
from statistics import median, quantiles
from unittest.mock import patch

from engine.data_folder import DataFolder
from engine.library import Library
from engine.store.paths import CHECKPOINT_EVERY
from tests.benchmarks.figure import Figure, print_table
from tests.benchmarks.long_story import BETWEEN_LINES, FIRST_EVENING, TURNS_PLAYED, LongStory, typed_lines
from tests.benchmarks.timing import timed
from tests.player import Player

TURNS, RUN, WARMING = 200, 20, 30
MESSAGES, MESSAGE_LENGTH, COMMITS = 10_000, 400, 60
REWINDS, RESUMES = 300, 10
TURN_LIMIT, GROWTH_LIMIT, COMMIT_LEAD, TRAVEL_LIMIT = 20, 1.5, 20, 50


@patch.object(DataFolder, "back_up", lambda _folder: None)
@patch.object(DataFolder, "check", lambda _folder: None)
def measure(folder: Path, nodes: int = 100_000) -> list[Figure]:
    fresh = iter(typed_lines()[TURNS_PLAYED:])
    warming, for_commits, for_turns, for_bytes = (
        [next(fresh) for _ in range(count)] for count in (WARMING, COMMITS, TURNS, TURNS)
    )
    story = LongStory(folder / "long")
    story.grow(min(nodes, MESSAGES))
    commit = _commit(story, folder / "chat.jsonl", for_commits)
    story.grow(nodes)
    with _resumed(story) as long, Player(folder / "short", long.now) as short:
        _begin(short, warming)
        _begin(short, ())
        turns = _turns(short, long, for_turns, story.nodes)
        _begin(short, ())
        written = _bytes(short, long, for_bytes, story.nodes)
        gc.freeze()
        rewinds = _rewinds(long, story.nodes)
    return [
        *turns,
        *_other_stories(folder / "short", list(fresh)),
        *written,
        *commit,
        _resume(story),
        *rewinds,
    ]


def _resumed(story):
    player = Player(story.folder, story.next_evening())
    player.open(story.id)
    gc.freeze()
    return player


def _begin(player, lines):
    player.new("nana", "en", 1, time="real")
    for line in lines:
        _say(player, line)


def _say(player, line):
    player.now += BETWEEN_LINES / 4
    return timed(player.say, line)


def _alternating(short, long, lines, take):
    """So that a busy machine slows both alike, and neither always reads a line first."""
    taken, order = {short: [], long: []}, [short, long]
    for start in range(0, len(lines), RUN):
        for player in order:
            taken[player] += [take(player, line) for line in lines[start : start + RUN]]
        order.reverse()
    return taken[short], taken[long]


def _turn(name, times):
    return Figure(
        name, median(times), "ms", f"95th percentile {quantiles(times, n=20)[-1]:.1f} ms", TURN_LIMIT
    )


def _turns(short, long, lines, nodes):
    early, late = _alternating(short, long, lines, _say)
    growth = median(late) / median(early)
    return [
        _turn("Turn in daily life, 100 nodes", early),
        _turn(f"Turn in daily life, {nodes:,} nodes", late),
        Figure(
            f"Turn at {nodes:,} nodes", growth, "times", f"at 100 nodes: {median(early):.1f} ms", GROWTH_LIMIT
        ),
    ]


def _other_stories(folder, lines):
    by_language = {
        "en": list(filter(str.isascii, lines)),
        "zh-CN": [each for each in lines if not each.isascii()],
    }
    with Player(folder, FIRST_EVENING) as player:
        for name, pack in (("Turn in the story", "nana"), ("Turn in a company of three", "film_night")):
            times = []
            for lang, typed in by_language.items():
                player.new(pack, lang, 1)
                gc.freeze()
                for number, line in enumerate(typed[: WARMING + TURNS // 2]):
                    if player.view().ending:
                        player.new(pack, lang, 1)
                    times += [_say(player, line)] * (number >= WARMING)
            yield _turn(name, times)


def _bytes(short, long, lines, nodes):
    early, late = (sum(each) / len(each) / 1000 for each in _alternating(short, long, lines, _logged))
    return [
        Figure(
            f"Written per turn, {nodes:,} nodes",
            late / early,
            "times",
            f"{late:.0f} kB; at 100 nodes: {early:.0f} kB",
            GROWTH_LIMIT,
        )
    ]


def _logged(player, line):
    with closing(sqlite3.connect(player.save_file)) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    _say(player, line)
    player.stories()  # It waits for any consolidation that follows the turn.
    return Path(f"{player.save_file}-wal").stat().st_size


def _commit(story, chat_file, lines):
    dice, commits, rewrites, save = Random(1), [], [], Library._commit
    chat = [_message(number, dice) for number in range(MESSAGES)]

    def timed_save(*arguments):
        saved = []
        commits.append(timed(lambda: saved.append(save(*arguments))))
        return saved[0]

    with _resumed(story) as player, patch.object(Library, "_commit", timed_save):
        for start in range(0, len(lines), RUN // 2):
            for line in lines[start : start + RUN // 2]:
                _say(player, line)
            rewrites += [timed(_rewrite, chat_file, chat) for _ in range(3)]
    ours, theirs, size = median(commits), median(rewrites), chat_file.stat().st_size / 1e6
    baseline = (
        f"{ours:.2f} ms; rewriting {MESSAGES:,} messages as JSON Lines ({size:.1f} MB): {theirs:.1f} ms"
    )
    return [
        Figure(f"Commit at {story.nodes:,} nodes", theirs / ours, "times faster", baseline, COMMIT_LEAD, True)
    ]


def _message(number, dice):
    text = " ".join(dice.choices(typed_lines(), k=40))[:MESSAGE_LENGTH]
    sent = (FIRST_EVENING + timedelta(minutes=number)).isoformat()
    return {
        "name": "Robin" if number % 2 else "Nana",
        "is_user": bool(number % 2),
        "send_date": sent,
        "mes": text,
    }


def _rewrite(path, chat):
    partly = path.with_suffix(".part")
    with partly.open("wb") as file:
        file.write("\n".join(map(json.JSONEncoder(ensure_ascii=False).encode, chat)).encode())
        file.flush()
        os.fsync(file.fileno())
    partly.replace(path)


def _travel(name, times):
    return Figure(
        name, max(times), "ms", f"the worst of {len(times)}; median {median(times):.1f} ms", TRAVEL_LIMIT
    )


def _rewinds(player, nodes):
    """To nodes of any branch. Half are just short of a checkpoint, where the replay is longest."""
    with closing(sqlite3.connect(player.save_file)) as connection:
        depths = dict(connection.execute("SELECT id, depth FROM nodes"))
    furthest = [node for node, depth in depths.items() if (depth + 1) % CHECKPOINT_EVERY == 0]
    dice = Random(1)
    targets = [dice.choice(among) for _ in range(REWINDS // 2) for among in (list(depths), furthest)]
    times = [timed(player.rewind, str(node)) for node in targets]
    player.rewind(str(furthest[-1]))
    return [_travel(f"Rewind, {nodes:,} nodes", times)]


def _resume(story):
    times = []
    for _ in range(RESUMES):
        with Player(story.folder, story.next_evening()) as player:
            times.append(timed(partial(player.open, story.id)))
    return _travel(f"Resume, {story.nodes:,} nodes", times)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print_table(measure(Path(scratch), *map(int, sys.argv[1:])))
