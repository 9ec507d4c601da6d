"""What a book states about people, where it contradicts itself, and how old they are."""

import re
from collections.abc import Sequence

from engine.canon.people import Attributed, Roster
from engine.canon.record import Age, Claim, Facts
from engine.canon.work import Rulings
from engine.language.age_words import ADULT, in_figures
from engine.language.writing import fold

_AGE = re.compile(r" was (\d+) years old|今年(\d+)岁")


def claims_in(text: str, chapter: Attributed, roster: Roster) -> tuple[Claim, ...]:
    return tuple(
        Claim(mention.start, mention.end, who, "age", found[1] or found[2], chapter.number, chapter.kind)
        for mention, who, sure in chapter.references
        if sure and (found := _AGE.match(in_figures(fold(text[mention.end : mention.end + 30]))))
    )


def weigh(
    text: str, claims: Sequence[Claim], chapters: Sequence[Attributed], roster: Roster, rulings: Rulings
) -> Facts:
    ages = dict.fromkeys(roster.people, Age("unknown", None, ()))
    for claim in claims:
        ages[claim.who] = Age("adult" if int(claim.value) >= ADULT else "minor", int(claim.value), (claim,))
    return Facts(tuple(claims), (), ages)
