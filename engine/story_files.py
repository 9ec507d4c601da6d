"""A story with all its branches and its packs, as one zip for another computer. It holds no key."""

from dataclasses import dataclass
from datetime import datetime
from hashlib import sha256
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import from_json
from sqlalchemy import Connection

from engine import growing
from engine.errors import GameError
from engine.limits import MAX_LABEL_LENGTH
from engine.packs.book import Book
from engine.packs.files import Zip, as_picture, zipped
from engine.packs.pack import PackSource, is_a_parts_card, refuse_newer_format
from engine.packs.validation import validate_pack
from engine.rules.story import PackBound
from engine.state.node import Node, Position
from engine.state.reducer import State
from engine.store import marks, paths, shelf, stories, tree
from engine.view.builder import player_view

CONTENTS = "story.json"
FORMAT = 1
_PLAYABLE_YEARS = range(50, 9900)


class _Turn(BaseModel):
    model_config = ConfigDict(extra="forbid")

    parent: int | None
    """Its place in the list."""
    node: Node
    bookmark: str | None = Field(None, max_length=MAX_LABEL_LENGTH)
    branch_name: str | None = Field(None, max_length=MAX_LABEL_LENGTH)


class _Contents(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format: Literal[1]
    title: str = Field(min_length=1)
    current: int
    turns: list[_Turn] = Field(min_length=1)


@dataclass(frozen=True)
class SavedStory:
    contents: _Contents
    packs: dict[str, PackSource]
    """By hash."""


def write_story(connection: Connection, story: str) -> bytes:
    row, listed = stories.read(connection, story), tree.all_nodes(connection, story)
    places = {each.id: place for place, each in enumerate(listed)}
    saved = list(paths.sound_nodes(connection, list(places)))
    if len(saved) != len(listed):
        raise GameError(
            "save_damaged", "Some turns of this story are damaged. `nana-story doctor` names them."
        )
    bookmarks, names = marks.bookmarked(connection, story), marks.branch_names(connection, story)
    turns = [
        _Turn(
            parent=places.get(each.parent),
            node=turn.node,
            bookmark=bookmarks.get(str(each.id)),
            branch_name=names.pop(str(each.branch), None),
        )
        for each, turn in zip(listed, saved, strict=True)
    ]
    contents = _Contents(format=1, title=row.title, current=places[row.current_node], turns=turns)
    files = {CONTENTS: contents.model_dump_json().encode()}
    for digest in shelf.bound_to(connection, story):
        files[f"packs/{digest}.json"] = document = shelf.read_document(connection, digest)
        for path, ref in from_json(document)["media"].items():
            if not is_a_parts_card(path) or shelf.has_media(connection, ref):
                files[f"media/{ref}"] = shelf.read_media(connection, ref)
    return zipped(files)


def read_story(archive: Zip) -> SavedStory:
    try:
        stored = from_json(archive[CONTENTS])
        if isinstance(found := stored["format"], int) and found > FORMAT:
            message = (
                f"This story file has format {found}; this version reads up to {FORMAT}. Update the game."
            )
            raise GameError("save_too_new", message)
        # Through JSON again, as the save will keep it: NaN would be written, and could not be read back.
        contents = _Contents.model_validate_json(_Contents.model_validate(stored).model_dump_json())
        events = (entry.event for turn in contents.turns for entry in turn.node.events)
        bound = {event.hash for event in events if isinstance(event, PackBound)}
        return SavedStory(contents, {digest: _read_pack(archive, digest) for digest in bound})
    except ValidationError as error:
        raise _damaged("it has a turn that this version cannot read. It may be from a newer one") from error
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        raise _damaged("a part of it is missing or unreadable") from error


def add_saved_story(connection: Connection, saved: SavedStory, now: datetime) -> str:
    for source in saved.packs.values():
        shelf.keep_media(connection, source.files)
        shelf.keep(connection, source.pack.manifest.id, source.document)
    try:
        return _replay(connection, saved, now)
    # Events are trusted to fit their pack, so ones that were tampered with fail in many ways.
    except (LookupError, ValueError, StopIteration, OverflowError) as error:
        raise _damaged("its turns do not fit its pack") from error


def _replay(connection: Connection, saved: SavedStory, now: datetime) -> str:
    contents = saved.contents
    told = contents.turns[0].node.applied_to(State()).story
    story = growing.add_story(connection, contents.title, told.lang, now)
    ids: dict[int, int] = {}
    position: Position | None = None

    def book_at(state: State) -> Book:
        (digest,) = state.story.bindings.values()
        return growing.book_for(saved.packs[digest].document, state.story)

    for place, turn in enumerate(contents.turns):
        if (turn.parent is None) != (place == 0):
            raise ValueError("one root")
        if position and turn.parent is not None and ids[turn.parent] != position.here.id:
            position = paths.resume(connection, story, ids[turn.parent])
        state = turn.node.applied_to(position.state if position else State())
        if state.stage.time.year not in _PLAYABLE_YEARS:
            raise ValueError("at an end of the calendar")
        position = growing.add_node(connection, book_at(state), story, position, turn.node, state)
        # Any turn may be rewound to, so each must be one that can be shown.
        player_view(book_at(state), position)
        ids[place] = position.here.id
        if turn.bookmark is not None:
            marks.bookmark(connection, position.here.id, turn.bookmark)
        if turn.branch_name:
            marks.name_branch(connection, position.here.id, turn.branch_name)
    position = paths.resume(connection, story, ids[contents.current])
    growing.leave_at(connection, book_at(position.state), position, now)
    return story


def _read_pack(archive: Zip, digest: str) -> PackSource:
    document = _verified(archive[f"packs/{digest}.json"], digest)
    written = from_json(document)
    refuse_newer_format(written)
    pack = validate_pack(written)
    needed = {
        path: ref
        for path, ref in pack.media.items()
        if f"media/{ref}" in archive or not is_a_parts_card(path)
    }
    files = {ref: _verified(archive[f"media/{ref}"], ref) for ref in needed.values()}
    for path, ref in needed.items():
        as_picture(files[ref], path)  # For its limit on pixels.
    return PackSource(pack, document, files)


def _verified(content: bytes, digest: str) -> bytes:
    if sha256(content).hexdigest() != digest:
        raise _damaged("a part of it has changed since it was exported")
    return content


def _damaged(why: str) -> GameError:
    return GameError("bad_pack", f"This story file cannot be imported: {why}.")
