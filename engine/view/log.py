"""How past turns read in the backlog and on the timeline."""

from collections.abc import Iterator
from functools import partial

from engine.packs.book import Book
from engine.packs.fields import PLAYER, Wording
from engine.state.node import Node, SavedNode
from engine.view.staging import clock_face
from engine.view.types import LogLine

SUMMARY_LENGTH = 80
_UNSPOKEN = {
    "wait": Wording(en="(Silence)", zh="（沉默）"),
    "push": Wording(en="(One more try)", zh="（再试一次）"),
}
_RETOLD = Wording(en="(Retold)", zh="（重讲）")


def log_lines(book: Book, saved: SavedNode) -> Iterator[LogLine]:
    node = saved.node
    line = partial(LogLine, node=str(saved.id), time=clock_face(node.story_time))
    if said := node.typed.text if node.typed else _unspoken(book, node):
        yield line(kind="player", speaker=book.name(PLAYER), text=said)
    for beat in node.beats:
        speaker = book.name(beat.speaker) if beat.speaker else None
        yield line(beat=beat.id, kind=beat.kind, speaker=speaker, text=beat.text)


def summary(book: Book, node: Node) -> str:
    """What the player typed, or else how the reply begins."""
    gist = node.typed.text if node.typed else node.beats[0].text if node.beats else ""
    words = " ".join(f"{book.say(_RETOLD) if node.take else ''} {_unspoken(book, node)} {gist}".split())
    return words if len(words) <= SUMMARY_LENGTH else words[: SUMMARY_LENGTH - 1] + "…"


def _unspoken(book: Book, node: Node) -> str:
    return book.say(_UNSPOKEN.get(node.action or ""))
