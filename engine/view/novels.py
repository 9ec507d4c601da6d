"""What the player sees of a novel. Of what comes after the anchor, it holds only the chapters' lengths."""

from typing import Literal

from engine.view.base import View

SourceKind = Literal["novel", "setting", "adaptation"]
PictureUse = Literal["portrait", "outfit", "background"]


class VolumePreview(View):
    title: str
    author: str
    lang: str
    characters: int
    chapters: int
    illustrations: int
    opening: str
    """Its first lines, to show that it was decoded rightly."""
    known: str | None
    """The novel that has this text already."""


class NovelCard(View):
    id: str
    title: str
    lang: str
    anchor: int
    chapters: int
    packs: tuple[str, ...]
    damaged: bool = False
    """It has only its id and title, and can only be removed."""


class VolumeView(View):
    title: str | None
    """Unset for a later volume that the anchor has not reached."""
    kind: SourceKind
    first: int
    last: int


class ChapterView(View):
    number: int
    heading: str | None
    """Unset after the anchor, and empty for a part that was cut by length."""
    characters: int


class NovelView(NovelCard):
    volumes: tuple[VolumeView, ...]
    contents: tuple[ChapterView, ...]
    last_words: str
    """The text just before the anchor."""


class Excerpt(View):
    chapter: int
    before: str
    text: str
    after: str


class ClaimView(View):
    id: int
    attribute: str
    value: str
    source: SourceKind
    excerpt: Excerpt


class AgeView(View):
    verdict: Literal["adult", "minor", "unknown"]
    years: int | None
    from_player: bool
    evidence: tuple[ClaimView, ...]


class Named(View):
    id: str
    name: str


class PersonView(Named):
    aliases: tuple[str, ...]
    forms: tuple[str, ...]
    """Those of their names that the text uses, each of which can be split off."""
    is_cast: bool
    is_narrator: bool
    scenes: int
    lines: int
    interactions: int
    mentions: int
    first: Excerpt
    age: AgeView
    pack: str | None
    portrait: str | None
    """An illustration's id."""


class Review(View):
    """The state of the record at the anchor."""

    people: tuple[PersonView, ...]
    """The cast by weight, and then the candidates."""
    dismissed: tuple[str, ...]
    lines: int
    quarantined: int
    contradictions: int
    """Those that wait for the player."""


class LineView(View):
    """A whole speech, which may be in several quotations."""

    id: int
    excerpt: Excerpt
    speaker: Named | None
    confidence: float
    evidence: str
    doubt: Literal["unsure", "fingerprint", ""]
    candidates: tuple[Named, ...]


class LinePage(View):
    total: int
    lines: tuple[LineView, ...]


class SceneView(View):
    id: int
    chapter: int
    text: str
    present: tuple[Named, ...]
    lines: tuple[LineView, ...]


class ContradictionView(View):
    who: Named
    attribute: str
    claims: tuple[ClaimView, ...]
    upheld: int | None
    by: Literal["rank", "player", ""]


class PickView(View):
    who: Named
    use: PictureUse


class IllustrationView(View):
    id: str
    chapter: int
    scene: int | None
    caption: str
    present: tuple[Named, ...]
    picks: tuple[PickView, ...]


class Portrayal(View):
    """What someone's pack would hold."""

    who: Named
    identity: str
    speech: str
    memories: int
    latest: tuple[str, ...]
    examples: tuple[str, ...]
    knows: tuple[Named, ...]


class Estimate(View):
    """Of what a model's pass has left to do."""

    requests: int
    tokens: int
    lines: int
    scenes: int
    sheets: int
    spent: int
    """By earlier passes."""


class Refined(View):
    stopped: Literal["done", "budget"]
    tokens: int
    released: int
    memories: int
    sheets: int
    left: Estimate


class QuotationView(View):
    start: int
    end: int
    speaker: str | None
    confidence: float
    quarantined: bool
