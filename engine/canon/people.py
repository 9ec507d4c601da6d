"""The people of a book as far as the anchor, and what each of them says."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from engine.canon.cues import Gender, Manner, Mention
from engine.canon.text import Chapter, Paragraph, SourceKind
from engine.language.writing import Lang

NARRATOR = "(I)"
"""Among the forms of whoever tells the book in the first person. It is never shown."""


@dataclass(frozen=True)
class Person:
    id: str
    """Their earliest form."""
    name: str
    forms: tuple[str, ...]
    """The commonest first."""
    gender: Gender
    first: int
    mentions: int

    @property
    def is_narrator(self) -> bool:
        return NARRATOR in self.forms

    @property
    def aliases(self) -> tuple[str, ...]:
        return tuple(form for form in self.forms if form not in (NARRATOR, self.name))


@dataclass(frozen=True)
class Roster:
    people: Mapping[str, Person]
    """By id, the most mentioned first."""
    shared: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The ids of those who answer to a form that is no one person's."""
    described: Mapping[str, frozenset[str]] = field(default_factory=dict)
    """By the last word of a description, the ids of those whom it could fit."""

    @cached_property
    def by_form(self) -> dict[str, Person]:
        return {form: person for person in self.people.values() for form in person.forms}


class Reference(NamedTuple):
    mention: Mention
    who: str
    sure: bool
    """A name is. A pronoun is when nobody else could be meant."""


Evidence = Literal["player", "tag", "pronoun", "beat", "turns", "model", "none"]


class Line(NamedTuple):
    """One quotation. While it is quarantined, `speaker` is only a guess, and the line reaches nobody."""

    start: int
    end: int
    paragraph: int
    """Its place among its chapter's."""
    manner: Manner
    speaker: str | None
    addressee: str | None
    confidence: float
    evidence: Evidence
    doubt: Literal["unsure", "fingerprint", ""]
    candidates: tuple[str, ...]
    """The likeliest first."""
    speech: int
    """The start of the first line of the speech that it is part of. A ruling holds for all of them."""

    @property
    def quarantined(self) -> bool:
        return bool(self.doubt)

    @property
    def is_released(self) -> bool:
        return self.speaker is not None and not self.doubt


@dataclass(frozen=True)
class Attributed:
    """One chapter, with its speakers and mentions resolved to people's ids."""

    number: int
    """From 1, through all volumes."""
    chapter: Chapter
    kind: SourceKind
    lang: Lang
    paragraphs: tuple[Paragraph, ...]
    lines: tuple[Line, ...]
    references: tuple[Reference, ...]
