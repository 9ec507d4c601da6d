"""The places and things that someone's scenes keep coming back to."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.canon.projecting.memories import Memory
from engine.canon.projecting.viewpoint import Viewpoint
from engine.language.topics import topics_in
from engine.language.writing import HAN

_MOST_PLACES, _MOST_THINGS, _MOST_READ, _RECURS = 6, 8, 900, 3
_SITES = "镇鎮村山城河桥橋寺庙廟楼樓府街巷港岛島院湖湾灣塔店铺鋪坊馆館宫宮殿谷州"
_PLACE = re.compile(
    r"\b(?:at|in|to|from|near) ((?:the )?[A-Z][a-z]{2,}(?: [A-Z][a-z]+){0,2})\b(?!['’]s)"
    rf"|[在到去回往从從]了?((?:(?![的了在到去回这這那个個一我你他她过過来來])[{HAN}]){{1,3}}[{_SITES}])"
)
_NAMED_THING = re.compile(
    r"(?:[那这這一][个個只隻条條本件把盏盞封张張块塊座艘口支枚]|把)"
    rf"((?:(?![的了在是我你他她这這那一不就也都给給])[{HAN}]){{2}})"
)


class Topic(NamedTuple):
    name: str
    is_place: bool
    memories: list[Memory]


def topics_of(view: Viewpoint, memories: Sequence[Memory]) -> list[Topic]:
    read = sorted(sorted(memories, key=lambda each: each.rank)[:_MOST_READ])
    names = {word.lower() for form in view.record.roster.by_form for word in (form, *form.split())}
    barred = (names - {"the"}) | set(view.words.every("no_topics"))
    places = Counter(a or b for each in read for a, b in _PLACE.findall(each.text))
    things = Counter(thing for each in read for thing in _things(view, each.text))
    topics: list[Topic] = []
    for counts, is_place, most in ((places, True, _MOST_PLACES), (things, False, _MOST_THINGS)):
        named = (name for name, _ in counts.most_common(10 * most) if barred.isdisjoint(name.lower().split()))
        found = [Topic(name, is_place, _holding(name, read)) for name in named]
        fresh = (each for each in found if not any(each.name.lower() in old.name.lower() for old in topics))
        recurring = [each for each in fresh if len(each.memories) >= _RECURS - is_place]
        topics += sorted(recurring, key=_dwelt_on, reverse=True)[:most]
    return topics


def _things(view: Viewpoint, text: str) -> Iterator[str]:
    if view.words.is_english:
        yield from (each for each in topics_in(text) if each.startswith("the ") and each in text)
    else:
        yield from _NAMED_THING.findall(text)


def _holding(name: str, memories: Sequence[Memory]) -> list[Memory]:
    whole = re.compile(rf"{re.escape(name)}(?![a-z])")
    return [each for each in memories if name in each.text and whole.search(each.text)]


def _dwelt_on(topic: Topic) -> float:
    """A door is named once in many scenes, and a stolen key many times in a few."""
    by_scene = Counter(each.scene for each in topic.memories)
    bursts = sum(count * (count - 1) for count in by_scene.values()) / len(by_scene) ** 0.5
    return len(topic.memories) if topic.is_place else bursts
