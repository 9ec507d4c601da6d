"""World book entries that stay on, or stay off, for a while after they are met."""

from typing import Literal

from engine.rules.base import Record


class Spell(Record):
    """Both are counts of messages."""

    sticks_until: int
    cools_until: int


class Lore(Record):
    spells: dict[str, Spell] = {}
    """By `book/entry`."""


class LoreTimed(Record):
    type: Literal["lore_timed"] = "lore_timed"
    spells: dict[str, Spell]
    """All that are still running, which keeps the state bounded."""


Event = LoreTimed


def evolve(lore: Lore, event: Event) -> Lore:
    return Lore(spells=event.spells)
