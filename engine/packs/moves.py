"""Moves: the things a player can do or say that the author has written an answer to."""

from typing import Literal

from pydantic import Field

from engine.language.gestures import Gesture
from engine.packs.conditions import ALWAYS, Condition
from engine.packs.fields import Authored, Difficulty, Id, Minutes, SkillRef, Text, Wording
from engine.packs.steps import If, Passage


class Dice(Authored):
    """Bonus dice, or penalty dice when negative."""

    when: Condition = Field(alias="if")
    bonus: int = Field(ge=-2, le=2)


class Risk(Authored):
    warning: Passage = Field(min_length=1)
    go_on: Text
    """The suggestion that takes the risk."""


class Push(Authored):
    success: Passage = Field(min_length=1)
    failure: Passage = Field(min_length=1)


class Check(Authored):
    id: Id
    skill: SkillRef
    difficulty: Difficulty = "regular"
    dice: tuple[Dice, ...] = ()
    risk: Risk | None = None
    success: Passage = Field(min_length=1)
    failure: Passage = Field(min_length=1)
    fumble: Passage = ()
    """Played instead of `failure`."""
    push: Push | None = None
    """Without it, a push replays `success` or `failure`, and is offered only while the scene is the same."""


class Answer(If):
    suggest: Text | None = None
    """Offered while this answer is next. Without it, a later answer is found only by typing."""


class Move(Authored):
    id: Id
    kind: Literal["deed", "talk", "silence", "unmatched"] = "talk"
    """A deed must be meant: asking about it, supposing it or quoting it does not do it. `silence` answers
    Continue, and `unmatched` a line that fits no other move."""
    when: Condition = ALWAYS
    time: Literal["story", "real", "any"] | None = None
    """Whether it is for the story, for daily life or for both. See `Plot.in_daily_life` for the default."""
    once: bool = False
    priority: int = 0
    """Orders suggestions and breaks ties between matches."""
    phrases: tuple[str, ...] = ()
    """Ways to say it, in any language."""
    unless: tuple[str, ...] = ()
    """A line with one of these in it is not this move."""
    suggest: Text | None = None
    suggest_when: Condition | None = None
    """By default a move is suggested until it has been done."""
    hint: Text | None = None
    """Offers the move to a model: what the player does and, without spoilers, what follows."""
    gesture: Gesture | None = None
    """What it is to the lead. She feels it, and may answer from her feelings in place of its words."""
    small_talk: bool = False
    """Its words are a stock answer, which the lead leaves out when she has a remark from memory to make."""
    minutes: Minutes = 2
    do: Passage = ()
    answers: tuple[Answer, ...] = ()
    """After `do`, the first that holds and has not been given yet."""
    check: Check | None = None

    @property
    def suggestions(self) -> list[Wording]:
        """Every line that may be offered for it."""
        risk = self.check.risk if self.check else None
        offered = (self.suggest, risk.go_on if risk else None, *(answer.suggest for answer in self.answers))
        return [wording for wording in offered if wording]
