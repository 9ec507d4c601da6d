"""What is done with memories. They themselves grow with play, so they live in rows beside the nodes.

A memory's key is `depth.number`, like the id of the line or beat that it came from.
"""

from typing import Literal

from engine.rules.base import Record

Clarity = Literal["vivid", "gist", "faint"]


class Raised(Record):
    memory: str
    turn: int
    guess: bool


class Attention(Record):
    raised: Raised | None = None
    """The last memory that she asked about."""
    concerns: dict[str, int] = {}
    """How many times she has raised each of her own."""
    concern_turn: int = 0


class Memory(Record):
    by_who: dict[str, Attention] = {}

    def of(self, who: str) -> Attention:
        return self.by_who.get(who) or Attention()


class Reason(Record):
    """The factors of one memory's rank, kept for the inspector."""

    clarity: Clarity
    relevance: float
    recency: float
    feeling: float
    company: float
    mood: float
    words: tuple[str, ...] = ()
    by_meaning: bool = False


class MemoriesRecalled(Record):
    """Changes no state: a memory's strength is derived from these along the lineage."""

    type: Literal["memories_recalled"] = "memories_recalled"
    who: str
    memories: tuple[str, ...]
    reasons: tuple[Reason, ...] = ()


class MemoryRaised(Record):
    """She asked after it or, if it is a `guess`, whether she has it right."""

    type: Literal["memory_raised"] = "memory_raised"
    who: str
    raised: Raised


class GuessConfirmed(Record):
    type: Literal["guess_confirmed"] = "guess_confirmed"
    who: str
    memory: str


class MemoryPinned(Record):
    type: Literal["memory_pinned"] = "memory_pinned"
    who: str
    memory: str
    pinned: bool


class MemoryForgotten(Record):
    type: Literal["memory_forgotten"] = "memory_forgotten"
    who: str
    memory: str
    echoes: tuple[str, ...] = ()
    """Other memories that repeat it, and go with it."""


class MemoryCorrected(Record):
    type: Literal["memory_corrected"] = "memory_corrected"
    who: str
    memory: str
    text: str
    echoes: tuple[str, ...] = ()


class TakenToHeart(Record):
    """Of those who heard it, it was about this one, who remembers it best."""

    type: Literal["taken_to_heart"] = "taken_to_heart"
    who: str
    memory: str
    weight: float


class QuestionAsked(Record):
    """Something that she really wants to know. If the next turn passes over it, it is unfinished business."""

    type: Literal["question_asked"] = "question_asked"
    who: str
    beat: str


class ConcernRaised(Record):
    type: Literal["concern_raised"] = "concern_raised"
    who: str
    concern: str
    turn: int


Event = (
    MemoriesRecalled
    | MemoryRaised
    | GuessConfirmed
    | MemoryPinned
    | MemoryForgotten
    | MemoryCorrected
    | TakenToHeart
    | QuestionAsked
    | ConcernRaised
)


def evolve(memory: Memory, event: Event) -> Memory:
    attention = memory.of(event.who)
    match event:
        case MemoryRaised():
            attention = attention.model_copy(update={"raised": event.raised})
        case ConcernRaised():
            concerns = {**attention.concerns, event.concern: attention.concerns.get(event.concern, 0) + 1}
            attention = attention.model_copy(update={"concerns": concerns, "concern_turn": event.turn})
        case _:
            return memory
    return Memory(by_who={**memory.by_who, event.who: attention})
