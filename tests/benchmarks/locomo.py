"""Evidence recall on LoCoMo: `python -m tests.benchmarks.locomo FILE`, where FILE is in its JSON format.

Each conversation is imported as a chat log, without its picture captions, and each question of categories
1-4 goes through `recall`. The figure is the share of a question's evidence lines that come back, averaged.
"""

import json
import re
import sys
from collections import defaultdict
from datetime import UTC, datetime
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from tests.player import Player

LIMITS = (5, 10)


def messages(conversation):
    for name, session in conversation.items():
        if isinstance(session, list):
            sent = datetime.strptime(conversation[f"{name}_date_time"], "%I:%M %p on %d %B, %Y").replace(
                tzinfo=UTC
            )
            yield from (message | {"sent": sent} for message in session)


def as_log(conversation):
    yield {"user_name": conversation["speaker_a"], "character_name": conversation["speaker_b"]}
    for message in messages(conversation):
        yield {
            "name": message["speaker"],
            "is_user": message["speaker"] == conversation["speaker_a"],
            "send_date": message["sent"].isoformat(),
            "mes": message["text"],
        }


def scores(player, sample, scratch):
    """Of each question: its category, and its recall at each limit."""
    log = scratch / "chat.jsonl"
    log.write_text("\n".join(map(json.dumps, as_log(sample["conversation"]))), encoding="utf-8")
    player.open(player.install(log).stories[0])
    texts = {message["dia_id"]: message["text"].strip() for message in messages(sample["conversation"])}
    for question in sample["qa"]:
        evidence = [
            texts[each] for each in re.findall(r"D\d+:\d+", " ".join(question["evidence"])) if each in texts
        ]
        if evidence and question["category"] <= 4:
            quotes = [memory.quote for memory in player.recall(question["question"], max(LIMITS))]
            yield (
                question["category"],
                [fmean(line in quotes[:limit] for line in evidence) for limit in LIMITS],
            )


def main(path):
    groups = defaultdict(list)
    with TemporaryDirectory() as scratch, Player(Path(scratch, "data")) as player:
        for sample in json.loads(Path(path).read_bytes()):
            for category, recalls in scores(player, sample, Path(scratch)):
                for group in (sample["sample_id"], f"category {category}", "whole"):
                    groups[group].append(recalls)
    print_figures(groups)


def print_figures(groups):
    for group, rows in sorted(groups.items()):
        figures = (
            f"{100 * fmean(column):.1f}% at {n}"
            for n, column in zip(LIMITS, zip(*rows, strict=True), strict=True)
        )
        print(f"{group:14} {len(rows):4} questions: {', '.join(figures)}")


if __name__ == "__main__":
    main(sys.argv[1])
