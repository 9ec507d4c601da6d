"""Something that a character can be asked about offline, as a move."""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from itertools import islice
from typing import Any, NamedTuple

from engine.canon.projecting.wording import may_be_said
from engine.packs.pack import canonical

Data = dict[str, Any]

_AT_PEACE = {"not": [{"strain": kind} for kind in ("resentment", "fear", "rupture")]}
# The stock small talk makes its own suggestions only once this flag is up.
_OFFLINE = {"set": "offline"}
_WARMS = {"feel": {"affinity": 1, "trust": 1, "intimacy": 1}}


class Subject(NamedTuple):
    name: str
    phrases: Sequence[str]
    answers: Sequence[Sequence[str]]
    """Each is a few lines, and they are given in order."""
    suggestions: Sequence[str] = ()
    """For the first answers, one each."""
    priority: int = 1
    goes_round: bool = False
    """Its answers are never used up."""
    is_a_shrug: bool = False
    """A memory that the line brings to mind is told in its place."""


def sayable(lines: Iterable[str], most: int | None = None) -> list[str]:
    return list(islice(filter(may_be_said, lines), most))


def beats(speaker: str, lines: Iterable[str]) -> list[Data]:
    return [{"say": speaker, "text": line} for line in lines]


def as_move(speaker: str, subject: Subject, *, steps: Sequence[Data] = (), after: str = "") -> Data:
    """`steps` go with each answer. With `after`, it is suggested only while that flag is up."""
    answers = [beats(speaker, lines) for lines in subject.answers]
    # A story counts the answers given by the move's id, so new answers need a new one.
    digest = sha256(canonical([subject.phrases[0], subject.answers])).hexdigest()[:8]
    move: Data = {"id": f"{subject.name}-{digest}", "priority": subject.priority, "when": _AT_PEACE}
    move |= {"phrases": list(dict.fromkeys(subject.phrases)), "small_talk": subject.is_a_shrug or None}
    move |= {"suggest_when": {"flag": after}} if after else {}
    suggestions = [*subject.suggestions, *[None] * len(answers)]
    if subject.goes_round:
        return move | {"do": [_OFFLINE, {"one_of": answers, "in_order": True}], "suggest": suggestions[0]}
    told = zip(answers, suggestions, strict=False)
    return move | {
        "answers": [{"suggest": line, "then": [_OFFLINE, *steps, *said, _WARMS]} for said, line in told]
    }
