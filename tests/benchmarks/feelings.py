"""What feeling adds to a turn and to a prompt: `python -m tests.benchmarks.feelings`.

The time is all that a turn spends inside `Feeling`, less the matching of the line, which the storyteller
would otherwise do. The tokens are her part of the prompt and the protocol's lines about it.
"""

import statistics
import time
from functools import wraps
from random import Random

from engine.storytellers.matching.matcher import Matcher
from engine.turn.budget import cost
from engine.turn.directions import protocol
from engine.turn.feeling import Feeling
from tests.engine.feeling.test_simulations import EVERYTHING
from tests.talk import ARCHETYPES, Scripted, Talk

TURNS = 250
CHINESE = (
    "你真聪明",
    "笨蛋",
    "我讨厌你",
    "对不起",
    "别生气啦",
    "我好累",
    "哈哈",
    "你还好吗？",
    "我爱你",
    "随便吧",
    "今天去了公园",
)
spent, inside = [0.0], []


def clocked(method, sign):
    @wraps(method)
    def timed(*arguments, **keywords):
        counts, began = sign > 0 or inside == [1], time.process_time()
        inside.append(sign)
        try:
            return method(*arguments, **keywords)
        finally:
            inside.pop()
            spent[0] += sign * (time.process_time() - began) * counts

    return timed


def main():
    for name in ("__init__", "hear", "answer_first", "answer_otherwise", "lines_for_a_model", "conclude"):
        setattr(Feeling, name, clocked(getattr(Feeling, name), 1))
    for name in ("best", "certain"):
        setattr(Matcher, name, clocked(getattr(Matcher, name), -1))
    for lang, lines in (("en", EVERYTHING), ("zh-CN", CHINESE)):
        for teller in ("offline", "model"):
            times, tokens = [], []
            for archetype in ARCHETYPES:
                talk = Talk(lang, archetype=archetype, model=Scripted() if teller == "model" else None)
                rules = [
                    e
                    for e in protocol(talk.book).splitlines()
                    if any(w in e for w in ('"stir"', '"heart"', "sexual"))
                ]
                for line in Random(archetype).choices(lines, k=TURNS):
                    spent[0] = 0
                    talk.say(line)
                    times.append(spent[0] * 1000)
                    if teller == "model" and talk.storyteller.prompts:
                        tokens.append(sum(map(cost, (*rules, "# Mira just now", talk.storyteller.told))))
            median, p95 = statistics.median(times), statistics.quantiles(times, n=20)[-1]
            added = f"; tokens: median {statistics.median(tokens):.0f}, most {max(tokens)}" if tokens else ""
            print(f"{lang:5} {teller:7} median {median:.2f} ms, p95 {p95:.2f} ms{added}")


if __name__ == "__main__":
    main()
