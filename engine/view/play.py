"""The open story as the player knows it."""

from typing import Literal

from engine.view.base import MediaRef, View
from engine.view.company import WatchView
from engine.view.stage import BeatView, SpriteView, StageView

Band = Literal["faint", "slight", "growing", "strong", "deep"]

BANDS: tuple[Band, ...] = ("faint", "slight", "growing", "strong", "deep")

Availability = Literal["asleep", "busy", "half_busy", "free"]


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
