"""What a player meets after random harm to a save: `python -m tests.engine.store.harming 3000`."""

import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

from engine.errors import GameError
from engine.store.backups import Backups
from engine.store.soundness import verify
from tests.engine.store.samples import sample_in
from tests.player import Player

PAGE = 4096
REFUSALS = ("save_damaged", "save_too_new")


def harm(save, dice):
    """Most of a small save is unused, so flips aim at bytes that are not zero and at their neighbours."""
    content = bytearray(save.read_bytes())
    if dice.random() < 0.1:
        for start in dice.sample(range(0, len(content), PAGE), dice.randint(1, 3)):
            content[start : start + PAGE] = bytes(PAGE)
        how = "zeroed"
    else:
        page = dice.randrange(0, len(content), PAGE)
        used = [at for at in range(page, page + PAGE) if any(content[at : at + 2])] or [page]
        content[dice.choice(used)] ^= 1 << dice.randrange(8)
        how = "flipped"
    save.write_bytes(content)
    return how


def session(data_dir):
    """What was seen, by kind. A refusal ends it."""
    seen = {"listed": [], "told": [], "labels": []}
    with Player(data_dir) as player:
        cards = [*player.stories(), *player.stories(binned=True)]
        seen["listed"] = sorted(card.id for card in cards)
        for card in sorted(cards, key=lambda card: card.id):
            if card.binned_at:
                player.restore(card.id)
            view, chart = player.open(card.id), player.map()
            seen["labels"] += [card, chart, player.journal(), player.draft(), player.place()]
            seen["told"] += [view, player.backlog(), [node.id for node in chart.nodes]]
            if not view.ending:
                seen["told"] += [player.say("I kick a hive").beats, player.inspect().state_hash]
    return seen


def outcome(data_dir, right):
    """What the player met, whether a full check finds fault, and whether a backup was made."""
    backups = Backups(data_dir, ())
    try:
        verify(backups.save)
        found = False
    except GameError as error:
        if error.code not in REFUSALS:
            raise
        found = True
    try:
        seen = session(data_dir)
        met = next((f"other {kind}" for kind in right if seen[kind] != right[kind]), "right")
    except GameError as error:
        met = error.code
    return met, found, bool(backups.listed())


def trials(scratch, seeds):
    right = session(sample_in(scratch / "sound").parent)
    for seed in seeds:
        with tempfile.TemporaryDirectory(dir=scratch) as folder:
            how = harm(sample_in(Path(folder)), random.Random(seed))
            yield seed, how, *outcome(Path(folder), right)


def main():
    counts, examples = Counter(), {}
    with tempfile.TemporaryDirectory() as scratch:
        for seed, *kind in trials(Path(scratch), range(int(sys.argv[1]))):
            counts[tuple(kind)] += 1
            examples.setdefault(tuple(kind), seed)
    print("Harm, what was met, found by a check, backed up:")
    for kind, count in sorted(counts.items()):
        print(f"{count:5} {kind}, such as seed {examples[kind]}")


if __name__ == "__main__":
    main()
