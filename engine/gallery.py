"""The endings that the player has reached, in any story."""

from sqlalchemy import Connection

from engine.packs.book import Book, localize
from engine.rules.progress import StoryEnded
from engine.store import paths, tree
from engine.view.builder import ending_card
from engine.view.stories import EndingGallery, ReachedEnding


def gallery(connection: Connection, book: Book) -> EndingGallery:
    """One that has not been reached gives nothing away, not even its title."""
    manifest = book.pack.manifest
    rows = {row.id: row for row in tree.ending_nodes(connection, manifest.id)}
    reached: dict[str, ReachedEnding] = {}
    written = {ending.id: ending for ending in book.plot.endings}
    for saved in paths.sound_nodes(connection, list(rows)):
        row = rows[saved.id]
        for event in (entry.event for entry in saved.node.events):
            if isinstance(event, StoryEnded) and event.ending in written and event.ending not in reached:
                reached[event.ending] = ReachedEnding(
                    ending=ending_card(book, written[event.ending]),
                    story=None if row.binned_at else row.story,
                    node=str(saved.id),
                    reached_at=saved.node.wall_time,
                    last_words=saved.node.beats[-1].text if saved.node.beats else "",
                )
    title = localize(manifest.title, book.lang)
    return EndingGallery(pack=manifest.id, title=title, endings=tuple(map(reached.get, written)))
