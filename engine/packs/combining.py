"""Joins packs into the one that a story is told from.

The result is stored and bound like any other pack, so a story never depends on how packs are joined today.
"""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from hashlib import sha256
from typing import Any

from pydantic import TypeAdapter

from engine.errors import GameError
from engine.language.prose import beats_of
from engine.packs.assembly import as_written, keyed
from engine.packs.fields import OPEN_ROLE, PLAYER
from engine.packs.pack import canonical
from engine.packs.small_talk import Document, add_own_talk, lend_small_talk, lent_name, listed
from engine.packs.temperament import laid_over
from engine.packs.validation import validate_pack

STOCK_ARCHETYPES = "conversation"
Finder = Callable[[str], bytes | None]
"""The document of the installed pack with an id."""


def required_by(manifest: Mapping[str, Any], find: Finder) -> list[Document]:
    """Every pack that it needs, however indirectly. Raises `missing_pack`."""
    found: dict[str, Document] = {}
    waiting = [manifest]
    while waiting:
        needy = waiting.pop()
        for pack_id, least in needy.get("requires", {}).items():
            if pack_id == manifest["id"]:
                continue
            stored = find(pack_id)
            needed = json.loads(stored) if stored else None
            if needed is None or ordinal(needed["manifest"]["version"]) < ordinal(least):
                wanted = f"the pack '{pack_id}', version {least} or later"
                raise GameError("missing_pack", f"'{needy['id']}' needs {wanted}. Import that first.")
            if pack_id not in found:
                found[pack_id] = needed
                waiting.append(needed["manifest"])
    return list(found.values())


def with_required(document: Document, required: Iterable[Document]) -> Document:
    """A pack's own resources and media win over those that it borrows. A plot is never borrowed."""
    resources, media = dict(document["resources"]), dict(document["media"])
    for other in required:
        for key, resource in other["resources"].items():
            if resource["kind"] not in ("plot", "archetype"):
                resources.setdefault(key, _apart_from_its_plot(resource))
        media = other["media"] | media
    return document | {"resources": resources, "media": media}


def _apart_from_its_plot(resource: Document) -> Document:
    """An item's secret and an entry's condition name things of a plot that is not borrowed."""
    lent = without(resource, "requires", "background" if resource["kind"] == "item" else "")
    return lent | {"entries": [e for e in lent["entries"] if "when" not in e]} if "entries" in lent else lent


def combine(
    plot: bytes,
    find: Finder,
    *,
    lead: bytes | None = None,
    greeting: int = 0,
    extras: Sequence[bytes] = (),
    supporting: Sequence[Mapping[str, Any]] = (),
) -> bytes:
    """`lead` holds a character for the plot's open role; `supporting` figures join its cast."""
    own = json.loads(plot)
    has_archetypes = any("archetype" in each for each in of_kind(own, "character"))
    company = [who for each in of_kind(own, "plot") for who in listed(each.get("company", []))]
    if not (lead or extras or supporting or company or has_archetypes or own["manifest"].get("requires")):
        return plot
    parts = [own, *map(json.loads, filter(None, (lead, *extras)))]
    required = [required_by(part["manifest"], find) for part in parts]
    whole = list(map(with_required, parts, required))
    story = JoinedStory(whole[0])
    archetypes = list(of_kind(own, "archetype"))
    for index, part in enumerate(whole[1:]):
        if lead and index == 0:
            story.cast(part, greeting, with_their_talk=own["manifest"]["id"] == STOCK_ARCHETYPES)
        story.add(part)
    story.give_temperaments(archetypes, find)
    story.plot["cast"] = [*story.plot.get("cast", ()), *as_written(supporting)]
    for who in company:
        books = listed(story.plot.get("worldbooks", []))
        story.lend_small_talk(who, story.resources[f"character/{who}"], find, books)
    manifest = {key: value for key, value in own["manifest"].items() if key != "requires"}
    manifest["parts"] = {part["manifest"]["id"]: sha256(canonical(part)).hexdigest() for part in parts}
    used = (each["manifest"] for some in (parts, *required) for each in some)
    manifest["versions"] = {each["id"]: each["version"] for each in used}
    document = {"manifest": manifest, "resources": keyed(story.resources.values()), "media": story.media}
    validate_pack(document)
    return canonical(document)


class JoinedStory:
    def __init__(self, document: Document) -> None:
        self.resources: dict[str, Document] = document["resources"]
        self.media: dict[str, str] = document["media"]
        self.plot = next(of_kind(document, "plot"))

    def cast(self, pack: Document, greeting: int, *, with_their_talk: bool) -> None:
        character, plot = next(of_kind(pack, "character")), self.plot
        greetings = character.get("greetings", [])
        if not 0 <= greeting < max(1, len(greetings)):
            raise GameError("bad_request", f"The greeting must be from 0 to {max(0, len(greetings) - 1)}.")
        _speak_as(plot, self.resources.get(f"archetype/{character.get('archetype')}", {}))
        if with_their_talk:
            add_own_talk(plot, character)
        origin = character.get("origin", character["id"])
        character = without(character, "requires", "talk") | {"id": OPEN_ROLE, "origin": origin}
        if sprite := character.get("sprite"):
            character["sprite"] = sprite | {
                "layers": [borrowed_path(pack, layer) for layer in sprite["layers"]]
            }
        if background := character.get("background"):
            character["background"] = borrowed_path(pack, background)
        self.resources[f"character/{OPEN_ROLE}"] = character
        self.resources = {key: each for key, each in self.resources.items() if each["kind"] != "archetype"}
        if TypeAdapter(bool).validate_python(plot.get("open_ended", False)):
            # One that is only a picture would open on an empty page.
            if greetings and (not isinstance(chosen := greetings[greeting], str) or beats_of(chosen)):
                plot["opening"] = [{"prose": greetings[greeting]}]
            for scene in plot["scenes"]:
                if background and scene["id"] == plot["first_scene"]:
                    scene["backdrops"] = {"picture": character["background"]}

    def give_temperaments(self, archetypes: Sequence[Document], find: Finder, only: str = "") -> None:
        """From the plot's own archetypes, or else the built-in ones."""
        for key, character in self.resources.items():
            is_meant = character["kind"] == "character" and only in ("", character["id"])
            if not (is_meant and (wanted := character.get("archetype"))):
                continue
            found = [each for each in archetypes if each["id"] == wanted and "temperament" in each]
            if not found and (stock := find(STOCK_ARCHETYPES)):
                found = [each for each in of_kind(json.loads(stock), "archetype") if each["id"] == wanted]
            if found and (base := found[0].get("temperament")):
                own = character.get("temperament") or {}
                self.resources[key] = character | {"temperament": laid_over(base, own)}

    def lend_small_talk(self, who: str, character: Document, find: Finder, books: Sequence[str]) -> None:
        if not (stored := find(STOCK_ARCHETYPES)):
            raise GameError("missing_pack", "The built-in small talk is missing. Install the game again.")
        stock = JoinedStory(json.loads(stored))
        _speak_as(stock.plot, stock.resources.get(f"archetype/{character.get('archetype')}", {}))
        add_own_talk(stock.plot, character)
        lend_small_talk(self.plot, stock.plot, who)
        part, own = self.plot["parts"][who], character.get("talk", {}).get("moves", ())
        topics = [name for move in own if (name := lent_name(who, move["id"])) in part["moves"]]
        part |= {"worldbooks": list(books), "topics": topics}
        self.resources[f"character/{who}"] = without(self.resources[f"character/{who}"], "talk")

    def add(self, pack: Document) -> None:
        """Its world books are told, its personas may be chosen, and its items start in the player's hands."""
        self.media |= {borrowed_path(pack, path): digest for path, digest in pack["media"].items()}
        for book in of_kind(pack, "worldbook"):
            self.plot["worldbooks"] = [*listed(self.plot.get("worldbooks", [])), self.adopt(pack, book)]
        for persona in of_kind(pack, "persona"):
            self.adopt(pack, persona)
        for item in of_kind(pack, "item"):
            # A secret's condition would name things of a plot that is not this one.
            pictured = {"picture": borrowed_path(pack, item["picture"])} if "picture" in item else {}
            spec = self.adopt(pack, without(item, "background") | pictured)
            held = {"id": spec, "spec": spec, "owner": PLAYER, "holder": PLAYER}
            self.plot["items"] = [*self.plot.get("items", ()), held]

    def adopt(self, pack: Document, resource: Document) -> str:
        name = borrowed_id(pack["manifest"]["id"], resource["id"])
        self.resources[f"{resource['kind']}/{name}"] = without(resource, "requires") | {"id": name}
        return name


def _speak_as(plot: Document, archetype: Document) -> None:
    plot["passages"] = plot.get("passages", {}) | archetype.get("passages", {})
    if "reminiscences" in archetype:
        plot["reminiscences"] = plot.get("reminiscences", {}) | archetype["reminiscences"]
    if archetype.get("concerns"):
        plot["concerns"] = archetype["concerns"]


def borrowed_id(pack_id: str, resource_id: str) -> str:
    """What a resource is called in a story that has added its pack. Two packs may use the same ids."""
    return f"{resource_id[:40]}-{sha256(f'{pack_id}/{resource_id}'.encode()).hexdigest()[:6]}"


def borrowed_path(pack: Document, path: str) -> str:
    return f"from-{pack['manifest']['id']}/{path}"


def of_kind(document: Document, kind: str) -> Iterator[Document]:
    return (resource for resource in document["resources"].values() if resource["kind"] == kind)


def without(resource: Document, *keys: str) -> Document:
    return {key: value for key, value in resource.items() if key not in keys}


def ordinal(version: str) -> tuple[int, ...]:
    # Python refuses to read a number of thousands of digits.
    return (*(int(part[:100]) for part in version.split(".")), 0, 0)[:3]
