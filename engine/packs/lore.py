"""World books: what a model is told when the talk touches on it."""

from typing import Literal

from pydantic import Field

from engine.packs.conditions import ALWAYS, Condition
from engine.packs.fields import Authored, Id, Percent, Text

MAX_SCAN_DEPTH = 40


class LoreEntry(Authored):
    """Told to the model while `when` holds and, if it has keys or tags, one of them is met."""

    id: Id
    text: Text | None = None
    enabled: bool = True
    keys: tuple[str, ...] = ()
    """Words, or patterns written as `/pattern/flags`."""
    tags: tuple[Id, ...] = ()
    when: Condition = ALWAYS
    priority: int = 0
    """A higher one wins the budget and is told later."""
    also: tuple[str, ...] = ()
    also_needs: Literal["any", "not_all", "none", "all"] = "any"
    """How many of `also` must be there besides a key."""
    unless: tuple[str, ...] = ()
    case_sensitive: bool = False
    whole_words: bool = True
    """Only at a key's Latin letters and digits, so Chinese keys match either way."""
    scan_depth: int | None = Field(None, ge=0, le=MAX_SCAN_DEPTH)
    chance: Percent = 100
    from_lore: Literal["also", "never", "only"] = "also"
    """Whether its keys count in the text of other entries."""
    leads_on: bool = True
    """Whether its own text is searched for other entries' keys."""
    sticky: int = Field(0, ge=0)
    cooldown: int = Field(0, ge=0)
    delay: int = Field(0, ge=0)
    """These three are counted in messages, of which a turn has two."""
    groups: tuple[str, ...] = ()
    """Of the entries met in a group, one is told."""
    group_override: bool = False
    group_weight: int = Field(100, ge=0)
    ignore_budget: bool = False
