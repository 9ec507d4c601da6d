"""Making and changing a character's pack."""

import json
import secrets
from dataclasses import replace

from engine.errors import GameError
from engine.importers.card_packs import Card, card_id, card_pack
from engine.importers.card_shapes import as_card
from engine.importers.findings import Faces
from engine.importers.looks import Looks, usable
from engine.importers.notes import Notes
from engine.importers.parsing import storable
from engine.packs.assembly import assemble
from engine.packs.files import Picture
from engine.packs.pack import PackSource
from engine.packs.resources import Character
from engine.view.packs import CharacterForm

_CARD_FIELDS = {
    "name": "name",
    "description": "description",
    "personality": "personality",
    "scenario": "scenario",
    "greeting": "first_mes",
    "examples": "mes_example",
}


def bare_character(name: str) -> PackSource:
    return card_pack(Card(as_card({"name": name}), Looks()), Notes())


def with_faces(source: PackSource, faces: Faces) -> PackSource:
    """The next version of the same pack, or that very pack if it has these faces already."""
    card, former = Card.of(source), Looks.of(source)
    if (looks := former.with_faces(faces.pictures)) == former:
        return source
    if card and card_pack(card, Notes()).pack.resources == source.pack.resources:
        return _succeeding(source, replace(card, looks=looks))
    return _redrawn(source, former, looks)


def character_form(source: PackSource) -> CharacterForm:
    card = _card_in(source)
    shown = {field: card.data[name] for field, name in _CARD_FIELDS.items()}
    suggested = next((each.archetype for each in source.pack.of_kind(Character).values()), None)
    archetype = card.own.get("archetype", suggested or "")
    hours = card.own.get("hours", "always_free")
    return CharacterForm(**shown, age=card.own.get("age"), archetype=archetype, hours=hours)


def character_pack(form: CharacterForm, former: PackSource | None, portrait: Picture | None) -> PackSource:
    """A new character, or the next version of a former one, which keeps all that the form does not show."""
    card = _card_in(former) if former else Card({}, Looks())
    if portrait and not (portrait := usable(portrait.content, "The portrait", Notes())):
        raise GameError("bad_pack", "The portrait is damaged. Choose another picture.")
    typed = storable({name: getattr(form, field) for field, name in _CARD_FIELDS.items()})
    card = Card(as_card(card.data | typed), replace(card.looks, portrait=portrait or card.looks.portrait))
    card = card.with_own(age=form.age, archetype=form.archetype, hours=form.hours)
    if former:
        return _succeeding(former, card)
    # Not from its content, or typing the same again would replace a character who has since been changed.
    return card_pack(card.with_own(id=card_id(form.name, secrets.token_bytes())), Notes())


def _card_in(source: PackSource) -> Card:
    if card := Card.of(source):
        return card
    raise GameError("bad_request", "This pack has no form. Export it, and edit its files.")


def _next_version(source: PackSource) -> int:
    return int(source.pack.manifest.version.partition(".")[0]) + 1


def _succeeding(former: PackSource, card: Card) -> PackSource:
    card = card.with_own(version=_next_version(former))
    return card_pack(card, Notes(), pack_id=former.pack.manifest.id)


def _redrawn(source: PackSource, former: Looks, looks: Looks) -> PackSource:
    """A character written or changed by hand, with these pictures in place of their sprite."""
    document = json.loads(source.document)
    resources = list(document["resources"].values())
    next(each for each in resources if each["kind"] == "character")["sprite"] = looks.sprite
    replaced = former.files.keys() - looks.files.keys()
    files = {path: source.files[digest] for path, digest in source.pack.media.items() if path not in replaced}
    return assemble(document["manifest"] | {"version": _next_version(source)}, resources, files | looks.files)
