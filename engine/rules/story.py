"""What a story is bound to, and how many turns it has had."""

from typing import Literal

from engine.language.writing import Lang
from engine.rules.base import Record

TimeMode = Literal["story", "real"]


class Casting(Record):
    """Who the player chose to be. Whatever is left empty is the pack's."""

    persona: str = ""
    name: str = ""
    description: str = ""


class Story(Record):
    seed: int = 0
    lang: Lang = "en"
    time_mode: TimeMode = "story"
    bindings: dict[str, str] = {}
    """The hash of each bound pack, by the pack's id."""
    turn: int = 0
    casting: Casting | None = None


class StoryBegan(Record):
    type: Literal["story_began"] = "story_began"
    seed: int
    lang: Lang
    time_mode: TimeMode


class PackBound(Record):
    """Binds a pack at the start, or adopts another version of it later."""

    type: Literal["pack_bound"] = "pack_bound"
    pack: str
    hash: str


class PlayerCast(Record):
    type: Literal["player_cast"] = "player_cast"
    casting: Casting


class TurnBegan(Record):
    type: Literal["turn_began"] = "turn_began"
    turn: int


class WentOn(Record):
    """From here on, time is the wall clock's."""

    type: Literal["went_on"] = "went_on"


Event = StoryBegan | PackBound | PlayerCast | TurnBegan | WentOn


def evolve(story: Story, event: Event) -> Story:
    match event:
        case StoryBegan():
            return story.model_copy(update=event.model_dump(exclude={"type"}))
        case PackBound():
            return story.model_copy(update={"bindings": {**story.bindings, event.pack: event.hash}})
        case PlayerCast():
            return story.model_copy(update={"casting": event.casting})
        case WentOn():
            return story.model_copy(update={"time_mode": "real"})
        case TurnBegan():
            return story.model_copy(update={"turn": event.turn})
