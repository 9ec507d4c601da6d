"""Seeded plays of the built-in story through the real pipeline, with no save file."""

import asyncio
import random
from dataclasses import dataclass, field
from functools import cache

from engine.language.writing import fold
from engine.state.node import Position, SavedNode
from engine.state.queries import hidden_secrets
from engine.state.reducer import State
from engine.storytellers.offline import OfflineStoryteller
from engine.turn.opening import begin
from engine.turn.pipeline import Turn
from engine.turn.request import Request
from engine.view.builder import player_view
from tests.built_in import built_in, built_in_book
from tests.player import NOW

MAX_TURNS = 150


@cache
def source():
    return built_in("nana")


@cache
def book(lang):
    return built_in_book("nana", lang)


@dataclass
class Play:
    ending: str | None = None
    turns: int = 0
    told: list = field(default_factory=list)
    misunderstood: list = field(default_factory=list)
    leaks: list = field(default_factory=list)

    def look_for_secrets(self, story, state, text):
        folded = fold(text)
        for secret in hidden_secrets(story, state):
            self.leaks += [
                word for word in (*secret.text.versions, *secret.giveaways) if fold(word) in folded
            ]


class Eavesdropper(OfflineStoryteller):
    """Plays offline, and reads the prompt that a model would have been sent."""

    def __init__(self, play):
        self.play = play

    def tell(self, brief):
        prompt = brief.prompt(8192)
        self.play.look_for_secrets(brief.book, brief.state, prompt.rules + prompt.situation)
        return super().tell(brief)


def play_through(lang, seed, *, silent=False):
    """Picks suggestions at random, or only ever presses Continue."""
    return asyncio.run(_play_through(book(lang), seed, silent))


async def _play_through(story, seed, silent):
    play, chance = Play(), random.Random(seed)
    unmatched = {f"move:{move.id}" for move in story.plot.moves if move.kind == "unmatched"}
    node, state = begin(story, source().hash, seed, NOW)
    position = Position("story", (SavedNode(0, None, 0, "", node),), State(), state)
    while True:
        view = player_view(story, position)
        play.told += view.beats
        play.look_for_secrets(story, state, view.model_dump_json())
        if view.ending or play.turns == MAX_TURNS:
            play.ending = view.ending and view.ending.id
            return play
        request = Request("wait") if silent else Request("say", chance.choice(view.suggestions))
        node, state = await Turn(story, position, request, Eavesdropper(play), None).play(lambda: NOW)
        play.turns += 1
        if any(entry.cause in unmatched for entry in node.events):
            play.misunderstood.append(request.line)
        saved = SavedNode(play.turns, play.turns - 1, play.turns, "", node)
        position = Position("story", (*position.recent, saved), position.state, state)
