"""Standing facts as sentences: for a sheet and a world book, and in someone's own mouth."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from engine.canon.projecting.acquaintances import Acquaintance
from engine.canon.projecting.viewpoint import Viewpoint, character_id
from engine.canon.record import Attribute, Claim
from engine.language.decency import breaks_all_ages

_MOST_TRAITS, _MOST_KIN, _LORE_BUDGET = 5, 8, 400
_STATION: tuple[Attribute, ...] = ("role", "home")
_LOOKS: tuple[Attribute, ...] = ("eyes", "hair")
_NEEDS_NO_ARTICLE = re.compile(r"(?:an?|the) |[A-Z]|[^\0-\u024f]")


def value_of(view: Viewpoint, who: str, attribute: Attribute) -> str:
    """The latest that they know of."""
    values = [each.value for each in view.claims if (each.who, each.attribute) == (who, attribute)]
    if attribute == "role":
        # Nobody need be told that the miller is a miller.
        values = [each for each in values if each not in view.record.roster.people[who].name]
    if not values or attribute != "role" or _NEEDS_NO_ARTICLE.match(values[-1]):
        return "".join(values[-1:])
    return f"{'an' if values[-1][:1] in 'aeiou' else 'a'} {values[-1]}"


def traits_of(view: Viewpoint, who: str) -> list[str]:
    counts = Counter(each.value for each in view.claims if (each.who, each.attribute) == (who, "trait"))
    return [trait for trait, _ in counts.most_common(_MOST_TRAITS)]


def described(view: Viewpoint, who: str, name: str, *, with_looks: bool = True) -> Iterator[str]:
    for attribute in _STATION:
        if value := value_of(view, who, attribute):
            yield view.words.one(f"is_{attribute}", name=name, value=value)
    if with_looks and (
        looks := {str(each): value for each in _LOOKS if (value := value_of(view, who, each))}
    ):
        yield view.words.one("_".join(("has", *looks)), name=name, **looks)
    if traits := traits_of(view, who):
        yield view.words.one("is_trait", name=name, value=view.words.listed(traits))


def kin_of(view: Viewpoint) -> dict[str, Claim]:
    """By the other person. "Tom is my brother" is preferred to "I am Tom's sister"."""
    ties = [each for each in view.claims if each.attribute == "kin" and each.other]
    kin = {each.other: each for each in ties if each.who == view.who and each.other}
    return kin | {each.who: each for each in ties if each.other == view.who}


def kinship(view: Viewpoint, tie: Claim, *, spoken: bool = False) -> str:
    key = "is_kin" if not spoken else "i_am_kin" if tie.who == view.who else "is_my_kin"
    name, other = (view.name if who == view.who else view.called(who) for who in (tie.who, tie.other or ""))
    return view.words.one(key, name=name, other=other, value=tie.value)


def family(view: Viewpoint, *, spoken: bool = False) -> list[str]:
    return [kinship(view, tie, spoken=spoken) for tie in list(kin_of(view).values())[:_MOST_KIN]]


def known_of(view: Viewpoint, other: Acquaintance, *, spoken: bool = False) -> list[str]:
    ties = {each.other: each for each in other.facts if each.attribute == "kin" and each.other != view.who}
    own = kin_of(view).get(other.id)
    return [
        *([kinship(view, own, spoken=spoken)] if own else ()),
        *described(view, other.id, other.name, with_looks=not spoken),
        *(kinship(view, tie) for tie in list(ties.values())[:2] if tie.other),
    ]


def world_book(
    view: Viewpoint, known: Sequence[Acquaintance], of_themselves: Sequence[str]
) -> dict[str, Any]:
    """An entry with no keys is always told, and cannot make anyone an adult."""
    own = [{"id": "themselves", "text": view.words.space.join(of_themselves), "priority": 1}]
    others = [
        {
            "id": character_id(view.work, each.id),
            "keys": each.names,
            "text": _entry(view, each),
            "priority": -n,
        }
        for n, each in enumerate(known)
    ]
    entries = [*(own if of_themselves else ()), *others]
    return {"kind": "worldbook", "id": "people", "budget": _LORE_BUDGET, "entries": entries}


def _entry(view: Viewpoint, other: Acquaintance) -> str:
    words, names = view.words, {"name": view.name, "other": other.name}
    own = [each for each in other.spoken_of if each.who == view.who and each.kind == "said"]
    sentences = [
        words.one(f"lore_{other.stance}", **names),
        *([words.one("lore_dead", **names)] if other.is_dead else ()),
        *known_of(view, other),
        *(words.one("lore_opinion", words=each.words, **names) for each in own[-1:]),
        *(words.one("lore_last", words=each.words, **names) for each in other.said[-1:]),
    ]
    return words.space.join(each for each in sentences if not breaks_all_ages(each)) or other.name
