"""One run of the game on a home: a data folder, and beside it a folder for exports."""

import json
import random
import secrets
import sys
from collections.abc import Callable
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from datetime import timedelta
from functools import cache, cached_property
from itertools import chain
from pathlib import Path
from unittest.mock import patch

from engine.data_folder import DataFolder
from tests.embedding_model import embedding_model
from tests.engine.canon.refining.scribe import faithful, kind_of
from tests.engine.daily.harbour import MONDAY_EVENING, THINGS
from tests.model_server import ModelServer, prompt_text, turn_json
from tests.player import Player

A_TAKEOVER = timedelta(hours=1)
"""Longer than any job's lease."""
_OF_PASSING_USE = ("engine.files", "engine.store")


@dataclass(frozen=True)
class Step:
    name: str
    work: Callable[["Session"], object]
    in_parts: bool = False
    """It is several transactions by design, so a kill may leave it to be taken up again."""
    waits: timedelta = timedelta(minutes=1)
    """How long after the one before it comes."""
    holds: Callable[[Path], None] = lambda _home: None
    """Asserts what it promises of the backups, once it is done."""


@dataclass(frozen=True)
class Scenario:
    kind: str
    name: str
    prepare: Callable[["Session"], object]
    steps: list[Step]
    resumes: bool = False
    """The game is running, with its last story open, when a step begins."""

    def time_of(self, index):
        return sum((step.waits for step in self.steps[: index + 1]), MONDAY_EVENING)


class Session:
    """`restarts` counts the kills that this home has been through."""

    def __init__(self, home, restarts=0):
        self.home, self.data, self.out = home, home / "data", home / "out"
        self.now, self.lateness = MONDAY_EVENING, restarts * A_TAKEOVER
        self.folder = DataFolder(self.data, lambda: self.now)
        self._held = ExitStack()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._held.close()

    @cached_property
    def player(self):
        with _ids_drawn_from("the start"):
            return self._held.enter_context(Player(self.data, self.now))

    @cached_property
    def model(self):
        server = ModelServer()
        self._held.callback(server.close)
        server.when_idle = lambda: _answer(server)
        return server.endpoint()

    def set_clock(self, now):
        self.now = now
        if "player" in vars(self):
            self.player.now = now

    def get_ready(self, scenario, index):
        if scenario.resumes:
            self.set_clock(scenario.time_of(index) + self.lateness)
            self.resume()

    def resume(self):
        self.player.open(self.player.stories()[0].id)
        self.wait_for_jobs()

    def wait_for_jobs(self):
        self.player.stories()  # It queues behind them.

    def take(self, scenario, index):
        self.set_clock(scenario.time_of(index))
        with _ids_drawn_from(f"{scenario.name} {index}"):
            scenario.steps[index].work(self)


@contextmanager
def _ids_drawn_from(seed):
    """So that a step gives the same rows each time. Drafts and leases keep their random names."""
    dice_of = cache(lambda module: random.Random(f"{seed} {module}"))

    def dice():
        caller = sys._getframe(2).f_globals["__name__"]
        return random.SystemRandom() if caller.startswith(_OF_PASSING_USE) else dice_of(caller)

    with patch.multiple(
        secrets,
        token_hex=lambda size: dice().randbytes(size).hex(),
        token_bytes=lambda size=32: dice().randbytes(size),
        randbits=lambda bits: dice().getrandbits(bits),
    ):
        yield


_vector_of = cache(embedding_model(dimensions=64))


def _answer(server):
    body = server.requests[-1]
    if "messages" not in body:
        server.embed(_vector_of)
    elif "one JSON object: {" not in (prompt := prompt_text(body)) or '"beats"' in prompt:
        # Words that another speaker has just said would be left out.
        words = " ".join(random.Random(prompt).sample(THINGS, 4))
        server.reply(turn_json(["The wind drops.", {"kind": "dialogue", "text": f"Mind the {words}."}]))
    elif kind_of(prompt) == "gists":
        quoted = [json.loads(row.partition(": ")[2]) for row in prompt.splitlines() if row[:1].isdigit()]
        gists = [{"line": number, "gist": text.rstrip(".")} for number, text in enumerate(quoted, 1)]
        title = " ".join(list(chain(*map(str.split, quoted)))[1:3])
        server.reply(json.dumps({"gists": gists, "title": title}))
    else:
        server.reply(json.dumps(faithful(prompt)))
