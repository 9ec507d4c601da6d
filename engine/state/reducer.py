"""The state and its only writer."""

import json
from collections.abc import Callable, Iterable
from hashlib import sha256
from typing import Annotated, Any, get_args

from pydantic import Field

from engine.rules import (
    checks,
    clocks,
    company,
    feelings,
    items,
    knowledge,
    life,
    loops,
    lore,
    manners,
    memory,
    progress,
    promises,
    relationship,
    romance,
    stage,
    story,
)
from engine.rules.base import Record
from engine.rules.checks import Checks
from engine.rules.clocks import Clocks
from engine.rules.company import Company
from engine.rules.feelings import Feelings
from engine.rules.items import Items
from engine.rules.knowledge import Knowledge
from engine.rules.life import Life
from engine.rules.loops import Loops
from engine.rules.lore import Lore
from engine.rules.manners import Manners
from engine.rules.memory import Memory
from engine.rules.progress import Progress
from engine.rules.promises import Promises
from engine.rules.relationship import Relationships
from engine.rules.romance import Romance
from engine.rules.stage import Stage
from engine.rules.story import Story

Event = Annotated[
    story.Event
    | stage.Event
    | checks.Event
    | relationship.Event
    | promises.Event
    | items.Event
    | knowledge.Event
    | clocks.Event
    | lore.Event
    | memory.Event
    | loops.Event
    | feelings.Event
    | manners.Event
    | romance.Event
    | life.Event
    | company.Event
    | progress.Event,
    Field(discriminator="type"),
]


_SYSTEMS = {
    "story": story,
    "stage": stage,
    "checks": checks,
    "relationships": relationship,
    "promises": promises,
    "items": items,
    "knowledge": knowledge,
    "clocks": clocks,
    "lore": lore,
    "memory": memory,
    "loops": loops,
    "feelings": feelings,
    "manners": manners,
    "romance": romance,
    "life": life,
    "company": company,
    "progress": progress,
}


class State(Record):
    story: Story = Story()
    stage: Stage = Stage()
    checks: Checks = Checks()
    relationships: Relationships = Relationships()
    promises: Promises = Promises()
    items: Items = Items()
    knowledge: Knowledge = Knowledge()
    clocks: Clocks = Clocks()
    lore: Lore = Lore()
    memory: Memory = Memory()
    loops: Loops = Loops()
    feelings: Feelings = Feelings()
    manners: Manners = Manners()
    romance: Romance = Romance()
    life: Life = Life()
    company: Company = Company()
    progress: Progress = Progress()


_WRITERS: dict[type, tuple[str, Callable[[Any, Any], Record]]] = {
    event_type: (slice_name, system.evolve)
    for slice_name, system in _SYSTEMS.items()
    for event_type in get_args(system.Event) or [system.Event]
}


def evolve(state: State, event: Event) -> State:
    name, evolve_slice = _WRITERS[type(event)]
    return state.model_copy(update={name: evolve_slice(getattr(state, name), event)})


def replay(state: State, events: Iterable[Event]) -> State:
    for event in events:
        state = evolve(state, event)
    return state


def state_hash(state: State) -> str:
    """Defaults are left out, so that it stays the same when the state gains a field."""
    known = state.model_dump(mode="json", exclude_defaults=True)
    return sha256(json.dumps(known, sort_keys=True).encode()).hexdigest()
