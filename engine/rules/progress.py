"""How far the plot has got: flags, moves done, events fired, lines used, the ending."""

from random import Random
from typing import Literal

from engine.packs.steps import OneOf
from engine.rules.base import Record, excluding, including


class Progress(Record):
    flags: tuple[str, ...] = ()
    done: tuple[str, ...] = ()
    last_move: str | None = None
    fired: tuple[str, ...] = ()
    used_variants: dict[str, tuple[int, ...]] = {}
    ending: str | None = None


class FlagChanged(Record):
    type: Literal["flag_changed"] = "flag_changed"
    flag: str
    raised: bool


class MoveChosen(Record):
    """`move` is unset when a storyteller took the turn somewhere unwritten."""

    type: Literal["move_chosen"] = "move_chosen"
    move: str | None


class MoveDone(Record):
    """A move that only drew a warning is chosen but not done."""

    type: Literal["move_done"] = "move_done"
    move: str


class PlotEventFired(Record):
    type: Literal["plot_event_fired"] = "plot_event_fired"
    event: str


class VariantUsed(Record):
    type: Literal["variant_used"] = "variant_used"
    key: str
    used: tuple[int, ...]
    """The variants used in this round, the present one last."""


class StoryEnded(Record):
    type: Literal["story_ended"] = "story_ended"
    ending: str


class EndingLeft(Record):
    type: Literal["ending_left"] = "ending_left"


Event = FlagChanged | MoveChosen | MoveDone | PlotEventFired | VariantUsed | StoryEnded | EndingLeft


def decide_variant(progress: Progress, step: OneOf, dice: Random) -> VariantUsed:
    used = progress.used_variants.get(step.key, ())
    everything = range(len(step.one_of))
    unused = [index for index in everything if index not in used]
    if not unused:
        # A new round, which does not open with the line just heard.
        unused, used = [index for index in everything if index != used[-1]] or [0], ()
    return VariantUsed(key=step.key, used=(*used, unused[0] if step.in_order else dice.choice(unused)))


def evolve(progress: Progress, event: Event) -> Progress:
    match event:
        case FlagChanged():
            change = including if event.raised else excluding
            return progress.model_copy(update={"flags": change(progress.flags, event.flag)})
        case MoveChosen():
            return progress.model_copy(update={"last_move": event.move})
        case MoveDone():
            return progress.model_copy(update={"done": including(progress.done, event.move)})
        case PlotEventFired():
            return progress.model_copy(update={"fired": including(progress.fired, event.event)})
        case VariantUsed():
            used_variants = {**progress.used_variants, event.key: event.used}
            return progress.model_copy(update={"used_variants": used_variants})
        case EndingLeft():
            return progress.model_copy(update={"ending": None, "last_move": None})
        case StoryEnded():
            return progress.model_copy(update={"ending": event.ending})
