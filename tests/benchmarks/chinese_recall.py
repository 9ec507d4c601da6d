"""Evidence recall in Chinese: `python -m tests.benchmarks.chinese_recall [--misses]`.

The conversations in chinese_chats/ are model-written and their questions model-labelled. The two speakers
alternate, the player first; a line's `[label]` is what a question cites. Each is imported as a chat log and
asked through `recall`. The figure is the share of a question's evidence lines that come back, averaged.
"""

import json
import re
import sys
from collections import defaultdict
from datetime import datetime, timedelta
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

import yaml

from engine.language.writing import fold
from tests.benchmarks.locomo import LIMITS, print_figures
from tests.player import NOW, Player

CHATS = Path(__file__).with_name("chinese_chats")


def messages(chat):
    """Of each line: its label, if any, and the message."""
    for began, lines in chat["days"].items():
        start = datetime.fromisoformat(began).replace(tzinfo=NOW.tzinfo)
        for place, line in enumerate(lines.splitlines()):
            label, text = re.fullmatch(r"(?:\[(.+?)\] )?(.+)", line).groups()
            message = {
                "name": chat["character" if place % 2 else "player"],
                "is_user": not place % 2,
                "send_date": (start + timedelta(minutes=place)).isoformat(),
                "mes": text,
            }
            yield label, message


def is_traditional(text):
    return any(fold(letter) != letter for letter in re.findall(r"[\u4e00-\u9fff]", text))


def scores(player, chat, scratch):
    """Of each question: itself, its groups, and its recall at each limit."""
    log = scratch / "chat.jsonl"
    header = {"user_name": chat["player"], "character_name": chat["character"]}
    log.write_text("\n".join(map(json.dumps, [header, *(m for _, m in messages(chat))])), encoding="utf-8")
    player.open(player.install(log).stories[0])
    texts = {label: message["mes"] for label, message in messages(chat) if label}
    for category, questions in chat["questions"].items():
        for question, labels in questions.items():
            evidence = [texts[label] for label in labels.split()]
            quotes = [memory.quote for memory in player.recall(question, max(LIMITS))]
            crosses = is_traditional(question) != is_traditional("".join(texts.values()))
            yield (
                question,
                (category, "script: other" if crosses else "script: same", "whole"),
                [fmean(line in quotes[:limit] for line in evidence) for limit in LIMITS],
            )


def main(arguments):
    groups = defaultdict(list)
    with TemporaryDirectory() as scratch, Player(Path(scratch, "data")) as player:
        for path in sorted(CHATS.glob("*.yaml")):
            for question, names, recalls in scores(player, yaml.safe_load(path.read_bytes()), Path(scratch)):
                for name in names:
                    groups[name].append(recalls)
                if "--misses" in arguments and recalls[0] < 1:
                    print(path.stem, question, *(f"{each:.2f}" for each in recalls))
    print_figures(groups)


if __name__ == "__main__":
    main(sys.argv[1:])
