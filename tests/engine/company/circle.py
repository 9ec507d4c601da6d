"""A story with plain characters of given archetypes, and a model that keeps what each was told."""

import json
import re

from engine.rules.company import FloorTaken
from engine.storytellers.proposals import Plan, ToldBeat, ToldTurn

PEOPLE = {
    "ada": ("Ada", "energetic"),
    "ben": ("Ben", "stoic"),
    "cleo": ("Cleo", "cool"),
    "dot": ("Dot", "airhead"),
    "eve": ("Eve", "tsundere"),
    "fay": ("Fay", "ojou-sama"),
}


def install(player, who, *more, **sheet):
    name, archetype = PEOPLE[who]
    folder = player.data_dir.parent / who
    folder.mkdir(exist_ok=True)
    version = sheet.pop("version", "1")
    manifest = {"format": 1, "id": who, "version": version, "title": name, "blurb": "A test."}
    character = {"kind": "character", "id": who, "name": name, "archetype": archetype, "age": {"stated": 30}}
    character |= {"identity": f"{name} keeps a shop called {who}sheet.", **sheet}
    (folder / "pack.json").write_text(json.dumps(manifest), "utf-8")
    (folder / "people.json").write_text(json.dumps([character, *more]), "utf-8")
    player.install(folder)


def gather(player, lead="cleo", *company, lang="en", seed=1, time="story"):
    installed = {card.id for card in player.packs()}
    for who in (lead, *company):
        if who not in installed:
            install(player, who)
    return player.new(lead, lang, seed, company=company, time=time)


def ids(view):
    """By name in small letters. The character in the open role has the id `lead`."""
    return {each.name.lower(): each.id for each in view.company}


def speakers(view):
    return list(dict.fromkeys(beat.speaker for beat in view.beats if beat.speaker))


def present(view):
    return [each.name for each in view.company if each.present]


def node_of(player):
    return player.game._open.position.here.node


def events(player, kind):
    return [entry.event for entry in node_of(player).events if isinstance(entry.event, kind)]


def floor(player):
    return [each.who for each in events(player, FloorTaken)]


def occasions(player):
    causes = (entry.cause for entry in node_of(player).events if entry.event.type == "variant_used")
    return [cause.removeprefix("voice:") for cause in causes if cause.startswith(("voice:", "take:"))]


class Understudy:
    """Says whatever `reply` gives for the speaker's name."""

    name, improvises, context = "understudy", True, 8192

    def __init__(self, player, reply=lambda _name: "Well, well."):
        self.reply, self.asked, self.proposals = reply, [], []
        player.game._storyteller = self

    async def tell(self, brief):
        prompt, name = brief.prompt(self.context), brief.book.name(brief.book.lead.id)
        self.asked.append((name, f"{prompt.rules}\n{prompt.situation}", brief.state))
        told = {"proposals": self.proposals, "beats": [{"kind": "dialogue", "text": ""}]}
        yield Plan(proposals=ToldTurn.model_validate(told).proposals)
        said = self.reply(name)
        for beat in [said] if isinstance(said, str | ToldBeat) else said:
            yield beat if isinstance(beat, ToldBeat) else ToldBeat(kind="dialogue", text=beat)

    def prompt_of(self, name):
        return next(prompt for asked, prompt, _ in reversed(self.asked) if asked == name)


def marks_in(text):
    return set(re.findall(r"zq[a-z]+", text))


def mark(number):
    """A word that nothing else holds."""
    return "zq" + "".join(chr(ord("a") + int(digit)) for digit in f"{number:04}") + "x"
