"""What an author writes so that the lead can speak of what she remembers, and of her own concerns."""

from typing import Literal

from engine.packs.conditions import ALWAYS, Condition
from engine.packs.fields import Authored, Id, Text
from engine.packs.steps import Passage

Occasion = Literal[
    # The player tells her something
    "noted", "noted_name", "noted_named", "noted_pet", "noted_unnamed", "changed",
    "plan_noted", "put_off", "boundary", "bad_news", "listening",
    # The player asks what she remembers
    "answer", "nameless", "quote", "own_quote", "gist", "vague", "guess", "guess_topic", "blank",
    "own_past",
    # She brings something up
    "ask_after", "ask_after_named", "ask_after_pet", "bring_up", "reminded", "habit",
    "follow_question", "follow_topic", "follow_plan", "follow_plan_later",
    # The player answers her
    "confirmed", "corrected", "plan_done", "plan_pending", "heard",
]  # fmt: skip

SLOTS: dict[Occasion, tuple[str, ...]] = {
    "noted": ("fact", "subject"),
    "noted_name": ("name", "subject", "fact"),
    "noted_named": ("name", "subject", "fact"),
    "noted_pet": ("name", "subject", "fact"),
    "noted_unnamed": ("fact", "subject"),
    "changed": ("fact", "subject"),
    "answer": ("fact",),
    "nameless": ("fact", "subject"),
    "quote": ("quote",),
    "own_quote": ("quote",),
    "own_past": ("quote",),
    "gist": ("fact",),
    "vague": ("topic",),
    "guess": ("fact",),
    "guess_topic": ("topic",),
    "ask_after": ("subject",),
    "ask_after_named": ("name", "subject"),
    "ask_after_pet": ("name", "subject"),
    "bring_up": ("fact",),
    "reminded": ("quote",),
    "follow_question": ("quote",),
    "follow_topic": ("quote",),
    "follow_plan": ("quote",),
    "follow_plan_later": ("quote",),
}
"""The macros that each occasion fills. `{{Fact}}` and the like begin with a capital."""

STAND_INS: dict[Occasion, Occasion] = {
    "noted_name": "noted",
    "noted_pet": "noted_named",
    "noted_named": "noted",
    "noted_unnamed": "noted",
    "changed": "noted",
    "nameless": "gist",
    "ask_after_pet": "ask_after_named",
    "ask_after_named": "ask_after",
    "follow_plan_later": "follow_plan",
    "listening": "heard",
}
"""The plainer occasion that is played when a pack has no words for one."""


class Concern(Authored):
    """Something on the lead's own mind. The first two that hold are raised now and then."""

    id: Id
    about: Text
    """What a model is told, so it holds no secret."""
    when: Condition = ALWAYS
    lines: tuple[Passage, ...] = ()
    """For the offline storyteller: one each time, in order. After the last it is not raised again."""
