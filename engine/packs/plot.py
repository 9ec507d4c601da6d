"""The plot module."""

from datetime import UTC, datetime, time, timedelta
from typing import Literal, Self

from pydantic import Field, NaiveDatetime, field_validator, model_validator

from engine.limits import MOST_IN_COMPANY
from engine.packs.company import Gathering
from engine.packs.conditions import ALWAYS, Condition
from engine.packs.daily import Daily
from engine.packs.fields import (
    OPEN_ROLE,
    PLAYER,
    Authored,
    CastRef,
    CharacterRef,
    Colour,
    Id,
    ItemSpecRef,
    MediaPath,
    Minutes,
    MoveRef,
    OneOrMore,
    PersonaRef,
    PersonRef,
    SceneRef,
    Text,
    ThingRef,
    Wording,
    WorldBookRef,
)
from engine.packs.moves import Move
from engine.packs.phrasing import PhrasingOrPhrases, Wordings
from engine.packs.reminiscence import Concern, Occasion
from engine.packs.resources import Fact, Figure, Header, Secret
from engine.packs.steps import Passage
from engine.packs.things import Handling, Thing, Verb
from engine.time_of_day import TimeOfDay

Point = tuple[float, float]
_RESTATED = ("goal", "style", "idle_suggestions", "asked_again", "concerns")
_DAILY_GOAL = Wording(en="The days go on.", zh="日子照常过下去。")
_FIRST_YEARS = range(100, 9001)


class Light(Authored):
    left: Colour = "#FFFFFF"
    right: Colour = "#FFFFFF"
    left_rim: Colour = "#000000"
    right_rim: Colour = "#000000"


class Backdrop(Authored):
    when: Condition = Field(ALWAYS, alias="if")
    picture: MediaPath | None = None
    light: Light = Light()
    dial: tuple[Point, Point, Point, Point] | None = None
    weather: Literal["none", "snow", "blizzard", "rain"] = "none"
    chapter: Text | None = None
    ambience: OneOrMore[MediaPath] = ()
    music: MediaPath | None = None


class Exit(Authored):
    """A way that a model may take the player without an authored move."""

    to: SceneRef
    minutes: Minutes = 1
    when: Condition = Field(ALWAYS, alias="if")


class Scene(Authored):
    id: Id
    name: Text
    description: Text
    goal: Text | None = None
    """What a model should steer toward here."""
    tags: tuple[Id, ...] = ()
    backdrops: OneOrMore[Backdrop] = ()
    """The first whose condition holds is shown."""
    exits: tuple[Exit, ...] = ()


class ItemInstance(Authored):
    id: Id
    spec: ItemSpecRef
    owner: PersonRef | None = None
    holder: PersonRef | None = None
    place: SceneRef | None = None
    hidden: bool = False
    known_by: OneOrMore[PersonRef] = ()
    """Besides its holder."""


class PromiseTerms(Authored):
    id: Id
    by: PersonRef = PLAYER
    to: PersonRef
    text: Text
    due: TimeOfDay | None = None
    kept_when: Condition | None = None


class PlotClock(Authored):
    id: Id
    segments: int = Field(ge=1, le=24)
    every: int | None = Field(None, ge=1)
    """Minutes of story time per segment, counted from when `starts` first holds."""
    starts: Condition = ALWAYS
    pressure: Text | None = None
    """What a model is told while it runs."""
    fire: Passage = ()


class PlotEvent(Authored):
    """Happens once, at the end of the first turn in which its condition holds."""

    id: Id
    when: Condition
    do: Passage


class Ending(Authored):
    id: Id
    title: Text
    when: Condition
    picture: MediaPath | None = None
    do: Passage = ()


class Goal(Authored):
    when: Condition = Field(alias="if")
    goal: Text


class Tuning(Authored):
    storyteller_step: float = Field(3, ge=0, le=3)
    authored_step: float = Field(15, ge=0, le=15)
    harm_weight: float = Field(1.5, ge=1, le=2)
    repeat_yield: float = Field(0.5, ge=0, le=0.9)
    failed_push_minutes: int = Field(15, ge=1, le=120)


class Part(Authored):
    """What one of the company brought to a story. It is written when they join."""

    moves: tuple[MoveRef, ...] = ()
    topics: tuple[MoveRef, ...] = ()
    """Those of the moves that are their own."""
    reminiscences: dict[Occasion, Passage] = {}
    concerns: tuple[Concern, ...] = ()
    asked_again: Passage = ()
    at_ease: Condition = ALWAYS
    worldbooks: tuple[WorldBookRef, ...] = ()
    words: dict[Id, Wordings] = {}
    again: Wordings = ()
    idle_phrases: Wordings = ()
    off_topic: Wordings = ()


class Plot(Header):
    kind: Literal["plot"]
    title: Text
    goal: Text
    later_goals: tuple[Goal, ...] = ()
    """The first that holds is shown instead of `goal`."""
    style: Text | None = None
    lead: CharacterRef = OPEN_ROLE
    """Left out, the role is open: the player casts any character in it, whose id is then `lead`."""
    open_ended: bool = False
    """The lead's own greeting, scenario and background set the scene, and a model tells it best."""
    company: OneOrMore[CharacterRef] = ()
    """Other full characters. Each brings their own small talk, and so does the lead if named here."""
    parts: dict[CharacterRef, Part] = {}
    gathering: Gathering = Gathering.model_construct()
    persona: PersonaRef | None = None
    worldbooks: OneOrMore[WorldBookRef] = ()
    starts: NaiveDatetime
    first_scene: SceneRef
    places: dict[CastRef, SceneRef] = {}
    """Where the cast is at the start. The lead is in the first scene unless placed."""
    opening: Passage = Field(min_length=1)
    idle_suggestions: tuple[Text, ...] = Field(min_length=2)
    """Offered when too few moves are."""
    tuning: Tuning = Tuning()

    scenes: tuple[Scene, ...] = Field(min_length=1)
    cast: tuple[Figure, ...] = ()
    """The supporting cast: they speak and act, but have no mind or relationship."""
    items: tuple[ItemInstance, ...] = ()
    facts: tuple[Fact, ...] = ()
    secrets: tuple[Secret, ...] = ()
    promises: tuple[PromiseTerms, ...] = ()
    clocks: tuple[PlotClock, ...] = ()
    events: tuple[PlotEvent, ...] = ()
    endings: tuple[Ending, ...] = ()
    moves: tuple[Move, ...] = ()
    things: tuple[Thing, ...] = ()
    verbs: dict[Verb, Handling] = {}
    asked_again: Passage = ()
    """Played when a move has no answer left that is unsaid."""
    reminiscences: dict[Occasion, Passage] = {}
    """How the lead speaks of her memories offline. Without this key she has plain stock words."""
    concerns: tuple[Concern, ...] = ()
    at_ease: Condition = ALWAYS
    """When she may bring something up unasked."""
    passages: dict[Id, Passage] = {}
    daily: Daily = Daily.model_construct()

    phrasings: dict[MoveRef, PhrasingOrPhrases] = {}
    """How each move may be typed, kept apart from the story."""
    thing_names: dict[ThingRef, Wordings] = {}
    """More `names` for each thing."""
    verb_words: dict[Verb, Wordings] = {}
    """More `words` for each verb."""
    words: dict[Id, Wordings] = {}
    """Groups of words that mean the same in a phrase."""
    assent: Wordings = ()
    """Ways to go on after a warning."""
    dissent: Wordings = ()
    """Words that keep a line from being assent."""
    again: Wordings = ()
    """Ways to ask for more of the last move."""
    idle_phrases: Wordings = ()
    """Ways to say nothing."""
    people: Wordings = ()
    """Names besides the cast's. A clause that starts with one is not the player's deed."""
    foreign_words: Wordings = ()
    """Words from outside the story's world. A line with one must fit a move closely."""
    off_topic: Wordings = ()
    """Lines that resemble a move and mean none."""

    @property
    def has_stock_reminiscences(self) -> bool:
        return "reminiscences" not in self.model_fields_set

    @field_validator("starts")
    @classmethod
    def _leaves_a_past_and_a_future(cls, starts: datetime) -> datetime:
        if starts.year not in _FIRST_YEARS:
            raise ValueError(f"the year must be from {_FIRST_YEARS[0]:04} to {_FIRST_YEARS[-1]}")
        return starts

    @model_validator(mode="after")
    def _has_room(self) -> Self:
        if len({self.lead, *self.company}) > MOST_IN_COMPANY:
            raise ValueError(f"a story has room for {MOST_IN_COMPANY} characters, the lead among them")
        if len(set(self.company)) < len(self.company):
            raise ValueError("`company` names someone twice")
        return self

    def on_story_time(self) -> Self:
        return self._with_moves([move for move in self.moves if move.time != "real"], {})

    def in_daily_life(self) -> Self:
        """One with an end leaves its clocks, events and deeds behind. Its talk stays if it has no other."""
        daily, has_its_own = self.daily, any(move.time == "real" for move in self.moves)

        def stays(move: Move) -> bool:
            is_talk = move.kind != "deed" and not move.check
            by_default = self.open_ended or (is_talk and not has_its_own)
            return move.time != "story" if move.time else by_default

        changes: dict[str, object] = {"open_ended": True, "endings": ()}
        if not self.open_ended:
            changes |= dict.fromkeys(("clocks", "events", "things", "later_goals", "concerns"), ())
            changes |= {"at_ease": ALWAYS, "goal": _DAILY_GOAL}
        own = {name: getattr(daily, name) for name in _RESTATED if getattr(daily, name)}
        return self._with_moves(list(filter(stays, self.moves)), changes | own)

    def as_played_by(self, who: str) -> Self:
        """The lead has the plot's moves and any small talk of their own. The others have only theirs."""
        if not self.parts and who == self.lead:
            return self
        own, lent = (
            self.parts.get(who) or Part(),
            {name for each in self.parts.values() for name in each.moves},
        )
        changes = {name: getattr(own, name) for name in Part.model_fields if name not in ("moves", "topics")}
        if who != self.lead:
            changes |= {"things": (), "verbs": {}, "thing_names": {}}
            return self._with_moves([move for move in self.moves if move.id in own.moves], changes)
        changes = {
            name: value
            for name, value in changes.items()
            if name in own.model_fields_set and name not in self.model_fields_set
        }
        moves = [move for move in self.moves if move.id in own.moves or move.id not in lent]
        return self._with_moves(moves, changes | {"words": own.words | self.words})

    def _with_moves(self, moves: list[Move], changes: dict[str, object]) -> Self:
        kept = {move.id for move in moves}
        phrasings = {name: each for name, each in self.phrasings.items() if name in kept}
        return self.model_copy(update={"moves": tuple(moves), "phrasings": phrasings, **changes})

    @property
    def start(self) -> datetime:
        """Story time has no daylight saving, so it is kept as UTC."""
        return self.starts.replace(tzinfo=UTC)

    def moment(self, time_of_day: str) -> datetime:
        """The first time the clock shows this, from the plot's start on."""
        hour, minute = time_of_day.split(":")
        moment = datetime.combine(self.start, time(int(hour), int(minute)), UTC)
        return moment if moment >= self.start else moment + timedelta(days=1)
