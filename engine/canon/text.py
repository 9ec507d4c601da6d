"""A book's text as it is laid out: volumes, chapters, paragraphs and quotations."""

from typing import Literal, NamedTuple

from pydantic import BaseModel, ConfigDict

from engine.language.writing import Lang

SourceKind = Literal["novel", "setting", "adaptation"]
"""In order of rank. Only a novel is lived through; the others add facts."""
SpeechStyle = Literal["double", "single", "dash", "script"]
"""What sets speech off. Chinese marks count as `double`, and a `script` has a name and a colon."""


class Stored(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Span(NamedTuple):
    start: int
    end: int


class Chapter(Stored):
    start: int
    body: int
    """Where its text begins, after the heading."""
    end: int
    heading: str = ""
    """As written. Empty for a part that was cut by length."""


class Illustration(Stored):
    at: int
    file: str
    """The SHA-256 of its bytes."""
    caption: str = ""


class Typesetting(Stored):
    parted_by: Literal["line", "gap", "indent", "short_line"] = "line"
    """What shows a new paragraph. With any but the first, the text is hard-wrapped."""
    width: int = 0
    margin: int = 0
    spacing: int = 0
    """The blank lines between the lines of one paragraph."""
    gap: int = 1
    """The blank lines between paragraphs."""
    speech: SpeechStyle = "double"


class Volume(Stored):
    title: str
    author: str = ""
    kind: SourceKind = "novel"
    lang: Lang
    start: int
    end: int
    chapters: tuple[Chapter, ...]
    """At least one. Front and back matter belong to none."""
    illustrations: tuple[Illustration, ...] = ()
    typesetting: Typesetting = Typesetting()


class Quotation(NamedTuple):
    """What stands between an outermost pair of marks, within one paragraph."""

    start: int
    end: int
    continues: bool = False
    """It carries on a quotation that the paragraph before left open."""


class Paragraph(NamedTuple):
    start: int
    end: int
    quotations: tuple[Quotation, ...] = ()
    after_break: bool = False
    """A printed scene break comes before it."""
