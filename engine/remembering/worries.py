"""Which of the player's pets and people she has had bad news of, whether or not a detail was read from it."""

from collections.abc import Iterator, Set

from sqlalchemy import Connection

from engine.language import tidings
from engine.language.detail import DEAR
from engine.language.detail_words import PEOPLE, PETS
from engine.language.details import Detail, slots_spoken_of
from engine.language.keywords import index_terms
from engine.language.writing import mentions
from engine.packs.fields import PLAYER
from engine.store import memories, postings
from engine.store.lineage import Lineage, depth_of, depths_of

_MOST_MENTIONS, _MOST_KEPT = 24, 64


def is_a_worry(
    connection: Connection, lineage: Lineage, who: str, detail: Detail, told_at: int, gone: set[int]
) -> bool:
    """Bad news stands until there is good: "I miss Biscuit" does not bring him back."""
    if detail.kind not in DEAR:
        return False
    holders = _holders(connection, lineage, who, detail)
    # An id names its whole path, so these fix every line that is read.
    last = depth_of(max(holders, default=0))
    grounds = who, detail, told_at, holders, lineage.at(min(last + 1, lineage.depth)), frozenset(gone)
    verdicts: dict[object, bool] = connection.info.setdefault(__name__, {})
    if grounds not in verdicts:
        if len(verdicts) >= _MOST_KEPT:
            verdicts.clear()
        lines = _lines_about(connection, lineage, who, detail, told_at, holders, gone)
        news = next((line for line in lines if tidings.is_bad(line) or tidings.is_a_relief(line)), None)
        verdicts[grounds] = news is not None and tidings.is_bad(news)
    return verdicts[grounds]


def was_just_spoken_of(connection: Connection, lineage: Lineage, who: str, dear: list[Detail]) -> bool:
    """In the last turn, so that "he" may mean one of them."""
    for each in memories.newest(connection, lineage):
        if each.trace.depth < lineage.depth:
            break
        if who in each.trace.witnesses and slots_spoken_of(each.trace.text, dear):
            return True
    return False


def _holders(connection: Connection, lineage: Lineage, who: str, detail: Detail) -> frozenset[int]:
    noun = PETS.get(detail.about) or PEOPLE.get(detail.about)
    names = (detail.value, *((noun.english[0], noun.chinese[0]) if noun else ()))
    return frozenset[int]().union(
        *(
            postings.holding(connection, lineage, terms, _MOST_MENTIONS, who)
            for terms in map(index_terms, names)
            if terms
        )
    )


def _lines_about(
    connection: Connection,
    lineage: Lineage,
    who: str,
    detail: Detail,
    told_at: int,
    holders: Set[int],
    gone: set[int],
) -> Iterator[str]:
    """The player's, the newest first: by name, as "my cat", or by a pronoun in the turn after."""
    about = [
        each
        for each in memories.words_of(connection, holders - gone, who)
        if (detail.value and mentions(each.text, detail.value))
        # An earlier "my cat" may be another cat.
        or (depth_of(each.id) >= told_at - 1 and slots_spoken_of(each.text, [detail]))
    ]
    after = {lineage.at(depth + 1) for depth in depths_of(each.id for each in about) if depth < lineage.depth}
    following = memories.words_of(connection, after - gone, who)
    about += (each for each in following if each.was_heard and tidings.has_a_pronoun(each.text))
    return (each.text for each in sorted(set(about), reverse=True) if each.speaker == PLAYER)
