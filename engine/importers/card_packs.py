"""A V3 card and its pictures as a pack. The same card always gives the same pack."""

import html
import json
import re
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Any, Self

from engine.importers.card_shapes import as_card
from engine.importers.hours import schedules
from engine.importers.looks import Looks
from engine.importers.lorebooks import worldbook
from engine.importers.notes import Note, Notes
from engine.importers.placeholders import Adapter
from engine.importers.values import Data, mapping, name_from, number, slug, text, without, without_nulls
from engine.language.ages import read_age, shows_a_minor
from engine.language.archetypes import suggest_archetype
from engine.language.decency import breaks_all_ages, is_romantic_line
from engine.language.interests import goals_in, likes_in
from engine.packs.assembly import assemble
from engine.packs.pack import CARD_FILE, PACK_FORMAT, PackSource, canonical

OWN_KEY = "nana_story"
"""Among a card's extensions: the id, version, age, archetype and hours, for which a card has no field.

An empty archetype is the player's choice of none. One who is always free has no hours.
"""

_MAX_AGE, _MAX_VERSION, _BLURB_LENGTH = 9999, 10**9, 4000
# Only ids of this form are taken from a card, so that it cannot replace a pack of another kind.
_CARD_ID = re.compile("[a-z][a-z0-9-]{0,31}-[0-9a-f]{10}")
_ID = re.compile("[a-z][a-z0-9_-]{0,63}")
_START = re.compile("<start>", re.IGNORECASE)
_REMOTE_PICTURE = re.compile(r"!\[[^\[\]]*+\]\(https?:|<img\b[^<>]*?https?:", re.IGNORECASE)
_MARKUP = re.compile(
    r"<(style|script)\b[^<>]*+>[^<]*+|</?[a-z][^<>]*+>|!\[[^\[\]]*+\]\([^()]*+\)", re.IGNORECASE
)


@dataclass(frozen=True)
class Card:
    data: Data
    """Its only assets are those on the internet."""
    looks: Looks

    @classmethod
    def of(cls, source: PackSource) -> Self | None:
        """The one that a pack was made from. A hand-made pack may have anything under that name."""
        try:
            stored = json.loads(source.files[source.pack.media[CARD_FILE]])
        except (KeyError, ValueError, RecursionError):
            return None
        return cls(as_card(mapping(mapping(stored).get("data"))), Looks.of(source))

    @property
    def own(self) -> Data:
        """Whatever in our extension can be trusted."""
        ours = mapping(self.data["extensions"].get(OWN_KEY))
        pack_id, archetype, hours = (text(ours.get(name)) for name in ("id", "archetype", "hours"))
        version, age = number(ours.get("version")), number(ours.get("age"))
        return without_nulls(
            {
                "id": pack_id if _CARD_ID.fullmatch(pack_id) else None,
                "version": version if version is not None and 0 < version <= _MAX_VERSION else None,
                "age": age if age is not None and 0 <= age <= _MAX_AGE else None,
                "archetype": archetype if _ID.fullmatch(archetype) or ours.get("archetype") == "" else None,
                "hours": hours if hours in schedules() else None,
            }
        )

    def with_own(self, **ours: Any) -> Self:
        extensions = self.data["extensions"] | {OWN_KEY: self.own | ours}
        return replace(self, data=self.data | {"extensions": extensions})


def as_v3(data: Data) -> Data:
    return {"spec": "chara_card_v3", "spec_version": "3.0", "data": data}


def card_id(name: str, content: bytes) -> str:
    return f"{slug(name) or 'character'}-{sha256(content).hexdigest()[:10]}"


def card_pack(card: Card, notes: Notes, fallback_name: str = "?", pack_id: str = "") -> PackSource:
    """`pack_id` is that of an earlier version."""
    card = card.with_own(id=pack_id) if pack_id else card
    data, own, files = as_card(card.data), card.own, card.looks.files
    adapt = Adapter(notes, {name: data[name] for name in ("description", "personality", "scenario")})
    character = _character(data, own, card.looks, adapt)
    books = (
        [worldbook(book, adapt, notes)] if (book := data.get("character_book")) and book["entries"] else []
    )
    digests = {path: sha256(content).hexdigest() for path, content in files.items()}
    content = canonical([character, books, digests, data["creator"]])
    pack_id = pack_id or own.get("id") or card_id(data["name"], content)
    character |= _read_from_the_text(data, own, character, notes)
    # No part of the id either, which a reworded schedule must not change.
    character |= {"schedule": schedules()[own["hours"]]} if "hours" in own else {}
    _note_the_unused(data, character, notes)
    if not data["name"]:
        notes.add(Note.NAMELESS)
        return card_pack(replace(card, data=data | {"name": fallback_name}), Notes(), pack_id=pack_id)
    manifest = {
        "format": PACK_FORMAT,
        "id": pack_id,
        "version": own.get("version", 1),
        "title": data["name"],
        "blurb": _blurb(data, character),
        "author": name_from(data["creator"]) or None,
        "cover": card.looks.portrait_path,
    }
    data["extensions"] = without(data["extensions"], OWN_KEY) | ({OWN_KEY: own} if own else {})
    return assemble(manifest, [character, *books], files | {CARD_FILE: canonical(as_v3(data))})


def _character(data: Data, own: Data, looks: Looks, adapt: Adapter) -> Data:
    def each(written: list[str]) -> list[str]:
        return list(filter(None, map(adapt, written)))

    description, personality = adapt(data["description"]), adapt(data["personality"])
    reminder = data["extensions"].get("depth_prompt", {}).get("prompt", "")
    others = (data.get("nickname"), name_from(data["extensions"].get("display_name")))
    character = {
        "kind": "character",
        "id": "character",
        "name": data["name"],
        "nickname": data.get("nickname"),
        "aliases": [name for name in dict.fromkeys(others) if name and name != data["name"]],
        "identity": description or personality or data["name"],
        "speech": personality if description else None,
        "manner": "\n\n".join(each([data["system_prompt"], data["post_history_instructions"], reminder])),
        "scenario": adapt(data["scenario"]),
        "greetings": each([data["first_mes"], *data["alternate_greetings"]]),
        "examples": each(_START.split(data["mes_example"])),
        "age": {"stated": own["age"]} if "age" in own else None,
        "archetype": own.get("archetype"),
        "sprite": looks.sprite,
        "background": looks.background_path,
    }
    return {name: value for name, value in character.items() if value}


def _read_from_the_text(data: Data, own: Data, character: Data, notes: Notes) -> Data:
    """What the form has not settled. It is no part of the id, which a better reader must not change."""
    read: Data = {}
    if "age" not in own:
        sheet = "\n".join(character.get(name, "") for name in ("identity", "speech", "scenario"))
        names = [data["name"], *character.get("aliases", ())]
        reading = read_age(sheet, names)
        is_described = data["description"] or data["personality"]
        if is_described and (evidence := without_nulls({"stated": reading.stated, "role": reading.role})):
            read["age"] = evidence
        # A story keeps only the chosen greeting, so what the others tell is settled here.
        greetings = character.get("greetings", ())
        if not reading.is_a_minor and any(
            shows_a_minor(each, names, is_their_speech=True) for each in greetings
        ):
            read["age"] = {"role": "minor"}
    described = "\n".join(character.get(name, "") for name in ("identity", "speech"))
    for field, found in (("likes", likes_in(described)), ("goals", goals_in(described))):
        # Daily life puts these into lines of its own, out of the context that would show what they are.
        if fit := [each for each in found if not (breaks_all_ages(each) or is_romantic_line(each))]:
            read[field] = fit
    traits = ", ".join([data["personality"], *data["tags"]])
    if "archetype" not in own and (archetype := suggest_archetype(traits, data["description"])):
        read["archetype"] = archetype
        notes.add(Note.ARCHETYPE)
    return read


def _blurb(data: Data, character: Data) -> str | Data:
    def plain(written: Any) -> str:
        return html.unescape(_MARKUP.sub("", Adapter(Notes())(text(written))))[:_BLURB_LENGTH].strip()

    translated = {lang: plain(data.get("creator_notes_multilingual", {}).get(lang)) for lang in ("en", "zh")}
    if all(translated.values()):
        return translated
    written = plain(data["creator_notes"]) or translated["en"] or translated["zh"]
    return written or plain(character["identity"][: 2 * _BLURB_LENGTH]) or str(data["name"])


def _note_the_unused(data: Data, character: Data, notes: Notes) -> None:
    extensions = data["extensions"]
    risu = mapping(extensions.get("risuai"))
    scripts = [extensions.get(name) for name in ("regex_scripts", "TavernHelper_scripts", "tavern_helper")]
    if any(scripts) or any(risu.get(name) for name in ("customScripts", "triggerscript", "virtualscript")):
        notes.add(Note.SCRIPTS)
    if "manner" in character:
        notes.add(Note.PROMPTS)
    if (world := text(extensions.get("world"))) and not data.get("character_book"):
        notes.add(Note.LINKED_BOOK, world)
    for _ in data["group_only_greetings"]:
        notes.add(Note.GROUP_GREETINGS)
    for _ in _REMOTE_PICTURE.finditer("\n".join(character.get("greetings", ()))):
        notes.add(Note.REMOTE)
