"""The facade without the `await`, for tests that have no event loop of their own."""

import asyncio
import inspect
from datetime import datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from engine.errors import GameError
from engine.files import SAVE_FILE
from engine.game import Game

ORCHARD = Path(__file__).parent / "packs" / "orchard"
NOW = datetime(2031, 3, 9, 21, 30, tzinfo=ZoneInfo("Asia/Shanghai"))


class Player:
    def __init__(self, data_dir, now=NOW):
        self.data_dir, self.now = data_dir, now
        self.save_file = data_dir / SAVE_FILE
        self._loop = asyncio.new_event_loop()
        try:
            self.game = self.run(Game.start(data_dir, lambda: self.now))
        except GameError:
            self._loop.close()
            raise

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.run(self.game.close())
        self.run(self._loop.shutdown_asyncgens())
        self.run(self._loop.shutdown_default_executor())
        self._loop.close()

    def __getattr__(self, name):
        def call(*arguments, **keywords):
            result = getattr(self.game, name)(*arguments, **keywords)
            return self.run(result) if inspect.isawaitable(result) else result

        return call

    def run(self, awaitable):
        return self._loop.run_until_complete(awaitable)

    def restart(self):
        """Quits, starts again, and opens the same story."""
        story, model = self.view().story, self.game.model
        self.run(self.game.close())
        self.game = self.run(Game.start(self.data_dir, lambda: self.now))
        self.use_model(model)
        return self.open(story)

    def tick(self, now=None, *, watching=False):
        """All that is told, with the clock moved on to `now` or by so much."""
        self.now = self.now + now if isinstance(now, timedelta) else now or self.now
        return [*self.ring().notifications, *self.live(watching=watching).notifications]

    def orchard(self, seed=1, lang="en"):
        self.install(ORCHARD)
        return self.new("orchard", lang, seed)

    def play(self, *lines):
        for line in lines:
            self.say(line)
        return self.view()

    @property
    def state(self):
        return self.inspect().state

    @property
    def figures(self):
        return self.inspect().relationship


def words(view):
    return " ".join(beat.text for beat in view.beats)


def fails_with(code):
    return pytest.raises(GameError, check=lambda error: error.code == code)
