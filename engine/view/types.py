"""All that the window and scripts are given.

These types are the allowlist: a field that is not declared here cannot reach a player.
Pictures are named by a `MediaRef`; `Game.media` returns the bytes, which never change for a given ref.
"""

from datetime import date, datetime, timedelta
from pathlib import Path
from typing import Any, Literal, NamedTuple

from pydantic import field_validator

from engine.errors import ErrorCode
from engine.view.base import View as View
from engine.view.company import WatchView
from engine.view.voice import SpokenView

MediaRef = str
Band = Literal["faint", "slight", "growing", "strong", "deep"]
BANDS: tuple[Band, ...] = ("faint", "slight", "growing", "strong", "deep")
DAY_BREAKS = timedelta(hours=6)
"""Where the album counts days, the small hours belong to the evening before."""
Availability = Literal["asleep", "busy", "half_busy", "free"]
Change = Literal["rose", "fell"]
Skill = Literal["athletics", "craft", "notice", "persuade", "stealth", "luck"]
PackFormat = Literal["pack", "png", "charx"]
ExportFormat = Literal["html", "markdown"]
Happened = Literal[
    # An item came to the player; `who` had it before
    "had",
    "borrowed",
    "received",
    "found",
    "took",
    # An item left the player; `who` has it now
    "lent",
    "gave",
    "returned",
    "left",
    "lost",
    # A clue; `who` told it
    "knew",
    "told",
    "noticed",
    # A promise
    "accepted",
    "fulfilled",
    "broken",
    "released",
]


class CameoView(View):
    """What stands for someone from a book who has no picture."""

    name: str
    profile: Literal["female", "male", "neutral", "girl", "boy", "child", "initial"]


class SpriteView(View):
    """Same-sized pictures to stack, bottom first. `blinking` and `talking` each replace some by index."""

    character: str
    layers: tuple[MediaRef, ...]
    blinking: dict[int, MediaRef]
    talking: dict[int, MediaRef]
    framing: Literal["figure", "loose"] = "figure"
    """A `loose` picture has any size and shape, and may be opaque."""
    mark: str = ""
    """A sign of strong feeling, for beside the name plate."""
    cameo: CameoView | None = None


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
    spoken: SpokenView | None = None
    """Of dialogue that has anything to say aloud."""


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


class FeelingView(View):
    """How the lead is, in words."""

    state: Literal["calm", "joy", "sad", "alert", "shy", "sulky"]
    emotion: str | None
    strength: Literal["slight", "clear", "strong"] | None
    mood: Literal["bad", "even", "good"]
    tired: bool
    closeness: Literal["stranger", "acquaintance", "friend", "confidant", "bonded"]
    romance: Literal["friend", "interested", "ambiguous", "lovers", "partners"]
    awkward: bool
    ruptured: bool
    paused_by: Literal["player", "self"] | None


class PresenceView(View):
    """Whether she can answer, in daily life."""

    availability: Availability
    doing: str
    """As in "doing the washing". It may be empty."""
    drowsy: bool
    until: str | None
    """While she is asleep or busy: when she can next answer, as HH:MM."""
    owes_reply: bool


class CompanionView(View):
    """One of those who have a mind."""

    id: str
    name: str
    called: str
    """What the player may address them as."""
    pack: str
    """The pack that lent them, if one did."""
    present: bool
    can_come: bool
    can_leave: bool
    sprite: SpriteView
    """With the face of how they feel, and not that of their last line."""
    relationship: dict[str, Band]
    """Toward the player."""
    feeling: FeelingView | None
    """Only while they are present."""
    fond_of: dict[str, Band]
    """Their affinity for each of the others, by id."""


class PlayerView(View):
    story: str
    node: str
    parent: str | None
    title: str
    lang: str
    goal: str
    lead: str
    """The lead character's name."""
    lead_id: str = ""
    player: str
    """The player's name in the story."""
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
    feeling: FeelingView
    open_ended: bool
    """The offline storyteller has only stock lines for this story."""
    can_push: bool
    can_regenerate: bool
    ending: EndingView | None
    can_go_on: bool = False
    """Into daily life."""
    presence: PresenceView | None = None
    """Set only in daily life."""
    company: tuple[CompanionView, ...] = ()
    """The lead first. Empty when there is nobody else."""
    watching: WatchView | None = None


class ReadingPlace(View):
    """Where in a turn the player is."""

    node: str
    beat: str | None = None
    """The one whose page is up, while others follow it."""
    reworded: str | None = None
    """The turn's line as it stands in an edit that has not been sent."""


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
    on: date | None = None
    """The date of her calendar. Here and in the other views, it is set only in daily life."""


class MapNode(NamedTuple):
    """A `TimelineNode` with its picture. A tuple, because a map holds tens of thousands."""

    id: str
    parent: str | None
    branch: str
    depth: int
    summary: str
    time: str
    place: str
    ending: str | None
    picture: MediaRef | None
    on: date | None = None


class StoryMap(View):
    nodes: tuple[MapNode, ...]
    """Oldest first. A node's first child is on its branch, and each later one starts another."""
    current: str
    branch_names: dict[str, str]
    bookmarks: dict[str, str]
    """Labels by node. A label may be empty."""


class TrailStop(View):
    node: TimelineNode
    ways: int
    """How many turns follow from it: more than one at a fork."""
    bookmark: str | None


class Trail(View):
    """The turns just behind the current one, and any that stepping forward would reach."""

    stops: tuple[TrailStop, ...]
    here: int
    """The index of the current node."""
    branch_name: str | None


class Occasion(View):
    """When and where something happened."""

    node: str
    time: str
    place: str
    picture: MediaRef | None
    summary: str
    on: date | None = None


class Happening(View):
    when: Occasion
    what: Happened
    who: str | None


class ItemRecord(View):
    item: ItemView
    history: tuple[Happening, ...]


class ClueRecord(View):
    clue: ClueView
    picture: MediaRef | None
    """Of the item that it is about, if any."""
    history: tuple[Happening, ...]


class PromiseRecord(View):
    promise: PromiseView
    history: tuple[Happening, ...]


class Moment(View):
    """A turn that moved the lead's feelings: which way, never how far."""

    when: Occasion
    changes: dict[str, Change]
    quote: str
    """Something that she said then. It may be empty."""


class Journal(View):
    """Of the current branch. Histories and moments come oldest first."""

    carried: tuple[ItemRecord, ...]
    in_sight: tuple[ItemRecord, ...]
    gone: tuple[ItemRecord, ...]
    """Once carried, and no longer at hand."""
    clues: tuple[ClueRecord, ...]
    promises: tuple[PromiseRecord, ...]
    moments: tuple[Moment, ...]


class LogLine(View):
    """One line of the backlog."""

    node: str
    beat: str | None = None
    time: str
    kind: Literal["player", "narration", "dialogue", "action", "warning"]
    speaker: str | None
    text: str
    on: date | None = None


class MemoryView(View):
    id: str
    """Unique along a branch."""
    text: str
    clarity: Literal["vivid", "gist", "faint"]
    node: str
    quote: str
    """The one line that it came from."""
    source: str
    time: datetime
    """Story time."""


class StoryCard(View):
    id: str
    title: str
    lang: str
    played_at: datetime
    time: str
    place: str
    summary: str
    ending: str | None
    turn: int
    """How deep the node is at which it was left."""
    cover: MediaRef | None
    binned_at: datetime | None
    daily: bool = False
    novel: str = ""
    """The title of the book that its lead is from."""

    @field_validator("time")
    @classmethod
    def _without_its_date(cls, stamp: str) -> str:
        """It is read from a node's caption."""
        return stamp.rpartition(" ")[2]


class PackUpdate(View):
    pack: str
    title: str
    version: str
    former: str | None
    """The version that the story has, if that is known."""


class NewerPack(View):
    """What an open story was made from, and is now installed in a newer version."""

    updates: tuple[PackUpdate, ...]
    declined: bool
    someone_withdrawn: bool = False
    """The story has someone whom their novel now lacks, so it cannot be taken up."""


class PersonaCard(View):
    id: str
    title: str
    name: str
    description: str


PackKind = Literal["story", "plot", "character", "worldbook", "persona", "items"]
"""A `story` can be begun as it is. A `plot` needs a `character`, and the rest are added to either."""


class PackCard(View):
    id: str
    kind: PackKind
    title: str
    blurb: str
    author: str
    version: str
    built_in: bool
    cover: MediaRef | None
    languages: tuple[str, ...]
    """Those that it is written in, if it says. In any other, it reads as written."""
    personas: tuple[PersonaCard, ...]
    """The default first."""
    greetings: tuple[str, ...]
    """How each of a character's begins."""
    lore_entries: int
    expressions: tuple[str, ...]
    requires: tuple[str, ...]
    open_ended: bool
    """A plot that takes its opening from the character."""
    has_character: bool
    """It can be exported as a card."""
    editable: bool
    """Its character or persona has a form."""
    character: str = ""
    """The name of the one whom it can lend as company."""
    figure: SpriteView | None = None
    """Of that character, if they are drawn in layers."""
    cameo: CameoView | None = None
    company: int = 0
    """How many characters a story of it begins with."""


class ArchetypeCard(View):
    id: str
    name: str
    description: str


Hours = Literal["always_free", "working_days", "studying", "working_nights", "at_home"]


class CharacterForm(View):
    name: str = ""
    description: str = ""
    personality: str = ""
    scenario: str = ""
    greeting: str = ""
    examples: str = ""
    age: int | None = None
    archetype: str = ""
    """Whose lines they have offline. Empty for the plot's own."""
    hours: Hours = "always_free"
    """Their schedule in daily life."""


class PersonaForm(View):
    name: str = ""
    description: str = ""
    age: int = 25
    good_at: Skill | None = None
    bad_at: Skill | None = None


class ImportPreview(View):
    """What a file holds, before anything is installed."""

    kind: PackKind | Literal["sprites", "chat", "saved_story"]
    name: str
    blurb: str = ""
    author: str = ""
    picture: bytes | None = None
    greetings: tuple[str, ...] = ()
    lore_entries: int = 0
    expressions: tuple[str, ...] = ()
    messages: int = 0
    """Of a chat; of a saved story, its turns."""
    standing: Literal["new", "installed", "replaces"] = "new"
    """It `replaces` another version of the same pack."""
    warnings: tuple[str, ...] = ()


class ReachedEnding(View):
    ending: EndingView
    story: str | None
    """None when every story that reached it is in the bin."""
    node: str
    reached_at: datetime
    last_words: str


class EndingGallery(View):
    pack: str
    title: str
    endings: tuple[ReachedEnding | None, ...]
    """None stands for one that has not been reached."""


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


class Tended(View):
    """What one round of background work on memory did. Its failures are told here, and never raised."""

    retold: int = 0
    waiting: int = 0
    """Stretches of this branch that could be retold now."""
    embedded: int = 0
    gave_way: bool = False
    retelling_error: ErrorCode | None = None
    embedding_error: ErrorCode | None = None


class SentPrompt(View):
    """Spoilers. Only `Game.last_prompt` returns this."""

    rules: str
    situation: str
    body: str
    """The whole request, exactly as sent. It never holds a key."""


class Holdings(View):
    """What a save, a backup or an export holds."""

    stories: tuple[str, ...]
    """Their titles, the last played first, with those in the bin."""
    turns: int
    """On every branch, without the openings."""
    packs: int
    """The player's own."""
    size: int
    """Of the file, in bytes."""
    errands: int = 0
    """The open ones."""
    novels: int = 0


class BackupCard(View):
    path: Path
    made_at: datetime
    reason: Literal["routine", "upgrade", "replaced"]
    """The last is of a library that a restore or a fresh start took the place of."""
    holdings: Holdings | None
    """None when it cannot be read."""


class Restored(View):
    holdings: Holdings
    set_aside: Path | None
    """Where the former save went, if it was damaged."""
    settings: bytes
    """As they were given to `export`. A backup has none."""


class Mending(View):
    holdings: Holdings
    lost: tuple[str, ...]
    """The titles of the stories and novels that cannot be mended, and are left out."""
    set_aside: Path | None = None
    """Where the damaged save went, once it is done."""


class Erasure(View):
    holdings: Holdings
    backups: int
    """How many it is taken out of."""
    files: tuple[Path, ...]
    """Deleted whole. For one story: the damaged files that hold some of it, and so cannot be edited."""


Level = Literal["ok", "warning", "failure"]
Subject = Literal[
    "runtime",
    "folder",
    "settings",
    "save",
    "turns",
    "checkpoints",
    "packs",
    "search",
    "backups",
    "window",
    "fonts",
    "sound",
    "speech",
    "keys",
]


class Finding(View):
    """One result of a health check, for the shell to put into words."""

    subject: Subject
    what: str
    level: Level
    values: dict[str, str | int]
    titles: tuple[str, ...]
    """Of the stories that it affects. No other field holds anything from a story."""
    detail: str
    """In English, often the system's own words."""

    @staticmethod
    def of(
        level: Level, code: str, *, titles: tuple[str, ...] = (), detail: str = "", **values: str | int
    ) -> "Finding":
        """`code` is `subject.what`."""
        subject, what = code.split(".")
        fields = {"subject": subject, "what": what, "level": level, "titles": titles}
        # A file's name may hold bytes that JSON cannot.
        plain = {name: _encodable(each) if isinstance(each, str) else each for name, each in values.items()}
        return Finding.model_validate(fields | {"values": plain, "detail": _encodable(detail)})

    @property
    def ok(self) -> bool:
        return self.level != "failure"


def _encodable(text: str) -> str:
    return text.encode(errors="replace").decode()


class ImportedPack(View):
    id: str
    name: str
    greetings: int
    lore_entries: int


class Imported(View):
    pack: ImportedPack | None
    stories: tuple[str, ...]
    """Made from chats or a saved story."""
    warnings: tuple[str, ...]
    """What was adapted or left out."""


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


class RecallRecord(View):
    """A memory that was recalled, and the factors of its rank as they stood then."""

    memory: str
    speaker: str | None
    text: str
    source: str
    known_to_player: bool
    clarity: Literal["vivid", "gist", "faint"]
    relevance: float
    recency: float
    feeling: float
    company: float
    mood: float
    words: tuple[str, ...]
    by_meaning: bool


class Inspection(View):
    """Spoilers. Only `Game.inspect` returns this, and no other view contains it."""

    state: dict[str, Any]
    state_hash: str
    checks: tuple[CheckRecord, ...]
    relationship: dict[str, float]
    hidden: tuple[str, ...]
    lore: tuple[str, ...]
    """The world book entries that a model would be told if the player now said nothing."""
    recalled: tuple[RecallRecord, ...]
    """In the last turn."""
