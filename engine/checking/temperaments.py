"""Names in a temperament that stand for nothing. The pack still plays, without what was meant."""

import json
import re
from collections.abc import Collection, Iterator
from typing import get_args

from engine.checking.places import parts_of
from engine.language.macros import expand
from engine.packs.combining import STOCK_ARCHETYPES, Finder
from engine.packs.fields import Wording
from engine.packs.occasions import Shown
from engine.packs.pack import Pack
from engine.packs.problems import near_miss
from engine.packs.resources import Archetype, Character
from engine.packs.temperament import Utterance

_MACRO = re.compile(r"\{\{([^{}]*)\}\}")


def temperament_slips(pack: Pack, find: Finder) -> Iterator[str]:
    characters = {f"character/{each.id}": each for each in pack.of_kind(Character).values()}
    for key, character in characters.items():
        yield from _unknown_archetype(key, character, pack, find)
        yield from _unknown_looks(f"{key} > temperament", character)
    for where, part in parts_of(pack):
        key, _, inside = where.partition(" > temperament > ")
        if inside and isinstance(part, Wording):
            yield from _unknown_macros(where, inside, part)
        # An archetype's faces are for whichever sprite has them.
        if isinstance(part, Utterance) and part.face and key in characters:
            faces = (*get_args(Shown), *_expressions(characters[key]))
            yield from _unknown(f"{where} > face", "face", [part.face], faces)


def _unknown_archetype(key: str, character: Character, pack: Pack, find: Finder) -> Iterator[str]:
    if character.archetype and (stock := find(STOCK_ARCHETYPES)):
        built_in = (
            each["id"] for each in json.loads(stock)["resources"].values() if each["kind"] == "archetype"
        )
        known = (*built_in, *pack.of_kind(Archetype))
        yield from _unknown(f"{key} > archetype", "archetype", [character.archetype], known)


def _unknown_looks(where: str, character: Character) -> Iterator[str]:
    if not (temperament := character.temperament):
        return
    expressions, outfits = _expressions(character), character.sprite.outfits if character.sprite else ()
    for state, faces in temperament.faces.items():
        yield from _unknown(f"{where} > faces > {state}", "face", faces, expressions)
    for stage, unlocked in temperament.unlocks.items():
        yield from _unknown(f"{where} > unlocks > {stage}", "face", unlocked.expressions, expressions)
        yield from _unknown(f"{where} > unlocks > {stage}", "outfit", unlocked.outfits, outfits)


def _unknown_macros(where: str, inside: str, wording: Wording) -> Iterator[str]:
    known = ["char", "user", "persona"]
    known += ["you"] * inside.startswith("lines > ")
    known += ["changes"] * inside.startswith("lines > reads_changes > ")
    left = (expand(text, dict.fromkeys(known, ""), seed="") for text in wording.versions)
    yield from _unknown(where, "macro", dict.fromkeys(_MACRO.findall(" ".join(left))), known)


def _expressions(character: Character) -> Collection[str]:
    return character.sprite.expressions if character.sprite else ()


def _unknown(where: str, kind: str, names: Collection[str], known: Collection[str]) -> Iterator[str]:
    for name in names:
        if name not in known:
            swapped = [each for each in known if sorted(each) == sorted(name)]
            hint = near_miss(swapped[0] if swapped else name, known)
            yield f"{where}: there is no {kind} '{name}'{hint or '.'}"
