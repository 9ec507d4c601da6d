"""What all systems share.

A decider looks at the state and returns events or a `Refusal`. An event holds the outcome, never the
request, so `evolve` applies no rule and a retuned rule cannot change an old save.
"""

from dataclasses import dataclass
from typing import Literal, TypeVar

from pydantic import BaseModel, ConfigDict

T = TypeVar("T")


class Record(BaseModel):
    """Part of the save format. A field may be added with a default; none may be renamed or removed."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


RefusalCode = Literal[
    "unknown",
    "no_change",
    "not_meant",
    "not_here",
    "not_known",
    "not_open",
    "too_late",
    "too_soon",
    "too_many",
    "not_yours_to_decide",
]


@dataclass(frozen=True)
class Refusal:
    """`reason` goes back to the storyteller, so it holds no secret."""

    code: RefusalCode
    reason: str


def including(members: tuple[T, ...], member: T) -> tuple[T, ...]:
    return members if member in members else (*members, member)


def excluding(members: tuple[T, ...], member: T) -> tuple[T, ...]:
    return tuple(other for other in members if other != member)
