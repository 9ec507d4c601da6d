"""Names in a temperament that stand for nothing. The pack still plays, without what was meant."""

import json
from collections.abc import Collection, Iterator
from typing import get_args

from engine.checking.places import parts_of, unknown_names
from engine.packs.combining import STOCK_ARCHETYPES, Finder
from engine.packs.occasions import Shown
from engine.packs.pack import Pack
from engine.packs.resources import Archetype, Character
from engine.packs.temperament import Temperament, Utterance


def temperament_slips(pack: Pack, find: Finder) -> Iterator[str]:
    characters = {f"character/{each.id}": each for each in pack.of_kind(Character).values()}
    for key, character in characters.items():
        yield from _unknown_archetype(key, character, pack, find)
        yield from _unknown_looks(f"{key} > temperament", character.temperament, character)
    if (plot := pack.plot) and (lead := characters.get(f"character/{plot.lead}")):
        key = f"plot/{plot.id} > daily"
        characters[key] = lead
        yield from _unknown_looks(f"{key} > temperament", plot.daily.temperament, lead)
    for where, part in parts_of(pack):
        key = where.partition(" > temperament > ")[0]
        # An archetype's faces are for whichever sprite has them.
        if isinstance(part, Utterance) and part.face and key in characters:
            faces = (*get_args(Shown), *_expressions(characters[key]))
            yield from unknown_names(f"{where} > face", "face", [part.face], faces)


def _unknown_archetype(key: str, character: Character, pack: Pack, find: Finder) -> Iterator[str]:
    if character.archetype and (stock := find(STOCK_ARCHETYPES)):
        built_in = (
            each["id"] for each in json.loads(stock)["resources"].values() if each["kind"] == "archetype"
        )
        known = (*built_in, *pack.of_kind(Archetype))
        yield from unknown_names(f"{key} > archetype", "archetype", [character.archetype], known)


def _unknown_looks(where: str, temperament: Temperament | None, character: Character) -> Iterator[str]:
    if not temperament:
        return
    expressions, outfits = _expressions(character), character.sprite.outfits if character.sprite else ()
    for state, faces in temperament.faces.items():
        yield from unknown_names(f"{where} > faces > {state}", "face", faces, expressions)
    for stage, unlocked in temperament.unlocks.items():
        yield from unknown_names(f"{where} > unlocks > {stage}", "face", unlocked.expressions, expressions)
        yield from unknown_names(f"{where} > unlocks > {stage}", "outfit", unlocked.outfits, outfits)


def _expressions(character: Character) -> Collection[str]:
    return character.sprite.expressions if character.sprite else ()
