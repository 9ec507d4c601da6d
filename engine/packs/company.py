"""What a character brings to any story, and what can happen when several talk."""

from functools import cache
from typing import Annotated, Literal

from pydantic import Field

from engine.language.subjects import Subject
from engine.packs.fields import Authored, Id, OneOrMore, Text
from engine.packs.kept import stock_document
from engine.packs.moves import Move
from engine.packs.phrasing import PhrasingOrPhrases
from engine.packs.reminiscence import Concern, Occasion
from engine.packs.steps import Passage
from engine.packs.temperament import Utterance


class SkitLine(Utterance):
    who: Id | None = None
    """A character's id in their own pack. Without one, it is narration."""


class Skit(Authored):
    """A conversation written for particular characters."""

    id: Id
    title: Text
    subject: Subject | None = None
    turns: tuple[Annotated[tuple[SkitLine, ...], Field(min_length=1, max_length=6)], ...] = Field(
        min_length=1, max_length=10
    )

    @property
    def cast(self) -> set[str]:
        return {line.who for turn in self.turns for line in turn if line.who}


class Talk(Authored):
    """Offline words that belong to no plot."""

    passages: dict[Id, Passage] = {}
    """Each replaces the passage of that id in the built-in small talk."""
    reminiscences: dict[Occasion, Passage] = {}
    concerns: tuple[Concern, ...] = ()
    moves: tuple[Move, ...] = ()
    phrasings: dict[Id, PhrasingOrPhrases] = {}
    """For its own moves."""
    asked_again: Passage = ()


class Situation(Authored):
    """Something small that sets any characters talking."""

    id: Id
    title: Text
    subjects: Annotated[OneOrMore[Subject], Field(min_length=1)]
    text: Text


class Twist(Authored):
    id: Id
    effect: Literal["startled", "amused", "puzzled"]
    subject: Subject
    text: Text


class Gathering(Authored):
    situations: tuple[Situation, ...] = ()
    twists: tuple[Twist, ...] = ()


@cache
def stock_gathering() -> Gathering:
    """For whatever a plot's own leaves out."""
    return Gathering.model_validate(stock_document("stock_gathering.yaml"))
