"""The header that every resource has, and the resources other than the plot."""

from typing import Literal

from pydantic import Field

from engine.packs.company import Skit, Talk
from engine.packs.conditions import Condition
from engine.packs.fields import (
    OPEN_ROLE,
    Authored,
    Dimension,
    Id,
    MediaPath,
    OneOrMore,
    Percent,
    PersonRef,
    ResourceRef,
    Text,
    Version,
    Wording,
)
from engine.packs.lore import MAX_SCAN_DEPTH, LoreEntry
from engine.packs.phrasing import Wordings
from engine.packs.reminiscence import Concern, Occasion
from engine.packs.schedule import ScheduleBlock, SpecialDay
from engine.packs.sprite import Sprite
from engine.packs.steps import Passage
from engine.packs.temperament import Temperament
from engine.packs.voice import Voice


class Header(Authored):
    id: Id
    version: Version = "1"
    hash: str
    """Of the resource's content. The loader fills it in."""
    requires: OneOrMore[ResourceRef] = ()
    """Other resources of the pack, as `kind/id`."""


class AgeEvidence(Authored):
    """Strongest first. Looks never count, and no evidence means a minor."""

    stated: int | None = Field(None, ge=0)
    role: Text | None = None
    years_elapsed: int = Field(0, ge=0)


class PastMemory(Authored):
    """From before the story. A model may be told it, so it is no secret."""

    text: Text
    salience: Percent = 80
    """Under 80 it fades."""
    source: Literal["backstory", "canon"] = "backstory"


class Figure(Authored):
    """Anyone who can stand on stage."""

    id: Id
    name: Text
    aliases: tuple[str, ...] = ()
    identity: Text
    speech: Text | None = None
    never_says: Wordings = ()
    """A line of theirs with one of these in it is not shown."""
    sprite: Sprite | None = None
    cameo: Literal["female", "male", "neutral", "girl", "boy", "child", "initial"] | None = None
    """Without a sprite, the profile that stands for them."""
    voice: Voice = Voice()


class Character(Header, Figure):
    kind: Literal["character"]
    age: AgeEvidence = AgeEvidence()
    nickname: Text | None = None
    """What `{{char}}` stands for, if not the name."""
    backstory: Text | None = None
    memories: tuple[PastMemory, ...] = Field((), max_length=3000)
    manner: Text | None = None
    """Wishes for a model on how to play them. The engine's rules come first."""
    scenario: Text | None = None
    greetings: tuple[Text, ...] = ()
    background: MediaPath | None = None
    """These three set the scene of an open-ended plot."""
    archetype: Id | None = None
    temperament: Temperament | None = None
    """Whatever it leaves out is the archetype's."""
    likes: tuple[Text, ...] = ()
    goals: tuple[Text, ...] = ()
    examples: tuple[Text, ...] = ()
    """Lines in the character's voice."""
    relationship: dict[Dimension, Percent] = {}
    """Toward the player at the start. A dimension left out starts at 10."""
    toward: dict[Id, dict[Dimension, Percent]] = {}
    """Likewise toward other characters, by their ids in their own packs."""
    talk: Talk | None = None
    skits: tuple[Skit, ...] = ()
    origin: Id | None = None
    """Their id in their own pack. It is filled in when they join another's story."""
    schedule: tuple[ScheduleBlock, ...] = ()
    """For daily life. Outside it, and without one, they are free."""
    special_days: tuple[SpecialDay, ...] = ()


# Not validated, since that would build the schema of every step a second time, at import.
STAND_IN = Character.model_construct(
    kind="character",
    id=OPEN_ROLE,
    hash="",
    name=Wording(en="Anyone", zh="任意角色"),
    identity=Wording(en="Whoever is cast.", zh="由所选角色出演。"),
)


class Archetype(Header):
    """A way of talking. For a character cast in the open role, its passages replace the plot's own."""

    kind: Literal["archetype"]
    name: Text
    description: Text
    temperament: Temperament | None = None
    passages: dict[Id, Passage] = {}
    reminiscences: dict[Occasion, Passage] = {}
    """Each replaces the plot's for its occasion."""
    concerns: tuple[Concern, ...] = ()
    """If there are any, they replace all of the plot's."""


class Persona(Header):
    kind: Literal["persona"]
    title: Text | None = None
    """How it is listed when a story is begun. By default, its name."""
    name: Text
    description: Text
    age: AgeEvidence = AgeEvidence()
    skills: dict[Id, Percent] = {}


DEFAULT_PERSONA = Persona.model_validate(
    {
        "kind": "persona",
        "id": "default",
        "hash": "",
        "name": {"en": "You", "zh": "你"},
        "description": {"en": "An adult.", "zh": "一个成年人。"},
        "age": {"stated": 25},
        "skills": dict.fromkeys(("athletics", "craft", "notice", "persuade", "stealth", "luck"), 50),
    }
)


class WorldBook(Header):
    kind: Literal["worldbook"]
    budget: int = Field(500, ge=0, le=100_000)
    """In tokens a turn. All books together never get more than a quarter of a model's context."""
    scan_depth: int = Field(5, ge=0, le=MAX_SCAN_DEPTH)
    """How many of the latest messages are searched for keys."""
    recursive: bool = False
    """Whether one entry's text can meet another's keys."""
    entries: tuple[LoreEntry, ...] = ()


class Fact(Authored):
    """Something that can be known. A character who knows it may pass it on."""

    id: Id
    text: Text
    known_by: OneOrMore[PersonRef] = ()


class Secret(Fact):
    """Reaches the player, and the model, only on the turn when `when` first holds."""

    when: Condition
    reveal: Passage = Field(min_length=1)
    hint: Text | None = None
    """How to act around it, without giving it away."""
    giveaways: tuple[str, ...] = ()
    """Words that would spoil it. A beat that holds one too early is refused."""


class ItemSpec(Header):
    kind: Literal["item"]
    name: Text
    looks: Text
    picture: MediaPath | None = None
    background: Secret | None = None
