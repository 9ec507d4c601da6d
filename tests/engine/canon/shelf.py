"""Works and records made from texts, for tests."""

from functools import cache
from pathlib import Path

from engine.canon.reading import read_volume
from engine.canon.study import Study
from engine.canon.work import Work

BOOKS = Path(__file__).with_name("books")


def book(name):
    return (BOOKS / f"{name}.txt").read_text("utf-8")


@cache
def _volume(written, start, kind):
    return read_volume(written.encode(), "book.txt", start=start, kind=kind)


def work_of(*volumes, anchor=None, **fields):
    """A volume is a text, or a text and its kind. By default the anchor is at the end."""
    text, read = "", []
    for volume in volumes:
        written, kind = (volume, "novel") if isinstance(volume, str) else volume
        made = _volume(written, len(text), kind)
        read.append(made.volume)
        text += made.text
    anchor = anchor or sum(len(volume.chapters) for volume in read)
    return Work(id="book", title=read[0].title, volumes=tuple(read), anchor=anchor, **fields), text


def record_of(*volumes, anchor=None, **fields):
    work, text = work_of(*volumes, anchor=anchor, **fields)
    return Study(text).record(work)
