"""What the window and scripts are given of a story's company."""

from typing import Literal

from engine.view.base import View

WatchKind = Literal["topic", "memory", "situation", "skit"]


class WatchView(View):
    """A talk among the company that is still going on."""

    kind: WatchKind
    title: str


class TalkingPoint(View):
    """Something that those who are here could be set talking about."""

    kind: WatchKind
    id: str
    """For `Game.watch`. A topic's is its words."""
    title: str
    people: tuple[str, ...] = ()
    """The names of those in a skit, or of whoever said the line."""
    seen: bool = False
