"""What the words of a chapter say about people, before anyone is told from anyone else."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol

from engine.canon.text import Paragraph

Gender = Literal["f", "m", "n", ""]
"""`n` is "it", and the empty one unknown."""
Manner = Literal["said", "thought", "unspoken"]
"""A title, a sign or a word in quotation marks is `unspoken`."""


class Mention(NamedTuple):
    start: int
    end: int
    kind: Literal["name", "epithet", "description", "pronoun", "narrator"]
    """An epithet stands for a name ("the miller", 老板娘). A description does not ("her mother")."""
    form: str
    """On one line, with any title, and without a possessive ending."""
    gender: Gender = ""
    """Only as far as the words themselves show it."""
    role: Literal["subject", "vocative", "possessive", "other"] = "other"
    quoted: bool = False
    """Within a quotation, only names and epithets are noted."""
    alias_of: str = ""
    """The form that the narration gives this as another name for."""


class Cue(NamedTuple):
    """What the narration beside one quotation says of it."""

    manner: Manner = "said"
    speaker: Mention | None = None
    link: Literal["tag", "beat", ""] = ""
    """A tag has a verb of speaking or a colon. A beat is someone's action in the same paragraph."""
    addressee: Mention | None = None
    turn: Literal["answers", "goes_on", ""] = ""
    """As in "replied" and "added"."""


class Heard(NamedTuple):
    """One chapter. It depends on no later one, so it holds at every anchor."""

    paragraphs: tuple[Paragraph, ...]
    mentions: tuple[Mention, ...]
    """In order, with none overlapping. Those of the cues are among them."""
    cues: tuple[Cue, ...]
    """One for each quotation, in order."""


@dataclass
class Usage:
    """How one name or epithet is used."""

    first: int
    is_epithet: bool = False
    narrated: int = 0
    quoted: int = 0
    subject: int = 0
    tagged: int = 0
    called: int = 0
    genders: Counter[str] = field(default_factory=Counter)
    """By its own words, which count for much, and by the pronouns that follow it."""
    alias_of: str = ""

    @property
    def total(self) -> int:
        return self.narrated + self.quoted

    @property
    def gender(self) -> Gender:
        female, male = self.genders["f"], self.genders["m"]
        return "f" if female > 2 * male else "m" if male > 2 * female else ""


def gender_of(usages: Iterable[Usage]) -> Gender:
    """Of the one person whose names they are."""
    return Usage(0, genders=sum((usage.genders for usage in usages), Counter())).gender


class Grouping(NamedTuple):
    people: list[list[str]]
    """The forms of each person. A form that is nobody's, such as a town's, is left out."""
    shared: dict[str, list[str]]
    """A form that several answer to, such as a surname, with one form of each."""
    described: dict[str, list[str]] = {}
    """By the last word of a description, such as "mother": a form of each person whom it could fit."""


class Ear(Protocol):
    """What is particular to a language. A module will do."""

    def listen(self, text: str, paragraphs: Sequence[Paragraph], known: Mapping[str, Usage]) -> Heard:
        """`known` is from the chapters before. No text outside the paragraphs may be read."""

    def group(self, usages: Mapping[str, Usage]) -> Grouping: ...

    def marks_of_style(self, line: str) -> list[str]:
        """The words and turns of phrase that a fingerprint counts."""
