"""Looking through a story's tree without moving in it."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby, islice
from typing import TYPE_CHECKING, Any

from sqlalchemy import Connection, Row

from engine.chronicle import picture_changes
from engine.language.writing import fold
from engine.lazy import LazyModule
from engine.packs.book import Book
from engine.state.node import Position, SavedNode
from engine.store import marks, paths, shelf, stories, tree
from engine.view.base import MediaRef
from engine.view.builder import ending_view
from engine.view.log import date_read_in, log_lines, read_stamp
from engine.view.stories import ExportFormat
from engine.view.timeline import LogLine, MapNode, StoryMap, TimelineNode, Trail, TrailStop

if TYPE_CHECKING:
    from engine.view import export
else:
    export = LazyModule("engine.view.export")

_BEHIND, _AHEAD = 8, 4


def timeline(connection: Connection, story: str, limit: int, before: str | None) -> list[TimelineNode]:
    below = None if before is None else tree.find_node(connection, story, before)
    return [_listed(row) for row in tree.list_nodes(connection, story, limit, below)]


def story_map(connection: Connection, story: str, current: int) -> StoryMap:
    pictures: dict[int, MediaRef | None] = picture_changes(connection, story)
    nodes = []
    for node, parent, branch, depth, summary, stamp, place, ending in tree.all_nodes(connection, story):
        picture = pictures.setdefault(node, pictures.get(parent))
        above = None if parent is None else str(parent)
        on, time = read_stamp(stamp)
        nodes.append(MapNode(str(node), above, str(branch), depth, summary, time, place, ending, picture, on))
    # Checking ten thousand rows again would take longer than reading them.
    return StoryMap.model_construct(
        nodes=tuple(nodes),
        current=str(current),
        branch_names=marks.branch_names(connection, story),
        bookmarks=marks.bookmarked(connection, story),
    )


def trail(connection: Connection, story: str, current: int, way_back: Sequence[int]) -> Trail:
    """Ahead lies the way the player came back by, nearest first, and past that the newest turns."""
    behind = [tree.read_listing(connection, current)]
    while len(behind) <= _BEHIND and behind[-1].parent is not None:
        behind.append(tree.read_listing(connection, behind[-1].parent))
    ahead = list(way_back[:_AHEAD])
    while len(ahead) < _AHEAD and (below := tree.children(connection, ahead[-1] if ahead else current)):
        ahead.append(below[-1])
    bookmarks = marks.bookmarked(connection, story)
    stops = [
        TrailStop(
            node=_listed(row),
            ways=len(tree.children(connection, row.id)),
            bookmark=bookmarks.get(str(row.id)),
        )
        for row in (*reversed(behind), *(tree.read_listing(connection, node) for node in ahead))
    ]
    name = marks.branch_names(connection, story).get(str(behind[0].branch))
    return Trail(stops=tuple(stops), here=len(behind) - 1, branch_name=name)


def backlog(connection: Connection, book: Book, last: int | None, limit: int) -> list[LogLine]:
    path = [] if last is None else list(islice(paths.ancestors(connection, last), limit))
    return [line for saved in reversed(path) for line in _lines(connection, book, saved)]


def searched_nodes(connection: Connection, at: Position, *, everywhere: bool) -> list[int]:
    """The newest first."""
    rows = tree.all_nodes(connection, at.story) if everywhere else tree.path_to(connection, at.here.id)
    return [row.id for row in reversed(rows)]


def search(connection: Connection, book: Book, nodes: Sequence[int], query: str) -> list[LogLine]:
    """Lines that hold every word of the query, in any case, width or Chinese script."""
    words = fold(query).split()
    return [
        line
        for saved in (paths.sound_nodes(connection, nodes) if words else ())
        for line in reversed(_lines(connection, book, saved))
        if all(word in fold(line.text) for word in words)
    ]


def document(connection: Connection, book: Book, at: Position, form: ExportFormat) -> str:
    """The path to a node, to be read."""
    ending = ending_view(book, at.state)
    manuscript = export.Manuscript(
        stories.read(connection, at.story).title,
        book.lang,
        _scenes(connection, book, at.story, at.here.id),
        ending.title if ending else None,
    )
    if form == "markdown":
        return export.as_markdown(manuscript)
    return export.as_html(manuscript, lambda ref: shelf.read_media(connection, ref))


def _scenes(connection: Connection, book: Book, story: str, last: int) -> list[export.Scene]:
    """The path to a node, cut wherever the place, picture or date changes. It holds only what was told."""
    changes, captions = picture_changes(connection, story), tree.path_to(connection, last)
    picture = None
    turns = []
    for saved, caption in zip(reversed(list(paths.ancestors(connection, last))), captions, strict=True):
        picture = changes.get(saved.id, picture)
        if saved.node.is_told:
            on = date_read_in(saved.node)
            turns.append(((caption.place, picture, on), list(log_lines(book, saved, on))))
    return [
        export.Scene(place, picture, tuple(line for _setting, lines in group for line in lines), on)
        for (place, picture, on), group in groupby(turns, key=lambda turn: turn[0])
    ]


def _lines(connection: Connection, book: Book, saved: SavedNode) -> list[LogLine]:
    on = date_read_in(saved.node)
    if not (on or saved.node.is_told):
        on, _time = read_stamp(tree.read_listing(connection, saved.id).time)
    return list(log_lines(book, saved, on))


def _listed(row: Row[*tuple[Any, ...]]) -> TimelineNode:
    on, time = read_stamp(row.time)
    return TimelineNode(
        id=str(row.id),
        parent=None if row.parent is None else str(row.parent),
        summary=row.summary,
        branch=str(row.branch),
        depth=row.depth,
        time=time,
        on=on,
        place=row.place,
        ending=row.ending,
    )
