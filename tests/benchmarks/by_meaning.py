"""Recall with and without an embeddings server: `python -m tests.benchmarks.by_meaning URL MODEL [LOCOMO]`.

With a LoCoMo file it asks that file's questions, and otherwise the Chinese set's. It also tries model-written
lines that have nothing to do with the conversations, and counts those that bring back something more.
"""

import json
import os
import sys
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from app.model_flags import EMBEDDINGS_KEY_VARIABLE
from engine.connecting import ModelEndpoint
from engine.remembering.recalling import recollect
from tests.benchmarks import chinese_recall, locomo
from tests.player import Player

UNRELATED = {
    "en": (
        "Tungsten has the highest melting point of any metal.",
        "The stapler jammed on the third page.",
        "Is the tariff on imported cement still in force?",
        "My left shoelace keeps coming undone.",
        "The drain under the sink is gurgling.",
        "Prime numbers get rarer as they grow.",
        "Where did I put the spare fuses?",
        "Submarines use ballast tanks to dive.",
        "I need to renew my parking permit.",
        "The Hittites smelted iron in Anatolia.",
    ),
    "zh": (
        "钨是熔点最高的金属。",
        "订书机卡住了。",
        "进口水泥还收关税吗？",
        "左脚的鞋带老是松开。",
        "下水道咕噜咕噜响。",
        "质数越大越稀少。",
        "备用保险丝放哪儿了？",
        "潜艇靠压载舱下潜。",
        "停车证该续期了。",
        "赫梯人很早就会炼铁。",
    ),
}


class TendingPlayer(Player):
    def open(self, story):
        view = self.run(self.game.open(story))
        if error := self.tend(0, imported=True).embedding_error:
            sys.exit(error)
        return view

    def strays(self):
        """Of each unrelated line: whether a turn would recall anything that its words alone would not."""
        at, game = self.game._open, self.game

        async def in_a_turn(line, near):
            found = await game._read(lambda c: recollect(c, at.book, at.position, line, near))
            return {each.memory.trace.key for each in found.recalled}

        for line in UNRELATED[at.book.lang[:2]]:
            near = self.run(game._tender.near(at.book, at.position, line, in_a_turn=False))
            yield bool(self.run(in_a_turn(line, near)) - self.run(in_a_turn(line, {})))


def main(url, model, path=None):
    if path:
        scores, samples = locomo.scores, json.loads(Path(path).read_bytes())
    else:
        chats = sorted(chinese_recall.CHATS.glob("*.yaml"))
        scores, samples = chinese_recall.scores, [yaml.safe_load(each.read_bytes()) for each in chats]
    endpoint = ModelEndpoint(url, model, os.environ.get(EMBEDDINGS_KEY_VARIABLE))
    groups, strays = defaultdict(list), []
    for name, embedder in (("words alone", None), ("with meaning", endpoint)):
        with TemporaryDirectory() as scratch, TendingPlayer(Path(scratch, "data")) as player:
            player.use_embedder(embedder)
            for sample in samples:
                groups[name] += [recalls for *_, recalls in scores(player, sample, Path(scratch))]
                strays += player.strays() if embedder else ()
    locomo.print_figures(groups)
    print(f"Unrelated lines that recalled something by meaning: {sum(strays)} of {len(strays)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
