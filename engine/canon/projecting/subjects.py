"""Something that a character can be asked about offline, as a move."""

import re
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
_QUOTATION = re.compile("“[^”\n]+”")


class Subject(NamedTuple):
    name: str
    phrases: Sequence[str]
    answers: Sequence[Sequence[str]]
    """Each is a few lines, and they are given in order."""
    suggestions: Sequence[str] = ()
    """For the first answers, one each."""
    priority: int = 1
    needs: Sequence[Sequence[str]] = ()
    """A line must hold one of each. Without them, a name that is not known would pass for one that is."""
    keywords: Sequence[str] = ()
    unless: Sequence[str] = ()
    goes_round: bool = False
    """Its answers are never used up."""
    is_a_shrug: bool = False
    """A memory that the line brings to mind is told in its place."""
    follows: Sequence[str] = ()
    replies: Sequence[str] = ()
    """What means it straight after a subject that it `follows`."""
    is_a_follow_up: bool = False
    """Only then is it suggested."""
    unquoted: str = ""
    """Stands for the first answer, once its quotation has been given on another subject."""

    @property
    def id(self) -> str:
        """A story counts the answers given by their move's id, so new answers need a new one."""
        return f"{self.name}-{sha256(canonical([self.phrases[0], self.answers])).hexdigest()[:8]}"

    @property
    def phrasing(self) -> Data:
        parts = {"needs": self.needs, "keywords": self.keywords, "unless": self.unless}
        parts |= {"follows": self.follows, "replies": list(dict.fromkeys(self.replies))}
        return {name: part for name, part in parts.items() if part}

    def as_move(self, speaker: str, shared: dict[str, str]) -> Data:
        """`shared` is from `shared_quotations`. An answer that would only repeat one is passed over."""
        flags = [
            [flag for words, flag in shared.items() if words in text] for text in map("\n".join, self.answers)
        ]
        answers = [
            [*beats(speaker, lines), *({"set": flag} for flag in raised)]
            for lines, raised in zip(self.answers, flags, strict=True)
        ]
        suggestions = [*self.suggestions, *[None] * len(answers)]
        move = {
            "id": self.id,
            "priority": self.priority,
            "when": _AT_PEACE,
            "phrases": list(dict.fromkeys(self.phrases)),
            "small_talk": self.is_a_shrug or None,
            "suggest_when": {"last": self.follows} if self.is_a_follow_up and self.suggestions else None,
        }
        if self.goes_round:
            return move | {"do": [_OFFLINE, {"one_of": answers, "in_order": True}], "suggest": suggestions[0]}
        told: list[Data] = []
        for suggestion, said, raised in zip(suggestions, answers, flags, strict=False):
            fresh = {"if": {"not": [{"flag": flag} for flag in raised]}} if raised else {}
            if fresh and not told and self.unquoted:
                said = [fresh | {"then": said, "else": beats(speaker, [self.unquoted])}]
            told.append({"suggest": suggestion, "then": [_OFFLINE, *said, _WARMS]} | (fresh if told else {}))
        return move | {"answers": told}


def shared_quotations(subjects: Sequence[Subject]) -> dict[str, str]:
    """Each speech or retold deed that more than one answer holds, with the flag that says it was given."""
    answers = [lines for each in subjects for lines in each.answers]
    everything = "\n".join(line for lines in answers for line in lines)
    # A deed has no marks around it, but stands last, after the line that leads up to it.
    deeds = (lines[-1] for lines in answers if len(lines) > 1 and not _QUOTATION.search(lines[-1]))
    return {
        words: f"quoted-{sha256(words.encode()).hexdigest()[:8]}"
        for words in sorted({*_QUOTATION.findall(everything), *deeds})
        if everything.count(words) > 1
    }


def sayable(lines: Iterable[str], most: int | None = None) -> list[str]:
    return list(islice(filter(may_be_said, lines), most))


def beats(speaker: str, lines: Iterable[str]) -> list[Data]:
    return [{"say": speaker, "text": line} for line in lines]
