"""A story of years of daily life, made in minutes.

Three weeks of evenings are really played, with a different line each turn, in English and Chinese. Those
nodes are then saved again and again, with their dates, depths and turn numbers moved on, through the function
that saves every turn, a thousand to a transaction. So the hashes, checkpoints, notes, memories, search index
and consolidation are the game's own. Every hundred nodes the last ten are taken back and told again, so the
path to the newest node goes through every branch.
"""

import gc
import re
from collections import deque
from contextlib import closing
from datetime import date, timedelta
from functools import cache
from itertools import count, islice
from pathlib import Path
from random import Random

from engine import growing
from engine.remembering import consolidating
from engine.state.node import Node
from engine.store import paths
from engine.store.database import Database
from tests.benchmarks import details, gestures, intents
from tests.player import NOW, Player

FIRST_EVENING = NOW.replace(hour=18, minute=30)
BETWEEN_LINES = timedelta(seconds=40)
DAYS_PLAYED, TURNS_A_DAY = 21, 48
TURNS_PLAYED = DAYS_PLAYED * TURNS_A_DAY
NODES_TO_A_BRANCH, TAKEN_BACK = 100, 10
_TO_A_TRANSACTION = 1000
_TYPING = Path(__file__).parents[1] / "content" / "test_typing_lines.yaml"
_DATE = re.compile(r'(?<=")\d{4}-\d\d-\d\d(?=[T"])')
_TURN = re.compile(r'(?:(?<=turn":)|(?<="depth":)|(?<="since":))[1-9]\d*|(?<=")[1-9]\d*(?=\.\d+")')


@cache
def typed_lines():
    """Deeds, questions, personal details and gestures, shuffled. None hurts her, which would end the talk."""
    lines = [each["text"] for each in intents.read_lines(_TYPING)["lines"]]
    lines += [row.split(" =>")[0] for row in details.LINES.read_text("utf-8").splitlines() if " =>" in row]
    lines += [line for path in gestures.FILES for line, _ in gestures.labelled(path)]
    lines = sorted({line for line in lines if line.strip() and gestures.reading(line) not in gestures.COSTLY})
    Random(1).shuffle(lines)
    return lines


class LongStory:
    def __init__(self, folder):
        self.folder, self.now = folder, FIRST_EVENING
        with Player(folder, self.now) as player:
            self.id, self._file = player.new("nana", "en", 1, time="real").story, player.save_file
            for turn, line in enumerate(typed_lines()[:TURNS_PLAYED]):
                day, minute = divmod(turn, TURNS_A_DAY)
                self.now = player.now = FIRST_EVENING + timedelta(days=day) + minute * BETWEEN_LINES
                player.say(line)
            self._tip = int(player.view().node)
        with closing(Database(self._file)) as database, database.reading() as connection:
            _opening, *played = reversed(list(paths.ancestors(connection, self._tip)))
        self._played = [saved.node.model_dump_json() for saved in played]
        self.nodes = 1 + len(played)

    def next_evening(self):
        return self.now.replace(hour=FIRST_EVENING.hour, minute=FIRST_EVENING.minute) + timedelta(days=1)

    def grow(self, nodes):
        gc.freeze()
        with closing(Database(self._file)) as database:
            while self.nodes < nodes:
                with database.writing() as connection:
                    self._add(connection, min(_TO_A_TRANSACTION, nodes - self.nodes))

    def _add(self, connection, nodes):
        at = paths.resume(connection, self.id, self._tip)
        book, trail = growing.book_at(connection, at.state), deque([at], TAKEN_BACK + 1)
        for number in islice(count(self.nodes), nodes):
            if number % NODES_TO_A_BRANCH == 0:
                at = trail[0]
            node = self._node_below(at.here.depth)
            at = growing.add_node(connection, book, self.id, at, node, node.applied_to(at.state))
            trail.append(at)
        self.nodes, self._tip, self.now = self.nodes + nodes, at.here.id, at.here.node.wall_time
        consolidating.run_within(connection, self.now)
        growing.leave_at(connection, book, at, self.now)

    def _node_below(self, depth):
        lap, turn = divmod(depth, len(self._played))
        later = timedelta(days=lap * DAYS_PLAYED)
        body = _DATE.sub(lambda day: str(date.fromisoformat(day[0]) + later), self._played[turn])
        return Node.model_validate_json(_TURN.sub(lambda was: str(int(was[0]) + depth - turn), body))
