"""A run goes through far more stories than a player does, so it keeps more of what is made from packs.

All of it is immutable and found by its content, so no test can see what another has done.
"""

import gc
from functools import lru_cache, wraps

import pytest

from engine import growing
from engine.packs import combining, inviting
from engine.storytellers.matching import matcher

_BOOKS = 64


@pytest.fixture(autouse=True, scope="session")
def more_is_kept():
    with pytest.MonkeyPatch.context() as patch:
        for module, name in ((growing, "book_of"), (matcher, "_built")):
            patch.setattr(module, name, lru_cache(_BOOKS)(getattr(module, name).__wrapped__))
        patch.setattr(combining, "combine", _once(combining.combine, finder_at=1))
        patch.setattr(inviting, "with_guest", _once(inviting.with_guest, finder_at=2))
        yield


@pytest.fixture(autouse=True, scope="module")
def survivors_are_not_walked_again():
    """The collector would otherwise spend a third of the run on those books."""
    gc.collect()
    gc.freeze()


def _once(join, finder_at):
    """A join is reused if it is given the same, and finds the same packs installed."""
    made = {}

    @wraps(join)
    def remembering(*arguments, **keywords):
        before, find, after = arguments[:finder_at], arguments[finder_at], arguments[finder_at + 1 :]
        key = (before, after, keywords.get("lead"), repr(keywords | {"lead": None}))
        for found, document in made.get(key, ()):
            if all(find(pack_id) == each for pack_id, each in found.items()):
                return document
        found = {}
        document = join(*before, lambda pack_id: found.setdefault(pack_id, find(pack_id)), *after, **keywords)
        made.setdefault(key, []).append((found, document))
        return document

    return remembering
