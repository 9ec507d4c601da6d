"""What a story of daily life does while the player says nothing."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import partial

from sqlalchemy import Connection

from engine.daily.preparing import prepare
from engine.language.care import is_in_crisis
from engine.language.replying import is_grave
from engine.library import Library, OpenStory
from engine.life import schedule, timekeeping
from engine.life.schedule import DAY
from engine.state.node import Position
from engine.state.queries import calendar
from engine.store import approaches, memories
from engine.store.lineage import Lineage, key_of
from engine.turn import unprompted
from engine.turn.arriving import arrive
from engine.turn.draft import Draft
from engine.turn.opening import AUTHOR
from engine.turn.outside import Outside
from engine.turn.suggestions import suggest

LOOKS_IN_EVERY = timedelta(minutes=15)
_BETWEEN_APPROACHES = timedelta(hours=3)


@dataclass(frozen=True)
class Looked:
    """A story brought up to the clock. Nothing of it is saved unless something happens."""

    at: OpenStory
    outside: Outside
    draft: Draft

    @property
    def is_rewound(self) -> bool:
        """Only the player may start a branch."""
        return self.outside.rewound_to is not None

    @property
    def can_reply(self) -> bool:
        life = self.draft.state.life
        return bool(life.notes) and not life.presence.is_quiet

    @property
    def next_at(self) -> datetime:
        state, now = self.draft.state, self.outside.now
        times = [now.astimezone(UTC) + LOOKS_IN_EVERY]
        edge = schedule.slot_at(self.at.book.lead, calendar(state)).end - state.life.shift
        for time in (edge, state.life.excused_until):
            wall = time and timekeeping.wall_time_of(state.life, state.stage.time, time, now)
            times += [wall.astimezone(UTC)] if wall and wall.astimezone(UTC) > now else []
        return min(times).astimezone(now.tzinfo)


def look_in(library: Library, at: OpenStory, present: Outside) -> Looked:
    outside = library.read(lambda connection: prepare(connection, present, at.position, None)).outside
    return Looked(at, outside, arrive(at.book, at.position, outside, None, is_there=False))


def speak_first(library: Library, looked: Looked) -> Callable[[], OpenStory] | None:
    """Returns the saving of what she has said, if anything."""
    outside, book, story = looked.outside, looked.at.book, looked.at.position.story
    if (
        not outside.wishes.speaks_first
        or outside.wishes.is_quiet(outside.now)
        or _is_no_time_for_chat(looked)
    ):
        return None
    with library.database.reading() as connection:
        lately = approaches.lately(connection, outside.now)
        if len(lately) >= outside.wishes.most_a_day or any(ago < _BETWEEN_APPROACHES for ago in lately):
            return None
        used = approaches.used(connection, story)
        forgotten = _forgotten(connection, book.lead.id, looked.at.position)
    if not (approach := unprompted.speak_first(looked.draft, outside, used, forgotten)):
        return None
    note = partial(
        approaches.add, story=story, subject=approach.subject, words=approach.words, now=outside.now
    )
    return partial(save, library, looked, note)


def save(library: Library, looked: Looked, also: Callable[[Connection], None] | None = None) -> OpenStory:
    draft = looked.draft
    node = draft.finish(AUTHOR, suggest(draft), looked.outside.now, "time")
    return library.save(draft.book, looked.at.position, node, draft.state, [], also)


def _is_no_time_for_chat(looked: Looked) -> bool:
    """Her small news would jar on a day when the player has said something grave."""
    now = looked.draft.state.stage.time
    today = (saved.node for saved in looked.at.position.recent if now - saved.node.story_time < DAY)
    return any(is_grave(node.line.text) or is_in_crisis(node.line.text) for node in today if node.line)


def _forgotten(connection: Connection, who: str, position: Position) -> frozenset[str]:
    return frozenset(map(key_of, memories.gone_from(connection, Lineage(connection, position.here.id), who)))
