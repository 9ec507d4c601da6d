"""What the window and scripts are given of daily life and errands."""

from datetime import date, datetime
from typing import Literal

from engine.view.base import View
from engine.view.play import Availability, PlayerView, PresenceView

Pace = Literal["real", "slow", "still"]


class BlockView(View):
    start: str
    end: str
    """As HH:MM. The day's last ends at 24:00."""
    availability: Availability | None
    """None where the player has neither seen it nor been told."""
    doing: str


class AnniversaryView(View):
    on: date
    name: str


class SharedView(View):
    kind: Literal["news", "chapter", "writing"]
    on: date
    title: str
    """Of a chapter's milestone."""
    text: str


class Today(View):
    """Her day as far as the player knows it, as of now."""

    day: date
    time: str
    season: Literal["spring", "summer", "autumn", "winter"]
    pace: Pace
    days_together: int
    presence: PresenceView
    blocks: tuple[BlockView, ...]
    """From midnight to midnight. Empty for one who has no schedule."""
    anniversaries: tuple[AnniversaryView, ...]
    """The next few, today's first."""
    shared: tuple[SharedView, ...]
    """The newest first."""
    habits: tuple[str, ...]


class ErrandView(View):
    id: str
    text: str
    story: str | None
    due: datetime | None
    """The next time, in the player's zone."""
    when: str
    """The same in words, with how it repeats. Empty for a to-do."""
    repeat: str
    """An RFC 5545 rule, or empty."""
    rang: datetime | None
    """It has rung, and waits for an answer."""
    closed: Literal["done", "thanked", "ignored", "cancelled", "missed"] | None


class Notification(View):
    kind: Literal["reminder", "follow_up", "message", "reply"]
    """In a `message` she speaks first, and in a `reply` she answers what was left for her."""
    text: str
    speaker: str
    """Her name. Empty if the story cannot be read."""
    story: str | None
    errand: str | None = None


class Tick(View):
    notifications: tuple[Notification, ...] = ()
    view: PlayerView | None = None
    """If the open story has moved on."""
    next_at: datetime | None = None
    """When to call again, unless something changes first."""
