"""Which claims about one thing cannot all be true, and which of them stand."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import get_args

from engine.canon.facts.colours import families_of
from engine.canon.facts.years import Years
from engine.canon.record import Claim, Contradiction
from engine.canon.text import SourceKind
from engine.language.age_words import ADULT
from engine.language.writing import fold

Clash = Callable[[Claim, Claim], bool]
"""The first of the two is the earlier in the text."""
_DYES = re.compile(r"\bdyed?\b|\bwig\b|染|假发")
_BLOOD = (
    "mother father 母亲 父亲 妈妈 爸爸",
    "daughter son 女儿 儿子",
    "sister brother 姐姐 妹妹 哥哥 弟弟",
    "aunt uncle 姑姑 姨妈 叔叔 舅舅 伯父",
    "niece nephew 侄女 侄子 外甥",
    "grandmother grandfather 祖母 祖父 奶奶 爷爷 外婆 外公",
    "granddaughter grandson 孙女 孙子",
)
_DEGREES = {word: degree for degree, words in enumerate(_BLOOD) for word in words.split()}


def rank(claim: Claim) -> int:
    """The lower outranks."""
    return get_args(SourceKind).index(claim.source)


def settle(
    text: str, claims: Sequence[Claim], years: Years, upheld: Sequence[int]
) -> tuple[Contradiction | None, list[Claim]]:
    """Of claims, in order, about one attribute of one person. It gives those that fall, too."""
    clash = _clash_of(text, claims, years)
    alike: dict[tuple[object, ...], list[Claim]] = {}
    for claim in claims:
        alike.setdefault(
            (fold(claim.value), claim.source, claim.attribute == "age" and claim.said_by), []
        ).append(claim)
    # When an age was stated matters, so its last statement is weighed as well as its first.
    tried = [each for same in alike.values() for each in dict.fromkeys((same[0], same[-1]))]

    def clashes(one: Claim, other: Claim) -> bool:
        return one.start != other.start and clash(*sorted((one, other), key=lambda each: each.start))

    at_odds = {one for one in tried if any(clashes(one, other) for other in tried)}
    sides = {
        next(each for each in same if each in at_odds): same
        for same in alike.values()
        if at_odds.intersection(same)
    }
    if not sides:
        return None, []
    shown = tuple(sorted(sides, key=lambda each: (rank(each), each.start)))
    by_id = {each.id: side for side, same in sides.items() for each in same}
    chosen = next((by_id[each] for each in reversed(upheld) if each in by_id), None)
    highest = [each for each in tried if each in at_odds and rank(each) == rank(shown[0])]
    if chosen is None and any(clashes(one, other) for one in highest for other in highest):
        return Contradiction(shown, None, ""), [each for same in sides.values() for each in same]
    kept = [chosen or shown[0]]
    for side in shown:
        ends = (sides[side][0], sides[side][-1])
        if side not in kept and not any(
            clashes(end, other)
            for end in ends
            for each in kept
            for other in (sides[each][0], sides[each][-1])
        ):
            kept.append(side)
    fallen = [each for side, same in sides.items() if side not in kept for each in same]
    return Contradiction(shown, kept[0], "player" if chosen else "rank"), fallen


def _clash_of(text: str, claims: Sequence[Claim], years: Years) -> Clash:
    if claims[0].attribute in ("eyes", "hair"):
        return partial(_colours_clash, text)
    if claims[0].attribute == "kin":
        return _kin_clash
    stated = {
        each.start: int(each.value) for each in claims if each.source == "novel" and each.attribute == "age"
    }
    lived = sorted({*stated.values(), *(age + years.since(at) for at, age in stated.items())})
    return partial(_ages_clash, years, lived, sorted(set(stated.values())))


def _colours_clash(text: str, earlier: Claim, later: Claim) -> bool:
    before, after = families_of(fold(earlier.value)), families_of(fold(later.value))
    if earlier.attribute == "hair":
        has_greyed = after == {"grey"} and earlier.source == later.source == "novel"
        if has_greyed or any(_DYES.search(text, each.start, each.end) for each in (earlier, later)):
            return False
    return before.isdisjoint(after)


def _kin_clash(earlier: Claim, later: Claim) -> bool:
    degrees = {_DEGREES.get(fold(each.value)) for each in (earlier, later)}
    return None not in degrees and len(degrees) > 1


def _ages_clash(
    years: Years, lived: Sequence[int], stated: Sequence[int], earlier: Claim, later: Claim
) -> bool:
    """`lived` spans the ages that the novel takes them through. Another source may mean any point of it."""
    higher, lower = sorted((earlier, later), key=rank)
    if "youth" in (earlier.attribute, later.attribute):
        is_grown = lower.attribute == "age" and int(lower.value) >= ADULT and lower.source != "novel"
        return is_grown and higher.source == "novel" and not lived and not years.since(higher.start)
    first, second = int(earlier.value), int(later.value)
    if lower.source != "novel":
        age = int(lower.value)
        if higher.source == "novel" and int(higher.value) != min(stated, key=lambda each: abs(each - age)):
            return False
        nearest = min(max(age, lived[0]), lived[-1]) if higher.source == "novel" else int(higher.value)
        return _differ(age, nearest) or (age < ADULT) != (nearest < ADULT)
    if second < first:
        return _differ(first, second) or second < ADULT <= first
    # Growing older is no contradiction, but to say so within the hour is.
    is_sudden = earlier.chapter == later.chapter and not (
        years.since(earlier.start, later.start) or years.are_untold(earlier.start, later.start)
    )
    return is_sudden and bool(earlier.said_by or later.said_by) and _differ(first, second)


def _differ(one: int, other: int) -> bool:
    """By more than a birthday, or than "in her thirties" allows."""
    low, high = sorted((one, other))
    return high - low > (9 if low >= 20 and low % 10 == 0 else 1)
