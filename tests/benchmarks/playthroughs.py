"""How the built-in story plays: `python -m tests.benchmarks.playthroughs [PLAYS]`, half in each language."""

import re
import statistics
import sys
from collections import Counter

from engine.language.writing import HAN
from engine.packs.fields import Wording, find_all
from tests.content.plays import play_through, source


def size(texts):
    text = " ".join(texts)
    return len(re.findall(f"[{HAN}]", text)) or len(text.split())


def main():
    count = int(sys.argv[1]) if sys.argv[1:] else 500
    texts = list(find_all(Wording, source().pack))
    print(f"written: {size(t.en for t in texts):,} words, {size(t.zh for t in texts):,} Chinese characters")
    for silent in (False, True):
        plays = [play_through(("en", "zh-CN")[seed % 2], seed, silent=silent) for seed in range(count)]
        turns = [play.turns for play in plays]
        print("by Continue" if silent else "by suggestion")
        print(f"  turns: median {statistics.median(turns)}, {min(turns)} to {max(turns)}")
        for unit, half in (("words", plays[::2]), ("characters", plays[1::2])):
            read = statistics.median(size(beat.text for beat in play.told) for play in half)
            print(f"  median {unit} read: {read}")
        print(f"  endings: {Counter(play.ending for play in plays).most_common()}")
        print(f"  secrets in a view or prompt too early: {sum(len(play.leaks) for play in plays)}")
        print(f"  suggestions not understood: {Counter(line for p in plays for line in p.misunderstood)}")


if __name__ == "__main__":
    main()
