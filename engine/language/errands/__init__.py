"""Reads errands, and the times in them, from ordinary English and Chinese.

The readers' tables are slow to compile, so they are imported only for a line that passes a gate.
"""

from collections.abc import Sequence
from datetime import date, datetime

from engine.language.errands import gates
from engine.language.errands.meanings import Change, LookUp, Meaning, NoteDown, Reading, Remind, Trigger, When
from engine.language.writing import fold

__all__ = [
    "Change",
    "LookUp",
    "Meaning",
    "NoteDown",
    "Reading",
    "Remind",
    "Trigger",
    "When",
    "might_be_an_errand",
    "read_day",
    "read_errands",
    "read_when",
]


def read_errands(line: str, now: datetime, names: Sequence[str] = ()) -> Reading:
    """`now` is aware, and `names` are hers. A line with no errand is all `rest`."""
    if not gates.ERRAND.search(_folded(line)):
        return Reading(rest=line)
    from engine.language.errands import reader

    return reader.read(line, now, names)


def read_when(line: str, now: datetime, day: date | None = None, asked: Remind | None = None) -> When | None:
    """The time in an answer to "when?". `asked` is the request that lacked one, and may say how often."""
    if len(line) > gates.LONGEST_ANSWER:
        return None
    from engine.language.errands import answers

    return answers.read(line, now, day, asked)


def read_day(line: str, now: datetime) -> date | None:
    """Of an answer to "when?" that names a day and no hour."""
    if len(line) > gates.LONGEST_ANSWER:
        return None
    from engine.language.errands import answers

    return answers.day_in(line, now)


def might_be_an_errand(line: str) -> bool:
    """Whether a model may propose a reminder for it."""
    folded = _folded(line)
    return bool(gates.ASKS_TO_BE_TOLD.search(folded) or gates.ASKS_TO_KEEP.search(folded))


def _folded(line: str) -> str:
    # Half a surrogate pair would stop the converter.
    return " ".join(fold(line.encode(errors="replace").decode()).split())
