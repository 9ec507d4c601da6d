"""What a plot has for daily life, which runs on the wall clock."""

from pydantic import Field

from engine.packs.conditions import ALWAYS, Condition
from engine.packs.fields import Authored, BlockRef, CastRef, Id, OneOrMore, SceneRef, Text
from engine.packs.reminiscence import Concern
from engine.packs.steps import Passage
from engine.packs.temperament import Temperament


class Whereabouts(Authored):
    """What the player sees. She is in it unless she is asleep or busy."""

    scene: SceneRef
    outfit: Id | None = None
    pose: Id | None = None
    with_: OneOrMore[CastRef] = Field((), alias="with")


class Dress(Authored):
    when: Condition = Field(alias="if")
    outfit: Id


class Happening(Authored):
    """A small thing that may befall her while the player is away."""

    id: Id
    during: OneOrMore[BlockRef] = ()
    """By default, any time that she is awake."""
    when: Condition = Field(ALWAYS, alias="if")
    with_: OneOrMore[CastRef] = Field((), alias="with")
    """They remember it too."""
    once: bool = False
    mood: int = Field(0, ge=-2, le=2)
    text: Text
    """As she remembers it, in one sentence of the third person."""
    tell: Passage = Field(min_length=1)


class Chapter(Authored):
    after_days: int = Field(7, ge=3, le=365)
    """Since the chapter before, or since daily life began."""
    when: Condition = Field(ALWAYS, alias="if")
    summons: Text | None = None
    """What she says of it, if she speaks first."""
    text: Text
    """As it is listed once it has happened."""
    do: Passage = Field(min_length=1)


class Milestone(Authored):
    """Something large that grows from one of her goals, a chapter at a time, with the player there."""

    id: Id
    title: Text
    when: Condition = Field(ALWAYS, alias="if")
    chapters: tuple[Chapter, ...] = Field(min_length=1)


class Writing(Authored):
    """Something that she may write in her free time."""

    id: Id
    when: Condition = Field(ALWAYS, alias="if")
    text: Text


class Daily(Authored):
    goal: Text | None = None
    style: Text | None = None
    idle_suggestions: tuple[Text, ...] = ()
    asked_again: Passage = ()
    concerns: tuple[Concern, ...] = ()
    """Each of these five stands in for the plot's own."""
    identity: Text | None = None
    backstory: Text | None = None
    goals: tuple[Text, ...] = ()
    temperament: Temperament | None = None
    """Each of these four is laid over the lead's own."""

    opening: Passage = ()
    each_day: Passage = ()
    """Its effects come with each new date. Its beats are not shown."""
    home: Whereabouts | None = None
    """Outside her schedule, and for a block that has no place of its own."""
    places: dict[BlockRef, Whereabouts] = {}
    dress: tuple[Dress, ...] = ()
    """The first that holds stands in for the place's outfit."""
    happenings: tuple[Happening, ...] = ()
    milestones: tuple[Milestone, ...] = ()
    writings: tuple[Writing, ...] = ()
