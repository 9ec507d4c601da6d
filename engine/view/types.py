"""All that the window and scripts are given.

These types are the allowlist: a field that is not declared here cannot reach a player.
Pictures are named by a `MediaRef`; `Game.media` returns the bytes, which never change for a given ref.
"""

from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

MediaRef = str
Band = Literal["faint", "slight", "growing", "strong", "deep"]
BANDS: tuple[Band, ...] = ("faint", "slight", "growing", "strong", "deep")


class View(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class SpriteView(View):
    """Same-sized pictures to stack, bottom first. `blinking` and `talking` each replace some by index."""

    character: str
    layers: tuple[MediaRef, ...]
    blinking: dict[int, MediaRef]
    talking: dict[int, MediaRef]


class LightView(View):
    """How a scene colours a sprite, as #RRGGBB: a multiply from left to right, and a rim on each side."""

    left: str
    right: str
    left_rim: str
    right_rim: str


class StageView(View):
    place: str
    chapter: str
    time: str
    """Story time as HH:MM."""
    background: MediaRef | None
    dial: tuple[tuple[float, float], ...]
    """A painted clock without hands: the corners of the square around its face, clockwise from the
    top left, as fractions of the background. Empty when there is none."""
    light: LightView
    weather: Literal["none", "snow", "blizzard", "rain"]
    """What falls in front of the picture; an indoor scene has none."""
    sprites: tuple[SpriteView, ...]
    goal: str = ""
    ambience: tuple[MediaRef, ...] = ()
    """Loops that play together."""
    music: MediaRef | None = None


class BeatView(View):
    id: str
    kind: Literal["narration", "dialogue", "action", "warning"]
    speaker: str | None
    """The name to show."""
    character: str | None
    """The speaker's id, as in `SpriteView.character`."""
    text: str
    """Plain text. Dialogue comes without its quotation marks."""
    sound: MediaRef | None
    stage: StageView


class ItemView(View):
    id: str
    text: str
    """The item's name."""
    detail: str
    lent_by: str | None
    """The owner's name, when the player holds what they know to be someone else's."""
    picture: MediaRef | None


class ClueView(View):
    id: str
    text: str


class PromiseView(View):
    id: str
    text: str
    status: Literal["accepted", "fulfilled", "broken", "released"]
    by: str
    to: str
    due: str | None
    """Story time as HH:MM."""


class EndingView(View):
    id: str
    title: str
    picture: MediaRef | None


class PlayerView(View):
    story: str
    node: str
    title: str
    lang: str
    goal: str
    lead: str
    """The lead character's name."""
    storyteller: str
    """Who told this node: `offline`, the model's name, or `author` when no storyteller was asked."""
    line: str | None
    """What the player typed to reach this node."""
    beats: tuple[BeatView, ...]
    stage: StageView
    """The stage once every beat has played."""
    suggestions: tuple[str, ...]
    belongings: tuple[ItemView, ...]
    in_sight: tuple[ItemView, ...]
    clues: tuple[ClueView, ...]
    promises: tuple[PromiseView, ...]
    relationship: dict[str, Band]
    """Affinity, trust, hope, respect, intimacy and attachment, in that order."""
    can_push: bool
    can_regenerate: bool
    ending: EndingView | None


class TimelineNode(View):
    id: str
    parent: str | None
    summary: str
    branch: str
    depth: int
    time: str
    place: str
    ending: str | None
    """The title of the ending reached here."""


class LogLine(View):
    """One line of the backlog."""

    node: str
    kind: Literal["player", "narration", "dialogue", "action", "warning"]
    speaker: str | None
    text: str


class StoryCard(View):
    id: str
    title: str
    lang: str
    played_at: datetime
    time: str
    place: str
    summary: str
    ending: str | None


class PackCard(View):
    id: str
    title: str
    blurb: str


class TokenUse(View):
    requests: int = 0
    sent: int = 0
    cached: int = 0
    """The part of `sent` that the server had kept, which costs less."""
    received: int = 0
    estimated: bool = False
    """Some of it is a guess, because the server did not say or a reply was stopped."""


class Spending(View):
    turn: TokenUse
    """What the current node cost."""
    story: TokenUse
    """On every branch, failed and stopped turns included."""


class SentPrompt(View):
    """Spoilers. Only `Game.last_prompt` returns this."""

    rules: str
    situation: str
    body: str
    """The whole request, exactly as sent. It never holds a key."""


class Finding(View):
    """One result of a health check. A failure says how to mend it."""

    subject: str
    ok: bool
    message: str


class ImportedPack(View):
    id: str
    name: str
    greetings: int
    lore_entries: int


class PackReport(View):
    pack: ImportedPack
    warnings: tuple[str, ...]
    account: str
    """How far the search went, and what it reached."""


class CheckRecord(View):
    id: str
    skill: str
    roll: int
    level: str
    passed: bool
    pushed: bool


class Inspection(View):
    """Spoilers. Only `Game.inspect` returns this, and no other view contains it."""

    state: dict[str, Any]
    state_hash: str
    checks: tuple[CheckRecord, ...]
    relationship: dict[str, float]
    hidden: tuple[str, ...]
