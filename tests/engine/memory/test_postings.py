"""What is carried from turn to turn must be what the index would say."""

from random import Random

from engine.language.keywords import index_terms
from engine.store import memories, postings
from engine.store.lineage import Lineage

LINES = (
    "My cat Biscuit likes the lamp.",
    "The lamp is out.",
    "我的猫喜欢灯。",
    "Xiaoman, leave us.",
    "Xiaoman, come in.",
)
ASKED = [index_terms(words) for words in ("cat", "lamp", "cat lamp", "猫", "喜欢", "zebra")]


def test_kept_answers_follow_turns_rewinds_and_who_was_there(player):
    dice, nodes, sizes = Random(3), [player.new("film_night", "en", 1).node], set()

    def compare(connection):
        lineage = Lineage(connection, int(player.view().node))
        for terms in ASKED:
            for who in ("nana", "xiaoman"):
                limit = dice.choice((1, 3, 50))
                fresh = memories.holding(connection, lineage, terms, limit, who)
                assert postings.holding(connection, lineage, terms, limit, who) == fresh
                sizes.add(len(fresh))

    for step in range(1, 40):
        if step % 13 == 0:
            player.rewind(dice.choice(nodes))
        else:
            nodes.append((player.regenerate() if step % 13 == 5 else player.say(dice.choice(LINES))).node)
        player.game._worker.submit(player.game._library.read, compare).result()
    assert {0, 1, 3} < sizes
