"""A run goes through far more stories than a player does, so it keeps more of what is made from packs.

All of it is immutable and found by its content, so no test can see what another has done.
"""

import gc
import json
import sys
from functools import lru_cache, wraps
from unittest import mock

import pytest

from engine import catalogue, growing, importing
from engine.data_folder import DataFolder
from engine.language import stance
from engine.packs import combining, inviting, validation
from engine.packs.contents import read_contents
from engine.packs.pack import PackSource
from engine.store import database, files, opening, shelf


def replace_everywhere(patch, function, other):
    """Also in the modules that have imported it by name."""
    for module in [each for name, each in sys.modules.items() if name.startswith(("app.", "engine."))]:
        for name in [name for name, value in vars(module).items() if value is function]:
            patch.setattr(module, name, other)


def keep_more(patch, count, *functions):
    for each in functions:
        replace_everywhere(patch, each, lru_cache(count)(getattr(each, "__wrapped__", each)))


@pytest.fixture(autouse=True, scope="session")
def more_is_kept():
    with pytest.MonkeyPatch.context() as patch:
        keep_more(patch, 48, growing.book_of)
        keep_more(patch, 100_000, stance.read)
        replace_everywhere(patch, combining.combine, _once(combining.combine, finder_at=1))
        replace_everywhere(patch, inviting.with_guest, _once(inviting.with_guest, finder_at=2))
        replace_everywhere(patch, validation.validate_pack, _validating_once(validation.validate_pack))
        patch.setattr(importing, "load_pack", _loading_once(importing.load_pack))
        patch.setattr(importing, "read_through", _once(importing.read_through, finder_at=1))
        patch.setattr(database, "create_engine", _sharing_compiled_sql(database.create_engine))
        yield


@pytest.fixture(scope="session")
def empty_save(tmp_path_factory):
    database.Database(path := tmp_path_factory.mktemp("empty") / "empty.sqlite3").close()
    return path.read_bytes()


@pytest.fixture(autouse=True)
def saves_are_quick(request, empty_save):
    """Unless a test is marked `whole_saves`, a new save is a copy, and built-in media stay where they lie."""

    def copy_empty_save(backups):
        with files.draft_in(backups.save.parent) as draft:
            draft.write_bytes(empty_save)
            files.put_in_place(draft, backups.save)

    def read_media(connection, ref, stored=shelf.read_media):
        own = None if shelf.has_media(connection, ref) else catalogue.built_in_packs().media(ref)
        return own or stored(connection, ref)

    with pytest.MonkeyPatch.context() as patch:
        if not request.node.get_closest_marker("whole_saves"):
            patch.setattr(opening, "make_empty_save", copy_empty_save)
            patch.setattr(catalogue.Catalogue, "keep_media_of", lambda *_: None)
            patch.setattr(shelf, "read_media", read_media)
        yield


@pytest.fixture(autouse=True, scope="module")
def survivors_are_not_walked_again():
    """The collector would otherwise spend a third of the run on those books."""
    gc.collect()
    gc.freeze()


def without_the_last_backup():
    """For closing a game once its test is over, when nobody would look at the backup."""
    return mock.patch.object(DataFolder, "back_up")


def _sharing_compiled_sql(create_engine):
    """SQLAlchemy keeps a compiled statement by its dialect, of which each save would have its own."""
    (first := create_engine("sqlite://")).connect().close()
    first.dispose()
    compiled = {}

    def create(*arguments, **options):
        engine = create_engine(*arguments, execution_options={"compiled_cache": compiled}, **options)
        engine.dialect = first.dialect
        return engine

    return create


def _validating_once(validate):
    remembered = lru_cache(64)(lambda written: validate(json.loads(written)))
    return lambda document: remembered(json.dumps(document))


def _loading_once(load):
    paths = {}
    remembered = _once(lambda files, find: load(paths.pop(files), find), finder_at=1)

    def load_once(path, find):
        paths[files := tuple(read_contents(path).files.items())] = path
        return remembered(files, find)

    return load_once


def _once(work, finder_at):
    """Its result is reused if it is given the same, and finds the same packs installed."""
    made = {}

    @wraps(work)
    def remembering(*arguments, **keywords):
        before, find, after = arguments[:finder_at], arguments[finder_at], arguments[finder_at + 1 :]
        known = tuple(each.document if isinstance(each, PackSource) else each for each in before)
        key = (known, after, keywords.get("lead"), repr(keywords | {"lead": None}))
        for found, result in made.get(key, ()):
            if all(find(pack_id) == each for pack_id, each in found.items()):
                return result
        found = {}
        result = work(*before, lambda pack_id: found.setdefault(pack_id, find(pack_id)), *after, **keywords)
        made.setdefault(key, []).append((found, result))
        return result

    return remembering
