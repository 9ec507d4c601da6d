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
from engine.packs.temperament import laid_over
from engine.packs.validation import validate_pack

STOCK_ARCHETYPES = "conversation"
Document = dict[str, Any]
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
    lent = _without(resource, "requires", "background" if resource["kind"] == "item" else "")
    return lent | {"entries": [e for e in lent["entries"] if "when" not in e]} if "entries" in lent else lent


def combine(
    plot: bytes,
    find: Finder,
    *,
    lead: bytes | None = None,
    greeting: int = 0,
    extras: Sequence[bytes] = (),
    company: Sequence[Mapping[str, Any]] = (),
) -> bytes:
    """`lead` holds a character for the plot's open role; `company` joins its supporting cast."""
    own = json.loads(plot)
    has_archetypes = any("archetype" in each for each in _of_kind(own, "character"))
    if not (lead or extras or company or has_archetypes or own["manifest"].get("requires")):
        return plot
    parts = [own, *map(json.loads, filter(None, (lead, *extras)))]
    required = [required_by(part["manifest"], find) for part in parts]
    whole = list(map(with_required, parts, required))
    story = _Story(whole[0])
    archetypes = list(_of_kind(own, "archetype"))
    for index, part in enumerate(whole[1:]):
        if lead and index == 0:
            story.cast(part, greeting)
        story.add(part)
    story.give_temperaments(archetypes, find)
    story.plot["cast"] = [*story.plot.get("cast", ()), *as_written(company)]
    manifest = {key: value for key, value in own["manifest"].items() if key != "requires"}
    manifest["parts"] = {part["manifest"]["id"]: sha256(canonical(part)).hexdigest() for part in parts}
    used = (each["manifest"] for some in (parts, *required) for each in some)
    manifest["versions"] = {each["id"]: each["version"] for each in used}
    document = {"manifest": manifest, "resources": keyed(story.resources.values()), "media": story.media}
    validate_pack(document)
    return canonical(document)


class _Story:
    def __init__(self, document: Document) -> None:
        self.resources: dict[str, Document] = document["resources"]
        self.media: dict[str, str] = document["media"]
        self.plot = next(_of_kind(document, "plot"))

    def cast(self, pack: Document, greeting: int) -> None:
        character, plot = next(_of_kind(pack, "character")), self.plot
        greetings = character.get("greetings", [])
        if not 0 <= greeting < max(1, len(greetings)):
            raise GameError("bad_request", f"The greeting must be from 0 to {max(0, len(greetings) - 1)}.")
        character = _without(character, "requires") | {"id": OPEN_ROLE}
        if sprite := character.get("sprite"):
            character["sprite"] = sprite | {"layers": [_borrowed(pack, layer) for layer in sprite["layers"]]}
        if background := character.get("background"):
            character["background"] = _borrowed(pack, background)
        self.resources[f"character/{OPEN_ROLE}"] = character
        voice = self.resources.get(f"archetype/{character.get('archetype')}", {})
        plot["passages"] = plot.get("passages", {}) | voice.get("passages", {})
        if "reminiscences" in voice:
            plot["reminiscences"] = plot.get("reminiscences", {}) | voice["reminiscences"]
        if voice.get("concerns"):
            plot["concerns"] = voice["concerns"]
        self.resources = {key: each for key, each in self.resources.items() if each["kind"] != "archetype"}
        if TypeAdapter(bool).validate_python(plot.get("open_ended", False)):
            # One that is only a picture would open on an empty page.
            if greetings and (not isinstance(chosen := greetings[greeting], str) or beats_of(chosen)):
                plot["opening"] = [{"prose": greetings[greeting]}]
            for scene in plot["scenes"]:
                if background and scene["id"] == plot["first_scene"]:
                    scene["backdrops"] = {"picture": character["background"]}

    def give_temperaments(self, archetypes: Sequence[Document], find: Finder) -> None:
        """From the plot's own archetypes, or else the built-in ones."""
        for key, character in self.resources.items():
            if character["kind"] != "character" or not (wanted := character.get("archetype")):
                continue
            found = [each for each in archetypes if each["id"] == wanted and "temperament" in each]
            if not found and (stock := find(STOCK_ARCHETYPES)):
                found = [each for each in _of_kind(json.loads(stock), "archetype") if each["id"] == wanted]
            if found and (base := found[0].get("temperament")):
                own = character.get("temperament") or {}
                self.resources[key] = character | {"temperament": laid_over(base, own)}

    def add(self, pack: Document) -> None:
        """Its world books are told, its personas may be chosen, and its items start in the player's hands."""
        self.media |= {_borrowed(pack, path): digest for path, digest in pack["media"].items()}
        for book in _of_kind(pack, "worldbook"):
            told = self.plot.get("worldbooks", [])
            self.plot["worldbooks"] = [*([told] if isinstance(told, str) else told), self._adopt(pack, book)]
        for persona in _of_kind(pack, "persona"):
            self._adopt(pack, persona)
        for item in _of_kind(pack, "item"):
            # A secret's condition would name things of a plot that is not this one.
            pictured = {"picture": _borrowed(pack, item["picture"])} if "picture" in item else {}
            spec = self._adopt(pack, _without(item, "background") | pictured)
            held = {"id": spec, "spec": spec, "owner": PLAYER, "holder": PLAYER}
            self.plot["items"] = [*self.plot.get("items", ()), held]

    def _adopt(self, pack: Document, resource: Document) -> str:
        name = borrowed_id(pack["manifest"]["id"], resource["id"])
        self.resources[f"{resource['kind']}/{name}"] = _without(resource, "requires") | {"id": name}
        return name


def borrowed_id(pack_id: str, resource_id: str) -> str:
    """What a resource is called in a story that has added its pack. Two packs may use the same ids."""
    return f"{resource_id[:40]}-{sha256(f'{pack_id}/{resource_id}'.encode()).hexdigest()[:6]}"


def _borrowed(pack: Document, path: str) -> str:
    return f"from-{pack['manifest']['id']}/{path}"


def _of_kind(document: Document, kind: str) -> Iterator[Document]:
    return (resource for resource in document["resources"].values() if resource["kind"] == kind)


def _without(resource: Document, *keys: str) -> Document:
    return {key: value for key, value in resource.items() if key not in keys}


def ordinal(version: str) -> tuple[int, ...]:
    # Python refuses to read a number of thousands of digits.
    return (*(int(part[:100]) for part in version.split(".")), 0, 0)[:3]
