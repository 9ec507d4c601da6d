"""How past turns read in the backlog and on the timeline."""

from collections.abc import Iterator
from datetime import date, timedelta
from functools import lru_cache, partial

from engine.language.writing import clipped
from engine.packs.book import Book
from engine.packs.fields import PLAYER, Wording
from engine.rules.life import ClockRead
from engine.state.node import Node, SavedNode
from engine.state.queries import calendar
from engine.state.reducer import State
from engine.view.staging import clock_face
from engine.view.timeline import LogLine

SUMMARY_LENGTH = 80
_UNSPOKEN = {
    "wait": Wording(en="(Silence)", zh="（沉默）"),
    "push": Wording(en="(One more try)", zh="（再试一次）"),
}
_LISTENING = Wording(en="(Listening)", zh="（旁听）")
_RETOLD = Wording(en="(Retold)", zh="（重讲）")
_UNPROMPTED = Wording(en="(Unprompted)", zh="（主动）")
_REPLY = Wording(en="(Reply)", zh="（回复）")


def date_at(state: State) -> date | None:
    """Of her calendar. Story time has none."""
    return calendar(state).date() if state.life.began else None


def date_read_in(node: Node) -> date | None:
    """Every node of daily life that is told has read the clock."""
    readings = [each.event for each in node.events if isinstance(each.event, ClockRead)]
    return (node.story_time + timedelta(readings[-1].shift_days)).date() if readings else None


def stamp(state: State) -> str:
    """The time in a node's caption: HH:MM, after the date if there is one."""
    return f"{date_at(state) or ''} {clock_face(state.stage.time)}".lstrip()


@lru_cache(maxsize=4096)
def read_stamp(written: str) -> tuple[date | None, str]:
    day, _, time = written.rpartition(" ")
    try:
        return date.fromisoformat(day), time
    except ValueError:
        return None, time


def log_lines(book: Book, saved: SavedNode, on: date | None) -> Iterator[LogLine]:
    node = saved.node
    line = partial(LogLine, node=str(saved.id), time=clock_face(node.story_time), on=on)
    if said := node.typed.text if node.typed else _unspoken(book, node):
        yield line(kind="player", speaker=book.name(PLAYER), text=said)
    for beat in node.beats:
        speaker = book.name(beat.speaker) if beat.speaker else None
        yield line(beat=beat.id, kind=beat.kind, speaker=speaker, text=beat.text)


def summary(book: Book, node: Node) -> str:
    """What the player typed, or else how the reply begins."""
    gist = node.typed.text if node.typed else node.beats[0].text if node.beats else ""
    hers = _UNPROMPTED if node.kind == "time" else _REPLY if node.action == "reply" else None
    prefix = book.say(_LISTENING if node.action == "watch" else hers) or _unspoken(book, node)
    words = " ".join(f"{book.say(_RETOLD) if node.take else ''} {prefix} {gist}".split())
    return clipped(words, SUMMARY_LENGTH)


def _unspoken(book: Book, node: Node) -> str:
    return book.say(_UNSPOKEN.get(node.action or ""))
