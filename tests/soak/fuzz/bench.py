"""What a target works with: a scratch folder, a game and a mock server, and the checks that they share."""

import sqlite3
from collections import Counter
from contextlib import ExitStack, closing
from functools import cached_property

from pydantic_core import to_json

from engine.errors import GameError
from tests.audio_server import AudioServer
from tests.player import Player

LINES = ("Hello, my name is Ann. Is the ferry late?", "渡船来了吗？")
_STORED = (
    "SELECT id, title, current_node, binned_at FROM stories",
    "SELECT hash, current FROM packs",
    "SELECT count(*) FROM nodes",
    "SELECT * FROM bookmarks",
    "SELECT * FROM novels",
    "SELECT * FROM errands",
)


class Refused(Exception):
    """The input was turned away properly, which ends its case. Any `GameError` after that is a fault."""


class Bench(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self.folder = folder
        self.counts = Counter()
        self.input = b""
        """Of the present case, to be kept if it fails."""

    @cached_property
    def player(self):
        player = self.enter_context(Player(self.folder / "data"))
        player.packs()
        return player

    @cached_property
    def server(self):
        return self.enter_context(closing(AudioServer()))

    def file(self, name, content):
        self.input, path = content, self.folder / "files" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
        return path

    def attempt(self, read, *arguments, **keywords):
        try:
            return read(*arguments, **keywords)
        except GameError as error:
            assert error.code != "internal", error.message
            assert error.message.strip(), "A refusal gives no reason"
            assert len(error.message) < 20_000, "A refusal repeats the input at length"
            error.message.encode()
            raise Refused from None

    def change(self, write, *arguments, **keywords):
        """As `attempt`, for what may write to the save."""
        before = self.stored()
        try:
            return self.attempt(write, *arguments, **keywords)
        except Refused:
            assert self.stored() == before, "A refusal changed the save"
            raise

    def stored(self):
        with closing(sqlite3.connect(self.player.save_file)) as save:
            return [save.execute(query).fetchall() for query in _STORED]

    def play_on(self, lines=LINES):
        """The open story takes turns, opens again as it was left, and leaves in every form."""
        player = self.player
        self.counts["played"] += 1
        for line in lines:
            if not player.view().ending:
                to_json(player.say(line))
        left = player.view()
        assert player.open(left.story).beats == left.beats, "It opens otherwise than it was left"
        to_json([player.stories(), player.journal(), player.album(), player.backlog(), player.timeline()])
        to_json([player.export(form) for form in ("html", "markdown")])
        return player.export_story(left.story)

    def verify_the_save(self):
        if "player" in vars(self):
            self.player.run(self.player.game.keeper.back_up())
