"""The memory album as the window and scripts are given it."""

from datetime import date, datetime, timedelta
from typing import Literal

from engine.view.base import MediaRef, View

Section = Literal["chapter", "search", "fading", "pinned", "facts", "habits", "loops"]
MOST_ON_A_PAGE = 1000
MAX_QUERY_LENGTH = 200
DAY_BREAKS = timedelta(hours=6)
"""Where the album counts days, the small hours belong to the evening before."""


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
    """Story time, or in daily life her calendar's."""


class KnownFact(View):
    text: str
    """Addressed to the player, as a piece of a sentence."""
    superseded: bool


class LoopNote(View):
    kind: Literal["question", "plan", "topic"]
    standing: Literal["open", "answered", "done", "claimed", "given_up", "lapsed", "crowded_out"]
    """A plan is `done` if the game saw it done, and `claimed` if the player only said so."""
    followed_up: bool


class AlbumMemory(View):
    id: str
    node: str
    beat: str | None
    """Where `rewind` finds it in that node."""
    form: Literal["line", "dialogue", "action", "narration", "promise", "boundary", "loose_end", "correction"]
    speaker: str | None
    by_player: bool
    text: str
    """As it was said, however much of it the lead has lost."""
    gist: str
    """Empty where none was made."""
    gist_by_model: bool
    topic: str
    """The few words that are left when the gist has gone."""
    clarity: Literal["vivid", "gist", "faint"]
    strength: float
    pinned: bool
    lasting: bool
    """It never fades, pinned or not."""
    kept: bool
    """It stood out when its stretch was consolidated."""
    recalls: int
    repeats: int
    """How often it had been said, if it has become a habit."""
    facts: tuple[KnownFact, ...]
    loop: LoopNote | None
    time: datetime
    on: date | None = None
    """Only in daily life."""
    day: int
    """Of the story, from 1."""
    place: str
    picture: MediaRef | None


class AlbumPage(View):
    memories: tuple[AlbumMemory, ...]
    more: str | None
    """Given as `after`, it goes on from here. A page may be short, or empty, and still have more."""


class Chapter(View):
    id: str
    title: str
    titled_by: Literal["plot", "model", "day"]
    current: bool
    began: datetime
    ended: datetime
    on: date | None = None
    """When it began, in daily life."""
    day: int
    count: int
    highlight: str
    picture: MediaRef | None


class LoopFigures(View):
    open: int
    closed: int
    """The recent ones that were answered, done, claimed or given up."""
    median_minutes: float | None
    """Of story time, to close. None until five have closed."""
    followed_up: float | None
    """The share that the lead asked about within ten turns. None until one has had its chance."""


class Album(View):
    lead: str
    chapters: tuple[Chapter, ...]
    """The newest first."""
    more: str | None
    """Given as `after`, it lists earlier chapters."""
    loops: LoopFigures
