"""Slips in what a character brings to company. The pack still plays, without what was meant."""

import json
from collections.abc import Iterable, Iterator, Mapping
from typing import get_args

from engine.checking.places import unknown_names
from engine.packs.combining import STOCK_ARCHETYPES, Finder, of_kind
from engine.packs.occasions import Shown
from engine.packs.pack import Pack
from engine.packs.problems import near_miss
from engine.packs.resources import Character


def company_slips(pack: Pack, find: Finder) -> Iterator[str]:
    characters = pack.of_kind(Character)
    for character in characters.values():
        key = f"character/{character.id}"
        yield from _misspelt(f"{key} > toward", character.toward, characters)
        if character.talk and character.talk.passages and (stock := find(STOCK_ARCHETYPES)):
            known = next(of_kind(json.loads(stock), "plot")).get("passages", {})
            yield from unknown_names(f"{key} > talk > passages", "passage", character.talk.passages, known)
        for skit in character.skits:
            where = f"{key} > skits > {skit.id}"
            yield from _misspelt(where, sorted(skit.cast), characters)
            for who in sorted(skit.cast & characters.keys()):
                sprite = characters[who].sprite
                faces = dict.fromkeys(
                    line.face for turn in skit.turns for line in turn if line.who == who and line.face
                )
                yield from unknown_names(
                    where, "face", faces, (*get_args(Shown), *(sprite.expressions if sprite else ()))
                )


def _misspelt(where: str, names: Iterable[str], characters: Mapping[str, Character]) -> Iterator[str]:
    """Any other name may be a character of another pack."""
    for name in names:
        if name not in characters and (hint := near_miss(name, characters)):
            yield f"{where}: this pack has no character '{name}'{hint}"
