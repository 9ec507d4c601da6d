"""The open conversation through the real pipeline, with no save file, so that hundreds of turns are quick."""

import asyncio
import json
from functools import cache

from engine import growing
from engine.mind import emotions, flutter
from engine.mind.closeness import bond_of
from engine.packs import combining
from engine.packs.pack import canonical
from engine.rules.manners import Noticed
from engine.state.node import Position, SavedNode
from engine.state.reducer import State, evolve
from engine.storytellers.offline import OfflineStoryteller
from engine.storytellers.proposals import Plan, ToldBeat, ToldTurn
from engine.turn.opening import begin
from engine.turn.pipeline import Turn
from engine.turn.request import Audience, Request
from engine.view.builder import player_view
from tests.built_in import built_in
from tests.player import NOW

ARCHETYPES = ("airhead", "cool", "energetic", "ojou-sama", "stoic", "tsundere")
FACES = (
    "neutral",
    "joy",
    "sadness",
    "grief",
    "anger",
    "annoyance",
    "embarrassment",
    "surprise",
    "nervousness",
)
_RECENT = 48


@cache
def conversation():
    return built_in("conversation").document


@cache
def _book(sheet, lang):
    character = {"kind": "character", "id": "mira", "hash": "", "name": "Mira", "identity": "A ferry pilot."}
    character["sprite"] = {"layers": ["{face}.png"], "expressions": {face: {"face": face} for face in FACES}}
    manifest = {"format": 1, "id": "mira", "version": "1", "title": "Mira", "blurb": "A test."}
    media = {f"{face}.png": face for face in FACES}
    lead = {
        "manifest": manifest,
        "resources": {"character/mira": character | json.loads(sheet)},
        "media": media,
    }
    return growing.book_of(
        combining.combine(conversation(), lambda _: None, lead=canonical(lead)), lang, "story"
    )


class Scripted:
    """A model that proposes what it is told to, and keeps its prompts."""

    name, improvises, context = "scripted", True, 8192

    def __init__(self):
        self.prompts, self.proposals, self.beats, self.expression = [], [], ["Well."], None

    async def tell(self, brief):
        self.prompts.append(brief.prompt(self.context))
        turn = ToldTurn.model_validate(
            {"proposals": self.proposals, "beats": [{"kind": "dialogue", "text": ""}]}
        )
        yield Plan(expression=self.expression, proposals=turn.proposals)
        for text in self.beats:
            yield ToldBeat(kind="dialogue", text=text)

    @property
    def told(self):
        """The last prompt's part on her feelings."""
        return self.prompts[-1].now.partition(" just now\n")[2].partition("\n\n")[0]


class Talk:
    def __init__(self, lang="en", *, model=None, seed=1, age=30, **sheet):
        self.book = _book(json.dumps(sheet | ({"age": {"stated": age}} if age else {})), lang)
        self.storyteller, self.faces = model or OfflineStoryteller(), []
        node, state = begin(self.book, "", seed, NOW)
        self.position = Position("story", (SavedNode(0, None, 0, "", node),), State(), state)
        self.nodes = [node]

    def say(self, *lines):
        """None is silence."""
        asyncio.run(self._say(lines))
        return self

    async def _say(self, lines):
        for line in lines:
            at, request = self.position, Request("say", line) if line else Request("wait")
            turn = Turn(self.book, at, request, self.storyteller, Audience(on_face=self.faces.append))
            node, state = await turn.play(lambda: NOW)
            saved = SavedNode(at.here.id + 1, at.here.id, at.here.depth + 1, "", node)
            self.position = Position("story", (*at.recent, saved)[-_RECENT:], at.state, state)
            self.nodes.append(node)

    def given(self, *events):
        """Sets the state up as if these had happened."""
        at, state = self.position, self.state
        for event in events:
            state = evolve(state, event)
        self.position = Position("story", at.recent, at.before, state)
        return self

    def events(self, kind):
        return [entry.event for entry in self.nodes[-1].events if isinstance(entry.event, kind)]

    def level(self, emotion):
        return emotions.level_of(self.heart, emotion, self.state.stage.time)

    state = property(lambda self: self.position.state)
    view = property(lambda self: player_view(self.book, self.position))
    feeling = property(lambda self: self.view.feeling)
    heart = property(lambda self: self.state.feelings.of("lead"))
    bond = property(lambda self: bond_of(self.book, self.state))
    flutter = property(lambda self: flutter.flutter_of(self.state.romance.of("lead"), self.state.stage.time))
    face = property(lambda self: self.view.stage.sprites[0].layers[0])
    response = property(lambda self: next((each.what for each in self.events(Noticed)), None))
    voiced = property(
        lambda self: [
            e.cause[6:]
            for e in self.nodes[-1].events
            if e.event.type == "variant_used" and e.cause.startswith("voice:")
        ]
    )
