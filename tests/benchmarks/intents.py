"""Measures how often typed lines reach the move that they mean: python -m tests.benchmarks.intents FILE"""

import argparse
import re
import statistics
import time
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import yaml

from engine.catalogue import BUILT_IN
from engine.language.writing import HAN
from engine.packs.book import Book
from engine.packs.loading import load_pack
from engine.packs.moves import Move
from engine.rules.story import TurnBegan
from engine.state.queries import is_open
from engine.state.reducer import State
from engine.storytellers.matching import Matcher, matcher_for
from engine.storytellers.matching.repertoire import is_grave
from engine.turn.consequences import play_consequences
from engine.turn.draft import Draft, Source
from engine.turn.moves import play_move
from engine.turn.opening import begin

CONTINUE = "..."


@dataclass(frozen=True)
class Result:
    situation: str
    text: str
    means: list[str]
    chosen: str
    right: bool
    unmeant: bool
    """It made a promise or took a risk that the line did not mean."""
    seconds: float

    @property
    def language(self) -> str:
        return "zh" if re.search(f"[{HAN}]", self.text) else "en"

    def __str__(self) -> str:
        verdict, wanted = "UNMEANT" if self.unmeant else "miss", " or ".join(self.means)
        return f"{verdict} [{self.situation}] {self.text} -> {self.chosen}, not {wanted}"


def open_moves(book: Book, state: State) -> list[Move]:
    return [move for move in book.moves.values() if is_open(book, state, move)]


def reach(book: Book, seed: int, moves: list[str]) -> State:
    _, state = begin(book, "", seed, datetime(2000, 1, 1, tzinfo=UTC))
    for depth, name in enumerate(moves, 1):
        if name == CONTINUE:
            silences = [move for move in open_moves(book, state) if move.kind == "silence"]
            draft = Draft(book, state, depth=depth, action="wait")
            move = max(silences, key=lambda move: move.priority)
        else:
            move = book.moves[name]
            draft = Draft(book, state, depth=depth, action="say", line=book.say(move.suggest) or name)
        if not is_open(book, state, move):
            raise ValueError(f"'{name}' is not open after {moves[: depth - 1]}")
        draft.record([TurnBegan(turn=state.story.turn + 1)], Source("player", "benchmark"))
        play_move(draft, move)
        play_consequences(draft)
        state = draft.state
    return state


def label(move: Move | None) -> str:
    if move is None or move.kind == "unmatched":
        return "none"
    return "silence" if move.kind == "silence" else move.id


def read_lines(path: Path) -> Any:
    # Every scalar stays a string: a player's "no" is not False.
    return yaml.load(path.read_text(encoding="utf-8"), yaml.CBaseLoader)


def measure(book: Book, document: Any) -> Iterator[Result]:
    matcher = matcher_for(book)
    states = {
        name: reach(book, int(situation.get("seed", 0)), situation.get("moves") or [])
        for name, situation in document["situations"].items()
    }
    for line in document["lines"]:
        means = [line["means"]] if isinstance(line["means"], str) else line["means"]
        means = [label(book.moves[name]) if name in book.moves else name for name in means]
        began = time.perf_counter()
        move = matcher.best(states[line["in"]], line["text"])
        seconds = time.perf_counter() - began
        right = label(move) in means
        unmeant = not right and move is not None and is_grave(book, move)
        yield Result(line["in"], line["text"], means, label(move), right, unmeant, seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--pack", type=Path, default=BUILT_IN / "nana")
    arguments = parser.parse_args()
    book = Book(load_pack(arguments.pack).pack, "en")
    began = time.perf_counter()
    Matcher(book)
    built = time.perf_counter() - began
    results = list(measure(book, read_lines(arguments.file)))
    for result in results:
        if not result.right:
            print(result)
    for language in ("all", "en", "zh"):
        if marks := [result.right for result in results if language in ("all", result.language)]:
            print(f"{language}: {sum(marks)}/{len(marks)} = {sum(marks) / len(marks):.1%}")
    print(f"unmeant promises and risks: {sum(result.unmeant for result in results)}")
    times = [result.seconds * 1000 for result in results]
    median = statistics.median(times)
    print(f"build {built * 1000:.0f} ms; match median {median:.1f} ms, most {max(times):.1f} ms")


if __name__ == "__main__":
    main()
