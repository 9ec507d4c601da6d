"""Who is meant surely enough to hang a fact on. One wrong "she" makes a contradiction, or an adult."""

import re
from bisect import bisect_right
from collections.abc import Iterator

from engine.canon.facts.phrasing import Phrasing
from engine.canon.people import Attributed, Person, Reference, Roster

_REACH = 400
_BY_SURNAME = re.compile(r"(?:Miss|Mr\.?|Master|Ms\.?) \S+")


def beyond_doubt(text: str, chapter: Attributed, roster: Roster, phrasing: Phrasing) -> Iterator[Reference]:
    """A pronoun stays sure only close after its person's name, with nobody between whom it could mean."""
    starts = [each.start for each in chapter.paragraphs]
    named: dict[str, Reference] = {}
    for reference in chapter.references:
        mention = reference.mention
        if mention.kind == "pronoun" and reference.sure:
            last = named.get(mention.gender)
            earliest = max(starts[bisect_right(starts, mention.start) - 1], mention.start - _REACH)
            is_clear = (
                last is not None
                and last.who == reference.who
                and last.mention.start >= earliest
                and not phrasing.stranger.search(text, last.mention.end, mention.start)
            )
            yield reference._replace(sure=is_clear)
            continue
        if mention.kind in ("name", "epithet") and not mention.quoted:
            gender = roster.people[reference.who].gender
            named.update(dict.fromkeys((gender,) if gender else ("f", "m", "n"), reference))
        yield reference


def could_be_a_namesake(reference: Reference, person: Person) -> bool:
    """The "Miss Holt" of someone who is known as Ann may be her great-aunt."""
    usual = person.forms[0]
    return bool(_BY_SURNAME.fullmatch(reference.mention.form)) and usual not in reference.mention.form
