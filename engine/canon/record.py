"""The neutral record of a work as far as its anchor. Every part of it points back into the text."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from engine.canon.people import Attributed, Line, Roster
from engine.canon.text import SourceKind, Span
from engine.language.writing import Lang


class Deed(NamedTuple):
    """A sentence of narration in which someone does, or inwardly thinks or feels, something."""

    start: int
    end: int
    who: str
    toward: tuple[str, ...] = ()


class Interaction(NamedTuple):
    start: int
    end: int
    who: str
    toward: str
    warmth: float
    """From -1 to 1."""


Attribute = Literal["age", "youth", "role", "eyes", "hair", "home", "kin", "trait", "death"]


class Claim(NamedTuple):
    """A sentence that states a fact about someone."""

    start: int
    end: int
    who: str
    attribute: Attribute
    value: str
    """In the book's language. An age is in digits, and for `kin` it is what `who` is to `other`."""
    chapter: int
    source: SourceKind
    other: str | None = None
    said_by: str | None = None
    """Unset when the narration states it."""
    place: int = 0
    """Within the sentence. It tells apart the claims that share one."""

    @property
    def id(self) -> int:
        return self.start + self.place


@dataclass(frozen=True)
class Scene:
    start: int
    end: int
    chapter: int
    present: Mapping[str, tuple[Span, ...]]
    """For each person, the stretches of it for which they are there."""
    lines: tuple[Line, ...]
    """All of them, the quarantined too."""
    deeds: tuple[Deed, ...]
    thoughts: tuple[Deed, ...]
    interactions: tuple[Interaction, ...]
    weight: float
    """From 0 to 1, by its length and depth."""
    facts: tuple[Claim, ...] = ()
    audiences: Mapping[int, tuple[str, ...]] = field(default_factory=dict)
    """By the start of a line or a sentence that not all who are there can know, the only ones who can."""


class Standing(NamedTuple):
    scenes: int
    lines: int
    interactions: int
    weight: float
    is_cast: bool
    """Otherwise they are a candidate."""


class Contradiction(NamedTuple):
    claims: tuple[Claim, ...]
    upheld: Claim | None
    """Unset while it waits for the player. Until then none of the claims counts."""
    by: Literal["rank", "player", ""]


class Age(NamedTuple):
    """At the anchor."""

    verdict: Literal["adult", "minor", "unknown"]
    years: int | None
    evidence: tuple[Claim, ...]
    from_player: bool = False


@dataclass(frozen=True)
class Facts:
    claims: tuple[Claim, ...]
    """Those that stand."""
    contradictions: tuple[Contradiction, ...]
    ages: Mapping[str, Age]
    """For everyone on the roster."""


@dataclass(frozen=True)
class Record:
    text: str
    """It ends at the anchor, so nothing that is made from a record can hold what comes after."""
    lang: Lang
    roster: Roster
    chapters: tuple[Attributed, ...]
    scenes: tuple[Scene, ...]
    standings: Mapping[str, Standing]
    """For everyone on the roster."""
    facts: Facts


@dataclass(frozen=True)
class Witnessed:
    """As much of a scene as one person lived through."""

    who: str
    scene: Scene
    company: tuple[str, ...]
    lines: tuple[Line, ...]
    """Released ones that they said, thought or heard."""
    deeds: tuple[Deed, ...]
    thoughts: tuple[Deed, ...]
    """Only their own."""
    interactions: tuple[Interaction, ...]
    facts: tuple[Claim, ...]
    digest: str
    """Of all the above, and alike at every anchor at which they are alike."""
