"""Things in a scene, and the four moves that each of them brings: examine, take, give and ask about."""

from collections.abc import Iterator
from typing import Literal

from engine.packs.conditions import ALWAYS, Condition
from engine.packs.fields import Authored, Id, MoveRef, Text
from engine.packs.moves import Move
from engine.packs.steps import Passage

Verb = Literal["examine", "take", "give", "ask"]


class Thing(Authored):
    id: Id
    name: Text
    """As it reads inside a sentence: "the stove"."""
    names: tuple[str, ...] = ()
    """What else a player may call it, in any language."""
    when: Condition = ALWAYS
    """While it is at hand. It can be asked about at any time."""
    examine: Passage = ()
    take: Passage = ()
    give: Passage = ()
    ask: Passage = ()
    means: dict[Verb, MoveRef] = {}
    """Doing this to it is one of the plot's own moves."""


class Handling(Authored):
    """What one verb does to any thing."""

    words: tuple[str, ...] = ()
    """Ways to say the verb, in any language."""
    when: Condition = ALWAYS
    minutes: int = 1
    otherwise: Passage = ()
    """For a thing that has no passage of its own. Without this, such a thing has no such move."""


def handling_id(verb: Verb, thing: Thing) -> str:
    """The move that the verb amounts to. No authored id has a dot in it."""
    return thing.means.get(verb, f"{verb}.{thing.id}")


def handling_moves(things: tuple[Thing, ...], verbs: dict[Verb, Handling]) -> Iterator[Move]:
    for thing in things:
        for verb, handling in verbs.items():
            passage: Passage = getattr(thing, verb) or handling.otherwise
            if passage and verb not in thing.means:
                yield Move.model_construct(
                    id=handling_id(verb, thing),
                    kind="deed" if verb in ("take", "give") else "talk",
                    when=handling.when if verb == "ask" else Condition(all=(handling.when, thing.when)),
                    minutes=handling.minutes,
                    do=passage,
                )
