"""The cost of recall by meaning at 100,000 memories: `python -m tests.benchmarks.many_vectors`.

Every memory is given a random vector. The times are the processor's, as medians, and leave out the request.
"""

import random
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from engine.store import memories, vectors
from engine.store.lineage import Lineage
from engine.store.memories import Indexed, Place
from engine.tending import meaning
from engine.tending.space import Space
from engine.tending.yardsticks import yardsticks
from tests.embedding_model import embedding_model
from tests.player import Player

TURNS, LINES_A_TURN = 25, 4000


def milliseconds(work):
    def once():
        start = time.thread_time()
        work()
        return time.thread_time() - start

    return f"{1000 * median(once() for _ in range(9)):.0f} ms"


def measure(connection, at, dimensions):
    lineage, dice, who = Lineage(connection, at.here.id), random.Random(0), "odile"
    model, vector_of = str(dimensions), embedding_model(dimensions=dimensions)
    space = Space.measured([vector_of(text) for text in yardsticks("en")])
    query = space.packed(vector_of("a query"))
    vectors.put(
        connection,
        model,
        {each.id: dice.randbytes(len(query)) for each in memories.newest(connection, lineage)},
    )
    signs = vectors.beginnings(connection, lineage, model, space.sign_bytes)
    steps = {
        "read during the request": lambda: vectors.beginnings(connection, lineage, model, space.sign_bytes),
        "ranked after it": lambda: meaning.nearest(connection, lineage, who, model, space, signs, query),
        "looking for new lines": lambda: vectors.lacking(connection, lineage, model, who, imported=False),
    }
    times = "; ".join(f"{name} {milliseconds(work)}" for name, work in steps.items())
    print(f"{dimensions} dimensions, {len(query)} bytes a line: {times}")


def fill_and_measure(connection, at):
    lineage = Lineage(connection, at.here.id)
    trace = next(memories.newest(connection, lineage)).trace
    lines = [Indexed(trace._replace(number=50 + n), ["word"], False, False) for n in range(LINES_A_TURN)]
    for depth in range(1, TURNS + 1):
        memories.add(connection, Place(at.story, at.here.id, lineage.at(depth)), lines)
    for dimensions in (384, 1536):
        measure(connection, at, dimensions)


def main():
    with TemporaryDirectory() as scratch, Player(Path(scratch)) as player:
        player.orchard()
        for _ in range(TURNS):
            player.wait()
        game = player.game

        def work():
            with game._library.database.writing() as connection:
                fill_and_measure(connection, game._open.position)

        game._worker.submit(work).result()


if __name__ == "__main__":
    main()
