"""The built-in packs, and the very books that a game tells them from, so that each is made once in a run."""

from functools import cache

from engine import growing
from engine.catalogue import BUILT_IN
from engine.packs.built_in import BuiltInPacks

_PACKS = BuiltInPacks(BUILT_IN)


@cache
def built_in(pack_id):
    return _PACKS.get(pack_id).source()


def built_in_book(pack_id, lang="en", time="story"):
    return growing.book_of(_PACKS.document(pack_id), lang, time)
